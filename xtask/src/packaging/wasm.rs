//! `cargo xtask wasm-check`: each library builds, and deals are the same with a 32-bit `usize`.

use std::process::Command;

use anyhow::{Result, ensure};

use super::project::{Project, list_libraries};
use crate::process;

const TARGET: &str = "wasm32-unknown-unknown";

const NODE_SCRIPT: &str = "
    const module = new WebAssembly.Module(require('fs').readFileSync(process.argv[1]));
    console.log(BigInt.asUintN(64, new WebAssembly.Instance(module).exports.fingerprint()).toString());
";

pub fn run() -> Result<()> {
    for library in list_libraries()? {
        let dependency = format!("{} = {{ path = {:?} }}", library.name, library.directory());
        eprintln!("{dependency}");
        process::run_command(
            Project::with_minimal_program(&library, &dependency)?.create_command("build").args(["--target", TARGET]),
        )?;
    }
    let create_command = |subcommand| {
        let mut cargo = process::create_cargo_command();
        cargo.args([subcommand, "--quiet", "--manifest-path", "xtask/wasm/Cargo.toml", "--target-dir", "target/wasm"]);
        cargo
    };
    let native_fingerprint = process::capture_output(&mut create_command("run"))?;
    for flags in ["", "-C target-feature=+simd128"] {
        process::run_command(create_command("build").args(["--lib", "--target", TARGET]).env("RUSTFLAGS", flags))?;
        let module = process::get_workspace_root().join(format!("target/wasm/{TARGET}/debug/fingerprint.wasm"));
        let wasm_fingerprint = process::capture_output(Command::new("node").args(["--eval", NODE_SCRIPT]).arg(module))?;
        ensure!(
            wasm_fingerprint == native_fingerprint,
            "WebAssembly built with flags {flags:?} has another fingerprint than the native build"
        );
    }
    println!("Every library builds for WebAssembly, where the deals and answers equal the native ones.");
    Ok(())
}

//! `cargo xtask install-check`: uses the crates from git and from their packages, as a new user would.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;
use poker_cards::{Cards, Pack, Seed};

use super::project::{CLI_NAME, Package, Project, create_external_command, list_packages};
use crate::process;

/// Use each library from a new project, and install the CLI, from the last commit and from the packaged crates
#[derive(Debug, Args)]
pub struct InstallArgs {
    /// Install the CLI unoptimised, which builds faster
    #[arg(long)]
    debug: bool,
}

const MAX_PACKAGE_BYTES: u64 = 500_000;

/// No library may depend on these by default, apart from the [`REQUIRED_DEPENDENCIES`].
const HEAVY_DEPENDENCIES: [&str; 7] = ["clap", "criterion", "maud", "proptest", "rayon", "toml", "anyhow"];
const REQUIRED_DEPENDENCIES: [(&str, &str); 2] = [("cards-render", "maud"), ("cards-log", "toml")];

pub fn run(args: &InstallArgs) -> Result<()> {
    let packages = list_packages()?;
    let temporary_directory = tempfile::tempdir()?;
    let directory = temporary_directory.path();
    let patches = unpack_packages(&packages, directory)?;
    // A separate clone, because the checkout may be shallow or on no branch.
    let repository = directory.join("repository");
    process::run_command(
        Command::new("git").args(["clone", "--quiet"]).args([process::get_workspace_root(), &repository]),
    )?;
    let url = format!("file://{}", repository.display());

    for package in &packages {
        let unpacked = directory.join(format!("{}-{}", package.name, package.version));
        if package.name == CLI_NAME {
            install_cli(args, directory, &["--locked", "--path", &package.directory().to_string_lossy()], &[])?;
            install_cli(args, directory, &["--locked", "--git", &url, CLI_NAME], &[])?;
            install_cli(args, directory, &["--path", &unpacked.to_string_lossy()], &patches)?;
        } else {
            check_readme(package, &unpacked)?;
            for has_defaults in [true, false] {
                check_dependent(package, &format!("git = {url:?}"), has_defaults, &[])?;
                check_dependent(package, &format!("path = {unpacked:?}"), has_defaults, &patches)?;
            }
        }
    }
    println!("Every crate works from git and from its package.");
    Ok(())
}

/// Packages and unpacks each crate, and returns the options that patch the registry's crates with those.
fn unpack_packages(packages: &[Package], directory: &Path) -> Result<Vec<String>> {
    // Without a fresh target directory, cargo packages against stale copies of the sibling crates.
    let target_directory = directory.join("target");
    let mut cargo = process::create_cargo_command();
    cargo.args(["package", "--quiet", "--workspace", "--exclude", "xtask", "--no-verify", "--allow-dirty"]);
    process::run_command(cargo.arg("--target-dir").arg(&target_directory))?;
    let mut patches = Vec::new();
    for Package { name, version, .. } in packages {
        let archive = target_directory.join(format!("package/{name}-{version}.crate"));
        let byte_count = fs::metadata(&archive)?.len();
        eprintln!("{name} packs into {} KB", byte_count / 1000);
        ensure!(byte_count <= MAX_PACKAGE_BYTES, "{name} is over {MAX_PACKAGE_BYTES} bytes");
        process::run_command(Command::new("tar").arg("-xzf").arg(&archive).current_dir(directory))?;
        patches.push(format!("--config=patch.crates-io.{name}.path={:?}", directory.join(format!("{name}-{version}"))));
    }
    Ok(patches)
}

/// A packaged README is read without the repository, so a relative link must stay inside the package.
fn check_readme(library: &Package, unpacked: &Path) -> Result<()> {
    let name = &library.name;
    let readme = fs::read_to_string(unpacked.join("README.md"))?;
    ensure!(readme.contains(&format!("\n{name} = ")), "the README of {name} has no dependency line");
    ensure!(readme.contains("docs/"), "the README of {name} names no page of the manual");
    for target in readme.split("](").skip(1).filter_map(|suffix| suffix.split([')', '#']).next()) {
        let is_valid = target.contains("://") || (!target.contains("..") && unpacked.join(target).exists());
        ensure!(is_valid, "the README of {name} links to {target}, which is not in the package");
    }
    Ok(())
}

fn check_dependent(library: &Package, source: &str, has_defaults: bool, patches: &[String]) -> Result<()> {
    let name = &library.name;
    let dependency = format!("{name} = {{ {source}, default-features = {has_defaults} }}");
    eprintln!("{dependency}");
    let project = Project::with_minimal_program(library, &dependency)?;
    process::run_command(project.create_command("run").args(patches))?;

    let tree_args = ["--edges", "normal", "--prefix", "none", "--format", "{p} {f}"];
    for line in process::capture_output(project.create_command("tree").args(tree_args).args(patches))?.lines() {
        let dependency = line.split(' ').next().unwrap_or_default();
        let is_required = REQUIRED_DEPENDENCIES.contains(&(name, dependency));
        ensure!(is_required || !HEAVY_DEPENDENCIES.contains(&dependency), "{name} depends on {dependency}");
        ensure!(has_defaults || dependency != "getrandom", "{name} depends on getrandom without its default features");
        let has_poker_tables = dependency == "poker-cards" && line.contains("ranking");
        let may_have_poker_tables = library.is_multi_game() || (has_defaults && name == dependency);
        ensure!(!has_poker_tables || may_have_poker_tables, "{name} builds the poker tables");
    }
    Ok(())
}

fn install_cli(args: &InstallArgs, directory: &Path, source: &[&str], patches: &[String]) -> Result<()> {
    eprintln!("cargo install {}", source.join(" "));
    let install_root = tempfile::tempdir()?;
    let mut cargo = create_external_command(directory);
    cargo.args(["install", "--quiet", "--root"]).arg(install_root.path()).args(source).args(patches);
    process::run_command(cargo.args(args.debug.then_some("--debug")))?;

    let run_cards = |args: &str| {
        process::capture_output(
            Command::new(install_root.path().join("bin/cards")).args(args.split(' ')).current_dir(install_root.path()),
        )
    };
    let expected = Cards::from(Pack::Standard.shuffles(Seed::from(7)).get(0));
    ensure!(run_cards("shuffle --seed 7")?.trim_end() == expected.to_string(), "the installed CLI deals differently");
    ensure!(run_cards("poker rank AsKsQsJsTs")?.to_lowercase().contains("royal"), "the installed CLI cannot rank");
    ensure!(run_cards("completions bash")?.contains("mahjong"), "the installed CLI has no completions");
    Ok(())
}

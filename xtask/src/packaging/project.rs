//! The workspace's packages, and temporary projects that depend on them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use crate::process;

pub const CLI_NAME: &str = "cards-cli";

/// A published crate of the workspace.
#[derive(Debug, Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub features: BTreeMap<String, Vec<String>>,
    manifest_path: PathBuf,
    publish: Option<Vec<String>>,
}

impl Package {
    pub fn directory(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest's path has a parent")
    }

    /// Returns whether the crate knows several games. Only such a crate may require `std` or the poker tables.
    pub fn is_multi_game(&self) -> bool {
        self.name.starts_with("cards-")
    }
}

pub fn list_packages() -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let json = process::capture_output(process::create_cargo_command().args([
        "metadata",
        "--no-deps",
        "--format-version",
        "1",
    ]))?;
    let Metadata { packages } = serde_json::from_str(&json)?;
    Ok(packages.into_iter().filter(|package| package.publish.is_none()).collect())
}

pub fn list_libraries() -> Result<impl Iterator<Item = Package>> {
    Ok(list_packages()?.into_iter().filter(|package| package.name != CLI_NAME))
}

/// A user's project, outside the checkout, with one dependency and one source file.
pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new(dependency: &str, file_name: &str, source: &str) -> Result<Self> {
        let directory = tempfile::tempdir()?;
        let manifest = format!("[package]\nname = \"dependent\"\nedition = \"2024\"\n\n[dependencies]\n{dependency}\n");
        fs::write(directory.path().join("Cargo.toml"), manifest)?;
        // The lock file pins the tested versions, so that a third party's release cannot fail the check.
        fs::copy(process::get_workspace_root().join("Cargo.lock"), directory.path().join("Cargo.lock"))?;
        fs::create_dir(directory.path().join("src"))?;
        fs::write(directory.path().join("src").join(file_name), source)?;
        Ok(Self(directory))
    }

    /// Creates a project whose `main.rs` is the minimal program of `library`, from `xtask/minimal-programs`.
    pub fn with_minimal_program(library: &Package, dependency: &str) -> Result<Self> {
        let path = process::get_workspace_root().join(format!("xtask/minimal-programs/{}.rs", library.name));
        Self::new(dependency, "main.rs", &fs::read_to_string(path)?)
    }

    pub fn create_command(&self, subcommand: &str) -> Command {
        let mut cargo = create_external_command(self.0.path());
        cargo.args([subcommand, "--quiet"]);
        cargo
    }
}

/// Returns a cargo command without the workspace's settings. All share a target directory, to build dependencies once.
pub fn create_external_command(directory: &Path) -> Command {
    let mut cargo = process::create_cargo_command();
    cargo.current_dir(directory).env("CARGO_TARGET_DIR", process::get_workspace_root().join("target/minimal-programs"));
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
    cargo
}

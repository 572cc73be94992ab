//! The ways to put a program in `FOLDER/bin`.
//!
//! Each is a package manager that checks what it fetches against its index. A route that
//! downloaded a file itself would need a pinned checksum for every platform.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, Shell};

pub enum Route {
    /// A conda-forge package.
    Conda(&'static str),
    /// An npm package, with its version.
    Npm(&'static str),
    /// A crate, built from source. It takes minutes, but needs nothing else.
    Cargo(&'static str),
}

impl Route {
    pub(super) fn install(
        &self,
        shell: &Shell,
        name: &str,
        version: &str,
        folder: &Path,
    ) -> Result<()> {
        match *self {
            Self::Conda(package) => conda(shell, &[format!("{package}={version}")], folder),
            Self::Npm(package) => {
                // npm puts programs in PREFIX/bin, except on Windows where they go in PREFIX.
                let prefix = if cfg!(windows) { &folder.join("bin") } else { folder };
                shell
                    .command("npm")
                    .args(["install", "--global", package, "--prefix"])
                    .arg(prefix)
                    .run()
            }
            Self::Cargo(package) => {
                let package = format!("{package}@{version}");
                // An unoptimised build is ready in half the time, and quick enough for our module.
                let install = ["install", "--locked", "--debug", &package, "--bin", name];
                let mut cargo = shell.command("cargo");
                cargo
                    .env("CARGO_PROFILE_DEV_DEBUG", "false")
                    .args(install)
                    .arg("--root")
                    .arg(folder)
                    .run()
            }
        }
    }
}

pub fn conda(shell: &Shell, packages: &[String], folder: &Path) -> Result<()> {
    let client =
        ["micromamba", "mamba", "conda"].into_iter().find(|name| shell.find(name).is_some());
    let mut create = shell.command(client.context("micromamba, mamba and conda are all missing")?);
    create.args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"]);
    create.arg(folder).args(packages).run()
}

/// Installs Debian packages, which only root may do.
pub fn apt(shell: &Shell, packages: &[&str]) -> Result<()> {
    let is_root = shell.command("id").arg("-u").read().as_deref() == Some("0");
    ensure!(shell.find("apt-get").is_some() && is_root, "it needs apt-get, run as root");
    shell.command("apt-get").arg("update").run()?;
    let mut install = shell.command("apt-get");
    install.env("DEBIAN_FRONTEND", "noninteractive");
    install.args(["install", "--yes", "--no-install-recommends"]).args(packages).run()
}

//! A Chromium, a Firefox and a WebKit for the browser tests.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::routes::{Route, apt};
use super::tool::Tool;
use crate::shell::{Run, Shell};

const CHROMIUMS: [&str; 5] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// Debian's package. The command of this name on the PATH is only a script that starts it.
const HEADLESS_SHELL: &str = "/usr/lib/chromium/chromium-headless-shell";

const FIREFOXES: [&str; 4] = [
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

const CONDA_FIREFOX: Tool =
    Tool { name: "firefox", version: "157.0", routes: &[Route::Conda("firefox")] };

const NO_WEBKIT: &str = "WebKitWebDriver and Xvfb (Debian's webkit2gtk-driver and xvfb) \
    could not be installed";

/// A Chromium for the tests. Its headless shell does far less work than the whole browser, so that
/// is used where it can be had, unless `CHROMIUM` names another.
pub fn headless_chromium(shell: &Shell) -> Result<PathBuf> {
    if std::env::var_os("CHROMIUM").is_some() {
        return chromium(shell);
    }
    let find = || installed(shell, &[HEADLESS_SHELL]);
    if find().is_none()
        && let Err(error) = apt(shell, &["chromium-headless-shell", "fonts-liberation"])
    {
        eprintln!("Using the whole of Chromium, as its headless shell was not installed: {error}");
    }
    find().map_or_else(|| chromium(shell), Ok)
}

/// The browser named by `CHROMIUM`, or one that is installed, or else a newly installed one.
pub fn chromium(shell: &Shell) -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("CHROMIUM") {
        return Ok(path.into());
    }
    if find(shell).is_none()
        && let Err(error) = apt(shell, &["chromium", "fonts-liberation"])
    {
        eprintln!("  That route is closed: {error}");
    }
    if find(shell).is_none() {
        eprintln!("Installing Playwright's Chromium in its own per-user cache");
        if let Err(error) = shell.command("npx").args(["playwright", "install", "chromium"]).run() {
            eprintln!("  {error}");
        }
    }
    find(shell)
        .context("no Chromium could be installed. Install one, and set CHROMIUM to its path.")
}

/// The browser named by `FIREFOX`, or one that is installed, or else a newly installed one.
pub fn firefox(shell: &mut Shell) -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("FIREFOX") {
        return Ok(path.into());
    }
    // Debian's package comes first, as conda-forge's leaves GTK to the system.
    if installed(shell, &FIREFOXES).is_none()
        && let Err(error) = apt(shell, &["firefox-esr"]).or_else(|_| CONDA_FIREFOX.provide(shell))
    {
        eprintln!("  {error}");
    }
    installed(shell, &FIREFOXES)
        .context("no Firefox could be installed. Install one, and set FIREFOX to its path.")
}

/// WebKit's WebDriver server: the one named by `WEBKIT_DRIVER`, or one that is installed, or else a
/// newly installed one. It has no headless mode, so it needs Xvfb too.
pub fn webkit(shell: &Shell) -> Result<PathBuf> {
    let find = || {
        let named = std::env::var_os("WEBKIT_DRIVER").map(PathBuf::from);
        shell.find("Xvfb").and(named.or_else(|| shell.find("WebKitWebDriver")))
    };
    if find().is_none() {
        apt(shell, &["webkit2gtk-driver", "xvfb"]).context(NO_WEBKIT)?;
    }
    find().context(NO_WEBKIT)
}

fn installed(shell: &Shell, names: &[&str]) -> Option<PathBuf> {
    // Ubuntu's packages are stubs that do not run without snap.
    let runs =
        |name: &&&str| cfg!(windows) || shell.command(name).arg("--version").read().is_some();
    names.iter().filter(runs).find_map(|name| shell.find(name))
}

fn find(shell: &Shell) -> Option<PathBuf> {
    installed(shell, &CHROMIUMS).or_else(|| {
        let query = "require('@playwright/test').chromium.executablePath()";
        let path = shell.command("node").args(["--print", query]).read()?;
        Some(PathBuf::from(path)).filter(|path| path.exists())
    })
}

//! A program at a pinned version, installed by the first route that works.

use std::fs;

use anyhow::{Result, bail};

use super::routes::Route;
use crate::shell::{Run, Shell};

pub struct Tool {
    pub name: &'static str,
    pub version: &'static str,
    pub routes: &'static [Route],
}

impl Tool {
    pub fn provide(&self, shell: &mut Shell) -> Result<()> {
        let folder = shell.cache.join(format!("{}-{}", self.name, self.version));
        shell.tools.push(folder.join("bin"));
        if self.is_ready(shell) {
            return Ok(());
        }
        eprintln!("Installing {} {} in {}", self.name, self.version, folder.display());
        for route in self.routes {
            // Whatever a failed or interrupted attempt left would confuse this one.
            let _ = fs::remove_dir_all(&folder);
            match route.install(shell, self.name, self.version, &folder) {
                Ok(()) if self.is_ready(shell) => return Ok(()),
                Ok(()) => eprintln!("  That copy does not run here."),
                Err(error) => eprintln!("  That route is closed: {error}"),
            }
        }
        bail!("{} {} could not be installed. Put it on the PATH yourself.", self.name, self.version)
    }

    fn is_ready(&self, shell: &Shell) -> bool {
        let version = shell.command(self.name).arg("--version").read().unwrap_or_default();
        version.split_whitespace().any(|word| word == self.version)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_tool_falls_back_to_a_route_that_works_and_is_then_reused() {
        let cache = std::env::temp_dir().join(format!("xtask-test-{}", std::process::id()));
        let shell = &mut Shell { cache: cache.clone(), ..Shell::new().unwrap() };
        fs::create_dir_all(cache.join("package")).unwrap();
        let manifest = r#"{ "name": "made-up", "version": "1.2.0", "bin": "run" }"#;
        fs::write(cache.join("package/package.json"), manifest).unwrap();
        fs::write(cache.join("package/run"), "#!/bin/sh\necho made-up 1.2").unwrap();

        // This one installs, but gives no program.
        fs::create_dir_all(cache.join("empty")).unwrap();
        fs::write(cache.join("empty/package.json"), r#"{"name":"empty","version":"1.0.0"}"#)
            .unwrap();

        let route = |path| Route::Npm(format!("file:{}/{path}", cache.display()).leak());
        let routes = vec![route("empty"), route("package")].leak();
        Tool { name: "made-up", version: "1.2", routes }.provide(shell).unwrap();
        Tool { name: "made-up", version: "1.2", routes: &[] }.provide(shell).unwrap();
        assert!(Tool { name: "made-up", version: "1.3", routes: &[] }.provide(shell).is_err());
        fs::remove_dir_all(cache).unwrap();
    }
}

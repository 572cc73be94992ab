//! No two Rust files import each other. Biome checks the same of the TypeScript.
//!
//! A file imports another when it names an item that the other defines. A `mod` line or a
//! re-export alone is no import, and nor is test code. Method calls are not followed.

mod cycles;
mod examples;
mod resolve;
mod source;

use std::fs;
use std::path::{Path, PathBuf};

/// The `lib.rs` and `main.rs` of every crate in or below `folder`.
fn crate_roots(folder: &Path) -> Vec<PathBuf> {
    let roots = ["src/lib.rs", "src/main.rs"].map(|root| folder.join(root));
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let below = entries.filter(|path| path.is_dir()).flat_map(|path| crate_roots(&path));
    roots.into_iter().filter(|root| root.is_file()).chain(below).collect()
}

#[test]
fn no_two_files_in_the_workspace_import_each_other() {
    // Cargo runs a test in its own crate's folder.
    let crates = Path::new("..");
    let roots = crate_roots(crates);
    assert!(roots.contains(&crates.join("core/src/lib.rs")));
    let files = |file: &Path| fs::read_to_string(crates.join(file)).ok();
    let found: Vec<_> = roots
        .iter()
        .flat_map(|root| cycles::cycles(root.strip_prefix(crates).unwrap(), &files))
        .collect();
    assert!(found.is_empty(), "These files in crates/ import each other:\n{}", found.join("\n"));
}

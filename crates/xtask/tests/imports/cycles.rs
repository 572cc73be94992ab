//! Finds the files of a crate that import each other, directly or by way of others.

use std::collections::{BTreeSet, VecDeque};
use std::path::Path;

use crate::resolve::{Imports, imports};
use crate::source::{Files, read_crate};

/// The shortest cycle through each file that is in one, written as `a.rs -> b.rs -> a.rs`.
pub fn cycles(root: &Path, files: Files) -> Vec<String> {
    let modules = read_crate(root, files);
    let imports = imports(&modules);
    let mut reported = BTreeSet::new();
    let cycles = imports.keys().filter_map(|file| shortest_cycle(&imports, file));
    cycles
        .filter(|cycle| reported.insert(BTreeSet::from_iter(cycle.clone())))
        .map(|cycle| {
            let names: Vec<_> = cycle.iter().map(|file| file.to_string_lossy()).collect();
            names.join(" -> ").replace('\\', "/")
        })
        .collect()
}

fn shortest_cycle<'a>(imports: &Imports<'a>, start: &'a Path) -> Option<Vec<&'a Path>> {
    let mut seen = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        for &next in imports.get(route.last()?).into_iter().flatten() {
            let longer = [&route[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                routes.push_back(longer);
            }
        }
    }
    None
}

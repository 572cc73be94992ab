//! Follows each path that a file names, through any re-exports, to the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::source::Module;

/// For each file, the other files that it imports from.
pub type Imports<'a> = BTreeMap<&'a Path, BTreeSet<&'a Path>>;

pub fn imports(modules: &[Module]) -> Imports<'_> {
    let mut imports = Imports::new();
    let mut resolver = Resolver { modules, pending: BTreeSet::new() };
    for (index, module) in modules.iter().enumerate() {
        let is_variable =
            |path: &[String]| matches!(path, [name] if module.variables.contains(name));
        for path in module.mentions.iter().filter(|path| !is_variable(path)) {
            for meaning in resolver.path(index, path) {
                if let Meaning::ItemOf(owner) = meaning
                    && modules[owner].file != module.file
                {
                    imports.entry(&module.file).or_default().insert(&modules[owner].file);
                }
            }
        }
    }
    imports
}

/// A name may mean both at once, as in `mod damage; pub use damage::damage;`.
#[derive(Clone, Copy)]
enum Meaning {
    Module(usize),
    ItemOf(usize),
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// The names being looked up, as globs may lead round in a ring.
    pending: BTreeSet<(usize, &'a str)>,
}

impl<'a> Resolver<'a> {
    /// What `path` means in the module `from`. Another crate's item means nothing.
    fn path(&mut self, from: usize, path: &'a [String]) -> Vec<Meaning> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut meanings = self.name(from, first).unwrap_or_default();
        for name in rest {
            // What follows a type is its variant or method, and is counted as the type's.
            let Some(module) = module_among(&meanings) else { break };
            // An item that can't be seen in its module was made there by a macro.
            meanings = self.name(module, name).unwrap_or(vec![Meaning::ItemOf(module)]);
        }
        meanings
    }

    /// What `name` means in a module, if the module has such a name.
    fn name(&mut self, index: usize, name: &'a str) -> Option<Vec<Meaning>> {
        let module = &self.modules[index];
        let mut meanings: Vec<_> = match name {
            "crate" => return Some(vec![Meaning::Module(0)]),
            "self" => return Some(vec![Meaning::Module(index)]),
            "super" => return module.parent.map(|parent| vec![Meaning::Module(parent)]),
            _ => {
                module.children.get(name).map(|&child| Meaning::Module(child)).into_iter().collect()
            }
        };
        if module.defined.contains(name) {
            meanings.push(Meaning::ItemOf(index));
        }
        let mut is_known = !meanings.is_empty();
        if !self.pending.insert((index, name)) {
            return is_known.then_some(meanings);
        }
        for (_, path) in module.aliases.iter().filter(|(alias, _)| alias == name) {
            is_known = true;
            meanings.extend(self.path(index, path));
        }
        let through_globs = |resolver: &mut Self| {
            module.globs.iter().find_map(|glob| {
                let source = module_among(&resolver.path(index, glob))?;
                resolver.name(source, name)
            })
        };
        let found = if is_known { Some(meanings) } else { through_globs(self) };
        self.pending.remove(&(index, name));
        found
    }
}

fn module_among(meanings: &[Meaning]) -> Option<usize> {
    meanings.iter().find_map(|meaning| match *meaning {
        Meaning::Module(index) => Some(index),
        Meaning::ItemOf(_) => None,
    })
}

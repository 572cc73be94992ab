//! Reads a crate's modules: what each defines, what it brings into scope, and what it names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// A path such as `crate::scene::Scene`, split at each `::`.
pub type Names = Vec<String>;

/// Gives a file's text, if there is such a file.
pub type Files<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// Modules refer to each other by their place in the crate's list, in which the root is first.
#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub parent: Option<usize>,
    pub children: BTreeMap<String, usize>,
    pub defined: BTreeSet<String>,
    /// Each name that a `use` brings in, whether or not it is re-exported.
    pub aliases: Vec<(String, Names)>,
    pub globs: Vec<Names>,
    /// The paths in its code and in its private `use` lines.
    pub mentions: BTreeSet<Names>,
    /// Its variables, any of which may share its name with a function that is only re-exported.
    pub variables: BTreeSet<String>,
}

pub fn read_crate(root: &Path, files: Files) -> Vec<Module> {
    let mut modules = vec![Module { file: root.into(), ..Module::default() }];
    read_module(&mut modules, &parse(root, files), root.parent().unwrap(), files);
    modules
}

fn parse(file: &Path, files: Files) -> Vec<Item> {
    let text = files(file).unwrap_or_else(|| panic!("{} is missing", file.display()));
    let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    if is_for_tests(&file.attrs) { Vec::new() } else { file.items }
}

/// Fills in the last of `modules`, and adds its children, whose files are in `folder`.
fn read_module(modules: &mut Vec<Module>, items: &[Item], folder: &Path, files: Files) {
    let index = modules.len() - 1;
    for item in items.iter().filter(|item| !is_for_tests(attributes(item))) {
        let Item::Mod(child) = item else {
            modules[index].defined.extend(name(item).map(ToString::to_string));
            modules[index].visit_item(item);
            continue;
        };
        let name = child.ident.to_string();
        let folder = folder.join(&name);
        let (file, items) = match &child.content {
            Some((_, items)) => (modules[index].file.clone(), items.clone()),
            None => {
                let nested = Some(folder.join("mod.rs")).filter(|file| files(file).is_some());
                let file = nested.unwrap_or(folder.with_extension("rs"));
                let items = parse(&file, files);
                (file, items)
            }
        };
        let place = modules.len();
        modules[index].children.insert(name, place);
        modules.push(Module { file, parent: Some(index), ..Module::default() });
        read_module(modules, &items, &folder, files);
    }
}

/// Whether they include `#[cfg(test)]` or `#[cfg(all(test, ..))]`.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        condition == "test" || condition.starts_with("all(test,")
    })
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

fn name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

impl Module {
    fn read_use(&mut self, tree: &UseTree, mut path: Names, is_private: bool) {
        let (original, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|t| self.read_use(t, path.clone(), is_private));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        if original != "self" {
            path.push(original.to_string());
        }
        self.aliases.extend(alias.or(path.last().cloned()).map(|alias| (alias, path.clone())));
        if is_private {
            self.mentions.insert(path);
        }
    }

    /// A macro's input need not be Rust, so whatever is shaped like a path is taken for one.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let mut path = Names::new();
        let mut punctuation = String::new();
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) => {
                    punctuation.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) if punctuation == "::" => path.push(word.to_string()),
                TokenTree::Ident(word) if punctuation != "." => {
                    self.mentions.insert(std::mem::replace(&mut path, vec![word.to_string()]));
                }
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                _ => {}
            }
            punctuation.clear();
        }
        self.mentions.insert(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.read_use(&item.tree, Names::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    // The paths in `#[derive(..)]` and `pub(in ..)` import nothing of ours.
    fn visit_attribute(&mut self, _: &Attribute) {}
    fn visit_visibility(&mut self, _: &Visibility) {}
}

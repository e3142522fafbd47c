//! No file imports itself by way of others.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use syn::{Item, UseTree, Visibility};

use crate::support::{ROOT, rust_files};

/// A path from the crate's root, such as `search`, `view`, `View`.
type Name = Vec<String>;

#[derive(Default)]
struct Imports {
    /// What each module uses.
    uses: BTreeMap<Name, Vec<Name>>,
    /// The names that a module only passes on, and where they come from.
    passed_on: BTreeMap<Name, Name>,
}

impl Imports {
    fn add(&mut self, module: &[String], code: &str) {
        let mut used = Vec::new();
        for item in syn::parse_file(code).unwrap().items {
            match item {
                Item::Use(import) => {
                    for name in leaves(&import.tree, module.to_vec()) {
                        if matches!(import.vis, Visibility::Inherited) {
                            used.push(name);
                        } else {
                            self.passed_on.insert([module, &name[name.len() - 1..]].concat(), name);
                        }
                    }
                }
                // A child is used with no import, as in `child::run(..)`.
                Item::Mod(child) => {
                    let is_call = |line: &str| {
                        line.split(&format!("{}::", child.ident))
                            .nth(1)
                            .is_some_and(|rest| rest.contains('('))
                    };
                    let name = [module, &[child.ident.to_string()]].concat();
                    used.extend(code.lines().any(is_call).then_some(name));
                }
                _ => {}
            }
        }
        self.uses.insert(module.to_vec(), used);
    }

    /// The module that defines a name.
    fn home(&self, name: &[String]) -> Name {
        if self.uses.contains_key(name) || name.is_empty() {
            return name.to_vec();
        }
        // A macro is passed on from where it stands.
        let source = self.passed_on.get(name).filter(|source| *source != name);
        self.home(source.map_or(&name[..name.len() - 1], Vec::as_slice))
    }

    fn circles(&self) -> Vec<Vec<Name>> {
        let modules: Vec<Name> = self.uses.keys().cloned().collect();
        let homes =
            |module: &Name| Vec::from_iter(self.uses[module].iter().map(|name| self.home(name)));
        let groups = strongly_connected_components(&modules, homes);
        groups.into_iter().filter(|group| group.len() > 1).collect()
    }
}

/// Another crate's name comes out below the importing module, and so leads back to it.
fn leaves(tree: &UseTree, mut base: Name) -> Vec<Name> {
    let (ident, rest) = match tree {
        UseTree::Path(path) => (&path.ident, Some(&path.tree)),
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, None),
        UseTree::Glob(_) => return vec![base],
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| leaves(tree, base.clone())).collect();
        }
    };
    match ident.to_string().as_str() {
        "crate" => base.clear(),
        "super" => base.truncate(base.len() - 1),
        "self" => {}
        name => base.push(name.to_owned()),
    }
    match rest {
        Some(rest) => leaves(rest, base),
        None => vec![base],
    }
}

#[test]
fn no_files_import_each_other() {
    let (source, mut imports) = (Path::new(ROOT).join("src"), Imports::default());
    for file in rust_files(&source).iter().filter(|file| !file.ends_with("main.rs")) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Name = parts.filter(|part| part != "mod" && part != "lib").collect();
        imports.add(&module, &fs::read_to_string(file).unwrap());
    }
    assert_eq!(imports.circles(), Vec::<Vec<Name>>::new());
}

#[test]
fn a_circle_is_found_through_a_parent_that_passes_a_name_on() {
    let mut imports = Imports::default();
    imports.add(&[], "mod a; mod b; pub use {a::A, b::B};");
    imports.add(&["a".into()], "use crate::B; use std::fmt;");
    imports.add(&["b".into()], "");
    assert_eq!(imports.circles().len(), 0);
    imports.add(&["b".into()], "use crate::{A};");
    assert_eq!(imports.circles().len(), 1);
}

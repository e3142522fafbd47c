//! Checks that there are no import cycles among the files in `src/`.
//!
//! Each file is parsed with `syn`, and becomes a node of a directed graph with an edge to every
//! file that it imports from. A re-export (`pub use`) is not an edge: an import of that name is
//! followed to the file that defines it. The files of a cycle then form a strongly connected
//! component with more than one node.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use syn::{Item, UseTree, Visibility};

use crate::support::{ROOT, rust_files};

/// The path of a module or an item from the crate's root, such as `["search", "view", "View"]`.
type ItemPath = Vec<String>;

#[derive(Default)]
struct ImportGraph {
    /// For each module, the paths that it imports.
    imports: BTreeMap<ItemPath, Vec<ItemPath>>,
    /// For each re-exported path, the path that it refers to.
    reexports: BTreeMap<ItemPath, ItemPath>,
}

impl ImportGraph {
    /// Records the imports and re-exports in a module's source code.
    fn add_module(&mut self, module: &[String], code: &str) {
        let mut imports = Vec::new();
        for item in syn::parse_file(code).unwrap().items {
            match item {
                Item::Use(declaration) => {
                    let is_private = matches!(declaration.vis, Visibility::Inherited);
                    for path in imported_paths(&declaration.tree, module.to_vec()) {
                        if is_private {
                            imports.push(path);
                        } else {
                            let alias = child_path(module, path.last().unwrap());
                            self.reexports.insert(alias, path);
                        }
                    }
                }
                // A child module can be used without an import, as in `child::run(..)`.
                Item::Mod(child) => {
                    let name = child.ident.to_string();
                    if calls_into_module(code, &name) {
                        imports.push(child_path(module, &name));
                    }
                }
                _ => {}
            }
        }
        self.imports.insert(module.to_vec(), imports);
    }

    /// The module that defines what a path refers to.
    fn defining_module(&self, path: &[String]) -> ItemPath {
        let is_module = self.imports.contains_key(path);
        if is_module || path.is_empty() {
            return path.to_vec();
        }
        match self.reexports.get(path) {
            // A macro is re-exported by the module that defines it, so it refers to itself.
            Some(original) if original != path => self.defining_module(original),
            _ => self.defining_module(&path[..path.len() - 1]),
        }
    }

    /// The modules that a module imports from.
    fn dependencies(&self, module: &ItemPath) -> Vec<ItemPath> {
        self.imports[module].iter().map(|path| self.defining_module(path)).collect()
    }

    /// Each group of modules that import one another.
    fn cycles(&self) -> Vec<Vec<ItemPath>> {
        let modules: Vec<ItemPath> = self.imports.keys().cloned().collect();
        let components =
            strongly_connected_components(&modules, |module| self.dependencies(module));
        components.into_iter().filter(|component| component.len() > 1).collect()
    }
}

fn child_path(module: &[String], name: &str) -> ItemPath {
    let mut path = module.to_vec();
    path.push(name.to_owned());
    path
}

/// Whether some line of the code looks like a call to `module::function(..)`.
fn calls_into_module(code: &str, module: &str) -> bool {
    let prefix = format!("{module}::");
    code.lines().any(|line| line.split(&prefix).nth(1).is_some_and(|rest| rest.contains('(')))
}

/// Flattens a `use` tree that starts at `base`: `a::{b, c}` gives `base::a::b` and `base::a::c`.
///
/// A path into another crate, such as `std::fmt`, also ends up under `base`. It then resolves to
/// the importing module itself, which is harmless.
fn imported_paths(tree: &UseTree, mut base: ItemPath) -> Vec<ItemPath> {
    let (segment, rest) = match tree {
        UseTree::Path(path) => (&path.ident, Some(&path.tree)),
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, None),
        UseTree::Glob(_) => return vec![base],
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .flat_map(|tree| imported_paths(tree, base.clone()))
                .collect();
        }
    };
    match segment.to_string().as_str() {
        "crate" => base.clear(),
        "super" => base.truncate(base.len() - 1),
        "self" => {}
        name => base.push(name.to_owned()),
    }
    match rest {
        Some(rest) => imported_paths(rest, base),
        None => vec![base],
    }
}

/// The module in a file, given the file's path inside `src/`: `search/mod.rs` holds `["search"]`.
fn module_path(file: &Path) -> ItemPath {
    file.with_extension("")
        .iter()
        .map(|segment| segment.to_str().unwrap().to_owned())
        .filter(|segment| segment != "mod" && segment != "lib")
        .collect()
}

#[test]
fn no_files_import_each_other() {
    let source = Path::new(ROOT).join("src");
    let mut graph = ImportGraph::default();
    for file in rust_files(&source).iter().filter(|file| !file.ends_with("main.rs")) {
        let module = module_path(file.strip_prefix(&source).unwrap());
        graph.add_module(&module, &fs::read_to_string(file).unwrap());
    }
    assert_eq!(graph.cycles(), Vec::<Vec<ItemPath>>::new());
}

#[test]
fn a_cycle_is_found_through_a_reexport() {
    let mut graph = ImportGraph::default();
    graph.add_module(&[], "mod a; mod b; pub use {a::A, b::B};");
    graph.add_module(&["a".into()], "use crate::B; use std::fmt;");
    graph.add_module(&["b".into()], "");
    assert_eq!(graph.cycles().len(), 0);

    graph.add_module(&["b".into()], "use crate::{A};");
    assert_eq!(graph.cycles().len(), 1);
}

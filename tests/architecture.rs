//! Imports run one way, as `docs/architecture.md` draws them.

use std::fs;
use std::path::Path;

use crate::support::{ROOT, sources};

const MODULES: &[&str] = &[
    "grid",
    "graph",
    "puzzle",
    "search",
    "mapfile",
    "lessons",
    "graph_layout",
    "scene",
    "text",
    "export",
    "grading",
    "app",
    "ui",
    "system",
    "term",
    "cli",
];

#[test]
fn a_module_imports_only_those_above_it() {
    let source = Path::new(ROOT).join("src");
    let folders =
        fs::read_dir(&source).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), MODULES.len(), "every module has a place in the order");

    for (level, module) in MODULES.iter().enumerate() {
        // A grouped import from the root would slip past the check of names.
        let mut forbidden = vec!["crate::{".to_owned(), "super::super::".to_owned()];
        forbidden.extend(MODULES[level + 1..].iter().map(|below| format!("crate::{below}::")));
        forbidden.extend((!["ui", "term"].contains(module)).then(|| "ratatui".to_owned()));
        forbidden.extend((*module != "term").then(|| "crossterm".to_owned()));
        forbidden.extend((*module != "cli").then(|| "anyhow".to_owned()));
        if level < MODULES.iter().position(|&name| name == "system").unwrap() {
            let system = [
                "std::fs",
                "thread::",
                "SystemTime",
                "Instant",
                "env::",
                ".exists()",
                ".is_file()",
                "RandomState",
            ];
            forbidden.extend(system.map(str::to_owned));
        }
        forbidden.extend((*module == "ui").then(|| "&mut App".to_owned()));
        for file in
            sources(&source.join(module)).into_iter().filter(|file| !file.ends_with("tests.rs"))
        {
            let code = fs::read_to_string(&file).unwrap();
            forbidden
                .iter()
                .for_each(|name| assert!(!code.contains(name), "{} uses {name}", file.display()));
        }
    }
}

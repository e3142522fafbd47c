//! Checks the layers of `docs/architecture.md`: a module imports only lower layers, and only a few
//! modules use the operating system. The check is a plain text search of the source files.

use std::fs;
use std::path::Path;

use crate::support::{ROOT, rust_files};

/// The modules from the lowest layer to the highest. Each may import only earlier ones.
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
    "practice",
    "tui/app",
    "tui/ui",
    "tui/input",
    "tui/web",
    "system",
    "tui/terminal",
    "cli",
];

/// The modules that may use the operating system.
const SYSTEM_MODULES: &[&str] = &["system", "tui/terminal", "cli"];

/// Text that shows a use of the operating system.
const SYSTEM_CALLS: &[&str] = &[
    "std::fs",
    "thread::",
    "SystemTime",
    "Instant",
    "env::",
    ".exists()",
    ".is_file()",
    "RandomState",
];

/// The text that must not appear in the module at this position of `MODULES`.
fn forbidden_text(level: usize) -> Vec<String> {
    let module = MODULES[level];
    // These forms of import would slip past the check of module names.
    let mut forbidden = vec!["crate::{", "crate::tui::{", "crate::super::"];
    if !module.starts_with("tui/") || module == "tui/app" {
        forbidden.push("ratatui");
    }
    if module != "tui/terminal" {
        forbidden.push("crossterm");
    }
    if module != "cli" {
        forbidden.push("anyhow");
    }
    if module == "tui/ui" {
        forbidden.push("&mut App");
    }
    if !SYSTEM_MODULES.contains(&module) {
        forbidden.extend(SYSTEM_CALLS);
    }

    let mut forbidden: Vec<String> = forbidden.into_iter().map(str::to_owned).collect();
    for higher in &MODULES[level + 1..] {
        forbidden.push(format!("crate::{}::", higher.replace('/', "::")));
        if let Some(sibling) = higher.strip_prefix("tui/") {
            forbidden.push(format!("super::{sibling}::"));
        }
    }
    forbidden
}

#[test]
fn every_source_file_belongs_to_a_layer() {
    let source = Path::new(ROOT).join("src");
    let outside_layers = ["lib.rs", "main.rs", "tui/mod.rs", "tui/tests"];
    for file in rust_files(&source) {
        let path = file.strip_prefix(&source).unwrap();
        let is_listed = MODULES.iter().chain(&outside_layers).any(|name| path.starts_with(name));
        assert!(is_listed, "{} is in no module of MODULES", path.display());
    }
}

#[test]
fn a_module_imports_only_lower_layers() {
    for (level, module) in MODULES.iter().enumerate() {
        for file in rust_files(&Path::new(ROOT).join("src").join(module)) {
            if file.ends_with("tests.rs") {
                continue;
            }
            let code = fs::read_to_string(&file).unwrap();
            for text in forbidden_text(level) {
                assert!(!code.contains(&text), "{} uses {text}", file.display());
            }
        }
    }
}

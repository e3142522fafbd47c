//! Checks that the key table has no conflicts, and that `docs/keys.md` matches it.

use std::collections::HashSet;

use super::key::Key;
use super::keymap::{Binding, GROUPS, all_bindings};
use crate::search::ProblemKind;
use crate::text::Lang;
use crate::tui::app::action::Action;

#[test]
fn no_key_is_bound_twice() {
    let mut bound = HashSet::new();
    for binding in all_bindings() {
        for (key, _) in binding.keys.iter().chain(&binding.aliases) {
            for context in &binding.contexts {
                assert!(bound.insert((*context, *key)), "{key} in {context:?}");
            }
        }
    }
}

#[test]
fn the_keys_page_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let page = std::fs::read_to_string(path).unwrap().replace('\r', "");

    // Everything from the first section heading on is generated.
    let introduction = &page[..page.find("\n## ").unwrap_or(page.len())];
    let expected = format!("{introduction}{}{}", key_tables(), mouse_table());

    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(path, &expected).unwrap();
    } else {
        assert!(page == expected, "docs/keys.md is stale: run INSTA_UPDATE=always cargo test");
    }
}

/// A Markdown section for each group of bindings.
fn key_tables() -> String {
    let mut tables = String::new();
    for group in GROUPS.iter() {
        let title = (group.title)(Lang::En);
        tables += &format!("\n## {title}\n\n| keys | do | 作用 |\n|---|---|---|\n");
        for binding in &group.bindings {
            tables += &table_row(binding);
        }
    }
    tables
}

fn table_row(binding: &Binding) -> String {
    let mut keys = key_names(&binding.keys);
    if !binding.aliases.is_empty() {
        keys += &format!(", or {}", key_names(&binding.aliases));
    }
    let english = binding.label.help_text(Lang::En, ProblemKind::Grid);
    let chinese = binding.label.help_text(Lang::Zh, ProblemKind::Grid);
    format!("| {keys} | {english} | {chinese} |\n")
}

fn key_names(keys: &[(Key, Action)]) -> String {
    keys.iter().map(|(key, _)| format!("`{key}`")).collect::<Vec<_>>().join(" ")
}

fn mouse_table() -> String {
    let gestures = |lang: Lang| {
        lang.mouse_gestures(ProblemKind::Grid)
            .into_iter()
            .chain(lang.graph_gestures())
            .chain(lang.puzzle_gestures())
    };

    let mut table = "\n## Mouse\n\n| gesture | does | 作用 |\n|---|---|---|\n".to_owned();
    for ((gesture, english), (_, chinese)) in gestures(Lang::En).zip(gestures(Lang::Zh)) {
        table += &format!("| {gesture} | {english} | {chinese} |\n");
    }
    table
}

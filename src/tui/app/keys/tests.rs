//! The key table.

use std::collections::HashSet;

use super::key::Key;
use super::keymap::{GROUPS, bindings};
use crate::search::ProblemKind;
use crate::text::Lang;

#[test]
fn no_key_is_bound_twice() {
    let mut bound = HashSet::new();
    for binding in bindings() {
        for (key, _) in binding.keys.iter().chain(&binding.aliases) {
            binding.contexts.iter().for_each(|context| {
                assert!(bound.insert((*context, *key)), "{key} in {context:?}")
            });
        }
    }
}

#[test]
fn the_keys_page_is_current() {
    let mut tables = String::new();
    for group in GROUPS.iter() {
        tables +=
            &format!("\n## {}\n\n| keys | do | 作用 |\n|---|---|---|\n", (group.title)(Lang::En));
        let mut rows = Vec::new();
        for binding in &group.bindings {
            let names = |keys: &[(Key, _)]| {
                keys.iter().map(|(key, _)| format!("`{key}`")).collect::<Vec<_>>().join(" ")
            };
            let aliases = if binding.aliases.is_empty() {
                String::new()
            } else {
                format!(", or {}", names(&binding.aliases))
            };
            let [en, zh] =
                [Lang::En, Lang::Zh].map(|lang| binding.label.phrase(lang, ProblemKind::Grid));
            rows.push(format!("| {}{aliases} | {en} | {zh} |\n", names(&binding.keys)));
        }
        tables += &rows.concat();
    }
    let gestures =
        |lang: Lang| lang.gestures(ProblemKind::Grid).into_iter().chain(lang.graph_gestures());
    tables += "\n## Mouse\n\n| gesture | does | 作用 |\n|---|---|---|\n";
    for ((gesture, en), (_, zh)) in gestures(Lang::En).zip(gestures(Lang::Zh)) {
        tables += &format!("| {gesture} | {en} | {zh} |\n");
    }

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let page = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let current = page[..page.find("\n## ").unwrap_or(page.len())].to_owned() + &tables;
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(path, &current).unwrap();
    } else {
        assert!(page == current, "docs/keys.md is stale: run INSTA_UPDATE=always cargo test");
    }
}

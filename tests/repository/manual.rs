//! Checks that every relative link in the README and in `docs/` leads to a file that exists, and
//! that its `#anchor`, if it has one, names a heading in that file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::ROOT;

/// The README and the Markdown files in `docs/`.
pub fn manual_pages() -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let mut pages: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(Path::new(ROOT).join("README.md"));
    pages
}

/// The target of each `[text](target)` link.
fn link_targets(markdown: &str) -> Vec<&str> {
    markdown.split("](").skip(1).filter_map(|rest| rest.split(')').next()).collect()
}

/// The anchor that GitHub gives a heading: `## A round` becomes `a-round`.
fn anchor_of(heading: &str) -> String {
    let hyphenated = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    hyphenated.chars().filter(|&symbol| symbol.is_alphanumeric() || symbol == '-').collect()
}

fn has_anchor(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    text.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}

/// Whether the file and the heading that a link on `page` names both exist.
fn is_valid_link(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    target.exists() && (anchor.is_empty() || has_anchor(&target, anchor))
}

#[test]
fn every_link_leads_somewhere() {
    let pages = manual_pages();
    assert!(pages.len() > 1);

    let mut broken = Vec::new();
    for page in &pages {
        let text = fs::read_to_string(page).unwrap();
        for link in link_targets(&text) {
            if !link.starts_with("https:") && !is_valid_link(page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

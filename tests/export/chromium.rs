//! Runs headless Chromium for the tests that need a real browser.
//!
//! A test appends a script to an exported page. The script drives the page and writes what it saw
//! into the document as JSON, which the test reads back from Chromium's dump of the DOM.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Folder, skip};

/// The program that `CHROMIUM` names, or else one on `PATH`. Without one, the test is skipped.
pub fn find_chromium() -> Option<PathBuf> {
    if let Some(path) = std::env::var_os("CHROMIUM") {
        return Some(PathBuf::from(path));
    }
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    for name in ["chromium", "google-chrome"] {
        for folder in std::env::split_paths(&search_path) {
            let path = folder.join(name);
            if path.is_file() {
                return Some(path);
            }
        }
    }
    skip("chromium");
    None
}

/// The two usual Chinese fonts on Linux, whose lines differ in height, with their Debian packages.
const CHINESE_FONTS: [(&str, &str); 2] =
    [("Noto Sans CJK SC", "fonts-noto-cjk"), ("WenQuanYi Micro Hei", "fonts-wqy-microhei")];

/// One `<style>` element for each font in which a page must fit. The first is empty, and leaves
/// the choice to the system.
pub fn font_styles(lang: &str) -> Vec<String> {
    let mut styles = vec![String::new()];
    if lang != "zh" {
        return styles;
    }
    for (family, package) in CHINESE_FONTS {
        let listing = Command::new("fc-list").arg(family).output();
        if listing.is_ok_and(|listing| !listing.stdout.is_empty()) {
            styles.push(format!("<style>* {{ font-family: '{family}' !important }}</style>"));
        } else {
            skip(package);
        }
    }
    styles
}

/// Opens a page of `folder` with these flags, and returns what Chromium prints.
pub fn browse(chromium: &Path, folder: &Folder, page: &str, flags: &[&str]) -> String {
    let mut command = Command::new(chromium);
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-pdf-header-footer",
    ]);
    command.args(flags);
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
        command.arg("--no-sandbox");
    }
    command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));

    let output = command.arg(folder.path().join(page)).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The JSON that a test's script wrote into the page between two `@@` markers. A script spells
/// the marker as `'@' + '@'`, so that its own source is not mistaken for the result.
pub fn script_result(dom: &str) -> &str {
    dom.split("@@").nth(1).expect("the script wrote no result")
}

//! Finds the files that tests read, and reports a test as skipped when it lacks what it needs.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// The root folder of the repository.
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Reports that the current test cannot run because something is missing.
///
/// The test fails instead if the comma-separated list in `ASTAR_LAB_REQUIRE` names that thing.
pub fn skip(missing: &str) {
    let required = std::env::var("ASTAR_LAB_REQUIRE").unwrap_or_default();
    assert!(!required.split(',').any(|name| name == missing), "{missing} is required, but absent");

    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let message = format!("skipped {test}: {missing} is absent\n");
    // The test runner hides what a passing test prints with `eprintln!`, but not a direct write.
    std::io::stderr().write_all(message.as_bytes()).unwrap();
}

/// The path of a file or folder in `../shared`, which holds test data from outside the repository.
/// If it is missing, this reports the test as skipped and returns `None`.
pub fn shared_path(name: &str) -> Option<PathBuf> {
    let path = Path::new(ROOT).join("../shared").join(name);
    if !path.exists() {
        skip("../shared");
        return None;
    }
    Some(path)
}

pub fn read_json_array(path: &Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// The Rust files in a folder, at any depth.
pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

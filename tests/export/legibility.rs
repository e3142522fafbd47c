//! Rules that the exports of every built-in lesson must keep at every step. `legibility.js`
//! measures them in a browser.

use std::path::Path;

use serde_json::{Value, json};

use super::chromium::{browse, find_chromium, script_result};
use crate::support::{Folder, run};

/// The longest search whose every round is exported.
const MAX_ROUNDS: u64 = 80;

fn lesson_names() -> Vec<String> {
    let lessons = run(&["maps", "--json"]).json();
    let names = lessons.as_array().unwrap().iter().map(|lesson| lesson["name"].as_str().unwrap());
    names.map(str::to_owned).collect()
}

fn assert_no_faults(
    chromium: &Path,
    folder: &Folder,
    files: &[String],
    (width, height): (u32, u32),
) {
    let script = include_str!("legibility.js");
    let call = format!("checkAll({}, {width}, {height})", json!(files));
    folder
        .write("check.html", format!("<meta charset=utf-8><body><script>{script}{call}</script>"));
    let flags = [
        "--dump-dom",
        "--virtual-time-budget=60000",
        "--hide-scrollbars",
        "--allow-file-access-from-files",
    ];
    let dom = browse(chromium, folder, "check.html", &flags);
    let result: Value = serde_json::from_str(script_result(&dom)).unwrap();
    assert_eq!(result, json!({"checked": files.len(), "faults": {}}), "at {width}x{height}");
}

#[test]
fn a_page_shows_the_nodes_of_each_step_and_all_of_its_narration() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    let mut files = Vec::new();
    for name in lesson_names() {
        for lang in ["en", "zh"] {
            let file = format!("{name}-{lang}.html");
            let output = folder.run(&["export", &name, "-o", &file, "--lang", lang]);
            if output.status == 0 {
                files.push(file);
            } else {
                // A search that is too long for a page says what to do instead.
                assert!(
                    output.stderr.contains(".svg") && output.stderr.contains("--round"),
                    "{name}"
                );
            }
        }
    }
    assert!(files.len() >= 32, "{files:?}");
    for size in [(390, 664), (1366, 650)] {
        assert_no_faults(&chromium, &folder, &files, size);
    }
}

#[test]
fn a_picture_fills_a_slide_with_digits_that_can_be_read_and_lines_that_miss_them() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    let mut files = Vec::new();
    for name in lesson_names() {
        let rounds = run(&["solve", &name, "--json"]).json()["rounds"].as_u64().unwrap();
        let rounds = if rounds <= MAX_ROUNDS { rounds } else { 3 };
        for round in 0..=rounds + 1 {
            // The languages take turns, and the result has both.
            let langs = if round > rounds {
                &["en", "zh"][..]
            } else {
                &["en", "zh"][round as usize % 2..][..1]
            };
            for lang in langs {
                let file = format!("{name}-{round}-{lang}.svg");
                let number = round.to_string();
                let moment = if round > rounds { &[][..] } else { &["--round", &number][..] };
                folder.run(&[&["export", &name, "-o", &file, "--lang", lang], moment].concat());
                assert!(folder.read(&file).contains("xml:space=\"preserve\""));
                files.push(file);
            }
        }
    }
    assert_no_faults(&chromium, &folder, &files, (960, 540));
}

//! Checks the text of the lessons in `maps/` and of the class plan: every lesson is built into the
//! program, and the English and Chinese versions state the same numbers.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{ROOT, run};

/// The runs of digits in a text, sorted, because a translation may change their order.
fn sorted_numbers(text: &str) -> Vec<&str> {
    let mut numbers: Vec<&str> = text
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect();
    numbers.sort_unstable();
    numbers
}

/// The value of a `name: value` line in a map file.
fn header_value<'a>(text: &'a str, name: &str) -> &'a str {
    let prefix = format!("{name}: ");
    text.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap()
}

/// Exports show the notes but have no keys to press, so only `note try` may mention keys or clicks.
fn assert_notes_mention_no_input(text: &str) {
    // "Press" and "click" lack their first letter, so that they match in either case.
    let input_words = ["ress ", "lick ", "按", "点击"];
    for line in text.lines() {
        if line.starts_with("note") && !line.starts_with("note try") {
            assert!(!input_words.iter().any(|word| line.contains(word)), "{line}");
        }
    }
}

fn assert_translations_have_the_same_numbers(lesson_name: &str, text: &str) {
    for (name, _) in text.lines().filter_map(|line| line.split_once(": ")) {
        let is_prose = name.starts_with("note") || name == "title";
        if is_prose && !name.ends_with(".zh") {
            let english = header_value(text, name);
            let chinese = header_value(text, &format!("{name}.zh"));
            assert_eq!(sorted_numbers(english), sorted_numbers(chinese), "{lesson_name}: {name}");
        }
    }
}

#[test]
fn every_file_in_maps_is_built_in_and_says_the_same_numbers_in_both_languages() {
    let entries = fs::read_dir(Path::new(ROOT).join("maps")).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let listing = run(&["maps", "--json"]).json();
    let lessons = listing.as_array().unwrap();
    assert_eq!(lessons.len(), files.len());

    for (lesson, file) in lessons.iter().zip(files) {
        let name = lesson["name"].as_str().unwrap();
        let text = fs::read_to_string(file).unwrap().replace('\r', "");
        assert_eq!(run(&["convert", name]).stdout, text);
        assert!(!header_value(&text, "note try").is_empty());
        assert_notes_mention_no_input(&text);
        assert_translations_have_the_same_numbers(name, &text);
    }
}

/// For each table row of a class plan, the set of numbers in its answer column.
fn numbers_in_answers(file_name: &str) -> Vec<BTreeSet<String>> {
    const ANSWER_COLUMN: usize = 4;

    let plan = fs::read_to_string(Path::new(ROOT).join("docs").join(file_name)).unwrap();
    plan.lines()
        .filter_map(|row| row.strip_prefix('|')?.split('|').nth(ANSWER_COLUMN))
        .map(|answer| sorted_numbers(answer).into_iter().map(String::from).collect())
        .collect()
}

#[test]
fn the_class_plan_has_the_same_numbers_in_both_languages() {
    let english = numbers_in_answers("class-plan.md");
    assert!(english.len() > 14);
    assert_eq!(english, numbers_in_answers("class-plan.zh-CN.md"));
}

//! The judge's verdicts on real searches, right and faulty.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::programs::{python, student};
use crate::support::{Folder, Output, ROOT, run, run_with, skip, strings};

fn judge(flags: &str, command: &[String]) -> Output {
    // No verdict here may depend on how busy the machine is.
    let words = ["judge", "--timeout", "120"].into_iter().chain(flags.split_whitespace());
    run(&words.chain(["--"]).chain(command.iter().map(String::as_str)).collect::<Vec<_>>())
}

#[track_caller]
fn assert_passes(flags: &str, command: &[String]) -> String {
    let output = judge(&format!("--json {flags}"), command);
    let maps = if flags.contains("--terrain") { 86 } else { 74 };
    assert_eq!(output.json(), json!({ "passed": true, "maps": maps }), "{flags} {command:?}");
    assert_eq!(output.status, 0);
    output.err
}

#[track_caller]
fn failure(flags: &str, command: &[String]) -> Value {
    let output = judge(&format!("--json {flags}"), command);
    let json = output.json();
    assert_eq!((output.status, &json["passed"]), (1, &json!(false)), "{flags} {command:?}");
    assert!(strings(&json["map"]).concat().len() <= 30, "{json}");
    json
}

#[test]
fn a_right_program_passes_with_any_ties() {
    let Some(python) = python() else { return };
    assert!(assert_passes("", &student(python, "")).contains("Only the paths were judged"));
    assert_passes("--terrain", &student(python, "picks newest"));
    assert_passes("--rules benchmark", &student(python, "picks eight exact by-cell"));
    let notices = assert_passes("--moves 8", &student(python, "picks eight prints-beaten"));
    assert!(notices.contains("an old entry in a heap"), "{notices}");
}

#[test]
fn a_habit_is_right_where_the_rules_ask_for_it() {
    let Some(python) = python() else { return };
    for (flags, habits) in [
        ("--rules simple", "picks early-stop no-update"),
        ("--algorithm greedy", "ignores-g"),
        ("--algorithm bfs --terrain", "picks ignores-h ignores-terrain"),
        ("--moves 8 --corners always", "picks eight cuts-corners"),
    ] {
        assert_passes(flags, &student(python, habits));
    }
}

/// The flags, the habits, and the mistake that must be named first.
fn assert_named(table: &[(&str, &str, &str)], picks: &str) {
    let Some(python) = python() else { return };
    for (flags, habits, mistake) in table {
        let json = failure(flags, &student(python, &format!("{habits} {picks}")));
        assert_eq!(json["likely"][0], *mistake, "{flags} {habits}: {json}");
    }
}

const SEEN_IN_PATHS: [(&str, &str, &str); 11] = [
    ("", "squared", "wrong-heuristic"),
    ("", "no-update", "no-update"),
    ("--moves 8", "eight no-update newest", "no-update"),
    ("", "ignores-g", "ignores-g"),
    ("", "h-in-g", "h-in-g"),
    ("--moves 8", "eight h-in-g", "h-in-g"),
    ("--moves 8", "eight manhattan", "wrong-heuristic"),
    ("--moves 8", "eight cuts-corners", "cuts-corners"),
    ("--terrain", "ignores-terrain", "ignores-terrain"),
    ("", "swapped-xy", "swapped-xy"),
    ("", "counts-from-one", "counts-from-one"),
];

#[test]
fn names_each_mistake_from_the_paths() {
    assert_named(&SEEN_IN_PATHS, "");
}

#[test]
fn names_each_mistake_from_the_picks() {
    assert_named(&SEEN_IN_PATHS, "picks");
    let only_in_picks = [
        ("", "early-stop", "early-stop"),
        ("", "ignores-h", "ignores-h"),
        ("", "triple", "wrong-heuristic"),
    ];
    assert_named(&only_in_picks, "picks");
}

#[test]
fn a_fault_that_is_not_in_the_table_gets_no_name() {
    let Some(python) = python() else { return };
    for (habits, kind, reason) in [
        ("backward", "bad-path", "from the goal to the start"),
        ("wraps picks", "wrong-pick", "Round 2: (0,-1) is off the map"),
        ("eight", "bad-path", "not one step"),
        ("gives-up", "missed-path", "does have a path"),
    ] {
        let json = failure("", &student(python, habits));
        assert_eq!((&json["kind"], &json["likely"]), (&json!(kind), &json!([])), "{habits}");
        assert!(json["reason"].as_str().unwrap().contains(reason), "{json}");
    }
}

#[test]
fn a_program_that_is_right_for_other_rules_is_told_their_flags() {
    let Some(python) = python() else { return };
    for (flags, habits, hint) in [
        ("", "picks euclidean", Some("with --heuristic euclidean.")),
        ("", "eight", Some("with --moves 8.")),
        ("--moves 8", "picks eight exact", Some("with --costs exact.")),
        ("--moves 8", "picks eight manhattan", None),
    ] {
        let text = judge(flags, &student(python, habits)).out;
        assert_eq!(text.contains("would be right"), hint.is_some(), "{text}");
        assert!(text.contains(hint.unwrap_or("Failed")), "{text}");
    }
}

#[test]
fn the_map_is_printed_and_saved_with_its_rules() {
    let Some(python) = python() else { return };
    let (folder, command) = (Folder::new(), student(python, "eight no-update"));
    let mut words = vec!["judge", "--timeout", "120", "--moves", "8", "-o", "small.txt", "--"];
    words.extend(command.iter().map(String::as_str));
    let text = folder.run(&words).out;
    for part in [
        "\n......\n..#.#.\nS...#G\n",
        "the shortest costs 84",
        "[cost 90]",
        "its first G",
        "wrong in round 7.",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    assert_eq!(run_with(&["solve", "-", "--json"], folder.read("small.txt")).json()["cost"], 84);
    assert!(judge("--lang zh --moves 8", &command).out.contains("而最短的是 84"));
}

#[test]
fn the_python_starter_leaves_the_search_to_the_student() {
    let Some(python) = python() else { return };
    let json = failure("", &[python.to_owned(), format!("{ROOT}/examples/starter.py")]);
    assert_eq!(json["kind"], "crash");
    assert!(json["stderr"].as_str().unwrap().ends_with("write the search here"), "{json}");
}

#[test]
fn the_cpp_starter_passes_once_it_is_filled_in() {
    if Command::new("g++").arg("--version").output().is_err() {
        return skip("g++");
    }
    let read = |name| std::fs::read_to_string(Path::new(ROOT).join(name)).unwrap();
    let (starter, folder) = (read("examples/starter.cpp"), Folder::new());
    let gap = r#"throw std::logic_error("write the search here");"#;
    folder.write("astar.cpp", starter.replace(gap, &read("tests/programs/search.inc")));
    let mut compiler = Command::new("g++");
    compiler.current_dir(folder.path()).args(["-std=c++11", "astar.cpp", "-o", "astar"]);
    assert!(compiler.status().unwrap().success());
    assert_passes("--terrain", &[folder.path().join("astar").display().to_string()]);
}

#[test]
fn the_library_example_passes() {
    // `cargo test` builds the examples, unless it is told which tests to build.
    let name = format!("examples/library{}", std::env::consts::EXE_SUFFIX);
    let example = Path::new(env!("CARGO_BIN_EXE_astar-lab")).with_file_name(name);
    if !example.exists() {
        return skip("examples");
    }
    assert_passes("--terrain", &[example.display().to_string()]);
}

//! Tests of the verdicts that `judge` gives to real programs, correct and faulty.
//!
//! Most use `tests/programs/astar.py`, whose arguments switch on behaviors: `picks` prints each
//! pick, `eight` moves in eight directions, `no-update` never lowers a G, and so on.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::programs::{python, student_command};
use crate::support::{Folder, Output, run, run_with_input, skip, strings};

fn judge(flags: &str, command: &[String]) -> Output {
    // The timeout is long so that no verdict depends on how busy the machine is.
    let mut arguments = vec!["judge", "--timeout", "120"];
    arguments.extend(flags.split_whitespace());
    arguments.push("--");
    arguments.extend(command.iter().map(String::as_str));
    run(&arguments)
}

/// Asserts that the program passes on every map, and returns the judge's notices.
#[track_caller]
fn assert_passes(flags: &str, command: &[String]) -> String {
    let output = judge(&format!("--json {flags}"), command);
    let json = output.json();
    assert_eq!(json["passed"], true, "{flags} {command:?}");
    assert!(json["maps"].as_u64().unwrap() >= 74, "{json}");
    assert_eq!(output.status, 0);
    output.stderr
}

/// Asserts that the program fails on a map of at most 30 cells, and returns the verdict as JSON.
#[track_caller]
fn assert_fails(flags: &str, command: &[String]) -> Value {
    let output = judge(&format!("--json {flags}"), command);
    let json = output.json();
    assert_eq!(output.status, 1, "{flags} {command:?}");
    assert_eq!(json["passed"], false, "{flags} {command:?}");
    assert!(strings(&json["map"]).concat().len() <= 30, "{json}");
    json
}

#[test]
fn a_right_program_passes_with_any_ties() {
    let Some(python) = python() else { return };
    let report = judge("", &student_command(python, ""));
    assert_eq!(report.status, 0);
    assert!(report.stdout.contains("Only the paths were checked"), "{}", report.stdout);
    assert_passes("--terrain", &student_command(python, "picks newest"));
    assert_passes("--rules benchmark", &student_command(python, "picks eight exact by-cell"));
    let notices = assert_passes("--moves 8", &student_command(python, "picks eight prints-beaten"));
    assert!(notices.contains("an old entry in a heap"), "{notices}");
}

#[test]
fn a_misconception_passes_under_rules_that_ask_for_it() {
    let Some(python) = python() else { return };
    for (flags, behaviors) in [
        ("--rules simple", "picks early-stop no-update"),
        ("--algorithm greedy", "ignores-g"),
        ("--algorithm bfs --terrain", "picks ignores-h ignores-terrain"),
        ("--moves 8 --corners always", "picks eight cuts-corners"),
    ] {
        assert_passes(flags, &student_command(python, behaviors));
    }
}

/// Each case is the judge's flags, the program's behaviors, and the misconception that the judge
/// must name first. Every program also gets `shared_behavior`.
fn assert_diagnosed(cases: &[(&str, &str, &str)], shared_behavior: &str) {
    let Some(python) = python() else { return };
    for (flags, behaviors, misconception) in cases {
        let json = assert_fails(
            flags,
            &student_command(python, &format!("{behaviors} {shared_behavior}")),
        );
        assert_eq!(json["likely"][0], *misconception, "{flags} {behaviors}: {json}");
    }
}

/// The cases that can be diagnosed even when the program prints only its path.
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
    assert_diagnosed(&SEEN_IN_PATHS, "");
}

#[test]
fn names_each_mistake_from_the_picks() {
    assert_diagnosed(&SEEN_IN_PATHS, "picks");
    let only_in_picks = [
        ("", "early-stop", "early-stop"),
        ("", "ignores-h", "ignores-h"),
        ("", "triple", "wrong-heuristic"),
    ];
    assert_diagnosed(&only_in_picks, "picks");
}

#[test]
fn a_bug_that_is_no_known_misconception_gets_no_diagnosis() {
    let Some(python) = python() else { return };
    for (behaviors, kind, reason) in [
        ("backward", "bad-path", "from the goal to the start"),
        ("wraps picks", "wrong-pick", "Round 2: (0,-1) is off the map"),
        ("eight", "bad-path", "not one step"),
        ("gives-up", "missed-path", "does have a path"),
    ] {
        let json = assert_fails("", &student_command(python, behaviors));
        assert_eq!(json["kind"], kind, "{behaviors}");
        assert_eq!(json["likely"], json!([]), "{behaviors}");
        assert!(json["reason"].as_str().unwrap().contains(reason), "{json}");
    }
}

#[test]
fn a_program_that_is_right_for_other_rules_is_told_their_flags() {
    let Some(python) = python() else { return };
    for (flags, behaviors, hint) in [
        ("", "picks euclidean", Some("with --heuristic euclidean.")),
        ("", "eight", Some("with --moves 8.")),
        ("", "eight cuts-corners", Some("with --moves 8 --corners always.")),
        ("--moves 8", "picks eight exact", Some("with --costs exact.")),
        ("--moves 8", "picks eight manhattan", None),
    ] {
        let text = judge(flags, &student_command(python, behaviors)).stdout;
        assert_eq!(text.contains("would be right"), hint.is_some(), "{text}");
        assert!(text.contains(hint.unwrap_or("Failed")), "{text}");
    }
}

#[test]
fn the_map_is_printed_and_saved_with_its_rules() {
    let Some(python) = python() else { return };
    let folder = Folder::new();
    let command = student_command(python, "eight no-update");
    let mut arguments = vec!["judge", "--timeout", "120", "--moves", "8", "-o", "small.txt", "--"];
    arguments.extend(command.iter().map(String::as_str));
    let text = folder.run(&arguments).stdout;
    for part in [
        "\n......\n..#.#.\nS...#G\n",
        "the shortest costs 84",
        "[cost 90]",
        "its first G",
        "wrong in round 7.",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    assert_eq!(
        run_with_input(&["solve", "-", "--json"], folder.read("small.txt")).json()["cost"],
        84
    );
    assert!(judge("--lang zh --moves 8", &command).stdout.contains("而最短的是 84"));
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

//! Tests the `scen` command on the Moving AI benchmark and on small scenarios of our own.
//!
//! A scenario file lists problems with their shortest lengths, one a line:
//! `bucket map width height start-x start-y goal-x goal-y length`.

use std::fs;

use serde_json::json;

use crate::support::{Folder, run, shared_path};

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n.GS.\n.TW.\n..@.\n";

/// A folder that holds `MAP`, and a scenario `a.scen` with these lines.
fn scenario_folder(problems: &str) -> Folder {
    let folder = Folder::new();
    folder.write("my map.map", MAP);
    folder.write("a.scen", format!("version 1.0\n\n{problems}"));
    folder
}

#[test]
fn a_sample_of_every_scenario_matches_its_published_lengths() {
    let Some(path) = shared_path("movingai") else { return };
    let folder = Folder::new();
    let mut scenario_count = 0;
    for scenario in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        if scenario.extension().unwrap() != "scen" {
            continue;
        }
        // Take about 40 evenly spaced lines. The first is the version header.
        let text = fs::read_to_string(&scenario).unwrap();
        let sample: Vec<&str> = text.lines().step_by(text.lines().count() / 40).collect();
        folder.write("sample.scen", sample.join("\n"));

        let map = scenario.with_extension("");
        let result = folder.run(&["scen", "sample.scen", "--json", "--map", map.to_str().unwrap()]);
        let report = result.json();
        assert_eq!(result.status, 0, "{scenario:?}: {}", result.stderr);
        assert_eq!(report["mismatches"], json!(0), "{scenario:?}: {}", result.stderr);
        let checked = report["problems"].as_u64().unwrap() - report["skipped"].as_u64().unwrap();
        assert!(checked > 30);
        scenario_count += 1;
    }
    assert_eq!(scenario_count, 12);
}

#[test]
fn a_published_problem_opens_as_a_map() {
    let Some(path) = shared_path("movingai/arena.map.scen") else { return };
    let solved = run(&["solve", path.to_str().unwrap(), "--problem", "2", "--json"]).json();
    assert_eq!(solved["path"], json!([[1, 12], [1, 11], [1, 10]]));
}

#[test]
fn counts_matches_skips_and_mismatches() {
    // The first problem matches, the second starts on a wall, and the third has a wrong length.
    let problems = "0\tmaps/x/my map.map\t4\t3\t0 0 3 2\t5\n0 my map.map 4 3 1 1 0 0 1.41\n0 my map.map 4 3 0 0 1 2 2.41\n";
    for jobs in ["1", "3"] {
        let result = scenario_folder(problems).run(&["scen", "a.scen", "--json", "--jobs", jobs]);
        let report = result.json();
        assert_eq!(result.status, 1);
        assert_eq!(report["problems"], 3);
        assert_eq!(report["skipped"], 1);
        assert_eq!(report["mismatches"], 1);
        assert!(
            result.stderr.contains("problem 3 (line 5): published 2.41, found 3"),
            "{}",
            result.stderr
        );
    }
}

#[test]
fn a_bad_scenario_names_its_line() {
    let run_scenario = |problems| scenario_folder(problems).run(&["scen", "a.scen"]);
    run_scenario("0 my map.map 4 3 0 0 3\n").assert_refused(&["a.scen: line 3", "bucket, map"]);
    run_scenario("0 my map.map 5 3 0 0 3 2 5\n").assert_refused(&["line 3", "5x3", "4x3"]);
    run_scenario("0 my map.map 4 3 0 0 9 2 5\n")
        .assert_refused(&["line 3", "the goal (9,2) is off the map"]);
    run_scenario("0 other.map 4 3 0 0 3 2 5\n").assert_refused(&["other.map", "no such file"]);

    let folder = scenario_folder("0 my map.map 4 3 0 0 3 2 5\n");
    folder.run(&["scen", "my map.map"]).assert_refused(&["line 1", "version 1"]);
    folder.run(&["solve", "a.scen", "--problem", "0"]).assert_refused(&["from 1 to 1"]);
    folder
        .run(&["solve", "my map.map", "--problem", "1"])
        .assert_refused(&["needs a Moving AI scenario"]);
}

#[test]
fn skipping_every_problem_is_an_error() {
    let result =
        scenario_folder("0 my map.map 4 3 1 1 0 0 1.41\n").run(&["scen", "a.scen", "--json"]);
    assert_eq!(result.status, 2);
    assert_eq!(result.json()["skipped"], json!(1));
    assert!(result.stderr.contains("nothing was checked"), "{}", result.stderr);
}

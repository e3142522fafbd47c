//! `scen`, on the Moving AI benchmark and on small scenarios of our own.

use std::fs;

use serde_json::json;

use crate::support::{Folder, run, shared};

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n.GS.\n.TW.\n..@.\n";

fn folder(problems: &str) -> Folder {
    let folder = Folder::new();
    folder.write("my map.map", MAP);
    folder.write("a.scen", format!("version 1.0\n\n{problems}"));
    folder
}

#[test]
fn a_sample_of_every_scenario_matches_its_published_lengths() {
    let Some(path) = shared("movingai") else { return };
    let (folder, mut files) = (Folder::new(), 0);
    for scenario in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        if scenario.extension().unwrap() != "scen" {
            continue;
        }
        let text = fs::read_to_string(&scenario).unwrap();
        let sample: Vec<&str> = text.lines().step_by(text.lines().count() / 40).collect();
        folder.write("sample.scen", sample.join("\n"));
        let result = folder.run(&[
            "scen",
            "sample.scen",
            "--json",
            "--map",
            scenario.with_extension("").to_str().unwrap(),
        ]);
        assert_eq!(
            (result.status, &result.json()["mismatches"]),
            (0, &json!(0)),
            "{scenario:?}: {}",
            result.err
        );
        assert!(
            result.json()["problems"].as_u64().unwrap()
                - result.json()["skipped"].as_u64().unwrap()
                > 30
        );
        files += 1;
    }
    assert_eq!(files, 12);
}

#[test]
fn a_published_problem_opens_as_a_map() {
    let Some(path) = shared("movingai/arena.map.scen") else { return };
    let solved = run(&["solve", path.to_str().unwrap(), "--problem", "2", "--json"]).json();
    assert_eq!(solved["path"], json!([[1, 12], [1, 11], [1, 10]]));
}

#[test]
fn counts_matches_skips_and_mismatches() {
    let problems = "0\tmaps/x/my map.map\t4\t3\t0 0 3 2\t5\n0 my map.map 4 3 1 1 0 0 1.41\n0 my map.map 4 3 0 0 1 2 2.41\n";
    for jobs in ["1", "3"] {
        let result = folder(problems).run(&["scen", "a.scen", "--json", "--jobs", jobs]);
        let counts = ["problems", "skipped", "mismatches"]
            .map(|field| result.json()[field].as_u64().unwrap());
        assert_eq!((result.status, counts), (1, [3, 1, 1]));
        assert!(
            result.err.contains("problem 3 (line 5): published 2.41, found 3"),
            "{}",
            result.err
        );
    }
}

#[test]
fn a_bad_scenario_names_its_line() {
    let scen = |problems| folder(problems).run(&["scen", "a.scen"]);
    scen("0 my map.map 4 3 0 0 3\n").assert_refused(&["a.scen: line 3", "bucket, map"]);
    scen("0 my map.map 5 3 0 0 3 2 5\n").assert_refused(&["line 3", "5x3", "4x3"]);
    scen("0 my map.map 4 3 0 0 9 2 5\n")
        .assert_refused(&["line 3", "the goal (9,2) is off the map"]);
    scen("0 other.map 4 3 0 0 3 2 5\n").assert_refused(&["other.map", "no such file"]);
    let one = folder("0 my map.map 4 3 0 0 3 2 5\n");
    one.run(&["scen", "my map.map"]).assert_refused(&["line 1", "version 1"]);
    one.run(&["solve", "a.scen", "--problem", "0"]).assert_refused(&["from 1 to 1"]);
    one.run(&["solve", "my map.map", "--problem", "1"])
        .assert_refused(&["needs a Moving AI scenario"]);
}

#[test]
fn skipping_every_problem_is_no_success() {
    let result = folder("0 my map.map 4 3 1 1 0 0 1.41\n").run(&["scen", "a.scen", "--json"]);
    assert_eq!((result.status, &result.json()["skipped"]), (2, &json!(1)));
    assert!(result.err.contains("nothing was checked"), "{}", result.err);
}

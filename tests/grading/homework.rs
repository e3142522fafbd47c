//! A whole class's homework, from setting it to the report.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, run, run_with, strings};

fn numbers(page: &str) -> Vec<String> {
    page.split("{\"sheet\":\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect()
}

fn trace(kind: &str, seed: &str, flags: &[&str]) -> String {
    run_with(&[&["trace", "-"], flags].concat(), run(&["generate", kind, "--seed", seed]).out).out
}

#[test]
fn one_command_marks_a_class_and_names_what_is_missing_doubled_or_common() {
    let folder = Folder::new();
    folder.run(&[
        "worksheet",
        "-o",
        "sheets.html",
        "--key",
        "key.html",
        "--seed",
        "1",
        "--count",
        "6",
        "--moves",
        "8",
    ]);
    fs::create_dir_all(folder.path().join("answers/late")).unwrap();
    for (file, name, seed, mistake) in [
        ("a", "Ann", "1", "--stop=closed"),
        ("b", "=1+1", "2", "--algorithm=dijkstra"),
        ("c", "(1,2) \x1b[31m", "3", "--algorithm=dijkstra"),
        ("late/d", "李雷", "3", "--stop=open"),
    ] {
        folder.write(
            &format!("answers/{file}.txt"),
            format!(
                "name: {name}\nsheet: {seed}\n{}",
                trace("exercise", seed, &["--moves=8", mistake])
            ),
        );
    }
    folder.write("answers/.DS_Store", "\0");
    let check = |words: &[&str]| {
        folder.run(&[&["check", "--sheets", "sheets.html", "answers"], words].concat())
    };
    let report = check(&["-o", "answers/marks.csv"]);
    assert!(report.status == 1 && !report.out.contains('\x1b'), "{}{}", report.out, report.err);
    for words in [
        "1 right, 3 wrong, 0 unreadable",
        "Sheets with no answer: 4, 5, 6",
        "Sheet 3 has more than one answer",
        "See: astar-lab dijkstra",
    ] {
        assert!(report.out.contains(words), "{}", report.out);
    }
    let last: Vec<&str> = report.out.lines().rev().take(2).map(str::trim).collect();
    assert!(
        last[1].starts_with("2  ignores-h") && last[0].starts_with("1  early-stop"),
        "{last:?}"
    );

    let csv = folder.read("answers/marks.csv");
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    assert!(
        csv.starts_with("\u{feff}file,correct,first_wrong_round,reason,name,sheet,likely,score\n")
    );
    assert_eq!(
        [&rows[0][7], &rows[1][4], &rows[3][4], &rows[3][6]],
        ["1", "'=1+1", "李雷", "early-stop"]
    );
    let marks = check(&["--json", "-o", "answers/marks.csv"]).json();
    assert_eq!(
        json!([marks[1]["name"], marks[1]["sheet"], marks[1]["likely"]]),
        json!(["=1+1", 2, ["ignores-h"]])
    );
    check(&["--moves", "4"]).assert_refused(&["its own map and rules"]);
    folder.run(&["check", "--sheets", "key.html", "answers"]).assert_refused(&["not the key"]);
}

#[test]
fn an_answer_that_names_no_sheet_is_unreadable_unless_there_is_only_one() {
    let folder = Folder::new();
    folder.run(&["worksheet", "-o", "sheets/", "--seed", "7", "--count", "3"]);
    folder.run(&["worksheet", "wall", "-o", "wall.html", "--count", "3"]);
    assert_eq!(numbers(&folder.read("sheets/sheet-8.html")), ["8"]);
    folder.write("none.txt", run(&["trace", "wall"]).out);
    folder.write("other.txt", "Ann\nsheet: 70\n(1,2)");
    folder.write("right.txt", format!("题号：８\n{}", trace("exercise", "8", &[])));
    let marks = folder.run(&[
        "check",
        "--sheets",
        "sheets",
        "none.txt",
        "other.txt",
        "right.txt",
        "--json",
    ]);
    let reason = |index: usize| marks.json()[index]["reason"].to_string();
    assert!(
        reason(0).contains("sheet: 42")
            && reason(1).contains("other.txt: line 2: no sheet has the number")
    );
    assert_eq!(
        (marks.status, &marks.json()[0]["score"], &marks.json()[2]["correct"]),
        (2, &Value::Null, &json!(true))
    );
    assert_eq!(folder.run(&["check", "--sheets", "wall.html", "none.txt"]).status, 0);

    let page = folder.read("wall.html");
    assert!(page.contains(&format!("sheet: {}", numbers(&page)[0])) && !page.contains("note"));
    folder.write("broken.html", page.replacen("\"map\"", "\"ma", 1));
    folder
        .run(&["check", "--sheets", "broken.html", "none.txt"])
        .assert_refused(&["broken.html: sheet 1", "damaged"]);
    folder.run(&["worksheet", "-o", "sheets/again.html", "--seed", "8", "--moves", "8"]);
    folder
        .run(&["check", "--sheets", "sheets", "right.txt"])
        .assert_refused(&["the number 8 and a different map or rules"]);
}

fn set(flags: &[&str]) -> Vec<String> {
    let folder = Folder::new();
    let told = folder
        .run(&[&["worksheet", "-o", "a.html", "--seed", "1", "--count", "30"], flags].concat());
    assert_eq!(told.err, "Wrote a.html.\n");
    numbers(&folder.read("a.html"))
}

#[test]
fn exercises_can_be_asked_to_lower_a_g() {
    let seeds = set(&["--lowers-g"]);
    assert!(
        seeds.len() == 30
            && seeds.iter().all(|seed| trace("exercise", seed, &["--json"]).contains("improved"))
    );
    assert!(
        run(&["generate", "exercise", "--seed", "1", "--lowers-g"])
            .out
            .contains(&format!("seed: {}\n", seeds[0]))
    );
    Folder::new()
        .run(&["worksheet", "-o", "a.html", "--lowers-g", "--update", "never"])
        .assert_refused(&["no seed"]);
}

#[test]
fn exam_questions_are_small_have_no_ties_and_have_the_kind_of_h_that_is_asked_for() {
    for (kind, verdict) in [
        ("consistent", [true, true]),
        ("inconsistent", [true, false]),
        ("overestimates", [false, false]),
    ] {
        let mut graphs = BTreeSet::new();
        for seed in set(&["--kind", "graph", "--h-kind", kind]) {
            let graph = run(&["generate", "exam", "--seed", &seed]).out;
            let [audit, trace] = ["heuristic", "trace"]
                .map(|command| run_with(&[command, "-", "--json"], &graph).json());
            assert_eq!([&audit["admissible"], &audit["consistent"]], verdict, "{graph}");
            assert!((6..=8).contains(&audit["nodes"].as_array().unwrap().len()));
            assert!(
                trace["rounds"].as_array().unwrap().iter().all(|round| round["ties"] == 1),
                "{graph}"
            );
            graphs.insert(graph.split_once("start").unwrap().1.to_owned());
        }
        assert_eq!(graphs.len(), 30);
    }
    let boards: BTreeSet<String> =
        set(&["--kind", "puzzle"]).iter().map(|seed| trace("puzzle", seed, &[])).collect();
    assert!(
        boards.len() == 30
            && boards
                .iter()
                .all(|trace| (4..=6).any(|moves| trace.contains(&format!("costs {moves},"))))
    );
}

/// Printed worksheets depend on this file. It must never be updated to suit the code.
#[test]
fn a_seed_gives_the_same_question_in_every_release() {
    let made = ["exam", "puzzle"].map(|kind| {
        ["1", "2", "3"].map(|seed| run(&["generate", kind, "--seed", seed]).out).concat()
    });
    assert_eq!(made.concat(), include_str!("../fixtures/generated-questions.txt"));
}

#[test]
fn what_an_answer_says_of_h_is_marked_with_its_result() {
    let mark = |claims: &str| {
        let folder = Folder::new();
        folder.write("a.txt", format!("S, B, C, A, T\n{claims}"));
        folder.run(&["check", "inconsistent", "a.txt", "--json"]).json()[0].clone()
    };
    assert_eq!(
        strings(&mark("admissible: yes\nH 一致吗？否")["checked"]),
        ["picks", "admissible", "consistent"]
    );
    let wrong = mark("admissible: yes\nconsistent: yes");
    assert!(
        wrong["score"] == 0.8
            && wrong["reason"].as_str().unwrap().starts_with("H is not consistent: A → C"),
        "{wrong}"
    );
    assert!(mark("consistent: perhaps")["reason"].as_str().unwrap().contains("line 2"));
}

//! Tests of the homework workflow: `worksheet` makes numbered sheets, and `check --sheets` marks
//! a whole class's answers against them and writes a report.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, run, run_with_input, strings};

/// The numbers of the sheets on a page, read from the JSON that is embedded in each sheet.
fn sheet_numbers(page: &str) -> Vec<String> {
    page.split("{\"sheet\":\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect()
}

/// The output of `trace` for the problem that this generator makes from this seed.
fn trace_generated(generator: &str, seed: &str, flags: &[&str]) -> String {
    let problem = run(&["generate", generator, "--seed", seed]).stdout;
    run_with_input(&[&["trace", "-"], flags].concat(), problem).stdout
}

/// A folder with six sheets, their key, and four answers of which only the first is correct.
fn folder_with_class_answers() -> Folder {
    let folder = Folder::new();
    let files = ["worksheet", "-o", "sheets.html", "--key", "key.html"];
    folder.run(&[&files[..], &["--seed", "1", "--count", "6", "--moves", "8"]].concat());

    fs::create_dir_all(folder.path().join("answers/late")).unwrap();
    for (file, student, sheet, rule_flag) in [
        ("a", "Ann", "1", "--stop=closed"),
        ("b", "=1+1", "2", "--algorithm=dijkstra"),
        ("c", "(1,2) \x1b[31m", "3", "--algorithm=dijkstra"),
        ("late/d", "李雷", "3", "--stop=open"),
    ] {
        let trace = trace_generated("exercise", sheet, &["--moves=8", rule_flag]);
        let answer = format!("name: {student}\nsheet: {sheet}\n{trace}");
        folder.write(&format!("answers/{file}.txt"), answer);
    }
    // A hidden file must not be counted as an answer.
    folder.write("answers/.DS_Store", "\0");
    folder
}

#[test]
fn one_command_marks_a_class_and_reports_missing_sheets_duplicates_and_common_mistakes() {
    let folder = folder_with_class_answers();
    let check = |flags: &[&str]| {
        folder.run(&[&["check", "--sheets", "sheets.html", "answers"], flags].concat())
    };

    let report = check(&["-o", "answers/marks.csv"]);
    assert!(
        report.status == 1 && !report.stdout.contains('\x1b'),
        "{}{}",
        report.stdout,
        report.stderr
    );
    for expected in [
        "1 right, 3 wrong, 0 unreadable",
        "Sheets with no answer: 4, 5, 6",
        "Sheet 3 has more than one answer",
        "See: astar-lab dijkstra",
    ] {
        assert!(report.stdout.contains(expected), "{}", report.stdout);
    }
    // The report ends with the misconceptions, the most common first.
    let from_end: Vec<&str> = report.stdout.lines().rev().take(2).map(str::trim).collect();
    assert!(from_end[1].starts_with("2  ignores-h"), "{from_end:?}");
    assert!(from_end[0].starts_with("1  early-stop"), "{from_end:?}");

    let csv = folder.read("answers/marks.csv");
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    assert!(
        csv.starts_with("\u{feff}file,correct,first_wrong_round,reason,name,sheet,likely,score\n")
    );
    const NAME_COLUMN: usize = 4;
    const LIKELY_COLUMN: usize = 6;
    const SCORE_COLUMN: usize = 7;
    assert_eq!(&rows[0][SCORE_COLUMN], "1");
    assert_eq!(&rows[1][NAME_COLUMN], "'=1+1");
    assert_eq!(&rows[3][NAME_COLUMN], "李雷");
    assert_eq!(&rows[3][LIKELY_COLUMN], "early-stop");

    let marks = check(&["--json", "-o", "answers/marks.csv"]).json();
    assert_eq!(marks[1]["name"], "=1+1");
    assert_eq!(marks[1]["sheet"], json!(2));
    assert_eq!(marks[1]["likely"], json!(["ignores-h"]));

    check(&["--moves", "4"]).assert_refused(&["its own map and rules"]);
    folder.run(&["check", "--sheets", "key.html", "answers"]).assert_refused(&["not the key"]);
}

#[test]
fn an_answer_that_names_no_sheet_is_unreadable_unless_there_is_only_one() {
    let folder = Folder::new();
    folder.run(&["worksheet", "-o", "sheets/", "--seed", "7", "--count", "3"]);
    folder.run(&["worksheet", "wall", "-o", "wall.html", "--count", "3"]);
    assert_eq!(sheet_numbers(&folder.read("sheets/sheet-8.html")), ["8"]);
    folder.write("none.txt", run(&["trace", "wall"]).stdout);
    folder.write("other.txt", "Ann\nsheet: 70\n(1,2)");
    folder.write("right.txt", format!("题号：８\n{}", trace_generated("exercise", "8", &[])));

    let output = folder.run(&[
        "check",
        "--sheets",
        "sheets",
        "none.txt",
        "other.txt",
        "right.txt",
        "--json",
    ]);
    let marks = output.json();
    assert_eq!(output.status, 2);
    assert!(marks[0]["reason"].to_string().contains("sheet: 42"));
    assert_eq!(marks[0]["score"], Value::Null);
    assert!(marks[1]["reason"].to_string().contains("other.txt: line 2: no sheet has the number"));
    assert_eq!(marks[2]["correct"], true);
    assert_eq!(folder.run(&["check", "--sheets", "wall.html", "none.txt"]).status, 0);

    let page = folder.read("wall.html");
    assert!(
        page.contains(&format!("sheet: {}", sheet_numbers(&page)[0])) && !page.contains("note")
    );
    folder.write("broken.html", page.replacen("\"map\"", "\"ma", 1));
    folder
        .run(&["check", "--sheets", "broken.html", "none.txt"])
        .assert_refused(&["broken.html: sheet 1", "damaged"]);

    folder.run(&["worksheet", "-o", "sheets/again.html", "--seed", "8", "--moves", "8"]);
    folder
        .run(&["check", "--sheets", "sheets", "right.txt"])
        .assert_refused(&["the number 8 and a different map or rules"]);
}

/// Makes 30 worksheets, and returns their numbers. A generated sheet's number is its seed.
fn worksheet_seeds(flags: &[&str]) -> Vec<String> {
    let folder = Folder::new();
    let command = ["worksheet", "-o", "a.html", "--seed", "1", "--count", "30"];
    let output = folder.run(&[&command[..], flags].concat());
    assert_eq!(output.stderr, "Wrote a.html.\n");
    sheet_numbers(&folder.read("a.html"))
}

#[test]
fn exercises_can_be_asked_to_lower_a_g() {
    let seeds = worksheet_seeds(&["--lowers-g"]);
    assert_eq!(seeds.len(), 30);
    for seed in &seeds {
        assert!(trace_generated("exercise", seed, &["--json"]).contains("improved"));
    }

    let first = run(&["generate", "exercise", "--seed", "1", "--lowers-g"]).stdout;
    assert!(first.contains(&format!("seed: {}\n", seeds[0])));

    Folder::new()
        .run(&["worksheet", "-o", "a.html", "--lowers-g", "--update", "never"])
        .assert_refused(&["no seed"]);
}

#[test]
fn exam_questions_are_small_have_no_ties_and_have_the_kind_of_h_that_is_asked_for() {
    for (h_kind, is_admissible, is_consistent) in
        [("consistent", true, true), ("inconsistent", true, false), ("overestimates", false, false)]
    {
        let mut graphs = BTreeSet::new();
        for seed in worksheet_seeds(&["--kind", "graph", "--h-kind", h_kind]) {
            let graph = run(&["generate", "exam", "--seed", &seed]).stdout;

            let heuristic = run_with_input(&["heuristic", "-", "--json"], &graph).json();
            assert_eq!(heuristic["admissible"], is_admissible, "{graph}");
            assert_eq!(heuristic["consistent"], is_consistent, "{graph}");
            assert!((6..=8).contains(&heuristic["nodes"].as_array().unwrap().len()));

            let trace = run_with_input(&["trace", "-", "--json"], &graph).json();
            for round in trace["rounds"].as_array().unwrap() {
                assert_eq!(round["ties"], 1, "{graph}");
            }

            // The header names the seed, so it would make even equal graphs look different.
            let (_header, body) = graph.split_once("start").unwrap();
            graphs.insert(body.to_owned());
        }
        assert_eq!(graphs.len(), 30);
    }

    let puzzle_traces: BTreeSet<String> = worksheet_seeds(&["--kind", "puzzle"])
        .iter()
        .map(|seed| trace_generated("puzzle", seed, &[]))
        .collect();
    assert_eq!(puzzle_traces.len(), 30);
    for trace in &puzzle_traces {
        assert!((4..=6).any(|moves| trace.contains(&format!("costs {moves},"))));
    }
}

/// Printed worksheets depend on this fixture. It must never be updated to suit the code.
#[test]
fn a_seed_gives_the_same_question_in_every_release() {
    let mut questions = String::new();
    for generator in ["exam", "puzzle"] {
        for seed in ["1", "2", "3"] {
            questions += &run(&["generate", generator, "--seed", seed]).stdout;
        }
    }
    assert_eq!(questions, include_str!("../fixtures/generated-questions.txt"));
}

#[test]
fn claims_about_the_heuristic_are_marked_as_part_of_the_result() {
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
    assert_eq!(wrong["score"], 0.8, "{wrong}");
    assert!(wrong["reason"].as_str().unwrap().starts_with("h is not consistent: A → C"), "{wrong}");
    assert!(mark("consistent: perhaps")["reason"].as_str().unwrap().contains("line 2"));
}

#[test]
fn exercises_can_be_asked_to_take_the_same_number_of_rounds() {
    for (kind, generator, rounds) in
        [("grid", "exercise", 12), ("graph", "exam", 7), ("puzzle", "puzzle", 7)]
    {
        let seeds = worksheet_seeds(&["--kind", kind, "--rounds", &rounds.to_string()]);
        assert_eq!(seeds.len(), 30);
        // Each seed still gives the map that it gives without the flag.
        for seed in seeds {
            let trace: Value =
                serde_json::from_str(&trace_generated(generator, &seed, &["--json"])).unwrap();
            assert_eq!(trace["rounds"].as_array().unwrap().len(), rounds, "{kind} {seed}");
        }
    }

    // Few of the generated puzzles take this long, as the teachers' page says.
    let folder = Folder::new();
    for (rounds, notice) in [("8", "Only 6 different"), ("9", "Only 7 different")] {
        let flags = ["--kind", "puzzle", "--seed", "1", "--count", "10", "--rounds", rounds];
        let output = folder.run(&[&["worksheet", "-o", "a.html"], &flags[..]].concat());
        assert!(output.status == 0 && output.stderr.contains(notice), "{}", output.stderr);
    }

    folder.run(&["worksheet", "-o", "a.html", "--rounds", "3"]).assert_refused(&["no seed"]);
    folder
        .run(&["worksheet", "wall", "-o", "a.html", "--rounds", "12"])
        .assert_refused(&["--rounds"]);
}

#[test]
fn a_zip_file_of_answers_gets_the_advice_to_unpack_it() {
    let folder = Folder::new();
    let header = b"PK\x03\x04\x14\0\0\0\x08\0\0\0\0\0".to_vec();
    let too_large = [header.clone(), vec![0; 9 << 20]].concat();
    for (name, bytes, should_advise) in
        [("class.zip", &header, true), ("LARGE.ZIP", &too_large, true), ("a.docx", &header, false)]
    {
        folder.write(name, bytes);
        let report = folder.run(&["check", "wall", name]);
        assert_eq!(report.status, 2);
        assert_eq!(report.stdout.contains("Unpack it"), should_advise, "{}", report.stdout);
    }
}

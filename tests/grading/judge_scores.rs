//! Tests of `judge` on graphs and puzzles, and of its scores for one program and for a class.

use serde_json::{Value, json};

use crate::support::programs::python;
use crate::support::{Folder, Output, ROOT, run, strings};

/// Judges `tests/programs/astar_nodes.py`, whose habits are as in `judge_verdicts.rs`.
fn judge(folder: &Folder, python: &str, kind: &str, flags: &str, habits: &str) -> Output {
    let script = format!("{ROOT}/tests/programs/astar_nodes.py");
    // The timeout is long so that no verdict depends on how busy the machine is.
    let mut arguments = vec!["judge", "--timeout", "120", "--kind", kind];
    arguments.extend(flags.split_whitespace());
    arguments.extend(["--", python, "-S", &script, kind]);
    arguments.extend(habits.split_whitespace());
    folder.run(&arguments)
}

#[test]
fn a_pass_says_what_it_covers() {
    let Some(python) = python() else { return };
    let folder = Folder::new();
    for kind in ["graph", "puzzle"] {
        let json = judge(&folder, python, kind, "--json --score", "picks").json();
        assert_eq!((&json["passed"], &json["score"]), (&json!(true), &json!(1.0)), "{json}");
        assert_eq!(json["checked"], json!(["picks", "path"]));
    }

    let dijkstra = judge(&folder, python, "graph", "--json", "ignores-h").json();
    assert_eq!((&dijkstra["passed"], &dijkstra["checked"]), (&json!(true), &json!(["path"])));
    let strict = judge(&folder, python, "graph", "--json --require-picks", "ignores-h");
    assert_eq!((strict.status, &strict.json()["kind"]), (1, &json!("no-picks")));
}

#[test]
fn a_failing_problem_is_small_and_is_saved_for_us_and_for_the_starter() {
    let Some(python) = python() else { return };
    let folder = Folder::new();
    for (kind, bug, max_lines) in [("graph", "stale-queue", 14), ("puzzle", "ignores-h", 3)] {
        let flags = format!("--json -o {kind}.txt");
        let json = judge(&folder, python, kind, &flags, &format!("picks {bug}")).json();
        assert_eq!(json["likely"], json!([bug]), "{json}");
        let lines = strings(&json["map"]);
        assert!(lines.len() <= max_lines, "{json}");

        let saved = folder.read(&format!("{kind}.txt"));
        assert!(lines.iter().all(|line| saved.lines().any(|other| other == *line)), "{saved}");
        assert!(folder.run(&["solve", "--json", &format!("{kind}.txt")]).json()["rounds"].is_u64());
    }
}

#[test]
fn gradescope_gets_a_test_for_each_group() {
    let Some(python) = python() else { return };
    let flags = "--format gradescope --points 20";
    let json = judge(&Folder::new(), python, "graph", flags, "old-parent").json();
    let score = json["score"].as_f64().unwrap();
    assert!((10.0..20.0).contains(&score), "{json}");
    assert!(json["output"].as_str().unwrap().contains("parent"), "{json}");

    let tests = json["tests"].as_array().unwrap();
    let sum = |key: &str| tests.iter().map(|test| test[key].as_f64().unwrap()).sum::<f64>();
    assert!((sum("max_score") - 20.0).abs() < 0.1 && (sum("score") - score).abs() < 0.1, "{json}");
    let status = |name: &str| &tests.iter().find(|test| test["name"] == name).unwrap()["status"];
    assert_eq!(status("no path"), "passed");
    assert_eq!(status("a cheaper route is found later"), "failed");
}

#[test]
fn a_class_is_scored_and_gets_its_feedback() {
    let Some(python) = python() else { return };
    let folder = Folder::new();
    let script = format!("{ROOT}/tests/programs/astar_nodes.py");
    let program = |name: &str, habit: &str| {
        format!(
            "# name: {name}\nimport runpy, sys\nsys.argv[1:] = ['graph', '{habit}']\n\
             runpy.run_path({script:?})\n"
        )
    };
    folder.write("a.py", program("Right <b>", "plain"));
    folder.write("b.py", program("Old Parent", "old-parent"));
    folder.write("c.py", "print('no path')\n");
    folder.write("d.py", "this is not Python\n");

    let flags = "judge --timeout 120 --kind graph --json --feedback out --each a.py b.py c.py d.py";
    let mut arguments: Vec<&str> = flags.split(' ').collect();
    arguments.extend(["--", python, "-S", "{}"]);
    let output = folder.run(&arguments);
    assert_eq!(output.status, 1);
    assert!(output.stderr.contains("sandbox"), "{}", output.stderr);

    let json = output.json();
    let scores: Vec<f64> = (0..4).map(|index| json[index]["score"].as_f64().unwrap()).collect();
    assert_eq!([scores[0], scores[2], scores[3]], [1.0, 0.0, 0.0]);
    assert!((0.5..1.0).contains(&scores[1]), "{json}");
    assert_eq!((&json[1]["file"], &json[1]["likely"]), (&json!("b.py"), &json!(["old-parent"])));
    assert_eq!(json[3]["kind"], Value::from("crash"));

    let grades = folder.read("out/grades.csv");
    assert!(grades.lines().any(|row| row.contains("Old Parent") && row.contains("old-parent")));
    let index = folder.read("out/index.html");
    assert!(index.contains("Right &lt;b&gt;") && !index.contains("Right <b>"), "{index}");
}

#[test]
fn what_cannot_be_judged_is_refused_before_anything_runs() {
    for (flags, reason) in [
        ("--kind puzzle --algorithm dfs -- nothing", "too long"),
        ("--kind graph --search tree -- nothing", "graph search"),
        ("--kind graph --terrain -- nothing", "--terrain"),
        ("--each README.md -- nothing", "{}"),
        ("--each missing.py -- nothing {}", "missing.py"),
    ] {
        let arguments: Vec<&str> = ["judge"].into_iter().chain(flags.split(' ')).collect();
        let output = run(&arguments);
        assert_eq!(output.status, 2, "{flags}");
        assert!(output.stderr.contains(reason), "{flags}: {}", output.stderr);
    }
}

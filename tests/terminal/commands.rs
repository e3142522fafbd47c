//! Tests of the non-interactive commands. Each runs the real program, and checks its output, its
//! notices or its exit status.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::support::{Folder, program, run, run_command, run_with_input};

#[test]
fn solve_prints_the_documented_json() {
    let solved = run_with_input(&["solve", "-", "--json"], "S.G");
    let expected = json!({
        "found": true,
        "cost": 2,
        "shortest": 2,
        "rounds": 3,
        "verdict": "shortest",
        "cause": null,
        "path": [[0, 0], [1, 0], [2, 0]],
    });
    assert_eq!(solved.status, 0);
    assert_eq!(solved.json(), expected);
    assert_eq!(solved.stderr, "");

    let blocked = run_with_input(&["solve", "-", "--json"], "S#G");
    let expected = json!({
        "found": false,
        "cost": null,
        "shortest": null,
        "rounds": 1,
        "verdict": "no-path",
        "cause": null,
        "path": [],
    });
    assert_eq!(blocked.status, 1);
    assert_eq!(blocked.json(), expected);

    assert!(
        run(&["solve", "no-path"]).stdout.contains("the open list is empty, so there is no path")
    );
    assert_eq!(run(&["trace", "no-path"]).status, 1);
    assert_eq!(run(&["compare", "no-path"]).status, 1);
}

#[test]
fn where_the_start_is_the_goal_the_path_is_that_cell() {
    for (rules, rounds) in [("simple", 0), ("textbook", 1)] {
        let solved = run(&["solve", "wall", "--goal", "1,2", "--rules", rules, "--json"]).json();
        assert_eq!(solved["cost"], 0);
        assert_eq!(solved["rounds"], rounds);
        assert_eq!(solved["path"], json!([[1, 2]]));
    }
}

#[test]
fn the_text_of_each_command() {
    let commands: [&[&str]; 7] = [
        &["solve", "overestimate"],
        &["solve", "greedy", "--lang", "zh"],
        &["trace", "early-stop"],
        &["trace", "early-stop", "--format", "csv"],
        &["trace", "early-stop", "--format", "markdown", "--lang", "zh"],
        &["compare", "terrain"],
        &["maps"],
    ];
    let text: String = commands
        .iter()
        .map(|arguments| {
            format!("$ astar-lab {}\n{}\n", arguments.join(" "), run(arguments).stdout)
        })
        .collect();
    insta::assert_snapshot!(text);
}

#[test]
fn compare_lists_all_five_algorithms() {
    let rows = run(&["compare", "wall", "--rules", "textbook", "--json"]).json();
    assert_eq!(
        rows[0],
        json!({"algorithm": "astar", "found": true, "cost": 8, "rounds": 13, "opened": 21})
    );
    let names: Vec<_> =
        rows.as_array().unwrap().iter().map(|row| row["algorithm"].as_str().unwrap()).collect();
    assert_eq!(names, ["astar", "dijkstra", "greedy", "bfs", "dfs"]);
}

#[test]
fn a_flag_overrides_one_of_the_maps_rules_and_a_rule_set_replaces_them_all() {
    let map = "rules: diagonal\ncosts: 2,3\n\nS.\n.G\n";
    let cost = |flags: &[&str]| {
        let result = run_with_input(&[&["solve", "-", "--json"], flags].concat(), map).json();
        result["cost"].clone()
    };
    assert_eq!(cost(&[]), 3);
    assert_eq!(cost(&["--costs", "5,7"]), 7);
    assert_eq!(cost(&["--rules", "textbook"]), 2);
    assert_eq!(cost(&["--moves", "8", "--rules", "simple"]), 14);
    assert_eq!(cost(&["--rules", "benchmark"]).to_string(), "1.41421356");
}

#[test]
fn an_impossible_value_lists_the_possible_ones() {
    for (flag, value, possible) in [
        ("--ties", "best", "low-h, oldest, newest, reading"),
        ("--rules", "easy", "simple, textbook, diagonal, benchmark"),
        ("--costs", "10,21", "D from S to 2S"),
        ("--costs", "0", "1 to 10000"),
        ("--costs", "10001", "1 to 10000"),
        ("--weight", "1.234", "two decimals"),
        ("--weight", "-1", "0 to 100"),
        ("--weight", "100.01", "0 to 100"),
        ("--order", "up,up", "at most once"),
        ("--picks", "1", "'1,2 2,2 2,3'"),
        ("--start", "x", "1,2"),
    ] {
        run(&["solve", "wall", flag, value]).assert_refused(&[flag, value, possible]);
    }
    run(&["solve", "wall", "--goal", "3,2"]).assert_refused(&["(3,2) is on a wall"]);
    run(&["--moves", "8", "solve", "wall"]).assert_refused(&["after its name"]);
    run(&["solve", "wal"]).assert_refused(&["wal", "astar-lab maps"]);
}

#[test]
fn a_pick_that_does_not_tie_gets_a_notice() {
    let solved = run(&["solve", "wall", "--picks", "1,2 0,2 2,3", "--json"]);
    assert!(solved.stderr.contains("(0,2) is not among the ties in round 2"), "{}", solved.stderr);
    assert_eq!(solved.stdout, run(&["solve", "wall", "--json"]).stdout);
}

#[test]
fn the_language_follows_the_locale_but_json_does_not() {
    let run_in_chinese_locale = |arguments: &[&str]| {
        run_command(program().env("LC_ALL", "zh_CN.UTF-8").args(arguments), "").stdout
    };
    assert!(run_in_chinese_locale(&["maps"]).contains("一堵墙"));
    assert!(run_in_chinese_locale(&["--lang", "en", "maps"]).contains("A wall"));
    for arguments in [
        &["maps", "--json"][..],
        &["solve", "greedy", "--json"],
        &["trace", "wall", "--format", "csv"],
    ] {
        assert_eq!(run_in_chinese_locale(arguments), run(arguments).stdout);
    }
}

#[test]
fn a_large_trace_streams_in_lines_of_bounded_length_and_ends_quietly_at_a_closed_pipe() {
    let folder = Folder::new();
    folder.write("big.txt", run(&["generate", "empty", "--size", "600x600"]).stdout);
    let mut child = program()
        .current_dir(folder.path())
        .args(["trace", "big.txt", "--algorithm", "dijkstra", "--format", "csv"])
        .spawn()
        .unwrap();

    // The reader is dropped after 5000 lines, which closes the pipe.
    let longest = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .take(5000)
        .map(|line| line.unwrap().len())
        .max();
    assert!(longest.unwrap() < 300, "{longest:?}");

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn the_lesson_needs_a_terminal() {
    run(&[]).assert_refused(&["needs a terminal", "solve"]);
}

#[test]
fn escape_sequences_in_user_input_never_reach_the_terminal() {
    // This sequence would set the window's title.
    let escape = "\x1b]0;owned\x07";
    for output in [
        run(&["solve", escape]),
        run(&[&format!("--{escape}")]),
        run(&["solve", "wall", "--ties", escape]),
        run_with_input(&["solve", "-"], format!("A long title {escape}\nS.........\n.........G\n")),
        run(&["check", "wall", escape]),
        run_with_input(&["convert", "-"], format!("title: {escape}\nauthor: {escape}\n\nS.G\n")),
    ] {
        let all = output.stdout + &output.stderr;
        assert!(!all.is_empty() && !all.contains(['\x1b', '\x07']), "{all:?}");
    }
}

#[test]
fn there_are_completions_a_manual_and_examples() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).stdout.contains("strict-ties"));
    }

    let manual = run(&["man"]).stdout;
    for part in [".TH astar-lab 1", ".SS worksheet\n.nf", "strict\\-ties", "\\-\\-heuristic"] {
        assert!(manual.contains(part), "{part}");
    }

    assert!(run(&["--help"]).stdout.contains("Examples:"));
    assert!(run(&["check", "--help"]).stdout.contains("Example:"));
}

#[test]
fn the_language_variable_takes_precedence_over_lang() {
    let speaks_chinese = |language, lang| {
        let mut command = program();
        command
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env("LANGUAGE", language)
            .env("LANG", lang);
        run_command(command.arg("maps"), "").stdout.contains("一堵墙")
    };
    assert!(speaks_chinese("fr:zh_CN:en", "en_US.UTF-8") && speaks_chinese("", "zh_CN.UTF-8"));
    assert!(!speaks_chinese("en", "zh_CN.UTF-8"));
}

#[test]
fn a_rule_flag_with_no_effect_gets_a_notice() {
    for (arguments, notice) in [
        ("solve wall --corners one", "--corners has no effect with moves 4.\n"),
        ("trace dijkstra --weight 2", "--weight has no effect with algorithm dijkstra.\n"),
        ("solve wall --algorithm bfs --ties newest", "--ties has no effect with algorithm bfs.\n"),
        (
            "compare wall --algorithm bfs",
            "--algorithm has no effect: compare runs five algorithms, or more with --all.\n",
        ),
        ("check wall - --ties newest", "--ties has no effect without --strict-ties.\n"),
        ("compare dijkstra --weight 2", ""),
        ("solve wall --corners one --moves 8", ""),
    ] {
        assert_eq!(run(&arguments.split(' ').collect::<Vec<_>>()).stderr, notice, "{arguments}");
    }
}

#[test]
fn a_wildcard_that_the_shell_did_not_expand_is_expanded() {
    let folder = Folder::new();
    for name in ["[a].txt", "b.txt", "c.csv"] {
        folder.write(name, "1,2");
    }
    let marks = folder.run(&["check", "wall", "*.txt", "[*", "*.md", "--json"]).json();
    let files: Vec<_> = marks.as_array().unwrap().iter().map(|mark| &mark["file"]).collect();
    assert_eq!(files, ["[a].txt", "b.txt", "[a].txt", "*.md"]);
}

#[test]
fn ucs_is_another_name_for_dijkstra() {
    for lesson in ["terrain", "romania", "puzzle"] {
        let trace = |algorithm| run(&["trace", lesson, "--json", "--algorithm", algorithm]).json();
        assert_eq!(trace("ucs"), trace("dijkstra"));
        assert_ne!(trace("ucs"), trace("astar"));
    }

    // A saved map has the name that every release can read.
    let saved = run_with_input(&["convert", "-"], "algorithm: UCS\n\nS.G\n").stdout;
    assert!(saved.contains("algorithm: dijkstra\n"), "{saved}");
}

//! Tests the program on sliding puzzles: published boards, the ways to type a board, generated
//! exercises, and the marking of a student's trace.

use serde_json::{Value, json};

use crate::support::{Folder, read_json_array, run, run_with_input, shared_path, strings};

#[test]
fn every_published_board_is_solved_unless_it_is_too_large() {
    let Some(path) = shared_path("puzzles.json") else { return };
    for board in read_json_array(&path) {
        let start = board["start"].as_str().unwrap();
        let goal = board["goal"].as_str().unwrap();
        let board_flags = ["--start", start, "--goal", goal];

        let solved = run(&[&["solve", "puzzle", "--json"], &board_flags[..]].concat());
        if board["from"].as_str().unwrap().contains("too large") {
            assert_eq!(solved.json()["verdict"], "gave-up");
            assert_eq!(solved.status, 1);
            assert!(solved.stderr.contains("Memory is the price of A*"), "{}", solved.stderr);
            continue;
        }
        assert_eq!(solved.json()["cost"], board["moves"], "{board}");
        assert_eq!(solved.json()["shortest"], board["moves"], "{board}");

        for heuristic in ["misplaced", "manhattan"] {
            let published_h = &board[heuristic];
            if published_h.is_number() {
                let command = ["trace", "puzzle", "--json", "--heuristic", heuristic];
                let trace = run(&[&command[..], &board_flags].concat()).json();
                assert_eq!(trace["rounds"][0]["pick"]["h"], *published_h);
                assert_eq!(trace["cost"], board["moves"]);
            }
        }
    }
}

#[test]
fn a_board_is_read_however_it_is_typed() {
    for typed in [
        "283164705",
        "2 8 3/1 6 4/7 _ 5",
        "283 164 7_5",
        "283/164/705",
        "2,8,3,1,6,4,7,0,5",
        "[[2, 8, 3], [1, 6, 4], [7, 0, 5]]",
        "２８３１６４７０５",
    ] {
        let solved = run(&["solve", "puzzle", "--json", "--start", typed]).json();
        assert_eq!(solved["path"][0], "2 8 3/1 6 4/7 0 5", "{typed}");
    }

    // A start of another size gets a goal of its own size.
    let converted = run(&["convert", "puzzle", "--start", "1 2/0 3"]).stdout;
    assert!(converted.ends_with("start: 1 2/0 3\ngoal: 1 2/3 0\n"));
}

#[test]
fn a_bad_board_is_refused_naming_the_tile_and_the_line() {
    for (start, cause) in [
        ("283164755", "tile 5 is there twice, and the blank (0) is missing"),
        ("28316470", "tile 5 is missing"),
        ("2 8 3/1 6/7 0 5", "tile 4 is missing"),
        ("2 9 3/1 6 4/7 0 5", "no tile 9, and tile 8 is missing"),
        ("2 8 3 1/6 4/7 0 5", "each of the same"),
        ("2 8 x/1 6 4/7 0 5", "\"x\" is not a tile"),
        ("1 2 3 4 5/6 7 8 9 0", "2 to 4"),
    ] {
        run_with_input(&["solve", "-"], format!("astar-lab: 2\nkind: puzzle\nstart: {start}\n"))
            .assert_refused(&["line 3", cause]);
        run(&["solve", "puzzle", "--start", start]).assert_refused(&["--start", cause]);
    }
    run(&["solve", "puzzle", "--goal", "1230"]).assert_refused(&["different sizes"]);
    run(&["solve", "puzzle", "--moves", "8"]).assert_refused(&["does not apply to a puzzle"]);
    run(&["solve", "puzzle", "--start", "283164755", "--lang", "zh"])
        .assert_refused(&["数码 5 出现了两次"]);
}

#[test]
fn a_saved_puzzle_loses_nothing_and_a_princeton_file_needs_the_kind_flag() {
    let saved = include_str!("../fixtures/version-2-puzzle.txt");
    assert_eq!(run_with_input(&["convert", "-"], saved).stdout, saved);

    // The format of Princeton's 8-puzzle assignment is the board's size, and then its rows.
    let princeton = "3\n 0  1  3\n 4  2  5\n 7  8  6\n\n";
    assert_eq!(
        run_with_input(&["solve", "-", "--kind", "puzzle", "--json"], princeton).json()["cost"],
        4
    );
    for numbers in
        [princeton, "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n", "0 1 3\n4 2 5\n7 8 6\n"]
    {
        assert!(
            run_with_input(&["convert", "-"], numbers).stderr.contains("--kind puzzle"),
            "{numbers}"
        );
    }
}

#[test]
fn the_wrong_parity_is_reported_at_once_with_the_reason() {
    for command in ["solve", "trace", "compare"] {
        let output = run(&[command, "puzzle", "--start", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]);
        assert_eq!(output.status, 1);
        let printed = output.stdout + &output.stderr;
        assert!(printed.contains("the goal's (1) plus the blank's rows from its place (0) is odd"));
    }
}

#[test]
fn an_exercise_takes_exactly_its_moves_and_a_seed_keeps_its_board() {
    for moves in [0, 1, 7, 20, 31] {
        let exercise =
            run(&["generate", "puzzle", "--moves", &moves.to_string(), "--seed", "3"]).stdout;
        assert_eq!(run_with_input(&["solve", "-", "--json"], exercise).json()["cost"], moves);
    }
    let exercise = run(&["generate", "puzzle", "--moves", "6", "--seed", "42"]).stdout;
    assert!(exercise.contains("start: 1 2 3/5 6 8/4 7 0\n"));
    run(&["generate", "puzzle", "--moves", "32"]).assert_refused(&["31"]);
}

#[test]
fn heuristic_checks_every_board_up_to_3x3() {
    let report = run(&["heuristic", "race"]).stdout;
    for phrase in ["181440", "h 8. Its true distance: 26", "admissible and consistent"] {
        assert!(report.contains(phrase), "{report}");
    }

    let weighted =
        run(&["heuristic", "puzzle", "--start", "1 2/0 3", "--weight", "2", "--json"]).json();
    assert_eq!(weighted["admissible"], false);
    assert_eq!(weighted["counts"]["overestimates"], json!(11));

    run(&["heuristic", "puzzle", "--start", "1 2 3 4/5 6 7 8/9 10 11 0"]).assert_refused(&["3x3"]);
}

/// Marks a student's answer to the lesson `puzzle`, and returns the JSON report.
fn mark(answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("answer.txt", answer);
    folder.run(&[&["check", "puzzle", "answer.txt", "--json"], flags].concat()).json()[0].clone()
}

/// Writes `283164705` as `283 164 7_5`.
fn as_rows(board: &str) -> String {
    format!("{} {} {}", &board[..3], &board[3..6], &board[6..]).replace('0', "_")
}

/// Writes `283164705` as `2 8 3 1 6 4 7 0 5`.
fn as_spaced_tiles(board: &str) -> String {
    let tiles: Vec<String> = board.chars().map(String::from).collect();
    tiles.join(" ")
}

/// Writes `283164705` as `[[2, 8, 3], [1, 6, 4], [7, 0, 5]]`.
fn as_nested_lists(board: &str) -> String {
    let tiles: Vec<u8> = board.bytes().map(|digit| digit - b'0').collect();
    let rows: Vec<&[u8]> = tiles.chunks(3).collect();
    format!("{rows:?}")
}

#[test]
fn hand_traces_are_marked_however_their_boards_are_typed() {
    let picks = ["283164705", "283104765", "203184765", "023184765", "123084765", "123804765"];
    let styles: [fn(&str) -> String; 4] =
        [str::to_owned, as_rows, as_spaced_tiles, as_nested_lists];
    for style in styles {
        let mut answer = String::new();
        for (g, board) in picks.iter().enumerate() {
            let round = g + 1;
            let h = 5 - g;
            answer += &format!("{round} {} G={g} H={h}\n", style(board));
        }
        let report = mark(&answer, &[]);
        assert_eq!(strings(&report["checked"]), ["picks", "g", "h"], "{answer}");
        assert_eq!(report["correct"], true, "{answer}");

        let wrong_answer = answer.replace("H=3", "H=4");
        assert_eq!(mark(&wrong_answer, &[])["first_wrong_round"], json!(3), "{answer}");
    }
    assert_eq!(
        mark("283164705, 283164075", &[])["reason"],
        "2 8 3/1 6 4/0 7 5 has f 7, but 2 8 3/1 0 4/7 6 5 has 5. Possible: 2 8 3/1 0 4/7 6 5."
    );
}

#[test]
fn the_programs_own_trace_is_marked_correct() {
    for format in ["table", "csv", "markdown"] {
        for flags in [
            ["--lang", "zh"],
            ["--heuristic", "misplaced"],
            ["--search", "tree"],
            ["--algorithm", "bfs"],
        ] {
            let trace =
                run(&[&["trace", "puzzle", "--format", format], &flags[..]].concat()).stdout;
            let report = mark(&trace, &flags);
            assert_eq!(report["correct"], true, "{trace}{report}");
        }
    }
}

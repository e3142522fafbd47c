//! Tests of `check` on hand traces of grids. Any correct trace must be accepted, and a wrong one
//! must be reported with its first wrong round and the reason.
//!
//! Most tests use the `wall` lesson. The randomized ones get their answers from the reference A*.

use astar_lab::grid::Pos;
use serde_json::{Value, json};

use crate::support::reference::Setup;
use crate::support::{Folder, SeededRng, map_file_text, run};

/// The cells that A* picks in the `wall` lesson, under that lesson's tie rule.
const PICKS: [(u16, u16); 12] = [
    (1, 2),
    (2, 2),
    (2, 3),
    (2, 1),
    (1, 3),
    (0, 2),
    (1, 1),
    (2, 4),
    (3, 4),
    (4, 4),
    (5, 4),
    (5, 3),
];

/// The path that A* finds in the `wall` lesson.
const PATH: &str = "(1,2) (2,2) (2,3) (2,4) (3,4) (4,4) (5,4) (5,3) (5,2)";

/// Writes each of `PICKS` with `format_pick`, which is given the round, x and y.
fn write_picks(format_pick: impl Fn(usize, u16, u16) -> String) -> String {
    (1..).zip(PICKS).map(|(round, (x, y))| format_pick(round, x, y)).collect()
}

/// `PICKS` in the simplest style: `(1,2) (2,2) ...`.
fn plain_answer() -> String {
    write_picks(|_, x, y| format!("({x},{y}) "))
}

/// Marks one answer to the `wall` lesson, and returns the mark as JSON.
fn check(answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("a.txt", answer);
    folder.run(&[&["check", "wall", "a.txt", "--json"], flags].concat()).json()[0].clone()
}

/// Asserts that the answer first goes wrong in `round`, with a reason that contains `reason`.
#[track_caller]
fn assert_wrong(answer: &str, flags: &[&str], round: u32, reason: &str) {
    let mark = check(answer, flags);
    assert_eq!(mark["correct"], false, "{mark}");
    assert_eq!(mark["first_wrong_round"], round, "{mark}");
    assert!(mark["reason"].as_str().unwrap().contains(reason), "{mark}");
}

fn as_strs(strings: &[String]) -> Vec<&str> {
    strings.iter().map(String::as_str).collect()
}

#[test]
fn accepts_answers_as_students_type_them() {
    for answer in [
        plain_answer(),
        plain_answer() + "(5,2)",
        write_picks(|_, x, y| format!("{x},{y}\r\n")),
        write_picks(|_, x, y| format!("{x} {y}\n")),
        write_picks(|_, x, y| format!("{x},{y} ")),
        write_picks(|_, x, y| format!("{x},{y}, ")),
        write_picks(|_, x, y| format!("{x}, {y}; ")),
        write_picks(|_, x, y| format!("{x},{y}->")),
        write_picks(|_, x, y| format!("( {x} , {y} ) → ")),
        write_picks(|_, x, y| format!("[{x},{y}],")),
        write_picks(|_, x, y| format!("（{x}，{y}）；")),
        write_picks(|round, x, y| format!("{round}. {x},{y}\n")),
        write_picks(|round, x, y| format!("{round}) ({x},{y})\n")),
        write_picks(|round, x, y| format!("({round}) {x},{y} ")),
        write_picks(|round, x, y| format!("{round},{x},{y}\n")),
        write_picks(|round, x, y| format!("{round}、（{x}，{y}）\n")),
        write_picks(|round, x, y| format!("Round {round}: {x}, {y}\n")),
        write_picks(|round, x, y| format!("第{round}轮：{x}，{y}\n")),
        format!("A student (class 3, no. 12)\nDec 25, 2026\n\n{}\ndone, cost 8", plain_answer()),
        format!("学生 2026001\n{}", plain_answer()),
        "Name: a student\nRound;Pick\n".to_owned()
            + &write_picks(|round, x, y| format!("{round};({x},{y})\n")),
        "round,pick\n".to_owned() + &write_picks(|round, x, y| format!("{round},({x},{y})\n")),
        "Y\tX\n".to_owned() + &write_picks(|_, x, y| format!("{y}\t{x}\n")),
        format!(
            "Stephen, March 5, 2026\n学生，2026，3班\nStart (1,2), goal (5,2)\n{}\nPath and cost: {PATH}, 8",
            plain_answer()
        ),
        "Picks: ".to_owned() + &write_picks(|_, x, y| format!("{x}, {y} -> ")),
        write_picks(|round, x, y| {
            format!("Pick {round}: {x}, {y} H={0}, ({0})\n", x.abs_diff(5) + y.abs_diff(2))
        }),
        "row,x,y\n".to_owned() + &write_picks(|round, x, y| format!("{round},{x},{y}\n")),
        run(&["trace", "wall"]).stdout,
        run(&["trace", "wall", "--lang", "zh"]).stdout,
        run(&["trace", "wall", "--format", "csv"]).stdout,
        run(&["trace", "wall", "--format", "markdown"]).stdout,
        run(&["trace", "wall", "--format", "markdown", "--lang", "zh"]).stdout,
    ] {
        let name = if answer.starts_with("Name:") { Some("a student") } else { None };
        let expected = json!({
            "file": "a.txt",
            "correct": true,
            "readable": true,
            "first_wrong_round": null,
            "reason": null,
            "name": name,
            "sheet": null,
            "likely": [],
            "score": 1.0,
            "complete": null,
            "number": null,
            "class": null,
            "parts": null,
            "errors": [],
            "blanks": null,
        });
        let mut mark = check(&answer, &["--strict-ties"]);
        // What else is checked depends on the style.
        let checked = mark.as_object_mut().unwrap().remove("checked").unwrap();
        assert_eq!(checked[0], "picks", "{answer}");
        assert_eq!(mark, expected, "{answer}");
    }
}

#[test]
fn names_the_first_wrong_round_and_why() {
    assert_wrong("1,2 0,2", &[], 2, "(0,2) has F 6, but (2,2) has 4. Possible: (2,2).");
    assert_wrong(
        "1,2 2,2 3,2",
        &[],
        3,
        "(3,2) is a wall. Possible: (2,3) (2,1) (1,3) (0,2) (1,1).",
    );
    assert_wrong("1,2 2,2 1,2", &[], 3, "already closed");
    assert_wrong("1,2 4,4", &[], 2, "not in the open list");
    assert_wrong("1,2 2,2", &[], 3, "stops here");
    assert_wrong("1,2 2,2 0,2", &["--strict-ties"], 3, "the tie rule takes (2,3)");
    assert_wrong("1,2 0,2", &["--algorithm", "bfs"], 2, "(2,2) joined the open list before (0,2)");
    assert_wrong(&(plain_answer() + "(4,3)"), &[], 13, "ends after round 12");
    assert_wrong(&(plain_answer() + "(5,2) (4,3)"), &[], 14, "ends after round 12");
    assert_wrong(&plain_answer(), &["--stop", "closed"], 13, "stops here");
    assert_wrong(&write_picks(|_, x, y| format!("({y},{x})")), &[], 1, "swapped");
    assert_wrong(
        &write_picks(|_, x, y| format!("({},{})", x + 1, y + 1)),
        &[],
        1,
        "counted from 1",
    );
    assert_wrong(
        &run(&["trace", "wall", "--format", "csv"]).stdout.replace("\n4,2,1,6,2,", "\n4,2,1,6,3,"),
        &[],
        4,
        "(2,1) has G 2, not 3.",
    );
    for heading in [
        "Picked cell,G cost,H cost",
        "Position,g(n),h(n)",
        "当前节点,G值,H值",
        "Pick (x,y),g_score,hScore",
    ] {
        assert_wrong(&format!("{heading}\n(1,2),0,9"), &[], 1, "has H 4, not 9");
    }
    assert_wrong("round cell F G H\n1 (1, 2) 5 0 4", &[], 1, "has F 4, not 5");
    assert_eq!(check("(1,2),0,4\n(2,2),1,3", &[])["readable"], false);
    assert!(!check("1,2 0,2", &[])["reason"].as_str().unwrap().contains("look"));
}

#[test]
fn accepts_any_valid_ties_and_catches_any_one_wrong_pick_in_its_round() {
    let mut rng = SeededRng::new(1);
    let folder = Folder::new();
    let mut answers_marked = 0;
    for _ in 0..120 {
        let map = rng.map(6);
        let setup = Setup::random(&mut rng).with_random_ties(&map, &mut rng);
        let ties = setup.search(&map).ties;
        if ties.is_empty() {
            continue;
        }
        let off_the_map = Pos::new(9, 9);
        let cells: Vec<Pos> = map.grid().positions().chain([off_the_map]).collect();

        folder.write("map.txt", map_file_text(&map));
        let mut arguments = ["check", "map.txt", "--json"].map(String::from).to_vec();
        arguments.extend(setup.flags());
        // File 0 is right, and file N is wrong in round N alone.
        for round in 0..=ties.len() {
            let mut picks = setup.picks.clone();
            if round > 0 {
                let wrong_picks: Vec<Pos> =
                    cells.iter().copied().filter(|pos| !ties[round - 1].contains(pos)).collect();
                picks[round - 1] = rng.choose(&wrong_picks);
            }
            folder.write(&round.to_string(), picks.iter().map(Pos::to_string).collect::<String>());
            arguments.push(round.to_string());
        }

        let marks = folder.run(&as_strs(&arguments)).json();
        let context = format!("{setup:?}\n{}", map_file_text(&map));
        for (round, mark) in marks.as_array().unwrap().iter().enumerate() {
            let first_wrong_round = if round == 0 { Value::Null } else { json!(round) };
            assert_eq!(mark["correct"], round == 0, "{context}");
            assert_eq!(mark["first_wrong_round"], first_wrong_round, "{context}");
            answers_marked += 1;
        }
    }
    assert!(answers_marked > 400, "{answers_marked}");
}

#[test]
fn many_files_give_one_summary_that_is_safe_in_a_spreadsheet() {
    let folder = Folder::new();
    folder.write("right.txt", plain_answer());
    folder.write("=SUM(1,2).txt", "1,2 0,2");
    folder.write("unclear.txt", "(1,2)\n2,2,2,4,1,3\n");
    let check = |arguments: &[&str]| folder.run(&[&["check", "wall"], arguments].concat());
    assert_eq!(check(&["right.txt"]).status, 0);
    assert_eq!(check(&["right.txt", "=SUM(1,2).txt"]).status, 1);

    let all = ["missing.txt", "unclear.txt", "=SUM(1,2).txt", "right.txt"];
    assert!(check(&all).stdout.ends_with("1 right, 1 wrong, 2 unreadable\n"));
    let summary = check(&[&all[..], &["--format", "csv"]].concat());
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(summary.stdout.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(summary.status, 2);
    // The columns begin: file, correct, first_wrong_round, reason.
    assert!(rows[0][3].contains("no such file"));
    assert!(rows[1][3].contains("unclear.txt: line 2"));
    assert_eq!(&rows[2][0], "'=SUM(1,2).txt");
    assert_eq!(&rows[2][2], "2");
    assert_eq!(&rows[3][1], "true");
}

/// The `wall` lesson's trace, one round a line. `format_line` is given the round's number and its
/// pick as JSON, which includes F, G and H.
fn write_picks_with_values(format_line: impl Fn(&Value, &Value) -> String) -> String {
    let trace = run(&["trace", "wall", "--json"]).json();
    let rounds = trace["rounds"].as_array().unwrap();
    rounds.iter().map(|round| format_line(&round["round"], &round["pick"]) + "\n").collect()
}

#[test]
fn wrong_work_is_wrong_wherever_it_is_written() {
    let lines = write_picks_with_values(|round, pick| {
        format!("{round}. ({},{}) F={}", pick["x"], pick["y"], pick["f"])
    });
    assert_wrong(&lines.replace("(2,3) F=6", "(2,3) F=77"), &[], 3, "(2,3) has F 6, not 77.");
    let rows = write_picks_with_values(|round, pick| {
        format!("{round},({},{}),{}", pick["x"], pick["y"], pick["g"])
    });
    assert_wrong(
        &format!("Round,Selected,G\n{}", rows.replace("(2,3),2", "(2,3),5")),
        &[],
        3,
        "has G 2, not 5",
    );
    assert_wrong(
        &format!("{lines}Path: (1,2) (2,2) (3,2) (4,2) (5,2)"),
        &[],
        12,
        "(3,2) is a wall. The parents give",
    );
    assert_wrong(&format!("{lines}Path: (1,2) (2,2) (2,3)"), &[], 12, "does not end at (5,2)");
    assert_wrong(&format!("{lines}Path: {PATH}\nCost: 9"), &[], 12, "costs 8, not 9");
    assert_wrong(&format!("{lines}No path"), &[], 12, "does have a path");
    assert_wrong("(1,2)\nafter that (4,4)\n(2,2)", &[], 2, "not in the open list");
    assert_wrong(
        "1. (1,2)\n2. (2,2) parent (1,1)",
        &[],
        2,
        "The parent of (2,2) is (1,2), not (1,1).",
    );
    assert_wrong(
        "1. (1,2) open: (2,2) (1,3) (1,1)\n2. (2,2)",
        &[],
        1,
        "The open list lacks (0,2).",
    );
    assert_wrong("close (1,2)\nclose (2,2)", &[], 3, "stops here");
}

#[test]
fn a_mark_lists_what_was_checked() {
    let folder = Folder::new();
    folder.write("picks.txt", plain_answer());
    folder.write("all.txt", run(&["trace", "wall"]).stdout);
    let marks = folder.run(&["check", "wall", "picks.txt", "all.txt"]).stdout;
    assert!(
        marks.contains("right: picks only\n")
            && marks.contains("right: picks, F, G, H, open lists, closed lists, path, cost\n"),
        "{marks}"
    );
    let checked = json!(["picks", "f", "g", "h", "open", "closed", "path", "cost"]);
    assert_eq!(check(&folder.read("all.txt"), &[])["checked"], checked);
}

#[test]
fn the_programs_own_traces_are_right_under_any_rules() {
    let mut rng = SeededRng::new(2);
    let folder = Folder::new();
    for _ in 0..60 {
        let map = rng.map(14);
        let flags = Setup::random(&mut rng).flags();
        let run = |arguments: &[&str]| folder.run(&[arguments, &as_strs(&flags)].concat());

        folder.write("map.txt", map_file_text(&map));
        for (name, format, lang) in [
            ("a", "table", "en"),
            ("b", "table", "zh"),
            ("c", "csv", "en"),
            ("d", "markdown", "zh"),
        ] {
            folder
                .write(name, run(&["trace", "map.txt", "--format", format, "--lang", lang]).stdout);
        }

        let marks = run(&["check", "map.txt", "a", "b", "c", "d"]);
        // A search with no rounds has only a heading in its CSV, and leaves nothing to mark.
        let has_rounds = folder.read("c").lines().count() > 1;
        assert_eq!(
            marks.status == 0,
            has_rounds,
            "{flags:?}\n{}{}",
            marks.stdout,
            folder.read("a")
        );
    }
}

#[test]
fn a_cell_or_a_number_with_no_role_makes_an_answer_unreadable_at_its_line() {
    let lines = write_picks(|round, x, y| format!("{round}. ({x},{y})\n"));
    for (answer, line) in [
        (lines.replace("(2,3)", "(2,3) 41"), 3),
        (lines.replace("(2,3)", "(2.3)"), 3),
        (lines.replace("4. ", "2 1 7 7 7 7\n4. "), 4),
        (format!("Sheet (7,7)\n{lines}"), 1),
    ] {
        let reason = check(&answer, &[])["reason"].to_string();
        assert!(reason.contains(&format!("line {line}: cannot tell")), "{reason}");
        assert!(reason.contains("write each round like"), "{reason}");
    }
}

#[test]
fn the_square_root_of_two_may_be_rounded_to_1_41_even_on_a_long_diagonal() {
    let folder = Folder::new();
    folder.write("map.txt", run(&["generate", "empty", "--size", "40x40"]).stdout);
    let exit_status = |diagonal_cost: f64| {
        let mut answer = String::new();
        for step in 0..40 {
            let g = f64::from(step) * diagonal_cost;
            let h = f64::from(39 - step) * diagonal_cost;
            answer += &format!("({step},{step}) G={g:.2} H={h:.2}\n");
        }
        answer += &format!("cost {:.2}", 39.0 * diagonal_cost);
        folder.write("a.txt", answer);

        let flags = ["--rules", "benchmark", "--start", "0,0", "--goal", "39,39"];
        folder.run(&[&["check", "map.txt", "a.txt"][..], &flags].concat()).status
    };
    assert_eq!([1.41, 1.414, std::f64::consts::SQRT_2].map(exit_status), [0, 0, 0]);
    assert_eq!([1.4, 1.42].map(exit_status), [1, 1]);
}

/// Fragments of real answers, separated by spaces, from which random answers are built.
const FUZZ_TOKENS: &str = "(1,2) (2,2) (5,2) 1,2 2 4294967296 1.5 ( ) [ ] | , , : = + → ← - √ \
    \n \n \n \t \" F G H S x y open closed path \
    pick from to cost round rounds start goal more no empty tie add wall 第 轮 ① what";

#[test]
fn a_huge_answer_is_refused_and_no_text_makes_the_parser_panic() {
    const MIB: usize = 1 << 20;
    let mut rng = SeededRng::new(3);
    let folder = Folder::new();
    folder.write("huge", " ".repeat(8 * MIB) + "(1,2)");

    let tokens: Vec<&str> = FUZZ_TOKENS.split(' ').collect();
    let mut arguments = ["check", "wall", "--json", "huge"].map(String::from).to_vec();
    for index in 0..2000 {
        let mut noise = String::new();
        for _ in 0..rng.below(40) {
            noise += rng.choose(&tokens);
            noise += rng.choose(&["", " ", " ", "  "]);
        }
        let valid_starts = ["", "(1,2)\n", "round pick F open\n", &plain_answer()];
        folder.write(&index.to_string(), rng.choose(&valid_starts).to_owned() + &noise);
        arguments.push(index.to_string());
    }

    let marks = folder.run(&as_strs(&arguments)).json();
    assert_eq!(marks.as_array().unwrap().len(), 2001);
    assert!(marks[0]["reason"].as_str().unwrap().contains("at most 8 MiB"));
}

#[test]
fn the_marks_can_go_to_a_file_for_excel() {
    let folder = Folder::new();
    folder.write("甲.txt", "1,2 0,2");
    let arguments = ["check", "wall", "甲.txt", "--lang", "zh"];
    let written = folder.run(&[&arguments[..], &["-o", "marks.csv"]].concat());
    assert_eq!(written.status, 1);
    assert_eq!(written.stdout, folder.run(&arguments).stdout);

    // Excel needs the byte order mark to read the file as UTF-8.
    let csv = folder.run(&[&arguments[..], &["--format", "csv"]].concat()).stdout;
    assert_eq!(folder.read("marks.csv"), format!("\u{feff}{csv}"));
    folder
        .run(&["check", "wall", "marks.csv", "-o", "./marks.csv"])
        .assert_refused(&["named twice"]);
    folder.run(&["check", "wall", "甲.txt", "-o", "marks.xlsx"]).assert_refused(&[".csv"]);
}

//! `check`: any right trace is accepted, and a wrong one gets its first wrong round.

use astar_lab::grid::Pos;
use serde_json::{Value, json};

use crate::support::reference::Setup;
use crate::support::{Folder, SeededRng, run, text_of};

/// The first lesson's picks, as the tie rule makes them.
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

const PATH: &str = "(1,2) (2,2) (2,3) (2,4) (3,4) (4,4) (5,4) (5,3) (5,2)";

fn written(form: impl Fn(usize, u16, u16) -> String) -> String {
    (1..).zip(PICKS).map(|(round, (x, y))| form(round, x, y)).collect()
}

fn plain() -> String {
    written(|_, x, y| format!("({x},{y}) "))
}

fn check(answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("a.txt", answer);
    folder.run(&[&["check", "wall", "a.txt", "--json"], flags].concat()).json()[0].clone()
}

#[track_caller]
fn assert_wrong(answer: &str, flags: &[&str], round: u32, words: &str) {
    let mark = check(answer, flags);
    assert_eq!(
        (&mark["correct"], &mark["first_wrong_round"]),
        (&json!(false), &json!(round)),
        "{mark}"
    );
    assert!(mark["reason"].as_str().unwrap().contains(words), "{mark}");
}

#[test]
fn accepts_answers_as_students_type_them() {
    for answer in [
        plain(),
        plain() + "(5,2)",
        written(|_, x, y| format!("{x},{y}\r\n")),
        written(|_, x, y| format!("{x} {y}\n")),
        written(|_, x, y| format!("{x},{y} ")),
        written(|_, x, y| format!("{x},{y}, ")),
        written(|_, x, y| format!("{x}, {y}; ")),
        written(|_, x, y| format!("{x},{y}->")),
        written(|_, x, y| format!("( {x} , {y} ) → ")),
        written(|_, x, y| format!("[{x},{y}],")),
        written(|_, x, y| format!("（{x}，{y}）；")),
        written(|n, x, y| format!("{n}. {x},{y}\n")),
        written(|n, x, y| format!("{n}) ({x},{y})\n")),
        written(|n, x, y| format!("({n}) {x},{y} ")),
        written(|n, x, y| format!("{n},{x},{y}\n")),
        written(|n, x, y| format!("{n}、（{x}，{y}）\n")),
        written(|n, x, y| format!("Round {n}: {x}, {y}\n")),
        written(|n, x, y| format!("第{n}轮：{x}，{y}\n")),
        format!("A student (class 3, no. 12)\nDec 25, 2026\n\n{}\ndone, cost 8", plain()),
        format!("学生 2026001\n{}", plain()),
        "Name: a student\nRound;Pick\n".to_owned() + &written(|n, x, y| format!("{n};({x},{y})\n")),
        "round,pick\n".to_owned() + &written(|n, x, y| format!("{n},({x},{y})\n")),
        "Y\tX\n".to_owned() + &written(|_, x, y| format!("{y}\t{x}\n")),
        format!(
            "Stephen, March 5, 2026\n学生，2026，3班\nStart (1,2), goal (5,2)\n{}\nPath and cost: {PATH}, 8",
            plain()
        ),
        "Picks: ".to_owned() + &written(|_, x, y| format!("{x}, {y} -> ")),
        written(|n, x, y| {
            format!("Pick {n}: {x}, {y} H={0}, ({0})\n", x.abs_diff(5) + y.abs_diff(2))
        }),
        "row,x,y\n".to_owned() + &written(|n, x, y| format!("{n},{x},{y}\n")),
        run(&["trace", "wall"]).out,
        run(&["trace", "wall", "--lang", "zh"]).out,
        run(&["trace", "wall", "--format", "csv"]).out,
        run(&["trace", "wall", "--format", "markdown"]).out,
        run(&["trace", "wall", "--format", "markdown", "--lang", "zh"]).out,
    ] {
        let name = answer.starts_with("Name:").then_some("a student");
        let expected = json!({"file": "a.txt", "correct": true, "readable": true, "first_wrong_round": null, "reason": null, "name": name, "sheet": null, "likely": [], "score": 1.0});
        let mut mark = check(&answer, &["--strict-ties"]);
        assert_eq!(
            mark.as_object_mut().unwrap().remove("checked").unwrap()[0],
            "picks",
            "{answer}"
        );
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
    assert_wrong(&(plain() + "(4,3)"), &[], 13, "ends after round 12");
    assert_wrong(&(plain() + "(5,2) (4,3)"), &[], 14, "ends after round 12");
    assert_wrong(&plain(), &["--stop", "closed"], 13, "stops here");
    assert_wrong(&written(|_, x, y| format!("({y},{x})")), &[], 1, "swapped");
    assert_wrong(&written(|_, x, y| format!("({},{})", x + 1, y + 1)), &[], 1, "counted from 1");
    assert_wrong(
        &run(&["trace", "wall", "--format", "csv"]).out.replace("\n4,2,1,6,2,", "\n4,2,1,6,3,"),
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
    let (mut dice, folder, mut caught) = (SeededRng::new(1), Folder::new(), 0);
    for _ in 0..120 {
        let map = dice.map(6);
        let setup = Setup::random(&mut dice).with_random_ties(&map, &mut dice);
        let (ties, cells) = (
            setup.search(&map).ties,
            map.grid().positions().chain([Pos::new(9, 9)]).collect::<Vec<_>>(),
        );
        if ties.is_empty() {
            continue;
        }
        folder.write("map.txt", text_of(&map));
        let mut words =
            [vec!["check".to_owned(), "map.txt".to_owned(), "--json".to_owned()], setup.flags()]
                .concat();
        // File 0 is right, and file N is wrong in round N alone.
        for round in 0..=ties.len() {
            let mut picks = setup.picks.clone();
            if let Some(index) = round.checked_sub(1) {
                picks[index] = dice.choose(
                    &cells
                        .iter()
                        .copied()
                        .filter(|pos| !ties[index].contains(pos))
                        .collect::<Vec<_>>(),
                );
            }
            folder.write(&round.to_string(), picks.iter().map(Pos::to_string).collect::<String>());
            words.push(round.to_string());
        }
        let marks = folder.run(&words.iter().map(String::as_str).collect::<Vec<_>>()).json();
        for (round, mark) in marks.as_array().unwrap().iter().enumerate() {
            let expected = (json!(round == 0), json!((round > 0).then_some(round)));
            assert_eq!(
                (mark["correct"].clone(), mark["first_wrong_round"].clone()),
                expected,
                "{setup:?}\n{}",
                text_of(&map)
            );
            caught += 1;
        }
    }
    assert!(caught > 400, "{caught}");
}

#[test]
fn many_files_give_one_summary_that_is_safe_in_a_spreadsheet() {
    let folder = Folder::new();
    folder.write("right.txt", plain());
    folder.write("=SUM(1,2).txt", "1,2 0,2");
    folder.write("unclear.txt", "(1,2)\n2,2,2,4,1,3\n");
    let check = |words: &[&str]| folder.run(&[&["check", "wall"], words].concat());
    assert_eq!(
        [check(&["right.txt"]).status, check(&["right.txt", "=SUM(1,2).txt"]).status],
        [0, 1]
    );

    let all = ["missing.txt", "unclear.txt", "=SUM(1,2).txt", "right.txt"];
    assert!(check(&all).out.ends_with("1 right, 1 wrong, 2 unreadable\n"));
    let summary = check(&[&all[..], &["--format", "csv"]].concat());
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(summary.out.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(
        (summary.status, &rows[2][0], &rows[2][2], &rows[3][1]),
        (2, "'=SUM(1,2).txt", "2", "true")
    );
    assert!(rows[0][3].contains("no such file") && rows[1][3].contains("unclear.txt: line 2"));
}

/// The first lesson's trace with its figures, one round a line.
fn with_figures(line: impl Fn(&Value, &Value) -> String) -> String {
    let trace = run(&["trace", "wall", "--json"]).json();
    trace["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| line(&round["round"], &round["pick"]) + "\n")
        .collect()
}

#[test]
fn wrong_work_is_wrong_wherever_it_is_written() {
    let lines =
        with_figures(|n, pick| format!("{n}. ({},{}) F={}", pick["x"], pick["y"], pick["f"]));
    assert_wrong(&lines.replace("(2,3) F=6", "(2,3) F=77"), &[], 3, "(2,3) has F 6, not 77.");
    let rows = with_figures(|n, pick| format!("{n},({},{}),{}", pick["x"], pick["y"], pick["g"]));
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
fn a_mark_says_what_it_covers() {
    let folder = Folder::new();
    folder.write("picks.txt", plain());
    folder.write("all.txt", run(&["trace", "wall"]).out);
    let marks = folder.run(&["check", "wall", "picks.txt", "all.txt"]).out;
    assert!(
        marks.contains("right: picks only\n")
            && marks.contains("right: picks, F, G, H, open lists, closed lists, path, cost\n"),
        "{marks}"
    );
    let checked = json!(["picks", "f", "g", "h", "open", "closed", "path", "cost"]);
    assert_eq!(check(&folder.read("all.txt"), &[])["checked"], checked);
}

#[test]
fn our_own_traces_are_right_under_any_rules() {
    let (mut dice, folder) = (SeededRng::new(2), Folder::new());
    for _ in 0..60 {
        let (map, flags) = (dice.map(14), Setup::random(&mut dice).flags());
        let run = |words: &[&str]| {
            folder.run(&[words, &flags.iter().map(String::as_str).collect::<Vec<_>>()].concat())
        };
        folder.write("map.txt", text_of(&map));
        let forms = [("table", "en"), ("table", "zh"), ("csv", "en"), ("markdown", "zh")];
        for (name, (format, lang)) in ["a", "b", "c", "d"].into_iter().zip(forms) {
            folder.write(name, run(&["trace", "map.txt", "--format", format, "--lang", lang]).out);
        }
        let marks = run(&["check", "map.txt", "a", "b", "c", "d"]);
        let has_rounds = folder.read("c").lines().count() > 1;
        assert_eq!(marks.status == 0, has_rounds, "{flags:?}\n{}{}", marks.out, folder.read("a"));
    }
}

#[test]
fn a_cell_or_a_number_with_no_role_makes_an_answer_unreadable_at_its_line() {
    let lines = written(|n, x, y| format!("{n}. ({x},{y})\n"));
    for (answer, line) in [
        (lines.replace("(2,3)", "(2,3) 41"), 3),
        (lines.replace("(2,3)", "(2.3)"), 3),
        (lines.replace("4. ", "2 1 7 7 7 7\n4. "), 4),
        (format!("Sheet (7,7)\n{lines}"), 1),
    ] {
        let reason = check(&answer, &[])["reason"].to_string();
        assert!(
            reason.contains(&format!("line {line}: cannot tell"))
                && reason.contains("write each round like"),
            "{reason}"
        );
    }
}

#[test]
fn the_root_of_two_may_be_1_41_however_many_diagonals_add_up() {
    let folder = Folder::new();
    folder.write("map.txt", run(&["generate", "empty", "--size", "40x40"]).out);
    let status = |root: f64| {
        let round = |n: u8| {
            format!("({n},{n}) G={:.2} H={:.2}\n", f64::from(n) * root, f64::from(39 - n) * root)
        };
        folder.write(
            "a.txt",
            (0..40).map(round).collect::<String>() + &format!("cost {:.2}", 39.0 * root),
        );
        folder
            .run(&[
                "check",
                "map.txt",
                "a.txt",
                "--rules",
                "benchmark",
                "--start",
                "0,0",
                "--goal",
                "39,39",
            ])
            .status
    };
    assert_eq!([1.41, 1.414, std::f64::consts::SQRT_2, 1.4, 1.42].map(status), [0, 0, 0, 1, 1]);
}

#[test]
fn a_huge_answer_is_refused_and_no_text_makes_the_reader_panic() {
    let (mut dice, folder) = (SeededRng::new(3), Folder::new());
    folder.write("huge", " ".repeat(8 << 20) + "(1,2)");
    let pieces: Vec<&str> = "(1,2) (2,2) (5,2) 1,2 2 4294967296 1.5 ( ) [ ] | , , : = + → ← - √ \n \n \n \t \" F G H S x y open closed path \
        pick from to cost round rounds start goal more no empty tie add wall 第 轮 ① what".split(' ').collect();
    let mut words = ["check", "wall", "--json", "huge"].map(String::from).to_vec();
    for index in 0..2000 {
        let text: String = (0..dice.below(40))
            .map(|_| [dice.choose(&pieces), dice.choose(&["", " ", " ", "  "])].concat())
            .collect();
        folder.write(
            &index.to_string(),
            [dice.choose(&["", "(1,2)\n", "round pick F open\n", &plain()]), &text].concat(),
        );
        words.push(index.to_string());
    }
    let marks = folder.run(&words.iter().map(String::as_str).collect::<Vec<_>>()).json();
    assert_eq!(marks.as_array().unwrap().len(), 2001);
    assert!(marks[0]["reason"].as_str().unwrap().contains("at most 8 MiB"));
}

#[test]
fn the_marks_can_go_to_a_file_for_excel() {
    let folder = Folder::new();
    folder.write("甲.txt", "1,2 0,2");
    let words = ["check", "wall", "甲.txt", "--lang", "zh"];
    let written = folder.run(&[&words[..], &["-o", "marks.csv"]].concat());
    assert_eq!((written.status, written.out), (1, folder.run(&words).out));
    let csv = folder.run(&[&words[..], &["--format", "csv"]].concat()).out;
    assert_eq!(folder.read("marks.csv"), format!("\u{feff}{csv}"));
    folder
        .run(&["check", "wall", "marks.csv", "-o", "./marks.csv"])
        .assert_refused(&["named twice"]);
    folder.run(&["check", "wall", "甲.txt", "-o", "marks.xlsx"]).assert_refused(&[".csv"]);
}

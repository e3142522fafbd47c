//! Every claim and figure in the lessons' notes. Each test also checks that the notes still say them.

use std::fs;
use std::path::Path;

use astar_lab::grid::{Cell, Pos};
use astar_lab::mapfile::MapFile;
use serde_json::{Value, json};

use crate::support::{ROOT, run, run_with};

struct Lesson(String);

impl Lesson {
    /// The built-in lesson, whose notes must hold each of these phrases.
    fn saying(name: &str, phrases: &[&str]) -> Self {
        let text = run(&["convert", name]).out;
        phrases
            .iter()
            .for_each(|phrase| assert!(text.contains(phrase), "{name} no longer says {phrase:?}"));
        Self(text)
    }

    fn json(&self, command: &str, flags: &[&str]) -> Value {
        run_with(&[&[command, "-", "--json"], flags].concat(), &self.0).json()
    }

    /// The cost, the shortest cost and the rounds.
    fn result(&self, flags: &[&str]) -> Value {
        let solved = self.json("solve", flags);
        json!([solved["cost"], solved["shortest"], solved["rounds"]])
    }

    fn round(&self, number: usize) -> Value {
        self.json("trace", &[])["rounds"][number - 1].clone()
    }

    fn pick(&self, round: usize) -> Value {
        figures(&self.round(round)["pick"])
    }

    /// The neighbors that a round gives new numbers.
    fn marked(&self, round: usize) -> Vec<Value> {
        self.round(round)["neighbors"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|next| next["g"].is_number())
            .map(figures)
            .collect()
    }

    fn path_has(&self, x: u16, y: u16) -> bool {
        self.json("solve", &[])["path"].as_array().unwrap().contains(&json!([x, y]))
    }

    fn with(&self, x: u16, y: u16, cell: Cell) -> Self {
        let mut file: MapFile = self.0.parse().unwrap();
        assert_ne!(file.grid.get(Pos::new(x, y)), Some(cell));
        file.grid.set(Pos::new(x, y), cell);
        Self(file.to_string())
    }
}

/// `[x, y, G, H, F]`
fn figures(cell: &Value) -> Value {
    ["x", "y", "g", "h", "f"].iter().map(|field| cell[field].clone()).collect()
}

#[test]
fn every_file_in_maps_is_built_in_and_says_the_same_numbers_in_both_languages() {
    let mut files: Vec<_> = fs::read_dir(Path::new(ROOT).join("maps"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    let listed = run(&["maps", "--json"]).json();
    assert_eq!(listed.as_array().unwrap().len(), files.len());
    for (lesson, file) in listed.as_array().unwrap().iter().zip(files) {
        let text = fs::read_to_string(file).unwrap().replace('\r', "");
        assert_eq!(run(&["convert", lesson["name"].as_str().unwrap()]).out, text);
        let value = |name: &str| {
            text.lines().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap()
        };
        // Exports have the notes, but none of the lesson's keys.
        let notes =
            text.lines().filter(|line| line.starts_with("note") && !line.starts_with("note try"));
        notes.for_each(|note| {
            assert!(
                !["ress ", "lick ", "按", "点击"].iter().any(|word| note.contains(word)),
                "{note}"
            )
        });
        assert!(!value("note try").is_empty());
        let numbers = |name: &str| {
            let mut numbers: Vec<&str> = value(name)
                .split(|c: char| !c.is_ascii_digit())
                .filter(|digits| !digits.is_empty())
                .collect();
            numbers.sort_unstable();
            numbers
        };
        for name in text.lines().filter_map(|line| Some(line.split_once(": ")?.0)) {
            if (name.starts_with("note") || name == "title") && !name.ends_with(".zh") {
                assert_eq!(numbers(name), numbers(&format!("{name}.zh")), "{lesson}: {name}");
            }
        }
    }
}

#[test]
fn wall() {
    let lesson = Lesson::saying("wall", &["from 4 to 6", "guessed 4", "made it 8", "click (3,4)"]);
    assert_eq!(lesson.result(&[]), json!([8, 8, 12]));
    assert_eq!(lesson.round(2)["neighbors"][0], json!({"x": 3, "y": 2, "outcome": "wall"}));
    assert_eq!([lesson.pick(2), lesson.pick(3)], [json!([2, 2, 1, 3, 4]), json!([2, 3, 2, 4, 6])]);
    assert!(lesson.path_has(3, 4) && lesson.with(3, 4, Cell::WALL).path_has(3, 0));
}

#[test]
fn no_path() {
    let lesson = Lesson::saying("no-path", &["note 15:", "all 15 cells", "click (3,0)"]);
    assert_eq!(lesson.result(&[]), json!([null, null, 15]));
    assert!(lesson.marked(15).is_empty() && lesson.with(3, 0, Cell::FLOOR).path_has(3, 0));
}

#[test]
fn dead_end() {
    let lesson = Lesson::saying(
        "dead-end",
        &["note 4: This is the end of the alley", "note 5:", "cost 2 rounds", "click (4,2)"],
    );
    assert_eq!(
        [3, 4, 5].map(|round| lesson.pick(round)),
        [json!([2, 2, 2, 4, 6]), json!([3, 2, 3, 3, 6]), json!([1, 3, 2, 6, 8])]
    );
    assert!(lesson.marked(4).is_empty() && !lesson.path_has(2, 2) && !lesson.path_has(3, 2));
    assert!(lesson.with(4, 2, Cell::FLOOR).path_has(3, 2));
}

#[test]
fn dijkstra() {
    let lesson = Lesson::saying(
        "dijkstra",
        &["note 4: This cell leads away", "takes 30 rounds", "just as short in 7"],
    );
    assert_eq!(lesson.pick(4), json!([1, 2, 1, 0, 1]));
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--algorithm", "astar"])],
        [json!([6, 6, 30]), json!([6, 6, 7])]
    );
}

#[test]
fn greedy() {
    let lesson =
        Lesson::saying("greedy", &["note 7: H is down to 2", "22 rounds, and its path costs 10"]);
    assert_eq!(lesson.pick(7), json!([4, 4, 6, 2, 2]));
    assert_eq!(lesson.round(7)["neighbors"][0], json!({"x": 5, "y": 4, "outcome": "wall"}));
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--algorithm", "astar"])],
        [json!([12, 10, 13]), json!([10, 10, 22])]
    );
}

#[test]
fn ties() {
    let lesson = Lesson::saying(
        "ties",
        &["each is picked with F 10", "note 3:", "all 35 cells", "only 11 rounds"],
    );
    assert!(
        lesson.json("trace", &[])["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .all(|round| round["pick"]["f"] == 10)
    );
    assert_eq!(
        (lesson.pick(3), &lesson.marked(2)[0]),
        (json!([0, 1, 1, 9, 10]), &json!([2, 0, 2, 8, 10]))
    );
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--ties", "low-h"])],
        [json!([10, 10, 35]), json!([10, 10, 11])]
    );
}

#[test]
fn diagonal() {
    let lesson = Lesson::saying(
        "diagonal",
        &["costs 10 and a diagonal one 14", "note 6: Watch (3,4)", "from 34 to 28", "costs 74"],
    );
    assert!(
        lesson.marked(4).contains(&json!([3, 4, 34, 28, 62]))
            && lesson.marked(6).contains(&json!([3, 4, 28, 28, 56]))
    );
    assert_eq!(
        (lesson.pick(6), lesson.path_has(2, 3), lesson.path_has(3, 4)),
        (json!([2, 3, 14, 34, 48]), true, true)
    );
    let never = lesson.json("solve", &["--update", "never"]);
    assert_eq!(
        (&never["cost"], &never["cause"]),
        (&json!(74), &json!({"kind": "ignored", "cell": [3, 4], "round": 6}))
    );
}

#[test]
fn terrain() {
    let lesson = Lesson::saying(
        "terrain",
        &[
            "costs 5",
            "note 2: The swamp cell (2,2) gets F 10",
            "around costs 10",
            "cost 18",
            "click (3,0)",
        ],
    );
    assert_eq!(lesson.marked(2)[0], json!([2, 2, 6, 4, 10]));
    assert_eq!(
        (&lesson.json("solve", &[])["verdict"], &lesson.result(&[])[0]),
        (&json!("shortest"), &json!(10))
    );
    assert_eq!(lesson.result(&["--algorithm", "greedy"]), json!([18, 10, 7]));
    assert_eq!(lesson.with(3, 0, Cell::terrain(9).unwrap()).result(&[])[0], 18);
}

#[test]
fn overestimate() {
    let lesson = Lesson::saying(
        "overestimate",
        &[
            "20, where it really costs 14",
            "(1,1), but H gives that cell F 70",
            "never tried",
            "octile",
        ],
    );
    assert!(lesson.marked(1).contains(&json!([1, 1, 10, 60, 70])));
    let one_diagonal = lesson.json("trace", &["--start", "4,2"]);
    assert_eq!(
        (&one_diagonal["rounds"][0]["pick"]["h"], &one_diagonal["cost"]),
        (&json!(20), &json!(14))
    );
    assert_eq!(
        lesson.json("solve", &[])["cause"],
        json!({"kind": "overestimated", "cell": [1, 1], "round": 7})
    );
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--heuristic", "octile"])],
        [json!([64, 58, 7]), json!([58, 58, 7])]
    );
}

#[test]
fn early_stop() {
    let lesson = Lesson::saying(
        "early-stop",
        &["5 times", "note 3: The goal opens with F 98", "F 48", "stop to closed"],
    );
    assert!(
        lesson.marked(3).contains(&json!([4, 1, 28 + 14 * 5, 0, 98]))
            && lesson.marked(3).contains(&json!([4, 2, 38, 10, 48]))
    );
    assert_eq!(
        lesson.json("solve", &[])["cause"],
        json!({"kind": "stopped-early", "cell": [4, 2], "round": 3})
    );
    assert_eq!(
        (lesson.result(&[]), &lesson.result(&["--stop", "closed"])[0]),
        (json!([98, 88, 3]), &json!(88))
    );
}

#[test]
fn maze() {
    let lesson = Lesson::saying(
        "maze",
        &["says 30", "costs 46", "takes 77 rounds", "Dijkstra 118", "shortcut"],
    );
    assert_eq!(lesson.pick(1), json!([1, 1, 0, 30, 30]));
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--algorithm", "dijkstra"])],
        [json!([46, 46, 77]), json!([46, 46, 118])]
    );
    assert_eq!(lesson.with(6, 11, Cell::FLOOR).result(&[])[0], 34);
}

#[test]
fn each_lesson_makes_its_point_under_every_tie_rule_and_several_orders() {
    let orders =
        ["right", "up,right,down,left", "left,down,up-left,down-left", "down,up,up-right,left"];
    for (ties, order) in ["low-h", "oldest", "newest", "reading"]
        .into_iter()
        .flat_map(|ties| orders.map(|order| (ties, order)))
    {
        let solve = |name, flags: &[&str]| {
            run(&[&["solve", name, "--json", "--ties", ties, "--order", order], flags].concat())
                .json()
        };
        let rounds = |solved: &Value| solved["rounds"].as_f64().unwrap();
        let (astar, dijkstra) = (["--algorithm", "astar"], ["--algorithm", "dijkstra"]);
        let has = |solved: Value, x, y| solved["path"].as_array().unwrap().contains(&json!([x, y]));
        let claims = [
            ("wall", solve("wall", &[])["cost"] == 8),
            ("no-path", rounds(&solve("no-path", &[])) == 15.0),
            (
                "dead-end",
                solve("dead-end", &[])["cost"] == 10 && !has(solve("dead-end", &[]), 3, 2),
            ),
            (
                "dijkstra",
                2.0 * rounds(&solve("dijkstra", &astar)) <= rounds(&solve("dijkstra", &[])),
            ),
            ("greedy is longer", solve("greedy", &[])["cause"]["kind"] == "unweighed"),
            (
                "greedy is quick",
                rounds(&solve("greedy", &[])) <= 0.7 * rounds(&solve("greedy", &astar)),
            ),
            (
                "ties",
                [("oldest", 35.0), ("low-h", 11.0)]
                    .iter()
                    .all(|&(rule, count)| ties != rule || rounds(&solve("ties", &[])) == count),
            ),
            (
                "diagonal",
                solve("diagonal", &[])["cost"] == 68
                    && run(&["trace", "diagonal", "--json", "--ties", ties, "--order", order])
                        .out
                        .contains("improved"),
            ),
            ("terrain", solve("terrain", &[])["cost"] == 10 && has(solve("terrain", &[]), 3, 0)),
            ("overestimate", solve("overestimate", &[])["cause"]["kind"] == "overestimated"),
            ("early-stop", solve("early-stop", &[])["cause"]["kind"] == "stopped-early"),
            (
                "maze",
                (0.5..1.0)
                    .contains(&(rounds(&solve("maze", &[])) / rounds(&solve("maze", &dijkstra)))),
            ),
        ];
        claims
            .iter()
            .for_each(|(claim, holds)| assert!(holds, "{claim}, under {ties} and {order}"));
    }
}

#[test]
fn a_g_can_fall_with_four_moves_as_the_plan_says() {
    let exercise = Lesson(run(&["generate", "exercise", "--seed", "117"]).out);
    assert!(
        exercise.marked(6).contains(&json!([5, 2, 4, 4, 8]))
            && exercise.marked(7).contains(&json!([5, 2, 2, 4, 6]))
    );
}

#[test]
fn the_plan_has_the_same_figures_in_both_languages() {
    let figures = |name: &str| {
        let plan = fs::read_to_string(Path::new(ROOT).join("docs").join(name)).unwrap();
        let answers = plan.lines().filter_map(|row| row.strip_prefix('|')?.split('|').nth(4));
        let digits = |answer: &str| {
            answer
                .split(|c: char| !c.is_ascii_digit())
                .filter(|run| !run.is_empty())
                .map(String::from)
                .collect::<std::collections::BTreeSet<_>>()
        };
        answers.map(digits).collect::<Vec<_>>()
    };
    assert!(figures("class-plan.md").len() > 14);
    assert_eq!(figures("class-plan.md"), figures("class-plan.zh-CN.md"));
}

/// A node's name, G and F.
fn named(node: &Value) -> Value {
    json!([node["node"], node["g"], node["f"]])
}

#[test]
fn graph() {
    let lesson = Lesson::saying(
        "graph",
        &[
            "note 2: The way round by A",
            "note 4: The goal is open",
            "first reached at 14",
            "found 12",
        ],
    );
    assert_eq!(lesson.round(2)["neighbors"][0]["outcome"], "improved");
    assert_eq!(
        [named(&lesson.round(1)["neighbors"][1]), named(&lesson.round(2)["neighbors"][0])],
        [json!(["B", 7, 12]), json!(["B", 5, 10])]
    );
    assert_eq!(
        (named(&lesson.round(4)["neighbors"][1]), lesson.result(&[])),
        (json!(["T", 14, 14]), json!([12, 12, 6]))
    );
    assert_eq!(lesson.json("heuristic", &[])["consistent"], true);
}

#[test]
fn romania() {
    let lesson = Lesson::saying(
        "romania",
        &["open at 450", "F of 417", "Only 6 of the 20 towns", "no road can beat"],
    );
    assert_eq!(
        [named(&lesson.round(4)["neighbors"][0]), named(&lesson.round(5)["pick"])],
        [json!(["Bucharest", 450, 450]), json!(["Pitesti", 317, 417])]
    );
    let told = lesson.json("heuristic", &[]);
    assert_eq!(
        (lesson.result(&[]), &told["admissible"], told["nodes"].as_array().unwrap().len()),
        (json!([418, 418, 6]), &json!(true), 20)
    );
}

#[test]
fn inconsistent() {
    let lesson = Lesson::saying(
        "inconsistent",
        &[
            "H falls by 6 over an edge that costs 1",
            "note 3: C is closed with G 6",
            "falls to 10",
            "h(A) = 7",
            "h(C) = 1",
        ],
    );
    let told = lesson.json("heuristic", &[]);
    assert_eq!([&told["admissible"], &told["inconsistent"]], [&json!(true), &json!([["A", "C"]])]);
    assert_eq!(
        (named(&lesson.round(3)["pick"]), &lesson.round(4)["neighbors"][0]["outcome"]),
        (json!(["C", 6, 7]), &json!("closed"))
    );
    assert_eq!(
        lesson.json("solve", &[])["cause"],
        json!({"kind": "inconsistent", "node": "C", "round": 4})
    );
    assert_eq!(lesson.json("solve", &["--update", "never"])["cause"]["kind"], "inconsistent");
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--update", "reopen"])],
        [json!([12, 10, 5]), json!([10, 10, 6])]
    );
}

#[test]
fn tree() {
    let lesson = Lesson::saying(
        "tree",
        &["note 2: S is in the tree again, as S#2", "in 13 rounds", "it takes 6"],
    );
    let again = &lesson.round(2)["neighbors"][1];
    assert_eq!([&again["node"], &again["entry"]], [&json!("S"), &json!(2)]);
    assert_eq!(
        [lesson.result(&[]), lesson.result(&["--search", "graph"])],
        [json!([9, 9, 13]), json!([9, 9, 6])]
    );
}

#[test]
fn endless() {
    let lesson = Lesson::saying("endless", &["each ends in 5 rounds"]);
    assert_eq!(lesson.json("solve", &[])["verdict"], "gave-up");
    assert_eq!(
        ["acyclic", "graph"].map(|search| lesson.result(&["--search", search])),
        [json!([12, 12, 5]), json!([12, 12, 5])]
    );
}

#[test]
fn puzzle_and_race() {
    let lesson = Lesson::saying("puzzle", &["181440", "looked at 12"]);
    assert_eq!(
        (lesson.result(&[]), &lesson.json("compare", &[])[0]["opened"]),
        (json!([5, 5, 6]), &json!(12))
    );
    let race = Lesson::saying("race", &["takes 26 moves", "about 32000", "about 1500"]);
    for (heuristic, about) in [("misplaced", 32_000.0), ("manhattan", 1500.0)] {
        let result = race.result(&["--heuristic", heuristic]);
        assert!(
            result[0] == 26 && (result[2].as_f64().unwrap() / about - 1.0).abs() < 0.05,
            "{result}"
        );
    }
}

//! Checks every claim and number in the notes of the built-in lessons.
//!
//! Each lesson's test first checks that the notes contain certain phrases, and then runs the search
//! to check that those phrases are true. Changing either the notes or the map alone fails the test.

use astar_lab::grid::{Cell, Pos};
use astar_lab::mapfile::MapFile;
use serde_json::{Value, json};

use crate::support::{run, run_json};

/// A map file to run the program on. Its rounds are numbered from 1.
struct Lesson {
    text: String,
}

impl Lesson {
    /// Loads a built-in lesson, and checks that it contains each of these phrases.
    fn with_phrases(name: &str, phrases: &[&str]) -> Self {
        let text = run(&["convert", name]).stdout;
        for phrase in phrases {
            assert!(text.contains(phrase), "{name} no longer says {phrase:?}");
        }
        Self { text }
    }

    /// Runs a subcommand on the lesson, and returns its JSON output.
    fn json(&self, subcommand: &str, flags: &[&str]) -> Value {
        run_json(subcommand, flags, &self.text)
    }

    /// Solves the lesson, and returns the cost found, the shortest cost and the number of rounds.
    fn summary(&self, flags: &[&str]) -> Value {
        let solved = self.json("solve", flags);
        json!({"cost": solved["cost"], "shortest": solved["shortest"], "rounds": solved["rounds"]})
    }

    fn round(&self, number: usize) -> Value {
        self.json("trace", &[])["rounds"][number - 1].clone()
    }

    /// The cell that a round picks, with its scores.
    fn pick(&self, round: usize) -> Value {
        cell_scores(&self.round(round)["pick"])
    }

    /// The neighbors that get new scores in a round.
    fn updated_neighbors(&self, round: usize) -> Vec<Value> {
        let round = self.round(round);
        let neighbors = round["neighbors"].as_array().unwrap();
        neighbors.iter().filter(|neighbor| neighbor["g"].is_number()).map(cell_scores).collect()
    }

    fn path_contains(&self, x: u16, y: u16) -> bool {
        path_contains(&self.json("solve", &[]), x, y)
    }

    /// Returns the lesson with one cell changed, as when a student clicks it.
    fn with_cell(&self, x: u16, y: u16, cell: Cell) -> Self {
        let mut file: MapFile = self.text.parse().unwrap();
        assert_ne!(file.grid.get(Pos::new(x, y)), Some(cell));
        file.grid.set(Pos::new(x, y), cell);
        Self { text: file.to_string() }
    }
}

/// Keeps only the position, G, H and F of a cell in a trace.
fn cell_scores(cell: &Value) -> Value {
    json!({"at": [cell["x"], cell["y"]], "g": cell["g"], "h": cell["h"], "f": cell["f"]})
}

/// Keeps only the name, G and F of a graph's node in a trace.
fn node_scores(node: &Value) -> Value {
    json!({"node": node["node"], "g": node["g"], "f": node["f"]})
}

fn path_contains(solved: &Value, x: u16, y: u16) -> bool {
    solved["path"].as_array().unwrap().contains(&json!([x, y]))
}

#[test]
fn wall() {
    let lesson =
        Lesson::with_phrases("wall", &["from 4 to 6", "guessed 4", "made it 8", "click (3,4)"]);
    assert_eq!(lesson.summary(&[]), json!({"cost": 8, "shortest": 8, "rounds": 12}));
    assert_eq!(lesson.round(2)["neighbors"][0], json!({"x": 3, "y": 2, "outcome": "wall"}));
    assert_eq!(lesson.pick(2), json!({"at": [2, 2], "g": 1, "h": 3, "f": 4}));
    assert_eq!(lesson.pick(3), json!({"at": [2, 3], "g": 2, "h": 4, "f": 6}));
    assert!(lesson.path_contains(3, 4));
    assert!(lesson.with_cell(3, 4, Cell::WALL).path_contains(3, 0));
}

#[test]
fn no_path() {
    let lesson =
        Lesson::with_phrases("no-path", &["note 15 expand:", "all 15 cells", "click (3,0)"]);
    assert_eq!(lesson.summary(&[]), json!({"cost": null, "shortest": null, "rounds": 15}));
    assert!(lesson.updated_neighbors(15).is_empty());
    assert!(lesson.with_cell(3, 0, Cell::FLOOR).path_contains(3, 0));
}

#[test]
fn dead_end() {
    let lesson = Lesson::with_phrases(
        "dead-end",
        &["note 4 expand: This is the end of the alley", "note 5:", "cost 2 rounds", "click (4,2)"],
    );
    assert_eq!(lesson.pick(3), json!({"at": [2, 2], "g": 2, "h": 4, "f": 6}));
    assert_eq!(lesson.pick(4), json!({"at": [3, 2], "g": 3, "h": 3, "f": 6}));
    assert_eq!(lesson.pick(5), json!({"at": [1, 3], "g": 2, "h": 6, "f": 8}));
    assert!(lesson.updated_neighbors(4).is_empty());
    assert!(!lesson.path_contains(2, 2));
    assert!(!lesson.path_contains(3, 2));
    assert!(lesson.with_cell(4, 2, Cell::FLOOR).path_contains(3, 2));
}

#[test]
fn dijkstra() {
    let lesson = Lesson::with_phrases(
        "dijkstra",
        &["note 4: This cell leads away", "takes 30 rounds", "just as short in 7"],
    );
    assert_eq!(lesson.pick(4), json!({"at": [1, 2], "g": 1, "h": 0, "f": 1}));
    assert_eq!(lesson.summary(&[]), json!({"cost": 6, "shortest": 6, "rounds": 30}));
    assert_eq!(
        lesson.summary(&["--algorithm", "astar"]),
        json!({"cost": 6, "shortest": 6, "rounds": 7})
    );
}

#[test]
fn greedy() {
    let lesson = Lesson::with_phrases(
        "greedy",
        &["note 7: H is down to 2", "22 rounds, and its path costs 10"],
    );
    assert_eq!(lesson.pick(7), json!({"at": [4, 4], "g": 6, "h": 2, "f": 2}));
    assert_eq!(lesson.round(7)["neighbors"][0], json!({"x": 5, "y": 4, "outcome": "wall"}));
    assert_eq!(lesson.summary(&[]), json!({"cost": 12, "shortest": 10, "rounds": 13}));
    assert_eq!(
        lesson.summary(&["--algorithm", "astar"]),
        json!({"cost": 10, "shortest": 10, "rounds": 22})
    );
}

#[test]
fn ties() {
    let lesson = Lesson::with_phrases(
        "ties",
        &["each is picked with F 10", "note 3:", "all 35 cells", "only 11 rounds"],
    );
    let trace = lesson.json("trace", &[]);
    for round in trace["rounds"].as_array().unwrap() {
        assert_eq!(round["pick"]["f"], 10);
    }
    assert_eq!(lesson.pick(3), json!({"at": [0, 1], "g": 1, "h": 9, "f": 10}));
    assert_eq!(lesson.updated_neighbors(2)[0], json!({"at": [2, 0], "g": 2, "h": 8, "f": 10}));
    assert_eq!(lesson.summary(&[]), json!({"cost": 10, "shortest": 10, "rounds": 35}));
    assert_eq!(
        lesson.summary(&["--ties", "low-h"]),
        json!({"cost": 10, "shortest": 10, "rounds": 11})
    );
}

#[test]
fn diagonal() {
    let lesson = Lesson::with_phrases(
        "diagonal",
        &[
            "costs 10 and a diagonal one 14",
            "note 6 expand: Watch (3,4)",
            "from 34 to 28",
            "costs 74",
        ],
    );
    assert!(
        lesson.updated_neighbors(4).contains(&json!({"at": [3, 4], "g": 34, "h": 28, "f": 62}))
    );
    assert!(
        lesson.updated_neighbors(6).contains(&json!({"at": [3, 4], "g": 28, "h": 28, "f": 56}))
    );
    assert_eq!(lesson.pick(6), json!({"at": [2, 3], "g": 14, "h": 34, "f": 48}));
    assert!(lesson.path_contains(2, 3));
    assert!(lesson.path_contains(3, 4));
    let without_updates = lesson.json("solve", &["--update", "never"]);
    assert_eq!(without_updates["cost"], json!(74));
    assert_eq!(without_updates["cause"], json!({"kind": "ignored", "cell": [3, 4], "round": 6}));
}

#[test]
fn terrain() {
    let lesson = Lesson::with_phrases(
        "terrain",
        &[
            "costs 5",
            "note 2 expand: The swamp cell (2,2) gets F 10",
            "around costs 10",
            "cost 18",
            "click (3,0)",
        ],
    );
    assert_eq!(lesson.updated_neighbors(2)[0], json!({"at": [2, 2], "g": 6, "h": 4, "f": 10}));
    assert_eq!(lesson.json("solve", &[])["verdict"], json!("shortest"));
    assert_eq!(lesson.summary(&[])["cost"], json!(10));
    assert_eq!(
        lesson.summary(&["--algorithm", "greedy"]),
        json!({"cost": 18, "shortest": 10, "rounds": 7})
    );
    assert_eq!(lesson.with_cell(3, 0, Cell::terrain(9).unwrap()).summary(&[])["cost"], 18);
}

#[test]
fn overestimate() {
    let lesson = Lesson::with_phrases(
        "overestimate",
        &[
            "20, where it really costs 14",
            "(1,1), but H gives that cell F 70",
            "never tried",
            "octile",
        ],
    );
    assert!(
        lesson.updated_neighbors(1).contains(&json!({"at": [1, 1], "g": 10, "h": 60, "f": 70}))
    );
    let one_diagonal = lesson.json("trace", &["--start", "4,2"]);
    assert_eq!(one_diagonal["rounds"][0]["pick"]["h"], json!(20));
    assert_eq!(one_diagonal["cost"], json!(14));
    assert_eq!(
        lesson.json("solve", &[])["cause"],
        json!({"kind": "overestimated", "cell": [1, 1], "round": 7})
    );
    assert_eq!(lesson.summary(&[]), json!({"cost": 64, "shortest": 58, "rounds": 7}));
    assert_eq!(
        lesson.summary(&["--heuristic", "octile"]),
        json!({"cost": 58, "shortest": 58, "rounds": 7})
    );
}

#[test]
fn early_stop() {
    let lesson = Lesson::with_phrases(
        "early-stop",
        &[
            "5 times",
            "note 3 expand: The goal opens with F 98",
            "F 48",
            "stop when the goal is picked",
        ],
    );
    assert!(
        lesson
            .updated_neighbors(3)
            .contains(&json!({"at": [4, 1], "g": 28 + 14 * 5, "h": 0, "f": 98}))
    );
    assert!(
        lesson.updated_neighbors(3).contains(&json!({"at": [4, 2], "g": 38, "h": 10, "f": 48}))
    );
    assert_eq!(
        lesson.json("solve", &[])["cause"],
        json!({"kind": "stopped-early", "cell": [4, 2], "round": 3})
    );
    assert_eq!(lesson.summary(&[]), json!({"cost": 98, "shortest": 88, "rounds": 3}));
    assert_eq!(lesson.summary(&["--stop", "closed"])["cost"], json!(88));
}

#[test]
fn maze() {
    let lesson = Lesson::with_phrases(
        "maze",
        &["says 30", "costs 46", "takes 77 rounds", "Dijkstra 118", "shortcut"],
    );
    assert_eq!(lesson.pick(1), json!({"at": [1, 1], "g": 0, "h": 30, "f": 30}));
    assert_eq!(lesson.summary(&[]), json!({"cost": 46, "shortest": 46, "rounds": 77}));
    assert_eq!(
        lesson.summary(&["--algorithm", "dijkstra"]),
        json!({"cost": 46, "shortest": 46, "rounds": 118})
    );
    assert_eq!(lesson.with_cell(6, 11, Cell::FLOOR).summary(&[])["cost"], 34);
}

#[test]
fn a_g_can_fall_with_four_moves_as_the_class_plan_says() {
    let exercise = Lesson { text: run(&["generate", "exercise", "--seed", "117"]).stdout };
    assert!(exercise.updated_neighbors(6).contains(&json!({"at": [5, 2], "g": 4, "h": 4, "f": 8})));
    assert!(exercise.updated_neighbors(7).contains(&json!({"at": [5, 2], "g": 2, "h": 4, "f": 6})));
}

#[test]
fn graph() {
    let lesson = Lesson::with_phrases(
        "graph",
        &[
            "note 2 expand: The way round by A",
            "note 4 expand: The goal is open",
            "first reached at 14",
            "found 12",
        ],
    );
    assert_eq!(lesson.round(2)["neighbors"][0]["outcome"], "improved");
    assert_eq!(
        node_scores(&lesson.round(1)["neighbors"][1]),
        json!({"node": "B", "g": 7, "f": 12})
    );
    assert_eq!(
        node_scores(&lesson.round(2)["neighbors"][0]),
        json!({"node": "B", "g": 5, "f": 10})
    );
    assert_eq!(
        node_scores(&lesson.round(4)["neighbors"][1]),
        json!({"node": "T", "g": 14, "f": 14})
    );
    assert_eq!(lesson.summary(&[]), json!({"cost": 12, "shortest": 12, "rounds": 6}));
    assert_eq!(lesson.json("heuristic", &[])["consistent"], true);
}

#[test]
fn romania() {
    let lesson = Lesson::with_phrases(
        "romania",
        &["open at 450", "f of 417", "Only 6 of the 20 towns", "no road can beat"],
    );
    assert_eq!(
        node_scores(&lesson.round(4)["neighbors"][0]),
        json!({"node": "Bucharest", "g": 450, "f": 450})
    );
    assert_eq!(
        node_scores(&lesson.round(5)["pick"]),
        json!({"node": "Pitesti", "g": 317, "f": 417})
    );
    let report = lesson.json("heuristic", &[]);
    assert_eq!(lesson.summary(&[]), json!({"cost": 418, "shortest": 418, "rounds": 6}));
    assert_eq!(report["admissible"], json!(true));
    assert_eq!(report["nodes"].as_array().unwrap().len(), 20);
}

#[test]
fn inconsistent() {
    let lesson = Lesson::with_phrases(
        "inconsistent",
        &[
            "h falls by 6 over an edge that costs 1",
            "note 3 close: C is closed with g 6",
            "falls to 10",
            "h(A) = 7",
            "h(C) = 1",
        ],
    );
    let report = lesson.json("heuristic", &[]);
    assert_eq!(report["admissible"], json!(true));
    assert_eq!(report["inconsistent"], json!([["A", "C"]]));
    assert_eq!(node_scores(&lesson.round(3)["pick"]), json!({"node": "C", "g": 6, "f": 7}));
    assert_eq!(lesson.round(4)["neighbors"][0]["outcome"], json!("closed"));
    assert_eq!(
        lesson.json("solve", &[])["cause"],
        json!({"kind": "inconsistent", "node": "C", "round": 4})
    );
    assert_eq!(lesson.json("solve", &["--update", "never"])["cause"]["kind"], "inconsistent");
    assert_eq!(lesson.summary(&[]), json!({"cost": 12, "shortest": 10, "rounds": 5}));
    assert_eq!(
        lesson.summary(&["--update", "reopen"]),
        json!({"cost": 10, "shortest": 10, "rounds": 6})
    );
}

#[test]
fn tree() {
    let lesson = Lesson::with_phrases(
        "tree",
        &["note 2 expand: S is in the tree again, as S#2", "in 13 rounds", "it takes 6"],
    );
    let repeated_entry = &lesson.round(2)["neighbors"][1];
    assert_eq!(repeated_entry["node"], json!("S"));
    assert_eq!(repeated_entry["entry"], json!(2));
    assert_eq!(lesson.summary(&[]), json!({"cost": 9, "shortest": 9, "rounds": 13}));
    assert_eq!(
        lesson.summary(&["--search", "graph"]),
        json!({"cost": 9, "shortest": 9, "rounds": 6})
    );
}

#[test]
fn endless() {
    let lesson = Lesson::with_phrases("endless", &["each ends in 5 rounds"]);
    assert_eq!(lesson.json("solve", &[])["verdict"], "gave-up");
    assert_eq!(
        lesson.summary(&["--search", "acyclic"]),
        json!({"cost": 12, "shortest": 12, "rounds": 5})
    );
    assert_eq!(
        lesson.summary(&["--search", "graph"]),
        json!({"cost": 12, "shortest": 12, "rounds": 5})
    );
}

#[test]
fn puzzle_and_race() {
    let lesson = Lesson::with_phrases("puzzle", &["181440", "looked at 12"]);
    assert_eq!(lesson.summary(&[]), json!({"cost": 5, "shortest": 5, "rounds": 6}));
    assert_eq!(lesson.json("compare", &[])[0]["opened"], json!(12));

    let race = Lesson::with_phrases("race", &["takes 26 moves", "about 32000", "about 1500"]);
    for (heuristic, stated_rounds) in [("misplaced", 32_000.0), ("manhattan", 1500.0)] {
        let summary = race.summary(&["--heuristic", heuristic]);
        assert_eq!(summary["cost"], 26, "{summary}");
        let relative_error = (summary["rounds"].as_f64().unwrap() / stated_rounds - 1.0).abs();
        assert!(relative_error < 0.05, "{summary}");
    }
}

/// Checks the main point of each grid lesson under one tie rule and one order of neighbors.
fn assert_lessons_make_their_points(ties: &str, order: &str) {
    let context = format!("under {ties} and {order}");
    let common_flags = ["--json", "--ties", ties, "--order", order];
    let solve_with = |lesson: &str, flags: &[&str]| {
        run(&[&["solve", lesson], &common_flags[..], flags].concat()).json()
    };
    let solve = |lesson: &str| solve_with(lesson, &[]);
    let rounds = |lesson: &str| solve(lesson)["rounds"].as_f64().unwrap();
    let rounds_by = |lesson: &str, algorithm: &str| {
        solve_with(lesson, &["--algorithm", algorithm])["rounds"].as_f64().unwrap()
    };

    assert_eq!(solve("wall")["cost"], 8, "{context}");
    assert_eq!(rounds("no-path"), 15.0, "{context}");

    assert_eq!(solve("dead-end")["cost"], 10, "{context}");
    assert!(!path_contains(&solve("dead-end"), 3, 2), "{context}");

    assert!(2.0 * rounds_by("dijkstra", "astar") <= rounds("dijkstra"), "{context}");

    // Greedy search finds a longer path, but in fewer rounds.
    assert_eq!(solve("greedy")["cause"]["kind"], "unweighed", "{context}");
    assert!(rounds("greedy") <= 0.7 * rounds_by("greedy", "astar"), "{context}");

    match ties {
        "oldest" => assert_eq!(rounds("ties"), 35.0, "{context}"),
        "low-h" => assert_eq!(rounds("ties"), 11.0, "{context}"),
        _ => {}
    }

    assert_eq!(solve("diagonal")["cost"], 68, "{context}");
    let diagonal_trace = run(&[&["trace", "diagonal"], &common_flags[..]].concat()).stdout;
    assert!(diagonal_trace.contains("improved"), "{context}");

    assert_eq!(solve("terrain")["cost"], 10, "{context}");
    assert!(path_contains(&solve("terrain"), 3, 0), "{context}");

    assert_eq!(solve("overestimate")["cause"]["kind"], "overestimated", "{context}");
    assert_eq!(solve("early-stop")["cause"]["kind"], "stopped-early", "{context}");

    // In a maze, the heuristic saves at most half of the rounds.
    let ratio = rounds("maze") / rounds_by("maze", "dijkstra");
    assert!((0.5..1.0).contains(&ratio), "{context}");
}

#[test]
fn each_lesson_makes_its_point_under_every_tie_rule_and_several_orders() {
    let orders =
        ["right", "up,right,down,left", "left,down,up-left,down-left", "down,up,up-right,left"];
    for ties in ["low-h", "oldest", "newest", "reading"] {
        for order in orders {
            assert_lessons_make_their_points(ties, order);
        }
    }
}

#[test]
fn uninformed_searches_take_three_routes() {
    let lesson =
        Lesson::with_phrases("uninformed", &["two edges", "top route, at 12", "bottom one, at 7"]);
    let path = |algorithm| lesson.json("solve", &["--algorithm", algorithm])["path"].clone();
    assert_eq!(path("bfs"), json!(["S", "B", "T"]));
    assert_eq!(path("dfs"), json!(["S", "A", "D", "E", "T"]));
    assert_eq!(lesson.summary(&["--algorithm", "dfs"])["cost"], 12);
    assert_eq!(path("ucs"), json!(["S", "C", "K", "T"]));
    assert_eq!(lesson.summary(&[]), json!({"cost": 14, "shortest": 7, "rounds": 6}));
    assert_eq!(lesson.round(3)["neighbors"][0]["node"], "T");
}

#[test]
fn deepening_finds_the_path_of_breadth_first_search() {
    let lesson = Lesson::with_phrases("deepening", &["note 8 expand", "go on to E"]);
    assert_eq!(lesson.json("solve", &[])["path"], json!(["S", "B", "T"]));
    let neighbor = &lesson.round(8)["neighbors"][0];
    assert_eq!(json!([neighbor["node"], neighbor["outcome"]]), json!(["E", "cut"]));
}

#[test]
fn ida_takes_more_rounds_and_less_memory() {
    let lesson = Lesson::with_phrases("ida", &["1482 rounds", "holds 2307 boards", "holds 40"]);
    let rows = lesson.json("compare", &["--all"]);
    let figures = |row: &Value| json!([row["cost"], row["rounds"], row["memory"]]);
    assert_eq!(figures(&rows[0]), json!([26, 1482, 2307]));
    assert_eq!(figures(&rows[6]), json!([26, 8343, 40]));
}

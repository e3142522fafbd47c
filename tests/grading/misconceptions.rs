//! Traces that the second A* makes with each known mistake get its name back, and slips cost little.

use astar_lab::grid::{Cell, Map, Pos};
use astar_lab::search::Rule;
use serde_json::{Value, json};

use crate::support::reference::{Outcome, ReferenceProblem, Setup};
use crate::support::{Folder, SeededRng, run, strings, text_of};

/// A map as a student misreads it. The function adds to a step's cost, given its tail and its head.
struct Misread<'a>(&'a Map, &'a dyn Fn(Pos, Pos) -> u64);

impl ReferenceProblem for Misread<'_> {
    fn start(&self) -> Pos {
        self.0.start()
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.0.is_goal(pos)
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        ReferenceProblem::h(self.0, setup, pos)
    }

    fn steps(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        self.0
            .steps(setup, from)
            .into_iter()
            .map(|(to, cost)| (to, cost.map(|cost| cost + self.1(from, to))))
            .collect()
    }

    fn unit(&self, setup: &Setup) -> u64 {
        self.0.unit(setup)
    }

    fn is_graph(&self) -> bool {
        false
    }
}

/// The set `diagonal`.
fn right_rules() -> Setup {
    Setup {
        values: vec![
            "astar", "8", "never", "octile", "low-h", "closed", "open", "10,14", "1", "right",
        ],
        picks: Vec::new(),
    }
}

fn lines(outcome: &Outcome, cell: impl Fn(Pos) -> String) -> Vec<String> {
    let picks = outcome.rounds.iter().map(|round| round.pick);
    picks.map(|pick| format!("{} F={} G={} H={}", cell(pick.pos), pick.f, pick.g, pick.h)).collect()
}

fn mark(map: &Map, lines: &[String]) -> Value {
    let folder = Folder::new();
    folder.write("map.txt", text_of(map));
    folder.write("answer.txt", lines.join("\n"));
    folder.run(&["check", "map.txt", "answer.txt", "--rules", "diagonal", "--json"]).json()[0]
        .clone()
}

/// A map whose search takes from 6 to 30 rounds.
fn worthwhile(dice: &mut SeededRng) -> Map {
    std::iter::repeat_with(|| dice.map(8))
        .find(|map| (6..=30).contains(&right_rules().search(map).rounds.len()))
        .unwrap()
}

#[test]
fn each_mistake_gets_its_name_back_however_the_ties_were_broken() {
    let mut dice = SeededRng::new(41);
    for name in [
        "no-update",
        "early-stop",
        "ignores-g",
        "ignores-h",
        "wrong-heuristic",
        "cuts-corners",
        "ignores-terrain",
        "h-in-g",
        "swapped-xy",
        "counts-from-one",
    ] {
        let (mut named, mut alone) = (0, 0);
        while named < 12 {
            let (map, right) = (worthwhile(&mut dice), right_rules());
            let setup = match name {
                "no-update" => right.with(Rule::Update, "never"),
                "early-stop" => right.with(Rule::Stop, "open"),
                "ignores-g" => right.with(Rule::Algorithm, "greedy"),
                "ignores-h" => right.with(Rule::Algorithm, "dijkstra"),
                "wrong-heuristic" if named % 2 == 0 => {
                    right.with(Rule::Weight, dice.choose(&["2", "7", "10"]))
                }
                "wrong-heuristic" => right
                    .with(Rule::Heuristic, dice.choose(&["manhattan", "chebyshev", "euclidean"])),
                "cuts-corners" => right.with(Rule::Corners, dice.choose(&["one", "always"])),
                _ => right,
            };
            let mut grid = map.grid().clone();
            let flattened = map.grid().positions().filter(|&pos| {
                name == "ignores-terrain" && map.grid().get(pos) != Some(Cell::WALL)
            });
            flattened.for_each(|pos| grid.set(pos, Cell::FLOOR));
            let seen = Map::new(grid, map.start(), map.goal()).unwrap();
            let world = Misread(&seen, &|from, _| {
                if name == "h-in-g" { ReferenceProblem::h(&map, &setup, from) } else { 0 }
            });
            let cell = |Pos { x, y }| match name {
                "swapped-xy" => format!("({y},{x})"),
                "counts-from-one" => format!("({},{})", x + 1, y + 1),
                _ => format!("({x},{y})"),
            };
            let lines = lines(&setup.with_random_ties(&world, &mut dice).search(&world), cell);
            let mark = mark(&map, &lines);
            if mark["correct"] == true {
                assert_eq!([&mark["likely"], &mark["score"]], [&json!([]), &json!(1.0)]);
                continue;
            }
            let likely = strings(&mark["likely"]);
            assert!(
                likely.contains(&name) && mark["score"].as_f64() < Some(1.0),
                "{name}: {mark}\n{}{lines:#?}",
                text_of(&map)
            );
            (named, alone) = (named + 1, alone + usize::from(likely.len() == 1));
        }
        assert!(alone >= 9, "{name} was the only name {alone} times");
    }
}

#[test]
fn one_slip_costs_one_round_and_has_no_name() {
    let mut dice = SeededRng::new(42);
    for case in 0..150 {
        let map = worthwhile(&mut dice);
        let right = right_rules().search(&map);
        let (mut written, at) =
            (lines(&right, |pos| pos.to_string()), 1 + dice.below(right.rounds.len() - 2));
        let slipped = right.rounds[at].pick;
        let mut rounds = written.len();
        match case % 5 {
            0 => {
                written[at] = written[at]
                    .replace(&format!("F={}", slipped.f), &format!("F={}", slipped.f + 3.0))
            }
            1 => written[at] = written[at].replace(&slipped.pos.to_string(), "(9,9)"),
            2 => drop(written.remove(at)),
            3 => {
                written.insert(at + 1, written[0].clone());
                rounds += 1;
            }
            // One G is 1 too high, and all that follows is worked out from it.
            _ => {
                let parent = right.rounds[..at].iter().rfind(|round| {
                    round.neighbors.iter().any(|next| {
                        next.0 == slipped.pos && ["added", "improved"].contains(&next.1.as_str())
                    })
                });
                let step = (parent.unwrap().pick.pos, slipped.pos);
                written = lines(
                    &right_rules()
                        .search(&Misread(&map, &|from, to| 100 * u64::from((from, to) == step))),
                    |pos| pos.to_string(),
                );
                rounds = written.len();
            }
        }
        let mark = mark(&map, &written);
        let lost = ((1.0 - mark["score"].as_f64().unwrap()) * rounds as f64).round();
        // A round that is left out may have been a tie's, and a G that is too high may lose a place.
        let possible: &[f64] = match case % 5 {
            2 => &[0.0, 1.0],
            4 => &[0.0, 1.0, 2.0],
            _ => &[1.0],
        };
        assert!(
            possible.contains(&lost) && (lost == 0.0) == (mark["correct"] == true),
            "case {case}: {mark}\n{}{written:#?}",
            text_of(&map)
        );
        assert!(case % 5 == 2 || mark["likely"] == json!([]), "case {case}: {mark}");
    }
}

fn check(map: &str, answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("answer.txt", answer);
    let mark = &folder.run(&[&["check", map, "answer.txt", "--json"], flags].concat()).json()[0];
    json!([mark["likely"], mark["score"]])
}

#[test]
fn mistakes_are_named_on_graphs_and_puzzles() {
    let trace = |words: &[&str]| run(&[&["trace"], words].concat()).out;
    assert_eq!(
        check("graph", &trace(&["graph", "--update", "never"]), &[])[0],
        json!(["no-update"])
    );
    assert_eq!(check("graph", "S, A, B, C, T", &[]), json!([["early-stop"], 0.8]));
    assert_eq!(
        check("graph", "S F=9 G=0\nB F=6 G=1\nD F=5 G=2\nT F=3 G=3", &[])[0],
        json!(["ignores-terrain"])
    );
    // Every figure is right, but the picks go by H.
    assert_eq!(
        check("romania", "Arad F=366\nSibiu F=393\nFagaras F=415\nBucharest F=450", &[]),
        json!([["ignores-g"], 0.5])
    );
    assert_eq!(
        check("puzzle", &trace(&["puzzle", "--heuristic", "misplaced"]), &[])[0],
        json!(["wrong-heuristic"])
    );
    let with_blank =
        "283164705 H=6\n283104765 H=4\n203184765 H=4\n023184765 H=4\n123084765 H=2\n123804765 H=0";
    assert_eq!(check("puzzle", with_blank, &[])[0], json!(["wrong-heuristic"]));
    // Only the tie rule was broken.
    let tied = check("wall", &trace(&["wall", "--ties", "newest"]), &["--strict-ties"]);
    assert!(tied[0] == json!([]) && tied[1].as_f64() < Some(1.0), "{tied}");
    assert_eq!(check("wall", "(1,2) (2,2) (2,3)", &[]), json!([[], 0.25]));
}

#[test]
fn a_path_of_moves_is_walked_and_any_other_is_not_passed_over() {
    let picks = |map: &str| run(&["trace", map, "--format", "csv"]).out;
    for (map, last_line, score) in [
        ("puzzle", "path: up, up, left, down, right", Some(1.0)),
        ("puzzle", "solution: DDRUL", Some(1.0)),
        ("puzzle", "路径：上、上、左、下、右", Some(1.0)),
        ("puzzle", "path: up, up, left", Some(0.833)),
        ("puzzle", "moves: 5", Some(1.0)),
        ("puzzle", "moves: 6", Some(0.833)),
        ("wall", "path: right down down right right right up up", Some(1.0)),
        ("wall", "path: → → → →", Some(0.917)),
        ("wall", "path: as in my drawing", None),
    ] {
        let answer = format!("{}{last_line}\n", picks(map));
        assert_eq!(check(map, &answer, &[]), json!([[], score]), "{last_line}");
    }
}

#[test]
fn a_wrong_length_after_every_round_is_no_early_stop() {
    let answer = run(&["trace", "graph", "--format", "csv"]).out + "Path length: 99\n5 rounds";
    assert_eq!(check("graph", &answer, &[])[0], json!([]));
}

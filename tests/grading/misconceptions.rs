//! Tests that `check` diagnoses and scores wrong answers.
//!
//! The reference A* is made to search with a known misconception, and `check` must name that
//! misconception from the trace. An isolated error must get no name, and cost about one round.

use astar_lab::grid::{Cell, Map, Pos};
use astar_lab::search::Rule;
use serde_json::{Value, json};

use crate::support::reference::{ReferenceProblem, SearchTrace, Setup};
use crate::support::{Folder, SeededRng, map_file_text, run, strings};

/// A map on which a student gets the costs of some steps wrong.
struct MisreadMap<'a> {
    map: &'a Map,
    /// What the student adds to the cost of a step, given where it comes from and where it goes.
    extra_cost: &'a dyn Fn(Pos, Pos) -> u64,
}

impl ReferenceProblem for MisreadMap<'_> {
    fn start(&self) -> Pos {
        self.map.start()
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.map.is_goal(pos)
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        ReferenceProblem::h(self.map, setup, pos)
    }

    fn successors(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        self.map
            .successors(setup, from)
            .into_iter()
            .map(|(to, cost)| (to, cost.map(|cost| cost + (self.extra_cost)(from, to))))
            .collect()
    }

    fn scale(&self, setup: &Setup) -> u64 {
        self.map.scale(setup)
    }

    fn is_graph(&self) -> bool {
        false
    }
}

/// The rule set `diagonal`, under which the randomized answers are marked.
fn right_rules() -> Setup {
    Setup {
        values: vec![
            "astar", "8", "never", "octile", "low-h", "closed", "open", "10,14", "1", "right",
        ],
        picks: Vec::new(),
    }
}

/// One line for each round of a search, with the picked cell and its F, G and H.
fn trace_lines(outcome: &SearchTrace, format_cell: impl Fn(Pos) -> String) -> Vec<String> {
    let picks = outcome.rounds.iter().map(|round| round.pick);
    picks
        .map(|pick| format!("{} F={} G={} H={}", format_cell(pick.pos), pick.f, pick.g, pick.h))
        .collect()
}

fn mark_answer(map: &Map, lines: &[String]) -> Value {
    let folder = Folder::new();
    folder.write("map.txt", map_file_text(map));
    folder.write("answer.txt", lines.join("\n"));
    folder.run(&["check", "map.txt", "answer.txt", "--rules", "diagonal", "--json"]).json()[0]
        .clone()
}

/// A random map whose search takes from 6 to 30 rounds.
fn medium_map(rng: &mut SeededRng) -> Map {
    loop {
        let map = rng.map(8);
        if (6..=30).contains(&right_rules().search(&map).rounds.len()) {
            return map;
        }
    }
}

/// The rules that a student with this misconception follows. `sample` alternates between the two
/// ways of having a wrong heuristic.
fn mistaken_rules(misconception: &str, sample: usize, rng: &mut SeededRng) -> Setup {
    let rules = right_rules();
    match misconception {
        "no-update" => rules.with(Rule::Update, "never"),
        "early-stop" => rules.with(Rule::Stop, "open"),
        "ignores-g" => rules.with(Rule::Algorithm, "greedy"),
        "ignores-h" => rules.with(Rule::Algorithm, "dijkstra"),
        "wrong-heuristic" if sample.is_multiple_of(2) => {
            rules.with(Rule::Weight, rng.choose(&["2", "7", "10"]))
        }
        "wrong-heuristic" => {
            rules.with(Rule::Heuristic, rng.choose(&["manhattan", "chebyshev", "euclidean"]))
        }
        "cuts-corners" => rules.with(Rule::Corners, rng.choose(&["one", "always"])),
        _ => rules,
    }
}

fn without_terrain(map: &Map) -> Map {
    let mut grid = map.grid().clone();
    for pos in map.grid().positions() {
        if grid.get(pos) != Some(Cell::WALL) {
            grid.set(pos, Cell::FLOOR);
        }
    }
    Map::new(grid, map.start(), map.goal()).unwrap()
}

/// The trace of a student who has this misconception, follows `setup` and breaks ties at random.
fn mistaken_trace(
    misconception: &str,
    map: &Map,
    setup: &Setup,
    rng: &mut SeededRng,
) -> Vec<String> {
    let map_as_seen = if misconception == "ignores-terrain" { &without_terrain(map) } else { map };
    let extra_cost = |from, _to| {
        if misconception == "h-in-g" { ReferenceProblem::h(map, setup, from) } else { 0 }
    };
    let problem = MisreadMap { map: map_as_seen, extra_cost: &extra_cost };

    let outcome = setup.with_random_ties(&problem, rng).search(&problem);
    trace_lines(&outcome, |Pos { x, y }| match misconception {
        "swapped-xy" => format!("({y},{x})"),
        "counts-from-one" => format!("({},{})", x + 1, y + 1),
        _ => format!("({x},{y})"),
    })
}

#[test]
fn each_misconception_is_diagnosed_however_the_ties_were_broken() {
    let mut rng = SeededRng::new(41);
    for misconception in [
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
        let mut diagnosed = 0;
        let mut diagnosed_alone = 0;
        while diagnosed < 12 {
            let map = medium_map(&mut rng);
            let setup = mistaken_rules(misconception, diagnosed, &mut rng);
            let lines = mistaken_trace(misconception, &map, &setup, &mut rng);
            let mark = mark_answer(&map, &lines);

            // On some maps, the misconception makes no difference.
            if mark["correct"] == true {
                assert_eq!(mark["likely"], json!([]));
                assert_eq!(mark["score"], json!(1.0));
                continue;
            }

            let likely = strings(&mark["likely"]);
            assert!(
                likely.contains(&misconception) && mark["score"].as_f64() < Some(1.0),
                "{misconception}: {mark}\n{}{lines:#?}",
                map_file_text(&map)
            );
            diagnosed += 1;
            if likely.len() == 1 {
                diagnosed_alone += 1;
            }
        }
        assert!(diagnosed_alone >= 9, "{misconception} was the only name {diagnosed_alone} times");
    }
}

/// An error that is made once, in a trace that is otherwise correct.
#[derive(Clone, Copy, PartialEq)]
enum IsolatedError {
    WrongF,
    WrongCell,
    MissingRound,
    ExtraRound,
    /// One G is 1 too high, and all that follows is worked out from it.
    CarriedG,
}

impl IsolatedError {
    const ALL: [Self; 5] =
        [Self::WrongF, Self::WrongCell, Self::MissingRound, Self::ExtraRound, Self::CarriedG];

    /// The numbers of rounds that this error may cost.
    fn allowed_penalties(self) -> &'static [f64] {
        match self {
            Self::WrongF | Self::WrongCell | Self::ExtraRound => &[1.0],
            // Leaving out a pick that only tied can give another correct trace.
            Self::MissingRound => &[0.0, 1.0],
            // A G that is too high can also change the order of the picks.
            Self::CarriedG => &[0.0, 1.0, 2.0],
        }
    }

    /// The trace of `correct`, with this error in the round at `index`.
    fn trace(self, map: &Map, correct: &SearchTrace, index: usize) -> Vec<String> {
        let mut lines = trace_lines(correct, |pos| pos.to_string());
        let pick = correct.rounds[index].pick;
        match self {
            Self::WrongF => {
                let wrong_f = format!("F={}", pick.f + 3.0);
                lines[index] = lines[index].replace(&format!("F={}", pick.f), &wrong_f);
            }
            Self::WrongCell => lines[index] = lines[index].replace(&pick.pos.to_string(), "(9,9)"),
            Self::MissingRound => {
                lines.remove(index);
            }
            Self::ExtraRound => lines.insert(index + 1, lines[0].clone()),
            Self::CarriedG => {
                // The reference A* counts costs in hundredths.
                const ONE: u64 = 100;
                let wrong_step = (parent_of_pick(correct, index), pick.pos);
                let extra_cost = |from, to| if (from, to) == wrong_step { ONE } else { 0 };
                let outcome = right_rules().search(&MisreadMap { map, extra_cost: &extra_cost });
                lines = trace_lines(&outcome, |pos| pos.to_string());
            }
        }
        lines
    }
}

/// The parent of the cell that is picked in the round at `index`.
fn parent_of_pick(search: &SearchTrace, index: usize) -> Pos {
    let cell = search.rounds[index].pick.pos;
    let last_update = search.rounds[..index].iter().rfind(|round| {
        round
            .neighbors
            .iter()
            .any(|(pos, outcome, _)| *pos == cell && (outcome == "added" || outcome == "improved"))
    });
    last_update.unwrap().pick.pos
}

#[test]
fn an_isolated_error_costs_one_round_and_gets_no_diagnosis() {
    let mut rng = SeededRng::new(42);
    for (case, error) in IsolatedError::ALL.into_iter().cycle().take(150).enumerate() {
        let map = medium_map(&mut rng);
        let correct = right_rules().search(&map);
        // The error is in neither the first round nor the last.
        let index = 1 + rng.below(correct.rounds.len() - 2);
        let lines = error.trace(&map, &correct, index);
        let mark = mark_answer(&map, &lines);

        let is_round_missing = error == IsolatedError::MissingRound;
        let scored_rounds = if is_round_missing { correct.rounds.len() } else { lines.len() };
        let rounds_lost = ((1.0 - mark["score"].as_f64().unwrap()) * scored_rounds as f64).round();
        let context = format!("case {case}: {mark}\n{}{lines:#?}", map_file_text(&map));
        assert!(error.allowed_penalties().contains(&rounds_lost), "{context}");
        assert_eq!(rounds_lost == 0.0, mark["correct"] == true, "{context}");
        if !is_round_missing {
            assert_eq!(mark["likely"], json!([]), "{context}");
        }
    }
}

/// The parts of a mark that say what went wrong and how much it cost.
#[derive(Debug)]
struct Diagnosis {
    likely: Value,
    score: Value,
}

fn diagnose(lesson: &str, answer: &str, flags: &[&str]) -> Diagnosis {
    let folder = Folder::new();
    folder.write("answer.txt", answer);
    let mark = &folder.run(&[&["check", lesson, "answer.txt", "--json"], flags].concat()).json()[0];
    Diagnosis { likely: mark["likely"].clone(), score: mark["score"].clone() }
}

#[test]
fn misconceptions_are_diagnosed_on_graphs_and_puzzles() {
    let trace = |arguments: &[&str]| run(&[&["trace"], arguments].concat()).stdout;

    let never_updates = trace(&["graph", "--update", "never"]);
    assert_eq!(diagnose("graph", &never_updates, &[]).likely, json!(["no-update"]));

    let stops_early = diagnose("graph", "S, A, B, C, T", &[]);
    assert_eq!(stops_early.likely, json!(["early-stop"]));
    assert_eq!(stops_early.score, json!(0.8));

    let unit_costs = "S F=9 G=0\nB F=6 G=1\nD F=5 G=2\nT F=3 G=3";
    assert_eq!(diagnose("graph", unit_costs, &[]).likely, json!(["ignores-terrain"]));

    // Every value is right, but the picks go by H.
    let greedy =
        diagnose("romania", "Arad F=366\nSibiu F=393\nFagaras F=415\nBucharest F=450", &[]);
    assert_eq!(greedy.likely, json!(["ignores-g"]));
    assert_eq!(greedy.score, json!(0.5));

    let misplaced = trace(&["puzzle", "--heuristic", "misplaced"]);
    assert_eq!(diagnose("puzzle", &misplaced, &[]).likely, json!(["wrong-heuristic"]));

    let counts_the_blank =
        "283164705 H=6\n283104765 H=4\n203184765 H=4\n023184765 H=4\n123084765 H=2\n123804765 H=0";
    assert_eq!(diagnose("puzzle", counts_the_blank, &[]).likely, json!(["wrong-heuristic"]));

    let other_ties = diagnose("wall", &trace(&["wall", "--ties", "newest"]), &["--strict-ties"]);
    assert_eq!(other_ties.likely, json!([]));
    assert!(other_ties.score.as_f64() < Some(1.0), "{other_ties:?}");

    let unfinished = diagnose("wall", "(1,2) (2,2) (2,3)", &[]);
    assert_eq!(unfinished.likely, json!([]));
    assert_eq!(unfinished.score, json!(0.25));
}

#[test]
fn a_path_written_as_moves_is_checked_and_an_unreadable_path_gets_no_score() {
    for (lesson, last_line, score) in [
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
        let trace = run(&["trace", lesson, "--format", "csv"]).stdout;
        let diagnosis = diagnose(lesson, &format!("{trace}{last_line}\n"), &[]);
        assert_eq!(diagnosis.likely, json!([]), "{last_line}");
        assert_eq!(diagnosis.score, json!(score), "{last_line}");
    }
}

#[test]
fn a_wrong_length_after_every_round_is_not_diagnosed_as_stopping_early() {
    let answer = run(&["trace", "graph", "--format", "csv"]).stdout + "Path length: 99\n5 rounds";
    assert_eq!(diagnose("graph", &answer, &[]).likely, json!([]));
}

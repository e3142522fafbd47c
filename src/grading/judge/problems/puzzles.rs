//! The judge's 8-puzzles. A puzzle's text is its start and its goal.

use super::group::Group::*;
use super::group::{Group, TestProblem};
use crate::grading::judge::notation::read_board;
use crate::grid::generate::SeededRng;
use crate::puzzle::{Board, Puzzle, Shape};
use crate::search::{AnySearch, Instance, Rules, Ties};

const TRAPS: &[(Group, &str)] = &[
    (Simple, "123084765 123804765"),
    (Simple, "283164705 123804765"),
    // The blank is at the end of a row, where its index is next to one in another row.
    (Simple, "120453786 123456780"),
    (Simple, "123056478 123456780"),
    // A board that is kept as a number loses its leading 0.
    (Simple, "142305678 012345678"),
    (CheaperLater, "136805742 123804765"),
    (CheaperLater, "752130648 123456780"),
    (CheaperLater, "815460732 123804765"),
    (CheaperLater, "157302684 012345678"),
    (CheaperLater, "416035287 123804765"),
    (CheaperLater, "142780563 012345678"),
    (CostlierLater, "123670584 123456780"),
    (CostlierLater, "123657408 123456780"),
    (CostlierLater, "043658721 012345678"),
    (CostlierLater, "841620573 123804765"),
    (MisleadingH, "610743285 123804765"),
    (MisleadingH, "304826751 123804765"),
    (MisleadingH, "416385720 123456780"),
    (MisleadingH, "205341786 123456780"),
    (MisleadingH, "501347682 012345678"),
    (MisleadingH, "235017684 012345678"),
];

const PROBES: &[&str] = &[
    "278340651 012345678",
    "315286470 123456780",
    "514873206 123456780",
    "214056378 012345678",
    "703265841 123804765",
    "125076438 012345678",
    "134605278 123804765",
    "351784206 012345678",
];

/// The goals that textbooks use.
const GOALS: [&str; 3] = ["123804765", "123456780", "012345678"];
const RANDOM_PUZZLE_COUNT: usize = 30;
/// A puzzle whose search takes more rounds is left out, so that a plain Python program is quick.
const MAX_ROUNDS: u32 = 2000;

pub fn suite(rules: &Rules) -> Vec<TestProblem> {
    let mut puzzles: Vec<(Group, Puzzle)> =
        TRAPS.iter().map(|&(group, text)| (group, parse_puzzle(text))).collect();
    let mut rng = SeededRng::new(0);
    for number in 0..RANDOM_PUZZLE_COUNT {
        let goal = parse_board(GOALS[number % GOALS.len()]);
        let solved = Puzzle { shape: Shape::EIGHT, start: goal, goal };
        let start = solved.shuffled(3 + number / 2, &mut rng);
        if start != goal {
            puzzles.push((Random, Puzzle { start, ..solved }));
        }
    }
    let problems = puzzles
        .into_iter()
        .map(|(group, puzzle)| TestProblem { group, instance: Instance::Puzzle(puzzle) });
    problems.filter(|problem| is_quick(&problem.instance, rules)).collect()
}

pub fn probes(rules: &Rules) -> Vec<Instance> {
    let instances = PROBES.iter().map(|text| Instance::Puzzle(parse_puzzle(text)));
    instances.filter(|instance| is_quick(instance, rules)).collect()
}

/// Taking the oldest of the tied boards is about the slowest way.
fn is_quick(instance: &Instance, rules: &Rules) -> bool {
    let mut search = AnySearch::new(instance, Rules { ties: Some(Ties::Oldest), ..rules.clone() });
    search.run_for(MAX_ROUNDS);
    search.ending().is_some()
}

fn parse_puzzle(text: &str) -> Puzzle {
    let (start, goal) = text.split_at(Shape::EIGHT.slot_count());
    Puzzle { shape: Shape::EIGHT, start: parse_board(start), goal: parse_board(goal.trim()) }
}

fn parse_board(digits: &str) -> Board {
    Board(read_board(digits).expect("the tests read every trap and every probe").0)
}

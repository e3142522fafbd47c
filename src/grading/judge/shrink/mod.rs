//! Shrinks a problem on which a program fails to a simpler one, which a student can trace by hand.
//!
//! This is test-case shrinking, as in QuickCheck and delta debugging. The program is run on slightly
//! simpler versions of the problem, the largest changes first. As soon as one fails with the same
//! kind of fault, it replaces the problem, and the process starts again from there. It stops when no
//! change keeps the fault or when its time is used up. The search is greedy, so a still smaller
//! failing problem may exist.

mod graphs;
mod grids;

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::fault::FaultKind;
use super::notation::input_lines;
use super::reproduce::found_path;
use super::test_case::TestCase;
use super::tester::{Stage, Tester};
use crate::puzzle::{Board, Puzzle};
use crate::search::{AnySearch, Instance, ProblemKind, Rules, Timeline, Update};

/// The total time that the program may run during shrinking. Together with two runs at the default
/// time limit, this keeps the judging of a program that hangs under 30 seconds.
const TIME_BUDGET: Duration = Duration::from_secs(12);

/// The simplest case found that fails in the same way as `original`, which may be `original`
/// itself. `short_limit` is the time limit for trying a simpler problem.
pub fn shrink(
    tester: &mut Tester,
    original: &TestCase,
    short_limit: Duration,
) -> io::Result<TestCase> {
    let rules = &tester.assignment.rules;
    let mut simplest = original.clone();
    let mut candidates = simpler_problems(&simplest.instance, rules);
    let mut tried = HashSet::from([input_lines(&original.instance)]);
    let mut time_spent = Duration::ZERO;

    while time_spent < TIME_BUDGET
        && let Some(instance) = candidates.find(|instance| tried.insert(input_lines(instance)))
    {
        let case = tester.test(&instance, short_limit, Stage::Shrinking)?;
        time_spent += case.run.duration;
        if case.fault_kind() == original.fault_kind() {
            candidates = simpler_problems(&instance, rules);
            simplest = case;
        }
    }

    // Under the short limit, a slow run may have been mistaken for a hang.
    if original.fault_kind() == Some(FaultKind::Hang) && simplest.instance != original.instance {
        simplest =
            tester.test(&simplest.instance, tester.assignment.time_limit, Stage::Shrinking)?;
    }
    Ok(if simplest.fault_kind() == original.fault_kind() { simplest } else { original.clone() })
}

fn simpler_problems(instance: &Instance, rules: &Rules) -> Box<dyn Iterator<Item = Instance>> {
    match instance {
        Instance::Grid(map) => Box::new(grids::simpler_maps(map).map(Instance::Grid)),
        Instance::Graph(graph) => {
            let simpler = graphs::simpler_graphs(graph, rules.update() == Update::Reopen);
            Box::new(simpler.into_iter().map(Instance::Graph))
        }
        Instance::Puzzle(puzzle) => {
            Box::new(nearer_puzzles(*puzzle).into_iter().map(Instance::Puzzle))
        }
    }
}

/// The puzzle from each later board of a shortest solution, the nearest to the goal first.
fn nearer_puzzles(puzzle: Puzzle) -> Vec<Puzzle> {
    let search = AnySearch::new(&Instance::Puzzle(puzzle), Rules::for_kind(ProblemKind::Puzzle));
    let solution = found_path(&Timeline::partial(search, u32::MAX)).unwrap_or_default();
    let boards = solution.into_iter().rev().map(|state| Board(state.0));
    let between = boards.filter(|&board| board != puzzle.start && board != puzzle.goal);
    between.map(|start| Puzzle { start, ..puzzle }).collect()
}

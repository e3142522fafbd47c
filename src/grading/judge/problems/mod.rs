//! The problems that a program is tested on, which are the same every time.
//!
//! First come the *traps*, which are small problems that each expose a common mistake. Then come
//! random problems of growing size, from a fixed seed. The *probes* are run only after a failure:
//! they tell apart the mistakes that fail the same traps.
//!
//! A small random problem seldom exposes a mistake, and whether it does depends on how ties are
//! broken. So most traps and probes were chosen from millions of random ones, by greedy set cover.
//! Each mistake of `../tests/student.rs`, under each tie rule and neighbor order, had to give a
//! longer path on two traps, and on some problem a cost that no other mistake gives.
//! `../tests/mutation.rs` checks a sample of those programs.

pub mod graphs;
pub mod grids;
mod group;
mod puzzles;

pub use group::{Group, TestProblem};

use super::assignment::Assignment;
use crate::search::{AnySearch, Instance, ProblemKind, SearchEnding};

pub fn suite(assignment: &Assignment) -> Vec<TestProblem> {
    let rules = &assignment.rules;
    let mut problems = match assignment.kind() {
        ProblemKind::Grid => grids::suite(rules, assignment.with_terrain),
        ProblemKind::Graph => graphs::suite(rules),
        ProblemKind::Puzzle => puzzles::suite(rules),
    };
    // A program that always prints "no path" must not pass some of the other groups by luck.
    for problem in &mut problems {
        if *AnySearch::new(&problem.instance, rules.optimal()).run() == SearchEnding::NoPath {
            problem.group = Group::NoPath;
        }
    }
    problems
}

pub fn probes(assignment: &Assignment) -> Vec<Instance> {
    match assignment.kind() {
        ProblemKind::Grid => grids::probes(&assignment.rules),
        ProblemKind::Graph => graphs::probes(),
        ProblemKind::Puzzle => puzzles::probes(&assignment.rules),
    }
}

//! Runs a student's program on one map, through a function that the caller supplies.

use std::io;
use std::time::Duration;

use super::maps;
use super::run::ProgramRun;
use super::test_case::TestCase;
use crate::grid::Map;
use crate::search::Rules;

/// What the judge is doing, for a progress bar.
#[derive(Clone, Copy)]
pub enum Stage {
    /// The program has passed `done` of the maps.
    Trying { done: usize, total: usize },
    /// The smallest failing map so far has this many cells.
    Shrinking { cells: usize },
}

/// Runs the program with this standard input and this time limit.
pub type Runner<'a> = &'a mut dyn FnMut(&str, Duration, Stage) -> io::Result<ProgramRun>;

/// A program, and the rules that it is judged by.
pub struct Tester<'a> {
    pub rules: &'a Rules,
    pub runner: Runner<'a>,
}

impl Tester<'_> {
    /// Runs the program on a map, and checks its output.
    pub fn test(&mut self, map: &Map, time_limit: Duration, stage: Stage) -> io::Result<TestCase> {
        let input = maps::rows(map).join("\n") + "\n";
        let run = (self.runner)(&input, time_limit, stage)?;
        Ok(TestCase::new(map.clone(), self.rules, run))
    }
}

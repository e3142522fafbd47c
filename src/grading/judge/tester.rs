//! Runs a student's program on one problem, through a function that the caller supplies.

use std::io;
use std::time::Duration;

use super::assignment::Assignment;
use super::notation::input_lines;
use super::run::ProgramRun;
use super::test_case::TestCase;
use crate::search::Instance;

/// What the judge is doing, for a progress bar.
#[derive(Clone, Copy)]
pub enum Stage {
    /// The program has been run on `done` of the problems.
    Trying {
        done: usize,
        total: usize,
    },
    /// It has failed, and a simpler problem is being sought.
    Shrinking,
    Diagnosing,
}

/// Runs the program with this standard input and this time limit.
pub type Runner<'a> = &'a mut dyn FnMut(&str, Duration, Stage) -> io::Result<ProgramRun>;

/// A program, and what it is judged by.
pub struct Tester<'a> {
    pub assignment: &'a Assignment,
    pub runner: Runner<'a>,
}

impl Tester<'_> {
    /// Runs the program on a problem, and checks its output.
    pub fn test(
        &mut self,
        instance: &Instance,
        time_limit: Duration,
        stage: Stage,
    ) -> io::Result<TestCase> {
        let input = input_lines(instance).join("\n") + "\n";
        let run = (self.runner)(&input, time_limit, stage)?;
        Ok(TestCase::new(instance.clone(), self.assignment, run))
    }
}

//! Tests of the judge that start no process. `tests/grading/` has those that do.

mod mutation;
mod problems;
mod reading;
mod student;
mod world;

use std::time::Duration;

use super::{Assignment, ProgramRun, RunEnding, Trial};
use crate::search::Rules;

fn assignment(rules: Rules) -> Assignment {
    Assignment {
        rules,
        with_terrain: false,
        requires_picks: false,
        is_scored: false,
        time_limit: Duration::from_secs(5),
    }
}

/// Judges a function that stands for a program. It returns `None` where the program would hang.
fn judge(assignment: &Assignment, mut program: impl FnMut(&str) -> Option<String>) -> Trial {
    let mut run = |input: &str, time_limit, _| {
        let (ending, stdout, duration) = match program(input) {
            Some(stdout) => (RunEnding::Finished, stdout, Duration::from_millis(20)),
            None => (RunEnding::Hung(time_limit), String::new(), time_limit),
        };
        Ok(ProgramRun { ending, stdout, stderr: String::new(), guessed_encoding: None, duration })
    };
    Trial::run(assignment, &mut run).unwrap()
}

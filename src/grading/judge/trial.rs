//! The judge's main loop. It tests a program on one map after another, and then shrinks and
//! diagnoses the first failure.

use std::io;
use std::time::Duration;

use super::diagnosis::{Diagnosis, diagnose};
use super::fault::ProgramFault;
use super::run::RunEnding;
use super::shrink::{TimeLimits, shrink};
use super::test_case::TestCase;
use super::tester::{Runner, Stage, Tester};
use super::{maps, other_rules};
use crate::grid::Map;
use crate::search::Rules;

/// After a failure, a run may take this many times as long as the slowest one that finished.
const SHORT_LIMIT_FACTOR: u32 = 4;
const MIN_SHORT_LIMIT: Duration = Duration::from_millis(300);

/// The result of judging a program.
pub struct Trial {
    /// The maps that were tested, in order. If one failed, it is the last.
    pub cases: Vec<TestCase>,
    /// How many maps a program has to pass.
    pub total: usize,
    pub failure: Option<Failure>,
}

/// Where and why a program fails.
pub struct Failure {
    /// The run on the simplest failing map that was found.
    pub case: TestCase,
    pub fault: ProgramFault,
    pub diagnosis: Diagnosis,
    /// Command-line flags under which all of the program's outputs so far would be right.
    pub other_rules: Option<String>,
}

impl Trial {
    /// Judges the program that `runner` runs. `time_limit` is for each map.
    pub fn run(
        rules: &Rules,
        with_terrain: bool,
        time_limit: Duration,
        runner: Runner,
    ) -> io::Result<Self> {
        let traps = maps::traps(with_terrain);
        let random_maps = maps::random(with_terrain);
        let total = traps.len() + random_maps.len();
        let mut tester = Tester { rules, runner };

        let mut cases = Vec::new();
        for (done, map) in traps.iter().chain(&random_maps).enumerate() {
            cases.push(tester.test(map, time_limit, Stage::Trying { done, total })?);
            if cases[done].fault.is_some() {
                let untried_traps = traps.get(done + 1..).unwrap_or_default();
                let failure = investigate(&mut tester, &cases, untried_traps, time_limit)?;
                return Ok(Self { cases, total, failure });
            }
        }
        Ok(Self { cases, total, failure: None })
    }
}

/// Shrinks the last of the cases, which has failed, and looks for an explanation.
fn investigate(
    tester: &mut Tester,
    cases: &[TestCase],
    untried_traps: &[Map],
    time_limit: Duration,
) -> io::Result<Option<Failure>> {
    let rules = tester.rules;
    let mut failed = cases[cases.len() - 1].clone();
    let mut evidence = cases.to_vec();

    if let Some(short_limit) = short_time_limit(cases, time_limit) {
        failed = shrink(tester, failed, TimeLimits { short: short_limit, full: time_limit })?;

        // On one tiny map many mistakes look alike, and the remaining traps tell them apart.
        let has_explanation = !diagnose(&failed, &evidence).likely.is_empty()
            || other_rules::find_flags(&failed, &evidence, rules).is_some();
        if has_explanation {
            let stage = Stage::Shrinking { cells: failed.map.grid().area() };
            for map in untried_traps {
                evidence.push(tester.test(map, short_limit, stage)?);
            }
        }
    }

    let diagnosis = diagnose(&failed, &evidence);
    let other_rules = other_rules::find_flags(&failed, &evidence, rules);
    Ok(failed.fault.clone().map(|fault| Failure { case: failed, fault, diagnosis, other_rules }))
}

/// A time limit for the many runs that follow a failure, so that hangs do not take long. There is
/// none if the program has never finished, since its speed is then unknown.
fn short_time_limit(cases: &[TestCase], full_limit: Duration) -> Option<Duration> {
    let finished = cases.iter().filter(|case| !matches!(case.run.ending, RunEnding::Hung(_)));
    let slowest = finished.map(|case| case.run.duration).max()?;
    Some((slowest * SHORT_LIMIT_FACTOR).max(MIN_SHORT_LIMIT).min(full_limit))
}

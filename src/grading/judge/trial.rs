//! The judge's main loop. It tests a program on one problem after another, and then shrinks and
//! diagnoses the first failure.

use std::io;
use std::time::Duration;

use super::assignment::Assignment;
use super::diagnosis::{Diagnosis, Investigation};
use super::fault::{FaultKind, ProgramFault};
use super::problems::{self, Group, TestProblem};
use super::score::Score;
use super::shrink::shrink;
use super::test_case::TestCase;
use super::tester::{Runner, Stage, Tester};
use crate::search::ProblemKind;

/// A program is waited for this often for the whole time limit. After that it gets the short limit.
const MAX_FULL_HANGS: usize = 2;
/// The short limit is this many times as long as the slowest run that finished.
const SHORT_LIMIT_FACTOR: u32 = 5;
const MIN_SHORT_LIMIT: Duration = Duration::from_millis(500);
/// The search for an explanation is given up after this many hangs.
const MAX_HANGS_IN_DIAGNOSIS: usize = 10;

/// The result of judging a program.
pub struct Trial {
    pub kind: ProblemKind,
    /// The problems that were tested, in order.
    pub cases: Vec<TestCase>,
    /// How many problems a program has to pass.
    pub total: usize,
    pub failure: Option<Failure>,
    pub score: Option<Score>,
}

/// Where and why a program first fails.
pub struct Failure {
    /// The number of the problem, from 1.
    pub number: usize,
    /// The run on the simplest version of that problem that still fails.
    pub case: TestCase,
    pub fault: ProgramFault,
    pub diagnosis: Diagnosis,
}

impl Trial {
    /// Judges the program that `runner` runs.
    pub fn run(assignment: &Assignment, runner: Runner) -> io::Result<Self> {
        let suite = problems::suite(assignment);
        let total = suite.len();
        let mut tester = Tester { assignment, runner };

        let mut cases: Vec<TestCase> = Vec::new();
        for (done, problem) in suite.iter().enumerate() {
            let mut time_limit = assignment.time_limit;
            if cases.iter().filter(|case| case.has_hung()).count() >= MAX_FULL_HANGS {
                // A program that has never finished is not run any further.
                let Some(short_limit) = short_time_limit(&cases, time_limit) else { break };
                time_limit = short_limit;
            }
            cases.push(tester.test(
                &problem.instance,
                time_limit,
                Stage::Trying { done, total },
            )?);
            if cases[done].fault.is_some() && !assignment.is_scored {
                break;
            }
        }

        let failure = investigate(&mut tester, &suite, &cases)?;
        let score = assignment.is_scored.then(|| Score::of(&suite, &cases));
        Ok(Self { kind: assignment.kind(), cases, total, failure, score })
    }

    /// Whether every answer came with picks, and they were checked.
    pub fn has_checked_picks(&self) -> bool {
        let mut outputs = self.cases.iter().filter_map(|case| case.output.as_ref()).peekable();
        outputs.peek().is_some() && outputs.all(|output| !output.picks.is_empty())
    }
}

/// Shrinks the first case that has failed, if any has, and looks for an explanation.
fn investigate(
    tester: &mut Tester,
    suite: &[TestProblem],
    cases: &[TestCase],
) -> io::Result<Option<Failure>> {
    let Some(index) = cases.iter().position(|case| case.fault.is_some()) else { return Ok(None) };
    let mut failed = cases[index].clone();
    let mut diagnosis = Diagnosis::default();

    if let Some(short_limit) = short_time_limit(cases, tester.assignment.time_limit)
        && failed.fault_kind() != Some(FaultKind::NoPicks)
    {
        failed = shrink(tester, &failed, short_limit)?;
        diagnosis = diagnose(tester, &failed, suite, cases, short_limit)?;
    }
    Ok(failed.fault.clone().map(|fault| Failure {
        number: index + 1,
        case: failed,
        fault,
        diagnosis,
    }))
}

/// Runs the program on the remaining traps and on the probes, for as long as an explanation is left.
fn diagnose(
    tester: &mut Tester,
    failed: &TestCase,
    suite: &[TestProblem],
    cases: &[TestCase],
    time_limit: Duration,
) -> io::Result<Diagnosis> {
    let assignment = tester.assignment;
    let trap_count = suite.iter().take_while(|problem| problem.group != Group::Random).count();
    let mut investigation = Investigation::new(assignment, failed);
    for (index, case) in cases.iter().enumerate() {
        investigation.observe(case, index < trap_count);
    }

    let untried_traps =
        suite[..trap_count].iter().skip(cases.len()).map(|trap| trap.instance.clone());
    let mut hangs = 0;
    for instance in untried_traps.chain(problems::probes(assignment)) {
        if !investigation.is_open() || hangs > MAX_HANGS_IN_DIAGNOSIS {
            return Ok(Diagnosis::default());
        }
        let case = tester.test(&instance, time_limit, Stage::Diagnosing)?;
        // Under the short limit, a hang may be only a slow run, which shows nothing.
        if case.has_hung() {
            hangs += 1;
        } else {
            investigation.observe(&case, true);
        }
    }
    Ok(investigation.conclude())
}

/// A time limit for the many runs that follow a failure, so that hangs do not take long. There is
/// none if the program has never finished, since its speed is then unknown.
fn short_time_limit(cases: &[TestCase], full_limit: Duration) -> Option<Duration> {
    let slowest =
        cases.iter().filter(|case| !case.has_hung()).map(|case| case.run.duration).max()?;
    Some((slowest * SHORT_LIMIT_FACTOR).max(MIN_SHORT_LIMIT).min(full_limit))
}

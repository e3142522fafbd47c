//! Trying a program on one map after another, and shrinking the first that it fails.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use super::diagnosis::{Diagnosis, diagnose};
use super::fault::{FaultKind, ProgramFault, TestCase};
use super::run::{ProgramRun, RunEnding};
use super::{maps, other_rules, shrink};
use crate::grid::Map;
use crate::search::Rules;

/// The program's time that shrinking may take. With two full waits, a hang stays under 30 s.
const SHRINKING: Duration = Duration::from_secs(12);
const MIN_WAIT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub enum Stage {
    Trying { done: usize, of: usize },
    Shrinking { cells: usize },
}

/// Runs the program on this input, for at most this long.
type Runner<'a> = &'a mut dyn FnMut(&str, Duration, Stage) -> io::Result<ProgramRun>;

pub struct Trial {
    /// The maps that were tried in turn, up to any that failed.
    pub cases: Vec<TestCase>,
    pub total: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// On the smallest map that was found.
    pub case: TestCase,
    pub fault: ProgramFault,
    pub diagnosis: Diagnosis,
    /// The flags under which it would not have failed so far.
    pub other_rules: Option<String>,
}

struct Bench<'a> {
    rules: &'a Rules,
    runner: Runner<'a>,
}

impl Trial {
    pub fn hold(
        rules: &Rules,
        with_terrain: bool,
        limit: Duration,
        runner: Runner,
    ) -> io::Result<Self> {
        let (traps, random) = (maps::traps(with_terrain), maps::random(with_terrain));
        let (total, mut bench, mut cases) =
            (traps.len() + random.len(), Bench { rules, runner }, Vec::new());
        for (done, map) in traps.iter().chain(&random).enumerate() {
            cases.push(bench.run(map, limit, Stage::Trying { done, of: total })?);
            if cases[done].fault.is_some() {
                let untried = traps.get(done + 1..).unwrap_or_default();
                return Ok(Self { failure: bench.examine(&cases, untried, limit)?, cases, total });
            }
        }
        Ok(Self { cases, total, failure: None })
    }
}

impl Bench<'_> {
    fn run(&mut self, map: &Map, limit: Duration, stage: Stage) -> io::Result<TestCase> {
        let run = (self.runner)(&(maps::rows(map).join("\n") + "\n"), limit, stage)?;
        Ok(TestCase::new(map.clone(), self.rules, run))
    }

    /// Looks into the last of these cases.
    fn examine(
        &mut self,
        cases: &[TestCase],
        traps: &[Map],
        limit: Duration,
    ) -> io::Result<Option<Failure>> {
        let (mut case, mut others) = (cases[cases.len() - 1].clone(), cases.to_vec());
        // A program that has never finished gives no idea of how long to wait for it.
        let finished = cases.iter().filter(|case| !matches!(case.run.end, RunEnding::Hung(_)));
        if let Some(slowest) = finished.map(|case| case.run.took).max() {
            let wait = (slowest * 4).max(MIN_WAIT).min(limit);
            case = self.shrink(case, wait, limit)?;
            // On one tiny map many mistakes look alike, and the other traps tell them apart.
            if !diagnose(&case, &others).likely.is_empty()
                || self.other_rules(&case, &others).is_some()
            {
                let stage = Stage::Shrinking { cells: case.map.grid().area() };
                for map in traps {
                    others.push(self.run(map, wait, stage)?);
                }
            }
        }
        let diagnosis = diagnose(&case, &others);
        let other_rules = self.other_rules(&case, &others);
        Ok(case.fault.clone().map(|fault| Failure { case, fault, diagnosis, other_rules }))
    }

    fn other_rules(&self, failed: &TestCase, others: &[TestCase]) -> Option<String> {
        other_rules::fitting(&Vec::from_iter([failed].into_iter().chain(others)), self.rules)
    }

    /// Takes the first simpler map that fails in the same way, until there is none.
    fn shrink(&mut self, first: TestCase, wait: Duration, limit: Duration) -> io::Result<TestCase> {
        let (mut best, mut tried, mut spent) = (first.clone(), HashSet::new(), Duration::ZERO);
        let mut simpler = shrink::simpler(&best.map);
        while spent < SHRINKING
            && let Some(map) = simpler.find(|map| tried.insert(maps::rows(map)))
        {
            let case = self.run(&map, wait, Stage::Shrinking { cells: best.map.grid().area() })?;
            spent += case.run.took;
            if case.kind() == first.kind() {
                (simpler, best) = (shrink::simpler(&map), case);
            }
        }
        // The short wait may have taken a slow run for a hang.
        if first.kind() == Some(FaultKind::Hang) && best.map != first.map {
            best =
                self.run(&best.map, limit, Stage::Shrinking { cells: best.map.grid().area() })?;
        }
        Ok(if best.kind() == first.kind() { best } else { first })
    }
}

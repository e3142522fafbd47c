//! Turns one run of a program into a test case: the problem, the parsed output, and any fault.
//!
//! Crashes, hangs and unreadable output are found here. `fault.rs` checks the output that is left.

use std::collections::HashMap;

use super::assignment::Assignment;
use super::fault::{FaultKind, ProgramFault, find_fault, loop_in};
use super::lists::Lists;
use super::program_output::{ProgramOutput, Unreadable};
use super::run::{MAX_OUTPUT_BYTES, ProgramRun, RunEnding};
use super::state_space::StateSpace;
use super::tie_policy::TiePolicy;
use crate::grading::marking::{MarkingTask, without_terrain};
use crate::search::{Algorithm, Costs, Instance, NodeRef, ProblemKind, Rules, StateId};

const BYTES_PER_MEBIBYTE: usize = 1 << 20;

/// A problem, and how a program did on it.
#[derive(Clone)]
pub struct TestCase {
    /// The problem as the program was given it.
    pub instance: Instance,
    /// The search that the output is checked against.
    pub task: MarkingTask,
    pub run: ProgramRun,
    /// It is `None` if the program did not finish normally, or if its output is unreadable.
    pub output: Option<ProgramOutput>,
    pub fault: Option<ProgramFault>,
    /// Whether the program would have passed if it had printed only its path.
    pub is_path_right: bool,
    /// Whether picks of stale heap entries were removed from the output.
    pub had_stale_picks: bool,
}

impl TestCase {
    /// Checks a run on this problem.
    pub fn new(instance: Instance, assignment: &Assignment, run: ProgramRun) -> Self {
        let task = task_for(&instance, &assignment.rules);
        let mut case = Self {
            instance,
            task,
            run,
            output: None,
            fault: None,
            is_path_right: false,
            had_stale_picks: false,
        };
        match read_output(&case.task, &case.run) {
            Ok(output) => case.check(output, assignment),
            Err(fault) => case.fault = Some(fault),
        }
        case
    }

    fn check(&mut self, mut output: ProgramOutput, assignment: &Assignment) {
        let rules = &assignment.rules;
        let space = StateSpace::new(self.task.clone());
        let lacks_picks = assignment.requires_picks && output.picks.is_empty();
        // Depth-first picks depend on the neighbor order, which a program is free to choose.
        if rules.algorithm() == Algorithm::Dfs {
            output.picks.clear();
        }
        self.had_stale_picks = remove_stale_picks(&space, &mut output.picks);

        self.fault = find_fault(&space, rules, &output);
        self.is_path_right = self.fault.is_none()
            || (!output.picks.is_empty()
                && find_fault(&space, rules, &output.without_picks()).is_none());
        if self.fault.is_none() && lacks_picks {
            self.fault = Some(ProgramFault::new(FaultKind::NoPicks, |lang| {
                lang.prints_no_picks(rules.kind)
            }));
        }
        self.output = Some(output);
    }

    pub fn has_hung(&self) -> bool {
        matches!(self.run.ending, RunEnding::Hung(_))
    }

    pub fn fault_kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    /// The picks that the program printed, if any.
    pub fn picks(&self) -> Vec<NodeRef> {
        self.output.as_ref().map(ProgramOutput::pick_refs).unwrap_or_default()
    }
}

/// Breadth-first search is judged as Dijkstra's algorithm with every step at cost 1. The nodes of
/// one depth then tie, so that any neighbor order is accepted.
fn task_for(instance: &Instance, rules: &Rules) -> MarkingTask {
    let mut instance = instance.clone();
    let mut rules = rules.without_picks();
    if rules.algorithm() == Algorithm::Bfs {
        rules.algorithm = Some(Algorithm::Dijkstra);
        if rules.kind == ProblemKind::Grid {
            rules.costs = Costs::whole(1, 1);
        }
        instance = without_terrain(&instance).unwrap_or(instance);
    }
    MarkingTask::new(instance, rules, false)
}

/// The parsed output of a run, or the fault that leaves it without one.
fn read_output(task: &MarkingTask, run: &ProgramRun) -> Result<ProgramOutput, ProgramFault> {
    let kind = task.rules.kind;
    match run.ending {
        RunEnding::Finished => ProgramOutput::read(&task.instance, &run.stdout)
            .map_err(|error| unreadable_fault(kind, &error)),
        RunEnding::Status(status) => {
            Err(ProgramFault::new(FaultKind::Crash, |lang| lang.crashed_with_status(status)))
        }
        RunEnding::Signal(signal) => {
            Err(ProgramFault::new(FaultKind::Crash, |lang| lang.crashed_with_signal(signal)))
        }
        RunEnding::Hung(limit) => {
            Err(ProgramFault::new(FaultKind::Hang, |lang| lang.hangs(kind, limit.as_secs_f64())))
        }
        RunEnding::OutputLimit => Err(endless_output_fault(task, &run.stdout)),
    }
}

fn unreadable_fault(kind: ProblemKind, error: &Unreadable) -> ProgramFault {
    ProgramFault::new(FaultKind::Unreadable, |lang| match error {
        Unreadable::NoResult(last_line) => lang.no_result(kind, last_line.as_deref()),
        Unreadable::BadLine(number, line) => lang.bad_output_line(kind, *number, line),
        Unreadable::AfterResult(number, line) => lang.after_result(*number, line),
    })
}

/// A program that prints its path while it follows the parents never stops if they form a loop.
/// That is reported as a loop, which is more helpful than "endless output".
fn endless_output_fault(task: &MarkingTask, stdout: &str) -> ProgramFault {
    // The output may have been cut off in the middle of a state.
    let end_of_state = if task.rules.kind == ProblemKind::Grid { ')' } else { ' ' };
    let whole_states = stdout.rfind(end_of_state).map_or("", |last| &stdout[..=last]);
    if let Ok(output) = ProgramOutput::read(&task.instance, whole_states)
        && let Some(path) = &output.path
        && let Some(fault) = loop_in(task, path)
    {
        return fault;
    }
    ProgramFault::new(FaultKind::EndlessOutput, |lang| {
        lang.prints_endlessly(task.rules.kind, MAX_OUTPUT_BYTES / BYTES_PER_MEBIBYTE)
    })
}

/// Removes the picks that are stale heap entries, and returns whether there were any.
///
/// A heap without a decrease-key operation holds a node once for each route to it, and a right
/// program may print every entry that it pops. One with no closed set expands those entries too, and
/// the rounding of floats can make a route look cheaper than an equal one. So each pick, stale or
/// not, may add one entry for each of its neighbors, and a closed node may be picked that often.
fn remove_stale_picks(space: &StateSpace, picks: &mut Vec<StateId>) -> bool {
    let original_count = picks.len();
    // Under `reopen` a second pick may be a real round, so the lists say which nodes are closed.
    let mut lists = Lists::new(space, None, TiePolicy::default());
    let mut possible_entries = HashMap::from([(space.start(), 1_usize)]);

    picks.retain(|&pick| {
        let Some(entries @ 1..) = possible_entries.get_mut(&pick) else { return true };
        *entries -= 1;
        for step in space.steps(pick) {
            *possible_entries.entry(step.to).or_default() += 1;
        }
        let is_stale = lists.is_closed(pick);
        lists.pick(pick);
        !is_stale
    });
    picks.len() < original_count
}

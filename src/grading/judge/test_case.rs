//! Turns one run of a program into a test case: the map, the parsed output, and any fault.
//!
//! Crashes, hangs and unreadable output are found here. `fault.rs` checks the output that is left.

use std::collections::HashMap;

use super::fault::{FaultKind, ProgramFault, find_fault, loop_in};
use super::program_output::{ProgramOutput, Unreadable};
use super::run::{MAX_OUTPUT_BYTES, ProgramRun, RunEnding};
use crate::grading::marking::{MarkingTask, without_terrain};
use crate::graph::NodeId;
use crate::grid::Map;
use crate::search::{Algorithm, Costs, Instance, NodeRef, Rules};

const BYTES_PER_MEBIBYTE: usize = 1 << 20;

/// A map, and how a program did on it.
#[derive(Clone)]
pub struct TestCase {
    pub map: Map,
    /// The search that the output is checked against.
    pub task: MarkingTask,
    pub run: ProgramRun,
    /// It is `None` if the program did not finish normally, or if its output is unreadable.
    pub output: Option<ProgramOutput>,
    pub fault: Option<ProgramFault>,
    /// Whether picks of stale heap entries were removed from the output.
    pub had_stale_picks: bool,
}

impl TestCase {
    /// Checks a run on this map under these rules.
    pub fn new(map: Map, rules: &Rules, run: ProgramRun) -> Self {
        let task = task_for(&map, rules);
        match read_output(&run) {
            Err(fault) => {
                Self { map, task, run, output: None, fault: Some(fault), had_stale_picks: false }
            }
            Ok(mut output) => {
                // Depth-first picks depend on the neighbor order, which a program is free to
                // choose.
                if rules.algorithm() == Algorithm::Dfs {
                    output.picks.clear();
                }
                let had_stale_picks = remove_stale_picks(&task, &mut output);
                let fault = find_fault(&task, &output);
                Self { map, task, run, output: Some(output), fault, had_stale_picks }
            }
        }
    }

    pub fn fault_kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    /// The picks that the program printed, if any.
    pub fn picks(&self) -> Vec<NodeRef> {
        self.output.as_ref().map(ProgramOutput::pick_refs).unwrap_or_default()
    }
}

/// Breadth-first search is judged as Dijkstra's algorithm with every step at cost 1. The cells of
/// one depth then tie, so that any neighbor order is accepted.
fn task_for(map: &Map, rules: &Rules) -> MarkingTask {
    let mut instance = Instance::Grid(map.clone());
    let mut rules = rules.without_picks();
    if rules.algorithm() == Algorithm::Bfs {
        rules.algorithm = Some(Algorithm::Dijkstra);
        rules.costs = Costs::whole(1, 1);
        instance = without_terrain(&instance).unwrap_or(instance);
    }
    MarkingTask::new(instance, rules, false)
}

/// The parsed output of a run, or the fault that leaves it without one.
fn read_output(run: &ProgramRun) -> Result<ProgramOutput, ProgramFault> {
    match run.ending {
        RunEnding::Finished => {
            ProgramOutput::read(&run.stdout).map_err(|error| unreadable_fault(&error))
        }
        RunEnding::Status(status) => {
            Err(ProgramFault::new(FaultKind::Crash, |lang| lang.crashed_with_status(status)))
        }
        RunEnding::Signal(signal) => {
            Err(ProgramFault::new(FaultKind::Crash, |lang| lang.crashed_with_signal(signal)))
        }
        RunEnding::Hung(limit) => {
            Err(ProgramFault::new(FaultKind::Hang, |lang| lang.hangs(limit.as_secs_f64())))
        }
        RunEnding::OutputLimit => Err(endless_output_fault(&run.stdout)),
    }
}

fn unreadable_fault(error: &Unreadable) -> ProgramFault {
    ProgramFault::new(FaultKind::Unreadable, |lang| match error {
        Unreadable::NoResult(last_line) => lang.no_result(last_line.as_deref()),
        Unreadable::BadLine(number, line) => lang.bad_output_line(*number, line),
        Unreadable::AfterResult(number, line) => lang.after_result(*number, line),
    })
}

/// A program that prints its path while it follows the parents never stops if they form a loop.
/// That is reported as a loop, which is more helpful than "endless output".
fn endless_output_fault(stdout: &str) -> ProgramFault {
    // The output may have been cut off in the middle of a cell.
    let whole_cells = stdout.rfind(')').map_or("", |last| &stdout[..=last]);
    if let Ok(output) = ProgramOutput::read(whole_cells)
        && let Some(path) = &output.path
        && let Some(fault) = loop_in(path)
    {
        return fault;
    }
    ProgramFault::new(FaultKind::EndlessOutput, |lang| {
        lang.prints_endlessly(MAX_OUTPUT_BYTES / BYTES_PER_MEBIBYTE)
    })
}

/// Removes the picks that are stale heap entries, and returns whether there were any.
///
/// A heap without a decrease-key operation holds a cell once for each route to it, and a right
/// program may print every entry that it pops. So a cell may be picked once for each predecessor
/// that was picked before it, and only its first pick is a round.
fn remove_stale_picks(task: &MarkingTask, output: &mut ProgramOutput) -> bool {
    // Under `reopen`, a second pick may be a real round.
    let replay = task.replay(&output.pick_refs());
    if replay.is_complete {
        return false;
    }

    let problem = replay.timeline.problem();
    let original_count = output.picks.len();
    // For each cell that has been picked, how many stale entries the heap may still hold.
    let mut stale_entries = HashMap::<NodeId, usize>::new();
    output.picks.retain(|&pick| {
        if !problem.contains(pick) {
            return true;
        }
        match stale_entries.get_mut(&pick) {
            Some(0) => true,
            Some(remaining) => {
                *remaining -= 1;
                false
            }
            None => {
                let routes =
                    problem.predecessors(pick).filter(|(from, _)| stale_entries.contains_key(from));
                stale_entries.insert(pick, routes.count().saturating_sub(1));
                true
            }
        }
    });
    output.picks.len() < original_count
}

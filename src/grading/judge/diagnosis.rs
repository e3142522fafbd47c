//! Finds the misconception that is likely to be behind a program's failure.
//!
//! A misconception is a candidate if a search that has it reproduces the wrong output, and could
//! also have given the output on every map that the program passed. The candidates that explain the
//! most of the program's other failures are reported.

use super::fault::find_fault;
use super::program_output::ProgramOutput;
use super::reproduce::{Reproduction, reproduce, search_following};
use super::test_case::TestCase;
use crate::grading::marking::{COORDINATE_MISTAKES, MarkingTask, MistakenTask, intended_cell};
use crate::grading::misconception::Misconception;
use crate::search::{NodeRef, Phase, Round};

/// The explanation of a failure. The default is to have none.
#[derive(Default)]
pub struct Diagnosis {
    /// The misconceptions that fit best, the likeliest first.
    pub likely: Vec<Misconception>,
    /// The picks with which the likeliest one gives the program's output.
    pub picks: Vec<NodeRef>,
    /// Where the search with that misconception first differs from the right search.
    pub divergence: Option<(Round, Phase)>,
}

/// A mistaken task that reproduces the wrong output.
struct MatchingTask {
    mistaken: MistakenTask,
    picks: Vec<NodeRef>,
    /// How many of the other failures it does not reproduce.
    unexplained_failures: usize,
}

/// Diagnoses a failed case. `evidence` has the program's other runs, whether they passed or not.
pub fn diagnose(failed: &TestCase, evidence: &[TestCase]) -> Diagnosis {
    let Some(output) = &failed.output else { return Diagnosis::default() };
    let (passes, failures): (Vec<&TestCase>, Vec<&TestCase>) =
        evidence.iter().partition(|case| case.fault.is_none());

    for mistakes in COORDINATE_MISTAKES {
        if is_right_once_corrected(failed, mistakes)
            && passes.iter().all(|case| is_right_once_corrected(case, mistakes))
        {
            return Diagnosis { likely: mistakes.to_vec(), ..Diagnosis::default() };
        }
    }

    let candidates = ranked_candidates(&failed.task, output, &passes, &failures);
    let Some(best) = candidates.first() else { return Diagnosis::default() };
    let mut likely: Vec<Misconception> = candidates
        .iter()
        .take_while(|candidate| candidate.unexplained_failures == best.unexplained_failures)
        .map(|candidate| candidate.mistaken.misconception)
        .collect();
    likely.dedup();

    let divergence = first_divergence(&failed.task, &best.mistaken.task, &best.picks);
    Diagnosis { likely, picks: best.picks.clone(), divergence }
}

/// Whether a case's output is right after these mistakes about coordinates are corrected.
fn is_right_once_corrected(case: &TestCase, mistakes: &[Misconception]) -> bool {
    let Some(output) = &case.output else { return false };
    let corrected = output.map_cells(|cell| intended_cell(cell, mistakes));
    find_fault(&case.task, &corrected).is_none()
}

/// The candidates for a wrong output on this task, the best first.
fn ranked_candidates(
    task: &MarkingTask,
    output: &ProgramOutput,
    passes: &[&TestCase],
    failures: &[&TestCase],
) -> Vec<MatchingTask> {
    let mut candidates = Vec::new();
    for mistaken in task.mistaken_tasks() {
        if let Reproduction::Found(picks) = reproduce(&mistaken.task, output)
            && passes.iter().all(|case| could_explain(&mistaken, case))
        {
            // A program may have two mistakes, so an unexplained failure only lowers the rank.
            let unexplained_failures =
                failures.iter().filter(|case| !could_explain(&mistaken, case)).count();
            candidates.push(MatchingTask { mistaken, picks, unexplained_failures });
        }
    }
    candidates.sort_by_key(|candidate| {
        (candidate.unexplained_failures, candidate.mistaken.misconception)
    });
    candidates
}

/// Whether a program with this mistake could have given its output on another map.
fn could_explain(mistaken: &MistakenTask, case: &TestCase) -> bool {
    let Some(output) = &case.output else { return false };
    let same_mistake = case.task.mistaken_tasks().into_iter().find(|other| {
        other.misconception == mistaken.misconception && other.task.rules == mistaken.task.rules
    });
    // The mistake may not apply to this map, as when it has no terrain to ignore.
    let task = same_mistake.as_ref().map_or(&case.task, |same| &same.task);
    reproduce(task, output) != Reproduction::Impossible
}

/// The first round and phase in which the two searches differ, when both follow these picks.
fn first_divergence(
    right_task: &MarkingTask,
    mistaken_task: &MarkingTask,
    picks: &[NodeRef],
) -> Option<(Round, Phase)> {
    let right = search_following(right_task, picks);
    let mistaken = search_following(mistaken_task, picks);
    let mut shared_rounds = right.rounds().min(mistaken.rounds()).rounds_through();
    let round = shared_rounds.find(|&round| !right.same_round(&mistaken, round))?;
    let phase = if right.pick(round) == mistaken.pick(round) { Phase::Expand } else { Phase::Pick };
    Some((round, phase))
}

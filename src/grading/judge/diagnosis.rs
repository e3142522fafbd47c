//! The likely mistake: one that gives the wrong reply, and that no other reply speaks against.

use super::fault::{TestCase, fault_in};
use super::reproduce::{Fit, fit, following};
use crate::grading::marking::{COORDINATE_MISTAKES, MarkingTask, MistakenTask, intended_cell};
use crate::grading::misconception::Misconception;
use crate::search::{NodeRef, Phase, Round};

#[derive(Default)]
pub struct Diagnosis {
    pub likely: Vec<Misconception>,
    /// The picks with which the likeliest gives the reply.
    pub picks: Vec<NodeRef>,
    /// Where the search with that mistake first parts from the right one.
    pub parting: Option<(Round, Phase)>,
}

pub fn diagnose(failed: &TestCase, others: &[TestCase]) -> Diagnosis {
    let Some(reply) = &failed.reply else { return Diagnosis::default() };
    let is_right_with = |habits: &[Misconception], case: &TestCase| {
        let reread =
            case.reply.as_ref().map(|reply| reply.reread(|cell| intended_cell(cell, habits)));
        reread.is_some_and(|reply| fault_in(&case.task, &reply).is_none())
    };
    let passed = || others.iter().filter(|case| case.fault.is_none());
    let explains = |habits: &&[Misconception]| {
        is_right_with(habits, failed) && passed().all(|case| is_right_with(habits, case))
    };
    if let Some(habits) = COORDINATE_MISTAKES.into_iter().find(explains) {
        return Diagnosis { likely: habits.to_vec(), ..Diagnosis::default() };
    }

    let mut found = Vec::new();
    for MistakenTask { misconception: habit, task } in failed.task.mistaken_tasks() {
        if let Fit::Yes(picks) = fit(&task, reply)
            && passed().all(|case| allows(case, habit, &task))
        {
            let failures = others.iter().filter(|case| case.fault.is_some());
            let unexplained = failures.filter(|case| !allows(case, habit, &task)).count();
            found.push((unexplained, habit, task, picks));
        }
    }
    // A program may have two mistakes, so a failure that is left unexplained rules nothing out.
    found.sort_by_key(|&(unexplained, habit, ..)| (unexplained, habit));
    let Some((fewest, _, task, picks)) = found.first().cloned() else {
        return Diagnosis::default();
    };
    let best = found.iter().take_while(|&&(unexplained, ..)| unexplained == fewest);
    let mut likely: Vec<Misconception> = best.map(|&(_, habit, ..)| habit).collect();
    likely.dedup();
    Diagnosis { likely, parting: parting(&failed.task, &task, &picks), picks }
}

fn parting(
    right: &MarkingTask,
    mistaken: &MarkingTask,
    picks: &[NodeRef],
) -> Option<(Round, Phase)> {
    let [right, mistaken] = [right, mistaken].map(|task| following(task, picks));
    let mut in_both = right.rounds().min(mistaken.rounds()).so_far();
    let round = in_both.find(|&round| !right.same_round(&mistaken, round))?;
    Some((
        round,
        if right.pick(round) == mistaken.pick(round) { Phase::Expand } else { Phase::Pick },
    ))
}

/// Whether a program with this mistake could have given the reply on another map.
fn allows(case: &TestCase, habit: Misconception, mistaken: &MarkingTask) -> bool {
    let mut tasks = case.task.mistaken_tasks().into_iter();
    let same =
        tasks.find(|other| other.misconception == habit && other.task.rules == mistaken.rules);
    // A map with no terrain has none to ignore.
    let task = same.as_ref().map_or(&case.task, |same| &same.task);
    case.reply.as_ref().is_some_and(|reply| fit(task, reply) != Fit::No)
}

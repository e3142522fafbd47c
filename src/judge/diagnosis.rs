//! The likely mistake: one that gives the wrong reply, and that no other reply speaks against.

use super::fault::{Case, fault_in};
use super::fit::{Fit, fit};
use crate::report::marking::{COORDINATES, Task, meant};
use crate::search::Wanted;
use crate::text::Habit;

#[derive(Default)]
pub struct Diagnosis {
    pub likely: Vec<Habit>,
    /// The picks with which the likeliest gives the reply.
    pub picks: Vec<Wanted>,
}

pub fn diagnose(failed: &Case, others: &[Case]) -> Diagnosis {
    let Some(reply) = &failed.reply else { return Diagnosis::default() };
    let is_right_with = |habits: &[Habit], case: &Case| {
        let reread = case.reply.as_ref().map(|reply| reply.reread(|cell| meant(cell, habits)));
        reread.is_some_and(|reply| fault_in(&case.task, &reply).is_none())
    };
    let passed = || others.iter().filter(|case| case.fault.is_none());
    let explains = |habits: &&[Habit]| {
        is_right_with(habits, failed) && passed().all(|case| is_right_with(habits, case))
    };
    if let Some(habits) = COORDINATES.into_iter().find(explains) {
        return Diagnosis { likely: habits.to_vec(), picks: Vec::new() };
    }

    let mut found = Vec::new();
    for (habit, task) in failed.task.mistaken() {
        if let Fit::Yes(picks) = fit(&task, reply)
            && passed().all(|case| allows(case, habit, &task))
        {
            let failures = others.iter().filter(|case| case.fault.is_some());
            found.push((failures.filter(|case| !allows(case, habit, &task)).count(), habit, picks));
        }
    }
    // A program may have two mistakes, so a failure that is left unexplained rules nothing out.
    found.sort_by_key(|&(unexplained, habit, _)| (unexplained, habit));
    let Some((fewest, _, picks)) = found.first().cloned() else { return Diagnosis::default() };
    let best = found.iter().take_while(|&&(unexplained, ..)| unexplained == fewest);
    let mut likely: Vec<Habit> = best.map(|&(_, habit, _)| habit).collect();
    likely.dedup();
    Diagnosis { likely, picks }
}

/// Whether a program with this mistake could have given the reply on another map.
fn allows(case: &Case, habit: Habit, mistaken: &Task) -> bool {
    let mut tasks = case.task.mistaken().into_iter();
    let same = tasks.find(|(other, task)| *other == habit && task.rules == mistaken.rules);
    // A map with no terrain has none to ignore.
    let task = same.as_ref().map_or(&case.task, |(_, task)| task);
    case.reply.as_ref().is_some_and(|reply| fit(task, reply) != Fit::No)
}

//! A mistake that a program may have, in one particular form.

use crate::grading::judge::lists::{OldEntry, UpdateBug};
use crate::grading::judge::prediction::Model;
use crate::grading::judge::state_space::StateSpace;
use crate::grading::marking::{MarkingTask, MistakenTask};
use crate::grading::misconception::Misconception;
use crate::search::{Rules, Update};

const UPDATE_BUGS: [(Misconception, UpdateBug); 6] = [
    (Misconception::StaleQueue, UpdateBug::StaleKey),
    (Misconception::StaleQueue, UpdateBug::BrokenHeap),
    (Misconception::OldParent, UpdateBug::OldParent),
    (Misconception::Overwrites, UpdateBug::Overwrites(OldEntry::IsReplaced)),
    (Misconception::Overwrites, UpdateBug::Overwrites(OldEntry::Stays)),
    (Misconception::Overwrites, UpdateBug::Overwrites(OldEntry::IsTheOnlyOne)),
];

#[derive(Clone)]
pub struct Suspect {
    pub misconception: Misconception,
    /// These tell the forms of one misconception apart, such as the several wrong heuristics.
    rules: Rules,
    bug: Option<UpdateBug>,
}

/// A task together with its mistaken versions, which take a while to make.
pub struct Versions<'a> {
    task: &'a MarkingTask,
    mistaken: Vec<MistakenTask>,
}

impl<'a> Versions<'a> {
    pub fn of(task: &'a MarkingTask) -> Self {
        let mut mistaken = task.mistaken_tasks();
        // A program that never uses G to pick may not update it either.
        if let Some(greedy) =
            mistaken.iter().find(|one| one.misconception == Misconception::IgnoresG)
        {
            let mut task = greedy.task.clone();
            task.rules.update = Some(Update::Never);
            mistaken.push(MistakenTask { misconception: Misconception::IgnoresG, task });
        }
        Self { task, mistaken }
    }

    /// Every mistake that could affect this task.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        for MistakenTask { misconception, task } in &self.mistaken {
            suspects.push(Suspect {
                misconception: *misconception,
                rules: task.rules.clone(),
                bug: None,
            });
        }
        for (misconception, bug) in UPDATE_BUGS {
            suspects.push(Suspect {
                misconception,
                rules: self.task.rules.clone(),
                bug: Some(bug),
            });
        }
        suspects
    }

    pub fn model(&self, suspect: &Suspect) -> Model {
        let is_same = |other: &&MistakenTask| {
            other.misconception == suspect.misconception && other.task.rules == suspect.rules
        };
        // The mistake may change nothing in this task, as when it has no terrain to ignore.
        let task = self.mistaken.iter().find(is_same).map_or(self.task, |same| &same.task);
        Model { space: StateSpace::new(task.clone()), bug: suspect.bug }
    }
}

//! Finds the misconceptions that explain a wrong answer.
//!
//! The answer is marked again against each task from `mistaken_tasks.rs`. A misconception is named
//! only if the whole answer is right for its task, under some way of breaking ties.

use super::coordinates::{COORDINATE_MISTAKES, with_intended_cells};
use super::mistaken_tasks::MistakenTask;
use super::partial_credit::is_right_apart_from_picks;
use super::task::MarkingTask;
use crate::grading::answer::model::{Answer, DetailKind};
use crate::grading::misconception::Misconception;
use crate::search::{NodeValue, ProblemKind};

impl MarkingTask {
    /// Every misconception that explains the whole of a wrong answer, the likeliest first.
    /// `candidates` are this task's own mistaken tasks.
    pub fn diagnose(
        &self,
        answer: &Answer,
        candidates: impl Iterator<Item = MistakenTask>,
    ) -> Vec<Misconception> {
        // Breaking a tie in another way than the tie rule is not a misconception.
        let lenient = Self { strict_ties: false, ..self.clone() };
        if lenient.accepts(answer) {
            return Vec::new();
        }

        let mut likely = lenient.coordinate_mistakes_in(answer).to_vec();
        let runs_to_goal = lenient.runs_until_goal_is_picked(answer);
        for candidate in candidates {
            let misconception = candidate.misconception;
            if misconception == Misconception::EarlyStop && runs_to_goal {
                continue;
            }
            if !likely.contains(&misconception) && lenient.is_explained_by(answer, &candidate) {
                likely.push(misconception);
            }
        }
        likely.sort_unstable();
        likely
    }

    /// Whether all of the picks are right and the last is a goal, which rules out an early stop.
    fn runs_until_goal_is_picked(&self, answer: &Answer) -> bool {
        let replay = self.replay(&answer.pick_refs());
        let problem = replay.timeline.problem();
        replay.is_complete && answer.picks.last().is_some_and(|last| problem.is_goal(last.id))
    }

    fn is_explained_by(&self, answer: &Answer, mistaken: &MistakenTask) -> bool {
        if !mistaken.task.replay(&answer.pick_refs()).is_complete {
            return false;
        }
        if mistaken.task.accepts(answer) {
            return true;
        }

        // A student who picks by G or H alone may still write down the other values correctly.
        match mistaken.misconception {
            Misconception::IgnoresG => is_right_apart_from_picks(self, answer),
            Misconception::IgnoresH => {
                is_right_apart_from_picks(self, answer)
                    || mistaken.task.accepts(&self.without_right_h(answer))
            }
            _ => false,
        }
    }

    /// A copy of the answer without those of its H values that are right.
    fn without_right_h(&self, answer: &Answer) -> Answer {
        let search = self.search();
        let problem = search.problem();
        let mut answer = answer.clone();
        for mention in answer.mentions_mut().filter(|mention| problem.contains(mention.id)) {
            let h = problem.h(mention.id);
            mention.details.retain(|detail| match detail.kind {
                DetailKind::Labeled(NodeValue::H, value) => {
                    let [_, highest] = value.extremes;
                    !h.agrees_with(highest)
                }
                _ => true,
            });
        }
        answer
    }

    /// The mistakes about coordinates whose correction makes the answer right. It may be empty.
    fn coordinate_mistakes_in(&self, answer: &Answer) -> &'static [Misconception] {
        match self.rules.kind {
            ProblemKind::Grid => COORDINATE_MISTAKES
                .into_iter()
                .find(|mistakes| self.accepts(&with_intended_cells(answer, mistakes)))
                .unwrap_or_default(),
            ProblemKind::Graph | ProblemKind::Puzzle => &[],
        }
    }
}

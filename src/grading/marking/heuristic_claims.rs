//! Checks an answer's claims that H is, or is not, admissible and consistent.
//!
//! The claims count as part of the result, so a wrong one turns a right mark into a wrong one.

use super::mark::{AnswerPart, Mark};
use super::task::MarkingTask;
use crate::grading::answer::form::AnswerFile;
use crate::grading::answer::model::UnclearLine;
use crate::mapfile::Bilingual;
use crate::search::{Distances, HeuristicCheck, Problem, ProblemKind, Round};
use crate::text::{Lang, in_both_languages};

/// One counterexample is enough to show that H lacks a property.
const COUNTEREXAMPLES: usize = 1;

/// Adds the claims on a form to the mark of its trace, which ends with `last_round`.
pub fn add_to_mark(
    mut mark: Mark,
    task: &MarkingTask,
    form: &AnswerFile,
    last_round: Round,
) -> Result<Mark, UnclearLine> {
    let [admissible, consistent] = form.heuristic_verdicts;
    for (property, claim) in
        [(Property::Admissible, admissible), (Property::Consistent, consistent)]
    {
        let Some((line, yes_or_no)) = claim else { continue };

        // Only a graph's sheet asks about H, so elsewhere an unclear sentence is just a comment.
        let claimed = match task.rules.kind {
            ProblemKind::Graph => Some(yes_or_no.ok_or(UnclearLine { line })?),
            ProblemKind::Grid => yes_or_no,
            ProblemKind::Puzzle => None,
        };
        if let Some(claimed) = claimed {
            mark = add_claim(mark, task, property, claimed, last_round);
        }
    }
    Ok(mark)
}

fn add_claim(
    mut mark: Mark,
    task: &MarkingTask,
    property: Property,
    claimed: bool,
    last_round: Round,
) -> Mark {
    if let Mark::Right(checked) | Mark::Wrong { checked, .. } = &mut mark {
        checked.insert(property.answer_part());
    }
    match (mark, property.refute(task, claimed)) {
        (Mark::Right(checked), Some(reason)) => {
            Mark::Wrong { round: last_round, is_in_result: true, reason, checked }
        }
        // An earlier error remains the reason for a wrong mark.
        (mark, _) => mark,
    }
}

/// A property that a heuristic may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Admissible,
    Consistent,
}

impl Property {
    /// Why a claim that H has this property, or lacks it, is wrong. It is `None` for a right claim.
    pub fn refute(self, task: &MarkingTask, claimed: bool) -> Option<Bilingual> {
        let search = task.search();
        let problem = search.problem();
        let check =
            HeuristicCheck::finished(problem, &Distances::finished(problem), COUNTEREXAMPLES);
        (claimed != self.holds(&check))
            .then(|| in_both_languages(|lang| self.explain(&check, problem, lang)))
    }

    fn answer_part(self) -> AnswerPart {
        match self {
            Self::Admissible => AnswerPart::Admissible,
            Self::Consistent => AnswerPart::Consistent,
        }
    }

    fn holds(self, check: &HeuristicCheck) -> bool {
        match self {
            Self::Admissible => check.is_admissible(),
            Self::Consistent => check.is_consistent(),
        }
    }

    /// Says whether the property holds, with a counterexample if it does not.
    fn explain(self, check: &HeuristicCheck, problem: &Problem, lang: Lang) -> String {
        let counterexample = match self {
            Self::Admissible => check
                .overestimates
                .iter()
                .next()
                .map(|node| lang.describe_overestimate(problem, node)),
            Self::Consistent => check
                .inconsistent_edges
                .iter()
                .next()
                .map(|edge| lang.describe_inconsistent_edge(problem, edge)),
        };
        let truth =
            lang.h_claim_differs(problem.kind(), self == Self::Admissible, self.holds(check));
        lang.join_sentences(&[truth, counterexample.unwrap_or_default()])
    }
}

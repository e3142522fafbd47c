//! Checks a quiz answer against the search. Each check returns the mistake, or `None` if the answer
//! is right.

use super::question::Question;
use crate::grading::marking::misconception_behind_values;
use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::search::{
    Bound, NodeNeighbor, NodeValue, Outcome, Problem, ProblemKind, ScoredNode, StateId, View,
    WrongPick,
};
use crate::text::{Lang, Symbols, in_both_languages, node_name};

/// A kind of mistake. The summary lists the kinds in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    /// The user picked a node that is not open.
    NotOpen,
    /// The user picked an open node, but another one comes first.
    NotBest,
    /// The user was wrong about whether, or why, a neighbor is skipped.
    Skip,
    /// The user typed a wrong F, G or H.
    WrongValue(NodeValue),
    /// The user gave a wrong bound for the next iteration.
    Bound,
    /// The user gave another path than the one that the parents lead along.
    Path,
    /// The user asked to see the answer.
    Revealed,
}

impl MistakeKind {
    pub fn name(self, lang: Lang, kind: ProblemKind) -> String {
        match self {
            Self::NotOpen => lang.mistake_pick_not_open(kind),
            Self::NotBest => lang.mistake_pick_not_best(kind),
            Self::Skip => lang.mistake_skip(),
            Self::WrongValue(value) => lang.mistake_value(Symbols::of(kind).for_value(value)),
            Self::Bound => lang.mistake_bound(),
            Self::Path => lang.mistake_path(),
            Self::Revealed => lang.mistake_answer_shown(),
        }
    }
}

/// What is wrong with an answer.
pub struct Mistake {
    pub kind: MistakeKind,
    pub explanation: Bilingual,
}

/// Checks the node that the user would pick.
pub fn check_pick(view: &View, picked: NodeId) -> Option<Mistake> {
    let wrong_pick = view.check_pick(picked)?;
    let was_open = matches!(wrong_pick, WrongPick::NotLowest { .. } | WrongPick::OutOfTurn { .. });
    Some(Mistake {
        kind: if was_open { MistakeKind::NotBest } else { MistakeKind::NotOpen },
        explanation: in_both_languages(|lang| lang.wrong_pick(view.problem(), wrong_pick)),
    })
}

/// Checks a path against the one that was found. Following the parents gives it from the goal
/// backward, so either direction is right.
pub fn check_path(problem: &Problem, found: &[NodeId], given: &[StateId]) -> Option<Mistake> {
    let expected: Vec<StateId> = found.iter().rev().map(|&node| problem.state(node)).collect();
    let mut from_goal = given.to_vec();
    if from_goal.first() != expected.first() {
        from_goal.reverse();
    }
    if from_goal == expected {
        return None;
    }

    let right_count = expected.iter().zip(&from_goal).take_while(|(a, b)| a == b).count();
    let has_wrong_parent = right_count > 0 && right_count < expected.len().min(from_goal.len());
    let start = node_name(problem, *found.first()?);
    let goal = node_name(problem, *found.last()?);
    let explanation = in_both_languages(|lang| {
        if has_wrong_parent {
            lang.wrong_parent_on_path(&node_name(problem, found[found.len() - right_count]))
        } else {
            lang.wrong_ends_of_path(&start, &goal)
        }
    });
    Some(Mistake { kind: MistakeKind::Path, explanation })
}

/// Checks the numbers that the user typed, one for each of the question's fields.
pub fn check_numbers(question: Question, view_before: &View, numbers: &[f64]) -> Option<Mistake> {
    match question {
        Question::Bound(bound) => check_bound(view_before.problem(), bound, numbers[0]),
        Question::Neighbor { current, neighbor } => {
            check_values(view_before, current, neighbor, numbers)
        }
        // These have no fields.
        Question::Pick(_) | Question::Path => None,
    }
}

/// Checks the number that the user gave for the next bound.
fn check_bound(problem: &Problem, bound: Bound, given: f64) -> Option<Mistake> {
    let explanation = match bound {
        Bound::Depth(depth) if depth as f64 == given => return None,
        Bound::F(f) if f.agrees_with(given) => return None,
        Bound::Depth(_) => in_both_languages(Lang::wrong_depth_bound),
        Bound::F(_) => in_both_languages(|lang| lang.wrong_f_bound(problem.kind())),
    };
    Some(Mistake { kind: MistakeKind::Bound, explanation })
}

/// Checks the reason that the user gave for skipping a neighbor.
pub fn check_skip(problem: &Problem, neighbor: NodeNeighbor, reason: Outcome) -> Option<Mistake> {
    if reason == neighbor.outcome {
        return None;
    }

    let neighbor_name = node_name(problem, neighbor.id);
    Some(Mistake {
        kind: MistakeKind::Skip,
        explanation: in_both_languages(|lang| {
            lang.wrong_skip(problem.kind(), &neighbor_name, reason, neighbor.outcome)
        }),
    })
}

/// Checks the numbers that the user typed for a neighbor. If a common misconception would give
/// exactly those numbers, the explanation names it.
fn check_values(
    view_before: &View,
    current: ScoredNode,
    neighbor: NodeNeighbor,
    numbers: &[f64],
) -> Option<Mistake> {
    let mistake = find_wrong_value(view_before, current, neighbor, numbers)?;
    let misconception = misconception_behind_values(view_before, current, neighbor, numbers);

    let explanation = in_both_languages(|lang| {
        let advice = match misconception {
            Some(misconception) => lang.misconception(misconception, view_before.problem().kind()),
            None => String::new(),
        };
        lang.join_sentences(&[lang.localize(&mistake.explanation), advice])
    });
    Some(Mistake { kind: mistake.kind, explanation })
}

fn find_wrong_value(
    view_before: &View,
    current: ScoredNode,
    neighbor: NodeNeighbor,
    numbers: &[f64],
) -> Option<Mistake> {
    let expected = match neighbor.offer {
        Some(scored) if neighbor.outcome.marks() => scored,
        // The search skips this neighbor, so any numbers are wrong.
        _ => {
            let explanation = in_both_languages(|lang| {
                lang.gets_no_new_values(
                    &lang.narrate_neighbor(view_before, current, &neighbor).text,
                )
            });
            return Some(Mistake { kind: MistakeKind::Skip, explanation });
        }
    };

    let problem = view_before.problem();
    let answers = problem.shown_values().list().iter().copied().zip(numbers.iter().copied());
    let wrong_answers = answers.filter(|&(value, typed)| !value.of(expected).agrees_with(typed));
    // F is wrong whenever G or H is, so F is reported only if it is the only wrong value.
    let (value, typed) = wrong_answers.min_by_key(|&(value, _)| value == NodeValue::F)?;

    Some(Mistake {
        kind: MistakeKind::WrongValue(value),
        explanation: in_both_languages(|lang| {
            lang.wrong_value(problem, current, expected.id, value, typed)
        }),
    })
}

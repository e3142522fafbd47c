//! Checks a quiz answer against the search. Each check returns the mistake, or `None` if the answer
//! is right.

use super::score::MistakeKind;
use crate::grading::marking::misconception_behind_values;
use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::search::{
    Bound, NodeNeighbor, NodeValue, Outcome, Problem, ScoredNode, StateId, View, WrongPick,
};
use crate::text::{Lang, in_both_languages, node_name};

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

/// Checks the number that the user gave for the next bound.
pub fn check_bound(problem: &Problem, bound: Bound, given: f64) -> Option<Mistake> {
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
pub fn check_values(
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

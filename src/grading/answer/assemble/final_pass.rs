//! Makes the decisions that have to wait until the whole answer has been read.

use super::state::TraceState;
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Answer, Claim, Detail, ListRole, Mention, NodeList};
use crate::graph::NodeId;

/// With this many numbered picks, a pick that has no number becomes a guess.
const MIN_NUMBERS_TO_EXPECT_ALL: usize = 3;

/// With fewer round numbers than this, repeats among them are no evidence that they are values.
const MIN_NUMBERS_TO_BE_VALUES: usize = 4;

/// Completes the picks, and corrects the roles of costs and round numbers.
pub fn run(answer: &mut Answer, state: &TraceState, context: AnswerContext) {
    promote_goal_to_pick(answer, context.goal);
    if answer.picks.is_empty() {
        promote_path_to_picks(answer);
    }

    // Many students leave the goal out of a closed list, so the last pick may be missing.
    if state.last_pick_line.is_some_and(|line| line.is_from_closed)
        && let Some(last_pick) = answer.picks.last()
        && context.is_adjacent(last_pick.id, context.goal)
    {
        answer.uncertain_lines.push(last_pick.line + 1);
    }

    attach_costs_between_picks(answer);
    mark_early_facts_as_guesses(answer);
    interpret_round_numbers(answer, &state.round_numbers);
}

/// Takes a `Goal (0,3)` below the other picks as the last pick.
fn promote_goal_to_pick(answer: &mut Answer, goal: NodeId) {
    let Some(last_pick) = answer.picks.last() else { return };
    if last_pick.id == goal {
        return;
    }

    let names_goal_below = |list: &NodeList| {
        list.role == ListRole::Goal && list.holds_only(goal) && list.line >= last_pick.line
    };
    if let Some(index) = answer.lists.iter().position(names_goal_below) {
        answer.picks.extend(answer.lists.remove(index).nodes);
    }
}

/// An answer that has only a path may mean it as the order of the picks.
fn promote_path_to_picks(answer: &mut Answer) {
    if let Some(index) = answer.lists.iter().position(|list| list.role == ListRole::Path) {
        let path = answer.lists.remove(index).nodes;
        answer.picks.extend(path.into_iter().map(|node| Mention { is_guess: true, ..node }));
    }
}

/// A cost between two picks is a value of the first one, rather than the cost of the path.
fn attach_costs_between_picks(answer: &mut Answer) {
    let mut has_costs_by_round = false;
    for fact in std::mem::take(&mut answer.facts) {
        let picks_above = answer.picks.partition_point(|pick| pick.line <= fact.line);
        let is_between_picks = picks_above > 0 && picks_above < answer.picks.len();
        match fact.claim {
            Claim::Cost(value) if is_between_picks => {
                answer.picks[picks_above - 1].details.push(Detail::unlabeled(value, fact.line));
                has_costs_by_round = true;
            }
            _ => answer.facts.push(fact),
        }
    }

    // What looks like the result may then be about the last round only.
    if has_costs_by_round {
        for fact in &mut answer.facts {
            fact.is_guess = true;
        }
    }
}

/// Above the last pick, `no path` or a path's length may describe only the search so far.
fn mark_early_facts_as_guesses(answer: &mut Answer) {
    let Some(last_pick) = answer.picks.last() else { return };
    for fact in &mut answer.facts {
        if fact.line < last_pick.line && matches!(fact.claim, Claim::NoPath | Claim::Length(_)) {
            fact.is_guess = true;
        }
    }
}

/// Uses the number that was written before each pick. Consecutive numbers give the order of the
/// picks. Numbers that mostly repeat cannot be rounds, so they are values such as F.
fn interpret_round_numbers(answer: &mut Answer, round_numbers: &[Option<u32>]) {
    let mut sorted: Vec<u32> = round_numbers.iter().copied().flatten().collect();
    sorted.sort_unstable();

    if sorted.len() >= MIN_NUMBERS_TO_EXPECT_ALL {
        for (pick, number) in answer.picks.iter_mut().zip(round_numbers) {
            pick.is_guess |= number.is_none();
        }
    }

    let are_consecutive = sorted.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let repeat_count = sorted.windows(2).filter(|pair| pair[0] == pair[1]).count();
    // Reordering the picks would separate such a list from its round.
    let has_lists_by_round = answer.lists.iter().any(|list| belongs_to_round(list.role));

    if are_consecutive && sorted.len() == answer.picks.len() && !has_lists_by_round {
        let mut numbered: Vec<_> = round_numbers.iter().zip(answer.picks.drain(..)).collect();
        numbered.sort_by_key(|&(number, _)| number);
        answer.picks.extend(numbered.into_iter().map(|(_, pick)| pick));
    } else if sorted.len() >= MIN_NUMBERS_TO_BE_VALUES && repeat_count > sorted.len() / 2 {
        for (pick, &number) in answer.picks.iter_mut().zip(round_numbers) {
            if let Some(number) = number {
                pick.details.push(Detail::unlabeled(f64::from(number).into(), pick.line));
            }
        }
    }
}

/// Whether a list with this role describes one round, rather than the problem or the result.
fn belongs_to_round(role: ListRole) -> bool {
    match role {
        ListRole::Pick
        | ListRole::Open
        | ListRole::Closed
        | ListRole::Neighbors
        | ListRole::Ties => true,
        ListRole::Path | ListRole::Walls | ListRole::Start | ListRole::Goal => false,
    }
}

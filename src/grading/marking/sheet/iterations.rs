//! Marks the order and the path of iterative deepening or IDA*. They have no ties to break, so each
//! has exactly one right answer.

use super::fields::FieldMark;
use crate::grading::form::model::{OtherSearch, WrittenPath};
use crate::graph::NodeId;
use crate::search::{Round, SearchEnding, StateId, Timeline};
use crate::text::{Lang, mark_as_name};

pub fn mark_iterations(search: &Timeline, other: &OtherSearch) -> [FieldMark; 2] {
    let order_mark = match &other.order.value {
        Some(order) => mark_order(search, order),
        None => FieldMark::without_value(&other.order, Lang::unreadable_order),
    };
    let found = search.ending().and_then(SearchEnding::path);
    let path_mark = match (&other.path.value, found) {
        (None, _) => FieldMark::without_value(&other.path, Lang::unreadable_path),
        (Some(WrittenPath::NoPath), None) => FieldMark::Right,
        (Some(WrittenPath::NoPath), Some(_)) => FieldMark::wrong(Lang::has_a_path),
        (Some(WrittenPath::Nodes(_)), None) => FieldMark::wrong(Lang::has_no_path),
        (Some(WrittenPath::Nodes(written)), Some(path)) => mark_path(search, written, &path.nodes),
    };
    [order_mark, path_mark]
}

fn mark_order(search: &Timeline, written: &[StateId]) -> FieldMark {
    let problem = search.problem();
    for (round, &state) in search.rounds().rounds_through().zip(written) {
        let pick = search.pick(round);
        if problem.state(pick) != state {
            let [right, given] =
                [pick, state.as_node()].map(|node| mark_as_name(&problem.state_name(node)));
            return FieldMark::wrong(|lang| lang.wrong_pick_in_order(round, &right, &given));
        }
    }

    // As in the other orders, the goal at the end may be left out.
    let count = search.rounds().0 as usize;
    let ends_at_goal = problem.is_goal(search.pick(search.rounds()));
    if written.len() == count || (ends_at_goal && written.len() + 1 == count) {
        return FieldMark::Right;
    }
    FieldMark::wrong(|lang| lang.wrong_length_of_order(count, written.len()))
}

/// As in the other paths, either direction is right, and the start or both ends may be left out.
fn mark_path(search: &Timeline, written: &[StateId], found: &[NodeId]) -> FieldMark {
    let problem = search.problem();
    let states: Vec<StateId> = found.iter().map(|&node| problem.state(node)).collect();
    let between_ends = states.get(1..states.len() - 1).unwrap_or_default();
    let mut forward = written.to_vec();
    if forward.last() == states.first() || forward.first() == states.last() {
        forward.reverse();
    }
    if forward == states || forward == states[1..] || forward == between_ends {
        return FieldMark::Right;
    }
    let names: Vec<String> =
        found.iter().map(|&node| mark_as_name(&problem.state_name(node))).collect();
    FieldMark::wrong(|lang| lang.path_is(&names.join(", ")))
}

messages! {
    wrong_pick_in_order(round: Round, right: &str, given: &str) =>
        "Pick {round} is {right}, and not {given}.", "第 {round} 个选出的是 {right}，不是 {given}。";
    wrong_length_of_order(right: usize, given: usize) =>
        "All iterations together have {right} picks, and not {given}.",
        "各次迭代一共选出 {right} 个节点，不是 {given} 个。";
    path_is(path: &str) => "The path that it finds is {path}.", "它找到的路径是 {path}。";
}

//! Marks what follows the table: the path, its cost, and the other algorithms of `--also`.
//!
//! No error is carried forward to these. They are checked against the engine's search, by the same
//! checks as a typed answer. That search breaks ties as the student did. Where the picks do not say
//! how, because one is blank or wrong, it may also break them in favor of the student's path.

use super::fields::FieldMark;
use super::iterations::mark_iterations;
use super::lists::Lists;
use super::method::Method;
use crate::grading::answer::model::{Answer, ListRole, Mention, NodeList};
use crate::grading::form::model::{Field, OtherSearch, WrittenCost, WrittenPath};
use crate::grading::marking::mark::Mark;
use crate::grading::marking::task::MarkingTask;
use crate::grading::questions::{MAX_ROWS, rules_for_other};
use crate::puzzle::Board;
use crate::search::{Cost, NodeRef, SearchEnding, StateId, Timeline};
use crate::text::{Lang, in_both_languages};

/// The picks of a correct search that follows the written ones for as long as they are valid ties.
/// After that it prefers the nodes of `path`, and otherwise follows the tie rule.
pub fn valid_picks(method: &Method, written: &[StateId], path: &[StateId]) -> Vec<NodeRef> {
    let mut lists = Lists::new(method);
    let mut written = written;
    let mut picks = Vec::new();
    while !lists.is_over(method) && picks.len() < MAX_ROWS.0 as usize {
        let allowed = lists.allowed_picks(method);
        let entry_of = |&state: &StateId| {
            allowed.iter().copied().find(|&index| lists.open[index].state == state)
        };
        let followed = written.first().and_then(entry_of);
        written = if followed.is_some() { &written[1..] } else { &[] };
        if followed.is_none() && path.is_empty() {
            break;
        }

        // A goal comes last, because picking it ends the search.
        let (goals, others): (Vec<StateId>, Vec<StateId>) =
            path.iter().partition(|&&state| method.is_goal(state));
        let on_path = others.iter().chain(&goals).find_map(entry_of);
        let pick = lists.take(method, followed.or(on_path).unwrap_or(allowed[0]));
        picks.push(pick.node_ref(method));
        lists.expand(method, &pick);
    }
    picks
}

/// Marks a result, which is right if it belongs to any of some correct searches.
pub struct ResultMarker<'a> {
    pub task: &'a MarkingTask,
    /// The first explains a wrong result.
    pub searches: &'a [&'a Timeline],
}

impl ResultMarker<'_> {
    /// The marks of the path and of the cost.
    pub fn mark(&self, path: &Field<WrittenPath>, cost: &Field<WrittenCost>) -> [FieldMark; 2] {
        // Where there is no path, one `none` is the whole answer.
        let says_none = match &path.value {
            Some(path) => *path == WrittenPath::NoPath,
            None => cost.value == Some(WrittenCost::NoPath),
        };
        if says_none && self.costs().is_empty() {
            return [FieldMark::Right, FieldMark::Right];
        }
        [self.mark_path(path), self.mark_cost(cost)]
    }

    fn costs(&self) -> Vec<Cost> {
        self.searches
            .iter()
            .filter_map(|search| search.ending().and_then(SearchEnding::cost))
            .collect()
    }

    fn mark_path(&self, path: &Field<WrittenPath>) -> FieldMark {
        match &path.value {
            None => FieldMark::without_value(path, Lang::unreadable_path),
            Some(WrittenPath::NoPath) if self.costs().is_empty() => FieldMark::Right,
            Some(WrittenPath::NoPath) => FieldMark::wrong(Lang::has_a_path),
            Some(WrittenPath::Nodes(nodes)) => {
                let marks: Vec<FieldMark> =
                    self.searches.iter().map(|search| self.check_path(search, nodes)).collect();
                if marks.contains(&FieldMark::Right) { FieldMark::Right } else { marks[0].clone() }
            }
        }
    }

    fn mark_cost(&self, cost: &Field<WrittenCost>) -> FieldMark {
        let costs = self.costs();
        let value = match cost.value {
            None => return FieldMark::without_value(cost, Lang::unreadable_number),
            Some(WrittenCost::NoPath) => f64::INFINITY.into(),
            Some(WrittenCost::Number(value)) => value,
        };
        let wrong_side =
            |cost: &Cost| value.extremes.into_iter().find(|&side| !cost.agrees_with(side));
        match costs.first() {
            None if value.highest().is_infinite() => FieldMark::Right,
            None => FieldMark::wrong(Lang::has_no_path),
            Some(_) if costs.iter().any(|cost| wrong_side(cost).is_none()) => FieldMark::Right,
            Some(_) if value.highest().is_infinite() => FieldMark::wrong(Lang::has_a_path),
            Some(cost) => {
                let written = wrong_side(cost).unwrap_or_default();
                FieldMark::wrong(|lang| lang.cost_differs(*cost, written))
            }
        }
    }

    fn check_path(&self, search: &Timeline, path: &[StateId]) -> FieldMark {
        let rounds = search.rounds().rounds_through();
        let picks: Vec<NodeRef> =
            rounds.map(|round| search.problem().node_ref(search.pick(round))).collect();
        check_as_typed_answer(self.task, &picks, path)
    }
}

/// Marks the answer that has these picks, and this path unless it is empty.
fn check_as_typed_answer(task: &MarkingTask, picks: &[NodeRef], path: &[StateId]) -> FieldMark {
    let states = picks.iter().map(|pick| pick.state).chain(path.iter().copied());
    let marked_task = task.for_boards(&states.map(|state| Board(state.0)).collect::<Vec<_>>());
    // Each node gets a line of its own, so that the checks see no other way to read the answer.
    let mention =
        |state, line| Mention::without_details(marked_task.node_of(&task.instance, state), line);

    let mut answer = Answer::default();
    for (line, pick) in picks.iter().enumerate() {
        answer.picks.push(Mention { occurrence: pick.occurrence, ..mention(pick.state, line) });
    }
    if !path.is_empty() {
        let line = picks.len();
        answer.lists.push(NodeList {
            role: ListRole::Path,
            round: picks.len(),
            nodes: path.iter().map(|&state| mention(state, line)).collect(),
            line,
            is_partial: false,
            is_guess: false,
        });
    }

    match marked_task.mark(&answer) {
        Ok(Mark::Right(_)) => FieldMark::Right,
        Ok(Mark::Wrong { round, is_in_result: false, reason, .. }) => {
            FieldMark::wrong(|lang| lang.in_round(round, &lang.localize(&reason)))
        }
        Ok(Mark::Wrong { reason, .. } | Mark::Unreadable(reason)) => FieldMark::Wrong(reason),
        Err(_) => FieldMark::Wrong(in_both_languages(Lang::unreadable_path)),
    }
}

/// The marks of another algorithm's order and path. `sheet_task` is the sheet's own search.
pub fn mark_other_search(sheet_task: &MarkingTask, other: &OtherSearch) -> [FieldMark; 2] {
    let rules = rules_for_other(&sheet_task.rules, other.algorithm);
    let task = MarkingTask { rules, ..sheet_task.clone() };
    if task.rules.bound_kind().is_some() {
        return mark_iterations(&task.search_with_picks(&[]), other);
    }
    let method = Method::new(&task);

    let order = other.order.value.as_deref().unwrap_or_default();
    let order_mark = if order.is_empty() {
        FieldMark::without_value(&other.order, Lang::unreadable_order)
    } else {
        let picks: Vec<NodeRef> = order.iter().map(|&state| state.into()).collect();
        check_as_typed_answer(&task, &picks, &[])
    };

    let by_tie_rule = task.search_with_picks(&valid_picks(&method, order, &[]));
    let along_path = task.search_with_picks(&valid_picks(&method, order, other.path.nodes()));
    let marker = ResultMarker { task: &task, searches: &[&by_tie_rule, &along_path] };
    [order_mark, marker.mark_path(&other.path)]
}

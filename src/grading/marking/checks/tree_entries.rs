//! Under tree search an answer names nodes, and means entries. This works out which.

use super::lists::says;
use crate::grading::answer::model::{Answer, ListRole, Mention, NodeList, Says};
use crate::graph::NodeId;
use crate::search::{Moment, Phase, Round, Timeline, View};

/// More than anyone writes out.
const LONGEST_LIST: usize = 1000;

/// A name that fits no entry stays a node's, which the search never reaches.
/// `right` is how many of the picks the timeline has followed.
pub fn resolve(answer: &mut Answer, timeline: &Timeline, right: usize) {
    for (round, pick) in (1..).map(Round).zip(&mut answer.picks).take(right + 1) {
        let view = timeline.view(Moment::In(round, Phase::Pick));
        let numbered = pick.entry.and_then(|_| view.problem().find(pick.wanted()).first().copied());
        let id = match view.current().filter(|_| round.0 as usize <= right) {
            Some(current) if view.round() == round => current.id,
            _ => numbered.unwrap_or(view.representative(pick.id, None)),
        };
        settle(pick, id, &view);
    }
    for list in
        answer.lists.iter_mut().filter(|list| list.round <= right || list.role >= ListRole::Path)
    {
        let round = Round(list.round as u32).min(timeline.rounds());
        match list.role {
            ListRole::Path => resolve_path(list, timeline),
            _ => resolve_list(list, timeline, round),
        }
    }
}

/// Takes the point in the round whose entries fit the list best.
fn resolve_list(list: &mut NodeList, timeline: &Timeline, round: Round) {
    let at = |phase| {
        timeline.view(if round == Round(0) { Moment::Start } else { Moment::In(round, phase) })
    };
    let views = [Phase::Pick, Phase::Close, Phase::Expand].map(at);
    let [before, .., after] = &views;
    let around = || {
        after.neighbors().into_iter().map(|next| next.id).chain(after.current().map(|pick| pick.id))
    };
    let choices: Vec<Vec<NodeId>> = match list.role {
        ListRole::Open => [around().collect()]
            .into_iter()
            .chain(views.iter().map(|view| view.open_list(LONGEST_LIST)))
            .collect(),
        ListRole::Closed => {
            views.iter().map(|view| view.closed_list().take(LONGEST_LIST).collect()).collect()
        }
        ListRole::Ties => vec![before.ties()],
        ListRole::Neighbors => vec![around().collect()],
        _ => vec![vec![timeline.problem().start(), timeline.goal()]],
    };
    let view = if list.role >= ListRole::Path { &timeline.view(Moment::End) } else { after };
    let fit = |choices: Vec<NodeId>| {
        let is_whole = choices.len() == list.cells.len();
        let (ids, agreeing) = assign(&list.cells, choices, view);
        ((ids.iter().flatten().count(), agreeing, is_whole), ids)
    };
    let best = choices.into_iter().map(fit).max_by_key(|&(score, _)| score).map(|(_, ids)| ids);
    for (mention, id) in list.cells.iter_mut().zip(best.unwrap_or_default()) {
        id.inspect(|&id| settle(mention, id, view));
    }
}

/// An entry for each mention, and how many of those agree with its figures. Numbered mentions
/// choose first, and then those that agree.
fn assign(
    mentions: &[Mention],
    mut left: Vec<NodeId>,
    view: &View,
) -> (Vec<Option<NodeId>>, usize) {
    let (problem, mut ids, mut agreeing) = (view.problem(), vec![None; mentions.len()], 0);
    for (is_numbered, is_strict) in [(true, true), (true, false), (false, true), (false, false)] {
        for (mention, id) in mentions
            .iter()
            .zip(&mut ids)
            .filter(|(mention, id)| id.is_none() && mention.entry.is_some() == is_numbered)
        {
            let mut figures = mention.clone();
            figures.details.retain(|detail| !matches!(detail.says, Says::Parent(_)));
            let named = problem.find(mention.wanted());
            let fits = |id: &NodeId| {
                named.binary_search(id).is_ok()
                    && (!is_strict || view.score(*id).is_none_or(|node| says(&figures, node)))
            };
            *id = left.iter().position(fits).map(|at| left.remove(at));
            agreeing += usize::from(is_strict && id.is_some());
        }
    }
    (ids, agreeing)
}

/// Follows the names down from the start.
fn resolve_path(list: &mut NodeList, timeline: &Timeline) {
    let (view, problem) = (timeline.view(Moment::end_of(timeline.rounds())), timeline.problem());
    let is_start = |mention: Option<&Mention>| {
        mention.is_some_and(|mention| mention.id == problem.map_node(problem.start()))
    };
    if !is_start(list.cells.first())
        && (is_start(list.cells.last())
            || list.cells.first().is_some_and(|first| problem.is_goal(first.id)))
    {
        list.cells.reverse();
    }
    let mut choices = [vec![problem.start()], view.children(problem.start())].concat();
    for mention in &mut list.cells {
        let Some(&id) = choices.iter().find(|&&id| problem.map_node(id) == mention.id) else {
            return;
        };
        settle(mention, id, &view);
        choices = view.children(id);
    }
    // Of two entries for the goal that tie, the answer may have picked either.
    let (end, found) =
        (list.cells.last().map(|last| last.id), timeline.ending().and_then(|ending| ending.path()));
    if let Some((end, found)) = end.zip(found)
        && end != timeline.goal()
        && problem.is_goal(end)
        && view.score(end).is_some_and(|end| end.g == found.cost)
    {
        let unsaid = Mention { details: Vec::new(), ..list.cells[0].clone() };
        list.cells = found.nodes.iter().map(|&id| Mention { id, ..unsaid.clone() }).collect();
    }
}

/// Makes a mention one of an entry. A parent is right if any entry just like it has that one.
fn settle(mention: &mut Mention, id: NodeId, view: &View) {
    let (problem, node) = (view.problem(), view.score(id));
    let alike = problem.find(problem.map_node(id).into());
    let twins = || {
        alike
            .iter()
            .take(LONGEST_LIST)
            .filter_map(|&twin| view.score(twin))
            .filter(|twin| Some(twin.g) == node.map(|node| node.g))
    };
    for detail in &mut mention.details {
        if let Says::Parent(given) = &mut detail.says
            && twins().any(|twin| problem.map_node(twin.parent.unwrap_or(twin.id)) == *given)
        {
            *given = view.parent(id).unwrap_or(id);
        }
    }
    mention.id = id;
}

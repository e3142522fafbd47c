//! Works out which entries of the search tree an answer means.
//!
//! In tree search, one node of the graph can be in the lists several times, once for each path to
//! it. Each of those is an *entry*, with its own `NodeId`. Students usually write only the node's
//! name, such as `Sibiu` for the entry `Sibiu#2`. This file rewrites the answer so that each
//! mention has the id of the entry that fits it best, and the other checks can then ignore the
//! difference.

use super::details::could_describe;
use crate::grading::answer::model::{Answer, DetailKind, ListRole, Mention, NodeList};
use crate::graph::NodeId;
use crate::search::{Moment, Phase, Round, SearchEnding, Timeline, View};

/// The most entries of a list that are considered, which is more than anyone writes out.
const MAX_LIST_LENGTH: usize = 1000;

/// Replaces nodes with entries, up to the first wrong pick and in the result.
///
/// A mention that fits no entry keeps the id of the graph's node, which the search never reaches.
pub fn resolve(answer: &mut Answer, timeline: &Timeline, right_picks: usize) {
    for (index, pick) in answer.picks.iter_mut().enumerate().take(right_picks + 1) {
        resolve_pick(pick, timeline, Round(index as u32 + 1), index < right_picks);
    }
    for list in &mut answer.lists {
        if list.role == ListRole::Path {
            resolve_path(list, timeline);
        } else if list.round <= right_picks || describes_result(list) {
            resolve_list(list, timeline);
        }
    }
}

/// The roles from `Path` on are those that do not belong to a round.
fn describes_result(list: &NodeList) -> bool {
    list.role >= ListRole::Path
}

/// A right pick is the entry that the search picked. Another pick is the entry that its number
/// names, or else the one that represents its node on the screen.
fn resolve_pick(pick: &mut Mention, timeline: &Timeline, round: Round, is_right: bool) {
    let view = timeline.view(Moment::In(round, Phase::Pick));
    let entry = if let Some(current) = view.current()
        && is_right
        && view.round() == round
    {
        current.id
    } else if pick.occurrence.is_some()
        && let Some(&numbered) = view.problem().find(pick.node_ref()).first()
    {
        numbered
    } else {
        view.representative(pick.id, None)
    };
    bind_to_entry(pick, entry, &view);
}

/// Tries each set of entries that the list could stand for, and takes the one that fits best.
fn resolve_list(list: &mut NodeList, timeline: &Timeline) {
    let round = Round(list.round as u32).min(timeline.rounds());
    let view_at = |phase| {
        timeline.view(if round == Round(0) { Moment::Start } else { Moment::In(round, phase) })
    };
    let views = [Phase::Pick, Phase::Close, Phase::Expand].map(view_at);
    let [at_pick, _, after_expanding] = &views;

    let candidate_sets: Vec<Vec<NodeId>> = match list.role {
        ListRole::Open => {
            let mut sets = vec![neighbors_and_pick(after_expanding)];
            sets.extend(views.iter().map(|view| view.open_list(MAX_LIST_LENGTH)));
            sets
        }
        ListRole::Closed => {
            views.iter().map(|view| view.closed_list().take(MAX_LIST_LENGTH).collect()).collect()
        }
        ListRole::Ties => vec![at_pick.ties()],
        ListRole::Neighbors => vec![neighbors_and_pick(after_expanding)],
        _ => vec![vec![timeline.problem().start(), timeline.goal()]],
    };

    let view = if describes_result(list) { &timeline.view(Moment::End) } else { after_expanding };
    let best = candidate_sets
        .into_iter()
        .map(|candidates| assign_entries(&list.nodes, candidates, view))
        .max_by_key(|assignment| assignment.quality);
    let Some(best) = best else { return };
    for (mention, entry) in list.nodes.iter_mut().zip(best.entries) {
        if let Some(entry) = entry {
            bind_to_entry(mention, entry, view);
        }
    }
}

fn neighbors_and_pick(view: &View) -> Vec<NodeId> {
    let mut entries: Vec<NodeId> = view.neighbors().iter().map(|neighbor| neighbor.id).collect();
    if let Some(pick) = view.current() {
        entries.push(pick.id);
    }
    entries
}

/// A matching between the mentions of a list and a set of entries.
struct Assignment {
    /// The entry for each mention, if it has one.
    entries: Vec<Option<NodeId>>,
    quality: Quality,
}

/// How well an assignment fits. Greater is better, and earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Quality {
    /// How many mentions have an entry.
    matched: usize,
    /// How many of those also agree with their entry's F, G and H.
    agreeing: usize,
    /// Whether there were exactly as many candidates as mentions.
    has_same_length: bool,
}

/// Matches mentions to candidates greedily. Mentions with an entry number choose first, and within
/// each group those whose values agree with a candidate choose before the rest.
fn assign_entries(mentions: &[Mention], mut candidates: Vec<NodeId>, view: &View) -> Assignment {
    let has_same_length = candidates.len() == mentions.len();
    let mut entries = vec![None; mentions.len()];
    let mut agreeing = 0;

    for is_numbered in [true, false] {
        for must_agree in [true, false] {
            for (mention, entry) in mentions.iter().zip(&mut entries) {
                if entry.is_some() || mention.occurrence.is_some() != is_numbered {
                    continue;
                }
                if let Some(index) = find_candidate(mention, &candidates, must_agree, view) {
                    *entry = Some(candidates.remove(index));
                    if must_agree {
                        agreeing += 1;
                    }
                }
            }
        }
    }

    let matched = entries.iter().flatten().count();
    Assignment { entries, quality: Quality { matched, agreeing, has_same_length } }
}

/// The index of the first candidate that has the mention's name, and its values if `must_agree`.
fn find_candidate(
    mention: &Mention,
    candidates: &[NodeId],
    must_agree: bool,
    view: &View,
) -> Option<usize> {
    // A written parent is still a node of the graph, so it cannot be compared with an entry's.
    let mut values_only = mention.clone();
    values_only.details.retain(|detail| !matches!(detail.kind, DetailKind::Parent(_)));
    let agrees =
        |entry| view.scored_node(entry).is_none_or(|node| could_describe(&values_only, node));

    let named_entries = view.problem().find(mention.node_ref());
    candidates.iter().position(|entry| {
        named_entries.binary_search(entry).is_ok() && (!must_agree || agrees(*entry))
    })
}

/// Follows a path's names down the tree from the start, for as long as there is such a child.
fn resolve_path(list: &mut NodeList, timeline: &Timeline) {
    let view = timeline.view(Moment::end_of(timeline.rounds()));
    let problem = timeline.problem();

    let is_start = |mention: &Mention| mention.id == problem.map_node(problem.start());
    if let (Some(first), Some(last)) = (list.nodes.first(), list.nodes.last())
        && !is_start(first)
        && (is_start(last) || problem.is_goal(first.id))
    {
        list.nodes.reverse();
    }

    // The start may be left out, so the first name may be that of one of its children.
    let mut candidates = vec![problem.start()];
    candidates.extend(view.children(problem.start()));
    for mention in &mut list.nodes {
        let Some(&entry) = candidates.iter().find(|&&entry| problem.map_node(entry) == mention.id)
        else {
            return;
        };
        bind_to_entry(mention, entry, &view);
        candidates = view.children(entry);
    }

    // If two entries for the goal tie, the answer may have picked either. A path to the other one
    // is just as right, so it is replaced with the path that the search found.
    if let Some(end) = list.nodes.last().map(|last| last.id)
        && let Some(found) = timeline.ending().and_then(SearchEnding::path)
        && end != timeline.goal()
        && problem.is_goal(end)
        && view.scored_node(end).is_some_and(|end| end.g == found.cost)
    {
        let template = Mention { details: Vec::new(), ..list.nodes[0].clone() };
        list.nodes = found.nodes.iter().map(|&id| Mention { id, ..template.clone() }).collect();
    }
}

/// Makes a mention refer to this entry, and does the same for its parent if that is right.
///
/// Entries with the same node and the same G cannot be told apart on paper, so a written parent is
/// right if any of them has it.
fn bind_to_entry(mention: &mut Mention, entry: NodeId, view: &View) {
    let problem = view.problem();
    let g = view.scored_node(entry).map(|node| node.g);
    let same_node_entries = problem.find(problem.map_node(entry).into());
    let is_possible_parent = |parent: NodeId| {
        same_node_entries
            .iter()
            .take(MAX_LIST_LENGTH)
            .filter_map(|&other| view.scored_node(other))
            .any(|other| {
                Some(other.g) == g && problem.map_node(other.parent.unwrap_or(other.id)) == parent
            })
    };

    for detail in &mut mention.details {
        if let DetailKind::Parent(parent) = &mut detail.kind
            && is_possible_parent(*parent)
        {
            *parent = view.parent(entry).unwrap_or(entry);
        }
    }
    mention.id = entry;
}

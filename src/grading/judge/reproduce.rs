//! Decides whether a task's search, under some way of breaking ties, gives a program's output.
//!
//! If the program printed its picks, they are simply replayed. If it printed only a path, the costs
//! are compared. Under rules that do not guarantee a shortest path, the cost can depend on how ties
//! are broken, so the possible choices are then explored by depth-first search.

use std::collections::HashSet;

use super::program_output::ProgramOutput;
use super::state_space::StateSpace;
use crate::grading::marking::MarkingTask;
use crate::search::{Moment, NodeRef, OptimalityRisk, Phase, StateId, Timeline, View};

/// How many nodes may be looked at while exploring the ties. Small problems need far fewer.
const MAX_WORK: usize = 1_000_000;

/// Whether the search could give a legal path as good as the output's, after the output's picks,
/// which must be right. If there are too many ties to tell, the program gets the benefit of the doubt.
pub fn could_find(space: &StateSpace, output: &ProgramOutput) -> bool {
    let timeline = search_following(&space.task, &output.pick_refs());
    let path = output.path.as_deref();
    if space.are_as_good(found_path(&timeline).as_deref(), path) {
        return true;
    }
    // Ties cannot change whether there is a path, nor what a shortest one costs.
    let ties_matter = path.is_some() && OptimalityRisk::of(timeline.problem()).is_some();
    ties_matter && output.picks.is_empty() && explore_ties(space, path)
}

/// The states along the path that a finished search has found.
pub fn found_path(timeline: &Timeline) -> Option<Vec<StateId>> {
    let nodes = &timeline.ending()?.path()?.nodes;
    Some(nodes.iter().map(|&id| timeline.problem().state(id)).collect())
}

/// The whole search, which follows these picks for as long as they are among the tied nodes.
pub fn search_following(task: &MarkingTask, picks: &[NodeRef]) -> Timeline {
    let rules = task.instance.with_picks(&task.rules, picks);
    Timeline::partial(task.search_with(rules), u32::MAX)
}

pub fn picks_of(timeline: &Timeline) -> Vec<NodeRef> {
    let rounds = timeline.rounds().rounds_through();
    rounds.map(|round| timeline.problem().node_ref(timeline.pick(round))).collect()
}

/// Looks for a way of breaking ties with which the search finds a path as good as this one.
///
/// Each item on the stack is a prefix of picks. The search is run with that prefix, and every other
/// choice at each later tie becomes a new prefix. A state that was explored before is skipped.
fn explore_ties(space: &StateSpace, path: Option<&[StateId]>) -> bool {
    let mut prefixes = vec![Vec::new()];
    let mut explored = HashSet::new();
    let mut work = 0;

    while let Some(prefix) = prefixes.pop() {
        let timeline = search_following(&space.task, &prefix);
        let picks = picks_of(&timeline);
        if space.are_as_good(found_path(&timeline).as_deref(), path) {
            return true;
        }

        let node_count = timeline.problem().node_count();
        work += node_count;
        for (index, round) in timeline.rounds().rounds_through().enumerate().skip(prefix.len()) {
            work += node_count;
            if work > MAX_WORK {
                return true;
            }
            let view = timeline.view(Moment::In(round, Phase::Pick));
            if !explored.insert(search_state(&view)) {
                break;
            }
            for tied in view.ties() {
                if tied != timeline.pick(round) {
                    prefixes.push([&picks[..index], &[timeline.problem().node_ref(tied)]].concat());
                }
            }
        }
    }
    false
}

/// A node that the search has reached.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
struct ReachedNode {
    state: StateId,
    is_closed: bool,
    g_in_hundredths: u64,
}

/// Every reached node, which determines all that the search can go on to do.
fn search_state(view: &View) -> Vec<ReachedNode> {
    let reached = |id| {
        let g_in_hundredths = view.scored_node(id)?.g.hundredths();
        Some(ReachedNode {
            state: view.problem().state(id),
            is_closed: view.is_closed(id),
            g_in_hundredths,
        })
    };
    let mut nodes: Vec<ReachedNode> = view.problem().nodes().filter_map(reached).collect();
    // A puzzle numbers its nodes differently in each search.
    nodes.sort_unstable();
    nodes
}

//! Decides whether a task's search, under some way of breaking ties, gives a program's output.
//!
//! If the program printed its picks, they are simply replayed. If it printed only a path, the costs
//! are compared. Under rules that do not guarantee a shortest path, the cost can depend on how ties
//! are broken, so the possible choices are then explored by depth-first search.

use std::collections::HashSet;

use super::program_output::ProgramOutput;
use crate::grading::marking::MarkingTask;
use crate::graph::NodeId;
use crate::search::{
    Cost, Moment, NodeRef, OptimalityRisk, Perturbation, Phase, Problem, SearchEnding, Timeline,
    View,
};

/// How many cells may be looked at while exploring the ties. Small maps need far fewer.
const MAX_WORK: usize = 1_000_000;

/// Whether a search can give an output.
#[derive(Debug, PartialEq, Eq)]
pub enum Reproduction {
    /// It does with these picks.
    Found(Vec<NodeRef>),
    Impossible,
    /// There are too many ways of breaking the ties to try them all.
    Unknown,
}

/// Looks for picks with which the search agrees with the output's picks and its path's cost.
pub fn reproduce(task: &MarkingTask, output: &ProgramOutput) -> Reproduction {
    let picks = output.pick_refs();
    let has_picks = !picks.is_empty();
    let timeline = if has_picks {
        let replay = task.replay(&picks);
        if !replay.is_complete {
            return Reproduction::Impossible;
        }
        replay.timeline
    } else {
        search_following(task, &[])
    };

    let problem = timeline.problem();
    let printed_cost = output.path.as_deref().and_then(|path| path_cost(problem, path));
    if output.path.is_some() && printed_cost.is_none() {
        return Reproduction::Impossible;
    }
    if printed_cost == timeline.ending().and_then(SearchEnding::cost) {
        return Reproduction::Found(if has_picks { picks } else { picks_of(&timeline) });
    }

    // Ties cannot change whether there is a path, nor what a shortest one costs.
    let is_optimal =
        task.perturbation == Perturbation::default() && OptimalityRisk::of(problem).is_none();
    match printed_cost {
        Some(cost) if !has_picks && !is_optimal => explore_ties(task, cost),
        _ => Reproduction::Impossible,
    }
}

/// What a path costs, if it leads from the start to the goal by legal steps.
pub fn path_cost(problem: &Problem, path: &[NodeId]) -> Option<Cost> {
    if *path.first()? != problem.start() || !problem.is_goal(*path.last()?) {
        return None;
    }
    let mut total = problem.zero();
    for step in path.windows(2) {
        total = total.saturating_add(step_cost(problem, step[0], step[1])?);
    }
    Some(total)
}

/// What one step costs, if it is legal.
pub fn step_cost(problem: &Problem, from: NodeId, to: NodeId) -> Option<Cost> {
    problem.successors(from).find(|&(successor, _)| successor == to).map(|(_, cost)| cost)
}

/// The whole search, which follows these picks for as long as they are among the tied nodes.
pub fn search_following(task: &MarkingTask, picks: &[NodeRef]) -> Timeline {
    let rules = task.instance.with_picks(&task.rules, picks);
    Timeline::partial(task.search_with(rules), u32::MAX)
}

fn picks_of(timeline: &Timeline) -> Vec<NodeRef> {
    timeline.rounds().rounds_through().map(|round| timeline.pick(round).into()).collect()
}

/// Looks for a way of breaking ties with which the search finds a path of this cost.
///
/// Each item on the stack is a prefix of picks. The search is run with that prefix, and every other
/// choice at each later tie becomes a new prefix. A state that was explored before is skipped.
fn explore_ties(task: &MarkingTask, cost: Cost) -> Reproduction {
    let mut prefixes = vec![Vec::new()];
    let mut explored = HashSet::new();
    let mut work = 0;

    while let Some(prefix) = prefixes.pop() {
        let timeline = search_following(task, &prefix);
        let picks = picks_of(&timeline);
        if timeline.ending().and_then(SearchEnding::cost) == Some(cost) {
            return Reproduction::Found(picks);
        }

        let cell_count = timeline.problem().node_count();
        work += cell_count;
        for (index, round) in timeline.rounds().rounds_through().enumerate().skip(prefix.len()) {
            work += cell_count;
            if work > MAX_WORK {
                return Reproduction::Unknown;
            }
            let view = timeline.view(Moment::In(round, Phase::Pick));
            if !explored.insert(search_state(&view)) {
                break;
            }
            for tied in view.ties() {
                if tied != timeline.pick(round) {
                    prefixes.push([&picks[..index], &[tied.into()]].concat());
                }
            }
        }
    }
    Reproduction::Impossible
}

/// The state of a cell that the search has reached.
#[derive(PartialEq, Eq, Hash)]
struct CellState {
    is_closed: bool,
    g_in_hundredths: u64,
}

/// The state of every cell, which determines all that the search can go on to do.
fn search_state(view: &View) -> Vec<Option<CellState>> {
    let cell_state = |id| {
        let node = view.scored_node(id)?;
        Some(CellState { is_closed: view.is_closed(id), g_in_hundredths: node.g.hundredths() })
    };
    view.problem().nodes().map(cell_state).collect()
}

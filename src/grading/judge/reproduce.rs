//! Whether a search, under some way of breaking its ties, gives a reply.

use std::collections::HashSet;

use super::program_output::ProgramOutput;
use crate::grading::marking::MarkingTask;
use crate::graph::NodeId;
use crate::search::{
    Cost, Moment, NodeEnding, NodeRef, OptimalityRisk, Perturbation, Phase, Problem, Timeline, View,
};

/// How many cells may be looked at in trying the ways to break ties. Small maps need far fewer.
const MAX_WORK: usize = 1_000_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Fit {
    /// With picks that give it, where they matter.
    Yes(Vec<NodeRef>),
    No,
    /// There are too many ways to try.
    Unknown,
}

pub fn fit(task: &MarkingTask, reply: &ProgramOutput) -> Fit {
    let picks = reply.wanted();
    let replay = (!picks.is_empty()).then(|| task.replay(&picks));
    if replay.as_ref().is_some_and(|replay| !replay.is_complete) {
        return Fit::No;
    }
    let timeline = replay.map_or_else(|| following(task, &[]), |replay| replay.timeline);
    let (problem, found) = (timeline.problem(), timeline.ending().and_then(NodeEnding::cost));
    let cost = match reply.path.as_deref().map(|path| walk(problem, path)) {
        Some(None) => return Fit::No,
        cost => cost.flatten(),
    };
    // Ties cannot change whether there is a path, nor what a shortest one costs.
    let is_sound =
        task.perturbation == Perturbation::default() && OptimalityRisk::of(problem).is_none();
    match cost {
        _ if cost == found && picks.is_empty() => Fit::Yes(picks_of(&timeline)),
        _ if cost == found => Fit::Yes(picks),
        Some(cost) if picks.is_empty() && !is_sound => any_ties(task, cost),
        _ => Fit::No,
    }
}

/// What a path costs, if it leads from the start to the goal by steps that can be taken.
pub fn walk(problem: &Problem, path: &[NodeId]) -> Option<Cost> {
    (path.first() == Some(&problem.start()) && problem.is_goal(*path.last()?)).then_some(())?;
    path.windows(2)
        .try_fold(problem.zero(), |sum, pair| Some(sum.saturating_add(step(problem, pair)?)))
}

pub fn step(problem: &Problem, pair: &[NodeId]) -> Option<Cost> {
    problem.successors(pair[0]).find(|&(to, _)| to == pair[1]).map(|(_, cost)| cost)
}

/// The whole search, which takes these picks for as long as they are among the ties.
pub fn following(task: &MarkingTask, picks: &[NodeRef]) -> Timeline {
    Timeline::partial(task.search_with(task.world.with_picks(&task.rules, picks)), u32::MAX)
}

fn picks_of(timeline: &Timeline) -> Vec<NodeRef> {
    timeline.rounds().so_far().map(|round| timeline.pick(round).into()).collect()
}

/// Tries the other choice at each tie, and skips a state of the lists that it has been in before.
fn any_ties(task: &MarkingTask, cost: Cost) -> Fit {
    let (mut untried, mut seen, mut work) = (vec![Vec::new()], HashSet::new(), 0);
    while let Some(chosen) = untried.pop() {
        let timeline = following(task, &chosen);
        let picks = picks_of(&timeline);
        if timeline.ending().and_then(NodeEnding::cost) == Some(cost) {
            return Fit::Yes(picks);
        }
        work += timeline.problem().count();
        for (done, round) in timeline.rounds().so_far().enumerate().skip(chosen.len()) {
            let view = timeline.view(Moment::In(round, Phase::Pick));
            work += timeline.problem().count();
            if work > MAX_WORK {
                return Fit::Unknown;
            } else if !seen.insert(lists(&view)) {
                break;
            }
            let others = view.ties().into_iter().filter(|&tie| tie != timeline.pick(round));
            untried.extend(others.map(|tie| [&picks[..done], &[tie.into()]].concat()));
        }
    }
    Fit::No
}

/// Each cell's list and G, which decide all that follows.
fn lists(view: &View) -> Vec<Option<(bool, u64)>> {
    let state = |id| Some((view.is_closed(id), view.score(id)?.g.hundredths()));
    view.problem().nodes().map(state).collect()
}

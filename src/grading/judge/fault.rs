//! The ways in which a program can fail, and the checks of its picks and its path.
//!
//! Any way of breaking ties and any neighbor order is right, so the output is not compared with a
//! model answer. The question is whether some right search could have produced it.

use std::collections::HashSet;

use super::notation::state_name;
use super::prediction::Model;
use super::program_output::ProgramOutput;
use super::reproduce::{could_find, found_path, search_following};
use super::state_space::{StateSpace, cost_text};
use crate::grading::marking::MarkingTask;
use crate::mapfile::Bilingual;
use crate::puzzle::Board;
use crate::search::{
    Algorithm, Instance, NodeRef, OptimalityRisk, ProblemKind, Round, Rules, StateId, WrongPick,
};
use crate::text::{Lang, in_both_languages};

/// A way in which a program can fail. Shrinking a problem preserves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    Hang,
    EndlessOutput,
    Unreadable,
    /// The path visits a node twice.
    Loop,
    /// Picks are required, and there are none.
    NoPicks,
    WrongPick,
    /// The path does not lead from the start to the goal by legal steps.
    BadPath,
    /// The program says that there is no path, but there is one.
    MissedPath,
    /// The path is legal, but no search under these rules finds one of that cost.
    WrongCost,
}

impl FaultKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::EndlessOutput => "endless-output",
            Self::Unreadable => "unreadable",
            Self::Loop => "loop",
            Self::NoPicks => "no-picks",
            Self::WrongPick => "wrong-pick",
            Self::BadPath => "bad-path",
            Self::MissedPath => "missed-path",
            Self::WrongCost => "wrong-cost",
        }
    }
}

/// What is wrong with one run.
#[derive(Clone, Debug)]
pub struct ProgramFault {
    pub kind: FaultKind,
    /// The round of a wrong pick. Other faults have none.
    pub round: Option<Round>,
    pub reason: Bilingual,
}

impl ProgramFault {
    pub fn new(kind: FaultKind, reason: impl Fn(Lang) -> String) -> Self {
        Self { kind, round: None, reason: in_both_languages(reason) }
    }
}

/// The first fault in a program's output, if it has one. `assigned` are the rules as they were given,
/// from which the space's own may differ.
pub fn find_fault(
    space: &StateSpace,
    assigned: &Rules,
    output: &ProgramOutput,
) -> Option<ProgramFault> {
    let loop_fault = output.path.as_deref().and_then(|path| loop_in(&space.task, path));
    loop_fault.or_else(|| wrong_pick(space, output)).or_else(|| wrong_path(space, assigned, output))
}

/// A fault if the path visits some node twice.
pub fn loop_in(task: &MarkingTask, path: &[StateId]) -> Option<ProgramFault> {
    let mut seen = HashSet::new();
    let &repeated = path.iter().find(|&&state| !seen.insert(state))?;
    let name = state_name(&task.instance, repeated);
    Some(ProgramFault::new(FaultKind::Loop, |lang| lang.path_loops(task.rules.kind, &name)))
}

fn wrong_pick(space: &StateSpace, output: &ProgramOutput) -> Option<ProgramFault> {
    // A program need not print its picks.
    if output.picks.is_empty() {
        return None;
    }
    let replay = space.task.replay(&output.pick_refs());
    if replay.is_complete {
        return None;
    }

    let round = replay.wrong_round();
    let picks = &output.picks[..output.picks.len().min(round.0 as usize)];
    let reason = in_both_languages(|lang| {
        let explanation = match picks.last() {
            Some(&cell) if !space.contains(cell) => {
                lang.off_the_map(&state_name(&space.task.instance, cell))
            }
            _ => explain_wrong_pick(lang, &space.task, picks),
        };
        lang.fails_in_round(round, &explanation)
    });
    Some(ProgramFault { kind: FaultKind::WrongPick, round: Some(round), reason })
}

/// The last of the picks is wrong, or else the next one is missing.
fn explain_wrong_pick(lang: Lang, task: &MarkingTask, picks: &[StateId]) -> String {
    // The screen numbers a puzzle's boards, but a program's author knows them by their digits. So
    // the explanation is about a graph whose nodes have those names.
    let boards: Vec<Board> = picks.iter().map(|pick| Board(pick.0)).collect();
    let mut named_task = task.for_boards(&boards);
    let nodes: Vec<_> =
        picks.iter().map(|&pick| named_task.node_of(&task.instance, pick)).collect();
    if let (Instance::Puzzle(_), Instance::Graph(graph)) =
        (&task.instance, &mut named_task.instance)
    {
        for id in graph.ids() {
            let digits: String = graph.name(id).chars().filter(char::is_ascii_digit).collect();
            graph.rename(id, &digits);
        }
    }

    let replay = named_task.replay(&nodes.iter().copied().map(NodeRef::from).collect::<Vec<_>>());
    // A graph's goal need not be picked, but a puzzle's must.
    if replay.is_complete {
        return lang.stops_early();
    }
    let chosen = nodes.get(replay.right_picks).copied();
    lang.join_sentences(&named_task.explain_wrong_pick(chosen, &replay, lang))
}

fn wrong_path(
    space: &StateSpace,
    assigned: &Rules,
    output: &ProgramOutput,
) -> Option<ProgramFault> {
    let timeline = search_following(&space.task, &output.pick_refs());
    let expected_cost = found_path(&timeline).and_then(|path| space.path_cost(&path));

    let path = match &output.path {
        Some(path) => path,
        None if expected_cost.is_none() => return None,
        None => return Some(ProgramFault::new(FaultKind::MissedPath, Lang::has_a_path)),
    };
    let (Some(cost), Some(expected_cost)) = (space.path_cost(path), expected_cost) else {
        return Some(ProgramFault::new(FaultKind::BadPath, |lang| {
            explain_bad_path(lang, space, path)
        }));
    };

    let is_right = match assigned.algorithm() {
        // The neighbor order can lead to nearly any path.
        Algorithm::Dfs => true,
        // Greedy search does not use G, so courses differ on which parent a node gets.
        Algorithm::Greedy
            if assigned.update.is_none() && is_picked_in_order(space, output, path) =>
        {
            true
        }
        _ => could_find(space, output),
    };
    if is_right {
        return None;
    }

    // The expected cost is called the shortest only if the rules guarantee that it is.
    let describe = match OptimalityRisk::of(timeline.problem()) {
        None if assigned.algorithm() == Algorithm::Bfs => Lang::not_fewest_steps,
        None => Lang::not_shortest,
        Some(_) => Lang::not_by_these_rules,
    };
    let reason = |lang| describe(lang, &cost_text(cost), &cost_text(expected_cost));
    Some(ProgramFault::new(FaultKind::WrongCost, reason))
}

/// Whether the search could pick the path's nodes one after another, up to the goal.
fn is_picked_in_order(space: &StateSpace, output: &ProgramOutput, path: &[StateId]) -> bool {
    let is_in_order = |picks: &[StateId]| {
        let mut picks = picks.iter();
        path[..path.len() - 1].iter().all(|state| picks.any(|pick| pick == state))
    };
    if !output.picks.is_empty() {
        return is_in_order(&output.picks);
    }
    let model = Model { space: StateSpace::new(space.task.clone()), bug: None };
    model.sample(path).any(|prediction| is_in_order(&prediction.picks))
}

/// Says why a path does not lead from the start to the goal.
fn explain_bad_path(lang: Lang, space: &StateSpace, path: &[StateId]) -> String {
    let name = |state| state_name(&space.task.instance, state);
    let start = space.start();
    let goal = space.goal();
    if let Some(&cell) = path.iter().find(|&&state| !space.contains(state)) {
        return lang.off_the_map(&name(cell));
    }
    if path.first() == Some(&goal) && path.last() == Some(&start) {
        return lang.path_is_backward();
    }
    if path.first() != Some(&start) {
        return lang.path_begins_elsewhere(&name(start));
    }
    let Some(&[from, to]) =
        path.windows(2).find(|step| space.step_cost(step[0], step[1]).is_none())
    else {
        return lang.path_falls_short(&name(goal));
    };

    let problem = space.problem();
    match space.rules().kind {
        ProblemKind::Grid if problem.is_wall(to.as_node()) => {
            lang.wrong_pick(problem, WrongPick::Wall(to.as_node()))
        }
        // An edge to a free cell can be blocked only by the corner rule.
        ProblemKind::Grid
            if problem.out_edges(from.as_node()).any(|edge| edge.to == to.as_node()) =>
        {
            lang.passes_corner(&name(from), &name(to))
        }
        ProblemKind::Graph if space.step_cost(to, from).is_some() => {
            lang.against_the_edge(&name(from), &name(to))
        }
        ProblemKind::Grid | ProblemKind::Graph | ProblemKind::Puzzle => {
            lang.not_one_step(&name(from), &name(to))
        }
    }
}

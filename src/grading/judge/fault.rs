//! The ways in which a program can fail, and the checks of its picks and its path.
//!
//! Any way of breaking ties and any neighbor order is right, so the output is not compared with a
//! model answer. The question is whether some right search could have produced it.

use std::collections::HashSet;

use super::program_output::{ProgramOutput, format_cell};
use super::reproduce::{Reproduction, path_cost, reproduce, search_following, step_cost};
use crate::grading::marking::MarkingTask;
use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::search::{
    Algorithm, Cost, OptimalityRisk, Problem, ProblemKind, Round, SearchEnding, WrongPick,
};
use crate::text::{Lang, in_both_languages};

/// A way in which a program can fail. Shrinking a map preserves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    Hang,
    EndlessOutput,
    Unreadable,
    /// The path visits a cell twice.
    Loop,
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

/// The first fault in a program's output, if it has one.
pub fn find_fault(task: &MarkingTask, output: &ProgramOutput) -> Option<ProgramFault> {
    let loop_fault = output.path.as_deref().and_then(loop_in);
    loop_fault.or_else(|| wrong_pick(task, output)).or_else(|| wrong_path(task, output))
}

/// A fault if the path visits some cell twice.
pub fn loop_in(path: &[NodeId]) -> Option<ProgramFault> {
    let mut seen = HashSet::new();
    let &repeated = path.iter().find(|&&cell| !seen.insert(cell))?;
    Some(ProgramFault::new(FaultKind::Loop, |lang| {
        lang.path_loops(ProblemKind::Grid, &format_cell(repeated))
    }))
}

fn wrong_pick(task: &MarkingTask, output: &ProgramOutput) -> Option<ProgramFault> {
    // A program need not print its picks.
    if output.picks.is_empty() {
        return None;
    }
    let replay = task.replay(&output.pick_refs());
    if replay.is_complete {
        return None;
    }

    let chosen = output.picks.get(replay.right_picks).copied();
    let explain = |lang: Lang| match chosen {
        Some(cell) if !replay.timeline.problem().contains(cell) => {
            lang.off_the_map(&format_cell(cell))
        }
        _ => lang.join_sentences(&task.explain_wrong_pick(chosen, &replay, lang)),
    };
    let round = replay.wrong_round();
    let reason = in_both_languages(|lang| lang.fails_in_round(round, &explain(lang)));
    Some(ProgramFault { kind: FaultKind::WrongPick, round: Some(round), reason })
}

fn wrong_path(task: &MarkingTask, output: &ProgramOutput) -> Option<ProgramFault> {
    let timeline = search_following(task, &output.pick_refs());
    let problem = timeline.problem();
    let expected_cost = timeline.ending().and_then(SearchEnding::cost);

    let path = match &output.path {
        Some(path) => path,
        None if expected_cost.is_none() => return None,
        None => return Some(ProgramFault::new(FaultKind::MissedPath, Lang::has_a_path)),
    };
    let (Some(cost), Some(expected_cost)) = (path_cost(problem, path), expected_cost) else {
        return Some(ProgramFault::new(FaultKind::BadPath, |lang| {
            explain_bad_path(lang, problem, path)
        }));
    };

    // In depth-first search, the neighbor order can lead to nearly any path.
    if problem.algorithm() == Algorithm::Dfs || reproduce(task, output) != Reproduction::Impossible
    {
        return None;
    }
    Some(wrong_cost(problem, cost, expected_cost))
}

/// Says why a path does not lead from the start to the goal.
fn explain_bad_path(lang: Lang, problem: &Problem, path: &[NodeId]) -> String {
    let start = problem.start();
    let goal = problem.goals()[0];
    if let Some(&cell) = path.iter().find(|&&cell| !problem.contains(cell)) {
        return lang.off_the_map(&format_cell(cell));
    }
    if path.first() == Some(&goal) && path.last() == Some(&start) {
        return lang.path_is_backward();
    }
    if path.first() != Some(&start) {
        return lang.path_begins_elsewhere(&format_cell(start));
    }

    match path.windows(2).find(|step| step_cost(problem, step[0], step[1]).is_none()) {
        Some(&[_, to]) if problem.is_wall(to) => lang.wrong_pick(problem, WrongPick::Wall(to)),
        // An edge to a free cell can be blocked only by the corner rule.
        Some(&[from, to]) if problem.out_edges(from).any(|edge| edge.to == to) => {
            lang.passes_corner(&format_cell(from), &format_cell(to))
        }
        Some(&[from, to]) => lang.not_one_step(&format_cell(from), &format_cell(to)),
        _ => lang.path_falls_short(&format_cell(goal)),
    }
}

/// The expected cost is called the shortest only if the rules guarantee that it is.
fn wrong_cost(problem: &Problem, cost: Cost, expected_cost: Cost) -> ProgramFault {
    ProgramFault::new(FaultKind::WrongCost, |lang| match OptimalityRisk::of(problem) {
        None => lang.not_shortest(cost, expected_cost),
        Some(_) => lang.not_by_these_rules(cost, expected_cost),
    })
}

//! What is wrong with one run on one map.

use std::collections::{HashMap, HashSet};

use super::program_output::{ProgramOutput, Unreadable, written};
use super::reproduce::{Fit, fit, following, step, walk};
use super::run::{MAX_OUTPUT, ProgramRun, RunEnding};
use crate::grading::marking::{MarkingTask, without_terrain};
use crate::graph::NodeId;
use crate::grid::Map;
use crate::mapfile::Bilingual;
use crate::search::{
    Algorithm, Cost, Costs, Instance, NodeEnding, NodeRef, OptimalityRisk, Problem, ProblemKind,
    Round, Rules, WrongPick,
};
use crate::text::{Lang, in_both_languages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    Hang,
    EndlessOutput,
    Unreadable,
    Loop,
    WrongPick,
    /// It cannot be walked from the start to the goal.
    BadPath,
    MissedPath,
    WrongCost,
}

impl FaultKind {
    /// As JSON has it.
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

#[derive(Clone, Debug)]
pub struct ProgramFault {
    pub kind: FaultKind,
    pub round: Option<Round>,
    pub reason: Bilingual,
}

impl ProgramFault {
    fn new(kind: FaultKind, reason: impl Fn(Lang) -> String) -> Self {
        Self { kind, round: None, reason: in_both_languages(reason) }
    }
}

/// A map, and how a program did on it.
#[derive(Clone)]
pub struct TestCase {
    pub map: Map,
    pub task: MarkingTask,
    pub run: ProgramRun,
    pub reply: Option<ProgramOutput>,
    pub fault: Option<ProgramFault>,
    /// Whether picks of beaten entries were taken out of the reply.
    pub has_beaten_picks: bool,
}

impl TestCase {
    pub fn new(map: Map, rules: &Rules, run: ProgramRun) -> Self {
        let task = task_for(&map, rules);
        let mut has_beaten_picks = false;
        let (reply, fault) = match reply_of(&run) {
            Err(fault) => (None, Some(fault)),
            Ok(mut reply) => {
                if rules.algorithm() == Algorithm::Dfs {
                    reply.picks.clear();
                }
                has_beaten_picks = drop_beaten(&task, &mut reply);
                let fault = fault_in(&task, &reply);
                (Some(reply), fault)
            }
        };
        Self { map, task, run, reply, fault, has_beaten_picks }
    }

    pub fn kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    pub fn picks(&self) -> Vec<NodeRef> {
        self.reply.as_ref().map(ProgramOutput::wanted).unwrap_or_default()
    }
}

/// With any neighbor order, `bfs` takes the cells of one depth as Dijkstra takes its ties.
fn task_for(map: &Map, rules: &Rules) -> MarkingTask {
    let (mut world, mut rules) = (Instance::Grid(map.clone()), rules.without_picks());
    if rules.algorithm() == Algorithm::Bfs {
        (rules.algorithm, rules.costs) = (Some(Algorithm::Dijkstra), Costs::whole(1, 1));
        world = without_terrain(&world).unwrap_or(world);
    }
    MarkingTask::new(world, rules, false)
}

fn reply_of(run: &ProgramRun) -> Result<ProgramOutput, ProgramFault> {
    match run.end {
        RunEnding::Finished => ProgramOutput::read(&run.out).map_err(|why| {
            ProgramFault::new(FaultKind::Unreadable, |lang| match &why {
                Unreadable::NoResult(last) => lang.no_result(last.as_deref()),
                Unreadable::BadLine(number, line) => lang.bad_reply(*number, line),
                Unreadable::AfterResult(number, line) => lang.after_result(*number, line),
            })
        }),
        RunEnding::Status(status) => {
            Err(ProgramFault::new(FaultKind::Crash, |lang| lang.ended_with(status)))
        }
        RunEnding::Signal(signal) => {
            Err(ProgramFault::new(FaultKind::Crash, |lang| lang.ended_by(signal)))
        }
        RunEnding::Hung(limit) => {
            Err(ProgramFault::new(FaultKind::Hang, |lang| lang.hangs(limit.as_secs_f64())))
        }
        RunEnding::Flooded => {
            // A path that is printed as it is followed has no end if the parents loop.
            let whole_cells = run.out.rfind(')').map_or("", |last| &run.out[..=last]);
            let path = ProgramOutput::read(whole_cells).ok().and_then(|reply| reply.path);
            Err(path.as_deref().and_then(loop_in).unwrap_or_else(|| {
                ProgramFault::new(FaultKind::EndlessOutput, |lang| lang.floods(MAX_OUTPUT >> 20))
            }))
        }
    }
}

/// A heap that cannot lower a key holds a cell once for each route to it, and a right program may
/// print each as it pops it. Takes those out, and returns whether there were any.
fn drop_beaten(task: &MarkingTask, reply: &mut ProgramOutput) -> bool {
    // Under `reopen`, a second pick may be a true round.
    let replay = task.replay(&reply.wanted());
    let (problem, count) = (replay.timeline.problem(), reply.picks.len());
    let mut entries = HashMap::<NodeId, usize>::new();
    reply.picks.retain(|&pick| match entries.get_mut(&pick) {
        _ if replay.is_complete || !problem.contains(pick) => true,
        Some(left @ 2..) => {
            *left -= 1;
            false
        }
        Some(_) => true,
        None => {
            let routes = problem.predecessors(pick).filter(|(from, _)| entries.contains_key(from));
            entries.insert(pick, routes.count());
            true
        }
    });
    reply.picks.len() < count
}

pub fn fault_in(task: &MarkingTask, reply: &ProgramOutput) -> Option<ProgramFault> {
    if let Some(fault) = reply.path.as_deref().and_then(loop_in).or_else(|| wrong_pick(task, reply))
    {
        return Some(fault);
    }
    let timeline = following(task, &reply.wanted());
    let (problem, right) = (timeline.problem(), timeline.ending().and_then(NodeEnding::cost));
    let Some(path) = &reply.path else {
        return right.map(|_| ProgramFault::new(FaultKind::MissedPath, Lang::has_a_path));
    };
    let (Some(cost), Some(right)) = (walk(problem, path), right) else {
        return Some(ProgramFault::new(FaultKind::BadPath, |lang| {
            why_unwalkable(lang, problem, path)
        }));
    };
    // Under `dfs`, the neighbor order can lead to nearly any path.
    (problem.algorithm() != Algorithm::Dfs && fit(task, reply) == Fit::No)
        .then(|| wrong_cost(problem, cost, right))
}

fn loop_in(path: &[NodeId]) -> Option<ProgramFault> {
    let mut seen = HashSet::new();
    let again = path.iter().find(|&&cell| !seen.insert(cell))?;
    Some(ProgramFault::new(FaultKind::Loop, |lang| {
        lang.path_loops(ProblemKind::Grid, &written(*again))
    }))
}

fn wrong_pick(task: &MarkingTask, reply: &ProgramOutput) -> Option<ProgramFault> {
    let picks = reply.wanted();
    let replay = (!picks.is_empty()).then(|| task.replay(&picks)).filter(|it| !it.is_complete)?;
    let chosen = reply.picks.get(replay.right_picks).copied();
    let why = |lang: Lang| match chosen {
        Some(cell) if !replay.timeline.problem().contains(cell) => lang.off_the_map(&written(cell)),
        _ => lang.join(&task.explain_wrong_pick(chosen, &replay, lang)),
    };
    let round = replay.wrong_round();
    let fault =
        ProgramFault::new(FaultKind::WrongPick, |lang| lang.fails_in_round(round, &why(lang)));
    Some(ProgramFault { round: Some(round), ..fault })
}

fn why_unwalkable(lang: Lang, problem: &Problem, path: &[NodeId]) -> String {
    let (start, goal) = (problem.start(), problem.goals()[0]);
    if let Some(&cell) = path.iter().find(|&&cell| !problem.contains(cell)) {
        return lang.off_the_map(&written(cell));
    } else if (path.first(), path.last()) == (Some(&goal), Some(&start)) {
        return lang.path_is_backward();
    } else if path.first() != Some(&start) {
        return lang.path_begins_elsewhere(&written(start));
    }
    match path.windows(2).find(|pair| step(problem, pair).is_none()) {
        Some(&[_, to]) if problem.is_wall(to) => lang.mistake(problem, WrongPick::Wall(to)),
        Some(&[from, to]) if problem.out_edges(from).any(|exit| exit.to == to) => {
            lang.passes_corner(&written(from), &written(to))
        }
        Some(&[from, to]) => lang.not_one_step(&written(from), &written(to)),
        _ => lang.path_falls_short(&written(goal)),
    }
}

fn wrong_cost(problem: &Problem, cost: Cost, right: Cost) -> ProgramFault {
    ProgramFault::new(FaultKind::WrongCost, |lang| match OptimalityRisk::of(problem) {
        None => lang.not_shortest(cost, right),
        Some(_) => lang.not_by_these_rules(cost, right),
    })
}

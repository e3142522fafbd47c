//! What is wrong with one run on one map.

use std::collections::{HashMap, HashSet};

use super::fit::{Fit, fit, following, step, walk};
use super::reply::{Reply, Unreadable, written};
use super::run::{End, MOST_OUTPUT, Run};
use crate::grading::marking::{Task, flattened};
use crate::graph::NodeId;
use crate::grid::Map;
use crate::mapfile::Bilingual;
use crate::search::{
    Algorithm, Cost, Costs, Instance, NodeEnding, NodeRef, OptimalityRisk, Problem, Round, Rules,
    WrongPick,
};
use crate::text::{Lang, both};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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

impl Kind {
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
pub struct Fault {
    pub kind: Kind,
    pub round: Option<Round>,
    pub reason: Bilingual,
}

impl Fault {
    fn new(kind: Kind, reason: impl Fn(Lang) -> String) -> Self {
        Self { kind, round: None, reason: both(reason) }
    }
}

/// A map, and how a program did on it.
#[derive(Clone)]
pub struct Case {
    pub map: Map,
    pub task: Task,
    pub run: Run,
    pub reply: Option<Reply>,
    pub fault: Option<Fault>,
    /// Whether picks of beaten entries were taken out of the reply.
    pub has_beaten_picks: bool,
}

impl Case {
    pub fn new(map: Map, rules: &Rules, run: Run) -> Self {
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

    pub fn kind(&self) -> Option<Kind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    pub fn picks(&self) -> Vec<NodeRef> {
        self.reply.as_ref().map(Reply::wanted).unwrap_or_default()
    }
}

/// With any neighbor order, `bfs` takes the cells of one depth as Dijkstra takes its ties.
fn task_for(map: &Map, rules: &Rules) -> Task {
    let (mut world, mut rules) = (Instance::Grid(map.clone()), rules.without_picks());
    if rules.algorithm() == Algorithm::Bfs {
        (rules.algorithm, rules.costs) = (Some(Algorithm::Dijkstra), Costs::whole(1, 1));
        world = flattened(&world).unwrap_or(world);
    }
    Task::new(world, rules, false)
}

fn reply_of(run: &Run) -> Result<Reply, Fault> {
    match run.end {
        End::Finished => Reply::read(&run.out).map_err(|why| {
            Fault::new(Kind::Unreadable, |lang| match &why {
                Unreadable::NoResult(last) => lang.no_result(last.as_deref()),
                Unreadable::BadLine(number, line) => lang.bad_reply(*number, line),
                Unreadable::AfterResult(number, line) => lang.after_result(*number, line),
            })
        }),
        End::Status(status) => Err(Fault::new(Kind::Crash, |lang| lang.ended_with(status))),
        End::Signal(signal) => Err(Fault::new(Kind::Crash, |lang| lang.ended_by(signal))),
        End::Hung(limit) => Err(Fault::new(Kind::Hang, |lang| lang.hangs(limit.as_secs_f64()))),
        End::Flooded => {
            // A path that is printed as it is followed has no end if the parents loop.
            let whole_cells = run.out.rfind(')').map_or("", |last| &run.out[..=last]);
            let path = Reply::read(whole_cells).ok().and_then(|reply| reply.path);
            Err(path.as_deref().and_then(loop_in).unwrap_or_else(|| {
                Fault::new(Kind::EndlessOutput, |lang| lang.floods(MOST_OUTPUT >> 20))
            }))
        }
    }
}

/// A heap that cannot lower a key holds a cell once for each route to it, and a right program may
/// print each as it pops it. Takes those out, and returns whether there were any.
fn drop_beaten(task: &Task, reply: &mut Reply) -> bool {
    // Under `reopen`, a second pick may be a true round.
    let replay = task.replay(&reply.wanted());
    let (problem, count) = (replay.timeline.problem(), reply.picks.len());
    let mut entries = HashMap::<NodeId, usize>::new();
    reply.picks.retain(|&pick| match entries.get_mut(&pick) {
        _ if replay.is_whole || !problem.contains(pick) => true,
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

pub fn fault_in(task: &Task, reply: &Reply) -> Option<Fault> {
    if let Some(fault) = reply.path.as_deref().and_then(loop_in).or_else(|| wrong_pick(task, reply))
    {
        return Some(fault);
    }
    let timeline = following(task, &reply.wanted());
    let (problem, right) = (timeline.problem(), timeline.ending().and_then(NodeEnding::cost));
    let Some(path) = &reply.path else {
        return right.map(|_| Fault::new(Kind::MissedPath, Lang::has_a_path));
    };
    let (Some(cost), Some(right)) = (walk(problem, path), right) else {
        return Some(Fault::new(Kind::BadPath, |lang| why_unwalkable(lang, problem, path)));
    };
    // Under `dfs`, the neighbor order can lead to nearly any path.
    (problem.algorithm() != Algorithm::Dfs && fit(task, reply) == Fit::No)
        .then(|| wrong_cost(problem, cost, right))
}

fn loop_in(path: &[NodeId]) -> Option<Fault> {
    let mut seen = HashSet::new();
    let again = path.iter().find(|&&cell| !seen.insert(cell))?;
    Some(Fault::new(Kind::Loop, |lang| lang.path_loops(&written(*again))))
}

fn wrong_pick(task: &Task, reply: &Reply) -> Option<Fault> {
    let picks = reply.wanted();
    let replay = (!picks.is_empty()).then(|| task.replay(&picks)).filter(|it| !it.is_whole)?;
    let chosen = reply.picks.get(replay.right).copied();
    let why = |lang: Lang| match chosen {
        Some(cell) if !replay.timeline.problem().contains(cell) => lang.off_the_map(&written(cell)),
        _ => lang.join(&task.why_not(chosen, &replay, lang)),
    };
    let round = replay.wrong_round();
    let fault = Fault::new(Kind::WrongPick, |lang| lang.fails_in_round(round, &why(lang)));
    Some(Fault { round: Some(round), ..fault })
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

fn wrong_cost(problem: &Problem, cost: Cost, right: Cost) -> Fault {
    Fault::new(Kind::WrongCost, |lang| match OptimalityRisk::of(problem) {
        None => lang.not_shortest(cost, right),
        Some(_) => lang.not_by_these_rules(cost, right),
    })
}

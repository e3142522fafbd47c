//! Running a timeline to its verdict, with a second, sound search where one is needed.

use std::collections::HashMap;

use super::verdict::{SuboptimalCause, Verdict};
use crate::graph::NodeId;
use crate::search::instance::Instance;
use crate::search::node_record::NodeStatus;
use crate::search::results::StateId;
use crate::search::{
    Algorithm, AnySearch, Corners, Cost, Moment, NodeEnding, NodePath, OptimalityRisk, Phase,
    Round, Rules, Timeline,
};

impl Timeline {
    /// A timeline that has been run to its verdict.
    pub fn finished(world: &Instance, rules: Rules) -> Self {
        let mut timeline = Self::of(AnySearch::new_with_solvability_check(world, rules));
        while !timeline.is_done() {
            timeline.work(u32::MAX);
        }
        timeline
    }

    /// Runs the search, and then its referee, for at most this many rounds each.
    pub fn work(&mut self, rounds: u32) {
        self.search.run_for(rounds);
        if self.is_done() || self.search.ending().is_none() {
            return;
        }
        self.optimal_search = self.optimal_search.take().or_else(|| Verdict::referee(&self.search));
        let Some(referee) = &mut self.optimal_search else {
            self.verdict = Some(Verdict::unrefereed(&self.search));
            return;
        };
        referee.run_for(rounds);
        if referee.ending().is_some() {
            self.verdict =
                self.optimal_search.take().map(|referee| Verdict::refereed(self, &referee));
        }
    }
}

impl Verdict {
    /// The second search that a finished one needs, if any. Except on a graph, sound rules need none.
    fn referee(search: &AnySearch) -> Option<AnySearch> {
        let problem = search.problem();
        match search.ending()? {
            NodeEnding::Found(_) => {
                let is_sure = problem.graph().is_none() && OptimalityRisk::of(problem).is_none();
                (!is_sure).then(|| AnySearch::new(&problem.instance(), problem.rules().optimal()))
            }
            // A step past one corner can be made in two, so only `always` reaches any further.
            // From the goal's side, a goal that is walled in is settled at once.
            NodeEnding::NoPath
                if problem.has_diagonals() && problem.rules().corners() != Corners::Always =>
            {
                let rules = Rules { corners: Some(Corners::Always), ..problem.rules().optimal() };
                Some(AnySearch::new(&Instance::Grid(problem.grid()?.map().reversed()), rules))
            }
            _ => None,
        }
    }

    fn unrefereed(search: &AnySearch) -> Self {
        if matches!(search.ending(), Some(NodeEnding::Found(_))) {
            Self::Shortest
        } else {
            Self::NoPath
        }
    }

    fn refereed(timeline: &mut Timeline, referee: &AnySearch) -> Self {
        let found = timeline.ending().and_then(NodeEnding::cost);
        match referee.ending().and_then(NodeEnding::path) {
            Some(_) if found.is_none() => Self::OnlyPastCorners,
            None if found.is_none() => Self::NoPath,
            Some(better) if Some(better.cost) < found => {
                let states: Vec<StateId> =
                    better.nodes.iter().map(|&id| referee.problem().state(id)).collect();
                let better =
                    NodePath { nodes: timeline.search.0.adopt(&states), cost: better.cost };
                Self::Longer {
                    cause: cause(timeline, &better).unwrap_or(SuboptimalCause::IgnoresCost),
                    better,
                }
            }
            None => Self::Unchecked,
            _ => OptimalityRisk::of(timeline.problem()).map_or(Self::Shortest, Self::Lucky),
        }
    }
}

/// Walks the better path to the first node that the search did not close with its best G.
fn cause(timeline: &Timeline, better: &NodePath) -> Option<SuboptimalCause> {
    let search = &timeline.search;
    if !matches!(search.problem().algorithm(), Algorithm::AStar | Algorithm::Dijkstra) {
        return None;
    }
    let costs = better.nodes.iter().copied().zip(search.problem().costs_along(better));
    let costs: HashMap<NodeId, Cost> = costs.collect();
    let best_g = |id| costs[&id];
    let has_best_g = |id| search.problem().space.cost(search.0.node_record(id).g) == best_g(id);
    let overestimated = |node, round| {
        let (h, truth) = (search.problem().h(node), better.cost.saturating_sub(best_g(node)));
        let then = timeline.view(Moment::In(round, Phase::Pick)).score(node);
        let was_passed_over = then.is_some_and(|then| then.g == best_g(node));
        (h > truth).then_some(SuboptimalCause::Overestimated {
            node,
            round,
            h,
            truth,
            was_passed_over,
        })
    };

    let is_settled = |id| search.0.node_record(id).status == NodeStatus::Closed && has_best_g(id);
    let index = better.nodes.iter().position(|&id| !is_settled(id))?;
    let node = better.nodes[index];
    if has_best_g(node) {
        // It waited in the open list to the end. Was the goal picked ahead of it, or not at all?
        let (round, f) = (search.rounds(), search.score(node).f);
        let would_lose = f >= search.score(timeline.goal()).f;
        let by_h = overestimated(node, round).filter(|_| would_lose);
        return by_h.or(Some(SuboptimalCause::StoppedEarly { node, round, f }));
    }

    // Its parent on the better path offered the best G in vain.
    let round = timeline.picks_of(better.nodes[index.checked_sub(1)?]).next()?;
    let closed_too_soon = timeline.picks_of(node).next().filter(|&closed| closed < round);
    let by_h = closed_too_soon.and_then(|closed| {
        let then = timeline.view(Moment::In(closed, Phase::Pick));
        overestimated(*better.nodes.iter().find(|&&id| !then.is_closed(id))?, closed)
    });
    let (offered, kept) = (best_g(node), search.score(node).g);
    let is_inconsistent =
        |_: &Round| OptimalityRisk::of(search.problem()) == Some(OptimalityRisk::Inconsistent);
    let by_fall = || {
        closed_too_soon.filter(is_inconsistent).map(|closed| SuboptimalCause::Inconsistent {
            node,
            round,
            closed,
            offered,
            kept,
        })
    };
    by_h.or_else(by_fall).or(Some(SuboptimalCause::Ignored { node, round, offered, kept }))
}

//! Whether a finished search found a shortest path, and if not, why not.

use std::collections::HashMap;

use super::facts::State;
use super::known::List;
use super::world::World;
use super::{
    Algorithm, AnySearch, Corners, Cost, Finish, Moment, Phase, Risk, Round, Route, Rules, Timeline,
};
use crate::graph::NodeId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// There is no path to judge.
    NoPath,
    /// There is none, but there would be under `corners always`.
    OnlyPastCorners,
    /// The path is a shortest one, as these rules guarantee.
    Shortest,
    /// The path is a shortest one, but it need not have been.
    Lucky(Risk),
    Longer {
        better: Route,
        cause: Cause,
    },
    /// The search for a shorter path gave up.
    Unchecked,
}

/// What led this search, on this map, to a longer path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The algorithm picks without regard to the cost so far.
    Unweighed,
    /// A node on the better path had an H above the truth. This round passed it over, or else
    /// gave it its best G and ended the search.
    Overestimated { node: NodeId, round: Round, h: Cost, truth: Cost, was_passed_over: bool },
    /// The search ended while a node on the better path still waited with a lower F.
    StoppedEarly { node: NodeId, round: Round, f: Cost },
    /// H never overestimates, but a node on the better path was `closed` before its best G came.
    Inconsistent { node: NodeId, round: Round, closed: Round, offered: Cost, kept: Cost },
    /// A node on the better path was offered a lower G, and did not take it.
    Ignored { node: NodeId, round: Round, offered: Cost, kept: Cost },
}

impl Cause {
    /// The node and the round to blame.
    pub fn place(self) -> Option<(NodeId, Round)> {
        match self {
            Self::Unweighed => None,
            Self::Overestimated { node, round, .. }
            | Self::StoppedEarly { node, round, .. }
            | Self::Inconsistent { node, round, .. }
            | Self::Ignored { node, round, .. } => Some((node, round)),
        }
    }
}

impl Verdict {
    /// The second search that a finished one needs, if any. Except on a graph, sound rules need none.
    pub(super) fn referee(search: &AnySearch) -> Option<AnySearch> {
        let problem = search.problem();
        match search.ending()? {
            Finish::Found(_) => {
                let is_sure = problem.graph().is_none() && Risk::of(problem).is_none();
                (!is_sure).then(|| AnySearch::new(&problem.world(), problem.rules().sound()))
            }
            // A step past one corner can be made in two, so only `always` reaches any further.
            // From the goal's side, a goal that is walled in is settled at once.
            Finish::NoPath
                if problem.has_diagonals() && problem.rules().corners() != Corners::Always =>
            {
                let rules = Rules { corners: Some(Corners::Always), ..problem.rules().sound() };
                Some(AnySearch::new(&World::Grid(problem.grid()?.map().reversed()), rules))
            }
            _ => None,
        }
    }

    pub(super) fn unrefereed(search: &AnySearch) -> Self {
        if matches!(search.ending(), Some(Finish::Found(_))) {
            Self::Shortest
        } else {
            Self::NoPath
        }
    }

    pub(super) fn refereed(timeline: &mut Timeline, referee: &AnySearch) -> Self {
        let found = timeline.ending().and_then(Finish::cost);
        match referee.ending().and_then(Finish::path) {
            Some(_) if found.is_none() => Self::OnlyPastCorners,
            None if found.is_none() => Self::NoPath,
            Some(better) if Some(better.cost) < found => {
                let states: Vec<State> =
                    better.nodes.iter().map(|&id| referee.problem().state(id)).collect();
                let better = Route { nodes: timeline.search.0.adopt(&states), cost: better.cost };
                Self::Longer { cause: cause(timeline, &better).unwrap_or(Cause::Unweighed), better }
            }
            None => Self::Unchecked,
            _ => Risk::of(timeline.problem()).map_or(Self::Shortest, Self::Lucky),
        }
    }
}

impl Timeline {
    /// The true shortest cost, once the verdict is in.
    pub fn shortest(&self) -> Option<Cost> {
        match self.verdict()? {
            Verdict::Longer { better, .. } => Some(better.cost),
            Verdict::Unchecked => None,
            _ => self.ending()?.cost(),
        }
    }
}

/// Walks the better path to the first node that the search did not close with its best G.
fn cause(timeline: &Timeline, better: &Route) -> Option<Cause> {
    let search = &timeline.search;
    if !matches!(search.problem().algorithm(), Algorithm::AStar | Algorithm::Dijkstra) {
        return None;
    }
    let costs = better.nodes.iter().copied().zip(search.problem().costs_along(better));
    let costs: HashMap<NodeId, Cost> = costs.collect();
    let best_g = |id| costs[&id];
    let has_best_g = |id| search.problem().space.cost(search.0.known(id).g) == best_g(id);
    let overestimated = |node, round| {
        let (h, truth) = (search.problem().estimate(node), better.cost.above(best_g(node)));
        let then = timeline.view(Moment::In(round, Phase::Pick)).score(node);
        let was_passed_over = then.is_some_and(|then| then.g == best_g(node));
        (h > truth).then_some(Cause::Overestimated { node, round, h, truth, was_passed_over })
    };

    let is_settled = |id| search.0.known(id).list == List::Closed && has_best_g(id);
    let index = better.nodes.iter().position(|&id| !is_settled(id))?;
    let node = better.nodes[index];
    if has_best_g(node) {
        // It waited in the open list to the end. Was the goal picked ahead of it, or not at all?
        let (round, f) = (search.rounds(), search.score(node).f);
        let would_lose = f >= search.score(timeline.goal()).f;
        let by_h = overestimated(node, round).filter(|_| would_lose);
        return by_h.or(Some(Cause::StoppedEarly { node, round, f }));
    }

    // Its parent on the better path offered the best G in vain.
    let round = timeline.picks_of(better.nodes[index.checked_sub(1)?]).next()?;
    let closed_too_soon = timeline.picks_of(node).next().filter(|&closed| closed < round);
    let by_h = closed_too_soon.and_then(|closed| {
        let then = timeline.view(Moment::In(closed, Phase::Pick));
        overestimated(*better.nodes.iter().find(|&&id| !then.is_closed(id))?, closed)
    });
    let (offered, kept) = (best_g(node), search.score(node).g);
    let is_inconsistent = |_: &Round| Risk::of(search.problem()) == Some(Risk::Inconsistent);
    let by_fall = || {
        closed_too_soon.filter(is_inconsistent).map(|closed| Cause::Inconsistent {
            node,
            round,
            closed,
            offered,
            kept,
        })
    };
    by_h.or_else(by_fall).or(Some(Cause::Ignored { node, round, offered, kept }))
}

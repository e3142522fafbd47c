//! Whether a finished search found a shortest path, and if not, why not.

use super::known::List;
use super::problem::World;
use super::{
    Algorithm, AnySearch, Corners, Cost, Finish, Moment, Phase, Problem, Round, Route, Rules, Stop,
    Timeline, Update,
};
use crate::graph::NodeId;
use crate::grid::Grid;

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
}

/// What keeps a set of rules from guaranteeing a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Risk {
    Unweighed,
    Overestimates,
    NeverUpdates,
    StopsEarly,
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
            | Self::Ignored { node, round, .. } => Some((node, round)),
        }
    }
}

impl Verdict {
    /// The second search that a finished one needs, if any. Sound rules need no second opinion.
    pub(super) fn referee(search: &AnySearch) -> Option<AnySearch> {
        let problem = search.problem();
        match search.ending()? {
            Finish::Found(_) => {
                risk(problem).map(|_| AnySearch::new(&problem.world(), problem.rules().sound()))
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

    pub(super) fn refereed(timeline: &Timeline, referee: &AnySearch) -> Self {
        let found = timeline.ending().and_then(Finish::cost);
        match referee.ending().and_then(Finish::path) {
            Some(_) if found.is_none() => Self::OnlyPastCorners,
            None if found.is_none() => Self::NoPath,
            Some(better) if Some(better.cost) < found => {
                let cause = cause(timeline, referee, better).unwrap_or(Cause::Unweighed);
                Self::Longer { better: better.clone(), cause }
            }
            _ => risk(timeline.problem()).map_or(Self::Shortest, Self::Lucky),
        }
    }
}

impl Timeline {
    /// The true shortest cost, once the verdict is in.
    pub fn shortest(&self) -> Option<Cost> {
        match self.verdict()? {
            Verdict::Longer { better, .. } => Some(better.cost),
            _ => self.ending()?.cost(),
        }
    }
}

fn risk(problem: &Problem) -> Option<Risk> {
    let space = problem.grid()?;
    let (straight, diagonal) = (space.straight, space.diagonal);
    let diagonals = problem.has_diagonals();
    let one_stride = !diagonals || straight == diagonal;
    match problem.algorithm() {
        Algorithm::AStar | Algorithm::Dijkstra => {}
        Algorithm::Bfs if one_stride && !problem.has_terrain() => return None,
        _ => return Some(Risk::Unweighed),
    }
    // Every heuristic is a norm, so it is safe everywhere if it is safe along each kind of step.
    let far = u64::from(Grid::MAX_SIDE);
    if space.h_across(far, 0) > far * straight
        || (diagonals && space.h_across(far, far) > far * diagonal)
    {
        return Some(Risk::Overestimates);
    }
    // With no H and one stride, the first route to reach a node is its best.
    if problem.update() == Update::Never && (problem.has_h() || !one_stride) {
        return Some(Risk::NeverUpdates);
    }
    // Stopping early is safe when H falls equally short of every last step.
    let factor =
        space.grid().get(space.map().goal()).and_then(|cell| cell.factor()).map_or(1, u64::from);
    let uneven = diagonals
        && factor * straight + space.h_across(1, 1) != factor * diagonal + space.h_across(1, 0);
    (problem.stop() == Stop::Open && uneven).then_some(Risk::StopsEarly)
}

/// Walks the better path to the first node that the search did not close with its best G.
fn cause(timeline: &Timeline, referee: &AnySearch, better: &Route) -> Option<Cause> {
    let search = &timeline.search;
    if !matches!(search.problem().algorithm(), Algorithm::AStar | Algorithm::Dijkstra) {
        return None;
    }
    let best_g = |id| referee.score(id).g;
    let has_best_g = |id| search.0.known(id).g == referee.0.known(id).g;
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
    by_h.or(Some(Cause::Ignored { node, round, offered: best_g(node), kept: search.score(node).g }))
}

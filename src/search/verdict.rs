//! Whether a finished search found a shortest path, and if not, why not.

use super::nodes::List;
use super::{
    Algorithm, Corners, Cost, Ending, Moment, Path, Phase, Problem, Round, Rules, Search, Stop,
    Timeline, Update,
};
use crate::grid::{Grid, Pos};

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
        better: Path,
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
    /// A cell on the better path had an H above the truth. This round passed it over, or else
    /// gave it its best G and ended the search.
    Overestimated { cell: Pos, round: Round, h: Cost, truth: Cost, was_passed_over: bool },
    /// The search ended while a cell on the better path still waited with a lower F.
    StoppedEarly { cell: Pos, round: Round, f: Cost },
    /// A cell on the better path was offered a lower G, and did not take it.
    Ignored { cell: Pos, round: Round, offered: Cost, kept: Cost },
}

impl Verdict {
    /// The second search that a finished one needs, if any. Sound rules need no second opinion.
    pub(super) fn referee(search: &Search) -> Option<Search> {
        let problem = &search.problem;
        match search.ending()? {
            Ending::Found(_) => {
                risk(problem).map(|_| Search::new(problem.map(), problem.rules().sound()))
            }
            // A step past one corner can be made in two, so only `always` reaches any further.
            // From the goal's side, a goal that is walled in is settled at once.
            Ending::NoPath
                if problem.has_diagonals() && problem.rules().corners() != Corners::Always =>
            {
                let rules = Rules { corners: Some(Corners::Always), ..problem.rules().sound() };
                Some(Search::new(&problem.map().reversed(), rules))
            }
            _ => None,
        }
    }

    pub(super) fn unrefereed(search: &Search) -> Self {
        if matches!(search.ending(), Some(Ending::Found(_))) {
            Self::Shortest
        } else {
            Self::NoPath
        }
    }

    pub(super) fn refereed(timeline: &Timeline, referee: &Search) -> Self {
        let found = timeline.ending().and_then(Ending::cost);
        match referee.ending().and_then(Ending::path) {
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
    let (straight, diagonal) = (problem.straight, problem.diagonal);
    let diagonals = problem.has_diagonals();
    let one_stride = !diagonals || straight == diagonal;
    match problem.algorithm() {
        Algorithm::AStar | Algorithm::Dijkstra => {}
        Algorithm::Bfs if one_stride && !problem.has_terrain() => return None,
        _ => return Some(Risk::Unweighed),
    }
    // Every heuristic is a norm, so it is safe everywhere if it is safe along each kind of step.
    let far = u64::from(Grid::MAX_SIDE);
    if problem.h_across(far, 0) > far * straight
        || (diagonals && problem.h_across(far, far) > far * diagonal)
    {
        return Some(Risk::Overestimates);
    }
    // With no H and one stride, the first route to reach a cell is its best.
    if problem.update() == Update::Never && (problem.has_h() || !one_stride) {
        return Some(Risk::NeverUpdates);
    }
    // Stopping early is safe when H falls equally short of every last step.
    let factor = problem
        .grid()
        .get(problem.map().goal())
        .and_then(|cell| cell.factor())
        .map_or(1, u64::from);
    let uneven = diagonals
        && factor * straight + problem.h_across(1, 1) != factor * diagonal + problem.h_across(1, 0);
    (problem.stop() == Stop::Open && uneven).then_some(Risk::StopsEarly)
}

/// Walks the better path to the first cell that the search did not close with its best G.
fn cause(timeline: &Timeline, referee: &Search, better: &Path) -> Option<Cause> {
    let search = &timeline.search;
    if !matches!(search.problem.algorithm(), Algorithm::AStar | Algorithm::Dijkstra) {
        return None;
    }
    let best_g = |pos| referee.score(pos).g;
    let has_best_g = |pos| search.nodes.get(pos).g == referee.nodes.get(pos).g;
    let overestimated = |cell, round| {
        let (h, truth) = (search.problem.estimate(cell), better.cost.above(best_g(cell)));
        let then = timeline.view(Moment::In(round, Phase::Pick)).score(cell);
        let was_passed_over = then.is_some_and(|then| then.g == best_g(cell));
        (h > truth).then_some(Cause::Overestimated { cell, round, h, truth, was_passed_over })
    };

    let is_settled = |pos| search.nodes.get(pos).list() == List::Closed && has_best_g(pos);
    let index = better.cells.iter().position(|&pos| !is_settled(pos))?;
    let cell = better.cells[index];
    if has_best_g(cell) {
        // It waited in the open list to the end. Was the goal picked ahead of it, or not at all?
        let (round, f) = (search.rounds(), search.score(cell).f);
        let would_lose = f >= search.score(search.problem.map().goal()).f;
        let by_h = overestimated(cell, round).filter(|_| would_lose);
        return by_h.or(Some(Cause::StoppedEarly { cell, round, f }));
    }

    // Its parent on the better path offered the best G in vain.
    let round = timeline.picks_of(better.cells[index.checked_sub(1)?]).next()?;
    let closed_too_soon = timeline.picks_of(cell).next().filter(|&closed| closed < round);
    let by_h = closed_too_soon.and_then(|closed| {
        let then = timeline.view(Moment::In(closed, Phase::Pick));
        overestimated(*better.cells.iter().find(|&&pos| !then.is_closed(pos))?, closed)
    });
    by_h.or(Some(Cause::Ignored { cell, round, offered: best_g(cell), kept: search.score(cell).g }))
}

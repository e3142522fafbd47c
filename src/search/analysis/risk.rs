//! Whether a set of rules is sure to find a shortest path.

use crate::grid::Grid;
use crate::search::rules::values::Weight;
use crate::search::{
    Algorithm, Cost, Distances, GridSpace, HeuristicCheck, Problem, ProblemData, Stop, Update,
};

/// What keeps a set of rules from guaranteeing a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptimalityRisk {
    IgnoresCost,
    Overestimates,
    Inconsistent,
    NeverUpdates,
    StopsEarly,
}

impl OptimalityRisk {
    pub fn of(problem: &Problem) -> Option<Self> {
        match problem.data() {
            ProblemData::Grid(space) => on_grid(problem, space),
            ProblemData::Graph(_) => on_graph(problem),
            ProblemData::Puzzle(_) => on_puzzle(problem),
        }
    }
}

fn on_grid(problem: &Problem, space: &GridSpace) -> Option<OptimalityRisk> {
    let (straight, diagonal) = (space.straight, space.diagonal);
    let diagonals = problem.has_diagonals();
    let one_stride = !diagonals || straight == diagonal;
    match problem.algorithm() {
        Algorithm::AStar | Algorithm::Dijkstra => {}
        Algorithm::Bfs if one_stride && !problem.has_terrain() => return None,
        _ => return Some(OptimalityRisk::IgnoresCost),
    }
    // Every heuristic is a norm, so it is safe everywhere if it is safe along each kind of step.
    let far = u64::from(Grid::MAX_SIDE);
    if space.h_across(far, 0) > far * straight
        || (diagonals && space.h_across(far, far) > far * diagonal)
    {
        return Some(OptimalityRisk::Overestimates);
    }
    // With no H and one stride, the first route to reach a node is its best.
    if problem.update() == Update::Never && (problem.has_h() || !one_stride) {
        return Some(OptimalityRisk::NeverUpdates);
    }
    // Stopping early is safe when H falls equally short of every last step.
    let factor =
        space.grid().get(space.map().goal()).and_then(|cell| cell.factor()).map_or(1, u64::from);
    let uneven = diagonals
        && factor * straight + space.h_across(1, 1) != factor * diagonal + space.h_across(1, 0);
    (problem.stop() == Stop::Open && uneven).then_some(OptimalityRisk::StopsEarly)
}

/// Every move costs 1, and both heuristics are consistent until they are given more weight.
fn on_puzzle(problem: &Problem) -> Option<OptimalityRisk> {
    match problem.algorithm() {
        Algorithm::Greedy | Algorithm::Dfs => Some(OptimalityRisk::IgnoresCost),
        _ if !problem.has_h() => None,
        _ if problem.rules().weight().0 > Weight::ONE.0 => Some(OptimalityRisk::Overestimates),
        _ => (problem.update() == Update::Never).then_some(OptimalityRisk::NeverUpdates),
    }
}

fn on_graph(problem: &Problem) -> Option<OptimalityRisk> {
    let steps = || {
        problem
            .nodes()
            .flat_map(|from| problem.successors(from).map(move |(to, cost)| (from, to, cost)))
    };
    let one_stride = all_equal(steps().map(|(.., cost)| cost));
    match problem.algorithm() {
        Algorithm::AStar | Algorithm::Dijkstra => {}
        Algorithm::Bfs if one_stride => return None,
        _ => return Some(OptimalityRisk::IgnoresCost),
    }
    let is_consistent = problem.nodes().all(|id| problem.inconsistent_edges(id).next().is_none());
    // A consistent H that is 0 at the goals is admissible, which spares a search.
    let is_zero_at_goals = problem.goals().iter().all(|&goal| problem.h(goal) == problem.zero());
    let is_admissible = is_zero_at_goals
        && (is_consistent
            || HeuristicCheck::finished(problem, &Distances::finished(problem), 0).is_admissible());
    let last_steps = steps().filter(|&(_, to, _)| problem.is_goal(to));
    let is_even = is_consistent
        && all_equal(last_steps.map(|(from, _, cost)| cost.saturating_sub(problem.h(from))));
    let has_h = problem.nodes().any(|id| problem.h(id) > problem.zero());
    let risks = [
        (OptimalityRisk::Overestimates, !is_admissible),
        (OptimalityRisk::Inconsistent, !is_consistent && problem.update() != Update::Reopen),
        (OptimalityRisk::NeverUpdates, problem.update() == Update::Never && (has_h || !one_stride)),
        (OptimalityRisk::StopsEarly, problem.stop() == Stop::Open && !is_even),
    ];
    risks.into_iter().find(|&(_, applies)| applies).map(|(risk, _)| risk)
}

fn all_equal(mut costs: impl Iterator<Item = Cost>) -> bool {
    costs.next().is_none_or(|first| costs.all(|cost| cost == first))
}

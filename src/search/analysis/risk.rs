//! Whether a problem's rules guarantee a shortest path, decided without running its search.

use crate::grid::Grid;
use crate::search::rules::algorithm::Optimality;
use crate::search::rules::values::Weight;
use crate::search::{
    Cost, Distances, GridSpace, HeuristicCheck, Problem, ProblemData, Stop, Update,
};

/// A reason why a set of rules does not guarantee a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptimalityRisk {
    /// The algorithm does not pick by the cost so far.
    IgnoresCost,
    /// H is not admissible.
    Overestimates,
    /// H is not consistent, and closed nodes are not reopened.
    Inconsistent,
    /// An open node keeps its first route, even when a cheaper one is found.
    NeverUpdates,
    /// The search stops when the goal is opened, before it is known to have its best route.
    StopsEarly,
}

impl OptimalityRisk {
    /// The first risk that applies, or `None` if a shortest path is guaranteed.
    pub fn of(problem: &Problem) -> Option<Self> {
        match problem.data() {
            ProblemData::Grid(space) => on_grid(problem, space),
            ProblemData::Graph(_) => on_graph(problem),
            ProblemData::Puzzle(_) => on_puzzle(problem),
        }
    }
}

fn on_grid(problem: &Problem, space: &GridSpace) -> Option<OptimalityRisk> {
    let straight = space.costs.straight;
    let diagonal = space.costs.diagonal;
    let has_diagonals = space.has_diagonals();
    let has_one_step_cost = !has_diagonals || straight == diagonal;

    match problem.algorithm().properties().optimality {
        Optimality::LowestCost => {}
        Optimality::FewestSteps if has_one_step_cost && !space.has_terrain() => return None,
        Optimality::FewestSteps | Optimality::NotOptimal => {
            return Some(OptimalityRisk::IgnoresCost);
        }
    }

    // Every heuristic on a grid obeys the triangle inequality. So it is consistent everywhere if it
    // does not overestimate a straight line or a diagonal one. A long line makes rounding negligible.
    let length = u64::from(Grid::MAX_SIDE);
    if space.h_at_offset(length, 0) > length * straight
        || (has_diagonals && space.h_at_offset(length, length) > length * diagonal)
    {
        return Some(OptimalityRisk::Overestimates);
    }

    // With no H and one step cost, the first route that reaches a cell is its best.
    if problem.update_rule() == Update::Never && (problem.has_h() || !has_one_step_cost) {
        return Some(OptimalityRisk::NeverUpdates);
    }

    // Stopping early is safe if H underestimates every step onto the goal by the same amount. Then
    // the first neighbor of the goal to be picked also offers it the cheapest route.
    let goal_cell = space.grid().get(space.map().goal());
    let terrain = goal_cell.and_then(|cell| cell.factor()).map_or(1, u64::from);
    let are_last_steps_equal = !has_diagonals
        || terrain * straight + space.h_at_offset(1, 1)
            == terrain * diagonal + space.h_at_offset(1, 0);
    if problem.stop_rule() == Stop::Open && !are_last_steps_equal {
        return Some(OptimalityRisk::StopsEarly);
    }
    None
}

/// The same tests as on a grid, but a graph's costs and H have to be checked one by one.
fn on_graph(problem: &Problem) -> Option<OptimalityRisk> {
    let edges = problem.nodes().flat_map(|from| problem.successors(from));
    let has_one_step_cost = all_equal(edges.map(|(_, cost)| cost));
    match problem.algorithm().properties().optimality {
        Optimality::LowestCost => {}
        Optimality::FewestSteps if has_one_step_cost => return None,
        Optimality::FewestSteps | Optimality::NotOptimal => {
            return Some(OptimalityRisk::IgnoresCost);
        }
    }

    // A consistent H that is 0 at the goals is admissible, which saves a search.
    let is_consistent = problem.nodes().all(|id| problem.inconsistent_edges(id).next().is_none());
    let is_zero_at_goals = problem.goals().iter().all(|&goal| problem.h(goal) == problem.zero());
    let is_admissible = is_zero_at_goals
        && (is_consistent
            || HeuristicCheck::finished(problem, &Distances::finished(problem), 0).is_admissible());
    if !is_admissible {
        return Some(OptimalityRisk::Overestimates);
    }
    if !is_consistent && problem.update_rule() != Update::Reopen {
        return Some(OptimalityRisk::Inconsistent);
    }

    let has_h = problem.nodes().any(|id| problem.h(id) > problem.zero());
    if problem.update_rule() == Update::Never && (has_h || !has_one_step_cost) {
        return Some(OptimalityRisk::NeverUpdates);
    }
    if problem.stop_rule() == Stop::Open
        && !(is_consistent && underestimates_last_steps_equally(problem))
    {
        return Some(OptimalityRisk::StopsEarly);
    }
    None
}

/// Whether `cost - H(from)` is the same on every edge into a goal.
fn underestimates_last_steps_equally(problem: &Problem) -> bool {
    let mut shortfalls = Vec::new();
    for from in problem.nodes() {
        for (to, cost) in problem.successors(from) {
            if problem.is_goal(to) {
                shortfalls.push(cost.saturating_sub(problem.h(from)));
            }
        }
    }
    all_equal(shortfalls.into_iter())
}

/// Every move costs 1, and both heuristics are consistent unless their weight is above 1.
fn on_puzzle(problem: &Problem) -> Option<OptimalityRisk> {
    if problem.algorithm().properties().optimality == Optimality::NotOptimal {
        Some(OptimalityRisk::IgnoresCost)
    } else if !problem.has_h() {
        None
    } else if problem.rules().weight().0 > Weight::ONE.0 {
        Some(OptimalityRisk::Overestimates)
    } else if problem.update_rule() == Update::Never {
        Some(OptimalityRisk::NeverUpdates)
    } else {
        None
    }
}

fn all_equal(mut costs: impl Iterator<Item = Cost>) -> bool {
    match costs.next() {
        Some(first) => costs.all(|cost| cost == first),
        None => true,
    }
}

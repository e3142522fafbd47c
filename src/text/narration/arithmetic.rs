//! Writes out the calculations behind G, H and F. They read the same in both languages.
//!
//! An *expression* is a calculation without its result, such as `3+1`. An *equation* has the symbol
//! and the result too: `H = 3+1 = 4`. Where a number is rounded, `≈` replaces `=`, so that what is
//! written is always true.

use crate::graph::{Decimal, NodeId};
use crate::search::{
    Cost, GridSpace, Heuristic, NodeValue, Problem, ProblemData, ScoredNode, Weight,
};
use crate::text::Symbols;

/// The equations for a newly reached node: G, and also H and F if the algorithm uses them.
pub fn all_equations(problem: &Problem, parent: ScoredNode, node: ScoredNode) -> String {
    let g = g_equation(problem, parent, node);
    if !problem.shown_values().has(NodeValue::F) {
        return g;
    }
    format!("{g}, {}, {}", h_equation(problem, node.id), f_equation(problem, node))
}

/// A node's numbers in as little space as possible: `2+4=6`.
pub fn compact_values(problem: &Problem, ScoredNode { g, h, f, .. }: ScoredNode) -> String {
    let Symbols { G, H, .. } = Symbols::of(problem.kind());
    if !problem.shown_values().has(NodeValue::F) {
        format!("{G}={g}")
    } else if problem.algorithm().f_is_h() {
        format!("{G}={g} {H}={h}")
    } else {
        let sign = equals_sign(g.is_rounded() || f.is_rounded());
        format!("{g}+{h}{sign}{f}")
    }
}

/// Says in symbols what [`compact_values`] shows: `G+H=F`.
pub fn compact_values_heading(problem: &Problem) -> String {
    let Symbols { F, G, H } = Symbols::of(problem.kind());
    if !problem.shown_values().has(NodeValue::F) {
        G.to_owned()
    } else if problem.algorithm().f_is_h() {
        format!("{G}, {H}")
    } else {
        format!("{G}+{H}={F}")
    }
}

/// `F = 2+4 = 6`
pub fn f_equation(problem: &Problem, node: ScoredNode) -> String {
    let Symbols { F, H, .. } = Symbols::of(problem.kind());
    if problem.algorithm().f_is_h() {
        format!("{F} = {H} {}", equals_value(node.f, false))
    } else {
        format!("{F} = {}+{} {}", node.g, node.h, equals_value(node.f, node.g.is_rounded()))
    }
}

/// `G = 10+14 = 24`
pub fn g_equation(problem: &Problem, parent: ScoredNode, node: ScoredNode) -> String {
    let Symbols { G, .. } = Symbols::of(problem.kind());
    format!("{G} = {}", g_expression_and_result(problem, parent, node))
}

/// `10+14 = 24`
pub fn g_expression_and_result(problem: &Problem, parent: ScoredNode, node: ScoredNode) -> String {
    let expression = g_expression(problem, parent, node.id);
    format!("{expression} {}", equals_value(node.g, parent.g.is_rounded()))
}

/// The parent's G plus the cost of the step: `10+14`, or `10+14×5` into terrain that costs 5 times.
pub fn g_expression(problem: &Problem, parent: ScoredNode, id: NodeId) -> String {
    match problem.data() {
        ProblemData::Grid(space) => g_expression_on_grid(space, parent, id),
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => {
            let edge = problem.out_edges(parent.id).find(|edge| edge.to == id);
            let step_cost = edge.and_then(|edge| edge.cost.ok());
            step_cost.map_or(parent.g.to_string(), |step_cost| format!("{}+{step_cost}", parent.g))
        }
    }
}

fn g_expression_on_grid(space: &GridSpace, parent: ScoredNode, id: NodeId) -> String {
    let from = parent.id.pos();
    let to = id.pos();
    let is_diagonal = from.x != to.x && from.y != to.y;
    let step_cost =
        if is_diagonal { diagonal_cost_text(space) } else { straight_cost(space).to_string() };
    match space.grid().get(to).and_then(|cell| cell.terrain_factor()) {
        Some(factor) if step_cost == "1" => format!("{}+{factor}", parent.g),
        Some(factor) => format!("{}+{step_cost}×{factor}", parent.g),
        None => format!("{}+{step_cost}", parent.g),
    }
}

/// `H = 3+1 = 4`
pub fn h_equation(problem: &Problem, id: NodeId) -> String {
    h_equation_from(problem, id, &h_expression(problem, id))
}

/// `H = |5-1| + |2-2| = 4`. On a grid, this also shows how the coordinates give the distances.
pub fn detailed_h_equation(problem: &Problem, id: NodeId) -> String {
    let space = match problem.data() {
        ProblemData::Grid(space) => space,
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => return h_equation(problem, id),
    };
    let pos = id.pos();
    let goal = space.map().goal();
    let dx_expression = format!("|{}-{}|", goal.x, pos.x);
    let dy_expression = format!("|{}-{}|", goal.y, pos.y);
    match problem.heuristic() {
        Heuristic::Zero => h_equation(problem, id),
        Heuristic::Manhattan => {
            let unweighted =
                manhattan_expression(space, format!("{dx_expression} + {dy_expression}"));
            h_equation_from(problem, id, &with_weight(problem, unweighted))
        }
        _ => {
            let GoalOffset { dx, dy } = GoalOffset::of(space, id);
            let equation = h_equation(problem, id);
            format!("dx = {dx_expression} = {dx}, dy = {dy_expression} = {dy}, {equation}")
        }
    }
}

/// Completes an expression for H with its symbol and its result.
fn h_equation_from(problem: &Problem, id: NodeId, expression: &str) -> String {
    let Symbols { H, .. } = Symbols::of(problem.kind());
    let h = problem.h(id);
    if expression == h.to_string() {
        return format!("{H} = {h}");
    }

    let unrounded = match problem.data() {
        ProblemData::Grid(space) => unrounded_euclidean_h(problem, space, id),
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => None,
    };
    match unrounded {
        // H is rounded down to two decimals, so that it never overestimates. Where a student would
        // round up, the third decimal is shown too.
        Some(unrounded) if (unrounded * 100.0).round() as u64 != h.hundredths() => {
            let three_decimals = (unrounded * 1000.0).floor() / 1000.0;
            format!("{H} = {expression} = {three_decimals:.3}… → {h}")
        }
        _ => {
            let weighting_rounds =
                table_h(problem, id).is_some_and(|h| problem.rules().weight().rounds_down(h));
            format!(
                "{H} = {expression} {}",
                equals_value(h, weighting_rounds || unrounded.is_some())
            )
        }
    }
}

/// The heuristic's formula with a node's numbers filled in: `3+1`.
pub fn h_expression(problem: &Problem, id: NodeId) -> String {
    match problem.data() {
        ProblemData::Grid(space) => h_expression_on_grid(problem, space, id),
        ProblemData::Graph(_) => match (table_h(problem, id), problem.rules().weight()) {
            (Some(h), weight) if weight != Weight::ONE => format!("{weight}×{h}"),
            _ => problem.h(id).to_string(),
        },
        ProblemData::Puzzle(puzzle) => {
            let Some(measure) = problem.rules().tile_measure() else {
                return problem.h(id).to_string();
            };
            let terms: Vec<String> = puzzle
                .h_terms(measure, problem.board(id))
                .map(|(_, term)| term.to_string())
                .collect();
            if terms.is_empty() { "0".to_owned() } else { with_weight(problem, terms.join("+")) }
        }
    }
}

fn h_expression_on_grid(problem: &Problem, space: &GridSpace, id: NodeId) -> String {
    let GoalOffset { dx, dy } = GoalOffset::of(space, id);
    let unweighted = match problem.heuristic() {
        Heuristic::Manhattan => manhattan_expression(space, format!("{dx}+{dy}")),
        Heuristic::Octile => octile_expression(space, dx, dy),
        Heuristic::Chebyshev => times_straight_cost(space, format!("max({dx},{dy})")),
        Heuristic::Euclidean => {
            times_straight_cost(space, format!("sqrt({}+{})", dx * dx, dy * dy))
        }
        Heuristic::Zero | Heuristic::Table | Heuristic::Misplaced => return "0".to_owned(),
    };
    with_weight(problem, unweighted)
}

/// Turns the sum of the two distances into a cost: `3+1`, or `(3+1)×10`.
fn manhattan_expression(space: &GridSpace, sum: String) -> String {
    if has_unit_cost(space) { sum } else { times_straight_cost(space, format!("({sum})")) }
}

/// As many diagonal steps as possible, and then straight ones: `2×14+3×10`.
fn octile_expression(space: &GridSpace, dx: u32, dy: u32) -> String {
    let diagonal_steps = dx.min(dy);
    let straight_steps = dx.abs_diff(dy);
    let diagonal_part = format!("{diagonal_steps}×{}", diagonal_cost_text(space));
    let straight_part = times_straight_cost(space, straight_steps.to_string());
    if diagonal_steps == 0 {
        straight_part
    } else if straight_steps == 0 {
        diagonal_part
    } else {
        format!("{diagonal_part}+{straight_part}")
    }
}

/// Multiplies a number of steps by the cost of a straight step, unless that is 1.
fn times_straight_cost(space: &GridSpace, steps: String) -> String {
    if has_unit_cost(space) { steps } else { format!("{steps}×{}", straight_cost(space)) }
}

/// Multiplies an expression by the heuristic's weight, unless that is 1.
fn with_weight(problem: &Problem, expression: String) -> String {
    match problem.rules().weight() {
        Weight::ONE => expression,
        weight => format!("{weight}×({expression})"),
    }
}

/// The H that a graph lists for a node. It is `None` if the search does not use such a table.
fn table_h(problem: &Problem, id: NodeId) -> Option<Decimal> {
    match problem.data() {
        ProblemData::Graph(graph) if problem.has_h() => Some(graph.h(problem.map_node(id))),
        ProblemData::Grid(_) | ProblemData::Graph(_) | ProblemData::Puzzle(_) => None,
    }
}

/// The Euclidean H before rounding. It is `None` under other heuristics, or if the root is whole.
fn unrounded_euclidean_h(problem: &Problem, space: &GridSpace, id: NodeId) -> Option<f64> {
    if problem.heuristic() != Heuristic::Euclidean {
        return None;
    }
    let GoalOffset { dx, dy } = GoalOffset::of(space, id);
    let square = dx * dx + dy * dy;
    if square.isqrt().pow(2) == square {
        return None;
    }
    Some(
        f64::from(square).sqrt()
            * straight_cost(space).to_f64()
            * problem.rules().weight().to_f64(),
    )
}

/// How many columns and rows a cell is from the goal.
struct GoalOffset {
    dx: u32,
    dy: u32,
}

impl GoalOffset {
    fn of(space: &GridSpace, id: NodeId) -> Self {
        let pos = id.pos();
        let goal = space.map().goal();
        Self { dx: pos.x.abs_diff(goal.x).into(), dy: pos.y.abs_diff(goal.y).into() }
    }
}

fn straight_cost(space: &GridSpace) -> Cost {
    let (straight, _) = space.step_costs();
    straight
}

fn has_unit_cost(space: &GridSpace) -> bool {
    straight_cost(space).whole() == Some(1)
}

/// A diagonal step's cost. An exact one is `√2`, because multiples of 1.41 would not add up.
fn diagonal_cost_text(space: &GridSpace) -> String {
    let (_, diagonal) = space.step_costs();
    if diagonal.is_rounded() { "√2".to_owned() } else { diagonal.to_string() }
}

/// The end of an equation: `= 4`, or `≈ 4.24` if the value or its calculation is rounded.
fn equals_value(value: Cost, is_calculation_rounded: bool) -> String {
    format!("{} {value}", equals_sign(is_calculation_rounded || value.is_rounded()))
}

pub fn equals_sign(is_rounded: bool) -> char {
    if is_rounded { '≈' } else { '=' }
}

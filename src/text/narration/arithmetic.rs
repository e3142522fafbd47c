//! The sums behind G, H and F, written out. They read the same in both languages.

use crate::graph::{Decimal, NodeId};
use crate::search::{
    Algorithm, Cost, GridSpace, Heuristic, NodeValue, Problem, ProblemData, ScoredNode, Weight,
};
use crate::text::Symbols;

/// `≈` where a number is rounded, so that what is written is always true.
fn equals(value: Cost, rounded: bool) -> String {
    format!("{} {value}", if rounded || value.is_rounded() { '≈' } else { '=' })
}

/// A diagonal step's cost. Rounded to 1.41, its multiples would not add up.
fn aslant_cost(space: &GridSpace) -> String {
    let (_, diagonal) = space.step_costs();
    if diagonal.is_rounded() { "√2".to_owned() } else { diagonal.to_string() }
}

/// The parent's G plus the step: `10+14×5`.
pub fn g_expression(problem: &Problem, parent: ScoredNode, id: NodeId) -> String {
    match problem.data() {
        ProblemData::Grid(space) => g_expression_on_grid(space, parent, id),
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => {
            let edge = problem.out_edges(parent.id).find(|edge| edge.to == id);
            let step = edge.and_then(|edge| edge.cost.ok());
            step.map_or(parent.g.to_string(), |step| format!("{}+{step}", parent.g))
        }
    }
}

fn g_expression_on_grid(space: &GridSpace, parent: ScoredNode, id: NodeId) -> String {
    let (from, pos) = (parent.id.pos(), id.pos());
    let is_diagonal = from.x != pos.x && from.y != pos.y;
    let stride = if is_diagonal { aslant_cost(space) } else { space.step_costs().0.to_string() };
    match space.grid().get(pos).and_then(|cell| cell.roughness()) {
        Some(factor) if stride == "1" => format!("{}+{factor}", parent.g),
        Some(factor) => format!("{}+{stride}×{factor}", parent.g),
        None => format!("{}+{stride}", parent.g),
    }
}

pub fn g_sum(problem: &Problem, parent: ScoredNode, node: ScoredNode) -> String {
    let Symbols { G, .. } = Symbols::of(problem.kind());
    format!(
        "{G} = {} {}",
        g_expression(problem, parent, node.id),
        equals(node.g, parent.g.is_rounded())
    )
}

/// The heuristic's formula, from the distances across and down as the caller writes them.
fn h_formula(problem: &Problem, id: NodeId, sum: Option<String>) -> String {
    match problem.data() {
        ProblemData::Grid(space) => h_formula_on_grid(problem, space, id, sum),
        ProblemData::Graph(_) => match (table_h(problem, id), problem.rules().weight()) {
            (Some(h), weight) if weight != Weight::ONE => format!("{weight}×{h}"),
            _ => problem.h(id).to_string(),
        },
        ProblemData::Puzzle(puzzle) => {
            let Some(measure) = problem.rules().measure() else { return problem.h(id).to_string() };
            let terms: Vec<String> = puzzle
                .terms(measure, problem.board(id))
                .map(|(_, term)| term.to_string())
                .collect();
            if terms.is_empty() { "0".to_owned() } else { weighted(problem, terms.join("+")) }
        }
    }
}

fn h_formula_on_grid(
    problem: &Problem,
    space: &GridSpace,
    id: NodeId,
    sum: Option<String>,
) -> String {
    let (dx, dy) = distances(space, id);
    let ((straight, _), diagonal) = (space.step_costs(), aslant_cost(space));
    let unit = straight.whole() == Some(1);
    let in_strides = |steps: String| if unit { steps } else { format!("{steps}×{straight}") };
    let plain = match problem.heuristic() {
        Heuristic::Manhattan => {
            let sum = sum.unwrap_or_else(|| format!("{dx}+{dy}"));
            if unit { sum } else { in_strides(format!("({sum})")) }
        }
        Heuristic::Octile => match (dx.min(dy), dx.abs_diff(dy)) {
            (0, ahead) => in_strides(ahead.to_string()),
            (aslant, 0) => format!("{aslant}×{diagonal}"),
            (aslant, ahead) => format!("{aslant}×{diagonal}+{}", in_strides(ahead.to_string())),
        },
        Heuristic::Chebyshev => in_strides(format!("max({dx},{dy})")),
        Heuristic::Euclidean => in_strides(format!("sqrt({}+{})", dx * dx, dy * dy)),
        Heuristic::Zero | Heuristic::Table | Heuristic::Misplaced => return "0".to_owned(),
    };
    weighted(problem, plain)
}

fn weighted(problem: &Problem, plain: String) -> String {
    match problem.rules().weight() {
        Weight::ONE => plain,
        weight => format!("{weight}×({plain})"),
    }
}

/// The H that a graph gives a node, where the search uses it.
fn table_h(problem: &Problem, id: NodeId) -> Option<Decimal> {
    match problem.data() {
        ProblemData::Graph(graph) if problem.has_h() => Some(graph.h(problem.map_node(id))),
        ProblemData::Grid(_) | ProblemData::Graph(_) | ProblemData::Puzzle(_) => None,
    }
}

fn distances(space: &GridSpace, id: NodeId) -> (u32, u32) {
    let (pos, goal) = (id.pos(), space.map().goal());
    (pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
}

/// The Euclidean H before rounding. It is `None` under other heuristics, or if the root is whole.
fn unrounded_euclidean_h(problem: &Problem, space: &GridSpace, id: NodeId) -> Option<f64> {
    if problem.heuristic() != Heuristic::Euclidean {
        return None;
    }
    let (dx, dy) = distances(space, id);
    let square = dx * dx + dy * dy;
    if square.isqrt().pow(2) == square {
        return None;
    }
    let (straight, _) = space.step_costs();
    Some(f64::from(square).sqrt() * straight.to_f64() * problem.rules().weight().to_f64())
}

fn h_equation(problem: &Problem, id: NodeId, terms: &str) -> String {
    let Symbols { H, .. } = Symbols::of(problem.kind());
    let h = problem.h(id);
    let root = match problem.data() {
        ProblemData::Grid(space) => unrounded_euclidean_h(problem, space, id),
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => None,
    };
    match root {
        _ if terms == h.to_string() => format!("{H} = {h}"),
        // H is rounded down, so that it never overestimates. A calculator would round this one up.
        Some(unrounded) if (unrounded * 100.0).round() as u64 != h.hundredths() => {
            format!("{H} = {terms} = {:.3}… → {h}", (unrounded * 1e3).floor() / 1e3)
        }
        _ => {
            let is_cut = table_h(problem, id).is_some_and(|h| problem.rules().weight().cuts(h));
            format!("{H} = {terms} {}", equals(h, is_cut || root.is_some()))
        }
    }
}

pub fn h_expression(problem: &Problem, id: NodeId) -> String {
    h_formula(problem, id, None)
}

/// `H = 3+1 = 4`
pub fn h_sum(problem: &Problem, id: NodeId) -> String {
    h_equation(problem, id, &h_expression(problem, id))
}

/// `H = |5-1| + |2-2| = 4`, with the distances worked out from the coordinates.
pub fn h_sum_in_full(problem: &Problem, id: NodeId) -> String {
    let space = match problem.data() {
        ProblemData::Grid(space) => space,
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => return h_sum(problem, id),
    };
    let (pos, goal, (dx, dy)) = (id.pos(), space.map().goal(), distances(space, id));
    let (across, down) = (format!("|{}-{}|", goal.x, pos.x), format!("|{}-{}|", goal.y, pos.y));
    match problem.heuristic() {
        Heuristic::Zero => h_sum(problem, id),
        Heuristic::Manhattan => {
            h_equation(problem, id, &h_formula(problem, id, Some(format!("{across} + {down}"))))
        }
        _ => format!("dx = {across} = {dx}, dy = {down} = {dy}, {}", h_sum(problem, id)),
    }
}

/// `F = 2+4 = 6`
pub fn f_sum(problem: &Problem, node: ScoredNode) -> String {
    let Symbols { F, H, .. } = Symbols::of(problem.kind());
    match problem.algorithm() {
        Algorithm::Greedy => format!("{F} = {H} {}", equals(node.f, false)),
        _ => format!("{F} = {}+{} {}", node.g, node.h, equals(node.f, node.g.is_rounded())),
    }
}

/// All the sums for a newly reached cell.
pub fn sums(problem: &Problem, parent: ScoredNode, node: ScoredNode) -> String {
    let g = g_sum(problem, parent, node);
    if !problem.shown_values().has(NodeValue::F) {
        return g;
    }
    format!("{g}, {}, {}", h_sum(problem, node.id), f_sum(problem, node))
}

/// What `short_sum` gives, in letters.
pub fn f_terms(problem: &Problem) -> String {
    let Symbols { F, G, H } = Symbols::of(problem.kind());
    if problem.algorithm() == Algorithm::Greedy {
        format!("{G}, {H}")
    } else {
        format!("{G}+{H}={F}")
    }
}

/// `2+4=6`
pub fn short_sum(problem: &Problem, ScoredNode { g, h, f, .. }: ScoredNode) -> String {
    let Symbols { G, H, .. } = Symbols::of(problem.kind());
    match problem.algorithm() {
        Algorithm::Bfs | Algorithm::Dfs => format!("{G}={g}"),
        Algorithm::Greedy => format!("{G}={g} {H}={h}"),
        _ => format!("{g}+{h}{}{f}", if g.is_rounded() || f.is_rounded() { '≈' } else { '=' }),
    }
}

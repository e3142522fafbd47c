//! The sums behind G, H and F, written out. They read the same in both languages.

use crate::grid::Pos;
use crate::search::{Algorithm, Cost, Figure, Heuristic, Problem, Scored, Weight};

/// `≈` where a number is rounded, so that what is written is always true.
fn equals(value: Cost, rounded: bool) -> String {
    format!("{} {value}", if rounded || value.is_rounded() { '≈' } else { '=' })
}

/// A diagonal step's cost. Rounded to 1.41, its multiples would not add up.
fn aslant_cost(problem: &Problem) -> String {
    let (_, diagonal) = problem.strides();
    if diagonal.is_rounded() { "√2".to_owned() } else { diagonal.to_string() }
}

/// The parent's G plus the step: `10+14×5`.
pub fn g_terms(problem: &Problem, parent: Scored, pos: Pos) -> String {
    let is_diagonal = parent.pos.x != pos.x && parent.pos.y != pos.y;
    let stride = if is_diagonal { aslant_cost(problem) } else { problem.strides().0.to_string() };
    match problem.grid().get(pos).and_then(|cell| cell.roughness()) {
        Some(factor) if stride == "1" => format!("{}+{factor}", parent.g),
        Some(factor) => format!("{}+{stride}×{factor}", parent.g),
        None => format!("{}+{stride}", parent.g),
    }
}

pub fn g_sum(problem: &Problem, parent: Scored, cell: Scored) -> String {
    format!("G = {} {}", g_terms(problem, parent, cell.pos), equals(cell.g, parent.g.is_rounded()))
}

/// The heuristic's formula, from the distances across and down as the caller writes them.
fn h_formula(problem: &Problem, pos: Pos, sum: Option<String>) -> String {
    let (dx, dy) = distances(problem, pos);
    let ((straight, _), diagonal) = (problem.strides(), aslant_cost(problem));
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
        Heuristic::Zero => return "0".to_owned(),
    };
    match problem.rules().weight() {
        Weight::ONE => plain,
        weight => format!("{weight}×({plain})"),
    }
}

fn distances(problem: &Problem, pos: Pos) -> (u32, u32) {
    let goal = problem.map().goal();
    (pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
}

fn h_equation(problem: &Problem, pos: Pos, terms: &str) -> String {
    let (h, (dx, dy)) = (problem.estimate(pos), distances(problem, pos));
    let square = dx * dx + dy * dy;
    let is_root = problem.heuristic() == Heuristic::Euclidean && square.isqrt().pow(2) != square;
    let unrounded =
        f64::from(square).sqrt() * problem.strides().0.to_f64() * problem.rules().weight().to_f64();
    if terms == h.to_string() {
        format!("H = {h}")
    } else if is_root && (unrounded * 100.0).round() as u64 != h.hundredths() {
        // H is rounded down, so that it never overestimates. A calculator would round this one up.
        format!("H = {terms} = {:.3}… → {h}", (unrounded * 1e3).floor() / 1e3)
    } else {
        format!("H = {terms} {}", equals(h, is_root))
    }
}

pub fn h_terms(problem: &Problem, pos: Pos) -> String {
    h_formula(problem, pos, None)
}

/// `H = 3+1 = 4`
pub fn h_sum(problem: &Problem, pos: Pos) -> String {
    h_equation(problem, pos, &h_terms(problem, pos))
}

/// `H = |5-1| + |2-2| = 4`, with the distances worked out from the coordinates.
pub fn h_sum_in_full(problem: &Problem, pos: Pos) -> String {
    let (goal, (dx, dy)) = (problem.map().goal(), distances(problem, pos));
    let (across, down) = (format!("|{}-{}|", goal.x, pos.x), format!("|{}-{}|", goal.y, pos.y));
    match problem.heuristic() {
        Heuristic::Zero => h_sum(problem, pos),
        Heuristic::Manhattan => {
            h_equation(problem, pos, &h_formula(problem, pos, Some(format!("{across} + {down}"))))
        }
        _ => format!("dx = {across} = {dx}, dy = {down} = {dy}, {}", h_sum(problem, pos)),
    }
}

/// `F = 2+4 = 6`
pub fn f_sum(problem: &Problem, cell: Scored) -> String {
    match problem.algorithm() {
        Algorithm::Greedy => format!("F = H {}", equals(cell.f, false)),
        _ => format!("F = {}+{} {}", cell.g, cell.h, equals(cell.f, cell.g.is_rounded())),
    }
}

/// All the sums for a newly reached cell.
pub fn sums(problem: &Problem, parent: Scored, cell: Scored) -> String {
    let g = g_sum(problem, parent, cell);
    if !problem.figures().has(Figure::F) {
        return g;
    }
    format!("{g}, {}, {}", h_sum(problem, cell.pos), f_sum(problem, cell))
}

/// What `short_sum` gives, in letters.
pub fn f_terms(problem: &Problem) -> &'static str {
    if problem.algorithm() == Algorithm::Greedy { "G, H" } else { "G+H=F" }
}

/// `2+4=6`
pub fn short_sum(problem: &Problem, Scored { g, h, f, .. }: Scored) -> String {
    match problem.algorithm() {
        Algorithm::Bfs | Algorithm::Dfs => format!("G={g}"),
        Algorithm::Greedy => format!("G={g} H={h}"),
        _ => format!("{g}+{h}{}{f}", if g.is_rounded() || f.is_rounded() { '≈' } else { '=' }),
    }
}

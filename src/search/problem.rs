//! A map under one set of rules: which steps exist, what they cost, and what H and F are.

use super::cost::Ticks;
use super::{
    Algorithm, Corners, Cost, Heuristic, Moves, Outcome, Rules, Scored, Stop, Ties, Update, Weight,
};
use crate::grid::{Direction, Grid, Map, Pos};

/// 1 and √2 as whole numbers. Their ratio is right to 15 digits, which no path can expose.
const EXACT: (u32, u32) = (38_613_965, 54_608_393);

/// The question that a search answers, with every unset rule resolved.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub map: Map,
    pub rules: Rules,
    pub order: Vec<Direction>,
    pub algorithm: Algorithm,
    /// `Zero` under the algorithms that have no H.
    pub heuristic: Heuristic,
    /// For `bfs` and `dfs`, the whole of how they pick.
    pub ties: Ties,
    pub stop: Stop,
    pub update: Update,
    corners: Corners,
    weight: Weight,
    per_unit: u32,
    pub(super) straight: Ticks,
    pub(super) diagonal: Ticks,
    /// Set for a search outward from the goal, which has no cell to stop at.
    backward: bool,
}

impl Problem {
    pub fn new(map: &Map, rules: Rules) -> Self {
        let algorithm = rules.algorithm();
        let (per_unit, straight, diagonal) = match rules.costs().0 {
            Some((straight, diagonal)) => (100, straight * 100, diagonal * 100),
            None => (EXACT.0, EXACT.0, EXACT.1),
        };
        Self {
            map: map.clone(),
            order: rules.order(),
            algorithm,
            heuristic: match algorithm {
                Algorithm::AStar | Algorithm::Greedy => rules.heuristic(),
                _ => Heuristic::Zero,
            },
            ties: match algorithm {
                Algorithm::Bfs => Ties::Oldest,
                Algorithm::Dfs => Ties::Newest,
                _ => rules.ties(),
            },
            stop: rules.stop(),
            update: if algorithm.uses_f() { rules.update() } else { Update::Never },
            corners: rules.corners(),
            weight: rules.weight(),
            per_unit,
            straight: straight.into(),
            diagonal: diagonal.into(),
            backward: false,
            rules,
        }
    }

    /// The problem whose G is every cell's true cost to this one's goal.
    pub(super) fn backward(&self) -> Self {
        let rules = self.rules.sound().with_algorithm(Algorithm::Dijkstra);
        Self { backward: true, ..Self::new(&self.map.reversed(), rules) }
    }

    pub fn grid(&self) -> &Grid {
        self.map.grid()
    }

    pub(super) fn is_goal(&self, pos: Pos) -> bool {
        pos == self.map.goal() && !self.backward
    }

    /// The cost of a step between two cells of the map, or what stands in its way.
    #[inline]
    pub(super) fn step_cost(&self, from: Pos, direction: Direction) -> Result<Ticks, Outcome> {
        let to = from.step(direction);
        let factor = |pos| self.grid().get(pos).and_then(|cell| cell.factor()).ok_or(Outcome::Wall);
        let mut entered = factor(to)?;
        if direction.is_diagonal() && !self.passes_corner(from, to) {
            return Err(Outcome::Corner);
        }
        if self.backward {
            entered = factor(from)?;
        }
        Ok(self.stride(direction) * Ticks::from(entered))
    }

    #[inline]
    fn passes_corner(&self, from: Pos, to: Pos) -> bool {
        let free = |x, y| self.grid().is_free(Pos::new(x, y));
        match self.corners {
            Corners::Never => free(from.x, to.y) && free(to.x, from.y),
            Corners::One => free(from.x, to.y) || free(to.x, from.y),
            Corners::Always => true,
        }
    }

    fn stride(&self, direction: Direction) -> Ticks {
        if direction.is_diagonal() { self.diagonal } else { self.straight }
    }

    #[inline]
    pub(super) fn h(&self, pos: Pos) -> Ticks {
        let goal = self.map.goal();
        self.h_across(pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
    }

    /// H for a cell `dx` columns and `dy` rows from the goal.
    #[inline]
    pub(super) fn h_across(&self, dx: u64, dy: u64) -> Ticks {
        let (short, long) = (dx.min(dy), dx.max(dy));
        let plain = match self.heuristic {
            Heuristic::Manhattan => (dx + dy) * self.straight,
            Heuristic::Octile => short * self.diagonal + (long - short) * self.straight,
            Heuristic::Chebyshev => long * self.straight,
            Heuristic::Zero => 0,
            Heuristic::Euclidean => return self.euclidean(dx * dx + dy * dy),
        };
        plain * u64::from(self.weight.0) / 100
    }

    /// The weight goes under the root, so that H is rounded down only once.
    fn euclidean(&self, squared_distance: u64) -> Ticks {
        let scale = u128::from(self.straight) * u128::from(self.weight.0);
        ((scale * scale * u128::from(squared_distance)).isqrt() / 100) as Ticks
    }

    #[inline]
    pub(super) fn f(&self, g: Ticks, h: Ticks) -> Ticks {
        if self.algorithm == Algorithm::Greedy { h } else { g + h }
    }

    pub(super) fn cost(&self, ticks: Ticks) -> Cost {
        Cost::new(ticks, self.per_unit)
    }

    pub(super) fn score(&self, pos: Pos, g: Ticks, parent: Option<Pos>) -> Scored {
        let h = self.h(pos);
        Scored { pos, g: self.cost(g), h: self.cost(h), f: self.cost(self.f(g, h)), parent }
    }

    /// H, for any cell.
    pub fn estimate(&self, pos: Pos) -> Cost {
        self.cost(self.h(pos))
    }

    /// What a straight and a diagonal step cost on plain floor.
    pub fn strides(&self) -> (Cost, Cost) {
        (self.cost(self.straight), self.cost(self.diagonal))
    }

    pub fn has_h(&self) -> bool {
        self.heuristic != Heuristic::Zero && self.weight.0 > 0
    }

    /// Whether some G or H may not be a whole number.
    pub fn has_fractions(&self) -> bool {
        self.has_fractional_g() || self.has_fractional_h()
    }

    pub(super) fn has_fractional_g(&self) -> bool {
        self.has_diagonals() && self.cost(self.diagonal).whole().is_none()
    }

    pub(super) fn has_fractional_h(&self) -> bool {
        [(1, 0), (1, 1), (2, 1)]
            .into_iter()
            .any(|(dx, dy)| self.cost(self.h_across(dx, dy)).whole().is_none())
    }

    /// The most characters that H takes to print, anywhere on the map.
    pub fn h_digits(&self) -> usize {
        let (width, height) = (self.grid().width() - 1, self.grid().height() - 1);
        let corners = [(0, 0), (width, 0), (0, height), (width, height)];
        let most = corners.into_iter().map(|(x, y)| self.h(Pos::new(x, y))).max().unwrap_or(0);
        self.cost(most).digits(self.has_fractions())
    }

    pub fn has_diagonals(&self) -> bool {
        self.rules.moves() == Moves::Eight
    }
}

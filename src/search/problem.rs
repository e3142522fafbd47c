//! A map under one set of rules: which steps exist, what they cost, and what H and F are.

use super::cost::{EXACT, Ticks};
use super::{
    Algorithm, Corners, Cost, Figures, Heuristic, Moves, Rules, Scored, Stop, Ties, Update, Weight,
};
use crate::grid::{Direction, Grid, Map, Pos};

/// The question that a search answers, with every unset rule resolved.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    map: Map,
    rules: Rules,
    order: Vec<Direction>,
    algorithm: Algorithm,
    heuristic: Heuristic,
    ties: Ties,
    stop: Stop,
    update: Update,
    has_terrain: bool,
    /// For each set of free neighbors, the set of directions that can be taken.
    passable: [u8; 256],
    /// For each set of directions, the set of their turns in `order`.
    turns_of: [u8; 256],
    /// For each turn in `order`, its change in x and y, and its cost on plain floor.
    turns: [((i16, i16), Ticks); 8],
    /// What H counts for each cell of the longer distance to the goal, and of the shorter.
    h_rates: (Ticks, Ticks),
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
        let (straight, diagonal, order) =
            (Ticks::from(straight), Ticks::from(diagonal), rules.order());
        let heuristic = match algorithm {
            Algorithm::AStar | Algorithm::Greedy => rules.heuristic(),
            _ => Heuristic::Zero,
        };
        let turn = |turn: usize| {
            let direction = order[turn % order.len()];
            (direction.offset(), if direction.is_diagonal() { diagonal } else { straight })
        };
        Self {
            map: map.clone(),
            has_terrain: map.grid().has_terrain(),
            passable: std::array::from_fn(|free| passable(free, rules.corners())),
            turns_of: std::array::from_fn(|set| {
                bits(order.iter().map(|&way| set >> way as usize & 1 == 1))
            }),
            turns: std::array::from_fn(turn),
            h_rates: match heuristic {
                Heuristic::Manhattan => (straight, straight),
                Heuristic::Octile => (straight, diagonal - straight),
                Heuristic::Chebyshev => (straight, 0),
                Heuristic::Euclidean | Heuristic::Zero => (0, 0),
            },
            order,
            algorithm,
            heuristic,
            ties: match algorithm {
                Algorithm::Bfs => Ties::Oldest,
                Algorithm::Dfs => Ties::Newest,
                _ => rules.ties(),
            },
            stop: rules.stop(),
            update: if algorithm.uses_f() { rules.update() } else { Update::Never },
            weight: rules.weight(),
            per_unit,
            straight,
            diagonal,
            backward: false,
            rules,
        }
    }

    /// The problem whose G is every cell's true cost to this one's goal.
    pub(super) fn backward(&self) -> Self {
        let rules = self.rules.sound().with_algorithm(Algorithm::Dijkstra);
        Self { backward: true, ..Self::new(&self.map.reversed(), rules) }
    }

    pub(super) fn set_map(&mut self, map: &Map) {
        if map.grid() != self.grid() {
            self.has_terrain = map.grid().has_terrain();
        }
        self.map = map.clone();
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn order(&self) -> &[Direction] {
        &self.order
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// `Zero` under the algorithms that have no H.
    pub fn heuristic(&self) -> Heuristic {
        self.heuristic
    }

    /// For `bfs` and `dfs`, the whole of how they pick.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    pub fn stop(&self) -> Stop {
        self.stop
    }

    pub fn update(&self) -> Update {
        self.update
    }

    pub fn has_terrain(&self) -> bool {
        self.has_terrain
    }

    pub fn grid(&self) -> &Grid {
        self.map.grid()
    }

    pub fn figures(&self) -> Figures {
        Figures::under(self.algorithm)
    }

    pub(super) fn is_goal(&self, pos: Pos) -> bool {
        pos == self.map.goal() && !self.backward
    }

    /// One bit for each direction in `Direction::ALL` that no wall, corner or edge blocks.
    #[inline(always)]
    pub(super) fn passable(&self, from: Pos) -> u8 {
        self.passable[usize::from(self.grid().free_neighbors(from))]
    }

    /// The turns that a set of directions has in the neighbor order.
    #[inline(always)]
    pub(super) fn in_order(&self, directions: u8) -> impl Iterator<Item = usize> + use<> {
        let mut ways = self.turns_of[usize::from(directions)];
        std::iter::from_fn(move || {
            let turn = (ways != 0).then_some(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(turn)
        })
    }

    /// The turns in the neighbor order that stay inside the map.
    pub(super) fn turns_inside(&self, from: Pos) -> impl Iterator<Item = usize> {
        (0..self.order.len()).filter(move |&turn| self.grid().contains(from.step(self.order[turn])))
    }

    /// Where a turn inside the map leads, and what the step costs.
    #[inline]
    pub(super) fn take_way(&self, from: Pos, turn: usize) -> (Pos, Ticks) {
        let ((dx, dy), stride) = self.turns[turn];
        let to = Pos::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        if !self.has_terrain {
            return (to, stride);
        }
        let entered = if self.backward { from } else { to };
        (to, stride * Ticks::from(self.grid().factor(entered)))
    }

    #[inline]
    pub(super) fn h(&self, pos: Pos) -> Ticks {
        let goal = self.map.goal();
        self.h_across(pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
    }

    /// H for a cell `dx` columns and `dy` rows from the goal.
    #[inline(always)]
    pub(super) fn h_across(&self, dx: u64, dy: u64) -> Ticks {
        if self.heuristic == Heuristic::Euclidean {
            return self.euclidean(dx * dx + dy * dy);
        }
        let plain = dx.max(dy) * self.h_rates.0 + dx.min(dy) * self.h_rates.1;
        if self.weight == Weight::ONE { plain } else { plain * u64::from(self.weight.0) / 100 }
    }

    /// The weight goes under the root, so that H is rounded down only once.
    #[inline(never)]
    fn euclidean(&self, squared_distance: u64) -> Ticks {
        let scale = u128::from(self.straight) * u128::from(self.weight.0);
        ((scale * scale * u128::from(squared_distance)).isqrt() / 100) as Ticks
    }

    #[inline]
    pub(super) fn f(&self, g: Ticks, h: Ticks) -> Ticks {
        self.unless_greedy(g) + h
    }

    /// G as it counts toward F. Greedy search leaves it out.
    #[inline]
    pub(super) fn unless_greedy(&self, g: Ticks) -> Ticks {
        if self.algorithm == Algorithm::Greedy { 0 } else { g }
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

/// The directions that can be taken, given which neighbors are free.
fn passable(free: usize, corners: Corners) -> u8 {
    let is_free = |direction: usize| free >> (direction % 8) & 1 == 1;
    bits(Direction::ALL.into_iter().map(|direction| {
        let way = direction as usize;
        let passes_corner = match corners {
            Corners::Never => is_free(way + 7) && is_free(way + 1),
            Corners::One => is_free(way + 7) || is_free(way + 1),
            Corners::Always => true,
        };
        is_free(way) && (!direction.is_diagonal() || passes_corner)
    }))
}

fn bits(flags: impl Iterator<Item = bool>) -> u8 {
    (0..).zip(flags).fold(0, |bits, (bit, flag)| bits | u8::from(flag) << bit)
}

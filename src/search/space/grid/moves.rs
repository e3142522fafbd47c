//! The moves on a grid under one set of rules: which steps exist, what they cost, and what H is.

use crate::graph::Decimal;
use crate::grid::{Direction, Grid, Map, Pos};
use crate::search::cost::{EXACT, RawCost};
use crate::search::{Corners, Cost, Costs, Heuristic, Moves, Rules, Weight};

#[derive(Clone, Debug)]
pub(crate) struct GridSpace {
    pub(super) map: Map,
    pub(super) order: Vec<Direction>,
    has_terrain: bool,
    /// For each set of free neighbors, the set of directions that can be taken.
    passable: [u8; 256],
    /// For each set of directions, the set of their turns in `order`.
    pub(super) turns_of: [u8; 256],
    /// For each turn in `order`, its change in x and y, and its cost on plain floor.
    turns: [((i16, i16), RawCost); 8],
    pub(super) heuristic: Heuristic,
    /// What H counts for each cell of the longer distance to the goal, and of the shorter.
    h_rates: (RawCost, RawCost),
    pub(super) weight: Weight,
    pub(super) per_unit: u32,
    pub(crate) straight: RawCost,
    pub(crate) diagonal: RawCost,
    pub(super) has_diagonals: bool,
    /// Set for a search outward from the goal, which has no cell to stop at.
    pub(super) backward: bool,
}

impl GridSpace {
    pub(crate) fn new(map: &Map, rules: &Rules) -> Self {
        let prices = match rules.costs().0 {
            Some((straight, diagonal)) => (100, straight * 100, diagonal * 100),
            None => (EXACT.0, EXACT.0, EXACT.1),
        };
        Self::priced(map, rules, prices)
    }

    /// The same in costs that a graph can hold, where √2 is 1.4142.
    pub fn with_decimal_costs(map: &Map, rules: &Rules) -> Self {
        if rules.costs() == Costs::EXACT {
            Self::priced(map, rules, (Decimal::PER_UNIT, 10_000, 14_142))
        } else {
            Self::new(map, rules)
        }
    }

    fn priced(map: &Map, rules: &Rules, (per_unit, straight, diagonal): (u32, u32, u32)) -> Self {
        let (straight, diagonal) = (RawCost::from(straight), RawCost::from(diagonal));
        let (order, heuristic) = (rules.order(), rules.heuristic_in_use());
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
                _ => (0, 0),
            },
            order,
            heuristic,
            weight: rules.weight(),
            per_unit,
            straight,
            diagonal,
            has_diagonals: rules.moves() == Moves::Eight,
            backward: false,
        }
    }

    /// The space in which G is every cell's true cost to the map's goal.
    pub(crate) fn backward(map: &Map, rules: &Rules) -> Self {
        Self { backward: true, ..Self::new(&map.reversed(), rules) }
    }

    pub(crate) fn set_map(&mut self, map: &Map) {
        if map.grid() != self.grid() {
            self.has_terrain = map.grid().has_terrain();
        }
        self.map = map.clone();
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn grid(&self) -> &Grid {
        self.map.grid()
    }

    pub fn order(&self) -> &[Direction] {
        &self.order
    }

    pub fn has_terrain(&self) -> bool {
        self.has_terrain
    }

    /// What a straight and a diagonal step cost on plain floor.
    pub fn step_costs(&self) -> (Cost, Cost) {
        (Cost::new(self.straight, self.per_unit), Cost::new(self.diagonal, self.per_unit))
    }

    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// One bit for each direction in `Direction::ALL` that no wall, corner or edge blocks.
    #[inline(always)]
    pub(super) fn passable(&self, from: Pos) -> u8 {
        self.passable[usize::from(self.grid().free_neighbors(from))]
    }

    /// Where a turn inside the map leads, and what the step costs.
    #[inline]
    pub(super) fn take_way(&self, from: Pos, turn: usize) -> (Pos, RawCost) {
        let ((dx, dy), stride) = self.turns[turn];
        let to = Pos::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        if !self.has_terrain {
            return (to, stride);
        }
        let entered = if self.backward { from } else { to };
        (to, stride * RawCost::from(self.grid().factor(entered)))
    }

    /// H for a cell `dx` columns and `dy` rows from the goal.
    #[inline(always)]
    pub(crate) fn h_across(&self, dx: u64, dy: u64) -> RawCost {
        if self.heuristic == Heuristic::Euclidean {
            return self.euclidean(dx * dx + dy * dy);
        }
        let plain = dx.max(dy) * self.h_rates.0 + dx.min(dy) * self.h_rates.1;
        if self.weight == Weight::ONE { plain } else { plain * u64::from(self.weight.0) / 100 }
    }

    /// The weight goes under the root, so that H is rounded down only once.
    #[inline(never)]
    fn euclidean(&self, squared_distance: u64) -> RawCost {
        let scale = u128::from(self.straight) * u128::from(self.weight.0);
        ((scale * scale * u128::from(squared_distance)).isqrt() / 100) as RawCost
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

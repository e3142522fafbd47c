//! The moves on a grid under one set of rules: which steps exist, what they cost, and what H is.
//!
//! The search loop asks these questions millions of times, so the answers are put in lookup tables.
//! A set of directions is a `u8`, with one bit for each direction in `Direction::ALL`.

use crate::graph::Decimal;
use crate::grid::{Direction, Grid, Map, Pos};
use crate::search::cost::{EXACT_ONE, EXACT_SQRT_2, RawCost};
use crate::search::{Corners, Cost, Costs, Heuristic, Moves, Rules, Weight};

/// A grid as a state space. `mod.rs` implements the traits for it.
#[derive(Clone, Debug)]
pub(crate) struct GridSpace {
    pub(super) map: Map,
    /// The direction of each edge index.
    pub(super) order: Vec<Direction>,
    /// The move of each edge index.
    moves: [Move; 8],
    /// Maps a set of free neighbors to the set of directions that the corner rule allows.
    passable_directions: [u8; 256],
    /// Maps a set of directions to the set of their edge indexes.
    pub(super) edge_indexes: [u8; 256],
    pub(in crate::search) costs: StepCosts,
    pub(super) heuristic: Heuristic,
    h_rates: HeuristicRates,
    pub(super) weight: Weight,
    has_terrain: bool,
    has_diagonals: bool,
    /// Whether the search runs outward from the goal. Such a search has no goal to stop at.
    pub(super) is_backward: bool,
}

/// What a step onto plain floor costs.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct StepCosts {
    /// The raw cost that stands for 1.
    pub per_unit: u32,
    pub straight: RawCost,
    pub diagonal: RawCost,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    dx: i16,
    dy: i16,
    floor_cost: RawCost,
}

/// Every heuristic but the Euclidean one is `longer * max(dx, dy) + shorter * min(dx, dy)`, where
/// `dx` and `dy` are the distances to the goal along each axis.
#[derive(Clone, Copy, Debug)]
struct HeuristicRates {
    longer: RawCost,
    shorter: RawCost,
}

impl HeuristicRates {
    fn new(heuristic: Heuristic, costs: StepCosts) -> Self {
        let StepCosts { straight, diagonal, .. } = costs;
        match heuristic {
            Heuristic::Manhattan => Self { longer: straight, shorter: straight },
            Heuristic::Octile => Self { longer: straight, shorter: diagonal - straight },
            Heuristic::Chebyshev => Self { longer: straight, shorter: 0 },
            Heuristic::Euclidean | Heuristic::Zero | Heuristic::Table | Heuristic::Misplaced => {
                Self { longer: 0, shorter: 0 }
            }
        }
    }
}

impl GridSpace {
    pub(crate) fn new(map: &Map, rules: &Rules) -> Self {
        let costs = match rules.costs().0 {
            // Whole costs are counted in hundredths, so that a weighted H is exact too.
            Some((straight, diagonal)) => StepCosts {
                per_unit: 100,
                straight: RawCost::from(straight) * 100,
                diagonal: RawCost::from(diagonal) * 100,
            },
            None => StepCosts {
                per_unit: EXACT_ONE,
                straight: EXACT_ONE.into(),
                diagonal: EXACT_SQRT_2.into(),
            },
        };
        Self::with_costs(map, rules, costs)
    }

    /// Like `new`, but with costs that a graph can hold, so √2 is rounded to 1.4142.
    pub fn with_decimal_costs(map: &Map, rules: &Rules) -> Self {
        if rules.costs() == Costs::EXACT {
            let costs =
                StepCosts { per_unit: Decimal::PER_UNIT, straight: 10_000, diagonal: 14_142 };
            Self::with_costs(map, rules, costs)
        } else {
            Self::new(map, rules)
        }
    }

    /// The space in which a cell's G is its true cost to the map's goal.
    pub(crate) fn backward(map: &Map, rules: &Rules) -> Self {
        Self { is_backward: true, ..Self::new(&map.reversed(), rules) }
    }

    fn with_costs(map: &Map, rules: &Rules, costs: StepCosts) -> Self {
        let order = rules.order();
        let heuristic = rules.heuristic_in_use();

        let mut moves = [Move { dx: 0, dy: 0, floor_cost: 0 }; 8];
        for (edge_index, direction) in order.iter().enumerate() {
            let (dx, dy) = direction.offset();
            let floor_cost = if direction.is_diagonal() { costs.diagonal } else { costs.straight };
            moves[edge_index] = Move { dx, dy, floor_cost };
        }

        Self {
            map: map.clone(),
            moves,
            passable_directions: std::array::from_fn(|free| passable(free as u8, rules.corners())),
            edge_indexes: std::array::from_fn(|set| edge_indexes(set as u8, &order)),
            order,
            costs,
            heuristic,
            h_rates: HeuristicRates::new(heuristic, costs),
            weight: rules.weight(),
            has_terrain: map.grid().has_terrain(),
            has_diagonals: rules.moves() == Moves::Eight,
            is_backward: false,
        }
    }

    /// Changes the map and keeps the rules.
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

    /// The direction of each edge index.
    pub fn order(&self) -> &[Direction] {
        &self.order
    }

    pub fn has_terrain(&self) -> bool {
        self.has_terrain
    }

    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// What a straight and a diagonal step cost on plain floor.
    pub fn step_costs(&self) -> (Cost, Cost) {
        let StepCosts { per_unit, straight, diagonal } = self.costs;
        (Cost::new(straight, per_unit), Cost::new(diagonal, per_unit))
    }

    /// The set of directions from a cell that no wall, corner or border blocks.
    #[inline(always)]
    pub(super) fn passable_from(&self, from: Pos) -> u8 {
        self.passable_directions[usize::from(self.grid().free_neighbors(from))]
    }

    /// Where a passable edge leads, and what the step costs.
    #[inline]
    pub(super) fn step(&self, from: Pos, edge_index: usize) -> (Pos, RawCost) {
        let Move { dx, dy, floor_cost } = self.moves[edge_index];
        let to = Pos::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        if !self.has_terrain {
            return (to, floor_cost);
        }
        // A step pays for the cell that it enters, and a backward search takes each step in reverse.
        let entered = if self.is_backward { from } else { to };
        (to, floor_cost * RawCost::from(self.grid().factor(entered)))
    }

    /// The H of a cell that is `dx` columns and `dy` rows from the goal.
    #[inline(always)]
    pub(crate) fn h_at_offset(&self, dx: u64, dy: u64) -> RawCost {
        if self.heuristic == Heuristic::Euclidean {
            return self.euclidean_h(dx * dx + dy * dy);
        }
        let h = dx.max(dy) * self.h_rates.longer + dx.min(dy) * self.h_rates.shorter;
        // Skipping the usual weight saves a division in the search loop.
        if self.weight == Weight::ONE { h } else { self.weight.apply(h) }
    }

    /// The weight goes under the square root, so that H is rounded down only once.
    #[inline(never)]
    fn euclidean_h(&self, squared_distance: u64) -> RawCost {
        let scale = u128::from(self.costs.straight) * u128::from(self.weight.0);
        let in_hundredths = (scale * scale * u128::from(squared_distance)).isqrt();
        (in_hundredths / 100) as RawCost
    }
}

/// Whether a set of directions contains one.
pub(super) fn contains(directions: u8, direction: Direction) -> bool {
    directions >> direction as usize & 1 == 1
}

/// The set of directions that can be taken, given the set of neighbors that are free.
fn passable(free: u8, corners: Corners) -> u8 {
    let mut passable = 0;
    for (index, direction) in Direction::ALL.into_iter().enumerate() {
        // The directions go clockwise, so the two cells beside a diagonal step are those of the
        // directions before and after it.
        let is_left_free = contains(free, Direction::ALL[(index + 7) % 8]);
        let is_right_free = contains(free, Direction::ALL[(index + 1) % 8]);
        let may_pass_corner = match corners {
            Corners::Never => is_left_free && is_right_free,
            Corners::One => is_left_free || is_right_free,
            Corners::Always => true,
        };
        if contains(free, direction) && (!direction.is_diagonal() || may_pass_corner) {
            passable |= 1 << index;
        }
    }
    passable
}

/// Converts a set of directions to the set of their positions in `order`.
fn edge_indexes(directions: u8, order: &[Direction]) -> u8 {
    let mut indexes = 0;
    for (edge_index, &direction) in order.iter().enumerate() {
        if contains(directions, direction) {
            indexes |= 1 << edge_index;
        }
    }
    indexes
}

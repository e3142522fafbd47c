//! A grid's step costs and H as decimals, for converting the grid to a graph.
//!
//! The space must come from `GridSpace::with_decimal_costs`.

use super::moves::GridSpace;
use crate::graph::Decimal;
use crate::grid::Pos;
use crate::search::Heuristic;
use crate::search::cost::RawCost;
use crate::search::space::traits::Space;

impl GridSpace {
    /// The H of a cell.
    pub fn decimal_h(&self, pos: Pos) -> Decimal {
        let is_sqrt_2_rounded = self.costs.per_unit == Decimal::PER_UNIT;
        if is_sqrt_2_rounded && self.heuristic == Heuristic::Euclidean {
            // A distance that is a whole number of diagonals must be rounded as the diagonal steps
            // are. Otherwise two nodes that tie on the grid would not tie on the graph.
            let dx = u64::from(pos.x.abs_diff(self.map.goal().x));
            let dy = u64::from(pos.y.abs_diff(self.map.goal().y));
            let squared_distance = dx * dx + dy * dy;
            let diagonals = (squared_distance / 2).isqrt();
            if 2 * diagonals * diagonals == squared_distance {
                return self.to_decimal(self.weight.apply(diagonals * self.costs.diagonal));
            }
        }
        self.to_decimal(self.h(pos.into()))
    }

    /// The cells that can be reached from a cell in one step, each with the cost of the step.
    pub fn decimal_successors(&self, from: Pos) -> impl Iterator<Item = (Pos, Decimal)> {
        (0..self.order.len()).filter_map(move |edge_index| {
            let edge = self.edge(from.into(), edge_index)?;
            Some((edge.to.pos(), self.to_decimal(edge.cost.ok()?)))
        })
    }

    fn to_decimal(&self, raw_cost: RawCost) -> Decimal {
        Decimal(raw_cost * u64::from(Decimal::PER_UNIT / self.costs.per_unit))
    }
}

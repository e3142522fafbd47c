//! A grid as a state space. Each cell is a node, whose id encodes its position.

mod cell_store;
mod decimal_costs;
pub mod moves;

use super::data::ProblemData;
use super::queue::bucket::{BucketQueue, TIE_KEY_BITS};
use super::store::NodeStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::cost::RawCost;
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::node_values::NodeValues;
use crate::search::{Cost, Outcome, Ties};
use cell_store::CellStore;
use moves::{GridSpace, contains};

/// Terrain is written as one digit, so it multiplies the cost of a step by at most this much.
const MAX_TERRAIN_FACTOR: RawCost = 9;

impl Space for GridSpace {
    fn start(&self) -> NodeId {
        self.map.start().into()
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        node == self.map.goal().into() && !self.is_backward
    }

    #[inline]
    fn degree(&self, _: NodeId) -> usize {
        self.order.len()
    }

    fn edge(&self, from: NodeId, edge_index: usize) -> Option<RawEdge> {
        let from = from.pos();
        let direction = self.order[edge_index];
        let to = from.step(direction);
        if !self.grid().contains(to) {
            return None;
        }
        let cost = if contains(self.passable_from(from), direction) {
            let (_, cost) = self.step(from, edge_index);
            Ok(cost)
        } else if self.grid().is_free(to) {
            Err(Outcome::Corner)
        } else {
            Err(Outcome::Wall)
        };
        Some(RawEdge { to: to.into(), cost })
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        let pos = node.pos();
        let goal = self.map.goal();
        self.h_at_offset(pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
    }

    #[inline(always)]
    fn tie_key(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        // The ids of cells are in reading order.
        if ties == Ties::LowH { h } else { node.0.into() }
    }

    #[inline(always)]
    fn tie_key_bits(&self) -> u32 {
        TIE_KEY_BITS
    }

    fn node_count(&self) -> usize {
        self.grid().area()
    }

    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.grid().contains(node.pos()).then(|| self.grid().index(node.pos()))
    }

    fn node_at(&self, index: usize) -> NodeId {
        let width = usize::from(self.grid().width());
        Pos::new((index % width) as u16, (index / width) as u16).into()
    }

    fn goals(&self) -> Vec<NodeId> {
        vec![self.map.goal().into()]
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let mut edges = Vec::new();
        for (edge_index, direction) in self.order.iter().enumerate() {
            let from = node.pos().step(direction.opposite());
            if self.grid().is_free(from) {
                edges.push(ParentEdge { from: from.into(), edge_index });
            }
        }
        edges
    }

    fn data(&self) -> ProblemData<'_> {
        ProblemData::Grid(self)
    }

    fn state_name(&self, node: NodeId) -> String {
        node.pos().to_string()
    }

    fn to_cost(&self, raw_cost: RawCost) -> Cost {
        Cost::new(raw_cost, self.costs.per_unit)
    }

    fn decimal_places(&self) -> NodeValues<usize> {
        let is_fraction = |raw_cost| self.to_cost(raw_cost).whole().is_none();
        // If H is ever a fraction, then it is one at some of these offsets from the goal.
        let offsets = [(1, 0), (1, 1), (2, 1)];
        let h_has_fractions = offsets.iter().any(|&(dx, dy)| is_fraction(self.h_at_offset(dx, dy)));
        let g_has_fractions = self.has_diagonals() && is_fraction(self.costs.diagonal);

        let g = if g_has_fractions { 2 } else { 0 };
        let h = if h_has_fractions { 2 } else { 0 };
        NodeValues { f: g.max(h), g, h }
    }

    fn largest_h(&self) -> RawCost {
        let right = self.grid().width() - 1;
        let bottom = self.grid().height() - 1;
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        corners.into_iter().map(|(x, y)| self.h(Pos::new(x, y).into())).max().unwrap_or(0)
    }
}

impl SearchableSpace for GridSpace {
    type Store = CellStore;
    type Queue = BucketQueue;

    fn new_store(&self) -> CellStore {
        CellStore::new(self.grid())
    }

    fn new_queue(&self) -> BucketQueue {
        // F rises most on a diagonal step away from the goal, onto the roughest terrain.
        let max_f_increase = MAX_TERRAIN_FACTOR * self.costs.diagonal + self.h_at_offset(1, 1);
        BucketQueue::new(self.costs.straight, max_f_increase)
    }

    /// Leaves out the steps that are blocked, and those to a neighbor whose G is already as low as
    /// a step on plain floor would make it. All eight directions are tested at once, as bit sets.
    #[inline(always)]
    fn edges_that_may_lower_g(
        &self,
        nodes: &CellStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<> {
        let g = nodes.get(from).g;
        let improvable =
            nodes.neighbors_above(from.pos(), g + self.costs.straight, g + self.costs.diagonal);
        let directions = self.passable_from(from.pos()) & improvable;
        indexes_of_set_bits(self.edge_indexes[usize::from(directions)])
    }

    #[inline(always)]
    fn successor(&self, from: NodeId, edge_index: usize) -> Option<(NodeId, RawCost)> {
        let (to, cost) = self.step(from.pos(), edge_index);
        Some((to.into(), cost))
    }

    fn parent(&self, nodes: &CellStore, node: NodeId) -> ParentEdge {
        let edge_index = nodes.parent_edge_index(node.pos());
        let parent = node.pos().step(self.order[edge_index].opposite());
        ParentEdge { from: parent.into(), edge_index }
    }

    #[inline]
    fn max_degree(&self) -> usize {
        Sequence::BLOCK_SIZE
    }
}

/// The indexes of the bits that are 1, lowest first.
#[inline(always)]
fn indexes_of_set_bits(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let index = bits.trailing_zeros() as usize;
        // This clears the lowest bit that is 1.
        bits &= bits - 1;
        Some(index)
    })
}

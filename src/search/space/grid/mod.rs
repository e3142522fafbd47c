//! A grid as a search space.

mod cell_store;
pub mod moves;

use super::data::ProblemData;
use super::queue::bucket::{BucketQueue, TIE_BITS};
use super::store::NodeStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::{Decimal, NodeId};
use crate::grid::{Direction, Pos};
use crate::search::cost::RawCost;
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::{Cost, Heuristic, Outcome, Ties};
use cell_store::CellStore;
use moves::GridSpace;

impl GridSpace {
    fn amount(&self, ticks: RawCost) -> Decimal {
        Decimal(ticks * u64::from(Decimal::PER_UNIT / self.per_unit))
    }

    pub fn decimal_h(&self, pos: Pos) -> Decimal {
        let [dx, dy] =
            [pos.x.abs_diff(self.map.goal().x), pos.y.abs_diff(self.map.goal().y)].map(u64::from);
        // A multiple of √2 must be rounded as the diagonals are, or their ties would be lost.
        let (squared, is_rounded) = (dx * dx + dy * dy, self.per_unit == Decimal::PER_UNIT);
        let is_root = is_rounded && self.heuristic == Heuristic::Euclidean;
        let diagonals =
            Some((squared / 2).isqrt()).filter(|count| is_root && 2 * count * count == squared);
        let weighted = |count| count * self.diagonal * u64::from(self.weight.0) / 100;
        self.amount(diagonals.map_or(self.h(pos.into()), weighted))
    }

    pub fn decimal_successors(&self, from: Pos) -> impl Iterator<Item = (Pos, Decimal)> {
        let ways = (0..self.order.len()).filter_map(move |turn| self.edge(from.into(), turn));
        ways.filter_map(|way| Some((way.to.pos(), self.amount(way.cost.ok()?))))
    }
}

impl Space for GridSpace {
    fn data(&self) -> ProblemData<'_> {
        ProblemData::Grid(self)
    }

    fn start(&self) -> NodeId {
        self.map.start().into()
    }

    fn goals(&self) -> Vec<NodeId> {
        vec![self.map.goal().into()]
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        node == self.map.goal().into() && !self.backward
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        let (pos, goal) = (node.pos(), self.map.goal());
        self.h_across(pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
    }

    #[inline]
    fn degree(&self, _: NodeId) -> usize {
        self.order.len()
    }

    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge> {
        let (from, direction) = (from.pos(), self.order[turn]);
        let to = Some(from.step(direction)).filter(|&to| self.grid().contains(to))?;
        let cost = match self.passable(from) >> direction as usize & 1 {
            1 => Ok(self.take_way(from, turn).1),
            _ if self.grid().is_free(to) => Err(Outcome::Corner),
            _ => Err(Outcome::Wall),
        };
        Some(RawEdge { to: to.into(), cost })
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let source = |(turn, direction): (usize, &Direction)| {
            let from = node.pos().step(direction.opposite());
            self.grid().is_free(from).then_some(ParentEdge { id: from.into(), edge_index: turn })
        };
        self.order.iter().enumerate().filter_map(source).collect()
    }

    fn count(&self) -> usize {
        self.grid().area()
    }

    fn index(&self, node: NodeId) -> Option<usize> {
        self.grid().contains(node.pos()).then(|| self.grid().index(node.pos()))
    }

    fn node(&self, index: usize) -> NodeId {
        let width = usize::from(self.grid().width());
        Pos::new((index % width) as u16, (index / width) as u16).into()
    }

    fn label(&self, node: NodeId) -> String {
        node.pos().to_string()
    }

    fn cost(&self, ticks: RawCost) -> Cost {
        Cost::new(ticks, self.per_unit)
    }

    fn decimals(&self) -> [usize; 2] {
        let is_fraction = |ticks| self.cost(ticks).whole().is_none();
        let in_h =
            [(1, 0), (1, 1), (2, 1)].iter().any(|&(dx, dy)| is_fraction(self.h_across(dx, dy)));
        [self.has_diagonals && is_fraction(self.diagonal), in_h].map(|has| 2 * usize::from(has))
    }

    fn largest_h(&self) -> RawCost {
        let (right, bottom) = (self.grid().width() - 1, self.grid().height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        corners.into_iter().map(|(x, y)| self.h(Pos::new(x, y).into())).max().unwrap_or(0)
    }

    #[inline(always)]
    fn tie_measure(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        if ties == Ties::LowH { h } else { node.0.into() }
    }

    #[inline(always)]
    fn tie_bits(&self) -> u32 {
        TIE_BITS
    }
}

impl SearchableSpace for GridSpace {
    type Store = CellStore;
    type Queue = BucketQueue;

    fn store(&self) -> CellStore {
        CellStore::new(self.grid())
    }

    fn queue(&self) -> BucketQueue {
        BucketQueue::new(self.straight, 9 * self.diagonal + self.h_across(1, 1))
    }

    #[inline]
    fn max_degree(&self) -> usize {
        Sequence::BLOCK
    }

    /// No wall or corner is in the way, and the neighbor's G is not already too low to beat. All
    /// eight are tested at once.
    #[inline(always)]
    fn edges_that_may_lower_g(
        &self,
        known: &CellStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<> {
        let g = known.get(from).g;
        let beatable = known.neighbors_above(from.pos(), g + self.straight, g + self.diagonal);
        let mut turns = self.turns_of[usize::from(self.passable(from.pos()) & beatable)];
        std::iter::from_fn(move || {
            let turn = (turns != 0).then_some(turns.trailing_zeros() as usize)?;
            turns &= turns - 1;
            Some(turn)
        })
    }

    #[inline(always)]
    fn follow(&self, from: NodeId, turn: usize) -> Option<(NodeId, RawCost)> {
        let (to, cost) = self.take_way(from.pos(), turn);
        Some((to.into(), cost))
    }

    fn parent(&self, known: &CellStore, node: NodeId) -> ParentEdge {
        let turn = known.turn(node.pos());
        ParentEdge { id: node.pos().step(self.order[turn].opposite()).into(), edge_index: turn }
    }
}

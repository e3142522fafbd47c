//! What the search knows about each cell of a grid.

use crate::graph::NodeId;
use crate::grid::{Grid, Pos};
use crate::search::Round;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeRecord, NodeStatus, ParentEdge, Sequence};
use crate::search::space::store::NodeStore;

/// One node of 16 bytes for each cell of the grid, and for a border around it.
///
/// They are plain numbers, all zero for a cell that has not been reached. Zeros cost nothing until
/// they are touched, so a search on the largest map starts at once.
#[derive(Clone, Debug)]
pub(crate) struct CellStore {
    stride: usize,
    /// G with its bits flipped; the age, under the turn that led here; and `closed_in`.
    nodes: Vec<(RawCost, u32, u32)>,
}

impl CellStore {
    pub fn new(grid: &Grid) -> Self {
        // Rows that are a power of two apart would fight over the same lines of the cache.
        let stride = usize::from(grid.width()).next_multiple_of(8) + 4;
        Self { stride, nodes: vec![(0, 0, 0); stride * (usize::from(grid.height()) + 2)] }
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (usize::from(pos.y) + 1) * self.stride + usize::from(pos.x) + 1
    }

    /// One bit for each direction in `Direction::ALL`, set where that neighbor's G is above the
    /// limit for its kind of step.
    #[inline(always)]
    pub fn neighbors_above(&self, pos: Pos, straight: RawCost, diagonal: RawCost) -> u8 {
        let (left, stride) = (self.index(pos) - 1, self.stride);
        let around = &self.nodes[left - stride..left + stride + 3];
        let bit = |row: usize, column: usize, limit: RawCost| {
            u8::from(around[row * stride + column].0 < !limit)
        };
        bit(1, 2, straight)
            | bit(2, 2, diagonal) << 1
            | bit(2, 1, straight) << 2
            | bit(2, 0, diagonal) << 3
            | bit(1, 0, straight) << 4
            | bit(0, 0, diagonal) << 5
            | bit(0, 1, straight) << 6
            | bit(0, 2, diagonal) << 7
    }

    /// The turn in the neighbor order by which a cell's parent reaches it.
    #[inline]
    pub fn turn(&self, pos: Pos) -> usize {
        (self.nodes[self.index(pos)].1 >> Sequence::BITS) as usize
    }

    pub fn forget(&mut self, node: NodeId) {
        let index = self.index(node.pos());
        self.nodes[index] = (0, 0, 0);
    }
}

impl NodeStore for CellStore {
    #[inline]
    fn get(&self, node: NodeId) -> NodeRecord {
        let (g, age, closed_in) = self.nodes[self.index(node.pos())];
        let age = Sequence(age % (1 << Sequence::BITS));
        let list = if age == Sequence::NEVER {
            NodeStatus::Unreached
        } else if closed_in > age.0 / Sequence::BLOCK as u32 {
            NodeStatus::Closed
        } else {
            NodeStatus::Open
        };
        NodeRecord { status: list, g: !g, age, closed_in: Round(closed_in) }
    }

    #[inline]
    fn open(&mut self, node: NodeId, g: RawCost, age: Sequence, parent: ParentEdge) {
        let index = self.index(node.pos());
        let node = &mut self.nodes[index];
        (node.0, node.1) = (!g, (parent.edge_index as u32) << Sequence::BITS | age.0);
    }

    #[inline]
    fn close(&mut self, node: NodeId, round: Round) {
        let index = self.index(node.pos());
        self.nodes[index].2 = round.0;
    }
}

//! A grid's store of G, parent and status, packed into 16 bytes a cell.
//!
//! An unreached cell is all zero bytes. The operating system provides zeroed memory only when it is
//! first touched, so a search starts at once even on the largest map.

use crate::graph::NodeId;
use crate::grid::{Grid, Pos};
use crate::search::Round;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeRecord, NodeStatus, ParentEdge, Sequence};
use crate::search::space::store::NodeStore;

/// One cell's record: `(inverted_g, edge_and_opened_at, closed_in)`.
///
/// - `inverted_g` is G with every bit flipped, so that zero stands for an infinite G.
/// - `edge_and_opened_at` has the index of the edge from the parent in its top 4 bits, and the
///   sequence number in the rest.
/// - `closed_in` is the last round that closed the cell.
///
/// It is a tuple because `vec!` asks for zeroed memory for a tuple of integers, but not for a struct.
type PackedCell = (RawCost, u32, u32);

const UNREACHED: PackedCell = (0, 0, 0);

#[derive(Clone, Debug)]
pub(crate) struct CellStore {
    /// The distance in `cells` from one row to the next.
    stride: usize,
    /// The cells row by row, inside a border, so that every cell has eight neighbors in memory.
    cells: Vec<PackedCell>,
}

impl CellStore {
    pub fn new(grid: &Grid) -> Self {
        // Rows that are a power of two apart would evict each other from the processor's cache.
        let stride = usize::from(grid.width()).next_multiple_of(8) + 4;
        let rows_with_border = usize::from(grid.height()) + 2;
        Self { stride, cells: vec![UNREACHED; stride * rows_with_border] }
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (usize::from(pos.y) + 1) * self.stride + usize::from(pos.x) + 1
    }

    /// The neighbors whose G is above the G that a straight or a diagonal step would give them.
    /// The result has one bit for each direction in `Direction::ALL`.
    #[inline(always)]
    pub fn neighbors_above(&self, pos: Pos, straight_g: RawCost, diagonal_g: RawCost) -> u8 {
        let stride = self.stride;
        let top_left = self.index(pos) - stride - 1;
        let square = &self.cells[top_left..top_left + 2 * stride + 3];

        // The row and the column are within the 3x3 square around `pos`. There are no branches
        // here, because the processor could not predict them.
        let is_above = |row: usize, column: usize, new_g: RawCost| {
            let (inverted_g, _, _) = square[row * stride + column];
            u8::from(inverted_g < !new_g)
        };
        is_above(1, 2, straight_g)
            | is_above(2, 2, diagonal_g) << 1
            | is_above(2, 1, straight_g) << 2
            | is_above(2, 0, diagonal_g) << 3
            | is_above(1, 0, straight_g) << 4
            | is_above(0, 0, diagonal_g) << 5
            | is_above(0, 1, straight_g) << 6
            | is_above(0, 2, diagonal_g) << 7
    }

    /// The index of the edge by which a cell's parent reaches it.
    #[inline]
    pub fn parent_edge_index(&self, pos: Pos) -> usize {
        let (_, edge_and_opened_at, _) = self.cells[self.index(pos)];
        (edge_and_opened_at >> Sequence::BITS) as usize
    }

    /// Makes a cell unreached again.
    pub fn reset(&mut self, node: NodeId) {
        let index = self.index(node.pos());
        self.cells[index] = UNREACHED;
    }
}

impl NodeStore for CellStore {
    #[inline]
    fn get(&self, node: NodeId) -> NodeRecord {
        let (inverted_g, edge_and_opened_at, closed_in) = self.cells[self.index(node.pos())];
        let opened_at = Sequence(edge_and_opened_at & Sequence::MASK);

        // On a grid each round takes one block of sequence numbers, so a block's number is its round.
        let opened_in = opened_at.block() as u32;
        let status = if opened_at == Sequence::NEVER {
            NodeStatus::Unreached
        } else if closed_in > opened_in {
            NodeStatus::Closed
        } else {
            NodeStatus::Open
        };
        NodeRecord { status, g: !inverted_g, opened_at, closed_in: Round(closed_in) }
    }

    #[inline]
    fn open(&mut self, node: NodeId, g: RawCost, opened_at: Sequence, parent: ParentEdge) {
        let index = self.index(node.pos());
        let (inverted_g, edge_and_opened_at, _) = &mut self.cells[index];
        *inverted_g = !g;
        *edge_and_opened_at = (parent.edge_index as u32) << Sequence::BITS | opened_at.0;
    }

    #[inline]
    fn close(&mut self, node: NodeId, round: Round) {
        let index = self.index(node.pos());
        let (_, _, closed_in) = &mut self.cells[index];
        *closed_in = round.0;
    }
}

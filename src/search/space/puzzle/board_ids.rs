//! Which node a board is, if the search has met it.

use rustc_hash::FxHashMap;

use crate::graph::NodeId;
use crate::puzzle::{Board, Shape};

#[derive(Clone, Debug)]
pub enum BoardIds {
    /// Small boards each have a slot, which is 0 or else one more than the id.
    Ranked(Shape, Vec<u32>),
    Hashed(FxHashMap<Board, NodeId>),
}

impl BoardIds {
    pub fn new(shape: Shape) -> Self {
        if shape.is_small() {
            Self::Ranked(shape, vec![0; (1..=shape.places()).product()])
        } else {
            Self::Hashed(FxHashMap::default())
        }
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<NodeId> {
        match self {
            Self::Ranked(shape, slots) => {
                slots.get(rank(*shape, board))?.checked_sub(1).map(NodeId)
            }
            Self::Hashed(ids) => ids.get(&board).copied(),
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, board: Board, id: NodeId) {
        match self {
            Self::Ranked(shape, slots) => slots[rank(*shape, board)] = id.0 + 1,
            Self::Hashed(ids) => drop(ids.insert(board, id)),
        }
    }
}

/// A board's place among all the orders of its tiles.
#[inline]
fn rank(shape: Shape, board: Board) -> usize {
    // Four bits for each tile say how many lower tiles are still to come.
    let (mut lower, mut rank) = (0x8_7654_3210_u64, 0);
    for place in 0..shape.places() - 1 {
        let shift = 4 * board.tile(place);
        rank = rank * (shape.places() - place) + (lower >> shift & 15) as usize;
        lower = lower.wrapping_sub(0x1_1111_1110 << shift);
    }
    rank
}

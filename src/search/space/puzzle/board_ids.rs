//! A map from each board that the search has generated to its node id.

use rustc_hash::FxHashMap;

use crate::graph::NodeId;
use crate::puzzle::{Board, Shape};

#[derive(Clone, Debug)]
pub enum BoardIds {
    /// Up to 3x3 there are few enough boards for a table with a slot for each, which is faster than
    /// hashing. A slot holds the id plus 1, or 0 if the board has not been generated.
    Table {
        shape: Shape,
        slots: Vec<u32>,
    },
    Hashed(FxHashMap<Board, NodeId>),
}

impl BoardIds {
    pub fn new(shape: Shape) -> Self {
        if shape.is_small() {
            let permutation_count = (1..=shape.slot_count()).product();
            Self::Table { shape, slots: vec![0; permutation_count] }
        } else {
            Self::Hashed(FxHashMap::default())
        }
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<NodeId> {
        match self {
            Self::Table { shape, slots } => {
                let slot = slots.get(permutation_rank(*shape, board))?;
                slot.checked_sub(1).map(NodeId)
            }
            Self::Hashed(ids) => ids.get(&board).copied(),
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, board: Board, id: NodeId) {
        match self {
            Self::Table { shape, slots } => slots[permutation_rank(*shape, board)] = id.0 + 1,
            Self::Hashed(ids) => {
                ids.insert(board, id);
            }
        }
    }
}

/// A board's index in the sorted list of all permutations of its tiles.
///
/// This is its Lehmer code, read as a number in the factorial base: the digit for each position is
/// the number of smaller tiles that come after that position.
#[inline]
fn permutation_rank(shape: Shape, board: Board) -> usize {
    // Hexadecimal digit `n` of this number counts the tiles below `n` that are still to come.
    let mut smaller_tiles_left = 0x8_7654_3210_u64;
    let mut rank = 0;
    for position in 0..shape.slot_count() - 1 {
        let shift = 4 * board.tile(position);
        let digit = (smaller_tiles_left >> shift & 0xF) as usize;
        rank = rank * (shape.slot_count() - position) + digit;
        // Every larger tile now has one smaller tile fewer to come.
        smaller_tiles_left = smaller_tiles_left.wrapping_sub(0x1_1111_1110 << shift);
    }
    rank
}

//! A compact log of which edges updated a neighbor, at two bits an edge.
//!
//! Each sequence number stands for one edge that the search examined, and has one two-bit code. A
//! block of eight sequence numbers fills a `u16`, with the first in the lowest bits.

use std::cell::RefCell;

use crate::search::node_record::Sequence;

/// What examining one edge did to the neighbor at its end.
///
/// The two odd codes are those in which the neighbor joins the open list. That lets
/// `count_insertions` count them by their low bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UpdateCode {
    Unchanged = 0,
    Added = 1,
    /// It was open already, and took the new route.
    NewRoute = 2,
    Reopened = 3,
}

const BITS_PER_CODE: usize = 2;
const CODE_MASK: u16 = 0b11;
const LOW_BIT_OF_EACH_CODE: u16 = 0b01_01_01_01_01_01_01_01;
/// A running total of insertions is cached after every this many blocks.
const BLOCKS_PER_TOTAL: usize = 1024;

#[derive(Clone, Debug)]
pub(super) struct UpdateLog {
    blocks: Vec<u16>,
    /// Prefix sums, computed on demand: entry `i` counts the insertions in the first
    /// `(i + 1) * BLOCKS_PER_TOTAL` blocks.
    totals: RefCell<Vec<usize>>,
}

impl UpdateLog {
    pub fn new() -> Self {
        // The first block is for the time before round 1.
        Self { blocks: vec![0], totals: RefCell::default() }
    }

    /// Empties the log and keeps its memory.
    pub fn clear(&mut self) {
        self.blocks.truncate(1);
        self.totals.take();
    }

    /// The first sequence number that no round has reserved.
    #[inline]
    pub fn next_sequence(&self) -> Sequence {
        Sequence((self.blocks.len() * Sequence::BLOCK_SIZE) as u32)
    }

    /// Reserves the sequence numbers of a round with this many edges. That is at least one block.
    #[inline(always)]
    pub fn reserve(&mut self, degree: usize) {
        self.blocks.push(0);
        if degree > Sequence::BLOCK_SIZE {
            let extra_blocks = (degree - 1) / Sequence::BLOCK_SIZE;
            self.blocks.resize(self.blocks.len() + extra_blocks, 0);
        }
    }

    /// Sets the code of a reserved sequence number. Each is set at most once.
    #[inline(always)]
    pub fn set(&mut self, at: Sequence, code: UpdateCode) {
        self.blocks[at.block()] |= (code as u16) << (BITS_PER_CODE * at.index_in_block());
    }

    pub fn get(&self, at: Sequence) -> UpdateCode {
        match self.blocks[at.block()] >> (BITS_PER_CODE * at.index_in_block()) & CODE_MASK {
            0 => UpdateCode::Unchanged,
            1 => UpdateCode::Added,
            2 => UpdateCode::NewRoute,
            _ => UpdateCode::Reopened,
        }
    }

    /// How many times a neighbor was added or reopened, up to and including `last`.
    pub fn insertions_until(&self, last: Sequence) -> usize {
        let whole_groups = last.block() / BLOCKS_PER_TOTAL;
        let later_blocks = &self.blocks[whole_groups * BLOCKS_PER_TOTAL..last.block()];

        // The shift drops the codes that come after `last` in its own block.
        let later_codes = Sequence::BLOCK_SIZE - 1 - last.index_in_block();
        let last_block = self.blocks[last.block()] << (BITS_PER_CODE * later_codes);

        self.insertions_in_groups(whole_groups)
            + count_insertions(later_blocks)
            + count_insertions(&[last_block])
    }

    /// The insertions in the first `groups * BLOCKS_PER_TOTAL` blocks.
    fn insertions_in_groups(&self, groups: usize) -> usize {
        if groups == 0 {
            return 0;
        }
        let mut totals = self.totals.borrow_mut();
        for group in totals.len()..groups {
            let blocks = &self.blocks[group * BLOCKS_PER_TOTAL..(group + 1) * BLOCKS_PER_TOTAL];
            let before = totals.last().copied().unwrap_or(0);
            totals.push(before + count_insertions(blocks));
        }
        totals[groups - 1]
    }
}

fn count_insertions(blocks: &[u16]) -> usize {
    blocks.iter().map(|block| (block & LOW_BIT_OF_EACH_CODE).count_ones() as usize).sum()
}

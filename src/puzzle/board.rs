//! One arrangement of a sliding puzzle's tiles, packed into a 64-bit number.
//!
//! A *slot* is a position on the board. Slots are numbered from 0 in reading order. A board has at
//! most 16 slots and 16 tiles, so four bits for each slot are enough, and a board is as cheap to
//! copy, compare and hash as an integer.

const BITS_PER_SLOT: usize = 4;

/// The tile in each slot, with slot 0 in the lowest four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board(pub u64);

impl Board {
    /// The tile number that stands for the blank.
    pub const BLANK: u8 = 0;

    /// Packs tiles that are given in reading order.
    pub fn from_tiles(tiles: &[u8]) -> Self {
        let mut bits = 0;
        for &tile in tiles.iter().rev() {
            bits = bits << BITS_PER_SLOT | u64::from(tile);
        }
        Self(bits)
    }

    /// The tile in this slot.
    #[inline]
    pub fn tile(self, slot: usize) -> u8 {
        ((self.0 >> (BITS_PER_SLOT * slot)) & 0b1111) as u8
    }

    /// The slot of the blank, which is the first slot whose four bits are all zero.
    #[inline]
    pub fn blank_slot(self) -> usize {
        const LOWEST_BIT_OF_EACH_SLOT: u64 = 0x1111_1111_1111_1111;

        // This sets the lowest bit of each slot in which any of the four bits is set.
        let occupied = self.0 | self.0 >> 1 | self.0 >> 2 | self.0 >> 3;
        let empty = !occupied & LOWEST_BIT_OF_EACH_SLOT;
        empty.trailing_zeros() as usize / BITS_PER_SLOT
    }

    /// The board with the tiles in two slots swapped.
    #[inline]
    pub fn swapped(self, slot: usize, other_slot: usize) -> Self {
        // An XOR with this value turns either of the two tiles into the other.
        let difference = u64::from(self.tile(slot) ^ self.tile(other_slot));
        let in_slot = difference << (BITS_PER_SLOT * slot);
        let in_other_slot = difference << (BITS_PER_SLOT * other_slot);
        Self(self.0 ^ in_slot ^ in_other_slot)
    }
}

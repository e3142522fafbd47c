//! What a search moves through. The machine knows a space only by these traits.

mod board_ids;
mod cell_store;
pub mod graph;
pub mod grid;
mod heap;
pub mod puzzle;
mod ring;
pub(super) mod traits;
pub mod tree;
pub mod twisted;

//! What a search moves through. The machine knows a space only by these traits.

mod board_ids;
mod bucket_queue;
pub mod data;
pub mod graph;
pub mod grid;
mod heap;
pub mod perturbed;
pub mod puzzle;
pub(super) mod traits;
pub mod tree;

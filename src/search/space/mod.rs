//! What a search moves through. The machine knows a space only by these traits.

pub mod data;
pub mod graph;
pub mod grid;
pub mod perturbed;
pub mod puzzle;
pub mod queue;
pub mod store;
pub(super) mod traits;
pub mod tree;

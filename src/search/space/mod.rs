//! State spaces: what a search moves through.
//!
//! The algorithm knows a space only by the traits in `traits.rs`. `grid`, `graph` and `puzzle`
//! implement them for the three kinds of problem. `tree` and `perturbed` each wrap another space,
//! and `iterations` gives a tree a bound. Each space also chooses the data structures that suit it,
//! from `store` and `queue`.

pub mod data;
pub mod graph;
pub mod grid;
pub mod iterations;
pub mod perturbed;
pub mod puzzle;
pub mod queue;
pub mod store;
pub(super) mod traits;
pub mod tree;

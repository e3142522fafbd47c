//! Stepping back and forth through a search.
//!
//! The search itself only runs forward, once. A `Timeline` owns it, a `Moment` names a point in it,
//! and a `View` reconstructs the search as it was at that moment, from the engine's record.

mod comparison;
mod iterations;
mod memory;
pub mod moment;
mod open_list;
mod open_list_cache;
mod representative;
pub mod timeline;
pub mod view;

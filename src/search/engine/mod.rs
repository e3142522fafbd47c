//! The state machine that runs the phases of `astar.rs`, and the record that it keeps.

pub mod any_search;
pub mod interface;
pub mod machine;
mod record;

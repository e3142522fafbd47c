//! The state machine that runs the phases of `astar.rs`, and the record that it keeps.
//!
//! `Machine<S>` is generic over the space, so the compiler builds a fast search loop for each kind
//! of problem. The rest of the program holds an `AnySearch`, which hides that type parameter.
//!
//! A *sequence number* (`Sequence`) is a time on the search's clock. The clock ticks once for each
//! edge of each expanded node, so the number tells both the round and the edge.

pub mod any_search;
mod chosen_picks;
pub mod interface;
pub mod machine;
pub mod record;
mod stepping;
mod update_log;

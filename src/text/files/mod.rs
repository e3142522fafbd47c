//! Errors and notices about files.

mod errors;
pub mod graph_errors;

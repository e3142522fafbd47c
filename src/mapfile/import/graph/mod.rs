//! Imports graphs. `foreign` detects the format and calls the reader for it, which passes the nodes
//! and edges to a `GraphBuilder`. `h_table` reads a separate file of heuristic values.

mod aispace;
mod berkeley;
mod dictionary;
mod fields;
pub mod foreign;
pub mod h_table;
mod literals;
mod matrix;
mod tabular;

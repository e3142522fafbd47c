//! Graphs as files. Each form has a reader, which hands its nodes and edges to a `Builder`.

mod aispace;
mod berkeley;
mod dictionary;
mod fields;
pub mod foreign;
pub mod h_table;
mod literals;
mod tabular;

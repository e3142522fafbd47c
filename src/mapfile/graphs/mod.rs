//! Graphs as files. Each form has a reader, which hands its nodes and edges to a `Builder`.

mod aispace;
mod berkeley;
pub mod builder;
pub mod convert;
mod dictionary;
mod fields;
pub mod foreign;
pub mod h_table;
pub mod ours;
mod rows;
pub mod statement;
pub mod write;

//! Imports graphs. `foreign` detects the format and calls the reader for it, which passes the nodes
//! and edges to a `GraphBuilder`. `h_table` reads a separate file of heuristic values.

mod aispace;
mod attributed_graph;
mod attributes;
mod berkeley;
mod counts;
mod dictionary;
mod dimacs;
mod dot;
mod dot_statements;
mod fields;
pub mod foreign;
mod graphml;
pub mod h_table;
mod json;
mod literal_tree;
mod literals;
mod matrix;
mod node_link;
mod tabular;
mod xml;

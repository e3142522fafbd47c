//! Imports graphs. `foreign` detects the format and calls the reader for it, which passes the nodes
//! and edges to a `GraphBuilder`. `h_table` reads a separate file of heuristic values.

mod aispace;
mod attributed_graph;
mod attributes;
pub mod berkeley;
mod code_tables;
mod counts;
mod dictionary;
mod dimacs;
mod dot;
mod dot_statements;
pub mod example;
mod fields;
pub mod foreign;
mod graphml;
pub mod h_table;
mod heading;
mod json;
mod literal_tree;
mod literals;
mod matrix;
mod node_link;
mod odd_nodes;
mod scattered_numbers;
pub mod tabular;
mod xml;

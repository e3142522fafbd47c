//! Stage 2: splits one line of text into numbers, words and symbols.
//!
//! The `lexer` produces the `Token`s that all later stages work on. It looks words up in the
//! `vocabulary` and, on a graph, in the graph's `node_names`.

mod algorithm_name;
pub mod lexer;
pub mod node_names;
pub mod token;
pub mod vocabulary;

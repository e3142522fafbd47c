//! Stage 2: splits a line into tokens.

pub mod node_names;
pub mod token;
pub mod vocabulary;

//! Stage 5: groups the tokens of a line into clauses.

pub mod clause;
pub mod reader;

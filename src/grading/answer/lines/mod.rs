//! Stage 5: groups the tokens of a line into clauses.

pub mod clause;
mod cursor;
pub mod reader;

//! Stage 1: rewrites the text of an answer.

pub mod boards;
pub mod form;
mod heuristic_claims;
pub mod shorthand;

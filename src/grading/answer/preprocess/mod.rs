//! Stage 1: rewrites the text of an answer before it is split into tokens.
//!
//! `form` takes out the lines that are not part of the trace, with the help of `heuristic_claims`.
//! `shorthand` expands abbreviated paths, and `boards` gives a puzzle's boards one standard
//! spelling. Every line keeps its number, so that later errors can point into the original file.

pub mod boards;
pub mod form;
mod heuristic_claims;
pub mod shorthand;

//! Stage 5: groups the folded tokens of a line into clauses.
//!
//! A *clause* is a run of nodes with the labels that come before it. The line
//! `2. pick (4,2) F=6, open: (5,1) (4,3)` has two: a pick with its F, and an open list.
//!
//! `reader` builds the types in `clause`. It starts from the `features` of the whole line, and then
//! moves a `cursor` over the tokens.

pub mod clause;
mod cursor;
mod features;
pub mod reader;

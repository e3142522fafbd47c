//! Stage 6: combines the parsed lines into an `Answer`.
//!
//! `assembler` goes through the lines in order and keeps what it has learned in a `state`. For a
//! line with nodes, `role_inference` decides what each clause is, and `picks_and_lists` adds it to
//! the answer, after `routes` has shortened any routes in it to their last nodes.
//! The other lines go to `nodeless_lines`. At the end, `final_pass` makes the decisions
//! that need the whole answer.

pub mod assembler;
mod final_pass;
mod nodeless_lines;
mod picks_and_lists;
mod role_inference;
mod routes;
mod state;

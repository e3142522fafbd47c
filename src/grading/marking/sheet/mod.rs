//! Marks a worksheet field by field, with errors carried forward.
//!
//! **A field of the table is right if the correct search has that value, or if it follows correctly
//! from what the student wrote before it.** So one slip costs one field, as it does with a teacher.
//!
//! `marker.rs` takes a `Form` through these steps, and is the file to read first:
//!
//! 1. `table.rs` finds the correct search that fits the table best, and then the student's own
//!    search. It has `row.rs` mark each row, and `list_check.rs` each open list.
//! 2. `result.rs` marks the path, the cost and the other algorithms, with no errors carried forward.
//! 3. `fields.rs` collects the marks, which `rubric.rs`, two folders up, turns into the score.
//! 4. `diagnosis.rs` looks for a misconception that explains the whole table.
//!
//! The engine cannot run a student's search, whose lists may lose a node or gain a wall at any
//! round. `lists.rs` keeps those lists instead, and takes its edges and its H from the engine.

mod diagnosis;
mod fault;
pub mod fields;
mod iterations;
mod list_check;
mod lists;
pub mod marker;
mod method;
mod number;
mod result;
mod row;
mod state_space;
mod table;
pub mod typed;

//! Setting homework and grading it.
//!
//! - `worksheet` writes the sheets that students fill in.
//! - `answer` parses the trace of a search that a student has worked out by hand.
//! - `marking` checks that trace and diagnoses its mistakes. **A sheet's score is computed in
//!   `marking/score.rs`.**
//! - `judge` tests a student's own A* program, which passes or fails and gets no score.
//! - `misconception` lists the common mistakes that `marking` and `judge` recognize.

pub mod answer;
mod homework_messages;
pub mod judge;
pub mod marking;
mod misconception;
pub mod worksheet;

//! Setting homework and grading it.
//!
//! - `worksheet` writes the sheets that students fill in, and `questions` says what a sheet asks.
//! - `form` reads a sheet that a student has saved, field by field.
//! - `answer` parses a trace that a student has typed in a style of their own.
//! - `marking` checks either of those, and diagnoses its mistakes.
//! - `rubric` turns the marks of a sheet's fields into **its score**.
//! - `feedback` writes the pages and the grades that go back to a class.
//! - `judge` tests a student's own program, and can give it a score.
//! - `misconception` lists the common mistakes that `marking`, `judge` and practice recognize.

pub mod answer;
pub mod feedback;
mod form;
mod homework_messages;
pub mod judge;
pub mod marking;
mod misconception;
mod misconception_advice;
pub mod questions;
pub mod rubric;
pub mod worksheet;

pub use form::model::WrittenPath;
pub use form::nodes::NodeReader;
pub use misconception::Misconception;

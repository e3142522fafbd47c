//! Setting homework and grading it: worksheets, students' answers and students' programs.

pub mod answer;
#[cfg(feature = "cli")]
pub mod judge;
pub mod marking;
mod misconception;
pub mod worksheet;

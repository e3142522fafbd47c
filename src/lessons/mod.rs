//! What there is to teach with: the built-in lessons, their notes, and generated exercises.

pub mod built_in;
pub mod exercises;
pub mod generated;
pub mod notes;

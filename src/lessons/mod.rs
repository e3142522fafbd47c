//! Teaching material: the built-in lessons, the notes shown during a search, and generated exercises.

pub mod built_in;
pub mod exercises;
pub mod generated;
pub mod notes;

//! Marking hand traces, by running the search with the student's own picks.

mod checks;
mod coordinates;
mod diagnosis;
mod findings;
mod mark;
mod marker;
mod messages;
mod mistaken_tasks;
pub mod output;
mod partial_credit;
mod puzzle_graph;
mod quiz_diagnosis;
mod replay;
mod task;

pub use coordinates::{COORDINATE_MISTAKES, intended_cell};
pub use mark::Mark;
pub use marker::{Marked, Marker};
pub use mistaken_tasks::{MistakenTask, without_terrain};
pub use quiz_diagnosis::habit_behind_figures;
pub use task::MarkingTask;

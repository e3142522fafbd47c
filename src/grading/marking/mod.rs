//! Marking hand traces, by running the search with the student's own picks.

mod coordinates;
mod details;
mod diagnosis;
mod entries;
mod judgment;
mod lists;
mod mark;
mod marker;
mod messages;
pub mod output;
mod partial_credit;
mod picks;
mod puzzle;
mod result;
mod task;

pub use coordinates::{COORDINATES, meant};
pub use diagnosis::{flattened, habit_behind_figures};
pub use mark::Mark;
pub use marker::{Marked, Marker};
pub use task::MarkingTask;

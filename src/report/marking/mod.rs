//! Marking hand traces, by running the search with the student's own picks.

mod coordinates;
mod credit;
mod details;
mod entries;
mod habits;
mod judgment;
mod lists;
mod mark;
mod marker;
pub mod output;
mod picks;
mod puzzle;
mod result;
mod task;

pub use coordinates::{COORDINATES, meant};
pub use habits::{flattened, habit_behind_figures};
pub use mark::Mark;
pub use marker::{Marked, Marker};
pub use task::Task;

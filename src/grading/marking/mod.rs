//! Marking hand traces, by running the search with the student's own picks.

mod checks;
mod coordinates;
mod diagnosis;
mod mark;
mod marker;
mod messages;
pub mod output;
mod partial_credit;
mod puzzle_graph;
mod task;

pub use coordinates::{COORDINATES, meant};
pub use diagnosis::{flattened, habit_behind_figures};
pub use mark::Mark;
pub use marker::{Marked, Marker};
pub use task::MarkingTask;

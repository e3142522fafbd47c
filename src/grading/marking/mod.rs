//! Marks a search that a student has traced by hand.
//!
//! The text of an answer goes in. Out come a *mark* (right, wrong or unreadable, with the reason),
//! a *score* from 0 to 1, and any likely misconceptions, which `output.rs` prints. Read `marker.rs`
//! first. It has `sheet/` mark the fields of a worksheet, and `typed_answer.rs` take an answer in
//! a free style through these steps:
//!
//! 1. `replay.rs` runs the search again, and breaks ties as the student did.
//! 2. `checks/` compares the rest of the answer with that search, which gives the mark.
//! 3. `diagnosis.rs` looks for a misconception that explains a wrong answer.
//! 4. `heuristic_claims.rs` checks what the answer says about H being admissible or consistent.
//! 5. If it belongs to no worksheet, `score.rs` scores it, with the help of `partial_credit.rs`.

mod checks;
mod coordinates;
mod diagnosis;
mod findings;
mod heuristic_claims;
mod layout;
mod mark;
mod marked_answer;
mod marker;
mod messages;
mod mistaken_tasks;
pub mod output;
mod partial_credit;
mod puzzle_graph;
mod quiz_diagnosis;
mod replay;
mod score;
mod sheet;
mod task;
mod typed_answer;

pub use coordinates::{COORDINATE_MISTAKES, intended_cell};
pub use mark::Mark;
pub use marked_answer::MarkedAnswer;
pub use marker::Marker;
pub use mistaken_tasks::{MistakenTask, without_terrain};
pub use quiz_diagnosis::misconception_behind_values;
pub use sheet::fields::{FieldId, FieldMark, MarkedField, MarkedSheet};
pub use task::MarkingTask;

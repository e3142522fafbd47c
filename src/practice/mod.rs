//! Short questions with which a student practices alone. Nothing here draws or reads input.
//!
//! - `skill` lists what is practiced, and the misconceptions that each skill must rule out.
//! - `question` says what a question is made of, and marks an answer.
//! - `generators` makes the questions, with a file for each skill.
//! - `progress` decides when a skill is mastered, and `storage` keeps that between runs.
//! - `scheduler` chooses the next question.

mod generators;
mod messages;
mod options;
mod progress;
mod question;
mod scheduler;
mod skill;
pub mod storage;
#[cfg(test)]
mod tests;

pub use options::PracticeOptions;
pub use progress::{Attempt, Progress};
pub use question::{Answer, Choice, Form, Illustration, Part, Question};
pub use scheduler::Scheduler;
pub use skill::Skill;

//! Judging a student's own A*: the maps, what is wrong with a reply, and the smallest map that shows it.

mod diagnosis;
mod fault;
mod maps;
mod messages;
mod other_rules;
pub mod output;
mod program_output;
mod reproduce;
mod run;
mod shrink;
mod trial;

pub use run::{MAX_OUTPUT, ProgramRun, RunEnding};
pub use trial::{Failure, Stage, Trial};

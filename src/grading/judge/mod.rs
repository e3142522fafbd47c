//! Tests a student's own search program on a fixed series of grids, graphs or puzzles.
//!
//! An assignment goes in, with a function that runs the program, so nothing here needs an operating
//! system. Out comes a pass, or a small problem on which the program fails, with the reason and the
//! likely misconception.
//!
//! `trial.rs` has the main loop, and is the file to read first. The steps are:
//!
//! 1. `problems/` supplies the problems, and `tester.rs` runs the program on each.
//! 2. `program_output.rs` parses what the program prints, and `fault.rs` checks it.
//! 3. `shrink/` reduces the first problem that fails to a simpler one that fails in the same way.
//! 4. `diagnosis/` looks for an explanation, and `score.rs` gives partial credit.
//! 5. `output.rs` writes the report, and `class.rs` those for a whole class.

mod assignment;
pub mod class;
mod diagnosis;
mod fault;
mod lists;
mod messages;
pub mod notation;
pub mod output;
mod prediction;
mod problems;
mod program_output;
mod reproduce;
mod run;
mod score;
mod shrink;
mod state_space;
mod test_case;
mod tester;
#[cfg(test)]
mod tests;
mod tie_policy;
mod trial;

pub use assignment::Assignment;
pub use run::{MAX_OUTPUT_BYTES, ProgramRun, RunEnding};
pub use tester::Stage;
pub use trial::{Failure, Trial};

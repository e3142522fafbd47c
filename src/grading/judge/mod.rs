//! Tests a student's own A* program on a fixed series of grids.
//!
//! The rules go in, with a function that runs the program, so nothing here needs an operating
//! system. Out comes a pass, or a small map on which the program fails, with the reason and the
//! likely misconception. A program gets no score; sheets are scored in `../marking/score.rs`.
//!
//! `trial.rs` has the main loop, and is the file to read first. The steps are:
//!
//! 1. `maps.rs` supplies the maps, and `tester.rs` runs the program on each.
//! 2. `program_output.rs` parses what the program prints, and `fault.rs` checks it.
//! 3. `shrink.rs` reduces the first map that fails to a simpler one that fails in the same way.
//! 4. `diagnosis.rs` and `other_rules.rs` look for an explanation.
//! 5. `output.rs` writes the report.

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
mod test_case;
mod tester;
mod trial;

pub use run::{MAX_OUTPUT_BYTES, ProgramRun, RunEnding};
pub use tester::Stage;
pub use trial::{Failure, Trial};

//! Code that the tests share: running the program, finding test data, seeded random maps, and the
//! reference A*.

mod cli;
mod data;
pub mod programs;
#[cfg(unix)]
#[allow(dead_code, reason = "the benchmarks use the rest")]
pub mod pty;
mod random;
pub mod reference;
pub mod student;

pub use cli::{
    Folder, Output, map_file_text, program, run, run_command, run_json, run_with_input, strings,
};
pub use data::{ROOT, read_json_array, rust_files, shared_path, skip};
pub use random::SeededRng;

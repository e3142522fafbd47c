//! The record of one run of a student's program: how it ended, what it printed and how long it
//! took.

use std::time::Duration;

/// The most bytes that a program may print. A trace of the largest map is about a fiftieth of this.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnding {
    /// The program exited with status 0.
    Finished,
    /// The program exited with this other status.
    Status(i32),
    /// The program was killed by this signal.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
    /// The program was stopped when it reached this time limit.
    Hung(Duration),
    /// The program was stopped when its output reached `MAX_OUTPUT_BYTES`.
    OutputLimit,
}

/// One run of a program on one map.
#[derive(Clone, Debug)]
pub struct ProgramRun {
    pub ending: RunEnding,
    /// Its standard output.
    pub stdout: String,
    /// The last part of its standard error.
    pub stderr: String,
    /// The encoding of either output, if that was a guess.
    pub guessed_encoding: Option<&'static str>,
    pub duration: Duration,
}

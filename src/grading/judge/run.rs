//! One run of a program, as it looks from outside.

use std::time::Duration;

/// In bytes. A trace of the largest map takes about a fiftieth of this.
pub const MAX_OUTPUT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnding {
    Finished,
    Status(i32),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
    /// It was stopped after this long.
    Hung(Duration),
    /// It was stopped at `MAX_OUTPUT`.
    Flooded,
}

#[derive(Clone, Debug)]
pub struct ProgramRun {
    pub end: RunEnding,
    pub out: String,
    /// The end of its standard error.
    pub err: String,
    pub took: Duration,
}

//! Where things go: results to stdout, all else to stderr, and how it went to the exit status.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use crate::system::disk;
use crate::text::{Lang, strip_control_chars, strip_name_marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// No path, a wrong answer or a mismatch.
    Negative,
    BadInput,
    /// It was cut short by a signal or a crash.
    Cut(u8),
}

impl Status {
    /// The other, unless something has already gone wrong.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Success { other } else { self }
    }

    pub fn of(success: bool) -> Self {
        if success { Self::Success } else { Self::Negative }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::Negative => 1,
            Status::BadInput => 2,
            Status::Cut(status) => status,
        })
    }
}

/// Unlike `print!`, this does not panic on a closed pipe.
pub fn print(result: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(result.as_ref())?;
    out.flush()
}

pub fn print_json(result: &serde_json::Value) -> io::Result<()> {
    print(format!("{result}\n"))
}

/// One line on stderr. If even that is closed, there is nobody left to tell.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", strip_name_marks(&strip_control_chars(line)));
}

pub fn write_file(path: &Path, text: &str, lang: Lang) -> Result<()> {
    disk::save(path, text).map_err(|error| anyhow!(lang.write_error(path, &error)))?;
    tell(&lang.wrote(&lang.file_name(path)));
    Ok(())
}

/// Refuses where an output would replace the map, or another output.
pub fn check_distinct(paths: &[&Path], lang: Lang) -> Result<()> {
    let is_repeated = |&(index, path): &(usize, &&Path)| {
        paths[..index].iter().any(|other| disk::is_same_file(path, other))
    };
    match paths.iter().enumerate().find(is_repeated) {
        Some((_, path)) => Err(anyhow!(lang.would_overwrite(&lang.file_name(path)))),
        None => Ok(()),
    }
}

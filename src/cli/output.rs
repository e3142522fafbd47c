//! A command's output: results go to standard output or a file, notices go to standard error, and
//! the outcome becomes the exit status.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use crate::system::disk;
use crate::text::{Lang, strip_control_chars, strip_name_marks};

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// The command ran, and found no path, a wrong answer or a mismatch.
    Failure,
    BadInput,
    /// A signal or a crash ended the command, which exits with this status.
    Interrupted(u8),
}

impl Status {
    /// This status if something went wrong, and otherwise the other one.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Success { other } else { self }
    }

    /// By convention, a program that a signal ends exits with 128 plus the signal's number.
    pub fn ended_by(signal: u8) -> Self {
        Self::Interrupted(128 + signal)
    }

    pub fn from_success(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::Failure }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::Failure => 1,
            Status::BadInput => 2,
            Status::Interrupted(status) => status,
        })
    }
}

/// Writes to standard output. Unlike `print!`, this does not panic on a closed pipe.
pub fn print(result: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(result.as_ref())?;
    out.flush()
}

pub fn print_json(result: &serde_json::Value) -> io::Result<()> {
    print(format!("{result}\n"))
}

/// Writes one line to standard error. The line may quote a user's file, so control characters are
/// removed.
pub fn print_notice(line: &str) {
    // If standard error is closed, there is nowhere to report that.
    let _ = writeln!(io::stderr(), "{}", strip_name_marks(&strip_control_chars(line)));
}

pub fn print_notices(lines: impl IntoIterator<Item = impl AsRef<str>>) {
    for line in lines {
        print_notice(line.as_ref());
    }
}

/// Writes a file, and says so on standard error.
pub fn write_file(path: &Path, text: &str, lang: Lang) -> Result<()> {
    disk::save(path, text).map_err(|error| anyhow!(lang.write_error(path, &error)))?;
    print_notice(&lang.wrote_file(&lang.file_name(path)));
    Ok(())
}

/// Fails if two paths name the same file, so that no output replaces an input or another output.
pub fn check_distinct(paths: &[&Path], lang: Lang) -> Result<()> {
    for (index, path) in paths.iter().enumerate() {
        if paths[..index].iter().any(|earlier| disk::is_same_file(path, earlier)) {
            bail!(lang.output_named_twice(&lang.file_name(path)));
        }
    }
    Ok(())
}

/// CSV for a file. Without a byte order mark, Excel reads UTF-8 as the system's own encoding.
pub fn with_byte_order_mark(csv: Vec<u8>) -> Result<String> {
    Ok(format!("\u{feff}{}", String::from_utf8(csv)?))
}

//! Starts a student's program for the judge.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::grading::judge::{Assignment, Stage, Trial};
use crate::system::program;
use crate::system::signals::Signals;
use crate::text::Lang;

/// Judges the program that this command runs. `report` is told of each run.
pub fn run_trial(
    command: &[OsString],
    assignment: &Assignment,
    signals: &Signals,
    lang: Lang,
    report: impl Fn(Stage),
) -> io::Result<Trial> {
    Trial::run(assignment, &mut |input, time_limit, stage| {
        report(stage);
        program::run(command, input, time_limit, signals, lang.encoding_hint())
    })
}

/// A bar on standard error, which is drawn only if that is a terminal.
pub fn progress_bar() -> io::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {msg}").map_err(io::Error::other)?;
    Ok(ProgressBar::no_length().with_style(style))
}

pub fn why_not_started(command: &OsString, error: &io::Error, lang: Lang) -> String {
    let path = Path::new(command);
    let name = command.to_string_lossy();
    match error.kind() {
        io::ErrorKind::NotFound if !path.exists() => lang.no_such_command(&name),
        // The file is in the current folder, and has to be given as `./name`.
        io::ErrorKind::NotFound if path.components().count() == 1 => lang.command_is_here(&name),
        _ => lang.cannot_start(&name, &error.to_string()),
    }
}

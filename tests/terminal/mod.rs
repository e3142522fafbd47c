//! The real program, on the command line and in a pseudo-terminal.

mod commands;
#[cfg(unix)]
mod completions;
#[cfg(unix)]
mod interactive;

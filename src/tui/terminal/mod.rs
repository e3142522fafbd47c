//! Connects the app to a real terminal and to the operating system.
//!
//! [`run`] switches the terminal to full-screen mode (`screen`), runs the `event_loop` until the
//! user quits, and restores the terminal. The loop passes key presses and mouse events to the app
//! (`input`), carries out the app's requests for files (`host`), and saves a copy of unsaved edits
//! in case of a crash (`recovery`).

mod event_loop;
mod events;
pub(super) mod host;
pub(super) mod input;
mod keyboard;
mod paste;
pub(super) mod recovery;
mod screen;

use std::io;
use std::panic::{self, AssertUnwindSafe};

use event_loop::LoopExit;
use host::Host;
use screen::Screen;

use super::app::App;
use crate::system::signals::{HANG_UP, Signals};
use crate::system::state_folder;

/// A shell reports a process that a signal ended as this number plus the signal's number.
const SIGNAL_STATUS_BASE: u8 = 128;
/// The exit status of a Rust program that panics.
const PANIC_STATUS: u8 = 101;

/// Why the interactive screen ended.
pub enum ExitReason {
    /// The user chose to quit.
    Quit,
    /// A signal arrived, the window was closed, or the program panicked.
    Cut {
        /// The exit status that a shell would report.
        status: u8,
        /// Whether there were unsaved edits and they are now in a recovery file.
        edits_kept: bool,
    },
}

/// Runs the interactive screen until it ends, and always restores the terminal.
///
/// Unless the user chose to quit, any unsaved edits are written to a recovery file.
pub fn run(app: &mut App) -> io::Result<ExitReason> {
    let signals = Signals::install()?;
    let mut screen = Screen::enter()?;
    let mut host = match state_folder::for_user() {
        Some(folder) => Host::in_folder(&folder, app),
        None => Host::default(),
    };

    // A panic is caught so that the user's edits can still be saved.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        event_loop::run(app, &mut host, &mut screen, &signals)
    }));
    screen::restore_terminal();

    let status = match outcome {
        Ok(Ok(LoopExit::Quit)) => {
            if let Some(recovery) = &mut host.recovery {
                recovery.delete_own_file();
            }
            return Ok(ExitReason::Quit);
        }
        Ok(Ok(LoopExit::Signal(signal))) => SIGNAL_STATUS_BASE + signal,
        // Reading or writing a terminal fails only after its window has been closed.
        Ok(Err(_io_error)) => SIGNAL_STATUS_BASE + HANG_UP,
        Err(_panic) => PANIC_STATUS,
    };
    Ok(ExitReason::Cut { status, edits_kept: host.save_edits_now(app) })
}

//! Reads the terminal's events on a background thread and passes them on through a channel.
//!
//! After an escape sequence that it cannot parse, crossterm blocks until the next one, with no
//! timeout. On the main thread, that would freeze playback and leave signals unanswered.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::paste;

/// How many events can be waiting before the background thread stops reading more.
const CHANNEL_CAPACITY: usize = 1024;

/// The main thread's end of the channel.
pub struct EventReader {
    receiver: Receiver<io::Result<Event>>,
}

impl EventReader {
    /// Starts the background thread. It ends at the first event after this reader is dropped.
    pub fn spawn() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(CHANNEL_CAPACITY);
        thread::Builder::new().spawn(move || {
            loop {
                let events = match read_events() {
                    Ok(events) => events.into_iter().map(Ok).collect(),
                    Err(error) => vec![Err(error)],
                };
                // Sending fails once the reader has been dropped.
                if events.into_iter().any(|event| sender.send(event).is_err()) {
                    break;
                }
            }
        })?;
        Ok(Self { receiver })
    }

    /// Returns the next event, or `None` if none arrives within `timeout`.
    pub fn next(&self, timeout: Duration) -> io::Result<Option<Event>> {
        match self.receiver.recv_timeout(timeout) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}

/// Waits for an event. On Windows it also reads the rest of a paste that the event begins.
fn read_events() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    if !cfg!(windows) {
        return Ok(vec![first]);
    }
    paste::with_burst(
        first,
        |timeout| {
            if event::poll(timeout)? { event::read().map(Some) } else { Ok(None) }
        },
    )
}

//! The terminal's events, read on a thread of their own.
//!
//! After a sequence that it cannot parse, crossterm waits for the next with no time limit. On the
//! main thread, that would stop play and leave signals unanswered.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event};

pub struct Events(Receiver<io::Result<Event>>);

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(1024);
        thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
        Ok(Self(receiver))
    }

    /// The next event, unless none comes in this time.
    pub fn next(&self, patience: Duration) -> io::Result<Option<Event>> {
        match self.0.recv_timeout(patience) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}

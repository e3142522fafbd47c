//! Catches the signals that ask the program to end, such as SIGINT and SIGTERM.
//!
//! The handler only stores the signal's number. A loop polls for it, and can clean up before it
//! exits.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

/// The number of SIGHUP, which Unix sends when the terminal is closed.
pub const HANG_UP: u8 = 1;

/// Records which signal has arrived, if any.
pub struct Signals {
    /// The number of the latest signal, or 0 if none has arrived.
    latest: Arc<AtomicUsize>,
}

impl Signals {
    /// Installs the handlers. From then on, these signals no longer end the process by themselves.
    pub fn install() -> io::Result<Self> {
        let mut signals = TERM_SIGNALS.to_vec();
        if cfg!(unix) {
            signals.push(i32::from(HANG_UP));
        }

        let latest = Arc::new(AtomicUsize::new(0));
        for signal in signals {
            signal_hook::flag::register_usize(signal, Arc::clone(&latest), signal as usize)?;
        }
        Ok(Self { latest })
    }

    /// The number of the latest signal, if one has arrived.
    pub fn caught(&self) -> Option<u8> {
        match self.latest.load(Ordering::SeqCst) {
            0 => None,
            signal => u8::try_from(signal).ok(),
        }
    }
}

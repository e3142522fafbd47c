//! The signals that end the program, turned into a flag that a loop can read.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

pub const HANG_UP: u8 = 1;

pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn watch() -> io::Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
        let hang_up = cfg!(unix).then_some(i32::from(HANG_UP));
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn caught(&self) -> Option<u8> {
        u8::try_from(self.0.load(Ordering::SeqCst)).ok().filter(|&signal| signal > 0)
    }
}

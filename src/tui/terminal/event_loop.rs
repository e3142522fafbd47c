//! The main loop of the interactive screen.
//!
//! Each pass checks for a signal, advances playback and any unfinished search, draws a frame if one
//! is due, and then waits for input. Long computations share this thread by cooperative time
//! slicing: they run for a few milliseconds in each pass, so that keys are still answered promptly.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::events::EventReader;
use super::host::{Host, TerminalCommand};
use super::input::InputHandler;
use super::screen::Screen;
use crate::system::signals::{HANG_UP, Signals};
use crate::tui::app::App;

/// How long to wait for a further event before treating a burst of events as finished.
const MAX_BURST_GAP: Duration = Duration::from_millis(1);
/// The longest wait for input. It bounds how long a signal can go unnoticed.
const MAX_IDLE_WAIT: Duration = Duration::from_millis(100);
/// How long a computation may run before input is checked again.
const WORK_SLICE: Duration = Duration::from_millis(4);
/// The time between frames while computation, playback or input goes on without a pause.
const FRAME_INTERVAL: Duration = Duration::from_millis(33);

/// Why the loop stopped.
pub enum LoopExit {
    Quit,
    /// The signal with this number arrived. A closed window counts as `SIGHUP`.
    Signal(u8),
}

/// Runs until the user quits, a signal arrives, or the terminal fails.
pub fn run(
    app: &mut App,
    host: &mut Host,
    screen: &mut Screen,
    signals: &Signals,
) -> io::Result<LoopExit> {
    let mut event_loop = EventLoop {
        app,
        host,
        screen,
        input: InputHandler::default(),
        events: EventReader::spawn()?,
        last_tick: Instant::now(),
        last_draw: Instant::now(),
        needs_immediate_draw: true,
        has_undrawn_progress: false,
    };
    loop {
        if let Some(signal) = termination_signal(signals) {
            return Ok(LoopExit::Signal(signal));
        }
        event_loop.advance_app();
        event_loop.draw_if_due()?;
        event_loop.autosave();
        if let Some(exit) = event_loop.handle_events()? {
            return Ok(exit);
        }
    }
}

/// The state that the loop carries from one pass to the next.
struct EventLoop<'a> {
    app: &'a mut App,
    host: &'a mut Host,
    screen: &'a mut Screen,
    input: InputHandler,
    events: EventReader,
    /// When the app was last told how much time has passed.
    last_tick: Instant,
    last_draw: Instant,
    /// Whether input, a resize or an error has changed the screen. These are drawn at once.
    needs_immediate_draw: bool,
    /// Whether playback or computation has changed the screen. These can wait for the next frame.
    has_undrawn_progress: bool,
}

impl EventLoop<'_> {
    /// Advances playback by the elapsed time, and gives any unfinished computation a time slice.
    fn advance_app(&mut self) {
        let now = Instant::now();
        self.has_undrawn_progress |= self.app.tick(now.duration_since(self.last_tick));
        self.last_tick = now;

        let slice_start = Instant::now();
        self.has_undrawn_progress |= self.app.is_busy();
        while self.app.is_busy() && slice_start.elapsed() < WORK_SLICE {
            self.app.advance_searches();
        }
        self.host.serve_requests(self.app);
    }

    fn draw_if_due(&mut self) -> io::Result<()> {
        self.needs_immediate_draw |= self.screen.is_resized()?;
        if self.needs_immediate_draw || (self.has_undrawn_progress && self.is_frame_due()) {
            self.screen.draw(self.app)?;
            self.needs_immediate_draw = false;
            self.has_undrawn_progress = false;
            self.last_draw = Instant::now();
        }
        Ok(())
    }

    /// The frame rate is limited only while more progress is coming. The final state never waits.
    fn is_frame_due(&self) -> bool {
        let expects_more_progress = self.app.is_busy() || self.app.player.is_playing();
        !expects_more_progress || self.last_draw.elapsed() >= FRAME_INTERVAL
    }

    fn autosave(&mut self) {
        let has_error_to_show = self.host.autosave_edits(self.app);
        self.needs_immediate_draw |= has_error_to_show;
    }

    /// Waits for an event, and handles it along with those that follow closely, for up to a frame.
    ///
    /// Drawing after every event would let the queue grow, and a held key would then go on acting
    /// after its release.
    fn handle_events(&mut self) -> io::Result<Option<LoopExit>> {
        let Some(mut event) = self.events.next(self.input_timeout())? else { return Ok(None) };
        let burst_start = Instant::now();
        loop {
            self.needs_immediate_draw |= self.input.handle(self.app, event, self.screen.area()?);
            match self.host.serve_requests(self.app) {
                Some(TerminalCommand::Quit) => return Ok(Some(LoopExit::Quit)),
                Some(TerminalCommand::Suspend) => self.screen.suspend()?,
                Some(TerminalCommand::Redraw) => self.screen.invalidate()?,
                None => {}
            }

            if burst_start.elapsed() >= FRAME_INTERVAL {
                return Ok(None);
            }
            match self.events.next(MAX_BURST_GAP)? {
                Some(next_event) => event = next_event,
                None => return Ok(None),
            }
        }
    }

    /// How long the loop can wait for input before it has something else to do.
    fn input_timeout(&self) -> Duration {
        if self.app.is_busy() {
            return Duration::ZERO;
        }
        match self.app.time_until_next_tick() {
            Some(until_next_step) => until_next_step.min(MAX_IDLE_WAIT),
            None => MAX_IDLE_WAIT,
        }
    }
}

/// The signal that should end the program, if there is one.
fn termination_signal(signals: &Signals) -> Option<u8> {
    if let Some(signal) = signals.caught() {
        return Some(signal);
    }
    // A window can also be closed without sending any signal.
    if io::stdout().is_terminal() { None } else { Some(HANG_UP) }
}

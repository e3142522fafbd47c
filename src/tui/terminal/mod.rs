//! The terminal: taking it over, the event loop, and giving it back.

mod events;
pub(super) mod host;
pub(super) mod input;
mod keyboard;
mod mouse;
pub(super) mod recovery;
mod screen;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use events::Events;
use host::{Host, TerminalCommand};
use input::Input;
use recovery::Recovery;
use screen::Screen;

use super::app::App;
use crate::system::signals::{HANG_UP, Signals};

/// How long the next event of a burst may take to come.
const BRIEFLY: Duration = Duration::from_millis(1);
/// How long a signal may wait to be noticed.
const IDLE: Duration = Duration::from_millis(100);
/// How long work may run before the keyboard is looked at.
const WORK: Duration = Duration::from_millis(4);
/// How often the screen is drawn while work, play or input keeps coming.
const FRAME: Duration = Duration::from_millis(33);

/// How the lesson ended.
pub enum ExitReason {
    Quit,
    /// By a signal or a closed window, with the status that a shell would report.
    Cut {
        status: u8,
        edits_kept: bool,
    },
}

/// Runs the lesson. However it ends, the terminal is restored and unsaved edits are kept.
pub fn run(app: &mut App) -> io::Result<ExitReason> {
    let signals = Signals::watch()?;
    let (mut screen, mut host) = (Screen::enter()?, Host::new(Recovery::for_user(), app));
    let ending =
        panic::catch_unwind(AssertUnwindSafe(|| event_loop(app, &mut host, &mut screen, &signals)));
    screen::leave();
    let status = match ending {
        Ok(Ok(None)) => {
            host.recovery.iter_mut().for_each(|recovery| recovery.delete_own_file());
            return Ok(ExitReason::Quit);
        }
        Ok(Ok(Some(signal))) => 128 + signal,
        // A terminal fails only once its window has closed.
        Ok(Err(_)) => 128 + HANG_UP,
        Err(_panic) => 101,
    };
    Ok(ExitReason::Cut { status, edits_kept: host.rescue_edits(app) })
}

/// Returns the signal that ended it, if one did.
fn event_loop(
    app: &mut App,
    host: &mut Host,
    screen: &mut Screen,
    signals: &Signals,
) -> io::Result<Option<u8>> {
    let (mut input, events) = (Input::default(), Events::listen()?);
    let (mut ticked, mut drawn) = (Instant::now(), Instant::now());
    // What the user did is shown at once, and what time did waits for the next frame.
    let (mut acted, mut progressed) = (true, false);
    loop {
        // A window can also close without sending any signal.
        if let Some(signal) = signals.caught().or((!io::stdout().is_terminal()).then_some(HANG_UP))
        {
            return Ok(Some(signal));
        }
        progressed |= app.tick(std::mem::replace(&mut ticked, Instant::now()).elapsed());
        progressed |= work(app);
        host.serve(app);
        acted |= screen.is_resized()?;
        if acted
            || (progressed
                && (drawn.elapsed() >= FRAME || !(app.is_busy() || app.player.is_playing())))
        {
            screen.draw(app)?;
            (acted, progressed, drawn) = (false, false, Instant::now());
        }
        acted |= host.keep_edits(app);

        let wait = if app.is_busy() {
            Duration::ZERO
        } else {
            app.player.wait().map_or(IDLE, |wait| wait.min(IDLE))
        };
        // All waiting events are taken before drawing, or a held key would run on after the hand.
        let mut first_event = None;
        while first_event.is_none_or(|first: Instant| first.elapsed() < FRAME)
            && let Some(event) = events.next(if first_event.is_some() { BRIEFLY } else { wait })?
        {
            first_event.get_or_insert_with(Instant::now);
            acted |= input.handle(app, event, screen.area()?);
            match host.serve(app) {
                Some(TerminalCommand::Quit) => return Ok(None),
                Some(TerminalCommand::Suspend) => screen.suspend()?,
                Some(TerminalCommand::Redraw) => screen.forget()?,
                None => {}
            }
        }
    }
}

/// Works for a short while, if there is work. Returns whether there was.
fn work(app: &mut App) -> bool {
    let (began, was_busy) = (Instant::now(), app.is_busy());
    while app.is_busy() && began.elapsed() < WORK {
        app.work();
    }
    was_busy
}

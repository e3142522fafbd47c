//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use super::input::fit;
use crate::tui::app::App;
use crate::tui::ui;

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// `Terminal` prints its errors when dropped, and on a closed window that aborts.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        // NO_COLOR chooses the first theme. Left to crossterm, it would also undo bold and reverse.
        style::force_color_output(true);
        let terminal =
            Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout())))?;
        let screen = Self(ManuallyDrop::new(terminal));
        take_over().inspect_err(|_| leave())?;
        Ok(screen)
    }

    pub fn area(&self) -> io::Result<Rect> {
        self.0.size().map(Rect::from)
    }

    /// The signal for a resize is missed if it comes before the first poll, or while suspended.
    pub fn is_resized(&mut self) -> io::Result<bool> {
        Ok(self.area()? != self.0.get_frame().area())
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        fit(app, self.area()?);
        queue!(self.0.backend_mut(), BeginSynchronizedUpdate)?;
        self.0.draw(|frame| ui::draw(app, frame))?;
        execute!(self.0.backend_mut(), EndSynchronizedUpdate)
    }

    /// Has the next frame drawn whole. `Terminal::clear` would ask for the cursor, and can wait 2 s.
    pub fn forget(&mut self) -> io::Result<()> {
        let area = self.area()?;
        self.0.resize(area)
    }

    /// In raw mode Ctrl-Z is only a key, so the program stops itself. It goes on here after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            leave();
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
            take_over()?;
        }
        self.forget()
    }
}

fn take_over() -> io::Result<()> {
    IS_TAKEN_OVER.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    // The old console of Windows cannot mark a paste, and the lesson can do without.
    let _ = execute!(stdout(), EnableBracketedPaste);
    execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)
}

/// Ignores errors, because the terminal may be gone, and because it also runs during a panic.
pub fn leave() {
    if IS_TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(
            stdout(),
            EndSynchronizedUpdate,
            DisableMouseCapture,
            style::ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

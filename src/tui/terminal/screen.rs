//! Switches the terminal to full-screen mode, draws frames, and restores the terminal afterward.
//!
//! Full-screen mode means raw input (no echo and no line editing), the alternate screen, mouse
//! reporting and a hidden cursor. The user's shell is unusable in that mode, so it has to be undone
//! however the program ends, even by a panic.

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

use crate::tui::app::App;
use crate::tui::input::window::fit_to_window;
use crate::tui::ui;

const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

/// Whether the terminal needs restoring. It is global so that the panic hook can read it.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// The terminal that frames are drawn on.
pub struct Screen {
    /// It is never dropped. Dropping a `Terminal` prints any error that occurs, and printing to a
    /// closed window would abort the program.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    /// Switches to full-screen mode. The caller has to call [`restore_terminal`] afterward.
    pub fn enter() -> io::Result<Self> {
        restore_terminal_on_panic();

        // NO_COLOR only selects the initial theme. If crossterm obeyed it too, it would also turn
        // off bold and reverse video.
        style::force_color_output(true);

        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, stdout());
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?);
        if let Err(error) = enter_full_screen() {
            restore_terminal();
            return Err(error);
        }
        Ok(Self { terminal })
    }

    /// The window's present size, in characters.
    pub fn area(&self) -> io::Result<Rect> {
        self.terminal.size().map(Rect::from)
    }

    /// Whether the window's size differs from that of the last frame.
    ///
    /// Resize events are not enough: one is lost if it comes before the first poll for events, or
    /// while the program is suspended.
    pub fn is_resized(&mut self) -> io::Result<bool> {
        Ok(self.area()? != self.terminal.get_frame().area())
    }

    /// Draws one frame as a synchronized update, so that a half-drawn frame is never visible.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        fit_to_window(app, self.area()?);
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| ui::draw(app, frame.buffer_mut()))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }

    /// Makes the next frame redraw every character, instead of only those that changed.
    pub fn invalidate(&mut self) -> io::Result<()> {
        // `Terminal::clear` would query the cursor's position, which can block for two seconds.
        let area = self.area()?;
        self.terminal.resize(area)
    }

    /// Suspends the program, and returns once the user resumes it with `fg`.
    ///
    /// In raw mode Ctrl-Z is an ordinary key, so the program has to send the signal to itself.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore_terminal();
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
            enter_full_screen()?;
        }
        self.invalidate()
    }
}

/// Installs a panic hook that restores the terminal first, so that the panic's message is visible.
fn restore_terminal_on_panic() {
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic_info| {
        restore_terminal();
        previous_hook(panic_info);
    }));
}

fn enter_full_screen() -> io::Result<()> {
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    // Bracketed paste makes the terminal mark pasted text, so that it is not taken for typing.
    // The legacy Windows console does not have it, and the program works without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)
}

/// Leaves full-screen mode. It does nothing if the terminal is already restored.
///
/// Errors are ignored, because the window may be gone and because this also runs during a panic.
pub fn restore_terminal() {
    let was_full_screen = IS_FULL_SCREEN.swap(false, Ordering::SeqCst);
    if was_full_screen {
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

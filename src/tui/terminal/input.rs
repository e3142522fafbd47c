//! Passes each terminal event to the app: as key presses, as a mouse action, or as pasted text.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::keyboard::translate_key_event;
use crate::tui::app::App;
use crate::tui::app::action::StepDirection;
use crate::tui::input::mouse::{MouseInput, MouseState};
use crate::tui::input::window::fit_to_window;

/// Handles the terminal's events, and remembers a mouse drag from one event to the next.
#[derive(Clone, Copy, Default)]
pub struct InputHandler {
    mouse: MouseState,
}

impl InputHandler {
    /// Handles one event in a window of size `area`. Returns whether the screen may have changed.
    pub fn handle(&mut self, app: &mut App, event: Event, area: Rect) -> bool {
        let layout = fit_to_window(app, area);
        match event {
            // Windows also reports the release of each key.
            Event::Key(key_event) if key_event.kind != KeyEventKind::Release => {
                for key in translate_key_event(key_event) {
                    app.press(key);
                }
                true
            }
            Event::Mouse(mouse_event) => match (layout, translate_mouse(mouse_event.kind)) {
                (Some(layout), Some(input)) => {
                    let pointer = Position::new(mouse_event.column, mouse_event.row);
                    self.mouse.handle(app, &layout, input, pointer)
                }
                _ => false,
            },
            Event::Paste(text) => {
                app.paste(&text);
                true
            }
            // Resizes are ignored too, because the event loop checks the window's size itself.
            _ => false,
        }
    }
}

fn translate_mouse(kind: MouseEventKind) -> Option<MouseInput> {
    let input = match kind {
        MouseEventKind::Moved => MouseInput::Move,
        MouseEventKind::Down(MouseButton::Left) => MouseInput::PressLeft,
        MouseEventKind::Down(_) => MouseInput::PressOther,
        MouseEventKind::Drag(_) => MouseInput::Drag,
        MouseEventKind::Up(_) => MouseInput::Release,
        MouseEventKind::ScrollUp => MouseInput::Wheel(StepDirection::Back),
        MouseEventKind::ScrollDown => MouseInput::Wheel(StepDirection::Forward),
        MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => return None,
    };
    Some(input)
}

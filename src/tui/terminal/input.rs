//! Passes each terminal event to the app: as key presses, as a mouse action, or as pasted text.

use crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Rect;

use super::keyboard::translate_key_event;
use super::mouse::MouseState;
use crate::tui::app::App;
use crate::tui::ui::layout::Layout;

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
            Event::Mouse(mouse_event) => match layout {
                Some(layout) => self.mouse.handle(app, &layout, mouse_event),
                None => false,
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

/// Adjusts the app's camera to a window of size `area`, and returns the resulting layout.
///
/// Returns `None` if the window is too small.
pub fn fit_to_window(app: &mut App, area: Rect) -> Option<Layout> {
    // The camera and the layout depend on each other. A first layout tells the camera how much of
    // the map is visible, and a second one takes the camera's new position into account.
    let trial_layout = Layout::new(app, area)?;
    app.camera.viewport = trial_layout.viewport(app);
    app.graph_layout = trial_layout.panes[0].picture.graph_layout();
    app.camera.follow(app.camera_target(), app.narrated_area());

    let layout = Layout::new(app, area)?;
    app.camera.viewport = layout.viewport(app);
    Some(layout)
}

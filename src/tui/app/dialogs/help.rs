//! The help panel's scroll position. `ui` builds its text from the key table.

use crate::grid::Direction;
use crate::tui::app::action::{DialogInput, StepDirection};

const LINES_PER_PAGE: usize = 12;

/// The open help panel.
#[derive(Default)]
pub struct Help {
    /// How many lines are hidden above the top of the panel.
    pub scroll: usize,
}

impl Help {
    pub(super) fn handle_input(&mut self, input: DialogInput, max_scroll: usize) {
        self.scroll = match input {
            DialogInput::Arrow(Direction::Up) => {
                StepDirection::Back.shift(self.scroll, 1, max_scroll)
            }
            DialogInput::Arrow(Direction::Down) => {
                StepDirection::Forward.shift(self.scroll, 1, max_scroll)
            }
            DialogInput::Page(direction) => {
                direction.shift(self.scroll, LINES_PER_PAGE, max_scroll)
            }
            _ => self.scroll.min(max_scroll),
        };
    }
}

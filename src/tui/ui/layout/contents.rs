//! What there is to lay out: how many panes, and how large a map.

use ratatui::layout::{Rect, Size};

use crate::grid::Draft;
use crate::mapfile::{AnyFile, DraftInstance};
use crate::tui::app::App;

/// A graph with more nodes, or a puzzle with more positions, counts as large.
pub const MAX_SMALL_PROBLEM_SIZE: usize = 12;

pub fn is_comparing(app: &App) -> bool {
    app.searches.sides().len() > 1
}

/// There is a pane for each search, and one for the map even if there is no search.
pub fn pane_count(app: &App) -> u16 {
    app.searches.sides().len().max(1) as u16
}

/// Whether a map needs all the room that the window can spare.
pub fn is_large(file: &AnyFile, window: Rect) -> bool {
    // This is roughly what the panels around the picture take.
    const PANELS: Size = Size::new(30, 10);
    match &file.instance {
        // The smallest cells that are not blocks take two columns and one row.
        DraftInstance::Grid(Draft { grid, .. }) => {
            2 * grid.width() + PANELS.width > window.width
                || grid.height() + PANELS.height > window.height
        }
        DraftInstance::Graph(_) | DraftInstance::Puzzle(_) => file.size() > MAX_SMALL_PROBLEM_SIZE,
    }
}

//! Measures how many columns the searches' numbers need, for the pictures and the lists.
//!
//! The widths cover every search on the screen and all of its rounds, so that nothing moves while
//! the user steps through it.

use super::pictures::grid_scale::CellWidths;
use crate::scene::{Overlay, digits};
use crate::search::NodeValues;
use crate::tui::app::App;

/// Even one-digit numbers get a cell that has room for two digits.
const MIN_NUMBERS_WIDTH: u16 = 5;

/// The number of characters in the widest F, the widest G and the widest H.
pub fn value_widths(app: &App) -> NodeValues<u16> {
    let mut widths = NodeValues { f: 1, g: 1, h: 1 };
    for timeline in app.searches.sides() {
        let NodeValues { f, g, h } = digits::value_widths(timeline);
        widths.f = widths.f.max(f as u16);
        widths.g = widths.g.max(g as u16);
        widths.h = widths.h.max(h as u16);
    }
    widths
}

/// The columns that a grid's cell needs at each level of detail.
pub fn cell_widths(app: &App) -> CellWidths {
    let NodeValues { f, g, h } = value_widths(app);
    let overlay_width = overlay_width(app);
    // The main number, at the top left, is F, G or the overlay's value.
    let main_number = f.max(g).max(overlay_width.unwrap_or(0) as u16);

    // The top row has a terrain's cost and the arrow beside F. The bottom row has G and H.
    let top_row = (f + 3).max(main_number + 2);
    let bottom_row = g + 1 + h;
    let numbers = top_row.max(bottom_row).max(MIN_NUMBERS_WIDTH);

    let mut numbers_without_margins = numbers;
    if app.main_search().is_some_and(|timeline| timeline.problem().has_terrain()) {
        let mark_width = if app.display.has_marks() { 1 } else { 0 };
        numbers_without_margins = numbers.max(f + 4 + mark_width);
    }

    let is_comparing = app.searches.sides().len() > 1;
    CellWidths {
        numbers,
        numbers_without_margins,
        f_only: main_number + 1,
        prefers_color_only: is_comparing && overlay_width.is_none(),
    }
}

/// The width of the overlay's values, or `None` if no overlay is shown on any search.
fn overlay_width(app: &App) -> Option<usize> {
    match app.overlay()? {
        Overlay::Heuristic => {
            let timelines = app.searches.sides().iter();
            timelines.map(|timeline| digits::max_h_width(timeline.problem()) + 1).max()
        }
        Overlay::ClosingOrder => {
            let longest_search = app.navigator().longest_search()?;
            Some(longest_search.rounds().to_string().len())
        }
    }
}

//! How much room the numbers on screen take.

use super::pictures::grid_scale::CellWidths;
use crate::scene::{Overlay, digits};
use crate::tui::app::App;

/// The most characters in an F, a G and an H on either side.
pub fn digits(app: &App) -> [u16; 3] {
    let widest = |figure| {
        app.searches
            .sides()
            .iter()
            .map(|timeline| digits::of_figures(timeline)[figure])
            .max()
            .unwrap_or(1)
    };
    [0, 1, 2].map(|figure: usize| widest(figure) as u16)
}

pub fn needs(app: &App) -> CellWidths {
    let [f, g, h] = digits(app);
    let overlay = match app.overlay() {
        Some(Overlay::Heuristic) => app
            .searches
            .sides()
            .iter()
            .map(|timeline| digits::of_any_h(timeline.problem()) + 1)
            .max(),
        Some(Overlay::ClosingOrder) => {
            app.course().leader().map(|timeline| timeline.rounds().to_string().len())
        }
        None => None,
    };
    let first = f.max(g).max(overlay.unwrap_or(0) as u16);
    let is_plain = app.searches.sides().len() > 1 && overlay.is_none();
    // Beside F go a terrain's cost and the arrow. Small numbers get the room of two digits.
    let numbers = (f + 3).max(g + h + 1).max(first + 2).max(5);
    let has_terrain = app.main().is_some_and(|timeline| timeline.problem().has_terrain());
    let has_marks = app.display.has_marks();
    let tight = numbers.max(if has_terrain { f + 4 + u16::from(has_marks) } else { 0 });
    CellWidths { numbers, tight, f_only: first + 1, is_plain }
}

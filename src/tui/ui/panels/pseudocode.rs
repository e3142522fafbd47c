//! Draws the algorithm's pseudocode, with the current step's line highlighted.
//!
//! ```text
//!  >   for each neighbor n of cur:
//! 2×     if n is blocked or closed: skip
//!        if n is open: skip
//! ```
//!
//! A count such as `2×` tells how many times the step ran that line.

use ratatui::layout::Rect;

use crate::search::View;
use crate::text::narration::pseudocode::{LineExecution, MAX_LINE_WIDTH, MAX_LINES};
use crate::text::{Tone, pad};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, nth_row, spell_out_symbols};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_top;

/// The width of a line, together with the count and the space before it.
pub const COLUMN_WIDTH: u16 = MAX_LINE_WIDTH + 3;

/// The height of all the lines and their title.
pub const HEIGHT: u16 = MAX_LINES as u16 + 1;

/// If the area is too low for all the lines, they continue in further columns.
pub fn draw(canvas: &mut Canvas, app: &App, mut area: Rect, view: &View) {
    if area.height >= HEIGHT {
        let title = format!(" {}", app.lang.pseudocode_title());
        canvas.write(cut_top(&mut area, 1), &title, Paint::Heading);
    }
    let row_count = usize::from(area.height).max(1);
    let column_count = usize::from(area.width / COLUMN_WIDTH).max(1);
    let capacity = row_count * column_count;

    // In a small window, the lines scroll to keep the highlighted one in view.
    let lines = app.lang.pseudocode(view, app.display.by_neighbor);
    let highlighted =
        lines.iter().position(|line| line.execution == LineExecution::Current).unwrap_or(0);
    let first_visible = highlighted.min(lines.len().saturating_sub(capacity));

    for (index, line) in lines[first_visible..].iter().take(capacity).enumerate() {
        // During a question, the marks would give the answer away.
        let (mark, paint) = match line.execution {
            LineExecution::Current if !app.is_step_hidden() => (" >".to_owned(), Paint::Active),
            LineExecution::Times(count) if !app.is_step_hidden() => {
                (format!("{count}×"), Paint::Text(Tone::Added))
            }
            _ => (String::new(), Paint::Page),
        };
        let line_area = Rect {
            x: area.x + (index / row_count) as u16 * COLUMN_WIDTH,
            width: COLUMN_WIDTH.min(area.width),
            ..nth_row(area, index % row_count)
        };
        let text = format!("{mark:2} {}", spell_out_symbols(app, &line.text));
        canvas.write(line_area, &pad(&text, usize::from(COLUMN_WIDTH) - 1), paint);
    }
}

//! The pseudocode, with the step's line lit and a count beside each line that it ran.

use ratatui::layout::Rect;

use crate::search::View;
use crate::text::narration::pseudocode::{LineExecution, MAX_LINES, WIDTH};
use crate::text::{Tone, pad};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, nth_row, spell_out_symbols};
use crate::tui::ui::palette::Paint;

/// A line, with the count before it.
pub const COLUMN: u16 = WIDTH + 3;

/// All the lines, under their title.
pub const HEIGHT: u16 = MAX_LINES as u16 + 1;

/// It takes two columns where the area is too low for one.
pub fn draw(canvas: &mut Canvas, app: &App, mut area: Rect, view: &View) {
    let lines = app.lang.pseudocode(view, app.display.fine);
    if usize::from(area.height) > MAX_LINES {
        canvas.line(area, &format!(" {}", app.lang.pseudocode_title()), Paint::Heading);
        area = Rect { y: area.y + 1, height: area.height - 1, ..area };
    }
    let (rows, columns) = (usize::from(area.height).max(1), (area.width / COLUMN).max(1));
    // In a small window, the lines scroll to keep the lit one in sight.
    let lit = lines.iter().position(|line| line.run == LineExecution::Lit).unwrap_or(0);
    let first = lit.min(lines.len().saturating_sub(rows * usize::from(columns)));
    for (index, line) in lines[first..].iter().take(rows * usize::from(columns)).enumerate() {
        let (mark, paint) = match line.run {
            LineExecution::Lit if !app.is_veiled() => (" >".to_owned(), Paint::Active),
            LineExecution::Times(count) if !app.is_veiled() => {
                (format!("{count}×"), Paint::Text(Tone::Added))
            }
            _ => (String::new(), Paint::Page),
        };
        let place = Rect {
            x: area.x + (index / rows) as u16 * COLUMN,
            width: COLUMN.min(area.width),
            ..nth_row(area, index % rows)
        };
        canvas.line(
            place,
            &pad(
                &format!("{mark:2} {}", spell_out_symbols(app, &line.text)),
                usize::from(COLUMN) - 1,
            ),
            paint,
        );
    }
}

//! The pseudocode, with the present line lit.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::palette::Paint;
use crate::app::App;
use crate::search::View;
use crate::text::pad;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, view: &View) {
    let lines = app.lang.pseudocode(view, app.showing.fine);
    let mut rows = area.rows();
    if usize::from(area.height) > lines.len() {
        canvas.line(
            rows.next().unwrap_or_default(),
            &format!(" {}", app.lang.pseudocode_title()),
            Paint::Heading,
        );
    }
    // In a short window, the lines scroll to keep the last lit one in sight.
    let first = lines
        .iter()
        .rposition(|line| line.lit)
        .map_or(0, |lit| (lit + 1).saturating_sub(area.height.into()));
    for (row, line) in rows.zip(&lines[first..]) {
        let (mark, paint) =
            if line.lit && !app.is_veiled() { ('>', Paint::Lit) } else { (' ', Paint::Page) };
        canvas.line(row, &pad(&format!("{mark}{}", line.text), row.width.into()), paint);
    }
}

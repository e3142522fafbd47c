//! The lines under the grid. What does not fit is a key press away, and says so.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, row, spelled};
use super::palette::Paint;
use crate::app::App;
use crate::text::{Sentence, Tone, wrap};

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, sentences: Vec<Sentence>) {
    let area = area.inner(Margin::new(1, 0));
    let wrapped = |sentence: &Sentence| {
        wrap(&spelled(app, &sentence.text), area.width.into())
            .into_iter()
            .map(|line| sentence.tone.says(line))
            .collect::<Vec<_>>()
    };
    let mut lines: Vec<Sentence> = sentences.iter().flat_map(wrapped).collect();
    let rows = usize::from(area.height);
    if lines.len() > rows {
        lines.retain(|line| line.tone != Tone::Heading);
    }
    if lines.len() > rows {
        let per_page = rows - 1;
        let first = app.showing.story_page % lines.len().div_ceil(per_page) * per_page;
        let below = lines.len().saturating_sub(first + per_page);
        let hint = if below > 0 { app.lang.more_lines(below) } else { app.lang.back_to_top() };
        canvas.span_right(row(area, per_page), &hint, Paint::Muted);
        lines = lines.into_iter().skip(first).take(per_page).collect();
    }
    area.rows()
        .zip(lines)
        .for_each(|(row, line)| canvas.line(row, &line.text, Paint::Say(line.tone)));
}

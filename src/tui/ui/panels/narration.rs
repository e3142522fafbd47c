//! The lines under the grid, in the fullest form that fits. What still does not is a key press away.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;

use crate::text::{Sentence, Tone, pad, runs, wrap};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, nth_row, spell_out_symbols, text_width};
use crate::tui::ui::palette::Paint;

/// One row of the screen, which has two texts where items stand in columns.
type NarrationLine = Vec<(String, Tone)>;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, sentences: Vec<Sentence>) {
    let area = area.inner(Margin::new(1, 0));
    let rows = usize::from(area.height);
    let mut lines = fit(app, &sentences, area);
    if lines.len() > rows && rows > 1 {
        let per_page = rows - 1;
        let first = app.display.story_page % lines.len().div_ceil(per_page) * per_page;
        let below = lines.len().saturating_sub(first + per_page);
        let hint = if below > 0 { app.lang.more_lines(below) } else { app.lang.back_to_top() };
        canvas.write_right(nth_row(area, per_page), &hint, Paint::Muted);
        lines = lines.into_iter().skip(first).take(per_page).collect();
    }
    if let (1, [first, _, ..]) = (rows, &mut lines[..]) {
        first.last_mut().into_iter().for_each(|(text, _)| text.push('…'));
    }
    let mut in_name = false;
    for (mut rest, line) in area.rows().zip(lines) {
        for (text, tone) in &line {
            for (run, is_name) in runs(text, &mut in_name) {
                let emphasis =
                    if is_name { Modifier::BOLD | Modifier::UNDERLINED } else { Modifier::empty() };
                rest = canvas.write_styled(
                    rest,
                    run,
                    Paint::Text(*tone).style(canvas.theme).add_modifier(emphasis),
                );
            }
        }
    }
}

/// Columns are tried before the heading goes, and that before any sentence is shortened.
fn fit(app: &App, sentences: &[Sentence], area: Rect) -> Vec<NarrationLine> {
    let most_steps = sentences.iter().map(|sentence| sentence.shorter.len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for steps in 0..=most_steps {
        for (has_heading, in_columns) in
            [(true, false), (true, true), (false, false), (false, true)]
        {
            let shown =
                sentences.iter().filter(|sentence| has_heading || sentence.tone != Tone::Heading);
            let texts: Vec<(&Sentence, String)> = shown
                .map(|sentence| (sentence, spell_out_symbols(app, sentence.form(steps))))
                .collect();
            lines = lay_out(&texts, area.width, in_columns);
            if lines.len() <= area.height.into() {
                return lines;
            }
        }
    }
    lines
}

fn lay_out(texts: &[(&Sentence, String)], room: u16, in_columns: bool) -> Vec<NarrationLine> {
    let mut lines = Vec::new();
    for run in texts.chunk_by(|a, b| a.0.is_item && b.0.is_item) {
        let (left, right) = run.split_at(run.len().div_ceil(2));
        let widest = |texts: &[(&Sentence, String)]| {
            texts.iter().map(|(_, text)| text_width(text)).max().unwrap_or(0)
        };
        let indent = (room / 2).max(widest(left).saturating_add(2));
        if in_columns && !right.is_empty() && indent.saturating_add(widest(right)) <= room {
            lines.extend(left.iter().enumerate().map(|(index, (sentence, text))| {
                let beside = right.get(index).map(|(sentence, text)| (text.clone(), sentence.tone));
                std::iter::once((pad(text, indent.into()), sentence.tone)).chain(beside).collect()
            }));
        } else {
            for (sentence, text) in run {
                lines.extend(
                    wrap(text, room.into()).into_iter().map(|line| vec![(line, sentence.tone)]),
                );
            }
        }
    }
    lines
}

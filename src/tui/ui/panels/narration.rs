//! Draws the sentences below the picture that explain the current step.
//!
//! Each [`Sentence`] comes with shorter forms of itself, and the fullest that fit are drawn. A list
//! of similar sentences, such as one for each neighbor, may be set in two columns:
//!
//! ```text
//! Expand (2,3), with G+H=F by way of it:
//! → (3,3) closed                     ← (1,3) keeps G 10; 24 is no better
//! ↓ (2,4) 24+38=62, G was 38         ↑ (2,2) closed
//! ```
//!
//! If even the shortest forms do not fit, they are split into pages that a key steps through.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;

use crate::text::{Sentence, Tone, pad, split_at_name_marks, wrap};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, nth_row, spell_out_symbols, text_width};
use crate::tui::ui::palette::Paint;

const MIN_COLUMN_GAP: u16 = 2;

/// A piece of text in one tone.
struct NarrationSpan {
    text: String,
    tone: Tone,
}

/// One row of the screen. It has two spans where sentences are set in columns, and otherwise one.
type NarrationLine = Vec<NarrationSpan>;

/// A sentence in the form that was chosen for it.
struct SentenceForm {
    text: String,
    tone: Tone,
    /// Whether it belongs to a list of similar sentences, which may be set in columns.
    is_list_item: bool,
}

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, sentences: &[Sentence]) {
    let area = area.inner(Margin::new(1, 0));
    let height = usize::from(area.height);
    let mut lines = fullest_lines_that_fit(app, sentences, area);

    if lines.len() > height {
        if height > 1 {
            // The last row is needed to say that there are more pages.
            let (page, hint) = current_page(app, lines, height - 1);
            canvas.write_right(nth_row(area, height - 1), &hint, Paint::Muted);
            lines = page;
        } else if let Some(last_span) = lines[0].last_mut() {
            last_span.text.push('…');
        }
    }
    draw_lines(canvas, area, &lines);
}

/// The lines of the page that the user has turned to, and a hint about the other pages.
fn current_page(
    app: &App,
    lines: Vec<NarrationLine>,
    lines_per_page: usize,
) -> (Vec<NarrationLine>, String) {
    let page_count = lines.len().div_ceil(lines_per_page);
    let first_line = (app.display.narration_page % page_count) * lines_per_page;
    let lines_below = lines.len().saturating_sub(first_line + lines_per_page);
    let hint = match (lines_below, app.platform.is_touch()) {
        (0, false) => app.lang.back_to_top(),
        (0, true) => app.lang.tap_for_top(),
        (_, false) => app.lang.more_lines(lines_below),
        (_, true) => app.lang.tap_for_more_lines(lines_below),
    };
    (lines.into_iter().skip(first_line).take(lines_per_page).collect(), hint)
}

/// Draws the lines, with the names of nodes in bold and underlined.
fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[NarrationLine]) {
    // A name may be wrapped across lines, so this carries over from one line to the next.
    let mut is_inside_name = false;
    for (row, line) in area.rows().zip(lines) {
        let mut rest = row;
        for span in line {
            for (text, is_name) in split_at_name_marks(&span.text, &mut is_inside_name) {
                let mut style = canvas.style(Paint::Text(span.tone));
                if is_name {
                    style = style.add_modifier(Modifier::BOLD | Modifier::UNDERLINED);
                }
                rest = canvas.write_styled(rest, text, style);
            }
        }
    }
}

/// Tries ever more compact arrangements, and returns the first that fits, or else the last.
///
/// Using columns is preferred to dropping the heading, and that to shortening the sentences.
fn fullest_lines_that_fit(app: &App, sentences: &[Sentence], area: Rect) -> Vec<NarrationLine> {
    let max_shortenings = sentences.iter().map(|sentence| sentence.shorter_forms.len()).max();
    let mut lines = Vec::new();
    for shortenings in 0..=max_shortenings.unwrap_or(0) {
        for keeps_heading in [true, false] {
            let forms: Vec<SentenceForm> = sentences
                .iter()
                .filter(|sentence| keeps_heading || sentence.tone != Tone::Heading)
                .map(|sentence| SentenceForm {
                    text: spell_out_symbols(app, sentence.shortened(shortenings)),
                    tone: sentence.tone,
                    is_list_item: sentence.is_list_item,
                })
                .collect();
            for allows_columns in [false, true] {
                lines = lay_out(&forms, area.width, allows_columns);
                if lines.len() <= area.height.into() {
                    return lines;
                }
            }
        }
    }
    lines
}

fn lay_out(forms: &[SentenceForm], width: u16, allows_columns: bool) -> Vec<NarrationLine> {
    let mut lines = Vec::new();
    // Each group is either a run of list items or a single other sentence.
    for group in forms.chunk_by(|first, second| first.is_list_item && second.is_list_item) {
        if allows_columns && let Some(column_lines) = in_two_columns(group, width) {
            lines.extend(column_lines);
            continue;
        }
        for form in group {
            for text in wrap(&form.text, width.into()) {
                lines.push(vec![NarrationSpan { text, tone: form.tone }]);
            }
        }
    }
    lines
}

/// Sets the first half of the items beside the second, unless there is only one or they do not fit.
fn in_two_columns(items: &[SentenceForm], width: u16) -> Option<Vec<NarrationLine>> {
    let (left, right) = items.split_at(items.len().div_ceil(2));
    let left_width = (width / 2).max(max_width(left).saturating_add(MIN_COLUMN_GAP));
    if right.is_empty() || left_width.saturating_add(max_width(right)) > width {
        return None;
    }

    let mut lines = Vec::new();
    for (index, left_item) in left.iter().enumerate() {
        let padded_text = pad(&left_item.text, left_width.into());
        let mut line = vec![NarrationSpan { text: padded_text, tone: left_item.tone }];
        if let Some(right_item) = right.get(index) {
            line.push(NarrationSpan { text: right_item.text.clone(), tone: right_item.tone });
        }
        lines.push(line);
    }
    Some(lines)
}

fn max_width(forms: &[SentenceForm]) -> u16 {
    forms.iter().map(|form| text_width(&form.text)).max().unwrap_or(0)
}

//! Draws the bottom line, with a hint for as many of the available keys as fit.
//!
//! ```text
//!  ← → step  ↑ ↓ round  Space play  e edit  m maps  ? help  q quit
//! ```
//!
//! The hints come from the key table. A click on a hint presses its key.

use ratatui::layout::{Position, Rect};

use crate::tui::app::App;
use crate::tui::app::keys::key::Key;
use crate::tui::app::keys::keymap::Binding;
use crate::tui::ui::canvas::{Canvas, spell_out_symbols, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    canvas.fill(area, Paint::Bar);
    for (span_area, span) in place_spans(app, area) {
        canvas.write(span_area, &span.text, span.paint);
    }
}

/// The key that a click at this position presses.
pub fn key_at(app: &App, area: Rect, position: Position) -> Option<Key> {
    let spans = place_spans(app, area);
    spans.into_iter().find(|(span_area, _)| span_area.contains(position)).map(|(_, span)| span.key)
}

/// One binding's keys and its label.
struct Hint {
    /// When the hints do not all fit, the one with the highest rank is dropped first.
    rank: u8,
    spans: Vec<FooterSpan>,
}

/// A key's name or a hint's label, with the key that a click on it presses.
struct FooterSpan {
    text: String,
    paint: Paint,
    key: Key,
}

/// The spans of the hints that fit, from left to right, each with its area.
fn place_spans(app: &App, area: Rect) -> Vec<(Rect, FooterSpan)> {
    let mut placed = Vec::new();
    let mut x = area.x + 1;
    for hint in hints_that_fit(app, area.width) {
        for span in hint.spans {
            let span_area = Rect { x, width: text_width(&span.text), ..area };
            x = span_area.right();
            placed.push((span_area, span));
        }
    }
    placed
}

fn hints_that_fit(app: &App, footer_width: u16) -> Vec<Hint> {
    let mut hints = Vec::new();
    for binding in app.active_bindings() {
        let is_taken = binding.keys.iter().any(|&(key, _)| app.types_into_name(key));
        if !is_taken && let Some(rank) = (binding.footer_rank)(app) {
            hints.push(Hint { rank, spans: spans_of(app, binding) });
        }
    }

    // One column goes to the left margin, but the last hint's two trailing spaces may be cut off.
    while total_width(&hints) > footer_width + 1 {
        let Some(least_needed) = (0..hints.len()).max_by_key(|&index| hints[index].rank) else {
            break;
        };
        hints.remove(least_needed);
    }
    hints
}

fn total_width(hints: &[Hint]) -> u16 {
    hints.iter().flat_map(|hint| &hint.spans).map(|span| text_width(&span.text)).sum()
}

/// A span for each of a binding's keys, and one for its label. A click on that is the last key.
fn spans_of(app: &App, binding: &Binding) -> Vec<FooterSpan> {
    let Some(&(last_key, _)) = binding.keys.last() else { return Vec::new() };
    // One or two keys are spaced, as in "← → step". More are packed, as in "←→↑↓ move".
    let (after_key, before_label) = if binding.keys.len() > 2 { ("", " ") } else { (" ", "") };

    let mut spans = Vec::new();
    for &(key, _) in &binding.keys {
        spans.push(FooterSpan { text: format!("{key}{after_key}"), paint: Paint::BarBold, key });
    }

    let word = spell_out_symbols(app, &app.footer_word(binding));
    spans.push(FooterSpan {
        text: format!("{before_label}{word}  "),
        paint: Paint::Bar,
        key: last_key,
    });
    spans
}

//! Draws the caption above each of two searches that are compared side by side.
//!
//! ```text
//! █ █ ▀▀█  what sets this side's rules apart
//! ▀▀█ █▀▀  the rounds so far, in words
//!   ▀ ▀▀▀  the nodes opened and, at the end, the cost
//! ```
//!
//! Beside a tree search, the last line is the memory that each side needs, and the cost moves up.

use ratatui::layout::Rect;

use crate::search::{Moment, ProblemKind, SearchEnding, View};
use crate::text::{Lang, Tone};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, nth_row, shorten, text_width};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::pictures::big_digits;

const LEFT_MARGIN: u16 = 2;
/// The large digits are left out unless the text beside them gets this many columns.
const MIN_TEXT_WIDTH: u16 = 16;
const MIN_TEXT_WIDTH_WITH_MEMORY: u16 = 24;

/// Draws the caption for `view`. Its name says how its rules differ from those of `other_view`.
pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, view: &View, other_view: &View) {
    let lang = app.lang;
    let area =
        Rect { x: area.x + LEFT_MARGIN, width: area.width.saturating_sub(LEFT_MARGIN), ..area };
    let shows_memory = view.problem().is_tree() || other_view.problem().is_tree();
    let min_text_width = if shows_memory { MIN_TEXT_WIDTH_WITH_MEMORY } else { MIN_TEXT_WIDTH };
    let text_area = draw_big_round_count(canvas, area, view, min_text_width);

    let name = lang.comparison_side_name(view.problem().rules(), other_view.problem().rules());
    let bound =
        lang.bound_label(view).map_or(String::new(), |bound| lang.comma().to_owned() + &bound);
    let name = shorten(&name, text_area.width.saturating_sub(text_width(&bound))) + &bound;
    canvas.write(text_area, &name, Paint::Heading);

    // Half of a number would be misread, so the result is written whole or not at all.
    let mut write_line = |row, text: String, result: String, paint| {
        let candidates = [format!("{text}{result}"), text];
        if let Some(text) = candidates.iter().find(|text| text_width(text) <= text_area.width) {
            canvas.write(nth_row(text_area, row), text, paint);
        }
    };
    let rounds = lang.round_count(view.round());
    if shows_memory {
        write_line(1, rounds, result_text(lang, view), Paint::Text(Tone::Current));
        write_line(2, lang.side_memory(view.peak_memory()), String::new(), Paint::Page);
        return;
    }
    write_line(1, rounds, String::new(), Paint::Text(Tone::Current));

    // Chinese needs a measure word after a count, and grid cells have one of their own.
    let measure_word = match app.kind() {
        ProblemKind::Grid => " 格",
        ProblemKind::Graph | ProblemKind::Puzzle => " 个",
    };
    let opened = lang.side_opened(view.reached_count(), lang.choose("", measure_word));
    write_line(2, opened, result_text(lang, view), Paint::Page);
}

/// Draws the round in large digits if there is room. Returns the part of `area` left for text.
fn draw_big_round_count(canvas: &mut Canvas, area: Rect, view: &View, min_text_width: u16) -> Rect {
    // The digits get the width of the last round, so that the text holds still as the count grows.
    let digits_width = text_width(&big_digits::rows(view.timeline.rounds().0)[0]);
    let fits = area.height >= big_digits::HEIGHT && digits_width + min_text_width <= area.width;
    if !fits || canvas.ascii {
        return area;
    }

    for (index, text) in big_digits::rows(view.round().0).iter().enumerate() {
        let row = Rect { width: digits_width, ..nth_row(area, index) };
        canvas.write_right(row, text, Paint::Text(Tone::Current));
    }
    Rect { x: area.x + digits_width + 1, width: area.width - digits_width - 1, ..area }
}

/// The path's cost, or why there is none. It is empty before the end.
fn result_text(lang: Lang, view: &View) -> String {
    if view.moment != Moment::End {
        return String::new();
    }
    let Some(ending) = view.timeline.ending() else { return String::new() };
    match ending {
        SearchEnding::Found(path) => lang.side_cost(path.cost),
        SearchEnding::NoPath => lang.side_no_path(),
        SearchEnding::Inconclusive(reason) => lang.comma().to_owned() + &lang.stop_label(*reason),
    }
}

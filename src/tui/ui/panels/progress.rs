//! Draws the bar that shows how far along the search is. A click on it jumps to that round.
//!
//! ```text
//! ━━━─────────   3 / 12
//! ```

use ratatui::layout::{Position, Rect};

use crate::search::{Round, Timeline};
use crate::text::Tone;
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    let timeline = tracked_search(app);
    let label = timeline.map(|timeline| label_text(app, timeline, area)).unwrap_or_default();
    let bar = bar_area(area, &label);
    canvas.write_right(area, &label, Paint::Page);
    canvas.fill_with(bar, '─', canvas.style(Paint::Muted));

    if let Some(timeline) = timeline {
        let round = u64::from(timeline.round_of(app.moment()).0);
        let last_round = u64::from(timeline.rounds().0.max(1));
        let filled_width = u64::from(bar.width) * round / last_round;
        let style = canvas.style(Paint::Text(Tone::Current));
        canvas.fill_with(Rect { width: filled_width as u16, ..bar }, '━', style);
    }
}

/// The round whose share of the bar contains this position.
///
/// Past the end of the bar it is one more than the last round, which stands for the result.
pub fn round_at(app: &App, area: Rect, position: Position) -> Option<Round> {
    if !area.contains(position) {
        return None;
    }
    let timeline = tracked_search(app)?;
    let bar = bar_area(area, &label_text(app, timeline, area));

    let last_round = u64::from(timeline.rounds().0);
    let columns_covered = u64::from((position.x + 1).saturating_sub(bar.x));
    let round = (columns_covered * last_round).div_ceil(bar.width.max(1).into());
    Some(Round(round.min(last_round + 1) as u32))
}

/// The search, or the longer of two that are compared. It is `None` during a question, so as not
/// to reveal how long the search is.
fn tracked_search(app: &App) -> Option<&Timeline> {
    if app.is_step_hidden() { None } else { app.navigator().longest_search() }
}

/// The text beside the bar: the speed while playing, the current round, and the number of rounds.
/// It has the fullest form that fits the area.
fn label_text(app: &App, timeline: &Timeline, area: Rect) -> String {
    let round = timeline.round_of(app.moment());
    let last_round = timeline.rounds();
    let round_width = last_round.to_string().len();
    let speed =
        if app.player.is_playing() { app.player.describe(app.lang) + "  " } else { String::new() };
    let totals = if timeline.is_done() {
        vec![last_round.to_string()]
    } else {
        vec![app.lang.computing_round(last_round), format!("{last_round}…")]
    };

    let mut labels = Vec::new();
    for speed in [speed.as_str(), ""] {
        labels
            .extend(totals.iter().map(|total| format!(" {speed}{round:>round_width$} / {total} ")));
    }
    labels.into_iter().find(|label| text_width(label) <= area.width).unwrap_or_default()
}

/// The part of `area` before the label, less a column of margin on each side.
fn bar_area(area: Rect, label: &str) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(2 + text_width(label)), ..area }
}

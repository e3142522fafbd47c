//! The bar that shows how far along the search is. A click on it jumps there.

use ratatui::layout::{Position, Rect};

use crate::search::Round;
use crate::text::Tone;
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

/// The bar's place and the words beside it. A question hides how long the search is.
fn parts(app: &App, area: Rect) -> (Rect, String) {
    let label = app.course().leader().filter(|_| !app.is_veiled()).map(|timeline| {
        let (round, last) = (timeline.round_of(app.moment()), timeline.rounds());
        let digits = last.to_string().len();
        let speed = if app.player.is_playing() {
            app.player.describe(app.lang) + "  "
        } else {
            String::new()
        };
        let total = if timeline.is_done() { last.to_string() } else { app.lang.working(last) };
        format!(" {speed}{round:>digits$} / {total} ")
    });
    let label = label.unwrap_or_default();
    (
        Rect { x: area.x + 1, width: area.width.saturating_sub(2 + text_width(&label)), ..area },
        label,
    )
}

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    let (bar, label) = parts(app, area);
    canvas.write_right(area, &label, Paint::Page);
    canvas.fill_with(bar, '─', Paint::Muted.style(canvas.theme));
    if let Some(timeline) = app.course().leader().filter(|_| !app.is_veiled()) {
        let done = u64::from(bar.width) * u64::from(timeline.round_of(app.moment()).0)
            / u64::from(timeline.rounds().0.max(1));
        canvas.fill_with(
            Rect { width: done as u16, ..bar },
            '━',
            Paint::Text(Tone::Current).style(canvas.theme),
        );
    }
}

/// The round whose share of the bar holds this place. Past the bar's end is the result.
pub fn round_at(app: &App, area: Rect, at: Position) -> Option<Round> {
    let last = app.course().leader().filter(|_| area.contains(at) && !app.is_veiled())?.rounds();
    let (bar, _) = parts(app, area);
    let along = u64::from((at.x + 1).saturating_sub(bar.x));
    Some(Round(
        (along * u64::from(last.0)).div_ceil(bar.width.max(1).into()).min(u64::from(last.0) + 1)
            as u32,
    ))
}

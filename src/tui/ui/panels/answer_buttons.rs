//! Draws the buttons that answer a question of practice. A row that is too long goes on below.

use ratatui::layout::{Position, Rect};

use crate::text::{Tone, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::action::PracticeInput;
use crate::tui::app::practice::buttons::Button;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

const GAP: u16 = 1;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    for (button_area, button) in place_buttons(app, area) {
        let paint = match button.input {
            None => Paint::Text(Tone::Plain),
            Some(_) if button.is_selected => Paint::Active,
            Some(_) => Paint::Node,
        };
        let style = canvas.bold_style(paint);
        canvas.write_styled(button_area.intersection(area), &text_of(app, &button), style);
    }
}

/// The input that a click at this position gives.
pub fn input_at(app: &App, area: Rect, position: Position) -> Option<PracticeInput> {
    let placed = place_buttons(app, area);
    placed.into_iter().find(|(button_area, _)| button_area.contains(position))?.1.input
}

/// How many rows the buttons need in a window of this width.
pub fn height(app: &App, width: u16) -> u16 {
    let placed = place_buttons(app, Rect::new(0, 0, width, 0));
    placed.last().map_or(0, |(button_area, _)| button_area.bottom())
}

fn place_buttons(app: &App, area: Rect) -> Vec<(Rect, Button)> {
    let Some(practice) = app.active_practice() else { return Vec::new() };
    // A finger needs larger buttons, which the host provides.
    if app.platform.is_touch() {
        return Vec::new();
    }
    let left = area.x + 1;
    let mut placed = Vec::new();
    let mut y = area.y;
    for row in practice.button_rows(app.lang) {
        let mut x = left;
        for button in row {
            let width = text_width(&text_of(app, &button));
            if x > left && x + width > area.right() {
                x = left;
                y += 1;
            }
            placed.push((Rect::new(x, y, width, 1), button));
            x += width + GAP;
        }
        y += 1;
    }
    placed
}

/// Where there is no color, brackets show what is a button.
fn text_of(app: &App, button: &Button) -> String {
    let label = strip_name_marks(&button.label);
    if button.input.is_none() {
        return label;
    }
    let key = button.key.map(|key| format!("{key} ")).unwrap_or_default();
    if app.display.has_marks() { format!("[{key}{label}]") } else { format!(" {key}{label} ") }
}

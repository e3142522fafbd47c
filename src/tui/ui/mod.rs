//! Draws the app's state on the screen, using the ratatui library.
//!
//! Drawing is in immediate mode: each frame is drawn anew from `&App`, and nothing here changes any
//! state. `layout` divides the window, `pictures` draws the map or the search tree, and `panels`
//! draws the text around it. All of them write through `canvas`, in the colors of `palette`.

mod canvas;
mod hit_test;
pub mod layout;
mod number_widths;
mod palette;
pub mod panels;
pub mod pictures;
mod split;
#[cfg(test)]
mod tests;

use canvas::Canvas;
use layout::{Layout, MIN_SIZE, Pane};
use palette::Paint;
use pictures::Picture;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::app::dialogs::Dialog;
use crate::scene::Scene;
use crate::search::View;
use crate::text::wrap;

/// Draws one whole frame.
pub fn draw(app: &App, buffer: &mut Buffer) {
    let window = buffer.area;
    let canvas = &mut Canvas::new(buffer, &app.display);
    canvas.fill(window, Paint::Page);
    let Some(layout) = Layout::new(app, window) else {
        draw_too_small_message(canvas, app, window);
        return;
    };

    panels::header::draw(canvas, app, layout.header);
    match app.dialog() {
        Some(Dialog::Help(help)) => panels::help::draw(canvas, app, layout.body, help.scroll),
        Some(Dialog::Picker(picker)) => {
            panels::map_picker::draw(canvas, app.lang, layout.body, picker);
        }
        Some(Dialog::Skills(panel)) => panels::skills::draw(canvas, app, layout.body, panel),
        Some(&Dialog::Notes(entry)) => {
            panels::menus::draw_notes(canvas, app, layout.main_area(), entry);
            panels::narration::draw(canvas, app, layout.narration, &app.narration(&[]));
        }
        // The other dialogs leave the search visible.
        _ => draw_lesson(canvas, app, &layout),
    }
    panels::footer::draw(canvas, app, layout.footer);
}

fn draw_too_small_message(canvas: &mut Canvas, app: &App, window: Rect) {
    let message = app.lang.window_too_small(MIN_SIZE.width, MIN_SIZE.height);
    for (row, line) in window.rows().zip(wrap(&message, window.width.into())) {
        canvas.write(row, &line, Paint::Page);
    }
}

/// Draws the usual contents of the body: the panes, and the panels beside and below them.
fn draw_lesson(canvas: &mut Canvas, app: &App, layout: &Layout) {
    let scenes = app.scenes();
    let views: Vec<&View> = scenes.iter().map(|scene| &scene.view).collect();
    for (side, pane) in layout.panes.iter().enumerate() {
        if side > 0 {
            draw_divider(canvas, layout, pane);
        }
        draw_pane(canvas, app, &scenes, side, pane);
    }

    if let (Some(area), Some(view)) = (layout.pseudocode, views.first()) {
        panels::pseudocode::draw(canvas, app, area, view);
    }
    if let Some((area, selection)) = layout.rules_panel {
        panels::menus::draw_rules(canvas, app, area, selection);
    }
    if let (Some(area), Some(Dialog::Legend(panel))) = (layout.legend_panel, app.dialog()) {
        panels::menus::draw_legend(canvas, app, area, panel);
    }

    let detail = layout.panes[0].picture.viewport().detail;
    panels::legend::draw(canvas, app, &scenes, detail, layout.color_legend);
    match app.active_practice() {
        Some(practice) => panels::skills::draw_streak(canvas, app.lang, practice, layout.progress),
        None => panels::progress::draw(canvas, app, layout.progress),
    }
    panels::answer_buttons::draw(canvas, app, layout.answer_buttons);
    let sentences = if layout.narration.height == 1 {
        app.brief_narration(&views)
    } else {
        app.narration(&views)
    };
    panels::narration::draw(canvas, app, layout.narration, &sentences);
}

/// Draws a line down the left of a pane of puzzle boards, which would run into the other pane's.
fn draw_divider(canvas: &mut Canvas, layout: &Layout, pane: &Pane) {
    if let (Some(caption), Picture::PuzzleBoards(_)) = (pane.caption, &pane.picture)
        && caption.x > layout.body.x
    {
        let height = layout.color_legend.y.saturating_sub(caption.y);
        canvas.fill_with(Rect { width: 1, height, ..caption }, '│', canvas.style(Paint::Edge));
    }
}

/// `side` is 0 for the main search, and 1 for the search that it is compared with.
fn draw_pane(canvas: &mut Canvas, app: &App, scenes: &[Scene], side: usize, pane: &Pane) {
    let scene = scenes.get(side);
    let is_main = side == 0;
    for picture in pane.pictures() {
        picture.draw(canvas, app, scene, is_main);
    }

    if let (Some(area), [left, right]) = (pane.caption, scenes) {
        let (own, other) = if is_main { (left, right) } else { (right, left) };
        panels::caption::draw(canvas, app, area, &own.view, &other.view);
    }
    if let (Some(areas), Some(scene)) = (&pane.lists, scene) {
        panels::lists::draw(canvas, app, scene, areas);
    }
}

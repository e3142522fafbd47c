//! Drawing, with one file for each panel. Nothing here changes any state.

mod canvas;
pub mod layout;
mod number_widths;
mod palette;
pub mod panels;
pub mod pictures;
mod split;
#[cfg(test)]
mod tests;

use canvas::Canvas;
use layout::{Layout, MIN_SIZE};
use palette::Paint;
use pictures::Picture;
use ratatui::Frame;
use ratatui::layout::Rect;

use super::app::App;
use super::app::dialogs::Dialog;
use crate::search::View;
use crate::text::wrap;

pub fn draw(app: &App, frame: &mut Frame) {
    let area = frame.area();
    let mut canvas = Canvas::new(frame.buffer_mut(), &app.display);
    canvas.fill(area, Paint::Page);
    let Some(layout) = Layout::new(app, area) else {
        let message = wrap(&app.lang.too_small(MIN_SIZE.width, MIN_SIZE.height), area.width.into());
        return area
            .rows()
            .zip(message)
            .for_each(|(row, line)| _ = canvas.write(row, &line, Paint::Page));
    };

    panels::header::draw(&mut canvas, app, layout.header);
    match app.dialog() {
        Some(Dialog::Help(shown)) => {
            panels::help::draw(&mut canvas, app, layout.body, shown.scroll)
        }
        Some(Dialog::Picker(picker)) => {
            panels::map_picker::draw(&mut canvas, app.lang, layout.body, picker)
        }
        Some(&Dialog::Notes(entry)) => {
            panels::menus::draw_notes(&mut canvas, app, layout.stage(), entry);
            panels::narration::draw(&mut canvas, app, layout.story, &app.story(&[]));
        }
        _ => draw_lesson(&mut canvas, app, &layout),
    }
    panels::footer::draw(&mut canvas, app, layout.footer);
}

fn draw_lesson(canvas: &mut Canvas, app: &App, layout: &Layout) {
    let scenes = app.scenes();
    let views: Vec<&View> = scenes.iter().map(|scene| &scene.view).collect();
    for (side, pane) in layout.panes.iter().enumerate() {
        let scene = scenes.get(side);
        // Two rows of boards would run together as one.
        if let (1, Some(top), Picture::Boards(_)) = (side, pane.caption, &pane.picture) {
            let divider = Rect { width: 1, height: layout.colors.y.saturating_sub(top.y), ..top };
            canvas.fill_with(divider, '│', Paint::Edge.style(canvas.theme));
        }
        pane.picture.draw(canvas, app, scene, side == 0);
        if let (Some(area), [left, right]) = (pane.caption, &views[..]) {
            let (view, other) = if side == 0 { (left, right) } else { (right, left) };
            panels::caption::draw(canvas, app, area, view, other);
        }
        if let (Some(areas), Some(scene)) = (&pane.lists, scene) {
            panels::lists::draw(canvas, app, scene, areas);
        }
    }
    if let (Some(area), Some(view)) = (layout.code, views.first()) {
        panels::pseudocode::draw(canvas, app, area, view);
    }
    if let Some((area, selection)) = layout.rules {
        panels::menus::draw_rules(canvas, app, area, selection);
    }
    if let (Some(area), Some(Dialog::Legend(panel))) = (layout.legend, app.dialog()) {
        panels::menus::draw_legend(canvas, app, area, panel);
    }
    panels::legend::draw(
        canvas,
        app,
        &scenes,
        layout.panes[0].picture.viewport().detail,
        layout.colors,
    );
    panels::progress::draw(canvas, app, layout.progress);
    let story = if layout.story.height == 1 { app.gist(&views) } else { app.story(&views) };
    panels::narration::draw(canvas, app, layout.story, &story);
}

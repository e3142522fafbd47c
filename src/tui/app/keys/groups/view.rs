//! Keys that change the view: zooming, panning, scrolling, the language and the theme.

use super::contexts::{
    ANY_PANEL, ANY_QUIZ, EDIT_GRID, INSPECT, MAIN_MODES, PLACE_ENDPOINT, PRACTICE, RULES_PANEL,
    WATCH, is_watching,
};
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{Action, CameraAction, DisplaySwitch, ListKind};
use crate::tui::app::camera::DetailLevel;
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key::{Char, F, Shift};

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::ZOOM, &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE])
            .key(Char('<'), Action::Camera(CameraAction::Zoom(Back, None)))
            .key(Char('>'), Action::Camera(CameraAction::Zoom(Forward, None)))
            .footer_if(2, is_zoom_useful),
        Binding::new(labels::PAN, &[WATCH, EDIT_GRID, INSPECT, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE])
            .arrows(Shift, |direction| Action::Camera(CameraAction::Pan(direction))),
        Binding::new(labels::FOLLOW, &[MAIN_MODES])
            .key(Char('f'), Action::Camera(CameraAction::Follow))
            .footer_if(1, |app| !app.camera.is_following || app.display.tree_scroll != 0)
            .no_button_without_footer(),
        Binding::new(labels::SCROLL_OPEN, &[MAIN_MODES, ANY_QUIZ, PRACTICE])
            .key(Char('['), Action::Scroll(ListKind::Open, Back))
            .key(Char(']'), Action::Scroll(ListKind::Open, Forward)),
        Binding::new(labels::SCROLL_CLOSED, &[MAIN_MODES, ANY_QUIZ, PRACTICE])
            .key(Char('{'), Action::Scroll(ListKind::Closed, Back))
            .key(Char('}'), Action::Scroll(ListKind::Closed, Forward)),
        Binding::new(
            labels::MORE_NARRATION,
            &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE, RULES_PANEL],
        )
        .key(Char('/'), Action::Switch(DisplaySwitch::NextPage)),
        Binding::new(
            labels::LANGUAGE,
            &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE, ANY_PANEL],
        )
        .key(Char('l'), Action::SwitchLanguage)
        .alias(F(2))
        .footer_if(6, is_watching)
        .footer_if(2, |app| app.key_context() == KeyContext::Help),
        Binding::new(labels::THEME, &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE, ANY_PANEL])
            .key(Char('t'), Action::Switch(DisplaySwitch::Theme)),
    ]
}

/// Whether the map is on screen, and is either zoomed or too large to fit in full detail.
fn is_zoom_useful(app: &App) -> bool {
    let camera = &app.camera;
    let shows_map = !camera.viewport.shows_tree;
    shows_map && (camera.zoom.is_some() || camera.viewport.fitting_detail != DetailLevel::Numbers)
}

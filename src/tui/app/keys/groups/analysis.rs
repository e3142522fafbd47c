//! Keys that explain the search: inspecting a node, the pseudocode, the search tree, overlays, the
//! shortest path, the rules panel, comparing two searches and starting a quiz.

use super::contexts::{ANY_EDITOR, ANY_QUIZ, INSPECT, MAIN_MODES, WATCH, is_watching};
use crate::search::ProblemKind;
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::{Action, DisplaySwitch, ModeKind, Navigation, Panel};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::key::Key::{Char, Enter, Esc};

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::INSPECT, &[WATCH, ANY_EDITOR])
            .key(Char('i'), Action::ToggleMode(ModeKind::Inspect))
            .footer_if(8, is_watching),
        Binding::new(labels::GO_TO_PICK_ROUND, &[MAIN_MODES])
            .key(Enter, Action::Navigate(Navigation::ToPick))
            .footer_if(1, |app| app.inspected_node().is_some())
            .no_button_without_footer(),
        Binding::new(labels::LEAVE_MODE, &[INSPECT])
            .key(Esc, Action::ToggleMode(ModeKind::Inspect))
            .alias(Char('i'))
            .footer(0),
        Binding::new(labels::PSEUDOCODE, &[MAIN_MODES])
            .key(Char('c'), Action::Switch(DisplaySwitch::Pseudocode))
            .footer_if(2, |app| is_watching(app) && app.display.is_pseudocode_toggled)
            .footer_if(5, is_watching),
        Binding::new(labels::TREE, &[WATCH, INSPECT, ANY_QUIZ])
            .essential()
            .key(Char('s'), Action::Switch(DisplaySwitch::Tree))
            .footer_if(1, |app| is_watching(app) && app.wants_tree())
            .footer_if(4, |app| is_watching(app) && is_often_drawn_as_tree(app.kind()))
            .footer_if(9, is_watching),
        Binding::new(labels::OVERLAY, &[MAIN_MODES])
            .key(Char('o'), Action::Switch(DisplaySwitch::Overlay))
            .footer_if(1, |app| app.overlay().is_some()),
        Binding::new(labels::SHOW_SHORTEST_PATH, &[MAIN_MODES])
            .key(Char('b'), Action::Switch(DisplaySwitch::ShorterPath))
            .footer_if(1, has_missed_shortest_path)
            .no_button_without_footer(),
        Binding::new(labels::RULES, &[MAIN_MODES])
            .essential()
            .key(Char('r'), Action::Open(Panel::Rules))
            .footer_if(2, |app| is_watching(app) && app.is_comparing())
            .footer_if(7, is_watching),
        Binding::new(labels::COMPARE, &[MAIN_MODES])
            .key(Char('v'), Action::ToggleComparison)
            .footer_if(1, |app| is_watching(app) && app.is_comparing())
            .footer_if(8, is_watching),
        Binding::new(labels::QUIZ, &[MAIN_MODES])
            .essential()
            .key(Char('a'), Action::ToggleMode(ModeKind::Quiz))
            .footer_if(8, is_watching),
    ]
}

fn is_often_drawn_as_tree(kind: ProblemKind) -> bool {
    match kind {
        ProblemKind::Grid => false,
        ProblemKind::Graph | ProblemKind::Puzzle => true,
    }
}

/// Whether a search on screen has ended with a path that is not the shortest.
fn has_missed_shortest_path(app: &App) -> bool {
    app.searches.sides().iter().any(|timeline| app.shorter_path(timeline).is_some())
}

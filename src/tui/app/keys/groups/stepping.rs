//! Keys that move through the search: stepping, playing, choosing a tied node and hiding a step.

use super::contexts::{MAIN_MODES, RULES_PANEL, WATCH, is_watching};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{Action, DisplaySwitch, Navigation, Panel};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::key::Key::{Arrow, Char, Digit, End, F, Home, PageDown, PageUp, Tab};

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::STEP, &[WATCH])
            .essential()
            .key(Arrow(Left), Action::Navigate(Navigation::Step(Back)))
            .key(Arrow(Right), Action::Navigate(Navigation::Step(Forward)))
            .footer(0),
        // These also work where the arrow keys move a cursor.
        Binding::new(labels::STEP, &[MAIN_MODES, RULES_PANEL])
            .key(PageUp, Action::Navigate(Navigation::Step(Back)))
            .key(PageDown, Action::Navigate(Navigation::Step(Forward)))
            .footer_if(6, |app| !is_watching(app)),
        Binding::new(labels::ROUND, &[WATCH])
            .essential()
            .key(Arrow(Up), Action::Navigate(Navigation::Round(Back)))
            .key(Arrow(Down), Action::Navigate(Navigation::Round(Forward)))
            .footer(3),
        Binding::new(labels::GO_TO_BEGINNING_OR_RESULT, &[MAIN_MODES, RULES_PANEL])
            .essential()
            .key(Home, Action::Navigate(Navigation::StartOrEnd(Back)))
            .key(End, Action::Navigate(Navigation::StartOrEnd(Forward))),
        Binding::new(labels::GO_TO_ROUND, &[WATCH])
            .key(Digit, Action::Open(Panel::Round(None)))
            .alias(Char('g')),
        Binding::new(labels::PLAY, &[WATCH])
            .essential()
            .key(Char(' '), Action::Navigate(Navigation::Play))
            .alias(F(5))
            .footer_if(1, |app| app.player.is_playing())
            .footer(3),
        Binding::new(labels::SPEED, &[WATCH])
            .key(Char('-'), Action::Navigate(Navigation::Speed(Back)))
            .alias(Char('_'))
            .key(Char('+'), Action::Navigate(Navigation::Speed(Forward)))
            .alias(Char('='))
            .footer_if(1, |app| app.player.is_playing())
            .no_button_without_footer(),
        Binding::new(labels::NEXT_TIE, &[MAIN_MODES])
            .key(Tab, Action::Navigate(Navigation::NextTie))
            .footer_if(1, |app| is_watching(app) && is_paused_at_tie(app))
            .no_button_without_footer(),
        Binding::new(labels::NEXT_ITERATION, &[WATCH])
            .key(Char('j'), Action::Navigate(Navigation::NextIteration))
            .footer_if(1, has_iterations)
            .no_button_without_footer(),
        Binding::new(labels::STEP_BY_NEIGHBOR, &[MAIN_MODES])
            .key(Char('n'), Action::Switch(DisplaySwitch::ByNeighbor))
            .footer_if(9, |app| is_watching(app) && app.display.by_neighbor),
        Binding::new(labels::HIDE_STEP, &[MAIN_MODES])
            .essential()
            .key(Char('.'), Action::Switch(DisplaySwitch::HideStep))
            .alias(Char('h'))
            .footer_if(1, |app| is_watching(app) && app.display.hides_step)
            .footer_if(6, is_watching),
    ]
}

fn has_iterations(app: &App) -> bool {
    app.searches.sides().iter().any(|timeline| timeline.problem().has_rising_bound())
}

/// Whether the screen rests on a pick for which several nodes tie.
fn is_paused_at_tie(app: &App) -> bool {
    !app.player.is_playing() && !app.is_step_hidden() && app.navigator().ties().len() > 1
}

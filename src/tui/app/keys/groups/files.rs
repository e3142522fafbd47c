//! Keys for files and for the program itself: recovering, saving, opening, notes, exporting,
//! suspending, redrawing, help and quitting.

use super::contexts::{
    ANY_PANEL, ANY_QUIZ, CONFIRM_UNSAVED, EVERYWHERE, MAIN_MODES, NOTES_PANEL, PLACE_ENDPOINT,
    PRACTICE, QUIZ_OVER, RULES_PANEL, WATCH,
};
use crate::text::interface::keys as labels;
use crate::tui::app::action::{Action, Panel};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key::{Char, Ctrl, F};
use crate::tui::app::{App, Mode};

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::RECOVER, &[WATCH])
            .key(Char('y'), Action::Recover(true))
            .key(Char('d'), Action::Recover(false)),
        Binding::new(labels::SAVE, &[MAIN_MODES, PLACE_ENDPOINT, RULES_PANEL, NOTES_PANEL])
            .key(Ctrl('s'), Action::Save)
            .footer_if(4, |app| app.document.can_undo() && app.document.is_dirty()),
        Binding::new(labels::MAPS, &[MAIN_MODES, PLACE_ENDPOINT, QUIZ_OVER, PRACTICE])
            .essential()
            .key(Char('m'), Action::Open(Panel::Maps))
            .footer_if(4, |app| matches!(app.mode, Mode::Practice))
            .footer_if(2, |app| !matches!(app.mode, Mode::Edit)),
        Binding::new(labels::OPEN, &[MAIN_MODES, PLACE_ENDPOINT])
            .key(Ctrl('o'), Action::Open(Panel::File)),
        Binding::new(labels::NOTES, &[MAIN_MODES]).key(Char('w'), Action::Open(Panel::Notes)),
        Binding::new(labels::EXPORT, &[MAIN_MODES]).key(Char('p'), Action::Open(Panel::Export)),
        Binding::new(labels::COPY_LINK, &[WATCH, PRACTICE]).key(Char('k'), Action::CopyLink),
        Binding::new(labels::SAVE_AS_PAGE, &[WATCH]).key(Char('x'), Action::SaveAsPage),
        Binding::new(labels::SUSPEND, EVERYWHERE).key(Ctrl('z'), Action::Suspend),
        Binding::new(labels::REDRAW, EVERYWHERE).key(Ctrl('l'), Action::Redraw),
        Binding::new(labels::HELP, &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE])
            .key(Char('?'), Action::Open(Panel::Help))
            .alias(F(1))
            .footer(0),
        Binding::new(
            labels::QUIT,
            &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE, ANY_PANEL, CONFIRM_UNSAVED],
        )
        .key(Char('q'), Action::Quit)
        .footer_if(0, App::is_quitting)
        .footer_if(0, |app| {
            matches!(app.key_context(), KeyContext::Watch | KeyContext::PlaceEndpoint)
        })
        .footer_if(2, |app| app.active_practice().is_some())
        .footer_if(7, |app| app.key_context() != KeyContext::ConfirmUnsaved),
        // A confirmation takes only the keys in the footer, so Ctrl-C must be shown there to work.
        Binding::new(labels::QUIT, EVERYWHERE)
            .key(Ctrl('c'), Action::Quit)
            .footer_if(0, |app| app.key_context().is_confirmation()),
    ]
}

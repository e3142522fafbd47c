//! Keys inside a panel, a prompt or a confirmation, and the key that places a missing start or
//! goal. Text that is typed into a prompt has no bindings: see `../dispatch.rs`.

use super::contexts::{
    CONFIRM_DELETE, CONFIRM_OVERWRITE, CONFIRM_UNSAVED, HELP_PANEL, LEGEND_PANEL, MAP_PICKER,
    NOTES_PANEL, PLACE_ENDPOINT, PROMPT, RULES_PANEL, SKILLS_PANEL,
};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{Action, DialogInput, Edit};
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::key::Key::{
    Arrow, Backspace, Char, Ctrl, Digit, Enter, Esc, F, PageDown, PageUp, Tab,
};

pub fn bindings() -> Vec<Binding> {
    let mut bindings = panel_bindings();
    bindings.extend(answering_bindings());
    bindings.extend(closing_bindings());
    bindings
}

/// The keys that move around in a panel and change what it shows.
fn panel_bindings() -> Vec<Binding> {
    vec![
        Binding::new(
            labels::CHOOSE_ROW,
            &[MAP_PICKER, RULES_PANEL, LEGEND_PANEL, NOTES_PANEL, SKILLS_PANEL],
        )
        .key(Arrow(Up), Action::Dialog(DialogInput::Arrow(Up)))
        .key(Arrow(Down), Action::Dialog(DialogInput::Arrow(Down)))
        .footer(1),
        Binding::new(labels::SWITCH_COLUMN, &[MAP_PICKER, SKILLS_PANEL])
            .key(Arrow(Left), Action::Dialog(DialogInput::Arrow(Left)))
            .key(Arrow(Right), Action::Dialog(DialogInput::Arrow(Right)))
            .footer(2),
        Binding::new(labels::LESSON_NUMBER, &[MAP_PICKER])
            .key(Digit, Action::Dialog(DialogInput::Type('1')))
            .footer(1),
        Binding::new(labels::SCROLL, &[HELP_PANEL])
            .key(Arrow(Up), Action::Dialog(DialogInput::Arrow(Up)))
            .key(Arrow(Down), Action::Dialog(DialogInput::Arrow(Down)))
            .footer_if(1, can_scroll_help),
        Binding::new(labels::SCROLL_PAGE, &[HELP_PANEL])
            .key(PageUp, Action::Dialog(DialogInput::Page(Back)))
            .alias(Arrow(Left))
            .key(PageDown, Action::Dialog(DialogInput::Page(Forward)))
            .alias(Arrow(Right))
            .footer_if(1, can_scroll_help),
        Binding::new(labels::CHANGE_VALUE, &[RULES_PANEL, LEGEND_PANEL])
            .key(Arrow(Left), Action::Dialog(DialogInput::Arrow(Left)))
            .key(Arrow(Right), Action::Dialog(DialogInput::Arrow(Right)))
            .footer(1),
        Binding::new(labels::TYPE_VALUE, &[RULES_PANEL])
            .key(Enter, Action::Dialog(DialogInput::Accept))
            .footer(2),
        Binding::new(labels::SWITCH_SIDE, &[RULES_PANEL])
            .key(Tab, Action::Dialog(DialogInput::OtherSide))
            .footer_if(1, App::is_comparing),
        Binding::new(labels::NEXT_LEGEND, &[LEGEND_PANEL])
            .key(Tab, Action::Dialog(DialogInput::OtherSide))
            .footer_if(1, has_several_readings),
        Binding::new(labels::ACCEPT_LEGEND, &[LEGEND_PANEL])
            .key(Enter, Action::Dialog(DialogInput::Accept))
            .alias(Esc)
            .footer(0),
        Binding::new(labels::WRITE_NOTE, &[NOTES_PANEL])
            .key(Enter, Action::Dialog(DialogInput::Accept))
            .footer(0),
        Binding::new(labels::RESTORE_NOTE, &[NOTES_PANEL])
            .key(Char('b'), Action::Dialog(DialogInput::RestoreNote))
            .footer_if(0, is_selected_note_hidden),
    ]
}

/// The keys that edit the answer to a question, and give it.
fn answering_bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::ADJUST_SIZE, &[PROMPT])
            .arrows(Arrow, |direction| Action::Dialog(DialogInput::Arrow(direction)))
            .footer_if(1, is_asking_for_size),
        Binding::new(labels::COMPLETE_PATH, &[PROMPT])
            .key(Tab, Action::Dialog(DialogInput::Complete))
            .footer_if(1, is_asking_for_path),
        Binding::new(labels::ERASE_IN_PROMPT, &[PROMPT])
            .key(Backspace, Action::Dialog(DialogInput::Erase))
            .key(Ctrl('u'), Action::Dialog(DialogInput::EraseAll)),
        Binding::new(labels::ACCEPT, &[PROMPT, MAP_PICKER, SKILLS_PANEL])
            .key(Enter, Action::Dialog(DialogInput::Accept))
            .footer(0),
        Binding::new(labels::PLACE_MISSING_ENDPOINT, &[PLACE_ENDPOINT])
            .key(Enter, Action::Edit(Edit::PutMissing))
            .alias(Char(' '))
            .footer(0),
        Binding::new(labels::OVERWRITE, &[CONFIRM_OVERWRITE])
            .key(Char('y'), Action::Dialog(DialogInput::Accept))
            .footer(0),
        Binding::new(labels::SAVE_FIRST, &[CONFIRM_UNSAVED])
            .key(Char('s'), Action::Dialog(DialogInput::Accept))
            .footer(0),
        Binding::new(labels::DELETE_RECOVERY, &[CONFIRM_DELETE])
            .key(Char('y'), Action::Dialog(DialogInput::Accept))
            .footer(0),
        // When the user is quitting, it is a second press of the quit key that discards the edits.
        Binding::new(labels::DISCARD, &[CONFIRM_UNSAVED])
            .key(Char('d'), Action::Dialog(DialogInput::Discard))
            .footer_if(0, |app| !app.is_quitting()),
    ]
}

/// The keys that close a dialog. The key that opens a panel also closes it.
fn closing_bindings() -> Vec<Binding> {
    let cancel = Action::Dialog(DialogInput::Cancel);
    vec![
        Binding::new(labels::CLOSE_HELP, &[HELP_PANEL])
            .key(Esc, cancel)
            .alias(Char('?'))
            .alias(F(1))
            .alias(Enter)
            .footer(0),
        Binding::new(labels::CLOSE_MAPS, &[MAP_PICKER]).key(Esc, cancel).alias(Char('m')).footer(0),
        Binding::new(labels::CLOSE_NOTES, &[NOTES_PANEL])
            .key(Esc, cancel)
            .alias(Char('w'))
            .footer(0),
        Binding::new(labels::CLOSE_RULES, &[RULES_PANEL])
            .key(Esc, cancel)
            .alias(Char('r'))
            .footer(0),
        Binding::new(labels::CLOSE_SKILLS, &[SKILLS_PANEL])
            .key(Esc, cancel)
            .alias(Char('p'))
            .footer(0),
        Binding::new(labels::ANSWER_NO, &[CONFIRM_DELETE, CONFIRM_OVERWRITE])
            .key(Char('n'), cancel)
            .key(Esc, cancel)
            .footer(0),
        Binding::new(labels::CANCEL, &[PROMPT, CONFIRM_UNSAVED]).key(Esc, cancel).footer(0),
    ]
}

fn can_scroll_help(app: &App) -> bool {
    app.camera.viewport.help_overflow > 0
}

fn has_several_readings(app: &App) -> bool {
    matches!(app.dialog(), Some(Dialog::Legend(panel)) if panel.ambiguous_map.interpretations.len() > 1)
}

fn is_selected_note_hidden(app: &App) -> bool {
    matches!(app.dialog(), Some(Dialog::Notes(entry)) if entry.hidden_note_time(app.notes()).is_some())
}

fn is_asking_for_size(app: &App) -> bool {
    matches!(app.dialog(), Some(Dialog::Prompt(prompt)) if prompt.asks_for_size())
}

fn is_asking_for_path(app: &App) -> bool {
    matches!(app.dialog(), Some(Dialog::Prompt(prompt)) if prompt.asks_for_path())
}

//! Keys for practice. Typed names and numbers have no bindings: see `../dispatch.rs`.

use super::contexts::{PRACTICE, PRACTICE_QUESTION, PRACTICE_RESULT, WATCH};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::practice::Form;
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::{Action, Panel, PracticeInput};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::key::Key::{Arrow, Backspace, Char, Enter, Esc, Tab};

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::MOVE_IN_ANSWER, &[PRACTICE_QUESTION])
            .key(Arrow(Left), Action::Practice(PracticeInput::Move(Left)))
            .key(Arrow(Right), Action::Practice(PracticeInput::Move(Right)))
            .alias(Tab)
            .footer_if(3, has_several_places),
        Binding::new(labels::CHOOSE_ANSWER, &[PRACTICE_QUESTION])
            .key(Arrow(Up), Action::Practice(PracticeInput::Move(Up)))
            .key(Arrow(Down), Action::Practice(PracticeInput::Move(Down))),
        Binding::new(labels::ANSWER, &[PRACTICE_QUESTION])
            .key(Enter, Action::Practice(PracticeInput::Submit))
            .footer(1),
        Binding::new(labels::ERASE_IN_ANSWER, &[PRACTICE_QUESTION])
            .key(Backspace, Action::Practice(PracticeInput::Erase)),
        Binding::new(labels::GIVE_UP, &[PRACTICE_QUESTION])
            .key(Char('x'), Action::Practice(PracticeInput::Reveal))
            .footer(1),
        Binding::new(labels::NEXT_QUESTION, &[PRACTICE_RESULT])
            .key(Enter, Action::Practice(PracticeInput::NextQuestion))
            .alias(Char(' '))
            .footer(0),
        Binding::new(labels::STEP_THROUGH, &[PRACTICE_RESULT])
            .key(Char('s'), Action::Practice(PracticeInput::StepThrough))
            .footer(0),
        Binding::new(labels::BACK_TO_PRACTICE, &[WATCH])
            .key(Esc, Action::ResumePractice)
            .footer_if(0, |app| app.practice.is_some())
            .no_button_without_footer(),
        Binding::new(labels::SKILLS, &[PRACTICE])
            .key(Char('p'), Action::Open(Panel::Skills))
            .footer(1),
    ]
}

/// Whether there are fields or choices to move among.
fn has_several_places(app: &App) -> bool {
    app.active_practice().is_some_and(|practice| match &practice.part().form {
        Form::OneOf(_) => true,
        Form::Numbers(fields, _) => fields.len() > 1,
        Form::Sequence(_) => false,
    })
}

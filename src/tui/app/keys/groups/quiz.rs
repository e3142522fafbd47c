//! Keys that answer the quiz. Typed names and numbers have no bindings: see `../dispatch.rs`.

use super::contexts::{ANY_QUIZ, QUIZ_NUMBERS, QUIZ_OVER, QUIZ_PATH, QUIZ_PICK};
use crate::grid::Direction::{Left, Right};
use crate::search::Outcome;
use crate::text::interface::keys::{self as labels, KeyLabel};
use crate::tui::app::App;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{Action, ModeKind, QuizInput};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key::{Arrow, Backspace, Char, Enter, Esc, Tab};
use crate::tui::app::quiz::Question;

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::ANSWER, &[QUIZ_PICK, QUIZ_NUMBERS, QUIZ_PATH])
            .key(Enter, Action::Quiz(QuizInput::Submit))
            .footer_if(1, |app| app.key_context() != KeyContext::QuizNumbers)
            .footer(4),
        skip(labels::SKIP_WALL, 'w', Outcome::Wall),
        skip(labels::SKIP_BLOCKED, 'b', Outcome::Blocked),
        skip(labels::SKIP_CLOSED, 'c', Outcome::Closed),
        skip(labels::SKIP_OPEN, 'o', Outcome::Kept),
        skip(labels::SKIP_ON_ROUTE, 'r', Outcome::Cycle),
        skip(labels::SKIP_CUT, 'x', Outcome::Cut),
        skip(labels::SKIP_CORNER, 'k', Outcome::Corner),
        Binding::new(labels::SWITCH_FIELD, &[QUIZ_NUMBERS])
            .key(Arrow(Left), Action::Quiz(QuizInput::Field(Back)))
            .key(Arrow(Right), Action::Quiz(QuizInput::Field(Forward)))
            .footer_if(3, asks_about_neighbor),
        Binding::new(labels::ERASE_IN_ANSWER, &[QUIZ_PICK, QUIZ_NUMBERS, QUIZ_PATH])
            .key(Backspace, Action::Quiz(QuizInput::Erase))
            .footer_if(3, |app| app.key_context() == KeyContext::QuizPath),
        Binding::new(labels::SHOW_ANSWER, &[QUIZ_PICK, QUIZ_NUMBERS, QUIZ_PATH])
            .key(Tab, Action::Quiz(QuizInput::Reveal))
            .footer(2),
        Binding::new(labels::ANOTHER_QUIZ, &[QUIZ_OVER])
            .key(Char('n'), Action::AnotherQuiz)
            .footer(0),
        Binding::new(labels::LEAVE_MODE, &[ANY_QUIZ])
            .key(Esc, Action::ToggleMode(ModeKind::Quiz))
            .footer(0),
    ]
}

/// A key that gives a reason to skip a neighbor. It is offered only if this search can have it.
fn skip(label: KeyLabel, key: char, reason: Outcome) -> Binding {
    let can_occur =
        move |app: &App| app.main_search().is_some_and(|search| search.problem().can_have(reason));
    Binding::new(label, &[QUIZ_NUMBERS])
        .key(Char(key), Action::Quiz(QuizInput::Skip(reason)))
        .footer_if(1, move |app| asks_about_neighbor(app) && can_occur(app))
        .no_button_without_footer()
}

/// Other questions take a number in the same way, but have one field and nothing to skip.
fn asks_about_neighbor(app: &App) -> bool {
    matches!(app.question(), Some(Question::Neighbor { .. }))
}

//! Keys that answer the quiz. Typed names and numbers have no bindings: see `../dispatch.rs`.

use super::contexts::{ANY_QUIZ, QUIZ_NEIGHBOR, QUIZ_OVER, QUIZ_PATH, QUIZ_PICK};
use crate::grid::Direction::{Left, Right};
use crate::search::{Outcome, SearchMode};
use crate::text::interface::keys as labels;
use crate::tui::app::App;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{Action, ModeKind, QuizInput};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key::{Arrow, Backspace, Char, Enter, Esc, Tab};
use crate::tui::app::quiz::Question;

pub fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::ANSWER, &[QUIZ_PICK, QUIZ_NEIGHBOR, QUIZ_PATH])
            .key(Enter, Action::Quiz(QuizInput::Submit))
            .footer_if(1, |app| app.key_context() != KeyContext::QuizNeighbor)
            .footer(4),
        // Each of the next seven keys gives a reason to skip a neighbor. The footer shows only the
        // reasons that can occur in this search.
        Binding::new(labels::SKIP_WALL, &[QUIZ_NEIGHBOR])
            .key(Char('w'), Action::Quiz(QuizInput::Skip(Outcome::Wall)))
            .footer_if(1, is_grid),
        Binding::new(labels::SKIP_BLOCKED, &[QUIZ_NEIGHBOR])
            .key(Char('b'), Action::Quiz(QuizInput::Skip(Outcome::Blocked)))
            .footer_if(1, |app| asks_about_neighbor(app) && has_closed_edge(app)),
        Binding::new(labels::SKIP_CLOSED, &[QUIZ_NEIGHBOR])
            .key(Char('c'), Action::Quiz(QuizInput::Skip(Outcome::Closed)))
            .footer_if(1, |app| !app.file().rules.is_tree()),
        Binding::new(labels::SKIP_OPEN, &[QUIZ_NEIGHBOR])
            .key(Char('o'), Action::Quiz(QuizInput::Skip(Outcome::Kept)))
            .footer_if(1, |app| !app.file().rules.is_tree()),
        Binding::new(labels::SKIP_ON_ROUTE, &[QUIZ_NEIGHBOR])
            .key(Char('r'), Action::Quiz(QuizInput::Skip(Outcome::Cycle)))
            .footer_if(1, |app| {
                asks_about_neighbor(app) && app.file().rules.search_mode() == SearchMode::Acyclic
            }),
        Binding::new(labels::SKIP_CUT, &[QUIZ_NEIGHBOR])
            .key(Char('x'), Action::Quiz(QuizInput::Skip(Outcome::Cut)))
            .footer_if(1, |app| {
                asks_about_neighbor(app) && app.file().rules.bound_kind().is_some()
            }),
        Binding::new(labels::SKIP_CORNER, &[QUIZ_NEIGHBOR])
            .key(Char('k'), Action::Quiz(QuizInput::Skip(Outcome::Corner)))
            .footer_if(1, has_diagonal_moves),
        Binding::new(labels::SWITCH_FIELD, &[QUIZ_NEIGHBOR])
            .key(Arrow(Left), Action::Quiz(QuizInput::Field(Back)))
            .key(Arrow(Right), Action::Quiz(QuizInput::Field(Forward)))
            .footer_if(3, asks_about_neighbor),
        Binding::new(labels::ERASE_IN_ANSWER, &[QUIZ_PICK, QUIZ_NEIGHBOR, QUIZ_PATH])
            .key(Backspace, Action::Quiz(QuizInput::Erase))
            .footer_if(3, |app| app.key_context() == KeyContext::QuizPath),
        Binding::new(labels::SHOW_ANSWER, &[QUIZ_PICK, QUIZ_NEIGHBOR, QUIZ_PATH])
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

/// A question about a bound takes a number in the same way, but has nothing to skip.
fn asks_about_neighbor(app: &App) -> bool {
    matches!(app.question(), Some(Question::Neighbor { .. }))
}

fn is_grid(app: &App) -> bool {
    app.file().draft().is_some()
}

fn has_closed_edge(app: &App) -> bool {
    app.file().graph().is_some_and(|graph| graph.edges().iter().any(|edge| edge.is_closed))
}

fn has_diagonal_moves(app: &App) -> bool {
    app.main_search().is_some_and(|timeline| timeline.problem().has_diagonals())
}

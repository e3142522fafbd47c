//! Keys, and how one becomes an action.

use std::fmt;

use super::action::{Action, Answer, Edit, Panel, Reply};
use super::confirm::Confirm;
use super::dialog::Dialog;
use super::keymap::{Binding, bindings};
use super::quiz::Question;
use super::{App, Mode};
use crate::grid::{Direction, narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Shift(Direction),
    F(u8),
    /// In the key table, any of `0` to `9`.
    Digit,
    PageUp,
    PageDown,
    Home,
    End,
    Tab,
    Enter,
    Esc,
    Backspace,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => write!(f, "{}", direction.arrow()),
            Self::Shift(direction) => write!(f, "Shift-{}", direction.arrow()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Digit => f.write_str("0-9"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            _ => write!(f, "{self:?}"),
        }
    }
}

/// What the keyboard is doing now, which decides what a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    Watch,
    Edit,
    EditGraph,
    EditPuzzle,
    Inspect,
    /// The map lacks a start or a goal.
    Place,
    QuizPick,
    QuizNeighbor,
    QuizOver,
    Help,
    Picker,
    Rules,
    Legend,
    Notes,
    Prompt,
    Unsaved,
    Delete,
    Overwrite,
}

impl App {
    pub fn context(&self) -> Context {
        match (self.dialog(), &self.mode) {
            (Some(Dialog::Help { .. }), _) => Context::Help,
            (Some(Dialog::Picker { .. }), _) => Context::Picker,
            (Some(Dialog::Rules(_)), _) => Context::Rules,
            (Some(Dialog::Legend(_)), _) => Context::Legend,
            (Some(Dialog::Notes(_)), _) => Context::Notes,
            (Some(Dialog::Prompt(_)), _) => Context::Prompt,
            (Some(Dialog::Confirm(Confirm::Unsaved(_))), _) => Context::Unsaved,
            (Some(Dialog::Confirm(Confirm::Delete)), _) => Context::Delete,
            (Some(Dialog::Confirm(Confirm::Overwrite(..))), _) => Context::Overwrite,
            _ if self.document.now.file.missing_end().is_some() => Context::Place,
            (_, Mode::Watch) => Context::Watch,
            (_, Mode::Edit) if self.file().graph().is_some() => Context::EditGraph,
            (_, Mode::Edit) if self.file().puzzle().is_some() => Context::EditPuzzle,
            (_, Mode::Edit) => Context::Edit,
            (_, Mode::Inspect) => Context::Inspect,
            (_, Mode::Quiz(_)) => match self.question() {
                Some(Question::Pick(_)) => Context::QuizPick,
                Some(Question::Neighbor { .. }) => Context::QuizNeighbor,
                None => Context::QuizOver,
            },
        }
    }

    /// The bindings that apply now, in the table's order.
    pub fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        let context = self.context();
        bindings().filter(move |binding| binding.contexts.contains(&context))
    }

    pub fn press(&mut self, key: Key) {
        if let Some(action) = self.action_for(key) {
            self.update(action);
        }
    }

    fn action_for(&self, key: Key) -> Option<Action> {
        // Where work is at stake, only the keys on show do anything.
        let is_strict =
            matches!(self.context(), Context::Unsaved | Context::Delete | Context::Overwrite);
        let bound = |key| {
            self.bindings().find_map(|binding| {
                let is_shown = || {
                    (binding.offer)(self).is_some()
                        && binding.keys.iter().any(|&(shown, _)| shown == key)
                };
                binding.action_for(key).filter(|action| {
                    !is_strict || matches!(action, Action::Suspend | Action::Redraw) || is_shown()
                })
            })
        };
        let Key::Char(typed) = key else { return bound(key) };
        // Neither Caps Lock nor an input method's full-width signs may stop a lesson.
        let plain = narrow(typed).to_ascii_lowercase();
        match (self.context(), plain) {
            (Context::Prompt, _) => Some(Action::Dialog(Reply::Type(typed))),
            (Context::QuizNeighbor, '0'..='9' | '.' | ',' | ' ' | 'i') => {
                Some(Action::Quiz(Answer::Type(plain)))
            }
            (_, '0'..='9') => bound(Key::Digit).map(|action| match action {
                Action::Edit(_) => Action::Edit(Edit::Digit(plain as u8 - b'0')),
                Action::Dialog(_) => Action::Dialog(Reply::Type(plain)),
                _ => Action::Open(Panel::Round(Some(plain))),
            }),
            _ => bound(Key::Char(plain)),
        }
    }
}

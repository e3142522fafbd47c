//! How a key becomes an action.

use super::context::KeyContext;
use super::key::Key;
use super::keymap::{Binding, bindings};
use crate::grid::to_halfwidth;
use crate::tui::app::App;
use crate::tui::app::action::{Action, DialogInput, Edit, Panel, QuizInput};

impl App {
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
        let is_strict = matches!(
            self.context(),
            KeyContext::Unsaved | KeyContext::Delete | KeyContext::Overwrite
        );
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
        let plain = to_halfwidth(typed).to_ascii_lowercase();
        match (self.context(), plain) {
            (KeyContext::Prompt, _) => Some(Action::Dialog(DialogInput::Type(typed))),
            (KeyContext::QuizNeighbor, '0'..='9' | '.' | ',' | ' ' | 'i') => {
                Some(Action::Quiz(QuizInput::Type(plain)))
            }
            (_, '0'..='9') => bound(Key::Digit).map(|action| match action {
                Action::Edit(_) => Action::Edit(Edit::Digit(plain as u8 - b'0')),
                Action::Dialog(_) => Action::Dialog(DialogInput::Type(plain)),
                _ => Action::Open(Panel::Round(Some(plain))),
            }),
            _ => bound(Key::Char(plain)),
        }
    }
}

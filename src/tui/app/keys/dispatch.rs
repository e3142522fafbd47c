//! Turns a key press into an `Action`, by looking it up among the active bindings.
//!
//! Typed text is the exception. In a prompt, and in the answer to a question, a character goes
//! straight to the text and is not looked up.

use super::binding::Binding;
use super::context::KeyContext;
use super::key::Key;
use super::keymap::all_bindings;
use crate::grid::to_halfwidth;
use crate::tui::app::App;
use crate::tui::app::action::{Action, DialogInput, Edit, Panel, PracticeInput, QuizInput};

impl App {
    /// The bindings that are active in the current context, in the order of the key table.
    pub fn active_bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        let context = self.key_context();
        let platform = self.platform;
        all_bindings().filter(move |binding| {
            binding.contexts.contains(&context) && binding.is_offered_on(platform)
        })
    }

    /// Handles a key press. A key that means nothing in the current context is ignored.
    pub fn press(&mut self, key: Key) {
        let action = match key {
            Key::Char(typed) => self.action_for_character(typed),
            _ => self.bound_action(key),
        };
        if let Some(action) = action {
            self.update(action);
        }
    }

    /// Whether this key goes into a name that the quiz asks for, and not to its binding.
    pub fn types_into_name(&self, key: Key) -> bool {
        let (Key::Char(character), Some(quiz), Some(timeline)) =
            (key, self.quiz(), self.main_search())
        else {
            return false;
        };
        matches!(self.key_context(), KeyContext::QuizPick | KeyContext::QuizPath)
            && (self.bound_action(key).is_none()
                || quiz.names.overrides_key(timeline.problem(), character))
    }

    /// Whether a character goes into the answer to a question of practice, and not to its binding.
    fn types_into_answer(&self, character: char) -> bool {
        self.bound_action(Key::Char(character)).is_none()
            || self.active_practice().is_some_and(|practice| practice.continues_word(character))
    }

    fn action_for_character(&self, typed: char) -> Option<Action> {
        // Keys must keep working with Caps Lock on, and with a Chinese input method, which types
        // full-width characters.
        let normalized = to_halfwidth(typed).to_ascii_lowercase();

        match (self.key_context(), normalized) {
            (KeyContext::Prompt, _) => Some(Action::Dialog(DialogInput::Type(typed))),
            _ if self.types_into_name(Key::Char(normalized)) => {
                Some(Action::Quiz(QuizInput::Type(typed)))
            }
            (KeyContext::PracticeQuestion, _) if self.types_into_answer(normalized) => {
                Some(Action::Practice(PracticeInput::Type(normalized)))
            }
            // The `i` is short for infinity.
            (KeyContext::QuizNumbers, '0'..='9' | '.' | ',' | ' ' | 'i') => {
                Some(Action::Quiz(QuizInput::Type(normalized)))
            }
            (_, '0'..='9') => Some(with_digit(self.bound_action(Key::Digit)?, normalized)),
            _ => self.bound_action(Key::Char(normalized)),
        }
    }

    /// The action of the first active binding that has this key.
    pub fn bound_action(&self, key: Key) -> Option<Action> {
        let is_confirmation = self.key_context().is_confirmation();

        self.active_bindings().find_map(|binding| {
            let action = binding.action_for(key)?;
            // A confirmation takes only the keys that the footer shows, so that a stray key cannot
            // lose the user's work.
            let is_allowed = !is_confirmation
                || matches!(action, Action::Suspend | Action::Redraw)
                || binding.shows_in_footer(key, self);
            is_allowed.then_some(action)
        })
    }
}

/// Puts the digit that was pressed into the placeholder action of a `Key::Digit` binding.
fn with_digit(placeholder: Action, digit: char) -> Action {
    match placeholder {
        Action::Edit(_) => Action::Edit(Edit::Digit(digit as u8 - b'0')),
        Action::Dialog(_) => Action::Dialog(DialogInput::Type(digit)),
        _ => Action::Open(Panel::Round(Some(digit))),
    }
}

//! What the keyboard is doing now, which decides what a key means.

use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::confirm::Confirm;
use crate::tui::app::quiz::Question;
use crate::tui::app::{App, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyContext {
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
    pub fn context(&self) -> KeyContext {
        match (self.dialog(), &self.mode) {
            (Some(Dialog::Help { .. }), _) => KeyContext::Help,
            (Some(Dialog::Picker { .. }), _) => KeyContext::Picker,
            (Some(Dialog::Rules(_)), _) => KeyContext::Rules,
            (Some(Dialog::Legend(_)), _) => KeyContext::Legend,
            (Some(Dialog::Notes(_)), _) => KeyContext::Notes,
            (Some(Dialog::Prompt(_)), _) => KeyContext::Prompt,
            (Some(Dialog::Confirm(Confirm::Unsaved(_))), _) => KeyContext::Unsaved,
            (Some(Dialog::Confirm(Confirm::Delete)), _) => KeyContext::Delete,
            (Some(Dialog::Confirm(Confirm::Overwrite(..))), _) => KeyContext::Overwrite,
            _ if self.document.current.file.missing_end().is_some() => KeyContext::Place,
            (_, Mode::Watch) => KeyContext::Watch,
            (_, Mode::Edit) if self.file().graph().is_some() => KeyContext::EditGraph,
            (_, Mode::Edit) if self.file().puzzle().is_some() => KeyContext::EditPuzzle,
            (_, Mode::Edit) => KeyContext::Edit,
            (_, Mode::Inspect) => KeyContext::Inspect,
            (_, Mode::Quiz(_)) => match self.question() {
                Some(Question::Pick(_)) => KeyContext::QuizPick,
                Some(Question::Neighbor { .. }) => KeyContext::QuizNeighbor,
                None => KeyContext::QuizOver,
            },
        }
    }
}

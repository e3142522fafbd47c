//! What the keyboard is doing now, which decides what a key means.

use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::confirm::Confirm;
use crate::tui::app::quiz::Question;
use crate::tui::app::{App, Mode};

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
}

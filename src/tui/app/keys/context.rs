//! Reduces the app's state to one `KeyContext`, which decides which key bindings are active.

use crate::mapfile::DraftInstance;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::confirm::Confirm;
use crate::tui::app::quiz::{AnswerForm, Question};
use crate::tui::app::{App, Mode};

/// The mode or dialog that has the keyboard. A key has at most one meaning in each context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyContext {
    /// Stepping through the search. This is the default.
    Watch,
    /// Editing a grid.
    EditGrid,
    EditGraph,
    EditPuzzle,
    Inspect,
    /// The map has no start or no goal, and the user must place it.
    PlaceEndpoint,
    /// The quiz asks which node is picked next.
    QuizPick,
    /// The quiz asks for numbers, such as a neighbor's F, G and H.
    QuizNumbers,
    /// The quiz asks for the path.
    QuizPath,
    QuizOver,
    /// A question of practice is waiting for its answer.
    PracticeQuestion,
    /// That question has been answered, and the solution is on screen.
    PracticeResult,
    /// The panel with the state of each skill.
    Skills,
    Help,
    /// The list of lessons and maps.
    MapPicker,
    Rules,
    /// The panel that asks what the symbols of an imported map mean.
    Legend,
    Notes,
    /// A line of text is being typed.
    Prompt,
    /// Asking whether to save unsaved edits before leaving the map.
    ConfirmUnsaved,
    /// Asking whether to delete the edits that were recovered from an earlier run.
    ConfirmDelete,
    /// Asking whether to overwrite a file.
    ConfirmOverwrite,
}

impl KeyContext {
    /// Whether a wrong key could lose the user's work here.
    pub(super) fn is_confirmation(self) -> bool {
        matches!(self, Self::ConfirmUnsaved | Self::ConfirmDelete | Self::ConfirmOverwrite)
    }

    fn of_dialog(dialog: &Dialog) -> Self {
        match dialog {
            Dialog::Help(_) => Self::Help,
            Dialog::Picker(_) => Self::MapPicker,
            Dialog::Rules(_) => Self::Rules,
            Dialog::Legend(_) => Self::Legend,
            Dialog::Notes(_) => Self::Notes,
            Dialog::Skills(_) => Self::Skills,
            Dialog::Prompt(_) => Self::Prompt,
            Dialog::Confirm(Confirm::Unsaved(_)) => Self::ConfirmUnsaved,
            Dialog::Confirm(Confirm::DeleteRecovery) => Self::ConfirmDelete,
            Dialog::Confirm(Confirm::Overwrite(..)) => Self::ConfirmOverwrite,
        }
    }
}

impl App {
    /// The current key context. An open dialog comes first, then a missing start or goal, and then
    /// the mode.
    pub fn key_context(&self) -> KeyContext {
        if let Some(dialog) = self.dialog() {
            return KeyContext::of_dialog(dialog);
        }
        if self.file().missing_endpoint().is_some() {
            return KeyContext::PlaceEndpoint;
        }

        match self.mode {
            Mode::Watch => KeyContext::Watch,
            Mode::Edit => match self.file().instance {
                DraftInstance::Grid(_) => KeyContext::EditGrid,
                DraftInstance::Graph(_) => KeyContext::EditGraph,
                DraftInstance::Puzzle(_) => KeyContext::EditPuzzle,
            },
            Mode::Inspect => KeyContext::Inspect,
            Mode::Quiz(_) => match self.question().map(Question::answer_form) {
                Some(AnswerForm::Node) => KeyContext::QuizPick,
                Some(AnswerForm::Numbers) => KeyContext::QuizNumbers,
                Some(AnswerForm::Path) => KeyContext::QuizPath,
                None => KeyContext::QuizOver,
            },
            Mode::Practice => match self.active_practice() {
                Some(practice) if practice.is_answered() => KeyContext::PracticeResult,
                _ => KeyContext::PracticeQuestion,
            },
        }
    }
}

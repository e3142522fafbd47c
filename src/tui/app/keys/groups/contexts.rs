//! Named sets of key contexts, with which a binding says where it is active.

use crate::tui::app::App;
use crate::tui::app::keys::context::KeyContext;

type Contexts = &'static [KeyContext];

pub const WATCH: Contexts = &[KeyContext::Watch];
pub const INSPECT: Contexts = &[KeyContext::Inspect];
pub const PLACE_ENDPOINT: Contexts = &[KeyContext::PlaceEndpoint];

pub const EDIT_GRID: Contexts = &[KeyContext::EditGrid];
pub const EDIT_GRAPH: Contexts = &[KeyContext::EditGraph];
pub const EDIT_PUZZLE: Contexts = &[KeyContext::EditPuzzle];
pub const ANY_EDITOR: Contexts =
    &[KeyContext::EditGrid, KeyContext::EditGraph, KeyContext::EditPuzzle];

/// Watching, editing and inspecting: the modes in which the user can step through the search.
pub const MAIN_MODES: Contexts = &[
    KeyContext::Watch,
    KeyContext::EditGrid,
    KeyContext::EditGraph,
    KeyContext::EditPuzzle,
    KeyContext::Inspect,
];

pub const QUIZ_PICK: Contexts = &[KeyContext::QuizPick];
pub const QUIZ_NUMBERS: Contexts = &[KeyContext::QuizNumbers];
pub const QUIZ_PATH: Contexts = &[KeyContext::QuizPath];
pub const QUIZ_OVER: Contexts = &[KeyContext::QuizOver];
pub const ANY_QUIZ: Contexts =
    &[KeyContext::QuizPick, KeyContext::QuizNumbers, KeyContext::QuizPath, KeyContext::QuizOver];

pub const PRACTICE_QUESTION: Contexts = &[KeyContext::PracticeQuestion];
pub const PRACTICE_RESULT: Contexts = &[KeyContext::PracticeResult];
pub const PRACTICE: Contexts = &[KeyContext::PracticeQuestion, KeyContext::PracticeResult];

pub const SKILLS_PANEL: Contexts = &[KeyContext::Skills];
pub const HELP_PANEL: Contexts = &[KeyContext::Help];
pub const MAP_PICKER: Contexts = &[KeyContext::MapPicker];
pub const RULES_PANEL: Contexts = &[KeyContext::Rules];
pub const LEGEND_PANEL: Contexts = &[KeyContext::Legend];
pub const NOTES_PANEL: Contexts = &[KeyContext::Notes];
pub const ANY_PANEL: Contexts = &[
    KeyContext::Help,
    KeyContext::MapPicker,
    KeyContext::Rules,
    KeyContext::Legend,
    KeyContext::Notes,
    KeyContext::Skills,
];

pub const PROMPT: Contexts = &[KeyContext::Prompt];
pub const CONFIRM_UNSAVED: Contexts = &[KeyContext::ConfirmUnsaved];
pub const CONFIRM_DELETE: Contexts = &[KeyContext::ConfirmDelete];
pub const CONFIRM_OVERWRITE: Contexts = &[KeyContext::ConfirmOverwrite];
pub const ANY_CONFIRMATION: Contexts =
    &[KeyContext::ConfirmUnsaved, KeyContext::ConfirmDelete, KeyContext::ConfirmOverwrite];

pub const EVERYWHERE: &[Contexts] =
    &[MAIN_MODES, PLACE_ENDPOINT, ANY_QUIZ, PRACTICE, ANY_PANEL, PROMPT, ANY_CONFIRMATION];

/// Many keys work in all of the main modes, but appear in the footer only while this holds.
pub fn is_watching(app: &App) -> bool {
    app.key_context() == KeyContext::Watch
}

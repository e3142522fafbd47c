//! The steps of saving, exporting, generating and recovering a map.
//!
//! The app does no I/O itself. These functions return effects that ask the host to write
//! a file, and then turn its answer into the next effects. A write that fails loses no edits.

use std::path::PathBuf;

use super::dialogs::prompt_purpose::{Leave, PromptPurpose};
use super::document::{Document, DocumentState};
use super::effect::Effect;
use super::request::{FileContents, FileName, OverwritePolicy, Request, WriteError};
use crate::lessons::generated;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::Bilingual;
use crate::mapfile::opened::{Fingerprint, Origin};
use crate::search::ProblemKind;
use crate::text::Lang;

/// Saves in place if the map came from a file in our own format, and otherwise asks for a name.
pub fn save(document: &Document, after_saving: Option<Leave>) -> Vec<Effect> {
    let origin = &document.origin;
    match origin {
        Origin::Native(path, fingerprint) => vec![Effect::Request(Request::Write(
            FileName::Path(path.clone()),
            contents_to_save(&document.current, after_saving),
            OverwritePolicy::Unchanged(*fingerprint),
        ))],
        Origin::Unsaved(_) => vec![ask_for_name(origin, PromptPurpose::Save(after_saving), "txt")],
        Origin::Imported(_) => vec![
            ask_for_name(origin, PromptPurpose::Save(after_saving), "txt"),
            Effect::note(|lang| lang.foreign_format_needs_new_name(&origin.name())),
        ],
    }
}

/// What to write in order to save this state.
pub fn contents_to_save(state: &DocumentState, after_saving: Option<Leave>) -> FileContents {
    let (file, newly_stale_notes) = state.to_save();
    FileContents {
        text: file.to_string(),
        purpose: PromptPurpose::Save(after_saving),
        stale_notes: newly_stale_notes,
    }
}

/// Asks for a file name, and suggests an unused one beside the map's own file, if it has one.
pub fn ask_for_name(origin: &Origin, purpose: PromptPurpose, extension: &'static str) -> Effect {
    let stem = match origin {
        Origin::Native(path, _) | Origin::Imported(path) => {
            path.with_extension("").display().to_string()
        }
        Origin::Unsaved(name) => name.clone(),
    };
    Effect::Request(Request::UnusedName { purpose, stem, extension })
}

/// The effects that follow an attempt to write a file.
pub fn handle_write_result(
    path: PathBuf,
    contents: FileContents,
    result: Result<(), WriteError>,
) -> Vec<Effect> {
    match result {
        Ok(()) => after_write(path, contents),
        Err(error) => after_failed_write(path, contents, error),
    }
}

fn after_write(path: PathBuf, contents: FileContents) -> Vec<Effect> {
    let PromptPurpose::Save(after_saving) = contents.purpose else {
        return vec![Effect::note(|lang| lang.wrote_file(&lang.file_name(&path)))];
    };

    let message = Effect::note(|lang| {
        lang.join_sentences(&[
            lang.saved_file(&lang.file_name(&path)),
            lang.notes_hidden(&contents.stale_notes),
        ])
    });
    let origin = Origin::Native(path, Fingerprint::of(&contents.text));

    let mut effects = vec![Effect::Saved(origin), message];
    if let Some(leave) = after_saving {
        effects.push(Effect::LeaveWithoutAsking(leave));
    }
    effects
}

/// Asks whether to overwrite the file, or else reopens the prompt so that another name can be tried.
fn after_failed_write(path: PathBuf, contents: FileContents, error: WriteError) -> Vec<Effect> {
    let ask_again =
        Effect::PromptWithSuggestion(contents.purpose.clone(), path.display().to_string());
    match error {
        WriteError::Exists => vec![Effect::ConfirmOverwrite(path, contents)],
        WriteError::Changed => {
            vec![Effect::warning(Lang::changed_on_disk), Effect::ConfirmOverwrite(path, contents)]
        }
        WriteError::NotAFile => {
            vec![Effect::warning(|lang| lang.not_a_file(&lang.file_name(&path))), ask_again]
        }
        WriteError::Failed(io_error) => {
            let was_saving = matches!(contents.purpose, PromptPurpose::Save(_));
            let warning = Effect::warning(|lang| {
                let reassurance = if was_saving { lang.edits_still_here() } else { String::new() };
                lang.join_sentences(&[lang.write_error(&path, &io_error), reassurance])
            });
            vec![warning, ask_again]
        }
    }
}

/// Generates a map from a seed, and returns the effect that opens it.
pub fn open_generated(kind: GeneratorKind, size: (usize, usize), seed: u64) -> Effect {
    match generated::generate(kind, size, seed) {
        Ok(file) => Effect::Leave(Leave::open_unsaved(format!("{kind}-{seed}"), file)),
        Err(error) => Effect::warning(|lang| lang.size_error(&error)),
    }
}

/// Generates a problem of this kind that can be traced by hand, and returns the effect that begins
/// the quiz on it.
pub fn open_quiz_problem(kind: ProblemKind, seed: u64) -> Effect {
    let (generator, size) = match kind {
        ProblemKind::Grid => (GeneratorKind::Exercise, generated::EXERCISE_SIZE),
        ProblemKind::Graph => (GeneratorKind::Exam, (generated::DEFAULT_NODE_COUNT, 0)),
        ProblemKind::Puzzle => (GeneratorKind::Puzzle, generated::DEFAULT_PUZZLE_MOVES),
    };
    match open_generated(generator, size, seed) {
        Effect::Leave(Leave::ToOpen(opened)) => Effect::Leave(Leave::ToQuiz(opened)),
        warning => warning,
    }
}

/// What is known about the recovery files, which hold edits that earlier runs left unsaved.
#[derive(Default)]
pub struct RecoveryState {
    /// How many recovery files there are.
    pub count: usize,
    /// Why the newest one could not be opened, if that was tried and failed.
    pub error: Option<Bilingual>,
}

impl RecoveryState {
    /// The message that offers to open or delete the newest recovery file.
    pub fn message(&self, lang: Lang) -> String {
        let about_newest = match &self.error {
            Some(reason) => lang.recovery_unreadable(&lang.localize(reason)),
            None => lang.recovery_offer(),
        };
        let about_others =
            if self.count > 1 { lang.older_recoveries(self.count - 1) } else { String::new() };
        lang.join_sentences(&[about_newest, about_others])
    }
}

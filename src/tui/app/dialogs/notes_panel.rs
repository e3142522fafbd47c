//! The notes panel, in which a teacher writes a map's title and its teaching notes.
//!
//! A note describes one moment of one particular search, so an edit that changes the search hides
//! the note. The panel can restore such a note if the teacher finds that it is still true.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::prompt_purpose::{NoteEntry, PromptPurpose};
use crate::grid::Direction;
use crate::lessons::notes::Notes;
use crate::mapfile::{AnyFile, Bilingual, NoteTime};
use crate::text::{Lang, Sentence, Tone};
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{Effect, InputContext};

/// The rows of the panel: the title, the existing notes, and the notes that could be written now.
pub fn entries(context: InputContext) -> Vec<NoteEntry> {
    let mut times: BTreeSet<NoteTime> = context.state.file.about.notes.keys().copied().collect();
    times.extend([NoteTime::Start, NoteTime::of(context.moment), NoteTime::End, NoteTime::Try]);

    let mut entries = vec![NoteEntry::Title];
    entries.extend(times.into_iter().map(NoteEntry::Note));
    entries
}

impl NoteEntry {
    /// The entry that is selected when the panel opens: the first hidden note, or else the note for
    /// the current moment.
    pub fn initial_selection(context: InputContext) -> Self {
        let shown = context.notes.time_shown_at(context.moment);
        entries(context)
            .into_iter()
            .find(|entry| entry.hidden_note_time(context.notes).is_some())
            .unwrap_or(Self::Note(shown.unwrap_or(NoteTime::of(context.moment))))
    }

    /// This entry's row in the panel.
    pub fn row(self, context: InputContext) -> usize {
        entries(context).iter().position(|&entry| entry == self).unwrap_or(0)
    }

    /// The note's time, if this entry is a note that exists but is hidden.
    pub fn hidden_note_time(
        self,
        Notes { file, comparison: agreement }: Notes,
    ) -> Option<NoteTime> {
        let Self::Note(time) = self else { return None };
        let is_hidden = file.about.notes.contains_key(&time) && agreement.hides(file, time);
        is_hidden.then_some(time)
    }

    /// Handles an input to the panel, in which `self` is the selected entry.
    pub(super) fn handle_input(
        &mut self,
        input: DialogInput,
        context: InputContext,
    ) -> Vec<Effect> {
        let entries = entries(context);
        let row = self.row(context);

        match input {
            DialogInput::Accept => {
                let text = context.lang.localize(&self.text(&context.state.file));
                return vec![Effect::PromptWithPrefix(PromptPurpose::Text(*self), text)];
            }
            DialogInput::RestoreNote => {
                if let Some(time) = self.hidden_note_time(context.notes) {
                    // Moving down lets the teacher restore several notes in a row.
                    *self = entries[(row + 1).min(entries.len() - 1)];
                    let state = context.state.with(|state| mark_up_to_date(state, time));
                    return vec![Effect::EditNotes(state)];
                }
            }
            DialogInput::Arrow(Direction::Up) => {
                *self = entries[StepDirection::Back.cycle(row, entries.len())];
            }
            DialogInput::Arrow(Direction::Down) => {
                *self = entries[StepDirection::Forward.cycle(row, entries.len())];
            }
            DialogInput::Row(clicked) if clicked < entries.len() => *self = entries[clicked],
            _ => {}
        }
        Vec::new()
    }

    /// The entry's full text, and a hint about what can be done with it.
    pub(super) fn sentences(self, context: InputContext) -> Vec<Sentence> {
        let lang = context.lang;
        let hint = match self.hidden_note_time(context.notes) {
            Some(_) => Tone::Warning.sentence(lang.note_is_hidden()),
            None => Tone::Heading.sentence(lang.note_hint()),
        };
        vec![Tone::Note.sentence(lang.localize(&self.text(&context.state.file))), hint]
    }

    /// The entry's text, which is empty if it has not been written.
    pub fn text(self, file: &AnyFile) -> Bilingual {
        match self {
            Self::Title => file.about.title.clone(),
            Self::Note(time) => file.about.notes.get(&time).cloned().unwrap_or_default(),
        }
    }

    /// The label of the entry's row.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Title => lang.title_entry(),
            Self::Note(time) => lang.note_time_name(time),
        }
    }

    /// Replaces the entry's text in one language. An empty text removes it in both languages.
    pub(super) fn set_text(self, state: &mut DocumentState, lang: Lang, typed: &str) {
        let mut text = if typed.is_empty() { Bilingual::default() } else { self.text(&state.file) };
        let translation = lang.choose(&mut text.en, &mut text.zh);
        *translation = typed.to_owned();

        match self {
            Self::Title => state.file.about.title = text,
            Self::Note(time) if typed.is_empty() => {
                state.file.about.notes.remove(&time);
                state.file.about.stale_notes.remove(&time);
            }
            Self::Note(time) => {
                state.file.about.notes.insert(time, text);
                mark_up_to_date(state, time);
            }
        }
    }
}

/// Records that a note describes the search on screen. Other outdated notes stay hidden.
fn mark_up_to_date(state: &mut DocumentState, time: NoteTime) {
    // A note may depend on which tied nodes were picked, so those picks become part of the file.
    if time != NoteTime::Start {
        state.file.rules = state.rules();
        state.class_picks = None;
    }

    state.file.mark_stale_notes(&state.file_when_annotated);
    state.file.about.stale_notes.remove(&time);
    state.file_when_annotated = Arc::new(state.file.clone());
}

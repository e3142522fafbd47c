//! Writing a map's title and notes, and bringing back the notes that an edit has hidden.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::prompt_purpose::{NoteEntry, PromptPurpose};
use crate::grid::Direction;
use crate::lessons::notes::Notes;
use crate::mapfile::{AnyFile, Bilingual, NoteTime};
use crate::text::{Lang, Sentence, Tone};
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{DialogContext, Effect};

/// The texts that there are, and those that could be written at this moment.
pub fn entries(
    DialogContext { state: DocumentState { file, .. }, moment, .. }: DialogContext,
) -> Vec<NoteEntry> {
    let usual = [NoteTime::Start, NoteTime::of(moment), NoteTime::End, NoteTime::Try];
    let times: BTreeSet<NoteTime> = file.about.notes.keys().copied().chain(usual).collect();
    std::iter::once(NoteEntry::Title).chain(times.into_iter().map(NoteEntry::Note)).collect()
}

impl NoteEntry {
    /// The first hidden note, or else the one for this moment.
    pub fn first(facts: DialogContext) -> Self {
        let hidden = entries(facts).into_iter().find(|entry| entry.hidden(facts.notes).is_some());
        hidden.unwrap_or(Self::Note(NoteTime::of(facts.moment)))
    }

    pub fn row(self, facts: DialogContext) -> usize {
        entries(facts).iter().position(|&other| other == self).unwrap_or(0)
    }

    /// Its time, if it is a note that is hidden.
    pub fn hidden(self, Notes { file, agreement }: Notes) -> Option<NoteTime> {
        let Self::Note(time) = self else { return None };
        (file.about.notes.contains_key(&time) && agreement.hides(file, time)).then_some(time)
    }

    pub fn reply(&mut self, reply: DialogInput, facts: DialogContext) -> Vec<Effect> {
        let (entries, row) = (entries(facts), self.row(facts));
        match (reply, self.hidden(facts.notes)) {
            (DialogInput::Accept, _) => {
                return vec![Effect::AskOn(
                    PromptPurpose::Text(*self),
                    facts.lang.of(&self.text(&facts.state.file)),
                )];
            }
            (DialogInput::BringBack, Some(time)) => {
                *self = entries[(row + 1).min(entries.len() - 1)];
                return vec![Effect::Rewrite(facts.state.with(|state| vouch_for(state, time)))];
            }
            (DialogInput::Arrow(Direction::Up), _) => {
                *self = entries[StepDirection::Back.cycle(row, entries.len())]
            }
            (DialogInput::Arrow(Direction::Down), _) => {
                *self = entries[StepDirection::Forward.cycle(row, entries.len())]
            }
            (DialogInput::Row(row), _) if row < entries.len() => *self = entries[row],
            _ => {}
        }
        Vec::new()
    }

    pub fn story(self, DialogContext { lang, state, notes, .. }: DialogContext) -> Vec<Sentence> {
        let hint = match self.hidden(notes) {
            Some(_) => Tone::Warning.says(lang.note_is_hidden()),
            None => Tone::Heading.says(lang.note_hint()),
        };
        vec![Tone::Note.says(lang.of(&self.text(&state.file))), hint]
    }

    pub fn text(self, file: &AnyFile) -> Bilingual {
        match self {
            Self::Title => file.about.title.clone(),
            Self::Note(time) => file.about.notes.get(&time).cloned().unwrap_or_default(),
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Title => lang.title_entry(),
            Self::Note(time) => lang.note_time(time),
        }
    }

    /// Replaces the text in one language. No text at all removes it in both.
    pub fn write(self, state: &mut DocumentState, lang: Lang, typed: &str) {
        let mut text = if typed.is_empty() { Bilingual::default() } else { self.text(&state.file) };
        typed.clone_into(lang.choose(&mut text.en, &mut text.zh));
        match self {
            Self::Title => state.file.about.title = text,
            Self::Note(time) if typed.is_empty() => {
                state.file.about.notes.remove(&time);
                state.file.about.stale_notes.remove(&time);
            }
            Self::Note(time) => {
                state.file.about.notes.insert(time, text);
                vouch_for(state, time);
            }
        }
    }
}

/// Makes a note one about the search on show. The others that do not hold of it stay hidden.
fn vouch_for(state: &mut DocumentState, time: NoteTime) {
    if time != NoteTime::Start {
        state.file.rules = state.rules();
        state.class_picks = None;
    }
    state.file.mark_stale_notes(&state.noted);
    state.file.about.stale_notes.remove(&time);
    state.noted = Arc::new(state.file.clone());
}

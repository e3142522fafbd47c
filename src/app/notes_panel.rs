//! Writing a map's title and notes, and bringing back the notes that an edit has hidden.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::document::State;
use crate::mapfile::{Bilingual, MapFile, NoteTime};
use crate::search::Moment;
use crate::text::Lang;

/// One of a map's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Title,
    Note(NoteTime),
}

/// The texts that there are, and those that could be written at this moment.
pub fn entries(file: &MapFile, moment: Moment) -> Vec<Entry> {
    let usual = [NoteTime::Start, NoteTime::of(moment), NoteTime::End, NoteTime::Try];
    let times: BTreeSet<NoteTime> = file.notes.keys().copied().chain(usual).collect();
    std::iter::once(Entry::Title).chain(times.into_iter().map(Entry::Note)).collect()
}

impl Entry {
    pub fn text(self, file: &MapFile) -> Bilingual {
        match self {
            Self::Title => file.title.clone(),
            Self::Note(time) => file.notes.get(&time).cloned().unwrap_or_default(),
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Title => lang.title_entry(),
            Self::Note(time) => lang.note_time(time),
        }
    }

    /// Replaces the text in one language. No text at all removes it in both.
    pub fn write(self, state: &mut State, lang: Lang, typed: &str) {
        let mut text = if typed.is_empty() { Bilingual::default() } else { self.text(&state.file) };
        typed.clone_into(lang.choose(&mut text.en, &mut text.zh));
        match self {
            Self::Title => state.file.title = text,
            Self::Note(time) if typed.is_empty() => {
                state.file.notes.remove(&time);
                state.file.stale_notes.remove(&time);
            }
            Self::Note(time) => {
                state.file.notes.insert(time, text);
                vouch_for(state, time);
            }
        }
    }
}

/// Makes a note one about the search on show. The others that do not hold of it stay hidden.
pub fn vouch_for(state: &mut State, time: NoteTime) {
    if time != NoteTime::Start {
        state.file.rules = state.rules();
        state.class_picks = None;
    }
    state.file.mark_stale_notes(&state.noted);
    state.file.stale_notes.remove(&time);
    state.noted = Arc::new(state.file.clone());
}

//! What a file says besides its problem: the title, the notes and the like.

use std::collections::{BTreeMap, BTreeSet};

use crate::search::Round;

/// One text in English and in Chinese. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bilingual {
    pub en: String,
    pub zh: String,
}

/// When a note shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NoteTime {
    Start,
    In(Round),
    End,
    /// After the result, in the lesson alone: what to press next.
    Try,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: Bilingual,
    pub notes: BTreeMap<NoteTime, Bilingual>,
    /// The notes that were written about another search, and so are hidden.
    pub stale_notes: BTreeSet<NoteTime>,
    /// The seed that the map was generated from.
    pub seed: Option<String>,
    /// Header lines that this version does not know, kept for saving.
    pub unknown: Vec<(String, String)>,
    /// A graph's comment lines, kept for saving.
    pub comments: Vec<String>,
}

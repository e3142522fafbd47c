//! A file's metadata: everything in it apart from the problem and the rules.

use std::collections::{BTreeMap, BTreeSet};

use crate::search::{Phase, Round};

/// One text in English and in Chinese. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bilingual {
    pub en: String,
    pub zh: String,
}

/// The point in a search at which a teacher's note is shown. The variants sort in time order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NoteTime {
    /// Before the first round.
    Start,
    /// From this phase to the end of its round, or to the round's next note. The phase is never
    /// that of a single neighbor.
    In(Round, Phase),
    /// With the result.
    End,
    /// After the result, to suggest what to press next. Only the interactive screen shows it.
    Try,
}

/// The title, the teacher's notes and the other metadata of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: Bilingual,
    pub notes: BTreeMap<NoteTime, Bilingual>,
    /// The notes that are hidden because the problem or the rules changed after they were written.
    pub stale_notes: BTreeSet<NoteTime>,
    /// The seed that the map was generated from.
    pub seed: Option<String>,
    /// The name and value of each unrecognized header line, kept so that saving does not lose it.
    pub unknown_headers: Vec<(String, String)>,
    /// The comment lines of a graph or puzzle file, kept for the same reason.
    pub comments: Vec<String>,
}

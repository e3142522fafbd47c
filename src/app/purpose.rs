//! What a question is for, and what follows from its answer.

use crate::mapfile::generated::Kind;
use crate::mapfile::opened::Opened;
use crate::mapfile::{MapFile, NoteTime};
use crate::search::Rule;

/// A way of leaving the present map.
#[derive(Clone)]
pub enum Leave {
    Quit,
    For(Box<Opened>),
    ForRecovered,
}

impl Leave {
    pub fn for_unsaved(name: impl Into<String>, file: MapFile) -> Self {
        Self::For(Box::new(Opened::unsaved(name, file)))
    }
}

#[derive(Clone)]
pub enum Purpose {
    Round,
    Resize,
    Rule(Selection),
    NewSize(Kind),
    Seed(Kind, (usize, usize)),
    Open,
    Text(Entry),
    /// With what to do once the map is saved.
    Save(Option<Leave>),
    Export,
}

/// The rule that is being changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub row: usize,
    /// Whether it is the other side's, while two are compared.
    pub rival: bool,
}

impl Selection {
    pub fn rule(self) -> Rule {
        Rule::ALL[self.row]
    }
}

/// One of a map's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Title,
    Note(NoteTime),
}

//! What a question is for, and what follows from its answer.

use crate::graph::{Edge, NodeId};
use crate::grid::Endpoint;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::opened::Opened;
use crate::mapfile::{AnyFile, NoteTime};
use crate::search::Rule;

/// A way of leaving the present map.
#[derive(Clone)]
pub enum Leave {
    Quit,
    For(Box<Opened>),
    ForRecovered,
}

impl Leave {
    pub fn for_unsaved(name: impl Into<String>, file: AnyFile) -> Self {
        Self::For(Box::new(Opened::unsaved(name, file)))
    }
}

#[derive(Clone)]
pub enum PromptPurpose {
    Round,
    Resize,
    Rule(Selection),
    NewSize(GeneratorKind),
    Seed(GeneratorKind, (usize, usize)),
    Open,
    Text(NoteEntry),
    Field(Field),
    Board(Endpoint),
    Shuffle,
    /// With what to do once the map is saved.
    Save(Option<Leave>),
    Export,
}

/// The rule that is being changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub rule: Rule,
    /// Whether it is the other side's, while two are compared.
    pub rival: bool,
}

/// One of a map's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteEntry {
    Title,
    Note(NoteTime),
}

/// A part of a graph that is typed.
#[derive(Clone, Copy)]
pub enum Field {
    Cost(Edge),
    H(NodeId),
    Name(NodeId),
    /// A line as a file would have it.
    Line,
}

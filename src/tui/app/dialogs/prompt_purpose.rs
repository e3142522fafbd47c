//! Plain data that says what a prompt asks for, and what should happen once it is answered.
//!
//! Effects and requests carry these types, and the dialogs return effects. The types are kept apart
//! from the dialogs that implement their methods, so that there is no import cycle.

use crate::graph::{Edge, NodeId};
use crate::grid::Endpoint;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::opened::Opened;
use crate::mapfile::{AnyFile, NoteTime};
use crate::practice::PracticeOptions;
use crate::search::{Moment, Rule};

/// An action that closes the current map, and so may have to wait until the edits are saved.
#[derive(Clone)]
pub enum Leave {
    Quit,
    /// Opens this map.
    ToOpen(Box<Opened>),
    /// Opens this map, and begins the quiz on it.
    ToQuiz(Box<Opened>),
    /// Opens this map at this moment of its search.
    ToMoment(Box<Opened>, Moment),
    /// Begins practice, or comes back to it.
    ToPractice,
    /// Begins practice anew, with these options.
    ToNewPractice(PracticeOptions),
    /// Opens the edits that an earlier run left for recovery.
    ToRecover,
}

impl Leave {
    /// Opens a map that has no file, such as a lesson or a generated map.
    pub fn open_unsaved(name: impl Into<String>, file: AnyFile) -> Self {
        Self::ToOpen(Box::new(Opened::unsaved(name, file)))
    }
}

/// What a prompt asks for.
#[derive(Clone)]
pub enum PromptPurpose {
    /// The number of the round to go to.
    Round,
    /// A new size for the open grid.
    Resize,
    /// A value for a rule.
    Rule(RuleSelection),
    /// The size of a map to generate.
    NewSize(GeneratorKind),
    /// The random seed of a map to generate, whose size is already known.
    Seed(GeneratorKind, (usize, usize)),
    /// The path of a file to open.
    Open,
    /// The text of the title or of a note.
    Text(NoteEntry),
    /// A part of the open graph.
    Field(GraphField),
    /// The start board or the goal board of a puzzle.
    Board(Endpoint),
    /// How many random moves to shuffle a puzzle by.
    Shuffle,
    /// The path to save the map to. It carries what to do once the map is saved.
    Save(Option<Leave>),
    /// The path to export a picture or a page to.
    Export,
}

/// The rule that is selected in the rules panel. Its methods are in `rules_panel.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSelection {
    pub rule: Rule,
    /// Whether the rule belongs to the second search of a comparison.
    pub is_comparison_side: bool,
}

/// A row of the notes panel. Its methods are in `notes_panel.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteEntry {
    Title,
    Note(NoteTime),
}

/// A part of a graph that is edited by typing. Its methods are in `editors/graph_edits.rs`.
#[derive(Clone, Copy)]
pub enum GraphField {
    Cost(Edge),
    H(NodeId),
    Name(NodeId),
    /// A whole line in the syntax of a graph file, such as `A -> B: 3`.
    Line,
}

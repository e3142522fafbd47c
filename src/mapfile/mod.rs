//! Maps as files: our own format, and the forms in which other people's mazes come.

mod error;

pub(crate) mod generated;
mod header;
mod legend;
pub(crate) mod lessons;
pub(crate) mod notes;
mod notice;
pub(crate) mod opened;
pub(crate) mod read;
pub(crate) mod scenario;
pub(crate) mod write;

use std::collections::{BTreeMap, BTreeSet};

pub use error::{Fault, ReadError};
pub use legend::{Legend, LegendError};
pub use notice::{Form, Notice};
#[cfg(feature = "cli")]
pub(crate) use {
    error::tally,
    legend::Meaning,
    read::{Doubt, Hints},
};

use crate::grid::{Endpoint, Grid, Map, MapError, Pos};
use crate::search::{Round, Rules};

/// Everything that a map file holds. It parses from text, and prints in our format.
///
/// ```
/// use astar_lab::mapfile::MapFile;
///
/// let file: MapFile = "moves: 8\n\nS.#\n..G".parse()?;
/// assert_eq!(file.to_string(), "astar-lab: 1\nmoves: 8\n\nS.#\n..G\n");
/// # Ok::<(), astar_lab::mapfile::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapFile {
    /// The cells.
    pub grid: Grid,
    /// The start, if the file gives one.
    pub start: Option<Pos>,
    /// The goal, if the file gives one.
    pub goal: Option<Pos>,
    /// The file's own rules.
    pub rules: Rules,
    pub(crate) title: Bilingual,
    pub(crate) notes: BTreeMap<NoteTime, Bilingual>,
    /// The notes that were written about another search, and so are hidden.
    pub(crate) stale_notes: BTreeSet<NoteTime>,
    /// The seed that the map was generated from.
    pub(crate) seed: Option<String>,
    /// Header lines that this version does not know, kept for saving.
    pub(crate) unknown: Vec<(String, String)>,
}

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

impl MapFile {
    /// A file that holds only a grid.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            start: None,
            goal: None,
            rules: Rules::default(),
            title: Bilingual::default(),
            notes: BTreeMap::new(),
            stale_notes: BTreeSet::new(),
            seed: None,
            unknown: Vec::new(),
        }
    }

    /// The map to search, if the start and the goal are both on free cells.
    pub fn map(&self) -> Result<Map, MapError> {
        let start = self.start.ok_or(MapError::Missing(Endpoint::Start))?;
        let goal = self.goal.ok_or(MapError::Missing(Endpoint::Goal))?;
        Map::new(self.grid.clone(), start, goal)
    }

    /// The start and the goal, each with its place if it has one.
    pub(crate) fn ends(&self) -> [(Endpoint, Option<Pos>); 2] {
        [(Endpoint::Start, self.start), (Endpoint::Goal, self.goal)]
    }

    pub(crate) fn endpoint(&mut self, end: Endpoint) -> &mut Option<Pos> {
        match end {
            Endpoint::Start => &mut self.start,
            Endpoint::Goal => &mut self.goal,
        }
    }

    /// Whether both hold the same map under the same rules in force, apart from the picks.
    pub(crate) fn same_problem(&self, other: &Self) -> bool {
        (self.start, self.goal) == (other.start, other.goal)
            && self.rules.differences(&other.rules).is_empty()
            && self.grid == other.grid
    }
}

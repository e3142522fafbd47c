//! The file of a grid, as the library gives it.

use super::About;
use crate::grid::{Draft, Endpoint, Grid, Map, MapError, Pos};
use crate::search::Rules;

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
    pub(crate) about: About,
}

impl MapFile {
    /// A file that holds only a grid.
    pub fn new(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, rules: Rules::default(), about: About::default() }
    }

    /// The map to search, if the start and the goal are both on free cells.
    pub fn map(&self) -> Result<Map, MapError> {
        self.draft().map()
    }

    pub(crate) fn draft(&self) -> Draft {
        Draft { grid: self.grid.clone(), start: self.start, goal: self.goal }
    }

    pub(crate) fn endpoint(&mut self, end: Endpoint) -> &mut Option<Pos> {
        match end {
            Endpoint::Start => &mut self.start,
            Endpoint::Goal => &mut self.goal,
        }
    }
}

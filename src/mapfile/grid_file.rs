//! The public type for the contents of a grid's file.
//!
//! Its parser is in `import/grid`, and its writer is in `native/grid_writer.rs`.

use super::About;
use crate::grid::{Draft, Endpoint, Grid, Map, MapError, Pos};
use crate::search::Rules;

/// The contents of a grid's map file.
///
/// Parsing accepts any supported format. `Display` writes the program's own format.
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
    /// The rules that the file's header sets.
    pub rules: Rules,
    pub(crate) about: About,
}

impl MapFile {
    /// Creates a file with this grid, the default rules, and no start or goal.
    pub fn new(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, rules: Rules::default(), about: About::default() }
    }

    /// Returns the map to search, or an error unless the start and the goal are both on free cells.
    pub fn map(&self) -> Result<Map, MapError> {
        self.draft().to_map()
    }

    /// Returns the grid with its start and goal, without checking them.
    pub(crate) fn draft(&self) -> Draft {
        Draft { grid: self.grid.clone(), start: self.start, goal: self.goal }
    }

    /// Returns the field that holds the start or the goal.
    pub(crate) fn endpoint_mut(&mut self, endpoint: Endpoint) -> &mut Option<Pos> {
        match endpoint {
            Endpoint::Start => &mut self.start,
            Endpoint::Goal => &mut self.goal,
        }
    }
}

//! A map: a grid with a start and a goal that are known to be valid.

use std::fmt;

use super::{Grid, Pos};

/// One end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// Where the search begins.
    Start,
    /// Where the search is trying to go.
    Goal,
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

/// Why a grid, a start and a goal do not make a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The start or the goal is not given.
    #[error("the map has no {0}")]
    Missing(Endpoint),
    /// The start or the goal lies outside the grid.
    #[error("the {0} {1} is off the map")]
    Outside(Endpoint, Pos),
    /// The start or the goal lies on a wall.
    #[error("the {0} {1} is on a wall")]
    OnWall(Endpoint, Pos),
}

/// A grid with a start and a goal, both on free cells.
///
/// ```
/// use astar_lab::grid::{Grid, Map, Pos};
///
/// let grid = Grid::new(7, 5)?;
/// assert!(Map::new(grid.clone(), Pos::new(1, 2), Pos::new(5, 2)).is_ok());
/// assert!(Map::new(grid, Pos::new(1, 2), Pos::new(9, 2)).is_err());
/// # Ok::<(), astar_lab::grid::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    grid: Grid,
    start: Pos,
    goal: Pos,
}

impl Map {
    /// Creates a map. It fails unless the start and the goal are free cells of the grid.
    pub fn new(grid: Grid, start: Pos, goal: Pos) -> Result<Self, MapError> {
        grid.check_endpoint(Endpoint::Start, start)?;
        grid.check_endpoint(Endpoint::Goal, goal)?;
        Ok(Self { grid, start, goal })
    }

    /// The map's walls, floor and terrain.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the search begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where the search is trying to go.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The same grid, with the start and the goal swapped.
    pub(crate) fn reversed(&self) -> Self {
        Self { grid: self.grid.clone(), start: self.goal, goal: self.start }
    }
}

impl Grid {
    /// Checks that `pos` is a free cell, where the start or the goal may be placed.
    pub(crate) fn check_endpoint(&self, endpoint: Endpoint, pos: Pos) -> Result<(), MapError> {
        if !self.contains(pos) {
            Err(MapError::Outside(endpoint, pos))
        } else if !self.is_free(pos) {
            Err(MapError::OnWall(endpoint, pos))
        } else {
            Ok(())
        }
    }
}

//! An unfinished map, as it comes from a file or from the editor.

use super::{Endpoint, Grid, Map, MapError, Pos};

/// A grid whose start and goal may be missing, and have not been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub grid: Grid,
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
}

impl Draft {
    /// Converts the draft to a map. It fails unless the start and the goal are on free cells.
    pub fn to_map(&self) -> Result<Map, MapError> {
        let start = self.start.ok_or(MapError::Missing(Endpoint::Start))?;
        let goal = self.goal.ok_or(MapError::Missing(Endpoint::Goal))?;
        Map::new(self.grid.clone(), start, goal)
    }

    /// The start and the goal, each with its position if it has one.
    pub fn endpoints(&self) -> [(Endpoint, Option<Pos>); 2] {
        [(Endpoint::Start, self.start), (Endpoint::Goal, self.goal)]
    }

    /// The position of the start or the goal, for setting or removing it.
    pub fn endpoint_mut(&mut self, endpoint: Endpoint) -> &mut Option<Pos> {
        match endpoint {
            Endpoint::Start => &mut self.start,
            Endpoint::Goal => &mut self.goal,
        }
    }
}

//! A grid that may still lack its start or its goal.

use super::{Endpoint, Grid, Map, MapError, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub grid: Grid,
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
}

impl Draft {
    pub fn map(&self) -> Result<Map, MapError> {
        let start = self.start.ok_or(MapError::Missing(Endpoint::Start))?;
        let goal = self.goal.ok_or(MapError::Missing(Endpoint::Goal))?;
        Map::new(self.grid.clone(), start, goal)
    }

    /// The start and the goal, each with its place if it has one.
    pub fn ends(&self) -> [(Endpoint, Option<Pos>); 2] {
        [(Endpoint::Start, self.start), (Endpoint::Goal, self.goal)]
    }

    pub fn endpoint(&mut self, end: Endpoint) -> &mut Option<Pos> {
        match end {
            Endpoint::Start => &mut self.start,
            Endpoint::Goal => &mut self.goal,
        }
    }
}

//! The public types in which a search on a grid reports what it did. They are plain data, and the
//! `text` module turns them into sentences.

use std::fmt;

use super::Cost;
use crate::grid::{Direction, Pos};

/// A round's number, from 1. Round 0 is the time before the first pick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Round(pub u32);

impl Round {
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub(crate) fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The rounds from 1 to this one.
    pub(crate) fn rounds_through(self) -> impl DoubleEndedIterator<Item = Self> {
        (1..=self.0).map(Self)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A reached cell with its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// The position of the cell.
    pub pos: Pos,
    /// The cost of the route from the start through the parent.
    pub g: Cost,
    /// The estimated cost to the goal, weight included. It is 0 where the algorithm has no H.
    pub h: Cost,
    /// G + H, or H alone under `greedy`.
    pub f: Cost,
    /// The cell that it is reached from. The start has none.
    pub parent: Option<Pos>,
}

/// What an expansion does with one neighbor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It is a wall.
    Wall,
    /// The diagonal step would pass a corner that the rules forbid.
    Corner,
    /// It was in neither list, and joins the open list.
    Added,
    /// It is open, and takes this cheaper route.
    Improved,
    /// It is open, and keeps the route that it has.
    Kept,
    /// It was closed, and goes back to the open list by this cheaper route.
    Reopened,
    /// It is closed, and stays so.
    Closed,
    /// On a graph, the edge to it has been closed.
    Blocked,
    /// Under `dfs` on a graph, it is open and takes this route, cheaper or not.
    Rerouted,
    /// Under `acyclic`, it is already on this route.
    Cycle,
    /// Under `ids`, `ida` or a `limit`, it lies beyond the bound.
    Cut,
}

impl Outcome {
    /// Whether the neighbor gets a new G, F and parent.
    pub fn marks(self) -> bool {
        matches!(self, Self::Added | Self::Improved | Self::Reopened | Self::Rerouted)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wall => "wall",
            Self::Corner => "corner",
            Self::Added => "added",
            Self::Improved => "improved",
            Self::Kept => "kept",
            Self::Reopened => "reopened",
            Self::Closed => "closed",
            Self::Blocked => "blocked",
            Self::Rerouted => "rerouted",
            Self::Cycle => "cycle",
            Self::Cut => "cut",
        })
    }
}

/// One neighbor of an expanded cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbor {
    /// The position of the cell.
    pub pos: Pos,
    /// The direction of the step from the expanded cell.
    pub direction: Direction,
    /// What the expansion did with it.
    pub outcome: Outcome,
    /// The numbers of the route through the expanded cell, whether or not the neighbor took it.
    /// There are none if a wall or a corner blocks the step.
    pub offer: Option<Scored>,
}

/// A path from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// The cells, both ends included.
    pub cells: Vec<Pos>,
    /// The cost of walking them.
    pub cost: Cost,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It reached the goal.
    Found(Path),
    /// The open list is empty, so there is no path.
    NoPath,
    /// It ran to [`Search::MAX_ROUNDS`](crate::search::Search::MAX_ROUNDS), which takes reopening.
    GaveUp,
}

impl Ending {
    /// The path, if one was found.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Found(path) => Some(path),
            Self::NoPath | Self::GaveUp => None,
        }
    }

    /// The path's cost, if one was found.
    pub fn cost(&self) -> Option<Cost> {
        self.path().map(|path| path.cost)
    }
}

/// What one call of [`Search::step`](crate::search::Search::step) did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// An open cell was chosen.
    #[non_exhaustive]
    Picked {
        /// The chosen cell.
        cell: Scored,
    },
    /// It moved from the open list to the closed list.
    #[non_exhaustive]
    Closed {
        /// The closed cell.
        cell: Scored,
    },
    /// Its neighbors were examined.
    #[non_exhaustive]
    Expanded {
        /// The neighbors inside the map, in the order in which they were examined.
        neighbors: Vec<Neighbor>,
    },
    /// The search is over. This is the last step.
    Finished(Ending),
}

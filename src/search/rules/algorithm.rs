//! The algorithms, and the properties in which they differ.

use super::values::named;

named! {
    /// Which open cell is picked.
    Algorithm {
        /// A*: the lowest G + H.
        AStar = "astar",
        /// Dijkstra's algorithm, or uniform-cost search: the lowest G.
        Dijkstra = "dijkstra",
        /// Greedy best-first search: the lowest H.
        Greedy = "greedy",
        /// Breadth-first search: the cell that has been open longest.
        Bfs = "bfs",
        /// Depth-first search: the cell that was opened last.
        Dfs = "dfs",
    }
    beyond_grids {
        /// Iterative deepening: depth-first search with a rising bound on the depth. On a grid it
        /// is `Dfs`.
        Ids = "ids",
        /// IDA*: the same with a bound on F. On a grid it is `Dfs`.
        Ida = "ida",
    }
}

/// Which open node an algorithm picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickOrder {
    LowestF,
    BreadthFirst,
    DepthFirst,
}

/// What the bound of a depth-first search is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoundKind {
    /// The depth, with a bound that never rises. This is depth-limited search.
    FixedDepth(u32),
    Depth,
    F,
}

/// Code asks an algorithm for these properties, and not which one it is.
impl Algorithm {
    /// Every algorithm, with those that a grid does not take.
    pub(crate) const WITH_BOUNDS: &[Self] =
        &[Self::AStar, Self::Dijkstra, Self::Greedy, Self::Bfs, Self::Dfs, Self::Ids, Self::Ida];

    pub(crate) fn pick_order(self) -> PickOrder {
        match self {
            Self::AStar | Self::Dijkstra | Self::Greedy => PickOrder::LowestF,
            Self::Bfs => PickOrder::BreadthFirst,
            Self::Dfs | Self::Ids | Self::Ida => PickOrder::DepthFirst,
        }
    }

    /// Whether it picks by F, so that cells can tie.
    pub(crate) fn uses_f(self) -> bool {
        self.pick_order() == PickOrder::LowestF
    }

    pub(crate) fn uses_h(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy | Self::Ida)
    }
}

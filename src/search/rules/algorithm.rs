//! The algorithms, and a table of the properties in which they differ.
//!
//! The search, the screen and the exports mostly ask an algorithm for a property, and not which one
//! it is. So a new one begins with a row in the table, and its words in `text/rules/algorithms.rs`.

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

/// The evaluation function: which of G and H make up a node's F.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evaluation {
    GPlusH,
    G,
    H,
}

/// What an algorithm's path has the least of, if nothing misleads the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Optimality {
    LowestCost,
    FewestSteps,
    /// It takes the first path that it comes to.
    NotOptimal,
}

/// One row of the table.
#[derive(Clone, Copy)]
pub(crate) struct Properties {
    pub pick_order: PickOrder,
    /// It is `None` if the algorithm has no F.
    pub evaluation: Option<Evaluation>,
    pub optimality: Optimality,
    /// The bound that it raises from one iteration to the next.
    pub rising_bound: Option<BoundKind>,
    /// The algorithm that finds the same paths, but needs more memory.
    pub saves_memory_over: Option<Algorithm>,
    /// What else a user may type for it.
    pub other_names: &'static [&'static str],
}

impl Algorithm {
    #[inline(always)]
    pub(crate) fn properties(self) -> Properties {
        let a_star = Properties {
            pick_order: PickOrder::LowestF,
            evaluation: Some(Evaluation::GPlusH),
            optimality: Optimality::LowestCost,
            rising_bound: None,
            saves_memory_over: None,
            other_names: &[],
        };
        match self {
            Self::AStar => Properties { other_names: &["a*"], ..a_star },
            Self::Dijkstra => Properties {
                evaluation: Some(Evaluation::G),
                // Many courses call it uniform-cost search.
                other_names: &["ucs"],
                ..a_star
            },
            Self::Greedy => Properties {
                evaluation: Some(Evaluation::H),
                optimality: Optimality::NotOptimal,
                ..a_star
            },
            Self::Bfs => Properties {
                pick_order: PickOrder::BreadthFirst,
                evaluation: None,
                optimality: Optimality::FewestSteps,
                ..a_star
            },
            Self::Dfs => Properties {
                pick_order: PickOrder::DepthFirst,
                evaluation: None,
                optimality: Optimality::NotOptimal,
                ..a_star
            },
            Self::Ids => Properties {
                pick_order: PickOrder::DepthFirst,
                evaluation: None,
                optimality: Optimality::FewestSteps,
                rising_bound: Some(BoundKind::Depth),
                saves_memory_over: Some(Self::Bfs),
                other_names: &["iddfs"],
            },
            Self::Ida => Properties {
                pick_order: PickOrder::DepthFirst,
                rising_bound: Some(BoundKind::F),
                saves_memory_over: Some(Self::AStar),
                other_names: &["ida*"],
                ..a_star
            },
        }
    }

    /// The algorithm that has this name, which must be in lowercase.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::FOR_ANY_KIND.iter().copied().find(|algorithm| {
            algorithm.word() == name || algorithm.properties().other_names.contains(&name)
        })
    }

    #[inline(always)]
    pub(crate) fn pick_order(self) -> PickOrder {
        self.properties().pick_order
    }

    /// Whether it picks by F, so that nodes can tie.
    #[inline(always)]
    pub(crate) fn picks_by_f(self) -> bool {
        self.pick_order() == PickOrder::LowestF
    }

    pub(crate) fn uses_h(self) -> bool {
        matches!(self.properties().evaluation, Some(Evaluation::GPlusH | Evaluation::H))
    }

    /// Whether F leaves G out, as in greedy search.
    #[inline(always)]
    pub(crate) fn f_is_h(self) -> bool {
        self.properties().evaluation == Some(Evaluation::H)
    }

    /// Whether nodes have an F, even if it is only compared with a bound.
    pub(crate) fn has_f(self) -> bool {
        self.properties().evaluation.is_some()
    }
}

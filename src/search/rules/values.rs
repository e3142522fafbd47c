//! The values that each rule can take.

use std::fmt;

use crate::graph::Decimal;

/// Defines an enum whose values have the names used in flags and map headers.
macro_rules! named {
    (
        $(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $value:ident = $word:literal,)+ }
        $(beyond_grids { $($(#[$other_about:meta])* $other:ident = $other_word:literal,)+ })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$about])* $value,)+ $($($(#[$other_about])* $other,)+)? }

        impl $name {
            /// Every value that a grid takes.
            pub const ALL: &[Self] = &[$(Self::$value,)+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$value => $word,)+ $($(Self::$other => $other_word,)+)? })
            }
        }
    };
}
pub(crate) use named;

named! {
    /// A named set of rules to start from.
    RuleSet {
        /// The least that works: stop once the goal is opened, and never update.
        Simple = "simple",
        /// A* as textbooks give it, with 4 moves.
        Textbook = "textbook",
        /// 8 moves that cost 10 and 14.
        Diagonal = "diagonal",
        /// 8 moves that cost 1 and √2.
        Benchmark = "benchmark",
    }
}

named! {
    /// Which cells are neighbors.
    Moves {
        /// Those that share a side.
        Four = "4",
        /// Those that share a side or a corner.
        Eight = "8",
    }
}

named! {
    /// When a diagonal step may pass a wall's corner.
    Corners {
        /// Both cells beside the step must be free.
        Never = "never",
        /// One of them must be free.
        One = "one",
        /// Neither need be free.
        Always = "always",
    }
}

named! {
    /// How H guesses the cost to the goal.
    Heuristic {
        /// Straight steps across and down.
        Manhattan = "manhattan",
        /// As many diagonal steps as help, then straight ones.
        Octile = "octile",
        /// The longer of the two distances.
        Chebyshev = "chebyshev",
        /// The straight line.
        Euclidean = "euclidean",
        /// No guess.
        Zero = "zero",
    }
    beyond_grids {
        /// Each node's H as its graph gives it. On a grid it is 0.
        Table = "table",
        /// How many of a puzzle's tiles are out of place. On a grid it is 0.
        Misplaced = "misplaced",
    }
}

named! {
    /// Which open cell is picked.
    Algorithm {
        /// The lowest G + H.
        AStar = "astar",
        /// The lowest G.
        Dijkstra = "dijkstra",
        /// The lowest H.
        Greedy = "greedy",
        /// The oldest.
        Bfs = "bfs",
        /// The newest.
        Dfs = "dfs",
    }
}

named! {
    /// Which of several cells with the lowest F is picked.
    Ties {
        /// The lowest H, then the first in.
        LowH = "low-h",
        /// The first in.
        Oldest = "oldest",
        /// The last in.
        Newest = "newest",
        /// The top row, then the leftmost.
        Reading = "reading",
    }
    beyond_grids {
        /// The first by name, on a graph. On a grid it is `Reading`.
        Name = "name",
    }
}

named! {
    /// When the goal counts as found.
    Stop {
        /// After the expansion that puts it in the open list.
        Open = "open",
        /// When it is picked and closed.
        Closed = "closed",
    }
}

named! {
    /// What a cheaper route to a known cell does.
    Update {
        /// Nothing.
        Never = "never",
        /// It improves an open cell.
        Open = "open",
        /// It also puts a closed cell back in the open list.
        Reopen = "reopen",
    }
}

named! {
    /// The order of a node's neighbors on a graph.
    NodeOrder {
        /// By their names.
        Name = "name",
        /// As the file gives the edges.
        File = "file",
    }
}

named! {
    /// What an entry in the open list stands for.
    SearchMode {
        /// A node, which the closed list keeps from being searched twice.
        Graph = "graph",
        /// A route. Many may end at one node.
        Tree = "tree",
        /// A route that visits no node twice.
        Acyclic = "acyclic",
    }
}

/// What kind of world a set of rules is for, which decides the rules that there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    #[default]
    Grid,
    Graph,
    Puzzle,
}

impl Algorithm {
    /// Whether it picks by F, so that cells can tie.
    pub(crate) fn uses_f(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dfs)
    }
}

/// What a straight and a diagonal step cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Costs(pub(crate) Option<(u32, u32)>);

impl Costs {
    /// 1 and √2.
    pub const EXACT: Self = Self(None);

    /// Whole costs, with `straight` from 1 to 10,000 and `diagonal` from that to twice that.
    /// The limit keeps every F on the largest map below 2^54 ticks.
    pub fn whole(straight: u32, diagonal: u32) -> Option<Self> {
        let possible =
            (1..=10_000).contains(&straight) && (straight..=2 * straight).contains(&diagonal);
        possible.then_some(Self(Some((straight, diagonal))))
    }
}

impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("exact"),
            Some((straight, diagonal)) if straight == diagonal => write!(f, "{straight}"),
            Some((straight, diagonal)) => write!(f, "{straight},{diagonal}"),
        }
    }
}

/// A factor on H.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weight(pub(crate) u32);

impl Weight {
    /// H as it is.
    pub const ONE: Self = Self(100);

    /// A weight from 0 to 100: 150 hundredths are 1.5. The limit keeps H below 2^45 ticks.
    pub fn from_hundredths(hundredths: u32) -> Option<Self> {
        (hundredths <= 10_000).then_some(Self(hundredths))
    }

    /// Whether the product has more than four decimals, and loses them.
    pub(crate) fn cuts(self, h: Decimal) -> bool {
        h != Decimal::INFINITY && !(h.0 * u64::from(self.0)).is_multiple_of(100)
    }

    pub(crate) fn times(self, factor: u32) -> Option<Self> {
        Self::from_hundredths(self.0 * factor)
    }

    pub(crate) fn to_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_f64())
    }
}

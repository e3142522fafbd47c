//! The values that each rule can take, with the words for them in flags and map files.

use std::fmt;

use crate::graph::Decimal;

/// Defines an enum that prints as the words used in flags and map headers.
///
/// Each `Variant = "word"` is one value. The values in an optional `beyond_grids` block are only
/// for graphs or puzzles. They are left out of `ALL`, which the public API defines for grids.
macro_rules! named {
    (
        $(#[$doc:meta])*
        $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)+ }
        $(beyond_grids { $($(#[$other_doc:meta])* $other:ident = $other_word:literal,)+ })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$value_doc])* $value,)+
            $($($(#[$other_doc])* $other,)+)?
        }

        impl $name {
            /// Every value that a grid takes.
            pub const ALL: &[Self] = &[$(Self::$value,)+];

            /// Every value that some kind of problem takes.
            #[allow(dead_code, reason = "not every enum is listed in full")]
            pub(crate) const FOR_ANY_KIND: &[Self] = &[$(Self::$value,)+ $($(Self::$other,)+)?];

            pub(crate) fn word(self) -> &'static str {
                match self {
                    $(Self::$value => $word,)+
                    $($(Self::$other => $other_word,)+)?
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }
    };
}
pub(crate) use named;

named! {
    /// A named set of rules to start from.
    RuleSet {
        /// The simplest version: it stops once the goal is opened, and never updates a route.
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
    /// How H estimates the cost to the goal.
    Heuristic {
        /// The cost of the straight steps across, plus those down.
        Manhattan = "manhattan",
        /// The cost of as many diagonal steps as help, and then straight ones.
        Octile = "octile",
        /// The larger of the horizontal and the vertical distance.
        Chebyshev = "chebyshev",
        /// The straight-line distance.
        Euclidean = "euclidean",
        /// H is always 0.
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
    /// Which of several cells with the lowest F is picked.
    Ties {
        /// The one with the lowest H, and then the one that was opened first.
        LowH = "low-h",
        /// The one that was opened first.
        Oldest = "oldest",
        /// The one that was opened last.
        Newest = "newest",
        /// The first in reading order: the top row, and then the leftmost.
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
        /// It is ignored.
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
    /// Whether a state that is reached again is recognized.
    SearchMode {
        /// Graph search: each state has one node, and the closed list prevents repeated work.
        Graph = "graph",
        /// Tree search: each path has its own node, so a state can be searched many times.
        Tree = "tree",
        /// Tree search without the paths that visit a state twice.
        Acyclic = "acyclic",
    }
}

/// The three kinds of problem. The kind decides which rules exist, and their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    #[default]
    Grid,
    Graph,
    Puzzle,
}

/// What a straight and a diagonal step cost.
// The field is `(straight, diagonal)` for whole costs, and `None` for 1 and √2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Costs(pub(crate) Option<(u32, u32)>);

impl Costs {
    /// 1 and √2.
    pub const EXACT: Self = Self(None);

    /// Whole costs, with `straight` from 1 to 10,000 and `diagonal` from that to twice that.
    /// The limit keeps every F on the largest map within the 54 bits that the open list has for it.
    pub fn whole(straight: u32, diagonal: u32) -> Option<Self> {
        let is_valid =
            (1..=10_000).contains(&straight) && (straight..=2 * straight).contains(&diagonal);
        is_valid.then_some(Self(Some((straight, diagonal))))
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

/// The factor that H is multiplied by, as in weighted A*.
// The field is in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weight(pub(crate) u32);

impl Weight {
    /// The weight that leaves H unchanged.
    pub const ONE: Self = Self(100);

    /// A weight from 0 to 100: 150 hundredths are 1.5. The limit keeps every H on a grid
    /// within the bits that the open list has for it.
    pub fn from_hundredths(hundredths: u32) -> Option<Self> {
        (hundredths <= 10_000).then_some(Self(hundredths))
    }

    /// Whether weighting this H gives more than four decimal places, so that it is rounded down.
    pub(crate) fn rounds_down(self, h: Decimal) -> bool {
        h != Decimal::INFINITY && !(h.0 * u64::from(self.0)).is_multiple_of(100)
    }

    /// Multiplies a finite raw cost by the weight, rounding down.
    #[inline(always)]
    pub(in crate::search) fn apply(self, raw_cost: u64) -> u64 {
        raw_cost * u64::from(self.0) / 100
    }

    /// A multiple of this weight, if it is within the limit.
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

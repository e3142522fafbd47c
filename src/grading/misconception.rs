//! The misconceptions that students commonly have about A*, each with its name and its lesson.
//! `misconception_advice.rs` has what a student is told about each.
//!
//! `marking/mistaken_tasks.rs` and `marking/coordinates.rs` simulate them, so that marking, the
//! judge and the quiz can recognize them. `last-edge` is not a search of any problem, so only the
//! marking of a table simulates it, in `marking/sheet/diagnosis.rs`.

use crate::search::ProblemKind;

/// A misunderstanding that can explain a whole answer. The variants are ordered from the
/// likeliest to the least likely, which decides the advice when several fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misconception {
    /// Cells are written as (row, column).
    SwappedXy,
    /// Rows and columns are counted from 1.
    CountsFromOne,
    /// An open node keeps its first G when a cheaper route is found.
    NoUpdate,
    /// The search stops when the goal is opened, without waiting until it is picked.
    EarlyStop,
    /// A diagonal step passes the corner of a wall where the rules forbid it.
    CutsCorners,
    /// Nodes are picked by H alone, as in greedy best-first search.
    IgnoresG,
    /// Nodes are picked by G alone, as in Dijkstra's algorithm.
    IgnoresH,
    /// A grid's terrain or a graph's edge costs are ignored.
    IgnoresTerrain,
    /// A step's cost is added to the parent's F instead of its G.
    HInG,
    /// G is the cost of the last edge alone, without the parent's G.
    LastEdge,
    /// H comes from another formula, or is on another scale.
    WrongHeuristic,
}

impl Misconception {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Self::SwappedXy => "swapped-xy",
            Self::CountsFromOne => "counts-from-one",
            Self::NoUpdate => "no-update",
            Self::EarlyStop => "early-stop",
            Self::CutsCorners => "cuts-corners",
            Self::IgnoresTerrain => "ignores-terrain",
            Self::IgnoresG => "ignores-g",
            Self::IgnoresH => "ignores-h",
            Self::HInG => "h-in-g",
            Self::LastEdge => "last-edge",
            Self::WrongHeuristic => "wrong-heuristic",
        }
    }

    /// The name of the built-in lesson that corrects it.
    pub fn lesson(self, kind: ProblemKind) -> &'static str {
        match (self, kind) {
            (Self::IgnoresG, _) => "greedy",
            (Self::IgnoresH, _) => "dijkstra",
            (Self::EarlyStop, ProblemKind::Grid) => "early-stop",
            (Self::NoUpdate | Self::CutsCorners, ProblemKind::Grid) => "diagonal",
            (Self::IgnoresTerrain, ProblemKind::Grid) => "terrain",
            (Self::WrongHeuristic, ProblemKind::Grid) => "overestimate",
            (Self::WrongHeuristic | Self::HInG | Self::LastEdge, ProblemKind::Puzzle) => "puzzle",
            (_, ProblemKind::Grid) => "wall",
            (_, ProblemKind::Graph | ProblemKind::Puzzle) => "graph",
        }
    }
}

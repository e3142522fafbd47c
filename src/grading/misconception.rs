//! The misconceptions that students commonly have about A*, each with its name and its lesson.
//! `misconception_advice.rs` has what a student is told about each.
//!
//! `marking/mistaken_tasks.rs` and `marking/coordinates.rs` simulate them, so that marking and the
//! judge can recognize them. The quiz recognizes those that show in a neighbor's numbers.
//! `last-edge` is the exception: it is not a search of any problem, so only the marking of a table
//! simulates it, in `marking/sheet/diagnosis.rs`. Each skill of `practice` works out the answers
//! that its own misconceptions give.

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

    // Marking does not look for these three.
    /// An open node takes a lower G, and keeps its place in the queue.
    StaleQueue,
    /// An open node takes every new route, cheaper or not.
    Overwrites,
    /// An open node takes a lower G, and keeps its parent.
    OldParent,

    // Only practice looks for the rest.
    /// The next node is picked among the neighbors of the last one, as in hill climbing.
    OnlyNeighbors,
    /// A closed neighbor is given new numbers.
    RevisitsClosed,
    /// The search goes on after the goal is picked.
    LateStop,
    /// The closed list is given as the path.
    ClosedListAsPath,
    /// An H that is exactly at its limit is taken to be above it.
    RejectsEquality,
    /// A node's true cost is measured along the route with the fewest edges.
    FewestEdges,
    /// An H that is only inconsistent is called inadmissible.
    InconsistentAsInadmissible,
    /// An H that is only admissible is called consistent.
    AdmissibleAsConsistent,
    /// Consistency is tested against the direction of an edge.
    ReversedEdge,
    /// The edges into a node are forgotten, although they limit its H from below.
    IgnoresIncoming,
    /// Breadth-first search takes the newest node.
    BfsUsesStack,
    /// Breadth-first search takes the cheapest node.
    BfsUsesCosts,
    /// Depth-first search takes the oldest node.
    DfsUsesQueue,
    /// Greedy search goes by G + H.
    GreedyUsesG,
    /// A puzzle's blank is counted as a tile.
    CountsBlank,
    /// The misplaced tiles are given for the Manhattan distance, or the other way around.
    OtherTileCount,
    /// The path is given as the order of expansion.
    PathAsOrder,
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
            Self::OnlyNeighbors => "only-neighbors",
            Self::RevisitsClosed => "revisits-closed",
            Self::StaleQueue => "stale-queue",
            Self::Overwrites => "overwrites",
            Self::OldParent => "old-parent",
            Self::LateStop => "late-stop",
            Self::ClosedListAsPath => "closed-list-as-path",
            Self::RejectsEquality => "rejects-equality",
            Self::FewestEdges => "fewest-edges",
            Self::InconsistentAsInadmissible => "inconsistent-as-inadmissible",
            Self::AdmissibleAsConsistent => "admissible-as-consistent",
            Self::ReversedEdge => "reversed-edge",
            Self::IgnoresIncoming => "ignores-incoming",
            Self::BfsUsesStack => "bfs-uses-stack",
            Self::BfsUsesCosts => "bfs-uses-costs",
            Self::DfsUsesQueue => "dfs-uses-queue",
            Self::GreedyUsesG => "greedy-uses-g",
            Self::CountsBlank => "counts-blank",
            Self::OtherTileCount => "other-tile-count",
            Self::PathAsOrder => "path-as-order",
        }
    }

    /// The name of the built-in lesson that corrects it.
    pub fn lesson(self, kind: ProblemKind) -> &'static str {
        match (self, kind) {
            (Self::IgnoresG | Self::GreedyUsesG, _) => "greedy",
            (Self::IgnoresH, _) => "dijkstra",
            (Self::BfsUsesCosts | Self::BfsUsesStack | Self::DfsUsesQueue, _) => "uninformed",
            (Self::OnlyNeighbors, _) => "dead-end",
            (Self::CountsBlank | Self::OtherTileCount, _) => "puzzle",
            (
                Self::RejectsEquality
                | Self::FewestEdges
                | Self::InconsistentAsInadmissible
                | Self::AdmissibleAsConsistent
                | Self::ReversedEdge
                | Self::IgnoresIncoming,
                _,
            ) => "inconsistent",
            (Self::EarlyStop, ProblemKind::Grid) => "early-stop",
            (
                Self::NoUpdate
                | Self::StaleQueue
                | Self::Overwrites
                | Self::OldParent
                | Self::CutsCorners,
                ProblemKind::Grid,
            ) => "diagonal",
            (Self::IgnoresTerrain, ProblemKind::Grid) => "terrain",
            (Self::WrongHeuristic, ProblemKind::Grid) => "overestimate",
            (Self::WrongHeuristic | Self::HInG | Self::LastEdge, ProblemKind::Puzzle) => "puzzle",
            (_, ProblemKind::Grid) => "wall",
            (_, ProblemKind::Graph | ProblemKind::Puzzle) => "graph",
        }
    }
}

//! The skills that an exam on A* asks for, and what it takes to master each.

use crate::grading::Misconception;
use crate::search::ProblemKind;

// The skills in teaching order. The doc comments on the variants are `--help` text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Skill {
    /// Choose the next node
    Pick,
    /// Give each neighbor its numbers, or say why it is skipped
    Expand,
    /// Decide whether an open node gets a new G and parent
    Update,
    /// Say whether the search may stop, and give the path and its cost
    Stop,
    /// Find the node whose H is too high
    Admissible,
    /// Find the edge that breaks consistency, or the safe range of an H
    Consistent,
    /// Give the order of BFS, DFS, uniform-cost or greedy search
    Compare,
    /// Work out a board's misplaced tiles or Manhattan distance
    Puzzle,
}

impl Skill {
    pub const ALL: [Self; 8] = [
        Self::Pick,
        Self::Expand,
        Self::Update,
        Self::Stop,
        Self::Admissible,
        Self::Consistent,
        Self::Compare,
        Self::Puzzle,
    ];

    /// Its name after `--skill`, and in the file of a student's progress.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pick => "pick",
            Self::Expand => "expand",
            Self::Update => "update",
            Self::Stop => "stop",
            Self::Admissible => "admissible",
            Self::Consistent => "consistent",
            Self::Compare => "compare",
            Self::Puzzle => "puzzle",
        }
    }

    /// How many right answers in a row master it. The easier an answer is to guess, the more.
    pub fn required_streak(self) -> u32 {
        match self {
            Self::Pick => 7,
            Self::Update | Self::Admissible | Self::Consistent => 6,
            Self::Compare | Self::Puzzle => 5,
            Self::Expand | Self::Stop => 4,
        }
    }

    /// The misconceptions that those answers must rule out.
    pub fn misconceptions(self) -> &'static [Misconception] {
        use Misconception::*;
        match self {
            Self::Pick => &[IgnoresG, IgnoresH, OnlyNeighbors],
            Self::Expand => &[HInG, LastEdge, IgnoresTerrain, RevisitsClosed],
            Self::Update => &[NoUpdate, Overwrites, OldParent],
            Self::Stop => &[EarlyStop, LateStop, ClosedListAsPath],
            Self::Admissible => &[RejectsEquality, FewestEdges, InconsistentAsInadmissible],
            Self::Consistent => {
                &[AdmissibleAsConsistent, ReversedEdge, RejectsEquality, IgnoresIncoming]
            }
            Self::Compare => {
                &[BfsUsesStack, BfsUsesCosts, DfsUsesQueue, IgnoresTerrain, GreedyUsesG]
            }
            Self::Puzzle => &[CountsBlank, OtherTileCount],
        }
    }

    /// The kind of problem that most of its questions are about.
    pub fn usual_kind(self) -> ProblemKind {
        if self == Self::Puzzle { ProblemKind::Puzzle } else { ProblemKind::Graph }
    }

    /// The name of the built-in lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Pick => "wall",
            Self::Expand | Self::Update => "graph",
            Self::Stop => "early-stop",
            Self::Admissible => "overestimate",
            Self::Consistent => "inconsistent",
            Self::Compare => "uninformed",
            Self::Puzzle => "puzzle",
        }
    }
}

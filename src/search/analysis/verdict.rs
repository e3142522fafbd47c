//! Whether a finished search found a shortest path, and if not, why not.

use crate::graph::NodeId;
use crate::search::{Cost, NodePath, OptimalityRisk, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// There is no path to judge.
    NoPath,
    /// There is none, but there would be under `corners always`.
    OnlyPastCorners,
    /// The path is a shortest one, as these rules guarantee.
    Shortest,
    /// The path is a shortest one, but it need not have been.
    Lucky(OptimalityRisk),
    Longer {
        better: NodePath,
        cause: SuboptimalCause,
    },
    /// The search for a shorter path gave up.
    Unchecked,
}

/// What led this search, on this map, to a longer path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SuboptimalCause {
    /// The algorithm picks without regard to the cost so far.
    IgnoresCost,
    /// A node on the better path had an H above the truth. This round passed it over, or else
    /// gave it its best G and ended the search.
    Overestimated { node: NodeId, round: Round, h: Cost, truth: Cost, was_passed_over: bool },
    /// The search ended while a node on the better path still waited with a lower F.
    StoppedEarly { node: NodeId, round: Round, f: Cost },
    /// H never overestimates, but a node on the better path was `closed` before its best G came.
    Inconsistent { node: NodeId, round: Round, closed: Round, offered: Cost, kept: Cost },
    /// A node on the better path was offered a lower G, and did not take it.
    Ignored { node: NodeId, round: Round, offered: Cost, kept: Cost },
}

impl SuboptimalCause {
    /// The node and the round to blame.
    pub fn place(self) -> Option<(NodeId, Round)> {
        match self {
            Self::IgnoresCost => None,
            Self::Overestimated { node, round, .. }
            | Self::StoppedEarly { node, round, .. }
            | Self::Inconsistent { node, round, .. }
            | Self::Ignored { node, round, .. } => Some((node, round)),
        }
    }
}

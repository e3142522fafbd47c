//! The verdict on a finished search: whether it found a shortest path, and if not, why not.

use crate::graph::NodeId;
use crate::search::{Cost, NodePath, OptimalityRisk, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The search found no path.
    NoPath,
    /// There is no path, but there would be one under `corners: always`.
    OnlyPastCorners,
    /// The path is a shortest one, as these rules guarantee.
    Shortest,
    /// The path is a shortest one, although these rules do not guarantee it.
    Lucky(OptimalityRisk),
    /// The path is longer than `better`, which is a shortest one.
    Longer { better: NodePath, cause: SuboptimalCause },
    /// The search for a shorter path gave up, so nothing is known.
    Unchecked,
}

/// Why a search missed a shorter path. Each `node` lies on that shorter path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SuboptimalCause {
    /// The algorithm picks without regard to G.
    IgnoresCost,
    /// The node's H is above its true cost to the goal.
    Overestimated {
        node: NodeId,
        round: Round,
        h: Cost,
        true_cost: Cost,
        /// If true, `round` picked another node in its place. If false, `round` gave the node its
        /// best G, and the search ended there.
        was_passed_over: bool,
    },
    /// The node's H is above its true cost, so the bound of IDA* rose past the shortest cost. The
    /// iteration with that bound began in `round`.
    RaisedBound { node: NodeId, round: Round, h: Cost, true_cost: Cost },
    /// The search ended in `round`, while the node was still open with a lower F than the goal's.
    StoppedEarly { node: NodeId, round: Round, f: Cost },
    /// H is admissible but inconsistent, so round `closed` closed the node too soon. It then `kept`
    /// its G when `round` `offered` a lower one.
    Inconsistent { node: NodeId, round: Round, closed: Round, offered: Cost, kept: Cost },
    /// The update rule made the node keep its G when `round` offered a lower one.
    Ignored { node: NodeId, round: Round, offered: Cost, kept: Cost },
}

impl SuboptimalCause {
    /// The node and the round at which the search went wrong.
    pub fn node_and_round(self) -> Option<(NodeId, Round)> {
        match self {
            Self::IgnoresCost => None,
            Self::Overestimated { node, round, .. }
            | Self::RaisedBound { node, round, .. }
            | Self::StoppedEarly { node, round, .. }
            | Self::Inconsistent { node, round, .. }
            | Self::Ignored { node, round, .. } => Some((node, round)),
        }
    }
}

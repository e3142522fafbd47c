//! Checking the node that a student picks in a round. The quiz and the grading share this.

use crate::graph::NodeId;
use crate::search::{Algorithm, ScoredNode, View};

/// Why a node cannot be this round's pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongPick {
    /// It is outside the map.
    Outside(NodeId),
    Wall(NodeId),
    NotReached(NodeId),
    Closed(NodeId),
    /// It has been reached, but is in neither list.
    NotOpen(NodeId),
    /// It is open, but another node has a lower F.
    NotLowest {
        chosen: ScoredNode,
        lowest: ScoredNode,
    },
    /// It is open, but it is not next in the queue of `bfs` or on the stack of `dfs`.
    OutOfTurn {
        chosen: NodeId,
        right: NodeId,
        algorithm: Algorithm,
    },
}

impl View<'_> {
    /// At a pick: what is wrong with choosing this node, if anything. Any tied node is right.
    pub fn check_pick(&self, id: NodeId) -> Option<WrongPick> {
        let problem = self.problem();
        let lowest = self.current()?;
        if !problem.contains(id) {
            return Some(WrongPick::Outside(id));
        }
        if problem.is_wall(id) {
            return Some(WrongPick::Wall(id));
        }
        let Some(chosen) = self.scored_node(id) else { return Some(WrongPick::NotReached(id)) };
        if self.is_closed(id) {
            return Some(WrongPick::Closed(id));
        }
        if !self.is_open(id) {
            return Some(WrongPick::NotOpen(id));
        }

        let algorithm = problem.algorithm();
        if algorithm.picks_by_f() && chosen.f > lowest.f {
            return Some(WrongPick::NotLowest { chosen, lowest });
        }
        if !algorithm.picks_by_f() && id != lowest.id {
            return Some(WrongPick::OutOfTurn { chosen: id, right: lowest.id, algorithm });
        }
        None
    }
}

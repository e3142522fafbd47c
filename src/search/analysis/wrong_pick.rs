//! Judging a student's answer against the search. The quiz and the marking share this.

use crate::graph::NodeId;
use crate::search::{Algorithm, ScoredNode, View};

/// Why a node cannot be this round's pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongPick {
    Outside(NodeId),
    Wall(NodeId),
    NotReached(NodeId),
    Closed(NodeId),
    NotLowest {
        chosen: ScoredNode,
        lowest: ScoredNode,
    },
    /// Under `bfs` or `dfs`, it is not the oldest or the newest.
    OutOfTurn {
        chosen: NodeId,
        right: NodeId,
        algorithm: Algorithm,
    },
}

impl View<'_> {
    /// At a pick: what is wrong with choosing this node. Any tied node is right.
    pub fn judge_pick(&self, id: NodeId) -> Option<WrongPick> {
        let (problem, lowest) = (self.problem(), self.current()?);
        let algorithm = problem.algorithm();
        if !problem.contains(id) {
            return Some(WrongPick::Outside(id));
        } else if problem.is_wall(id) {
            return Some(WrongPick::Wall(id));
        }
        match self.score(id) {
            None => Some(WrongPick::NotReached(id)),
            Some(_) if self.is_closed(id) => Some(WrongPick::Closed(id)),
            Some(chosen) if algorithm.uses_f() => {
                (chosen.f > lowest.f).then_some(WrongPick::NotLowest { chosen, lowest })
            }
            Some(_) => (id != lowest.id).then_some(WrongPick::OutOfTurn {
                chosen: id,
                right: lowest.id,
                algorithm,
            }),
        }
    }
}

//! How far each node really is from the goal.

use std::ops::RangeInclusive;

use crate::graph::NodeId;
use crate::puzzle::{Board, Puzzle};
use crate::search::instance::Instance;
use crate::search::node_record::NodeStatus;
use crate::search::rules::Rules;
use crate::search::rules::values::ProblemKind;
use crate::search::{AnySearch, Cost, Problem};

/// Every node's true cost to the goal, found by a search outward from it.
#[derive(Debug)]
pub(crate) struct Distances(AnySearch);

impl Distances {
    pub fn new(problem: &Problem) -> Self {
        Self(AnySearch::backward(problem))
    }

    pub fn finished(problem: &Problem) -> Self {
        let mut distances = Self::new(problem);
        distances.work(u32::MAX);
        distances
    }

    /// The boards that are this many moves from a puzzle's goal, sorted.
    pub fn boards_at(puzzle: Puzzle, moves: RangeInclusive<usize>) -> Vec<Board> {
        let search =
            AnySearch::new(&Instance::Puzzle(puzzle), Rules::for_kind(ProblemKind::Puzzle));
        let mut outward = AnySearch::backward(search.problem());
        let picks = std::iter::from_fn(|| {
            let (pick, _) = outward.next_round()?;
            Some((pick.g.whole()? as usize, outward.problem().board(pick.id)))
        });
        let near = picks.take_while(|&(distance, _)| distance <= *moves.end());
        let mut boards: Vec<Board> =
            near.filter(|(distance, _)| moves.contains(distance)).map(|(_, board)| board).collect();
        boards.sort_unstable();
        boards
    }

    pub fn work(&mut self, rounds: u32) {
        self.0.run_for(rounds);
    }

    pub fn is_done(&self) -> bool {
        self.0.ending().is_some()
    }

    /// For a node of `problem`. `None` if it has no path, or the work has not reached it.
    pub fn get(&self, problem: &Problem, id: NodeId) -> Option<Cost> {
        let space = &self.0.problem().space;
        let own =
            if problem.generates_ids() { *space.nodes_of(problem.state(id)).first()? } else { id };
        let known = self.0.0.node_record(own);
        (known.status == NodeStatus::Closed).then(|| space.cost(known.g))
    }

    /// The problem whose nodes an audit goes through. A puzzle's own has only those that it has met.
    pub fn audited<'a>(&'a self, problem: &'a Problem) -> &'a Problem {
        if problem.puzzle().is_some() { self.0.problem() } else { problem }
    }
}

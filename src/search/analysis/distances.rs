//! Each node's true cost to the goal, which textbooks call h*.
//!
//! One search outward from the goal, along reversed edges, finds all of them: when it closes a
//! node, that node's G is its cost to the goal.

use std::ops::RangeInclusive;

use crate::graph::NodeId;
use crate::puzzle::{Board, Puzzle};
use crate::search::instance::Instance;
use crate::search::node_record::NodeStatus;
use crate::search::rules::Rules;
use crate::search::rules::values::ProblemKind;
use crate::search::{AnySearch, Cost, Problem};

#[derive(Debug)]
pub(crate) struct Distances {
    backward_search: AnySearch,
}

impl Distances {
    /// Sets the search up. `work` runs it.
    pub fn new(problem: &Problem) -> Self {
        Self { backward_search: AnySearch::backward(problem) }
    }

    /// Computes all of the distances at once.
    pub fn finished(problem: &Problem) -> Self {
        let mut distances = Self::new(problem);
        distances.work(u32::MAX);
        distances
    }

    /// The boards whose shortest solution has a number of moves in this range, sorted.
    pub fn boards_at(puzzle: Puzzle, moves: RangeInclusive<usize>) -> Vec<Board> {
        let rules = Rules::for_kind(ProblemKind::Puzzle);
        let forward_search = AnySearch::new(&Instance::Puzzle(puzzle), rules);
        let mut search = AnySearch::backward(forward_search.problem());

        // The search picks the boards in order of their distance.
        let mut boards = Vec::new();
        while let Some((pick, _)) = search.run_round()
            && let Some(distance) = pick.g.whole()
            && distance as usize <= *moves.end()
        {
            if distance as usize >= *moves.start() {
                boards.push(search.problem().board(pick.id));
            }
        }
        boards.sort_unstable();
        boards
    }

    /// Runs at most this many more rounds.
    pub fn work(&mut self, rounds: u32) {
        self.backward_search.run_for(rounds);
    }

    pub fn is_done(&self) -> bool {
        self.backward_search.ending().is_some()
    }

    /// The true cost from a node of `problem` to the goal. It is `None` if the node has no path,
    /// or if the backward search has not got that far.
    pub fn get(&self, problem: &Problem, id: NodeId) -> Option<Cost> {
        let space = &self.backward_search.problem().space;
        let backward_id =
            if problem.generates_ids() { *space.nodes_of(problem.state(id)).first()? } else { id };
        let node = self.backward_search.engine.node_record(backward_id);
        (node.status == NodeStatus::Closed).then(|| space.to_cost(node.g))
    }

    /// The problem whose nodes a heuristic check goes through.
    pub fn problem_to_check<'a>(&'a self, problem: &'a Problem) -> &'a Problem {
        match problem.kind() {
            ProblemKind::Grid | ProblemKind::Graph => problem,
            // The forward search has only the few boards that it has generated.
            ProblemKind::Puzzle => self.backward_search.problem(),
        }
    }
}

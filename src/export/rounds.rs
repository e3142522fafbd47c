//! Runs a search one round at a time, and reports each round and the two lists after it.
//!
//! The lists come from the search's history, as they do on the screen. Rounds are run only as they
//! are asked for, so the first rows of a long trace appear at once.

use std::collections::VecDeque;

use crate::graph::NodeId;
use crate::search::{
    Moment, NodeNeighbor, Outcome, Problem, ProblemKind, Round, ScoredNode, Timeline, View,
};

/// The lists of a map with at most this many nodes are printed whole.
const MAX_NODES_FOR_WHOLE_LISTS: usize = 144;
const LARGE_MAP_EXCERPT_LENGTH: usize = 8;
const TREE_EXCERPT_LENGTH: usize = 24;
const PUZZLE_EXCERPT_LENGTH: usize = 12;

/// What happened in one round.
pub struct RoundRow {
    pub round: Round,
    pub pick: ScoredNode,
    /// How many open nodes had the lowest F, the pick included.
    pub ties: usize,
    pub neighbors: Vec<NodeNeighbor>,
}

/// A part of a list.
pub struct Excerpt<T> {
    pub nodes: Vec<T>,
    /// How many nodes of the list are not in `nodes`.
    pub left_out: usize,
}

/// An iterator over the rounds of a search.
pub struct Rounds<'a> {
    timeline: &'a mut Timeline,
    /// The latest round that has been reported.
    round: Round,
    /// The most nodes in an excerpt. With whole lists, a trace would grow with the square of the
    /// number of rounds.
    excerpt_length: usize,
    /// The latest nodes to be closed, oldest first. A reopened node leaves it, and no older node
    /// takes its place.
    recently_closed: VecDeque<NodeId>,
}

impl<'a> Rounds<'a> {
    /// Follows a search that has not begun.
    pub fn new(timeline: &'a mut Timeline) -> Self {
        let excerpt_length = excerpt_length(timeline.problem());
        Self { timeline, round: Round(0), excerpt_length, recently_closed: VecDeque::new() }
    }

    pub fn problem(&self) -> &Problem {
        self.timeline.problem()
    }

    /// The front of the open list after the latest round.
    pub fn open(&self) -> Excerpt<ScoredNode> {
        let view = self.view();
        let front = view.open_list(self.excerpt_length);
        let nodes: Vec<ScoredNode> =
            front.into_iter().filter_map(|id| view.scored_node(id)).collect();
        Excerpt { left_out: view.open_count() - nodes.len(), nodes }
    }

    /// The end of the closed list after the latest round.
    pub fn closed(&self) -> Excerpt<NodeId> {
        Excerpt {
            nodes: self.recently_closed.iter().copied().collect(),
            left_out: self.view().closed_count() - self.recently_closed.len(),
        }
    }

    /// The search as it is after the latest round.
    fn view(&self) -> View<'_> {
        self.timeline.view(Moment::end_of(self.round))
    }

    fn update_recently_closed(&mut self, pick: NodeId, neighbors: &[NodeNeighbor]) {
        self.recently_closed.push_back(pick);
        if self.recently_closed.len() > self.excerpt_length {
            self.recently_closed.pop_front();
        }
        for neighbor in neighbors {
            if neighbor.outcome == Outcome::Reopened {
                self.recently_closed.retain(|&id| id != neighbor.id);
            }
        }
    }
}

impl Iterator for Rounds<'_> {
    type Item = RoundRow;

    fn next(&mut self) -> Option<RoundRow> {
        // The ties are counted before the pick leaves the open list. A queue or a stack has none.
        let ties =
            if self.problem().algorithm().picks_by_f() { self.view().tie_count() } else { 1 };

        let round = self.round.next();
        self.timeline.run_through(round);
        if self.timeline.rounds() < round {
            return None;
        }
        self.round = round;

        let view = self.view();
        let pick = view.current()?;
        let neighbors = view.neighbors();
        // A search that picks the start again has started over.
        if pick.parent.is_none() {
            self.recently_closed.clear();
        }
        self.update_recently_closed(pick.id, &neighbors);
        Some(RoundRow { round, pick, ties, neighbors })
    }
}

fn excerpt_length(problem: &Problem) -> usize {
    match problem.kind() {
        ProblemKind::Puzzle => PUZZLE_EXCERPT_LENGTH,
        ProblemKind::Grid | ProblemKind::Graph => {
            if problem.is_tree() {
                TREE_EXCERPT_LENGTH
            } else if problem.node_count() <= MAX_NODES_FOR_WHOLE_LISTS {
                problem.node_count()
            } else {
                LARGE_MAP_EXCERPT_LENGTH
            }
        }
    }
}

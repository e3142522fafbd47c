//! A search told a round at a time, with the two lists kept in order as it goes.

use std::collections::{BTreeMap, HashMap, VecDeque};

use crate::graph::NodeId;
use crate::search::{AnySearch, Cost, NodeNeighbor, Outcome, Priority, Problem, Round, ScoredNode};

pub struct RoundRow {
    pub round: Round,
    pub pick: ScoredNode,
    /// How many open cells had the lowest F, the pick included.
    pub ties: usize,
    pub neighbors: Vec<NodeNeighbor>,
}

/// A part of a list, and how many cells it leaves out.
pub struct Excerpt<T> {
    pub cells: Vec<T>,
    pub left_out: usize,
}

pub struct Rounds<'a> {
    search: &'a mut AnySearch,
    /// How much of a list an excerpt holds. Whole lists would grow with the square of the rounds.
    excerpt: usize,
    open: BTreeMap<Priority, ScoredNode>,
    ranks: HashMap<NodeId, Priority>,
    open_with_f: BTreeMap<Cost, usize>,
    last_closed: VecDeque<NodeId>,
    closed: usize,
}

impl<'a> Rounds<'a> {
    /// Follows a search that has not begun.
    pub fn new(search: &'a mut AnySearch) -> Self {
        let area = search.problem().count();
        let start = search.score(search.problem().start());
        let mut rounds = Self {
            excerpt: match search.problem() {
                problem if problem.puzzle().is_some() => 12,
                problem if problem.is_tree() => 24,
                _ if area <= 144 => area,
                _ => 8,
            },
            open: BTreeMap::new(),
            ranks: HashMap::new(),
            open_with_f: BTreeMap::new(),
            last_closed: VecDeque::new(),
            closed: 0,
            search,
        };
        rounds.add(start);
        rounds
    }

    pub fn problem(&self) -> &Problem {
        self.search.problem()
    }

    /// The head of the open list after the latest round.
    pub fn open(&self) -> Excerpt<ScoredNode> {
        let cells: Vec<ScoredNode> = self.open.values().take(self.excerpt).copied().collect();
        Excerpt { left_out: self.open.len() - cells.len(), cells }
    }

    /// The tail of the closed list after the latest round.
    pub fn closed(&self) -> Excerpt<NodeId> {
        Excerpt {
            cells: self.last_closed.iter().copied().collect(),
            left_out: self.closed - self.last_closed.len(),
        }
    }

    fn add(&mut self, cell: ScoredNode) {
        self.put(cell, self.search.priority(cell.id));
    }

    fn put(&mut self, cell: ScoredNode, rank: Priority) {
        self.remove(cell.id);
        self.ranks.insert(cell.id, rank);
        self.open.insert(rank, cell);
        *self.open_with_f.entry(cell.f).or_default() += 1;
    }

    fn remove(&mut self, id: NodeId) {
        let Some(cell) = self.ranks.remove(&id).and_then(|rank| self.open.remove(&rank)) else {
            return;
        };
        if let Some(count) = self.open_with_f.remove(&cell.f).filter(|&count| count > 1) {
            self.open_with_f.insert(cell.f, count - 1);
        }
    }
}

impl Iterator for Rounds<'_> {
    type Item = RoundRow;

    fn next(&mut self) -> Option<RoundRow> {
        let (pick, neighbors) = self.search.next_round()?;
        let ties =
            if self.search.problem().algorithm().uses_f() { self.open_with_f[&pick.f] } else { 1 };

        self.remove(pick.id);
        self.closed += 1;
        self.last_closed.push_back(pick.id);
        if self.last_closed.len() > self.excerpt {
            self.last_closed.pop_front();
        }

        for neighbor in neighbors.iter().filter(|neighbor| neighbor.outcome.marks()) {
            neighbor.offer.into_iter().for_each(|cell| self.add(cell));
            if neighbor.outcome == Outcome::Reopened {
                self.closed -= 1;
                self.last_closed.retain(|&id| id != neighbor.id);
            }
        }
        let chosen = self.open.values().next().and_then(|lowest| self.search.chosen(lowest.id));
        if let Some(rank) = chosen.and_then(|id| self.ranks.get(&id).copied()) {
            self.put(self.open[&rank], self.search.problem().tie_group_priority(rank));
        }
        Some(RoundRow { round: self.search.rounds(), pick, ties, neighbors })
    }
}

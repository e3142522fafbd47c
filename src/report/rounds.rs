//! A search told a round at a time, with the two lists kept in order as it goes.

use std::collections::{BTreeMap, HashMap, VecDeque};

use crate::grid::Pos;
use crate::search::{Cost, Neighbor, Outcome, Rank, Round, Scored, Search, Step};

pub struct Row {
    pub round: Round,
    pub pick: Scored,
    /// How many open cells had the lowest F, the pick included.
    pub ties: usize,
    pub neighbors: Vec<Neighbor>,
}

/// A part of a list, and how many cells it leaves out.
pub struct Excerpt<T> {
    pub cells: Vec<T>,
    pub left_out: usize,
}

pub struct Rounds<'a> {
    search: &'a mut Search,
    /// How much of a list an excerpt holds. Whole lists would grow with the square of the rounds.
    excerpt: usize,
    open: BTreeMap<Rank, Scored>,
    ranks: HashMap<Pos, Rank>,
    open_with_f: BTreeMap<Cost, usize>,
    last_closed: VecDeque<Pos>,
    closed: usize,
}

impl<'a> Rounds<'a> {
    /// Follows a search that has not begun.
    pub fn new(search: &'a mut Search) -> Self {
        let area = search.problem().grid().area();
        let start = search.open_list();
        let mut rounds = Self {
            search,
            excerpt: if area <= 144 { area } else { 8 },
            open: BTreeMap::new(),
            ranks: HashMap::new(),
            open_with_f: BTreeMap::new(),
            last_closed: VecDeque::new(),
            closed: 0,
        };
        start.into_iter().for_each(|cell| rounds.add(cell));
        rounds
    }

    /// The head of the open list after the latest round.
    pub fn open(&self) -> Excerpt<Scored> {
        let cells: Vec<Scored> = self.open.values().take(self.excerpt).copied().collect();
        Excerpt { left_out: self.open.len() - cells.len(), cells }
    }

    /// The tail of the closed list after the latest round.
    pub fn closed(&self) -> Excerpt<Pos> {
        Excerpt {
            cells: self.last_closed.iter().copied().collect(),
            left_out: self.closed - self.last_closed.len(),
        }
    }

    fn add(&mut self, cell: Scored) {
        self.put(cell, self.search.rank(cell.pos));
    }

    fn put(&mut self, cell: Scored, rank: Rank) {
        self.remove(cell.pos);
        self.ranks.insert(cell.pos, rank);
        self.open.insert(rank, cell);
        *self.open_with_f.entry(cell.f).or_default() += 1;
    }

    fn remove(&mut self, pos: Pos) {
        let Some(cell) = self.ranks.remove(&pos).and_then(|rank| self.open.remove(&rank)) else {
            return;
        };
        if let Some(count) = self.open_with_f.remove(&cell.f).filter(|&count| count > 1) {
            self.open_with_f.insert(cell.f, count - 1);
        }
    }
}

impl Iterator for Rounds<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let Some(Step::Picked { cell: pick }) = self.search.step() else { return None };
        let ties =
            if self.search.problem().algorithm().uses_f() { self.open_with_f[&pick.f] } else { 1 };

        self.search.step();
        self.remove(pick.pos);
        self.closed += 1;
        self.last_closed.push_back(pick.pos);
        if self.last_closed.len() > self.excerpt {
            self.last_closed.pop_front();
        }

        let neighbors = if let Some(Step::Expanded { neighbors }) = self.search.step() {
            neighbors
        } else {
            Vec::new()
        };
        for neighbor in neighbors.iter().filter(|neighbor| neighbor.outcome.marks()) {
            neighbor.offer.into_iter().for_each(|cell| self.add(cell));
            if neighbor.outcome == Outcome::Reopened {
                self.closed -= 1;
                self.last_closed.retain(|&pos| pos != neighbor.pos);
            }
        }
        let chosen = self.open.values().next().and_then(|lowest| self.search.chosen(lowest.pos));
        if let Some(rank) = chosen.and_then(|pos| self.ranks.get(&pos).copied()) {
            self.put(self.open[&rank], rank.chosen());
        }
        Some(Row { round: self.search.rounds(), pick, ties, neighbors })
    }
}

//! A search as it was at one moment, read from its record without copying it.

use std::cell::OnceCell;

use super::cost::Ticks;
use super::nodes::{List, Stamp};
use super::{
    Moment, Neighbor, Outcome, Path, Phase, Problem, Rank, Round, Scored, Search, Timeline, Verdict,
};
use crate::grid::Pos;

/// One thing that happened to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// It was added, improved or reopened, and got these numbers.
    Marked(Outcome, Scored),
    Closed,
}

pub(crate) struct View<'a> {
    pub timeline: &'a Timeline,
    pub moment: Moment,
    search: &'a Search,
    /// The last round whose pick has been closed.
    closed: Round,
    /// The last neighbor that has been looked at.
    seen: Stamp,
    open: OnceCell<Vec<(Rank, Pos)>>,
    /// One flag for each cell of the grid.
    on_path: OnceCell<Vec<bool>>,
}

impl<'a> View<'a> {
    pub(super) fn new(timeline: &'a Timeline, moment: Moment) -> Self {
        let round = timeline.round_of(moment);
        let (closed, seen) = match moment.phase() {
            Some(Phase::Pick) => (round.previous(), Stamp::end_of(round.previous())),
            Some(Phase::Close) => (round, Stamp::end_of(round.previous())),
            Some(Phase::Neighbor(turn)) => (round, Stamp::new(round, turn)),
            Some(Phase::Expand) | None => (round, Stamp::end_of(round)),
        };
        let search = &timeline.search;
        Self {
            timeline,
            moment,
            search,
            closed,
            seen,
            open: OnceCell::new(),
            on_path: OnceCell::new(),
        }
    }

    pub fn problem(&self) -> &'a Problem {
        &self.search.problem
    }

    pub fn round(&self) -> Round {
        self.timeline.round_of(self.moment)
    }

    /// This round's pick.
    pub fn current(&self) -> Option<Scored> {
        self.moment.phase().and_then(|_| self.score(self.timeline.pick(self.round())))
    }

    /// The neighbors of this round's pick that have been looked at.
    pub fn neighbors(&self) -> Vec<Neighbor> {
        let Moment::In(round, _) = self.moment else { return Vec::new() };
        let all = self.search.record.neighbors(self.problem(), round, |pos| self.is_closed(pos));
        all.filter(|&(turn, _)| Stamp::new(round, turn) <= self.seen)
            .map(|(_, next)| next)
            .collect()
    }

    /// The path, at the end of a search that found one.
    pub fn path(&self) -> Option<&'a Path> {
        self.timeline.ending().filter(|_| self.moment == Moment::End)?.path()
    }

    /// A path that is shorter than that one.
    pub fn shorter_path(&self) -> Option<&'a Path> {
        let Verdict::Longer { better, .. } = self.timeline.verdict()? else { return None };
        self.path().map(|_| better)
    }

    /// The last round so far that closed a cell. It may have been reopened since.
    pub fn closed_in(&self, pos: Pos) -> Option<Round> {
        self.timeline.picks_of(pos).find(|&round| round <= self.closed)
    }

    pub fn is_closed(&self, pos: Pos) -> bool {
        self.closed_in(pos).is_some_and(|round| {
            self.search.record.reopenings.is_empty()
                || self.marks(pos).all(|mark| mark.stamp.round() < round)
        })
    }

    /// A reached cell's numbers.
    pub fn score(&self, pos: Pos) -> Option<Scored> {
        self.route(pos).map(|(g, parent)| self.problem().score(pos, g, parent))
    }

    /// The parents of a reached cell, from its own back to the start.
    pub fn parents(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(pos), |&pos| self.route(pos)?.1).skip(1)
    }

    /// A reached cell's G and parent.
    fn route(&self, pos: Pos) -> Option<(Ticks, Option<Pos>)> {
        let nodes = &self.search.nodes;
        let (node, parent) = (nodes.get(pos), self.search.parent(pos));
        if node.list() == List::Neither {
            return None;
        }
        // The latest route is the answer whenever it was already known. That is the common case.
        if parent.is_none_or(|parent| Stamp::end_of(nodes.get(parent).closed_in) <= self.seen) {
            return Some((node.g, parent));
        }
        self.marks(pos).max_by_key(|mark| mark.stamp).map(|mark| (mark.g, Some(mark.parent)))
    }

    /// Each time so far that a neighbor's expansion gave a cell new numbers, in no order.
    fn marks(&self, pos: Pos) -> impl Iterator<Item = Mark> {
        let problem = self.problem();
        let sources = problem.order().iter().enumerate().filter_map(move |(turn, &direction)| {
            let parent = pos.step(direction.opposite());
            problem.grid().contains(parent).then_some((turn, parent))
        });
        sources.flat_map(move |(turn, parent)| {
            self.timeline.picks_of(parent).filter_map(move |round| {
                let stamp = Some(Stamp::new(round, turn)).filter(|&stamp| stamp <= self.seen)?;
                let pick = self.search.record.get(round);
                let outcome = pick.mark(turn)?;
                let g = pick.g + problem.take_way(parent, turn).1;
                Some(Mark { stamp, outcome, g, parent })
            })
        })
    }

    /// What has happened to a cell so far, oldest first.
    pub fn history(&self, pos: Pos) -> Vec<(Round, Event)> {
        let problem = self.problem();
        let marked = |outcome, g, parent| Event::Marked(outcome, problem.score(pos, g, parent));
        let start =
            (pos == problem.map().start()).then(|| (Round(0), marked(Outcome::Added, 0, None)));
        let marks =
            self.marks(pos).map(|m| (m.stamp.round(), marked(m.outcome, m.g, Some(m.parent))));
        let closings = self.timeline.picks_of(pos).filter(|&round| round <= self.closed);
        let mut events: Vec<_> = start
            .into_iter()
            .chain(marks)
            .chain(closings.map(|round| (round, Event::Closed)))
            .collect();
        events.sort_by_key(|&(round, _)| round);
        events
    }

    /// The open cells, in no order: those picked since, and those that never have been.
    pub fn open_cells(&self) -> &[(Rank, Pos)] {
        self.open.get_or_init(|| {
            let Search { problem, nodes, open, record, .. } = self.search;
            let mut cells = record.waiting(self.closed, record.rounds(), self.seen);
            let unpicked = open.entries(problem, nodes).map(|entry| (entry.pos, entry.rank.age()));
            cells.extend(unpicked.filter(|&(_, age)| age <= self.seen));
            let g = |pos| {
                if problem.algorithm().uses_f() { self.route(pos).map_or(0, |(g, _)| g) } else { 0 }
            };
            cells
                .into_iter()
                .map(|(pos, age)| (Rank::new(problem, pos, g(pos), age), pos))
                .collect()
        })
    }

    /// The open cell that the next round takes against the tie rule, if it does.
    pub fn chosen(&self) -> Option<Pos> {
        let next = self.closed.next();
        self.timeline.overruled().binary_search(&next).ok().map(|_| self.timeline.pick(next))
    }

    /// The open cells, each with its place in the pick order.
    pub fn ranked(&self) -> impl Iterator<Item = (Rank, Pos)> {
        let chosen = self.chosen();
        self.open_cells()
            .iter()
            .map(move |&(rank, pos)| (if Some(pos) == chosen { rank.chosen() } else { rank }, pos))
    }

    /// The first `count` open cells in pick order.
    pub fn open_list(&self, count: usize) -> Vec<Pos> {
        let key = |&(rank, _): &(Rank, Pos)| rank;
        let mut cells: Vec<_> = self.ranked().collect();
        if count < cells.len() {
            cells.select_nth_unstable_by_key(count, key);
            cells.truncate(count);
        }
        cells.sort_unstable_by_key(key);
        cells.into_iter().map(|(_, pos)| pos).collect()
    }

    /// At a pick: the open cells with the lowest F, in the order of the tie rule.
    pub fn ties(&self) -> Vec<Pos> {
        if !self.problem().algorithm().uses_f() {
            return self.current().map(|current| current.pos).into_iter().collect();
        }
        let cells = self.open_cells();
        let Some(lowest) = cells.iter().map(|&(rank, _)| rank).min() else { return Vec::new() };
        let mut ties: Vec<_> = cells.iter().filter(|(rank, _)| rank.f() == lowest.f()).collect();
        ties.sort_unstable_by_key(|(rank, _)| rank);
        ties.into_iter().map(|&(_, pos)| pos).collect()
    }

    pub fn closed_count(&self) -> usize {
        self.closed.0 as usize
            - self.search.record.reopenings.partition_point(|&at| at <= self.seen)
    }

    /// The closed list, latest first.
    pub fn closed_list(&self) -> impl Iterator<Item = Pos> {
        let picks = self.closed.so_far().rev().map(|round| (round, self.timeline.pick(round)));
        picks
            .filter(|&(round, pos)| self.closed_in(pos) == Some(round) && self.is_closed(pos))
            .map(|(_, pos)| pos)
    }

    pub(super) fn is_on_path(&self, pos: Pos) -> bool {
        let grid = self.problem().grid();
        self.path().is_some_and(|path| {
            self.on_path.get_or_init(|| {
                let mut flags = vec![false; grid.area()];
                path.cells.iter().for_each(|&pos| flags[grid.index(pos)] = true);
                flags
            })[grid.index(pos)]
        })
    }

    /// How this round has given a cell new numbers, if it has.
    pub(super) fn fresh_mark(&self, pos: Pos) -> Option<Outcome> {
        self.marks(pos).find(|mark| mark.stamp.round() == self.round()).map(|mark| mark.outcome)
    }

    /// How many cells have been in the open list.
    pub fn opened_count(&self) -> usize {
        self.open_cells().len() + self.closed_count()
    }
}

struct Mark {
    stamp: Stamp,
    outcome: Outcome,
    g: Ticks,
    parent: Pos,
}

//! The history of a search, at 20 bytes a round.
//!
//! A round stores its pick and which neighbors it gave new numbers. That is enough to work out any cell's
//! numbers at any moment, because a cell changes only when it or a neighbor is picked.

use std::collections::BTreeMap;

use super::cost::Ticks;
use super::nodes::{Node, Stamp};
use super::problem::Problem;
use super::{Neighbor, Outcome, Round};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub pos: Pos,
    pub g: Ticks,
    /// Two bits for each turn in the neighbor order.
    marks: u16,
}

impl Pick {
    /// The outcome for one neighbor, if it was given new numbers.
    pub fn mark(self, turn: usize) -> Option<Outcome> {
        let marks = [None, Some(Outcome::Added), Some(Outcome::Improved), Some(Outcome::Reopened)];
        marks[usize::from(self.marks >> (2 * turn) & 3)]
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    picks: Vec<Pick>,
    /// Each pick's age, kept apart so that a scan of all rounds is quick.
    ages: Vec<Stamp>,
    /// For each round that picks a reopened cell, the round that had closed it before.
    earlier: BTreeMap<Round, Round>,
    /// The largest F, G and H of any cell so far.
    pub largest: [Ticks; 3],
    /// Each time that a closed cell went back to the open list.
    pub reopenings: Vec<Stamp>,
    /// The rounds in which one of `picks` was taken over the tie rule's choice.
    pub overruled: Vec<Round>,
    /// The round whose entry in `picks` was not among the ties.
    pub refused: Option<Round>,
}

impl Record {
    pub fn rounds(&self) -> Round {
        Round(self.picks.len() as u32)
    }

    pub fn get(&self, round: Round) -> Pick {
        self.picks[round.0 as usize - 1]
    }

    #[inline]
    pub fn add_pick(&mut self, pos: Pos, node: Node) {
        self.picks.push(Pick { pos, g: node.g, marks: 0 });
        self.ages.push(node.age);
        if node.closed_in > Round(0) {
            self.earlier.insert(self.rounds(), node.closed_in);
        }
    }

    /// Notes that the latest pick gave a neighbor this F, G and H.
    #[inline]
    pub fn add_mark(&mut self, turn: usize, outcome: Outcome, figures: [Ticks; 3]) {
        let code =
            1 + u16::from(outcome != Outcome::Added) + u16::from(outcome == Outcome::Reopened);
        if let Some(pick) = self.picks.last_mut() {
            pick.marks |= code << (2 * turn);
        }
        if outcome == Outcome::Reopened {
            self.reopenings.push(Stamp::new(self.rounds(), turn));
        }
        self.largest = [0, 1, 2].map(|figure| self.largest[figure].max(figures[figure]));
    }

    /// Every round that closed a cell, latest first.
    pub fn closings(&self, node: Node) -> impl Iterator<Item = Round> {
        let last = Some(node.closed_in).filter(|&round| round > Round(0));
        std::iter::successors(last, |round| self.earlier.get(round).copied())
    }

    /// The cells picked in rounds `after + 1` to `until` that were already open at `stamp`.
    pub fn waiting(&self, after: Round, until: Round, stamp: Stamp) -> Vec<(Pos, Stamp)> {
        const BLOCK: usize = 256;
        let rounds = after.0 as usize..until.0 as usize;
        let blocks = self.ages[rounds.clone()].chunks(BLOCK).zip(self.picks[rounds].chunks(BLOCK));
        blocks
            // Most blocks hold none, and this test of a whole block compiles to vector code.
            .filter(|(ages, _)| ages.iter().fold(false, |any, age| any | (age.0 <= stamp.0)))
            .flat_map(|(ages, picks)| ages.iter().zip(picks))
            .filter(|(age, _)| **age <= stamp)
            .map(|(age, pick)| (pick.pos, *age))
            .collect()
    }

    /// The neighbors of an expanded pick, each with its turn in the neighbor order.
    /// `is_closed` tells which list a cell was in during that round.
    pub fn neighbors(
        &self,
        problem: &Problem,
        round: Round,
        is_closed: impl Fn(Pos) -> bool,
    ) -> impl Iterator<Item = (usize, Neighbor)> {
        let pick = self.get(round);
        problem.turns_inside(pick.pos).map(move |turn| {
            let direction = problem.order()[turn];
            let (pos, step) = problem.take_way(pick.pos, turn);
            let is_passable = problem.passable(pick.pos) >> direction as usize & 1 == 1;
            let outcome = match pick.mark(turn) {
                Some(mark) => mark,
                None if !problem.grid().is_free(pos) => Outcome::Wall,
                None if !is_passable => Outcome::Corner,
                None if is_closed(pos) => Outcome::Closed,
                None => Outcome::Kept,
            };
            let offer = is_passable.then(|| problem.score(pos, pick.g + step, Some(pick.pos)));
            (turn, Neighbor { pos, direction, outcome, offer })
        })
    }

    /// Empties the record and keeps its memory.
    pub fn clear(&mut self) {
        self.picks.clear();
        self.ages.clear();
        self.earlier.clear();
        self.reopenings.clear();
        self.overruled.clear();
        self.refused = None;
    }
}

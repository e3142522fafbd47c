//! The history of a search, at 24 bytes a round.
//!
//! A round stores its pick and what became of each neighbor. That is enough to work out any cell's
//! numbers at any moment, because a cell changes only when it or a neighbor is picked.

use super::cost::Ticks;
use super::nodes::{Node, Stamp};
use super::problem::Problem;
use super::{Neighbor, Outcome, Round};
use crate::grid::Pos;

/// What became of each neighbor in the neighbor order, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcomes(u32);

impl Outcomes {
    #[inline]
    pub fn set(&mut self, turn: usize, outcome: Outcome) {
        self.0 |= (outcome as u32 + 1) << (4 * turn);
    }

    /// `None` for a neighbor that is outside the map or has not been looked at.
    pub fn get(self, turn: usize) -> Option<Outcome> {
        use Outcome::{Added, Closed, Corner, Improved, Kept, Reopened, Wall};
        let code = (self.0 >> (4 * turn) & 7).checked_sub(1)?;
        Some([Wall, Corner, Added, Improved, Kept, Reopened, Closed][code as usize])
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub pos: Pos,
    pub g: Ticks,
    pub outcomes: Outcomes,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    picks: Vec<Pick>,
    /// Each pick's age, kept apart so that a scan of all rounds is quick.
    ages: Vec<Stamp>,
    /// For each pick, the round that had closed the same cell before, or round 0.
    earlier: Vec<Round>,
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
        self.picks.push(Pick { pos, g: node.g, outcomes: Outcomes::default() });
        self.ages.push(node.age);
        self.earlier.push(node.closed_in);
    }

    #[inline]
    pub fn add_outcomes(&mut self, outcomes: Outcomes) {
        if let Some(pick) = self.picks.last_mut() {
            pick.outcomes = outcomes;
        }
    }

    /// Every round that closed a cell, latest first.
    pub fn closings(&self, node: Node) -> impl Iterator<Item = Round> {
        let real = |round: Round| (round.0 > 0).then_some(round);
        std::iter::successors(real(node.closed_in), move |round| {
            real(self.earlier[round.0 as usize - 1])
        })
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

    /// The neighbors of a round's pick, each with its turn in the neighbor order.
    pub fn neighbors(
        &self,
        problem: &Problem,
        round: Round,
    ) -> impl Iterator<Item = (usize, Neighbor)> {
        let pick = self.get(round);
        problem.order.iter().enumerate().filter_map(move |(turn, &direction)| {
            let (pos, outcome) = (pick.pos.step(direction), pick.outcomes.get(turn)?);
            let step = problem.step_cost(pick.pos, direction).ok();
            let offer = step.map(|step| problem.score(pos, pick.g + step, Some(pick.pos)));
            Some((turn, Neighbor { pos, direction, outcome, offer }))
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

//! The history of a search, at 22 bytes a round on a grid.
//!
//! A round stores its pick and which neighbors it gave new numbers. That is enough to work out any
//! node's numbers at any moment, because a node changes only when it or a neighbor is picked.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeRecord, Sequence};
use crate::search::priority::Priority;
use crate::search::problem::Problem;
use crate::search::results::NodeNeighbor;
use crate::search::{Outcome, Round};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    pub id: NodeId,
    pub g: RawCost,
    /// The stamp of its first turn.
    pub first: Sequence,
}

#[derive(Clone, Debug)]
pub(crate) struct SearchRecord {
    picks: Vec<Pick>,
    /// Each pick's age, kept apart so that a scan of all rounds is quick.
    ages: Vec<Sequence>,
    /// For each block of stamps, two bits a stamp that say what its neighbor was given.
    marks: Vec<u16>,
    /// For each `TALLIED` blocks, how many nodes had joined the open list before them.
    tallies: RefCell<Vec<usize>>,
    /// The first stamp of the latest round.
    latest: Sequence,
    /// For each round that picks a reopened node, the round that had closed it before.
    earlier: BTreeMap<Round, Round>,
    /// The largest F, G and H of any node so far.
    pub largest: [RawCost; 3],
    /// Each time that a closed node went back to the open list.
    pub reopenings: Vec<Sequence>,
    /// Each time that an open node was made the newest: its age until then, and its new one.
    reroutings: Vec<(NodeId, Sequence, Sequence)>,
    /// The rounds in which one of `picks` was taken over the tie rule's choice.
    pub overruled: Vec<Round>,
    /// The round whose entry in `picks` was not among the ties.
    pub refused: Option<Round>,
}

impl SearchRecord {
    pub fn new() -> Self {
        Self {
            picks: Vec::new(),
            ages: Vec::new(),
            // The first block is for the time before round 1.
            marks: vec![0],
            tallies: RefCell::default(),
            latest: Sequence::NEVER,
            earlier: BTreeMap::new(),
            largest: [0; 3],
            reopenings: Vec::new(),
            reroutings: Vec::new(),
            overruled: Vec::new(),
            refused: None,
        }
    }

    /// Empties the record and keeps its memory.
    pub fn clear(&mut self) {
        self.picks.clear();
        self.ages.clear();
        self.marks.truncate(1);
        self.tallies.take();
        self.earlier.clear();
        self.reopenings.clear();
        self.reroutings.clear();
        self.overruled.clear();
        self.refused = None;
    }

    pub fn rounds(&self) -> Round {
        Round(self.picks.len() as u32)
    }

    pub fn get(&self, round: Round) -> Pick {
        self.picks[round.0 as usize - 1]
    }

    /// The stamp of a turn in the latest round.
    #[inline]
    pub fn now(&self, turn: usize) -> Sequence {
        self.latest.plus(turn)
    }

    /// The last stamp of a round.
    pub fn end_of(&self, round: Round) -> Sequence {
        let next = self.picks.get(round.0 as usize).map(|next| next.first.0);
        Sequence(next.unwrap_or((self.marks.len() * Sequence::BLOCK) as u32) - 1)
    }

    /// Whether a round of this many turns would run out of stamps.
    #[inline]
    pub fn is_full(&self, turns: usize) -> bool {
        self.marks.len() * Sequence::BLOCK + turns > 1 << Sequence::BITS
    }

    #[inline(always)]
    pub fn add_pick(&mut self, id: NodeId, known: NodeRecord, turns: usize) {
        self.latest = Sequence((self.marks.len() * Sequence::BLOCK) as u32);
        self.picks.push(Pick { id, g: known.g, first: self.latest });
        self.ages.push(known.age);
        self.marks.push(0);
        if turns > Sequence::BLOCK {
            self.marks.resize(self.marks.len() + (turns - 1) / Sequence::BLOCK, 0);
        }
        if known.closed_in > Round(0) {
            self.earlier.insert(self.rounds(), known.closed_in);
        }
    }

    /// Notes that the latest pick gave a neighbor this F, G and H.
    #[inline(always)]
    pub fn add_mark(&mut self, turn: usize, outcome: Outcome, figures: [RawCost; 3]) {
        let code =
            1 + u16::from(outcome != Outcome::Added) + u16::from(outcome == Outcome::Reopened);
        let stamp = self.now(turn);
        self.marks[stamp.0 as usize / Sequence::BLOCK] |= code << (2 * (turn % Sequence::BLOCK));
        if outcome == Outcome::Reopened {
            self.reopenings.push(stamp);
        }
        self.largest = [0, 1, 2].map(|figure| self.largest[figure].max(figures[figure]));
    }

    pub fn add_rerouting(&mut self, id: NodeId, age: Sequence, turn: usize) {
        self.reroutings.push((id, age, self.now(turn)));
    }

    /// The outcome for the neighbor that was looked at then, if it was given new numbers.
    pub fn mark(&self, stamp: Sequence) -> Option<Outcome> {
        // A search that reroutes never improves, so the two share a code.
        let changed =
            if self.reroutings.is_empty() { Outcome::Improved } else { Outcome::Rerouted };
        let marks = [None, Some(Outcome::Added), Some(changed), Some(Outcome::Reopened)];
        let (block, turn) =
            (stamp.0 as usize / Sequence::BLOCK, stamp.0 as usize % Sequence::BLOCK);
        marks[usize::from(self.marks[block] >> (2 * turn) & 3)]
    }

    /// How many times a neighbor had been added or reopened, up to and including a stamp.
    pub fn joinings(&self, stamp: Sequence) -> usize {
        const TALLIED: usize = 1024;
        // Those two codes are the odd ones.
        let count = |marks: &[u16]| {
            marks.iter().map(|marks| (marks & 0x5555).count_ones() as usize).sum::<usize>()
        };
        let (block, turn) =
            (stamp.0 as usize / Sequence::BLOCK, stamp.0 as usize % Sequence::BLOCK);
        let (mut tallies, whole) = (self.tallies.borrow_mut(), block / TALLIED);
        for next in tallies.len()..whole {
            let sum =
                tallies.last().unwrap_or(&0) + count(&self.marks[next * TALLIED..][..TALLIED]);
            tallies.push(sum);
        }
        let before = whole.checked_sub(1).map_or(0, |last| tallies[last]);
        before
            + count(&self.marks[whole * TALLIED..block])
            + count(&[self.marks[block] << (14 - 2 * turn)])
    }

    /// The place in the pick order of a node that is open with this G and this age.
    #[inline]
    pub fn priority(&self, problem: &Problem, id: NodeId, g: RawCost, age: Sequence) -> Priority {
        let h = problem.space.h(id);
        if problem.reroutes() {
            self.priority_by_depth(problem, age)
        } else {
            problem.priority(id, problem.f(g, h), h, age)
        }
    }
    /// The deepest first, and then the oldest. The deepest are those that the latest round put in.
    pub fn priority_by_depth(&self, problem: &Problem, age: Sequence) -> Priority {
        let round = self.picks.partition_point(|pick| pick.first <= age) as u32;
        Priority::new(0, ((u32::MAX - round).into(), problem.space.tie_bits()), age)
    }

    /// Every round that closed a node, latest first.
    pub fn closings(&self, known: NodeRecord) -> impl Iterator<Item = Round> {
        let last = Some(known.closed_in).filter(|&round| round > Round(0));
        std::iter::successors(last, |round| self.earlier.get(round).copied())
    }

    /// The nodes picked or rerouted after a round that were already open at `stamp`.
    pub fn waiting(&self, after: Round, stamp: Sequence) -> Vec<(NodeId, Sequence)> {
        const BLOCK: usize = 256;
        let first = after.0 as usize;
        let rerouted = self.reroutings.iter().filter(|&&(_, old, new)| (old..new).contains(&stamp));
        let blocks = self.ages[first..].chunks(BLOCK).zip(self.picks[first..].chunks(BLOCK));
        blocks
            // Most blocks hold none, and this test of a whole block compiles to vector code.
            .filter(|(ages, _)| ages.iter().fold(false, |any, age| any | (age.0 <= stamp.0)))
            .flat_map(|(ages, picks)| ages.iter().zip(picks))
            .filter(|(age, _)| **age <= stamp)
            .map(|(age, pick)| (pick.id, *age))
            .chain(rerouted.map(|&(id, age, _)| (id, age)))
            .collect()
    }

    /// The neighbors of an expanded pick. `is_closed` tells which list a node was in during that round.
    pub fn neighbors(
        &self,
        problem: &Problem,
        round: Round,
        is_closed: impl Fn(NodeId) -> bool,
    ) -> impl Iterator<Item = NodeNeighbor> {
        let pick = self.get(round);
        (0..problem.space.degree(pick.id)).filter_map(move |turn| {
            let way = problem.space.edge(pick.id, turn)?;
            let outcome = match (self.mark(pick.first.plus(turn)), way.cost) {
                (Some(outcome), _) | (_, Err(outcome)) => outcome,
                _ if is_closed(way.to) => Outcome::Closed,
                _ => Outcome::Kept,
            };
            let offer =
                way.cost.ok().map(|step| problem.score(way.to, pick.g + step, Some(pick.id)));
            Some(NodeNeighbor { id: way.to, edge_index: turn, outcome, offer })
        })
    }
}

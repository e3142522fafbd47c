//! The history of a search, at 22 bytes a round on a grid.
//!
//! For each round, the record holds the pick and which of its neighbors were *updated*, that is,
//! given a new G and parent. It holds no copy of the open list and no old values of G. They can be
//! reconstructed (`history/view.rs`), because an updated neighbor's G is always the pick's G plus
//! the cost of the edge.

use std::collections::BTreeMap;

use super::update_log::{UpdateCode, UpdateLog};
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeRecord, Sequence};
use crate::search::node_values::NodeValues;
use crate::search::priority::Priority;
use crate::search::problem::Problem;
use crate::search::results::NodeNeighbor;
use crate::search::{Outcome, Round};

/// The node that one round picked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    pub id: NodeId,
    /// Its G at the time.
    pub g: RawCost,
    /// The sequence number of its first edge.
    pub first_edge: Sequence,
}

impl Pick {
    /// When the round examined one of the pick's edges.
    pub fn sequence_of(self, edge_index: usize) -> Sequence {
        self.first_edge.plus(edge_index)
    }
}

/// An open node that depth-first search reached again, and so treated as newly opened.
#[derive(Clone, Copy, Debug)]
struct Rerouting {
    id: NodeId,
    old_opened_at: Sequence,
    new_opened_at: Sequence,
}

#[derive(Clone, Debug)]
pub(crate) struct SearchRecord {
    /// One for each round, from round 1.
    picks: Vec<Pick>,
    /// When each pick had joined the open list. This is apart from `picks` so that it scans fast.
    picks_opened_at: Vec<Sequence>,
    updates: UpdateLog,
    /// The first sequence number of the latest round.
    latest_round_start: Sequence,
    /// For each round that picked a reopened node, the round that had closed the node before.
    previous_closing: BTreeMap<Round, Round>,
    reroutings: Vec<Rerouting>,
    /// When a closed node went back to the open list, in order.
    pub reopenings: Vec<Sequence>,
    /// The largest F, G and H that any node has had. The screen sizes its columns by them.
    pub largest: NodeValues<RawCost>,
    /// The rounds in which the `picks` rule chose another node than the tie rule would have.
    pub overruled_rounds: Vec<Round>,
    /// The round whose entry in the `picks` rule was not one of the tied nodes.
    pub refused_round: Option<Round>,
}

/// Writing the record.
impl SearchRecord {
    pub fn new() -> Self {
        Self {
            picks: Vec::new(),
            picks_opened_at: Vec::new(),
            updates: UpdateLog::new(),
            latest_round_start: Sequence::NEVER,
            previous_closing: BTreeMap::new(),
            reroutings: Vec::new(),
            reopenings: Vec::new(),
            largest: NodeValues { f: 0, g: 0, h: 0 },
            overruled_rounds: Vec::new(),
            refused_round: None,
        }
    }

    /// Empties the record and keeps its memory.
    pub fn clear(&mut self) {
        self.picks.clear();
        self.picks_opened_at.clear();
        self.updates.clear();
        self.previous_closing.clear();
        self.reroutings.clear();
        self.reopenings.clear();
        self.overruled_rounds.clear();
        self.refused_round = None;
    }

    /// Whether a round with this many edges would run out of sequence numbers.
    #[inline]
    pub fn is_full(&self, degree: usize) -> bool {
        self.updates.next_sequence().0 as usize + degree > 1 << Sequence::BITS
    }

    /// Begins a round.
    #[inline(always)]
    pub fn add_pick(&mut self, id: NodeId, node: NodeRecord, degree: usize) {
        self.latest_round_start = self.updates.next_sequence();
        self.picks.push(Pick { id, g: node.g, first_edge: self.latest_round_start });
        self.picks_opened_at.push(node.opened_at);
        self.updates.reserve(degree);
        if node.closed_in > Round(0) {
            self.previous_closing.insert(self.rounds(), node.closed_in);
        }
    }

    /// The sequence number of one edge of the latest round's pick.
    #[inline]
    pub fn sequence_of(&self, edge_index: usize) -> Sequence {
        self.latest_round_start.plus(edge_index)
    }

    /// Records that the edge examined at `now` gave its neighbor these values.
    #[inline(always)]
    pub fn add_update(&mut self, now: Sequence, outcome: Outcome, values: NodeValues<RawCost>) {
        let code = match outcome {
            Outcome::Added => UpdateCode::Added,
            Outcome::Reopened => UpdateCode::Reopened,
            _ => UpdateCode::NewRoute,
        };
        self.updates.set(now, code);
        if outcome == Outcome::Reopened {
            self.reopenings.push(now);
        }
        self.largest.f = self.largest.f.max(values.f);
        self.largest.g = self.largest.g.max(values.g);
        self.largest.h = self.largest.h.max(values.h);
    }

    pub fn add_rerouting(&mut self, id: NodeId, old_opened_at: Sequence, now: Sequence) {
        self.reroutings.push(Rerouting { id, old_opened_at, new_opened_at: now });
    }
}

/// Reading the record.
impl SearchRecord {
    /// The number of rounds so far.
    pub fn rounds(&self) -> Round {
        Round(self.picks.len() as u32)
    }

    /// The pick of a round, from 1 to `rounds()`.
    pub fn pick(&self, round: Round) -> Pick {
        self.picks[round.0 as usize - 1]
    }

    /// The last sequence number of a round. Round 0 is the time before the first pick.
    pub fn end_of(&self, round: Round) -> Sequence {
        let next_round_start = match self.picks.get(round.0 as usize) {
            Some(next_pick) => next_pick.first_edge,
            None => self.updates.next_sequence(),
        };
        Sequence(next_round_start.0 - 1)
    }

    /// The round that a sequence number belongs to.
    pub fn round_at(&self, at: Sequence) -> Round {
        Round(self.picks.partition_point(|pick| pick.first_edge <= at) as u32)
    }

    /// How the edge examined at `at` updated its neighbor, if it did.
    pub fn update_at(&self, at: Sequence) -> Option<Outcome> {
        match self.updates.get(at) {
            UpdateCode::Unchanged => None,
            UpdateCode::Added => Some(Outcome::Added),
            // A search that reroutes never improves, so the two outcomes can share a code.
            UpdateCode::NewRoute if self.reroutings.is_empty() => Some(Outcome::Improved),
            UpdateCode::NewRoute => Some(Outcome::Rerouted),
            UpdateCode::Reopened => Some(Outcome::Reopened),
        }
    }

    /// How many times a neighbor had joined the open list, up to and including `last`.
    pub fn insertions_until(&self, last: Sequence) -> usize {
        self.updates.insertions_until(last)
    }

    /// The priority of a node that has this G and joined the open list at `opened_at`.
    #[inline]
    pub fn priority(
        &self,
        problem: &Problem,
        id: NodeId,
        g: RawCost,
        opened_at: Sequence,
    ) -> Priority {
        if problem.reroutes() {
            return problem.depth_first_priority(self.round_at(opened_at), opened_at);
        }
        let h = problem.space.h(id);
        problem.priority(id, problem.f(g, h), h, opened_at)
    }

    /// Every round that closed a node, latest first. Only a reopened node has more than one.
    pub fn rounds_that_closed(&self, node: NodeRecord) -> impl Iterator<Item = Round> {
        let latest = if node.closed_in == Round(0) { None } else { Some(node.closed_in) };
        std::iter::successors(latest, |round| self.previous_closing.get(round).copied())
    }

    /// The nodes that were open at time `at` and have since been picked or rerouted, each with the
    /// time at which it had joined the open list. `last_closed` is the last round closed by `at`.
    pub fn removed_since(&self, last_closed: Round, at: Sequence) -> Vec<(NodeId, Sequence)> {
        const CHUNK_SIZE: usize = 256;
        let later_picks = self.picks[last_closed.0 as usize..].chunks(CHUNK_SIZE);
        let later_times = self.picks_opened_at[last_closed.0 as usize..].chunks(CHUNK_SIZE);

        let mut nodes = Vec::new();
        for (picks, times) in later_picks.zip(later_times) {
            // Most chunks hold no such node. Unlike `any`, this test has no early exit, so the
            // compiler turns it into vector instructions.
            let has_match = times.iter().fold(false, |found, time| found | (time.0 <= at.0));
            if !has_match {
                continue;
            }
            for (pick, &opened_at) in picks.iter().zip(times) {
                if opened_at <= at {
                    nodes.push((pick.id, opened_at));
                }
            }
        }
        for rerouting in &self.reroutings {
            if rerouting.old_opened_at <= at && at < rerouting.new_opened_at {
                nodes.push((rerouting.id, rerouting.old_opened_at));
            }
        }
        nodes
    }

    /// What a round's expansion did with each neighbor of its pick.
    ///
    /// The record does not say why a neighbor was skipped, so `is_closed` must tell whether a node
    /// was closed during that round.
    pub fn neighbors(
        &self,
        problem: &Problem,
        round: Round,
        is_closed: impl Fn(NodeId) -> bool,
    ) -> impl Iterator<Item = NodeNeighbor> {
        let pick = self.pick(round);
        (0..problem.space.degree(pick.id)).filter_map(move |edge_index| {
            let edge = problem.space.edge(pick.id, edge_index)?;
            let outcome = match (self.update_at(pick.sequence_of(edge_index)), edge.cost) {
                (Some(update), _) => update,
                (None, Err(why_blocked)) => why_blocked,
                (None, Ok(_)) if problem.is_cut(edge.to) => Outcome::Cut,
                (None, Ok(_)) if is_closed(edge.to) => Outcome::Closed,
                (None, Ok(_)) => Outcome::Kept,
            };
            let offer = match edge.cost {
                Ok(cost) => Some(problem.scored_node(edge.to, pick.g + cost, Some(pick.id))),
                Err(_) => None,
            };
            Some(NodeNeighbor { id: edge.to, edge_index, outcome, offer })
        })
    }
}

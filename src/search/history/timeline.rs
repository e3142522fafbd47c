//! A search together with all of its past: which moments it has, and how to move between them.
//!
//! The search runs ahead of what is shown, a slice of rounds at a time, so that a huge map does not
//! freeze the screen. `analysis/optimality_check.rs` does the running, and `view.rs` shows a moment.

use std::cell::RefCell;

use super::memory::TreeMemory;
use super::open_list_cache::OpenListCache;
use crate::graph::NodeId;
use crate::search::cost::INFINITY;
use crate::search::instance::Instance;
use crate::search::node_values::NodeValues;
use crate::search::problem::Problem;
use crate::search::{AnySearch, Cost, Moment, Phase, Round, Rules, SearchEnding, Verdict};

#[derive(Debug)]
pub(crate) struct Timeline {
    pub(in crate::search) search: AnySearch,
    /// A second search that is sure to find a shortest path, while the verdict waits for it.
    pub(in crate::search) reference_search: Option<AnySearch>,
    pub(in crate::search) verdict: Option<Verdict>,
    /// The open list at the moment that was viewed last.
    pub(super) open_list_cache: RefCell<OpenListCache>,
    pub(super) tree_memory: RefCell<TreeMemory>,
}

impl Timeline {
    /// A timeline whose search has not yet run.
    pub fn new(instance: &Instance, rules: Rules) -> Self {
        Self::from_search(AnySearch::new(instance, rules))
    }

    pub(in crate::search) fn from_search(search: AnySearch) -> Self {
        Self {
            search,
            reference_search: None,
            verdict: None,
            open_list_cache: RefCell::default(),
            tree_memory: RefCell::default(),
        }
    }

    /// Runs at most this many rounds of a search, and does not work out a verdict.
    pub fn partial(mut search: AnySearch, rounds: u32) -> Self {
        search.run_for(rounds);
        Self::from_search(search)
    }

    /// Runs the search just far enough to view the end of a round, or until the search ends. It
    /// does not work out a verdict.
    pub fn run_through(&mut self, round: Round) {
        // A view lists the teacher's choice for the next round first, and reads it from the record.
        let is_next_pick_chosen = (round.0 as usize) < self.problem().picks.len();
        let last_round = if is_next_pick_chosen { round.next() } else { round };
        self.search.run_for(last_round.0.saturating_sub(self.rounds().0));
    }

    /// Whether the search has ended and has its verdict.
    pub fn is_done(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn search(&self) -> &AnySearch {
        &self.search
    }

    pub fn problem(&self) -> &Problem {
        self.search.problem()
    }

    /// The number of rounds that have been run so far.
    pub fn rounds(&self) -> Round {
        self.search.rounds()
    }

    pub fn ending(&self) -> Option<&SearchEnding> {
        self.search.ending()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The goal that the search found, or else the problem's first goal. A puzzle that has not
    /// generated its goal has no node for it, and gets the start instead.
    pub fn goal(&self) -> NodeId {
        if let Some(SearchEnding::Found(path)) = self.ending()
            && let Some(&goal) = path.nodes.last()
        {
            return goal;
        }
        self.problem().goals().first().copied().unwrap_or(self.problem().start())
    }

    /// The cost of a shortest path, if there is a path and the verdict knows its cost.
    pub fn shortest_cost(&self) -> Option<Cost> {
        match self.verdict()? {
            Verdict::Longer { better, .. } => Some(better.cost),
            Verdict::Unchecked => None,
            _ => self.ending()?.cost(),
        }
    }

    /// Upper bounds on every finite F, G and H so far.
    pub fn largest_values(&self) -> NodeValues<Cost> {
        let space = &self.problem().space;
        let mut largest = self.search.record().largest;
        if largest.h == INFINITY {
            largest.h = space.largest_h();
            largest.f = largest.g + largest.h;
        }
        if let Some(iterations) = space.iterations() {
            // Cut nodes show their numbers too.
            largest.g = largest.g.max(iterations.largest_g);
            largest.h = space.largest_h();
            largest.f = largest.g + largest.h;
        }
        largest.map(|raw_cost| space.to_cost(raw_cost))
    }

    /// The node that a round picked.
    pub fn pick(&self, round: Round) -> NodeId {
        self.search.record().pick(round).id
    }

    /// The rounds that picked a node, latest first. Only a reopened node has more than one.
    pub fn rounds_that_picked(&self, id: NodeId) -> impl Iterator<Item = Round> {
        self.search.record().rounds_that_closed(self.search.engine.node_record(id))
    }

    /// The rounds in which the `picks` rule overruled the tie rule, in order.
    pub fn overruled_rounds(&self) -> &[Round] {
        &self.search.record().overruled_rounds
    }
}

/// Moving between moments. With `by_neighbor`, an expansion has one moment for each neighbor.
impl Timeline {
    /// The round that a moment lies in. The end lies in the last round so far.
    pub fn round_of(&self, moment: Moment) -> Round {
        match moment {
            Moment::Start => Round(0),
            Moment::In(round, _) => round.min(self.rounds()),
            Moment::End => self.rounds(),
        }
    }

    /// The moment to show for `target`: itself if this search has it, or else the nearest one.
    /// An edit can make a search shorter, so the target may lie beyond its end.
    pub fn nearest(&self, target: Moment) -> Moment {
        let round = self.round_of(target);
        let last_of_round = self.moments(round, false).pop().unwrap_or(Moment::Start);
        // An edit or a link can ask for more neighbors than the round has.
        if let Moment::In(target_round, Phase::Neighbor(index)) = target
            && target < last_of_round
            && self.problem().out_edges(self.pick(target_round)).all(|edge| edge.edge_index < index)
        {
            return last_of_round;
        }
        if target <= last_of_round {
            return target;
        }
        let is_in_round = matches!(target, Moment::In(target_round, _) if target_round == round);
        if !is_in_round && self.is_done() { Moment::End } else { last_of_round }
    }

    /// The next moment. It can lie in a round that has not been run yet.
    pub fn after(&self, moment: Moment, by_neighbor: bool) -> Moment {
        let round = self.round_of(moment);
        let moments = self.moments(round, by_neighbor);
        if let Some(later) = moments.into_iter().find(|&other| other > moment) {
            return later;
        }
        let is_last_round = round == self.rounds() && self.ending().is_some();
        if moment == Moment::End || is_last_round {
            Moment::End
        } else {
            Moment::In(round.next(), Phase::Pick)
        }
    }

    /// The previous moment.
    pub fn before(&self, moment: Moment, by_neighbor: bool) -> Moment {
        let round = self.round_of(moment);
        let mut moments = self.moments(round.previous(), by_neighbor);
        moments.extend(self.moments(round, by_neighbor));
        moments.into_iter().rfind(|&other| other < moment).unwrap_or(Moment::Start)
    }

    /// The moments of one round, in order.
    fn moments(&self, round: Round, by_neighbor: bool) -> Vec<Moment> {
        if round == Round(0) || round > self.rounds() {
            return Vec::new();
        }
        let current = self.pick(round);
        let mut phases = vec![Phase::Pick, Phase::Close];

        // A goal is not expanded.
        if !self.problem().is_goal(current) {
            if by_neighbor {
                for edge in self.problem().out_edges(current) {
                    phases.push(Phase::Neighbor(edge.edge_index));
                }
                // The last neighbor completes the expansion, so its moment is `Expand`.
                phases.pop_if(|phase| matches!(phase, Phase::Neighbor(_)));
            }
            phases.push(Phase::Expand);
        }
        phases.into_iter().map(|phase| Moment::In(round, phase)).collect()
    }
}

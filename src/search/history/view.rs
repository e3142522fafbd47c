//! A search as it was at one moment, reconstructed from its record. Nothing is copied or rerun.
//!
//! A node changes only when it is picked, or when a predecessor is expanded and updates it. The
//! record says in which round each node was picked, and which edges of that round made an update.
//! So a node's G at a past moment is found like this:
//!
//! 1. List the edges into the node. On a grid there are at most eight.
//! 2. Keep those that updated the node at or before that moment.
//! 3. Take the latest. Its source is the parent, and G is the source's G plus the edge's cost.
//!
//! That takes the same time however far back the moment is. The open list is in `open_list.rs`.

use std::cell::OnceCell;

use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::engine::record::SearchRecord;
use crate::search::node_record::{NodeStatus, Sequence};
use crate::search::{
    Moment, NodeNeighbor, NodePath, Outcome, Phase, Problem, Round, ScoredNode, Timeline, Verdict,
};

/// A read-only view of a search at one moment. "So far" always means up to that moment.
pub(crate) struct View<'a> {
    pub timeline: &'a Timeline,
    pub moment: Moment,
    /// The index of the present iteration. The nodes of any other count as not reached.
    pub iteration: usize,
    /// The last round whose pick has been closed.
    pub(super) last_closed: Round,
    /// The sequence number of the last edge that has been examined.
    pub(super) last_examined: Sequence,
    /// Computed on first use.
    open_count: OnceCell<usize>,
    /// For each node, whether it is on the path. Computed on first use.
    on_path: OnceCell<Vec<bool>>,
}

/// One thing that happened to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeEvent {
    /// It got a new route, and these numbers with it.
    Updated(Outcome, ScoredNode),
    Closed,
}

/// The route by which a node is reached.
#[derive(Clone, Copy)]
pub(super) struct BestRoute {
    pub g: RawCost,
    pub parent: Option<NodeId>,
}

/// One time that an expansion gave a node a new route.
struct NodeUpdate {
    at: Sequence,
    round: Round,
    outcome: Outcome,
    g: RawCost,
    parent: NodeId,
}

impl Timeline {
    /// The search as it was at the moment nearest to `target`.
    pub fn view(&self, target: Moment) -> View<'_> {
        let moment = self.nearest(target);
        let round = self.round_of(moment);
        let record = self.search.record();

        let last_closed =
            if moment.phase() == Some(Phase::Pick) { round.previous() } else { round };
        let last_examined = match moment.phase() {
            Some(Phase::Pick | Phase::Close) => record.end_of(round.previous()),
            Some(Phase::Neighbor(edge_index)) => record.pick(round).sequence_of(edge_index),
            Some(Phase::Expand) | None => record.end_of(round),
        };
        View {
            timeline: self,
            moment,
            iteration: self.problem().iteration_at(round),
            last_closed,
            last_examined,
            open_count: OnceCell::new(),
            on_path: OnceCell::new(),
        }
    }
}

/// The search as a whole.
impl<'a> View<'a> {
    pub fn problem(&self) -> &'a Problem {
        self.timeline.problem()
    }

    pub(super) fn record(&self) -> &'a SearchRecord {
        self.timeline.search.record()
    }

    pub fn round(&self) -> Round {
        self.timeline.round_of(self.moment)
    }

    /// This round's pick. There is none at the start or at the end.
    pub fn current(&self) -> Option<ScoredNode> {
        match self.moment {
            Moment::In(..) => self.scored_node(self.timeline.pick(self.round())),
            Moment::Start | Moment::End => None,
        }
    }

    /// The neighbors of this round's pick that have been examined so far.
    pub fn neighbors(&self) -> Vec<NodeNeighbor> {
        let Moment::In(round, _) = self.moment else { return Vec::new() };
        let pick = self.record().pick(round);
        self.record()
            .neighbors(self.problem(), round, |id| self.is_closed(id))
            .take_while(|neighbor| pick.sequence_of(neighbor.edge_index) <= self.last_examined)
            .collect()
    }

    /// The path, at the end of a search that found one.
    pub fn path(&self) -> Option<&'a NodePath> {
        if self.moment != Moment::End {
            return None;
        }
        self.timeline.ending()?.path()
    }

    /// A shorter path than `path`, if the verdict found one.
    pub fn shorter_path(&self) -> Option<&'a NodePath> {
        match self.timeline.verdict()? {
            Verdict::Longer { better, .. } if self.path().is_some() => Some(better),
            _ => None,
        }
    }

    /// The length of the open list.
    pub fn open_count(&self) -> usize {
        *self.open_count.get_or_init(|| {
            // No edge inserts an iteration's root, and each round removes one node.
            let inserted = self.iteration + 1 + self.record().insertions_until(self.last_examined);
            inserted - self.last_closed.0 as usize
        })
    }

    /// The length of the closed list.
    pub fn closed_count(&self) -> usize {
        let reopened = self.record().reopenings.partition_point(|&at| at <= self.last_examined);
        self.last_closed.0 as usize - self.earlier_rounds() - reopened
    }

    /// The number of nodes that have been reached, whether they are now open or closed, in all
    /// iterations together.
    pub fn reached_count(&self) -> usize {
        self.earlier_rounds() + self.open_count() + self.closed_count()
    }

    /// The most nodes that a textbook implementation has held at once. See `memory.rs`.
    pub fn peak_memory(&self) -> usize {
        if !self.problem().is_tree() {
            return self.reached_count();
        }
        let is_round_over = matches!(self.moment.phase(), None | Some(Phase::Expand));
        let round = if is_round_over { self.round() } else { self.round().previous() };
        self.timeline.tree_memory.borrow_mut().peak(&*self.timeline.search.engine, round)
    }

    /// The closed list, with the most recently closed node first.
    pub fn closed_list(&self) -> impl Iterator<Item = NodeId> {
        let rounds = (self.earlier_rounds() as u32 + 1..=self.last_closed.0).map(Round);
        rounds.rev().filter_map(|round| {
            let id = self.timeline.pick(round);
            // A node that was reopened has left the list, or is in it for a later round.
            let is_listed = self.closed_in(id) == Some(round) && self.is_closed(id);
            is_listed.then_some(id)
        })
    }
}

/// One node.
impl View<'_> {
    /// The F, G, H and parent of a node, or `None` if it has not been reached. A node that has
    /// been cut has them too, although it is in neither list.
    pub fn scored_node(&self, id: NodeId) -> Option<ScoredNode> {
        let route = self.best_route(id)?;
        Some(self.problem().scored_node(id, route.g, route.parent))
    }

    /// The G and the parent of a node, or `None` if it has not been reached.
    pub(super) fn best_route(&self, id: NodeId) -> Option<BestRoute> {
        let engine = &self.timeline.search.engine;
        let node = engine.node_record(id);
        if !self.is_in_iteration(id) {
            return None;
        }
        if node.status == NodeStatus::Unreached {
            return self.route_that_was_cut(id);
        }

        // Usually the node has not changed since this moment, and the engine has the answer. That
        // is certain for the start, and for a node whose present parent was done expanding by now.
        let parent = engine.parent(id);
        let is_unchanged = parent.is_none_or(|parent| {
            let expanded_in = engine.node_record(parent).closed_in;
            self.record().end_of(expanded_in) <= self.last_examined
        });
        if is_unchanged {
            return Some(BestRoute { g: node.g, parent });
        }

        let latest = self.updates(id).max_by_key(|update| update.at)?;
        Some(BestRoute { g: latest.g, parent: Some(latest.parent) })
    }

    /// Every update of a node so far, in no particular order.
    fn updates(&self, id: NodeId) -> impl Iterator<Item = NodeUpdate> {
        let problem = self.problem();
        problem.space.edges_into(id).into_iter().flat_map(move |edge| {
            // With reopening, the source of the edge may have been expanded more than once.
            self.timeline.rounds_that_picked(edge.from).filter_map(move |round| {
                let pick = self.record().pick(round);
                let at = pick.sequence_of(edge.edge_index);
                if at > self.last_examined {
                    return None;
                }
                let outcome = self.record().update_at(at)?;
                let g = pick.g + problem.edge_cost(edge);
                Some(NodeUpdate { at, round, outcome, g, parent: edge.from })
            })
        })
    }

    /// How this round has updated a node, if it has.
    pub fn update_this_round(&self, id: NodeId) -> Option<Outcome> {
        self.updates(id).find(|update| update.round == self.round()).map(|update| update.outcome)
    }

    /// When an open node joined the open list. An improvement does not count as joining again.
    pub(super) fn opened_at(&self, id: NodeId) -> Sequence {
        // The engine knows when the node last joined, which is the answer unless that came later.
        let latest = self.timeline.search.engine.node_record(id).opened_at;
        if latest <= self.last_examined {
            return latest;
        }
        let insertions = self.updates(id).filter(|update| update.outcome != Outcome::Improved);
        insertions.map(|update| update.at).max().unwrap_or(Sequence::START)
    }

    /// The last round so far that closed a node. It may have been reopened since.
    pub fn closed_in(&self, id: NodeId) -> Option<Round> {
        self.timeline.rounds_that_picked(id).find(|&round| round <= self.last_closed)
    }

    /// Whether a node is in the open list. A node that has been cut is neither open nor closed.
    pub fn is_open(&self, id: NodeId) -> bool {
        self.open_route(id).is_some()
    }

    /// The G and the parent of a node, if it is open.
    pub(super) fn open_route(&self, id: NodeId) -> Option<BestRoute> {
        self.best_route(id).filter(|_| !self.is_closed(id) && !self.problem().is_cut(id))
    }

    pub fn is_closed(&self, id: NodeId) -> bool {
        let Some(closed_in) = self.closed_in(id) else { return false };
        // Most searches reopen nothing.
        if self.record().reopenings.is_empty() {
            return true;
        }

        // The engine has the answer if the node has been neither opened nor closed since.
        let node = self.timeline.search.engine.node_record(id);
        if node.opened_at <= self.last_examined && node.closed_in == closed_in {
            return node.status == NodeStatus::Closed;
        }

        // An update after it was closed has reopened it.
        self.updates(id).all(|update| update.round < closed_in)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.best_route(id)?.parent
    }

    /// The ancestors of a node, from its parent back to the start.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.parent(id), |&ancestor| self.parent(ancestor))
    }

    /// The nodes whose parent is this one, in the order of its edges.
    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        if self.closed_in(id).is_none() {
            return Vec::new();
        }
        let successors = self.problem().successors(id).map(|(successor, _)| successor);
        successors.filter(|&successor| self.parent(successor) == Some(id)).collect()
    }

    pub fn is_on_path(&self, id: NodeId) -> bool {
        let space = &self.problem().space;
        let (Some(path), Some(index)) = (self.path(), space.index_of(id)) else { return false };
        let on_path = self.on_path.get_or_init(|| {
            let mut on_path = vec![false; space.node_count()];
            for path_index in path.nodes.iter().filter_map(|&node| space.index_of(node)) {
                on_path[path_index] = true;
            }
            on_path
        });
        on_path[index]
    }

    /// What has happened to a node so far, oldest first.
    pub fn history(&self, id: NodeId) -> Vec<(Round, NodeEvent)> {
        let problem = self.problem();
        let mut events = Vec::new();
        if id == self.root() {
            events.push((
                Round(self.earlier_rounds() as u32),
                NodeEvent::Updated(Outcome::Added, problem.scored_node(id, 0, None)),
            ));
        }
        for update in self.updates(id) {
            let node = problem.scored_node(id, update.g, Some(update.parent));
            events.push((update.round, NodeEvent::Updated(update.outcome, node)));
        }
        for round in self.timeline.rounds_that_picked(id) {
            if round <= self.last_closed {
                events.push((round, NodeEvent::Closed));
            }
        }
        events.sort_by_key(|&(round, _)| round);
        events
    }

    /// Every route that an expansion has offered a node so far, whether or not the node took it.
    pub fn offered_routes(&self, id: NodeId) -> Vec<ScoredNode> {
        let problem = self.problem();
        let mut offers = Vec::new();
        for edge in problem.space.edges_into(id) {
            // A goal is picked but not expanded.
            if problem.is_goal(edge.from) {
                continue;
            }
            let Some(cost) = problem.passable_edge_cost(edge) else { continue };
            for round in self.timeline.rounds_that_picked(edge.from) {
                let pick = self.record().pick(round);
                if pick.sequence_of(edge.edge_index) <= self.last_examined {
                    offers.push(problem.scored_node(id, pick.g + cost, Some(edge.from)));
                }
            }
        }
        offers
    }
}

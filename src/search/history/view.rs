//! A search as it was at one moment, read from its record without copying it.

use std::cell::OnceCell;
use std::cmp::Reverse;

use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeStatus, ParentEdge, Sequence};
use crate::search::{
    AnySearch, Moment, NodeNeighbor, NodePath, Outcome, Phase, Problem, Round, ScoredNode,
    Timeline, Verdict,
};

/// One thing that happened to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeEvent {
    /// It was added, improved or reopened, and got these numbers.
    Marked(Outcome, ScoredNode),
    Closed,
}

pub(crate) struct View<'a> {
    pub timeline: &'a Timeline,
    pub moment: Moment,
    search: &'a AnySearch,
    /// The last round whose pick has been closed.
    pub(crate) closed: Round,
    /// The last neighbor that has been looked at.
    pub(crate) seen: Sequence,
    open_count: OnceCell<usize>,
    /// One flag for each node.
    on_path: OnceCell<Vec<bool>>,
}

impl Timeline {
    /// The search as it was at the moment nearest to `wanted`.
    pub fn view(&self, wanted: Moment) -> View<'_> {
        View::new(self, self.nearest(wanted))
    }
}

impl<'a> View<'a> {
    fn new(timeline: &'a Timeline, moment: Moment) -> Self {
        let (round, record) = (timeline.round_of(moment), timeline.search.0.record());
        let (closed, seen) = match moment.phase() {
            Some(Phase::Pick) => (round.previous(), record.end_of(round.previous())),
            Some(Phase::Close) => (round, record.end_of(round.previous())),
            Some(Phase::Neighbor(turn)) => (round, record.get(round).first.plus(turn)),
            Some(Phase::Expand) | None => (round, record.end_of(round)),
        };
        let search = &timeline.search;
        Self {
            timeline,
            moment,
            search,
            closed,
            seen,
            open_count: OnceCell::new(),
            on_path: OnceCell::new(),
        }
    }

    pub fn problem(&self) -> &'a Problem {
        self.search.problem()
    }

    pub fn round(&self) -> Round {
        self.timeline.round_of(self.moment)
    }

    /// This round's pick.
    pub fn current(&self) -> Option<ScoredNode> {
        self.moment.phase().and_then(|_| self.score(self.timeline.pick(self.round())))
    }

    /// The neighbors of this round's pick that have been looked at.
    pub fn neighbors(&self) -> Vec<NodeNeighbor> {
        let Moment::In(round, _) = self.moment else { return Vec::new() };
        let record = self.search.0.record();
        let all = record.neighbors(self.problem(), round, |id| self.is_closed(id));
        all.take_while(|next| record.get(round).first.plus(next.edge_index) <= self.seen).collect()
    }

    /// The path, at the end of a search that found one.
    pub fn path(&self) -> Option<&'a NodePath> {
        self.timeline.ending().filter(|_| self.moment == Moment::End)?.path()
    }

    /// A path that is shorter than that one.
    pub fn shorter_path(&self) -> Option<&'a NodePath> {
        let Verdict::Longer { better, .. } = self.timeline.verdict()? else { return None };
        self.path().map(|_| better)
    }

    /// The last round so far that closed a node. It may have been reopened since.
    pub fn closed_in(&self, id: NodeId) -> Option<Round> {
        self.timeline.picks_of(id).find(|&round| round <= self.closed)
    }

    pub fn is_closed(&self, id: NodeId) -> bool {
        self.closed_in(id).is_some_and(|round| {
            self.search.0.record().reopenings.is_empty()
                || self.marks(id).all(|mark| mark.round < round)
        })
    }

    /// A reached node's numbers.
    pub fn score(&self, id: NodeId) -> Option<ScoredNode> {
        self.route(id).map(|(g, parent)| self.problem().score(id, g, parent))
    }

    /// The parents of a reached node, from its own back to the start.
    pub fn parents(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.route(id)?.1).skip(1)
    }

    /// A reached node's G and parent.
    pub(crate) fn route(&self, id: NodeId) -> Option<(RawCost, Option<NodeId>)> {
        let engine = &self.search.0;
        let (known, parent) = (engine.node_record(id), engine.parent(id));
        if known.status == NodeStatus::Unreached {
            return None;
        }
        // The latest route is the answer whenever it was already known. That is the common case.
        if parent.is_none_or(|parent| {
            engine.record().end_of(engine.node_record(parent).closed_in) <= self.seen
        }) {
            return Some((known.g, parent));
        }
        self.marks(id).max_by_key(|mark| mark.stamp).map(|mark| (mark.g, Some(mark.parent)))
    }

    /// Each time so far that a neighbor's expansion gave a node new numbers, in no order.
    fn marks(&self, id: NodeId) -> impl Iterator<Item = Mark> {
        let (problem, record) = (self.problem(), self.search.0.record());
        problem.space.edges_into(id).into_iter().flat_map(move |parent| {
            self.timeline.picks_of(parent.id).filter_map(move |round| {
                let pick = record.get(round);
                let stamp =
                    Some(pick.first.plus(parent.edge_index)).filter(|&stamp| stamp <= self.seen)?;
                let (outcome, g) = (record.mark(stamp)?, pick.g + problem.edge_cost(parent));
                Some(Mark { stamp, round, outcome, g, parent: parent.id })
            })
        })
    }

    /// What has happened to a node so far, oldest first.
    pub fn history(&self, id: NodeId) -> Vec<(Round, NodeEvent)> {
        let problem = self.problem();
        let marked = |outcome, g, parent| NodeEvent::Marked(outcome, problem.score(id, g, parent));
        let start = (id == problem.start()).then(|| (Round(0), marked(Outcome::Added, 0, None)));
        let marks = self.marks(id).map(|m| (m.round, marked(m.outcome, m.g, Some(m.parent))));
        let closings = self.timeline.picks_of(id).filter(|&round| round <= self.closed);
        let mut events: Vec<_> = start
            .into_iter()
            .chain(marks)
            .chain(closings.map(|round| (round, NodeEvent::Closed)))
            .collect();
        events.sort_by_key(|&(round, _)| round);
        events
    }

    /// Every route to a node that an expansion has offered so far, taken or not.
    pub fn offers(&self, id: NodeId) -> Vec<ScoredNode> {
        let (problem, record) = (self.problem(), self.search.0.record());
        let by_way_of = |parent: ParentEdge| {
            let step = problem
                .space
                .edge(parent.id, parent.edge_index)
                .and_then(|way| way.cost.ok())
                .filter(|_| !problem.is_goal(parent.id));
            let picks = self.timeline.picks_of(parent.id).map(|round| record.get(round));
            picks
                .filter(move |pick| pick.first.plus(parent.edge_index) <= self.seen)
                .filter_map(move |pick| Some(problem.score(id, pick.g + step?, Some(parent.id))))
        };
        problem.space.edges_into(id).into_iter().flat_map(by_way_of).collect()
    }

    /// When an open node joined the list.
    pub(crate) fn age(&self, id: NodeId) -> Sequence {
        let joinings = self.marks(id).filter(|mark| mark.outcome != Outcome::Improved);
        joinings.map(|mark| mark.stamp).max().unwrap_or(Sequence::START)
    }

    pub fn open_count(&self) -> usize {
        let joined = || self.search.0.record().joinings(self.seen);
        *self.open_count.get_or_init(|| 1 + joined() - self.closed.0 as usize)
    }

    /// How many nodes have been in the open list.
    pub fn opened_count(&self) -> usize {
        self.open_count() + self.closed_count()
    }

    /// The nodes whose parent this one is, in the neighbor order.
    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        let exits = self.closed_in(id).into_iter().flat_map(|_| self.problem().successors(id));
        exits.map(|(to, _)| to).filter(|&to| self.parent(to) == Some(id)).collect()
    }

    /// On a graph's map, the entry of a tree that a node shows: the one that matters most now.
    /// Any other node stands for itself.
    pub fn representative(&self, id: NodeId, current: Option<NodeId>) -> NodeId {
        let problem = self.problem();
        if !problem.is_tree() || problem.graph().is_none() || problem.map_node(id) != id {
            return id;
        }
        let entries = problem.find(id.into());
        let reached = &entries[..entries.partition_point(|&entry| self.route(entry).is_some())];
        let on_path = self.path().into_iter().flat_map(|path| path.nodes.iter().copied());
        let weight = |&entry: &NodeId| {
            let is_fresh = current.is_some() && self.parent(entry) == current;
            (
                is_fresh,
                self.route(entry).filter(|_| !self.is_closed(entry)).map(|(g, _)| Reverse(g)),
                entry,
            )
        };
        let best = || reached.iter().rev().take(64).copied().max_by_key(weight);
        current
            .into_iter()
            .chain(on_path)
            .find(|&entry| problem.map_node(entry) == id)
            .or_else(best)
            .unwrap_or(id)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.route(id)?.1
    }

    pub fn closed_count(&self) -> usize {
        self.closed.0 as usize
            - self.search.0.record().reopenings.partition_point(|&at| at <= self.seen)
    }

    /// The closed list, latest first.
    pub fn closed_list(&self) -> impl Iterator<Item = NodeId> {
        let picks = self.closed.so_far().rev().map(|round| (round, self.timeline.pick(round)));
        picks
            .filter(|&(round, id)| self.closed_in(id) == Some(round) && self.is_closed(id))
            .map(|(_, id)| id)
    }

    pub fn is_on_path(&self, id: NodeId) -> bool {
        let space = &self.problem().space;
        let flags = |path: &NodePath| {
            let mut flags = vec![false; space.count()];
            path.nodes
                .iter()
                .filter_map(|&id| space.index(id))
                .for_each(|index| flags[index] = true);
            flags
        };
        let place = self.path().zip(space.index(id));
        place.is_some_and(|(path, index)| self.on_path.get_or_init(|| flags(path))[index])
    }

    /// How this round has given a node new numbers, if it has.
    pub fn fresh_mark(&self, id: NodeId) -> Option<Outcome> {
        self.marks(id).find(|mark| mark.round == self.round()).map(|mark| mark.outcome)
    }
}

struct Mark {
    stamp: Sequence,
    round: Round,
    outcome: Outcome,
    g: RawCost,
    parent: NodeId,
}

//! The tree of routes through another space. Each route is a node of its own, so the machine never
//! meets one twice, and its closed list has nothing to do. That is all there is to tree search.

use std::borrow::Cow;

use super::data::ProblemData;
use super::queue::heap::HeapQueue;
use super::store::VecStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::ParentEdge;
use crate::search::results::StateId;
use crate::search::{Cost, Outcome, Round, Ties};

pub const MAX_ROUNDS: Round = Round(100_000);
const MAX_ENTRIES: usize = 2_000_000;

#[derive(Clone, Debug)]
pub(crate) struct TreeSpace<S> {
    inner: S,
    /// The first few are no routes: they stand for a graph's own nodes, which keep their ids.
    entries: Vec<TreeNode>,
    start: NodeId,
    /// Where each turn of each expanded entry leads.
    children: Vec<Option<NodeId>>,
    /// For each node of the inner space, the entries that end there.
    copies: Vec<Vec<NodeId>>,
    /// Under `acyclic`, the route to the entry that was expanded last.
    trail: Option<CurrentPath>,
}

#[derive(Clone, Copy, Debug)]
struct TreeNode {
    /// In the inner space.
    end: NodeId,
    parent: Option<NodeId>,
    turn: u32,
    /// Its place in `children`, once it has been expanded.
    first_child: Option<u32>,
}

#[derive(Clone, Debug, Default)]
struct CurrentPath {
    route: Vec<NodeId>,
    /// For each node of the inner space, the entry on the route that ends there.
    visits: Vec<Option<NodeId>>,
}

impl CurrentPath {
    /// Changes only the part of the route that differs.
    fn lead_to(&mut self, last: NodeId, entries: &[TreeNode]) {
        let end = |id: NodeId| entries[id.index()].end.index();
        let ancestors = std::iter::successors(Some(last), |id| entries[id.index()].parent);
        let new: Vec<NodeId> =
            ancestors.take_while(|&id| self.visits[end(id)] != Some(id)).collect();
        let shared = new.last().map_or(Some(last), |id| entries[id.index()].parent);
        while let Some(old) = self.route.pop_if(|&mut old| Some(old) != shared) {
            self.visits[end(old)] = None;
        }
        for id in new.into_iter().rev() {
            self.visits[end(id)] = Some(id);
            self.route.push(id);
        }
    }
}

impl<S: SearchableSpace> TreeSpace<S> {
    /// The first `places` ids are kept for the inner space's own nodes.
    pub(crate) fn new(inner: S, places: usize, is_acyclic: bool) -> Self {
        let entry = |end| TreeNode { end, parent: None, turn: 0, first_child: None };
        let (start, mut copies) = (NodeId(places as u32), vec![Vec::new(); inner.count()]);
        copies[inner.start().index()].push(start);
        let entries = (0..start.0).map(NodeId).chain([inner.start()]).map(entry).collect();
        let trail = is_acyclic.then(CurrentPath::default);
        Self { inner, entries, start, children: Vec::new(), copies, trail }
    }

    fn end(&self, node: NodeId) -> NodeId {
        self.entries[node.index()].end
    }

    /// The entry that a turn makes, or the earlier one on its own route that it would repeat.
    fn child(&mut self, from: NodeId, turn: usize) -> Option<NodeId> {
        let (end, _) = self.inner.follow(self.end(from), turn)?;
        let repeated = self.trail.as_ref().and_then(|trail| trail.visits[end.index()]);
        repeated.or_else(|| {
            let id = NodeId(self.entries.len() as u32);
            self.entries.push(TreeNode {
                end,
                parent: Some(from),
                turn: turn as u32,
                first_child: None,
            });
            self.copies[end.index()].push(id);
            Some(id)
        })
    }
}

impl<S: SearchableSpace> Space for TreeSpace<S> {
    fn data(&self) -> ProblemData<'_> {
        self.inner.data()
    }

    fn start(&self) -> NodeId {
        self.start
    }

    /// A graph's own nodes. A puzzle's goal has no id but its entries'.
    fn goals(&self) -> Vec<NodeId> {
        self.inner.goals().into_iter().filter(|&goal| goal < self.start).collect()
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.index(node).is_some() && self.inner.is_goal(self.end(node))
    }

    fn h(&self, node: NodeId) -> RawCost {
        self.inner.h(self.end(node))
    }

    fn degree(&self, from: NodeId) -> usize {
        self.inner.degree(self.end(from))
    }

    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge> {
        let way = self.inner.edge(self.end(from), turn)?;
        if from < self.start || way.cost.is_err() {
            return Some(way);
        }
        let to = self.children[self.entries[from.index()].first_child? as usize + turn]?;
        Some(RawEdge { to, cost: if to <= from { Err(Outcome::Cycle) } else { way.cost } })
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let TreeNode { parent, turn, .. } = self.entries[node.index()];
        match parent {
            _ if node < self.start => self.inner.edges_into(node),
            parent => Vec::from_iter(parent.map(|id| ParentEdge { id, edge_index: turn as usize })),
        }
    }

    fn count(&self) -> usize {
        self.entries.len()
    }

    fn label(&self, node: NodeId) -> String {
        self.inner.label(self.end(node))
    }

    fn cost(&self, ticks: RawCost) -> Cost {
        self.inner.cost(ticks)
    }

    fn decimals(&self) -> [usize; 2] {
        self.inner.decimals()
    }

    fn largest_h(&self) -> RawCost {
        self.inner.largest_h()
    }

    fn tie_measure(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        self.inner.tie_measure(ties, self.end(node), h)
    }

    fn tie_bits(&self) -> u32 {
        self.inner.tie_bits()
    }

    fn state(&self, node: NodeId) -> StateId {
        self.inner.state(self.end(node))
    }

    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        self.inner.nodes_of(state).first().map_or(&[][..], |end| &self.copies[end.index()]).into()
    }
}

impl<S: SearchableSpace> SearchableSpace for TreeSpace<S> {
    type Store = VecStore;
    type Queue = HeapQueue;
    const CAN_REROUTE: bool = S::CAN_REROUTE;

    fn store(&self) -> VecStore {
        VecStore::new(self.count())
    }

    fn queue(&self) -> HeapQueue {
        HeapQueue::default()
    }

    fn generate_neighbors(&mut self, from: NodeId) {
        if self.entries[from.index()].first_child.is_some() {
            return;
        }
        self.inner.generate_neighbors(self.end(from));
        self.copies.resize(self.inner.count(), Vec::new());
        if let Some(trail) = &mut self.trail {
            trail.visits.resize(self.inner.count(), None);
            trail.lead_to(from, &self.entries);
        }
        self.entries[from.index()].first_child = Some(self.children.len() as u32);
        for turn in 0..self.degree(from) {
            let child = self.child(from, turn);
            self.children.push(child);
        }
    }

    fn is_full(&self, rounds: Round) -> bool {
        // Cycles and closed roads make no entry, but they take memory too.
        rounds >= MAX_ROUNDS
            || self.count() - self.start.index() >= MAX_ENTRIES
            || self.children.len() >= 10 * MAX_ENTRIES
    }

    fn max_degree(&self) -> usize {
        self.inner.max_degree()
    }

    fn edges_that_may_lower_g(
        &self,
        _: &VecStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<S> {
        0..self.degree(from)
    }

    fn parent(&self, known: &VecStore, node: NodeId) -> ParentEdge {
        known.parent(node)
    }
}

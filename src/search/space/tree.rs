//! Tree search, as a wrapper around another space.
//!
//! Graph search has one node for each state. Tree search has one node for each *path* from the
//! start, so a state can appear many times. `TreeSpace` is the space of those paths: expanding a
//! node always creates new children. The algorithm never reaches a node twice here, so its closed
//! list has no effect, and it needs no special case for tree search.
//!
//! In this file an *inner node* is a node of the wrapped space, at which a tree node's path ends.

use std::borrow::Cow;

use super::data::ProblemData;
use super::iterations::Iterations;
use super::queue::heap::HeapQueue;
use super::store::VecStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::ParentEdge;
use crate::search::node_values::NodeValues;
use crate::search::results::StateId;
use crate::search::{Cost, Outcome, Round, Rules, SearchMode, Ties};

// The tree of a graph with a cycle is infinite, so the search gives up at these limits.
const MAX_ROUNDS: Round = Round(100_000);
const MAX_NODES: usize = 2_000_000;
/// Blocked edges and cycles create no node, but they take memory too.
const MAX_EDGES: usize = 10 * MAX_NODES;

#[derive(Clone, Debug)]
pub(crate) struct TreeSpace<S> {
    inner: S,
    /// Indexed by id. Those before `root` are placeholders for the reserved ids (see `new`).
    nodes: Vec<TreeNode>,
    /// The first root. `iterations.rs` explains when there are more.
    root: NodeId,
    /// Where each edge of each expanded node leads. A node's edges are adjacent here.
    children: Vec<Option<NodeId>>,
    /// For each inner node, the tree nodes whose paths end there, oldest first.
    occurrences: Vec<Vec<NodeId>>,
    /// The path to the node that was expanded last. Only `search: acyclic` keeps it.
    current_path: Option<CurrentPath>,
    iterations: Option<Iterations>,
}

#[derive(Clone, Copy, Debug)]
struct TreeNode {
    inner_node: NodeId,
    parent: Option<NodeId>,
    /// The index of the edge from the parent.
    edge_index: u32,
    /// Where its edges begin in `children`, once it has been expanded.
    first_child: Option<u32>,
}

impl TreeNode {
    fn without_parent(inner_node: NodeId) -> Self {
        Self { inner_node, parent: None, edge_index: 0, first_child: None }
    }
}

/// A path from the root, indexed so that a cycle is detected in constant time.
#[derive(Clone, Debug, Default)]
struct CurrentPath {
    nodes: Vec<NodeId>,
    /// For each inner node, the tree node on this path that visits it, if any.
    visitors: Vec<Option<NodeId>>,
}

impl CurrentPath {
    /// Makes this the path to `target`. Only the part below the common ancestor changes.
    fn move_to(&mut self, target: NodeId, tree: &[TreeNode]) {
        let inner_index = |id: NodeId| tree[id.index()].inner_node.index();

        // Climb from the target until the old path is met.
        let mut new_branch = Vec::new();
        let mut ancestor = Some(target);
        while let Some(id) = ancestor
            && self.visitors[inner_index(id)] != Some(id)
        {
            new_branch.push(id);
            ancestor = tree[id.index()].parent;
        }

        while let Some(removed) = self.nodes.pop_if(|last| Some(*last) != ancestor) {
            self.visitors[inner_index(removed)] = None;
        }
        for id in new_branch.into_iter().rev() {
            self.visitors[inner_index(id)] = Some(id);
            self.nodes.push(id);
        }
    }
}

impl<S: SearchableSpace> TreeSpace<S> {
    /// The ids below `reserved_ids` keep the meaning that they have in the inner space, and the
    /// tree's own nodes come after them. A graph reserves all of its ids, so that the screen can
    /// still draw the graph. A puzzle reserves none.
    pub(crate) fn new(inner: S, reserved_ids: usize, rules: &Rules) -> Self {
        let root = NodeId(reserved_ids as u32);
        let mut nodes: Vec<TreeNode> =
            (0..root.0).map(|id| TreeNode::without_parent(NodeId(id))).collect();
        nodes.push(TreeNode::without_parent(inner.start()));

        let mut occurrences = vec![Vec::new(); inner.node_count()];
        occurrences[inner.start().index()].push(root);

        let current_path = (rules.search_mode() == SearchMode::Acyclic).then(CurrentPath::default);
        let start_h = inner.h(inner.start());
        let iterations = rules.bound_kind().map(|kind| Iterations::new(kind, root, start_h));
        Self { inner, nodes, root, children: Vec::new(), occurrences, current_path, iterations }
    }

    fn inner_node(&self, node: NodeId) -> NodeId {
        self.nodes[node.index()].inner_node
    }

    fn is_reserved(&self, node: NodeId) -> bool {
        node < self.root
    }

    /// Creates the child at the end of an edge, unless the edge is blocked. If cycles are excluded
    /// and the child would repeat one of its ancestors, this returns that ancestor instead.
    fn create_child(&mut self, parent: NodeId, edge_index: usize) -> Option<NodeId> {
        let (inner_node, cost) = self.inner.successor(self.inner_node(parent), edge_index)?;
        if let Some(path) = &self.current_path
            && let Some(ancestor) = path.visitors[inner_node.index()]
        {
            return Some(ancestor);
        }
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(TreeNode {
            inner_node,
            parent: Some(parent),
            edge_index: edge_index as u32,
            first_child: None,
        });
        self.occurrences[inner_node.index()].push(child);
        if let Some(iterations) = &mut self.iterations {
            iterations.add_child(parent, child, cost, self.inner.h(inner_node));
        }
        Some(child)
    }
}

impl<S: SearchableSpace> Space for TreeSpace<S> {
    fn start(&self) -> NodeId {
        self.root
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.index_of(node).is_some() && self.inner.is_goal(self.inner_node(node))
    }

    fn degree(&self, from: NodeId) -> usize {
        self.inner.degree(self.inner_node(from))
    }

    fn edge(&self, from: NodeId, edge_index: usize) -> Option<RawEdge> {
        let inner_edge = self.inner.edge(self.inner_node(from), edge_index)?;
        if self.is_reserved(from) || inner_edge.cost.is_err() {
            return Some(inner_edge);
        }
        let first_child = self.nodes[from.index()].first_child?;
        let to = self.children[first_child as usize + edge_index]?;

        // A real child is created after its parent, so any other id is an ancestor's or its own.
        let cost = if to <= from { Err(Outcome::Cycle) } else { inner_edge.cost };
        Some(RawEdge { to, cost })
    }

    fn h(&self, node: NodeId) -> RawCost {
        self.inner.h(self.inner_node(node))
    }

    fn tie_key(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        self.inner.tie_key(ties, self.inner_node(node), h)
    }

    fn tie_key_bits(&self) -> u32 {
        self.inner.tie_key_bits()
    }

    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The goals among the reserved ids. A puzzle reserves none, and so lists no goal.
    fn goals(&self) -> Vec<NodeId> {
        self.inner.goals().into_iter().filter(|&goal| self.is_reserved(goal)).collect()
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        if self.is_reserved(node) {
            return self.inner.edges_into(node);
        }
        let TreeNode { parent, edge_index, .. } = self.nodes[node.index()];
        match parent {
            Some(id) => vec![ParentEdge { from: id, edge_index: edge_index as usize }],
            None => Vec::new(),
        }
    }

    fn state(&self, node: NodeId) -> StateId {
        self.inner.state(self.inner_node(node))
    }

    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        match self.inner.nodes_of(state).first() {
            Some(inner_node) => Cow::Borrowed(&self.occurrences[inner_node.index()]),
            None => Cow::Borrowed(&[]),
        }
    }

    fn iterations(&self) -> Option<&Iterations> {
        self.iterations.as_ref()
    }

    fn data(&self) -> ProblemData<'_> {
        self.inner.data()
    }

    fn state_name(&self, node: NodeId) -> String {
        self.inner.state_name(self.inner_node(node))
    }

    fn to_cost(&self, raw_cost: RawCost) -> Cost {
        self.inner.to_cost(raw_cost)
    }

    fn decimal_places(&self) -> NodeValues<usize> {
        self.inner.decimal_places()
    }

    fn largest_h(&self) -> RawCost {
        self.inner.largest_h()
    }
}

impl<S: SearchableSpace> SearchableSpace for TreeSpace<S> {
    type Store = VecStore;
    type Queue = HeapQueue;

    const CAN_REROUTE: bool = S::CAN_REROUTE;

    fn new_store(&self) -> VecStore {
        VecStore::new(self.node_count())
    }

    fn new_queue(&self) -> HeapQueue {
        HeapQueue::default()
    }

    fn generate_neighbors(&mut self, from: NodeId) {
        if self.nodes[from.index()].first_child.is_some() {
            return;
        }
        self.inner.generate_neighbors(self.inner_node(from));
        self.occurrences.resize(self.inner.node_count(), Vec::new());
        if let Some(path) = &mut self.current_path {
            path.visitors.resize(self.inner.node_count(), None);
            path.move_to(from, &self.nodes);
        }

        self.nodes[from.index()].first_child = Some(self.children.len() as u32);
        for edge_index in 0..self.degree(from) {
            let child = self.create_child(from, edge_index);
            self.children.push(child);
        }
    }

    fn generate_next_root(&mut self, first_round: Round) -> Option<NodeId> {
        let root = NodeId(self.nodes.len() as u32);
        if !self.iterations.as_mut()?.begin_next(root, first_round) {
            return None;
        }
        self.nodes.push(TreeNode::without_parent(self.inner.start()));
        self.occurrences[self.inner.start().index()].push(root);
        Some(root)
    }

    fn successor(&self, from: NodeId, edge_index: usize) -> Option<(NodeId, RawCost)> {
        let edge = self.edge(from, edge_index)?;
        if self.iterations.as_ref().is_some_and(|iterations| iterations.is_cut(edge.to)) {
            return None;
        }
        Some((edge.to, edge.cost.ok()?))
    }

    fn edges_that_may_lower_g(
        &self,
        _: &VecStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<S> {
        0..self.degree(from)
    }

    fn parent(&self, nodes: &VecStore, node: NodeId) -> ParentEdge {
        nodes.parent(node)
    }

    fn max_degree(&self) -> usize {
        self.inner.max_degree()
    }

    fn is_at_limit(&self, rounds: Round) -> bool {
        let tree_size = self.node_count() - self.root.index();
        rounds >= MAX_ROUNDS || tree_size >= MAX_NODES || self.children.len() >= MAX_EDGES
    }
}

//! A directed graph with named nodes, weighted edges, a start and any number of goals.
//!
//! The nodes and the edges are copy-on-write, so that a clone is cheap. The lookup tables that
//! follow from them are built on first use, and an edit discards the ones that it makes stale.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{Adjacency, BoundingBox, Coordinates, Decimal, Edge, NodeId, name};
use crate::grid::Endpoint;

/// A node of a graph, as a file describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub name: Arc<str>,
    /// The heuristic value. If it is not given, it counts as 0.
    pub h: Option<Decimal>,
    /// Where the node is drawn. If it is not given, the layout chooses a position.
    pub position: Option<Coordinates>,
}

impl Node {
    /// Creates a node with no heuristic value and no position.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), h: None, position: None }
    }
}

/// A graph to search. Clones share their nodes and their edges until one of them is edited.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Graph {
    /// The nodes, indexed by `NodeId`.
    nodes: Arc<Vec<Node>>,
    /// The edges, in the file's order. No two have the same `from` and `to`.
    edges: Arc<Vec<Edge>>,
    pub start: Option<NodeId>,
    pub goals: Vec<NodeId>,
    /// The rectangle that the picture covers. By default it is the bounding box of the nodes.
    pub frame: Option<BoundingBox>,
    cache: LookupCache,
}

/// Tables that are computed from the names and the edges, once for all clones of a graph.
#[derive(Clone, Debug, Default)]
struct LookupCache {
    ids_by_name: Arc<OnceLock<HashMap<Arc<str>, NodeId>>>,
    name_ranks: Arc<OnceLock<Vec<u32>>>,
    adjacency: Arc<AdjacencyCache>,
}

/// The adjacency lists, for each of the two orders in which a search can visit successors.
#[derive(Debug, Default)]
struct AdjacencyCache {
    in_file_order: OnceLock<Arc<Adjacency>>,
    in_name_order: OnceLock<Arc<Adjacency>>,
}

/// All caches count as equal, so that they have no effect on whether two graphs are equal.
impl PartialEq for LookupCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LookupCache {}

impl Graph {
    pub const MAX_NODES: usize = 100_000;
    pub const MAX_EDGES: usize = 1_000_000;

    /// Creates a graph that has no start and no goals yet.
    pub fn new(nodes: Vec<Node>, edges: Vec<Edge>) -> Self {
        Self { nodes: Arc::new(nodes), edges: Arc::new(edges), ..Self::default() }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The ids of all nodes, in order.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + Clone + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The node's name, or an empty string if the graph has no such node.
    pub fn name(&self, id: NodeId) -> &str {
        self.nodes.get(id.index()).map_or("", |node| &node.name)
    }

    /// The node's heuristic value, or 0 if none is given.
    pub fn h(&self, id: NodeId) -> Decimal {
        self.nodes[id.index()].h.unwrap_or_default()
    }

    /// The edge from one node to another, if there is one.
    pub fn edge(&self, from: NodeId, to: NodeId) -> Option<Edge> {
        self.adjacency_in_file_order().outgoing(from).iter().copied().find(|edge| edge.to == to)
    }

    /// Whether the graph also has the exact reverse of `edge`, so that the two count as one
    /// two-way connection. A self-loop is never two-way.
    pub fn is_two_way(&self, edge: Edge) -> bool {
        edge.from != edge.to && self.edge(edge.to, edge.from) == Some(edge.reversed())
    }

    /// The endpoint that must still be set before a search can run. The start is reported first.
    pub fn missing_endpoint(&self) -> Option<Endpoint> {
        if self.start.is_none() {
            Some(Endpoint::Start)
        } else if self.goals.is_empty() {
            Some(Endpoint::Goal)
        } else {
            None
        }
    }

    /// The node with exactly this name.
    pub fn find_exactly(&self, name: &str) -> Option<NodeId> {
        let ids_by_name = self.cache.ids_by_name.get_or_init(|| {
            self.nodes.iter().map(|node| node.name.clone()).zip(self.ids()).collect()
        });
        ids_by_name.get(name).copied()
    }

    /// The node that a user means by this name. If there is no exact match, case is ignored, as
    /// long as only one node matches.
    pub fn find(&self, name: &str) -> Option<NodeId> {
        let name = name.trim();
        if let Some(id) = self.find_exactly(name) {
            return Some(id);
        }

        let lowercase = name.to_lowercase();
        let mut matches = self.ids().filter(|&id| self.name(id).to_lowercase() == lowercase);
        let first = matches.next()?;
        let is_ambiguous = matches.next().is_some();
        if is_ambiguous { None } else { Some(first) }
    }

    /// For each node, its index in the list of all nodes sorted by name.
    pub fn name_ranks(&self) -> &[u32] {
        self.cache.name_ranks.get_or_init(|| {
            let mut sorted_ids: Vec<NodeId> = self.ids().collect();
            sorted_ids.sort_by_cached_key(|&id| name::sort_key(self.name(id)));

            let mut ranks = vec![0; sorted_ids.len()];
            for (rank, id) in sorted_ids.into_iter().enumerate() {
                ranks[id.index()] = rank as u32;
            }
            ranks
        })
    }

    pub fn sort_by_name(&self, ids: &mut [NodeId]) {
        ids.sort_unstable_by_key(|id| self.name_ranks().get(id.index()));
    }

    /// The adjacency lists. Each node's edges are sorted by the names of the nodes that they lead
    /// to, or else are in the file's order.
    pub fn adjacency(&self, is_sorted_by_name: bool) -> &Arc<Adjacency> {
        if is_sorted_by_name {
            self.adjacency_in_name_order()
        } else {
            self.adjacency_in_file_order()
        }
    }

    fn adjacency_in_file_order(&self) -> &Arc<Adjacency> {
        let build = || Arc::new(Adjacency::new(self.nodes.len(), self.edges.to_vec()));
        self.cache.adjacency.in_file_order.get_or_init(build)
    }

    fn adjacency_in_name_order(&self) -> &Arc<Adjacency> {
        self.cache.adjacency.in_name_order.get_or_init(|| {
            let ranks = self.name_ranks();
            let mut edges = self.edges.to_vec();
            edges.sort_unstable_by_key(|edge| (edge.from, ranks[edge.to.index()]));
            Arc::new(Adjacency::new(self.nodes.len(), edges))
        })
    }

    /// Whether the two graphs are the same, apart from where their nodes are drawn.
    pub fn is_same_problem(&self, other: &Self) -> bool {
        let is_same_node = |(node, other_node): (&Node, &Node)| {
            node.name == other_node.name
                && node.h.unwrap_or_default() == other_node.h.unwrap_or_default()
        };
        self.start == other.start
            && self.goals == other.goals
            && self.edges == other.edges
            && self.nodes.len() == other.nodes.len()
            && (Arc::ptr_eq(&self.nodes, &other.nodes)
                || self.nodes.iter().zip(other.nodes()).all(is_same_node))
    }
}

/// The methods that edit a graph.
impl Graph {
    pub fn set_h(&mut self, id: NodeId, h: Decimal) {
        Arc::make_mut(&mut self.nodes)[id.index()].h = Some(h);
    }

    pub fn set_position(&mut self, id: NodeId, position: Coordinates) {
        Arc::make_mut(&mut self.nodes)[id.index()].position = Some(position);
    }

    pub fn rename(&mut self, id: NodeId, name: &str) {
        self.cache = LookupCache::default();
        Arc::make_mut(&mut self.nodes)[id.index()].name = name.into();
    }

    /// Adds a node with an H of 0, and returns its id.
    pub fn add_node(&mut self, name: &str) -> NodeId {
        self.cache = LookupCache::default();
        Arc::make_mut(&mut self.nodes).push(Node { h: Some(Decimal(0)), ..Node::named(name) });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Removes a node and its edges. The id of each later node decreases by one.
    pub fn remove_node(&mut self, removed: NodeId) {
        let new_id = |id: NodeId| match id.cmp(&removed) {
            Ordering::Less => Some(id),
            Ordering::Equal => None,
            Ordering::Greater => Some(NodeId(id.0 - 1)),
        };

        let mut edges = Vec::new();
        for &edge in self.edges.iter() {
            if let (Some(from), Some(to)) = (new_id(edge.from), new_id(edge.to)) {
                edges.push(Edge { from, to, ..edge });
            }
        }

        self.cache = LookupCache::default();
        self.edges = Arc::new(edges);
        self.start = self.start.and_then(new_id);
        self.goals = self.goals.iter().copied().filter_map(new_id).collect();
        Arc::make_mut(&mut self.nodes).remove(removed.index());
    }

    /// Adds an edge, or replaces the one that has the same `from` and `to`.
    pub fn set_edge(&mut self, new: Edge) {
        self.cache.adjacency = Arc::default();
        let edges = Arc::make_mut(&mut self.edges);
        match edges.iter_mut().find(|old| old.from == new.from && old.to == new.to) {
            Some(old) => *old = new,
            None => edges.push(new),
        }
    }

    pub fn remove_edge(&mut self, from: NodeId, to: NodeId) {
        self.cache.adjacency = Arc::default();
        Arc::make_mut(&mut self.edges).retain(|edge| (edge.from, edge.to) != (from, to));
    }
}

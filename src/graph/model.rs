//! Named nodes, the edges between them, a start and some goals.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{Adjacency, BoundingBox, Coordinates, Decimal, Edge, NodeId, name};
use crate::grid::Endpoint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub name: Arc<str>,
    /// One that is not given counts as 0.
    pub h: Option<Decimal>,
    pub at: Option<Coordinates>,
}

impl Node {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), h: None, at: None }
    }
}

/// Clones share their nodes and their edges until one of them changes those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Graph {
    nodes: Arc<Vec<Node>>,
    /// In the file's order. No two have the same tail and head.
    edges: Arc<Vec<Edge>>,
    pub start: Option<NodeId>,
    pub goals: Vec<NodeId>,
    /// What the picture covers, where that is not simply all the nodes.
    pub frame: Option<BoundingBox>,
    derived: Derived,
}

/// What follows from the names and the edges, worked out once for all clones.
#[derive(Clone, Debug, Default)]
struct Derived {
    ids: Arc<OnceLock<HashMap<Arc<str>, NodeId>>>,
    ranks: Arc<OnceLock<Vec<u32>>>,
    /// In the file's order, and by name.
    links: Arc<[OnceLock<Arc<Adjacency>>; 2]>,
}

impl PartialEq for Derived {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Derived {}
impl Graph {
    pub const MAX_NODES: usize = 100_000;
    pub const MAX_EDGES: usize = 1_000_000;
    pub fn new(nodes: Vec<Node>, edges: Vec<Edge>) -> Self {
        Self { nodes: Arc::new(nodes), edges: Arc::new(edges), ..Self::default() }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + Clone + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// Empty for a node that the graph does not have.
    pub fn name(&self, id: NodeId) -> &str {
        self.nodes.get(id.index()).map_or("", |node| &node.name)
    }

    pub fn h(&self, id: NodeId) -> Decimal {
        self.nodes[id.index()].h.unwrap_or_default()
    }

    pub fn edge(&self, from: NodeId, to: NodeId) -> Option<Edge> {
        self.links(false).out_of(from).iter().copied().find(|edge| edge.to == to)
    }

    /// Whether the same edge also runs the other way, so that the two are one road.
    pub fn is_two_way(&self, edge: Edge) -> bool {
        edge.from != edge.to && self.edge(edge.to, edge.from) == Some(edge.reversed())
    }

    pub fn missing_end(&self) -> Option<Endpoint> {
        self.start
            .map_or(Some(Endpoint::Start), |_| self.goals.is_empty().then_some(Endpoint::Goal))
    }

    pub fn find_exactly(&self, name: &str) -> Option<NodeId> {
        let ids = self.derived.ids.get_or_init(|| {
            self.nodes.iter().map(|node| node.name.clone()).zip(self.ids()).collect()
        });
        ids.get(name).copied()
    }

    /// The node with this name, or else the only one that has it apart from case.
    pub fn find(&self, typed: &str) -> Option<NodeId> {
        let lower = |text: &str| text.to_lowercase();
        self.find_exactly(typed.trim()).or_else(|| {
            let typed = lower(typed.trim());
            let mut alike = self.ids().filter(|&id| lower(self.name(id)) == typed);
            alike.next().filter(|_| alike.next().is_none())
        })
    }

    /// Each node's place among the sorted names.
    pub fn ranks(&self) -> &[u32] {
        self.derived.ranks.get_or_init(|| {
            let mut sorted: Vec<NodeId> = self.ids().collect();
            sorted.sort_by_cached_key(|&id| name::sort_key(self.name(id)));
            let mut ranks = vec![0; sorted.len()];
            (0..).zip(sorted).for_each(|(rank, id)| ranks[id.index()] = rank);
            ranks
        })
    }

    pub fn sort_by_name(&self, ids: &mut [NodeId]) {
        ids.sort_unstable_by_key(|id| self.ranks().get(id.index()));
    }

    /// Each node's edges by the names of their heads, or else in the file's order.
    pub fn links(&self, by_name: bool) -> &Arc<Adjacency> {
        self.derived.links[usize::from(by_name)].get_or_init(|| {
            let mut edges = self.edges.to_vec();
            if by_name {
                let ranks = self.ranks();
                edges.sort_unstable_by_key(|edge| (edge.from, ranks[edge.to.index()]));
            }
            Arc::new(Adjacency::new(self.nodes.len(), edges))
        })
    }

    /// Whether the two differ only in where their nodes are drawn.
    pub fn same_problem(&self, other: &Self) -> bool {
        let same = |(a, b): (&Node, &Node)| {
            a.name == b.name && a.h.unwrap_or_default() == b.h.unwrap_or_default()
        };
        (self.start, &self.goals, &self.edges, self.nodes.len())
            == (other.start, &other.goals, &other.edges, other.nodes.len())
            && (Arc::ptr_eq(&self.nodes, &other.nodes)
                || self.nodes.iter().zip(other.nodes()).all(same))
    }
}

/// Editing.
impl Graph {
    pub fn set_h(&mut self, id: NodeId, h: Decimal) {
        Arc::make_mut(&mut self.nodes)[id.index()].h = Some(h);
    }

    pub fn put(&mut self, id: NodeId, at: Coordinates) {
        Arc::make_mut(&mut self.nodes)[id.index()].at = Some(at);
    }

    pub fn rename(&mut self, id: NodeId, name: &str) {
        self.derived = Derived::default();
        Arc::make_mut(&mut self.nodes)[id.index()].name = name.into();
    }

    pub fn add_node(&mut self, name: &str) -> NodeId {
        self.derived = Derived::default();
        Arc::make_mut(&mut self.nodes).push(Node { h: Some(Decimal(0)), ..Node::named(name) });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Its edges go with it, and each later node's id falls by one.
    pub fn remove_node(&mut self, id: NodeId) {
        let kept = |other: NodeId| (other != id).then(|| NodeId(other.0 - u32::from(other > id)));
        let edges = self
            .edges
            .iter()
            .filter_map(|&edge| Some(Edge { from: kept(edge.from)?, to: kept(edge.to)?, ..edge }));
        (self.edges, self.derived) = (Arc::new(edges.collect()), Derived::default());
        self.start = self.start.and_then(kept);
        self.goals = self.goals.iter().copied().filter_map(kept).collect();
        Arc::make_mut(&mut self.nodes).remove(id.index());
    }

    /// Adds an edge, or replaces the one with its tail and head.
    pub fn set_edge(&mut self, new: Edge) {
        self.derived.links = Arc::default();
        let edges = Arc::make_mut(&mut self.edges);
        match edges.iter_mut().find(|old| (old.from, old.to) == (new.from, new.to)) {
            Some(old) => *old = new,
            None => edges.push(new),
        }
    }

    pub fn remove_edge(&mut self, from: NodeId, to: NodeId) {
        self.derived.links = Arc::default();
        Arc::make_mut(&mut self.edges).retain(|edge| (edge.from, edge.to) != (from, to));
    }
}

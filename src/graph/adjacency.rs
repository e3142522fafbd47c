//! Adjacency lists: given a graph's edges, finds those that leave or enter a node quickly.
//!
//! The lists are in compressed sparse row (CSR) form. All edges are in one array, sorted by the
//! node that they leave, and a second array records where each node's edges begin.

use std::sync::OnceLock;

use super::{Edge, NodeId};

/// The outgoing and the incoming edges of every node.
#[derive(Debug)]
pub(crate) struct Adjacency {
    /// All edges, sorted by `from`.
    edges: Vec<Edge>,
    /// The outgoing edges of node `n` are `edges[offsets[n]..offsets[n + 1]]`.
    offsets: Vec<u32>,
    /// Indexes into `edges`, sorted by `to`. They are computed on first use, because only a
    /// lookup of incoming edges needs them.
    indexes_by_target: OnceLock<Vec<u32>>,
    /// The largest number of edges that leave any one node.
    pub max_degree: usize,
}

impl Adjacency {
    /// Builds the lists. Each node's outgoing edges keep the order that they have in `edges`.
    pub fn new(node_count: usize, mut edges: Vec<Edge>) -> Self {
        edges.sort_by_key(|edge| edge.from);
        let offsets: Vec<u32> = (0..=node_count)
            .map(|node| edges.partition_point(|edge| edge.from.index() < node) as u32)
            .collect();

        let degrees = offsets.windows(2).map(|pair| pair[1] - pair[0]);
        let max_degree = degrees.max().unwrap_or(0) as usize;
        Self { edges, offsets, indexes_by_target: OnceLock::new(), max_degree }
    }

    /// The edges that leave `node`. There are none if the graph has no such node.
    #[inline]
    pub fn outgoing(&self, node: NodeId) -> &[Edge] {
        match self.offsets.get(node.index()..node.index() + 2) {
            Some(&[start, end]) => &self.edges[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The edges that enter `node`. Each is given as the node that it leaves, and its index among
    /// that node's outgoing edges.
    pub fn incoming(&self, node: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        let target_of = |index: u32| self.edges[index as usize].to;
        let indexes = self.indexes_by_target.get_or_init(|| {
            let mut indexes: Vec<u32> = (0..self.edges.len() as u32).collect();
            indexes.sort_by_key(|&index| target_of(index));
            indexes
        });

        let first = indexes.partition_point(|&index| target_of(index) < node);
        let incoming = indexes[first..].iter().take_while(move |&&index| target_of(index) == node);
        incoming.map(move |&index| {
            let from = self.edges[index as usize].from;
            let edge_index = index - self.offsets[from.index()];
            (from, edge_index as usize)
        })
    }
}

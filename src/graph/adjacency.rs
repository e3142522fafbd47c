//! Each node's edges, out and in, laid out to be read quickly.

use std::sync::OnceLock;

use super::{Decimal, NodeId};

#[derive(Debug)]
pub(crate) struct Adjacency {
    /// Sorted by tail.
    edges: Vec<Edge>,
    /// Where each node's edges begin, and where the last one's end.
    firsts: Vec<u32>,
    /// The places in `edges`, sorted by head. Only looking back needs it.
    by_head: OnceLock<Vec<u32>>,
    pub most_out: usize,
}

/// One way from one node to another. A road that runs both ways is two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Decimal,
    pub is_closed: bool,
}

impl Edge {
    pub fn new(from: NodeId, to: NodeId, cost: Decimal) -> Self {
        Self { from, to, cost, is_closed: false }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

impl Adjacency {
    /// Each node's edges keep the order that they come in.
    pub fn new(nodes: usize, mut edges: Vec<Edge>) -> Self {
        edges.sort_by_key(|edge| edge.from);
        let firsts: Vec<u32> = (0..=nodes)
            .map(|node| edges.partition_point(|edge| edge.from.index() < node) as u32)
            .collect();
        let most_out = firsts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0) as usize;
        Self { edges, firsts, by_head: OnceLock::new(), most_out }
    }

    #[inline]
    pub fn out_of(&self, node: NodeId) -> &[Edge] {
        match self.firsts.get(node.index()..node.index() + 2) {
            Some(&[first, end]) => &self.edges[first as usize..end as usize],
            _ => &[],
        }
    }

    /// Each edge's tail, and its place among that node's edges.
    pub fn leading_to(&self, node: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        let edge = |place: u32| self.edges[place as usize];
        let by_head = self.by_head.get_or_init(|| {
            let mut places: Vec<u32> = (0..self.edges.len() as u32).collect();
            places.sort_by_key(|&place| edge(place).to);
            places
        });
        let places = by_head[by_head.partition_point(|&place| edge(place).to < node)..].iter();
        places.take_while(move |&&place| edge(place).to == node).map(move |&place| {
            let from = edge(place).from;
            (from, (place - self.firsts[from.index()]) as usize)
        })
    }
}

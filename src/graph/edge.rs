//! A directed, weighted edge of a graph.

use super::{Decimal, NodeId};

/// A directed edge. A two-way connection is stored as two edges, each the reverse of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Decimal,
    /// A closed edge stays in the graph and is drawn, but a search cannot follow it.
    pub is_closed: bool,
}

impl Edge {
    /// Creates an edge that is not closed.
    pub fn new(from: NodeId, to: NodeId, cost: Decimal) -> Self {
        Self { from, to, cost, is_closed: false }
    }

    /// The same edge in the opposite direction.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

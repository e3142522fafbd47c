//! The line that announces how many nodes and edges follow, as `4 5` does in programming contests.

use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

#[derive(Clone, Copy)]
pub struct Counts {
    pub nodes: usize,
    pub edges: usize,
    pub line: usize,
}

impl Counts {
    pub fn parse(nodes: &str, edges: &str, line: usize) -> Option<Self> {
        Some(Self { nodes: nodes.parse().ok()?, edges: edges.parse().ok()?, line })
    }

    /// Adds all the nodes, numbered from `first`, so that those without an edge exist too.
    pub fn add_numbered_nodes(
        self,
        first: usize,
        builder: &mut GraphBuilder,
    ) -> Result<(), ReadError> {
        builder.line = self.line;
        for number in (first..).take(self.nodes) {
            builder.find_or_add_node(&number.to_string())?;
        }
        Ok(())
    }

    /// Refuses a graph that differs from the counts, since it was then cut short or misunderstood.
    pub fn check(self, builder: &GraphBuilder) -> Result<(), ReadError> {
        let found = [builder.node_count(), builder.edge_count()];
        if found[0] <= self.nodes && found[1] == self.edges {
            return Ok(());
        }
        let error = GraphError::WrongCounts { claimed: [self.nodes, self.edges], found };
        Err(Fault::Graph(error).at(self.line))
    }
}

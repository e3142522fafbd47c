//! Showing tree search on a drawing of the graph.
//!
//! The tree can have many nodes for one node of the graph, but the drawing has room for the numbers
//! of only one. This file chooses which.

use std::cmp::Reverse;

use super::view::View;
use crate::graph::NodeId;
use crate::search::ProblemKind;

/// Only this many of the newest tree nodes are compared, so that drawing stays fast.
const MAX_CANDIDATES: usize = 64;

impl View<'_> {
    /// The tree node whose numbers are shown on a node of the graph. Outside tree search on a
    /// graph, every node represents itself.
    ///
    /// In order of preference it is: the current node, a node on the path, a child of the current
    /// node, the open node with the lowest G, the newest closed node, and the newest node.
    pub fn representative(&self, id: NodeId, current: Option<NodeId>) -> NodeId {
        let problem = self.problem();
        let has_occurrences = match problem.kind() {
            ProblemKind::Graph => problem.is_tree() && problem.map_node(id) == id,
            ProblemKind::Grid | ProblemKind::Puzzle => false,
        };
        if !has_occurrences {
            return id;
        }

        if let Some(current) = current
            && problem.map_node(current) == id
        {
            return current;
        }
        if let Some(path) = self.path()
            && let Some(&on_path) = path.nodes.iter().find(|&&node| problem.map_node(node) == id)
        {
            return on_path;
        }

        // The occurrences are oldest first, so those that have been reached by now come first.
        let occurrences = problem.find_in(self.iteration, id.into());
        let reached_count = occurrences.partition_point(|&node| self.best_route(node).is_some());
        let candidates = occurrences[..reached_count].iter().rev().take(MAX_CANDIDATES).copied();
        let preference = |&node: &NodeId| {
            let is_child_of_current = current.is_some() && self.parent(node) == current;
            let lowest_open_g = self.open_route(node).map(|route| Reverse(route.g));
            (is_child_of_current, lowest_open_g, self.is_closed(node), node)
        };
        candidates.max_by_key(preference).unwrap_or(id)
    }
}

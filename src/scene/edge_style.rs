//! Works out which edges of a graph are highlighted in a [`Scene`], and why.
//!
//! The styles are written into one map in layers, so that a later layer replaces an earlier one:
//! the edges from parents, this round's edges, the found path, and the inspected node's path.

use std::collections::HashMap;

use super::{Overlay, Scene};
use crate::graph::{Edge, NodeId};
use crate::search::{NodePath, Outcome};

/// The meaning of an edge's color and thickness.
///
/// The variants are in order of priority: where two edges share a line, the later one is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EdgeStyle {
    Plain,
    /// The edge is blocked, like a closed road. This has nothing to do with the closed list.
    Blocked,
    /// The edge leads to a node from that node's parent.
    Parent,
    /// This round examined the edge, and nothing changed.
    Examined,
    /// This round added a node to the open list through the edge.
    Added,
    /// This round gave a new route to a node that was already reached.
    Improved,
    /// The edge is on the path that the search found.
    Path,
    /// The edge is on the shorter path, but not on the path that was found.
    ShorterPath,
    /// The edge is on both the found path and the shorter one.
    BothPaths,
    /// The edge is on the path from the start to the inspected node.
    InspectedPath,
    /// The edge leads to a node that the current question asks about.
    Asked,
    /// H drops by more than the edge's cost.
    Inconsistent,
}

impl EdgeStyle {
    /// The style of an edge that the search does not highlight.
    pub fn unhighlighted(edge: Edge) -> Self {
        if edge.is_closed { Self::Blocked } else { Self::Plain }
    }

    /// The style of an edge that this round has examined.
    fn for_outcome(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Added => Self::Added,
            Outcome::Blocked => Self::Blocked,
            _ if outcome.marks() => Self::Improved,
            _ => Self::Examined,
        }
    }
}

/// The styles of the highlighted edges, keyed by `(from, to)`.
type EdgeStyles = HashMap<(NodeId, NodeId), EdgeStyle>;

impl Scene<'_> {
    /// The styles of the highlighted edges, keyed by the map's nodes `(from, to)`.
    pub fn edge_styles(&self) -> EdgeStyles {
        if self.options.overlay == Some(Overlay::Heuristic) {
            return self.inconsistent_edge_styles();
        }
        if let Some([found, shorter]) = self.compared_paths() {
            return self.path_comparison_styles(found, shorter);
        }

        let mut styles = EdgeStyles::new();
        self.style_parent_edges(&mut styles);
        self.style_current_round(&mut styles);
        self.style_found_path(&mut styles);
        self.style_inspected_path(&mut styles);
        styles
    }

    fn inconsistent_edge_styles(&self) -> EdgeStyles {
        let problem = self.problem();
        let edges = problem.nodes().flat_map(|id| problem.inconsistent_edges(id));
        edges.map(|edge| ((edge.from, edge.to), EdgeStyle::Inconsistent)).collect()
    }

    fn path_comparison_styles(&self, found: &NodePath, shorter: &NodePath) -> EdgeStyles {
        let mut styles = EdgeStyles::new();
        for edge in self.edges_along(&found.nodes) {
            styles.insert(edge, EdgeStyle::Path);
        }
        for edge in self.edges_along(&shorter.nodes) {
            let is_shared = styles.contains_key(&edge);
            styles.insert(
                edge,
                if is_shared { EdgeStyle::BothPaths } else { EdgeStyle::ShorterPath },
            );
        }
        styles
    }

    fn style_parent_edges(&self, styles: &mut EdgeStyles) {
        let problem = self.problem();
        for id in problem.nodes() {
            let node = self.representative(id);
            let is_in_a_list = self.view.is_open(node) || self.view.is_closed(node);
            if is_in_a_list && let Some(parent) = self.view.parent(node) {
                styles.insert((problem.map_node(parent), id), EdgeStyle::Parent);
            }
        }
    }

    /// Styles the edges out of the current node that have been examined or are being asked about.
    fn style_current_round(&self, styles: &mut EdgeStyles) {
        let Some(current) = self.current() else { return };
        let problem = self.problem();
        let from = problem.map_node(current);

        for neighbor in self.view.neighbors() {
            let style = EdgeStyle::for_outcome(neighbor.outcome);
            styles.insert((from, problem.map_node(neighbor.id)), style);
        }
        for &id in self.asked() {
            styles.insert((from, problem.map_node(id)), EdgeStyle::Asked);
        }
    }

    fn style_found_path(&self, styles: &mut EdgeStyles) {
        let Some(path) = self.view.path() else { return };
        for edge in self.edges_along(&path.nodes) {
            styles.insert(edge, EdgeStyle::Path);
        }
    }

    fn style_inspected_path(&self, styles: &mut EdgeStyles) {
        let Some(inspected) = self.options.inspected else { return };
        let mut back_to_start = vec![inspected];
        back_to_start.extend(self.inspected_ancestors());
        for (child, parent) in self.edges_along(&back_to_start) {
            styles.insert((parent, child), EdgeStyle::InspectedPath);
        }
    }

    /// Each pair of consecutive nodes, translated to nodes of the map.
    fn edges_along(&self, nodes: &[NodeId]) -> impl Iterator<Item = (NodeId, NodeId)> {
        let problem = self.problem();
        nodes.windows(2).map(|pair| (problem.map_node(pair[0]), problem.map_node(pair[1])))
    }
}

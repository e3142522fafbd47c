//! Finds the signs of a typo in a graph's file, and returns them as notices.
//!
//! Nodes are not declared: any new name creates one. A misspelled name therefore causes no error.
//! It shows up as a node with no H, a node with no edges, or two nodes with nearly the same name.

use std::collections::{HashMap, HashSet};

use super::graph_notice::{GraphNotice, NameSample};
use crate::graph::{Graph, NodeId};
use crate::grid::to_halfwidth;

/// Returns at most one notice for each of the three signs.
pub fn likely_typos(graph: &Graph) -> Vec<GraphNotice> {
    let notices = [nodes_without_h(graph), nodes_without_edges(graph), similar_names(graph)];
    notices.into_iter().flatten().collect()
}

/// Reports the nodes that have no H. Goals are left out, since the default of 0 is right for them.
fn nodes_without_h(graph: &Graph) -> Option<GraphNotice> {
    let goals: HashSet<&NodeId> = graph.goals.iter().collect();
    let without_h =
        graph.ids().filter(|id| graph.nodes()[id.index()].h.is_none() && !goals.contains(id));
    let names = NameSample::of(without_h.map(|id| graph.name(id)))?;

    let has_any_h = graph.nodes().iter().any(|node| node.h.is_some());
    Some(if has_any_h { GraphNotice::NoH(names) } else { GraphNotice::NoHAtAll })
}

fn nodes_without_edges(graph: &Graph) -> Option<GraphNotice> {
    let mut has_edge = vec![false; graph.nodes().len()];
    for edge in graph.edges() {
        has_edge[edge.from.index()] = true;
        has_edge[edge.to.index()] = true;
    }

    let isolated = graph.ids().filter(|id| !has_edge[id.index()]);
    NameSample::of(isolated.map(|id| graph.name(id))).map(GraphNotice::NoEdge)
}

/// Reports the first two names that are equal once they are normalized.
fn similar_names(graph: &Graph) -> Option<GraphNotice> {
    let mut seen = HashMap::new();
    for id in graph.ids() {
        let name = graph.name(id);
        let Some(earlier) = seen.insert(normalize(name), name) else { continue };
        // Single letters are allowed to differ only in case: exams often have both a g and a G.
        if earlier.len() > 1 || name.len() > 1 {
            return Some(GraphNotice::Alike(earlier.to_owned(), name.to_owned()));
        }
    }
    None
}

/// Removes differences of case, character width and trailing punctuation.
fn normalize(name: &str) -> String {
    let halfwidth: String = name.chars().map(to_halfwidth).collect();
    halfwidth.to_lowercase().trim_end_matches(['.', ',', ';']).to_owned()
}

//! Writes a graph as text, in the native format or in Graphviz's DOT language.
//!
//! `graph_reader.rs` has an example of the native format.

use std::collections::HashSet;
use std::fmt::{self, Write};

use super::graph_reader::FRAME_NAME;
use super::header;
use crate::graph::{BoundingBox, Coordinates, Decimal, Edge, Graph, NodeId};
use crate::mapfile::About;
use crate::search::{Instance, Rules};

/// Writes the native format: the header, the comments, the edges, the H values and the positions.
pub fn write(out: &mut impl Write, graph: &Graph, rules: &Rules, about: &About) -> fmt::Result {
    write_header(out, graph, rules, about)?;
    writeln!(out)?;
    for comment in &about.comments {
        writeln!(out, "{comment}")?;
    }
    write_edges(out, graph)?;
    write_h_values(out, graph)?;
    for node in graph.nodes() {
        if let Some(position) = node.position {
            writeln!(out, "at({}) = {position}", node.name)?;
        }
    }
    Ok(())
}

fn write_header(out: &mut impl Write, graph: &Graph, rules: &Rules, about: &About) -> fmt::Result {
    // The reader would reject a pick of a node that has since been removed, so the list of picks
    // is cut off there.
    let instance = Instance::Graph(graph.clone());
    let (valid_picks, _) = instance.picks(rules);
    header::write(out, about, &instance.with_picks(rules, &valid_picks))?;

    if let Some(BoundingBox([top_left, bottom_right])) = graph.frame {
        header::write_line(out, FRAME_NAME, &format!("{top_left} {bottom_right}"))?;
    }
    if let Some(start) = graph.start {
        header::write_line(out, "start", graph.name(start))?;
    }
    for &goal in &graph.goals {
        header::write_line(out, "goal", graph.name(goal))?;
    }
    Ok(())
}

/// Writes the edges in order.
///
/// An edge and its reverse share one `--` line only if they are consecutive. Merging any others
/// would change the neighbor order.
fn write_edges(out: &mut impl Write, graph: &Graph) -> fmt::Result {
    let mut edges = graph.edges().iter().copied().peekable();
    while let Some(edge) = edges.next() {
        let is_two_way = edges.next_if_eq(&edge.reversed()).is_some();
        let from = graph.name(edge.from);
        let to = graph.name(edge.to);
        // Without a backslash, a line that begins with `#` would be read as a comment.
        let escape = if from.trim_start_matches('\\').starts_with('#') { "\\" } else { "" };
        let arrow = if is_two_way { "--" } else { "->" };
        let closed = if edge.is_closed { " closed" } else { "" };
        writeln!(out, "{escape}{from} {arrow} {to}: {}{closed}", edge.cost)?;
    }
    Ok(())
}

fn write_h_values(out: &mut impl Write, graph: &Graph) -> fmt::Result {
    let mut has_edge = vec![false; graph.nodes().len()];
    for edge in graph.edges() {
        has_edge[edge.from.index()] = true;
        has_edge[edge.to.index()] = true;
    }

    for (node, has_edge) in graph.nodes().iter().zip(has_edge) {
        let h = match node.h {
            Some(h) => h,
            None if has_edge => continue,
            // A node with no edges needs a line of its own, or it would be lost.
            None => Decimal(0),
        };
        writeln!(out, "h({}) = {h}", node.name)?;
    }
    Ok(())
}

/// Returns the graph in the DOT language. `import/graph/dot.rs` reads all of it back.
pub fn to_dot(graph: &Graph) -> String {
    let goals: HashSet<NodeId> = graph.goals.iter().copied().collect();
    let mut statements = String::new();
    if let Some(BoundingBox([top_left, bottom_right])) = graph.frame {
        statements += &format!("  {FRAME_NAME}=\"{top_left} {bottom_right}\";\n");
    }
    for id in graph.ids() {
        statements += &dot_node(graph, id, goals.contains(&id));
    }

    let mut written = HashSet::new();
    for &edge in graph.edges() {
        // Graphviz has no neighbor order, so any two opposite edges can be drawn as one.
        if !(graph.is_two_way(edge) && written.contains(&(edge.to, edge.from))) {
            statements += &dot_edge(graph, edge);
            written.insert((edge.from, edge.to));
        }
    }
    format!("digraph {{\n  rankdir=LR;\n{statements}}}\n")
}

/// Returns the statement for a node. The start has a bold outline, and a goal has a double one.
fn dot_node(graph: &Graph, id: NodeId, is_goal: bool) -> String {
    let node = &graph.nodes()[id.index()];
    let name = escape_for_dot(&node.name);
    let mut attributes = format!("label=\"{name}\\nh = {}\"", graph.h(id));
    if is_goal {
        attributes += ", peripheries=2";
    }
    if graph.start == Some(id) {
        attributes += ", style=bold";
    }
    if let Some(h) = node.h {
        attributes += &format!(", h={h}");
    }
    if let Some(Coordinates([x, y])) = node.position {
        // In Graphviz, y grows upward.
        attributes += &format!(", pos=\"{}\"", Coordinates([x, -y]));
    }
    format!("  \"{name}\" [{attributes}];\n")
}

/// Returns the statement for an edge. A two-way edge has no arrowhead, and a closed one is dashed.
fn dot_edge(graph: &Graph, edge: Edge) -> String {
    let from = escape_for_dot(graph.name(edge.from));
    let to = escape_for_dot(graph.name(edge.to));
    let cost = edge.cost;
    let arrow_style = if graph.is_two_way(edge) { ", dir=none" } else { "" };
    let line_style = if edge.is_closed { ", style=dashed" } else { "" };
    format!("  \"{from}\" -> \"{to}\" [label=\"{cost}\"{arrow_style}{line_style}];\n")
}

fn escape_for_dot(name: &str) -> String {
    name.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

//! Graphs as text, in our format and in Graphviz's.

use std::fmt::{self, Write};

use super::graph_reader::FRAME_NAME;
use crate::graph::{BoundingBox, Decimal, Edge, Graph, NodeId};
use crate::mapfile::About;
use crate::search::{Instance, Rules};

/// The edges in order, with two that follow each other and run opposite ways as one.
fn roads(graph: &Graph) -> impl Iterator<Item = (Edge, bool)> {
    let mut edges = graph.edges().iter().copied().peekable();
    std::iter::from_fn(move || {
        edges.next().map(|edge| (edge, edges.next_if_eq(&edge.reversed()).is_some()))
    })
}

pub fn ours(out: &mut impl Write, graph: &Graph, rules: &Rules, about: &About) -> fmt::Result {
    // A pick of a node that has since been removed ends the picks, and would not be read.
    let world = Instance::Graph(graph.clone());
    let rules = world.with_picks(rules, &world.picks(rules).0);
    let mut header = about.header(&rules);
    header.extend(
        graph
            .frame
            .map(|BoundingBox([low, high])| (FRAME_NAME.to_owned(), format!("{low} {high}"))),
    );
    let ends = graph
        .start
        .iter()
        .map(|&id| ("start", id))
        .chain(graph.goals.iter().map(|&id| ("goal", id)));
    header.extend(ends.map(|(end, id)| (end.to_owned(), graph.name(id).to_owned())));
    for (name, value) in header {
        writeln!(out, "{}", format!("{name}: {value}").trim_end())?;
    }
    writeln!(out)?;
    about.comments.iter().try_for_each(|comment| writeln!(out, "{comment}"))?;
    let mut has_edge = vec![false; graph.nodes().len()];
    for (Edge { from, to, cost, is_closed }, is_two_way) in roads(graph) {
        (has_edge[from.index()], has_edge[to.index()]) = (true, true);
        let (from, to) = (graph.name(from), graph.name(to));
        let escape = if from.trim_start_matches('\\').starts_with('#') { "\\" } else { "" };
        let (arrow, closed) =
            (if is_two_way { "--" } else { "->" }, if is_closed { " closed" } else { "" });
        writeln!(out, "{escape}{from} {arrow} {to}: {cost}{closed}")?;
    }
    for (node, has_edge) in graph.nodes().iter().zip(has_edge) {
        // Without its H, a node that has no edge would be lost.
        node.h
            .or((!has_edge).then_some(Decimal(0)))
            .map_or(Ok(()), |h| writeln!(out, "h({}) = {h}", node.name))?;
    }
    graph
        .nodes()
        .iter()
        .try_for_each(|node| node.at.map_or(Ok(()), |at| writeln!(out, "at({}) = {at}", node.name)))
}

pub fn dot(graph: &Graph) -> String {
    let escaped =
        |id| graph.name(id).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    let node = |id: NodeId| {
        let is_goal = if graph.goals.contains(&id) { ", peripheries=2" } else { "" };
        let is_start = if graph.start == Some(id) { ", style=bold" } else { "" };
        format!(
            "  \"{0}\" [label=\"{0}\\nh = {1}\"{is_goal}{is_start}];\n",
            escaped(id),
            graph.h(id)
        )
    };
    // Graphviz has no neighbor order, so any two opposite edges can be one.
    let edges =
        graph.edges().iter().filter(|&&edge| edge.from < edge.to || !graph.is_two_way(edge));
    let edge = |&edge: &Edge| {
        let way = if graph.is_two_way(edge) { ", dir=none" } else { "" };
        let closed = if edge.is_closed { ", style=dashed" } else { "" };
        format!(
            "  \"{}\" -> \"{}\" [label=\"{}\"{way}{closed}];\n",
            escaped(edge.from),
            escaped(edge.to),
            edge.cost
        )
    };
    format!(
        "digraph {{\n  rankdir=LR;\n{}}}\n",
        graph.ids().map(node).chain(edges.map(edge)).collect::<String>()
    )
}

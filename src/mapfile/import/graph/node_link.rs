//! Reads node-link JSON, as networkx and D3 write it. Newer versions of networkx say `edges` for
//! `links`.
//!
//! ```text
//! {"directed": false,
//!  "nodes": [{"id": "A", "h": 3}, {"id": "B", "h": 0}],
//!  "links": [{"source": "A", "target": "B", "weight": 5}]}
//! ```

use std::collections::{HashMap, HashSet};

use super::attributed_graph::{AttributedEdge, AttributedGraph, AttributedNode};
use super::attributes::Attributes;
use super::fields::is_number;
use super::literal_tree::{Group, Item, as_atom, as_group, is_null};
use super::literals;
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::{EdgeOptions, GraphBuilder};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

const LINKS_KEYS: [&str; 2] = ["links", "edges"];

/// Adds the graph to `builder`. Returns `None` if the text is not in this format.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let has_keywords = LINKS_KEYS.iter().any(|key| text.contains(key)) && text.contains("source");
    if !has_keywords || !text.contains('{') {
        return None;
    }
    let root = match literals::parse(text) {
        Ok(root) => root,
        Err(error) => return Some(Err(error)),
    };

    let groups = root.descendants();
    let mut graphs = groups.iter().filter_map(|&group| Some((group, find_links(group)?)));
    let (graph, links) = graphs.next()?;
    if let Some((_, second_links)) = graphs.next() {
        return Some(Err(unknown_form(second_links.line)));
    }
    Some(literals::check_is_whole(text).and_then(|()| read_graph(graph, links, builder)))
}

/// The list of links, if this group is a graph.
fn find_links<'a, 'b>(group: &'b Group<'a>) -> Option<&'b Group<'a>> {
    let links = as_group(LINKS_KEYS.iter().find_map(|key| group.get(key))?)?;
    links.children().next()?.get("source").map(|_| links)
}

fn read_graph(json: &Group, links: &Group, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let directed = json.get("directed").and_then(as_atom);
    builder.knows_directions = directed.is_some();
    let is_two_way = directed.is_some_and(|atom| atom.text.eq_ignore_ascii_case("false"));

    let mut graph = AttributedGraph::default();
    if let Some(nodes) = json.get("nodes").and_then(as_group) {
        graph.nodes = read_nodes(nodes)?;
    }
    let has_node_list = !graph.nodes.is_empty();
    // Older versions of D3 and networkx refer to a node by its position in the list.
    let may_use_positions = !graph.nodes.iter().any(|node| is_number(&node.name));
    for node in &graph.nodes {
        builder.line = node.line;
        builder.find_or_add_node(&node.name)?;
    }

    for member in &links.members {
        let link = as_group(&member.value).ok_or_else(|| unknown_form(line_of(&member.value)))?;
        builder.line = link.line;
        let node_at = |key| {
            let name = link.get(key).and_then(node_name).ok_or_else(|| unknown_form(link.line))?;
            let position: Option<usize> = name.parse().ok().filter(|_| may_use_positions);
            match position.and_then(|position| graph.nodes.get(position)) {
                Some(node) => Ok(node.name.clone()),
                None if has_node_list => builder.check_has_node(&name).map(|()| name),
                None => Ok(name),
            }
        };
        let (from, to) = (node_at("source")?, node_at("target")?);
        let options = EdgeOptions { is_two_way, is_closed: false };
        let attributes = read_attributes(link);
        graph.edges.push(AttributedEdge { from, to, options, attributes, line: link.line });
    }

    if !has_node_list {
        graph.nodes = nodes_of(&graph.edges);
    }
    read_node_tables(json, &mut graph.nodes);
    graph.add_to(builder)
}

fn read_nodes(list: &Group) -> Result<Vec<AttributedNode>, ReadError> {
    let mut nodes = Vec::new();
    for (position, member) in list.members.iter().enumerate() {
        let line = line_of(&member.value);
        if let Some(key) = as_atom(&member.key) {
            let error = GraphError::Syntax("node-link JSON", truncate_for_message(key.text));
            return Err(Fault::Graph(error).at(line));
        }
        nodes.push(AttributedNode {
            name: node_name(&member.value).unwrap_or_else(|| position.to_string()),
            attributes: as_group(&member.value).map(read_attributes).unwrap_or_default(),
            line,
        });
    }
    Ok(nodes)
}

/// The nodes that the edges mention, for a file that has no list of them.
fn nodes_of(edges: &[AttributedEdge]) -> Vec<AttributedNode> {
    let mut nodes = Vec::new();
    let mut seen = HashSet::new();
    for AttributedEdge { from, to, line, .. } in edges {
        for name in [from, to] {
            if seen.insert(name) {
                let attributes = Attributes::default();
                nodes.push(AttributedNode { name: name.clone(), attributes, line: *line });
            }
        }
    }
    nodes
}

/// Reads a node's name from its id, or from the whole node.
fn node_name(value: &[Item]) -> Option<String> {
    let own_id = as_group(value).and_then(|node| node.get("id").or(node.get("name")));
    value_text(own_id.unwrap_or(value))
}

/// The text of a string or a number. A list such as `[4, 1]` gives `(4,1)`.
fn value_text(value: &[Item]) -> Option<String> {
    if let Some(atom) = as_atom(value) {
        return (!is_null(atom.text)).then(|| atom.text.to_owned());
    }
    let mut parts = Vec::new();
    for member in &as_group(value)?.members {
        parts.push(as_atom(&member.value).filter(|_| member.key.is_empty())?.text);
    }
    (!parts.is_empty()).then(|| format!("({})", parts.join(",")))
}

/// Reads the keys of an object as attributes, and those of an inner one such as `"data": {...}`.
fn read_attributes(object: &Group) -> Attributes {
    let mut attributes = Attributes::default();
    let is_endpoint = |inner: &&Group| matches!(inner.name.as_deref(), Some("source" | "target"));
    for group in object.children().filter(|inner| !is_endpoint(inner)).chain([object]) {
        for member in &group.members {
            if let (Some(key), Some(text)) = (as_atom(&member.key), value_text(&member.value)) {
                attributes.set(key.text, &text);
            }
        }
    }
    attributes
}

/// Turns a table beside the list of nodes, such as `"h": {"A": 3}`, into attributes of the nodes.
fn read_node_tables(json: &Group, nodes: &mut [AttributedNode]) {
    let indexes_by_name: HashMap<String, usize> =
        nodes.iter().enumerate().map(|(index, node)| (node.name.clone(), index)).collect();
    let graph_attributes = json.get("graph").and_then(as_group);

    for table in json.children().chain(graph_attributes.into_iter().flat_map(Group::children)) {
        let Some(table_name) = &table.name else { continue };
        for member in &table.members {
            let index = as_atom(&member.key).and_then(|key| indexes_by_name.get(key.text));
            if let (Some(&index), Some(text)) = (index, value_text(&member.value)) {
                nodes[index].attributes.set(table_name, &text);
            }
        }
    }
}

fn line_of(value: &[Item]) -> usize {
    match value.first() {
        Some(Item::Atom(_, line)) => *line,
        Some(Item::Group(group)) => group.line,
        None => 1,
    }
}

fn unknown_form(line: usize) -> ReadError {
    Fault::Graph(GraphError::UnknownForm).at(line)
}

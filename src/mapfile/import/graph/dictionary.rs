//! Reads a graph from source code that has an adjacency dictionary, and perhaps a dictionary of H.
//!
//! ```text
//! graph = {'A': {'B': 5, 'C': 2}, 'B': [('C', 1)], 'C': None}
//! h = {'A': 2, 'B': 1, 'C': 0}
//! ```
//!
//! Variable names are ignored. Every pair of brackets in the code is tested for the shape of a
//! graph and the best candidate is taken. The table of H is then the first other dictionary that
//! maps most of that graph's nodes to numbers.

use std::collections::HashSet;

use super::fields::is_number;
use super::literal_tree::{Atom, Group, Member, as_atom, as_group, is_null};
use super::literals;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphError, GraphNotice};

/// A node's name with an optional number: the target and cost of an edge, or a node and its H.
struct DictionaryEntry<'a> {
    name: &'a str,
    number: Option<&'a str>,
    line: usize,
}

/// One key of an adjacency dictionary with its value.
struct ParsedNode<'a> {
    name: Atom<'a>,
    /// `None` if the value cannot be read as edges, which is an error if this graph is chosen.
    edges: Option<Vec<DictionaryEntry<'a>>>,
}

/// A dictionary that has the shape of a graph. It has at least one node.
struct ParsedGraph<'a> {
    nodes: Vec<ParsedNode<'a>>,
}

impl<'a> ParsedGraph<'a> {
    fn edges(&self) -> impl Iterator<Item = &DictionaryEntry<'a>> {
        self.nodes.iter().flat_map(|node| node.edges.iter().flatten())
    }

    fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.nodes.iter().map(|node| node.name.text)
    }

    fn has_costs(&self) -> bool {
        self.edges().any(|edge| edge.number.is_some())
    }
}

/// Adds the graph to `builder`. Returns `None` if the text has no adjacency dictionary.
///
/// Among several graphs it prefers one with costs, then the one with the most edges, then the first.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    if !text.contains('{') && !text.contains("dict(") {
        return None;
    }
    let root = match literals::parse(text) {
        Ok(root) => root,
        Err(error) => return Some(Err(error)),
    };
    let groups = root.descendants();

    let graphs: Vec<ParsedGraph> = groups.iter().filter_map(|group| parse_graph(group)).collect();
    // `max_by_key` returns the last of equal elements, so reversing makes the first one win.
    let graph =
        graphs.iter().rev().max_by_key(|graph| (graph.has_costs(), graph.edges().count()))?;

    let h_tables = find_h_tables(&groups, graph);
    let h_table = h_tables.first().map_or(&[][..], Vec::as_slice);
    if graphs.len() > 1 || h_tables.len() > 1 {
        let graph_line = graph.nodes[0].name.line;
        let h_line = h_table.first().map(|entry| entry.line);
        builder.add_notice(GraphNotice::OneOfSeveral(graph_line, h_line));
    }
    Some(literals::check_is_whole(text).and_then(|()| add_to_builder(graph, h_table, builder)))
}

/// Reads a group as an adjacency dictionary, if it looks like one.
fn parse_graph<'a>(group: &'a Group) -> Option<ParsedGraph<'a>> {
    let mut nodes = Vec::new();
    for member in &group.members {
        nodes.push(ParsedNode { name: as_atom(&member.key)?, edges: parse_edges(member) });
    }
    let graph = ParsedGraph { nodes };

    let readable_count = graph.nodes.iter().filter(|node| node.edges.is_some()).count();
    let is_mostly_readable = 2 * readable_count > graph.nodes.len();

    // A table of coordinates has the same shape, but its pairs of numbers refer to no other key.
    let keys: HashSet<&str> = graph.keys().collect();
    let refers_to_node = graph
        .edges()
        .any(|edge| keys.contains(edge.name) || (keys.len() == 1 && !is_number(edge.name)));

    (is_mostly_readable && refers_to_node).then_some(graph)
}

/// Reads a member's value as a collection of edges. A value of `None` or `null` has no edges.
fn parse_edges<'a>(member: &'a Member) -> Option<Vec<DictionaryEntry<'a>>> {
    match as_atom(&member.value) {
        Some(atom) if is_null(atom.text) => Some(Vec::new()),
        _ => as_group(&member.value)?.members.iter().map(parse_entry).collect(),
    }
}

/// Reads `'B': 5`, `('B', 5)`, `(5, 'B')` or `'B'`.
fn parse_entry<'a>(member: &'a Member) -> Option<DictionaryEntry<'a>> {
    if let Some(key) = as_atom(&member.key) {
        return parse_pair(key, as_atom(&member.value)?);
    }
    if let Some([first, second]) = as_group(&member.value).map(|pair| &pair.members[..])
        && first.key.is_empty()
    {
        return parse_pair(as_atom(&first.value)?, as_atom(&second.value)?);
    }
    if !member.key.is_empty() {
        return None;
    }
    let name = as_atom(&member.value)?;
    Some(DictionaryEntry { name: name.text, number: None, line: name.line })
}

/// Reads a name and a number in either order. If both are numbers, the first is the name.
fn parse_pair<'a>(first: Atom<'a>, second: Atom<'a>) -> Option<DictionaryEntry<'a>> {
    if is_number(second.text) {
        Some(DictionaryEntry { name: first.text, number: Some(second.text), line: first.line })
    } else if is_number(first.text) {
        Some(DictionaryEntry { name: second.text, number: Some(first.text), line: first.line })
    } else {
        None
    }
}

/// The dictionaries that give a number to most of the graph's nodes, and to little else.
fn find_h_tables<'a>(
    groups: &[&'a Group],
    graph: &ParsedGraph<'a>,
) -> Vec<Vec<DictionaryEntry<'a>>> {
    let targets = || graph.edges().map(|edge| edge.name);
    let node_names: HashSet<&str> = graph.keys().chain(targets()).collect();

    // One node's edges, such as `{'B': 5, 'C': 2}`, can look like a table of H. All names are slices
    // of the same text, so a name's address tells whether it lies inside the graph's dictionary.
    let target_addresses: HashSet<*const u8> = targets().map(str::as_ptr).collect();
    let is_h_of_node = |entry: &&DictionaryEntry| {
        node_names.contains(entry.name) && !target_addresses.contains(&entry.name.as_ptr())
    };

    groups
        .iter()
        .filter_map(|group| parse_keyed_entries(&group.members))
        .filter(|table| {
            2 * table.iter().filter(is_h_of_node).count() > node_names.len().max(table.len())
        })
        .collect()
}

/// Reads a group in which every member is an entry with a key.
fn parse_keyed_entries<'a>(members: &'a [Member]) -> Option<Vec<DictionaryEntry<'a>>> {
    members
        .iter()
        .map(|member| if member.key.is_empty() { None } else { parse_entry(member) })
        .collect()
}

fn add_to_builder(
    graph: &ParsedGraph,
    h_table: &[DictionaryEntry],
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    for node in &graph.nodes {
        builder.line = node.name.line;
        builder.find_or_add_node(node.name.text)?;
        let Some(edges) = &node.edges else {
            return Err(builder.error(GraphError::UnknownForm));
        };
        for edge in edges {
            builder.line = edge.line;
            builder.add_edge(node.name.text, edge.name, edge.number)?;
        }
    }

    for entry in h_table {
        builder.line = entry.line;
        builder.set_h(entry.name, entry.number.unwrap_or_default())?;
    }
    Ok(())
}

//! Reads a graph from source code that has an adjacency dictionary, and perhaps a dictionary of H.
//!
//! ```text
//! graph = {'A': {'B': 5, 'C': 2}, 'B': [('C', 1)], 'C': None}
//! h = {'A': 2, 'B': 1, 'C': 0}
//! ```
//!
//! Every pair of brackets in the code is tested for the shape of a graph, and the best candidate is
//! taken. If there is none, a list of lists may be a matrix. `code_tables` then looks for H.

use std::collections::HashSet;

use super::attributes::COST_NAMES;
use super::fields::{FieldRow, is_number};
use super::literal_tree::{Atom, Group, Member, as_atom, as_group, is_null};
use super::matrix::Matrix;
use super::{code_tables, literals, odd_nodes};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{GraphFormat, GraphNotice};
use crate::mapfile::{Fault, ReadError};

/// The target of an edge, and its cost if it has one.
struct DictionaryEntry<'a> {
    name: &'a str,
    number: Option<&'a str>,
    /// Whether this is a tuple of two numbers, in which either could be the cost.
    is_ambiguous: bool,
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
    group: &'a Group<'a>,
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

/// Adds the graph to `builder`, and returns its form. Returns `None` if the text has no graph.
///
/// `is_known_graph` means that the user has said that the file is a graph.
pub fn read(
    text: &str,
    is_known_graph: bool,
    builder: &mut GraphBuilder,
) -> Option<Result<GraphFormat, ReadError>> {
    let has_dictionary = text.contains('{') || text.contains("dict(");
    let may_have_matrix = is_known_graph && text.contains(['[', '(']);
    if !has_dictionary && !may_have_matrix {
        return None;
    }
    let root = match literals::parse(text) {
        Ok(root) => root,
        Err(error) => return Some(Err(error)),
    };

    let result = match read_dictionary(&root, builder) {
        Some(result) => result.map(|()| GraphFormat::Dictionary),
        None => read_matrix(&root, is_known_graph, builder)?,
    };
    Some(literals::check_is_whole(text).and(result))
}

/// Among several graphs it prefers one with costs, then the one with the most edges, then the first.
fn read_dictionary(root: &Group, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let graphs: Vec<ParsedGraph> = root.descendants().into_iter().filter_map(parse_graph).collect();
    // `max_by_key` returns the last of equal elements, so reversing makes the first one win.
    let graph =
        graphs.iter().rev().max_by_key(|graph| (graph.has_costs(), graph.edges().count()))?;
    if graphs.len() > 1 {
        builder.add_notice(GraphNotice::OneOfSeveral(graph.group.line));
    }

    let weighted = graphs.iter().filter(|graph| graph.has_costs()).map(|graph| graph.group);
    let weighted: Vec<&Group> = weighted.collect();
    let result = add_to_builder(graph, builder);
    Some(result.and_then(|()| code_tables::read_h(root, graph.group, &weighted, builder)))
}

/// Reads the first list of lists that is a matrix.
fn read_matrix(
    root: &Group,
    is_known_graph: bool,
    builder: &mut GraphBuilder,
) -> Option<Result<GraphFormat, ReadError>> {
    let mut matrices = Vec::new();
    for group in root.descendants() {
        let rows: Option<Vec<FieldRow>> = group.members.iter().map(parse_matrix_row).collect();
        if let Some(rows) = rows.filter(|rows| Matrix::detect(rows, is_known_graph).is_some()) {
            matrices.push((group, rows));
        }
    }

    let (group, rows) = matrices.first()?;
    let matrix = Matrix::detect(rows, is_known_graph)?;
    let groups: Vec<&Group> = matrices.iter().map(|&(group, _)| group).collect();
    let result = matrix.add_to(builder);
    Some(
        result
            .and_then(|()| code_tables::read_h(root, group, &groups, builder))
            .map(|()| matrix.form()),
    )
}

fn parse_matrix_row(member: &Member) -> Option<FieldRow> {
    let row = as_group(&member.value).filter(|_| member.key.is_empty())?;
    let mut fields = Vec::new();
    for cell in &row.members {
        fields.push(as_atom(&cell.value).filter(|_| cell.key.is_empty())?.text.to_owned());
    }
    Some(FieldRow { line: row.line, fields })
}

/// Reads a group as an adjacency dictionary, if it looks like one.
fn parse_graph<'a>(group: &'a Group) -> Option<ParsedGraph<'a>> {
    let mut nodes = Vec::new();
    for member in &group.members {
        nodes.push(ParsedNode { name: as_atom(&member.key)?, edges: parse_edges(member) });
    }
    let graph = ParsedGraph { group, nodes };

    let readable_count = graph.nodes.iter().filter(|node| node.edges.is_some()).count();
    let is_mostly_readable = 2 * readable_count > graph.nodes.len();

    // A table of coordinates has the same shape, but its pairs of numbers refer to no other key.
    let keys: HashSet<&str> = graph.keys().collect();
    let refers_to_node = graph
        .edges()
        .any(|edge| keys.contains(edge.name) || (keys.len() == 1 && !is_number(edge.name)));

    // In `{'A': {'B': {'weight': 5}}}`, the inner dictionary has that shape too.
    let has_attributes =
        graph.edges().any(|edge| COST_NAMES.contains(&edge.name) && !keys.contains(edge.name));

    (is_mostly_readable && refers_to_node && !has_attributes).then_some(graph)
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
        let entry = parse_pair(as_atom(&first.value)?, as_atom(&second.value)?)?;
        return Some(DictionaryEntry { is_ambiguous: is_number(entry.name), ..entry });
    }
    if !member.key.is_empty() {
        return None;
    }
    let name = as_atom(&member.value)?;
    Some(DictionaryEntry { name: name.text, number: None, is_ambiguous: false, line: name.line })
}

/// Reads a name and a number in either order. If both are numbers, the first is the name.
fn parse_pair<'a>(first: Atom<'a>, second: Atom<'a>) -> Option<DictionaryEntry<'a>> {
    let (name, number) = if is_number(second.text) { (first, second) } else { (second, first) };
    is_number(number.text).then_some(DictionaryEntry {
        name: name.text,
        number: Some(number.text),
        is_ambiguous: false,
        line: first.line,
    })
}

fn add_to_builder(graph: &ParsedGraph, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    check_costs_come_second(graph)?;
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
    odd_nodes::check(builder, false)
}

/// With numbered nodes, `(2, 9)` is read as a node and then a cost. Refuses a graph that would make
/// more sense the other way around.
fn check_costs_come_second(graph: &ParsedGraph) -> Result<(), ReadError> {
    if !graph.edges().all(|edge| edge.is_ambiguous) {
        return Ok(());
    }
    let as_read = Targets::new(graph, |edge| edge.name);
    let swapped = Targets::new(graph, |edge| edge.number.unwrap_or_default());

    let lists_dead_ends =
        graph.nodes.iter().any(|node| node.edges.as_ref().is_some_and(Vec::is_empty));
    let has_stray_nodes = swapped.names.len() < as_read.names.len()
        && (lists_dead_ends || !odd_nodes::are_consecutive(as_read.names.iter().copied()));
    let has_better_edges = !as_read.is_simple && swapped.names.len() <= as_read.names.len();
    if !swapped.is_simple || !(has_stray_nodes || has_better_edges) {
        return Ok(());
    }

    let stray_edge = graph.edges().find(|edge| !swapped.names.contains(edge.name));
    let line = stray_edge.map_or(graph.group.line, |edge| edge.line);
    Err(Fault::Graph(GraphError::CostFirst).at(line))
}

/// What a graph would be like if one of the two numbers of each pair were its target.
struct Targets<'a> {
    /// All the nodes, including the keys.
    names: HashSet<&'a str>,
    /// Whether there is no self-loop and no repeated edge.
    is_simple: bool,
}

impl<'a> Targets<'a> {
    fn new(graph: &ParsedGraph<'a>, target_of: fn(&DictionaryEntry<'a>) -> &'a str) -> Self {
        let mut targets = Self { names: graph.keys().collect(), is_simple: true };
        for node in &graph.nodes {
            let mut seen = HashSet::from([node.name.text]);
            for edge in node.edges.iter().flatten() {
                targets.is_simple &= seen.insert(target_of(edge));
                targets.names.insert(target_of(edge));
            }
        }
        targets
    }
}

//! Reads Graphviz's DOT language, including all that `--format dot` writes.
//!
//! ```text
//! digraph {
//!   A [h=3, pos="0,10"];
//!   A -> B [label=5];
//!   B -> C [weight=2, dir=none];
//! }
//! ```

use std::collections::HashMap;

use graphviz_rust::dot_structures::{Attribute, Edge, EdgeTy, GraphAttributes, Id, Stmt, Vertex};

use super::attributed_graph::{AttributedEdge, AttributedGraph, AttributedNode};
use super::attributes::Attributes;
use super::dot_statements::Statements;
use crate::graph::Graph;
use crate::grid::Endpoint;
use crate::mapfile::graph_builder::{EdgeOptions, GraphBuilder};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::native::graph_reader::{FRAME_NAME, parse_frame};
use crate::mapfile::{Fault, ReadError};

/// The attributes that `node [...]` and `edge [...]` have set, until the end of their subgraph.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

#[derive(Default)]
struct DotReader {
    graph: AttributedGraph,
    is_directed: bool,
    graph_attributes: Attributes,
    /// Where each node is in `graph.nodes`.
    indexes_by_name: HashMap<String, usize>,
    /// The line of the current top-level statement.
    line: usize,
}

/// Adds the graph to `builder`. Returns `None` if the text is not in this format.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    Some(read_graph(Statements::open(text)?, builder))
}

fn read_graph(mut statements: Statements, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let mut reader = DotReader { is_directed: statements.is_directed, ..DotReader::default() };
    reader.graph.is_y_up = true;
    let mut defaults = Defaults::default();
    while let Some((line, parsed)) = statements.parse_next()? {
        reader.line = line;
        reader.read_statements(&parsed, &mut defaults)?;
    }

    if reader.is_own_export() {
        reader.read_own_styles(builder)?;
    }
    builder.knows_directions = true;
    reader.graph.add_to(builder)
}

impl DotReader {
    /// Returns the indexes of the nodes that the statements mention, since an edge to a subgraph
    /// stands for an edge to each of its nodes.
    fn read_statements(
        &mut self,
        statements: &[Stmt],
        defaults: &mut Defaults,
    ) -> Result<Vec<usize>, ReadError> {
        let mut nodes = Vec::new();
        for statement in statements {
            match statement {
                Stmt::Node(node) => {
                    let index = self.find_or_add_node(&node.id.0, defaults);
                    set_all(&mut self.graph.nodes[index].attributes, &node.attributes);
                    nodes.push(index);
                }
                Stmt::Edge(edge) => nodes.extend(self.read_edge(edge, defaults)?),
                Stmt::Subgraph(subgraph) => {
                    nodes.extend(self.read_statements(&subgraph.stmts, &mut defaults.clone())?);
                }
                Stmt::GAttribute(GraphAttributes::Node(list)) => set_all(&mut defaults.node, list),
                Stmt::GAttribute(GraphAttributes::Edge(list)) => set_all(&mut defaults.edge, list),
                Stmt::GAttribute(GraphAttributes::Graph(list)) => {
                    set_all(&mut self.graph_attributes, list);
                }
                Stmt::Attribute(Attribute(name, value)) => {
                    self.graph_attributes.set(&text_of(name), &text_of(value));
                }
            }
        }
        Ok(nodes)
    }

    fn find_or_add_node(&mut self, id: &Id, defaults: &Defaults) -> usize {
        let name = text_of(id);
        let nodes = &mut self.graph.nodes;
        *self.indexes_by_name.entry(name.clone()).or_insert_with(|| {
            nodes.push(AttributedNode { name, attributes: defaults.node.clone(), line: self.line });
            nodes.len() - 1
        })
    }

    /// Reads a chain of edges such as `A -> B -> {C D}`, and returns the indexes of its nodes.
    fn read_edge(&mut self, edge: &Edge, defaults: &Defaults) -> Result<Vec<usize>, ReadError> {
        let vertices = match &edge.ty {
            EdgeTy::Pair(from, to) => vec![from, to],
            EdgeTy::Chain(chain) => chain.iter().collect(),
        };
        let mut node_sets = Vec::new();
        for vertex in vertices {
            node_sets.push(match vertex {
                Vertex::N(node) => vec![self.find_or_add_node(&node.0, defaults)],
                Vertex::S(subgraph) => {
                    self.read_statements(&subgraph.stmts, &mut defaults.clone())?
                }
            });
        }

        let mut attributes = defaults.edge.clone();
        set_all(&mut attributes, &edge.attributes);
        // An invisible edge is a trick to steer Graphviz's layout, and is no part of the graph.
        if !has_style(&attributes, "invis") {
            for pair in node_sets.windows(2) {
                for &from in &pair[0] {
                    for &to in &pair[1] {
                        self.add_edge(from, to, &attributes)?;
                    }
                }
            }
        }
        Ok(node_sets.concat())
    }

    fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        attributes: &Attributes,
    ) -> Result<(), ReadError> {
        if self.graph.edges.len() == Graph::MAX_EDGES {
            return Err(Fault::Graph(GraphError::TooManyEdges).at(self.line));
        }
        let usual_direction = if self.is_directed { "forward" } else { "none" };
        let direction = attributes.get("dir").unwrap_or(usual_direction);
        let (from, to) = if direction == "back" { (to, from) } else { (from, to) };
        self.graph.edges.push(AttributedEdge {
            from: self.graph.nodes[from].name.clone(),
            to: self.graph.nodes[to].name.clone(),
            options: EdgeOptions {
                is_two_way: matches!(direction, "none" | "both"),
                is_closed: false,
            },
            attributes: attributes.clone(),
            line: self.line,
        });
        Ok(())
    }

    /// Whether `--format dot` wrote this file. In anyone else's, bold and dashed lines mean nothing.
    fn is_own_export(&self) -> bool {
        let has_own_label = |node: &AttributedNode| {
            let label = node.attributes.get("label").unwrap_or_default();
            label.starts_with(&format!("{}\nh = ", node.name))
        };
        self.graph_attributes.get("rankdir") == Some("LR")
            && self.graph.nodes.first().is_some_and(has_own_label)
    }

    /// Reads the start, the goals and the closed edges from the way in which they are drawn.
    fn read_own_styles(&mut self, builder: &mut GraphBuilder) -> Result<(), ReadError> {
        for node in &self.graph.nodes {
            builder.line = node.line;
            if has_style(&node.attributes, "bold") {
                builder.add_endpoint(Endpoint::Start, &node.name)?;
            }
            if node.attributes.get("peripheries") == Some("2") {
                builder.add_endpoint(Endpoint::Goal, &node.name)?;
            }
        }
        for edge in &mut self.graph.edges {
            edge.options.is_closed = has_style(&edge.attributes, "dashed");
        }
        builder.frame = self.graph_attributes.get(FRAME_NAME).and_then(parse_frame);
        Ok(())
    }
}

fn set_all(attributes: &mut Attributes, list: &[Attribute]) {
    for Attribute(name, value) in list {
        attributes.set(&text_of(name), &text_of(value));
    }
}

fn has_style(attributes: &Attributes, style: &str) -> bool {
    attributes.get("style").is_some_and(|styles| styles.contains(style))
}

/// The text that an ID stands for, without its quotes and escapes.
fn text_of(id: &Id) -> String {
    let (Id::Escaped(written) | Id::Plain(written) | Id::Html(written) | Id::Anonymous(written)) =
        id;
    let inside = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));

    let mut text = String::new();
    let mut characters = inside.unwrap_or(written).chars();
    while let Some(character) = characters.next() {
        if character != '\\' {
            text.push(character);
            continue;
        }
        match characters.next() {
            // These end a line that is centered, or aligned to the left or to the right.
            Some('n' | 'l' | 'r') => text.push('\n'),
            Some(escaped @ ('"' | '\\')) => text.push(escaped),
            // A backslash at the end of a line continues the string on the next.
            Some('\n') | None => {}
            Some(other) => text.extend(['\\', other]),
        }
    }
    text.replace("&amp;", "&")
}

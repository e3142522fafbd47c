//! Reads GraphML. A `key` names an attribute, and a `data` element gives its value:
//!
//! ```text
//! <graphml>
//!   <key id="d0" for="edge" attr.name="weight"/>
//!   <graph edgedefault="undirected">
//!     <node id="A"/> <node id="B"/>
//!     <edge source="A" target="B"><data key="d0">5</data></edge>
//!   </graph>
//! </graphml>
//! ```

use std::collections::HashMap;

use roxmltree::Node as Element;

use super::attributed_graph::{AttributedEdge, AttributedGraph, AttributedNode};
use super::attributes::Attributes;
use super::xml::{XmlFile, child_text};
use crate::mapfile::graph_builder::{EdgeOptions, GraphBuilder};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

const FORMAT_NAME: &str = "GraphML";

/// What the `key` elements declare.
#[derive(Default)]
struct Keys<'a> {
    names_by_id: HashMap<&'a str, &'a str>,
    node_defaults: Attributes,
    edge_defaults: Attributes,
}

/// Adds the graph to `builder`. Returns `None` if the text is not in this format.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let is_graphml = text.trim_start().starts_with('<') && text.contains("<graphml");
    is_graphml.then(|| read_document(text, builder))
}

fn read_document(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let file = XmlFile::parse(text, FORMAT_NAME)?;
    let root = file.document.root_element();
    let second_graph = root.children().filter(|child| child.has_tag_name("graph")).nth(1);
    if let Some(element) = second_graph.or_else(|| file.elements("hyperedge").next()) {
        return Err(Fault::Graph(GraphError::UnknownForm).at(file.line_of(element)));
    }

    let keys = read_keys(&file);
    let required = |element: Element, name: &str| match element.attribute(name) {
        Some(value) => Ok(value.to_owned()),
        None => {
            let reason = format!("<{} {name}=?>", element.tag_name().name());
            Err(Fault::Graph(GraphError::Syntax(FORMAT_NAME, reason)).at(file.line_of(element)))
        }
    };

    let mut graph = AttributedGraph::default();
    for element in file.elements("node") {
        graph.nodes.push(AttributedNode {
            name: required(element, "id")?,
            attributes: read_attributes(element, &keys, &keys.node_defaults),
            line: file.line_of(element),
        });
    }
    for element in file.elements("edge") {
        let is_directed = is_directed(element);
        builder.knows_directions |= is_directed.is_some();
        graph.edges.push(AttributedEdge {
            from: required(element, "source")?,
            to: required(element, "target")?,
            options: EdgeOptions { is_two_way: is_directed == Some(false), is_closed: false },
            attributes: read_attributes(element, &keys, &keys.edge_defaults),
            line: file.line_of(element),
        });
    }
    graph.add_to(builder)
}

fn read_keys<'a>(file: &'a XmlFile) -> Keys<'a> {
    let mut keys = Keys::default();
    for element in file.elements("key") {
        let id = element.attribute("id").unwrap_or_default();
        let name = element.attribute("attr.name").unwrap_or(id);
        keys.names_by_id.insert(id, name);

        let Some(default) = child_text(element, "default") else { continue };
        let domain = element.attribute("for").unwrap_or("all");
        if matches!(domain, "node" | "all") {
            keys.node_defaults.set(name, default);
        }
        if matches!(domain, "edge" | "all") {
            keys.edge_defaults.set(name, default);
        }
    }
    keys
}

fn read_attributes(element: Element, keys: &Keys, defaults: &Attributes) -> Attributes {
    let mut attributes = defaults.clone();
    // Some editors write `<edge weight="5">`, although the standard asks for a `data` element.
    for attribute in element.attributes() {
        attributes.set(attribute.name(), attribute.value());
    }

    for data in element.children().filter(|child| child.has_tag_name("data")) {
        let id = data.attribute("key").unwrap_or_default();
        let name = keys.names_by_id.get(id).unwrap_or(&id);
        attributes.set(name, data.text().unwrap_or_default());

        // The yEd editor puts an edge's label inside the description of how to draw it.
        if let Some(label) = data.descendants().find(|inner| inner.has_tag_name("EdgeLabel")) {
            attributes.set("label", label.text().unwrap_or_default());
        }
    }
    attributes
}

/// Whether an edge is directed, if it or its graph says so.
fn is_directed(edge: Element) -> Option<bool> {
    match edge.attribute("directed") {
        Some(value) => Some(matches!(value, "true" | "1")),
        None => Some(edge.parent()?.attribute("edgedefault")? == "directed"),
    }
}

//! Reads the XML files of AIspace's search applet.
//!
//! Only the `NODE` and `EDGE` elements matter. An edge refers to its nodes by their `INDEX`:
//!
//! ```text
//! <NODE><NAME>A</NAME><INDEX>0</INDEX><TYPE>START</TYPE><HEURISTICVALUE>3</HEURISTICVALUE></NODE>
//! <NODE><NAME>B</NAME><INDEX>1</INDEX><TYPE>GOAL</TYPE><XPOS>40</XPOS><YPOS>10</YPOS></NODE>
//! <EDGE><STARTINDEX>0</STARTINDEX><ENDINDEX>1</ENDINDEX><COST>5</COST></EDGE>
//! ```

use std::collections::HashMap;

use roxmltree::Node as Element;

use super::xml::{XmlFile, child_text};
use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

const FORMAT_NAME: &str = "AIspace XML";

/// Maps the text of a node's `INDEX` to the node's name.
type NamesByIndex<'a> = HashMap<&'a str, &'a str>;

/// Adds the graph to `builder`. Returns `None` if the text is not in this format.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let is_aispace = text.trim_start().starts_with('<') && text.contains("<NODE>");
    is_aispace.then(|| read_document(text, builder))
}

fn read_document(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let file = XmlFile::parse(text, FORMAT_NAME)?;
    builder.knows_directions = true;

    let mut names = NamesByIndex::new();
    for element in file.elements("NODE") {
        builder.line = file.line_of(element);
        read_node(element, &mut names, builder)?;
    }
    for element in file.elements("EDGE") {
        builder.line = file.line_of(element);
        read_edge(element, &names, builder)?;
    }
    Ok(())
}

fn read_node<'a>(
    element: Element<'a, '_>,
    names: &mut NamesByIndex<'a>,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    let name = child_text(element, "NAME").ok_or_else(|| bad_child("NAME", builder))?;
    let line = builder.line;
    let repeated = || Fault::Repeated(truncate_for_message(name)).at(line);

    // Ids are consecutive, so a lower id than expected means that the name was already used.
    if builder.find_or_add_node(name)?.index() < names.len() {
        return Err(repeated());
    }
    let index = child_text(element, "INDEX").ok_or_else(|| bad_child("INDEX", builder))?;
    if names.insert(index, name).is_some() {
        return Err(repeated());
    }

    if let Some(h) = child_text(element, "HEURISTICVALUE") {
        builder.set_h(name, h)?;
    }
    if let (Some(x), Some(y)) = (child_text(element, "XPOS"), child_text(element, "YPOS")) {
        builder.set_position(name, &format!("{x},{y}"))?;
    }
    match child_text(element, "TYPE") {
        Some("START") => builder.add_endpoint(Endpoint::Start, name),
        Some("GOAL") => builder.add_endpoint(Endpoint::Goal, name),
        _ => Ok(()),
    }
}

fn read_edge(
    element: Element,
    names: &NamesByIndex,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    let node_name = |tag| {
        let name = child_text(element, tag).and_then(|index| names.get(index).copied());
        name.ok_or_else(|| bad_child(tag, builder))
    };
    let from = node_name("STARTINDEX")?;
    let to = node_name("ENDINDEX")?;
    builder.add_edge(from, to, child_text(element, "COST"))
}

/// The error for a required child that is missing or refers to no node.
fn bad_child(tag: &str, builder: &GraphBuilder) -> ReadError {
    builder.error(GraphError::Syntax(FORMAT_NAME, format!("<{tag}>?")))
}

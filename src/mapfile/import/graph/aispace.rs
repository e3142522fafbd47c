//! The XML of AIspace's search applet.

use std::collections::HashMap;

use roxmltree::Document;

use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

/// `None` if the text is not one.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    (text.trim_start().starts_with('<') && text.contains("<NODE>")).then(|| fill(text, builder))
}

fn fill(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let skipped = text[..text.len() - text.trim_start().len()].matches('\n').count();
    let text = text.trim_start();
    let document = Document::parse(text).map_err(|error| {
        Fault::Graph(GraphError::Xml(truncate_for_message(&error.to_string())))
            .at(skipped + error.pos().row as usize)
    })?;
    let (mut names, breaks) =
        (HashMap::new(), Vec::from_iter(text.match_indices('\n').map(|(at, _)| at)));
    let tagged = |tag| document.descendants().filter(move |element| element.has_tag_name(tag));
    for element in tagged("NODE").chain(tagged("EDGE")) {
        let line = skipped + 1 + breaks.partition_point(|&at| at < element.range().start);
        let field = |tag| {
            element
                .children()
                .find(|child| child.has_tag_name(tag))
                .and_then(|child| child.text())
                .map(str::trim)
        };
        let lacks = |tag: &str| Fault::Graph(GraphError::Xml(format!("<{tag}>?"))).at(line);
        builder.line = line;
        if element.has_tag_name("EDGE") {
            let [from, to] = ["STARTINDEX", "ENDINDEX"].map(|tag| {
                field(tag).and_then(|index| names.get(index).copied()).ok_or_else(|| lacks(tag))
            });
            builder.edge(from?, to?, field("COST"))?;
            continue;
        }
        let name = field("NAME").ok_or_else(|| lacks("NAME"))?;
        if builder.node(name)?.index() < names.len()
            || names.insert(field("INDEX").ok_or_else(|| lacks("INDEX"))?, name).is_some()
        {
            return Err(Fault::Repeated(truncate_for_message(name)).at(line));
        }
        field("HEURISTICVALUE").map_or(Ok(()), |h| builder.h(name, h))?;
        field("XPOS")
            .zip(field("YPOS"))
            .map_or(Ok(()), |(x, y)| builder.at(name, &format!("{x},{y}")))?;
        match field("TYPE") {
            Some("START") => builder.end(Endpoint::Start, name)?,
            Some("GOAL") => builder.end(Endpoint::Goal, name)?,
            _ => {}
        }
    }
    Ok(())
}

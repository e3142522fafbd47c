//! Parses an XML file for the readers of GraphML and AIspace, and finds the line of each element.

use roxmltree::{Document, Node as Element};

use crate::grid::truncate_for_message;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::line::LineIndex;
use crate::mapfile::{Fault, ReadError};

/// The elements of a real graph are nested far less deeply.
const MAX_DEPTH: usize = 64;

pub struct XmlFile<'a> {
    pub document: Document<'a>,
    lines: LineIndex<'a>,
}

impl<'a> XmlFile<'a> {
    /// `format_name` is for the error message.
    pub fn parse(text: &'a str, format_name: &'static str) -> Result<Self, ReadError> {
        let lines = LineIndex::new(text);
        // XML allows nothing before its declaration, but errors must still count the skipped lines.
        let xml = text.trim_start();
        let document = Document::parse(xml).map_err(|error| {
            let reason = truncate_for_message(&error.to_string());
            let line = lines.line_of(xml) + error.pos().row as usize - 1;
            Fault::Graph(GraphError::Syntax(format_name, reason)).at(line)
        })?;

        let file = Self { document, lines };
        let is_too_deep = |element: &Element| element.ancestors().nth(MAX_DEPTH).is_some();
        if let Some(element) = file.document.descendants().find(is_too_deep) {
            return Err(Fault::Graph(GraphError::TooDeep).at(file.line_of(element)));
        }
        Ok(file)
    }

    /// The elements with this tag, at any depth.
    pub fn elements(&self, tag: &'static str) -> impl Iterator<Item = Element<'_, 'a>> {
        self.document.descendants().filter(move |element| element.has_tag_name(tag))
    }

    pub fn line_of(&self, element: Element) -> usize {
        self.lines.line_of(&self.document.input_text()[element.range()])
    }
}

/// The trimmed text of the first child with this tag.
pub fn child_text<'a>(element: Element<'a, '_>, tag: &str) -> Option<&'a str> {
    let child = element.children().find(|child| child.has_tag_name(tag))?;
    child.text().map(str::trim)
}

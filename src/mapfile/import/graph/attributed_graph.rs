//! A graph whose nodes and edges have attributes, as DOT, GraphML and node-link JSON describe it.
//!
//! None of those formats says which attribute is the cost or H. This module chooses them by name,
//! in the same way for all three, and says what it chose.

use std::collections::BTreeSet;

use super::attributes::{Attributes, COST_NAMES, H_NAMES};
use super::fields::is_number;
use crate::graph::Coordinates;
use crate::grid::truncate_for_message;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::{EdgeOptions, GraphBuilder};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{GraphNotice, NameSample};

/// Attributes whose numbers identify something or say how to draw it, and are never costs or H.
const PRESENTATION_NAMES: &str = "id key index source target from to name pos x y z lp \
    color fillcolor fontcolor r g b opacity width height size penwidth peripheries sides margin \
    fontsize labelfontsize labeldistance labelangle arrowsize minlen";

pub struct AttributedNode {
    pub name: String,
    pub attributes: Attributes,
    pub line: usize,
}

pub struct AttributedEdge {
    pub from: String,
    pub to: String,
    pub options: EdgeOptions,
    pub attributes: Attributes,
    pub line: usize,
}

#[derive(Default)]
pub struct AttributedGraph {
    pub nodes: Vec<AttributedNode>,
    pub edges: Vec<AttributedEdge>,
    /// Whether y grows upward in the positions, as it does in Graphviz.
    pub is_y_up: bool,
}

impl AttributedGraph {
    pub fn add_to(&self, builder: &mut GraphBuilder) -> Result<(), ReadError> {
        let cost_names = self.cost_names();
        self.check_no_cost_is_missed(&cost_names, builder)?;
        if let Some(names) = NameSample::of(cost_names.iter().copied()) {
            builder.add_notice(GraphNotice::CostFrom(names));
        }

        self.add_nodes(builder)?;
        for edge in &self.edges {
            builder.line = edge.line;
            let cost = cost_names.iter().find_map(|name| cost_in(&edge.attributes, name));
            if cost.is_none() {
                builder.add_notice(GraphNotice::NoCost(edge.line));
            }
            builder.add_edge_with_options(&edge.from, &edge.to, cost, edge.options)?;
        }

        if let Some(names) = NameSample::of(self.unused_names(&cost_names).iter().copied()) {
            builder.add_notice(GraphNotice::Unused(names));
        }
        Ok(())
    }

    /// The attributes that hold the costs: one that every edge has, or else all that some edge has.
    fn cost_names(&self) -> Vec<&'static str> {
        let count_edges_with = |name| {
            self.edges.iter().filter(|edge| cost_in(&edge.attributes, name).is_some()).count()
        };
        let mut names = Vec::new();
        for name in COST_NAMES {
            match count_edges_with(name) {
                0 => {}
                count if count == self.edges.len() => return vec![name],
                _ => names.push(name),
            }
        }
        names
    }

    /// Refuses an edge that would cost 1 by default, although it has a number that may be its cost.
    fn check_no_cost_is_missed(
        &self,
        cost_names: &[&str],
        builder: &mut GraphBuilder,
    ) -> Result<(), ReadError> {
        for edge in &self.edges {
            if cost_names.iter().any(|name| cost_in(&edge.attributes, name).is_some()) {
                continue;
            }
            for (name, value) in edge.attributes.iter() {
                if !is_for_presentation(name) && has_number(value) {
                    builder.line = edge.line;
                    let attribute = truncate_for_message(&format!("{name}={value}"));
                    return Err(builder.error(GraphError::UnknownCost(attribute)));
                }
            }
        }
        Ok(())
    }

    fn add_nodes(&self, builder: &mut GraphBuilder) -> Result<(), ReadError> {
        let is_used =
            |name: &&str| self.nodes.iter().any(|node| node.attributes.get(name).is_some());
        let h_names: Vec<&str> = H_NAMES.into_iter().filter(is_used).collect();
        if let Some(names) = NameSample::of(h_names.iter().copied()) {
            builder.add_notice(GraphNotice::HFrom(names));
        }

        for AttributedNode { name, attributes, line } in &self.nodes {
            builder.line = *line;
            builder.find_or_add_node(name)?;
            if let Some(h) = h_names.iter().find_map(|h_name| attributes.get(h_name)) {
                builder.set_h(name, h)?;
            } else if h_names.is_empty()
                && let Some((label_name, h)) = h_in_label(attributes)
            {
                builder.set_h(name, h)?;
                builder.add_notice(GraphNotice::HFrom(NameSample::one(label_name)));
            }

            if let Some(Coordinates([x, y])) = position_in(attributes) {
                let position = Coordinates([x, if self.is_y_up { -y } else { y }]);
                builder.set_position(name, &position.to_string())?;
            }
        }
        Ok(())
    }

    /// The names of the attributes that hold numbers, and that were not used for anything.
    fn unused_names(&self, cost_names: &[&str]) -> BTreeSet<&str> {
        let of_nodes = self.nodes.iter().flat_map(|node| node.attributes.iter());
        let of_nodes = of_nodes.filter(|(name, _)| !H_NAMES.contains(name) && *name != "label");
        let of_edges = self.edges.iter().flat_map(|edge| edge.attributes.iter());
        let of_edges = of_edges.filter(|(name, _)| !cost_names.contains(name));

        let mut names = BTreeSet::new();
        for (name, value) in of_nodes.chain(of_edges) {
            if !names.contains(name) && is_number(value) && !is_for_presentation(name) {
                names.insert(name);
            }
        }
        names
    }
}

fn cost_in<'a>(attributes: &'a Attributes, name: &str) -> Option<&'a str> {
    attributes.get(name).filter(|value| name != "label" || is_number(value))
}

fn is_for_presentation(name: &str) -> bool {
    PRESENTATION_NAMES.split(' ').any(|other| other == name)
}

/// Whether some word of the text begins with a digit, as in `140km` or `cost=5`, but not `e1`.
fn has_number(text: &str) -> bool {
    text.split(|character: char| !character.is_alphanumeric())
        .any(|word| word.starts_with(|first: char| first.is_ascii_digit()))
}

/// Finds a line such as `h = 3` in a node's labels. Returns the label's name and the number.
fn h_in_label(attributes: &Attributes) -> Option<(&'static str, &str)> {
    for label_name in ["label", "xlabel"] {
        for line in attributes.get(label_name).unwrap_or_default().lines() {
            if let Some((name, h)) = line.trim_matches([' ', '(', ')']).split_once(['=', ':'])
                && name.trim().eq_ignore_ascii_case("h")
            {
                return Some((label_name, h.trim()));
            }
        }
    }
    None
}

/// A position affects only the picture, so one that cannot be read is left to the automatic layout.
fn position_in(attributes: &Attributes) -> Option<Coordinates> {
    match attributes.get("pos") {
        // In Graphviz, an exclamation mark pins a node to its position.
        Some(position) => Coordinates::parse(position.trim_end_matches('!')),
        None => Coordinates::parse(&format!("{},{}", attributes.get("x")?, attributes.get("y")?)),
    }
}

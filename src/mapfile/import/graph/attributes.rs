//! The named values that DOT, GraphML and node-link JSON attach to a node or an edge.

use std::rc::Rc;

/// What an edge's cost may be called, in order of preference. A label counts only if it is a number.
pub const COST_NAMES: [&str; 5] = ["weight", "cost", "length", "value", "label"];
/// What a node's H may be called.
pub const H_NAMES: [&str; 2] = ["h", "heuristic"];
/// The other attributes that a reader looks at.
const OTHER_KNOWN_NAMES: [&str; 7] = ["pos", "x", "y", "xlabel", "dir", "style", "peripheries"];

/// Beyond this many attributes, only known ones are kept. A file's defaults are copied to every
/// node or edge, so without a limit reading would take quadratic time.
const MAX_ATTRIBUTES: usize = 32;

/// A list of names, in lower case, with their values. Cloning it does not copy the text.
#[derive(Clone, Default)]
pub struct Attributes(Vec<(Rc<str>, Rc<str>)>);

impl Attributes {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Adds an attribute, or replaces its value. An empty value removes it.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = name.to_lowercase();
        self.0.retain(|(other, _)| **other != name);

        let is_known = [&COST_NAMES[..], &H_NAMES, &OTHER_KNOWN_NAMES]
            .iter()
            .any(|names| names.contains(&name.as_str()));
        let value = value.trim();
        if !value.is_empty() && (is_known || self.0.len() < MAX_ATTRIBUTES) {
            self.0.push((name.into(), value.into()));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }
}

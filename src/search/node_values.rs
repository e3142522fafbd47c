//! A node's F, G and H, and which of them a search shows.

use super::{Algorithm, Cost, ScoredNode};

/// One of a node's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NodeValue {
    F,
    G,
    H,
}

impl NodeValue {
    /// This number of a node.
    pub fn of(self, node: ScoredNode) -> Cost {
        match self {
            Self::F => node.f,
            Self::G => node.g,
            Self::H => node.h,
        }
    }
}

/// One `T` for each of F, G and H, such as their values or the widths of their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeValues<T> {
    pub f: T,
    pub g: T,
    pub h: T,
}

impl<T> NodeValues<T> {
    /// Applies a function to each of the three.
    pub fn map<U>(self, function: impl Fn(T) -> U) -> NodeValues<U> {
        NodeValues { f: function(self.f), g: function(self.g), h: function(self.h) }
    }
}

/// The numbers that a search shows, asks for in a quiz, and grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShownValues {
    All,
    /// Breadth-first and depth-first search do not use F or H, so showing them would mislead.
    OnlyG,
}

impl ShownValues {
    pub(super) fn for_algorithm(algorithm: Algorithm) -> Self {
        if algorithm.has_f() { Self::All } else { Self::OnlyG }
    }

    pub fn list(self) -> &'static [NodeValue] {
        match self {
            Self::All => &[NodeValue::F, NodeValue::G, NodeValue::H],
            Self::OnlyG => &[NodeValue::G],
        }
    }

    pub fn has(self, value: NodeValue) -> bool {
        self.list().contains(&value)
    }

    /// The number to show where there is room for only one.
    pub fn primary(self) -> NodeValue {
        match self {
            Self::All => NodeValue::F,
            Self::OnlyG => NodeValue::G,
        }
    }

    /// F, G and H as three columns of text. A number that is not shown leaves its column blank.
    pub fn column_texts(self, node: ScoredNode) -> [String; 3] {
        [NodeValue::F, NodeValue::G, NodeValue::H]
            .map(|value| if self.has(value) { value.of(node).to_string() } else { String::new() })
    }

    /// One entry of an open list that is written on a single line, such as `(2,1):6`.
    pub fn list_entry(self, label: String, node: ScoredNode) -> String {
        if self.has(NodeValue::F) { format!("{label}:{}", node.f) } else { label }
    }
}

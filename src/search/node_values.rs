//! A node's F, G and H, and which of them a search has to show.

use super::{Algorithm, Cost, ScoredNode};

/// One of a node's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NodeValue {
    F,
    G,
    H,
}

impl NodeValue {
    pub fn of(self, node: ScoredNode) -> Cost {
        match self {
            Self::G => node.g,
            Self::H => node.h,
            Self::F => node.f,
        }
    }
}

/// The figures that a search shows, asks for in a quiz, and marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShownValues {
    All,
    /// A queue or a stack picks without F and H, so showing them would mislead.
    OnlyG,
}

impl ShownValues {
    pub(super) fn under(algorithm: Algorithm) -> Self {
        if algorithm.uses_f() { Self::All } else { Self::OnlyG }
    }

    pub fn list(self) -> &'static [NodeValue] {
        match self {
            Self::All => &[NodeValue::F, NodeValue::G, NodeValue::H],
            Self::OnlyG => &[NodeValue::G],
        }
    }

    pub fn has(self, figure: NodeValue) -> bool {
        self.list().contains(&figure)
    }

    /// The one figure for a place that has room for no more.
    pub fn primary(self) -> NodeValue {
        self.list()[0]
    }

    /// F, G and H as text. One that is not shown is blank, so that columns keep their places.
    pub fn texts(self, node: ScoredNode) -> [String; 3] {
        [NodeValue::F, NodeValue::G, NodeValue::H].map(|figure| {
            if self.has(figure) { figure.of(node).to_string() } else { String::new() }
        })
    }

    /// An entry of an open list that is written on one line, such as `(2,1):6`.
    pub fn entry(self, label: String, node: ScoredNode) -> String {
        if self.has(NodeValue::F) { format!("{label}:{}", node.f) } else { label }
    }
}

//! A node's F, G and H, and which of them a search has to show.

use super::{Algorithm, Cost, Reached};

/// One of a node's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Figure {
    F,
    G,
    H,
}

impl Figure {
    pub fn of(self, node: Reached) -> Cost {
        match self {
            Self::G => node.g,
            Self::H => node.h,
            Self::F => node.f,
        }
    }
}

/// The figures that a search shows, asks for in a quiz, and marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figures {
    All,
    /// A queue or a stack picks without F and H, so showing them would mislead.
    OnlyG,
}

impl Figures {
    pub(super) fn under(algorithm: Algorithm) -> Self {
        if algorithm.uses_f() { Self::All } else { Self::OnlyG }
    }

    pub fn list(self) -> &'static [Figure] {
        match self {
            Self::All => &[Figure::F, Figure::G, Figure::H],
            Self::OnlyG => &[Figure::G],
        }
    }

    pub fn has(self, figure: Figure) -> bool {
        self.list().contains(&figure)
    }

    /// The one figure for a place that has room for no more.
    pub fn chief(self) -> Figure {
        self.list()[0]
    }

    /// F, G and H as text. One that is not shown is blank, so that columns keep their places.
    pub fn texts(self, node: Reached) -> [String; 3] {
        [Figure::F, Figure::G, Figure::H].map(|figure| {
            if self.has(figure) { figure.of(node).to_string() } else { String::new() }
        })
    }

    /// An entry of an open list that is written on one line, such as `(2,1):6`.
    pub fn entry(self, label: String, node: Reached) -> String {
        if self.has(Figure::F) { format!("{label}:{}", node.f) } else { label }
    }
}

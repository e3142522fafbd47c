//! The words and symbols that depend on the kind of problem.
//!
//! A message about a search does not spell out "cell" or "F". It asks for the terms that it needs,
//! and uses them as placeholders:
//!
//! ```text
//! let Terms { node, F, .. } = self.terms(kind);
//! say!(self, "Pick the {node} with the lowest {F}.", "选出 {F} 最小的{node}。")
//! ```

use std::fmt;

use super::Lang;
use crate::search::{NodeValue, ProblemKind};

/// What one kind of problem calls a node, its three numbers and the two lists, in one language.
#[derive(Clone, Copy, Debug)]
#[expect(non_snake_case, reason = "in a message, `{F}` is the symbol and `{f}` is its value")]
pub struct Terms {
    /// The noun for one node, such as "cell" on a grid.
    pub node: &'static str,
    /// The plural of that noun.
    pub nodes: &'static str,
    /// The symbol for the estimated cost of the whole path through a node.
    pub F: &'static str,
    /// The symbol for the cost from the start to a node.
    pub G: &'static str,
    /// The symbol for the estimated cost from a node to the goal.
    pub H: &'static str,
    /// The name of the open list in Chinese text. English calls it the same on every kind.
    pub open_list: ListName,
    /// The name of the closed list in Chinese text.
    pub closed_list: ListName,
}

/// The name of a list in Chinese text.
///
/// Before a Chinese word it is written as `{open_list:#}`, which adds the space that belongs
/// between Latin letters and Chinese characters if the name needs one.
#[derive(Clone, Copy, Debug)]
pub struct ListName(&'static str);

impl fmt::Display for ListName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let needs_space = formatter.alternate() && self.0.is_ascii();
        write!(formatter, "{}{}", self.0, if needs_space { " " } else { "" })
    }
}

/// The symbols of [`Terms`] alone, for formulas and headings that read the same in every language.
#[derive(Clone, Copy, Debug)]
#[expect(non_snake_case, reason = "in a message, `{F}` is the symbol and `{f}` is its value")]
pub struct Symbols {
    pub F: &'static str,
    pub G: &'static str,
    pub H: &'static str,
}

impl Symbols {
    /// The symbols that this kind of problem uses. Every message gets them from here.
    pub fn of(kind: ProblemKind) -> Self {
        match kind {
            ProblemKind::Grid => Self { F: "F", G: "G", H: "H" },
            // These are the textbooks' symbols. Capitals would be taken for the names of nodes.
            ProblemKind::Graph | ProblemKind::Puzzle => Self { F: "f", G: "g", H: "h" },
        }
    }

    /// The symbol for one of a node's three numbers.
    pub fn for_value(self, value: NodeValue) -> &'static str {
        match value {
            NodeValue::F => self.F,
            NodeValue::G => self.G,
            NodeValue::H => self.H,
        }
    }
}

impl Lang {
    /// The terms that messages about this kind of problem use.
    pub fn terms(self, kind: ProblemKind) -> Terms {
        let (node, nodes) = match (kind, self) {
            (ProblemKind::Grid, Lang::En) => ("cell", "cells"),
            (ProblemKind::Grid, Lang::Zh) => ("方格", "方格"),
            (ProblemKind::Graph, Lang::En) => ("node", "nodes"),
            (ProblemKind::Graph, Lang::Zh) => ("节点", "节点"),
            (ProblemKind::Puzzle, Lang::En) => ("board", "boards"),
            (ProblemKind::Puzzle, Lang::Zh) => ("棋局", "棋局"),
        };
        let Symbols { F, G, H } = Symbols::of(kind);
        // Chinese tutorials on grids and Chinese textbooks on AI name the lists differently.
        let (open_list, closed_list) = match kind {
            ProblemKind::Grid => (ListName("OpenList"), ListName("CloseList")),
            ProblemKind::Graph | ProblemKind::Puzzle => {
                (ListName("OPEN 表"), ListName("CLOSED 表"))
            }
        };
        Terms { node, nodes, F, G, H, open_list, closed_list }
    }
}

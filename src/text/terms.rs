//! The words and symbols that depend on the kind of problem.
//!
//! A message never spells out "cell" or "F". It asks for the terms that it needs, and uses them
//! as placeholders:
//!
//! ```text
//! let Terms { node, F, .. } = self.terms(kind);
//! say!(self, "Pick the {node} with the lowest {F}.", "选出 {F} 最小的{node}。")
//! ```

use super::Lang;
use crate::search::ProblemKind;

/// What one kind of problem calls a node and its three numbers, in one language.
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
        Terms { node, nodes, F: "F", G: "G", H: "H" }
    }
}

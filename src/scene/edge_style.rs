//! The part that each edge of a graph plays at one moment.

use std::collections::HashMap;

use super::{Overlay, Scene};
use crate::graph::{Edge, NodeId};
use crate::search::Outcome;

/// Where two edges share a line, the later one here shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EdgeStyle {
    Plain,
    Closed,
    /// Its head is reached by it.
    Parent,
    /// This round has followed it, and changed nothing.
    Followed,
    Added,
    Improved,
    Path,
    Shorter,
    BothPaths,
    /// It leads back from the inspected node.
    Chain,
    Asked,
    Inconsistent,
}

impl EdgeStyle {
    pub fn at_rest(edge: Edge) -> Self {
        if edge.is_closed { Self::Closed } else { Self::Plain }
    }
}

impl Scene<'_> {
    /// The edges that stand out, each by its tail and its head.
    pub fn edge_styles(&self) -> HashMap<(NodeId, NodeId), EdgeStyle> {
        let (view, problem, mut strokes) = (&self.view, self.problem(), HashMap::new());
        let steps = |nodes: &[NodeId]| {
            nodes
                .windows(2)
                .map(|pair| (problem.map_node(pair[0]), problem.map_node(pair[1])))
                .collect::<Vec<_>>()
        };
        if self.options.overlay == Some(Overlay::Heuristic) {
            return problem
                .nodes()
                .flat_map(|id| problem.inconsistent_edges(id))
                .map(|fall| ((fall.from, fall.to), EdgeStyle::Inconsistent))
                .collect();
        }
        if let Some([found, shorter]) = self.paths() {
            strokes.extend(steps(&found.nodes).into_iter().map(|step| (step, EdgeStyle::Path)));
            steps(&shorter.nodes).into_iter().for_each(|step| {
                _ = strokes
                    .entry(step)
                    .and_modify(|stroke| *stroke = EdgeStyle::BothPaths)
                    .or_insert(EdgeStyle::Shorter)
            });
            return strokes;
        }
        strokes.extend(problem.nodes().filter_map(|id| {
            Some(((problem.map_node(view.parent(self.representative(id))?), id), EdgeStyle::Parent))
        }));
        if let Some(current) = self.current().map(|current| problem.map_node(current)) {
            let stroke = |outcome: Outcome| match outcome {
                Outcome::Added => EdgeStyle::Added,
                Outcome::Blocked => EdgeStyle::Closed,
                _ if outcome.marks() => EdgeStyle::Improved,
                _ => EdgeStyle::Followed,
            };
            strokes.extend(
                view.neighbors()
                    .iter()
                    .map(|next| ((current, problem.map_node(next.id)), stroke(next.outcome))),
            );
            strokes.extend(
                self.asked().iter().map(|&id| ((current, problem.map_node(id)), EdgeStyle::Asked)),
            );
        }
        strokes.extend(
            view.path()
                .into_iter()
                .flat_map(|path| steps(&path.nodes))
                .map(|step| (step, EdgeStyle::Path)),
        );
        let chain: Vec<NodeId> = self.options.inspected.into_iter().chain(self.chain()).collect();
        strokes.extend(
            steps(&chain).into_iter().map(|(child, parent)| ((parent, child), EdgeStyle::Chain)),
        );
        strokes
    }
}

//! Works out each node's highlight and content from a [`Scene`].
//!
//! A node shows the first of these that applies: the overlay, the comparison of the found path
//! with a shorter one, or the node's own state in the search.

use std::collections::HashSet;

use super::display_state::NodeDisplayState;
use super::model::Scene;
use super::path_steps::PathSteps;
use super::role::NodeRole;
use super::view_options::Overlay;
use crate::graph::NodeId;
use crate::search::{Cost, ProblemData, Round};

/// How many shades the closing-order overlay uses.
const CLOSING_ORDER_SHADES: u64 = 6;

/// The meaning of a node's color. The terminal and the SVG export each choose the actual color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    /// The node's status in the search.
    Role(NodeRole),
    /// When the node was closed, as a shade from 0 (earliest) to 5 (latest).
    ClosingOrder(u8),
    /// The node's H is greater than its true distance to the goal.
    Overestimate,
    /// A student picked this node by mistake.
    WrongPick,
    /// H drops by more than the cost of a move out of this cell. A graph marks the edge instead.
    Inconsistent,
    /// The node is on the shorter path, but not on the path that was found.
    ShorterPath,
    /// The node is on both the found path and the shorter one.
    BothPaths,
}

/// Everything that a picture shows about one node. The default is a blank node.
#[derive(Clone, Default)]
pub struct NodeAppearance {
    /// It is `None` for a node with nothing to highlight, such as one that has not been reached.
    pub highlight: Option<Highlight>,
    pub content: NodeContent,
    /// Whether the current question asks about this node.
    pub is_asked: bool,
}

/// The values that are written inside a node.
#[derive(Clone, Default)]
pub enum NodeContent {
    #[default]
    Nothing,
    /// The node's F, G and H in the search.
    SearchValues(NodeDisplayState),
    /// The node's H, and how it compares with the true distance, such as `>7`. That may be empty.
    Heuristic(String, String),
    /// The round in which the node was closed.
    ClosingRound(Round),
    /// The node's steps on the found path and on a shorter one.
    PathSteps(PathSteps),
}

impl NodeAppearance {
    fn new(highlight: Option<Highlight>, content: NodeContent) -> Self {
        Self { highlight, content, is_asked: false }
    }
}

impl Scene<'_> {
    /// How to draw a node. `id` may be a node of the map or a node of the search tree.
    pub fn appearance(&self, id: NodeId) -> NodeAppearance {
        let mut appearance = if let Some(overlay) = self.options.overlay {
            self.overlay_appearance(overlay, id)
        } else if let Some(steps) = self.path_steps_at(id) {
            path_comparison_appearance(steps)
        } else {
            self.search_appearance(id)
        };

        let is_drawn_here = |node: NodeId| node == id || self.problem().map_node(node) == id;
        if self.options.wrong_pick.is_some_and(is_drawn_here) && self.options.overlay.is_none() {
            appearance.highlight = Some(Highlight::WrongPick);
        }
        appearance.is_asked = self.asked().iter().copied().any(is_drawn_here);
        appearance
    }

    /// A highlight that is cheap to compute, for maps so large that cells share a character.
    ///
    /// It ignores the open list, the paths and the current node.
    pub fn block_highlight(&self, id: NodeId) -> Option<Highlight> {
        match self.options.overlay {
            None => self.view.closed_in(id).map(|_| Highlight::Role(NodeRole::Closed)),
            Some(Overlay::ClosingOrder) => self.closing_order_highlight(id),
            Some(Overlay::Heuristic) => self.heuristic_highlight(id),
        }
    }

    /// While the paths are compared, splits the shorter path's nodes into those that it alone
    /// visits and those that it shares with the found path. Each group comes with its highlight.
    pub fn shorter_path_nodes(&self) -> Option<[(Highlight, Vec<NodeId>); 2]> {
        let [found, shorter] = self.compared_paths()?;
        let found_nodes: HashSet<&NodeId> = found.nodes.iter().collect();
        let (shared, only_shorter) = shorter.nodes.iter().partition(|id| found_nodes.contains(id));
        Some([(Highlight::ShorterPath, only_shorter), (Highlight::BothPaths, shared)])
    }

    fn search_appearance(&self, id: NodeId) -> NodeAppearance {
        let Some(state) = self.display_state(id) else { return NodeAppearance::default() };
        let content = if self.hides_start() {
            NodeContent::Nothing
        } else {
            NodeContent::SearchValues(state)
        };
        NodeAppearance::new(Some(Highlight::Role(state.role)), content)
    }

    fn overlay_appearance(&self, overlay: Overlay, id: NodeId) -> NodeAppearance {
        if self.problem().is_wall(id) {
            return NodeAppearance::default();
        }
        let representative = self.representative(id);
        let content = match overlay {
            Overlay::Heuristic => NodeContent::Heuristic(
                self.problem().h(id).to_string(),
                self.true_distance_note(id),
            ),
            Overlay::ClosingOrder => match self.view.closed_in(representative) {
                Some(round) => NodeContent::ClosingRound(round),
                None => return NodeAppearance::default(),
            },
        };
        NodeAppearance::new(self.block_highlight(representative), content)
    }

    /// How a node's H compares with its true distance: `>7`, `=7` or `<7` for a distance of 7.
    ///
    /// The note is empty if the distance is unknown. A grid's cells note only an overestimate.
    fn true_distance_note(&self, id: NodeId) -> String {
        let Some(distance) = self.true_distance(id) else { return String::new() };
        let h = self.problem().h(id);
        if h > distance {
            return format!(">{distance}");
        }
        match self.problem().data() {
            ProblemData::Grid(_) => String::new(),
            ProblemData::Graph(_) | ProblemData::Puzzle(_) => {
                let sign = if h == distance { '=' } else { '<' };
                format!("{sign}{distance}")
            }
        }
    }

    /// The cost of the cheapest path from a node to the goal, if it is known.
    fn true_distance(&self, id: NodeId) -> Option<Cost> {
        self.options.distances?.get(self.problem(), id)
    }

    /// Divides the rounds so far evenly among the shades, and returns a closed node's shade.
    fn closing_order_highlight(&self, id: NodeId) -> Option<Highlight> {
        let earlier_rounds = u64::from(self.view.closed_in(id)?.0 - 1);
        let rounds_so_far = u64::from(self.view.round().0.max(1));
        let shade = earlier_rounds * CLOSING_ORDER_SHADES / rounds_so_far;
        Some(Highlight::ClosingOrder(shade as u8))
    }

    /// Flags a node at which the heuristic is not admissible or not consistent.
    fn heuristic_highlight(&self, id: NodeId) -> Option<Highlight> {
        let problem = self.problem();
        if self.true_distance(id).is_some_and(|distance| problem.h(id) > distance) {
            return Some(Highlight::Overestimate);
        }
        let marks_inconsistency = match problem.data() {
            ProblemData::Grid(_) => problem.inconsistent_edges(id).next().is_some(),
            ProblemData::Graph(_) | ProblemData::Puzzle(_) => false,
        };
        if marks_inconsistency { Some(Highlight::Inconsistent) } else { None }
    }
}

fn path_comparison_appearance(steps: PathSteps) -> NodeAppearance {
    let highlight = match (steps.found, steps.shorter) {
        (Some(_), Some(_)) => Highlight::BothPaths,
        (Some(_), None) => Highlight::Role(NodeRole::Path),
        (None, Some(_)) => Highlight::ShorterPath,
        (None, None) => return NodeAppearance::default(),
    };
    NodeAppearance::new(Some(highlight), NodeContent::PathSteps(steps))
}

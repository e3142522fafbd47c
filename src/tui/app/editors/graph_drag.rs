//! Dragging a node of a graph with the mouse.
//!
//! Over empty space the drag moves the node, and over another node it joins the two with an edge.
//! Each mouse position is applied to the graph as it was when the drag began, so that moving on
//! takes back the previous change. The whole drag is one step in the undo history.

use super::graph_edits;
use crate::graph::{Decimal, Edge, GraphChange, NodeId};
use crate::graph_layout::{GraphLayout, TileDetail};
use crate::grid::Pos;
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::Effect;

/// A drag in progress.
pub struct GraphDrag {
    pub node: NodeId,
    pressed_at: Pos,
    /// The layout when the button was pressed.
    layout: Box<GraphLayout>,
    /// The change that the drag has made, or `None` if the mouse has not moved.
    pub change: Option<GraphChange>,
}

impl GraphDrag {
    pub fn new(node: NodeId, pressed_at: Pos, layout: &GraphLayout) -> Self {
        Self { node, pressed_at, layout: Box::new(layout.clone()), change: None }
    }

    /// Follows the mouse to a new position.
    pub fn move_to(&mut self, pos: Pos, state: &DocumentState) -> Vec<Effect> {
        let change = match self.layout.node_at(pos) {
            Some(other) if other != self.node => self.join_to(other),
            _ if pos == self.pressed_at && self.change.is_none() => return Vec::new(),
            _ => {
                let dx = i32::from(pos.x) - i32::from(self.pressed_at.x);
                let dy = i32::from(pos.y) - i32::from(self.pressed_at.y);
                graph_edits::move_node(&self.layout, self.node, dx, dy)
            }
        };
        if self.change.as_ref() == Some(&change) {
            return Vec::new();
        }

        let make_effect =
            if self.change.is_some() { Effect::ContinueDrag } else { Effect::BeginDrag };
        self.change = Some(change.clone());
        graph_edits::edit_from(state, self.layout.to_pinned_graph(), &[change], make_effect)
    }

    /// The change that joins the dragged node to another. An edge that exists keeps its cost.
    fn join_to(&self, other: NodeId) -> GraphChange {
        let graph = &self.layout.graph;
        match graph.edge(self.node, other) {
            Some(edge) => GraphChange::AddEdge { edge, is_two_way: false },
            None => GraphChange::AddEdge {
                edge: Edge::new(self.node, other, Decimal::ONE),
                is_two_way: graph_edits::is_mostly_undirected(graph),
            },
        }
    }

    /// Whether the button was pressed on the node's H, in the right half of its tile's last row.
    pub fn began_on_h(&self) -> bool {
        let tile = self.layout.tiles[self.node.index()];
        let shows_h = self.layout.detail != TileDetail::Brief;
        let is_in_last_row = self.pressed_at.y + 1 == tile.y + tile.height;
        shows_h && is_in_last_row && self.pressed_at.x > tile.center_cell().x
    }
}

//! The cursor and the mouse, on whichever kind of map is open.

use super::action::{Edit, Pointer};
use super::effect::{Effect, Facts};
use super::graph_editor::GraphEditor;
use super::grid_editor::GridEditor;
use crate::graph::NodeId;
use crate::grid::{Direction, Pos};
use crate::mapfile::{AnyFile, Body};
use crate::scene::plan::{Label, Spot};

pub enum Editor {
    Grid(GridEditor),
    Graph(GraphEditor),
}

impl Editor {
    /// With the cursor on this node, or else on the start.
    pub fn new(file: &AnyFile, node: Option<NodeId>) -> Self {
        match &file.body {
            Body::Grid(draft) => Self::Grid(GridEditor::at(
                node.map(NodeId::pos).or(draft.start).unwrap_or_default(),
            )),
            Body::Graph(graph) => {
                Self::Graph(GraphEditor::at(node.or(graph.start).unwrap_or_default()))
            }
        }
    }

    pub fn cursor(&self) -> Spot {
        match self {
            Self::Grid(editor) => Spot::Node(editor.cursor.into()),
            Self::Graph(editor) => editor.cursor,
        }
    }

    pub fn node(&self) -> Option<NodeId> {
        if let Spot::Node(id) = self.cursor() { Some(id) } else { None }
    }

    pub fn hover(&self) -> Option<Pos> {
        match self {
            Self::Grid(GridEditor { hover, .. }) | Self::Graph(GraphEditor { hover, .. }) => *hover,
        }
    }

    pub fn end_hover(&mut self) {
        let (Self::Grid(GridEditor { hover, .. }) | Self::Graph(GraphEditor { hover, .. })) = self;
        *hover = None;
    }

    pub fn is_dragging(&self) -> bool {
        match self {
            Self::Grid(editor) => editor.is_dragging(),
            Self::Graph(editor) => editor.is_dragging(),
        }
    }

    pub fn let_go(&mut self) {
        match self {
            Self::Grid(editor) => editor.let_go(),
            Self::Graph(editor) => editor.let_go(),
        }
    }

    /// Keeps the cursor on the map after a change.
    pub fn follow(&mut self, file: &AnyFile) {
        self.end_hover();
        match (self, &file.body) {
            (Self::Grid(editor), Body::Grid(draft)) => {
                editor.cursor = draft.grid.clamp(editor.cursor)
            }
            (Self::Graph(editor), Body::Graph(graph)) => editor.follow(graph),
            (editor, _) => *editor = Self::new(file, None),
        }
    }

    pub fn apply(&mut self, edit: Edit, facts: Facts) -> Vec<Effect> {
        match (self, &facts.state.file.body) {
            (Self::Grid(editor), Body::Grid(draft)) => {
                Vec::from_iter(editor.apply(edit, draft, facts))
            }
            (Self::Graph(editor), Body::Graph(graph)) => editor.apply(edit, graph, facts),
            _ => Vec::new(),
        }
    }

    pub fn point(
        &mut self,
        pointer: Pointer,
        facts: Facts,
        labels: &[Label],
        is_editing: bool,
    ) -> Vec<Effect> {
        match (self, facts.state.file.draft()) {
            (Self::Grid(editor), Some(draft)) => {
                Vec::from_iter(editor.point(pointer, draft, facts))
            }
            (Self::Graph(editor), _) => editor.point(pointer, facts, labels, is_editing),
            _ => Vec::new(),
        }
    }

    pub fn move_cursor(
        &mut self,
        direction: Direction,
        facts: Facts,
        is_editing: bool,
        listed: &[NodeId],
    ) {
        match (self, facts.state.file.draft()) {
            (Self::Grid(editor), Some(draft)) => editor.move_cursor(direction, draft, facts),
            (Self::Graph(editor), _) => editor.move_cursor(direction, facts, is_editing, listed),
            _ => {}
        }
    }
}

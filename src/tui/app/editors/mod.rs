//! The cursor and the mouse, on whichever kind of map is open.

pub mod graph_editor;
pub mod graph_edits;
pub mod grid_editor;
pub mod puzzle_editor;

use super::action::{Edit, Pointer};
use super::effect::{DialogContext, Effect};
use crate::graph::NodeId;
use crate::graph_layout::{EdgeLabel, GraphElement};
use crate::grid::{Direction, Pos};
use crate::mapfile::{AnyFile, DraftInstance};
use graph_editor::GraphEditor;
use grid_editor::GridEditor;
use puzzle_editor::PuzzleEditor;

pub enum Editor {
    Grid(GridEditor),
    Graph(GraphEditor),
    Puzzle(PuzzleEditor),
}

impl Editor {
    /// With the cursor on this node, or else on the start.
    pub fn new(file: &AnyFile, node: Option<NodeId>) -> Self {
        match &file.instance {
            DraftInstance::Grid(draft) => Self::Grid(GridEditor::at(
                node.map(NodeId::pos).or(draft.start).unwrap_or_default(),
            )),
            &DraftInstance::Puzzle(puzzle) => Self::Puzzle(PuzzleEditor::new(puzzle)),
            DraftInstance::Graph(graph) => {
                Self::Graph(GraphEditor::at(node.or(graph.start).unwrap_or_default()))
            }
        }
    }

    pub fn cursor(&self) -> GraphElement {
        match self {
            Self::Grid(editor) => GraphElement::Node(editor.cursor.into()),
            Self::Graph(editor) => editor.cursor,
            Self::Puzzle(_) => GraphElement::Node(NodeId(0)),
        }
    }

    pub fn node(&self) -> Option<NodeId> {
        if let GraphElement::Node(id) = self.cursor() { Some(id) } else { None }
    }

    pub fn hover(&self) -> Option<Pos> {
        match self {
            Self::Grid(GridEditor { hover, .. }) | Self::Graph(GraphEditor { hover, .. }) => *hover,
            Self::Puzzle(_) => None,
        }
    }

    pub fn end_hover(&mut self) {
        if let Self::Grid(GridEditor { hover, .. }) | Self::Graph(GraphEditor { hover, .. }) = self
        {
            *hover = None;
        }
    }

    pub fn is_dragging(&self) -> bool {
        match self {
            Self::Grid(editor) => editor.is_dragging(),
            Self::Graph(editor) => editor.is_dragging(),
            Self::Puzzle(_) => false,
        }
    }

    pub fn let_go(&mut self) {
        match self {
            Self::Grid(editor) => editor.let_go(),
            Self::Graph(editor) => editor.let_go(),
            Self::Puzzle(_) => {}
        }
    }

    /// Keeps the cursor on the map after a change.
    pub fn follow(&mut self, file: &AnyFile) {
        self.end_hover();
        match (self, &file.instance) {
            (Self::Grid(editor), DraftInstance::Grid(draft)) => {
                editor.cursor = draft.grid.clamp(editor.cursor)
            }
            (Self::Graph(editor), DraftInstance::Graph(graph)) => editor.follow(graph),
            (Self::Puzzle(editor), &DraftInstance::Puzzle(puzzle)) => editor.follow(puzzle),
            (editor, _) => *editor = Self::new(file, None),
        }
    }

    pub fn apply(&mut self, edit: Edit, facts: DialogContext) -> Vec<Effect> {
        match (self, &facts.state.file.instance) {
            (Self::Grid(editor), DraftInstance::Grid(draft)) => {
                Vec::from_iter(editor.apply(edit, draft, facts))
            }
            (Self::Graph(editor), DraftInstance::Graph(graph)) => editor.apply(edit, graph, facts),
            (Self::Puzzle(editor), &DraftInstance::Puzzle(puzzle)) => {
                editor.apply(edit, puzzle, facts.state)
            }
            _ => Vec::new(),
        }
    }

    pub fn point(
        &mut self,
        pointer: Pointer,
        facts: DialogContext,
        labels: &[EdgeLabel],
        is_editing: bool,
    ) -> Vec<Effect> {
        match (self, facts.state.file.draft()) {
            (Self::Grid(editor), Some(draft)) => {
                Vec::from_iter(editor.point(pointer, draft, facts))
            }
            (Self::Graph(editor), _) => editor.point(pointer, facts, labels, is_editing),
            (Self::Puzzle(editor), _) => facts
                .state
                .file
                .puzzle()
                .filter(|_| is_editing)
                .map_or(Vec::new(), |puzzle| editor.point(pointer, puzzle, facts.state)),
            _ => Vec::new(),
        }
    }

    pub fn move_cursor(
        &mut self,
        direction: Direction,
        facts: DialogContext,
        is_editing: bool,
        listed: &[NodeId],
    ) {
        match (self, facts.state.file.draft()) {
            (Self::Grid(editor), Some(draft)) => editor.move_cursor(direction, draft, facts),
            (Self::Graph(editor), _) => editor.move_cursor(direction, facts, is_editing, listed),
            (Self::Puzzle(editor), _) => facts
                .state
                .file
                .puzzle()
                .into_iter()
                .for_each(|puzzle| editor.move_cursor(direction, puzzle)),
            _ => {}
        }
    }
}

//! The editors, which own the cursor and handle the mouse. There is one for each kind of problem.
//!
//! An editor never changes the document itself. It returns an `Effect` that holds the edited state,
//! and the app puts that on the undo stack. The keys are bound in `keys/groups/editing.rs`.

mod graph_drag;
pub mod graph_editor;
pub mod graph_edits;
pub mod grid_editor;
pub mod puzzle_editor;

use super::action::{Edit, Pointer};
use super::effect::{Effect, InputContext};
use crate::graph::NodeId;
use crate::graph_layout::{EdgeLabel, GraphElement};
use crate::grid::{Direction, Pos};
use crate::mapfile::{AnyFile, DraftInstance};
use graph_editor::GraphEditor;
use grid_editor::GridEditor;
use puzzle_editor::PuzzleEditor;

/// The editor for the open map. It exists in every mode, because the other modes use its cursor.
///
/// Its variant matches the kind of the map. The methods that need both do nothing if they differ.
pub enum Editor {
    Grid(GridEditor),
    Graph(GraphEditor),
    Puzzle(PuzzleEditor),
}

impl Editor {
    /// An editor with its cursor on this node, or else on the start.
    pub fn new(file: &AnyFile, node: Option<NodeId>) -> Self {
        match &file.instance {
            DraftInstance::Grid(draft) => {
                let cursor = node.map(NodeId::pos).or(draft.start).unwrap_or_default();
                Self::Grid(GridEditor::new(cursor))
            }
            DraftInstance::Graph(graph) => {
                Self::Graph(GraphEditor::new(node.or(graph.start).unwrap_or_default()))
            }
            DraftInstance::Puzzle(puzzle) => Self::Puzzle(PuzzleEditor::new(*puzzle)),
        }
    }

    /// The node or edge under the cursor. A puzzle's cursor is on a tile, so this gives node 0.
    pub fn cursor(&self) -> GraphElement {
        match self {
            Self::Grid(editor) => GraphElement::Node(editor.cursor.into()),
            Self::Graph(editor) => editor.cursor,
            Self::Puzzle(_) => GraphElement::Node(NodeId(0)),
        }
    }

    /// The node under the cursor, or `None` if the cursor is on an edge.
    pub fn node(&self) -> Option<NodeId> {
        match self.cursor() {
            GraphElement::Node(node) => Some(node),
            GraphElement::Edge(..) => None,
        }
    }

    /// The position of the mouse on the map.
    pub fn hover(&self) -> Option<Pos> {
        match self {
            Self::Grid(editor) => editor.hover,
            Self::Graph(editor) => editor.hover,
            Self::Puzzle(_) => None,
        }
    }

    pub fn end_hover(&mut self) {
        match self {
            Self::Grid(editor) => editor.hover = None,
            Self::Graph(editor) => editor.hover = None,
            Self::Puzzle(_) => {}
        }
    }

    pub fn is_dragging(&self) -> bool {
        match self {
            Self::Grid(editor) => editor.is_dragging(),
            Self::Graph(editor) => editor.is_dragging(),
            Self::Puzzle(_) => false,
        }
    }

    /// Ends a mouse drag, and keeps whatever it has changed so far.
    pub fn end_drag(&mut self) {
        match self {
            Self::Grid(editor) => editor.end_drag(),
            Self::Graph(editor) => editor.end_drag(),
            Self::Puzzle(_) => {}
        }
    }

    /// Keeps the cursor on the map after the map has changed.
    pub fn keep_cursor_valid(&mut self, file: &AnyFile) {
        self.end_hover();
        match (&mut *self, &file.instance) {
            (Self::Grid(editor), DraftInstance::Grid(draft)) => {
                editor.cursor = draft.grid.clamp(editor.cursor);
            }
            (Self::Graph(editor), DraftInstance::Graph(graph)) => editor.keep_cursor_valid(graph),
            (Self::Puzzle(editor), DraftInstance::Puzzle(puzzle)) => {
                editor.keep_cursor_valid(*puzzle);
            }
            (Self::Grid(_) | Self::Graph(_) | Self::Puzzle(_), _) => *self = Self::new(file, None),
        }
    }

    /// Handles an editing key.
    pub fn apply(&mut self, edit: Edit, context: InputContext) -> Vec<Effect> {
        match (self, &context.state.file.instance) {
            (Self::Grid(editor), DraftInstance::Grid(draft)) => editor.apply(edit, draft, context),
            (Self::Graph(editor), DraftInstance::Graph(graph)) => {
                editor.apply(edit, graph, context)
            }
            (Self::Puzzle(editor), DraftInstance::Puzzle(puzzle)) => {
                editor.apply(edit, *puzzle, context.state)
            }
            (Self::Grid(_) | Self::Graph(_) | Self::Puzzle(_), _) => Vec::new(),
        }
    }

    /// Handles the mouse. `labels` are the cost labels that are drawn on a graph.
    ///
    /// The mouse can change a grid or a graph outside edit mode too, but not a puzzle.
    pub fn handle_pointer(
        &mut self,
        pointer: Pointer,
        context: InputContext,
        labels: &[EdgeLabel],
        is_editing: bool,
    ) -> Vec<Effect> {
        match (self, &context.state.file.instance) {
            (Self::Grid(editor), DraftInstance::Grid(draft)) => {
                editor.handle_pointer(pointer, draft, context)
            }
            (Self::Graph(editor), _) => editor.handle_pointer(pointer, context, labels, is_editing),
            (Self::Puzzle(editor), DraftInstance::Puzzle(puzzle)) if is_editing => {
                editor.handle_pointer(pointer, *puzzle, context.state)
            }
            (Self::Grid(_) | Self::Puzzle(_), _) => Vec::new(),
        }
    }

    /// Handles an arrow key. Only a graph uses the last two arguments: see
    /// `GraphEditor::move_cursor`.
    pub fn move_cursor(
        &mut self,
        direction: Direction,
        context: InputContext,
        can_select_edges: bool,
        fallback_nodes: &[NodeId],
    ) {
        match (self, &context.state.file.instance) {
            (Self::Grid(editor), DraftInstance::Grid(draft)) => {
                editor.move_cursor(direction, draft, context.viewport);
            }
            (Self::Graph(editor), _) => {
                editor.move_cursor(
                    direction,
                    context.graph_layout,
                    can_select_edges,
                    fallback_nodes,
                );
            }
            (Self::Puzzle(editor), DraftInstance::Puzzle(puzzle)) => {
                editor.move_cursor(direction, *puzzle);
            }
            (Self::Grid(_) | Self::Puzzle(_), _) => {}
        }
    }
}

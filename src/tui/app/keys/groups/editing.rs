//! Keys that move the cursor, undo and redo, and edit a grid, a graph or a puzzle.

use super::contexts::{
    ANY_EDITOR, EDIT_GRAPH, EDIT_GRID, EDIT_PUZZLE, INSPECT, MAIN_MODES, NOTES_PANEL,
    PLACE_ENDPOINT, QUIZ_PICK, RULES_PANEL, WATCH, is_watching,
};
use crate::grid::Endpoint;
use crate::text::interface::keys as labels;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{Action, Edit, ModeKind, Panel};
use crate::tui::app::keys::binding::Binding;
use crate::tui::app::keys::key::Key::{Arrow, Char, Ctrl, Digit, Esc, Shift};
use crate::tui::app::{App, Mode};

/// The keys that all of the editors share, and those of the grid editor.
pub fn common_and_grid_bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::EDIT, &[WATCH, INSPECT])
            .key(Char('e'), Action::ToggleMode(ModeKind::Edit))
            .footer_if(2, is_watching),
        Binding::new(labels::MOVE_CURSOR, &[ANY_EDITOR, INSPECT, PLACE_ENDPOINT, QUIZ_PICK])
            .arrows(Arrow, Action::MoveCursor)
            .footer_if(5, |app| matches!(app.mode, Mode::Edit))
            .footer(1),
        Binding::new(labels::TOGGLE_WALL, &[EDIT_GRID])
            .key(Char(' '), Action::Edit(Edit::ToggleWall))
            .footer(1),
        Binding::new(labels::BRUSH, &[EDIT_GRID])
            .key(Digit, Action::Edit(Edit::Digit(0)))
            .footer(3),
        Binding::new(labels::PLACE_START_OR_GOAL, &[EDIT_GRID])
            .key(Char('s'), Action::Edit(Edit::Put(Endpoint::Start)))
            .key(Char('g'), Action::Edit(Edit::Put(Endpoint::Goal)))
            .footer(1),
        Binding::new(labels::CLEAR_WALLS, &[EDIT_GRID])
            .key(Char('x'), Action::Edit(Edit::Clear))
            .footer(2),
        Binding::new(labels::RESIZE, &[EDIT_GRID])
            .key(Char('z'), Action::Open(Panel::Resize))
            .footer(2),
        Binding::new(labels::UNDO, &[MAIN_MODES, PLACE_ENDPOINT, RULES_PANEL, NOTES_PANEL])
            .essential()
            .key(Char('u'), Action::UndoRedo(Back))
            .footer_if(1, |app| app.document.can_undo())
            .no_button_without_footer(),
        Binding::new(labels::REDO, &[MAIN_MODES, PLACE_ENDPOINT, RULES_PANEL])
            .key(Ctrl('r'), Action::UndoRedo(Forward))
            .footer_if(1, |app| app.document.can_redo())
            .no_button_without_footer(),
        Binding::new(labels::LEAVE_MODE, &[ANY_EDITOR])
            .key(Esc, Action::ToggleMode(ModeKind::Edit))
            .alias(Char('e'))
            .footer(0),
    ]
}

/// The keys of the graph editor. Its cursor is on a node or on an edge.
pub fn graph_bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::TOGGLE_EDGE, &[EDIT_GRAPH])
            .key(Char(' '), Action::Edit(Edit::ToggleWall))
            .footer_if(1, is_cursor_on_edge),
        Binding::new(labels::TYPE_COST_OR_H, &[EDIT_GRAPH])
            .key(Digit, Action::Edit(Edit::Digit(0)))
            .footer(1),
        Binding::new(labels::ADD_NODE, &[EDIT_GRAPH])
            .key(Char('+'), Action::Edit(Edit::AddNode))
            .alias(Char('='))
            .footer(3),
        Binding::new(labels::ADD_EDGE, &[EDIT_GRAPH])
            .key(Char('j'), Action::Edit(Edit::TypeEdge))
            .footer_if(1, is_cursor_on_node)
            .footer(4),
        Binding::new(labels::REMOVE, &[EDIT_GRAPH])
            .key(Char('x'), Action::Edit(Edit::Clear))
            .footer(1),
        Binding::new(labels::PLACE_START_OR_GOAL, &[EDIT_GRAPH])
            .key(Char('s'), Action::Edit(Edit::Put(Endpoint::Start)))
            .key(Char('g'), Action::Edit(Edit::Put(Endpoint::Goal)))
            .footer_if(1, is_cursor_on_node),
        Binding::new(labels::TOGGLE_EXTRA_GOAL, &[EDIT_GRAPH])
            .key(Char('*'), Action::Edit(Edit::ToggleGoal))
            .footer_if(6, is_cursor_on_node),
        Binding::new(labels::EDGE_DIRECTION, &[EDIT_GRAPH])
            .key(Char('d'), Action::Edit(Edit::ChangeEdgeDirection))
            .footer_if(2, is_cursor_on_edge),
        Binding::new(labels::RENAME, &[EDIT_GRAPH])
            .key(Char('z'), Action::Edit(Edit::Rename))
            .footer_if(4, is_cursor_on_node),
        Binding::new(labels::MOVE_NODE, &[EDIT_GRAPH])
            .arrows(Shift, |direction| Action::Edit(Edit::MoveNode(direction))),
    ]
}

/// The keys of the puzzle editor.
pub fn puzzle_bindings() -> Vec<Binding> {
    vec![
        Binding::new(labels::SLIDE, &[EDIT_PUZZLE])
            .key(Char(' '), Action::Edit(Edit::ToggleWall))
            .footer(1),
        Binding::new(labels::SWAP, &[EDIT_PUZZLE])
            .key(Char('x'), Action::Edit(Edit::Swap))
            .footer(1),
        Binding::new(labels::SHUFFLE, &[EDIT_PUZZLE])
            .key(Char('z'), Action::Edit(Edit::Shuffle))
            .footer(1),
        Binding::new(labels::TYPE_BOARD, &[EDIT_PUZZLE])
            .key(Char('s'), Action::Edit(Edit::Put(Endpoint::Start)))
            .key(Char('g'), Action::Edit(Edit::Put(Endpoint::Goal)))
            .footer(2),
    ]
}

fn is_cursor_on_node(app: &App) -> bool {
    app.editor.node().is_some()
}

fn is_cursor_on_edge(app: &App) -> bool {
    !is_cursor_on_node(app)
}

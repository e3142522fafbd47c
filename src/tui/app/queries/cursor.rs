//! Read-only methods of `App` that say which node is selected, hovered over or inspected.
//!
//! There are two cursors. The editor's cursor moves over the map, in any mode. The `NodeCursor`
//! moves over the nodes of the search, and takes over where the map cannot tell those nodes apart.

use crate::graph::NodeId;
use crate::graph_layout::GraphElement;
use crate::grid::Pos;
use crate::mapfile::DraftInstance;
use crate::practice::Choice;
use crate::search::{Phase, ProblemKind};
use crate::tui::app::{App, Mode};

impl App {
    /// Whether the `NodeCursor` is in use, and not the editor's cursor.
    pub fn uses_node_cursor(&self) -> bool {
        let has_map = match self.kind() {
            ProblemKind::Grid | ProblemKind::Graph => true,
            ProblemKind::Puzzle => false,
        };
        let shows_map = has_map && !self.camera.viewport.shows_tree;
        // A tree search can have several open nodes at one place on the map, and the quiz asks for
        // a particular one.
        let is_tree_search_quiz = self.quiz().is_some() && self.file().rules.is_tree();

        (!shows_map || is_tree_search_quiz)
            && self.main_search().is_some()
            && !matches!(self.mode, Mode::Edit | Mode::Practice)
    }

    /// The node under whichever cursor is in use.
    pub fn selected_node(&self) -> Option<NodeId> {
        if self.uses_node_cursor() {
            let node = self.node_cursor.cursor;
            self.main_search_has(node).then_some(node)
        } else {
            self.editor.node()
        }
    }

    /// The node under the `NodeCursor`, while that cursor is in use and visible.
    pub fn node_cursor_selection(&self) -> Option<NodeId> {
        if self.uses_node_cursor() && self.is_cursor_visible() {
            self.selected_node()
        } else {
            None
        }
    }

    /// Where to draw the cursor on the map, if it is visible.
    pub fn shown_cursor(&self) -> Option<GraphElement> {
        if let Some(practice) = self.active_practice() {
            return match practice.selected_choice()? {
                Choice::Node(node) => Some(GraphElement::Node(node)),
                Choice::Edge(from, to) => Some(GraphElement::Edge(from, to)),
                Choice::Yes | Choice::No | Choice::Nothing | Choice::Skip(_) => None,
            };
        }
        if !self.is_cursor_visible() {
            return None;
        }

        if self.uses_node_cursor() {
            Some(GraphElement::Node(self.map_node(self.selected_node()?)))
        } else {
            Some(self.editor.cursor())
        }
    }

    fn is_cursor_visible(&self) -> bool {
        match self.mode {
            Mode::Watch => self.file().missing_endpoint().is_some(),
            Mode::Edit | Mode::Inspect => true,
            Mode::Quiz(_) => self.moment().phase() == Some(Phase::Pick),
            Mode::Practice => false,
        }
    }

    /// The node that the narration describes in detail: the one under the mouse, or else the one
    /// under the cursor in inspect mode.
    pub fn inspected_node(&self) -> Option<NodeId> {
        if self.is_step_hidden() || self.active_practice().is_some() || self.dialog().is_some() {
            return None;
        }

        let node = match self.hovered_node() {
            Some(node) => node,
            None if matches!(self.mode, Mode::Inspect) => self.selected_node()?,
            None => return None,
        };

        // In a tree search, one node of the map can stand for many nodes of the search.
        if let Some(timeline) = self.main_search()
            && timeline.problem().is_tree()
            && timeline.problem().contains(node)
        {
            let view = timeline.view(self.target_moment);
            let current = view.current().map(|current| current.id);
            return Some(view.representative(node, current));
        }
        Some(node)
    }

    fn hovered_node(&self) -> Option<NodeId> {
        self.node_cursor.hover.or_else(|| self.node_at(self.editor.hover()?))
    }

    /// The node at a cell of a grid, or at a character of a graph's layout.
    pub(in crate::tui::app) fn node_at(&self, pos: Pos) -> Option<NodeId> {
        match &self.file().instance {
            DraftInstance::Grid(draft) => draft.grid.contains(pos).then(|| pos.into()),
            DraftInstance::Graph(_) => self.graph_layout()?.node_at(pos),
            DraftInstance::Puzzle(_) => None,
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.editor.is_dragging()
    }

    /// The node of the map that stands for a node of the main search. They differ only in a tree
    /// search of a graph.
    pub fn map_node(&self, node: NodeId) -> NodeId {
        match self.main_search() {
            Some(timeline) if timeline.problem().contains(node) => {
                timeline.problem().map_node(node)
            }
            _ => node,
        }
    }

    pub(super) fn main_search_has(&self, node: NodeId) -> bool {
        self.main_search().is_some_and(|timeline| timeline.problem().contains(node))
    }

    /// The nodes that the arrow keys cycle through in a graph that is not drawn: the open nodes,
    /// or every node if none is open. It is empty for any other map.
    pub(in crate::tui::app) fn fallback_cursor_nodes(&self) -> Vec<NodeId> {
        let (Some(graph), None) = (self.file().graph(), self.graph_layout()) else {
            return Vec::new();
        };

        let open = match self.main_search() {
            Some(timeline) => self.view_of(timeline).open_by_name(),
            None => Vec::new(),
        };
        let mut nodes: Vec<NodeId> = if open.is_empty() {
            graph.ids().collect()
        } else {
            open.iter().map(|&node| self.map_node(node)).collect()
        };
        nodes.dedup();
        nodes
    }
}

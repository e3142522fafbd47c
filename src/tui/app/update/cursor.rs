//! Handles the arrow keys and the mouse on the picture.
//!
//! There are two cursors. The editor's moves over a map. The node cursor moves among the search's
//! nodes where the picture is not a map: in the search tree, and among a puzzle's boards.

use super::Components;
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::practice::Choice;
use crate::tui::app::action::{Pointer, PracticeInput, QuizInput};
use crate::tui::app::editors::Editor;
use crate::tui::app::effect::Effect;
use crate::tui::app::quiz::Question;
use crate::tui::app::{App, Mode};

impl App {
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        self.drop_typed_pick();
        if self.uses_node_cursor() {
            self.move_node_cursor(direction);
        } else {
            self.move_map_cursor(direction);
        }
    }

    /// The quiz takes the latest way in which a pick was given, so the cursor replaces a name.
    fn drop_typed_pick(&mut self) {
        if let Mode::Quiz(quiz) = &mut self.mode {
            quiz.clear_input();
        }
    }

    fn move_node_cursor(&mut self, direction: Direction) {
        let Some(timeline) = self.searches.sides().first() else {
            return;
        };
        let view = self.view_of(timeline);
        if self.quiz().is_some() {
            let open_nodes = self.quiz_open_list(&view);
            self.node_cursor.move_in_list(&open_nodes, direction);
        } else {
            let is_outline = self.camera.viewport.hidden_outline_rows.is_some();
            self.node_cursor.move_in_tree(&view, direction, is_outline);
        }
        self.display.tree_scroll = 0;
    }

    fn move_map_cursor(&mut self, direction: Direction) {
        let listed_nodes = self.fallback_cursor_nodes();
        let is_editing =
            matches!(self.mode, Mode::Edit) && self.file().missing_endpoint().is_none();

        let Components { editor, context, .. } = self.components();
        editor.move_cursor(direction, context, is_editing, &listed_nodes);
        self.camera.is_following = true;
    }

    /// Puts both cursors on this node of the main search, or on the start if none is given.
    pub(super) fn put_cursor(&mut self, node: Option<NodeId>) {
        let map_node = node.map(|id| self.map_node(id));
        self.editor = Editor::new(self.file(), map_node);

        let start = self.main_search().map(|timeline| timeline.problem().start());
        self.node_cursor.cursor = node.or(start).unwrap_or_default();
    }

    /// Handles the mouse on the map: a click answers a question, and otherwise it goes to the editor.
    pub(super) fn use_mouse(&mut self, pointer: Pointer) -> Vec<Effect> {
        if self.active_practice().is_some() {
            return self.use_mouse_in_practice(pointer);
        }
        // A finger cannot hover, so in inspect mode a tap takes the place of that.
        let inspects = self.platform.is_touch() && matches!(self.mode, Mode::Inspect);
        if let Pointer::Press(pos) = pointer
            && (self.quiz().is_some() || inspects)
            && self.file().missing_endpoint().is_none()
        {
            return match self.node_at(pos) {
                Some(node) => self.click_node(node),
                None => Vec::new(),
            };
        }

        // A click may land on an edge's cost, so the editor has to know where those are drawn.
        let edge_labels = match (pointer, self.graph_layout()) {
            (Pointer::Press(_), Some(layout)) => self.edge_labels(layout, self.scenes().first()),
            _ => Vec::new(),
        };
        self.node_cursor.hover = None;

        let is_editing = matches!(self.mode, Mode::Edit);
        let Components { editor, context, .. } = self.components();
        let effects = editor.handle_pointer(pointer, context, &edge_labels, is_editing);

        // If the camera followed the search during a drag, the map would move under the mouse.
        if self.editor.is_dragging() && !self.is_whole_map_in_view() {
            self.camera.is_following = false;
        }
        effects
    }

    /// A click on a node gives it to the quiz as the pick or as part of the path, or inspects it.
    pub(super) fn click_node(&mut self, node: NodeId) -> Vec<Effect> {
        if self.active_practice().is_some() {
            return self.answer_practice(PracticeInput::Choose(Choice::Node(node)));
        }
        if let (Some(Question::Pick(_)), Some(timeline)) = (self.question(), self.main_search()) {
            // A tree search can reach one place by several routes. The click means the best one.
            let answer = self.view_of(timeline).representative(node, None);
            self.put_cursor(Some(answer));
            self.drop_typed_pick();
            return self.answer_quiz(QuizInput::Submit);
        }

        if let Some(Question::Path) = self.question()
            && let (Mode::Quiz(quiz), Some(timeline)) =
                (&mut self.mode, self.searches.sides().first())
            && timeline.problem().contains(node)
        {
            quiz.names.add_node(timeline.problem(), node);
        }

        if matches!(self.mode, Mode::Watch | Mode::Inspect) {
            self.player.pause();
            self.put_cursor(Some(node));
            self.mode = Mode::Inspect;
        }
        Vec::new()
    }
}

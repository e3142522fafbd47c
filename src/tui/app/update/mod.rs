//! `App::update`: the one entry point for everything that the user does.
//!
//! An `Action` comes in and is routed to the component that owns it. The component changes its own
//! state and returns `Effect`s for the rest of the app, which `apply_effects.rs` carries out.

mod apply_effects;
mod background;
mod cursor;
mod exporting;
mod host_messages;
mod loading;
mod modes;
mod navigation;
mod practicing;

use super::App;
use super::action::{
    Action, CameraAction, DialogInput, DisplaySwitch, Edit, Navigation, Pointer, QuizInput,
};
use super::dialogs::Dialog;
use super::dialogs::confirm::Confirm;
use super::dialogs::prompt_purpose::Leave;
use super::editors::Editor;
use super::effect::{Effect, InputContext};
use super::request::Request;
use super::state::Mode;
use crate::lessons::notes::Notes;

impl App {
    /// Carries out one action.
    pub fn update(&mut self, action: Action) {
        // Anything but the mouse ends a drag.
        if !matches!(action, Action::Pointer(_)) {
            self.editor.end_drag();
        }
        // Keys can arrive faster than frames. One that follows an edit must see the edited map's
        // search, so the search catches up first.
        if !is_mouse_motion(action) {
            self.advance_searches();
        }
        if !keeps_status_line(action) {
            self.clear_status_and_hover(action);
        }

        let effects = self.route(action);
        self.apply_all(effects);

        // The quiz has to move on to its next question before another answer arrives.
        if self.quiz().is_some() {
            self.advance_searches();
        }
    }

    /// Hands an action to the component that owns it, and returns the effects that it asks for.
    fn route(&mut self, action: Action) -> Vec<Effect> {
        match action {
            // These actions may affect other parts of the app.
            Action::Navigate(navigation) => return self.navigate(navigation),
            Action::Edit(edit) => return self.edit(edit),
            Action::UndoRedo(direction) => return self.undo_or_redo(direction),
            Action::Pointer(pointer) => return self.use_mouse(pointer),
            Action::ClickNode(node) => return self.click_node(node),
            Action::Quiz(input) => return self.answer_quiz(input),
            Action::AnotherQuiz => return vec![Effect::Request(Request::QuizSeed)],
            Action::Practice(input) => return self.answer_practice(input),
            Action::ResumePractice if self.practice.is_none() => {}
            Action::ResumePractice => return vec![Effect::Leave(Leave::ToPractice)],
            Action::Dialog(input) => return self.answer_dialog(input),
            Action::ToggleMode(tool) => return self.toggle_mode(tool),
            Action::Switch(switch) => return self.switch_display(switch),
            Action::Open(panel) => return vec![Effect::Open(panel)],
            Action::Save => return vec![Effect::Save(None)],
            Action::CopyLink => return vec![Effect::Request(Request::CopyLink)],
            Action::SaveAsPage => return vec![Effect::Request(Request::SaveAsPage)],
            Action::Recover(should_open) => return self.answer_recovery_offer(should_open),
            // Quitting again at the question about unsaved edits discards them.
            Action::Quit if self.is_quitting() => {
                return vec![Effect::LeaveWithoutAsking(Leave::Quit)];
            }
            Action::Quit => return vec![Effect::Leave(Leave::Quit)],
            Action::Suspend => return vec![Effect::Request(Request::Suspend)],
            Action::Redraw => return vec![Effect::Request(Request::Redraw)],

            // These are complete at once.
            Action::MoveCursor(direction) => self.move_cursor(direction),
            Action::Hover(node) => self.node_cursor.hover = Some(node),
            Action::Camera(movement) => self.move_camera(movement),
            Action::Scroll(list, direction) => {
                self.display.scroll(list, direction, self.list_size(list));
            }
            Action::ToggleComparison => self.toggle_comparison(),
            Action::SwitchLanguage => self.lang = self.lang.other(),
        }
        Vec::new()
    }

    fn clear_status_and_hover(&mut self, action: Action) {
        self.status = None;
        self.display.narration_page = 0;

        // Going to a node's pick still needs to know which node is under the mouse.
        if action != Action::Navigate(Navigation::ToPick) {
            self.editor.end_hover();
            self.node_cursor.hover = None;
        }
    }

    fn edit(&mut self, edit: Edit) -> Vec<Effect> {
        let Components { editor, context, .. } = self.components();
        editor.apply(edit, context)
    }

    fn answer_dialog(&mut self, input: DialogInput) -> Vec<Effect> {
        let Components { dialog, context, .. } = self.components();
        match dialog {
            Some(dialog) => dialog.handle_input(input, context),
            None => Vec::new(),
        }
    }

    fn answer_quiz(&mut self, input: QuizInput) -> Vec<Effect> {
        let node = self.selected_node();
        match (&mut self.mode, self.searches.sides().first()) {
            (Mode::Quiz(quiz), Some(timeline)) => {
                quiz.handle_input(input, timeline, self.target_moment, node)
            }
            _ => Vec::new(),
        }
    }

    fn answer_recovery_offer(&mut self, should_open: bool) -> Vec<Effect> {
        if !self.offers_recovery() {
            return Vec::new();
        }
        if should_open {
            return vec![Effect::Leave(Leave::ToRecover)];
        }
        self.dialogs.push(Dialog::Confirm(Confirm::DeleteRecovery));
        Vec::new()
    }

    fn switch_display(&mut self, switch: DisplaySwitch) -> Vec<Effect> {
        // The map and the tree each have a cursor, and both must be on the same node.
        if switch == DisplaySwitch::Tree {
            self.put_cursor(self.selected_node());
        }
        self.display.switch(switch).into_iter().collect()
    }

    /// Moves the camera over the map, or scrolls the search tree's outline if that is on screen.
    fn move_camera(&mut self, movement: CameraAction) {
        match self.camera.viewport.hidden_outline_rows {
            Some(hidden_rows) => self.display.scroll_tree(movement, hidden_rows),
            // A tree that is drawn from the top down always fits.
            None if self.camera.viewport.shows_tree => {}
            None => self.camera.apply(movement, self.map_size()),
        }
    }

    fn toggle_comparison(&mut self) {
        self.document.toggle_comparison();
        self.searches.restart();
    }

    /// Borrows the editor and the top dialog for changing, and the rest of the app for reading.
    /// The borrow checker allows that only when the fields are named one by one in one function.
    fn components(&mut self) -> Components<'_> {
        let moment = self.moment();
        let is_layout_current = self.graph_layout().is_some();
        let state = &self.document.current;
        let context = InputContext {
            lang: self.lang,
            platform: self.platform,
            state,
            notes: Notes { file: &state.file, comparison: &self.searches.agreement },
            moment,
            viewport: self.camera.viewport,
            graph_layout: if is_layout_current { self.graph_layout.as_deref() } else { None },
        };
        Components { editor: &mut self.editor, dialog: self.dialogs.last_mut(), context }
    }
}

/// The components that take input, with the context that they read while they do.
struct Components<'a> {
    editor: &'a mut Editor,
    dialog: Option<&'a mut Dialog>,
    context: InputContext<'a>,
}

fn is_mouse_motion(action: Action) -> bool {
    matches!(action, Action::Pointer(Pointer::DragTo(_) | Pointer::Hover(_)) | Action::Hover(_))
}

/// Whether an action only looks around. The status line and the node under the mouse stay until
/// the user does something more.
fn keeps_status_line(action: Action) -> bool {
    matches!(
        action,
        Action::Switch(DisplaySwitch::Theme | DisplaySwitch::NextPage)
            | Action::Camera(CameraAction::PanBy(..))
            | Action::Pointer(Pointer::Hover(_) | Pointer::DragTo(_) | Pointer::Release)
            | Action::Hover(_)
            | Action::SwitchLanguage
            | Action::Scroll(..)
            | Action::MoveCursor(_)
            | Action::Redraw
    )
}

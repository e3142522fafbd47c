//! Enters and leaves the modes for editing, inspecting and the quiz.

use crate::graph::NodeId;
use crate::search::Moment;
use crate::tui::app::action::ModeKind;
use crate::tui::app::effect::Effect;
use crate::tui::app::quiz::Quiz;
use crate::tui::app::{App, Mode};

impl App {
    /// Enters a mode, or goes back to watching if it is the current one.
    pub(super) fn toggle_mode(&mut self, tool: ModeKind) -> Vec<Effect> {
        let moment = self.moment();
        self.player.pause();
        self.camera.is_following = true;

        // Inspecting begins on the current node, and everything else on the start.
        let cursor = if tool == ModeKind::Inspect { self.current_node() } else { None };
        self.put_cursor(cursor);

        let old_mode = std::mem::replace(&mut self.mode, Mode::Watch);
        match (tool, old_mode) {
            (ModeKind::Edit, Mode::Edit) | (ModeKind::Inspect, Mode::Inspect) => {}
            (ModeKind::Quiz, Mode::Quiz(quiz)) => {
                if let Some(timeline) = self.main_search() {
                    return quiz.leave(timeline, moment);
                }
            }
            (ModeKind::Edit, _) => self.mode = Mode::Edit,
            (ModeKind::Inspect, _) => self.mode = Mode::Inspect,
            (ModeKind::Quiz, _) => return self.begin_quiz(moment),
        }
        Vec::new()
    }

    fn current_node(&self) -> Option<NodeId> {
        let current = self.main_search()?.view(self.target_moment).current()?;
        Some(current.id)
    }

    fn begin_quiz(&mut self, moment: Moment) -> Vec<Effect> {
        // The quiz asks about one search, so the second one is put away.
        if self.document.current.comparison_rules.is_some() {
            self.toggle_comparison();
        }
        self.mode = Mode::Quiz(Quiz::default());
        self.display.hides_step = false;
        vec![Effect::Jump(Quiz::first_moment(moment))]
    }
}

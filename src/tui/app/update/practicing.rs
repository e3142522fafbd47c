//! Begins practice, puts its questions on the screen, and passes the student's input on to it.

use crate::mapfile::opened::Opened;
use crate::practice::{Choice, PracticeOptions, Skill};
use crate::text::in_both_languages;
use crate::tui::app::action::{Pointer, PracticeInput};
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::skills_panel::SkillsPanel;
use crate::tui::app::effect::Effect;
use crate::tui::app::request::Request;
use crate::tui::app::{App, Mode};

impl App {
    /// The first question appears once the host has read the student's progress.
    pub fn begin_practice(&mut self, options: PracticeOptions) {
        self.requests.push_back(Request::BeginPractice(options));
    }

    /// Opens the present question's problem, as any other map is opened.
    pub(super) fn show_practice(&mut self) {
        let Some(practice) = &self.practice else { return };
        let question = &practice.question;
        let mut file = question.file.clone();
        file.about.title = in_both_languages(|lang| lang.skill_title(question.skill));
        let moment = practice.moment();

        self.load(Opened::unsaved("practice", file));
        self.mode = Mode::Practice;
        self.go_to(moment);
        self.advance_searches();
    }

    pub(super) fn drill(&mut self, skill: Option<Skill>) {
        if let Some(practice) = &mut self.practice {
            practice.drill(skill);
            self.show_practice();
        }
    }

    pub(super) fn open_skills_panel(&mut self) {
        let Some(practice) = &self.practice else { return };
        let panel = SkillsPanel::new(&practice.progress, practice.drilled_skill());
        // Saving also brings in whatever was answered in another window.
        self.requests.push_back(practice.save_request());
        self.dialogs.push(Dialog::Skills(panel));
    }

    pub(super) fn answer_practice(&mut self, input: PracticeInput) -> Vec<Effect> {
        match (&self.mode, &mut self.practice) {
            (Mode::Practice, Some(practice)) => practice.handle_input(input),
            _ => Vec::new(),
        }
    }

    /// A click on a node, or on an edge's cost, chooses it. Nothing can be edited.
    pub(super) fn use_mouse_in_practice(&mut self, pointer: Pointer) -> Vec<Effect> {
        let Pointer::Press(pos) = pointer else { return Vec::new() };
        let clicked_edge = || {
            let label =
                self.graph_layout()?.labels.iter().find(|label| label.area.contains(pos))?;
            Some(Choice::Edge(label.edge.from, label.edge.to))
        };
        match self.node_at(pos).map(Choice::Node).or_else(clicked_edge) {
            Some(choice) => self.answer_practice(PracticeInput::Choose(choice)),
            None => Vec::new(),
        }
    }
}

//! Read-only methods of `App`, which derive from its state what `ui` needs in order to draw.
//!
//! This file has the basic accessors. `cursor.rs` says which node is selected or inspected, and
//! `picture.rs` says how the search is drawn.

mod cursor;
mod picture;

use super::dialogs::Dialog;
use super::dialogs::confirm::Confirm;
use super::dialogs::prompt_purpose::Leave;
use super::effect::InputContext;
use super::practice::Practice;
use super::quiz::{Question, Quiz};
use super::review::Review;
use super::searches::RequiredAnalyses;
use super::stepping::Navigator;
use super::{App, Mode};
use crate::lessons::notes::Notes;
use crate::mapfile::{AnyFile, DraftInstance};
use crate::practice::Illustration;
use crate::scene::Overlay;
use crate::search::{Moment, ProblemKind, Timeline};

impl App {
    /// The open map, with all of its edits.
    pub fn file(&self) -> &AnyFile {
        &self.document.current.file
    }

    pub fn kind(&self) -> ProblemKind {
        self.file().rules.kind
    }

    /// The search under the map's own rules. It is `None` until the map has a start and a goal.
    pub fn main_search(&self) -> Option<&Timeline> {
        self.searches.sides().first()
    }

    /// Whether a second search is shown beside the main one.
    pub(super) fn is_comparing(&self) -> bool {
        self.document.current.comparison_rules.is_some()
    }

    /// A helper that finds the moments before and after the current one.
    pub fn navigator(&self) -> Navigator<'_> {
        Navigator {
            sides: self.searches.sides(),
            target_moment: self.target_moment,
            by_neighbor: self.display.by_neighbor,
        }
    }

    /// The current moment: the one nearest to the target moment that the searches have.
    pub fn moment(&self) -> Moment {
        self.navigator().moment()
    }

    /// The map's teaching notes.
    pub fn notes(&self) -> Notes<'_> {
        Notes { file: self.file(), comparison: &self.searches.agreement }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }

    /// The question that the quiz is asking, if a quiz is running.
    pub fn question(&self) -> Option<Question> {
        self.quiz()?.question(self.main_search()?, self.target_moment)
    }

    /// The practice whose question is on screen.
    pub fn active_practice(&self) -> Option<&Practice> {
        if let Mode::Practice = self.mode { self.practice.as_ref() } else { None }
    }

    /// What that question has asked the picture to show.
    pub fn illustration(&self) -> Option<Illustration> {
        self.active_practice().map(Practice::illustration)
    }

    /// Whether the quiz or practice has the screen, so that the user cannot step at will.
    pub fn is_asking(&self) -> bool {
        matches!(self.mode, Mode::Quiz(_) | Mode::Practice)
    }

    /// Whether the current step is hidden, so that the class or a student can predict it.
    pub fn is_step_hidden(&self) -> bool {
        if let Some(illustration) = self.illustration() {
            return matches!(illustration, Illustration::Before(_));
        }
        match self.quiz() {
            Some(quiz) => !quiz.is_over(),
            None => self.display.hides_step,
        }
    }

    /// The review of a student's answer, while the document is unchanged and the round under
    /// review is visible.
    pub(super) fn review(&self) -> Option<&Review> {
        let (review, reviewed_state) = self.review.as_ref()?;
        if *reviewed_state != self.document.current || self.is_step_hidden() {
            return None;
        }

        let is_at_reviewed_moment = self.main_search()?.nearest(review.moment()) == self.moment();
        is_at_reviewed_moment.then_some(review)
    }

    /// The topmost open dialog.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    /// The part of the app's state that dialogs and editors may read.
    pub fn input_context(&self) -> InputContext<'_> {
        InputContext {
            lang: self.lang,
            platform: self.platform,
            state: &self.document.current,
            notes: self.notes(),
            moment: self.moment(),
            viewport: self.camera.viewport,
            graph_layout: self.graph_layout(),
        }
    }

    /// Whether the user has asked to quit, and is being asked about unsaved edits.
    pub(super) fn is_quitting(&self) -> bool {
        matches!(self.dialog(), Some(Dialog::Confirm(Confirm::Unsaved(Leave::Quit))))
    }

    /// Whether to offer the unsaved edits of an earlier run. The offer is made only before round
    /// 1, so that it does not interrupt a lesson.
    pub(super) fn offers_recovery(&self) -> bool {
        self.recovery.count > 0
            && self.target_moment == Moment::Start
            && matches!(self.mode, Mode::Watch)
    }

    /// What must be computed for the current screen, besides the searches.
    pub(super) fn required_analyses(&self) -> RequiredAnalyses {
        if self.overlay() == Some(Overlay::Heuristic) {
            if self.can_check_heuristic() {
                RequiredAnalyses::HeuristicCheck
            } else {
                RequiredAnalyses::Distances
            }
        } else if self.inspected_node().is_some() {
            RequiredAnalyses::Distances
        } else {
            RequiredAnalyses::Nothing
        }
    }

    /// The check visits every state, and a large puzzle has too many of them.
    fn can_check_heuristic(&self) -> bool {
        match &self.file().instance {
            DraftInstance::Grid(_) | DraftInstance::Graph(_) => true,
            DraftInstance::Puzzle(puzzle) => puzzle.shape.is_small(),
        }
    }
}

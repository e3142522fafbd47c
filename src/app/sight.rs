//! What is in sight, for `ui` to draw. Nothing here changes anything.

use super::action::List;
use super::confirm::Confirm;
use super::dialog::Dialog;
use super::effect::Facts;
use super::purpose::Leave;
use super::quiz::{Question, Quiz};
use super::stepping::Course;
use super::{App, Mode};
use crate::graph::NodeId;
use crate::grid::{Grid, Pos};
use crate::mapfile::notes::Notes;
use crate::scene::{Lens, Overlay, Scene, Veil};
use crate::search::{Moment, Route, Timeline, View};

impl App {
    pub fn grid(&self) -> &Grid {
        &self.document.now.file.grid
    }

    /// The search under the map's own rules. There is none until the map has both its ends.
    pub fn main(&self) -> Option<&Timeline> {
        self.searches.sides().first()
    }

    pub fn notes(&self) -> Notes<'_> {
        Notes { file: &self.document.now.file, agreement: &self.searches.agreement }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub(super) fn is_quitting(&self) -> bool {
        matches!(self.dialog(), Some(Dialog::Confirm(Confirm::Unsaved(Leave::Quit))))
    }

    pub fn facts(&self) -> Facts<'_> {
        Facts {
            lang: self.lang,
            state: &self.document.now,
            notes: self.notes(),
            moment: self.moment(),
            viewport: self.camera.viewport,
        }
    }

    pub fn course(&self) -> Course<'_> {
        Course { sides: self.searches.sides(), wanted: self.wanted, is_fine: self.showing.fine }
    }

    pub fn moment(&self) -> Moment {
        self.course().moment()
    }

    pub fn question(&self) -> Option<Question> {
        Question::at(self.quiz().and(self.main())?, self.wanted)
    }

    pub fn is_dragging(&self) -> bool {
        self.editor.is_dragging()
    }

    /// The offer stands only before round 1, where it is in nobody's way.
    pub(super) fn offers_recovery(&self) -> bool {
        self.kept.count > 0 && self.wanted == Moment::Start && matches!(self.mode, Mode::Watch)
    }

    /// The length of a list on the side where it is longest, and how many of its rows are on show.
    pub(super) fn list_size(&self, list: List) -> (usize, usize) {
        let size = |view: View| {
            let count =
                if list == List::Open { view.open_nodes().len() } else { view.closed_count() };
            (count, self.camera.viewport.list_room.rows(&view)[list as usize])
        };
        self.searches
            .sides()
            .iter()
            .map(|timeline| size(self.view_of(timeline)))
            .max()
            .unwrap_or_default()
    }

    /// The place that the camera keeps in sight.
    pub fn focus(&self) -> Pos {
        let searched = self.main().map(|timeline| match self.view_of(timeline) {
            view if view.round().0 > 0 => timeline.pick(view.round()),
            _ => timeline.problem().start(),
        });
        self.shown_cursor().or(searched.map(NodeId::pos)).unwrap_or(self.editor.cursor)
    }

    /// Whether the step that the teacher is at is being held back as a question.
    pub fn is_veiled(&self) -> bool {
        self.quiz().map_or(self.showing.hidden, |quiz| !quiz.is_over())
    }

    /// What is put over one side.
    pub fn lens(&self, side: usize) -> Lens<'_> {
        let is_fine = self.showing.fine || self.quiz().is_some();
        Lens {
            veil: self.is_veiled().then(|| Veil { hidden: self.moment(), is_fine }),
            overlay: self.overlay(),
            distances: self.searches.distances(side),
            shows_shorter: self.showing.better_path,
            inspected: self.inspected().map(NodeId::from),
        }
    }

    pub fn scenes(&self) -> Vec<Scene<'_>> {
        let sides = self.searches.sides().iter().enumerate();
        sides.map(|(side, timeline)| Scene::new(timeline, self.wanted, self.lens(side))).collect()
    }

    /// One side as it is shown: at the present moment, or just before it if that is veiled.
    pub fn view_of<'a>(&self, timeline: &'a Timeline) -> View<'a> {
        self.lens(0).view(timeline, self.wanted)
    }

    pub fn shown_cursor(&self) -> Option<Pos> {
        let has_cursor = match &self.mode {
            Mode::Watch => self.document.now.missing_end().is_some(),
            Mode::Edit | Mode::Inspect => true,
            Mode::Quiz(_) => self.moment().phase() == Some(crate::search::Phase::Pick),
        };
        has_cursor.then_some(self.editor.cursor)
    }

    /// The cell whose story is being told.
    pub fn inspected(&self) -> Option<Pos> {
        let by_cursor = matches!(self.mode, Mode::Inspect).then_some(self.editor.cursor);
        let is_allowed = !self.is_veiled() && self.dialog().is_none();
        self.editor.hover.or(by_cursor).filter(|&pos| is_allowed && self.grid().contains(pos))
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.showing.overlay.filter(|_| !self.is_veiled())
    }

    pub(super) fn needs_distances(&self) -> bool {
        self.inspected().is_some() || self.overlay() == Some(Overlay::Heuristic)
    }

    /// A shorter path than the one that this side found, once its result is on show.
    pub fn better_path<'a>(&self, timeline: &'a Timeline) -> Option<&'a Route> {
        self.view_of(timeline).shorter_path()
    }
}

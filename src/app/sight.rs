//! What is in sight, for `ui` to draw. Nothing here changes anything.

use super::action::List;
use super::confirm::Confirm;
use super::dialog::Dialog;
use super::effect::Facts;
use super::purpose::Leave;
use super::quiz::{Question, Quiz};
use super::searches::Needs;
use super::stepping::Course;
use super::{App, Mode};
use crate::graph::{Edge, NodeId};
use crate::grid::Pos;
use crate::mapfile::AnyFile;
use crate::mapfile::notes::Notes;
use crate::scene::plan::{Label, Plan, Spot};
use crate::scene::{Lens, Overlay, Scene, Stroke, Veil};
use crate::search::{Domain, Moment, Route, Timeline, View};

impl App {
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
            plan: self.plan(),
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
        match (
            self.shown_cursor().or(searched.map(Spot::Node)).unwrap_or(self.editor.cursor()),
            self.file().graph(),
        ) {
            (Spot::Node(id), None) => id.pos(),
            (spot, _) => {
                self.plan().and_then(|plan| plan.place_of(spot)).unwrap_or(self.camera.center)
            }
        }
    }

    pub fn file(&self) -> &AnyFile {
        &self.document.now.file
    }

    pub fn domain(&self) -> Domain {
        self.file().rules.domain
    }

    /// There is none between an edit and the next layout.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_deref().filter(|plan| Some(&plan.graph) == self.file().graph())
    }

    /// How far the picture reaches, across and down.
    pub(super) fn extent(&self) -> (u16, u16) {
        let of_grid = self.file().draft().map(|draft| (draft.grid.width(), draft.grid.height()));
        of_grid.or(self.plan().map(|plan| plan.size)).unwrap_or_default()
    }

    /// The costs on show. Where there is no room for all, they are those of the edges in question.
    pub fn labels(&self, plan: &Plan, scene: Option<&Scene>) -> Vec<Label> {
        let (strokes, cursor) =
            (scene.map(Scene::strokes).unwrap_or_default(), self.shown_cursor());
        let current = scene.and_then(|scene| {
            scene.current().or((scene.view.round().0 == 0).then(|| scene.problem().start()))
        });
        plan.labels(|Edge { from, to, is_closed, .. }| {
            is_closed
                || [current, self.inspected()].contains(&Some(from))
                || (self.quiz().is_none()
                    && [Some(Spot::Node(from)), Some(Spot::Edge(from, to))].contains(&cursor))
                || strokes.get(&(from, to)).is_some_and(|&stroke| stroke >= Stroke::Path)
        })
    }

    /// What the arrows go through on a graph that has no picture: the open list, or else every node.
    pub(super) fn listed(&self) -> Vec<NodeId> {
        let Some(graph) = self.file().graph().filter(|_| self.plan().is_none()) else {
            return Vec::new();
        };
        let open = self.main().map(|main| {
            self.view_of(main).open_nodes().iter().map(|&(_, id)| id).collect::<Vec<_>>()
        });
        let mut listed =
            open.filter(|open| !open.is_empty()).unwrap_or_else(|| graph.ids().collect());
        graph.sort_by_name(&mut listed);
        listed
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
            audit: self.searches.audit().filter(|_| side == 0),
            shows_shorter: self.showing.better_path,
            inspected: self
                .inspected()
                .filter(|&id| self.main().is_some_and(|main| main.problem().contains(id))),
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

    pub fn shown_cursor(&self) -> Option<Spot> {
        let has_cursor = match &self.mode {
            Mode::Watch => self.document.now.file.missing_end().is_some(),
            Mode::Edit | Mode::Inspect => true,
            Mode::Quiz(_) => self.moment().phase() == Some(crate::search::Phase::Pick),
        };
        has_cursor.then(|| self.editor.cursor())
    }

    /// The node whose story is being told.
    pub fn inspected(&self) -> Option<NodeId> {
        let by_cursor = self.editor.node().filter(|_| matches!(self.mode, Mode::Inspect));
        let is_allowed = !self.is_veiled() && self.dialog().is_none();
        self.editor.hover().and_then(|pos| self.node_at(pos)).or(by_cursor).filter(|_| is_allowed)
    }

    pub(super) fn node_at(&self, pos: Pos) -> Option<NodeId> {
        match self.file().draft() {
            Some(draft) => draft.grid.contains(pos).then(|| pos.into()),
            None => self.plan()?.node_at(pos),
        }
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.showing.overlay.filter(|_| !self.is_veiled())
    }

    pub(super) fn needs(&self) -> Needs {
        match self.overlay() {
            Some(Overlay::Heuristic) => Needs::Audit,
            _ => self.inspected().map_or(Needs::Nothing, |_| Needs::Distances),
        }
    }

    /// A shorter path than the one that this side found, once its result is on show.
    pub fn better_path<'a>(&self, timeline: &'a Timeline) -> Option<&'a Route> {
        self.view_of(timeline).shorter_path()
    }
}

//! What is in sight, for `ui` to draw. Nothing here changes anything.

use super::action::ListKind;
use super::dialogs::Dialog;
use super::dialogs::confirm::Confirm;
use super::dialogs::prompt_purpose::Leave;
use super::effect::DialogContext;
use super::quiz::{Question, Quiz};
use super::review::Review;
use super::searches::RequiredAnalyses;
use super::stepping::Navigator;
use super::{App, Mode};
use crate::graph::{Edge, NodeId};
use crate::graph_layout::{EdgeLabel, GraphElement, GraphLayout};
use crate::grid::Pos;
use crate::lessons::notes::Notes;
use crate::mapfile::AnyFile;
use crate::scene::{EdgeStyle, HiddenStep, Overlay, Scene, ViewOptions};
use crate::search::{Moment, NodePath, ProblemKind, Timeline, View};

impl App {
    /// The search under the map's own rules. There is none until the map has both its ends.
    pub fn main(&self) -> Option<&Timeline> {
        self.searches.sides().first()
    }

    pub fn notes(&self) -> Notes<'_> {
        Notes { file: &self.document.current.file, agreement: &self.searches.agreement }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }

    /// A review, while its own search is at its round.
    pub(super) fn review(&self) -> Option<&Review> {
        let (review, _) = self
            .review
            .as_ref()
            .filter(|(_, state)| *state == self.document.current && !self.is_veiled())?;
        (self.main()?.nearest(review.moment()) == self.moment()).then_some(review)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub(super) fn is_quitting(&self) -> bool {
        matches!(self.dialog(), Some(Dialog::Confirm(Confirm::Unsaved(Leave::Quit))))
    }

    pub fn facts(&self) -> DialogContext<'_> {
        DialogContext {
            lang: self.lang,
            state: &self.document.current,
            notes: self.notes(),
            moment: self.moment(),
            viewport: self.camera.viewport,
            plan: self.plan(),
        }
    }

    pub fn course(&self) -> Navigator<'_> {
        Navigator {
            sides: self.searches.sides(),
            wanted: self.target_moment,
            is_fine: self.display.fine,
        }
    }

    pub fn moment(&self) -> Moment {
        self.course().moment()
    }

    pub fn question(&self) -> Option<Question> {
        Question::at(self.quiz().and(self.main())?, self.target_moment)
    }

    pub fn is_dragging(&self) -> bool {
        self.editor.is_dragging()
    }

    /// The offer stands only before round 1, where it is in nobody's way.
    pub(super) fn offers_recovery(&self) -> bool {
        self.kept.count > 0
            && self.target_moment == Moment::Start
            && matches!(self.mode, Mode::Watch)
    }

    /// The length of a list on the side where it is longest, and how many of its rows are on show.
    pub(super) fn list_size(&self, list: ListKind) -> (usize, usize) {
        let size = |view: View| {
            let count =
                if list == ListKind::Open { view.open_count() } else { view.closed_count() };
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
            view if view.round().0 > 0 => timeline.problem().map_node(timeline.pick(view.round())),
            _ => timeline.problem().map_node(timeline.problem().start()),
        });
        match (
            self.shown_cursor()
                .or(searched.map(GraphElement::Node))
                .unwrap_or(self.editor.cursor()),
            self.file().graph(),
        ) {
            (GraphElement::Node(id), None) => id.pos(),
            (spot, _) => {
                self.plan().and_then(|plan| plan.place_of(spot)).unwrap_or(self.camera.center)
            }
        }
    }

    pub fn file(&self) -> &AnyFile {
        &self.document.current.file
    }

    pub fn kind(&self) -> ProblemKind {
        self.file().rules.kind
    }

    /// There is none between an edit and the next layout.
    pub fn plan(&self) -> Option<&GraphLayout> {
        self.plan.as_deref().filter(|plan| Some(&plan.graph) == self.file().graph())
    }

    /// How far the picture reaches, across and down.
    pub(super) fn extent(&self) -> (u16, u16) {
        let of_grid = self.file().draft().map(|draft| (draft.grid.width(), draft.grid.height()));
        of_grid.or(self.plan().map(|plan| plan.size)).unwrap_or_default()
    }

    /// The costs on show. Where there is no room for all, they are those of the edges in question.
    pub fn labels(&self, plan: &GraphLayout, scene: Option<&Scene>) -> Vec<EdgeLabel> {
        let (strokes, cursor) =
            (scene.map(Scene::edge_styles).unwrap_or_default(), self.shown_cursor());
        let current = scene.and_then(|scene| {
            let current =
                scene.current().or((scene.view.round().0 == 0).then(|| scene.problem().start()));
            current.map(|id| scene.problem().map_node(id))
        });
        plan.labels(|Edge { from, to, is_closed, .. }| {
            is_closed
                || [current, self.inspected().map(|id| self.place(id))].contains(&Some(from))
                || (self.quiz().is_none()
                    && [Some(GraphElement::Node(from)), Some(GraphElement::Edge(from, to))]
                        .contains(&cursor))
                || strokes.get(&(from, to)).is_some_and(|&stroke| stroke >= EdgeStyle::Path)
        })
    }

    /// What the arrows go through, to edit a graph that has no picture: the open list, or else every node.
    pub(super) fn listed(&self) -> Vec<NodeId> {
        let Some(graph) = self.file().graph().filter(|_| self.plan().is_none()) else {
            return Vec::new();
        };
        let open = self.main().map(|main| self.view_of(main).open_by_name()).unwrap_or_default();
        let mut listed: Vec<NodeId> = if open.is_empty() {
            graph.ids().collect()
        } else {
            open.iter().map(|&id| self.place(id)).collect()
        };
        listed.dedup();
        listed
    }

    /// Where a node of the main search is on the map.
    pub fn place(&self, id: NodeId) -> NodeId {
        self.main()
            .map(Timeline::problem)
            .filter(|problem| problem.contains(id))
            .map_or(id, |problem| problem.map_node(id))
    }

    /// A tree search on a graph begins with its tree, and editing needs the map.
    pub fn wants_tree(&self) -> bool {
        let by_default = self.file().rules.is_tree() && self.kind() == ProblemKind::Graph;
        by_default != self.display.tree_switched && !matches!(self.mode, Mode::Edit)
    }

    /// Whether the cursor is the browser's, because the picture is no map of the nodes to choose from.
    pub fn is_browsing(&self) -> bool {
        let has_no_map = self.camera.viewport.tree.is_some() || self.kind() == ProblemKind::Puzzle;
        let asks_for_entry = self.quiz().is_some() && self.file().rules.is_tree();
        (has_no_map || asks_for_entry) && self.main().is_some() && !matches!(self.mode, Mode::Edit)
    }

    /// The node under the cursor.
    pub fn chosen(&self) -> Option<NodeId> {
        let exists = |&id: &NodeId| self.main().is_some_and(|main| main.problem().contains(id));
        if self.is_browsing() {
            Some(self.browser.cursor).filter(exists)
        } else {
            self.editor.node()
        }
    }

    /// The node under the cursor, while that is the browser's and on show.
    pub fn browsed(&self) -> Option<NodeId> {
        self.shown_cursor().and(self.chosen()).filter(|_| self.is_browsing())
    }

    /// How many moves the longest solution on show has, at a puzzle's result.
    pub(super) fn film_length(&self) -> Option<usize> {
        let sides = self
            .searches
            .sides()
            .iter()
            .filter(|_| self.kind() == ProblemKind::Puzzle && self.moment() == Moment::End);
        let is_hidden = self.camera.viewport.tree.is_some() || matches!(self.mode, Mode::Edit);
        sides
            .filter(|_| !is_hidden)
            .filter_map(|side| Some(self.view_of(side).path()?.nodes.len() - 1))
            .max()
    }

    /// Whether the step that the teacher is at is being held back as a question.
    pub fn is_veiled(&self) -> bool {
        self.quiz().map_or(self.display.hidden, |quiz| !quiz.is_over())
    }

    /// What is put over one side.
    pub fn view_options(&self, side: usize) -> ViewOptions<'_> {
        let is_fine = self.display.fine || self.quiz().is_some();
        ViewOptions {
            hidden_step: self.is_veiled().then(|| HiddenStep { hidden: self.moment(), is_fine }),
            overlay: self.overlay(),
            distances: self.searches.distances(side),
            heuristic_check: self.searches.audit().filter(|_| side == 0),
            shows_shorter: self.display.better_path,
            wrong: self
                .review()
                .zip(self.main())
                .and_then(|(review, main)| review.wrong_pick(&main.view(self.target_moment))),
            inspected: self.inspected().filter(|&id| {
                self.main().is_some_and(|main| main.problem().contains(id))
                    && (side == 0 || self.sides_share_ids())
            }),
        }
    }

    fn sides_share_ids(&self) -> bool {
        self.searches.sides().iter().all(|side| !side.problem().generates_ids())
    }

    pub fn scenes(&self) -> Vec<Scene<'_>> {
        let sides = self.searches.sides().iter().enumerate();
        sides.map(|(side, timeline)| self.scene(side, timeline)).collect()
    }

    pub fn scene<'a>(&'a self, side: usize, timeline: &'a Timeline) -> Scene<'a> {
        Scene::new(timeline, self.target_moment, self.view_options(side))
    }

    /// One side as it is shown: at the present moment, or just before it if that is veiled.
    pub fn view_of<'a>(&self, timeline: &'a Timeline) -> View<'a> {
        self.view_options(0).view(timeline, self.target_moment)
    }

    pub fn shown_cursor(&self) -> Option<GraphElement> {
        let has_cursor = match &self.mode {
            Mode::Watch => self.document.current.file.missing_end().is_some(),
            Mode::Edit | Mode::Inspect => true,
            Mode::Quiz(_) => self.moment().phase() == Some(crate::search::Phase::Pick),
        };
        let browsed = || Some(GraphElement::Node(self.place(self.chosen()?)));
        if self.is_browsing() { browsed() } else { Some(self.editor.cursor()) }
            .filter(|_| has_cursor)
    }

    /// The node whose story is being told.
    pub fn inspected(&self) -> Option<NodeId> {
        let by_cursor = self.chosen().filter(|_| matches!(self.mode, Mode::Inspect));
        let is_allowed = !self.is_veiled() && self.dialog().is_none();
        let hovered = self.browser.hover.or(self.editor.hover().and_then(|pos| self.node_at(pos)));
        let id = hovered.or(by_cursor).filter(|_| is_allowed)?;
        let Some(main) =
            self.main().filter(|main| main.problem().is_tree() && main.problem().contains(id))
        else {
            return Some(id);
        };
        let view = main.view(self.target_moment);
        Some(view.representative(id, view.current().map(|current| current.id)))
    }

    pub(super) fn node_at(&self, pos: Pos) -> Option<NodeId> {
        match self.file().draft() {
            Some(draft) => draft.grid.contains(pos).then(|| pos.into()),
            None => self.plan()?.node_at(pos),
        }
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.display.overlay.filter(|_| !self.is_veiled())
    }

    pub(super) fn needs(&self) -> RequiredAnalyses {
        match self.overlay() {
            Some(Overlay::Heuristic)
                if self.file().puzzle().is_some_and(|puzzle| !puzzle.shape.is_small()) =>
            {
                RequiredAnalyses::Distances
            }
            Some(Overlay::Heuristic) => RequiredAnalyses::Audit,
            _ => {
                self.inspected().map_or(RequiredAnalyses::Nothing, |_| RequiredAnalyses::Distances)
            }
        }
    }

    /// A shorter path than the one that this side found, once its result is on show.
    pub fn better_path<'a>(&self, timeline: &'a Timeline) -> Option<&'a NodePath> {
        self.view_of(timeline).shorter_path()
    }
}

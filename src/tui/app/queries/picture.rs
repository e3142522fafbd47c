//! Read-only methods of `App` that say how the search is drawn: the `Scene` of each side, the
//! graph's layout and cost labels, and what the camera follows.
//!
//! A *side* is one of the searches on screen. Side 0 is the main search, and side 1 is the search
//! that it is compared with.

use crate::graph::{Edge, NodeId};
use crate::graph_layout::{Area, EdgeLabel, GraphElement, GraphLayout};
use crate::grid::Pos;
use crate::mapfile::DraftInstance;
use crate::practice::Illustration;
use crate::scene::{EdgeStyle, HiddenStep, Overlay, Scene, ViewOptions};
use crate::search::{Moment, NodePath, ProblemKind, Round, Timeline, View};
use crate::tui::app::action::ListKind;
use crate::tui::app::{App, Mode};

impl App {
    /// The scene of each side.
    pub fn scenes(&self) -> Vec<Scene<'_>> {
        let sides = self.searches.sides().iter().enumerate();
        sides.map(|(side, timeline)| self.scene(side, timeline)).collect()
    }

    /// The scene of one side, whose search is `timeline`.
    pub fn scene<'a>(&'a self, side: usize, timeline: &'a Timeline) -> Scene<'a> {
        Scene::new(timeline, self.target_moment, self.view_options(side))
    }

    /// A search as it is shown: at the current moment, or just before it if the step is hidden.
    pub fn view_of<'a>(&self, timeline: &'a Timeline) -> View<'a> {
        self.view_options(0).view(timeline, self.target_moment)
    }

    /// What to hide and what to highlight on one side.
    pub fn view_options(&self, side: usize) -> ViewOptions<'_> {
        let is_main_side = side == 0;
        // A question is always about one neighbor at a time.
        let is_fine = self.display.by_neighbor || self.is_asking();
        let (hides_search, asked) = match self.illustration() {
            Some(Illustration::Problem(asked)) => (true, asked),
            Some(Illustration::Edge(..)) => (true, None),
            _ => (false, None),
        };
        let inspected = self
            .inspected_node()
            .filter(|&node| self.main_search_has(node) && (is_main_side || self.sides_share_ids()));

        ViewOptions {
            hidden_step: self
                .is_step_hidden()
                .then(|| HiddenStep { moment: self.moment(), by_neighbor: is_fine }),
            hides_search,
            asked,
            overlay: self.overlay(),
            distances: self.searches.distances(side),
            heuristic_check: if is_main_side { self.searches.heuristic_check() } else { None },
            shows_shorter_path: self.display.shows_shorter_path,
            wrong_pick: self.wrong_pick(),
            inspected,
        }
    }

    /// Whether a `NodeId` means the same node in every search on screen.
    fn sides_share_ids(&self) -> bool {
        self.searches.sides().iter().all(|timeline| !timeline.problem().generates_ids())
    }

    /// The node that a student picked by mistake, in practice or in an answer under review.
    fn wrong_pick(&self) -> Option<NodeId> {
        if let Some(practice) = self.active_practice() {
            return practice.wrong_pick();
        }
        self.review()?.wrong_pick(&self.main_search()?.view(self.target_moment))
    }

    /// The overlay to draw. There is none while the step is hidden.
    pub fn overlay(&self) -> Option<Overlay> {
        if let Some(Illustration::Overlay(overlay)) = self.illustration() {
            return Some(overlay);
        }
        if self.is_step_hidden() { None } else { self.display.overlay }
    }

    /// A shorter path than the one that this search found, once its result is on screen.
    pub fn shorter_path<'a>(&self, timeline: &'a Timeline) -> Option<&'a NodePath> {
        self.view_of(timeline).shorter_path()
    }

    /// Whether to draw the search tree in place of the map. Editing always needs the map.
    pub fn wants_tree(&self) -> bool {
        self.display.wants_tree && !matches!(self.mode, Mode::Edit)
    }

    /// The layout of the open graph. It is `None` from an edit until the graph is laid out again.
    pub fn graph_layout(&self) -> Option<&GraphLayout> {
        self.graph_layout.as_deref().filter(|layout| Some(&layout.graph) == self.file().graph())
    }

    /// The cost labels to draw on a graph. If not all of them fit, only the relevant edges get one.
    pub fn edge_labels(&self, layout: &GraphLayout, scene: Option<&Scene>) -> Vec<EdgeLabel> {
        let edge_styles = scene.map(Scene::edge_styles).unwrap_or_default();
        let current = scene.and_then(current_map_node);
        let inspected = self.inspected_node().map(|node| self.map_node(node));
        let cursor = if self.quiz().is_some() { None } else { self.shown_cursor() };

        layout.labels(|Edge { from, to, is_closed, .. }| {
            is_closed
                || current == Some(from)
                || inspected == Some(from)
                || cursor == Some(GraphElement::Node(from))
                || cursor == Some(GraphElement::Edge(from, to))
                || edge_styles.get(&(from, to)).is_some_and(|&style| style >= EdgeStyle::Path)
        })
    }

    /// The width and height of the whole map: in cells for a grid, and in characters for a graph.
    pub(in crate::tui::app) fn map_size(&self) -> (u16, u16) {
        match &self.file().instance {
            DraftInstance::Grid(draft) => (draft.grid.width(), draft.grid.height()),
            DraftInstance::Graph(_) => self.graph_layout().map_or((0, 0), |layout| layout.size),
            DraftInstance::Puzzle(_) => (0, 0),
        }
    }

    pub(in crate::tui::app) fn is_whole_map_in_view(&self) -> bool {
        let (map_width, map_height) = self.map_size();
        let (view_width, view_height) = self.camera.viewport.visible_cells;
        view_width >= map_width && view_height >= map_height
    }

    /// The open list as the quiz shows it. Pick order would give the answer away, so the nodes are
    /// in name order. Those that are picked soonest still come first, so that the answer is in view.
    pub fn quiz_open_list(&self, view: &View) -> Vec<NodeId> {
        let visible = view.open_list(self.camera.viewport.list_room.rows(view).open);
        let mut nodes = view.open_by_name();
        nodes.sort_by_key(|id| !visible.contains(id));
        nodes
    }

    /// The position that the camera follows: the cursor if it is visible, or else the latest pick.
    pub fn camera_target(&self) -> Pos {
        let target = self
            .shown_cursor()
            .or_else(|| self.latest_pick_on_map().map(GraphElement::Node))
            .unwrap_or(self.editor.cursor());

        let pos = match &self.file().instance {
            DraftInstance::Grid(_) | DraftInstance::Puzzle(_) => match target {
                GraphElement::Node(node) => Some(node.pos()),
                GraphElement::Edge(..) => None,
            },
            DraftInstance::Graph(_) => {
                self.graph_layout().and_then(|layout| layout.position_of(target))
            }
        };
        pos.unwrap_or(self.camera.center)
    }

    /// The part of a graph's layout that has the current node and the neighbors that the narration
    /// or the question is about. There is none while the camera follows a cursor.
    pub fn narrated_area(&self) -> Option<Area> {
        let layout = self.graph_layout().filter(|_| self.shown_cursor().is_none())?;
        let scene = self.scene(0, self.main_search()?);
        let tiles =
            scene.narrated_nodes().into_iter().map(|id| layout.tiles[self.map_node(id).index()]);
        tiles.reduce(Area::union)
    }

    /// The map node that the main search picked last, or the start before round 1.
    fn latest_pick_on_map(&self) -> Option<NodeId> {
        let timeline = self.main_search()?;
        let round = self.view_of(timeline).round();
        let node = if round > Round(0) { timeline.pick(round) } else { timeline.problem().start() };
        Some(timeline.problem().map_node(node))
    }

    /// A list's length and its number of visible rows, on the side where the list is longest.
    pub(in crate::tui::app) fn list_size(&self, list: ListKind) -> (usize, usize) {
        let size_on_side = |timeline| {
            let view = self.view_of(timeline);
            let rows = self.camera.viewport.list_room.rows(&view);
            match list {
                ListKind::Open => (view.open_count(), rows.open),
                ListKind::Closed => (view.closed_count(), rows.closed),
            }
        };
        self.searches.sides().iter().map(size_on_side).max().unwrap_or_default()
    }

    /// The number of moves in the longest solution, while a puzzle's solution is being played back.
    pub(in crate::tui::app) fn playback_length(&self) -> Option<usize> {
        let has_playback = match self.kind() {
            ProblemKind::Puzzle => true,
            ProblemKind::Grid | ProblemKind::Graph => false,
        };
        let is_covered = self.camera.viewport.shows_tree || matches!(self.mode, Mode::Edit);
        if !has_playback || is_covered || self.moment() != Moment::End {
            return None;
        }

        let solution_moves = |timeline| Some(self.view_of(timeline).path()?.nodes.len() - 1);
        self.searches.sides().iter().filter_map(solution_moves).max()
    }
}

/// The map node that is being expanded, or the start before round 1.
fn current_map_node(scene: &Scene) -> Option<NodeId> {
    let node = match scene.current() {
        Some(node) => node,
        None if scene.view.round() == Round(0) => scene.problem().start(),
        None => return None,
    };
    Some(scene.problem().map_node(node))
}

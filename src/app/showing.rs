//! The choices of what to show, none of which change the search.

use super::action::{List, Look, Way};
use super::camera::Viewport;
use super::{App, Mode};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::scene::{Lens, Overlay, Scene, Veil};
use crate::search::{Algorithm, Route, Timeline, View};
use crate::text::{Lang, Tone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    /// For a screen, or a dark room
    #[default]
    Dark,
    /// For a washed-out projector
    Light,
    /// No color
    Mono,
}

#[derive(Default)]
pub struct Showing {
    pub theme: Theme,
    pub ascii: bool,
    /// Whether the present step is hidden, so that the class can be asked first.
    pub hidden: bool,
    /// Whether an expansion takes one neighbor a step.
    pub fine: bool,
    /// Whether the pseudocode is switched from what the room would decide.
    pub code_switched: bool,
    pub overlay: Option<Overlay>,
    pub better_path: bool,
    /// How far the open list is scrolled from its top, and the closed list from its bottom.
    pub scroll: [usize; 2],
    pub story_page: usize,
}

impl Showing {
    /// Whether states are told by marks, because colors or half blocks cannot be had.
    pub fn has_marks(&self) -> bool {
        self.theme == Theme::Mono || self.ascii
    }
}

impl App {
    pub(super) fn look(&mut self, look: Look) {
        let showing = &mut self.showing;
        match look {
            Look::Hide => showing.hidden ^= true,
            Look::Code => showing.code_switched ^= true,
            Look::Better => {
                showing.better_path = showing.overlay.take().is_some() || !showing.better_path
            }
            Look::More => showing.story_page += 1,
            Look::Language => self.lang = self.lang.other(),
            Look::Fine => {
                showing.fine ^= true;
                let message = if showing.fine { Lang::fine_on } else { Lang::fine_off };
                self.say(Tone::Note, message);
            }
            Look::Overlay => {
                showing.overlay = match showing.overlay {
                    None => Some(Overlay::Heuristic),
                    Some(Overlay::Heuristic) => Some(Overlay::ClosingOrder),
                    Some(Overlay::ClosingOrder) => None,
                };
            }
            Look::Theme => {
                showing.theme = match showing.theme {
                    Theme::Dark => Theme::Light,
                    Theme::Light => Theme::Mono,
                    Theme::Mono => Theme::Dark,
                };
            }
            Look::Versus => self.toggle_comparison(),
            Look::Scroll(list, way) => self.scroll(list, way),
            Look::Zoom(way, center) => {
                self.camera.zoom(way);
                if let Some(center) = center.filter(|_| way == Way::Forward) {
                    (self.camera.center, self.camera.follows) = (center, false);
                }
                self.camera.follows |= self.camera.zoom.is_none();
            }
            Look::Pan(direction) => {
                let ((dx, dy), (across, down)) = (direction.offset(), self.camera.viewport.cells);
                let by = |way: i16, span: u16| i32::from(way) * i32::from(span.div_ceil(4));
                self.look(Look::PanBy(by(dx, across), by(dy, down)));
            }
            Look::PanBy(dx, dy) => self.camera.pan(dx, dy, &self.document.now.file.grid),
            Look::Follow => self.camera.follows = true,
        }
    }

    fn toggle_comparison(&mut self) {
        self.searches.restart();
        if self.document.now.rival.is_some() {
            return self.document.end_comparison();
        }
        let state = &mut self.document.now;
        let other = if state.file.rules.algorithm() == Algorithm::Dijkstra {
            Algorithm::AStar
        } else {
            Algorithm::Dijkstra
        };
        state.rival = Some(state.file.rules.with_algorithm(other));
    }

    fn scroll(&mut self, list: List, way: Way) {
        let sizes = |view: View| {
            let count =
                if list == List::Open { view.open_nodes().len() } else { view.closed_count() };
            (count, self.camera.viewport.list_room.rows(&view)[list as usize])
        };
        let sides = self.searches.sides().iter().map(|timeline| sizes(self.view_of(timeline)));
        let (longest, rows) = sides.max().unwrap_or_default();
        // The closed list rests at its bottom, so its offset runs the other way.
        let way =
            if (way == Way::Forward) == (list == List::Open) { Way::Forward } else { Way::Back };
        let offset = &mut self.showing.scroll[list as usize];
        *offset = way.shift(*offset, rows.div_ceil(2), longest.saturating_sub(rows));
    }

    /// Takes note of the room on screen, and keeps the cell that matters in sight.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.camera.viewport = viewport;
        if !self.camera.follows {
            return;
        }
        let searched = self.main().map(|timeline| match self.view_of(timeline) {
            view if view.round().0 > 0 => timeline.pick(view.round()),
            _ => timeline.problem().start(),
        });
        self.camera.keep_in_sight(
            self.shown_cursor().or(searched.map(NodeId::pos)).unwrap_or(self.cursor),
        );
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
            Mode::Watch => self.missing_end().is_some(),
            Mode::Edit | Mode::Inspect => true,
            Mode::Quiz(_) => self.moment().phase() == Some(crate::search::Phase::Pick),
        };
        has_cursor.then_some(self.cursor)
    }

    /// The cell whose story is being told.
    pub fn inspected(&self) -> Option<Pos> {
        let by_cursor = matches!(self.mode, Mode::Inspect).then_some(self.cursor);
        let is_allowed = !self.is_veiled() && self.dialog.is_none();
        self.hover.or(by_cursor).filter(|&pos| is_allowed && self.grid().contains(pos))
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

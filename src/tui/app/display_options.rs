//! The choices of what to show, none of which change the search.

use super::action::{CameraAction, DisplaySwitch, ListKind, StepDirection};
use super::effect::Effect;
use super::solution_playback::SolutionPlayback;
use crate::scene::Overlay;
use crate::text::Lang;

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
pub struct DisplayOptions {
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
    /// Whether the tree is switched from what the rules would decide.
    pub tree_switched: bool,
    /// How many rows the tree is scrolled from where it follows its node.
    pub tree_scroll: isize,
    pub film: SolutionPlayback,
    /// How far the open list is scrolled from its top, and the closed list from its bottom.
    pub scroll: [usize; 2],
    pub story_page: usize,
}

impl DisplayOptions {
    /// Whether states are told by marks, because colors or half blocks cannot be had.
    pub fn has_marks(&self) -> bool {
        self.theme == Theme::Mono || self.ascii
    }

    /// Puts away what was about the last map.
    pub fn begin_map(&mut self) {
        (self.hidden, self.better_path, self.overlay, self.fine) = (false, false, None, false);
        self.tree_switched = false;
    }

    /// Goes back to the top of the lists and of the story.
    pub fn rewind(&mut self) {
        (self.scroll, self.story_page, self.tree_scroll, self.film) =
            ([0, 0], 0, 0, SolutionPlayback::default());
    }

    pub fn switch(&mut self, switch: DisplaySwitch) -> Option<Effect> {
        match switch {
            DisplaySwitch::Hide => self.hidden ^= true,
            DisplaySwitch::Code => self.code_switched ^= true,
            DisplaySwitch::Better => {
                self.better_path = self.overlay.take().is_some() || !self.better_path
            }
            DisplaySwitch::More => self.story_page += 1,
            DisplaySwitch::Tree => self.tree_switched ^= true,
            DisplaySwitch::Fine => {
                self.fine ^= true;
                return Some(Effect::note(if self.fine { Lang::fine_on } else { Lang::fine_off }));
            }
            DisplaySwitch::Overlay => {
                self.overlay = match self.overlay {
                    None => Some(Overlay::Heuristic),
                    Some(Overlay::Heuristic) => Some(Overlay::ClosingOrder),
                    Some(Overlay::ClosingOrder) => None,
                }
            }
            DisplaySwitch::Theme => {
                self.theme = match self.theme {
                    Theme::Dark => Theme::Light,
                    Theme::Light => Theme::Mono,
                    Theme::Mono => Theme::Dark,
                }
            }
        }
        None
    }

    /// Scrolls by half of the `rows` on show, in a list of `length`.
    pub fn scroll(&mut self, list: ListKind, way: StepDirection, (length, rows): (usize, usize)) {
        // The closed list rests at its bottom, so its offset runs the other way.
        let way = if (way == StepDirection::Forward) == (list == ListKind::Open) {
            StepDirection::Forward
        } else {
            StepDirection::Back
        };
        let offset = &mut self.scroll[list as usize];
        *offset = way.shift(*offset, rows.div_ceil(2), length.saturating_sub(rows));
    }

    /// `room` is how far the tree can go up and down from where it is.
    pub fn scroll_tree(&mut self, look: CameraAction, [above, below]: [usize; 2]) {
        let rows = match look {
            CameraAction::Pan(direction) => 3 * isize::from(direction.offset().1),
            CameraAction::PanBy(_, rows) => rows as isize,
            CameraAction::Zoom(..) => 0,
            CameraAction::Follow => -self.tree_scroll,
        };
        // At rest the tree is folded to fit, and the first scroll unfolds it.
        let is_free = self.tree_scroll == 0 || look == CameraAction::Follow;
        self.tree_scroll +=
            if is_free { rows } else { rows.clamp(-(above as isize), below as isize) };
    }
}

//! The user's choices of how the search is displayed. None of them changes the search itself.

use super::action::{CameraAction, DisplaySwitch, ListKind, StepDirection};
use super::camera::{HiddenRows, ListRows};
use super::effect::Effect;
use super::solution_playback::SolutionPlayback;
use crate::scene::Overlay;
use crate::text::Lang;

/// How many rows of the search tree one key press scrolls.
const TREE_SCROLL_ROWS: isize = 3;

// The doc comments of the variants are `--help` text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Theme {
    /// For a screen, or a dark room
    #[default]
    Dark,
    /// For a washed-out projector
    Light,
    /// No color
    Mono,
}

/// Display toggles and scroll positions.
#[derive(Default)]
pub struct DisplayOptions {
    pub theme: Theme,
    /// Whether to draw with ASCII characters only.
    pub ascii: bool,
    /// Whether the current step is hidden, so that the class can be asked to predict it.
    pub hides_step: bool,
    /// Whether an expansion is shown one neighbor at a time.
    pub by_neighbor: bool,
    /// Whether the user has reversed the default, which is to show the pseudocode if it fits.
    pub is_pseudocode_toggled: bool,
    pub overlay: Option<Overlay>,
    /// Whether to show the shortest path when the search has found a longer one.
    pub shows_shorter_path: bool,
    /// Whether the user has asked for the search tree in place of the map.
    pub wants_tree: bool,
    /// How many rows the tree's outline is scrolled from the position that follows the search.
    pub tree_scroll: isize,
    pub playback: SolutionPlayback,
    /// How far each list is scrolled: the open list from its top, and the
    /// closed list from its bottom.
    pub scroll: ListRows,
    /// Which page of the narration is shown, when it is too long to fit.
    pub narration_page: usize,
}

impl DisplayOptions {
    /// Whether node states are drawn as symbols, because colors or half blocks are unavailable.
    pub fn has_marks(&self) -> bool {
        self.theme == Theme::Mono || self.ascii
    }

    /// Resets the options that should not carry over to another map.
    pub fn reset_for_new_map(&mut self) {
        self.hides_step = false;
        self.shows_shorter_path = false;
        self.overlay = None;
        self.by_neighbor = false;
        self.wants_tree = false;
    }

    /// Resets every scroll position, and restarts the playback of a puzzle's solution.
    pub fn reset_scrolling(&mut self) {
        self.scroll = ListRows::default();
        self.narration_page = 0;
        self.tree_scroll = 0;
        self.playback = SolutionPlayback::default();
    }

    /// Toggles or cycles an option. Returns a status message, if the option has one.
    pub fn switch(&mut self, switch: DisplaySwitch) -> Option<Effect> {
        match switch {
            DisplaySwitch::HideStep => self.hides_step = !self.hides_step,
            DisplaySwitch::Pseudocode => self.is_pseudocode_toggled = !self.is_pseudocode_toggled,
            DisplaySwitch::Tree => self.wants_tree = !self.wants_tree,
            DisplaySwitch::NextPage => self.narration_page += 1,
            // An overlay would cover the path, so the path replaces it.
            DisplaySwitch::ShorterPath if self.overlay.is_some() => {
                self.overlay = None;
                self.shows_shorter_path = true;
            }
            DisplaySwitch::ShorterPath => self.shows_shorter_path = !self.shows_shorter_path,
            DisplaySwitch::ByNeighbor => {
                self.by_neighbor = !self.by_neighbor;
                return Some(Effect::note(if self.by_neighbor {
                    Lang::stepping_by_neighbor
                } else {
                    Lang::stepping_by_phase
                }));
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

    /// Scrolls the open or the closed list by half of its visible rows.
    pub fn scroll(
        &mut self,
        list: ListKind,
        direction: StepDirection,
        (length, visible_rows): (usize, usize),
    ) {
        // The closed list's offset is measured from its bottom, so it runs the other way.
        let offset_direction = match (list, direction) {
            (ListKind::Open, _) => direction,
            (ListKind::Closed, StepDirection::Forward) => StepDirection::Back,
            (ListKind::Closed, StepDirection::Back) => StepDirection::Forward,
        };
        let max_offset = length.saturating_sub(visible_rows);

        let offset = match list {
            ListKind::Open => &mut self.scroll.open,
            ListKind::Closed => &mut self.scroll.closed,
        };
        *offset = offset_direction.shift(*offset, visible_rows.div_ceil(2), max_offset);
    }

    /// Scrolls the search tree, given how many of its rows are hidden above and below the screen.
    pub fn scroll_tree(&mut self, action: CameraAction, hidden: HiddenRows) {
        let rows = match action {
            CameraAction::Pan(direction) => {
                let (_, dy) = direction.offset();
                TREE_SCROLL_ROWS * isize::from(dy)
            }
            CameraAction::PanBy(_, dy) => dy as isize,
            CameraAction::Zoom(..) => 0,
            CameraAction::Follow => {
                self.tree_scroll = 0;
                return;
            }
        };

        if self.tree_scroll == 0 {
            // An unscrolled tree is folded to fit the screen. The first scroll unfolds it, so the
            // counts of hidden rows are no limit yet.
            self.tree_scroll = rows;
        } else {
            self.tree_scroll += rows.clamp(-(hidden.above as isize), hidden.below as isize);
        }
    }
}

//! Divides the window into an area for each picture and panel.
//!
//! The app's state and the window's size go in, and a [`Layout`] comes out. It is used both to draw
//! and to find what is under the mouse (see `hit_test`). The areas never depend on which step of
//! the search is shown, so stepping does not move the picture.
//!
//! ```text
//! ┌─────────────────────────────────────────────────────┐
//! │ header                                              │
//! ├───────────────────────────┬─────────────┬───────────┤ ─┐      ─┐
//! │                           │ open list   │ pseudo-   │  │       │
//! │ picture                   │             │ code, or  │  │ main  │
//! │                           │ closed list │ the rules │  │ area  │
//! │                           │             │           │  │       │ body
//! ├───────────────────────────┼─────────────┴───────────┤ ─┘       │
//! │ color legend              │ progress bar            │          │
//! ├───────────────────────────┴─────────────────────────┤          │
//! │ narration                                           │          │
//! ├─────────────────────────────────────────────────────┤         ─┘
//! │ footer                                              │
//! └─────────────────────────────────────────────────────┘
//! ```
//!
//! A picture with its lists is a *pane*. The main area is arranged differently in two cases:
//!
//! ```text
//!  in a wide and tall window               when two searches are compared
//! ┌─────────┬────────────┬────────┐       ┌───────────────┬───────────────┐
//! │         │ open list  │ closed │       │ caption       │ caption       │
//! │ picture ├────────────┤ list   │       ├───────────────┼───────────────┤
//! │         │ pseudocode │        │       │ picture       │ picture       │
//! └─────────┴────────────┴────────┘       └───────────────┴───────────────┘
//! ```
//!
//! If there is no room for three columns, the rules take the place of the lists. The pseudocode
//! takes the place of the narration, which shrinks to the row of the color legend and progress bar.
//!
//! In a *portrait* window, which is tall and narrow, those panels go under the picture, and two
//! panes are stacked. On a touch screen the host has buttons in place of the footer and the menus.

mod contents;
mod side_panels;

use contents::{MAX_SMALL_PROBLEM_SIZE, is_comparing, is_large, pane_count};
use ratatui::layout::{Rect, Size};
use side_panels::{ListsPlacement, MIN_PICTURE_WIDTH, SidePanels};

use super::panels::lists::ListAreas;
use super::panels::{answer_buttons, help};
use super::pictures::{Picture, big_digits};
use super::split::{cut_bottom, cut_right, cut_top};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::{ProblemKind, Round};
use crate::tui::app::App;
use crate::tui::app::action::{ListKind, PracticeInput};
use crate::tui::app::camera::Viewport;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::prompt_purpose::RuleSelection;
use crate::tui::app::keys::key::Key;

pub const MIN_SIZE: Size = Size::new(60, 18);
/// A narrower window still works if it is taller, as a phone's is.
const MIN_PORTRAIT_SIZE: Size = Size::new(50, 22);

const MIN_PROGRESS_WIDTH: u16 = 23;
const MIN_HEIGHT_FOR_LEGEND_ROW: u16 = 36;
/// The columns between two graphs side by side, without which they would look like one.
const GRAPH_GAP: u16 = 2;

/// The rows of a graph that has its search tree below it.
const GRAPH_HEIGHT_ABOVE_TREE: u16 = 13;

/// A window with fewer rows has captions of two rows, which is too few for large digits.
const MIN_HEIGHT_FOR_BIG_DIGITS: u16 = 22;

/// Where everything is on the screen. A part that is `None` is not shown.
pub struct Layout {
    pub header: Rect,
    /// Everything between the header and the footer, which the help and the map picker take over.
    pub body: Rect,
    /// One pane, or two while searches are compared. The main search's pane is the first.
    pub panes: Vec<Pane>,
    pub pseudocode: Option<Rect>,
    /// The dialog that changes the search's rules, with the rule that is selected in it.
    pub rules_panel: Option<(Rect, RuleSelection)>,
    /// The dialog that asks what an imported map's symbols mean. It goes where the rules would.
    pub legend_panel: Option<Rect>,
    pub color_legend: Rect,
    pub progress: Rect,
    pub narration: Rect,
    /// In practice, the last rows of the narration go to the buttons that answer the question.
    pub answer_buttons: Rect,
    pub footer: Rect,
}

/// One search's share of the screen.
pub struct Pane {
    /// There is a caption only while two searches are compared.
    pub caption: Option<Rect>,
    pub picture: Picture,
    /// The search tree, if it is drawn below the picture of a graph.
    pub tree: Option<Picture>,
    pub lists: Option<ListAreas>,
}

/// What is under the mouse pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The index of a pane, and a position on its map.
    Cell(usize, Pos),
    /// A node of the main search, in the search tree or among a puzzle's boards.
    Node(NodeId),
    /// A list, and the node in that row if it belongs to the main search.
    List(ListKind, Option<NodeId>),
    /// The index of an item in the open dialog.
    DialogRow(usize),
    /// The point on the progress bar that stands for this round.
    Progress(Round),
    /// The narration.
    Narration,
    /// The footer's hint for this key.
    Key(Key),
    AnswerButton(PracticeInput),
}

impl Layout {
    /// Returns `None` if the window is too small.
    pub fn new(app: &App, window: Rect) -> Option<Self> {
        let min_size = if is_portrait(window) { MIN_PORTRAIT_SIZE } else { MIN_SIZE };
        if window.width < min_size.width || window.height < min_size.height {
            return None;
        }

        // The rows are cut off the top and the bottom.
        let mut body = window;
        let header = cut_top(&mut body, 1);
        let footer = cut_bottom(&mut body, if app.platform.is_touch() { 0 } else { 1 });
        let mut main_area = body;
        let mut narration = cut_bottom(&mut main_area, narration_height(app, window));
        let answer_buttons = cut_bottom(&mut narration, answer_buttons::height(app, window.width));
        let (mut color_legend, mut progress) = cut_legend_and_progress(&mut main_area, window);

        let SidePanels { lists, mut pseudocode, rules_panel, legend_panel, replaces_narration } =
            if is_portrait(window) {
                SidePanels::cut_from_bottom(app, &mut main_area)
            } else {
                SidePanels::cut_from_right(app, &mut main_area, window)
            };
        if replaces_narration {
            pseudocode = Some(narration);
            narration = color_legend.union(progress);
            color_legend.height = 0;
            progress.height = 0;
        }

        // The panes share what is left.
        let panes = (0..pane_count(app))
            .map(|side| Pane::new(app, side, main_area, window, lists))
            .collect();
        Some(Self {
            header,
            body,
            panes,
            pseudocode,
            rules_panel,
            legend_panel,
            color_legend,
            progress,
            narration,
            answer_buttons,
            footer,
        })
    }

    /// Everything between the header and the row of the progress bar.
    pub fn main_area(&self) -> Rect {
        Rect { height: self.color_legend.y - self.body.y, ..self.body }
    }

    /// Tells the app how much of the picture, the lists and the help is visible.
    pub fn viewport(&self, app: &App) -> Viewport {
        let Pane { picture, lists, .. } = &self.panes[0];
        let is_help_open = matches!(app.dialog(), Some(Dialog::Help(_)));
        Viewport {
            list_room: lists.as_ref().map(ListAreas::room).unwrap_or_default(),
            help_overflow: if is_help_open { help::overflow(app, self.body) } else { 0 },
            ..picture.viewport()
        }
    }
}

impl Pane {
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        std::iter::once(&self.picture).chain(&self.tree)
    }

    /// Lays out one side's equal share of `panes_area`.
    fn new(app: &App, side: u16, panes_area: Rect, window: Rect, lists: ListsPlacement) -> Self {
        let mut area = if is_portrait(window) {
            let height = panes_area.height / pane_count(app);
            Rect { y: panes_area.y + side * height, height, ..panes_area }
        } else {
            let width = panes_area.width / pane_count(app);
            Rect { x: panes_area.x + side * width, width, ..panes_area }
        };

        let mut caption = None;
        if is_comparing(app) {
            let has_big_digits = window.height >= MIN_HEIGHT_FOR_BIG_DIGITS && !is_portrait(window);
            caption = Some(cut_top(&mut area, if has_big_digits { big_digits::HEIGHT } else { 2 }));
        }

        let lists = match lists {
            ListsPlacement::Hidden => None,
            ListsPlacement::InEachPane(columns) => {
                let lists_area = cut_right(&mut area, columns.width());
                Some(ListAreas { area: lists_area, closed_area: None, columns })
            }
            ListsPlacement::SideBySide(list_areas) => Some(list_areas),
        };

        if is_comparing(app) && !is_portrait(window) {
            let gap = match app.kind() {
                ProblemKind::Graph => GRAPH_GAP,
                ProblemKind::Grid | ProblemKind::Puzzle => 0,
            };
            cut_right(&mut area, gap);
        }

        let mut tree = None;
        if has_room_for_graph_and_tree(app, area)
            && let Some(timeline) = app.main_search()
        {
            let tree_height = area.height - GRAPH_HEIGHT_ABOVE_TREE - 1;
            let tree_area = cut_bottom(&mut area, tree_height);
            cut_bottom(&mut area, 1);
            tree = Some(Picture::of_tree(app, &app.scene(0, timeline), tree_area, true));
        }
        Self { caption, lists, tree, picture: Picture::new(app, side.into(), area) }
    }
}

/// A tree search of a small graph shows both pictures, since the graph cannot show its repeats.
fn has_room_for_graph_and_tree(app: &App, area: Rect) -> bool {
    let is_small_graph = match app.kind() {
        ProblemKind::Graph => app.file().size() <= MAX_SMALL_PROBLEM_SIZE,
        ProblemKind::Grid | ProblemKind::Puzzle => false,
    };
    is_small_graph
        && app.file().rules.is_tree()
        && !app.wants_tree()
        && !is_comparing(app)
        && area.height >= 2 * GRAPH_HEIGHT_ABOVE_TREE
}

/// Returns `(color legend, progress bar)`. They share a row, unless the window has rows to spare.
fn cut_legend_and_progress(main_area: &mut Rect, window: Rect) -> (Rect, Rect) {
    let mut row = cut_bottom(main_area, 1);
    if is_portrait(window) && window.height >= MIN_HEIGHT_FOR_LEGEND_ROW {
        return (cut_bottom(main_area, 1), row);
    }
    let progress_width = window.width.saturating_sub(MIN_PICTURE_WIDTH - 1);
    let progress = cut_right(&mut row, progress_width.max(MIN_PROGRESS_WIDTH));
    (row, progress)
}

/// Whether the window is tall and narrow, or too narrow for any other layout.
fn is_portrait(window: Rect) -> bool {
    window.width < MIN_SIZE.width || (window.width < 72 && window.height >= 30)
}

/// The narration gets fewer rows when the pictures need them, and more in a tall, narrow window.
fn narration_height(app: &App, window: Rect) -> u16 {
    let is_low = window.height < 30;
    let is_tall_and_narrow = window.height >= 40 && window.width < 150;
    if is_comparing(app) {
        if is_low { 3 } else { 6 }
    } else if is_portrait(window) {
        // Narrow lines need more rows.
        (window.height / 7 * 2).clamp(6, 12) + answer_buttons::height(app, window.width)
    } else if is_large(app.file(), window) {
        if is_low { 5 } else { 6 }
    } else if is_tall_and_narrow {
        8
    } else {
        6
    }
}

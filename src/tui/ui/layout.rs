//! Where everything goes. The same value serves drawing and the mouse.
//!
//! ```text
//! header
//! board                     lists    pseudocode or rules
//! progress
//! story
//! footer
//! ```
//!
//! Where there is no room for three columns, the rules take the lists' place, and the pseudocode
//! all but one line of the story's.
//! Nothing here depends on the moment, so stepping never moves the picture.

use ratatui::layout::{Position, Rect, Size};

use super::panels::list_columns::ListColumns;
use super::panels::lists::ListAreas;
use super::panels::{footer, help, map_picker, menus, progress, pseudocode};
use super::pictures::{Picture, big_digits};
use super::split::{cut_bottom, cut_right, cut_top};
use crate::graph::NodeId;
use crate::grid::{Draft, Pos};
use crate::mapfile::AnyFile;
use crate::search::{ProblemKind, Round};
use crate::tui::app::App;
use crate::tui::app::action::ListKind;
use crate::tui::app::camera::Viewport;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::prompt::Prompt;
use crate::tui::app::dialogs::prompt_purpose::{PromptPurpose, Selection};
use crate::tui::app::keys::key::Key;

pub const MIN_SIZE: Size = Size::new(60, 18);
/// As wide as the lists, so that the grid holds still when the rules take their place.
const RULES_WIDTH: u16 = 22;
const LEGEND_WIDTH: u16 = 29;
/// Between the lists and the pseudocode.
const GAP: u16 = 3;
/// What the board keeps for itself before the columns beside it get any room.
const BOARD_WIDTH: u16 = 58;

/// Four boards side by side.
const PUZZLE_WIDTH: u16 = 52;

pub struct Layout {
    pub header: Rect,
    /// All between the header and the footer, which the help and the picker take over.
    pub body: Rect,
    pub panes: Vec<Pane>,
    pub code: Option<Rect>,
    pub rules: Option<(Rect, Selection)>,
    pub legend: Option<Rect>,
    /// What the colors mean.
    pub colors: Rect,
    pub progress: Rect,
    pub story: Rect,
    pub footer: Rect,
}

/// One search's share of the screen.
pub struct Pane {
    pub caption: Option<Rect>,
    pub picture: Picture,
    pub lists: Option<ListAreas>,
}

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell, and the pane that it is in.
    Cell(usize, Pos),
    /// A node of the main search, in a picture that is no map.
    Node(NodeId),
    /// With the node whose row it is, in the main search.
    List(ListKind, Option<NodeId>),
    Row(usize),
    Progress(Round),
    Story,
    Key(Key),
}

impl Layout {
    /// `None` if the window is too small.
    pub fn new(app: &App, area: Rect) -> Option<Self> {
        if area.width < MIN_SIZE.width || area.height < MIN_SIZE.height {
            return None;
        }
        let (is_versus, is_large) = (app.searches.sides().len() > 1, is_large(app.file(), area));
        let story_rows = match area.height {
            40.. if !is_versus && !is_large && area.width < 150 => 8,
            ..30 if is_versus => 3,
            ..30 if is_large => 5,
            _ => 6,
        };
        Some(Self::with_story(app, area, story_rows))
    }

    fn with_story(app: &App, area: Rect, story_rows: u16) -> Self {
        let mut body = area;
        let (header, footer) = (cut_top(&mut body, 1), cut_bottom(&mut body, 1));
        let mut stage = body;
        let (mut story, mut colors) =
            (cut_bottom(&mut stage, story_rows), cut_bottom(&mut stage, 1));
        let mut progress =
            cut_right(&mut colors, area.width.saturating_sub(BOARD_WIDTH - 1).max(23));

        let sides = app.searches.sides();
        let columns = (!sides.is_empty()).then(|| {
            ListColumns::new(
                app,
                match app.kind() {
                    ProblemKind::Graph => (area.width / 4).max(RULES_WIDTH),
                    ProblemKind::Puzzle => area.width.saturating_sub(PUZZLE_WIDTH).max(RULES_WIDTH),
                    ProblemKind::Grid => {
                        area.width / if is_large(app.file(), area) { 5 } else { 2 }
                    }
                },
            )
        });
        let lists_width = columns.map_or(0, |columns| columns.width());
        let fits_three = sides.len() < 2
            && stage.width >= BOARD_WIDTH + lists_width + GAP + pseudocode::COLUMN_WIDTH;
        let selection = match app.dialog() {
            Some(
                Dialog::Rules(selection)
                | Dialog::Prompt(Prompt { purpose: PromptPurpose::Rule(selection), .. }),
            ) => Some(*selection),
            _ => None,
        };
        let asks_legend = matches!(app.dialog(), Some(Dialog::Legend(_)));
        // A large map needs the room more than the pseudocode does.
        let code_by_default = fits_three
            && app.file().draft().map_or(app.file().size() <= 12, |draft| draft.grid.width() <= 16);
        let shows_code = !sides.is_empty()
            && app.quiz().is_none()
            && code_by_default != app.display.code_switched;
        let panel = (selection.is_some() || asks_legend)
            .then(|| cut_right(&mut stage, if asks_legend { LEGEND_WIDTH } else { RULES_WIDTH }));
        let is_asking = app.dialog().is_some() || app.inspected().is_some();
        let mut apart = None;
        let code = match shows_code && panel.is_none() {
            // The pseudocode goes under the open list, and the closed list has all of its own column.
            true if fits_three && stage.height >= 2 * pseudocode::HEIGHT + 4 => {
                let closed = cut_right(&mut stage, lists_width + 1);
                let mut open = cut_right(&mut stage, pseudocode::COLUMN_WIDTH);
                let code = cut_bottom(&mut open, pseudocode::HEIGHT);
                apart = Some((
                    Rect { width: lists_width, ..open },
                    Rect { width: lists_width, ..closed },
                ));
                Some(code)
            }
            true if fits_three => {
                let code = cut_right(&mut stage, pseudocode::COLUMN_WIDTH);
                cut_right(&mut stage, GAP);
                Some(code)
            }
            true if !is_asking => {
                let code = story;
                story = colors.union(progress);
                (colors.height, progress.height) = (0, 0);
                Some(code)
            }
            _ => None,
        };

        let count = sides.len().max(1) as u16;
        let pane = |side: u16| {
            let mut place = Rect {
                x: stage.x + side * (stage.width / count),
                width: stage.width / count,
                ..stage
            };
            let caption = (count > 1).then(|| {
                cut_top(&mut place, if area.height >= 22 { big_digits::HEIGHT } else { 2 })
            });
            let wants_numbers = count == 1 || app.camera.zoom.is_some();
            let is_alone = count == 1 && panel.is_none();
            let columns = columns.filter(|_| {
                is_alone
                    || apart.is_some()
                    || (wants_numbers && place.width >= BOARD_WIDTH + lists_width)
            });
            let lists = columns.map(|columns| match apart {
                Some((area, closed)) => ListAreas { area, closed_area: Some(closed), columns },
                None => ListAreas {
                    area: cut_right(&mut place, lists_width),
                    closed_area: None,
                    columns,
                },
            });
            if count > 1 && app.kind() == ProblemKind::Graph {
                // Two graphs side by side must not look like one.
                cut_right(&mut place, 2);
            }
            Pane { caption, lists, picture: Picture::new(app, side.into(), place) }
        };
        Self {
            header,
            body,
            panes: (0..count).map(pane).collect(),
            code,
            rules: panel.zip(selection),
            legend: panel.filter(|_| asks_legend),
            colors,
            progress,
            story,
            footer,
        }
    }

    /// All between the header and the progress bar.
    pub fn stage(&self) -> Rect {
        Rect { height: self.progress.y - self.body.y, ..self.body }
    }

    pub fn viewport(&self, app: &App) -> Viewport {
        let Pane { picture, lists, .. } = &self.panes[0];
        let is_help = matches!(app.dialog(), Some(Dialog::Help { .. }));
        Viewport {
            list_room: lists.as_ref().map(ListAreas::room).unwrap_or_default(),
            help_overflow: if is_help { help::overflow(app, self.body) } else { 0 },
            ..picture.viewport()
        }
    }

    pub fn target(&self, app: &App, at: Position) -> Option<Target> {
        if self.footer.contains(at) {
            return footer::key_at(app, self.footer, at).map(Target::Key);
        }
        match (app.dialog(), self.rules) {
            (Some(Dialog::Picker(picker)), _) => {
                return map_picker::row_at(self.body, picker, at).map(Target::Row);
            }
            (Some(Dialog::Notes(entry)), _) => {
                return menus::row_at(self.stage(), entry.row(app.facts()), at).map(Target::Row);
            }
            (Some(Dialog::Legend(panel)), _) => {
                return menus::row_at(self.legend?, panel.row, at).map(Target::Row);
            }
            (_, Some((area, selection))) if area.contains(at) => {
                return menus::row_at(area, selection.row(app.kind()), at).map(Target::Row);
            }
            (None | Some(Dialog::Rules(_)), _) => {}
            _ => return None,
        }
        let in_pane = |(index, pane): (usize, &Pane)| {
            let list = pane
                .lists
                .as_ref()
                .filter(|lists| lists.contains(at))
                .zip(app.searches.sides().get(index));
            let list = list.and_then(|(lists, timeline)| {
                let (list, node) = lists.row_at(app, &app.scene(index, timeline), at)?;
                Some(Target::List(list, node.filter(|_| index == 0)))
            });
            let list = list.or(pane.picture.node_at(at).filter(|_| index == 0).map(Target::Node));
            list.or(pane
                .picture
                .is_on_map(at)
                .then(|| Target::Cell(index, pane.picture.nearest(at))))
        };
        let progress = progress::round_at(app, self.progress, at).map(Target::Progress);
        self.panes
            .iter()
            .enumerate()
            .find_map(in_pane)
            .or(progress)
            .or(self.story.contains(at).then_some(Target::Story))
    }
}

/// Whether a map needs all the room that the window can spare.
fn is_large(file: &AnyFile, window: Rect) -> bool {
    match file.draft() {
        Some(Draft { grid, .. }) => {
            2 * grid.width() + 30 > window.width || grid.height() + 10 > window.height
        }
        None => file.size() > 12,
    }
}

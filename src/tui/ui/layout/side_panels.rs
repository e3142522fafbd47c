//! Finds room beside or under the picture for the lists, the pseudocode, and a dialog such as the rules.

use ratatui::layout::Rect;

use super::contents::{MAX_SMALL_PROBLEM_SIZE, is_comparing, is_large, pane_count};
use crate::mapfile::{AnyFile, DraftInstance};
use crate::search::ProblemKind;
use crate::tui::app::App;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::prompt::Prompt;
use crate::tui::app::dialogs::prompt_purpose::{PromptPurpose, RuleSelection};
use crate::tui::app::practice::Practice;
use crate::tui::ui::panels::list_columns::{ListColumns, MIN_LISTS_WIDTH};
use crate::tui::ui::panels::lists::ListAreas;
use crate::tui::ui::panels::pseudocode;
use crate::tui::ui::split::{cut_bottom, cut_right};

/// The columns that the picture keeps for itself before a third column gets any room.
pub const MIN_PICTURE_WIDTH: u16 = 58;
/// The columns for four boards of a puzzle side by side.
const PUZZLE_PICTURE_WIDTH: u16 = 52;
/// The rules are as wide as the lists, so that the picture holds still when they replace them.
const RULES_PANEL_WIDTH: u16 = MIN_LISTS_WIDTH;
const LEGEND_PANEL_WIDTH: u16 = 29;
/// The columns between the lists and the pseudocode.
const PSEUDOCODE_GAP: u16 = 3;
/// A wider grid needs the room more than the pseudocode does.
const MAX_GRID_WIDTH_BESIDE_PSEUDOCODE: u16 = 16;

/// The rows that a picture has in an 80x24 window, which the lessons are made for.
const PICTURE_HEIGHT: u16 = 15;
/// The rows of the panel under the picture.
const MIN_BOTTOM_HEIGHT: u16 = 5;
const MAX_BOTTOM_HEIGHT: u16 = 12;

/// The panels that share the main area with the pictures.
#[derive(Default)]
pub struct SidePanels {
    pub lists: ListsPlacement,
    pub pseudocode: Option<Rect>,
    /// Whether the pseudocode found no room here, and takes the narration's rows.
    pub replaces_narration: bool,
    pub rules_panel: Option<(Rect, RuleSelection)>,
    pub legend_panel: Option<Rect>,
}

#[derive(Clone, Copy)]
enum PseudocodePlacement {
    Hidden,
    /// In the middle column, which leaves the whole right column to the closed list.
    BelowOpenList,
    OwnColumn,
    InsteadOfNarration,
}

#[derive(Clone, Copy, Default)]
pub enum ListsPlacement {
    #[default]
    Hidden,
    /// At the right of each pane, with the closed list below the open list.
    InEachPane(ListColumns),
    /// Side by side, in areas that have already been set aside.
    SideBySide(ListAreas),
}

impl SidePanels {
    /// Cuts the panels off the right of the main area.
    pub fn cut_from_right(app: &App, main_area: &mut Rect, window: Rect) -> Self {
        let mut panels = Self::for_dialog(app, |width| cut_right(main_area, width));
        if !has_lists(app) {
            return panels;
        }

        let has_side_panel = panels.has_dialog();
        let columns = ListColumns::new(app, max_lists_width(app, window));
        if has_room_for_lists(app, *main_area, columns, has_side_panel) {
            panels.lists = ListsPlacement::InEachPane(columns);
        }
        match place_pseudocode(app, *main_area, columns, has_side_panel) {
            PseudocodePlacement::Hidden => {}
            PseudocodePlacement::BelowOpenList => {
                let (list_areas, area) = cut_lists_and_pseudocode(main_area, columns);
                panels.lists = ListsPlacement::SideBySide(list_areas);
                panels.pseudocode = Some(area);
            }
            PseudocodePlacement::OwnColumn => {
                panels.pseudocode = Some(cut_right(main_area, pseudocode::COLUMN_WIDTH));
                cut_right(main_area, PSEUDOCODE_GAP);
            }
            PseudocodePlacement::InsteadOfNarration => panels.replaces_narration = true,
        }
        panels
    }

    /// Cuts off the bottom of the main area, for a dialog, the pseudocode or the two lists.
    pub fn cut_from_bottom(app: &App, main_area: &mut Rect) -> Self {
        let spare_rows = main_area.height.saturating_sub(PICTURE_HEIGHT);
        let height = spare_rows.clamp(MIN_BOTTOM_HEIGHT, MAX_BOTTOM_HEIGHT);
        let mut panels = Self::for_dialog(app, |_| cut_bottom(main_area, height));
        if panels.has_dialog() || !has_lists(app) {
            return panels;
        }

        if app.display.is_pseudocode_toggled && !app.is_asking() {
            panels.pseudocode = Some(cut_bottom(main_area, height));
        } else if spare_rows >= MIN_BOTTOM_HEIGHT && !is_comparing(app) {
            let mut area = cut_bottom(main_area, height);
            let half_width = area.width / 2;
            let closed_area = Some(cut_right(&mut area, half_width));
            let columns = ListColumns::new(app, half_width);
            panels.lists = ListsPlacement::SideBySide(ListAreas { area, closed_area, columns });
        }
        panels
    }

    /// Places the open dialog, if it is one that leaves the map in view. `cut` is given the width
    /// that the dialog needs, and returns its area.
    fn for_dialog(app: &App, cut: impl FnOnce(u16) -> Rect) -> Self {
        let mut panels = Self::default();
        if app.platform.is_touch() {
            return panels;
        }
        if let Some(selection) = selected_rule(app) {
            panels.rules_panel = Some((cut(RULES_PANEL_WIDTH), selection));
        } else if let Some(Dialog::Legend(_)) = app.dialog() {
            panels.legend_panel = Some(cut(LEGEND_PANEL_WIDTH));
        }
        panels
    }

    fn has_dialog(&self) -> bool {
        self.rules_panel.is_some() || self.legend_panel.is_some()
    }
}

/// There are no lists and no pseudocode until there is a search.
fn has_lists(app: &App) -> bool {
    app.main_search().is_some() && app.active_practice().is_none_or(Practice::is_about_a_search)
}

/// The rule that is selected while the rules panel, or a prompt for one of its values, is open.
fn selected_rule(app: &App) -> Option<RuleSelection> {
    match app.dialog()? {
        Dialog::Rules(selection)
        | Dialog::Prompt(Prompt { purpose: PromptPurpose::Rule(selection), .. }) => {
            Some(*selection)
        }
        _ => None,
    }
}

/// The width beyond which the lists drop some of their columns.
fn max_lists_width(app: &App, window: Rect) -> u16 {
    match app.kind() {
        ProblemKind::Grid if is_large(app.file(), window) => window.width / 5,
        ProblemKind::Grid => window.width / 2,
        ProblemKind::Graph => (window.width / 4).max(MIN_LISTS_WIDTH),
        ProblemKind::Puzzle => {
            window.width.saturating_sub(PUZZLE_PICTURE_WIDTH).max(MIN_LISTS_WIDTH)
        }
    }
}

/// The lists are always shown beside a lone picture, and otherwise only if the picture stays wide.
fn has_room_for_lists(app: &App, area: Rect, columns: ListColumns, has_side_panel: bool) -> bool {
    let is_wide_enough = area.width / pane_count(app) >= MIN_PICTURE_WIDTH + columns.width();
    if is_comparing(app) {
        // Compared searches are shown without numbers until the user zooms.
        app.camera.zoom.is_some() && is_wide_enough
    } else {
        !has_side_panel || is_wide_enough
    }
}

fn place_pseudocode(
    app: &App,
    main_area: Rect,
    columns: ListColumns,
    has_side_panel: bool,
) -> PseudocodePlacement {
    if has_side_panel || app.is_asking() {
        return PseudocodePlacement::Hidden;
    }
    let three_columns_width =
        MIN_PICTURE_WIDTH + columns.width() + PSEUDOCODE_GAP + pseudocode::COLUMN_WIDTH;
    let fits_three_columns = !is_comparing(app) && main_area.width >= three_columns_width;

    // The user's key reverses whatever the default is.
    let is_shown_by_default = fits_three_columns && leaves_room_for_pseudocode(app.file());
    let is_shown =
        if app.display.is_pseudocode_toggled { !is_shown_by_default } else { is_shown_by_default };
    // A dialog or an inspected node needs the narration's rows for its own text.
    let needs_narration = app.dialog().is_some() || app.inspected_node().is_some();

    if !is_shown {
        PseudocodePlacement::Hidden
    } else if fits_three_columns && main_area.height >= 2 * pseudocode::HEIGHT + 4 {
        PseudocodePlacement::BelowOpenList
    } else if fits_three_columns {
        PseudocodePlacement::OwnColumn
    } else if needs_narration {
        PseudocodePlacement::Hidden
    } else {
        PseudocodePlacement::InsteadOfNarration
    }
}

/// Whether the map is small enough that its picture can spare a column for the pseudocode.
fn leaves_room_for_pseudocode(file: &AnyFile) -> bool {
    match &file.instance {
        DraftInstance::Grid(draft) => draft.grid.width() <= MAX_GRID_WIDTH_BESIDE_PSEUDOCODE,
        DraftInstance::Graph(_) | DraftInstance::Puzzle(_) => file.size() <= MAX_SMALL_PROBLEM_SIZE,
    }
}

/// Cuts off two columns: the open list above the pseudocode, and then the closed list.
/// Returns the lists' areas and the pseudocode's.
fn cut_lists_and_pseudocode(main_area: &mut Rect, columns: ListColumns) -> (ListAreas, Rect) {
    let width = columns.width();
    let right_column = cut_right(main_area, width + 1);
    let mut middle_column = cut_right(main_area, pseudocode::COLUMN_WIDTH);
    let pseudocode_area = cut_bottom(&mut middle_column, pseudocode::HEIGHT);
    let lists = ListAreas {
        area: Rect { width, ..middle_column },
        closed_area: Some(Rect { width, ..right_column }),
        columns,
    };
    (lists, pseudocode_area)
}

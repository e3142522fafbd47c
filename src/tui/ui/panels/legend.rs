//! Draws the line below the picture that says what each color in it means.
//!
//! ```text
//!  ■ open  ■ new  ■ current  ■ closed  ↖ parent
//! ```
//!
//! Only the colors that the current step can show are listed, and only as many as fit. Where there
//! is no color, each `■` is replaced by the mark that the picture uses.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::grid::Endpoint;
use crate::scene::{NodeRole, Overlay, Scene};
use crate::search::{Moment, Outcome, Phase, ProblemKind};
use crate::tui::app::App;
use crate::tui::app::camera::DetailLevel;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

/// The paint of the one entry that explains a symbol, the arrow to the parent, and not a color.
const ARROW_PAINT: Paint = Paint::Muted;
/// The columns that a swatch and the spaces around it take.
const SWATCH_WIDTH: u16 = 3;

struct LegendItem {
    paint: Paint,
    meaning: String,
}

impl LegendItem {
    fn new(paint: Paint, meaning: String) -> Self {
        Self { paint, meaning }
    }
}

/// `detail` is how much the picture's cells show.
pub fn draw(canvas: &mut Canvas, app: &App, scenes: &[Scene], detail: DetailLevel, area: Rect) {
    let mut entries = entries_of_all_scenes(app, scenes, detail);
    let is_showing_tree = app.camera.viewport.shows_tree;
    let has_own_colors_in_tree = match app.kind() {
        ProblemKind::Puzzle => true,
        ProblemKind::Grid | ProblemKind::Graph => false,
    };
    if !is_showing_tree || has_own_colors_in_tree {
        add_entries_for_kind(&mut entries, app, scenes, detail);
    }

    let trailing_space = app.lang.choose(" ", "");
    let mut rest = area;
    for LegendItem { paint, meaning } in entries {
        if SWATCH_WIDTH + text_width(&meaning) <= rest.width {
            let (glyph, style) = swatch(canvas, paint);
            rest = canvas.write(rest, " ", Paint::Page);
            rest = canvas.write_styled(rest, &glyph.to_string(), style);
            rest = canvas.write(rest, &format!(" {meaning}{trailing_space}"), Paint::Page);
        }
    }
}

/// The sample that goes before an entry's meaning.
fn swatch(canvas: &Canvas, paint: Paint) -> (char, Style) {
    if paint == ARROW_PAINT {
        return ('↖', canvas.style(paint));
    }
    if !canvas.has_marks {
        return ('■', canvas.style(Paint::Page).fg(canvas.background(paint)));
    }
    let mark = match paint {
        Paint::Start => '»',
        Paint::Goal => '★',
        _ => paint.glyph(),
    };
    (mark, canvas.style(paint))
}

/// One entry for each paint that any of the scenes uses.
fn entries_of_all_scenes(app: &App, scenes: &[Scene], detail: DetailLevel) -> Vec<LegendItem> {
    let mut entries: Vec<LegendItem> =
        scenes.iter().flat_map(|scene| entries_of_scene(app, scene, detail)).collect();
    // A shorter path, a wrong pick or a question goes first. Of two entries for one paint, the
    // longer is kept, which prefers a path with its cost to one without.
    entries.sort_by_key(|entry| {
        let goes_first =
            matches!(entry.paint, Paint::ShorterPath | Paint::WrongPick | Paint::Asked);
        (Reverse(goes_first), entry.paint, Reverse(entry.meaning.len()))
    });
    entries.dedup_by_key(|entry| entry.paint);
    entries
}

/// Adds the entries that only the picture of a grid, a graph or a puzzle needs.
fn add_entries_for_kind(
    entries: &mut Vec<LegendItem>,
    app: &App,
    scenes: &[Scene],
    detail: DetailLevel,
) {
    let lang = app.lang;
    match app.kind() {
        ProblemKind::Grid => {
            let lists_closed =
                entries.iter().any(|entry| entry.paint == Paint::Role(NodeRole::Closed));
            if detail == DetailLevel::Numbers && lists_closed {
                entries.push(LegendItem::new(ARROW_PAINT, lang.parent_label()));
            }
            // A student may come to practice without having seen a lesson.
            if app.active_practice().is_some() {
                entries.insert(0, LegendItem::new(Paint::Wall, lang.wall_label()));
            }
        }
        ProblemKind::Graph => {
            let endpoints = [Endpoint::Start, Endpoint::Goal].map(|endpoint| {
                LegendItem::new(Paint::of_endpoint(endpoint), lang.endpoint_name(endpoint))
            });
            // Before the search starts, there is room to list them first.
            let index = if app.moment() == Moment::Start { 0 } else { entries.len() };
            entries.splice(index..index, endpoints);
        }
        ProblemKind::Puzzle => {
            if scenes.iter().any(|scene| scene.problem().has_h() && !scene.options.hides_search) {
                entries.insert(
                    0,
                    LegendItem::new(Paint::CountedTile, lang.counted_tile_label(app.kind())),
                );
            }
        }
    }
}

fn entries_of_scene(app: &App, scene: &Scene, detail: DetailLevel) -> Vec<LegendItem> {
    let lang = app.lang;
    match (scene.options.overlay, scene.compared_paths()) {
        (Some(Overlay::Heuristic), _) => {
            let mut entries =
                vec![LegendItem::new(Paint::Overestimate, lang.h_too_high(app.kind()))];
            if scene.options.heuristic_check.is_some_and(|check| !check.is_consistent()) {
                entries.push(LegendItem::new(Paint::Inconsistent, lang.inconsistent_label()));
            }
            entries
        }
        (Some(Overlay::ClosingOrder), _) => Vec::new(),
        (None, Some([found, shorter])) => vec![
            LegendItem::new(Paint::Role(NodeRole::Path), lang.found_path_label(found.cost)),
            LegendItem::new(Paint::ShorterPath, lang.shortest_path_label(shorter.cost)),
        ],
        (None, None) if scene.options.hides_search => Vec::new(),
        (None, None) => entries_of_search(app, scene, detail),
    }
}

/// The entries for the ordinary picture of a search.
fn entries_of_search(app: &App, scene: &Scene, detail: DetailLevel) -> Vec<LegendItem> {
    let lang = app.lang;
    let shows_single_cells = !matches!(detail, DetailLevel::Blocks(_));

    let mut entries = Vec::new();
    for role in visible_roles(scene, shows_single_cells) {
        let meaning = lang.role_label(scene.problem(), role);
        entries.push(LegendItem::new(Paint::Role(role), meaning));
    }

    if !scene.asked().is_empty() {
        entries.push(LegendItem::new(Paint::Asked, lang.asked_label()));
    }
    if scene.options.wrong_pick.is_some() {
        let is_own = app.active_practice().is_some();
        let meaning = if is_own { lang.your_pick() } else { lang.students_pick() };
        entries.push(LegendItem::new(Paint::WrongPick, meaning));
    }
    // Terrain needs no entry where a cell shows its cost: among its numbers, or as its mark.
    let cells_show_cost =
        detail <= DetailLevel::FOnly || (shows_single_cells && app.display.has_marks());
    if !cells_show_cost && scene.problem().has_terrain() {
        entries.push(LegendItem::new(Paint::Terrain, lang.terrain_label()));
        entries.push(LegendItem::new(Paint::ClosedTerrain, lang.closed_terrain_label()));
    }
    if scene.options.inspected.is_some() && !app.uses_node_cursor() {
        entries.push(LegendItem::new(Paint::InspectedPath, lang.parent_chain_label()));
    }
    entries
}

/// The roles that nodes can have in this scene, in no particular order.
fn visible_roles(scene: &Scene, shows_single_cells: bool) -> Vec<NodeRole> {
    let view = &scene.view;
    let mut roles = NodeRole::ALL.to_vec();
    roles.retain(|role| role.outlasts_round() && role.is_possible_in(scene.problem()));
    if view.path().is_some() {
        roles.push(NodeRole::Path);
    }
    if scene.current().is_none() {
        return roles;
    }
    roles.push(NodeRole::Current);

    // Blocks of cells do not show the finer roles of open nodes.
    if !shows_single_cells {
        return roles;
    }
    if view.moment.phase() == Some(Phase::Pick) && view.tie_count() > 1 {
        roles.push(NodeRole::Tied);
    }
    let neighbors = view.neighbors();
    let has_outcome = |outcome| neighbors.iter().any(|neighbor| neighbor.outcome == outcome);
    if has_outcome(Outcome::Added) {
        roles.push(NodeRole::Added);
    }
    if has_outcome(Outcome::Improved) || has_outcome(Outcome::Reopened) {
        roles.push(NodeRole::Improved);
    }
    if has_outcome(Outcome::Rerouted) {
        roles.push(NodeRole::Rerouted);
    }
    roles
}

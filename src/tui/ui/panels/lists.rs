//! Draws the open list in pick order, and the closed list in the order of closing.
//!
//! ```text
//!  Open list: 5 ↓3
//!  cell   F  G  H parent
//! +(2,3)  6  2  4 (2,2)
//! +(2,1)  6  2  4 (2,2)
//!  Closed list: 2
//!  (1,2)  4  0  4
//! *(2,2)  4  1  3 (1,2)
//!
//!  F    F = G + H
//!  G  H G: cost so far
//!       H: guess to goal
//! ```
//!
//! `↓3` counts the rows that are scrolled out of view. The last three rows are a key to the corners
//! of a cell, which is drawn only if the closed list leaves room for it.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::list_columns::ListColumns;
use crate::graph::NodeId;
use crate::graph_layout::tile_name;
use crate::scene::{NodeRole, Scene};
use crate::search::{Problem, ProblemKind, ShownValues, View};
use crate::text::{Lang, Symbols, Tone, node_name, pad, row_name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::action::ListKind;
use crate::tui::app::camera::{ListRoom, ListRows};
use crate::tui::ui::canvas::{Canvas, nth_row, shorten, text_width};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_bottom;

/// The rows above the open list's nodes: its title and the column headings.
const OPEN_HEADING_ROWS: u16 = 2;
/// The rows above the closed list's nodes: only its title.
const CLOSED_HEADING_ROWS: u16 = 1;
const KEY_ROWS: u16 = 3;

/// Where the two lists are on the screen.
#[derive(Clone, Copy)]
pub struct ListAreas {
    /// The area of both lists, or only of the open list if `closed_area` is set.
    pub area: Rect,
    pub closed_area: Option<Rect>,
    pub columns: ListColumns,
}

/// The part of one list that is on the screen.
struct VisibleList {
    /// The list's area, including its headings.
    area: Rect,
    rows: Vec<(Rect, NodeId)>,
    hidden_above: usize,
    hidden_below: usize,
}

impl ListAreas {
    /// How many rows the lists have, which the app needs in order to scroll them.
    pub fn room(&self) -> ListRoom {
        ListRoom {
            height: self.area.height.into(),
            closed_height: self.closed_area.map(|area| area.height.into()),
        }
    }

    pub fn contains(&self, position: Position) -> bool {
        self.area.contains(position) || self.closed_area.is_some_and(|area| area.contains(position))
    }

    /// The list at a screen position, and the node in that row if there is one.
    pub fn row_at(
        &self,
        app: &App,
        scene: &Scene,
        position: Position,
    ) -> Option<(ListKind, Option<NodeId>)> {
        let (open, closed) = self.visible_lists(app, &scene.view);
        for (kind, list) in [(ListKind::Open, open), (ListKind::Closed, closed)] {
            if list.area.contains(position) {
                let row = list.rows.iter().find(|(area, _)| area.contains(position));
                return Some((kind, row.map(|&(_, id)| id)));
            }
        }
        None
    }

    /// Returns `(open list, closed list)`. If they share an area, it is divided by their lengths.
    fn visible_lists(&self, app: &App, view: &View) -> (VisibleList, VisibleList) {
        let ListRows { open: open_capacity, closed: closed_capacity } = self.room().rows(view);
        let mut open_area = self.area;
        let closed_area = match self.closed_area {
            Some(area) => area,
            None => {
                let open_height = OPEN_HEADING_ROWS + open_capacity as u16;
                cut_bottom(&mut open_area, self.area.height.saturating_sub(open_height))
            }
        };
        (
            visible_open_list(app, view, open_area, open_capacity),
            visible_closed_list(app, view, closed_area, closed_capacity),
        )
    }
}

/// The open list is scrolled from its top. `capacity` is how many nodes fit in `area`.
fn visible_open_list(app: &App, view: &View, area: Rect, capacity: usize) -> VisibleList {
    let scroll = app.display.scroll.open;
    let mut hidden_above = scroll.min(view.open_count().saturating_sub(capacity));
    let is_quiz = app.quiz().is_some();
    let nodes = if view.is_open_list_omitted() {
        Vec::new()
    } else if app.is_asking() && app.is_step_hidden() {
        app.quiz_open_list(view)
    } else {
        view.open_list(hidden_above + capacity)
    };

    // In a quiz, the list scrolls to keep the cursor in view.
    if is_quiz
        && let Some(cursor) = nodes.iter().position(|&id| Some(id) == app.node_cursor_selection())
    {
        hidden_above = hidden_above.min(cursor).max((cursor + 1).saturating_sub(capacity.max(1)));
    }

    let visible_nodes = nodes.into_iter().skip(hidden_above).take(capacity);
    let rows: Vec<_> = area.rows().skip(OPEN_HEADING_ROWS.into()).zip(visible_nodes).collect();
    let hidden_below = view.open_count() - hidden_above - rows.len();
    VisibleList { area, rows, hidden_above, hidden_below }
}

/// The closed list is scrolled from its bottom, where the most recently closed node is.
fn visible_closed_list(app: &App, view: &View, area: Rect, capacity: usize) -> VisibleList {
    let scroll = app.display.scroll.closed;
    let hidden_below = scroll.min(view.closed_count().saturating_sub(capacity));
    let mut nodes: Vec<NodeId> = view.closed_list().skip(hidden_below).take(capacity).collect();
    nodes.reverse();

    let rows: Vec<_> = area.rows().skip(CLOSED_HEADING_ROWS.into()).zip(nodes).collect();
    let hidden_above = view.closed_count() - hidden_below - rows.len();
    VisibleList { area, rows, hidden_above, hidden_below }
}

pub fn draw(canvas: &mut Canvas, app: &App, scene: &Scene, areas: &ListAreas) {
    let lang = app.lang;
    let view = &scene.view;
    let problem = scene.problem();
    let (open, closed) = areas.visible_lists(app, view);

    let closed_capacity = areas.room().rows(view).closed;
    let has_room_for_key = view.closed_count() + usize::from(KEY_ROWS) <= closed_capacity;
    if has_room_for_key && !areas.columns.shows_one_value() {
        draw_key(canvas, app, problem, cut_bottom(&mut after_marks(closed.area), KEY_ROWS));
    }
    draw_title(
        canvas,
        lang,
        &closed,
        &lang.picked_list_title(problem, &view.closed_count().to_string()),
    );

    // If the question is about the start, the open list's only row would give the answer away.
    if scene.hides_start() {
        canvas.write(
            after_marks(open.area),
            &lang.open_list_title(app.kind(), "?"),
            Paint::Heading,
        );
        return;
    }
    draw_title(
        canvas,
        lang,
        &open,
        &lang.open_list_title(app.kind(), &view.open_count().to_string()),
    );
    let headings = column_headings(app, problem, areas.columns);
    canvas.write(nth_row(open.area, 1), &headings, Paint::Muted);
    for &(area, id) in open.rows.iter().chain(&closed.rows) {
        draw_row(canvas, app, scene, areas.columns, area, id);
    }
}

/// An area without its first column, which holds the rows' marks.
fn after_marks(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}

/// Draws a list's title, and the fullest form that fits of how many rows are out of view.
fn draw_title(canvas: &mut Canvas, lang: Lang, list: &VisibleList, title: &str) {
    let rest = canvas.write(after_marks(list.area), title, Paint::Heading);
    let arrows = match (list.hidden_above, list.hidden_below) {
        (0, 0) => return,
        (above, 0) => format!("↑{above}"),
        (0, below) => format!("↓{below}"),
        (above, below) => format!("↑{above} ↓{below}"),
    };
    let total = format!("+{}", list.hidden_above + list.hidden_below);
    let candidates = [lang.rows_hidden(&arrows), arrows, total];
    if let Some(text) = candidates.iter().find(|text| text_width(text) < rest.width) {
        canvas.write(rest, &format!(" {text}"), Paint::Muted);
    }
}

fn column_headings(app: &App, problem: &Problem, columns: ListColumns) -> String {
    let Symbols { F, G, H } = Symbols::of(problem.kind());
    let letters = match problem.shown_values() {
        ShownValues::All => [F, G, H],
        ShownValues::OnlyG => ["", G, ""],
    };
    columns.format_row(' ', &app.lang.column_node(app.kind()), letters, &app.lang.column_parent())
}

fn draw_row(
    canvas: &mut Canvas,
    app: &App,
    scene: &Scene,
    columns: ListColumns,
    area: Rect,
    id: NodeId,
) {
    let Some(state) = scene.display_state(id) else { return };
    let (mark, paint) = if app.quiz().is_some() && app.node_cursor_selection() == Some(id) {
        (Paint::Cursor.glyph(), Paint::Cursor)
    } else if scene.options.wrong_pick == Some(id) {
        (Paint::WrongPick.glyph(), Paint::WrongPick)
    } else {
        mark_and_paint(state.role)
    };
    let mark = if canvas.has_marks { mark } else { ' ' };

    let problem = scene.problem();
    let name = shorten_name(&row_name(problem, state.node.id), columns.name_width);
    let [f, g, h] = problem.shown_values().column_texts(state.node);
    let parent_name = match state.node.parent {
        Some(parent) => {
            shorten_name(&strip_name_marks(&node_name(problem, parent)), columns.parent_width())
        }
        None => String::new(),
    };
    let text = columns.format_row(mark, &name, [&f, &g, &h], &parent_name);
    canvas.write(area, &pad(&text, area.width.into()), paint);
}

fn mark_and_paint(role: NodeRole) -> (char, Paint) {
    let paint = match role {
        // The list that the row is in already says this much.
        _ if role.outlasts_round() => return (' ', Paint::Page),
        NodeRole::Tied => Paint::Role(role),
        NodeRole::Current => Paint::Active,
        _ => Paint::Text(Tone::of_role(role)),
    };
    (role.mark(), paint)
}

/// Shortens a name for its column.
///
/// A number such as the `#2` in `Arad#2` tells a tree's nodes apart, so it is never cut. The part
/// before it is cut instead, and if that is not enough, the name is left too wide.
fn shorten_name(name: &str, max_width: usize) -> String {
    if usize::from(text_width(name)) <= max_width {
        let is_board_name = name.starts_with('#');
        return if is_board_name { name.to_owned() } else { tile_name(name) };
    }
    match name.rsplit_once('#') {
        Some((stem, number)) if !stem.is_empty() && number.len() + 2 < max_width => {
            let stem_width = max_width - number.len() - 1;
            format!("{}#{number}", shorten(stem, stem_width as u16))
        }
        Some(_) => name.to_owned(),
        None => tile_name(name),
    }
}

/// Explains F, G and H, beside a sample tile that shows which corner each of them is in.
fn draw_key(canvas: &mut Canvas, app: &App, problem: &Problem, area: Rect) {
    let Symbols { F, G, H } = Symbols::of(problem.kind());
    let sample_rows = match problem.shown_values() {
        ShownValues::All => [format!("{F}   "), format!("{G}  {H}")],
        ShownValues::OnlyG => ["    ".to_owned(), format!("{G}   ")],
    };
    let picture_has_tiles = match app.kind() {
        ProblemKind::Grid | ProblemKind::Graph => !app.camera.viewport.shows_tree,
        ProblemKind::Puzzle => false,
    };

    for (index, explanation) in app.lang.value_definitions(problem).iter().enumerate() {
        let mut rest = nth_row(area, index);
        if picture_has_tiles {
            rest = match sample_rows.get(index) {
                Some(sample_row) => canvas.write(rest, sample_row, Paint::Role(NodeRole::Open)),
                None => canvas.write(rest, "    ", Paint::Page),
            };
        }
        canvas.write(rest, &format!(" {explanation}"), Paint::Muted);
    }
    // The top left corner is bold, as it is in a real tile.
    canvas.restyle(Rect { width: 1, height: 1, ..area }, Style::new().add_modifier(Modifier::BOLD));
}

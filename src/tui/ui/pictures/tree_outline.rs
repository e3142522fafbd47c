//! Draws the search tree as an indented list, for a tree that is too wide to draw from the top down.
//!
//! ```text
//! ↓2                    F     G     H  picked
//!  Arad               366 =   0 + 366  round 1
//!  ├ Sibiu +3         393 = 140 + 253  round 2
//!  └ Zerind           449 =  75 + 374
//! ```
//!
//! `+3` counts the children of a folded node, and `↓2` counts the rows that are scrolled out of
//! view. The scene chooses which nodes to list, and this file scrolls and draws them.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::styled_scene::StyledScene;
use crate::graph::NodeId;
use crate::graph_layout::tile_name;
use crate::mapfile::DraftInstance;
use crate::scene::{
    Highlight, NodeContent, NodeRole, Scene, TreeLimits, TreeOutline, TreeRow, TreeRowKind,
};
use crate::search::{NodeValues, Problem, ProblemData, Round, ScoredNode, ShownValues};
use crate::text::{Lang, Symbols, Tone, node_name, row_name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::camera::HiddenRows;
use crate::tui::ui::canvas::{Canvas, nth_row, shorten, text_width};
use crate::tui::ui::number_widths::value_widths;
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::{cut_right, cut_top};

/// How many rows of the tree are unfolded while the user scrolls it.
const ROWS_WHILE_SCROLLED: usize = 300;
/// The columns of indentation for each level of the tree.
const INDENT: u16 = 2;
const MAX_WIDTH: u16 = 100;
/// A tree in a narrower area shows only one number for each node, and no rounds.
const MIN_WIDTH_FOR_ALL_COLUMNS: u16 = 44;
/// The columns that a sign between two numbers takes, such as ` + `.
const SIGN_WIDTH: u16 = 3;

/// The rows of a search tree, scrolled and fitted to an area of the screen.
pub struct OutlinePicture {
    pub outline: TreeOutline,
    heading: Rect,
    /// Where the rows are drawn, below the heading.
    pub area: Rect,
    first_visible_row: usize,
    /// The widths of the columns for F, G and H. It is `None` if only one number fits.
    value_widths: Option<NodeValues<u16>>,
    /// The width of the last column, which tells in which round each node was picked.
    rounds_width: u16,
}

impl OutlinePicture {
    /// `is_main` is false for the second of two compared searches, which has no cursor.
    pub fn new(app: &App, scene: &Scene, bounds: Rect, is_main: bool) -> Self {
        let width = bounds.width.saturating_sub(2).min(MAX_WIDTH);
        let mut area = Rect { x: bounds.x + 1, width, ..bounds };
        let mut heading = cut_top(&mut area, 1);

        let widths = value_widths(app);
        let has_all_columns = width >= MIN_WIDTH_FOR_ALL_COLUMNS;
        let mut values_width = widths.f + SIGN_WIDTH;
        let mut rounds_width = 0;
        if has_all_columns {
            values_width += widths.g + SIGN_WIDTH + widths.h + SIGN_WIDTH;
            rounds_width = 2 + text_width(&app.lang.round_label(scene.view.timeline.rounds()));
        }
        let room_for_indents =
            width.saturating_sub(rounds_width + values_width + usual_name_width(app) + 1);

        let scroll = app.display.tree_scroll;
        let height = usize::from(area.height);
        let focus = if is_main { app.node_cursor_selection() } else { None };
        let max_rows = if scroll == 0 { height } else { ROWS_WHILE_SCROLLED };
        let max_levels = usize::from(room_for_indents / INDENT) + 1;
        let limits =
            TreeLimits { rows: max_rows, levels: max_levels.max(3), children: ROWS_WHILE_SCROLLED };
        let outline = scene.outline(focus, limits);

        // In a wide window the tree does not use all the room, so that numbers stay near the names.
        area.width = width.min(preferred_width(&outline, width - room_for_indents));
        heading.width = area.width;
        Self {
            first_visible_row: first_visible_row(&outline, height, scroll),
            outline,
            heading,
            area,
            value_widths: has_all_columns.then_some(widths),
            rounds_width,
        }
    }

    pub fn hidden_row_counts(&self) -> HiddenRows {
        let visible_end = self.first_visible_row + usize::from(self.area.height);
        HiddenRows {
            above: self.first_visible_row,
            below: self.outline.rows.len().saturating_sub(visible_end),
        }
    }

    /// The visible rows, each with its area on the screen.
    pub fn rows(&self) -> impl Iterator<Item = (Rect, &TreeRow)> {
        self.area.rows().zip(&self.outline.rows[self.first_visible_row..])
    }

    pub fn node_at(&self, position: Position) -> Option<NodeId> {
        self.rows().find(|(area, _)| area.contains(position)).map(|(_, row)| row.id)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: &Scene, is_main: bool) {
        self.draw_heading(canvas, app.lang, scene);
        let browsed = if is_main { app.node_cursor_selection() } else { None };
        let cursor = browsed.or(scene.options.inspected);
        for (area, row) in self.rows() {
            self.draw_row(canvas, app, scene, row, area, cursor == Some(row.id));
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, lang: Lang, scene: &Scene) {
        let mut area = self.heading;
        let rounds_area = cut_right(&mut area, self.rounds_width);
        canvas.write(rounds_area, &format!("  {}", lang.column_picked()), Paint::Muted);

        if scene.options.overlay.is_none() && scene.compared_paths().is_none() {
            let Symbols { F, G, H } = Symbols::of(scene.problem().kind());
            let letters = self.align_values(scene.problem(), [F, G, H], " ", " ");
            area = canvas.write_right(area, &letters, Paint::Muted);
        }

        let HiddenRows { above, below } = self.hidden_row_counts();
        let mut scroll_hint = String::new();
        if above > 0 {
            scroll_hint += &format!("↑{above} ");
        }
        if below > 0 {
            scroll_hint += &format!("↓{below} ");
        }
        if above == 0 && self.outline.has_hidden_ancestors {
            scroll_hint += &format!("↑ {}", lang.hidden_parents_label());
        }
        canvas.write(area, &scroll_hint, Paint::Muted);
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        app: &App,
        scene: &Scene,
        row: &TreeRow,
        mut area: Rect,
        has_cursor: bool,
    ) {
        let rounds_area = cut_right(&mut area, self.rounds_width);
        let appearance = scene.appearance(row.id);
        let (values, values_paint) = match (row.kind, &appearance.content) {
            (TreeRowKind::FormerPosition(previous), _) => {
                (self.equation(scene.problem(), previous), Paint::Muted)
            }
            (TreeRowKind::Node, NodeContent::SearchValues(state)) => {
                (self.equation(scene.problem(), state.node), Paint::Text(Tone::of_role(state.role)))
            }
            (TreeRowKind::Node, _) => (scene.tile_text(row.id).into_single_text(), Paint::Page),
            (TreeRowKind::Asked, _) => ("?".to_owned(), Paint::Text(Tone::Note)),
        };

        // The values go first, and the branches and the name get what is left, less a space.
        let mut rest = canvas.write_right(area, &values, values_paint);
        rest.width = rest.width.saturating_sub(1);
        rest = canvas.write(rest, &self.branch_lines(row), Paint::Edge);
        rest = draw_name(canvas, app, scene, row, rest, has_cursor);
        draw_note(canvas, app.lang, scene, row, rest);

        if row.kind == TreeRowKind::Node
            && let Some(round) = round_picked(scene, row.id)
        {
            let is_current = appearance.highlight == Some(Highlight::Role(NodeRole::Current));
            let paint = if is_current { values_paint } else { Paint::Muted };
            canvas.write(rounds_area, &format!("  {}", app.lang.round_label(round)), paint);
        }
    }

    /// The lines that connect a row to its ancestors, such as ` │   ├`.
    fn branch_lines(&self, row: &TreeRow) -> String {
        let Some(parent_index) = row.parent else { return String::new() };
        let rows = &self.outline.rows;

        // The pieces are collected from right to left. The top row adds none.
        let mut pieces = vec![if row.is_last_child { " └" } else { " ├" }];
        let mut ancestor = &rows[parent_index];
        while let Some(next_index) = ancestor.parent {
            pieces.push(if ancestor.is_last_child { "  " } else { " │" });
            ancestor = &rows[next_index];
        }
        pieces.reverse();
        pieces.concat()
    }

    /// A node's values as `F = G + H`. Greedy search has no signs, because its F is not a sum.
    fn equation(&self, problem: &Problem, node: ScoredNode) -> String {
        let [f, g, h] = problem.shown_values().column_texts(node);
        if problem.algorithm().f_is_h() {
            return self.align_values(problem, [&f, &g, &h], " ", " ");
        }
        let equals = if node.g.is_rounded() || node.f.is_rounded() { "≈" } else { "=" };
        self.align_values(problem, [&f, &g, &h], equals, "+")
    }

    /// Lines up F, G and H in their columns, or returns the only one of them that is shown.
    fn align_values(
        &self,
        problem: &Problem,
        [f, g, h]: [&str; 3],
        equals: &str,
        plus: &str,
    ) -> String {
        match (problem.shown_values(), self.value_widths) {
            (ShownValues::All, Some(widths)) => {
                let [f_width, g_width, h_width] = [widths.f, widths.g, widths.h].map(usize::from);
                format!("{f:>f_width$} {equals} {g:>g_width$} {plus} {h:>h_width$}")
            }
            (ShownValues::All, None) => f.to_owned(),
            (ShownValues::OnlyG, _) => g.to_owned(),
        }
    }
}

/// Puts the row in focus a third of the way down, and then applies the user's scrolling.
fn first_visible_row(outline: &TreeOutline, height: usize, scroll: isize) -> usize {
    let max_first_row = outline.rows.len().saturating_sub(height);
    let unscrolled = outline.focus_row.saturating_sub(height / 3).min(max_first_row);
    unscrolled.saturating_add_signed(scroll).min(max_first_row)
}

/// A width that holds the deepest row comfortably. `fixed_width` is a row's width with no indent.
fn preferred_width(outline: &TreeOutline, fixed_width: u16) -> u16 {
    // The width grows several levels at a time, so that the numbers rarely move.
    const LEVELS_AT_A_TIME: u16 = 6;
    const SPARE_WIDTH: u16 = 8;
    const MIN_WIDTH: u16 = 56;

    let max_depth = outline.rows.iter().map(|row| row.depth as u16).max().unwrap_or(0);
    let indent = INDENT * max_depth.next_multiple_of(LEVELS_AT_A_TIME);
    (fixed_width + indent + SPARE_WIDTH).max(MIN_WIDTH)
}

/// A width that is enough for most names.
fn usual_name_width(app: &App) -> u16 {
    const CELL_NAME_WIDTH: u16 = "(12,34)".len() as u16;
    const BOARD_NAME_WIDTH: u16 = "#123 283 164 7_5".len() as u16;
    const MAX_NODES_MEASURED: usize = 200;

    match &app.file().instance {
        DraftInstance::Grid(_) => CELL_NAME_WIDTH,
        DraftInstance::Puzzle(_) => BOARD_NAME_WIDTH,
        DraftInstance::Graph(graph) => {
            // A tree search numbers the repeated visits to a node, as in `Arad#12`.
            let suffix_width = if app.file().rules.is_tree() { text_width("#12") } else { 0 };
            let nodes = graph.nodes().iter().take(MAX_NODES_MEASURED);
            let longest = nodes.map(|node| text_width(&tile_name(&node.name))).max();
            longest.map_or(CELL_NAME_WIDTH, |longest| longest + suffix_width)
        }
    }
}

/// Draws a row's name between its mark and a goal's star. Returns the part of `area` after them.
fn draw_name(
    canvas: &mut Canvas,
    app: &App,
    scene: &Scene,
    row: &TreeRow,
    area: Rect,
    has_cursor: bool,
) -> Rect {
    let problem = scene.problem();
    let tile = StyledScene { app, scene: Some(scene) }.tile(row.id, Paint::Node, None);
    let style = match row.kind {
        TreeRowKind::Node if has_cursor => canvas.bold_style(Paint::Cursor),
        TreeRowKind::Node => canvas.bold_style(tile.paint),
        TreeRowKind::Asked => canvas.bold_style(Paint::Asked),
        TreeRowKind::FormerPosition(_) => {
            canvas.style(Paint::Muted).add_modifier(Modifier::CROSSED_OUT)
        }
    };

    let full_name = row_name(problem, row.id);
    let name = match problem.data() {
        ProblemData::Grid(_) | ProblemData::Graph(_) => tile_name(&full_name),
        ProblemData::Puzzle(_) => full_name,
    };
    let name = shorten(&name, area.width.saturating_sub(2));
    let mark = if canvas.has_marks && row.kind == TreeRowKind::Node { tile.mark } else { ' ' };
    let star = if problem.is_goal(row.id) { '★' } else { ' ' };
    canvas.write_styled(area, &format!("{mark}{name}{star}"), style)
}

/// Draws what follows a name: how many children are folded, or which parent the node has moved to.
fn draw_note(canvas: &mut Canvas, lang: Lang, scene: &Scene, row: &TreeRow, area: Rect) {
    let (note, paint) = match row.kind {
        TreeRowKind::FormerPosition(_) => {
            let new_parent = scene
                .current()
                .map(|current| tile_name(&strip_name_marks(&node_name(scene.problem(), current))));
            (lang.moved_to(&new_parent.unwrap_or_default()), Paint::Text(Tone::Improved))
        }
        TreeRowKind::Node if row.folded_child_count > 0 => {
            (format!("+{}", row.folded_child_count), Paint::Muted)
        }
        TreeRowKind::Node | TreeRowKind::Asked => (String::new(), Paint::Muted),
    };
    // The note is drawn whole or not at all, because half of a number would be misread.
    if text_width(&note) < area.width {
        canvas.write(nth_row(area, 0), &format!(" {note}"), paint);
    }
}

/// The round in which a node was picked, even if that round has not closed it yet.
fn round_picked(scene: &Scene, id: NodeId) -> Option<Round> {
    let view = &scene.view;
    let is_current = view.current().is_some_and(|current| current.id == id);
    if is_current { Some(view.round()) } else { view.closed_in(id) }
}

//! The search tree in SVG, from the top down as a textbook draws it.
//!
//! The nodes to show come from a `TreeOutline`, which has one *row* for each, and `scene/tree_layout.rs`
//! places them. A node is a box with its name at the top and its numbers at the bottom. A puzzle's
//! node has its board at the left of the two, which keeps a deep tree low enough for a slide.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::colors::{ASKED_NODE, BLACK, CLOSED_EDGE, ColorMode, Stroke, WHITE};
use super::drawing::{DASHED, Drawing, LegendEntry, escape_xml};
use super::geometry::{Point, Rect, Size};
use crate::graph::NodeId;
use crate::graph_layout::tile_name;
use crate::grid::Endpoint;
use crate::puzzle::{Board, Puzzle};
use crate::scene::{
    EdgeStyle, Highlight, NodeContent, NodeDisplayState, NodeRole, NodeWidth, Scene, TreeLimits,
    TreeOutline, TreeRowKind, digits,
};
use crate::search::{Problem, ProblemData, Round, ScoredNode, ShownValues, Timeline, View};
use crate::text::{Lang, Symbols, node_name, strip_name_marks};

const MARGIN: f64 = 16.0;
/// The space between two boxes.
const HORIZONTAL_GAP: f64 = 14.0;
const VERTICAL_GAP: f64 = 38.0;
/// An edge ends in a vertical piece of this length. Its label is beside that piece, where no other
/// edge can cross it.
const STEM_HEIGHT: f64 = 17.0;
/// The space around a puzzle's board.
const BOARD_PADDING: f64 = 4.0;
const FONT_SIZE: usize = 14;
/// The side of one tile of a puzzle's board.
const TILE_SIDE: f64 = 18.0;
/// The fill of a tile that adds to H.
const COUNTED_TILE: &str = "#444";

pub struct TreeDrawing<'a> {
    timeline: &'a Timeline,
    problem: &'a Problem,
    /// The puzzle whose boards are drawn in the boxes. Other kinds of problem have none.
    puzzle: Option<Puzzle>,
    outline: TreeOutline,
    /// The top left corner of the box for each row of the outline.
    corners: Vec<Point>,
    /// All boxes have the same size.
    box_size: Size<f64>,
    lang: Lang,
    colors: ColorMode,
}

/// A node, and the top left corner of its box.
#[derive(Clone, Copy)]
struct PlacedNode {
    id: NodeId,
    corner: Point,
}

impl<'a> TreeDrawing<'a> {
    /// Draws at most `max_nodes` nodes, around the current one.
    pub fn new(scene: &Scene<'a>, max_nodes: usize, lang: Lang, colors: ColorMode) -> Self {
        let limits = TreeLimits { rows: max_nodes, levels: max_nodes, children: max_nodes };
        Self::of_outline(scene, scene.outline(None, limits), lang, colors)
    }

    pub fn of_outline(
        scene: &Scene<'a>,
        outline: TreeOutline,
        lang: Lang,
        colors: ColorMode,
    ) -> Self {
        let timeline = scene.view.timeline;
        let problem = scene.problem();
        let puzzle = match problem.data() {
            ProblemData::Puzzle(puzzle) => Some(puzzle),
            ProblemData::Grid(_) | ProblemData::Graph(_) => None,
        };
        let box_size = box_size(timeline, &outline, puzzle);
        let corners = box_corners(&outline, box_size);
        Self { timeline, problem, puzzle, outline, corners, box_size, lang, colors }
    }

    /// Whether every node of the tree is drawn.
    pub fn is_whole(&self) -> bool {
        self.outline.is_complete()
    }

    fn node_in_row(&self, index: usize) -> PlacedNode {
        PlacedNode { id: self.outline.rows[index].id, corner: self.corners[index] }
    }

    fn find_node(&self, id: NodeId) -> Option<PlacedNode> {
        let mut rows = self.outline.rows.iter();
        let index = rows.position(|row| row.id == id && row.kind == TreeRowKind::Node)?;
        Some(self.node_in_row(index))
    }

    /// Where a puzzle's goal board goes: level with the root and clear of it, as far to the right
    /// as the tree reaches.
    fn goal_board_corner(&self) -> Point {
        let root = self.corners[0];
        let beside_root = root.x + self.box_size.width + 3.0 * HORIZONTAL_GAP;
        let x = self.corners.iter().map(|corner| corner.x).fold(beside_root, f64::max);
        Point { x, y: root.y }
    }

    /// The numbers of a node on one line, such as `646 = 280+366`.
    fn values_text(&self, node: ScoredNode) -> String {
        let Symbols { G, H, .. } = Symbols::of(self.problem.kind());
        let [f, g, h] = self.problem.shown_values().column_texts(node);
        let equals = if node.g.is_rounded() || node.f.is_rounded() { '≈' } else { '=' };
        match self.problem.shown_values() {
            ShownValues::OnlyG => format!("{G} {g}"),
            ShownValues::All if self.problem.algorithm().f_is_h() => {
                format!("{G} {g}, {H} {h}")
            }
            ShownValues::All => format!("{f} {equals} {g}+{h}"),
        }
    }

    /// The attributes of a box's rectangle. A goal has a thick, colored border.
    fn box_style(&self, fill: &str, is_goal: bool) -> String {
        let (color, width) =
            if is_goal { (self.colors.endpoint(Endpoint::Goal), 3) } else { ("#555", 1) };
        format!("fill=\"{fill}\" stroke=\"{color}\" stroke-width=\"{width}\"")
    }

    /// A box with a title and a footer, and the SVG in `board` beside them.
    fn text_box(
        &self,
        corner: Point,
        style: &str,
        title: &str,
        board: &str,
        footer: &str,
    ) -> String {
        let Point { x, y } = corner;
        let Size { width, height } = self.box_size;
        let text_left = self.puzzle.map_or(0.0, |puzzle| board_size(puzzle).width - BOARD_PADDING);
        let center = (text_left + width) / 2.0;
        let title = escape_xml(title);

        let lines = footer_lines(footer, self.puzzle.is_some());
        let mut footer = String::new();
        for (lines_below, line) in lines.iter().rev().enumerate().rev() {
            let baseline = height - 7.0 - 17.0 * lines_below as f64;
            let line = escape_xml(line);
            footer += &format!(
                "<text x=\"{center:.1}\" y=\"{baseline}\" text-anchor=\"middle\">{line}</text>"
            );
        }
        format!(
            "<g transform=\"translate({x:.1} {y:.1})\">\
             <rect width=\"{width:.1}\" height=\"{height}\" rx=\"6\" {style}/>\
             <text x=\"{center:.1}\" y=\"17\" text-anchor=\"middle\" font-weight=\"bold\">{title}</text>\
             {footer}{board}</g>"
        )
    }

    /// A puzzle's board. `counted_tiles` has one bit for each position whose tile adds to H.
    fn board(&self, board: Board, counted_tiles: u16) -> String {
        const BLANK: u8 = 0;

        let Some(Puzzle { shape, .. }) = self.puzzle else { return String::new() };
        let mut svg = String::new();
        for (position, tile) in shape.tiles(board).enumerate() {
            if tile == BLANK {
                continue;
            }
            let pos = shape.pos(position);
            let x = BOARD_PADDING + f64::from(pos.x) * TILE_SIDE;
            let y = BOARD_PADDING + f64::from(pos.y) * TILE_SIDE;
            let center = x + TILE_SIDE / 2.0;
            let baseline = y + 14.0;
            let is_counted = counted_tiles & (1 << position) != 0;
            let (fill, color) = if is_counted { (COUNTED_TILE, WHITE) } else { (WHITE, BLACK) };
            svg += &format!(
                "<rect x=\"{x:.1}\" y=\"{y}\" width=\"{TILE_SIDE}\" height=\"{TILE_SIDE}\" \
                 fill=\"{fill}\" stroke=\"#777\"/>\
                 <text x=\"{center:.1}\" y=\"{baseline}\" text-anchor=\"middle\" \
                 fill=\"{color}\">{tile}</text>"
            );
        }
        svg
    }

    fn node_box(&self, node: PlacedNode, fill: &str, footer: &str, counted_tiles: u16) -> String {
        let style = self.box_style(fill, self.problem.is_goal(node.id));
        let board = self.board(self.problem.board(node.id), counted_tiles);
        self.text_box(node.corner, &style, &box_title(self.problem, node.id), &board, footer)
    }

    /// The line from the bottom of a parent's box to the top of its child's, with a label.
    fn edge(&self, parent: PlacedNode, child: PlacedNode, style: EdgeStyle) -> String {
        let Size { width: box_width, height: box_height } = self.box_size;
        let from = Point { x: parent.corner.x + box_width / 2.0, y: parent.corner.y + box_height };
        let Point { x, y } = Point { x: child.corner.x + box_width / 2.0, y: child.corner.y };
        let Stroke { color, width } = self.colors.stroke(style);
        let dashes = if style == EdgeStyle::Blocked { DASHED } else { "" };
        let label = self.edge_text(parent.id, child.id).unwrap_or_default();
        // A page's script finds the line and the label by the class.
        format!(
            "<g class=\"edge\"><path d=\"M{:.1} {:.1}L{x:.1} {:.1}v{STEM_HEIGHT}\" fill=\"none\" \
             stroke=\"{color}\" stroke-width=\"{width}\" stroke-linejoin=\"round\"{dashes}/>\
             <text x=\"{:.1}\" y=\"{:.1}\">{label}</text></g>",
            from.x,
            from.y,
            y - STEM_HEIGHT,
            x + 6.0,
            y - 3.0
        )
    }

    /// The cost of a step, or in a puzzle the direction in which the blank moves.
    fn edge_text(&self, from: NodeId, to: NodeId) -> Option<String> {
        let problem = self.problem;
        match problem.data() {
            ProblemData::Grid(_) | ProblemData::Graph(_) => {
                let (_, cost) = problem.successors(from).find(|&(successor, _)| successor == to)?;
                Some(cost.to_string())
            }
            ProblemData::Puzzle(puzzle) => {
                let direction =
                    puzzle.shape.move_direction(problem.board(from), problem.board(to))?;
                Some(self.lang.direction_name(direction))
            }
        }
    }

    /// What is drawn over and around the box of a row.
    fn row_marks(&self, scene: &Scene, index: usize) -> String {
        let row = self.outline.rows[index];
        let corner = self.corners[index];
        let Size { width, height } = self.box_size;
        let bottom = corner.y + height;
        let mut svg = String::new();

        match row.kind {
            TreeRowKind::Node => {
                if let Some(round) = picked_in(&scene.view, row.id) {
                    svg += &round_badge(corner, round);
                }
            }
            // The position that a node has left for a new parent is crossed out.
            TreeRowKind::FormerPosition(_) => {
                svg += &format!(
                    "<path d=\"M{:.1} {bottom:.1}l{width:.1} -{height}\" \
                     stroke=\"{CLOSED_EDGE}\" stroke-width=\"2\"/>",
                    corner.x
                );
            }
            TreeRowKind::Asked => {}
        }

        // Hidden children are counted below the box, and hidden ancestors are dots above the root.
        let center = corner.x + width / 2.0;
        if row.folded_child_count > 0 {
            svg += &gray_text(center, bottom + 15.0, &format!("+{}", row.folded_child_count));
        } else if scene.has_old_g(&row) {
            svg += &gray_text(center, bottom + 15.0, &self.lang.old_g_label(self.problem.kind()));
        }
        if index == 0 && self.outline.has_hidden_ancestors {
            svg += &gray_text(center, corner.y - 8.0, "⋮");
        }
        svg
    }
}

/// The top left corner of the box for each row of the outline.
fn box_corners(outline: &TreeOutline, box_size: Size<f64>) -> Vec<Point> {
    let width = NodeWidth { own: box_size.width.ceil() as i32, below: 0 };
    let columns = outline.columns(&vec![width; outline.rows.len()], HORIZONTAL_GAP as i32);

    // A tree whose top is cut off needs room above it for the mark that says so.
    let top = if outline.has_hidden_ancestors { VERTICAL_GAP / 2.0 } else { 0.0 };
    let mut corners = Vec::new();
    for (row, left) in outline.rows.iter().zip(columns.lefts) {
        let y = top + row.depth as f64 * (box_size.height + VERTICAL_GAP);
        corners.push(Point { x: left.into(), y });
    }
    corners
}

/// The size of a box that has room for the longest name, the longest numbers, and any board.
fn box_size(timeline: &Timeline, outline: &TreeOutline, puzzle: Option<Puzzle>) -> Size<f64> {
    const CHARACTER_WIDTH: f64 = 8.2;
    const SIDE_PADDING: f64 = 10.0;
    const LINE_HEIGHT: f64 = 17.0;
    const VERTICAL_PADDING: f64 = 8.0;

    let widths = digits::value_widths(timeline);
    let (mut characters, line_count) = match puzzle {
        Some(_) => ((widths.g + "+".len() + widths.h).max("goal".len()), 3.0),
        None => (widths.f + widths.g + widths.h + " = +".len(), 2.0),
    };
    for row in &outline.rows {
        // Letters are wider than digits, so a name gets a spare character on each side.
        let spare = if puzzle.is_some() { 0 } else { 2 };
        characters = characters.max(box_title(timeline.problem(), row.id).width() + spare);
    }

    let board = puzzle.map_or(Size { width: 0.0, height: 0.0 }, board_size);
    Size {
        width: (board.width + characters as f64 * CHARACTER_WIDTH + SIDE_PADDING).round(),
        height: board.height.max(line_count * LINE_HEIGHT + VERTICAL_PADDING),
    }
}

/// The size of a puzzle's board, with its padding.
fn board_size(Puzzle { shape, .. }: Puzzle) -> Size<f64> {
    Size {
        width: shape.width as f64 * TILE_SIDE + 2.0 * BOARD_PADDING,
        height: shape.height as f64 * TILE_SIDE + 2.0 * BOARD_PADDING,
    }
}

/// Beside a board there is little width, so `5 = 1+4` takes two lines there.
fn footer_lines(footer: &str, is_beside_board: bool) -> Vec<&str> {
    if is_beside_board {
        footer.split_inclusive(['=', '≈', ',']).map(str::trim).collect()
    } else {
        vec![footer]
    }
}

fn box_title(problem: &Problem, id: NodeId) -> String {
    tile_name(&strip_name_marks(&node_name(problem, id)))
}

/// The last round that closed a node, or else the present round if it has just picked the node.
fn picked_in(view: &View, id: NodeId) -> Option<Round> {
    let is_current = view.current().is_some_and(|current| current.id == id);
    match view.closed_in(id) {
        None if is_current => Some(view.round()),
        closed_in => closed_in,
    }
}

/// The round that picked a node, in a ring over the corner of its box.
fn round_badge(corner: Point, round: Round) -> String {
    const HALF_DIGIT_WIDTH: f64 = 4.0;

    let half_width = 5.0 + HALF_DIGIT_WIDTH * round.to_string().len() as f64;
    let width = 2.0 * half_width;
    let left = corner.x - 6.0;
    let top = corner.y - 13.0;
    let center = left + half_width;
    let baseline = corner.y + 0.5;
    format!(
        "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width}\" height=\"17\" rx=\"8.5\" \
         fill=\"#fff\" stroke=\"#000\"/>\
         <text x=\"{center:.1}\" y=\"{baseline:.1}\" text-anchor=\"middle\">{round}</text>"
    )
}

fn gray_text(center: f64, baseline: f64, text: &str) -> String {
    format!(
        "<text x=\"{center:.1}\" y=\"{baseline:.1}\" text-anchor=\"middle\" \
         fill=\"#555\">{text}</text>"
    )
}

/// The style of the edge from its parent to a node that has this role.
fn edge_style(role: NodeRole) -> EdgeStyle {
    match role {
        NodeRole::Added => EdgeStyle::Added,
        NodeRole::Improved | NodeRole::Rerouted => EdgeStyle::Improved,
        NodeRole::Path => EdgeStyle::Path,
        _ => EdgeStyle::Plain,
    }
}

impl Drawing for TreeDrawing<'_> {
    fn size(&self) -> Size<u32> {
        let mut corners = self.corners.clone();
        if self.puzzle.is_some() {
            corners.push(self.goal_board_corner());
        }
        let max_x = corners.iter().map(|corner| corner.x).fold(0.0, f64::max);
        let max_y = corners.iter().map(|corner| corner.y).fold(0.0, f64::max);
        Size {
            width: (max_x + self.box_size.width + 2.0 * MARGIN) as u32,
            height: (max_y + self.box_size.height + 2.0 * MARGIN) as u32,
        }
    }

    fn group(&self, node_layer: &str) -> String {
        let mut goal_box = String::new();
        if let Some(puzzle) = self.puzzle {
            let style = self.box_style(WHITE, true);
            let title = self.lang.board_name(Endpoint::Goal);
            let board = self.board(puzzle.goal, 0);
            goal_box = self.text_box(self.goal_board_corner(), &style, &title, &board, "");
        }
        format!(
            "<g transform=\"translate({MARGIN} {MARGIN})\" font-size=\"{FONT_SIZE}\">\
             <g class=\"goal\">{goal_box}</g><g class=\"cells\">{node_layer}</g></g>"
        )
    }

    fn scene(&self, scene: &Scene) -> String {
        let mut edges = String::new();
        let mut boxes = String::new();
        for (index, row) in self.outline.rows.iter().enumerate() {
            let appearance = scene.appearance(row.id);
            let fill = appearance.highlight.map_or(WHITE, |highlight| self.colors.fill(highlight));
            let (fill, footer, style) = match (row.kind, appearance.content) {
                (TreeRowKind::FormerPosition(old), _) => {
                    (WHITE, self.values_text(old), EdgeStyle::Blocked)
                }
                (TreeRowKind::Asked, _) => (ASKED_NODE, "?".to_owned(), EdgeStyle::Asked),
                (TreeRowKind::Node, NodeContent::SearchValues(state)) => {
                    (fill, self.values_text(state.node), edge_style(state.role))
                }
                (TreeRowKind::Node, _) => {
                    (fill, scene.tile_text(row.id).into_single_text(), EdgeStyle::Plain)
                }
            };

            let node = self.node_in_row(index);
            if let Some(parent_index) = row.parent {
                edges += &self.edge(self.node_in_row(parent_index), node, style);
            }
            boxes += &self.node_box(node, fill, &footer, scene.counted_tiles(row.id));
            boxes += &self.row_marks(scene, index);
        }
        // The boxes come last, so that no edge is drawn over one.
        edges + &boxes
    }

    /// A node stays where it is in the final tree, and its edge goes to its parent at this moment.
    fn reached_node(&self, state: NodeDisplayState) -> String {
        let id = state.node.id;
        let Some(node) = self.find_node(id) else { return String::new() };
        let mut svg = String::new();

        if let Some(parent) = state.node.parent.and_then(|parent| self.find_node(parent)) {
            svg += &self.edge(parent, node, edge_style(state.role));
        }

        let fill = self.colors.fill(Highlight::Role(state.role));
        let footer = self.values_text(state.node);
        svg += &self.node_box(node, fill, &footer, self.problem.counted_tiles(id));

        // The picks of a node are listed latest first.
        if matches!(state.role, NodeRole::Current | NodeRole::Closed)
            && let Some(first_pick) = self.timeline.rounds_that_picked(id).last()
        {
            svg += &round_badge(node.corner, first_pick);
        }
        svg
    }

    /// A tree has only the routes that the search took, so it cannot show a shorter path.
    fn shorter_path(&self, _: &View) -> String {
        String::new()
    }

    fn smallest_digit_size(&self) -> usize {
        FONT_SIZE
    }

    fn fixed_legend(&self) -> Vec<LegendEntry> {
        let mut entries = vec![LegendEntry {
            color: self.colors.endpoint(Endpoint::Goal),
            name: self.lang.endpoint_name(Endpoint::Goal),
        }];
        if self.puzzle.is_some() && self.problem.has_h() {
            let name = self.lang.counted_tile_label(self.problem.kind());
            entries.push(LegendEntry { color: COUNTED_TILE, name });
        }
        entries
    }

    fn node_positions(&self) -> Value {
        let Size { width, height } = self.box_size;
        let mut boxes = Vec::new();
        for (row, &Point { x, y }) in self.outline.rows.iter().zip(&self.corners) {
            let name = strip_name_marks(&node_name(self.problem, row.id));
            boxes.push(json!([name, Rect { x, y, width, height }.json()]));
        }
        let goal = self.puzzle.map(|_| {
            let Point { x, y } = self.goal_board_corner();
            Rect { x, y, width, height }.json()
        });
        let gaps = [HORIZONTAL_GAP, VERTICAL_GAP];
        json!({"boxes": boxes, "tree": {"goal": goal, "gaps": gaps, "stem": STEM_HEIGHT}})
    }

    fn nodes(&self, _: &Problem) -> Vec<NodeId> {
        self.outline.rows.iter().map(|row| row.id).collect()
    }

    fn is_tree(&self) -> bool {
        true
    }
}

//! Draws one node of the top-down search tree: its name above its numbers, or a puzzle's board.
//!
//! ```text
//!                    │#4      A board's name takes the row of the lines that lead to it,
//!    Sibiu         2 8 3      so that one more level fits.
//! 393=140+253      1   4
//!                  7 6 5
//!                  5=1+4
//! ```

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::puzzle_card::{BLANK, is_counted};
use crate::graph_layout::tile_name;
use crate::grid::Endpoint;
use crate::puzzle::{Board, Shape};
use crate::scene::{NodeContent, Scene, TreeRow, TreeRowKind};
use crate::search::{Problem, ProblemData, ScoredNode, ShownValues};
use crate::text::{Lang, Symbols, node_name, strip_name_marks};
use crate::tui::app::display_options::Theme;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

/// How much a node says about its numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum NodeForm {
    /// F, with the G and the H that it is the sum of.
    WithSum,
    /// Only the number by which it is picked, and no margins.
    OneNumber,
}

pub struct TreeNode {
    name: String,
    values: String,
    paint: Paint,
    is_crossed_out: bool,
    /// The columns on each side of the name, which also have room for a mark.
    margin: u16,
    board: Option<NodeBoard>,
}

#[derive(Clone, Copy)]
struct NodeBoard {
    shape: Shape,
    board: Board,
    /// A bit mask of the positions whose tiles count toward H.
    counted_tiles: u16,
}

impl NodeBoard {
    /// A tile's digits, and a space before them.
    fn tile_width(self) -> u16 {
        if self.shape.width * self.shape.height > 10 { 3 } else { 2 }
    }

    fn width(self) -> u16 {
        self.tile_width() * self.shape.width as u16 + 1
    }
}

fn shape_of(problem: &Problem) -> Option<Shape> {
    match problem.data() {
        ProblemData::Puzzle(puzzle) => Some(puzzle.shape),
        ProblemData::Grid(_) | ProblemData::Graph(_) => None,
    }
}

impl TreeNode {
    /// The rows that every node of a problem takes.
    pub fn height(problem: &Problem) -> u16 {
        shape_of(problem).map_or(1, |shape| shape.height as u16) + 1
    }

    /// The rows that the top node needs above itself.
    pub fn rows_above(problem: &Problem) -> u16 {
        shape_of(problem).is_some().into()
    }

    pub fn new(scene: &Scene, row: &TreeRow, form: NodeForm) -> Self {
        let problem = scene.problem();
        let appearance = scene.appearance(row.id);
        let paint = appearance.highlight.map_or(Paint::Node, Paint::of_highlight);
        let (values, paint) = match (row.kind, appearance.content) {
            (TreeRowKind::FormerPosition(previous), _) => {
                (values_text(problem, previous, form), Paint::Muted)
            }
            (TreeRowKind::Asked, _) => ("?".to_owned(), Paint::Asked),
            (TreeRowKind::Node, NodeContent::SearchValues(state)) => {
                (values_text(problem, state.node, form), paint)
            }
            (TreeRowKind::Node, _) => (scene.tile_text(row.id).into_single_text(), paint),
        };

        let star = if problem.is_goal(row.id) { "★" } else { "" };
        Self {
            name: tile_name(&strip_name_marks(&node_name(problem, row.id))) + star,
            values,
            paint,
            is_crossed_out: matches!(row.kind, TreeRowKind::FormerPosition(_)),
            margin: if form == NodeForm::WithSum { 1 } else { 0 },
            board: shape_of(problem).map(|shape| NodeBoard {
                shape,
                board: problem.board(row.id),
                counted_tiles: scene.counted_tiles(row.id),
            }),
        }
    }

    /// A puzzle's goal, which is drawn beside the tree. Other kinds of problem have none.
    pub fn goal_board(problem: &Problem, lang: Lang) -> Option<Self> {
        match problem.data() {
            ProblemData::Grid(_) | ProblemData::Graph(_) => None,
            ProblemData::Puzzle(puzzle) => Some(Self {
                name: String::new(),
                values: lang.board_name(Endpoint::Goal),
                paint: Paint::Goal,
                is_crossed_out: false,
                margin: 0,
                board: Some(NodeBoard {
                    shape: puzzle.shape,
                    board: puzzle.goal,
                    counted_tiles: 0,
                }),
            }),
        }
    }

    pub fn width(&self) -> u16 {
        let text_width = (text_width(&self.name) + 2 * self.margin).max(text_width(&self.values));
        text_width.max(self.board.map_or(0, NodeBoard::width))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut style = canvas.style(self.paint);
        if self.is_crossed_out {
            style = style.add_modifier(Modifier::CROSSED_OUT);
        }
        canvas.fill(area, self.paint);
        let values_row = nth_row(area, usize::from(area.height - 1));
        // Without color, only the underline shows where a node ends.
        let underline =
            if canvas.theme == Theme::Mono { Modifier::UNDERLINED } else { Modifier::empty() };
        canvas.write_styled(
            centered(values_row, &self.values),
            &self.values,
            style.add_modifier(underline),
        );

        let name_row = match self.board {
            Some(board) => {
                draw_board(canvas, area, board, self.paint);
                style = canvas.style(Paint::Page);
                // The name goes beside the end of the line from its parent, if it fits there.
                let line_end = area.x + area.width / 2;
                let width = text_width(&self.name);
                let x = (line_end + 1).min(area.right().saturating_sub(width));
                Rect::new(x, area.y - 1, width, 1)
            }
            None => nth_row(area, 0),
        };
        canvas.write_styled(
            centered(name_row, &self.name),
            &self.name,
            style.add_modifier(Modifier::BOLD),
        );
        if canvas.has_marks && self.margin > 0 {
            canvas.write(area, &self.paint.glyph().to_string(), self.paint);
        }
    }
}

fn draw_board(canvas: &mut Canvas, area: Rect, board: NodeBoard, node_paint: Paint) {
    let tile_width = board.tile_width();
    let left = area.x + (area.width - board.width()) / 2;
    for (position, tile) in board.shape.tiles(board.board).enumerate() {
        let pos = board.shape.pos(position);
        let digits = Rect::new(left + 1 + tile_width * pos.x, area.y + pos.y, tile_width - 1, 1);
        let text = if tile == BLANK { "_".to_owned() } else { tile.to_string() };
        let paint =
            if is_counted(board.counted_tiles, position) { Paint::CountedTile } else { node_paint };
        canvas.write_right(digits, &text, paint);
    }
}

/// A node's numbers. Greedy search has no sum, because its F is its H.
fn values_text(problem: &Problem, node: ScoredNode, form: NodeForm) -> String {
    let Symbols { G, H, .. } = Symbols::of(problem.kind());
    let [f, g, h] = problem.shown_values().column_texts(node);
    let equals = if node.g.is_rounded() || node.f.is_rounded() { '≈' } else { '=' };
    match (problem.shown_values(), form) {
        (ShownValues::OnlyG, NodeForm::WithSum) => format!("{G}={g}"),
        (ShownValues::OnlyG, NodeForm::OneNumber) => g,
        (ShownValues::All, NodeForm::OneNumber) => f,
        (ShownValues::All, NodeForm::WithSum) if problem.algorithm().f_is_h() => {
            format!("{G}={g} {H}={h}")
        }
        (ShownValues::All, NodeForm::WithSum) => format!("{f}{equals}{g}+{h}"),
    }
}

fn centered(row: Rect, text: &str) -> Rect {
    let width = text_width(text);
    Rect { x: row.x + row.width / 2 - width / 2, width, ..row }
}

//! A grid in SVG.
//!
//! From back to front, the layers are the floor with its walls and terrain, the reached cells, the
//! grid lines, and the labels. A reached cell has F at the top left, G at the bottom left, H at the
//! bottom right, and an arrow to its parent in the middle. The small numbers in this file are
//! offsets from the top left corner of a cell, which is 60 units on a side.

use serde_json::{Value, json};

use super::colors::{ColorMode, SHORTER_PATH};
use super::drawing::{Drawing, LegendEntry, escape_xml};
use super::geometry::Size;
use crate::graph::NodeId;
use crate::grid::{Cell, Direction, Endpoint, Map, Pos};
use crate::scene::{Highlight, NodeContent, NodeDisplayState, Scene, digits};
use crate::search::{NodeValue, Problem, Timeline, View};
use crate::text::Lang;

/// An arrow that points right, as SVG path data: a line, and then the two sides of its head.
const ARROW_PATH: &str = "M-6 0H6M2-4 6 0 2 4";

const WALL_COLOR: &str = "#8a4b08";
const TERRAIN_COLOR: &str = "#e0e6b8";

/// The side of a cell, in the drawing's own units.
const CELL: u32 = 60;
/// The room for the coordinates, above the grid and to its left.
const MARGIN: u32 = 26;
/// The room on the other two sides, so that the outermost lines are not cut off.
const FAR_MARGIN: u32 = 2;

const MIN_FONT_SIZE: usize = 3;
/// The largest size of the numbers, which is also that of the coordinates and the terrain's costs.
const NORMAL_FONT_SIZE: usize = 16;
/// A wider grid is scaled down so far that its numbers must fill their cells.
const MAX_WIDTH_FOR_NORMAL_FONT: u16 = 12;
const LARGE_FONT_SIZE: usize = 21;
/// How many characters fit on a line of a cell at the largest size.
const CHARACTERS_PER_LINE: usize = 5;

pub struct GridDrawing<'a> {
    problem: &'a Problem,
    map: &'a Map,
    lang: Lang,
    colors: ColorMode,
    font_size: usize,
}

/// What a cell's background shows. All rough terrain has one color, whatever it costs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Surface {
    Floor,
    Wall,
    Terrain,
}

impl Surface {
    fn of(cell: Cell) -> Self {
        if cell == Cell::FLOOR {
            Self::Floor
        } else if cell == Cell::WALL {
            Self::Wall
        } else {
            Self::Terrain
        }
    }
}

impl<'a> GridDrawing<'a> {
    pub fn new(timeline: &'a Timeline, map: &'a Map, lang: Lang, colors: ColorMode) -> Self {
        // G and H share the bottom line of a cell, with a space between them.
        let widths = digits::value_widths(timeline);
        let font_size = (largest_font_size(map) * CHARACTERS_PER_LINE / (widths.g + 1 + widths.h))
            .clamp(MIN_FONT_SIZE, largest_font_size(map));
        Self { problem: timeline.problem(), map, lang, colors, font_size }
    }

    /// The size of the grid without its margins.
    fn grid_size(&self) -> Size<u32> {
        let grid = self.map.grid();
        Size { width: u32::from(grid.width()) * CELL, height: u32::from(grid.height()) * CELL }
    }

    /// The floor, the walls and the terrain. Each horizontal run of equal cells is one rectangle,
    /// which keeps the file small.
    fn background(&self) -> String {
        let grid = self.map.grid();
        let mut walls = String::new();
        let mut terrain = String::new();
        for row in 0..grid.height() {
            let surfaces: Vec<Surface> = grid.row(row).map(Surface::of).collect();
            let y = u32::from(row) * CELL;
            let mut x = 0;
            for run in surfaces.chunk_by(|left, right| left == right) {
                let length = run.len() as u32 * CELL;
                let rectangle = || format!("M{x} {y}h{length}v{CELL}h-{length}z");
                match run[0] {
                    Surface::Floor => {}
                    Surface::Wall => walls += &rectangle(),
                    Surface::Terrain => terrain += &rectangle(),
                }
                x += length;
            }
        }

        let (wall_color, terrain_color) = match self.colors {
            ColorMode::Color => (WALL_COLOR, TERRAIN_COLOR),
            ColorMode::Grayscale => ("#333", "#eee"),
        };
        let Size { width, height } = self.grid_size();
        format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\
             <path d=\"{walls}\" fill=\"{wall_color}\"/>\
             <path d=\"{terrain}\" fill=\"{terrain_color}\"/>"
        )
    }

    fn grid_lines(&self) -> String {
        let Size { width, height } = self.grid_size();
        let mut path = String::new();
        for x in (0..=width).step_by(CELL as usize) {
            path += &format!("M{x} 0V{height}");
        }
        for y in (0..=height).step_by(CELL as usize) {
            path += &format!("M0 {y}H{width}");
        }
        format!("<path d=\"{path}\" fill=\"none\" stroke=\"#555\"/>")
    }

    /// The coordinates, the terrain costs, the start and the goal.
    fn labels(&self) -> String {
        format!(
            "<g>{}{}{}{}</g>",
            self.terrain_labels(),
            self.endpoint_label(Endpoint::Start, self.map.start()),
            self.endpoint_label(Endpoint::Goal, self.map.goal()),
            self.coordinate_labels(),
        )
    }

    fn coordinate_size(&self) -> usize {
        // Three digits must fit in the margin.
        if self.map.grid().height() > 100 { 13 } else { largest_font_size(self.map) }
    }

    /// The numbers of the columns and of the rows. Each axis is a group with a white background,
    /// so that a page can hold it in view while the grid scrolls under it.
    fn coordinate_labels(&self) -> String {
        let grid = self.map.grid();
        let Size { width, height } = self.grid_size();
        // These attributes are repeated on each label, because MuPDF does not inherit them.
        let style = format!(
            "text-anchor=\"middle\" font-size=\"{}\" fill=\"#444\"",
            self.coordinate_size()
        );
        let strip = MARGIN - 1;

        let mut columns = format!("<path d=\"M0-{MARGIN}h{width}v{strip}H0z\" fill=\"#fff\"/>");
        for column in 0..grid.width() {
            let x = u32::from(column) * CELL + CELL / 2;
            columns += &format!("<text x=\"{x}\" y=\"-6\" {style}>{column}</text>");
        }
        let mut rows = format!("<path d=\"M-{MARGIN} 0v{height}h{strip}V0z\" fill=\"#fff\"/>");
        for row in 0..grid.height() {
            let baseline = u32::from(row) * CELL + 36;
            rows += &format!("<text x=\"-14\" y=\"{baseline}\" {style}>{row}</text>");
        }
        format!("<g class=\"columns\">{columns}</g><g class=\"rows\">{rows}</g>")
    }

    /// The cost factor of each rough cell, at the middle of its left side.
    fn terrain_labels(&self) -> String {
        let grid = self.map.grid();
        let mut svg = String::new();
        for pos in grid.positions() {
            let Some(factor) = grid.get(pos).and_then(Cell::terrain_factor) else { continue };
            let (x, y) = top_left(pos);
            svg += &format!(
                "<text x=\"{}\" y=\"{}\" font-size=\"{NORMAL_FONT_SIZE}\">×{factor}</text>",
                x + 2,
                y + 36
            );
        }
        svg
    }

    /// A thick border just inside the cell, and the word for the start or the goal.
    fn endpoint_label(&self, endpoint: Endpoint, pos: Pos) -> String {
        let (x, y) = top_left(pos);
        let border_x = f64::from(x) + 1.5;
        let border_y = f64::from(y) + 1.5;

        // On rough terrain the word moves right, to leave room for the cost factor.
        let is_rough = self.map.grid().get(pos).and_then(Cell::terrain_factor).is_some();
        let word_x = if is_rough { x + 40 } else { x + CELL / 2 };
        let baseline = y + 35;

        let word = self.lang.endpoint_name(endpoint);
        let color = self.colors.endpoint(endpoint);
        format!(
            "<rect x=\"{border_x}\" y=\"{border_y}\" width=\"57\" height=\"57\" \
             fill=\"none\" stroke=\"{color}\" stroke-width=\"3\"/>\
             <text x=\"{word_x}\" y=\"{baseline}\" text-anchor=\"middle\" font-size=\"13\" \
             font-weight=\"bold\" fill=\"{color}\">{word}</text>"
        )
    }

    /// A cell under an overlay, which shows H or the closing order for the whole map. That value
    /// goes where F would be, and any note on it, such as `>7`, goes where G would be.
    fn overlay_cell(
        &self,
        pos: Pos,
        highlight: Option<Highlight>,
        value: &str,
        note: &str,
    ) -> String {
        let fill = highlight.map_or("none", |highlight| self.colors.fill(highlight));
        filled_cell(pos, fill, &(top_left_text(value) + &bottom_left_text(&escape_xml(note))))
    }

    fn parent_arrow(&self, pos: Pos, direction: Direction) -> String {
        // The word for the goal takes the middle of its cell, so there the arrow is at the top right.
        let (x, y) = if pos == self.map.goal() { (47, 13) } else { (32, 30) };
        // The eight directions are numbered clockwise from the right.
        let degrees = direction as u32 * 45;
        format!(
            "<path d=\"{ARROW_PATH}\" fill=\"none\" stroke=\"#000\" stroke-width=\"1.5\" \
             transform=\"translate({x} {y}) rotate({degrees})\"/>"
        )
    }
}

fn largest_font_size(map: &Map) -> usize {
    if map.grid().width() > MAX_WIDTH_FOR_NORMAL_FONT { LARGE_FONT_SIZE } else { NORMAL_FONT_SIZE }
}

/// The x and y of a cell's top left corner.
fn top_left(pos: Pos) -> (u32, u32) {
    (u32::from(pos.x) * CELL, u32::from(pos.y) * CELL)
}

/// A colored cell. The coordinates in `contents` are relative to its top left corner.
fn filled_cell(pos: Pos, fill: &str, contents: &str) -> String {
    let (x, y) = top_left(pos);
    format!(
        "<g transform=\"translate({x} {y})\">\
         <rect width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>{contents}</g>"
    )
}

fn top_left_text(text: &str) -> String {
    format!("<text x=\"4\" y=\"18\" font-weight=\"bold\">{text}</text>")
}

fn bottom_left_text(text: &str) -> String {
    format!("<text x=\"4\" y=\"56\">{text}</text>")
}

fn bottom_right_text(text: &str) -> String {
    format!("<text x=\"56\" y=\"56\" text-anchor=\"end\">{text}</text>")
}

/// A question mark in a circle, in the top right corner of a cell that a question asks about.
fn question_mark(id: NodeId) -> String {
    let (left, top) = top_left(id.pos());
    let x = left + 48;
    let y = top + 12;
    let baseline = y + 5;
    format!(
        "<circle cx=\"{x}\" cy=\"{y}\" r=\"10\" fill=\"#d7afff\"/>\
         <text x=\"{x}\" y=\"{baseline}\" text-anchor=\"middle\" font-size=\"15\" \
         font-weight=\"bold\">?</text>"
    )
}

impl Drawing for GridDrawing<'_> {
    fn size(&self) -> Size<u32> {
        let Size { width, height } = self.grid_size();
        Size { width: MARGIN + width + FAR_MARGIN, height: MARGIN + height + FAR_MARGIN }
    }

    fn group(&self, node_layer: &str) -> String {
        let background = self.background();
        let grid_lines = self.grid_lines();
        let labels = self.labels();
        let font_size = self.font_size;
        format!(
            "<g transform=\"translate({MARGIN} {MARGIN})\">{background}\
             <g class=\"cells\" font-size=\"{font_size}\">{node_layer}</g>\
             {grid_lines}{labels}</g>"
        )
    }

    fn scene(&self, scene: &Scene) -> String {
        let mut svg = String::new();
        for id in self.problem.nodes() {
            let appearance = scene.appearance(id);
            match appearance.content {
                NodeContent::SearchValues(state) => svg += &self.reached_node(state),
                NodeContent::ClosingRound(round) => {
                    svg +=
                        &self.overlay_cell(id.pos(), appearance.highlight, &round.to_string(), "");
                }
                NodeContent::Heuristic(value, note) => {
                    svg += &self.overlay_cell(id.pos(), appearance.highlight, &value, &note);
                }
                NodeContent::Nothing | NodeContent::PathSteps(_) => {}
            }
        }
        for &id in scene.asked() {
            svg += &question_mark(id);
        }
        svg
    }

    fn reached_node(&self, state: NodeDisplayState) -> String {
        let node = state.node;
        let mut contents = bottom_left_text(&node.g.to_string());
        if self.problem.shown_values().has(NodeValue::F) {
            contents += &top_left_text(&node.f.to_string());
            contents += &bottom_right_text(&node.h.to_string());
        }
        if let Some(direction) = state.direction_to_parent() {
            contents += &self.parent_arrow(node.id.pos(), direction);
        }
        filled_cell(node.id.pos(), self.colors.fill(Highlight::Role(state.role)), &contents)
    }

    /// A line through the cells would strike through their numbers. So each cell gets a frame, and
    /// only the piece of the line that is in its middle.
    fn shorter_path(&self, view: &View) -> String {
        const REACH: i16 = 9;

        let Some(path) = view.shorter_path() else { return String::new() };
        let mut svg = String::new();
        for (index, id) in path.nodes.iter().enumerate() {
            let toward = |other: Option<&NodeId>| {
                let direction = other.and_then(|other| id.pos().direction_to(other.pos()));
                let (dx, dy) = direction.map_or((0, 0), Direction::offset);
                format!("{},{}", 30 + REACH * dx, 30 + REACH * dy)
            };
            let back = toward(path.nodes[..index].last());
            let onward = toward(path.nodes.get(index + 1));
            let (x, y) = top_left(id.pos());
            svg += &format!(
                "<g transform=\"translate({x} {y})\" fill=\"none\" stroke=\"{SHORTER_PATH}\">\
                 <path d=\"M1 1H59V59H1z\" stroke-width=\"3\"/>\
                 <polyline points=\"{back} 30,30 {onward}\" stroke-opacity=\"0.55\" \
                 stroke-width=\"4\" stroke-linecap=\"round\"/></g>"
            );
        }
        svg
    }

    fn smallest_digit_size(&self) -> usize {
        let terrain_size =
            if self.problem.has_terrain() { NORMAL_FONT_SIZE } else { LARGE_FONT_SIZE };
        self.font_size.min(self.coordinate_size()).min(terrain_size)
    }

    fn fixed_legend(&self) -> Vec<LegendEntry> {
        let grid = self.map.grid();
        let has_walls = (0..grid.height()).any(|y| grid.row(y).any(|cell| cell == Cell::WALL));
        let mut entries = Vec::new();
        if has_walls {
            entries.push(LegendEntry { color: WALL_COLOR, name: self.lang.wall_label() });
        }
        if self.problem.has_terrain() {
            entries.push(LegendEntry { color: TERRAIN_COLOR, name: self.lang.terrain_label() });
        }
        entries
    }

    /// A cell's name gives its position, so `page.js` has to be told only where the walls are.
    fn node_positions(&self) -> Value {
        let grid = self.map.grid();
        let symbol = |cell| if cell == Cell::WALL { '#' } else { '.' };
        let rows: Vec<String> =
            (0..grid.height()).map(|y| grid.row(y).map(symbol).collect()).collect();
        json!({"rows": rows})
    }
}

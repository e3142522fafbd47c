//! A grid in SVG.

use std::fmt::Write;

use serde_json::{Value, json};

use super::Drawing;
use super::colors::{ColorMode, SHORTER};
use crate::export::escape;
use crate::graph::NodeId;
use crate::grid::{Cell, Endpoint, Map, Pos};
use crate::scene::{Highlight, NodeAppearance, NodeContent, NodeDisplayState, Scene, digits};
use crate::search::{NodeValue, Problem, Timeline, View};
use crate::text::Lang;

const WALL: &str = "#8a4b08";
const TERRAIN: &str = "#e0e6b8";

/// The side of a cell, in the drawing's own units.
const CELL: u32 = 60;
/// The room for the coordinates.
const MARGIN: u32 = 26;

pub struct GridDrawing<'a> {
    problem: &'a Problem,
    map: &'a Map,
    lang: Lang,
    ink: ColorMode,
    font_size: usize,
}

impl<'a> GridDrawing<'a> {
    pub fn new(timeline: &'a Timeline, map: &'a Map, lang: Lang, ink: ColorMode) -> Self {
        let [_, g, h] = digits::of_figures(timeline);
        // G and H share the bottom of a cell, and a digit is about six tenths of the size wide.
        let font_size = (84 / (g + h + 1)).clamp(3, 16);

        Self { problem: timeline.problem(), map, lang, ink, font_size }
    }

    /// An overlay's value where F would be, and its remark where G would.
    fn value(&self, id: NodeId, tint: Option<Highlight>, value: &str, remark: &str) -> String {
        let ((x, y), remark) = (corner(id.pos()), escape(remark));
        let fill = tint.map_or("none", |tint| self.ink.fill(tint));
        format!(
            "<g transform=\"translate({x} {y})\"><rect width=\"60\" height=\"60\" fill=\"{fill}\"/><text x=\"4\" y=\"17\" font-weight=\"bold\">{value}</text><text x=\"4\" y=\"56\">{remark}</text></g>"
        )
    }

    /// A question mark in the top right corner of each of these cells.
    fn asked(&self, cells: &[NodeId]) -> String {
        let mark = |id: &NodeId| {
            let pos = id.pos();
            let (x, y) = (corner(pos).0 + 48, corner(pos).1 + 12);
            format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"10\" fill=\"#d7afff\"/><text x=\"{x}\" y=\"{}\" text-anchor=\"middle\" font-size=\"15\" font-weight=\"bold\">?</text>",
                y + 5
            )
        };
        cells.iter().map(mark).collect()
    }

    /// The floor, with each run of wall or terrain as one shape.
    fn ground(&self) -> String {
        let grid = self.map.grid();
        let (mut walls, mut terrain) = (String::new(), String::new());
        for y in 0..grid.height() {
            let (row, mut x) = (grid.row(y).collect::<Vec<_>>(), 0);
            for run in row.chunk_by(|a, b| {
                (*a == Cell::WALL, *a == Cell::FLOOR) == (*b == Cell::WALL, *b == Cell::FLOOR)
            }) {
                let length = run.len() as u32 * CELL;
                if run[0] != Cell::FLOOR {
                    let shape = if run[0] == Cell::WALL { &mut walls } else { &mut terrain };
                    let _ = write!(shape, "M{x} {}h{length}v60h-{length}z", u32::from(y) * CELL);
                }
                x += length;
            }
        }
        let (wall, rough) =
            if self.ink == ColorMode::Color { (WALL, TERRAIN) } else { ("#333", "#eee") };
        let (width, height) = corner(Pos::new(grid.width(), grid.height()));
        format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/><path d=\"{walls}\" fill=\"{wall}\"/><path d=\"{terrain}\" fill=\"{rough}\"/>"
        )
    }

    fn lines(&self) -> String {
        let grid = self.map.grid();
        let (width, height) = corner(Pos::new(grid.width(), grid.height()));
        let down = (0..=width).step_by(CELL as usize).map(|x| format!("M{x} 0V{height}"));
        let across = (0..=height).step_by(CELL as usize).map(|y| format!("M0 {y}H{width}"));
        format!(
            "<path d=\"{}\" fill=\"none\" stroke=\"#555\"/>",
            down.chain(across).collect::<String>()
        )
    }

    /// The coordinates, the terrain costs and the two ends, which lie over the numbers' colors.
    fn labels(&self) -> String {
        let (map, grid) = (self.map, self.map.grid());
        // MuPDF does not hand these down from a group.
        const CENTERED: &str = "text-anchor=\"middle\" font-size=\"13\"";
        let mut svg = String::from("<g>");
        svg.extend((0..grid.width()).map(|x| {
            format!("<text x=\"{}\" y=\"-8\" {CENTERED}>{x}</text>", u32::from(x) * CELL + 30)
        }));
        svg.extend((0..grid.height()).map(|y| {
            format!("<text x=\"-13\" y=\"{}\" {CENTERED}>{y}</text>", u32::from(y) * CELL + 35)
        }));
        for pos in grid.positions() {
            let (Some(factor), (x, y)) = (grid.get(pos).and_then(Cell::roughness), corner(pos))
            else {
                continue;
            };
            let _ = write!(
                svg,
                "<text x=\"{}\" y=\"{}\" text-anchor=\"middle\" font-size=\"10\">×{factor}</text>",
                x + 10,
                y + 34
            );
        }
        for (end, pos) in [(Endpoint::Start, map.start()), (Endpoint::Goal, map.goal())] {
            let ((x, y), name) = (corner(pos), self.lang.endpoint(end));
            let is_rough = grid.get(pos).and_then(Cell::roughness).is_some();
            let color = self.ink.of_end(end);
            let _ = write!(
                svg,
                "<rect x=\"{}\" y=\"{}\" width=\"57\" height=\"57\" fill=\"none\" stroke=\"{color}\" stroke-width=\"3\"/>\
                 <text x=\"{}\" y=\"{}\" {CENTERED} font-weight=\"bold\" fill=\"{color}\">{name}</text>",
                f64::from(x) + 1.5,
                f64::from(y) + 1.5,
                x + if is_rough { 37 } else { 30 },
                y + 35
            );
        }
        svg + "</g>"
    }
}

fn corner(pos: Pos) -> (u32, u32) {
    (u32::from(pos.x) * CELL, u32::from(pos.y) * CELL)
}

impl Drawing for GridDrawing<'_> {
    fn size(&self) -> (u32, u32) {
        let grid = self.map.grid();
        (u32::from(grid.width()) * CELL + MARGIN + 2, u32::from(grid.height()) * CELL + MARGIN + 2)
    }

    fn group(&self, cells: &str) -> String {
        let (ground, lines, labels) = (self.ground(), self.lines(), self.labels());
        format!(
            "<g transform=\"translate({MARGIN} {MARGIN})\">{ground}<g class=\"cells\" font-size=\"{}\">{cells}</g>{lines}{labels}</g>",
            self.font_size
        )
    }

    fn scene(&self, scene: &Scene) -> String {
        let face = |id| {
            let NodeAppearance { highlight: tint, content, .. } = scene.appearance(id);
            match content {
                NodeContent::Figures(look) => self.cell(look),
                NodeContent::Value(value, remark) => self.value(id, tint, &value, &remark),
                NodeContent::Nothing | NodeContent::Paths(_) => String::new(),
            }
        };
        self.problem.nodes().map(face).collect::<String>() + &self.asked(scene.asked())
    }

    fn cell(&self, look: NodeDisplayState) -> String {
        let (x, y) = corner(look.node.id.pos());
        let fill = self.ink.fill(Highlight::Role(look.role));
        let mut svg = format!(
            "<g transform=\"translate({x} {y})\"><rect width=\"60\" height=\"60\" fill=\"{fill}\"/>"
        );
        svg += &format!("<text x=\"4\" y=\"56\">{}</text>", look.node.g);
        if self.problem.shown_values().has(NodeValue::F) {
            svg += &format!("<text x=\"4\" y=\"17\" font-weight=\"bold\">{}</text>", look.node.f);
            svg += &format!("<text x=\"56\" y=\"56\" text-anchor=\"end\">{}</text>", look.node.h);
        }
        if let Some(direction) = look.to_parent() {
            // The goal's name has the middle of its cell.
            let (x, y) = if look.node.id.pos() == self.map.goal() { (47, 13) } else { (32, 30) };
            let turn = direction as u32 * 45;
            svg += &format!(
                "<path d=\"M-6 0H6M2-4 6 0 2 4\" fill=\"none\" stroke=\"#000\" stroke-width=\"1.5\" transform=\"translate({x} {y}) rotate({turn})\"/>"
            );
        }
        svg + "</g>"
    }

    fn shorter_path(&self, view: &View) -> String {
        let Some(path) = view.shorter_path() else { return String::new() };
        let points: Vec<String> = path
            .nodes
            .iter()
            .map(|id| id.pos())
            .map(|pos| format!("{},{}", corner(pos).0 + 30, corner(pos).1 + 30))
            .collect();
        format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{SHORTER}\" stroke-opacity=\"0.55\" stroke-width=\"5\" stroke-linejoin=\"round\" stroke-linecap=\"round\"/>",
            points.join(" ")
        )
    }

    fn font_size(&self) -> usize {
        self.font_size
    }

    fn grounds(&self) -> Vec<(&'static str, String)> {
        let (lang, grid) = (self.lang, self.map.grid());
        let has_walls = (0..grid.height()).any(|y| grid.row(y).any(|cell| cell == Cell::WALL));
        let terrain = self.problem.has_terrain().then(|| (TERRAIN, lang.rough_ground()));
        has_walls.then(|| (WALL, lang.wall())).into_iter().chain(terrain).collect()
    }

    fn places(&self) -> Value {
        let grid = self.map.grid();
        let walls = |y| {
            grid.row(y).map(|cell| if cell == Cell::WALL { '#' } else { '.' }).collect::<String>()
        };
        json!({"rows": (0..grid.height()).map(walls).collect::<Value>()})
    }
}

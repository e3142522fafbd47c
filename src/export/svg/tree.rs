//! The search tree in SVG, from the top down as a textbook draws it.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::colors::ColorMode;
use super::common::Drawing;
use crate::export::escape;
use crate::graph::NodeId;
use crate::graph_layout::tile_name;
use crate::grid::Endpoint;
use crate::puzzle::{Board, Puzzle};
use crate::scene::{
    EdgeStyle, Highlight, NodeContent, NodeDisplayState, NodeRole, Scene, TreeOutline, TreeRowKind,
    digits,
};
use crate::search::{Algorithm, Problem, Round, ScoredNode, ShownValues, Timeline, View};
use crate::text::{Lang, Symbols, name, strip_name_marks};

const MARGIN: f64 = 16.0;
const FONT_SIZE: usize = 14;
/// Between two boxes, across and down.
const GAP: [f64; 2] = [14.0, 44.0];
const TILE: f64 = 22.0;

pub struct TreeDrawing<'a> {
    timeline: &'a Timeline,
    problem: &'a Problem,
    outline: TreeOutline,
    /// Each row's top left corner.
    corners: Vec<[f64; 2]>,
    /// The width and the height of every box.
    size: [f64; 2],
    lang: Lang,
    ink: ColorMode,
}

impl<'a> TreeDrawing<'a> {
    /// With at most this many nodes, around the current one.
    pub fn new(scene: &Scene<'a>, most: usize, lang: Lang, ink: ColorMode) -> Self {
        let (problem, outline) = (scene.problem(), scene.outline(None, most, most));
        let names = outline.twigs.iter().map(|twig| label(problem, twig.id).width() + 2);
        let sum = digits::of_figures(scene.view.timeline).iter().sum::<usize>() + 4;
        let board = problem.puzzle().map_or([0.0; 2], |puzzle| {
            [puzzle.shape.width, puzzle.shape.height].map(|side| side as f64 * TILE + 4.0)
        });
        let size =
            [(names.fold(sum, usize::max) as f64 * 8.2).max(board[0]) + 12.0, board[1] + 42.0];

        // Leaves take the next column, and a parent the middle of its children.
        let twigs = &outline.twigs;
        let (mut spans, mut leaves) = (vec![None::<[f64; 2]>; twigs.len()], 0.0);
        for row in (0..twigs.len()).rev() {
            let [first, last] = *spans[row].get_or_insert_with(|| {
                leaves += 1.0;
                [leaves; 2]
            });
            if let Some(parent) = twigs[row].parent {
                spans[parent].get_or_insert([(first + last) / 2.0; 2])[0] = (first + last) / 2.0;
            }
        }
        let corner = |(span, depth): (&Option<[f64; 2]>, usize)| {
            let column = leaves - span.map_or(0.0, |[first, last]| (first + last) / 2.0);
            [
                column * (size[0] + GAP[0]),
                depth as f64 * (size[1] + GAP[1]) + if outline.is_cut { GAP[1] / 2.0 } else { 0.0 },
            ]
        };
        let corners = spans.iter().zip(twigs.iter().map(|twig| twig.depth)).map(corner).collect();
        Self { timeline: scene.view.timeline, problem, outline, corners, size, lang, ink }
    }

    pub fn is_whole(&self) -> bool {
        self.outline.is_whole()
    }

    fn corner_of(&self, id: NodeId) -> Option<[f64; 2]> {
        let row = self
            .outline
            .twigs
            .iter()
            .position(|twig| (twig.id, twig.part) == (id, TreeRowKind::Node));
        row.map(|row| self.corners[row])
    }

    /// Where a puzzle's goal is, right of the top row.
    fn goal(&self) -> Option<(Puzzle, [f64; 2])> {
        let right = self
            .corners
            .iter()
            .map(|corner| corner[0])
            .fold(self.corners[0][0] + self.size[0] + 3.0 * GAP[0], f64::max);
        self.problem.puzzle().map(|puzzle| (puzzle, [right, self.corners[0][1]]))
    }

    fn figures(&self, node: ScoredNode) -> String {
        let Symbols { G, H, .. } = Symbols::of(self.problem.kind());
        let [f, g, h] = self.problem.shown_values().texts(node);
        let equals = if node.g.is_rounded() || node.f.is_rounded() { '≈' } else { '=' };
        match self.problem.shown_values() {
            ShownValues::OnlyG => format!("{G} {g}"),
            _ if self.problem.algorithm() == Algorithm::Greedy => format!("{G} {g}, {H} {h}"),
            _ => format!("{f} {equals} {g}+{h}"),
        }
    }

    /// `style` is the attributes of its frame, and `inside` what goes between its two lines.
    fn frame(
        &self,
        [x, y]: [f64; 2],
        style: &str,
        [title, foot]: [&str; 2],
        inside: &str,
    ) -> String {
        let ([width, height], title, foot) = (self.size, escape(title), escape(foot));
        let (middle, bottom) = (width / 2.0, height - 7.0);
        format!(
            "<g transform=\"translate({x:.1} {y:.1})\"><rect width=\"{width:.1}\" height=\"{height}\" rx=\"6\" {style}/>\
             <text x=\"{middle:.1}\" y=\"17\" text-anchor=\"middle\" font-weight=\"bold\">{title}</text>{inside}\
             <text x=\"{middle:.1}\" y=\"{bottom}\" text-anchor=\"middle\">{foot}</text></g>"
        )
    }

    /// `counted` has a bit for each place whose tile stands out.
    fn tiles(&self, board: Board, counted: u16) -> String {
        let Some(Puzzle { shape, .. }) = self.problem.puzzle() else { return String::new() };
        let tile = |(place, tile): (usize, u8)| {
            let pos = shape.pos(place);
            let x = (self.size[0] - shape.width as f64 * TILE) / 2.0 + f64::from(pos.x) * TILE;
            let (y, is_counted) = (23.0 + f64::from(pos.y) * TILE, counted >> place & 1 == 1);
            let (fill, color) = if is_counted { ("#444", "#fff") } else { ("#fff", "#000") };
            format!(
                "<rect x=\"{x:.1}\" y=\"{y}\" width=\"{TILE}\" height=\"{TILE}\" fill=\"{fill}\" stroke=\"#777\"/>\
                 <text x=\"{:.1}\" y=\"{}\" text-anchor=\"middle\" fill=\"{color}\">{tile}</text>",
                x + TILE / 2.0,
                y + 16.0
            )
        };
        shape.tiles(board).enumerate().filter(|&(_, tile)| tile != 0).map(tile).collect()
    }

    fn node(
        &self,
        id: NodeId,
        corner: [f64; 2],
        (fill, foot): (&str, &str),
        counted: u16,
    ) -> String {
        let (color, width) = if self.problem.is_goal(id) {
            (self.ink.of_end(Endpoint::Goal), 3)
        } else {
            ("#555", 1)
        };
        let style = format!("fill=\"{fill}\" stroke=\"{color}\" stroke-width=\"{width}\"");
        self.frame(
            corner,
            &style,
            [&label(self.problem, id), foot],
            &self.tiles(self.problem.board(id), counted),
        )
    }

    /// The line from a parent's box to a child's, with the step's cost or the blank's way.
    fn edge(
        &self,
        (from, above): (NodeId, [f64; 2]),
        (to, below): (NodeId, [f64; 2]),
        stroke: EdgeStyle,
    ) -> String {
        let ([x1, y1], [x2, y2]) = (
            [above[0] + self.size[0] / 2.0, above[1] + self.size[1]],
            [below[0] + self.size[0] / 2.0, below[1]],
        );
        let (color, width) = self.ink.pen(stroke);
        let dashes = if stroke == EdgeStyle::Closed { " stroke-dasharray=\"4 5\"" } else { "" };
        let text = match self.problem.puzzle() {
            Some(puzzle) => puzzle
                .shape
                .way(self.problem.board(from), self.problem.board(to))
                .map(|way| self.lang.direction(way)),
            None => self
                .problem
                .successors(from)
                .find(|&(head, _)| head == to)
                .map(|(_, cost)| cost.to_string()),
        };
        let (text, x, y) = (text.unwrap_or_default(), x1 + (x2 - x1) * 0.68, y1 + (y2 - y1) * 0.68);
        let half = 3.6 * text.width() as f64 + 2.0;
        format!(
            "<path d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\" stroke=\"{color}\" stroke-width=\"{width}\"{dashes}/>\
             <rect x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"14\" rx=\"4\" fill=\"#fff\"/>\
             <text x=\"{x:.1}\" y=\"{:.1}\" text-anchor=\"middle\" font-size=\"12\">{text}</text>",
            x - half,
            y - 7.0,
            2.0 * half,
            y + 4.0
        )
    }

    /// A row's line from its parent, and its box.
    fn twig(&self, scene: &Scene, row: usize) -> [String; 2] {
        let (twig, corner @ [x, y]) = (self.outline.twigs[row], self.corners[row]);
        let face = scene.appearance(twig.id);
        let fill = face.highlight.map_or("#fff", |tint| self.ink.fill(tint));
        let (fill, foot, stroke) = match (twig.part, face.content) {
            (TreeRowKind::Left(old), _) => ("#fff", self.figures(old), EdgeStyle::Closed),
            (TreeRowKind::Asked, _) => ("#e6ccff", "?".to_owned(), EdgeStyle::Asked),
            (_, NodeContent::Figures(look)) => (fill, self.figures(look.node), stroke(look.role)),
            _ => (fill, scene.tile_text(twig.id).brief(), EdgeStyle::Plain),
        };
        let above = twig.parent.map(|parent| (self.outline.twigs[parent].id, self.corners[parent]));
        let edge =
            above.map(|above| self.edge(above, (twig.id, corner), stroke)).unwrap_or_default();
        let (mut svg, [width, height]) =
            (self.node(twig.id, corner, (fill, &foot), scene.counted_tiles(twig.id)), self.size);
        if let TreeRowKind::Left(_) = twig.part {
            svg += &format!(
                "<path d=\"M{x:.1} {:.1}l{width:.1} -{height}\" stroke=\"#b34700\" stroke-width=\"2\"/>",
                y + height
            );
        }
        let picked = scene.view.closed_in(twig.id).or(scene
            .view
            .current()
            .filter(|node| node.id == twig.id)
            .map(|_| scene.view.round()));
        svg.extend(
            picked.filter(|_| twig.part == TreeRowKind::Node).map(|round| ring(corner, round)),
        );
        let beyond = [
            (twig.folded > 0, y + height + 15.0, format!("+{}", twig.folded)),
            (row == 0 && self.outline.is_cut, y - 8.0, "⋮".to_owned()),
        ];
        for (_, y, text) in beyond.into_iter().filter(|&(applies, ..)| applies) {
            svg += &format!(
                "<text x=\"{:.1}\" y=\"{y:.1}\" text-anchor=\"middle\" fill=\"#555\">{text}</text>",
                x + width / 2.0
            );
        }
        [edge, svg]
    }
}

fn label(problem: &Problem, id: NodeId) -> String {
    tile_name(&strip_name_marks(&name(problem, id)))
}

/// The round that picked a node, over the corner of its box.
fn ring([x, y]: [f64; 2], round: Round) -> String {
    let half = 5.0 + 3.5 * round.to_string().len() as f64;
    format!(
        "<rect x=\"{:.1}\" y=\"{:.1}\" width=\"{}\" height=\"17\" rx=\"8.5\" fill=\"#fff\" stroke=\"#000\"/>\
         <text x=\"{:.1}\" y=\"{:.1}\" text-anchor=\"middle\" font-size=\"12\">{round}</text>",
        x - 6.0,
        y - 9.0,
        2.0 * half,
        x - 6.0 + half,
        y + 4.0
    )
}

fn stroke(role: NodeRole) -> EdgeStyle {
    match role {
        NodeRole::Added => EdgeStyle::Added,
        NodeRole::Improved | NodeRole::Rerouted => EdgeStyle::Improved,
        NodeRole::Path => EdgeStyle::Path,
        _ => EdgeStyle::Plain,
    }
}

impl Drawing for TreeDrawing<'_> {
    fn size(&self) -> (u32, u32) {
        let goal = self.goal().map(|(_, corner)| corner);
        let [width, height] = [0, 1].map(|axis| {
            let last =
                self.corners.iter().chain(&goal).map(|corner| corner[axis]).fold(0.0, f64::max);
            (last + self.size[axis] + 2.0 * MARGIN) as u32
        });
        (width, height)
    }

    fn group(&self, cells: &str) -> String {
        let goal = self.goal().map(|(puzzle, corner)| {
            let style = format!(
                "fill=\"#fff\" stroke=\"{}\" stroke-width=\"3\"",
                self.ink.of_end(Endpoint::Goal)
            );
            self.frame(
                corner,
                &style,
                [&self.lang.board_name(Endpoint::Goal), ""],
                &self.tiles(puzzle.goal, 0),
            )
        });
        format!(
            "<g transform=\"translate({MARGIN} {MARGIN})\" font-size=\"{FONT_SIZE}\">{}<g class=\"cells\">{cells}</g></g>",
            goal.unwrap_or_default()
        )
    }

    fn scene(&self, scene: &Scene) -> String {
        let (edges, boxes): (String, String) = (0..self.corners.len())
            .map(|row| self.twig(scene, row).into())
            .unzip::<String, String, _, _>();
        edges + &boxes
    }

    /// A node keeps the place that it has in the end, and its line goes to its parent of the moment.
    fn cell(&self, NodeDisplayState { role, node }: NodeDisplayState) -> String {
        let Some(corner) = self.corner_of(node.id) else { return String::new() };
        let above = node.parent.and_then(|parent| Some((parent, self.corner_of(parent)?)));
        let edge = above.map(|above| self.edge(above, (node.id, corner), stroke(role)));
        let counted = self.problem.counted_tiles(node.id);
        let first = self
            .timeline
            .picks_of(node.id)
            .last()
            .filter(|_| matches!(role, NodeRole::Current | NodeRole::Closed));
        let ring = first.map(|round| ring(corner, round)).unwrap_or_default();
        edge.unwrap_or_default()
            + &self.node(
                node.id,
                corner,
                (self.ink.fill(Highlight::Role(role)), &self.figures(node)),
                counted,
            )
            + &ring
    }

    /// A tree has only the routes that were taken.
    fn shorter_path(&self, _: &View) -> String {
        String::new()
    }

    fn font_size(&self) -> usize {
        FONT_SIZE
    }

    fn grounds(&self) -> Vec<(&'static str, String)> {
        let counted = self
            .problem
            .puzzle()
            .filter(|_| self.problem.has_h())
            .map(|_| ("#444", self.lang.counted(self.problem.kind())));
        [(self.ink.of_end(Endpoint::Goal), self.lang.endpoint(Endpoint::Goal))]
            .into_iter()
            .chain(counted)
            .collect()
    }

    fn places(&self) -> Value {
        let [width, height] = self.size;
        let boxes = self.outline.twigs.iter().zip(&self.corners);
        json!({"boxes": boxes.map(|(twig, [x, y])| json!([strip_name_marks(&name(self.problem, twig.id)), [x, y, width, height]])).collect::<Value>()})
    }

    fn nodes(&self, _: &Problem) -> Vec<NodeId> {
        self.outline.twigs.iter().map(|twig| twig.id).collect()
    }

    fn is_tree(&self) -> bool {
        true
    }
}

//! A graph in SVG.
//!
//! The positions come from `graph_layout`, as they do on the screen. It measures in characters,
//! which are scaled here to the drawing's units. Each node is a *tile*: a box with its name, F at
//! the top left, G at the bottom left and H at the bottom right.
//!
//! The fixed part has every edge and a white tile for every node. The layer of nodes draws colored
//! edges and tiles over those, and the labels go on top.

use std::rc::Rc;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::colors::{ASKED_NODE, BLACK, CLOSED_EDGE, ColorMode, Stroke, WHITE};
use super::drawing::{DASHED, Drawing, LegendEntry, escape_xml};
use super::geometry::{Point, Rect, Size};
use crate::graph::{Graph, NodeId};
use crate::graph_layout::{
    Area, Caption, EdgeLabel, EdgeRoute, GraphLayout, LayoutCache, TileDetail, TileRequirements,
};
use crate::grid::Endpoint;
use crate::scene::{
    EdgeStyle, Highlight, NodeContent, NodeDisplayState, NodeRole, Scene, TileText, ViewOptions,
    digits,
};
use crate::search::{Moment, NodeValue, Problem, Timeline, View};
use crate::text::Lang;

/// The size of one character of the layout, in the drawing's units.
const CHARACTER: Size<f64> = Size { width: 10.0, height: 20.0 };
const MARGIN: u32 = 16;
const FONT_SIZE: usize = 15;
/// The space between the side of a tile and its text.
const PADDING: f64 = 5.0;

const MAX_SMALL_GRAPH_NODES: usize = 12;
/// A cost's label must leave this much of its line visible, or else it moves off the line.
const MIN_VISIBLE_LINE: usize = 18;

/// What a graph is laid out for, which decides the shape of its canvas.
#[derive(Clone, Copy)]
pub enum Format {
    Paper,
    Slide,
    /// A laptop's browser, in which the narration leaves a wide, low strip.
    WideScreen,
    Phone,
}

impl Format {
    /// The columns and rows that the layout may use.
    fn canvas_size(self, graph: &Graph) -> (u16, u16) {
        let is_small = graph.nodes().len() <= MAX_SMALL_GRAPH_NODES;
        match self {
            Self::Paper => (76, 24),
            Self::Slide if is_small => (64, 22),
            Self::Slide => (76, 27),
            Self::WideScreen if is_small => (76, 18),
            Self::WideScreen => (104, 22),
            Self::Phone if is_small => (42, 16),
            Self::Phone => (52, 22),
        }
    }
}

pub struct GraphDrawing<'a> {
    problem: &'a Problem,
    layout: Rc<GraphLayout>,
    lang: Lang,
    colors: ColorMode,
}

impl<'a> GraphDrawing<'a> {
    /// Returns `None` if the graph is too large to lay out.
    pub fn new(
        timeline: &'a Timeline,
        graph: &Graph,
        options: ViewOptions,
        format: Format,
        lang: Lang,
        colors: ColorMode,
    ) -> Option<Self> {
        let canvas = format.canvas_size(graph);
        let requirements = TileRequirements {
            value_widths: digits::tile_value_widths(
                graph,
                &[Scene::new(timeline, Moment::End, options)],
            ),
            has_marks: true,
            may_shorten_names: colors == ColorMode::Color,
        };
        let details = &[TileDetail::Spacious, TileDetail::Full];
        let layout = LayoutCache::default().layout(graph, canvas, requirements, details)?;
        Some(Self { problem: timeline.problem(), layout, lang, colors })
    }

    fn tile_bounds(&self, id: NodeId) -> Rect {
        to_drawing_units(self.layout.tiles[id.index()])
    }

    fn tile(&self, id: NodeId, fill: &str, text: &TileText) -> String {
        let Rect { x, y, width, height } = self.tile_bounds(id);
        let right = width - PADDING;
        let bottom = height - PADDING;
        let name_position = match self.layout.detail {
            TileDetail::Spacious => {
                format!("x=\"{}\" y=\"35\" text-anchor=\"middle\"", width / 2.0)
            }
            TileDetail::Full | TileDetail::Brief => {
                format!("x=\"{right}\" y=\"17\" text-anchor=\"end\"")
            }
        };

        let name = escape_xml(&self.layout.names[id.index()]);
        let top_left = escape_xml(&text.top_left);
        let bottom_left = escape_xml(&text.bottom_left);
        let bottom_right = escape_xml(&text.bottom_right);
        format!(
            "<g transform=\"translate({x} {y})\">\
             <rect width=\"{width}\" height=\"{height}\" rx=\"5\" fill=\"{fill}\" stroke=\"#555\"/>\
             <text {name_position} font-weight=\"bold\">{name}</text>\
             <text x=\"{PADDING}\" y=\"17\" font-weight=\"bold\">{top_left}</text>\
             <text x=\"{PADDING}\" y=\"{bottom}\">{bottom_left}</text>\
             <text x=\"{right}\" y=\"{bottom}\" text-anchor=\"end\">{bottom_right}</text></g>"
        )
    }

    /// The points of the part of a route that is outside its two tiles.
    ///
    /// A route runs from the center of one tile to the center of the other. Each straight segment
    /// is clipped by sampling it, and keeping the first and last samples that are in neither tile.
    fn visible_points(&self, route: &EdgeRoute) -> Vec<Point> {
        const SAMPLES: u32 = 400;

        let from_tile = self.tile_bounds(route.edge.from);
        let to_tile = self.tile_bounds(route.edge.to);
        let is_outside = |&point: &Point| !from_tile.contains(point) && !to_tile.contains(point);

        let mut points = Vec::new();
        for segment in route.points.windows(2) {
            let [start_x, start_y] = segment[0];
            let [end_x, end_y] = segment[1];
            let sample = |index: u32| {
                let fraction = f64::from(index) / f64::from(SAMPLES);
                Point {
                    x: CHARACTER.width * (start_x + fraction * (end_x - start_x)),
                    y: CHARACTER.height * (start_y + fraction * (end_y - start_y)),
                }
            };
            let mut outside = (0..=SAMPLES).map(sample).filter(is_outside);
            if let Some(first) = outside.next() {
                points.push(first);
            }
            if let Some(last) = outside.next_back() {
                points.push(last);
            }
        }
        points.dedup();
        points
    }

    /// The line between two tiles. It stands for one edge, or for an edge and its reverse.
    fn route(&self, route: &EdgeRoute, style: EdgeStyle) -> String {
        let points = self.visible_points(route);
        let coordinates: Vec<String> =
            points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect();
        let Stroke { color, width } = self.colors.stroke(style);
        let dashes = if route.edges().all(|edge| edge.is_closed) { DASHED } else { "" };
        let mut svg = format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{color}\" \
             stroke-width=\"{width}\"{dashes}/>",
            coordinates.join(" ")
        );

        // A two-way edge has no arrowheads. Otherwise each direction that exists has one.
        if route.is_two_way() {
            return svg;
        }
        if let Some(&[before_last, last]) = points.last_chunk() {
            svg += &arrowhead(before_last, last, color);
        }
        if route.edges().count() > 1
            && let Some(&[first, second]) = points.first_chunk()
        {
            svg += &arrowhead(second, first, color);
        }
        svg
    }

    fn route_of(&self, from: NodeId, to: NodeId) -> Option<&EdgeRoute> {
        let mut routes = self.layout.routes.iter();
        routes.find(|route| route.edges().any(|edge| edge.from == from && edge.to == to))
    }

    /// The line of the edge between two nodes, or nothing if they have no edge.
    fn edge(&self, from: NodeId, to: NodeId, style: EdgeStyle) -> String {
        self.route_of(from, to).map(|route| self.route(route, style)).unwrap_or_default()
    }

    /// The costs of the edges, the start and the goals.
    fn labels(&self) -> String {
        let mut svg: String =
            self.layout.labels.iter().map(|label| self.cost_label(label)).collect();
        svg += &self.endpoint_border(Endpoint::Start, self.problem.map_node(self.problem.start()));
        for goal in self.problem.goals() {
            svg += &self.endpoint_border(Endpoint::Goal, goal);
        }
        svg.extend(self.layout.captions.iter().map(|&caption| self.caption(caption)));
        svg
    }

    /// An edge's cost, on a white box that hides the lines behind it.
    fn cost_label(&self, label: &EdgeLabel) -> String {
        let Rect { x, y, width, height } = self.label_box(label);
        let center = x + width / 2.0;
        let baseline = y + 13.5;
        let is_colored = label.edge.is_closed && self.colors == ColorMode::Color;
        let color = if is_colored { CLOSED_EDGE } else { BLACK };
        format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width}\" height=\"{height}\" \
             rx=\"6\" fill=\"#fff\"/>\
             <text x=\"{center:.1}\" y=\"{baseline:.1}\" text-anchor=\"middle\" fill=\"{color}\">{}</text>",
            label.text
        )
    }

    /// The box of a label. On a line so short that the box would hide it, the box moves aside by
    /// the least distance that frees the line and covers no tile.
    fn label_box(&self, label: &EdgeLabel) -> Rect {
        const MAX_SHIFT: u8 = 30;

        let Rect { x, y, width, height } = to_drawing_units(label.area);
        let on_line = Rect { x: x - 2.0, y: y + 2.0, width: width + 4.0, height: height - 4.0 };
        let Some(route) = self.route_of(label.edge.from, label.edge.to) else { return on_line };
        let line = sample_line(&self.visible_points(route));
        let hidden_length = |area: Rect| line.iter().filter(|&&point| area.contains(point)).count();
        if line.len() - hidden_length(on_line) >= MIN_VISIBLE_LINE {
            return on_line;
        }

        for distance in (0..=MAX_SHIFT).step_by(2).map(f64::from) {
            for (dx, dy) in [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)] {
                let moved =
                    Rect { x: on_line.x + dx * distance, y: on_line.y + dy * distance, ..on_line };
                let covers_tile =
                    self.layout.tiles.iter().any(|&tile| to_drawing_units(tile).overlaps(moved));
                if hidden_length(moved.with_margin(3.0)) == 0 && !covers_tile {
                    return moved;
                }
            }
        }
        on_line
    }

    /// A thick border around the tile of the start or of a goal.
    fn endpoint_border(&self, endpoint: Endpoint, id: NodeId) -> String {
        let Rect { x, y, width, height } = self.tile_bounds(id);
        let color = self.colors.endpoint(endpoint);
        format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"5\" \
             fill=\"none\" stroke=\"{color}\" stroke-width=\"3\"/>"
        )
    }

    fn caption(&self, caption: Caption) -> String {
        let word = self.lang.endpoint_name(caption.endpoint);
        let Rect { x, y, width, .. } = to_drawing_units(caption.word_area(word.width() as u16));
        let center = x + width / 2.0;
        let baseline = y + 15.0;
        let color = self.colors.endpoint(caption.endpoint);
        format!(
            "<text x=\"{center}\" y=\"{baseline}\" text-anchor=\"middle\" font-weight=\"bold\" \
             fill=\"{color}\">{word}</text>"
        )
    }
}

/// Points along a polyline, one unit apart.
fn sample_line(points: &[Point]) -> Vec<Point> {
    let mut samples = Vec::new();
    for segment in points.windows(2) {
        let dx = segment[1].x - segment[0].x;
        let dy = segment[1].y - segment[0].y;
        let length = dx.hypot(dy);
        for step in 0..length as u32 {
            let fraction = f64::from(step) / length;
            samples
                .push(Point { x: segment[0].x + dx * fraction, y: segment[0].y + dy * fraction });
        }
    }
    samples
}

/// A triangle with its tip at `tip`, pointing away from `from`.
fn arrowhead(from: Point, tip: Point, color: &str) -> String {
    let Point { x, y } = tip;
    let degrees = (y - from.y).atan2(x - from.x).to_degrees();
    format!(
        "<path d=\"M1 0-13-6V6z\" fill=\"{color}\" \
         transform=\"translate({x:.1} {y:.1}) rotate({degrees:.0})\"/>"
    )
}

fn to_drawing_units(area: Area) -> Rect {
    Rect {
        x: f64::from(area.x) * CHARACTER.width,
        y: f64::from(area.y) * CHARACTER.height,
        width: f64::from(area.width) * CHARACTER.width,
        height: f64::from(area.height) * CHARACTER.height,
    }
}

impl Drawing for GraphDrawing<'_> {
    fn size(&self) -> Size<u32> {
        let (columns, rows) = self.layout.size;
        Size {
            width: u32::from(columns) * CHARACTER.width as u32 + 2 * MARGIN,
            height: u32::from(rows) * CHARACTER.height as u32 + 2 * MARGIN,
        }
    }

    fn group(&self, node_layer: &str) -> String {
        let mut background = String::new();
        for route in &self.layout.routes {
            background += &self.route(route, EdgeStyle::unhighlighted(route.edge));
        }
        // A graph's H is part of the problem, so it is shown even before a node is reached.
        for id in self.problem.nodes() {
            let mut text = TileText::default();
            if self.problem.shown_values().has(NodeValue::H) {
                text.bottom_right = self.problem.h(id).to_string();
            }
            background += &self.tile(id, WHITE, &text);
        }
        let labels = self.labels();
        format!(
            "<g transform=\"translate({MARGIN} {MARGIN})\" font-size=\"{FONT_SIZE}\">\
             {background}<g class=\"cells\">{node_layer}</g>{labels}</g>"
        )
    }

    fn scene(&self, scene: &Scene) -> String {
        let mut svg = String::new();

        // A style that sorts later is drawn over an earlier one.
        let mut edges: Vec<_> = scene.edge_styles().into_iter().collect();
        edges.sort_by_key(|&(ends, style)| (style, ends));
        for ((from, to), style) in edges {
            svg += &self.edge(from, to, style);
        }

        for id in self.problem.nodes() {
            let appearance = scene.appearance(id);
            let text = scene.tile_text(id);
            let fill = if appearance.is_asked {
                ASKED_NODE
            } else {
                appearance.highlight.map_or(WHITE, |highlight| self.colors.fill(highlight))
            };
            svg += &self.tile(id, fill, &text);
        }
        svg
    }

    fn reached_node(&self, state: NodeDisplayState) -> String {
        let id = state.node.id;
        let style = match state.role {
            NodeRole::Added => EdgeStyle::Added,
            NodeRole::Improved | NodeRole::Rerouted => EdgeStyle::Improved,
            NodeRole::Path => EdgeStyle::Path,
            _ => EdgeStyle::Parent,
        };
        let edge = state.node.parent.map(|parent| self.edge(parent, id, style)).unwrap_or_default();
        let text =
            NodeContent::SearchValues(state).tile_text(self.problem.shown_values(), String::new());
        edge + &self.tile(id, self.colors.fill(Highlight::Role(state.role)), &text)
    }

    fn shorter_path(&self, view: &View) -> String {
        let Some(path) = view.shorter_path() else { return String::new() };
        let mut svg = String::new();
        for step in path.nodes.windows(2) {
            let from = self.problem.map_node(step[0]);
            let to = self.problem.map_node(step[1]);
            svg += &self.edge(from, to, EdgeStyle::ShorterPath);
        }
        svg
    }

    fn smallest_digit_size(&self) -> usize {
        FONT_SIZE
    }

    fn fixed_legend(&self) -> Vec<LegendEntry> {
        let entry = |endpoint| LegendEntry {
            color: self.colors.endpoint(endpoint),
            name: self.lang.endpoint_name(endpoint),
        };
        vec![entry(Endpoint::Start), entry(Endpoint::Goal)]
    }

    fn node_positions(&self) -> Value {
        let name_and_box = |id| json!([self.problem.label(id), self.tile_bounds(id).json()]);
        let boxes: Value = self.problem.nodes().map(name_and_box).collect();
        json!({"boxes": boxes})
    }
}

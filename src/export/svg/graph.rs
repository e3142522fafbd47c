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

/// The columns and rows that the layout may use.
const NORMAL_CANVAS: (u16, u16) = (76, 24);
const TALL_CANVAS: (u16, u16) = (76, 30);
/// This is narrow enough for a phone to show it at a size that can be read.
const PHONE_CANVAS: (u16, u16) = (42, 16);
const MAX_NODES_ON_NORMAL_CANVAS: usize = 12;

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
        lang: Lang,
        colors: ColorMode,
    ) -> Option<Self> {
        // A grayscale drawing is for a worksheet, where it shares the page with a table.
        let is_tall =
            graph.nodes().len() > MAX_NODES_ON_NORMAL_CANVAS && colors == ColorMode::Color;
        let canvas = if is_tall { TALL_CANVAS } else { NORMAL_CANVAS };
        Self::on_canvas(canvas, timeline, graph, options, lang, colors)
    }

    pub fn for_phone(
        timeline: &'a Timeline,
        graph: &Graph,
        lang: Lang,
        colors: ColorMode,
    ) -> Option<Self> {
        Self::on_canvas(PHONE_CANVAS, timeline, graph, ViewOptions::default(), lang, colors)
    }

    fn on_canvas(
        canvas: (u16, u16),
        timeline: &'a Timeline,
        graph: &Graph,
        options: ViewOptions,
        lang: Lang,
        colors: ColorMode,
    ) -> Option<Self> {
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

    /// The route of the edge between two nodes, or nothing if they have no edge.
    fn edge(&self, from: NodeId, to: NodeId, style: EdgeStyle) -> String {
        let has_edge =
            |route: &&EdgeRoute| route.edges().any(|edge| edge.from == from && edge.to == to);
        match self.layout.routes.iter().find(has_edge) {
            Some(route) => self.route(route, style),
            None => String::new(),
        }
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

    /// An edge's cost, on a white box that hides the line behind it.
    fn cost_label(&self, label: &EdgeLabel) -> String {
        const SIDE_PADDING: f64 = 3.0;

        let Rect { x, y, width, height } = to_drawing_units(label.area);
        let box_x = x - SIDE_PADDING;
        let box_width = width + 2.0 * SIDE_PADDING;
        let center = x + width / 2.0;
        let baseline = y + 15.0;
        let is_colored = label.edge.is_closed && self.colors == ColorMode::Color;
        let color = if is_colored { CLOSED_EDGE } else { BLACK };
        format!(
            "<rect x=\"{box_x}\" y=\"{y}\" width=\"{box_width}\" height=\"{height}\" \
             rx=\"6\" fill=\"#fff\"/>\
             <text x=\"{center}\" y=\"{baseline}\" text-anchor=\"middle\" fill=\"{color}\">{}</text>",
            label.text
        )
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

    fn font_size(&self) -> usize {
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

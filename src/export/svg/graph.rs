//! A graph in SVG, from the same plan as on screen.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{ColorMode, Drawing};
use crate::export::escape;
use crate::graph::NodeId;
use crate::graph_layout::{
    Area, EdgeLabel, EdgeRoute, GraphLayout, LayoutCache, TileDetail, TileRequirements, tile_name,
};
use crate::grid::Endpoint;
use crate::scene::{
    EdgeStyle, Highlight, NodeAppearance, NodeContent, NodeDisplayState, NodeRole, Scene, TileText,
    ViewOptions, digits,
};
use crate::search::{Moment, NodeValue, Problem, Timeline, View};
use crate::text::Lang;

/// The width and the height of one character of the plan.
const UNIT: [f64; 2] = [10.0, 20.0];
/// The second is for a graph of more than a dozen nodes, unless it shares a sheet with a table.
const ROOMS: [(u16, u16); 2] = [(76, 24), (76, 30)];
const MARGIN: u32 = 16;
const FONT_SIZE: usize = 15;
const CLOSED: &str = "#b34700";

pub struct GraphDrawing<'a> {
    problem: &'a Problem,
    plan: Rc<GraphLayout>,
    lang: Lang,
    ink: ColorMode,
}

impl<'a> GraphDrawing<'a> {
    pub fn new(
        timeline: &'a Timeline,
        lens: ViewOptions,
        lang: Lang,
        ink: ColorMode,
    ) -> Option<Self> {
        let (problem, graph) = (timeline.problem(), timeline.problem().graph()?);
        let needs = TileRequirements {
            digits: digits::of_tiles(graph, &[Scene::new(timeline, Moment::End, lens)]),
            has_marks: true,
        };
        Some(Self {
            problem,
            plan: LayoutCache::default().layout(
                graph,
                ROOMS[usize::from(graph.nodes().len() > 12 && ink == ColorMode::Color)],
                needs,
                &[TileDetail::Roomy, TileDetail::Full],
            )?,
            lang,
            ink,
        })
    }

    fn tile(&self, id: NodeId, fill: &str, corners: &TileText) -> String {
        let ([x, y, width, height], name) =
            (bounds(self.plan.tiles[id.index()]), escape(&tile_name(self.plan.graph.name(id))));
        let (right, bottom) = (width - 5.0, height - 5.0);
        let name_place = match self.plan.shape {
            TileDetail::Roomy => format!("x=\"{}\" y=\"35\" text-anchor=\"middle\"", width / 2.0),
            _ => format!("x=\"{right}\" y=\"17\" text-anchor=\"end\""),
        };
        let [top_left, bottom_left, bottom_right] =
            [&corners.top_left, &corners.bottom_left, &corners.bottom_right]
                .map(|text| escape(text));
        format!(
            "<g transform=\"translate({x} {y})\"><rect width=\"{width}\" height=\"{height}\" rx=\"5\" fill=\"{fill}\" stroke=\"#555\"/>\
             <text {name_place} font-weight=\"bold\">{name}</text><text x=\"5\" y=\"17\" font-weight=\"bold\">{top_left}</text>\
             <text x=\"5\" y=\"{bottom}\">{bottom_left}</text><text x=\"{right}\" y=\"{bottom}\" text-anchor=\"end\">{bottom_right}</text></g>"
        )
    }

    /// The part of a road that is outside its two tiles, in the drawing's units.
    fn line(&self, road: &EdgeRoute) -> Vec<[f64; 2]> {
        let tiles = [road.edge.from, road.edge.to].map(|id| bounds(self.plan.tiles[id.index()]));
        let is_outside = |&[x, y]: &[f64; 2]| {
            tiles.iter().all(|&[left, top, width, height]| {
                x < left || x > left + width || y < top || y > top + height
            })
        };
        let mut line: Vec<[f64; 2]> = Vec::new();
        for piece in road.points.windows(2) {
            let point = |step: u32| {
                [0, 1].map(|axis| {
                    UNIT[axis]
                        * (piece[0][axis]
                            + f64::from(step) / 400.0 * (piece[1][axis] - piece[0][axis]))
                })
            };
            let mut outside = (0..=400).map(point).filter(is_outside);
            line.extend(outside.next().into_iter().chain(outside.next_back()));
        }
        line.dedup();
        line
    }

    fn road(&self, road: &EdgeRoute, stroke: EdgeStyle) -> String {
        let (line, (color, width)) = (self.line(road), self.ink.pen(stroke));
        let points: Vec<String> = line.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        let dashes =
            if road.edges().all(|edge| edge.is_closed) { " stroke-dasharray=\"4 5\"" } else { "" };
        let mut svg = format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\"{dashes}/>",
            points.join(" ")
        );
        let ends = [
            line.last_chunk().map(|&[from, to]| (from, to)),
            line.first_chunk().map(|&[to, from]| (from, to)),
        ];
        for ([from_x, from_y], [x, y]) in ends
            .into_iter()
            .take(if road.is_two_way() { 0 } else { road.edges().count() })
            .flatten()
        {
            let turn = (y - from_y).atan2(x - from_x).to_degrees();
            svg += &format!(
                "<path d=\"M1 0-13-6V6z\" fill=\"{color}\" transform=\"translate({x:.1} {y:.1}) rotate({turn:.0})\"/>"
            );
        }
        svg
    }

    fn step(&self, from: NodeId, to: NodeId, stroke: EdgeStyle) -> String {
        let road = self
            .plan
            .roads
            .iter()
            .find(|road| road.edges().any(|edge| (edge.from, edge.to) == (from, to)));
        road.map(|road| self.road(road, stroke)).unwrap_or_default()
    }

    /// The costs and the two ends, which lie over the colors.
    fn labels(&self) -> String {
        let cost = |label: &EdgeLabel| {
            let ([x, y, width, height], color) = (
                bounds(label.area),
                if label.edge.is_closed && self.ink == ColorMode::Color { CLOSED } else { "#000" },
            );
            format!(
                "<rect x=\"{}\" y=\"{y}\" width=\"{}\" height=\"{height}\" rx=\"6\" fill=\"#fff\"/><text x=\"{}\" y=\"{}\" text-anchor=\"middle\" fill=\"{color}\">{}</text>",
                x - 3.0,
                width + 6.0,
                x + width / 2.0,
                y + 15.0,
                label.text
            )
        };
        let goals = self.problem.goals().into_iter().map(|goal| (Endpoint::Goal, goal));
        let end = |(end, id): (Endpoint, NodeId)| {
            let ([x, y, width, height], color) =
                (bounds(self.plan.tiles[id.index()]), self.ink.of_end(end));
            let mut svg = format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"5\" fill=\"none\" stroke=\"{color}\" stroke-width=\"3\"/>"
            );
            if self.plan.shape == TileDetail::Roomy {
                svg += &format!(
                    "<text x=\"{}\" y=\"{}\" text-anchor=\"end\" font-size=\"11\" fill=\"{color}\">{}</text>",
                    x + width - 5.0,
                    y + 14.0,
                    self.lang.endpoint(end)
                );
            }
            svg
        };
        self.plan
            .labels
            .iter()
            .map(cost)
            .chain(
                [(Endpoint::Start, self.problem.map_node(self.problem.start()))]
                    .into_iter()
                    .chain(goals)
                    .map(end),
            )
            .collect()
    }
}

/// The left, the top, the width and the height.
fn bounds(Area { x, y, width, height }: Area) -> [f64; 4] {
    [(x, 0), (y, 1), (width, 0), (height, 1)]
        .map(|(characters, axis)| f64::from(characters) * UNIT[axis])
}

impl Drawing for GraphDrawing<'_> {
    fn size(&self) -> (u32, u32) {
        (
            u32::from(self.plan.size.0) * UNIT[0] as u32 + 2 * MARGIN,
            u32::from(self.plan.size.1) * UNIT[1] as u32 + 2 * MARGIN,
        )
    }

    fn group(&self, cells: &str) -> String {
        let roads: String = self
            .plan
            .roads
            .iter()
            .map(|road| self.road(road, EdgeStyle::at_rest(road.edge)))
            .collect();
        let h = |id| {
            if self.problem.shown_values().has(NodeValue::H) {
                self.problem.h(id).to_string()
            } else {
                String::new()
            }
        };
        let tiles: String = self
            .problem
            .nodes()
            .map(|id| {
                self.tile(id, "#fff", &TileText { bottom_right: h(id), ..TileText::default() })
            })
            .collect();
        format!(
            "<g transform=\"translate({MARGIN} {MARGIN})\" font-size=\"{FONT_SIZE}\">{roads}{tiles}<g class=\"cells\">{cells}</g>{}</g>",
            self.labels()
        )
    }

    fn scene(&self, scene: &Scene) -> String {
        let mut strokes = Vec::from_iter(scene.edge_styles());
        strokes.sort_by_key(|&(step, stroke)| (stroke, step));
        let tile = |id| {
            let (NodeAppearance { highlight: tint, is_asked, .. }, mut corners) =
                (scene.appearance(id), scene.tile_text(id));
            if is_asked && corners.top_left.is_empty() {
                corners.top_left.push('?');
            }
            self.tile(
                id,
                if is_asked { "#e6ccff" } else { tint.map_or("#fff", |tint| self.ink.fill(tint)) },
                &corners,
            )
        };
        strokes
            .into_iter()
            .map(|((from, to), stroke)| self.step(from, to, stroke))
            .chain(self.problem.nodes().map(tile))
            .collect()
    }

    fn cell(&self, look: NodeDisplayState) -> String {
        let stroke = match look.role {
            NodeRole::Added => EdgeStyle::Added,
            NodeRole::Improved | NodeRole::Rerouted => EdgeStyle::Improved,
            NodeRole::Path => EdgeStyle::Path,
            _ => EdgeStyle::Parent,
        };
        let (id, corners) = (
            look.node.id,
            NodeContent::Figures(look).tile_text(self.problem.shown_values(), String::new()),
        );
        look.node.parent.map(|parent| self.step(parent, id, stroke)).unwrap_or_default()
            + &self.tile(id, self.ink.fill(Highlight::Role(look.role)), &corners)
    }

    fn shorter_path(&self, view: &View) -> String {
        let steps = view.shorter_path().into_iter().flat_map(|path| path.nodes.windows(2));
        steps
            .map(|pair| {
                self.step(
                    self.problem.map_node(pair[0]),
                    self.problem.map_node(pair[1]),
                    EdgeStyle::Shorter,
                )
            })
            .collect()
    }

    fn font_size(&self) -> usize {
        FONT_SIZE
    }

    fn grounds(&self) -> Vec<(&'static str, String)> {
        [Endpoint::Start, Endpoint::Goal]
            .map(|end| (self.ink.of_end(end), self.lang.endpoint(end)))
            .into()
    }

    fn places(&self) -> Value {
        json!({"boxes": self.problem.nodes().map(|id| json!([self.problem.label(id), bounds(self.plan.tiles[id.index()])])).collect::<Value>()})
    }
}

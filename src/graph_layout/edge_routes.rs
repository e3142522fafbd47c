//! Edge routing: given the tiles, finds the line to draw for each edge.
//!
//! A straight line is tried first. If it would pass through another node's tile, parabolas that
//! bend more and more to either side are tried. Two edges in opposite directions share one route.

use std::collections::HashSet;

use super::area::{Area, Size};
use super::braille::{RouteSegment, dots_along, rasterize};
use super::energy::LinkedPair;
use super::vector::{COLUMNS_PER_ROW, Point, displacement, length, to_square_units};
use crate::graph::{Edge, Graph, NodeId};
use crate::grid::{Direction, Pos};

/// The bends to try, in order. Each is how many columns the middle of the line moves sideways.
const BENDS: [f64; 11] = [0.0, 4.0, -4.0, 6.0, -6.0, 8.0, -8.0, 11.0, -11.0, 15.0, -15.0];
/// The most curves to try for all routes together. A graph with many edges gets fewer bends.
const MAX_CURVES: usize = 2400;
/// A curve is approximated by this many straight pieces.
const CURVE_PIECES: u8 = 12;

/// The line that is drawn for an edge, and for the edge in the opposite direction if there is one.
#[derive(Clone, Debug)]
pub struct EdgeRoute {
    pub edge: Edge,
    /// The edge in the opposite direction. It may have a different cost.
    pub reverse_edge: Option<Edge>,
    /// The line as a polyline, from the center of `edge.from` to the center of `edge.to`.
    pub points: Vec<Point>,
    /// The characters of the line that are not covered by a tile, in the same order.
    pub segments: Vec<RouteSegment>,
    /// The position and direction of each arrowhead, and the edge that it belongs to.
    pub arrowheads: Vec<(Pos, Direction, Edge)>,
    /// Whether the line passes through another node's tile, because no bend avoids that.
    pub crosses_other_tile: bool,
}

impl EdgeRoute {
    /// Whether the route has two edges that differ only in direction. It then has no arrowheads.
    pub fn is_two_way(&self) -> bool {
        self.reverse_edge == Some(self.edge.reversed())
    }

    /// The route's one or two edges.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        std::iter::once(self.edge).chain(self.reverse_edge)
    }

    /// The index of the character that represents one of the route's edges, for its label and for
    /// the editor's cursor.
    ///
    /// That is the middle one. If the route has two edges that differ, each is represented two
    /// thirds of the way along its own direction.
    pub(super) fn representative_index(&self, edge: Edge) -> usize {
        let length = self.segments.len();
        if self.reverse_edge.is_none() || self.is_two_way() {
            length / 2
        } else if edge.from == self.edge.from {
            length * 2 / 3
        } else {
            length / 3
        }
    }

    /// Gives each edge an arrowhead, as near to its target as possible without covering another.
    fn add_arrowheads(&mut self, occupied: &mut HashSet<Pos>) {
        if self.is_two_way() {
            return;
        }

        let last_free = self.segments.iter().rfind(|segment| !occupied.contains(&segment.pos));
        if let Some(segment) = last_free {
            occupied.insert(segment.pos);
            self.arrowheads.push((segment.pos, segment.heading, self.edge));
        }

        let Some(reverse_edge) = self.reverse_edge else { return };
        let first_free = self.segments.iter().find(|segment| !occupied.contains(&segment.pos));
        if let Some(segment) = first_free {
            occupied.insert(segment.pos);
            self.arrowheads.push((segment.pos, segment.heading.opposite(), reverse_edge));
        }
    }
}

/// Groups the edges by route: each edge comes with the one in the opposite direction, if any.
fn edges_by_route(graph: &Graph) -> Vec<(Edge, Option<Edge>)> {
    let mut groups = Vec::new();
    for &edge in graph.edges() {
        let reverse_edge = if edge.from == edge.to { None } else { graph.edge(edge.to, edge.from) };
        // Two opposite edges are listed once, under the one that leaves the lower id.
        if reverse_edge.is_none() || edge.from < edge.to {
            groups.push((edge, reverse_edge));
        }
    }
    groups
}

/// Returns the pairs of different nodes that have a route, with the space that each route needs.
///
/// `label_width` gives the number of columns in an edge's label.
pub fn linked_pairs(graph: &Graph, label_width: impl Fn(Edge) -> u16) -> Vec<LinkedPair> {
    let mut pairs = Vec::new();
    for (edge, reverse_edge) in edges_by_route(graph) {
        if edge.from == edge.to {
            continue;
        }
        let (min_columns, min_rows) = match reverse_edge {
            // There is one label and one arrowhead.
            None => (label_width(edge) + 4, 3),
            // There is one label and no arrowhead.
            Some(reverse) if reverse == edge.reversed() => (label_width(edge) + 3, 2),
            // There are two labels and two arrowheads.
            Some(reverse) => (label_width(edge) + label_width(reverse) + 7, 4),
        };
        pairs.push(LinkedPair {
            from: edge.from.index(),
            to: edge.to.index(),
            min_columns,
            min_rows,
        });
    }
    pairs
}

/// Finds the routes for all of a graph's edges.
pub fn route_edges(graph: &Graph, tiles: &[Area], canvas_size: Size) -> Vec<EdgeRoute> {
    let tile_map = TileMap::new(graph, tiles, canvas_size);
    let mut arrowhead_positions = HashSet::new();

    let groups = edges_by_route(graph);
    let bend_count = (MAX_CURVES / groups.len().max(1)).max(1);

    let mut routes = Vec::new();
    for (edge, reverse_edge) in groups {
        let start = tiles[edge.from.index()].center();
        let end = tiles[edge.to.index()].center();
        let mut curves = BENDS.into_iter().take(bend_count).map(|bend| curve(start, end, bend));
        let clear_curve = curves.find(|points| tile_map.is_clear(points, edge));

        let is_hidden = clear_curve.is_none();
        let points = clear_curve.unwrap_or_else(|| curve(start, end, 0.0));
        let mut segments = rasterize(&points);
        segments.retain(|segment| tile_map.node_at(segment.pos).is_none());

        let mut route = EdgeRoute {
            edge,
            reverse_edge,
            points,
            segments,
            arrowheads: Vec::new(),
            crosses_other_tile: is_hidden,
        };
        route.add_arrowheads(&mut arrowhead_positions);
        routes.push(route);
    }
    routes
}

/// One candidate for a route, as a polyline.
fn curve(start: Point, end: Point, bend: f64) -> Vec<Point> {
    if bend == 0.0 { vec![start, end] } else { parabola(start, end, bend) }
}

/// The points of a parabola whose middle is `bend` columns to one side of the straight line.
fn parabola(start: Point, end: Point, bend: f64) -> Vec<Point> {
    let [x, y] = to_square_units(displacement(start, end));
    let distance = length([x, y]).max(1.0);
    let perpendicular = [-y / distance * bend, x / distance * bend / COLUMNS_PER_ROW];

    let mut points = Vec::new();
    for piece in 0..=CURVE_PIECES {
        let progress = f64::from(piece) / f64::from(CURVE_PIECES);
        // This is 0 at both ends and 1 in the middle.
        let bulge = 4.0 * progress * (1.0 - progress);
        let coordinate = |axis: usize| {
            start[axis] + progress * (end[axis] - start[axis]) + bulge * perpendicular[axis]
        };
        points.push([coordinate(0), coordinate(1)]);
    }
    points
}

/// Records which node's tile covers each character of the canvas.
struct TileMap {
    width: u16,
    height: u16,
    /// One entry for each character, in row-major order.
    nodes: Vec<Option<NodeId>>,
}

impl TileMap {
    fn new(graph: &Graph, tiles: &[Area], (width, height): Size) -> Self {
        let nodes = vec![None; usize::from(width) * usize::from(height)];
        let mut map = Self { width, height, nodes };
        for (id, tile) in graph.ids().zip(tiles) {
            for pos in tile.cells() {
                let index = map.index(pos);
                if let Some(node) = map.nodes.get_mut(index) {
                    *node = Some(id);
                }
            }
        }
        map
    }

    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    fn node_at(&self, pos: Pos) -> Option<NodeId> {
        self.nodes.get(self.index(pos)).copied().flatten()
    }

    /// Whether a curve stays on the canvas, and enters no tiles but those of the edge's own nodes.
    fn is_clear(&self, points: &[Point], edge: Edge) -> bool {
        dots_along(points).all(|RouteSegment { pos, .. }| {
            pos.x < self.width
                && pos.y < self.height
                && self.node_at(pos).is_none_or(|id| id == edge.from || id == edge.to)
        })
    }
}

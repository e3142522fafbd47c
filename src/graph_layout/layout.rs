//! A graph as it is drawn: its tiles, its roads and their costs.

use super::area::{Area, Size};
use super::{Label, Road, edge_routes, labels};
use crate::graph::{Edge, Frame, Graph, NodeId, Place};
use crate::grid::{Direction, Pos};

/// Something in a picture that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Node(NodeId),
    /// By its tail and its head.
    Edge(NodeId, NodeId),
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub graph: Graph,
    /// It is larger than the room where the graph does not fit.
    pub size: Size,
    pub shape: Shape,
    pub tiles: Vec<Area>,
    pub roads: Vec<Road>,
    /// Every cost, unless the tiles are brief.
    pub labels: Vec<Label>,
    /// How many tiles touch, roads are hidden, and costs have no plain place.
    pub faults: usize,
}

/// How much a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// F, then the name on a row of its own, then G and H.
    Roomy,
    /// F and the name, over G and H.
    Full,
    /// The name and F, on one row.
    Brief,
}

impl Plan {
    pub(super) fn new(graph: &Graph, size: Size, shape: Shape, tiles: Vec<Area>) -> Self {
        let roads = edge_routes::lay(graph, &tiles, size);
        let touching = tiles
            .iter()
            .enumerate()
            .filter(|&(index, tile)| tiles[..index].iter().any(|&other| tile.touches(other)))
            .count();
        let is_lost = |road: &&Road| {
            road.is_hidden || (road.stretches.is_empty() && road.edge.from != road.edge.to)
        };
        let (labels, missing) = if shape == Shape::Brief {
            (Vec::new(), 0)
        } else {
            labels::place(&roads, &tiles, size, |_| true)
        };
        let faults = 3 * touching
            + roads.iter().filter(is_lost).count()
            + missing
            + labels.iter().filter(|label| !label.is_plain).count();
        Self { graph: graph.clone(), size, shape, tiles, roads, labels, faults }
    }

    /// The costs on show. Among brief tiles, those are only the ones that are `wanted`.
    pub fn labels(&self, wanted: impl Fn(Edge) -> bool) -> Vec<Label> {
        if self.shape == Shape::Brief {
            labels::place(&self.roads, &self.tiles, self.size, wanted).0
        } else {
            self.labels.clone()
        }
    }

    pub fn node_at(&self, pos: Pos) -> Option<NodeId> {
        self.graph.ids().zip(&self.tiles).find(|(_, tile)| tile.contains(pos)).map(|(id, _)| id)
    }

    /// The edge whose line is nearest, within a character.
    pub fn edge_at(&self, pos: Pos) -> Option<Edge> {
        let distance = |road: &Road| {
            road.stretches
                .iter()
                .map(|stretch| stretch.pos.x.abs_diff(pos.x) + 2 * stretch.pos.y.abs_diff(pos.y))
                .min()
        };
        self.roads
            .iter()
            .filter_map(|road| Some((distance(road).filter(|&near| near < 2)?, road.edge)))
            .min_by_key(|&(near, _)| near)
            .map(|(_, edge)| edge)
    }

    pub fn place_of(&self, spot: Spot) -> Option<Pos> {
        let (from, to) = match spot {
            Spot::Node(id) => return self.tiles.get(id.index()).map(|tile| tile.middle()),
            Spot::Edge(from, to) => (from, to),
        };
        let road = self
            .roads
            .iter()
            .find(|road| road.edges().any(|edge| (edge.from, edge.to) == (from, to)))?;
        let sixths = if road.back.is_none() || road.is_two_way() {
            3
        } else if road.edge.from == from {
            4
        } else {
            2
        };
        let above =
            || self.tiles.get(from.index()).map(|tile| Pos::new(tile.x, tile.y.saturating_sub(1)));
        road.stretches
            .get(road.stretches.len() * sixths / 6)
            .map(|stretch| stretch.pos)
            .or_else(above)
    }

    /// The nearest node that way, or the nearest edge too.
    pub fn next_to(&self, spot: Spot, way: Direction, has_edges: bool) -> Option<Spot> {
        let edges = self
            .roads
            .iter()
            .flat_map(|road| road.edges().take(if road.is_two_way() { 1 } else { 2 }))
            .filter(|_| has_edges);
        let spots = self
            .graph
            .ids()
            .map(Spot::Node)
            .chain(edges.map(|edge| Spot::Edge(edge.from, edge.to)));
        let (from, (dx, dy)) = (self.place_of(spot)?, way.offset());
        let distance = |other: Spot| {
            let to = self.place_of(other)?;
            let (x, y) =
                (i32::from(to.x) - i32::from(from.x), 2 * (i32::from(to.y) - i32::from(from.y)));
            let (ahead, aside) = (
                x * i32::from(dx) + y * i32::from(dy),
                (x * i32::from(dy) - y * i32::from(dx)).abs(),
            );
            // What lies within a quarter turn comes first, so that each spot's nearest can be reached.
            (ahead > 0).then_some(((aside > ahead, ahead * ahead + 2 * aside * aside), other))
        };
        spots.filter_map(distance).min_by_key(|&(distance, _)| distance).map(|(_, spot)| spot)
    }

    /// The graph with every node's place written down, so that an edit moves nothing else.
    pub fn pinned(&self) -> Graph {
        let (mut graph, frame) = (self.graph.clone(), frame_of(&self.graph));
        graph.frame = Some(frame);
        for ((id, node), &tile) in self.graph.ids().zip(self.graph.nodes()).zip(&self.tiles) {
            if node.at.map(|at| Area::at_share(self.size, frame.share(at), tile.size()))
                != Some(tile)
            {
                graph.put(id, frame.place(tile.share(self.size)));
            }
        }
        graph
    }

    /// The place that a file would give for a tile of this size, with this top left corner.
    pub fn place_for(&self, corner: (i32, i32), size: Size) -> Place {
        frame_of(&self.graph).place(Area::within(self.size, corner, size).share(self.size))
    }
}

pub fn frame_of(graph: &Graph) -> Frame {
    graph.frame.unwrap_or_else(|| Frame::around(graph.nodes().iter().filter_map(|node| node.at)))
}

//! A graph as it is drawn: its tiles, its roads and their costs.

use super::area::{Area, Size};
use super::{EdgeLabel, EdgeRoute, edge_routes, labels};
use crate::graph::{BoundingBox, Coordinates, Edge, Graph, NodeId};
use crate::grid::{Direction, Pos};

/// Something in a picture that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphElement {
    Node(NodeId),
    /// By its tail and its head.
    Edge(NodeId, NodeId),
}

#[derive(Clone, Debug)]
pub struct GraphLayout {
    pub graph: Graph,
    /// It is larger than the room where the graph does not fit.
    pub size: Size,
    pub shape: TileDetail,
    pub tiles: Vec<Area>,
    pub roads: Vec<EdgeRoute>,
    /// Every cost, unless the tiles are brief.
    pub labels: Vec<EdgeLabel>,
    /// How many tiles touch, roads are hidden, and costs have no plain place.
    pub faults: usize,
}

/// How much a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileDetail {
    /// F, then the name on a row of its own, then G and H.
    Roomy,
    /// F and the name, over G and H.
    Full,
    /// The name and F, on one row.
    Brief,
}

impl GraphLayout {
    pub(super) fn new(graph: &Graph, size: Size, shape: TileDetail, tiles: Vec<Area>) -> Self {
        let roads = edge_routes::lay(graph, &tiles, size);
        let touching = tiles
            .iter()
            .enumerate()
            .filter(|&(index, tile)| tiles[..index].iter().any(|&other| tile.touches(other)))
            .count();
        let is_lost = |road: &&EdgeRoute| {
            road.is_hidden || (road.stretches.is_empty() && road.edge.from != road.edge.to)
        };
        let (labels, missing) = if shape == TileDetail::Brief {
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
    pub fn labels(&self, wanted: impl Fn(Edge) -> bool) -> Vec<EdgeLabel> {
        if self.shape == TileDetail::Brief {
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
        let distance = |road: &EdgeRoute| {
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

    pub fn place_of(&self, spot: GraphElement) -> Option<Pos> {
        let (from, to) = match spot {
            GraphElement::Node(id) => return self.tiles.get(id.index()).map(|tile| tile.middle()),
            GraphElement::Edge(from, to) => (from, to),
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
    pub fn next_to(
        &self,
        spot: GraphElement,
        way: Direction,
        has_edges: bool,
    ) -> Option<GraphElement> {
        let edges = self
            .roads
            .iter()
            .flat_map(|road| road.edges().take(if road.is_two_way() { 1 } else { 2 }))
            .filter(|_| has_edges);
        let spots = self
            .graph
            .ids()
            .map(GraphElement::Node)
            .chain(edges.map(|edge| GraphElement::Edge(edge.from, edge.to)));
        let (from, (dx, dy)) = (self.place_of(spot)?, way.offset());
        let distance = |other: GraphElement| {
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
                graph.set_position(id, frame.place(tile.share(self.size)));
            }
        }
        graph
    }

    /// The place that a file would give for a tile of this size, with this top left corner.
    pub fn place_for(&self, corner: (i32, i32), size: Size) -> Coordinates {
        frame_of(&self.graph).place(Area::within(self.size, corner, size).share(self.size))
    }
}

pub fn frame_of(graph: &Graph) -> BoundingBox {
    graph
        .frame
        .unwrap_or_else(|| BoundingBox::around(graph.nodes().iter().filter_map(|node| node.at)))
}

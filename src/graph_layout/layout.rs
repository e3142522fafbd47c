//! The finished layout of a graph: its tiles, routes and labels, and a score for its defects.
//!
//! A layout can also convert positions on the canvas back to a file's coordinates, for the editor.

use super::area::{Area, Size};
use super::captions::{Caption, place_captions};
use super::edge_routes::{EdgeRoute, route_edges};
use super::labels::{EdgeLabel, PlacedLabels, place_labels};
use super::occupancy::Occupancy;
use super::tile::{TileContents, TileDetail, TileRequirements};
use crate::graph::{BoundingBox, Coordinates, Edge, Graph};

/// A tile that touches another counts as this many defects.
const TOUCHING_TILE_WEIGHT: usize = 3;

/// Where everything in the picture of a graph is drawn.
#[derive(Clone, Debug)]
pub struct GraphLayout {
    pub graph: Graph,
    /// The size of the canvas. It is larger than the window if the graph does not fit there.
    pub size: Size,
    pub(super) requirements: TileRequirements,
    /// How much each tile shows.
    pub detail: TileDetail,
    /// The name in each tile, which may be shortened.
    pub names: Vec<String>,
    /// The tiles, indexed by `NodeId`.
    pub tiles: Vec<Area>,
    pub routes: Vec<EdgeRoute>,
    /// The labels of all edges. This is empty if the tiles are brief.
    pub labels: Vec<EdgeLabel>,
    pub captions: Vec<Caption>,
    /// A weighted count of the defects: tiles that touch, routes that are hidden, and labels that
    /// are omitted or ambiguous.
    pub defect_score: usize,
    occupancy: Occupancy,
}

impl GraphLayout {
    /// Completes a layout whose tiles have been placed, by adding the routes and the labels.
    pub(super) fn new(
        graph: &Graph,
        size: Size,
        requirements: TileRequirements,
        contents: &TileContents,
        tiles: Vec<Area>,
    ) -> Self {
        let TileContents { detail, names } = contents.clone();
        let routes = route_edges(graph, &tiles, size);
        let mut occupancy = Occupancy::new(&routes, &tiles, size);
        let PlacedLabels { labels, omitted_count } = if detail == TileDetail::Brief {
            PlacedLabels::default()
        } else {
            place_labels(&routes, &tiles, &mut occupancy, |_| true)
        };
        let captions = place_captions(graph, &tiles, &mut occupancy);

        let defect_score = TOUCHING_TILE_WEIGHT * count_touching_tiles(&tiles)
            + routes.iter().filter(|route| is_obscured(route)).count()
            + omitted_count
            + labels.iter().filter(|label| !label.is_unambiguous).count();
        Self {
            graph: graph.clone(),
            size,
            requirements,
            detail,
            names,
            tiles,
            routes,
            labels,
            captions,
            defect_score,
            occupancy,
        }
    }

    /// The labels to draw. That is normally all of them, but brief tiles leave too little room, so
    /// then only the edges for which `is_important` returns true get one.
    pub fn labels(&self, is_important: impl Fn(Edge) -> bool) -> Vec<EdgeLabel> {
        if self.detail == TileDetail::Brief {
            place_labels(&self.routes, &self.tiles, &mut self.occupancy.clone(), is_important)
                .labels
        } else {
            self.labels.clone()
        }
    }

    /// Returns the graph with every node's current position stored in it, so that an edit does not
    /// make the other nodes move.
    pub fn to_pinned_graph(&self) -> Graph {
        let frame = frame_of(&self.graph);
        let mut pinned = self.graph.clone();
        pinned.frame = Some(frame);

        for (id, &tile) in self.graph.ids().zip(&self.tiles) {
            // A position that already leads to this tile is kept exactly as the file gives it.
            let is_in_place = self.graph.nodes()[id.index()].position.is_some_and(|position| {
                Area::at_fractions(self.size, frame.fractions_of(position), tile.size()) == tile
            });
            if !is_in_place {
                pinned.set_position(id, frame.position_at(tile.to_fractions(self.size)));
            }
        }
        pinned
    }

    /// The coordinates that a file would give a node to put its tile's top left corner here.
    pub fn coordinates_for(&self, corner: (i32, i32), tile_size: Size) -> Coordinates {
        let tile = Area::at_corner(self.size, corner, tile_size);
        frame_of(&self.graph).position_at(tile.to_fractions(self.size))
    }
}

/// The rectangle, in the file's coordinates, that the canvas stands for. Unless the file gives one,
/// it is the bounding box of the nodes.
pub fn frame_of(graph: &Graph) -> BoundingBox {
    let positions = graph.nodes().iter().filter_map(|node| node.position);
    graph.frame.unwrap_or_else(|| BoundingBox::around(positions))
}

/// The number of tiles that touch an earlier tile.
fn count_touching_tiles(tiles: &[Area]) -> usize {
    let mut count = 0;
    for (index, tile) in tiles.iter().enumerate() {
        if tiles[..index].iter().any(|&earlier| tile.touches(earlier)) {
            count += 1;
        }
    }
    count
}

/// Whether a route passes through another tile, or cannot be seen at all. A self-loop needs no line.
fn is_obscured(route: &EdgeRoute) -> bool {
    let is_self_loop = route.edge.from == route.edge.to;
    route.crosses_other_tile || (route.segments.is_empty() && !is_self_loop)
}

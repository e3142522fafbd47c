//! Computes layouts on demand, and remembers the last few, because one takes longer than a frame.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::area::Size;
use super::arrange::arrange;
use super::fit::Fitter;
use super::layout::{GraphLayout, frame_of};
use super::tile::{TileDetail, TileRequirements};
use super::vector::Point;
use crate::graph::{Graph, Node, NodeId};

const MAX_CACHED_LAYOUTS: usize = 8;

/// More nodes than this take too long to arrange, and make a picture that is too hard to follow.
const MAX_NODES: usize = 120;
/// A higher limit applies if the file gives positions to nearly all the nodes.
const MAX_NODES_IF_POSITIONED: usize = 400;
/// "Nearly all" means all but this many.
const MAX_UNPOSITIONED_NODES: usize = 9;
const MAX_EDGES: usize = 1600;
const MAX_EDGES_PER_NODE: usize = 12;

/// The source of all layouts. It uses `RefCell`, so that drawing code needs only a shared reference.
#[derive(Default)]
pub struct LayoutCache {
    /// The most recent layouts, oldest first.
    entries: RefCell<Vec<CacheEntry>>,
    /// The latest automatic arrangement, which serves for windows of every size.
    arrangement: RefCell<Option<Arrangement>>,
}

struct CacheEntry {
    request: LayoutRequest,
    layout: Rc<GraphLayout>,
}

/// What a layout depends on, apart from the graph.
#[derive(Clone, Copy, PartialEq)]
struct LayoutRequest {
    window_size: Size,
    requirements: TileRequirements,
    details: &'static [TileDetail],
}

/// A graph, and the positions that `arrange` chose for its nodes.
struct Arrangement {
    graph: Graph,
    positions: Vec<Point>,
}

impl LayoutCache {
    /// Returns a layout with the first of `details` that fits, so the most detailed should come
    /// first. Returns `None` if the graph is too large to draw.
    pub fn layout(
        &self,
        graph: &Graph,
        window_size: Size,
        requirements: TileRequirements,
        details: &'static [TileDetail],
    ) -> Option<Rc<GraphLayout>> {
        if is_too_large_to_draw(graph) {
            return None;
        }

        let request = LayoutRequest { window_size, requirements, details };
        let mut entries = self.entries.borrow_mut();
        let cached =
            entries.iter().find(|entry| entry.request == request && entry.layout.graph == *graph);
        if let Some(entry) = cached {
            return Some(entry.layout.clone());
        }

        // Starting from the previous layout keeps the tiles still when only a cost or an H changes.
        let previous = entries.iter().rfind(|entry| {
            entry.request.window_size == window_size
                && entry.request.details == details
                && has_same_nodes_and_positions(&entry.layout.graph, graph)
        });
        let fitter = Fitter {
            graph,
            requirements,
            preferred_positions: &self.preferred_positions(graph),
            previous: previous.map(|entry| entry.layout.as_ref()),
            work_done: Cell::new(0),
        };
        let layout = Rc::new(fitter.fit(window_size, details)?);

        if entries.len() == MAX_CACHED_LAYOUTS {
            entries.remove(0);
        }
        entries.push(CacheEntry { request, layout: layout.clone() });
        Some(layout)
    }

    /// Where each node should go, as fractions from 0 to 1. The positions come from the file if it
    /// gives any, and otherwise from an automatic arrangement.
    fn preferred_positions(&self, graph: &Graph) -> Vec<Option<Point>> {
        if graph.nodes().iter().any(|node| node.position.is_some()) {
            return given_positions(graph);
        }

        let mut cached = self.arrangement.borrow_mut();
        if cached.as_ref().is_some_and(|old| !has_same_nodes_and_positions(&old.graph, graph)) {
            *cached = None;
        }
        let arrangement = cached
            .get_or_insert_with(|| Arrangement { graph: graph.clone(), positions: arrange(graph) });
        arrangement.positions.iter().copied().map(Some).collect()
    }
}

impl GraphLayout {
    /// Gives a position to each node that an edit has added to the pinned graph of this layout.
    /// Without one, the node would be placed anew in every window, and after every save.
    pub fn position_new_nodes(&self, edited: &mut Graph) {
        let preferred_positions = given_positions(edited);
        if preferred_positions.iter().all(Option::is_some) {
            return;
        }
        let fitter = Fitter {
            graph: edited,
            requirements: self.requirements,
            preferred_positions: &preferred_positions,
            previous: None,
            work_done: Cell::new(0),
        };
        let positions = fitter.position_free_nodes(self.size, self.detail);

        let frame = frame_of(edited);
        let ids: Vec<NodeId> = edited.ids().collect();
        for id in ids.into_iter().filter(|id| preferred_positions[id.index()].is_none()) {
            edited.set_position(id, frame.position_at(positions[id.index()]));
        }
    }
}

/// The positions that the graph has for its nodes, as fractions from 0 to 1.
fn given_positions(graph: &Graph) -> Vec<Option<Point>> {
    let frame = frame_of(graph);
    let to_fractions = |node: &Node| node.position.map(|position| frame.fractions_of(position));
    graph.nodes().iter().map(to_fractions).collect()
}

fn is_too_large_to_draw(graph: &Graph) -> bool {
    let nodes = graph.nodes();
    let max_edges = MAX_EDGES.min(MAX_EDGES_PER_NODE * nodes.len());
    if nodes.len() > MAX_NODES_IF_POSITIONED || graph.edges().len() > max_edges {
        return true;
    }
    nodes.len() > MAX_NODES
        && nodes.iter().filter(|node| node.position.is_none()).count() > MAX_UNPOSITIONED_NODES
}

/// Whether two graphs have the same frame, and the same node names with the same positions.
fn has_same_nodes_and_positions(graph: &Graph, other: &Graph) -> bool {
    let mut node_pairs = graph.nodes().iter().zip(other.nodes());
    graph.frame == other.frame
        && graph.nodes().len() == other.nodes().len()
        && node_pairs
            .all(|(node, other)| node.name == other.name && node.position == other.position)
}

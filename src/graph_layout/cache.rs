//! Plans on demand. Making one takes longer than a frame, so the last few are kept.

use std::cell::RefCell;
use std::rc::Rc;

use super::area::{Point, Size};
use super::arrange::arrange;
use super::fit::Fitting;
use super::layout::frame_of;
use super::{GraphLayout, TileDetail, TileRequirements};
use crate::graph::{Graph, Node};

/// More than this cannot be placed while a class waits, or followed by eye.
const MAX_NODES: usize = 120;
const MAX_PLACED_NODES: usize = 400;
const MAX_EDGES: usize = 1600;

#[derive(Default)]
pub struct LayoutCache {
    /// The latest is last.
    made: RefCell<Vec<(LayoutRequest, Rc<GraphLayout>)>>,
    arranged: RefCell<Option<(Graph, Vec<Option<Point>>)>>,
}

#[derive(Clone, Copy, PartialEq)]
struct LayoutRequest {
    room: Size,
    needs: TileRequirements,
    shapes: &'static [TileDetail],
}

impl LayoutCache {
    /// With the richest of these shapes that fits. There is none for a graph that is too large to draw.
    pub fn layout(
        &self,
        graph: &Graph,
        room: Size,
        needs: TileRequirements,
        shapes: &'static [TileDetail],
    ) -> Option<Rc<GraphLayout>> {
        let nodes = graph.nodes();
        let is_placed = || {
            nodes.len() <= MAX_PLACED_NODES
                && nodes.iter().filter(|node| node.at.is_none()).count() < 10
        };
        if (nodes.len() > MAX_NODES && !is_placed())
            || graph.edges().len() > MAX_EDGES.min(12 * nodes.len())
        {
            return None;
        }
        let (wish, mut made) = (LayoutRequest { room, needs, shapes }, self.made.borrow_mut());
        if let Some((_, plan)) =
            made.iter().find(|(other, plan)| *other == wish && plan.graph == *graph)
        {
            return Some(plan.clone());
        }
        let is_earlier = |(other, plan): &&(LayoutRequest, Rc<GraphLayout>)| {
            (other.room, other.shapes) == (room, shapes) && has_same_places(&plan.graph, graph)
        };
        let earlier = made.iter().rfind(is_earlier).map(|(_, plan)| &**plan);
        let plan = Rc::new(
            Fitting { graph, needs, homes: &self.homes(graph), earlier }.best(room, shapes)?,
        );
        let old = made.len().saturating_sub(7);
        made.splice(..old, []);
        made.push((wish, plan.clone()));
        Some(plan)
    }

    fn homes(&self, graph: &Graph) -> Vec<Option<Point>> {
        if graph.nodes().iter().any(|node| node.at.is_some()) {
            let frame = frame_of(graph);
            return graph.nodes().iter().map(|node| node.at.map(|at| frame.share(at))).collect();
        }
        let mut arranged = self.arranged.borrow_mut();
        arranged.take_if(|(earlier, _)| !has_same_places(earlier, graph));
        arranged
            .get_or_insert_with(|| (graph.clone(), arrange(graph).into_iter().map(Some).collect()))
            .1
            .clone()
    }
}

fn has_same_places(a: &Graph, b: &Graph) -> bool {
    let place = |node: &Node| (node.name.clone(), node.at);
    a.frame == b.frame && a.nodes().iter().map(place).eq(b.nodes().iter().map(place))
}

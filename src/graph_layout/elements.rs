//! Finds the nodes and edges of a layout by position: under the mouse, or in the direction of an
//! arrow key. As everywhere on the canvas, a row counts as the distance of two columns.

use super::edge_routes::EdgeRoute;
use super::layout::GraphLayout;
use crate::graph::{Edge, NodeId};
use crate::grid::{Direction, Pos};

/// A click selects an edge if it is at most this many columns from the edge's line.
const MAX_CLICK_DISTANCE: u16 = 1;

/// A part of the picture that the user can select.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphElement {
    Node(NodeId),
    /// The edge from the first node to the second.
    Edge(NodeId, NodeId),
}

/// How far the cursor would have to move in some direction. The smallest value is the best target.
///
/// The derived ordering compares the fields from top to bottom.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CursorDistance {
    /// Whether the target is more than 45 degrees off the direction. Such targets come last, so
    /// that one of the four arrow keys always leads to an element's nearest neighbor.
    is_off_to_the_side: bool,
    /// The squared distance, in which the sideways part counts twice.
    weighted_distance: i32,
}

impl GraphLayout {
    /// The node whose tile covers `pos`.
    pub fn node_at(&self, pos: Pos) -> Option<NodeId> {
        let (id, _) = self.graph.ids().zip(&self.tiles).find(|(_, tile)| tile.contains(pos))?;
        Some(id)
    }

    /// The edge whose line is nearest to `pos`, if one is within a character of it.
    pub fn edge_at(&self, pos: Pos) -> Option<Edge> {
        let (distance, edge) = self
            .routes
            .iter()
            .filter_map(|route| Some((distance_to_route(pos, route)?, route.edge)))
            .min_by_key(|&(distance, _)| distance)?;
        if distance <= MAX_CLICK_DISTANCE { Some(edge) } else { None }
    }

    /// The character that represents an element, or `None` if the graph has no such element.
    pub fn position_of(&self, element: GraphElement) -> Option<Pos> {
        match element {
            GraphElement::Node(id) => self.tiles.get(id.index()).map(|tile| tile.center_cell()),
            GraphElement::Edge(from, to) => self.edge_position(from, to),
        }
    }

    fn edge_position(&self, from: NodeId, to: NodeId) -> Option<Pos> {
        let (route, edge) = self.routes.iter().find_map(|route| {
            let edge = route.edges().find(|edge| edge.from == from && edge.to == to)?;
            Some((route, edge))
        })?;
        if let Some(segment) = route.segments.get(route.representative_index(edge)) {
            return Some(segment.pos);
        }

        // An edge with no visible line, such as a self-loop, is represented just above its tile.
        let tile = self.tiles.get(from.index())?;
        Some(Pos::new(tile.x, tile.y.saturating_sub(1)))
    }

    /// The element to which an arrow key moves the cursor: the nearest one in that direction.
    pub fn nearest_in_direction(
        &self,
        current: GraphElement,
        direction: Direction,
        includes_edges: bool,
    ) -> Option<GraphElement> {
        let from = self.position_of(current)?;
        let (_, nearest) = self
            .selectable_elements(includes_edges)
            .into_iter()
            .filter_map(|element| {
                let distance = cursor_distance(from, self.position_of(element)?, direction)?;
                Some((distance, element))
            })
            .min_by_key(|&(distance, _)| distance)?;
        Some(nearest)
    }

    /// All nodes, followed by the edges if they are included. A two-way route is one element.
    fn selectable_elements(&self, includes_edges: bool) -> Vec<GraphElement> {
        let mut elements: Vec<GraphElement> = self.graph.ids().map(GraphElement::Node).collect();
        if !includes_edges {
            return elements;
        }

        for route in &self.routes {
            elements.push(GraphElement::Edge(route.edge.from, route.edge.to));
            if let Some(reverse_edge) = route.reverse_edge
                && !route.is_two_way()
            {
                elements.push(GraphElement::Edge(reverse_edge.from, reverse_edge.to));
            }
        }
        elements
    }
}

/// The Manhattan distance to the nearest visible character of a route, if it has any.
fn distance_to_route(pos: Pos, route: &EdgeRoute) -> Option<u16> {
    let characters = route.segments.iter().map(|segment| segment.pos);
    characters.map(|other| other.x.abs_diff(pos.x) + 2 * other.y.abs_diff(pos.y)).min()
}

/// Returns `None` unless `to` lies ahead of `from` in the given direction.
fn cursor_distance(from: Pos, to: Pos, direction: Direction) -> Option<CursorDistance> {
    let x = i32::from(to.x) - i32::from(from.x);
    let y = 2 * (i32::from(to.y) - i32::from(from.y));

    let (dx, dy) = direction.offset();
    let forward = x * i32::from(dx) + y * i32::from(dy);
    let sideways = (x * i32::from(dy) - y * i32::from(dx)).abs();
    if forward <= 0 {
        return None;
    }
    Some(CursorDistance {
        is_off_to_the_side: sideways > forward,
        weighted_distance: forward * forward + 2 * sideways * sideways,
    })
}

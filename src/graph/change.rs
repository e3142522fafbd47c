//! The edits that the graph editor can make, as values that can be applied to a graph.
//!
//! An edit to one edge of a two-way connection is made to both of its edges.

use super::{Coordinates, Decimal, Edge, Graph, NodeId};
use crate::grid::Endpoint;

/// One edit to a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GraphChange {
    /// Closes the edge, or reopens it if it is closed.
    ToggleClosed(Edge),
    /// Gives the edge a new cost.
    SetCost(Edge, Decimal),
    /// Changes the edge's direction, in the cycle two-way, one way, the other way, two-way.
    CycleDirection(Edge),
    /// Adds an edge, or replaces the one that has the same `from` and `to`.
    AddEdge { edge: Edge, is_two_way: bool },
    /// Removes the edge.
    RemoveEdge(Edge),
    /// Sets the node's heuristic value.
    SetH(NodeId, Decimal),
    /// Adds a node with this name and, optionally, this position.
    AddNode(String, Option<Coordinates>),
    /// Removes the node and its edges.
    RemoveNode(NodeId),
    /// Gives the node a new name.
    Rename(NodeId, String),
    /// Gives the node a new position.
    Move(NodeId, Coordinates),
    /// Makes the node the start, or the only goal.
    SetEndpoint(Endpoint, NodeId),
    /// Adds the node to the goals, or removes it if it is a goal already.
    ToggleGoal(NodeId),
}

impl GraphChange {
    /// Whether the automatic layout could put the nodes elsewhere after this change.
    pub fn affects_layout(&self) -> bool {
        !matches!(self, Self::ToggleClosed(_) | Self::SetCost(..) | Self::SetH(..))
    }
}

impl Graph {
    /// Makes one edit to the graph.
    pub fn apply(&mut self, change: &GraphChange) {
        match *change {
            GraphChange::ToggleClosed(edge) => {
                let toggled = Edge { is_closed: !edge.is_closed, ..edge };
                self.connect(toggled, self.is_two_way(edge));
            }
            GraphChange::SetCost(edge, cost) => {
                self.connect(Edge { cost, ..edge }, self.is_two_way(edge));
            }
            GraphChange::AddEdge { edge, is_two_way } => self.connect(edge, is_two_way),
            GraphChange::CycleDirection(edge) => self.cycle_direction(edge),
            GraphChange::RemoveEdge(edge) => self.disconnect(edge),
            GraphChange::SetH(id, h) => self.set_h(id, h),
            GraphChange::AddNode(ref name, position) => {
                let id = self.add_node(name);
                if let Some(position) = position {
                    self.set_position(id, position);
                }
            }
            GraphChange::RemoveNode(id) => self.remove_node(id),
            GraphChange::Rename(id, ref name) => self.rename(id, name),
            GraphChange::Move(id, position) => self.set_position(id, position),
            GraphChange::SetEndpoint(Endpoint::Start, id) => self.start = Some(id),
            GraphChange::SetEndpoint(Endpoint::Goal, id) => self.goals = vec![id],
            GraphChange::ToggleGoal(id) => self.toggle_goal(id),
        }
    }

    /// Adds or replaces `edge`, and also its reverse if the connection is two-way.
    fn connect(&mut self, edge: Edge, is_two_way: bool) {
        self.set_edge(edge);
        if is_two_way {
            self.set_edge(edge.reversed());
        }
    }

    /// Removes `edge`, and also its reverse if the connection is two-way.
    fn disconnect(&mut self, edge: Edge) {
        if self.is_two_way(edge) {
            self.remove_edge(edge.to, edge.from);
        }
        self.remove_edge(edge.from, edge.to);
    }

    /// Takes one step in the cycle `A -- B`, `A -> B`, `B -> A`, where A has the lower id.
    fn cycle_direction(&mut self, edge: Edge) {
        if self.is_two_way(edge) {
            let lower = edge.from.min(edge.to);
            let higher = edge.from.max(edge.to);
            self.remove_edge(higher, lower);
            return;
        }

        // An edge `A -> B` with no edge back is replaced by its reverse. Any other edge stays, and
        // becomes two-way.
        if edge.from < edge.to && self.edge(edge.to, edge.from).is_none() {
            self.remove_edge(edge.from, edge.to);
        }
        self.set_edge(edge.reversed());
    }

    fn toggle_goal(&mut self, id: NodeId) {
        if self.goals.contains(&id) {
            self.goals.retain(|&goal| goal != id);
        } else {
            self.goals.push(id);
        }
    }
}

//! One edit to a graph. An edit to a road that runs both ways is made to both its edges.

use super::{Coordinates, Decimal, Edge, Graph, NodeId};
use crate::grid::Endpoint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GraphChange {
    /// Closes it, or opens it again.
    Toggle(Edge),
    Cost(Edge, Decimal),
    /// From both ways to one, then to the other, and then to both again.
    Turn(Edge),
    Join {
        edge: Edge,
        is_two_way: bool,
    },
    Cut(Edge),
    H(NodeId, Decimal),
    Add(String, Option<Coordinates>),
    Remove(NodeId),
    Rename(NodeId, String),
    Move(NodeId, Coordinates),
    /// Makes it the start, or the only goal.
    Put(Endpoint, NodeId),
    /// Makes it one more goal, or no longer one.
    AlsoGoal(NodeId),
}

impl GraphChange {
    /// Whether the program would place the nodes anew after it.
    pub fn reshapes(&self) -> bool {
        !matches!(self, Self::Toggle(_) | Self::Cost(..) | Self::H(..))
    }
}

impl Graph {
    pub fn apply(&mut self, change: &GraphChange) {
        match *change {
            GraphChange::Toggle(edge) => {
                self.set_road(Edge { is_closed: !edge.is_closed, ..edge }, self.is_two_way(edge))
            }
            GraphChange::Cost(edge, cost) => {
                self.set_road(Edge { cost, ..edge }, self.is_two_way(edge))
            }
            GraphChange::Join { edge, is_two_way } => self.set_road(edge, is_two_way),
            GraphChange::Turn(edge) if self.is_two_way(edge) => {
                self.remove_edge(edge.from.max(edge.to), edge.from.min(edge.to))
            }
            GraphChange::Turn(edge) => {
                if edge.from < edge.to && self.edge(edge.to, edge.from).is_none() {
                    self.remove_edge(edge.from, edge.to);
                }
                self.set_edge(edge.reversed());
            }
            GraphChange::Cut(edge) => {
                if self.is_two_way(edge) {
                    self.remove_edge(edge.to, edge.from);
                }
                self.remove_edge(edge.from, edge.to);
            }
            GraphChange::H(id, h) => self.set_h(id, h),
            GraphChange::Add(ref name, at) => {
                let id = self.add_node(name);
                at.into_iter().for_each(|at| self.put(id, at));
            }
            GraphChange::Remove(id) => self.remove_node(id),
            GraphChange::Rename(id, ref name) => self.rename(id, name),
            GraphChange::Move(id, at) => self.put(id, at),
            GraphChange::Put(Endpoint::Start, id) => self.start = Some(id),
            GraphChange::Put(Endpoint::Goal, id) => self.goals = vec![id],
            GraphChange::AlsoGoal(id) if self.goals.contains(&id) => {
                self.goals.retain(|&goal| goal != id)
            }
            GraphChange::AlsoGoal(id) => self.goals.push(id),
        }
    }

    fn set_road(&mut self, edge: Edge, is_two_way: bool) {
        self.set_edge(edge);
        if is_two_way {
            self.set_edge(edge.reversed());
        }
    }
}

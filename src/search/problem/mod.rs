//! A search problem: a space together with the rules that it is searched by.
//!
//! This file has what the algorithm needs. The files beside it have what the rest of the program
//! asks.

pub mod iterations;
mod outcomes;
mod queries;

use super::cost::RawCost;
use super::instance::Instance;
use super::node_record::ParentEdge;
use super::results::{NodeRef, ScoredNode};
use super::space::traits::{SearchableSpace, Space};
use super::{Algorithm, PickOrder, Rules, Stop, Ties, Update};
use crate::graph::NodeId;

/// A space and its rules. The rules that the search loop reads are resolved once, into fields.
///
/// The machine holds a `Problem<S>`, which knows the type of its space. Everything else sees a
/// plain `Problem`, in which the space is a trait object.
#[derive(Clone, Debug)]
pub(crate) struct Problem<S: Space + ?Sized = dyn Space> {
    rules: Rules,
    algorithm: Algorithm,
    ties: Ties,
    stop_rule: Stop,
    update_rule: Update,
    reroutes: bool,
    /// The `picks` rule: a person's choice among the tied nodes, for each round from round 1.
    pub(super) picks: Vec<NodeRef>,
    pub(super) space: S,
}

impl<S: SearchableSpace> Problem<S> {
    pub(super) fn new(space: S, instance: &Instance, rules: Rules) -> Self {
        let algorithm = rules.algorithm();
        let ties = match algorithm.pick_order() {
            // Taking the oldest node makes the open list a queue, and the newest makes it a stack.
            PickOrder::BreadthFirst => Ties::Oldest,
            PickOrder::DepthFirst => Ties::Newest,
            PickOrder::LowestF => rules.ties(),
        };
        let update = if !algorithm.has_f() {
            Update::Never
        } else if rules.is_tree() {
            // Tree search never discards a route, so it has the same guarantees as reopening.
            Update::Reopen
        } else {
            rules.update()
        };
        let (picks, _) = instance.picks(&rules);
        Self {
            algorithm,
            ties,
            stop_rule: if rules.bound_kind().is_some() { Stop::Closed } else { rules.stop() },
            update_rule: update,
            reroutes: S::CAN_REROUTE && algorithm.pick_order() == PickOrder::DepthFirst,
            picks,
            rules,
            space,
        }
    }
}

impl<S: Space + ?Sized> Problem<S> {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The tie rule in effect. Breadth-first and depth-first search pick by this alone.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    pub fn stop_rule(&self) -> Stop {
        self.stop_rule
    }

    /// The update rule in effect, which some algorithms override.
    pub fn update_rule(&self) -> Update {
        self.update_rule
    }

    /// Whether an open neighbor takes every new route, cheaper or not.
    ///
    /// Depth-first search does this on graphs and puzzles, so that it visits nodes in the same
    /// order as the recursive version in textbooks.
    pub fn reroutes(&self) -> bool {
        self.reroutes
    }

    /// The F that `astar.rs` gives a node with this G and H.
    #[inline]
    pub(super) fn f(&self, g: RawCost, h: RawCost) -> RawCost {
        if self.algorithm.f_is_h() { h } else { g.saturating_add(h) }
    }

    /// The numbers of a node that has this G and this parent.
    pub(super) fn scored_node(&self, id: NodeId, g: RawCost, parent: Option<NodeId>) -> ScoredNode {
        let space = &self.space;
        let h = space.h(id);
        let f = self.f(g, h);
        ScoredNode { id, g: space.to_cost(g), h: space.to_cost(h), f: space.to_cost(f), parent }
    }

    /// The cost of an edge, unless it is blocked or does not exist.
    pub(super) fn passable_edge_cost(&self, edge: ParentEdge) -> Option<RawCost> {
        self.space.edge(edge.from, edge.edge_index)?.cost.ok()
    }

    /// The cost of an edge that the search has taken, and that therefore is not blocked.
    pub(super) fn edge_cost(&self, edge: ParentEdge) -> RawCost {
        self.passable_edge_cost(edge).unwrap_or(0)
    }
}

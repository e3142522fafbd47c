//! What the rest of the program asks about iterations. A search without a bound counts as one
//! iteration, so most callers need no special case.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::Problem;
use crate::graph::NodeId;
use crate::search::results::{NodeRef, StateId};
use crate::search::rules::algorithm::BoundKind;
use crate::search::space::iterations::Iteration;
use crate::search::space::traits::Space;
use crate::search::{Cost, Round};

/// The most that a node's depth, or its F, may be in one iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Depth(u64),
    F(Cost),
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Depth(depth) => depth.fmt(f),
            Self::F(cost) => cost.fmt(f),
        }
    }
}

/// An iteration is given by its index, from 0.
impl<S: Space + ?Sized> Problem<S> {
    fn iterations(&self) -> &[Iteration] {
        self.space.iterations().map_or(&[], |iterations| iterations.list())
    }

    /// The number of iterations that have begun.
    pub fn iteration_count(&self) -> usize {
        self.iterations().len().max(1)
    }

    /// Whether the bound rises, so that there can be more than one iteration.
    pub fn has_rising_bound(&self) -> bool {
        matches!(self.rules().bound_kind(), Some(BoundKind::Depth | BoundKind::F))
    }

    pub fn iteration_of(&self, node: NodeId) -> usize {
        self.iterations().partition_point(|iteration| iteration.root <= node).saturating_sub(1)
    }

    /// The iteration that a round lies in.
    pub fn iteration_at(&self, round: Round) -> usize {
        self.iterations()
            .partition_point(|iteration| iteration.first_round <= round)
            .saturating_sub(1)
    }

    /// The first round of an iteration, if it has begun.
    pub fn first_round_of(&self, iteration: usize) -> Option<Round> {
        match iteration {
            0 => Some(Round(1)),
            _ => Some(self.iterations().get(iteration)?.first_round),
        }
    }

    /// The node that stands for the start in an iteration.
    pub fn root(&self, iteration: usize) -> NodeId {
        self.iterations().get(iteration).map_or(self.space.start(), |iteration| iteration.root)
    }

    /// The ids that belong to an iteration.
    pub fn ids_in(&self, iteration: usize) -> Range<NodeId> {
        let root = |index: usize| self.iterations().get(index).map(|iteration| iteration.root);
        root(iteration).unwrap_or(NodeId(0))..root(iteration + 1).unwrap_or(NodeId(u32::MAX))
    }

    pub fn bound(&self, iteration: usize) -> Option<Bound> {
        self.to_bound(self.iterations().get(iteration)?.bound)
    }

    /// The cut node that exceeds an iteration's bound least, with its depth or its F.
    pub fn lowest_cut(&self, iteration: usize) -> Option<(NodeId, Bound)> {
        let iteration = *self.iterations().get(iteration)?;
        let value = self.space.iterations()?.next_bound(iteration)?;
        Some((iteration.lowest_cut?, self.to_bound(value)?))
    }

    fn to_bound(&self, value: u64) -> Option<Bound> {
        Some(match self.space.iterations()?.kind {
            BoundKind::FixedDepth(_) | BoundKind::Depth => Bound::Depth(value),
            BoundKind::F => Bound::F(self.space.to_cost(value)),
        })
    }

    /// Whether a node lies beyond the bound of its iteration, and so never joins the open list.
    pub fn is_cut(&self, node: NodeId) -> bool {
        self.space.iterations().is_some_and(|iterations| iterations.is_cut(node))
    }

    /// A state's nodes in one iteration, oldest first.
    pub(super) fn nodes_in(&self, iteration: usize, state: StateId) -> Cow<'_, [NodeId]> {
        match self.space.nodes_of(state) {
            Cow::Borrowed(nodes) => {
                let ids = self.ids_in(iteration);
                let count_before = |id: NodeId| nodes.partition_point(|&node| node < id);
                Cow::Borrowed(&nodes[count_before(ids.start)..count_before(ids.end)])
            }
            // Only a tree has iterations, and it lends its nodes.
            owned @ Cow::Owned(_) => owned,
        }
    }

    /// The nodes of an iteration that match a reference, oldest first.
    pub fn find_in(&self, iteration: usize, node_ref: NodeRef) -> Cow<'_, [NodeId]> {
        let nodes = self.nodes_in(iteration, node_ref.state);
        let Some(occurrence) = node_ref.occurrence else {
            return nodes;
        };
        match occurrence.checked_sub(1).and_then(|index| nodes.get(index)) {
            Some(&node) => Cow::Owned(vec![node]),
            None => Cow::Borrowed(&[]),
        }
    }

    /// The same, in the latest iteration.
    pub fn find(&self, node_ref: NodeRef) -> Cow<'_, [NodeId]> {
        self.find_in(self.iteration_count() - 1, node_ref)
    }
}

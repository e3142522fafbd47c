//! How far each node really is from the goal.

use super::known::List;
use super::{AnySearch, Cost, Problem};
use crate::graph::NodeId;

/// Every node's true cost to the goal, found by a search outward from it.
#[derive(Debug)]
pub(crate) struct Distances(AnySearch);

impl Distances {
    pub fn new(problem: &Problem) -> Self {
        Self(AnySearch::backward(problem))
    }

    pub fn finished(problem: &Problem) -> Self {
        let mut distances = Self::new(problem);
        distances.work(u32::MAX);
        distances
    }

    pub fn work(&mut self, rounds: u32) {
        self.0.run_for(rounds);
    }

    pub fn is_done(&self) -> bool {
        self.0.ending().is_some()
    }

    /// `None` for a node with no path, or one that the work has not reached yet.
    pub fn get(&self, id: NodeId) -> Option<Cost> {
        let known = self.0.0.known(id);
        (known.list == List::Closed).then(|| self.0.problem().space.cost(known.g))
    }
}

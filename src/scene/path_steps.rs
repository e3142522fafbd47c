//! Indexes the found path and a shorter one by node, so that the two can be drawn side by side.
//!
//! A picture asks about every visible node, so each path is turned into a hash map once.

use std::collections::HashMap;

use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::{Cost, NodePath, Problem, ProblemData};

/// What is shown at one node of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathStep {
    /// The cost of the path from the start to this node.
    pub cost: Cost,
    /// The direction of the next cell. It is `None` at the goal, and on anything but a grid.
    pub next_direction: Option<Direction>,
}

/// One node's steps on the two paths. A step is `None` if the node is not on that path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathSteps {
    pub found: Option<PathStep>,
    pub shorter: Option<PathStep>,
}

/// The steps of the path that the search found and of a shorter one, by node.
pub(super) struct ComparedPathSteps {
    found: HashMap<NodeId, PathStep>,
    shorter: HashMap<NodeId, PathStep>,
}

impl ComparedPathSteps {
    pub fn new(problem: &Problem, found: &NodePath, shorter: &NodePath) -> Self {
        Self { found: steps_by_node(problem, found), shorter: steps_by_node(problem, shorter) }
    }

    pub fn on_found_path(&self, id: NodeId) -> Option<PathStep> {
        self.found.get(&id).copied()
    }

    pub fn on_shorter_path(&self, id: NodeId) -> Option<PathStep> {
        self.shorter.get(&id).copied()
    }
}

fn steps_by_node(problem: &Problem, path: &NodePath) -> HashMap<NodeId, PathStep> {
    let mut steps = HashMap::new();
    for (index, (&id, cost)) in path.nodes.iter().zip(problem.costs_along(path)).enumerate() {
        let next = path.nodes.get(index + 1);
        let direction = match problem.data() {
            ProblemData::Grid(_) => next.and_then(|next| id.pos().direction_to(next.pos())),
            ProblemData::Graph(_) | ProblemData::Puzzle(_) => None,
        };
        let step = PathStep { cost, next_direction: direction };

        // In a tree search of a graph, the tree and the map have different ids for the same node.
        steps.insert(id, step);
        steps.insert(problem.map_node(id), step);
    }
    steps
}

//! The exercise that an answer is marked against.
//!
//! A task is usually the problem as it was set. Diagnosis and partial credit also make altered
//! copies of it, which are the problem as a mistaken student saw it.

use super::puzzle_graph;
use crate::graph::NodeId;
use crate::puzzle::{self, Board};
use crate::search::{AnySearch, Instance, NodeRef, Perturbation, Rules, StateId, Timeline};

/// A problem instance, the rules to search it by, and any mistakes that are built into it.
#[derive(Clone)]
pub struct MarkingTask {
    pub instance: Instance,
    pub rules: Rules,
    /// Whether a tie must be broken as the tie rule breaks it. If not, any tied node is right.
    pub strict_ties: bool,
    /// Errors that are added to the edge costs and to H, to imitate a student's mistake.
    pub perturbation: Perturbation,
    /// Whether a puzzle's H counts the blank as a tile, which is a common mistake.
    pub counts_blank: bool,
}

impl MarkingTask {
    /// The task as it was set, with no mistakes built in.
    pub fn new(instance: Instance, rules: Rules, strict_ties: bool) -> Self {
        Self {
            instance,
            rules,
            strict_ties,
            perturbation: Perturbation::default(),
            counts_blank: false,
        }
    }

    /// A new search of this task, which has not run yet.
    pub fn search(&self) -> AnySearch {
        self.search_with(self.rules.clone())
    }

    /// A new search under other rules, which usually differ from the task's only in their picks.
    pub fn search_with(&self, rules: Rules) -> AnySearch {
        AnySearch::perturbed(&self.instance, rules, &self.perturbation)
    }

    /// A search that makes these picks for as long as they are valid ties, and then follows the tie
    /// rule. It is run to its end, unless it is far too long to be done by hand.
    pub fn search_with_picks(&self, picks: &[NodeRef]) -> Timeline {
        const MAX_ROUNDS: u32 = 1000;
        Timeline::partial(
            self.search_with(self.instance.with_picks(&self.rules, picks)),
            MAX_ROUNDS,
        )
    }

    /// Converts a puzzle's task to a task on the graph of these boards and their neighbors.
    /// Other kinds of task are copied unchanged.
    pub fn for_boards(&self, boards: &[Board]) -> Self {
        match self.instance {
            Instance::Grid(_) | Instance::Graph(_) => self.clone(),
            Instance::Puzzle(puzzle) => Self {
                instance: Instance::Graph(puzzle_graph::build(
                    puzzle,
                    &self.rules,
                    boards,
                    self.counts_blank,
                )),
                rules: puzzle_graph::convert_rules(puzzle, &self.rules),
                ..self.clone()
            },
        }
    }

    /// The node that stands for a state of `original`, which this task was made from by
    /// `for_boards`. A board must be among the ones that it was given.
    pub fn node_of(&self, original: &Instance, state: StateId) -> NodeId {
        match (original, &self.instance) {
            (Instance::Puzzle(_), Instance::Graph(graph)) => {
                graph.find_exactly(&original.name(state.into())).unwrap_or_default()
            }
            _ => state.as_node(),
        }
    }

    /// The inverse of `node_of`.
    pub fn state_of(&self, original: &Instance, node: NodeId) -> StateId {
        if let (Instance::Puzzle(_), Instance::Graph(graph)) = (original, &self.instance)
            && let Ok((_, board)) = puzzle::parse(graph.name(node))
        {
            return StateId(board.0);
        }
        node.into()
    }
}

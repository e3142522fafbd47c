//! What the reference search needs to know about a problem: its start, goals, heuristic and edges.

use astar_lab::grid::Pos;

use super::setup::Setup;

/// The scaled cost that stands for infinity. A graph may give it as a node's H.
pub const INFINITY: u64 = u64::MAX;

/// A neighbor, with the cost of the step to it or the name of what blocks the step, such as `wall`.
pub type Successor = (Pos, Result<u64, &'static str>);

/// A search problem.
///
/// Every node is identified by a `Pos`. A problem that is not a grid numbers its nodes and stores
/// the numbers as coordinates: a graph's nodes are the cells of one row, in the order of their
/// names.
///
/// Costs are fixed-point integers, so that rounding errors never break a tie. At a scale of 100,
/// for example, a cost of 1.5 is stored as 150.
pub trait ReferenceProblem {
    fn start(&self) -> Pos;

    fn is_goal(&self, pos: Pos) -> bool;

    /// The heuristic's estimate of the cost to a goal, already multiplied by the weight.
    fn h(&self, setup: &Setup, pos: Pos) -> u64;

    /// The neighbors of a node, blocked ones included, in the order in which they are examined.
    fn successors(&self, setup: &Setup, from: Pos) -> Vec<Successor>;

    /// The scale: the integer that stands for a cost of 1.
    fn scale(&self, setup: &Setup) -> u64;

    /// Whether the rules for graphs apply, as they do to everything but a grid. Under them,
    /// depth-first search visits nodes in the order of recursion.
    fn is_graph(&self) -> bool;

    /// Converts a scaled cost to the number that a user sees.
    fn unscale(&self, setup: &Setup, cost: u64) -> f64 {
        if cost == INFINITY { f64::INFINITY } else { cost as f64 / self.scale(setup) as f64 }
    }
}

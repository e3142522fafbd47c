//! What the reference search returns: a record of each round, and the path.

use astar_lab::grid::Pos;

/// A node's position with its G, H and F, in the units that a user sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    pub pos: Pos,
    pub g: f64,
    pub h: f64,
    pub f: f64,
}

/// What happened in one round.
#[derive(Debug, PartialEq)]
pub struct RoundRecord {
    /// The node that was picked and closed.
    pub pick: Scores,
    /// For each neighbor: its position, the outcome (such as `added` or `wall`), and its scores by
    /// the route through the picked node. A blocked neighbor has no scores.
    pub neighbors: Vec<(Pos, String, Option<Scores>)>,
}

/// The record of a whole search.
pub struct SearchTrace {
    pub rounds: Vec<RoundRecord>,
    /// For each round, all the nodes that could have been picked.
    pub ties: Vec<Vec<Pos>>,
    /// The path from the start to the goal and its cost, if one was found.
    pub path: Option<(Vec<Pos>, f64)>,
}

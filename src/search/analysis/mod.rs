//! Questions about a search: is its path the shortest, and is its heuristic admissible?

pub mod distances;
pub mod heuristic_check;
mod optimality_check;
pub mod risk;
pub mod verdict;
pub mod wrong_pick;

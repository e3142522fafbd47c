//! Questions about a search: whether its path is a shortest one and why not, whether its heuristic
//! is admissible and consistent, and what is wrong with a student's pick.

mod cause;
pub mod distances;
pub mod heuristic_check;
mod optimality_check;
pub mod risk;
pub mod verdict;
pub mod wrong_pick;

//! What is said about a search: each step, each node, and the result.

pub mod arithmetic;
mod expansion;
mod heuristic_check;
mod inspection;
pub mod pseudocode;
pub mod puzzle;
mod steps;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

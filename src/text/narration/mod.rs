//! Explains a search in words. Most functions take a `View`, which is the search at one moment,
//! and return the sentences to show. Start with `steps.rs`.

pub mod arithmetic;
mod bounded_pseudocode;
mod ending;
mod expansion;
mod givens;
mod heuristic_check;
mod inspection;
mod iterations;
mod neighbor;
pub mod pseudocode;
pub mod puzzle;
mod steps;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

//! The search gives the right answers, on every kind of problem and under every rule.

mod graphs;
mod grids;
mod lessons;
mod moving_ai;
mod published_examples;
mod puzzles;
mod tree_search;

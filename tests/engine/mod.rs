//! Checks that the search gives the right answers, on every kind of problem and under every rule.

mod graphs;
mod grids;
mod iterations;
mod lesson_texts;
mod lessons;
mod moving_ai;
mod published_examples;
mod puzzle_reference;
mod puzzles;
mod random_graph;
mod tree_search;

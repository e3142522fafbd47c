//! What is particular to each kind of problem.

use super::grid::moves::GridSpace;
use crate::graph::Graph;
use crate::puzzle::Puzzle;

/// The grid, graph or puzzle that a search runs on.
///
/// Code that differs by kind matches on this enum, or on `ProblemKind` if it needs no data. Such a
/// match has no `_` arm, so that a new kind of problem is a compile error until it is handled.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ProblemData<'a> {
    Grid(&'a GridSpace),
    Graph(&'a Graph),
    Puzzle(Puzzle),
}

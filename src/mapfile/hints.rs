//! Options that tell the readers how to interpret a file.

use super::Legend;
use super::decode::EncodingHint;
use crate::grid::Pos;
use crate::search::ProblemKind;

/// What the user has specified about a file, usually with command-line flags.
///
/// The readers work out from the file's content whatever is left at its default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    /// What a grid's symbols mean.
    pub legend: Legend,
    /// A grid's start and goal, in that order.
    pub endpoints: [Option<Pos>; 2],
    /// Those of the start and the goal that are not written as cells. They may be nodes of a graph.
    pub endpoint_names: Vec<String>,
    /// Whether the program can ask the user. If so, an ambiguous file is not an error.
    pub can_ask: bool,
    /// The kind of problem that the file holds.
    pub kind: Option<ProblemKind>,
    /// Whether the edges of an imported graph are directed.
    pub is_directed: Option<bool>,
    pub encoding: EncodingHint,
}

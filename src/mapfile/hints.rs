//! What the user has said about a file, besides its name.

use super::Legend;
use crate::grid::Pos;
use crate::search::ProblemKind;

#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    pub legend: Legend,
    /// The start and the goal that flags give.
    pub ends: [Option<Pos>; 2],
    /// Whether the user can be asked, so that doubt is no reason to refuse the file.
    pub can_ask: bool,
    /// The kind of file, where the user has said which.
    pub kind: Option<ProblemKind>,
    /// Whether the edges of somebody else's graph run one way, where the user has said.
    pub is_directed: Option<bool>,
}

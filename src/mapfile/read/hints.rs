//! What the user has said about a file, besides its name.

use crate::grid::Pos;
use crate::mapfile::Legend;

#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    pub legend: Legend,
    /// The start and the goal that flags give.
    pub ends: [Option<Pos>; 2],
    /// Whether the user can be asked, so that doubt is no reason to refuse the file.
    pub can_ask: bool,
}

//! The names of the rules, and which of them each kind of problem has.

use super::values::{ProblemKind, named};

named! {
    /// The name of one setting in [`Rules`](crate::search::Rules).
    Rule {
        /// The named set.
        Base = "rules",
        /// See [`Algorithm`](crate::search::Algorithm).
        Algorithm = "algorithm",
        /// See [`Moves`](crate::search::Moves).
        Moves = "moves",
        /// See [`Corners`](crate::search::Corners).
        Corners = "corners",
        /// See [`Costs`](crate::search::Costs).
        Costs = "costs",
        /// See [`Heuristic`](crate::search::Heuristic).
        Heuristic = "heuristic",
        /// See [`Weight`](crate::search::Weight).
        Weight = "weight",
        /// See [`Ties`](crate::search::Ties).
        Ties = "ties",
        /// The order of the neighbors.
        Order = "order",
        /// See [`Stop`](crate::search::Stop).
        Stop = "stop",
        /// See [`Update`](crate::search::Update).
        Update = "update",
        /// The teacher's own choices among ties.
        Picks = "picks",
    }
    beyond_grids {
        /// Graph search or tree search.
        Search = "search",
        /// The depth beyond which depth-first search does not go.
        Limit = "limit",
    }
}

impl Rule {
    /// The rules that a kind of problem has, in the order in which they are listed.
    pub(crate) fn all_for(kind: ProblemKind) -> &'static [Self] {
        use Rule::*;
        match kind {
            ProblemKind::Grid => Self::ALL,
            ProblemKind::Graph | ProblemKind::Puzzle => &[
                Base, Algorithm, Limit, Search, Heuristic, Weight, Ties, Order, Stop, Update, Picks,
            ],
        }
    }

    /// Whether this rule can be set for a kind of problem. A grid does not list `search`, but it
    /// accepts `search: graph`, which is what it does anyway.
    pub(crate) fn applies_to(self, kind: ProblemKind) -> bool {
        self == Self::Search || Self::all_for(kind).contains(&self)
    }
}

//! The names of the rules, which of them each kind of problem has, and when one has no effect.

use super::Rules;
use super::algorithm::Algorithm;
use super::values::{Heuristic, Moves, ProblemKind, SearchMode, named};

named! {
    /// The name of one setting in [`Rules`].
    Rule {
        /// The named set.
        Base = "rules",
        /// See [`Algorithm`].
        Algorithm = "algorithm",
        /// See [`Moves`].
        Moves = "moves",
        /// See [`Corners`](crate::search::Corners).
        Corners = "corners",
        /// See [`Costs`](crate::search::Costs).
        Costs = "costs",
        /// See [`Heuristic`].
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
    /// The rule that has this name, which must be in lowercase.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::FOR_ANY_KIND.iter().copied().find(|rule| rule.word() == name)
    }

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

impl Rules {
    /// The other rule whose value makes this one have no effect, if there is one. For example,
    /// `moves: 4` overrides `corners`.
    pub(crate) fn overriding(&self, rule: Rule) -> Option<Rule> {
        let algorithm = self.algorithm();
        let has_h = algorithm.uses_h();
        // A bound comes from the algorithm, or from the limit of depth-first search.
        let bound_rule = if algorithm == Algorithm::Dfs { Rule::Limit } else { Rule::Algorithm };
        let bound_rule = self.bound_kind().map(|_| bound_rule);
        let is_four_way_grid = match self.kind {
            ProblemKind::Grid => self.moves() == Moves::Four,
            ProblemKind::Graph | ProblemKind::Puzzle => false,
        };
        let orders_only_diagonals = self.order.iter().all(|direction| direction.is_diagonal());
        match rule {
            Rule::Corners if is_four_way_grid => Some(Rule::Moves),
            Rule::Order if is_four_way_grid && orders_only_diagonals => Some(Rule::Moves),
            Rule::Heuristic | Rule::Weight if !has_h => Some(Rule::Algorithm),
            Rule::Weight if self.heuristic() == Heuristic::Zero => Some(Rule::Heuristic),
            Rule::Heuristic if self.weight().0 == 0 => Some(Rule::Weight),
            Rule::Limit if algorithm != Algorithm::Dfs => Some(Rule::Algorithm),
            Rule::Search if self.search_mode == Some(SearchMode::Graph) => bound_rule,
            Rule::Stop => bound_rule,
            Rule::Update if self.is_tree() => Some(Rule::Search),
            Rule::Ties | Rule::Update | Rule::Picks if !algorithm.picks_by_f() => {
                Some(Rule::Algorithm)
            }
            _ => None,
        }
    }
}

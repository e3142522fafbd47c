//! The rules of a search: the settings in which one course's A* differs from another's.
//!
//! This file has the settings and their defaults. `algorithm.rs` and `values.rs` have the values
//! that they can take, and `by_name.rs` reads and writes them as text.

pub mod algorithm;
pub mod by_name;
pub mod rule;
mod syntax;
pub mod values;

use algorithm::{Algorithm, BoundKind};
use values::{
    Corners, Costs, Heuristic, Moves, NodeOrder, ProblemKind, RuleSet, SearchMode, Stop, Ties,
    Update, Weight,
};

use crate::grid::{Direction, Pos};
use crate::puzzle::TileHeuristic;

/// A named set of rules, and the settings that differ from it.
///
/// A field that is `None` is unset. The method of the same name returns the value in effect.
///
/// ```
/// use astar_lab::search::{Heuristic, Moves, RuleSet, Rules};
///
/// let mut rules = Rules::named(RuleSet::Simple);
/// rules.moves = Some(Moves::Eight);
/// assert_eq!(rules.heuristic(), Heuristic::Octile);
/// assert_eq!(rules.costs().to_string(), "10,14");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The named set that supplies the defaults.
    pub base: Option<RuleSet>,
    /// Which cells are neighbors.
    pub moves: Option<Moves>,
    /// When a diagonal step may pass a wall's corner.
    pub corners: Option<Corners>,
    /// What a step costs.
    pub costs: Option<Costs>,
    /// How H is computed.
    pub heuristic: Option<Heuristic>,
    /// The factor that H is multiplied by.
    pub weight: Option<Weight>,
    /// Which open cell is picked.
    pub algorithm: Option<Algorithm>,
    /// Which tied cell is picked.
    pub ties: Option<Ties>,
    /// The neighbors to examine first. The rest follow clockwise from the right.
    pub order: Vec<Direction>,
    /// Your own choices among tied cells, one for each round from round 1. They are followed until
    /// one of them is not among the cells with the lowest F.
    pub picks: Vec<Pos>,
    /// When the goal counts as found.
    pub stop: Option<Stop>,
    /// What a cheaper route to a known cell does.
    pub update: Option<Update>,
    pub(crate) kind: ProblemKind,
    pub(crate) node_order: Option<NodeOrder>,
    pub(crate) search_mode: Option<SearchMode>,
    /// The `limit` of depth-first search.
    pub(crate) depth_limit: Option<u32>,
    /// The `picks` of a graph or a puzzle, as names separated by commas.
    pub(crate) named_picks: String,
    /// Whether `picks` may name any open node, tied or not. Grading sets this to follow a student's
    /// trace past a wrong pick.
    pub(crate) takes_any_pick: bool,
}

impl Rules {
    /// A named set, with nothing changed.
    pub fn named(base: RuleSet) -> Self {
        Self { base: Some(base), ..Self::default() }
    }

    /// The default rules for a kind of problem.
    pub(crate) fn for_kind(kind: ProblemKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub(crate) fn node_order(&self) -> NodeOrder {
        self.node_order.unwrap_or(NodeOrder::Name)
    }

    pub(crate) fn search_mode(&self) -> SearchMode {
        match self.search_mode {
            // A closed list could keep a node from the route that fits the bound.
            None | Some(SearchMode::Graph) if self.bound_kind().is_some() => SearchMode::Acyclic,
            mode => mode.unwrap_or(SearchMode::Graph),
        }
    }

    /// What the search's bound is on, if it has one.
    pub(crate) fn bound_kind(&self) -> Option<BoundKind> {
        match self.algorithm() {
            _ if self.kind == ProblemKind::Grid => None,
            Algorithm::Dfs => self.depth_limit.map(BoundKind::FixedDepth),
            algorithm => algorithm.properties().rising_bound,
        }
    }

    /// Whether this is tree search, with or without cycles.
    pub(crate) fn is_tree(&self) -> bool {
        self.search_mode() != SearchMode::Graph
    }

    /// What each tile of a puzzle adds to H. It is `None` if H is always 0.
    pub(crate) fn tile_measure(&self) -> Option<TileHeuristic> {
        match self.heuristic_in_use() {
            Heuristic::Manhattan => Some(TileHeuristic::Manhattan),
            Heuristic::Misplaced => Some(TileHeuristic::Misplaced),
            _ => None,
        }
    }

    pub(crate) fn has_picks(&self) -> bool {
        !self.picks.is_empty() || !self.named_picks.is_empty()
    }

    pub(crate) fn without_picks(&self) -> Self {
        Self { picks: Vec::new(), named_picks: String::new(), ..self.clone() }
    }

    /// A copy of these rules with the picks of `other`.
    pub(crate) fn with_picks_of(&self, other: &Self) -> Self {
        Self { picks: other.picks.clone(), named_picks: other.named_picks.clone(), ..self.clone() }
    }

    /// The named set: `textbook` unless set.
    pub fn base(&self) -> RuleSet {
        self.base.unwrap_or(RuleSet::Textbook)
    }

    /// 8 under `diagonal` and `benchmark`, and otherwise 4, unless set.
    pub fn moves(&self) -> Moves {
        self.moves.unwrap_or(match self.base() {
            RuleSet::Simple | RuleSet::Textbook => Moves::Four,
            RuleSet::Diagonal | RuleSet::Benchmark => Moves::Eight,
        })
    }

    /// `never` unless set.
    pub fn corners(&self) -> Corners {
        self.corners.unwrap_or(Corners::Never)
    }

    /// The named set's, or else 1 with 4 moves and `10,14` with 8, unless set.
    pub fn costs(&self) -> Costs {
        self.costs.unwrap_or(match (self.base(), self.moves()) {
            (RuleSet::Benchmark, _) => Costs::EXACT,
            (RuleSet::Diagonal, _) | (_, Moves::Eight) => Costs(Some((10, 14))),
            (_, Moves::Four) => Costs(Some((1, 1))),
        })
    }

    /// `manhattan` with 4 moves and `octile` with 8, unless set.
    pub fn heuristic(&self) -> Heuristic {
        self.heuristic.unwrap_or(match (self.kind, self.moves()) {
            (ProblemKind::Graph, _) => Heuristic::Table,
            (ProblemKind::Grid | ProblemKind::Puzzle, Moves::Four) => Heuristic::Manhattan,
            (ProblemKind::Grid | ProblemKind::Puzzle, Moves::Eight) => Heuristic::Octile,
        })
    }

    /// 1 unless set.
    pub fn weight(&self) -> Weight {
        self.weight.unwrap_or(Weight::ONE)
    }

    /// `astar` unless set.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm.unwrap_or(Algorithm::AStar)
    }

    /// `low-h` unless set, or `name` on a graph.
    pub fn ties(&self) -> Ties {
        self.ties.unwrap_or(match self.kind {
            ProblemKind::Grid | ProblemKind::Puzzle => Ties::LowH,
            ProblemKind::Graph => Ties::Name,
        })
    }

    /// Every direction that the moves allow, in the order in which they are tried.
    pub fn order(&self) -> Vec<Direction> {
        let mut order = Vec::new();
        for &direction in self.order.iter().chain(&Direction::ALL) {
            let is_allowed = self.moves() == Moves::Eight || !direction.is_diagonal();
            if is_allowed && !order.contains(&direction) {
                order.push(direction);
            }
        }
        order
    }

    /// `open` under `simple`, and otherwise `closed`, unless set.
    pub fn stop(&self) -> Stop {
        self.stop.unwrap_or(if self.base() == RuleSet::Simple { Stop::Open } else { Stop::Closed })
    }

    /// `never` under `simple`, and otherwise `open`, unless set.
    pub fn update(&self) -> Update {
        let is_simple = self.base() == RuleSet::Simple;
        self.update.unwrap_or(if is_simple { Update::Never } else { Update::Open })
    }

    /// The heuristic that the algorithm uses. It is `Zero` for those that have no H.
    pub(super) fn heuristic_in_use(&self) -> Heuristic {
        if self.algorithm().uses_h() { self.heuristic() } else { Heuristic::Zero }
    }

    /// Rules with the same moves and costs that are sure to find a shortest path.
    pub(crate) fn optimal(&self) -> Self {
        let defaults = Self::for_kind(self.kind);
        match self.kind {
            ProblemKind::Grid => Self {
                moves: Some(self.moves()),
                corners: self.corners,
                costs: Some(self.costs()),
                ..defaults
            },
            // A graph's H comes from its file, and may overestimate.
            ProblemKind::Graph => defaults.with_algorithm(Algorithm::Dijkstra),
            ProblemKind::Puzzle => defaults,
        }
    }

    /// A copy of these rules with an algorithm in its plain form, without the rules that belong to
    /// one algorithm alone.
    pub(crate) fn with_plain_algorithm(&self, algorithm: Algorithm) -> Self {
        Self { depth_limit: None, ..self.with_algorithm(algorithm) }
    }

    /// A copy of these rules with another algorithm. That drops the picks, because the other
    /// algorithm has other ties.
    pub(crate) fn with_algorithm(&self, algorithm: Algorithm) -> Self {
        if algorithm == self.algorithm() {
            return self.clone();
        }
        Self { algorithm: Some(algorithm), ..self.without_picks() }
    }
}

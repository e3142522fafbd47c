//! The rules of a search, and what they are when left unset.

pub mod by_name;
pub mod values;

use values::{
    Algorithm, Corners, Costs, Heuristic, Moves, NodeOrder, ProblemKind, RuleSet, SearchMode, Stop,
    Ties, Update, Weight,
};

use crate::grid::{Direction, Pos};
use crate::puzzle::TileMeasure;

/// A named set, and the settings that differ from it. The methods give the rules in force.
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
    /// The set that decides whatever is unset.
    pub base: Option<RuleSet>,
    /// Which cells are neighbors.
    pub moves: Option<Moves>,
    /// When a diagonal step may pass a wall's corner.
    pub corners: Option<Corners>,
    /// What a step costs.
    pub costs: Option<Costs>,
    /// How H is worked out.
    pub heuristic: Option<Heuristic>,
    /// A factor on H.
    pub weight: Option<Weight>,
    /// Which open cell is picked.
    pub algorithm: Option<Algorithm>,
    /// Which tied cell is picked.
    pub ties: Option<Ties>,
    /// The neighbors to look at first. The rest follow clockwise from the right.
    pub order: Vec<Direction>,
    /// One cell a round from round 1, each used while it is among the ties.
    pub picks: Vec<Pos>,
    /// When the goal counts as found.
    pub stop: Option<Stop>,
    /// What a cheaper route to a known cell does.
    pub update: Option<Update>,
    pub(crate) kind: ProblemKind,
    pub(crate) node_order: Option<NodeOrder>,
    pub(crate) search_mode: Option<SearchMode>,
    /// What `picks` is for cells: names, between commas.
    pub(crate) named_picks: String,
    /// Whether a pick may be any open node, and not only a tie. Marking follows a student so.
    pub(crate) takes_any_pick: bool,
}

impl Rules {
    /// A named set, with nothing changed.
    pub fn named(base: RuleSet) -> Self {
        Self { base: Some(base), ..Self::default() }
    }

    /// Nothing set.
    pub(crate) fn for_kind(domain: ProblemKind) -> Self {
        Self { kind: domain, ..Self::default() }
    }

    pub(crate) fn node_order(&self) -> NodeOrder {
        self.node_order.unwrap_or(NodeOrder::Name)
    }

    pub(crate) fn search_mode(&self) -> SearchMode {
        self.search_mode.unwrap_or(SearchMode::Graph)
    }

    /// Whether each route is an entry of its own.
    pub(crate) fn is_tree(&self) -> bool {
        self.search_mode() != SearchMode::Graph
    }

    /// What H counts on a puzzle, if anything.
    pub(crate) fn measure(&self) -> Option<TileMeasure> {
        match self.heuristic_in_use() {
            Heuristic::Manhattan => Some(TileMeasure::Distance),
            Heuristic::Misplaced => Some(TileMeasure::One),
            _ => None,
        }
    }

    pub(crate) fn has_picks(&self) -> bool {
        !self.picks.is_empty() || !self.named_picks.is_empty()
    }

    pub(crate) fn without_picks(&self) -> Self {
        Self { picks: Vec::new(), named_picks: String::new(), ..self.clone() }
    }

    /// The same rules with the picks of another set.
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
        self.heuristic.unwrap_or(match self.moves() {
            _ if self.kind == ProblemKind::Graph => Heuristic::Table,
            Moves::Four => Heuristic::Manhattan,
            Moves::Eight => Heuristic::Octile,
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

    /// `low-h` unless set.
    pub fn ties(&self) -> Ties {
        self.ties.unwrap_or(if self.kind == ProblemKind::Graph { Ties::Name } else { Ties::LowH })
    }

    /// Every direction that the moves allow, in the order in which they are tried.
    pub fn order(&self) -> Vec<Direction> {
        let mut order = Vec::new();
        for &direction in self.order.iter().chain(&Direction::ALL) {
            let allowed = self.moves() == Moves::Eight || !direction.is_diagonal();
            if allowed && !order.contains(&direction) {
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
        let simple = self.base() == RuleSet::Simple;
        self.update.unwrap_or(if simple { Update::Never } else { Update::Open })
    }

    /// `Zero` under the algorithms that have no H.
    pub(super) fn heuristic_in_use(&self) -> Heuristic {
        match self.algorithm() {
            Algorithm::AStar | Algorithm::Greedy => self.heuristic(),
            _ => Heuristic::Zero,
        }
    }

    /// The same moves and costs, searched in a way that is sure to find a shortest path.
    pub(crate) fn optimal(&self) -> Self {
        if self.kind == ProblemKind::Graph {
            // A table's H cannot be trusted.
            return Self::for_kind(self.kind).with_algorithm(Algorithm::Dijkstra);
        }
        if self.kind == ProblemKind::Puzzle {
            return Self::for_kind(self.kind);
        }
        Self {
            moves: Some(self.moves()),
            corners: self.corners,
            costs: Some(self.costs()),
            ..Self::default()
        }
    }

    /// The same rules under another algorithm, whose ties the picks were not made for.
    pub(crate) fn with_algorithm(&self, algorithm: Algorithm) -> Self {
        if algorithm == self.algorithm() {
            return self.clone();
        }
        Self { algorithm: Some(algorithm), ..self.without_picks() }
    }
}

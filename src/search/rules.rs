//! The rules of a search, and what they are when left unset.

use std::fmt;

use crate::graph::Amount;
use crate::grid::{Direction, Pos};
use crate::puzzle::Measure;

/// Defines an enum whose values have the names used in flags and map headers.
macro_rules! named {
    (
        $(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $value:ident = $word:literal,)+ }
        $(beyond_grids { $($(#[$other_about:meta])* $other:ident = $other_word:literal,)+ })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$about])* $value,)+ $($($(#[$other_about])* $other,)+)? }

        impl $name {
            /// Every value that a grid takes.
            pub const ALL: &[Self] = &[$(Self::$value,)+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$value => $word,)+ $($(Self::$other => $other_word,)+)? })
            }
        }
    };
}
pub(super) use named;

named! {
    /// A named set of rules to start from.
    RuleSet {
        /// The least that works: stop once the goal is opened, and never update.
        Simple = "simple",
        /// A* as textbooks give it, with 4 moves.
        Textbook = "textbook",
        /// 8 moves that cost 10 and 14.
        Diagonal = "diagonal",
        /// 8 moves that cost 1 and √2.
        Benchmark = "benchmark",
    }
}

named! {
    /// Which cells are neighbors.
    Moves {
        /// Those that share a side.
        Four = "4",
        /// Those that share a side or a corner.
        Eight = "8",
    }
}

named! {
    /// When a diagonal step may pass a wall's corner.
    Corners {
        /// Both cells beside the step must be free.
        Never = "never",
        /// One of them must be free.
        One = "one",
        /// Neither need be free.
        Always = "always",
    }
}

named! {
    /// How H guesses the cost to the goal.
    Heuristic {
        /// Straight steps across and down.
        Manhattan = "manhattan",
        /// As many diagonal steps as help, then straight ones.
        Octile = "octile",
        /// The longer of the two distances.
        Chebyshev = "chebyshev",
        /// The straight line.
        Euclidean = "euclidean",
        /// No guess.
        Zero = "zero",
    }
    beyond_grids {
        /// Each node's H as its graph gives it. On a grid it is 0.
        Table = "table",
        /// How many of a puzzle's tiles are out of place. On a grid it is 0.
        Misplaced = "misplaced",
    }
}

named! {
    /// Which open cell is picked.
    Algorithm {
        /// The lowest G + H.
        AStar = "astar",
        /// The lowest G.
        Dijkstra = "dijkstra",
        /// The lowest H.
        Greedy = "greedy",
        /// The oldest.
        Bfs = "bfs",
        /// The newest.
        Dfs = "dfs",
    }
}

named! {
    /// Which of several cells with the lowest F is picked.
    Ties {
        /// The lowest H, then the first in.
        LowH = "low-h",
        /// The first in.
        Oldest = "oldest",
        /// The last in.
        Newest = "newest",
        /// The top row, then the leftmost.
        Reading = "reading",
    }
    beyond_grids {
        /// The first by name, on a graph. On a grid it is `Reading`.
        Name = "name",
    }
}

named! {
    /// When the goal counts as found.
    Stop {
        /// After the expansion that puts it in the open list.
        Open = "open",
        /// When it is picked and closed.
        Closed = "closed",
    }
}

named! {
    /// What a cheaper route to a known cell does.
    Update {
        /// Nothing.
        Never = "never",
        /// It improves an open cell.
        Open = "open",
        /// It also puts a closed cell back in the open list.
        Reopen = "reopen",
    }
}

named! {
    /// The order of a node's neighbors on a graph.
    NodeOrder {
        /// By their names.
        Name = "name",
        /// As the file gives the edges.
        File = "file",
    }
}

named! {
    /// What an entry in the open list stands for.
    Entries {
        /// A node, which the closed list keeps from being searched twice.
        Graph = "graph",
        /// A route. Many may end at one node.
        Tree = "tree",
        /// A route that visits no node twice.
        Acyclic = "acyclic",
    }
}

/// What kind of world a set of rules is for, which decides the rules that there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Domain {
    #[default]
    Grid,
    Graph,
    Puzzle,
}

impl Algorithm {
    /// Whether it picks by F, so that cells can tie.
    pub(crate) fn uses_f(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dfs)
    }
}

/// What a straight and a diagonal step cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Costs(pub(super) Option<(u32, u32)>);

impl Costs {
    /// 1 and √2.
    pub const EXACT: Self = Self(None);

    /// Whole costs, with `straight` from 1 to 10,000 and `diagonal` from that to twice that.
    /// The limit keeps every F on the largest map below 2^54 ticks.
    pub fn whole(straight: u32, diagonal: u32) -> Option<Self> {
        let possible =
            (1..=10_000).contains(&straight) && (straight..=2 * straight).contains(&diagonal);
        possible.then_some(Self(Some((straight, diagonal))))
    }
}

impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("exact"),
            Some((straight, diagonal)) if straight == diagonal => write!(f, "{straight}"),
            Some((straight, diagonal)) => write!(f, "{straight},{diagonal}"),
        }
    }
}

/// A factor on H.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weight(pub(super) u32);

impl Weight {
    /// H as it is.
    pub const ONE: Self = Self(100);

    /// A weight from 0 to 100: 150 hundredths are 1.5. The limit keeps H below 2^45 ticks.
    pub fn from_hundredths(hundredths: u32) -> Option<Self> {
        (hundredths <= 10_000).then_some(Self(hundredths))
    }

    /// Whether the product has more than four decimals, and loses them.
    pub(crate) fn cuts(self, h: Amount) -> bool {
        h != Amount::ENDLESS && !(h.0 * u64::from(self.0)).is_multiple_of(100)
    }

    pub(crate) fn times(self, factor: u32) -> Option<Self> {
        Self::from_hundredths(self.0 * factor)
    }

    pub(crate) fn to_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_f64())
    }
}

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
    pub(crate) domain: Domain,
    pub(crate) node_order: Option<NodeOrder>,
    pub(crate) entries: Option<Entries>,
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
    pub(crate) fn on(domain: Domain) -> Self {
        Self { domain, ..Self::default() }
    }

    pub(crate) fn node_order(&self) -> NodeOrder {
        self.node_order.unwrap_or(NodeOrder::Name)
    }

    pub(crate) fn entries(&self) -> Entries {
        self.entries.unwrap_or(Entries::Graph)
    }

    /// Whether each route is an entry of its own.
    pub(crate) fn is_tree(&self) -> bool {
        self.entries() != Entries::Graph
    }

    /// What H counts on a puzzle, if anything.
    pub(crate) fn measure(&self) -> Option<Measure> {
        match self.heuristic_in_use() {
            Heuristic::Manhattan => Some(Measure::Distance),
            Heuristic::Misplaced => Some(Measure::One),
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
            _ if self.domain == Domain::Graph => Heuristic::Table,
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
        self.ties.unwrap_or(if self.domain == Domain::Graph { Ties::Name } else { Ties::LowH })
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
    pub(crate) fn sound(&self) -> Self {
        if self.domain == Domain::Graph {
            // A table's H cannot be trusted.
            return Self::on(self.domain).with_algorithm(Algorithm::Dijkstra);
        }
        if self.domain == Domain::Puzzle {
            return Self::on(self.domain);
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

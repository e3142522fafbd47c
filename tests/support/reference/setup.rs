//! The rules of one test case. They are kept as the strings that a user types, so that the
//! reference search does not depend on how the engine parses them.

use astar_lab::grid::Pos;
use astar_lab::search::{Rule, Rules};

use crate::support::random::SeededRng;

/// The values to try for each rule. A value that is listed several times is chosen more often.
pub const CHOICES: [(Rule, &[&str]); 10] = [
    (Rule::Algorithm, &["astar", "dijkstra", "greedy", "bfs", "dfs"]),
    (Rule::Moves, &["4", "8"]),
    (Rule::Corners, &["never", "one", "always"]),
    (Rule::Heuristic, &["manhattan", "octile", "chebyshev", "euclidean", "zero"]),
    (Rule::Ties, &["low-h", "oldest", "newest", "reading"]),
    (Rule::Stop, &["open", "closed"]),
    (Rule::Update, &["never", "open", "reopen"]),
    (Rule::Costs, &["1,1", "10,14", "2,3", "1,2", "exact", "10000,20000"]),
    (Rule::Weight, &["1", "1", "1", "0", "0.5", "1.01", "1.5", "4", "100"]),
    (Rule::Order, &["right", "up,down,right,left", "up-left,down"]),
];

/// The rules that a graph or a puzzle refuses.
const GRID_ONLY_RULES: [Rule; 3] = [Rule::Moves, Rule::Corners, Rule::Costs];

/// A value for every rule.
#[derive(Clone, Debug)]
pub struct Setup {
    /// One value for each rule of `CHOICES`, in the same order.
    pub values: Vec<&'static str>,
    /// Preset picks: the node to pick in each round, as a teacher may choose among ties.
    pub picks: Vec<Pos>,
}

impl Setup {
    pub fn random(rng: &mut SeededRng) -> Self {
        Self {
            values: CHOICES.iter().map(|(_, values)| rng.choose(values)).collect(),
            picks: Vec::new(),
        }
    }

    pub fn get(&self, rule: Rule) -> &'static str {
        self.values[index_of(rule)]
    }

    /// Returns this setup with one rule changed.
    pub fn with(mut self, rule: Rule, value: &'static str) -> Self {
        self.values[index_of(rule)] = value;
        self
    }

    /// Whether the algorithm has a heuristic. If it does not, H is 0 everywhere.
    pub fn uses_heuristic(&self) -> bool {
        matches!(self.get(Rule::Algorithm), "astar" | "greedy" | "ida")
    }

    /// The heuristic's weight in hundredths: a weight of 1.5 gives 150.
    pub fn weight_percent(&self) -> u64 {
        let weight: f64 = self.get(Rule::Weight).parse().unwrap();
        (weight * 100.0).round() as u64
    }

    /// The same rules in the form that the engine takes.
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        for (rule, _) in CHOICES {
            rules.set(rule, self.get(rule)).unwrap();
        }
        rules.picks.clone_from(&self.picks);
        rules
    }

    /// The same rules as command-line flags, without the preset picks.
    pub fn flags(&self) -> Vec<String> {
        CHOICES.iter().map(|&(rule, _)| self.flag(rule)).collect()
    }

    /// The flags of the rules that apply to a graph or a puzzle.
    pub fn non_grid_flags(&self) -> Vec<String> {
        CHOICES
            .iter()
            .filter(|(rule, _)| !GRID_ONLY_RULES.contains(rule))
            .map(|&(rule, _)| self.flag(rule))
            .collect()
    }

    fn flag(&self, rule: Rule) -> String {
        format!("--{rule}={}", self.get(rule))
    }
}

/// The position of a rule in `CHOICES`.
fn index_of(rule: Rule) -> usize {
    CHOICES.iter().position(|&(listed, _)| listed == rule).unwrap()
}

//! A problem instance (one grid, graph or puzzle, with its start and goal), and the names by which
//! people refer to its states.

use super::results::{NodeRef, StateId};
use super::rules::Rules;
use crate::graph::{Graph, NodeId};
use crate::grid::Map;
use crate::puzzle;
use crate::puzzle::{Board, Puzzle};

/// What separates the names in the `picks` rule, in English and in Chinese.
const COMMAS: [char; 3] = [',', '，', '、'];
/// A name may contain commas itself, so this many are tried as the end of one name.
const MAX_COMMAS_TRIED: usize = 4;

/// Something that can be searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instance {
    Grid(Map),
    /// The graph has a start and at least one goal.
    Graph(Graph),
    Puzzle(Puzzle),
}

/// How a typed name is compared with the names of a graph's nodes.
#[derive(Clone, Copy)]
enum NameMatch {
    Exact,
    IgnoreCase,
}

impl Instance {
    /// The name of a state, followed by its occurrence if it has one, as in `Sibiu#2`.
    pub fn name(&self, node_ref: NodeRef) -> String {
        let state = node_ref.state;
        let name = match self {
            Self::Grid(_) => state.as_node().pos().to_string(),
            Self::Graph(graph) => graph.name(state.as_node()).to_owned(),
            Self::Puzzle(puzzle) => puzzle.shape.format_board(Board(state.0)),
        };
        match node_ref.occurrence {
            Some(occurrence) => format!("{name}#{occurrence}"),
            None => name,
        }
    }

    /// Resolves the `picks` rule. It stops at the first unknown name, and returns that name too.
    pub fn picks<'a>(&self, rules: &'a Rules) -> (Vec<NodeRef>, Option<&'a str>) {
        let mut picks: Vec<NodeRef> =
            rules.picks.iter().map(|&pos| NodeId::from(pos).into()).collect();
        let mut list = rules.named_picks.as_str();
        while !list.trim().is_empty() {
            let first = self
                .first_pick(list, rules, NameMatch::Exact)
                .or_else(|| self.first_pick(list, rules, NameMatch::IgnoreCase));
            let Some((pick, rest)) = first else {
                let unknown = list.split(COMMAS).next().unwrap_or(list);
                return (picks, Some(unknown.trim()));
            };
            picks.push(pick);
            list = rest;
        }
        (picks, None)
    }

    /// Reads the shortest known name at the front of a list. Returns it and the rest of the list.
    fn first_pick<'a>(
        &self,
        list: &'a str,
        rules: &Rules,
        name_match: NameMatch,
    ) -> Option<(NodeRef, &'a str)> {
        for (index, comma) in list.match_indices(COMMAS).take(MAX_COMMAS_TRIED) {
            if let Some(pick) = self.find_node(list[..index].trim(), rules, name_match) {
                return Some((pick, &list[index + comma.len()..]));
            }
        }
        let pick = self.find_node(list.trim(), rules, name_match)?;
        Some((pick, ""))
    }

    /// The inverse of `name`.
    fn find_node(&self, typed: &str, rules: &Rules, name_match: NameMatch) -> Option<NodeRef> {
        let whole_name = self.find_state(typed, name_match);

        // Outside tree search a state has only one node, so a node that is really named `A#2`
        // takes precedence over the second occurrence of `A`.
        if (rules.is_tree() || whole_name.is_none())
            && let Some((name, number)) = typed.rsplit_once('#')
            && let Ok(occurrence) = number.parse()
            && let Some(state) = self.find_state(name.trim(), name_match)
        {
            return Some(NodeRef { state, occurrence: Some(occurrence) });
        }
        whole_name.map(|state| NodeRef { state, occurrence: None })
    }

    fn find_state(&self, name: &str, name_match: NameMatch) -> Option<StateId> {
        match self {
            // A grid's picks are positions, which `Rules::set` has already parsed.
            Self::Grid(_) => None,
            Self::Graph(graph) => match name_match {
                NameMatch::Exact => graph.find_exactly(name).map(StateId::from),
                NameMatch::IgnoreCase => graph.find(name).map(StateId::from),
            },
            Self::Puzzle(puzzle) => {
                let (shape, board) = puzzle::parse(name).ok()?;
                (shape == puzzle.shape).then_some(StateId(board.0))
            }
        }
    }

    /// A copy of the rules whose `picks` rule lists these nodes.
    pub fn with_picks(&self, rules: &Rules, picks: &[NodeRef]) -> Rules {
        let mut rules = rules.without_picks();
        match self {
            Self::Grid(_) => {
                rules.picks = picks.iter().map(|pick| pick.state.as_node().pos()).collect();
            }
            Self::Graph(_) | Self::Puzzle(_) => {
                let names: Vec<String> = picks.iter().map(|&pick| self.name(pick)).collect();
                rules.named_picks = names.join(", ");
            }
        }
        rules
    }

    /// Whether it is known without a search that there is no path.
    pub fn is_known_unsolvable(&self) -> bool {
        match self {
            Self::Grid(_) | Self::Graph(_) => false,
            Self::Puzzle(puzzle) => !puzzle.is_solvable(),
        }
    }
}

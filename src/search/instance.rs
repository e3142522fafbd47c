//! What can be searched, and the names of its states.

use super::results::{NodeRef, StateId};
use super::rules::Rules;
use crate::graph::{Graph, NodeId};
use crate::grid::Map;
use crate::puzzle;
use crate::puzzle::{Board, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instance {
    Grid(Map),
    /// It has a start and a goal.
    Graph(Graph),
    Puzzle(Puzzle),
}

impl Instance {
    /// With `#2` after it for a state's second entry.
    pub fn name(&self, NodeRef { state: StateId(state), occurrence: entry }: NodeRef) -> String {
        let name = match self {
            Self::Grid(_) => NodeId(state as u32).pos().to_string(),
            Self::Graph(graph) => graph.name(NodeId(state as u32)).to_owned(),
            Self::Puzzle(puzzle) => puzzle.shape.spell(Board(state)),
        };
        name + &entry.map(|entry| format!("#{entry}")).unwrap_or_default()
    }

    /// The inverse of `name`. With `exactly`, a name's case matters.
    fn find(&self, typed: &str, is_tree: bool, exactly: bool) -> Option<NodeRef> {
        let state = |name: &str| match self {
            Self::Graph(graph) if exactly => {
                graph.find_exactly(name).map(|id| StateId(id.0.into()))
            }
            Self::Graph(graph) => graph.find(name).map(|id| StateId(id.0.into())),
            Self::Puzzle(puzzle) => puzzle::parse(name)
                .ok()
                .filter(|&(shape, _)| shape == puzzle.shape)
                .map(|(_, board)| StateId(board.0)),
            Self::Grid(_) => None,
        };
        let numbered = typed.rsplit_once('#').and_then(|(name, entry)| {
            // Without a tree, each state has only its first entry.
            let entry = entry.parse().ok().filter(|_| is_tree || state(typed).is_none())?;
            Some(NodeRef { state: state(name.trim())?, occurrence: Some(entry) })
        });
        numbered.or_else(|| state(typed).map(|state| NodeRef { state, occurrence: None }))
    }

    /// The teacher's picks, up to any name that is unknown, and that name.
    pub fn picks<'a>(&self, rules: &'a Rules) -> (Vec<NodeRef>, Option<&'a str>) {
        let mut found: Vec<NodeRef> =
            rules.picks.iter().map(|&pos| NodeId::from(pos).into()).collect();
        let mut list = rules.named_picks.as_str();
        while !list.trim().is_empty() {
            // A name may have commas of its own.
            let commas = list.match_indices([',', '，', '、']).take(4);
            let cuts = commas.map(|(at, comma)| (&list[..at], &list[at + comma.len()..]));
            let cuts: Vec<(&str, &str)> = cuts.chain([(list, "")]).collect();
            let first = |exactly| {
                cuts.iter().find_map(|&(name, rest)| {
                    Some((self.find(name.trim(), rules.is_tree(), exactly)?, rest))
                })
            };
            let Some((wanted, rest)) = first(true).or_else(|| first(false)) else {
                return (found, Some(cuts[0].0.trim()));
            };
            found.push(wanted);
            list = rest;
        }
        (found, None)
    }

    /// The rules, with these as the teacher's picks.
    pub fn with_picks(&self, rules: &Rules, picks: &[NodeRef]) -> Rules {
        let (mut rules, picks) = (rules.without_picks(), picks.iter());
        match self {
            Self::Grid(_) => {
                rules.picks = picks.map(|pick| NodeId(pick.state.0 as u32).pos()).collect()
            }
            _ => {
                rules.named_picks =
                    picks.map(|&pick| self.name(pick)).collect::<Vec<_>>().join(", ")
            }
        }
        rules
    }

    /// Whether it is known without a search that there is no path.
    pub fn is_known_unsolvable(&self) -> bool {
        matches!(self, Self::Puzzle(puzzle) if !puzzle.is_solvable())
    }
}

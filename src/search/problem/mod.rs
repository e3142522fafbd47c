//! A space under one set of rules.

use std::borrow::Cow;

use super::cost::RawCost;
use super::instance::Instance;
use super::node_record::{ParentEdge, Sequence};
use super::priority::Priority;
use super::results::{NodePath, NodeRef, ScoredNode, StateId};
use super::space::data::ProblemData;
use super::space::grid::moves::GridSpace;
use super::space::traits::{SearchableSpace, Space};
use super::{
    Algorithm, Cost, Heuristic, Outcome, ProblemKind, Rules, ShownValues, Stop, Ties, Update,
};
use crate::graph::{Graph, NodeId};
use crate::grid::Direction;
use crate::puzzle::{Board, Puzzle};

/// The question that a search answers, with every unset rule resolved.
///
/// The machine knows the type of its space. Everything else sees a plain `Problem`, which does not.
#[derive(Clone, Debug)]
pub(crate) struct Problem<S: Space + ?Sized = dyn Space> {
    rules: Rules,
    algorithm: Algorithm,
    ties: Ties,
    stop: Stop,
    update: Update,
    /// Whether it is a `dfs` in which an open neighbor always takes the new route.
    reroutes: bool,
    /// The teacher's own choices among ties.
    pub(super) picks: Vec<NodeRef>,
    pub(super) space: S,
}

impl<S: SearchableSpace> Problem<S> {
    pub(super) fn new(space: S, world: &Instance, rules: Rules) -> Self {
        let (picks, _) = world.picks(&rules);
        let algorithm = rules.algorithm();
        Self {
            algorithm,
            ties: match algorithm {
                Algorithm::Bfs => Ties::Oldest,
                Algorithm::Dfs => Ties::Newest,
                _ => rules.ties(),
            },
            stop: rules.stop(),
            update: match rules.update() {
                _ if !algorithm.uses_f() => Update::Never,
                // No route is ever turned down, which is as good as reopening.
                _ if rules.is_tree() => Update::Reopen,
                update => update,
            },
            reroutes: S::CAN_REROUTE && algorithm == Algorithm::Dfs,
            picks,
            rules,
            space,
        }
    }
}

impl<S: Space + ?Sized> Problem<S> {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// For `bfs` and `dfs`, the whole of how they pick.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    pub fn stop(&self) -> Stop {
        self.stop
    }

    pub fn update(&self) -> Update {
        self.update
    }

    pub fn reroutes(&self) -> bool {
        self.reroutes
    }

    /// F is G + H, but greedy search leaves G out.
    #[inline]
    pub(super) fn f(&self, g: RawCost, h: RawCost) -> RawCost {
        self.unless_greedy(g).saturating_add(h)
    }

    #[inline]
    pub(super) fn unless_greedy(&self, g: RawCost) -> RawCost {
        if self.algorithm == Algorithm::Greedy { 0 } else { g }
    }

    #[inline(always)]
    pub(super) fn priority(&self, node: NodeId, f: RawCost, h: RawCost, age: Sequence) -> Priority {
        let tie = match self.ties {
            Ties::Oldest => 0,
            Ties::Newest => u64::from(u32::MAX - age.0),
            ties => self.space.tie_measure(ties, node, h),
        };
        Priority::new(
            if self.algorithm.uses_f() { f } else { 0 },
            (tie, self.space.tie_bits()),
            age,
        )
    }

    pub(super) fn score(&self, id: NodeId, g: RawCost, parent: Option<NodeId>) -> ScoredNode {
        let h = self.space.h(id);
        let [g, h, f] = [g, h, self.f(g, h)].map(|ticks| self.space.cost(ticks));
        ScoredNode { id, g, h, f, parent }
    }

    /// What the edge from a node's parent costs.
    pub(super) fn edge_cost(&self, parent: ParentEdge) -> RawCost {
        self.space.edge(parent.id, parent.edge_index).and_then(|way| way.cost.ok()).unwrap_or(0)
    }

    /// The nodes so far that answer to a name.
    pub fn find(&self, wanted: NodeRef) -> Cow<'_, [NodeId]> {
        let nodes = self.space.nodes_of(wanted.state);
        let nth = |entry: usize| Vec::from_iter(nodes.get(entry.wrapping_sub(1)).copied());
        wanted.occurrence.map(nth).map_or(nodes, Cow::Owned)
    }
}

/// A way out of a node, as the layers above see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutEdge {
    /// Its place in the neighbor order.
    pub edge_index: usize,
    pub to: NodeId,
    /// What it costs, or what blocks it.
    pub cost: Result<Cost, Outcome>,
}

impl Problem {
    pub fn data(&self) -> ProblemData<'_> {
        self.space.data()
    }

    pub fn instance(&self) -> Instance {
        match self.data() {
            ProblemData::Grid(space) => Instance::Grid(space.map().clone()),
            ProblemData::Graph(graph) => Instance::Graph(graph.clone()),
            ProblemData::Puzzle(puzzle) => Instance::Puzzle(puzzle),
        }
    }

    pub fn grid(&self) -> Option<&GridSpace> {
        if let ProblemData::Grid(space) = self.data() { Some(space) } else { None }
    }

    pub fn graph(&self) -> Option<&Graph> {
        if let ProblemData::Graph(graph) = self.data() { Some(graph) } else { None }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let ProblemData::Puzzle(puzzle) = self.data() { Some(puzzle) } else { None }
    }

    /// The direction of each edge index. A graph's edges have no directions.
    pub fn order(&self) -> Option<Vec<Direction>> {
        match self.kind() {
            ProblemKind::Grid | ProblemKind::Puzzle => Some(self.rules.order()),
            ProblemKind::Graph => None,
        }
    }

    pub fn is_tree(&self) -> bool {
        self.rules.is_tree()
    }

    pub fn state(&self, node: NodeId) -> StateId {
        self.space.state(node)
    }

    /// The board that a node stands for on a puzzle.
    pub fn board(&self, node: NodeId) -> Board {
        Board(self.state(node).0)
    }

    /// A bit for each place of a board whose tile H counts.
    pub fn counted_tiles(&self, node: NodeId) -> u16 {
        let Some(puzzle) = self.puzzle().filter(|_| self.has_h()) else { return 0 };
        let is_counted =
            |&(place, tile): &(usize, u8)| tile != 0 && puzzle.goal.tile(place) != tile;
        puzzle
            .shape
            .tiles(self.board(node))
            .enumerate()
            .filter(is_counted)
            .map(|(place, _)| 1 << place)
            .sum()
    }

    /// Where a node is on the map. Only an entry of a graph's tree is not its own place.
    pub fn map_node(&self, node: NodeId) -> NodeId {
        if self.is_tree() && self.graph().is_some() {
            NodeId(self.state(node).0 as u32)
        } else {
            node
        }
    }

    /// The name that finds this node in any search that has gone the same way so far.
    pub fn node_ref(&self, node: NodeId) -> NodeRef {
        let state = self.state(node);
        let entry = self.is_tree().then(|| self.space.nodes_of(state).binary_search(&node).ok());
        NodeRef { state, occurrence: entry.flatten().map(|index| index + 1) }
    }

    /// Whether its ids depend on how the search went, so that another search's mean nothing here.
    pub fn generates_ids(&self) -> bool {
        self.is_tree() || self.puzzle().is_some()
    }

    pub fn kind(&self) -> ProblemKind {
        self.rules.kind
    }

    pub fn start(&self) -> NodeId {
        self.space.start()
    }

    pub fn goals(&self) -> Vec<NodeId> {
        self.space.goals()
    }

    pub fn is_goal(&self, node: NodeId) -> bool {
        self.space.is_goal(node)
    }

    /// How many places the map has, walls included. A puzzle has the boards that have been met.
    pub fn count(&self) -> usize {
        self.graph().map_or(self.space.count(), |graph| graph.nodes().len())
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        (0..self.count()).map(|index| self.space.node(index))
    }

    pub fn contains(&self, node: NodeId) -> bool {
        self.space.index(node).is_some()
    }

    pub fn is_wall(&self, node: NodeId) -> bool {
        self.contains(node) && self.grid().is_some_and(|space| !space.grid().is_free(node.pos()))
    }

    /// A state's first entry has its plain name, and later ones a number too: `Sibiu#2`.
    pub fn label(&self, node: NodeId) -> String {
        let entry = self.node_ref(node).occurrence.filter(|&entry| entry > 1);
        self.state_name(node) + &entry.map(|entry| format!("#{entry}")).unwrap_or_default()
    }

    pub fn state_name(&self, node: NodeId) -> String {
        self.space.label(node)
    }

    /// A node's edges in the neighbor order, blocked ones included.
    pub fn out_edges(&self, from: NodeId) -> impl Iterator<Item = OutEdge> {
        (0..self.space.degree(from)).filter_map(move |turn| {
            let way = self.space.edge(from, turn)?;
            Some(OutEdge {
                edge_index: turn,
                to: way.to,
                cost: way.cost.map(|ticks| self.space.cost(ticks)),
            })
        })
    }

    /// The edges that are not blocked, each with its head and its cost.
    pub fn successors(&self, from: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        self.out_edges(from).filter_map(|exit| Some((exit.to, exit.cost.ok()?)))
    }

    /// The same for those that lead in, each with its tail.
    pub fn predecessors(&self, to: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        let cost = |parent: ParentEdge| self.space.edge(parent.id, parent.edge_index)?.cost.ok();
        self.space
            .edges_into(to)
            .into_iter()
            .filter_map(move |parent| Some((parent.id, self.space.cost(cost(parent)?))))
    }

    pub fn zero(&self) -> Cost {
        self.space.cost(0)
    }

    /// The cost of a route as far as each of its nodes.
    pub fn costs_along(&self, route: &NodePath) -> Vec<Cost> {
        let steps = route.nodes.windows(2).map(|pair| {
            let exit = self.out_edges(pair[0]).find(|exit| exit.to == pair[1]);
            exit.map_or(0, |exit| {
                self.edge_cost(ParentEdge { id: pair[0], edge_index: exit.edge_index })
            })
        });
        let sums = steps.scan(0, |sum, step| {
            *sum += step;
            Some(*sum)
        });
        std::iter::once(0).chain(sums).map(|ticks| self.space.cost(ticks)).collect()
    }

    pub fn shown_values(&self) -> ShownValues {
        ShownValues::under(self.algorithm)
    }

    /// `Zero` under the algorithms that have no H.
    pub fn heuristic(&self) -> Heuristic {
        self.rules.heuristic_in_use()
    }

    pub fn has_h(&self) -> bool {
        self.heuristic() != Heuristic::Zero && self.rules.weight().0 > 0
    }

    /// H, for any node.
    pub fn h(&self, node: NodeId) -> Cost {
        self.space.cost(self.space.h(node))
    }

    pub fn largest_h(&self) -> Cost {
        self.space.cost(self.space.largest_h())
    }

    /// The most decimals that an F, a G and an H have.
    pub fn decimals(&self) -> [usize; 3] {
        let [g, h] = self.space.decimals();
        [g.max(h), g, h]
    }

    pub fn has_fractions(&self) -> bool {
        self.decimals()[0] > 0
    }

    pub fn has_terrain(&self) -> bool {
        self.grid().is_some_and(GridSpace::has_terrain)
    }

    pub fn has_diagonals(&self) -> bool {
        self.grid().is_some_and(GridSpace::has_diagonals)
    }

    /// Ahead of all that tie with this rank, where a node that the teacher has chosen stands.
    pub fn tie_group_priority(&self, rank: Priority) -> Priority {
        let bits = self.space.tie_bits();
        Priority::new(rank.f(bits), (0, bits), Sequence::NEVER)
    }
}

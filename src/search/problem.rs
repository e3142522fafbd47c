//! A space under one set of rules.

use std::any::Any;

use super::cost::Ticks;
use super::facts::{Reached, Route};
use super::known::{Parent, Stamp};
use super::rank::Rank;
use super::space::graph::GraphSpace;
use super::space::grid::GridSpace;
use super::space::traits::{Searchable, Space};
use super::{Algorithm, Cost, Domain, Figures, Heuristic, Outcome, Rules, Stop, Ties, Update};
use crate::graph::{Graph, NodeId};
use crate::grid::Map;

/// What can be searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum World {
    Grid(Map),
    /// It has a start and a goal.
    Graph(Graph),
}
impl World {
    /// The rules, with these nodes as the teacher's picks.
    pub fn with_picks(&self, rules: &Rules, picks: &[NodeId]) -> Rules {
        let mut rules = rules.without_picks();
        match self {
            Self::Grid(_) => rules.picks = picks.iter().map(|id| id.pos()).collect(),
            Self::Graph(graph) => {
                rules.named_picks =
                    picks.iter().map(|&id| graph.name(id)).collect::<Vec<_>>().join(", ")
            }
        }
        rules
    }
}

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
    pub(super) picks: Vec<NodeId>,
    pub(super) space: S,
}

impl Problem<GridSpace> {
    pub(super) fn on_grid(space: GridSpace, rules: Rules) -> Self {
        Self::new(space, rules.picks.iter().map(|&pos| pos.into()).collect(), rules)
    }
}

impl Problem<GraphSpace> {
    pub(super) fn on_graph(space: GraphSpace, rules: Rules) -> Self {
        let (picks, _) = space.graph().find_all(&rules.named_picks);
        Self::new(space, picks, rules)
    }
}

#[expect(private_bounds, reason = "only this module makes a problem")]
impl<S: Searchable> Problem<S> {
    fn new(space: S, picks: Vec<NodeId>, rules: Rules) -> Self {
        let algorithm = rules.algorithm();
        Self {
            algorithm,
            ties: match algorithm {
                Algorithm::Bfs => Ties::Oldest,
                Algorithm::Dfs => Ties::Newest,
                _ => rules.ties(),
            },
            stop: rules.stop(),
            update: if algorithm.uses_f() { rules.update() } else { Update::Never },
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
    pub(super) fn f(&self, g: Ticks, h: Ticks) -> Ticks {
        self.unless_greedy(g).saturating_add(h)
    }

    #[inline]
    pub(super) fn unless_greedy(&self, g: Ticks) -> Ticks {
        if self.algorithm == Algorithm::Greedy { 0 } else { g }
    }

    #[inline(always)]
    pub(super) fn rank(&self, node: NodeId, f: Ticks, h: Ticks, age: Stamp) -> Rank {
        let tie = match self.ties {
            Ties::Oldest => 0,
            Ties::Newest => u64::from(u32::MAX - age.0),
            ties => self.space.tie_measure(ties, node, h),
        };
        Rank::new(if self.algorithm.uses_f() { f } else { 0 }, (tie, self.space.tie_bits()), age)
    }

    pub(super) fn score(&self, id: NodeId, g: Ticks, parent: Option<NodeId>) -> Reached {
        let h = self.space.h(id);
        let [g, h, f] = [g, h, self.f(g, h)].map(|ticks| self.space.cost(ticks));
        Reached { id, g, h, f, parent }
    }

    /// What the edge from a node's parent costs.
    pub(super) fn step(&self, parent: Parent) -> Ticks {
        self.space.edge(parent.id, parent.turn).and_then(|way| way.cost.ok()).unwrap_or(0)
    }
}

/// A way out of a node, as the layers above see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exit {
    /// Its place in the neighbor order.
    pub turn: usize,
    pub to: NodeId,
    /// What it costs, or what blocks it.
    pub cost: Result<Cost, Outcome>,
}

impl Problem {
    /// The space, if it is a grid.
    pub fn grid(&self) -> Option<&GridSpace> {
        (&self.space as &dyn Any).downcast_ref()
    }

    pub fn world(&self) -> World {
        match self.grid() {
            Some(space) => World::Grid(space.map().clone()),
            None => World::Graph(self.graph().cloned().unwrap_or_default()),
        }
    }

    pub fn graph(&self) -> Option<&Graph> {
        (&self.space as &dyn Any).downcast_ref().map(GraphSpace::graph)
    }

    pub fn domain(&self) -> Domain {
        self.rules.domain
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

    /// How many nodes there are, walls included.
    pub fn count(&self) -> usize {
        self.space.count()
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

    pub fn label(&self, node: NodeId) -> String {
        self.space.label(node)
    }

    /// A node's edges in the neighbor order, blocked ones included.
    pub fn exits(&self, from: NodeId) -> impl Iterator<Item = Exit> {
        (0..self.space.turns(from)).filter_map(move |turn| {
            let way = self.space.edge(from, turn)?;
            Some(Exit { turn, to: way.to, cost: way.cost.map(|ticks| self.space.cost(ticks)) })
        })
    }

    /// The edges that are not blocked, each with its head and its cost.
    pub fn steps_from(&self, from: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        self.exits(from).filter_map(|exit| Some((exit.to, exit.cost.ok()?)))
    }

    /// The same for those that lead in, each with its tail.
    pub fn steps_to(&self, to: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        let cost = |parent: Parent| self.space.edge(parent.id, parent.turn)?.cost.ok();
        self.space
            .edges_into(to)
            .into_iter()
            .filter_map(move |parent| Some((parent.id, self.space.cost(cost(parent)?))))
    }

    pub fn zero(&self) -> Cost {
        self.space.cost(0)
    }

    /// The cost of a route as far as each of its nodes.
    pub fn costs_along(&self, route: &Route) -> Vec<Cost> {
        let steps = route.nodes.windows(2).map(|pair| {
            let exit = self.exits(pair[0]).find(|exit| exit.to == pair[1]);
            exit.map_or(0, |exit| self.step(Parent { id: pair[0], turn: exit.turn }))
        });
        let sums = steps.scan(0, |sum, step| {
            *sum += step;
            Some(*sum)
        });
        std::iter::once(0).chain(sums).map(|ticks| self.space.cost(ticks)).collect()
    }

    pub fn figures(&self) -> Figures {
        Figures::under(self.algorithm)
    }

    /// `Zero` under the algorithms that have no H.
    pub fn heuristic(&self) -> Heuristic {
        self.rules.heuristic_in_use()
    }

    pub fn has_h(&self) -> bool {
        self.heuristic() != Heuristic::Zero && self.rules.weight().0 > 0
    }

    /// H, for any node.
    pub fn estimate(&self, node: NodeId) -> Cost {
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
    pub fn ahead_of_ties(&self, rank: Rank) -> Rank {
        let bits = self.space.tie_bits();
        Rank::new(rank.f(bits), (0, bits), Stamp::NEVER)
    }
}

//! What the screen, the exports and the grading ask about a problem: its nodes, their names, their
//! edges and their H. None of the answers depend on the moment of the search that is shown.

use super::Problem;
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::puzzle::Board;
use crate::search::instance::Instance;
use crate::search::node_record::ParentEdge;
use crate::search::results::{NodePath, NodeRef, StateId};
use crate::search::space::data::ProblemData;
use crate::search::{Cost, Heuristic, NodeValues, Outcome, ProblemKind, ShownValues};

/// An outgoing edge of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutEdge {
    /// Its position among the node's edges, which is the order in which they are examined.
    pub edge_index: usize,
    pub to: NodeId,
    /// `Err` holds the reason when the edge is blocked.
    pub cost: Result<Cost, Outcome>,
}

/// The problem as a whole.
impl Problem {
    pub fn kind(&self) -> ProblemKind {
        self.rules.kind
    }

    /// The grid, graph or puzzle, borrowed.
    pub fn data(&self) -> ProblemData<'_> {
        self.space.data()
    }

    /// A copy of the grid, graph or puzzle, from which another search can be started.
    pub fn instance(&self) -> Instance {
        match self.data() {
            ProblemData::Grid(space) => Instance::Grid(space.map().clone()),
            ProblemData::Graph(graph) => Instance::Graph(graph.clone()),
            ProblemData::Puzzle(puzzle) => Instance::Puzzle(puzzle),
        }
    }

    /// Whether this is tree search, in which every path has a node of its own.
    pub fn is_tree(&self) -> bool {
        self.rules.is_tree()
    }

    /// Whether nodes are numbered as they are generated. If so, a `NodeId` from another search of
    /// the same instance means nothing here.
    pub fn generates_ids(&self) -> bool {
        match self.kind() {
            ProblemKind::Grid | ProblemKind::Graph => self.is_tree(),
            ProblemKind::Puzzle => true,
        }
    }

    pub fn has_terrain(&self) -> bool {
        match self.data() {
            ProblemData::Grid(space) => space.has_terrain(),
            ProblemData::Graph(_) | ProblemData::Puzzle(_) => false,
        }
    }

    pub fn has_diagonals(&self) -> bool {
        match self.data() {
            ProblemData::Grid(space) => space.has_diagonals(),
            ProblemData::Graph(_) | ProblemData::Puzzle(_) => false,
        }
    }
}

/// Nodes and their names.
impl Problem {
    pub fn start(&self) -> NodeId {
        self.space.start()
    }

    pub fn goals(&self) -> Vec<NodeId> {
        self.space.goals()
    }

    pub fn is_goal(&self, node: NodeId) -> bool {
        self.space.is_goal(node)
    }

    /// The number of a grid's cells (walls included), of a graph's own nodes, or of the nodes that
    /// a puzzle has generated so far.
    pub fn node_count(&self) -> usize {
        match self.data() {
            // In tree search the space has more nodes than the graph.
            ProblemData::Graph(graph) => graph.nodes().len(),
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => self.space.node_count(),
        }
    }

    /// Every node that `count` counts.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        (0..self.node_count()).map(|index| self.space.node_at(index))
    }

    pub fn contains(&self, node: NodeId) -> bool {
        self.space.index_of(node).is_some()
    }

    pub fn is_wall(&self, node: NodeId) -> bool {
        match self.data() {
            ProblemData::Grid(space) => self.contains(node) && !space.grid().is_free(node.pos()),
            ProblemData::Graph(_) | ProblemData::Puzzle(_) => false,
        }
    }

    pub fn state(&self, node: NodeId) -> StateId {
        self.space.state(node)
    }

    /// The board that a puzzle's node stands for.
    pub fn board(&self, node: NodeId) -> Board {
        Board(self.state(node).0)
    }

    /// The node of the drawing that stands for a node of the search. They differ only in tree
    /// search on a graph, where many nodes of the tree belong to one node of the graph.
    pub fn map_node(&self, node: NodeId) -> NodeId {
        match self.kind() {
            ProblemKind::Graph if self.is_tree() => self.state(node).as_node(),
            ProblemKind::Grid | ProblemKind::Graph | ProblemKind::Puzzle => node,
        }
    }

    /// A reference that finds this node in any search that has made the same picks so far.
    pub fn node_ref(&self, node: NodeId) -> NodeRef {
        let state = self.state(node);
        let mut occurrence = None;
        if self.is_tree()
            && let Ok(index) = self.nodes_in(self.iteration_of(node), state).binary_search(&node)
        {
            occurrence = Some(index + 1);
        }
        NodeRef { state, occurrence }
    }

    /// A node's name. In tree search, a state's later nodes also get a number, as in `Sibiu#2`.
    /// Each iteration counts anew.
    pub fn label(&self, node: NodeId) -> String {
        let name = self.state_name(node);
        match self.node_ref(node).occurrence {
            Some(occurrence) if occurrence > 1 => format!("{name}#{occurrence}"),
            _ => name,
        }
    }

    /// The name of a node's state, such as `(2,1)`, `Sibiu` or `283164705`.
    pub fn state_name(&self, node: NodeId) -> String {
        self.space.state_name(node)
    }
}

/// Edges.
impl Problem {
    /// The direction of each edge index. A graph's edges have no directions.
    pub fn edge_directions(&self) -> Option<Vec<Direction>> {
        match self.kind() {
            ProblemKind::Grid | ProblemKind::Puzzle => Some(self.rules.order()),
            ProblemKind::Graph => None,
        }
    }

    /// A node's outgoing edges in the order in which they are examined, blocked ones included.
    pub fn out_edges(&self, from: NodeId) -> impl Iterator<Item = OutEdge> {
        (0..self.space.degree(from)).filter_map(move |edge_index| {
            let edge = self.space.edge(from, edge_index)?;
            let cost = edge.cost.map(|raw_cost| self.space.to_cost(raw_cost));
            Some(OutEdge { edge_index, to: edge.to, cost })
        })
    }

    /// The nodes that can be reached from a node in one step, each with the cost of the step.
    pub fn successors(&self, from: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        self.out_edges(from).filter_map(|edge| Some((edge.to, edge.cost.ok()?)))
    }

    /// The nodes from which a node can be reached in one step, each with the cost of the step.
    pub fn predecessors(&self, to: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        self.space.edges_into(to).into_iter().filter_map(move |edge| {
            let raw_cost = self.passable_edge_cost(edge)?;
            Some((edge.from, self.space.to_cost(raw_cost)))
        })
    }

    /// The cost of a path from its start to each of its nodes.
    pub fn costs_along(&self, path: &NodePath) -> Vec<Cost> {
        let mut total = 0;
        let mut costs = vec![self.zero()];
        for step in path.nodes.windows(2) {
            let from = step[0];
            let to = step[1];
            if let Some(edge) = self.out_edges(from).find(|edge| edge.to == to) {
                total += self.edge_cost(ParentEdge { from, edge_index: edge.edge_index });
            }
            costs.push(self.space.to_cost(total));
        }
        costs
    }
}

/// Costs and the heuristic.
impl Problem {
    /// A cost of 0, in this problem's units.
    pub fn zero(&self) -> Cost {
        self.space.to_cost(0)
    }

    pub fn shown_values(&self) -> ShownValues {
        ShownValues::for_algorithm(self.algorithm)
    }

    /// The heuristic in effect. It is `Zero` under the algorithms that have no H.
    pub fn heuristic(&self) -> Heuristic {
        self.rules.heuristic_in_use()
    }

    /// Whether H can be anything but 0.
    pub fn has_h(&self) -> bool {
        self.heuristic() != Heuristic::Zero && self.rules.weight().0 > 0
    }

    /// The H of any node, reached or not.
    pub fn h(&self, node: NodeId) -> Cost {
        self.space.to_cost(self.space.h(node))
    }

    /// An upper bound on every finite H.
    pub fn largest_h(&self) -> Cost {
        self.space.to_cost(self.space.largest_h())
    }

    /// The tiles of a puzzle's board that add to its H, as one bit for each position.
    pub fn counted_tiles(&self, node: NodeId) -> u16 {
        let puzzle = match self.data() {
            ProblemData::Puzzle(puzzle) => puzzle,
            ProblemData::Grid(_) | ProblemData::Graph(_) => return 0,
        };
        if !self.has_h() {
            return 0;
        }
        let mut counted = 0;
        for (position, tile) in puzzle.shape.tiles(self.board(node)).enumerate() {
            // Tile 0 is the blank, which no heuristic counts.
            if tile != 0 && puzzle.goal.tile(position) != tile {
                counted |= 1 << position;
            }
        }
        counted
    }

    /// The most decimal places that an F, a G and an H print with.
    pub fn decimal_places(&self) -> NodeValues<usize> {
        self.space.decimal_places()
    }

    /// Whether any F, G or H can be other than a whole number.
    pub fn has_fractions(&self) -> bool {
        self.space.decimal_places().f > 0
    }
}

//! Runs the reference search on a question's problem.

use crate::graph::{Decimal, Graph, NodeId};
use crate::grid::Pos;
use crate::practice::Question;
use crate::search::{Instance, Rule};
use crate::support::reference::{ReferenceProblem, SearchTrace, Setup, Successor};

/// A graph as the reference search sees it. A node's position is the letter of its name.
pub struct ReferenceGraph<'a> {
    pub graph: &'a Graph,
    pub start: NodeId,
}

pub fn whole(number: Decimal) -> u64 {
    number.to_string().parse().unwrap()
}

pub fn position_of(graph: &Graph, id: NodeId) -> Pos {
    Pos::new(graph.name(id).as_bytes()[0].into(), 0)
}

fn node_at(graph: &Graph, pos: Pos) -> NodeId {
    graph.ids().find(|&id| position_of(graph, id) == pos).unwrap()
}

/// The node of the question's problem that the reference search calls `pos`.
pub fn node_of(question: &Question, pos: Pos) -> NodeId {
    match question.file.graph() {
        Some(graph) => node_at(graph, pos),
        None => pos.into(),
    }
}

impl ReferenceProblem for ReferenceGraph<'_> {
    fn start(&self) -> Pos {
        position_of(self.graph, self.start)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.graph.goals.contains(&node_at(self.graph, pos))
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        if setup.uses_heuristic() { whole(self.graph.h(node_at(self.graph, pos))) } else { 0 }
    }

    fn successors(&self, _: &Setup, from: Pos) -> Vec<Successor> {
        let mut successors = Vec::new();
        for edge in self.graph.edges() {
            if position_of(self.graph, edge.from) == from {
                successors.push((position_of(self.graph, edge.to), Ok(whole(edge.cost))));
            }
        }
        successors.sort_by_key(|(pos, _)| pos.x);
        successors
    }

    fn scale(&self, _: &Setup) -> u64 {
        1
    }

    fn is_graph(&self) -> bool {
        true
    }
}

/// The textbook's rules.
pub fn setup(algorithm: &'static str) -> Setup {
    let values =
        vec![algorithm, "4", "never", "manhattan", "low-h", "closed", "open", "1,1", "1", "right"];
    Setup { values, picks: Vec::new() }
}

pub fn search(question: &Question, algorithm: &'static str) -> SearchTrace {
    match question.file.to_instance().unwrap() {
        Instance::Grid(map) => setup(algorithm).search(&map),
        Instance::Graph(graph) => {
            let problem = ReferenceGraph { graph: &graph, start: graph.start.unwrap() };
            setup(algorithm).with(Rule::Ties, "name").search(&problem)
        }
        Instance::Puzzle(_) => panic!("no question is about the search of a puzzle"),
    }
}

/// The cost of the route that an algorithm finds from this node to the goal.
pub fn cost_from(graph: &Graph, start: NodeId, algorithm: &'static str) -> u64 {
    let (_, cost) = setup(algorithm).search(&ReferenceGraph { graph, start }).path.unwrap();
    cost as u64
}

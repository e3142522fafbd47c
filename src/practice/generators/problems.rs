//! The random problems that questions are asked about. They are small enough to fit an 80x24
//! window in full detail, and their numbers are small enough to add in one's head.

use super::sampling::whole;
use crate::graph::generate::road_map_in_rows;
use crate::graph::{Coordinates, Decimal, Edge, Graph, NodeId};
use crate::grid::generate::SeededRng;
use crate::lessons::generated::generate_exercise;
use crate::mapfile::AnyFile;
use crate::search::{AnySearch, Distances, Instance, ProblemKind, Rules, Timeline};

const MAX_EDGE_COST: usize = 9;
/// H underestimates each edge of a route by at most this much.
const MAX_UNDERESTIMATE: usize = 3;

/// A problem together with its finished search.
pub struct Searched {
    pub file: AnyFile,
    pub timeline: Timeline,
}

impl Searched {
    pub fn new(instance: Instance, rules: Rules) -> Self {
        let timeline = Timeline::partial(AnySearch::new(&instance, rules.clone()), u32::MAX);
        let file = AnyFile { instance: instance.into(), rules, about: Default::default() };
        Self { file, timeline }
    }

    /// A graph under the rules of textbook A*.
    pub fn of_graph(graph: &Graph) -> Self {
        Self::new(Instance::Graph(graph.clone()), Rules::for_kind(ProblemKind::Graph))
    }

    /// A problem that is a few rounds long, on a worksheet's grid or on a graph.
    pub fn random(is_grid: bool, rng: &mut SeededRng) -> Self {
        if is_grid {
            Self::new(Instance::Grid(generate_exercise(rng)), Rules::default())
        } else {
            Self::of_graph(&two_way_graph(3, 3, rng))
        }
    }
}

/// A lattice with some of its two-way edges, and with a consistent H.
pub fn two_way_graph(columns: usize, rows: usize, rng: &mut SeededRng) -> Graph {
    let mut graph = lattice(columns, rows, rng);
    for edge in graph.edges().to_vec() {
        graph.set_edge(edge.reversed());
    }
    set_consistent_h(&mut graph, rng);
    graph
}

/// Six nodes with one-way edges and a consistent H. Every node has a route to the goal.
pub fn one_way_graph(rng: &mut SeededRng) -> Graph {
    loop {
        let mut graph = lattice(3, 2, rng);
        // Every edge leads toward the goal's end of the lattice, so there are no cycles.
        let has_edge_out = |id| graph.edges().iter().any(|edge| edge.from == id);
        if graph.ids().all(|id| graph.goals.contains(&id) || has_edge_out(id)) {
            set_consistent_h(&mut graph, rng);
            return graph;
        }
    }
}

/// A road map with its nodes in straight rows, and with small costs on one-way edges.
fn lattice(columns: usize, rows: usize, rng: &mut SeededRng) -> Graph {
    let mut graph = road_map_in_rows(columns * rows, rows, rng);
    for edge in graph.edges().to_vec() {
        if edge.from < edge.to {
            let cost = Decimal::whole(1 + rng.below(MAX_EDGE_COST) as u64);
            graph.set_edge(Edge { cost, ..edge });
        } else {
            graph.remove_edge(edge.from, edge.to);
        }
    }
    for id in graph.ids() {
        let column = id.index() / rows;
        let row = id.index() % rows;
        if let Some(position) = Coordinates::new(column as f64, row as f64) {
            graph.set_position(id, position);
        }
    }
    shuffle_names(&mut graph, rng);
    graph
}

/// Keeps the alphabet from hinting at the order in which the nodes are reached.
fn shuffle_names(graph: &mut Graph, rng: &mut SeededRng) {
    let nodes = inner_nodes(graph);
    let mut names: Vec<String> = nodes.iter().map(|&id| graph.name(id).to_owned()).collect();
    for id in nodes {
        graph.rename(id, &names.swap_remove(rng.below(names.len())));
    }
}

/// Sets H to the true cost in a relaxed problem, in which each edge is a little cheaper. That is
/// the textbook's recipe for a consistent heuristic.
fn set_consistent_h(graph: &mut Graph, rng: &mut SeededRng) {
    let mut relaxed = graph.clone();
    for &edge in graph.edges() {
        let discount = Decimal::whole(rng.below(MAX_UNDERESTIMATE + 1) as u64);
        relaxed.set_edge(Edge { cost: Decimal(edge.cost.0.saturating_sub(discount.0)), ..edge });
    }
    for (id, cost) in graph.ids().zip(true_costs(&relaxed)) {
        graph.set_h(id, Decimal::whole(cost));
    }
}

/// The cost of the cheapest route from each node to the goal.
pub fn true_costs(graph: &Graph) -> Vec<u64> {
    let search =
        AnySearch::new(&Instance::Graph(graph.clone()), Rules::for_kind(ProblemKind::Graph));
    let distances = Distances::finished(search.problem());
    graph.ids().map(|id| distances.get(search.problem(), id).map_or(0, whole)).collect()
}

/// The nodes other than the start and the goal.
pub fn inner_nodes(graph: &Graph) -> Vec<NodeId> {
    graph.ids().filter(|&id| graph.start != Some(id) && !graph.goals.contains(&id)).collect()
}

pub fn nodes_by_name(graph: &Graph) -> Vec<NodeId> {
    let mut nodes: Vec<NodeId> = graph.ids().collect();
    graph.sort_by_name(&mut nodes);
    nodes
}

/// The nodes that a search picks, in order.
pub fn picks(timeline: &Timeline) -> Vec<NodeId> {
    timeline.rounds().rounds_through().map(|round| timeline.pick(round)).collect()
}

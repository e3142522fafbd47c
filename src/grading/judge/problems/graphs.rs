//! The judge's graphs. In a graph's text, `S>A:3` is an edge with its cost, and `A=2` is a node with
//! its H. The start is S and the goal is G.

use super::group::Group::*;
use super::group::{Group, TestProblem};
use crate::graph::{Decimal, Edge, Graph, Node, NodeId};
use crate::grid::generate::SeededRng;
use crate::search::{AnySearch, Distances, Instance, ProblemKind, Rules, Update};

const TRAPS: &[(Group, &str)] = &[
    (Simple, "S>G:3 S=2 G=0"),
    (Simple, "S>A:2 A>B:3 B>G:1 S>C:1 S=5 A=4 B=1 C=9 G=0"),
    (NoPath, "S>A:1 G>A:1 S=1 A=0 G=0"),
    // A search without a closed list goes around this cycle forever.
    (NoPath, "S>A:1 A>B:2 B>S:1 B>A:1 G>B:4 S=2 A=2 B=1 G=0"),
    (OneWay, "S>A:4 A>G:4 G>S:1 S=1 A=1 G=0"),
    (OneWay, "S>A:5 A>S:1 S>B:2 G>B:1 A>B:9 A>G:2 S=3 A=2 B=2 G=0"),
    (Ties, "S>A:2 S>B:2 A>C:2 B>C:2 A>D:1 D>G:5 C>G:2 S=6 A=4 B=4 C=2 D=5 G=0"),
    // Numbers that are compared as text put 10 before 9.
    (CostlierLater, "S>A:9 S>B:10 A>G:90 B>G:90 S=0 A=0 B=0 G=0"),
    (FirstRouteToGoal, "S>G:9 S>A:2 A>G:3 S=4 A=2 G=0"),
    (MisleadingH, "S>A:6 S>B:1 A>G:2 B>G:5 S=4 A=1 B=5 G=0"),
    (CheaperLater, "S>A:1 S>B:11 S>C:6 A>B:1 B>G:1 C>G:1 S=2 A=1 B=0 C=1 G=0"),
    (CheaperLater, "S>A:1 S>B:12 S>C:7 A>C:2 A>G:4 B>G:6 C>A:3 C>G:1 S=4 A=3 B=2 C=1 G=0"),
    (CostlierLater, "S>A:5 S>B:3 A>G:3 B>G:4 S=0 A=1 B=0 G=0"),
    (CostlierLater, "S>A:2 S>B:1 S>G:18 A>B:2 A>G:9 B>G:4 S=2 A=3 B=1 G=0"),
    (CostlierLater, "S>A:9 S>B:9 A>B:5 A>G:7 B>A:4 B>G:9 S=13 A=7 B=4 G=0"),
    (FirstRouteToGoal, "S>A:9 A>C:2 A>G:17 B>G:4 C>B:7 S=22 A=13 B=4 C=11 G=0"),
];

/// In these H is admissible but not consistent, so they are run only if the rules reopen nodes.
const REOPENING_TRAPS: &[(Group, &str)] = &[
    (Reopening, "S>A:3 S>B:2 A>C:1 B>C:4 C>G:6 S=5 A=7 B=3 C=1 G=0"),
    // The cheaper route has to be passed on through two closed nodes.
    (Reopening, "S>A:1 S>B:4 A>B:1 B>C:1 C>D:1 D>G:9 S>G:13 S=0 A=11 B=0 C=0 D=0 G=0"),
];

const PROBES: &[&str] = &[
    "S>A:2 S>C:9 A>C:4 B>C:1 C>G:5 S=8 A=7 B=6 C=5 G=0",
    "S>A:8 S>D:3 S>E:8 A>E:9 A>F:5 B>E:4 C>A:2 C>B:7 C>E:19 D>A:4 D>F:6 E>B:1 E>F:5 E>G:9 F>G:9 S=1 A=3 B=5 C=4 D=0 E=1 F=0 G=0",
];

const RANDOM_GRAPH_COUNT: usize = 30;
const MIN_RANDOM_NODES: usize = 6;
const EDGES_PER_NODE: usize = 3;
const MAX_EDGE_COST: usize = 20;
/// Most edges lead at most this many nodes onward, so that a path has several steps.
const MAX_JUMP: usize = 6;

pub fn suite(rules: &Rules) -> Vec<TestProblem> {
    let reopens = rules.update() == Update::Reopen;
    let traps = TRAPS.iter().chain(if reopens { REOPENING_TRAPS } else { &[] });
    let mut graphs: Vec<(Group, Graph)> =
        traps.map(|&(group, text)| (group, parse_graph(text))).collect();

    let mut rng = SeededRng::new(0);
    for number in 0..RANDOM_GRAPH_COUNT {
        graphs.push((Random, random_graph(MIN_RANDOM_NODES + number, reopens, &mut rng)));
    }
    graphs
        .into_iter()
        .map(|(group, graph)| TestProblem { group, instance: Instance::Graph(graph) })
        .collect()
}

pub fn probes() -> Vec<Instance> {
    PROBES.iter().map(|text| Instance::Graph(parse_graph(text))).collect()
}

fn parse_graph(text: &str) -> Graph {
    const READABLE: &str = "the tests read every trap and every probe";
    let number = |digits: &str| Decimal::whole(digits.parse().expect(READABLE));
    let node = |(name, h)| Node { h: Some(number(h)), ..Node::named(name) };
    let nodes = text.split(' ').filter_map(|word| word.split_once('=')).map(node);
    let mut graph = Graph::new(nodes.collect(), Vec::new());

    for word in text.split(' ') {
        if let [from, to, cost] = word.split(['>', ':']).collect::<Vec<_>>()[..] {
            let [from, to] = [from, to].map(|name| graph.find_exactly(name).expect(READABLE));
            graph.set_edge(Edge::new(from, to, number(cost)));
        }
    }
    graph.start = graph.find_exactly("S");
    graph.goals.extend(graph.find_exactly("G"));
    graph
}

/// The names have several characters, and say nothing about which node is the start or the goal.
fn random_graph(node_count: usize, reopens: bool, rng: &mut SeededRng) -> Graph {
    let mut numbers: Vec<usize> = (1..=node_count).collect();
    let mut new_node =
        |_| Node::named(&format!("n{}", numbers.swap_remove(rng.below(numbers.len()))));
    let mut graph = Graph::new((0..node_count).map(&mut new_node).collect(), Vec::new());
    let id = |index: usize| NodeId(index.min(node_count - 1) as u32);
    graph.start = Some(id(0));
    graph.goals = vec![id(node_count - 1)];

    for from in (0..node_count).flat_map(|index| [index; EDGES_PER_NODE]) {
        let leads_back = rng.below(4) == 0;
        let to = if leads_back { rng.below(from + 1) } else { from + 1 + rng.below(MAX_JUMP) };
        if id(from) != id(to) {
            let cost = Decimal::whole(1 + rng.below(MAX_EDGE_COST) as u64);
            graph.set_edge(Edge::new(id(from), id(to), cost));
        }
    }

    for node in graph.ids() {
        graph.set_h(node, Decimal::whole(rng.below(node_count * MAX_EDGE_COST / 3) as u64));
    }
    lower_h_until_valid(&mut graph, reopens);
    graph
}

/// Lowers H as little as it takes to make it consistent, or only admissible if nodes are reopened.
pub fn lower_h_until_valid(graph: &mut Graph, reopens: bool) {
    if reopens {
        let search =
            AnySearch::new(&Instance::Graph(graph.clone()), Rules::for_kind(ProblemKind::Graph));
        let distances = Distances::finished(search.problem());
        for node in graph.ids() {
            if let Some(distance) =
                distances.get(search.problem(), node).and_then(|cost| cost.whole())
            {
                graph.set_h(node, graph.h(node).min(Decimal::whole(distance)));
            }
        }
        return;
    }

    for goal in graph.goals.clone() {
        graph.set_h(goal, Decimal::whole(0));
    }
    let limit = |graph: &Graph, edge: Edge| Decimal(edge.cost.0 + graph.h(edge.to).0);
    while let Some(&edge) =
        graph.edges().iter().find(|&&edge| graph.h(edge.from) > limit(graph, edge))
    {
        graph.set_h(edge.from, limit(graph, edge));
    }
}

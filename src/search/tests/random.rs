//! Small random instances and random rules, for property tests.

use crate::graph::{Decimal, Edge, Graph, Node, NodeId, default_names};
use crate::grid::generate::SeededRng;
use crate::grid::{Cell, Grid, Map};
use crate::puzzle::{Puzzle, Shape};
use crate::search::{AnySearch, Distances, Instance, ProblemKind, Rule, Rules};

/// A grid with walls and terrain. It may have no path.
pub(crate) fn random_map(rng: &mut SeededRng) -> Map {
    let mut grid = Grid::new(2 + rng.below(8), 2 + rng.below(6)).unwrap();
    let rough = Cell::terrain(rng.choose(&[1, 1, 2, 9])).unwrap();
    for pos in grid.positions() {
        grid.set(pos, rng.choose(&[Cell::WALL, rough, Cell::FLOOR, Cell::FLOOR, Cell::FLOOR]));
    }
    let start = rng.pos(&grid);
    let goal = rng.pos(&grid);
    for end in [start, goal] {
        grid.set(end, rng.choose(&[Cell::FLOOR, rough]));
    }
    Map::new(grid, start, goal).unwrap()
}

/// A graph whose H is admissible two times in three, and otherwise arbitrary.
pub(crate) fn random_graph(rng: &mut SeededRng) -> Graph {
    let node_count = rng.choose(&[3, 6, 8, 14]);
    let nodes = default_names().take(node_count).map(|name| Node::named(&name)).collect();
    let mut graph = Graph::new(nodes, Vec::new());
    for _ in 0..rng.choose(&[2, 3, 9]) * node_count {
        graph.set_edge(Edge {
            from: NodeId(rng.below(node_count) as u32),
            to: NodeId(rng.below(node_count) as u32),
            // The costs are multiples of 0.5, so that ties are common.
            cost: Decimal(5000 * rng.below(12) as u64),
            is_closed: rng.below(10) == 0,
        });
    }
    graph.start = Some(NodeId(0));
    graph.goals = (1..=rng.choose(&[1, 1, 2])).map(NodeId).collect();

    let rules = Rules::for_kind(ProblemKind::Graph);
    let search = AnySearch::new(&Instance::Graph(graph.clone()), rules);
    let distances = Distances::finished(search.problem());
    let is_admissible = rng.below(3) > 0;
    for id in graph.ids() {
        let max_h = match distances.get(search.problem(), id) {
            Some(true_cost) if is_admissible => Decimal::parse(&true_cost.to_string()).unwrap().0,
            _ => Decimal::INFINITY,
        };
        let h = rng.choose(&[Decimal(0), Decimal::whole(2), Decimal::whole(7), Decimal::INFINITY]);
        graph.set_h(id, h.min(max_h));
    }
    graph
}

/// A puzzle that is a few moves from its goal, or sometimes a 2x2 one that may be unsolvable.
fn random_puzzle(rng: &mut SeededRng) -> Puzzle {
    let (width, height) = rng.choose(&[(2, 2), (3, 2), (2, 3), (3, 3), (4, 4)]);
    let shape = Shape { width, height };
    let solved = Puzzle { shape, start: shape.solved(), goal: shape.solved() };
    let puzzle = Puzzle { goal: solved.shuffled(5, rng), ..solved };
    let mut start = puzzle.shuffled(rng.below(12), rng);
    if rng.below(8) == 0 && shape.slot_count() == 4 {
        start = start.swapped(0, 1);
    }
    Puzzle { start, ..puzzle }
}

/// A grid, a graph or a puzzle, with rules under which its search is short.
pub(crate) fn random_problem(rng: &mut SeededRng) -> (Instance, Rules) {
    loop {
        let (instance, kind) = match rng.below(6) {
            0 | 1 => (Instance::Grid(random_map(rng)), ProblemKind::Grid),
            2 => (Instance::Puzzle(random_puzzle(rng)), ProblemKind::Puzzle),
            _ => (Instance::Graph(random_graph(rng)), ProblemKind::Graph),
        };
        let rules = random_rules_for(kind, rng);

        // Only a search that generates its own nodes can go on for long.
        let mut search = AnySearch::new(&instance, rules.clone());
        search.run_for(60);
        if search.ending().is_some() || !search.problem().generates_ids() {
            return (instance, rules);
        }
    }
}

/// Rules for a grid.
pub(crate) fn random_rules(rng: &mut SeededRng) -> Rules {
    random_rules_for(ProblemKind::Grid, rng)
}

fn random_rules_for(kind: ProblemKind, rng: &mut SeededRng) -> Rules {
    let mut rules = Rules::for_kind(kind);
    for &rule in Rule::all_for(kind) {
        let choices = rule.choices(kind);
        if rng.below(3) > 0 {
            rules.set(rule, &choices[rng.below(choices.len())]).unwrap();
        }
    }
    rules
}

//! Seeded random graphs. Each can be written as a file for the program, and searched directly by
//! the reference A*.

use astar_lab::grid::Pos;
use astar_lab::search::Rule;

use crate::support::SeededRng;
use crate::support::reference::{INFINITY, ReferenceProblem, Setup, Successor};

/// Costs and H are stored in ten-thousandths, because a graph file allows four decimals.
pub const SCALE: u64 = 10_000;

/// The number of edges that the start has at least, in the largest graphs.
pub const HUB_DEGREE: u16 = 30;

/// Each graph takes its costs from one of these sets: all equal, small whole numbers, a wide range,
/// and tiny fractions.
const COST_SETS: [&[u64]; 4] = [
    &[10_000],
    &[10_000, 20_000, 30_000, 70_000],
    &[0, 10_000, 25_000, 50_000_000],
    &[0, 1, 10_625],
];

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u16,
    pub to: u16,
    pub cost: u64,
    /// Whether the file marks the edge `closed`, so that it cannot be used.
    pub is_blocked: bool,
}

/// A directed graph whose nodes are numbered from 0. The reference sees node `n` as `(n, 0)`.
#[derive(Clone)]
pub struct Graph {
    /// The edges, in the order of the file.
    pub edges: Vec<Edge>,
    /// The H of each node.
    pub h: Vec<u64>,
    pub start: u16,
    pub goals: Vec<u16>,
}

/// A node's name: `n0`, `N1`, `N2`, `n3` and so on. The program must sort these by their numbers,
/// which a plain comparison of strings would not do.
pub fn node_name(node: u16) -> String {
    let letter = if node.is_multiple_of(3) { 'n' } else { 'N' };
    format!("{letter}{node}")
}

/// Converts a cost in ten-thousandths to the number that a file holds.
pub fn to_decimal(cost: u64) -> f64 {
    if cost == INFINITY { f64::INFINITY } else { cost as f64 / SCALE as f64 }
}

impl Graph {
    /// A random graph. It may have loops, free or blocked edges, two goals, and any H at all.
    pub fn random(rng: &mut SeededRng) -> Self {
        let node_count = rng.choose(&[2, 6, 8, 10, 12, 34]);
        let costs = rng.choose(&COST_SETS);
        let random_node = |rng: &mut SeededRng| rng.below(node_count) as u16;
        let start = random_node(rng);

        let mut endpoints = Vec::new();
        if node_count > usize::from(HUB_DEGREE) {
            endpoints.extend((0..HUB_DEGREE).rev().map(|to| (start, to)));
        }
        for _ in 0..3 * node_count {
            endpoints.push((random_node(rng), random_node(rng)));
        }

        let mut edges: Vec<Edge> = Vec::new();
        for (from, to) in endpoints {
            let is_duplicate = edges.iter().any(|edge| edge.from == from && edge.to == to);
            if !is_duplicate {
                edges.push(Edge { from, to, cost: rng.choose(costs), is_blocked: rng.one_in(12) });
            }
        }

        // One graph in four keeps its second goal.
        let mut goals = vec![random_node(rng), random_node(rng)];
        if rng.below(4) < 3 {
            goals.pop();
        }

        let mut h = Vec::new();
        for _ in 0..node_count {
            h.push(if rng.one_in(12) { INFINITY } else { rng.below(4) as u64 * rng.choose(costs) });
        }
        Self { edges, h, start, goals }
    }

    /// The graph as the text of a map file.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for &goal in &self.goals {
            text += &format!("goal: {}\n", node_name(goal));
        }
        text += &format!("start: {}\n", node_name(self.start));
        for edge in &self.edges {
            let from = node_name(edge.from);
            let to = node_name(edge.to);
            let suffix = if edge.is_blocked { " closed" } else { "" };
            text += &format!("{from} -> {to}: {}{suffix}\n", to_decimal(edge.cost));
        }
        for (node, &h) in (0..).zip(&self.h) {
            text += &format!("h({}) = {}\n", node_name(node), to_decimal(h));
        }
        text
    }
}

impl ReferenceProblem for Graph {
    fn start(&self) -> Pos {
        Pos::new(self.start, 0)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.goals.contains(&pos.x)
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        let weight = setup.weight_percent();
        let uses_table = setup.uses_heuristic() && setup.get(Rule::Heuristic) == "table";
        if !uses_table || weight == 0 {
            return 0;
        }
        match self.h[usize::from(pos.x)] {
            INFINITY => INFINITY,
            h => h * weight / 100,
        }
    }

    fn successors(&self, setup: &Setup, from: Pos) -> Vec<Successor> {
        let mut successors = Vec::new();
        for edge in self.edges.iter().filter(|edge| edge.from == from.x) {
            let cost = if edge.is_blocked { Err("blocked") } else { Ok(edge.cost) };
            successors.push((Pos::new(edge.to, 0), cost));
        }
        if setup.get(Rule::Order) == "name" {
            successors.sort_by_key(|(to, _)| to.x);
        }
        successors
    }

    fn scale(&self, _: &Setup) -> u64 {
        SCALE
    }

    fn is_graph(&self) -> bool {
        true
    }
}

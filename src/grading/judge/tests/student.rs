//! A student's A* with a binary heap, in which one bug can be switched on. It uses nothing from the
//! rest of the crate, so it is unlikely to share a mistake with the judge.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::world::{Assignment, Node, World};

/// What is special about a program. The first four are right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    Plain,
    /// It prints the heap's old entries too.
    PrintsEveryPop,
    /// It takes a route that is just as cheap.
    UpdatesOnEqual,
    /// It expands whatever it pops, and compares only G.
    NoClosedSet,

    NoUpdate,
    StaleQueue,
    OldParent,
    OverwritesAndReplaces,
    OverwritesAndKeepsEntry,
    EarlyStop,
    IgnoresG,
    IgnoresH,
    IgnoresCosts,
    HInG,
    Weight(f64),
    CountsBlank,
    CutsCorners,

    // These are right for other algorithms.
    GreedyWithFirstParent,
    BreadthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ties {
    Oldest,
    Newest,
    LowH,
    /// As when Python compares the cells in two tuples.
    ByNode,
    /// This stands for a heap or a set that has no rule. The number is a seed.
    Arbitrary(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub assignment: Assignment,
    pub special: Trait,
    pub ties: Ties,
    /// The number of the permutation of the neighbors.
    pub order: usize,
    pub prints_picks: bool,
}

#[derive(Clone, Copy)]
struct Route {
    g: f64,
    parent: Option<Node>,
    /// The number of the node's latest entry in the heap.
    entry: u64,
}

impl Program {
    pub fn run(self, input: &str) -> String {
        let world = World::read(self.assignment, input);
        let name = |&node: &Node| world.name(self.assignment, node);
        let (picks, path) = self.search(&world);

        let mut output = String::new();
        if self.prints_picks {
            output.extend(picks.iter().map(|node| format!("pick {}\n", name(node))));
        }
        match path {
            Some(path) => output + "path: " + &path.iter().map(name).collect::<Vec<_>>().join(" "),
            None => output + "no path",
        }
    }

    /// Returns the picks and the path.
    pub fn search(self, world: &World) -> (Vec<Node>, Option<Vec<Node>>) {
        let special = self.special;
        let mut routes = HashMap::from([(world.start, Route { g: 0.0, parent: None, entry: 0 })]);
        let mut heap = BinaryHeap::from([Reverse(((0, 0), 0, world.start))]);
        let mut closed = HashSet::new();
        let mut picks = Vec::new();
        let mut entry_count = 0;

        while let Some(Reverse((_, entry, current))) = heap.pop() {
            let is_replaced =
                special == Trait::OverwritesAndReplaces && entry != routes[&current].entry;
            if is_replaced || (closed.contains(&current) && special != Trait::NoClosedSet) {
                if special == Trait::PrintsEveryPop {
                    picks.push(current);
                }
                continue;
            }
            picks.push(current);
            closed.insert(current);
            if current == world.goal {
                return (picks, Some(path_to(current, &routes)));
            }

            for (node, cost) in
                world.neighbors(self.assignment, current, self.order, special == Trait::CutsCorners)
            {
                let g = routes[&current].g + self.step_cost(world, current, cost);
                let old = routes.get(&node).copied();
                if old.is_some_and(|old| !self.takes(g, old.g, closed.contains(&node))) {
                    continue;
                }

                entry_count += 1;
                let mut route = Route { g, parent: Some(current), entry: entry_count };
                if let Some(old) = old
                    && special == Trait::OldParent
                {
                    route.parent = old.parent;
                }
                routes.insert(node, route);
                if old.is_none() || special != Trait::StaleQueue {
                    heap.push(Reverse((self.priority(world, node, route), entry_count, node)));
                }
            }
            if special == Trait::EarlyStop && routes.contains_key(&world.goal) {
                return (picks, Some(path_to(world.goal, &routes)));
            }
        }
        (picks, None)
    }

    fn h(self, world: &World, node: Node) -> f64 {
        let h = world.h(self.assignment, node, self.special == Trait::CountsBlank);
        match self.special {
            Trait::IgnoresH | Trait::BreadthFirst => 0.0,
            Trait::Weight(weight) => weight * h,
            _ => h,
        }
    }

    fn step_cost(self, world: &World, from: Node, cost: f64) -> f64 {
        match self.special {
            Trait::HInG => cost + self.h(world, from),
            Trait::IgnoresCosts | Trait::BreadthFirst => 1.0,
            _ => cost,
        }
    }

    /// Whether a node that has a route takes a new one.
    fn takes(self, g: f64, old_g: f64, is_closed: bool) -> bool {
        match self.special {
            Trait::NoClosedSet => g < old_g,
            _ if is_closed => false,
            Trait::NoUpdate | Trait::GreedyWithFirstParent => false,
            Trait::OverwritesAndReplaces | Trait::OverwritesAndKeepsEntry => true,
            Trait::UpdatesOnEqual => g <= old_g,
            _ => g < old_g,
        }
    }

    /// The bits of floats that are not negative sort as the floats do.
    fn priority(self, world: &World, node: Node, route: Route) -> (u64, u64) {
        let h = self.h(world, node);
        let is_greedy = matches!(self.special, Trait::IgnoresG | Trait::GreedyWithFirstParent);
        let f = if is_greedy { h } else { route.g + h };
        let tie_key = match self.ties {
            Ties::Oldest => 0,
            Ties::Newest => u64::MAX - route.entry,
            Ties::LowH => h.to_bits(),
            Ties::ByNode => node,
            Ties::Arbitrary(seed) => {
                let mixed = (node + seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
            }
        };
        (f.to_bits(), tie_key)
    }
}

fn path_to(goal: Node, routes: &HashMap<Node, Route>) -> Vec<Node> {
    let mut path: Vec<Node> =
        std::iter::successors(Some(goal), |node| routes[node].parent).collect();
    path.reverse();
    path
}

//! Simulates misconceptions. For each one, it makes a copy of a task whose rules, costs or H are
//! altered so that the ordinary search makes the same mistake as the student.

use super::task::MarkingTask;
use crate::grading::misconception::Misconception;
use crate::graph::{Decimal, Edge, Graph};
use crate::grid::{Cell, Map, Pos};
use crate::search::{
    Algorithm, AnySearch, Corners, Heuristic, Instance, Moves, Perturbation, ProblemKind, Rules,
    StateId, Stop, Update,
};

/// Terrain is not removed from a larger map, which is not searched by hand and is slow to copy.
const MAX_CELLS_WITHOUT_TERRAIN: usize = 1 << 16;
/// Squared distances are not tried on a larger map, because a perturbation scans all of its errors
/// to compute each H. This is the size of the judge's largest map.
const MAX_CELLS_WITH_SQUARED_H: usize = 1200;
/// H on the wrong scale is tried at each whole multiple up to this one.
const MAX_H_MULTIPLE: u32 = 10;

/// A task that has one misconception built in.
pub struct MistakenTask {
    pub misconception: Misconception,
    pub task: MarkingTask,
}

impl MarkingTask {
    /// This task under each misconception that could affect it. A misconception with several forms
    /// appears once for each. All of the tasks accept any way of breaking ties.
    pub fn mistaken_tasks(&self) -> Vec<MistakenTask> {
        let base = Self { strict_ties: false, rules: self.rules.without_picks(), ..self.clone() };
        let mut builder = Builder { base: &base, tasks: Vec::new() };
        builder.add_rule_mistakes();
        builder.add_cost_mistakes();
        if self.rules.algorithm().uses_h() {
            builder.add_wrong_heuristics();
        }
        builder.tasks
    }
}

/// Collects altered copies of a task.
struct Builder<'a> {
    base: &'a MarkingTask,
    tasks: Vec<MistakenTask>,
}

impl Builder<'_> {
    fn add(&mut self, misconception: Misconception, alter: impl FnOnce(&mut MarkingTask)) {
        let mut task = self.base.clone();
        alter(&mut task);
        self.tasks.push(MistakenTask { misconception, task });
    }

    /// Mistakes about when to update a node, when to stop and which steps are allowed.
    fn add_rule_mistakes(&mut self) {
        let rules = &self.base.rules;
        if rules.update() != Update::Never {
            self.add(Misconception::NoUpdate, |task| task.rules.update = Some(Update::Never));
        }
        if rules.stop() == Stop::Closed {
            self.add(Misconception::EarlyStop, |task| task.rules.stop = Some(Stop::Open));
        }

        let has_diagonals = match rules.kind {
            ProblemKind::Grid => rules.moves() == Moves::Eight,
            ProblemKind::Graph | ProblemKind::Puzzle => false,
        };
        if has_diagonals {
            // The corner rules are listed from the strictest to the most permissive.
            let more_permissive =
                Corners::ALL.iter().skip_while(|&&corners| corners != rules.corners()).skip(1);
            for &corners in more_permissive {
                self.add(Misconception::CutsCorners, |task| task.rules.corners = Some(corners));
            }
        }
    }

    /// Mistakes about what goes into G and F.
    fn add_cost_mistakes(&mut self) {
        let rules = &self.base.rules;
        let is_astar = rules.algorithm() == Algorithm::AStar;
        if let Some(instance) = without_terrain(&self.base.instance) {
            self.add(Misconception::IgnoresTerrain, |task| task.instance = instance);
        }
        if is_astar {
            self.add(Misconception::IgnoresG, |task| {
                task.rules.algorithm = Some(Algorithm::Greedy)
            });
        }
        if rules.algorithm().uses_h() {
            self.add(Misconception::IgnoresH, |task| {
                task.rules.algorithm = Some(Algorithm::Dijkstra)
            });
        }
        if is_astar {
            self.add(Misconception::HInG, |task| {
                task.perturbation = Perturbation { adds_h_to_g: true, ..Perturbation::default() };
            });
        }
    }

    /// H from another formula, or on another scale.
    fn add_wrong_heuristics(&mut self) {
        let rules = &self.base.rules;
        match rules.kind {
            ProblemKind::Grid => self.add_other_heuristics(&[
                Heuristic::Manhattan,
                Heuristic::Octile,
                Heuristic::Chebyshev,
                Heuristic::Euclidean,
            ]),
            // A graph's H is given in a table, so there is no formula to confuse.
            ProblemKind::Graph => {}
            ProblemKind::Puzzle => {
                self.add_other_heuristics(&[Heuristic::Manhattan, Heuristic::Misplaced]);
                self.add(Misconception::WrongHeuristic, |task| task.counts_blank = true);
            }
        }

        if let Some(distances) = squared_distances(&self.base.instance, rules) {
            // No rule gives this H, so it is added as an error to an H of 0.
            self.add(Misconception::WrongHeuristic, |task| {
                task.rules.heuristic = Some(Heuristic::Zero);
                task.perturbation.h_errors = distances;
            });
        }

        for multiple in 2..=MAX_H_MULTIPLE {
            if let Some(weight) = rules.weight().times(multiple) {
                self.add(Misconception::WrongHeuristic, |task| task.rules.weight = Some(weight));
            }
        }
    }

    /// Adds each of these heuristics, except the one that the task asks for.
    fn add_other_heuristics(&mut self, heuristics: &[Heuristic]) {
        for &heuristic in heuristics {
            if heuristic != self.base.rules.heuristic() {
                self.add(Misconception::WrongHeuristic, |task| {
                    task.rules.heuristic = Some(heuristic)
                });
            }
        }
    }
}

/// Each cell's H for a student who forgets the square root in the Euclidean distance.
fn squared_distances(instance: &Instance, rules: &Rules) -> Option<Vec<(StateId, f64)>> {
    let map = match instance {
        Instance::Grid(map) => map,
        Instance::Graph(_) | Instance::Puzzle(_) => return None,
    };
    if map.grid().area() > MAX_CELLS_WITH_SQUARED_H {
        return None;
    }

    let search = AnySearch::new(instance, rules.clone());
    let goal = map.goal();
    let squared_distance = |pos: Pos| {
        let dx = f64::from(pos.x.abs_diff(goal.x));
        let dy = f64::from(pos.y.abs_diff(goal.y));
        (search.problem().state(pos.into()), dx.powi(2) + dy.powi(2))
    };
    Some(map.grid().positions().map(squared_distance).collect())
}

/// A grid with its terrain turned into floor, or a graph with every edge at cost 1. It is `None`
/// if nothing would change, or if the grid is too large.
pub fn without_terrain(instance: &Instance) -> Option<Instance> {
    match instance {
        Instance::Grid(map) => with_plain_floor(map).map(Instance::Grid),
        Instance::Graph(graph) => with_unit_edges(graph).map(Instance::Graph),
        Instance::Puzzle(_) => None,
    }
}

fn with_plain_floor(map: &Map) -> Option<Map> {
    let original = map.grid();
    if original.area() > MAX_CELLS_WITHOUT_TERRAIN || !original.has_terrain() {
        return None;
    }
    let mut grid = original.clone();
    for pos in original.positions() {
        if original.is_free(pos) {
            grid.set(pos, Cell::FLOOR);
        }
    }
    Map::new(grid, map.start(), map.goal()).ok()
}

fn with_unit_edges(graph: &Graph) -> Option<Graph> {
    if graph.edges().iter().all(|edge| edge.cost == Decimal::ONE) {
        return None;
    }
    let edges = graph.edges().iter().map(|&edge| Edge { cost: Decimal::ONE, ..edge });
    let mut unit_graph = Graph::new(graph.nodes().to_vec(), edges.collect());
    unit_graph.start = graph.start;
    unit_graph.goals = graph.goals.clone();
    Some(unit_graph)
}

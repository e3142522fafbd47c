//! The likely mistake: the search is run again with each known one, to see which explain an answer.

use super::coordinates::{COORDINATES, reread};
use super::task::MarkingTask;
use crate::grading::answer::model::{Answer, Says};
use crate::grading::misconception::Misconception;
use crate::graph::{Decimal, Edge, Graph};
use crate::grid::{Cell, Map, Pos};
use crate::search::{
    Algorithm, AnySearch, Corners, Heuristic, Instance, Moves, NodeNeighbor, NodeValue, Outcome,
    Perturbation, ProblemKind, Rules, ScoredNode, StateId, Stop, Update, View,
};

/// A larger map is not done by hand, and takes long to copy.
const MAX_CELLS: usize = 1 << 16;
/// A twist looks through all of its guesses for each H. This is the judge's largest map.
const MAX_SQUARED: usize = 1200;

impl MarkingTask {
    /// The task as each mistake would have it, under any tie-breaking.
    pub fn mistaken(&self) -> Vec<(Misconception, Self)> {
        let (rules, mut all) = (&self.rules, Vec::new());
        let plain = Self { strict_ties: false, rules: rules.without_picks(), ..self.clone() };
        let mut add = |habit, applies: bool, change: &dyn Fn(&mut Self)| {
            let mut task = plain.clone();
            change(&mut task);
            all.extend(applies.then_some((habit, task)));
        };
        let (algorithm, is_grid) = (rules.algorithm(), rules.kind == ProblemKind::Grid);
        let has_h = matches!(algorithm, Algorithm::AStar | Algorithm::Greedy);
        add(Misconception::NoUpdate, rules.update() != Update::Never, &|task| {
            task.rules.update = Some(Update::Never)
        });
        add(Misconception::EarlyStop, rules.stop() == Stop::Closed, &|task| {
            task.rules.stop = Some(Stop::Open)
        });
        let stricter = Corners::ALL.iter().skip_while(|&&corners| corners != rules.corners());
        for &corners in stricter.skip(1).filter(|_| is_grid && rules.moves() == Moves::Eight) {
            add(Misconception::CutsCorners, true, &|task| task.rules.corners = Some(corners));
        }
        flattened(&self.world).inspect(|flat| {
            add(Misconception::IgnoresTerrain, true, &|task| task.world = flat.clone())
        });
        add(Misconception::IgnoresG, algorithm == Algorithm::AStar, &|task| {
            task.rules.algorithm = Some(Algorithm::Greedy)
        });
        add(Misconception::IgnoresH, has_h, &|task| {
            task.rules.algorithm = Some(Algorithm::Dijkstra)
        });
        add(Misconception::HInG, algorithm == Algorithm::AStar, &|task| {
            task.twist = Perturbation { adds_h_to_g: true, ..Perturbation::default() }
        });

        let heuristics: &[Heuristic] = match rules.kind {
            ProblemKind::Grid => &[
                Heuristic::Manhattan,
                Heuristic::Octile,
                Heuristic::Chebyshev,
                Heuristic::Euclidean,
            ],
            ProblemKind::Graph => &[],
            ProblemKind::Puzzle => &[Heuristic::Manhattan, Heuristic::Misplaced],
        };
        for &other in heuristics {
            add(Misconception::WrongHeuristic, has_h && other != rules.heuristic(), &|task| {
                task.rules.heuristic = Some(other)
            });
        }
        add(Misconception::WrongHeuristic, has_h && rules.kind == ProblemKind::Puzzle, &|task| {
            task.counts_blank = true
        });
        if let Some(guesses) = squared_distances(&self.world, rules).filter(|_| has_h) {
            add(Misconception::WrongHeuristic, true, &|task| {
                (task.rules.heuristic, task.twist.h_errors) =
                    (Some(Heuristic::Zero), guesses.clone())
            });
        }
        for weight in (2..=10).filter_map(|times| rules.weight().times(times)) {
            add(Misconception::WrongHeuristic, has_h, &|task| task.rules.weight = Some(weight));
        }
        all
    }

    /// Every habit that explains the whole of a wrong answer. `mistaken` are this task's own.
    pub fn habits_behind(
        &self,
        answer: &Answer,
        mistaken: impl Iterator<Item = (Misconception, Self)>,
    ) -> Vec<Misconception> {
        let lenient = Self { strict_ties: false, ..self.clone() };
        if lenient.bears_out(answer) {
            return Vec::new();
        }
        let mut habits = lenient.coordinates_behind(answer);
        // One who goes on until the goal is picked has not stopped early.
        let last = answer.picks.last().map(|pick| pick.id);
        let replay = lenient.replay(&answer.wanted());
        let goes_to_end =
            replay.is_whole && last.is_some_and(|last| replay.timeline.problem().is_goal(last));
        for (habit, task) in
            mistaken.filter(|&(habit, _)| habit != Misconception::EarlyStop || !goes_to_end)
        {
            if !habits.contains(&habit) && lenient.is_explained(answer, habit, &task) {
                habits.push(habit);
            }
        }
        habits.sort_unstable();
        habits
    }

    /// One who picks by a single figure may still write the others down rightly.
    fn is_explained(&self, answer: &Answer, habit: Misconception, mistaken: &Self) -> bool {
        let without_true_h = || {
            let (search, mut answer) = (self.search(self.rules.clone()), answer.clone());
            for mention in answer.mentions().filter(|mention| search.problem().contains(mention.id))
            {
                let h = search.problem().h(mention.id);
                mention.details.retain(|detail| !matches!(detail.says, Says::Figure(NodeValue::H, value) if h.agrees_with(value.sides[1])));
            }
            answer
        };
        mistaken.replay(&answer.wanted()).is_whole
            && (mistaken.bears_out(answer)
                || (matches!(habit, Misconception::IgnoresG | Misconception::IgnoresH)
                    && self.has_true_figures(answer))
                || (habit == Misconception::IgnoresH && mistaken.bears_out(&without_true_h())))
    }

    /// The other ways of writing cells under which an answer is right.
    fn coordinates_behind(&self, answer: &Answer) -> Vec<Misconception> {
        let is_right = |habits: &&[Misconception]| self.bears_out(&reread(answer, habits));
        let ways = if self.rules.kind == ProblemKind::Grid { &COORDINATES[..] } else { &[] };
        ways.iter().copied().find(is_right).unwrap_or_default().to_vec()
    }
}

/// Each cell's H for one who leaves the root out of the straight line.
fn squared_distances(world: &Instance, rules: &Rules) -> Option<Vec<(StateId, f64)>> {
    let Instance::Grid(map) = world else { return None };
    (map.grid().area() <= MAX_SQUARED).then_some(())?;
    let (search, goal) = (AnySearch::new(world, rules.clone()), map.goal());
    let square = |a: u16, b: u16| f64::from(a.abs_diff(b)).powi(2);
    let guess = |pos: Pos| {
        (search.problem().state(pos.into()), square(pos.x, goal.x) + square(pos.y, goal.y))
    };
    Some(map.grid().positions().map(guess).collect())
}

/// The world with every step at its plain cost, if that is another.
pub fn flattened(world: &Instance) -> Option<Instance> {
    match world {
        Instance::Grid(map) if map.grid().area() <= MAX_CELLS && map.grid().has_terrain() => {
            let mut grid = map.grid().clone();
            map.grid()
                .positions()
                .filter(|&pos| map.grid().is_free(pos))
                .for_each(|pos| grid.set(pos, Cell::FLOOR));
            Map::new(grid, map.start(), map.goal()).ok().map(Instance::Grid)
        }
        Instance::Graph(graph) if graph.edges().iter().any(|edge| edge.cost != Decimal::ONE) => {
            let edges = graph.edges().iter().map(|&edge| Edge { cost: Decimal::ONE, ..edge });
            let mut flat = Graph::new(graph.nodes().to_vec(), edges.collect());
            (flat.start, flat.goals) = (graph.start, graph.goals.clone());
            Some(Instance::Graph(flat))
        }
        _ => None,
    }
}

/// The likeliest habit behind the numbers that were given for one neighbor, as the quiz takes them.
/// `before` is the search just before that neighbor.
pub fn habit_behind_figures(
    before: &View,
    current: ScoredNode,
    neighbor: NodeNeighbor,
    given: &[f64],
) -> Option<Misconception> {
    let problem = before.problem();
    let figures = |node: ScoredNode| [node.f, node.g, node.h].map(|cost| cost.to_f64());
    let agrees = |figures: [f64; 3]| {
        let shown = problem.shown_values().list().iter().map(|&figure| figures[figure as usize]);
        shown.zip(given).all(|(own, &given)| own == given || (own - given).abs() < 0.03)
    };
    // The true numbers, given for a neighbor that takes none, show no habit.
    if neighbor.offer.map(figures).is_some_and(agrees) {
        return None;
    }
    if neighbor.outcome == Outcome::Improved
        && before.score(neighbor.id).map(figures).is_some_and(agrees)
    {
        return Some(Misconception::NoUpdate);
    }
    let task = MarkingTask::new(
        problem.instance(),
        Rules { search_mode: None, ..problem.rules().clone() },
        false,
    );
    let explains = |(habit, task): &(Misconception, MarkingTask)| {
        let task = task.around(&[problem.board(current.id)]);
        let search = task.search(task.rules.clone());
        let own = |id| {
            search
                .problem()
                .graph()
                .map_or(Some(id), |graph| graph.find_exactly(&problem.state_name(id)))
        };
        let (Some(from), Some(to)) = (own(current.id), own(neighbor.id)) else { return false };
        search.problem().successors(from).filter(|&(head, _)| head == to).any(|(_, step)| {
            let (g, h) = (current.g.to_f64() + step.to_f64(), search.problem().h(to).to_f64());
            let f = if task.rules.algorithm() == Algorithm::Greedy { h } else { g + h };
            agrees([f, g, h])
                || (*habit == Misconception::IgnoresH
                    && agrees([f, g, problem.h(neighbor.id).to_f64()]))
        })
    };
    task.mistaken().into_iter().filter(explains).map(|(habit, _)| habit).min()
}

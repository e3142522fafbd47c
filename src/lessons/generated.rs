//! Generated maps as files, with the seed in the header.

use std::fmt;

use super::exercises;
use crate::graph::Graph;
use crate::graph::generate::roads;
use crate::grid::generate::{Generator, SeededRng};
use crate::grid::{Cell, Direction, Grid, Map, Pos, SizeError, generate};
use crate::mapfile::{About, AnyFile, MapFile};
use crate::puzzle::{Puzzle, Shape};
use crate::search::{AnySearch, Distances, Instance, ProblemKind, Rules, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum GeneratorKind {
    /// Plain floor
    Empty,
    /// Scattered walls
    Random,
    /// Corridors with one way through
    Maze,
    /// Hills of costly ground
    Terrain,
    /// A worksheet's map, which has a size of its own
    Exercise,
    /// Towns and roads, with the straight line as H
    Graph,
    /// A worksheet's graph, with 6 to 8 nodes and no ties
    Exam,
    /// An 8-puzzle that takes a given number of moves
    Puzzle,
}

impl fmt::Display for GeneratorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// The nodes of a graph, unless it is given another number.
pub(crate) const GRAPH_SIZE: usize = 8;
/// The fewest and the most moves of a puzzle, unless it is given a number.
pub(crate) const PUZZLE_MOVES: (usize, usize) = (4, 6);
/// No 3x3 board needs more.
pub(crate) const MAX_MOVES: usize = 31;
pub(crate) const EXERCISE_SIZE: (usize, usize) = (7, 5);

/// A graph's `size` is its number of nodes and then anything, and a puzzle's its fewest and most moves.
pub(crate) fn generate(
    kind: GeneratorKind,
    size: (usize, usize),
    seed: u64,
) -> Result<AnyFile, SizeError> {
    let (generator, (width, height)): (Generator, _) = match kind {
        GeneratorKind::Empty => (generate::empty, size),
        GeneratorKind::Random => (generate::random, size),
        GeneratorKind::Maze => (generate::maze, size),
        GeneratorKind::Terrain => (generate::terrain, size),
        GeneratorKind::Exercise => (exercise, EXERCISE_SIZE),
        GeneratorKind::Graph => return Ok(graph(size.0, seed)),
        GeneratorKind::Puzzle => return Ok(seeded(puzzle(size, seed), seed)),
        GeneratorKind::Exam => return Ok(seeded(exercises::exam(&mut SeededRng::new(seed)), seed)),
    };
    let mut file = MapFile::new(Grid::new(width, height)?);
    let (start, goal) = generator(&mut file.grid, &mut SeededRng::new(seed));
    (file.start, file.goal, file.about.seed) = (Some(start), Some(goal), Some(seed.to_string()));
    Ok(file.into())
}
/// One that is small enough to do by hand picks some node that is not on the path.
fn graph(nodes: usize, seed: u64) -> AnyFile {
    let (mut dice, rules) = (SeededRng::new(seed), Rules::for_kind(ProblemKind::Graph));
    let is_worth_doing = |graph: &Graph| {
        let mut search = AnySearch::new(&Instance::Graph(graph.clone()), rules.clone());
        let length = search.run().path().map_or(0, |path| path.nodes.len());
        search.rounds().0 as usize > length
    };
    let nodes = nodes.clamp(2, Graph::MAX_NODES);
    let graph = std::iter::repeat_with(|| roads(nodes, &mut dice))
        .find(|graph| !(5..30).contains(&nodes) || is_worth_doing(graph));
    seeded(graph.unwrap_or_default(), seed)
}

/// Any of the boards whose shortest path has so many moves.
fn puzzle((fewest, most): (usize, usize), seed: u64) -> Puzzle {
    let (shape, goal) = (Shape::EIGHT, Shape::EIGHT.solved());
    let solved = Puzzle { shape, start: goal, goal };
    let boards = Distances::boards_at(solved, fewest.min(MAX_MOVES)..=most);
    Puzzle { start: SeededRng::new(seed).choose(&boards), ..solved }
}

fn seeded(body: impl Into<AnyFile>, seed: u64) -> AnyFile {
    AnyFile { about: About { seed: Some(seed.to_string()), ..About::default() }, ..body.into() }
}

/// Tries a few short walls at random until the search is worth doing by hand.
fn exercise(grid: &mut Grid, dice: &mut SeededRng) -> (Pos, Pos) {
    loop {
        let mut trial = grid.clone();
        for _ in 0..3 {
            let mut pos = dice.pos(grid);
            let direction = dice.choose(&[Direction::Right, Direction::Down]);
            for _ in 0..=dice.below(3) {
                trial.set(pos, Cell::WALL);
                pos = pos.step(direction);
            }
        }
        let (start, goal) = (dice.pos(grid), dice.pos(grid));
        if Map::new(trial.clone(), start, goal).is_ok_and(|map| is_worth_doing(&map)) {
            *grid = trial;
            return (start, goal);
        }
    }
}

/// It takes 11 to 13 rounds, needs a detour, and picks some cells that are not on the path.
fn is_worth_doing(map: &Map) -> bool {
    let mut search = Search::new(map, Rules::default());
    let Some(steps) = search.run().path().map(|path| path.cells.len() - 1) else { return false };
    let (start, goal) = (map.start(), map.goal());
    let direct = usize::from(start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y));
    let rounds = search.rounds().0 as usize;
    (11..=13).contains(&rounds) && direct >= 4 && steps > direct && rounds >= steps + 3
}

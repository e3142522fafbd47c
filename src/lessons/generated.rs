//! Generates a map file of any kind from a generator's name, a size and a seed.
//!
//! The seed is recorded in the file's header, and always gives the same map. Problems that are
//! meant to be solved by hand are found by rejection sampling: random candidates are searched until
//! one is instructive.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::exercises::{SearchEffort, generate_exam};
use crate::graph::Graph;
use crate::graph::generate::random_road_map;
use crate::grid::generate::{Generator, SeededRng};
use crate::grid::{Cell, Direction, Grid, Map, Pos, SizeError, generate};
use crate::mapfile::{AnyFile, MapFile};
use crate::puzzle::{Puzzle, Shape};
use crate::search::{Distances, Rules, Search};

// The generators that the user can choose. The doc comments on the variants are `--help` text.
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

/// The default number of nodes in a graph.
pub(crate) const DEFAULT_NODE_COUNT: usize = 8;
/// The default minimum and maximum number of moves in a puzzle's shortest solution.
pub(crate) const DEFAULT_PUZZLE_MOVES: (usize, usize) = (4, 6);
/// Every solvable 3x3 board can be solved in this many moves.
pub(crate) const MAX_PUZZLE_MOVES: usize = 31;
/// The width and height of a grid exercise.
pub(crate) const EXERCISE_SIZE: (usize, usize) = (7, 5);

/// A graph with this many nodes is likely to be searched by hand.
const HAND_SOLVED_NODE_COUNTS: Range<usize> = 5..30;

/// The number of straight walls in a grid exercise.
const EXERCISE_WALLS: usize = 3;
const MAX_WALL_LENGTH: usize = 3;
/// How many rounds the search of a grid exercise takes.
const EXERCISE_ROUNDS: RangeInclusive<usize> = 11..=13;
/// The smallest Manhattan distance between the start and the goal of a grid exercise.
const MIN_EXERCISE_DISTANCE: usize = 4;

/// Generates a file. The meaning of `size` depends on the generator:
///
/// | Generator | `size` |
/// |---|---|
/// | `Empty`, `Random`, `Maze`, `Terrain` | the width and the height |
/// | `Graph` | the number of nodes, and a value that is ignored |
/// | `Puzzle` | the minimum and the maximum number of moves |
/// | `Exercise`, `Exam` | ignored |
pub(crate) fn generate(
    kind: GeneratorKind,
    size: (usize, usize),
    seed: u64,
) -> Result<AnyFile, SizeError> {
    let rng = &mut SeededRng::new(seed);
    let mut file: AnyFile = match kind {
        GeneratorKind::Empty => generate_grid(generate::empty, size, rng)?,
        GeneratorKind::Random => generate_grid(generate::random, size, rng)?,
        GeneratorKind::Maze => generate_grid(generate::maze, size, rng)?,
        GeneratorKind::Terrain => generate_grid(generate::terrain, size, rng)?,
        GeneratorKind::Exercise => generate_grid(fill_exercise, EXERCISE_SIZE, rng)?,
        GeneratorKind::Graph => {
            let (node_count, _) = size;
            generate_graph(node_count, rng).into()
        }
        GeneratorKind::Exam => generate_exam(rng).into(),
        GeneratorKind::Puzzle => {
            let (min_moves, max_moves) = size;
            generate_puzzle(min_moves, max_moves, rng).into()
        }
    };
    file.about.seed = Some(seed.to_string());
    Ok(file)
}

fn generate_grid(
    generator: Generator,
    (width, height): (usize, usize),
    rng: &mut SeededRng,
) -> Result<AnyFile, SizeError> {
    let mut file = MapFile::new(Grid::new(width, height)?);
    let (start, goal) = generator(&mut file.grid, rng);
    file.start = Some(start);
    file.goal = Some(goal);
    Ok(file.into())
}

/// Generates a road map. If it is of a size to solve by hand, its search picks a node off the path.
fn generate_graph(node_count: usize, rng: &mut SeededRng) -> Graph {
    let node_count = node_count.clamp(2, Graph::MAX_NODES);
    let is_solved_by_hand = HAND_SOLVED_NODE_COUNTS.contains(&node_count);
    loop {
        let graph = random_road_map(node_count, rng);
        if !is_solved_by_hand || SearchEffort::measure(&graph).picks_node_off_path() {
            return graph;
        }
    }
}

/// Chooses at random among the 8-puzzles whose shortest solution has a length in the given range.
fn generate_puzzle(min_moves: usize, max_moves: usize, rng: &mut SeededRng) -> Puzzle {
    let goal = Shape::EIGHT.solved();
    let solved = Puzzle { shape: Shape::EIGHT, start: goal, goal };
    let boards = Distances::boards_at(solved, min_moves.min(MAX_PUZZLE_MOVES)..=max_moves);
    Puzzle { start: rng.choose(&boards), ..solved }
}

/// `generate_exercise` in the form of the other generators of grids.
fn fill_exercise(grid: &mut Grid, rng: &mut SeededRng) -> (Pos, Pos) {
    let map = generate_exercise(rng);
    *grid = map.grid().clone();
    (map.start(), map.goal())
}

/// Adds a few short walls to an empty grid to make an exercise.
pub(crate) fn generate_exercise(rng: &mut SeededRng) -> Map {
    let (width, height) = EXERCISE_SIZE;
    let empty = Grid::new(width, height).expect("an exercise has a valid size");
    loop {
        let mut grid = empty.clone();
        for _ in 0..EXERCISE_WALLS {
            add_random_wall(&mut grid, rng);
        }
        let start = rng.pos(&grid);
        let goal = rng.pos(&grid);

        if let Ok(map) = Map::new(grid, start, goal)
            && is_good_exercise(&map)
        {
            return map;
        }
    }
}

fn add_random_wall(grid: &mut Grid, rng: &mut SeededRng) {
    let mut pos = rng.pos(grid);
    let direction = rng.choose(&[Direction::Right, Direction::Down]);
    let length = 1 + rng.below(MAX_WALL_LENGTH);
    for _ in 0..length {
        grid.set(pos, Cell::WALL);
        pos = pos.step(direction);
    }
}

/// Whether the search is short enough to do by hand, and yet is not trivial.
fn is_good_exercise(map: &Map) -> bool {
    let mut search = Search::new(map, Rules::default());
    let Some(path_cells) = search.run().path().map(|path| path.cells.len()) else { return false };
    let rounds = search.rounds().0 as usize;

    let start = map.start();
    let goal = map.goal();
    let manhattan_distance = usize::from(start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y));
    let path_steps = path_cells - 1;
    let needs_detour = path_steps > manhattan_distance;
    let picks_two_cells_off_path = rounds >= path_cells + 2;

    EXERCISE_ROUNDS.contains(&rounds)
        && manhattan_distance >= MIN_EXERCISE_DISTANCE
        && needs_detour
        && picks_two_cells_off_path
}

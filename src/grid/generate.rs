//! Map generators. Each one takes a blank grid and a seeded random number generator, fills the
//! grid, and returns a start and a goal that have a path between them.
//!
//! A seed must give the same map in every release, so the order in which random numbers are drawn
//! here must never change. `tests/files/generated.rs` holds the expected maps.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::{Cell, Direction, Grid, Pos};

/// A random number generator that gives the same sequence for a seed on every platform.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A random number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        // This treats 32 random bits as a fraction from 0 to 1, and multiplies it by the limit.
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// A random element of `items`, which must not be empty.
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A random position inside the grid.
    pub fn pos(&mut self, grid: &Grid) -> Pos {
        let x = self.below(grid.width().into());
        let y = self.below(grid.height().into());
        Pos::new(x as u16, y as u16)
    }
}

/// A function that fills a blank grid and returns the start and the goal, in that order.
pub(crate) type Generator = fn(&mut Grid, &mut SeededRng) -> (Pos, Pos);

/// Leaves the grid empty, and puts the start and the goal near the two ends of its middle row.
pub(crate) fn empty(grid: &mut Grid, _: &mut SeededRng) -> (Pos, Pos) {
    let width = grid.width();
    // A narrower grid has no room for two margins with a start and a goal between them.
    if width < 4 {
        return opposite_corners(grid);
    }

    let margin = width.div_ceil(10);
    let middle_row = grid.height() / 2;
    (Pos::new(margin, middle_row), Pos::new(width - 1 - margin, middle_row))
}

/// Makes each cell a wall with probability 1/4, then clears a random path between the corners.
pub(crate) fn random(grid: &mut Grid, rng: &mut SeededRng) -> (Pos, Pos) {
    let choices = [Cell::WALL, Cell::FLOOR, Cell::FLOOR, Cell::FLOOR];
    for y in 0..grid.height() {
        grid.set_row(y, std::iter::repeat_with(|| rng.choose(&choices)));
    }

    let (start, goal) = opposite_corners(grid);
    let mut pos = start;
    grid.set(pos, Cell::FLOOR);
    while pos != goal {
        // Each direction is weighted by the distance that remains, so the path never overshoots.
        let columns_left = usize::from(goal.x - pos.x);
        let rows_left = usize::from(goal.y - pos.y);
        let goes_right = rng.below(columns_left + rows_left) < columns_left;
        pos = pos.step(if goes_right { Direction::Right } else { Direction::Down });
        grid.set(pos, Cell::FLOOR);
    }
    (start, goal)
}

/// Carves a maze by randomized depth-first search, also known as the recursive backtracker.
///
/// The cells whose x and y are both even are the rooms. The search opens the wall between the
/// current room and a random unvisited room next to it, and backtracks at a dead end.
pub(crate) fn maze(grid: &mut Grid, rng: &mut SeededRng) -> (Pos, Pos) {
    for y in 0..grid.height() {
        grid.set_row(y, std::iter::repeat(Cell::WALL));
    }
    let (start, goal) = opposite_corners(grid);
    grid.set(start, Cell::FLOOR);

    let mut stack = vec![start];
    let mut directions = Vec::new();
    while let Some(&room) = stack.last() {
        // A room that is still a wall has not been visited.
        let leads_to_unvisited_room = |&direction: &Direction| {
            !direction.is_diagonal()
                && grid.get(room.step(direction).step(direction)) == Some(Cell::WALL)
        };
        directions.clear();
        directions.extend(Direction::ALL.into_iter().filter(leads_to_unvisited_room));
        if directions.is_empty() {
            stack.pop();
            continue;
        }

        let direction = rng.choose(&directions);
        let doorway = room.step(direction);
        let next_room = doorway.step(direction);
        grid.set(doorway, Cell::FLOOR);
        grid.set(next_room, Cell::FLOOR);
        stack.push(next_room);
    }

    // If the width or the height is even, the goal lies just past the last room.
    let last_room = Pos::new(goal.x / 2 * 2, goal.y / 2 * 2);
    for pos in last_room.line_to(goal) {
        grid.set(pos, Cell::FLOOR);
    }
    (start, goal)
}

/// Makes smooth hills of costly terrain with value noise.
///
/// Each point of a coarse lattice gets a random elevation. A cell's elevation is the bilinear
/// interpolation of the four lattice points around it, and higher cells cost more.
pub(crate) fn terrain(grid: &mut Grid, rng: &mut SeededRng) -> (Pos, Pos) {
    /// Elevations run from 0 to 13.
    const ELEVATION_COUNT: usize = 14;
    /// A cell's cost factor is its elevation above this one. Lower ground is plain floor.
    const BASE_ELEVATION: usize = 4;

    let width = usize::from(grid.width());
    let height = usize::from(grid.height());
    let spacing = (width.max(height) / 8).clamp(3, 64);
    let lattice_columns = width / spacing + 2;
    let lattice_rows = height / spacing + 2;
    let lattice: Vec<usize> =
        (0..lattice_columns * lattice_rows).map(|_| rng.below(ELEVATION_COUNT)).collect();

    // To stay in whole numbers, the result is `spacing` times the interpolated value.
    let interpolate = |before: usize, after: usize, coordinate: usize| {
        let offset = coordinate % spacing;
        before * (spacing - offset) + after * offset
    };
    for y in 0..height {
        let row = (0..width).map(|x| {
            let top_left = y / spacing * lattice_columns + x / spacing;
            let bottom_left = top_left + lattice_columns;
            let top = interpolate(lattice[top_left], lattice[top_left + 1], x);
            let bottom = interpolate(lattice[bottom_left], lattice[bottom_left + 1], x);
            let elevation = interpolate(top, bottom, y) / (spacing * spacing);
            Cell::terrain(elevation.saturating_sub(BASE_ELEVATION) as u8).unwrap_or(Cell::FLOOR)
        });
        grid.set_row(y as u16, row);
    }

    let (start, goal) = opposite_corners(grid);
    grid.set(start, Cell::FLOOR);
    grid.set(goal, Cell::FLOOR);
    (start, goal)
}

/// The top left and the bottom right cell.
fn opposite_corners(grid: &Grid) -> (Pos, Pos) {
    (Pos::new(0, 0), Pos::new(grid.width() - 1, grid.height() - 1))
}

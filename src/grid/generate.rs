//! Maps made from a seed. Each one has a path.
//!
//! A seed must give the same map in every release, so nothing here may draw its random numbers
//! in another order. `tests/generating.rs` holds the results.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::{Cell, Direction, Grid, Pos};

/// Random numbers that are the same on every platform.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn pos(&mut self, grid: &Grid) -> Pos {
        let x = self.below(grid.width().into());
        let y = self.below(grid.height().into());
        Pos::new(x as u16, y as u16)
    }
}

/// Fills a blank grid, and returns the start and the goal.
pub(crate) type Generator = fn(&mut Grid, &mut SeededRng) -> (Pos, Pos);

/// Leaves the floor bare, with the two ends facing each other across it.
pub(crate) fn empty(grid: &mut Grid, _: &mut SeededRng) -> (Pos, Pos) {
    let (width, height) = (grid.width(), grid.height());
    if width < 4 {
        return corners(grid);
    }
    let margin = width.div_ceil(10);
    (Pos::new(margin, height / 2), Pos::new(width - 1 - margin, height / 2))
}

/// Makes a quarter of the cells walls, then clears one wandering trail between the corners.
pub(crate) fn random(grid: &mut Grid, dice: &mut SeededRng) -> (Pos, Pos) {
    for y in 0..grid.height() {
        let cells = [Cell::WALL, Cell::FLOOR, Cell::FLOOR, Cell::FLOOR];
        grid.set_row(y, std::iter::repeat_with(|| dice.choose(&cells)));
    }
    let (start, goal) = corners(grid);
    let mut pos = start;
    grid.set(pos, Cell::FLOOR);
    while pos != goal {
        let (across, down) = (usize::from(goal.x - pos.x), usize::from(goal.y - pos.y));
        let rightward = dice.below(across + down) < across;
        pos = pos.step(if rightward { Direction::Right } else { Direction::Down });
        grid.set(pos, Cell::FLOOR);
    }
    (start, goal)
}

/// Digs corridors between the cells whose x and y are both even, backing up at dead ends.
pub(crate) fn maze(grid: &mut Grid, dice: &mut SeededRng) -> (Pos, Pos) {
    for y in 0..grid.height() {
        grid.set_row(y, std::iter::repeat(Cell::WALL));
    }
    let (start, goal) = corners(grid);
    grid.set(start, Cell::FLOOR);
    let mut trail = vec![start];
    let mut ways = Vec::new();
    while let Some(&room) = trail.last() {
        ways.clear();
        ways.extend(Direction::ALL.into_iter().filter(|&way| {
            !way.is_diagonal() && grid.get(room.step(way).step(way)) == Some(Cell::WALL)
        }));
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let way = dice.choose(&ways);
        grid.set(room.step(way), Cell::FLOOR);
        grid.set(room.step(way).step(way), Cell::FLOOR);
        trail.push(room.step(way).step(way));
    }
    // With an even side, the far corner lies just past the last room.
    for pos in Pos::new(goal.x / 2 * 2, goal.y / 2 * 2).line_to(goal) {
        grid.set(pos, Cell::FLOOR);
    }
    (start, goal)
}

/// Raises smooth hills of costly ground, by blending random heights set on a coarse lattice.
pub(crate) fn terrain(grid: &mut Grid, dice: &mut SeededRng) -> (Pos, Pos) {
    let (width, height) = (usize::from(grid.width()), usize::from(grid.height()));
    let span = (width.max(height) / 8).clamp(3, 64);
    let columns = width / span + 2;
    let lattice: Vec<usize> = (0..columns * (height / span + 2)).map(|_| dice.below(14)).collect();
    let blend = |near: usize, far: usize, at: usize| near * (span - at % span) + far * (at % span);
    for y in 0..height {
        let row = (0..width).map(|x| {
            let along = |first: usize| blend(lattice[first], lattice[first + 1], x);
            let first = y / span * columns + x / span;
            let level = blend(along(first), along(first + columns), y) / (span * span);
            Cell::terrain(level.saturating_sub(4) as u8).unwrap_or(Cell::FLOOR)
        });
        grid.set_row(y as u16, row);
    }
    let (start, goal) = corners(grid);
    grid.set(start, Cell::FLOOR);
    grid.set(goal, Cell::FLOOR);
    (start, goal)
}

fn corners(grid: &Grid) -> (Pos, Pos) {
    (Pos::new(0, 0), Pos::new(grid.width() - 1, grid.height() - 1))
}

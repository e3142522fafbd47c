//! Random numbers and maps from a fixed seed, so that a randomized test is the same on every run.

use astar_lab::grid::{Cell, Grid, Map, Pos};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A random number generator whose sequence depends only on its seed.
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A random number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// Returns true with a probability of 1 in `odds`.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// A random map of at most `max_side` by `max_side` cells, which may have no path.
    /// Up to about 30% of its cells are walls, and half of the maps have terrain.
    pub fn map(&mut self, max_side: usize) -> Map {
        let width = 1 + self.below(max_side);
        let height = 1 + self.below(max_side);
        let walls_per_ten_cells = self.below(4);
        let max_terrain = self.choose(&[1, 1, 3, 9]);

        let mut grid = Grid::new(width, height).unwrap();
        let positions: Vec<Pos> = grid.positions().collect();
        for &pos in &positions {
            let terrain = if self.one_in(3) { 1 + self.below(max_terrain) as u8 } else { 1 };
            let is_wall = self.below(10) < walls_per_ten_cells;
            grid.set(pos, if is_wall { Cell::WALL } else { Cell::terrain(terrain).unwrap() });
        }

        let start = self.choose(&positions);
        let goal = self.choose(&positions);
        for pos in [start, goal] {
            if grid.get(pos) == Some(Cell::WALL) {
                grid.set(pos, Cell::FLOOR);
            }
        }
        Map::new(grid, start, goal).unwrap()
    }
}

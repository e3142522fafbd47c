//! Generated maps as files, with the seed in the header.

use std::fmt;

use super::MapFile;
use crate::grid::generate::{self, Dice, Generator};
use crate::grid::{Cell, Direction, Grid, Map, Pos, SizeError};
use crate::search::{Rules, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Kind {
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
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

pub(crate) const EXERCISE_SIZE: (usize, usize) = (7, 5);

pub(crate) fn generate(kind: Kind, size: (usize, usize), seed: u64) -> Result<MapFile, SizeError> {
    let (generator, (width, height)): (Generator, _) = match kind {
        Kind::Empty => (generate::empty, size),
        Kind::Random => (generate::random, size),
        Kind::Maze => (generate::maze, size),
        Kind::Terrain => (generate::terrain, size),
        Kind::Exercise => (exercise, EXERCISE_SIZE),
    };
    let mut file = MapFile::new(Grid::new(width, height)?);
    let (start, goal) = generator(&mut file.grid, &mut Dice::new(seed));
    (file.start, file.goal, file.seed) = (Some(start), Some(goal), Some(seed.to_string()));
    Ok(file)
}

/// Tries a few short walls at random until the search is worth doing by hand.
fn exercise(grid: &mut Grid, dice: &mut Dice) -> (Pos, Pos) {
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

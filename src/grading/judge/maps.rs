//! The maps that a program is tested on, which are the same every time.
//!
//! First come the *traps*, which are small maps that each expose a common mistake. Then come random
//! maps of growing size, from a fixed seed.

use crate::grid::generate::SeededRng;
use crate::grid::{Cell, Grid, Map, Pos, generate};
use crate::mapfile::MapFile;

/// Small random maps seldom expose a mistake, so these are fixed. A space separates the rows.
///
/// From the sixth on, they were found by searching for maps on which one mistake gives a longer
/// path under every common tie rule and neighbor order.
const TRAPS: [&str; 14] = [
    // The goal is beside the start.
    ".SG ...",
    // There is no path, unless a negative index wraps around the edge.
    "S#.G",
    // The floor has a cycle, and there is no path, except by a step between two corners.
    "...#G S#..# .....",
    // There are ties everywhere.
    "S... .... ...G",
    // Heading straight for the goal leads into a dead end.
    "...... .###.. S..#.G .###.. ......",
    // An open cell's G must be lowered, with 4 moves and with 8. Picking by H alone fails too.
    "... ... G.. #.. .#. ... .#. .S.",
    "....... ..#.#.. S...#G.",
    // Adding a step to the parent's F, instead of its G, gives a longer path.
    ".S. .#. ... ... ..# .#G ...",
    // The Manhattan distance overestimates with 8 moves.
    "..S ... .#. ... ... G..",
    // The first route to the goal is not the best.
    "....... G.#.... #.....S",
    // A wall stands between the start and the goal.
    "..#.. S.#.G .....",
    // A program that keeps each first G passes these. That distinguishes it from one that gives H
    // too much weight, and from one that adds H into G, with 4 moves or with 8.
    "#.G# ..#. .... .##. .S.. ...#",
    "G#...... .#.#..#. ....##.S ........",
    "..G ..# ... .#. .#. .S.",
];

/// More traps, for programs that handle terrain.
const TERRAIN_TRAPS: [&str; 6] = [
    // The direct route is very expensive, and then only a little expensive.
    "S9G ...",
    "S2G ...",
    // An open cell's G must be lowered.
    "...... .G#.2S",
    "... S.# .9G",
    // These catch adding H into G, and stopping at the first route to the goal.
    "...... ..S2G.",
    ".S. #2. G2. ...",
];

const RANDOM_MAP_COUNT: usize = 46;
/// The sides of the random maps grow evenly from `MIN_SIDE` to the maximum width and height.
const MIN_SIDE: usize = 5;
const MAX_WIDTH: usize = 40;
const MAX_HEIGHT: usize = 30;

/// Each trap as it is written and then transposed, since a program may favor rows or columns.
pub fn traps(with_terrain: bool) -> Vec<Map> {
    let mut texts = TRAPS.to_vec();
    if with_terrain {
        texts.extend(TERRAIN_TRAPS);
    }
    let maps: Vec<Map> =
        texts.iter().map(|text| parse_map(text).expect("the tests read every trap")).collect();
    maps.iter().cloned().chain(maps.iter().filter_map(transposed)).collect()
}

/// Parses a map whose rows are separated by spaces.
fn parse_map(text: &str) -> Option<Map> {
    let file: MapFile = format!("astar-lab: 1\n\n{}", text.replace(' ', "\n")).parse().ok()?;
    file.map().ok()
}

/// Random maps of growing size, for the mistakes that no trap anticipates.
pub fn random(with_terrain: bool) -> Vec<Map> {
    let mut rng = SeededRng::new(0);
    (1..=RANDOM_MAP_COUNT).filter_map(|number| random_map(number, with_terrain, &mut rng)).collect()
}

/// The random map with this number. One in three is tall instead of wide, and one in eight is a
/// maze.
fn random_map(number: usize, with_terrain: bool, rng: &mut SeededRng) -> Option<Map> {
    let is_tall = number % 3 == 2;
    let is_maze = number % 8 == 5;

    let side = |max_side: usize| MIN_SIDE + (max_side - MIN_SIDE) * number / RANDOM_MAP_COUNT;
    let mut width = side(MAX_WIDTH);
    let mut height = side(MAX_HEIGHT);
    if is_tall {
        std::mem::swap(&mut width, &mut height);
    }

    let mut grid = Grid::new(width, height).ok()?;
    let (start, goal) =
        if is_maze { generate::maze(&mut grid, rng) } else { scatter_walls(&mut grid, rng) };
    if with_terrain {
        // About a third of the floor gets a cost from 2 to 9.
        for pos in grid.positions() {
            if pos != start && pos != goal && grid.is_free(pos) && rng.below(3) == 0 {
                grid.set(pos, Cell::terrain(2 + rng.below(8) as u8)?);
            }
        }
    }
    Map::new(grid, start, goal).ok()
}

/// Makes about 10 to 34 percent of the cells walls, and returns a start and a goal that are far
/// apart. There may be no path between them.
fn scatter_walls(grid: &mut Grid, rng: &mut SeededRng) -> (Pos, Pos) {
    let wall_percent = 10 + rng.below(25);
    for pos in grid.positions() {
        if rng.below(100) < wall_percent {
            grid.set(pos, Cell::WALL);
        }
    }

    let too_near = u32::from(grid.width() + grid.height()) / 3;
    loop {
        let start = rng.pos(grid);
        let goal = rng.pos(grid);
        if start.manhattan_distance(goal) > too_near {
            grid.set(start, Cell::FLOOR);
            grid.set(goal, Cell::FLOOR);
            return (start, goal);
        }
    }
}

/// The map with its rows and columns exchanged.
pub fn transposed(map: &Map) -> Option<Map> {
    let original = map.grid();
    let swap = |pos: Pos| Pos::new(pos.y, pos.x);
    let mut grid = Grid::new(original.height().into(), original.width().into()).ok()?;
    for pos in original.positions() {
        grid.set(swap(pos), original.get(pos)?);
    }
    Map::new(grid, swap(map.start()), swap(map.goal())).ok()
}

/// The lines of text that a program gets as its input.
pub fn rows(map: &Map) -> Vec<String> {
    let symbol = |pos| match map.grid().get(pos) {
        _ if pos == map.start() => 'S',
        _ if pos == map.goal() => 'G',
        cell => cell.unwrap_or(Cell::WALL).symbol(),
    };
    let row = |y| (0..map.grid().width()).map(|x| symbol(Pos::new(x, y))).collect();
    (0..map.grid().height()).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_survives_being_written_as_input() {
        for with_terrain in [false, true] {
            let traps = traps(with_terrain);
            let random = random(with_terrain);
            let count = TRAPS.len() + if with_terrain { TERRAIN_TRAPS.len() } else { 0 };
            assert_eq!((traps.len(), random.len()), (2 * count, RANDOM_MAP_COUNT));
            for map in traps.iter().chain(&random) {
                assert_eq!(parse_map(&rows(map).join(" ")).as_ref(), Some(map));
                assert!(with_terrain || !map.grid().has_terrain());
            }
        }
    }
}

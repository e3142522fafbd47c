//! The maps that a program is tried on, which are the same every time.

use crate::grid::generate::{Generator, SeededRng};
use crate::grid::{Cell, Grid, Map, Pos, generate};
use crate::mapfile::MapFile;

/// Random small maps seldom punish a mistake, so these come first. A space ends a row.
///
/// Those from the route that must be improved on were found by a search for maps on which one
/// mistake gives a longer path under every common tie rule and neighbor order.
const TRAPS: [&str; 14] = [
    // The goal is beside the start.
    ".SG ...",
    // No path, though a negative index would find one.
    "S#.G",
    // No path, after a loop in the floor. Only a step between two corners gets through.
    "...#G S#..# .....",
    // Ties everywhere.
    "S... .... ...G",
    // A dead end, which faces the goal.
    "...... .###.. S..#.G .###.. ......",
    // A route that must be improved, with 4 moves and with 8. Picking by H goes wrong here too.
    "... ... G.. #.. .#. ... .#. .S.",
    "....... ..#.#.. S...#G.",
    // H carried on in G.
    ".S. .#. ... ... ..# .#G ...",
    // Manhattan distance with 8 moves.
    "..S ... .#. ... ... G..",
    // The first route to the goal is not the best.
    "....... G.#.... #.....S",
    // A wall between the ends.
    "..#.. S.#.G .....",
    // A program that keeps each first G passes these, which tells it from one that trusts H too
    // much, and from one that carries H on in G with 4 moves or with 8.
    "#.G# ..#. .... .##. .S.. ...#",
    "G#...... .#.#..#. ....##.S ........",
    "..G ..# ... .#. .#. .S.",
];

const TERRAIN_TRAPS: [&str; 6] = [
    // The straight way is dear, and then only a little dear.
    "S9G ...",
    "S2G ...",
    // Routes that must be improved.
    "...... .G#.2S",
    "... S.# .9G",
    // H carried on in G, and the first route to the goal.
    "...... ..S2G.",
    ".S. #2. G2. ...",
];

const RANDOM_MAPS: usize = 46;
const LARGEST: [usize; 2] = [40, 30];

/// Each trap as it is and mirrored, since a program may favor rows or columns.
pub fn traps(with_terrain: bool) -> Vec<Map> {
    let all = TRAPS.iter().chain(TERRAIN_TRAPS.iter().filter(|_| with_terrain));
    let maps: Vec<Map> = all.map(|rows| read(rows).expect("the tests read every trap")).collect();
    maps.iter().cloned().chain(maps.iter().filter_map(transposed)).collect()
}

fn read(rows: &str) -> Option<Map> {
    let file: MapFile = format!("astar-lab: 1\n\n{}", rows.replace(' ', "\n")).parse().ok()?;
    file.map().ok()
}

/// Ever larger ones, for the mistakes that nobody foresaw.
pub fn random(with_terrain: bool) -> Vec<Map> {
    let mut dice = SeededRng::new(0);
    let mut make = |number: usize| {
        let [width, height] = LARGEST.map(|side| 5 + (side - 5) * number / RANDOM_MAPS);
        let [width, height] = if number % 3 == 2 { [height, width] } else { [width, height] };
        let mut grid = Grid::new(width, height).ok()?;
        let fill: Generator = if number % 8 == 5 { generate::maze } else { scattered };
        let (start, goal) = fill(&mut grid, &mut dice);
        for pos in grid.positions().filter(|&pos| with_terrain && pos != start && pos != goal) {
            if grid.is_free(pos) && dice.below(3) == 0 {
                grid.set(pos, Cell::terrain(2 + dice.below(8) as u8)?);
            }
        }
        Map::new(grid, start, goal).ok()
    };
    (1..=RANDOM_MAPS).filter_map(&mut make).collect()
}

/// Walls of some density, and ends that are far apart. There may be no path.
fn scattered(grid: &mut Grid, dice: &mut SeededRng) -> (Pos, Pos) {
    let percent = 10 + dice.below(25);
    for pos in grid.positions().filter(|_| dice.below(100) < percent) {
        grid.set(pos, Cell::WALL);
    }
    loop {
        let (start, goal) = (dice.pos(grid), dice.pos(grid));
        if start.steps_to(goal) > u32::from(grid.width() + grid.height()) / 3 {
            grid.set(start, Cell::FLOOR);
            grid.set(goal, Cell::FLOOR);
            return (start, goal);
        }
    }
}

pub fn transposed(map: &Map) -> Option<Map> {
    let (old, swap) = (map.grid(), |pos: Pos| Pos::new(pos.y, pos.x));
    let mut grid = Grid::new(old.height().into(), old.width().into()).ok()?;
    for pos in old.positions() {
        grid.set(swap(pos), old.get(pos)?);
    }
    Map::new(grid, swap(map.start()), swap(map.goal())).ok()
}

/// What a program reads.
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
    fn a_program_is_told_all_of_each_map() {
        for with_terrain in [false, true] {
            let (traps, random) = (traps(with_terrain), random(with_terrain));
            let count = TRAPS.len() + if with_terrain { TERRAIN_TRAPS.len() } else { 0 };
            assert_eq!((traps.len(), random.len()), (2 * count, RANDOM_MAPS));
            for map in traps.iter().chain(&random) {
                assert_eq!(read(&rows(map).join(" ")).as_ref(), Some(map));
                assert!(with_terrain || !map.grid().has_terrain());
            }
        }
    }
}

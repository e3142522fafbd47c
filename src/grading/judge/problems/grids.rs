//! The judge's grids. In each map's text, a space separates the rows.

use super::group::Group::*;
use super::group::{Group, TestProblem};
use crate::grid::generate::SeededRng;
use crate::grid::{Cell, Grid, Map, Pos, generate};
use crate::mapfile::MapFile;
use crate::search::{Instance, Moves, Rules};

/// Each of these is also run transposed, since a program may favor rows or columns.
const TRAPS: &[(Group, &str)] = &[
    // The goal is beside the start.
    (Simple, ".SG ..."),
    // There is no path, unless a negative index wraps around the edge.
    (NoPath, "S#.G"),
    // The floor has a cycle, and there is no path, except by a step between two corners.
    (NoPath, "...#G S#..# ....."),
    (Ties, "S... .... ...G"),
    // Heading straight for the goal leads into a dead end.
    (MisleadingH, "...... .###.. S..#.G .###.. ......"),
    // An open cell's G must be lowered, with 4 moves and with 8. Picking by H alone fails too.
    (CheaperLater, "... ... G.. #.. .#. ... .#. .S."),
    (CheaperLater, "....... ..#.#.. S...#G."),
    // Adding a step to the parent's F, instead of its G, gives a longer path.
    (MisleadingH, ".S. .#. ... ... ..# .#G ..."),
    // The Manhattan distance overestimates with 8 moves.
    (MisleadingH, "..S ... .#. ... ... G.."),
    (FirstRouteToGoal, "....... G.#.... #.....S"),
    // A wall stands between the start and the goal.
    (Simple, "..#.. S.#.G ....."),
    // A program that keeps each first G passes these. That distinguishes it from one that gives H
    // too much weight, and from one that adds H into G, with 4 moves or with 8.
    (MisleadingH, "#.G# ..#. .... .##. .S.. ...#"),
    (MisleadingH, "G#...... .#.#..#. ....##.S ........"),
    (MisleadingH, "..G ..# ... .#. .#. .S."),
];

/// More traps, for programs that handle terrain. They are run transposed too.
const TERRAIN_TRAPS: &[(Group, &str)] = &[
    // The direct route is very expensive, and then only a little expensive.
    (Terrain, "S9G ..."),
    (Terrain, "S2G ..."),
    (CheaperLater, "...... .G#.2S"),
    (CheaperLater, "... S.# .9G"),
    // This catches adding H into G.
    (Terrain, "...... ..S2G."),
    (FirstRouteToGoal, ".S. #2. G2. ..."),
];

/// Each of these exposes a mistake only under some tie rules and neighbor orders.
const FOUR_MOVE_TRAPS: &[(Group, &str)] = &[
    (CheaperLater, "#S..... .....#. ....#.G ......# .#....."),
    (CheaperLater, "..S.. ....# ..#.. .##.. ..... ..#.. ..... ...#. .#### ....G"),
    (CheaperLater, "#..##..... .#......#. G#.#.##S.. .#...#.... .......#.. ......#... ..######.."),
    (CostlierLater, ".#.... S..... ..#G.."),
    (CostlierLater, ".... ..S. ...# .#.. .G.. ##.."),
    (CostlierLater, "...#.. ###... G..... #..... .###.. ....#. .#.... S...#."),
    (CostlierLater, ".###.G# ......# ...#.#. ....#.# ...#... .....#. ...#..S"),
];
const EIGHT_MOVE_TRAPS: &[(Group, &str)] = &[(CheaperLater, "....#.G ....#.# S...... ....###")];

const FOUR_MOVE_PROBES: &[&str] = &[
    ".S... #..#. ...#G",
    ".....S .G.#.. .#...#",
    ".S.... .##... ...#.. #.G...",
    "...... #.##.. ..#... G#...S",
    "...... .#..#. S.#.G. ...##. ##....",
    "...... .#...# S.##G. ....#. ......",
    "#.##... G.#..#. .....#. .....#S .......",
    ".#..... ...#.#S .#.#... G#.#..# #...... ..###..",
    "...#.#.# ......## ..#..S.. ##.#.#.. ..#..... .#.#.### ..#..... ..#....G",
    ".#....S. G.#.#.#. ...##... #..#.#.. #.#.###. #...##.. #.##.... ....###. ..#.....",
    "##....... ...#.##.. #.......# ..#.#.... .....##.G ..##..#.. ..#S#.#.. ....#.#.# ......#..",
    "..#...#.... #.#..##.... #......###. .##....##.# G.#.#....#. ......#.S.. ........... .....#...##",
    "#..#...#.. .#...##... .......... #...##.#.. ..##G#...# ......#S.. .#........ ###.#.#..# ..#...##..",
];
const EIGHT_MOVE_PROBES: &[&str] =
    &["..S# ..#. .... .#.. .... ##.. .G..", "#....#. ...G... .###... .#..#.. ....... S...#.."];

const RANDOM_MAP_COUNT: usize = 46;
/// The sides of the random maps grow evenly from `MIN_SIDE` to the maximum width and height.
const MIN_SIDE: usize = 5;
const MAX_WIDTH: usize = 40;
const MAX_HEIGHT: usize = 30;

pub fn suite(rules: &Rules, with_terrain: bool) -> Vec<TestProblem> {
    let parse_all = |traps: &[(Group, &str)]| -> Vec<(Group, Map)> {
        traps.iter().map(|&(group, text)| (group, parse_map(text))).collect()
    };
    let mut maps = parse_all(TRAPS);
    if with_terrain {
        maps.extend(parse_all(TERRAIN_TRAPS));
    }
    for (group, map) in maps.clone() {
        maps.extend(transposed(&map).map(|transpose| (group, transpose)));
    }
    maps.extend(parse_all(if rules.moves() == Moves::Four {
        FOUR_MOVE_TRAPS
    } else {
        EIGHT_MOVE_TRAPS
    }));

    let mut rng = SeededRng::new(0);
    for number in 1..=RANDOM_MAP_COUNT {
        maps.extend(random_map(number, with_terrain, &mut rng).map(|map| (Random, map)));
    }
    maps.into_iter()
        .map(|(group, map)| TestProblem { group, instance: Instance::Grid(map) })
        .collect()
}

pub fn probes(rules: &Rules) -> Vec<Instance> {
    let texts = if rules.moves() == Moves::Four { FOUR_MOVE_PROBES } else { EIGHT_MOVE_PROBES };
    texts.iter().map(|text| Instance::Grid(parse_map(text))).collect()
}

fn parse_map(text: &str) -> Map {
    let file = format!("astar-lab: 1\n\n{}", text.replace(' ', "\n")).parse::<MapFile>().ok();
    file.and_then(|file| file.map().ok()).expect("the tests read every trap and every probe")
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

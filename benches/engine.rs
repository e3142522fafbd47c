//! Times the engine against the `pathfinding` crate on grids from the Moving AI benchmark.
//!
//! The engine records its full history as it searches. Both must find the same costs.

use std::fs;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use astar_lab::grid::{Cell, Grid, Map, Pos};
use astar_lab::mapfile::MapFile;
use astar_lab::search::Search;
use pathfinding::prelude::astar;

use crate::timing::median_millis;

/// Each map's label in the table, and its file name.
const MAPS: [(&str, &str); 7] = [
    ("rooms", "16room_000"),
    ("Baldur's Gate", "AR0011SR"),
    ("city", "Berlin_0_256"),
    ("Dragon Age", "brc202d"),
    ("narrow maze", "maze512-1-0"),
    ("wide maze", "maze512-32-0"),
    ("random", "random512-10-0"),
];
const PROBLEMS_PER_MAP: usize = 100;
const RUN_COUNT: usize = 5;

// The step costs 1 and √2, as two integers with that ratio.
const STRAIGHT: u64 = 38_613_965;
const DIAGONAL: u64 = 54_608_393;

/// The milliseconds that the engine and the `pathfinding` crate take for the same work.
struct Comparison {
    ours: f64,
    theirs: f64,
}

pub fn against_pathfinding() {
    // The benchmark's maps are not ours to redistribute, so the user says where they are.
    let Some(folder) = std::env::var_os("MOVINGAI").map(PathBuf::from) else {
        return println!("skipped: set MOVINGAI to a folder of Moving AI maps and scenarios");
    };
    println!("{:<16}{:>12}{:>14}{:>8}", "map", "astar-lab", "pathfinding", "ratio");
    let mut total = Comparison { ours: 0.0, theirs: 0.0 };
    for (label, name) in MAPS {
        let map_text = fs::read_to_string(folder.join(format!("{name}.map"))).unwrap();
        let scenario = fs::read_to_string(folder.join(format!("{name}.map.scen"))).unwrap();
        let comparison = compare(map_text.parse().unwrap(), &scenario);
        print_row(label, &comparison);
        total.ours += comparison.ours;
        total.theirs += comparison.theirs;
    }
    print_row("all", &total);
}

/// Times both searches on a sample of a scenario's problems.
fn compare(file: MapFile, scenario: &str) -> Comparison {
    let problems = sample_problems(scenario, &file.grid);
    let baseline = Baseline::new(&file.grid);
    let mut search = Search::new(&problems[0], file.rules);

    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    for _ in 0..RUN_COUNT {
        let started = Instant::now();
        let mut our_costs = Vec::with_capacity(problems.len());
        for map in &problems {
            search.restart(map);
            our_costs.push(search.run().cost().unwrap().to_f64());
        }
        our_times.push(started.elapsed());

        let started = Instant::now();
        let their_costs: Vec<f64> = problems.iter().map(|map| baseline.solve(map)).collect();
        their_times.push(started.elapsed());

        assert_eq!(our_costs, their_costs);
    }
    Comparison { ours: median_millis(our_times), theirs: median_millis(their_times) }
}

fn print_row(label: &str, Comparison { ours, theirs }: &Comparison) {
    println!("{label:<16}{ours:>9.0} ms{theirs:>11.0} ms{:>8.2}", ours / theirs);
}

/// Takes evenly spaced problems from a scenario, which lists them from short to long.
fn sample_problems(scenario: &str, grid: &Grid) -> Vec<Map> {
    let lines: Vec<&str> =
        scenario.lines().skip(1).filter(|line| !line.trim().is_empty()).collect();
    (0..PROBLEMS_PER_MAP)
        .map(|index| parse_problem(lines[index * lines.len() / PROBLEMS_PER_MAP], grid))
        .collect()
}

/// Parses a scenario's line: `bucket map width height start-x start-y goal-x goal-y length`.
fn parse_problem(line: &str, grid: &Grid) -> Map {
    let mut fields = line.split_whitespace().skip(4);
    let mut next_coordinate = || fields.next().unwrap().parse::<u16>().unwrap();
    let start = Pos::new(next_coordinate(), next_coordinate());
    let goal = Pos::new(next_coordinate(), next_coordinate());
    Map::new(grid.clone(), start, goal).unwrap()
}

/// A grid for the `pathfinding` crate, tuned so that the comparison is fair: a node is one integer,
/// costs are integers, a border of walls replaces bounds checks, and successors allocate nothing.
struct Baseline {
    /// Whether each cell can be entered, row by row, the border included.
    is_free: Vec<bool>,
    /// The length of a row, the border included.
    stride: i32,
}

impl Baseline {
    fn new(grid: &Grid) -> Self {
        let stride = i32::from(grid.width()) + 2;
        let row_count = usize::from(grid.height()) + 2;
        let mut baseline = Self { is_free: vec![false; stride as usize * row_count], stride };
        for pos in grid.positions() {
            let node = baseline.node_at(pos);
            baseline.is_free[node as usize] = grid.get(pos) != Some(Cell::WALL);
        }
        baseline
    }

    /// The index of a cell in `is_free`.
    fn node_at(&self, pos: Pos) -> i32 {
        (i32::from(pos.y) + 1) * self.stride + i32::from(pos.x) + 1
    }

    /// The cost of a shortest path, with eight moves and no cutting of corners.
    fn solve(&self, map: &Map) -> f64 {
        let stride = self.stride;
        let goal = self.node_at(map.goal());
        let goal_x = goal % stride;
        let goal_y = goal / stride;

        let successors = |&node: &i32| {
            let is_free = |offset: i32| self.is_free[(node + offset) as usize];
            let right = is_free(1);
            let down = is_free(stride);
            let left = is_free(-1);
            let up = is_free(-stride);
            let steps = [
                (right, 1, STRAIGHT),
                (down, stride, STRAIGHT),
                (left, -1, STRAIGHT),
                (up, -stride, STRAIGHT),
                (right && down && is_free(stride + 1), stride + 1, DIAGONAL),
                (left && down && is_free(stride - 1), stride - 1, DIAGONAL),
                (left && up && is_free(-stride - 1), -stride - 1, DIAGONAL),
                (right && up && is_free(1 - stride), 1 - stride, DIAGONAL),
            ];
            steps
                .into_iter()
                .filter(|&(is_allowed, _, _)| is_allowed)
                .map(move |(_, offset, cost)| (node + offset, cost))
        };
        let octile = |&node: &i32| {
            let dx = u64::from((node % stride).abs_diff(goal_x));
            let dy = u64::from((node / stride).abs_diff(goal_y));
            dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT
        };

        let (path, cost) =
            astar(&self.node_at(map.start()), successors, octile, |&node| node == goal).unwrap();
        // This keeps the compiler from optimizing away the work of building the path.
        black_box(path);
        cost as f64 / STRAIGHT as f64
    }
}

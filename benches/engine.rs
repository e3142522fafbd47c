//! The engine, recording its full history, against the `pathfinding` crate on Moving AI problems.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use astar_lab::grid::{Cell, Grid, Map, Pos};
use astar_lab::mapfile::MapFile;
use astar_lab::search::Search;
use pathfinding::prelude::astar;

use crate::{median, millis};

const MAPS: [(&str, &str); 7] = [
    ("rooms", "16room_000"),
    ("Baldur's Gate", "AR0011SR"),
    ("city", "Berlin_0_256"),
    ("Dragon Age", "brc202d"),
    ("narrow maze", "maze512-1-0"),
    ("wide maze", "maze512-32-0"),
    ("random", "random512-10-0"),
];
const PROBLEMS: usize = 100;
const STRAIGHT: u64 = 38_613_965;
const DIAGONAL: u64 = 54_608_393;

pub fn against_pathfinding() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/movingai");
    if !folder.is_dir() {
        return println!("skipped: ../shared is absent");
    }
    println!("{:<16}{:>12}{:>14}{:>8}", "map", "astar-lab", "pathfinding", "ratio");
    let mut totals = (0.0, 0.0);
    for (kind, name) in MAPS {
        let file: MapFile =
            fs::read_to_string(folder.join(format!("{name}.map"))).unwrap().parse().unwrap();
        let maps = problems(
            &fs::read_to_string(folder.join(format!("{name}.map.scen"))).unwrap(),
            &file.grid,
        );
        let peer = Peer::new(&file.grid);
        let mut search = Search::new(&maps[0], file.rules);
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let began = Instant::now();
            let solve = |map| {
                search.restart(map);
                search.run().cost().unwrap().to_f64()
            };
            let our_costs: Vec<f64> = maps.iter().map(solve).collect();
            ours.push(began.elapsed());

            let began = Instant::now();
            let their_costs: Vec<f64> = maps.iter().map(|map| peer.solve(map)).collect();
            theirs.push(began.elapsed());
            assert_eq!(our_costs, their_costs);
        }
        let (ours, theirs) = (millis(median(ours)), millis(median(theirs)));
        print_row(kind, (ours, theirs));
        totals = (totals.0 + ours, totals.1 + theirs);
    }
    print_row("all", totals);
}

fn print_row(kind: &str, (ours, theirs): (f64, f64)) {
    println!("{kind:<16}{ours:>9.0} ms{theirs:>11.0} ms{:>8.2}", ours / theirs);
}

/// Problems spread evenly through a scenario, from short to long.
fn problems(scenario: &str, grid: &Grid) -> Vec<Map> {
    let problem = |line: &str| {
        let numbers: Vec<u16> = line
            .split_whitespace()
            .skip(4)
            .take(4)
            .map(|word| word.parse::<u16>().unwrap())
            .collect();
        Map::new(grid.clone(), Pos::new(numbers[0], numbers[1]), Pos::new(numbers[2], numbers[3]))
            .unwrap()
    };
    let lines: Vec<&str> =
        scenario.lines().skip(1).filter(|line| !line.trim().is_empty()).collect();
    (0..PROBLEMS).map(|index| problem(lines[index * lines.len() / PROBLEMS])).collect()
}

/// The peer at its best: one-word nodes, whole-number costs, a walled border in place of bounds
/// checks, and successors that allocate nothing.
struct Peer {
    free: Vec<bool>,
    stride: i32,
}

impl Peer {
    fn new(grid: &Grid) -> Self {
        let stride = i32::from(grid.width()) + 2;
        let mut peer =
            Self { free: vec![false; stride as usize * (usize::from(grid.height()) + 2)], stride };
        for pos in grid.positions() {
            let node = peer.node(pos);
            peer.free[node as usize] = grid.get(pos) != Some(Cell::WALL);
        }
        peer
    }

    fn node(&self, pos: Pos) -> i32 {
        (i32::from(pos.y) + 1) * self.stride + i32::from(pos.x) + 1
    }

    fn solve(&self, map: &Map) -> f64 {
        let (goal, stride) = (self.node(map.goal()), self.stride);
        let (goal_x, goal_y) = (goal % stride, goal / stride);
        let successors = |&node: &i32| {
            let free = |offset: i32| self.free[(node + offset) as usize];
            let (right, down, left, up) = (free(1), free(stride), free(-1), free(-stride));
            let steps = [
                (right, 1, STRAIGHT),
                (down, stride, STRAIGHT),
                (left, -1, STRAIGHT),
                (up, -stride, STRAIGHT),
                (right && down && free(stride + 1), stride + 1, DIAGONAL),
                (left && down && free(stride - 1), stride - 1, DIAGONAL),
                (left && up && free(-stride - 1), -stride - 1, DIAGONAL),
                (right && up && free(1 - stride), 1 - stride, DIAGONAL),
            ];
            steps
                .into_iter()
                .filter(|step| step.0)
                .map(move |(_, offset, cost)| (node + offset, cost))
        };
        let octile = |&node: &i32| {
            let (dx, dy) = (
                u64::from((node % stride).abs_diff(goal_x)),
                u64::from((node / stride).abs_diff(goal_y)),
            );
            dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT
        };
        let (path, cost) =
            astar(&self.node(map.start()), successors, octile, |&node| node == goal).unwrap();
        black_box(path);
        cost as f64 / STRAIGHT as f64
    }
}

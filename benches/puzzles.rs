//! Times the engine against the `pathfinding` crate on a hard 8-puzzle and on a 15-puzzle.
//! The engine records its full history as it searches.

use std::time::Instant;

use pathfinding::prelude::astar;

use crate::puzzle::{self, Board, Puzzle};
use crate::search::{AnySearch, Instance, ProblemKind, Rule, Rules};
use crate::timing::median_millis;

const RUN_COUNT: usize = 31;

/// The number of squares on the largest board.
const MAX_SQUARES: usize = 16;

/// The goal of Korf's benchmark instances of the 15-puzzle.
pub const KORFS_GOAL: &str = "0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15";

pub fn against_pathfinding() {
    for (name, start, goal, heuristic) in [
        ("31 moves", "867254301", "123456780", "misplaced"),
        ("Korf's 12", "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", KORFS_GOAL, "manhattan"),
    ] {
        let (shape, start) = puzzle::parse(start).unwrap();
        let (_, goal) = puzzle::parse(goal).unwrap();
        compare(name, Puzzle { shape, start, goal }, heuristic);
    }
}

/// Times both searches on one puzzle, and prints the result.
fn compare(name: &str, puzzle: Puzzle, heuristic: &str) {
    let mut rules = Rules::for_kind(ProblemKind::Puzzle);
    rules.set(Rule::Heuristic, heuristic).unwrap();

    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    let mut rounds = 0;
    for _ in 0..RUN_COUNT {
        let started = Instant::now();
        let mut search = AnySearch::new(&Instance::Puzzle(puzzle), rules.clone());
        let our_cost = search.run().cost().unwrap().whole();
        rounds = search.rounds().0;
        // Freeing the memory is timed too, as it is for `astar`.
        drop(search);
        our_times.push(started.elapsed());

        let started = Instant::now();
        let their_cost = solve_with_pathfinding(puzzle, &rules);
        their_times.push(started.elapsed());

        assert_eq!(our_cost, Some(their_cost.into()));
    }

    let ours = median_millis(our_times);
    let theirs = median_millis(their_times);
    println!(
        "{name}, {heuristic}, {rounds} rounds: astar-lab {ours:.1} ms, pathfinding {theirs:.1} ms, ratio {:.2}",
        ours / theirs
    );
}

/// Returns the fewest moves. This is tuned so that the comparison is fair: a board is one `u64`,
/// moves and H come from lookup tables, and successors allocate nothing.
fn solve_with_pathfinding(puzzle: Puzzle, rules: &Rules) -> u32 {
    let shape = puzzle.shape;
    let directions = rules.order();
    let measure = rules.tile_measure().unwrap();

    // `neighbors[square]` lists the squares that the blank can move to from there.
    let neighbors: [[Option<usize>; 4]; MAX_SQUARES] = std::array::from_fn(|square| {
        std::array::from_fn(|index| shape.neighbor_slot(square, directions[index]))
    });
    // `tile_h[tile][square]` is what a tile on that square adds to H. Tile 0 is the blank.
    let tile_h: [[u32; MAX_SQUARES]; MAX_SQUARES] = std::array::from_fn(|tile| {
        std::array::from_fn(|square| {
            if tile == 0 { 0 } else { puzzle.h_term(measure, tile as u8, square).into() }
        })
    });

    let successors = |&bits: &u64| {
        let board = Board(bits);
        let blank = board.blank_slot();
        neighbors[blank].into_iter().flatten().map(move |to| (board.swapped(blank, to).0, 1))
    };
    let h = |&bits: &u64| {
        let board = Board(bits);
        (0..shape.slot_count()).map(|square| tile_h[usize::from(board.tile(square))][square]).sum()
    };
    let (_path, moves) =
        astar(&puzzle.start.0, successors, h, |&bits| bits == puzzle.goal.0).unwrap();
    moves
}

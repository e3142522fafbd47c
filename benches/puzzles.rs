//! Two hard boards, searched while recording, against the `pathfinding` crate.

use std::time::Instant;

use pathfinding::prelude::astar;

use crate::puzzle::{self, Board, Puzzle};
use crate::search::{AnySearch, Instance, ProblemKind, Rule, Rules};
use crate::{median, millis};

pub const KORFS_GOAL: &str = "0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15";

pub fn against_pathfinding() {
    for (name, start, goal, heuristic) in [
        ("31 moves", "867254301", "123456780", "misplaced"),
        ("Korf's 12", "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", KORFS_GOAL, "manhattan"),
    ] {
        let [(shape, start), (_, goal)] = [start, goal].map(|board| puzzle::parse(board).unwrap());
        let (puzzle, mut rules) =
            (Puzzle { shape, start, goal }, Rules::for_kind(ProblemKind::Puzzle));
        rules.set(Rule::Heuristic, heuristic).unwrap();
        let (mut ours, mut theirs, mut rounds) = (Vec::new(), Vec::new(), 0);
        for _ in 0..31 {
            let began = Instant::now();
            let mut search = AnySearch::new(&Instance::Puzzle(puzzle), rules.clone());
            let cost = search.run().cost().unwrap().whole();
            rounds = search.rounds().0;
            drop(search);
            ours.push(began.elapsed());
            let began = Instant::now();
            let their_cost = peer(puzzle, &rules);
            theirs.push(began.elapsed());
            assert_eq!(cost, Some(their_cost.into()));
        }
        let (ours, theirs) = (millis(median(ours)), millis(median(theirs)));
        println!(
            "{name}, {heuristic}, {rounds} rounds: astar-lab {ours:.1} ms, pathfinding {theirs:.1} ms, ratio {:.2}",
            ours / theirs
        );
    }
}

/// Boards in one word, moves and H from tables, and successors that allocate nothing.
fn peer(puzzle: Puzzle, rules: &Rules) -> u32 {
    let (shape, order, measure) = (puzzle.shape, rules.order(), rules.measure().unwrap());
    let moves: [[Option<usize>; 4]; 16] =
        std::array::from_fn(|place| std::array::from_fn(|turn| shape.beside(place, order[turn])));
    let term = |tile: usize, place| {
        if tile == 0 { 0 } else { puzzle.term(measure, tile as u8, place).into() }
    };
    let terms: [[u32; 16]; 16] =
        std::array::from_fn(|tile| std::array::from_fn(|place| term(tile, place)));
    let successors = |&bits: &u64| {
        let blank = Board(bits).blank();
        moves[blank].into_iter().flatten().map(move |to| (Board(bits).swapped(blank, to).0, 1))
    };
    let h = |&bits: &u64| {
        (0..shape.places()).map(|place| terms[usize::from(Board(bits).tile(place))][place]).sum()
    };
    astar(&puzzle.start.0, successors, h, |&bits| bits == puzzle.goal.0).unwrap().1
}

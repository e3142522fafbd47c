//! A differential test on sliding puzzles: the program runs on small random boards, and its JSON
//! output must agree with the reference A*.

use std::cell::RefCell;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use crate::support::reference::{ReferenceProblem, SearchTrace, Setup, Successor};
use crate::support::{SeededRng, run_json};

/// The tiles of a board, row by row.
type Board = Vec<usize>;

const BLANK: usize = 0;

/// The cost of a move. Costs are in hundredths, so that a weighted H is a whole number.
const MOVE_COST: u64 = 100;

/// A puzzle for the reference search, which sees board number `n` as the position `(n, 0)`.
pub struct Puzzle {
    width: usize,
    /// The boards in the order in which the search generated them. The start is number 0.
    boards: RefCell<Vec<Board>>,
    goal: Board,
}

impl Puzzle {
    pub fn random(rng: &mut SeededRng) -> Self {
        let (width, height) = rng.choose(&[(2, 2), (3, 2), (2, 3)]);
        let start = shuffled_board(width * height, rng);
        let goal = shuffled_board(width * height, rng);
        Self { width, boards: RefCell::new(vec![start]), goal }
    }

    /// The puzzle as the text of a map file.
    pub fn text(&self) -> String {
        let start = self.node_name(self.start());
        format!("kind: puzzle\nstart: {start}\ngoal: {}", self.format_board(&self.goal))
    }

    /// A board as a file writes it, such as `1 2/3 0`.
    fn format_board(&self, board: &[usize]) -> String {
        let mut rows = Vec::new();
        for row in board.chunks(self.width) {
            let tiles: Vec<String> = row.iter().map(usize::to_string).collect();
            rows.push(tiles.join(" "));
        }
        rows.join("/")
    }

    fn board_at(&self, pos: Pos) -> Board {
        self.boards.borrow()[usize::from(pos.x)].clone()
    }

    pub fn node_name(&self, pos: Pos) -> String {
        self.format_board(&self.board_at(pos))
    }

    /// The position that stands for a board. A new board gets the next number.
    fn pos_of(&self, board: Board) -> Pos {
        let mut boards = self.boards.borrow_mut();
        let number = boards.iter().position(|other| *other == board).unwrap_or_else(|| {
            boards.push(board);
            boards.len() - 1
        });
        Pos::new(number as u16, 0)
    }

    /// The index of the square next to `index`, or `None` at the edge of the board.
    fn adjacent_index(&self, index: usize, direction: &str) -> Option<usize> {
        let height = self.goal.len() / self.width;
        let x = index % self.width;
        let y = index / self.width;
        match direction {
            "right" if x + 1 < self.width => Some(index + 1),
            "left" if x > 0 => Some(index - 1),
            "down" if y + 1 < height => Some(index + self.width),
            "up" if y > 0 => Some(index - self.width),
            _ => None,
        }
    }

    /// The Manhattan distance from the square at `index` to the square where `tile` belongs.
    fn distance_to_goal(&self, index: usize, tile: usize) -> usize {
        let goal_index = self.goal.iter().position(|&other| other == tile).unwrap();
        let dx = (index % self.width).abs_diff(goal_index % self.width);
        let dy = (index / self.width).abs_diff(goal_index / self.width);
        dx + dy
    }
}

impl ReferenceProblem for Puzzle {
    fn start(&self) -> Pos {
        Pos::new(0, 0)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.board_at(pos) == self.goal
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        if !setup.uses_heuristic() {
            return 0;
        }
        let mut moves = 0;
        for (index, tile) in self.board_at(pos).into_iter().enumerate() {
            if tile == BLANK {
                continue;
            }
            let distance = self.distance_to_goal(index, tile);
            match setup.get(Rule::Heuristic) {
                "manhattan" => moves += distance,
                "misplaced" if distance > 0 => moves += 1,
                _ => {}
            }
        }
        moves as u64 * MOVE_COST * setup.weight_percent() / 100
    }

    fn successors(&self, setup: &Setup, from: Pos) -> Vec<Successor> {
        let board = self.board_at(from);
        let blank_index = board.iter().position(|&tile| tile == BLANK).unwrap();
        let mut successors = Vec::new();
        for direction in setup.get(Rule::Order).split(',') {
            if let Some(tile_index) = self.adjacent_index(blank_index, direction) {
                let mut next_board = board.clone();
                next_board.swap(blank_index, tile_index);
                successors.push((self.pos_of(next_board), Ok(MOVE_COST)));
            }
        }
        successors
    }

    fn scale(&self, _: &Setup) -> u64 {
        MOVE_COST
    }

    fn is_graph(&self) -> bool {
        true
    }
}

/// A random board, from a Fisher-Yates shuffle.
fn shuffled_board(square_count: usize, rng: &mut SeededRng) -> Board {
    let mut board: Board = (0..square_count).collect();
    for index in 0..square_count {
        board.swap(index, rng.below(index + 1));
    }
    board
}

/// Summarizes the reference's rounds, in the same form as `actual_rounds`.
fn expected_rounds(puzzle: &Puzzle, trace: &SearchTrace) -> Vec<Value> {
    let mut summaries = Vec::new();
    for (round, ties) in trace.rounds.iter().zip(&trace.ties) {
        let neighbors: Vec<Value> = round
            .neighbors
            .iter()
            .map(|(pos, outcome, _)| json!([puzzle.node_name(*pos), outcome]))
            .collect();
        summaries.push(json!({
            "pick": puzzle.node_name(round.pick.pos),
            "g": round.pick.g,
            "h": round.pick.h,
            "ties": ties.len(),
            "neighbors": neighbors,
        }));
    }
    summaries
}

/// Summarizes the rounds in the output of `trace --json`.
fn actual_rounds(trace: &Value) -> Vec<Value> {
    let mut summaries = Vec::new();
    for round in trace["rounds"].as_array().unwrap() {
        let neighbors = round["neighbors"].as_array().unwrap();
        let neighbors: Vec<Value> = neighbors
            .iter()
            .map(|neighbor| json!([neighbor["node"], neighbor["outcome"]]))
            .collect();
        summaries.push(json!({
            "pick": round["pick"]["node"],
            "g": round["pick"]["g"].as_f64(),
            "h": round["pick"]["h"].as_f64(),
            "ties": round["ties"],
            "neighbors": neighbors,
        }));
    }
    summaries
}

#[test]
fn puzzle_searches_match_the_reference_under_every_rule() {
    let mut rng = SeededRng::new(21);
    let mut unsolvable_count = 0;
    for _ in 0..160 {
        let puzzle = Puzzle::random(&mut rng);
        let setup = Setup::random(&mut rng)
            .with(Rule::Ties, rng.choose(&["low-h", "oldest", "newest"]))
            .with(Rule::Heuristic, rng.choose(&["manhattan", "misplaced", "zero"]))
            .with(Rule::Order, rng.choose(&["right,down,left,up", "up,down,left,right"]));
        let expected = setup.search(&puzzle);

        let text = puzzle.text();
        let flags = setup.non_grid_flags();
        let trace = run_json("trace", &flags, &text);
        let solved = run_json("solve", &flags, &text);
        assert_eq!(solved["shortest"].as_f64(), setup.shortest_cost(&puzzle), "{flags:?}\n{text}");

        let Some((path, cost)) = &expected.path else {
            // The program detects an unsolvable puzzle by its parity, without searching.
            assert_eq!(solved["verdict"], "no-path");
            assert_eq!(trace["rounds"], json!([]));
            unsolvable_count += 1;
            continue;
        };
        assert_eq!(actual_rounds(&trace), expected_rounds(&puzzle, &expected), "{flags:?}\n{text}");
        let path: Value = path.iter().map(|&pos| puzzle.node_name(pos)).collect();
        assert_eq!(solved["path"], path);
        assert_eq!(solved["cost"].as_f64(), Some(*cost));
    }
    // Half of all pairs of boards are unsolvable.
    assert!((50..110).contains(&unsolvable_count), "{unsolvable_count}");
}

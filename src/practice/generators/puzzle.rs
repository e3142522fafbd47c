//! Asks for the H of an 8-puzzle's board: its misplaced tiles, or its Manhattan distance.

use super::sampling::{one_in, sample};
use crate::grading::Misconception;
use crate::grid::generate::SeededRng;
use crate::mapfile::AnyFile;
use crate::practice::question::{Answer, Field, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::puzzle::{Board, Puzzle, Shape, TileHeuristic};
use crate::search::{Heuristic, Moment, NodeValue};
use crate::text::{Lang, in_both_languages};

/// The two goals that textbooks use. The second keeps a student from relying on memory.
const GOALS: [[u8; 9]; 2] = [[1, 2, 3, 4, 5, 6, 7, 8, 0], [1, 2, 3, 8, 0, 4, 7, 6, 5]];
/// A board is this many random moves from the goal, so that its search can be stepped through.
const MOVE_COUNTS: [usize; 7] = [5, 6, 7, 8, 9, 10, 11];

pub fn generate(rng: &mut SeededRng) -> Question {
    let heuristic =
        if one_in(2, rng) { TileHeuristic::Manhattan } else { TileHeuristic::Misplaced };
    sample(rng, |rng| {
        let goal = Board::from_tiles(&rng.choose(&GOALS));
        let solved = Puzzle { shape: Shape::EIGHT, start: goal, goal };
        let start = solved.shuffled(rng.choose(&MOVE_COUNTS), rng);
        [question_about(Puzzle { start, ..solved }, heuristic)]
    })
}

fn h(puzzle: Puzzle, heuristic: TileHeuristic) -> u64 {
    puzzle.h_terms(heuristic, puzzle.start).map(|(_, term)| u64::from(term)).sum()
}

fn question_about(puzzle: Puzzle, heuristic: TileHeuristic) -> Question {
    let (rule, other_heuristic) = match heuristic {
        TileHeuristic::Manhattan => (Heuristic::Manhattan, TileHeuristic::Misplaced),
        TileHeuristic::Misplaced => (Heuristic::Misplaced, TileHeuristic::Manhattan),
    };
    let mut file = AnyFile::from(puzzle);
    file.rules.heuristic = Some(rule);

    let right = h(puzzle, heuristic);
    let blank_term = puzzle.h_term(heuristic, Board::BLANK, puzzle.start.blank_slot());
    let part = Part {
        prompt: in_both_languages(|lang| prompt(lang, heuristic)),
        illustration: Illustration::Problem(None),
        form: Form::Numbers(vec![Field::Value(NodeValue::H)], Vec::new()),
        right_answers: vec![Answer::Numbers(vec![right])],
        mistaken_answers: vec![
            (Misconception::CountsBlank, Answer::Numbers(vec![right + u64::from(blank_term)])),
            (Misconception::OtherTileCount, Answer::Numbers(vec![h(puzzle, other_heuristic)])),
        ],
        objections: Vec::new(),
        solution: in_both_languages(|lang| solution(lang, puzzle, heuristic)),
        solution_illustration: Illustration::At(Moment::Start),
    };
    Question { skill: Skill::Puzzle, file, parts: vec![part] }
}

fn prompt(lang: Lang, heuristic: TileHeuristic) -> String {
    match heuristic {
        TileHeuristic::Manhattan => say!(
            lang,
            "h is the Manhattan distance. What is the h of the start board?",
            "h 是曼哈顿距离。初始棋局的 h 是多少？"
        ),
        TileHeuristic::Misplaced => say!(
            lang,
            "h is the number of misplaced tiles. What is the h of the start board?",
            "h 是不在位数。初始棋局的 h 是多少？"
        ),
    }
}

fn solution(lang: Lang, puzzle: Puzzle, heuristic: TileHeuristic) -> String {
    let (tiles, terms): (Vec<String>, Vec<String>) = puzzle
        .h_terms(heuristic, puzzle.start)
        .map(|(tile, term)| (tile.to_string(), term.to_string()))
        .unzip();
    let tiles = tiles.join(lang.choose(", ", "、"));
    let sum = terms.join("+");
    let h = h(puzzle, heuristic);
    match heuristic {
        TileHeuristic::Manhattan => say!(
            lang,
            "Count the rows and columns from each tile to its place. For tiles {tiles}, that is {sum}, so h = {h}.",
            "数出每个数码离目标位置的行数加列数。数码 {tiles} 分别是 {sum}，所以 h = {h}。"
        ),
        TileHeuristic::Misplaced => say!(
            lang,
            "Tiles {tiles} are out of place, so h = {h}.",
            "数码 {tiles} 不在目标位置上，所以 h = {h}。"
        ),
    }
}

//! Expands the shorthand that may follow a label, so that later stages see only nodes and costs.
//!
//! | Problem | Shorthand        | Expansion                 |
//! |---------|------------------|---------------------------|
//! | grid    | `path: up, left` | `path: (4,1) (4,0) (3,0)` |
//! | graph   | `order: SBCG`    | `order: S-B-C-G`          |
//! | puzzle  | `path: ULD`      | `path:` and four boards   |
//! | puzzle  | `moves: 6`       | `cost: 6`                 |
//!
//! Moves are followed from the map's start, which is (4,1) in the first row.

use crate::graph::Graph;
use crate::grid::{Direction, Map, to_halfwidth};
use crate::puzzle::{Board, Puzzle};
use crate::search::Instance;

/// Each direction with its names, which are separated by spaces.
const DIRECTION_NAMES: [(Direction, &str); 4] = [
    (Direction::Up, "up u north 上 ↑"),
    (Direction::Down, "down d south 下 ↓"),
    (Direction::Left, "left l west 左 ←"),
    (Direction::Right, "right r east 右 →"),
];
const PATH_LABELS: &[&str] = &["path", "route", "solution", "moves", "路径", "路线", "解", "移动"];
const MOVE_COUNT_LABELS: &[&str] = &["moves", "number of moves", "移动次数", "移动步数"];

/// Expands each line that is written in shorthand, and copies the others.
pub fn expand(text: &str, instance: &Instance) -> String {
    let mut output = String::new();
    for line in text.lines() {
        output += expand_line(line, instance).as_deref().unwrap_or(line);
        output.push('\n');
    }
    output
}

/// Returns `None` if the line is not in shorthand.
fn expand_line(line: &str, instance: &Instance) -> Option<String> {
    let line: String = line.chars().map(to_halfwidth).collect();
    let (label, shorthand) = line.split_once(':')?;
    let label = label.trim().to_lowercase();
    let shorthand = shorthand.trim().trim_end_matches('.');

    let is_path = PATH_LABELS.contains(&label.as_str());
    let is_move_count =
        MOVE_COUNT_LABELS.contains(&label.as_str()) && shorthand.parse::<u16>().is_ok();
    match instance {
        Instance::Graph(graph) => Some(format!("{label}: {}", separate_names(shorthand, graph)?)),
        Instance::Grid(map) if is_path => {
            Some(format!("path: {}", grid_path(map, &parse_directions(shorthand)?)?))
        }
        Instance::Puzzle(_) if is_move_count => Some(format!("cost: {shorthand}")),
        Instance::Puzzle(puzzle) if is_path => {
            Some(format!("path: {}", puzzle_path(*puzzle, &parse_directions(shorthand)?)?))
        }
        Instance::Grid(_) | Instance::Puzzle(_) => None,
    }
}

/// Turns `SBCG` into `S-B-C-G`, if each letter names a node and the first names the start.
fn separate_names(word: &str, graph: &Graph) -> Option<String> {
    if graph.find_exactly(word).is_some() {
        return None;
    }
    let names: Vec<String> = word.chars().map(String::from).collect();
    let begins_at_start = graph.find_exactly(names.first()?) == graph.start;
    let is_node =
        |name: &String| name.starts_with(char::is_alphabetic) && graph.find_exactly(name).is_some();
    (begins_at_start && names.iter().all(is_node)).then(|| names.join("-"))
}

/// Parses `up, left`, `UL` or `↑←`. Fails if there is anything else, or no direction at all.
fn parse_directions(text: &str) -> Option<Vec<Direction>> {
    // In Chinese, "up" may also be written as 向上 or 上移.
    let mut text = text.to_lowercase().replace(['向', '移'], "");
    // Between words, an arrow is a separator and does not mean "right".
    if text.contains(char::is_alphabetic) {
        text = text.replace('→', " ");
    }

    let mut directions = Vec::new();
    for word in text.split([' ', ',', ';', '-', '>', '[', ']', '\'', '"']) {
        if let Some(direction) = direction_named(word) {
            directions.push(direction);
        } else {
            for letter in word.chars() {
                directions.push(direction_named(&letter.to_string())?);
            }
        }
    }
    if directions.is_empty() { None } else { Some(directions) }
}

fn direction_named(word: &str) -> Option<Direction> {
    DIRECTION_NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|name| name == word))
        .map(|&(direction, _)| direction)
}

/// The cells that the moves pass through, from the start. Fails if a coordinate goes below zero.
fn grid_path(map: &Map, directions: &[Direction]) -> Option<String> {
    let mut cells = vec![map.start()];
    for &direction in directions {
        let next = cells.last()?.step(direction);
        // A step past the top or the left side wraps around to the largest coordinate.
        let is_off_grid = next.x == u16::MAX || next.y == u16::MAX;
        if is_off_grid {
            return None;
        }
        cells.push(next);
    }
    Some(cells.iter().map(|cell| format!("({},{}) ", cell.x, cell.y)).collect())
}

/// The boards that the moves pass through, from the start.
///
/// A direction normally says where the blank goes. It is taken to say where the tile goes, which is
/// the opposite, if the moves then reach the goal.
fn puzzle_path(puzzle: Puzzle, directions: &[Direction]) -> Option<String> {
    let opposites = directions.iter().map(|direction| direction.opposite());
    let boards = match move_blank(puzzle, opposites) {
        Some(boards) if boards.last() == Some(&puzzle.goal) => boards,
        _ => move_blank(puzzle, directions.iter().copied())?,
    };
    let spelled: Vec<String> =
        boards.into_iter().map(|board| puzzle.shape.format_board(board)).collect();
    Some(spelled.join(" → "))
}

/// The start and the board after each move. Fails if the blank would leave the board.
fn move_blank(puzzle: Puzzle, directions: impl Iterator<Item = Direction>) -> Option<Vec<Board>> {
    let mut boards = vec![puzzle.start];
    for direction in directions {
        boards.push(puzzle.shape.moved(*boards.last()?, direction)?);
    }
    Some(boards)
}

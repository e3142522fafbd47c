//! Expands the shorthand that students write, so that later stages see only nodes and costs.
//!
//! | Problem | Shorthand        | Expansion                 |
//! |---------|------------------|---------------------------|
//! | grid    | `path: up, left` | `path: (4,1) (4,0) (3,0)` |
//! | graph   | `order: SBCG`    | `order: S-B-C-G`          |
//! | graph   | `3. SBC`         | `3. S-B-C`                |
//! | puzzle  | `path: ULD`      | `path:` and four boards   |
//! | puzzle  | `moves: 6`       | `cost: 6`                 |
//!
//! Moves are followed from the map's start, which is (4,1) in the first row.

use crate::grading::answer::tokenize::vocabulary;
use crate::graph::{Graph, NodeId};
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
    match instance {
        Instance::Graph(graph) => separate_routes(&remove_item_letters(&output, graph), graph),
        Instance::Grid(_) | Instance::Puzzle(_) => output,
    }
}

/// Removes the `(a)`, `(b)`, `(c)` with which a list of steps may be lettered, since on a graph they
/// would be taken for nodes.
fn remove_item_letters(text: &str, graph: &Graph) -> String {
    let mut letters = ('a'..='z').peekable();
    let mut item_count = 0;
    let mut output = String::new();
    for line in text.lines() {
        let item = letters.peek().and_then(|&letter| strip_item_letter(line, letter));
        // In a graph with a node `a`, the line `(a) f=4` may be a pick.
        let item =
            item.filter(|rest| graph.find_exactly("a").is_none() || rest.contains([':', '：']));
        if item.is_some() {
            letters.next();
            item_count += 1;
        }
        output += item.unwrap_or(line);
        output.push('\n');
    }
    if item_count > 1 { output } else { text.to_owned() }
}

/// The rest of a line that begins with `(a)` or `a)`, if there is any.
fn strip_item_letter(line: &str, letter: char) -> Option<&str> {
    let line = line.trim_start().trim_start_matches(['(', '（']);
    let rest = line.strip_prefix(letter)?.strip_prefix([')', '）'])?.trim_start();
    rest.contains(char::is_alphabetic).then_some(rest)
}

/// Turns each word such as `SAB` into `S-A-B`, if it spells a route from the start.
fn separate_routes(text: &str, graph: &Graph) -> String {
    let Some(start) = graph.start.map(|start| graph.name(start)).filter(|name| name.len() == 1)
    else {
        return text.to_owned();
    };
    let is_route = |word: &str| {
        let ids: Option<Vec<NodeId>> =
            word.split_inclusive(|_| true).map(|name| graph.find_exactly(name)).collect();
        ids.is_some_and(|ids| ids.windows(2).all(|step| graph.edge(step[0], step[1]).is_some()))
            && graph.find(word).is_none()
            && vocabulary::meaning(word).is_none()
    };

    let mut output = String::new();
    for piece in text.split_inclusive(|character: char| !character.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|character: char| !character.is_ascii_alphanumeric());
        let is_letters = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        if is_letters && word.starts_with(start) && is_route(word) {
            output += &word.split_inclusive(|_| true).collect::<Vec<&str>>().join("-");
            output += &piece[word.len()..];
        } else {
            output += piece;
        }
    }
    output
}

/// Returns `None` if the line is not in shorthand.
fn expand_line(line: &str, instance: &Instance) -> Option<String> {
    if !line.contains([':', '：']) {
        return None;
    }
    let line: String = line.chars().map(to_halfwidth).collect();
    let (written_label, shorthand) = line.split_once(':')?;
    let label = written_label.trim().to_lowercase();
    let shorthand = shorthand.trim().trim_end_matches('.');

    let is_path = PATH_LABELS.contains(&label.as_str());
    let is_move_count =
        MOVE_COUNT_LABELS.contains(&label.as_str()) && shorthand.parse::<u16>().is_ok();
    match instance {
        Instance::Graph(graph) => {
            // A word in lower case could be anything, so it is taken for nodes only as a path.
            let in_upper_case =
                || separate_names(&shorthand.to_uppercase(), graph).filter(|_| is_path);
            Some(format!(
                "{written_label}: {}",
                separate_names(shorthand, graph).or_else(in_upper_case)?
            ))
        }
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

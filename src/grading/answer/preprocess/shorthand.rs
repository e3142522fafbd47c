//! Writing out what follows a label in short: `path: up, left`, `order: SBCG`, `moves: 6`.

use crate::graph::Graph;
use crate::grid::{Direction, Map, to_halfwidth};
use crate::puzzle::Puzzle;
use crate::search::Instance;

const WAYS: [(Direction, &str); 4] = [
    (Direction::Up, "up u north 上 ↑"),
    (Direction::Down, "down d south 下 ↓"),
    (Direction::Left, "left l west 左 ←"),
    (Direction::Right, "right r east 右 →"),
];
const PATH_LABELS: &[&str] = &["path", "route", "solution", "moves", "路径", "路线", "解", "移动"];
const COUNT_LABELS: &[&str] = &["moves", "number of moves", "移动次数", "移动步数"];

/// The text keeps its lines.
pub fn spell_out(text: &str, world: &Instance) -> String {
    let spelled = |line: &str| {
        let line: String = line.chars().map(to_halfwidth).collect();
        let (label, short) = line.split_once(':')?;
        let (label, short) = (label.trim().to_lowercase(), short.trim().trim_end_matches('.'));
        let is_path = PATH_LABELS.contains(&label.as_str());
        match world {
            Instance::Graph(graph) => Some(format!("{label}: {}", letters(short, graph)?)),
            Instance::Puzzle(_)
                if COUNT_LABELS.contains(&label.as_str()) && short.parse::<u16>().is_ok() =>
            {
                Some(format!("cost: {short}"))
            }
            Instance::Puzzle(puzzle) if is_path => {
                Some(format!("path: {}", slide(*puzzle, &ways(short)?)?))
            }
            Instance::Grid(map) if is_path => Some(format!("path: {}", walk(map, &ways(short)?)?)),
            _ => None,
        }
    };
    text.lines().map(|line| spelled(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

/// Names of one letter with nothing between them, from the start on.
fn letters(word: &str, graph: &Graph) -> Option<String> {
    let names: Vec<String> = word.chars().map(String::from).collect();
    let is_node =
        |name: &String| name.starts_with(char::is_alphabetic) && graph.find_exactly(name).is_some();
    let is_run =
        graph.find_exactly(word).is_none() && graph.find_exactly(names.first()?) == graph.start;
    (is_run && names.iter().all(is_node)).then(|| names.join("-"))
}

fn ways(text: &str) -> Option<Vec<Direction>> {
    let way = |word: &str| {
        WAYS.iter()
            .find(|(_, names)| names.split(' ').any(|name| name == word))
            .map(|&(way, _)| way)
    };
    let mut text = text.to_lowercase().replace(['向', '移'], "");
    // Between words, an arrow only links them.
    if text.contains(char::is_alphabetic) {
        text = text.replace('→', " ");
    }
    let mut ways = Vec::new();
    for word in text.split([' ', ',', ';', '-', '>', '[', ']', '\'', '"']) {
        let packed = || word.chars().map(|letter| way(&letter.to_string())).collect();
        ways.extend::<Vec<_>>(way(word).map(|way| vec![way]).or_else(packed)?);
    }
    Some(ways).filter(|ways| !ways.is_empty())
}

fn walk(map: &Map, ways: &[Direction]) -> Option<String> {
    let mut cells = vec![map.start()];
    for &way in ways {
        cells.push(Some(cells.last()?.step(way)).filter(|cell| cell.x.max(cell.y) < u16::MAX)?);
    }
    Some(cells.iter().map(|cell| format!("({},{}) ", cell.x, cell.y)).collect())
}

/// A move is named for the blank, but one that is named for the tile is as good.
fn slide(puzzle: Puzzle, ways: &[Direction]) -> Option<String> {
    let boards = |turn: fn(Direction) -> Direction| {
        let mut boards = vec![puzzle.start];
        for &way in ways {
            boards.push(puzzle.shape.moved(*boards.last()?, turn(way))?);
        }
        Some(boards)
    };
    let by_tile = boards(Direction::opposite).filter(|boards| boards.last() == Some(&puzzle.goal));
    let boards = by_tile.or_else(|| boards(|way| way))?;
    Some(Vec::from_iter(boards.into_iter().map(|board| puzzle.shape.spell(board))).join(" → "))
}

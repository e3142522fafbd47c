//! How a problem and its states are written for a program, and how the program's states are read.

use crate::graph::{Graph, NodeId};
use crate::grid::{Cell, Map, Pos};
use crate::mapfile::{About, AnyFile};
use crate::puzzle::{Board, Shape};
use crate::search::{Instance, ProblemKind, Rules, StateId};

/// What may stand between states, besides whitespace and `->`.
const SEPARATORS: &str = ":,;()[]{}→'\"";
const TILE_COUNT: usize = 9;

/// The lines of text that a program gets as its input.
pub fn input_lines(instance: &Instance) -> Vec<String> {
    match instance {
        Instance::Grid(map) => grid_rows(map),
        Instance::Graph(graph) => graph_lines(graph),
        Instance::Puzzle(puzzle) => vec![
            "kind: puzzle".to_owned(),
            format!("start: {}", board_digits(puzzle.start)),
            format!("goal: {}", board_digits(puzzle.goal)),
        ],
    }
}

fn grid_rows(map: &Map) -> Vec<String> {
    let symbol = |pos| match map.grid().get(pos) {
        _ if pos == map.start() => 'S',
        _ if pos == map.goal() => 'G',
        cell => cell.unwrap_or(Cell::WALL).symbol(),
    };
    let row = |y| (0..map.grid().width()).map(|x| symbol(Pos::new(x, y))).collect();
    (0..map.grid().height()).map(row).collect()
}

fn graph_lines(graph: &Graph) -> Vec<String> {
    let mut lines = vec!["kind: graph".to_owned()];
    lines.extend(graph.start.map(|start| format!("start: {}", graph.name(start))));
    lines.extend(graph.goals.iter().map(|&goal| format!("goal: {}", graph.name(goal))));
    for edge in graph.edges() {
        lines.push(format!("{} -> {}: {}", graph.name(edge.from), graph.name(edge.to), edge.cost));
    }
    for id in graph.ids() {
        lines.push(format!("h({}) = {}", graph.name(id), graph.h(id)));
    }
    lines
}

fn board_digits(board: Board) -> String {
    Shape::EIGHT.tiles(board).map(|tile| tile.to_string()).collect()
}

/// A map file that has the program's input, with the version and the rules added.
pub fn file_text(instance: &Instance, rules: &Rules) -> String {
    let file = AnyFile {
        instance: instance.clone().into(),
        rules: rules.clone(),
        about: About::default(),
    };
    let text = file.to_string();
    if rules.kind == ProblemKind::Grid {
        return text;
    }
    // The usual layout writes boards and edges in ways that a student's program need not know.
    let mut lines: Vec<String> =
        text.lines().take_while(|line| !line.starts_with("start:")).map(str::to_owned).collect();
    lines.extend(input_lines(instance).into_iter().skip(1));
    lines.join("\n") + "\n"
}

/// A state as a program writes it. A cell that is off the map may have negative coordinates.
pub fn state_name(instance: &Instance, state: StateId) -> String {
    match instance {
        Instance::Grid(_) => {
            let Pos { x, y } = state.as_node().pos();
            format!("({},{})", x as i16, y as i16)
        }
        Instance::Graph(graph) => graph.name(state.as_node()).to_owned(),
        Instance::Puzzle(_) => board_digits(Board(state.0)),
    }
}

/// Splits a line at whitespace and at the punctuation with which languages print lists.
pub fn words(text: &str) -> Vec<&str> {
    let is_separator =
        |character: char| character.is_whitespace() || SEPARATORS.contains(character);
    text.split("->")
        .flat_map(|part| part.split(is_separator))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Reads one state from the front of these words. Returns it, and the words that are left.
pub fn read_state<'a, 'b>(
    instance: &Instance,
    words: &'a [&'b str],
) -> Option<(StateId, &'a [&'b str])> {
    match (instance, words) {
        (Instance::Grid(_), [x, y, rest @ ..]) => {
            // A negative number wraps around, and so lands outside every grid.
            let pos = Pos::new(x.parse::<i16>().ok()? as u16, y.parse::<i16>().ok()? as u16);
            Some((NodeId::from(pos).into(), rest))
        }
        (Instance::Graph(graph), [name, rest @ ..]) => Some((graph.find(name)?.into(), rest)),
        // A board that was kept as a number has lost the blank in its first slot.
        (Instance::Puzzle(_), [number, rest @ ..]) if number.len() == TILE_COUNT - 1 => {
            Some((read_board(&format!("0{number}"))?, rest))
        }
        // The digits may be printed together, by rows, or one by one.
        (Instance::Puzzle(_), [first, ..]) => {
            let (board, rest) = words.split_at_checked(TILE_COUNT.div_ceil(first.len()))?;
            Some((read_board(&board.concat())?, rest))
        }
        _ => None,
    }
}

/// Reads nine digits that have each tile once.
pub(super) fn read_board(digits: &str) -> Option<StateId> {
    let tiles: Vec<u8> = digits.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    let has_every_tile = (0..TILE_COUNT as u8).all(|tile| tiles.contains(&tile));
    (tiles.len() == TILE_COUNT && has_every_tile).then(|| StateId(Board::from_tiles(&tiles).0))
}

/// Two states of this kind of problem, for the examples in messages.
pub fn example_states(kind: ProblemKind) -> [&'static str; 2] {
    match kind {
        ProblemKind::Grid => ["(0,0)", "(1,0)"],
        ProblemKind::Graph => ["S", "A"],
        ProblemKind::Puzzle => ["283164705", "283104765"],
    }
}

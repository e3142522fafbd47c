//! Reads one node from the front of a field: a cell, a graph's node or a board.

use std::collections::HashMap;

use crate::grading::answer::boards;
use crate::graph::{Graph, NodeId};
use crate::grid::{Pos, to_halfwidth};
use crate::puzzle::{self, Puzzle};
use crate::search::{Instance, NodeRef, StateId};

/// Reads the nodes of one problem.
pub struct NodeReader<'a> {
    pub instance: &'a Instance,
    /// A graph's nodes by name, and by name in lowercase. A spelling that several share has `None`.
    exact_names: HashMap<String, Option<NodeId>>,
    lowercase_names: HashMap<String, Option<NodeId>>,
    /// The length of the longest name, in characters.
    max_name_length: usize,
}

impl<'a> NodeReader<'a> {
    pub fn new(instance: &'a Instance) -> Self {
        let mut reader = Self {
            instance,
            exact_names: HashMap::new(),
            lowercase_names: HashMap::new(),
            max_name_length: 0,
        };
        match instance {
            Instance::Graph(graph) => reader.add_names(graph),
            Instance::Grid(_) | Instance::Puzzle(_) => {}
        }
        reader
    }

    fn add_names(&mut self, graph: &Graph) {
        for id in graph.ids() {
            let name = standard_spelling(graph.name(id));
            self.max_name_length = self.max_name_length.max(name.chars().count());
            for (names, spelling) in
                [(&mut self.lowercase_names, name.to_lowercase()), (&mut self.exact_names, name)]
            {
                names.entry(spelling).and_modify(|shared| *shared = None).or_insert(Some(id));
            }
        }
    }

    /// A field's text in the spelling that `read` expects.
    pub fn normalize(&self, text: &str) -> String {
        let text = standard_spelling(text);
        match self.instance {
            Instance::Grid(_) | Instance::Graph(_) => text,
            Instance::Puzzle(puzzle) => boards::normalize(&text, *puzzle).0.trim_end().to_owned(),
        }
    }

    /// The node that the text begins with, and the rest of the text. A number that tells the entries
    /// of a search tree apart, as in `B#2`, is skipped.
    pub fn read<'t>(&self, text: &'t str) -> Option<(StateId, &'t str)> {
        let (state, rest) = match self.instance {
            Instance::Grid(_) => read_cell(text)?,
            Instance::Graph(_) => self.read_name(text)?,
            Instance::Puzzle(puzzle) => read_board(text, *puzzle)?,
        };
        match rest.strip_prefix('#').and_then(read_integer) {
            Some((_, after_number)) => Some((state, after_number)),
            None => Some((state, rest)),
        }
    }

    /// Reads the longest name that does not end in the middle of a word.
    fn read_name<'t>(&self, text: &'t str) -> Option<(StateId, &'t str)> {
        let ends: Vec<usize> = text
            .char_indices()
            .take(self.max_name_length)
            .map(|(index, character)| index + character.len_utf8())
            .collect();
        for &end in ends.iter().rev() {
            let (name, rest) = text.split_at(end);
            let splits_word = name.ends_with(is_in_word) && rest.starts_with(is_in_word);
            if !splits_word && let Some(state) = self.find_name(name) {
                return Some((state, rest));
            }
        }
        None
    }

    /// The graph's node with this name. Case is ignored if that leaves only one node.
    pub fn find_name(&self, name: &str) -> Option<StateId> {
        let exact = self.exact_names.get(name);
        let id = exact.or_else(|| self.lowercase_names.get(&name.to_lowercase()))?;
        id.map(StateId::from)
    }
}

/// Half-width characters, with single spaces. The Save button writes a bar as a space.
fn standard_spelling(text: &str) -> String {
    let halfwidth = text.chars().map(to_halfwidth).collect::<String>().replace('|', " ");
    halfwidth.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Chinese is written without spaces, so only digits and letters that have a case make up a word.
fn is_in_word(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase() || character.is_ascii_digit()
}

/// Reads `(4,1)`, `(4, 1)`, `(4 1)` or `4,1`. The cell may be off the map.
fn read_cell(text: &str) -> Option<(StateId, &str)> {
    let (x, y, rest) = if let Some(inside) = text.strip_prefix('(') {
        let (x, rest) = read_integer(inside.trim_start())?;
        let rest = rest.trim_start();
        let (y, rest) = read_integer(rest.strip_prefix(',').unwrap_or(rest).trim_start())?;
        (x, y, rest.trim_start().strip_prefix(')')?)
    } else {
        let (x, rest) = read_integer(text)?;
        let (y, rest) = read_integer(rest.strip_prefix(',')?)?;
        (x, y, rest)
    };
    Some((NodeId::from(Pos::new(x, y)).into(), rest))
}

/// Reads up to four digits, which is enough for any grid.
fn read_integer(text: &str) -> Option<(u16, &str)> {
    const MAX_DIGITS: usize = 4;
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    if digits.len() > MAX_DIGITS { None } else { Some((digits.parse().ok()?, rest)) }
}

/// Reads a board in its standard spelling, which has the same length for every board.
fn read_board(text: &str, puzzle: Puzzle) -> Option<(StateId, &str)> {
    let (spelling, rest) = text.split_at_checked(puzzle.shape.format_board(puzzle.start).len())?;
    let (shape, board) = puzzle::parse(spelling).ok()?;
    let is_standard = shape == puzzle.shape && shape.format_board(board) == spelling;
    is_standard.then_some((StateId(board.0), rest))
}

/// A node's name as it is quickest to write by hand. A small square board needs only its digits.
pub fn short_name(instance: &Instance, node: NodeRef) -> String {
    // The first entry for a node of a search tree has no number.
    let occurrence = node.occurrence.filter(|&occurrence| occurrence > 1);
    let name = instance.name(NodeRef { occurrence, ..node });
    match instance {
        Instance::Puzzle(puzzle)
            if puzzle.shape.is_small() && puzzle.shape.width == puzzle.shape.height =>
        {
            name.replace([' ', '/'], "")
        }
        Instance::Grid(_) | Instance::Graph(_) | Instance::Puzzle(_) => name,
    }
}

//! Parses the text of one field. Each parser takes the whole text, or else returns `None`.
//!
//! | field | examples |
//! |---|---|
//! | a pick | `B`, `(4,1)`, `4,1`, `283164705` |
//! | a figure | `20`, `2.41`, `6+14=20`, `inf` |
//! | an open list | `B:20, A:28`, `B=20 A=28`, `B(20) A(28)`, `none` |
//! | a path | `S-B-G`, `sbg`, `(4,1) (4,2)`, `down, left`, `none` |

use super::model::{ListItem, WrittenCost, WrittenPath};
use super::nodes::NodeReader;
use crate::grading::answer::model::WrittenValue;
use crate::grading::answer::{self, shorthand};
use crate::grid::to_halfwidth;
use crate::search::{Instance, StateId};

/// A longer field was not written by hand, and is not parsed.
const MAX_FIELD_BYTES: usize = 10_000;

const LIST_SEPARATORS: &[char] = &[' ', ',', ';', '[', ']', '{', '}'];
const PATH_SEPARATORS: &[char] = &[' ', ',', ';', '[', ']', '{', '}', '-', '>', '→', '–', '—'];
const WORDS_FOR_NO_PATH: &[&str] = &["none", "no path", "无", "没有", "无路径", "没有路径", "无解"];
const WORDS_FOR_EMPTY_LIST: &[&str] = &["none", "empty", "-", "–", "—", "/", "∅", "无", "空"];

impl NodeReader<'_> {
    pub fn pick(&self, text: &str) -> Option<StateId> {
        let text = self.prepare(text)?;
        // The brackets around a cell are optional when it is alone in its field.
        let with_brackets = format!("({text})");
        [text, with_brackets].iter().find_map(|text| {
            match self.sequence(text, LIST_SEPARATORS)?[..] {
                [only] => Some(only),
                _ => None,
            }
        })
    }

    pub fn open_list(&self, text: &str) -> Option<Vec<ListItem>> {
        let text = self.prepare(text)?;
        match self.list_items(&text) {
            None if is_one_of(&text, WORDS_FOR_EMPTY_LIST) => Some(Vec::new()),
            items => items,
        }
    }

    fn list_items(&self, text: &str) -> Option<Vec<ListItem>> {
        let mut items = Vec::new();
        let mut rest = self.skip(text, LIST_SEPARATORS);
        while !rest.is_empty() {
            let (state, after_node) = self.read(rest)?;
            let (f, after_item) = self.number_after_node(after_node)?;
            items.push(ListItem { state, f });
            rest = self.skip(after_item, LIST_SEPARATORS);
        }
        Some(items)
    }

    /// Reads the F in `B:20`, `B=20`, `B(20)` or `B 20`, if the node has one.
    fn number_after_node<'t>(&self, text: &'t str) -> Option<(Option<WrittenValue>, &'t str)> {
        let text = text.trim_start();
        if let Some(after_colon) = text.strip_prefix([':', '=']) {
            let (number, rest) = read_number(after_colon.trim_start())?;
            return Some((Some(number), rest));
        }
        if self.read(text).is_some() {
            return Some((None, text));
        }
        if let Some(inside) = text.strip_prefix('(') {
            let (number, rest) = read_number(inside.trim_start())?;
            return Some((Some(number), rest.trim_start().strip_prefix(')')?));
        }
        Some(match read_number(text) {
            Some((number, rest)) => (Some(number), rest),
            None => (None, text),
        })
    }

    pub fn path(&self, text: &str) -> Option<WrittenPath> {
        if let Some(nodes) = self.order(text) {
            return Some(WrittenPath::Nodes(nodes));
        }
        if is_one_of(text, WORDS_FOR_NO_PATH) {
            return Some(WrittenPath::NoPath);
        }

        // The cost may be added, as in `S-B-G = 12`. It is marked in its own field.
        let text = self.prepare(text)?;
        let path = match text.split_once('=') {
            Some((path, cost)) if figure(cost).is_some() => path,
            _ => &text,
        };
        let nodes = match self.instance {
            Instance::Graph(_) => self.order(path),
            Instance::Grid(_) | Instance::Puzzle(_) => {
                let expanded = shorthand::expand(&format!("path: {path}"), self.instance);
                self.order(expanded.strip_prefix("path:")?)
            }
        };
        nodes.map(WrittenPath::Nodes)
    }

    /// At least one node, in order. Names of one letter need nothing between them.
    pub fn order(&self, text: &str) -> Option<Vec<StateId>> {
        let text = self.prepare(text)?;
        let nodes = self.sequence(&text, PATH_SEPARATORS).or_else(|| {
            let letters = text.chars().filter(|character| !PATH_SEPARATORS.contains(character));
            letters.map(|letter| self.find_name(&letter.to_string())).collect()
        })?;
        if nodes.is_empty() { None } else { Some(nodes) }
    }

    fn sequence(&self, text: &str, separators: &[char]) -> Option<Vec<StateId>> {
        let mut nodes = Vec::new();
        let mut rest = self.skip(text, separators);
        while !rest.is_empty() {
            let (state, after_node) = self.read(rest)?;
            nodes.push(state);
            rest = self.skip(after_node, separators);
        }
        Some(nodes)
    }

    /// Skips separators and a final period, but not the first character of a name such as `[A]`.
    fn skip<'t>(&self, mut text: &'t str, separators: &[char]) -> &'t str {
        while self.read(text).is_none()
            && let Some(rest) = text.strip_prefix(separators)
        {
            text = rest;
        }
        if text == "." { "" } else { text }
    }

    fn prepare(&self, text: &str) -> Option<String> {
        (text.len() <= MAX_FIELD_BYTES).then(|| self.normalize(text))
    }
}

/// An F, a G or an H, with or without its label.
pub fn figure(text: &str) -> Option<WrittenValue> {
    if text.len() > MAX_FIELD_BYTES {
        return None;
    }
    let text = simplify(text);
    let after_label = text
        .strip_prefix(['f', 'g', 'h'])
        .and_then(|rest| rest.trim_start().strip_prefix([':', '=']));
    answer::parse_number(after_label.unwrap_or(&text))
}

pub fn cost(text: &str) -> Option<WrittenCost> {
    if is_one_of(text, WORDS_FOR_NO_PATH) {
        return Some(WrittenCost::NoPath);
    }
    figure(text).map(WrittenCost::Number)
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match simplify(text).as_str() {
        "yes" | "是" => Some(true),
        "no" | "否" => Some(false),
        _ => None,
    }
}

/// Reads the number or the sum that a list's text begins with.
fn read_number(text: &str) -> Option<(WrittenValue, &str)> {
    const OPERATORS: [char; 4] = ['+', '*', '×', '='];
    if let Some((word, rest)) = text.split_at_checked("inf".len())
        && word.eq_ignore_ascii_case("inf")
    {
        return Some((f64::INFINITY.into(), rest));
    }

    let is_in_operand = |character: char| character.is_ascii_digit() || ".√∞".contains(character);
    let mut rest = text.trim_start_matches(is_in_operand);
    while let Some(after_operator) = rest.trim_start().strip_prefix(OPERATORS) {
        rest = after_operator.trim_start().trim_start_matches(is_in_operand);
    }
    Some((figure(&text[..text.len() - rest.len()])?, rest))
}

fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.contains(&simplify(text).as_str())
}

/// Half-width lowercase, without a final period.
fn simplify(text: &str) -> String {
    let halfwidth: String = text.chars().map(to_halfwidth).collect();
    halfwidth.trim().trim_end_matches('.').to_lowercase()
}

//! Tells the algorithm A* from a node called A that the student has marked with a star.

use super::vocabulary::{self, Word};
use crate::grading::answer::model::ListRole;
use crate::graph::Graph;
use crate::grid::to_halfwidth;

/// A word longer than this after `A*` makes it the algorithm's name. Counting UTF-8 bytes lets both
/// `search` and `算法` qualify.
const MAX_SHORT_WORD_BYTES: usize = 4;

/// How many characters on each side of `A*` are looked at, so that a long line stays fast.
const CONTEXT_LENGTH: usize = 40;

/// What a whole answer shows about the meaning of `A*` in it.
pub struct AlgorithmName {
    /// A student who writes `B*` probably means the node by `A*` too.
    stars_other_nodes: bool,
    /// The name of the start node, in lower case.
    start_name: String,
}

impl AlgorithmName {
    pub fn new(graph: &Graph, answer: &str, is_node_name: impl Fn(&str) -> bool) -> Self {
        // A word that also begins with a star is in italics, and is not a node's name as it stands.
        let words =
            answer.split(|character: char| !character.is_alphanumeric() && character != '*');
        let mut starred = words.filter_map(|word| word.strip_suffix('*'));
        let start_name = graph.start.map_or("", |start| graph.name(start));
        Self {
            stars_other_nodes: starred
                .any(|name| !name.eq_ignore_ascii_case("a") && is_node_name(name)),
            start_name: start_name.chars().map(to_halfwidth).collect::<String>().to_lowercase(),
        }
    }

    /// Whether the line has the algorithm's name at this position, as in `A* search` or `A* path:`.
    /// In `A*, B` and `*A*`, the star only marks a node.
    pub fn is_at(&self, line: &[char], position: usize) -> bool {
        let ['A' | 'a', '*', rest @ ..] = &line[position..] else { return false };
        let before = lowercase(&line[position.saturating_sub(CONTEXT_LENGTH)..position]);
        let after = lowercase(&rest[..rest.len().min(CONTEXT_LENGTH)]);
        if before.ends_with('*') {
            return false;
        }

        let next_word = first_word(after.trim_start_matches(' '));
        if next_word.len() > MAX_SHORT_WORD_BYTES || next_word == "path" {
            return true;
        }
        !self.stars_other_nodes
            && (is_in_sentence(&before, next_word) || self.labels_order(&before, &after))
    }

    /// `A*: S, B, G`, or the same without the colon at the beginning of a line.
    fn labels_order(&self, before: &str, after: &str) -> bool {
        let can_be_label = after.trim_start().starts_with(':') || before.trim().is_empty();
        let list = after.trim_start_matches([' ', ':', '=', '-', '—', '[', '{']);
        let Some(after_start) = list.strip_prefix(&self.start_name) else { return false };
        // A node's own line, which may name its parent, would end there or go on with a number.
        let next = after_start.trim_start_matches([' ', ',', '、', '-', '>', '→']);
        can_be_label && next.len() < after_start.len() && next.starts_with(char::is_alphabetic)
    }
}

/// `found by A*`, `A* pops` and `A* cost`. In a list, a name or a number would stand there.
fn is_in_sentence(before: &str, next_word: &str) -> bool {
    let previous_word = before.split_whitespace().next_back().unwrap_or_default();
    matches!(previous_word, "by" | "for" | "of" | "using" | "with")
        || matches!(next_word, "is" | "was" | "为" | "是")
        || matches!(vocabulary::meaning(next_word), Some(Word::Role(ListRole::Pick) | Word::Cost))
}

fn lowercase(characters: &[char]) -> String {
    String::from_iter(characters).to_lowercase()
}

fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default()
}

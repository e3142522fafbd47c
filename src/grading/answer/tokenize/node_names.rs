//! Finds the names of a graph's nodes in a line of text, by longest match.
//!
//! A name matches exactly, or in another case if that cannot be confused with a second node or
//! with a word of the vocabulary. So `sibiu` finds Sibiu, but the `a` of `pick a node` is not A.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::algorithm_name::AlgorithmName;
use super::token::Parsed;
use super::vocabulary::{self, Word};
use crate::export::trace::escape_markdown;
use crate::graph::{Graph, NodeId};
use crate::grid::to_halfwidth;

/// Only lines shorter than this are scanned to tell whether they are sentences.
const SENTENCE_LENGTH_LIMIT: usize = 200;

/// Maps a spelling to its node, or to `None` if several nodes share the spelling.
type NameTable = FxHashMap<String, Option<NodeId>>;

/// An index of a graph's node names, with full-width characters converted to ASCII.
pub struct NodeNames {
    exact: NameTable,
    lowercase: NameTable,
    /// The lengths that names have, in characters, from the longest to the shortest.
    lengths: Vec<usize>,
    /// The characters with which a name begins, as written and in lower case.
    first_letters: FxHashSet<char>,
    algorithm_name: AlgorithmName,
    /// In a tree search, a number after a name tells its occurrences apart: `Sibiu#2`.
    pub is_tree_search: bool,
}

impl NodeNames {
    pub fn new(graph: &Graph, is_tree_search: bool, answer: &str) -> Self {
        let mut exact = NameTable::default();
        let mut lowercase = NameTable::default();
        for id in graph.ids() {
            let name: String = graph.name(id).chars().map(to_halfwidth).collect();
            insert_name(&mut lowercase, name.to_lowercase(), id);
            insert_name(&mut exact, name, id);
        }
        // Markdown writes `a_b` as `a\_b`. A node that really has that name comes first.
        for id in graph.ids() {
            let escaped = escape_markdown(graph.name(id)).chars().map(to_halfwidth).collect();
            exact.entry(escaped).or_insert(Some(id));
        }

        let lengths: BTreeSet<usize> = exact.keys().map(|name| name.chars().count()).collect();
        let first_letters =
            lowercase.keys().chain(exact.keys()).filter_map(|name| name.chars().next());
        let first_letters = first_letters.collect();
        let is_node_name = |name: &str| lowercase.contains_key(&name.to_lowercase());
        let algorithm_name = AlgorithmName::new(graph, answer, is_node_name);
        Self {
            exact,
            lowercase,
            lengths: lengths.into_iter().rev().collect(),
            first_letters,
            algorithm_name,
            is_tree_search,
        }
    }

    /// The longest name that begins at `start` and is not part of a longer word.
    pub fn longest_match(&self, line: &[char], start: usize) -> Option<Parsed<NodeId>> {
        let mut first_letters = line[start].to_lowercase().chain([line[start]]);
        if !first_letters.any(|letter| self.first_letters.contains(&letter))
            || self.algorithm_name.is_at(line, start)
            || is_inside_word(line, start)
        {
            return None;
        }
        for &length in &self.lengths {
            let end = start + length;
            if end <= line.len()
                && !is_inside_word(line, end)
                && let Some(id) = self.look_up(&line[start..end], line)
            {
                return Some(Parsed::new(id, length));
            }
        }
        None
    }

    fn look_up(&self, candidate: &[char], line: &[char]) -> Option<NodeId> {
        let typed = String::from_iter(candidate);
        if let Some(&node) = self.exact.get(&typed) {
            return node;
        }

        let lowercase = typed.to_lowercase();
        let node = *self.lowercase.get(&lowercase)?;
        // A single letter such as `a` is a word only in a sentence. A longer word always is one.
        let is_word = vocabulary::meaning(&lowercase)
            .is_some_and(|word| candidate.len() > 1 || (word == Word::Filler && is_sentence(line)));
        if is_word { None } else { node }
    }
}

fn insert_name(table: &mut NameTable, spelling: String, id: NodeId) {
    table.entry(spelling).and_modify(|shared| *shared = None).or_insert(Some(id));
}

/// Whether there is a cased letter or a digit on both sides of the boundary before `position`.
fn is_inside_word(line: &[char], position: usize) -> bool {
    let is_word_character = |index: usize| {
        line.get(index).is_some_and(|character| {
            character.is_lowercase() || character.is_uppercase() || character.is_ascii_digit()
        })
    };
    position > 0 && is_word_character(position - 1) && is_word_character(position)
}

/// Whether the line has a filler word such as `the` or `then`.
fn is_sentence(line: &[char]) -> bool {
    if line.len() >= SENTENCE_LENGTH_LIMIT {
        return false;
    }
    String::from_iter(line)
        .split(|character: char| !character.is_alphabetic())
        .any(|word| word.len() > 1 && vocabulary::meaning(word) == Some(Word::Filler))
}

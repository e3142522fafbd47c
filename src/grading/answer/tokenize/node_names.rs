//! Finding a graph's names in a line.

use std::collections::HashMap;

use super::vocabulary;
use super::vocabulary::Word;
use crate::graph::{Graph, NodeId};
use crate::grid::to_halfwidth;

pub struct NodeNames {
    /// As they are typed in plain characters, and then in lower case where that is only one node's.
    spellings: [HashMap<String, Option<NodeId>>; 2],
    longest: usize,
    /// Whether a number after a name tells the entries of a tree apart.
    pub has_entries: bool,
}

impl NodeNames {
    pub fn of(graph: &Graph, has_entries: bool) -> Self {
        let mut spellings = [HashMap::new(), HashMap::new()];
        for id in graph.ids() {
            let name: String = graph.name(id).chars().map(to_halfwidth).collect();
            for (table, spelling) in spellings.iter_mut().zip([name.clone(), name.to_lowercase()]) {
                table.entry(spelling).and_modify(|shared| *shared = None).or_insert(Some(id));
            }
        }
        Self {
            spellings,
            has_entries,
            longest: graph.nodes().iter().map(|node| node.name.chars().count()).max().unwrap_or(0),
        }
    }

    /// The longest name that begins here and is not a part of a longer word, with its length.
    pub fn at(&self, line: &[char], from: usize) -> Option<(NodeId, usize)> {
        let is_spelled = |at: usize| {
            line.get(at).is_some_and(|c| c.is_lowercase() || c.is_uppercase() || c.is_ascii_digit())
        };
        let is_inside = |at: usize| at > 0 && is_spelled(at - 1) && is_spelled(at);
        // `A* search` is a title, where `A*, B` marks a node.
        if let ['A' | 'a', '*', after @ ..] = &line[from..] {
            let word = after.iter().skip_while(|&&c| c == ' ').take_while(|c| c.is_alphabetic());
            if line[..from].last() != Some(&'*') && word.map(|c| c.len_utf8()).sum::<usize>() > 4 {
                return None;
            }
        }
        let is_prose = || {
            line.iter()
                .collect::<String>()
                .split(|c: char| !c.is_alphabetic())
                .any(|word| word.len() > 1 && vocabulary::meaning(word) == Some(Word::Filler))
        };
        let find = |length: usize| {
            let typed = String::from_iter(&line[from..from + length]);
            // In a sentence, `a` is a word. A longer word of ours is one anywhere.
            let is_word = || {
                vocabulary::meaning(&typed.to_lowercase()).is_some_and(|word| {
                    length > 1 || (word == Word::Filler && line.len() < 200 && is_prose())
                })
            };
            let alike = || self.spellings[1].get(&typed.to_lowercase()).filter(|_| !is_word());
            self.spellings[0].get(&typed).or_else(alike).copied().flatten().map(|id| (id, length))
        };
        (1..=self.longest.min(line.len() - from))
            .rev()
            .filter(|length| !is_inside(from) && !is_inside(from + length))
            .find_map(find)
    }
}

//! Computes the features of a whole line, such as its indentation and whether it is prose.
//!
//! They are used later to infer the role of nodes that have no label.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::clause::AnswerLine;
use super::cursor::first_content;
use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// Bullets, emphasis and tabs, which are skipped when looking for a line's first or last token.
const DECORATION_SYMBOLS: &str = "-*•+>\t";

/// Returns a line that has its features, but no clauses or other content yet.
pub fn describe_line(number: usize, tokens: &[Token]) -> AnswerLine {
    let undecorated = || tokens.iter().filter(|token| !token.is_symbol(DECORATION_SYMBOLS));
    AnswerLine {
        number,
        indent: undecorated().next().map_or(0, |first| first.column),
        is_prose: tokens.iter().any(|token| token.is_word(&[Word::Unknown, Word::Each])),
        ends_in_colon: undecorated().next_back().is_some_and(|last| last.is_symbol(":")),
        starts_with_path_label: starts_with_path_label(tokens),
        is_table_row: tokens.iter().any(|token| token.is_symbol("\n")),
        wording_hash: wording_hash(tokens),
        ..AnswerLine::default()
    }
}

/// Whether the line is about the cost of a single step, as `each move costs 1` and `step cost 1` are.
pub fn describes_step_cost(tokens: &[Token]) -> bool {
    let is_step_then_cost = |pair: &[Token]| {
        pair[0].is_word(&[Word::Round]) && matches!(pair[1].kind, TokenKind::Cost(_))
    };
    tokens.iter().any(|token| token.is_word(&[Word::Each]))
        || tokens.windows(2).any(is_step_then_cost)
}

fn starts_with_path_label(tokens: &[Token]) -> bool {
    let [label, colon, rest @ ..] = tokens else { return false };
    label.is_word(&[Word::Role(ListRole::Path)])
        && colon.is_symbol(":")
        && first_content(rest.iter()).is_some()
}

/// Hashes the sequence of words and nodes. All nodes count as the same, and numbers and symbols are
/// ignored. A word's length is included, which tells most synonyms apart.
fn wording_hash(tokens: &[Token]) -> u64 {
    const ANY_NODE: i32 = 0;

    let mut hasher = DefaultHasher::new();
    for token in tokens {
        match token.kind {
            TokenKind::Word(word) => (word, token.length).hash(&mut hasher),
            TokenKind::Node(..) => ANY_NODE.hash(&mut hasher),
            _ => {}
        }
    }
    hasher.finish()
}

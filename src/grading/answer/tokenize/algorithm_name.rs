//! Tells the algorithm A* from a node called A that the student has marked with a star.

/// A word longer than this after `A*` makes it the algorithm's name. Counting UTF-8 bytes lets both
/// `search` and `算法` qualify.
const MAX_SHORT_WORD_BYTES: usize = 4;

/// How many characters on each side of `A*` are looked at, so that a long line stays fast.
const CONTEXT_LENGTH: usize = 40;

/// Whether the line has the algorithm's name at this position, as in `A* search` or `A* path:`. In
/// `A*, B` and `*A*`, the star only marks a node. `start_name` must be in lower case.
pub fn is_algorithm_name(line: &[char], position: usize, start_name: &str) -> bool {
    let ['A' | 'a', '*', rest @ ..] = &line[position..] else { return false };
    let before = lowercase(&line[position.saturating_sub(CONTEXT_LENGTH)..position]);
    let after = lowercase(&rest[..rest.len().min(CONTEXT_LENGTH)]);
    if before.ends_with('*') {
        return false;
    }

    let after = after.trim_start_matches(' ');
    let next_word = first_word(after);
    let previous_word = before.split_whitespace().next_back().unwrap_or_default();

    // `A* search` and `A* path: S, B, G`
    let is_title = next_word.len() > MAX_SHORT_WORD_BYTES || next_word == "path";
    // In `A* cost 3`, without a colon, the cost may be the node's.
    let labels_cost = after.starts_with("cost:");
    // `found by A*` and `the path of A* is`
    let is_in_prose = matches!(previous_word, "by" | "using" | "with")
        || (previous_word == "of" && before.contains("path"));
    // `A*: S, B, G`, or the same without the colon at the beginning of a line
    let can_be_label = after.starts_with(':') || before.trim().is_empty();
    let list = after.trim_start_matches([' ', ':', '=', '-', '—', '[', '{']);
    let labels_order = can_be_label && is_list_from(list, start_name);
    is_title || labels_cost || is_in_prose || labels_order
}

fn lowercase(characters: &[char]) -> String {
    String::from_iter(characters).to_lowercase()
}

fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default()
}

/// Whether the text is this name followed by another. A node's own line, which may name its parent,
/// would end there or go on with its numbers.
fn is_list_from(text: &str, name: &str) -> bool {
    let Some(rest) = text.strip_prefix(name) else { return false };
    let next = rest.trim_start_matches([' ', ',', '、', '-', '>', '→']);
    let is_whole_name = next.len() < rest.len();
    is_whole_name && next.starts_with(char::is_alphabetic) && !next.contains('=')
}

//! Makes the example of our own format that is shown when a graph cannot be read.
//!
//! The example is easier to follow if it has the file's own names, so this looks for two names and a
//! number in a row, whatever is between them: `road(elm, oak, 2)` gives `elm -- oak: 2`.

use super::fields::{data_lines, is_number};
use crate::graph::is_valid_name;

/// How many lines are searched, and how many characters of each.
const SAMPLE_LINES: usize = 500;
const SAMPLE_LINE_CHARS: usize = 500;

/// Words that stand between the names and the cost in many formats.
const KEYWORDS: [&str; 14] = [
    "from", "to", "source", "target", "cost", "weight", "distance", "length", "label", "h", "id",
    "nodes", "data", "value",
];

/// An edge that the text seems to have.
pub struct SeenEdge {
    from: String,
    to: String,
    cost: String,
}

/// Lines in our format. They have the names of the text's edges, or else `endpoint_names`, which the
/// user gave for the start and the goal.
pub fn example_lines(text: &str, endpoint_names: &[String]) -> Vec<String> {
    let edges = seen_edges(text);
    let is_in_text = |name: &String| is_valid_name(name) && text.contains(name);
    let has_endpoint = |edge: &SeenEdge| endpoint_names.contains(&edge.from);
    match (&edges[..], endpoint_names) {
        (_, [start, goal])
            if is_in_text(start) && is_in_text(goal) && !edges.iter().any(has_endpoint) =>
        {
            lines_for_names(start, goal)
        }
        ([first, others @ ..], _) => {
            let mut lines = vec![format!("{} -- {}: {}", first.from, first.to, first.cost)];
            if let Some(SeenEdge { from, to, cost }) = others.first() {
                lines.push(format!("{from} -> {to}: {cost}"));
            }
            lines.push(format!("h({}) = 220", first.from));
            lines
        }
        ([], _) => ["A -- B: 140", "B -> C: 99.5", "h(A) = 220"].map(str::to_owned).to_vec(),
    }
}

/// Lines in our format that have these two names, and numbers that are made up.
pub fn lines_for_names(first: &str, second: &str) -> Vec<String> {
    vec![format!("{first} -- {second}: 140"), format!("h({first}) = 220")]
}

/// The edges near the top of the text. One counts only if one of its names also occurs in another place,
/// as a node's name does and a word of a title does not.
pub fn seen_edges(text: &str) -> Vec<SeenEdge> {
    let lines: Vec<String> = data_lines(text)
        .take(SAMPLE_LINES)
        .map(|line| line.text.chars().take(SAMPLE_LINE_CHARS).collect())
        .collect();
    let words_by_line: Vec<Vec<&str>> = lines.iter().map(|line| words(line)).collect();
    let is_repeated =
        |name: &str| words_by_line.iter().flatten().filter(|&&word| word == name).nth(1).is_some();
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic) && !is_number(word) && is_valid_name(word)
    };

    let mut edges = Vec::new();
    for words in &words_by_line {
        for (index, triple) in words.windows(3).enumerate() {
            let [from, to, cost] = *triple else { continue };
            let is_position = words.get(index + 3).is_some_and(|word| is_number(word));
            if from != to && is_name(from) && is_name(to) && is_number(cost) && !is_position {
                edges.push((from, to, cost));
            }
        }
    }
    let edges = edges
        .into_iter()
        .take(SAMPLE_LINES)
        .filter(|(from, to, _)| is_repeated(from) || is_repeated(to));
    edges
        .map(|(from, to, cost)| SeenEdge { from: from.into(), to: to.into(), cost: cost.into() })
        .collect()
}

/// Splits a line at its punctuation, and at spaces too if that gives too few words.
fn words(line: &str) -> Vec<&str> {
    let split = |splits_at_spaces: bool| {
        let is_separator = |character: char| {
            let is_kept = character.is_alphanumeric() || "._".contains(character);
            !is_kept && (splits_at_spaces || character != ' ')
        };
        let is_word = |word: &&str| !word.is_empty() && !KEYWORDS.contains(word);
        line.split(is_separator).map(str::trim).filter(is_word).collect::<Vec<&str>>()
    };
    let phrases = split(false);
    let has_number_in_phrase =
        phrases.iter().any(|phrase| phrase.contains(' ') && phrase.split(' ').any(is_number));
    if phrases.len() < 3 || has_number_in_phrase { split(true) } else { phrases }
}

//! Parses what a student's program prints: optionally its picks, and then its path or `no path`.
//!
//! ```text
//! pick (0,0)
//! pick (1,0)
//! path: (0,0) (1,0)
//! ```
//!
//! Case and punctuation are flexible, so that a list can be printed as any language prints it, as
//! in `Path: [(0, 0), (1, 0)]`. Other lines, such as debugging output, are ignored.

use super::notation::{read_state, words};
use crate::search::{Instance, NodeRef, StateId};
use crate::text::strip_color_codes;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A program's answer for one problem.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProgramOutput {
    pub picks: Vec<StateId>,
    /// `None` stands for `no path`.
    pub path: Option<Vec<StateId>>,
    /// The first line that is neither a pick nor a result.
    pub first_ignored_line: Option<String>,
}

/// Why an output could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// There is neither a path nor `no path`. Holds the last line, if anything was printed.
    NoResult(Option<String>),
    /// The number and the text of a pick or a path whose states cannot be read.
    BadLine(usize, String),
    /// The number and the text of a pick, or of a different result, that follows the result.
    AfterResult(usize, String),
}

/// A line, classified by its first word.
enum OutputLine<'a> {
    /// Holds the text after `pick`.
    Pick(&'a str),
    /// Holds the text after `path`.
    Path(&'a str),
    NoPath,
    Other,
}

impl ProgramOutput {
    pub fn read(instance: &Instance, text: &str) -> Result<Self, Unreadable> {
        let text = strip_color_codes(text);
        let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().map(str::trim);
        let mut output = Self::default();
        let mut has_result = false;
        let mut last_line = None;

        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            last_line = Some(line);
            let bad_line = || Unreadable::BadLine(number, line.to_owned());
            let after_result = || Unreadable::AfterResult(number, line.to_owned());
            let path = match classify(instance, line) {
                OutputLine::Other => {
                    output.first_ignored_line.get_or_insert_with(|| line.to_owned());
                    continue;
                }
                OutputLine::Pick(_) if has_result => return Err(after_result()),
                OutputLine::Pick(rest) => {
                    output.picks.push(parse_pick(instance, rest).ok_or_else(bad_line)?);
                    continue;
                }
                OutputLine::Path(rest) => Some(parse_path(instance, rest).ok_or_else(bad_line)?),
                OutputLine::NoPath => None,
            };

            // A second result is allowed if it is the same, since it may be debugging output.
            if has_result && path != output.path {
                return Err(after_result());
            }
            output.path = path;
            has_result = true;
        }

        if has_result {
            Ok(output)
        } else {
            Err(Unreadable::NoResult(last_line.map(str::to_owned)))
        }
    }

    /// The picks, in the form that a replay takes.
    pub fn pick_refs(&self) -> Vec<NodeRef> {
        self.picks.iter().copied().map(NodeRef::from).collect()
    }

    pub fn without_picks(&self) -> Self {
        Self { path: self.path.clone(), ..Self::default() }
    }

    /// The picks and the path, with `convert` applied to each state.
    pub fn map_states(&self, convert: impl Fn(StateId) -> StateId) -> Self {
        let convert_all = |states: &[StateId]| states.iter().copied().map(&convert).collect();
        Self {
            picks: convert_all(&self.picks),
            path: self.path.as_deref().map(convert_all),
            first_ignored_line: None,
        }
    }
}

fn classify<'a>(instance: &Instance, line: &'a str) -> OutputLine<'a> {
    let (first_word, rest) = split_first_word(line);
    let (second_word, _) = split_first_word(rest.trim_start());
    // A line with another word after its keyword, such as `path cost: 8`, is only a comment, unless
    // that word is a node's name.
    let lists_states = second_word.is_empty()
        || (rest.starts_with(char::is_whitespace) && read_state(instance, &words(rest)).is_some());
    match first_word.as_str() {
        "pick" if lists_states => OutputLine::Pick(rest),
        "path" if lists_states => OutputLine::Path(rest),
        "no" if second_word == "path" => OutputLine::NoPath,
        _ => OutputLine::Other,
    }
}

/// The letters at the start of the text, in lowercase, and what follows them.
fn split_first_word(text: &str) -> (String, &str) {
    let end = text.find(|character: char| !character.is_alphabetic()).unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    (word.to_lowercase(), rest)
}

/// Reads exactly one state. A remark after it, such as `F=3`, is ignored.
fn parse_pick(instance: &Instance, text: &str) -> Option<StateId> {
    let words = words(text);
    let (state, rest) = read_state(instance, &words)?;
    // Without any bracket or letter, more numbers cannot be told from a part of a cell.
    let is_unclear =
        !rest.is_empty() && !text.contains(|c: char| c.is_alphabetic() || ")]".contains(c));
    if is_unclear && matches!(instance, Instance::Grid(_)) { None } else { Some(state) }
}

/// Fails if there is anything in the text but states and separators.
fn parse_path(instance: &Instance, text: &str) -> Option<Vec<StateId>> {
    let words = words(text);
    let mut rest = &words[..];
    let mut path = Vec::new();
    while path.is_empty() || !rest.is_empty() {
        let state;
        (state, rest) = read_state(instance, rest)?;
        path.push(state);
    }
    Some(path)
}

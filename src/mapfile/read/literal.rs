//! Finding the grid in an array literal, as pasted from Python, Java, C or JavaScript.

use std::collections::BTreeMap;

use super::table::Table;
use super::{Line, rows};
use crate::mapfile::{Form, Legend};

/// A number, a name, or the inside of a string.
#[derive(Clone, Copy)]
struct Atom<'a> {
    line: Line<'a>,
    quoted: bool,
}

impl Atom<'_> {
    fn is_whole_row(&self) -> bool {
        self.quoted && self.line.text.chars().nth(1).is_some()
    }
}

/// A pair of brackets.
struct Group<'a> {
    /// Where it opens in the text, which tells it from the others.
    id: usize,
    atoms: Vec<Atom<'a>>,
    is_innermost: bool,
    /// Whether it follows a name, as `[5]` does in `int maze[5]`.
    is_index: bool,
}

/// The rows of the largest array in the text, or `None` if it holds no array of rows.
pub(super) fn read(text: &str, first: usize, legend: &Legend) -> Option<Table> {
    if let Some(table) = long_string(text, first, legend) {
        return Some(table);
    }
    let has_brackets =
        ['[', '{', '('].iter().any(|c| text.contains(*c) && legend.get(&c.to_string()).is_none());
    if !has_brackets {
        return None;
    }
    let mut arrays = Vec::new();
    for (parent, lists) in innermost_lists(text, first) {
        arrays.extend(lists.iter().filter_map(|list| rows_within(list)));
        // Outside all brackets, lists are rows only where each has the next line to itself.
        let stacked =
            lists.windows(2).all(|pair| pair[0][0].line.number + 1 == pair[1][0].line.number);
        if parent.is_some() || (lists.len() > 1 && stacked) {
            arrays.push(lists);
        }
    }
    let cells = |row: &Vec<Atom>| if is_text(row) { row[0].line.text.len() } else { row.len() };
    let array = arrays
        .into_iter()
        .max_by_key(|array| (array.iter().map(cells).sum::<usize>(), array.len()))?;

    let mut table = Table::new(Form::Literal);
    if array.iter().all(|row| is_text(row)) {
        let lines: Vec<Line> = array.iter().map(|row| row[0].line).collect();
        table = rows::split_text(&lines, legend, &mut Vec::new());
        table.form = Form::Literal;
    } else {
        array.iter().for_each(|row| {
            table.push_cells(row[0].line.number, row.iter().map(|atom| atom.line.text))
        });
    }
    Some(table)
}

/// The rows inside Python's or Java's triple quotes, or JavaScript's backticks.
fn long_string(text: &str, first: usize, legend: &Legend) -> Option<Table> {
    let inside = |quote: &str| {
        let (before, rest) = text.split_once(quote)?;
        let is_assigned = before.trim_end().ends_with('=') && legend.get(quote).is_none();
        Some((before, rest.split_once(quote)?.0)).filter(|_| is_assigned)
    };
    let (before, rows) = ["\"\"\"", "'''", "`"].into_iter().find_map(inside)?;
    let lines =
        rows::collect(rows.trim_start_matches('\\'), first + before.matches('\n').count()).ok()?;
    let mut table = rows::split(&lines, legend, &mut Vec::new()).ok()?;
    table.form = Form::Literal;
    Some(table)
}

fn is_text(row: &[Atom]) -> bool {
    matches!(row, [only] if only.is_whole_row())
}

/// One list is a whole grid if its strings are rows, or if its lines are.
fn rows_within<'a>(list: &[Atom<'a>]) -> Option<Vec<Vec<Atom<'a>>>> {
    if list.iter().all(Atom::is_whole_row) {
        return Some(list.iter().map(|&row| vec![row]).collect());
    }
    let rows: Vec<Vec<Atom>> =
        list.chunk_by(|a, b| a.line.number == b.line.number).map(<[Atom]>::to_vec).collect();
    (rows.len() > 1 && rows[0].len() > 1).then_some(rows)
}

/// The lists that hold no other list, gathered by the brackets around them.
fn innermost_lists(text: &str, first: usize) -> BTreeMap<Option<usize>, Vec<Vec<Atom<'_>>>> {
    let mut found: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut open: Vec<Group> = Vec::new();
    let (mut rest, mut number, mut before) = (text, first, ' ');
    while let Some(c) = rest.chars().next() {
        let length = token_length(rest, c);
        let token = &rest[..length];
        match c {
            // No real listing nests this deeply.
            '[' | '{' | '(' if open.len() > 64 => break,
            '[' | '{' | '(' => {
                let is_index = c == '[' && (before == ']' || before.is_alphanumeric());
                open.push(Group {
                    id: text.len() - rest.len(),
                    atoms: Vec::new(),
                    is_innermost: true,
                    is_index,
                });
            }
            ']' | '}' | ')' => {
                let is_list = |group: &Group| !group.is_index && !group.atoms.is_empty();
                if let Some(group) =
                    open.pop().filter(|group| !group.is_innermost || is_list(group))
                {
                    open.last_mut().into_iter().for_each(|outer| outer.is_innermost = false);
                    if group.is_innermost {
                        found
                            .entry(open.last().map(|outer| outer.id))
                            .or_default()
                            .push(group.atoms);
                    }
                }
            }
            _ => open
                .last_mut()
                .into_iter()
                .for_each(|group| group.atoms.extend(atom(token, number))),
        }
        number += token.matches('\n').count();
        before = token.chars().last().unwrap_or(' ');
        rest = &rest[length..];
    }
    found
}

/// The length of the comment, string, word or single character that `rest` begins with.
fn token_length(rest: &str, first: char) -> usize {
    let line = || rest.find('\n').unwrap_or(rest.len());
    match first {
        '#' => line(),
        '/' if rest.starts_with("//") => line(),
        '/' if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
        '"' | '\'' | '`' => match rest[1..].find([first, '\n']) {
            Some(end) if rest[1 + end..].starts_with(first) => end + 2,
            // A quote that does not close is an apostrophe, and the rest of its line is prose.
            _ => line(),
        },
        _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
        _ => first.len_utf8(),
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || "_.-".contains(c)
}

fn atom(token: &str, number: usize) -> Option<Atom<'_>> {
    let first = token.chars().next()?;
    if "\"'`".contains(first) {
        let text = token[1..].strip_suffix(first)?;
        return Some(Atom { line: Line { number, text }, quoted: true });
    }
    // A method call on a string, as in `"..#".toCharArray()`, is no cell.
    let is_call = first == '.' && token[1..].starts_with(char::is_alphabetic);
    (is_word(first) && !is_call)
        .then_some(Atom { line: Line { number, text: token }, quoted: false })
}

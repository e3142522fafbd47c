//! Source code as nested lists, without its comments, declarations and calls.

use crate::grid::Grid;
use crate::mapfile::line::Line;
use crate::mapfile::{Fault, ReadError};

/// No real listing nests more deeply.
const MAX_DEPTH: usize = 64;
/// Room for several arrays with the most rows that a map can have.
const MAX_LISTS: usize = 1 << 16;

/// A side of the largest map, with room for blank lines and comments.
const ROOM: usize = 3 * Grid::MAX_SIDE as usize;

pub enum Item<'a> {
    /// A number or a name.
    Word(Line<'a>),
    /// The inside of a string or a character literal.
    Quoted(Line<'a>),
    List(List<'a>),
}

/// What is between a pair of brackets of any kind.
pub struct List<'a> {
    pub line: usize,
    pub items: Vec<Item<'a>>,
    pub is_closed: bool,
}

/// The whole text, as a list with no brackets of its own. It stops as soon as a limit is passed.
pub fn parse(text: &str, first_line: usize) -> Result<List<'_>, ReadError> {
    let mut lexer = Lexer { rest: text, line: first_line, lists: 0, cells: 0, fault: None };
    let whole = List { is_closed: true, ..lexer.list(0) };
    lexer.fault.map_or(Ok(whole), Err)
}

struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    lists: usize,
    cells: usize,
    fault: Option<ReadError>,
}

impl List<'_> {
    /// Whether its latest line has far more cells than a row can.
    fn is_too_wide(&self, line: usize) -> bool {
        let far_back = self.items.len().checked_sub(ROOM).map(|index| &self.items[index]);
        matches!(far_back, Some(Item::Word(cell) | Item::Quoted(cell)) if cell.number == line)
    }
}

impl<'a> Lexer<'a> {
    fn check_limits(&mut self, list: &List) {
        let side = usize::from(Grid::MAX_SIDE);
        let is_too_long = list.items.len() > ROOM && self.line - list.line > ROOM;
        if list.is_too_wide(self.line) {
            self.fault = Some(Fault::TooWide.at(self.line));
        } else if self.lists > MAX_LISTS || self.cells > side * (side + 64) || is_too_long {
            self.fault = Some(Fault::TooManyRows.at(self.line));
        }
    }

    fn list(&mut self, depth: usize) -> List<'a> {
        let mut list = List { line: self.line, items: Vec::new(), is_closed: false };
        self.lists += 1;
        while let Some(token) = self.token().filter(|_| self.fault.is_none()) {
            self.cells +=
                usize::from(token.text.starts_with(|c| is_word(c) || c == '"' || c == '\''));
            self.check_limits(&list);
            match token.text.chars().next().unwrap_or(' ') {
                ']' | '}' | ')' if depth > 0 => return List { is_closed: true, ..list },
                '[' | '{' | '(' if depth < MAX_DEPTH => {
                    list.items.push(Item::List(self.list(depth + 1)))
                }
                quote @ ('"' | '\'' | '`') => {
                    let inside = token.text[1..].strip_suffix(quote);
                    list.items.extend(inside.map(|text| Item::Quoted(Line { text, ..token })));
                }
                '#' if token.text == "#" && ends_cell(self.rest) => {
                    list.items.push(Item::Word(token))
                }
                first if is_word(first) && token.text != "new" => {
                    list.items.extend(self.word(token, depth))
                }
                _ => {}
            }
        }
        list
    }

    /// A word, unless it only names what follows it.
    fn word(&mut self, word: Line<'a>, depth: usize) -> Option<Item<'a>> {
        if !self.rest.starts_with(['(', '[', '!']) {
            return Some(Item::Word(word));
        }
        // Neither the sizes in `maze[5][5]` nor the argument in `.split("")` are cells.
        let is_method = word.text.starts_with('.');
        while depth < MAX_DEPTH
            && self.fault.is_none()
            && (self.rest.starts_with('[') || (is_method && self.rest.starts_with('(')))
        {
            self.token();
            self.list(depth + 1);
        }
        None
    }

    /// The next comment, string, word or single character.
    fn token(&mut self) -> Option<Line<'a>> {
        let (rest, first) = (self.rest, self.rest.chars().next()?);
        let to_line_end = || rest.find('\n').unwrap_or(rest.len());
        let length = match first {
            '#' if !ends_cell(&rest[1..]) => to_line_end(),
            '/' if rest.starts_with("//") => to_line_end(),
            '/' if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            '"' | '\'' | '`' => match rest[1..].find([first, '\n']) {
                Some(end) if rest[1 + end..].starts_with(first) => end + 2,
                // A quote that does not close is an apostrophe, and the rest of its line is prose.
                _ => to_line_end(),
            },
            _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let token = Line { number: self.line, text: &rest[..length] };
        (self.rest, self.line) = (&rest[length..], self.line + token.text.matches('\n').count());
        Some(token)
    }
}

/// What follows a `#` that is a wall, and not the start of a comment.
fn ends_cell(rest: &str) -> bool {
    rest.starts_with([',', ']', '}'])
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || "_.-".contains(c)
}

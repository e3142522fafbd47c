//! Parses source code into a tree of nested lists, by recursive descent.
//!
//! Brackets of every kind make a list. Comments, operators, array sizes and the names of called
//! functions are dropped, so `int maze[2][2] = {{0, 1}, {1, 0}};` becomes the word `int` followed by
//! a list of two lists.

use crate::grid::Grid;
use crate::mapfile::import::lexer::{Lexer, Syntax, Token, TokenKind};
use crate::mapfile::line::Line;
use crate::mapfile::{Fault, ReadError};

/// Deeper brackets are ignored, which bounds the recursion. No real program nests this deeply.
const MAX_DEPTH: usize = 64;
/// Enough for several arrays that each have the maximum number of rows.
const MAX_LISTS: usize = 1 << 16;
/// The cells of the largest map, with some extra rows' worth for the code around it.
const MAX_CELLS: usize = Grid::MAX_SIDE as usize * (Grid::MAX_SIDE as usize + 64);
/// A side of the largest map, with room for blank lines and comments.
const MAX_EXTENT: usize = 3 * Grid::MAX_SIDE as usize;

/// An element of a list. The text of a word or a string comes with its line number.
pub enum Item<'a> {
    /// A number, a name, or a `#` that stands for a wall.
    Word(Line<'a>),
    /// The contents of a string or character literal.
    Quoted(Line<'a>),
    List(List<'a>),
}

/// The contents of a pair of brackets of any kind.
pub struct List<'a> {
    /// The line of the opening bracket.
    pub line: usize,
    pub items: Vec<Item<'a>>,
    /// Whether the closing bracket was found.
    pub is_closed: bool,
}

impl List<'_> {
    /// Whether the list ends with far more cells on this line than a row can have.
    fn is_too_wide(&self, line: usize) -> bool {
        let Some(index) = self.items.len().checked_sub(MAX_EXTENT) else { return false };
        matches!(&self.items[index], Item::Word(cell) | Item::Quoted(cell) if cell.number == line)
    }
}

/// Parses the whole text as one list without brackets. Fails as soon as a size limit is exceeded.
pub fn parse(text: &str, first_line: usize) -> Result<List<'_>, ReadError> {
    let lexer = Lexer::new(text, first_line, Syntax::GRID_ARRAY);
    let mut parser = Parser { lexer, list_count: 0, cell_count: 0 };
    Ok(List { is_closed: true, ..parser.parse_list(0)? })
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    list_count: usize,
    /// The number of words and strings so far, each of which could be a cell.
    cell_count: usize,
}

impl<'a> Parser<'a> {
    /// Parses the items after an opening bracket, up to a closing bracket or the end of the text.
    fn parse_list(&mut self, depth: usize) -> Result<List<'a>, ReadError> {
        let mut list = List { line: self.lexer.line(), items: Vec::new(), is_closed: false };
        self.list_count += 1;

        while let Some(token) = self.lexer.next() {
            if token.kind == TokenKind::Word || token.text.starts_with(['"', '\'']) {
                self.cell_count += 1;
            }
            self.check_limits(&list)?;

            let located = |text| Line { number: token.line, text };
            match token.kind {
                TokenKind::Char(']' | '}' | ')') if depth > 0 => {
                    list.is_closed = true;
                    break;
                }
                TokenKind::Char('[' | '{' | '(') if depth < MAX_DEPTH => {
                    list.items.push(Item::List(self.parse_list(depth + 1)?));
                }
                TokenKind::Char('#') => list.items.push(Item::Word(located(token.text))),
                TokenKind::Quoted(contents) => list.items.push(Item::Quoted(located(contents))),
                TokenKind::Word if token.text == "new" => {}
                // The word names a function, an array or a macro, so it is not a cell.
                TokenKind::Word if self.lexer.remaining().starts_with(['(', '[', '!']) => {
                    self.skip_brackets_after(token, depth)?;
                }
                TokenKind::Word => list.items.push(Item::Word(located(token.text))),
                TokenKind::Char(_) | TokenKind::UnclosedQuote | TokenKind::Comment => {}
            }
        }
        Ok(list)
    }

    /// Skips the sizes in `maze[5][5]` and the argument in `.split("")`, which are not cells.
    fn skip_brackets_after(&mut self, name: Token, depth: usize) -> Result<(), ReadError> {
        let is_method = name.text.starts_with('.');
        let is_skipped = |code: &str| code.starts_with('[') || (is_method && code.starts_with('('));
        while depth < MAX_DEPTH && is_skipped(self.lexer.remaining()) {
            let _opening_bracket = self.lexer.next();
            self.parse_list(depth + 1)?;
        }
        Ok(())
    }

    fn check_limits(&self, list: &List) -> Result<(), ReadError> {
        let line = self.lexer.line();
        if list.is_too_wide(line) {
            return Err(Fault::TooWide.at(line));
        }

        let is_too_long = list.items.len() > MAX_EXTENT && line - list.line > MAX_EXTENT;
        if self.list_count > MAX_LISTS || self.cell_count > MAX_CELLS || is_too_long {
            return Err(Fault::TooManyRows.at(line));
        }
        Ok(())
    }
}

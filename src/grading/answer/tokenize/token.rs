//! The tokens of a line.
//!
//! The lexer produces numbers, words and symbols. Later stages fold runs of those into single
//! tokens for nodes, rounds and values, so one type serves every stage.

use super::vocabulary::Word;
use crate::grading::answer::model::WrittenValue;
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::NodeValue;

/// What a token is. The first four kinds are basic, and the rest combine them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Integer(u32),
    Decimal(f64),
    Word(Word),
    /// Any other character except a space. In a table row, `'\n'` marks the end of a field.
    Symbol(char),
    /// A round's number: `Round 3`, `3.` or `③`.
    Round(u32),
    /// A grid cell or a graph node.
    Node(NodeId, Notation),
    /// Two numbers after a cell. They are taken as its values, but could be another cell.
    NumberPair(u32, u32),
    /// `F=6`
    LabeledValue(NodeValue, WrittenValue),
    /// `cost 8`
    Cost(WrittenValue),
    /// `12 rounds`
    Count(u32),
    /// A number or a calculation with no label.
    UnlabeledValue(WrittenValue),
}

impl TokenKind {
    /// The grid cell at these coordinates, or `None` if they are too large for any grid.
    pub fn cell(x: u32, y: u32, notation: Notation) -> Option<Self> {
        let pos = Pos::new(x.try_into().ok()?, y.try_into().ok()?);
        Some(Self::Node(pos.into(), notation))
    }
}

/// How a node was written, which tells how certain it is that a node was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `(4,1)` or `[4,1]`. The character is the opening bracket.
    Bracketed(char),
    /// `x=4 y=1`, a node's name, or a field in a table's column of nodes.
    Labeled,
    /// `Sibiu#2`, the second occurrence of that node in a search tree.
    Entry(u32),
    /// `4,1`
    Comma,
    /// `4 1`, `4/1` or `4-1`. A date or a class number can look the same.
    OtherSeparator,
    /// The first two numbers of a longer run, such as `4,1,6,0,6`.
    Guessed,
}

/// A piece of a line, with the layout that is needed to find a table's columns.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// The screen column at which the token begins.
    pub column: u32,
    pub spaces_before: u8,
    /// The number of characters that it was written with.
    pub length: u8,
    /// The graph node that has this token as its name, when the token could also be a number or
    /// one of the letters F, G and H. The folding stage decides which is meant.
    pub named_node: Option<NodeId>,
}

impl Token {
    /// Whether this is one of the characters in `symbols`.
    pub fn is_symbol(&self, symbols: &str) -> bool {
        matches!(self.kind, TokenKind::Symbol(symbol) if symbols.contains(symbol))
    }

    pub fn is_any_symbol(&self) -> bool {
        matches!(self.kind, TokenKind::Symbol(_))
    }

    /// Whether this is one of the given words.
    pub fn is_word(&self, words: &[Word]) -> bool {
        matches!(self.kind, TokenKind::Word(word) if words.contains(&word))
    }

    /// Whether this is a word that only holds a phrase together, and so can be skipped.
    pub fn is_stop_word(&self) -> bool {
        self.is_word(&[Word::Qualifier, Word::Filler, Word::Of, Word::And, Word::Already])
    }

    /// Whether this is a label such as `pick`, `open` or `path`.
    pub fn is_role_label(&self) -> bool {
        matches!(self.kind, TokenKind::Word(Word::Role(_)))
    }

    /// Whether this is a name for F, G or H.
    pub fn is_value_name(&self) -> bool {
        self.value_name().is_some()
    }

    pub fn is_node(&self) -> bool {
        self.node().is_some()
    }

    pub fn value_name(&self) -> Option<NodeValue> {
        if let TokenKind::Word(Word::ValueName(name)) = self.kind { Some(name) } else { None }
    }

    pub fn integer(&self) -> Option<u32> {
        if let TokenKind::Integer(number) = self.kind { Some(number) } else { None }
    }

    /// The value of an integer, a decimal or a word for infinity.
    pub fn number(&self) -> Option<f64> {
        match self.kind {
            TokenKind::Integer(number) => Some(f64::from(number)),
            TokenKind::Decimal(number) => Some(number),
            TokenKind::Word(Word::Infinity) => Some(f64::INFINITY),
            _ => None,
        }
    }

    pub fn node(&self) -> Option<NodeId> {
        if let TokenKind::Node(id, _) = self.kind { Some(id) } else { None }
    }

    /// How this token changes the nesting depth of brackets.
    pub fn depth_change(&self) -> i32 {
        match self.kind {
            TokenKind::Symbol('(' | '[' | '{') => 1,
            TokenKind::Symbol(')' | ']' | '}') => -1,
            _ => 0,
        }
    }
}

/// Something that was recognized at the beginning of a slice of characters or tokens.
#[derive(Clone, Copy)]
pub struct Parsed<T> {
    pub value: T,
    /// The number of characters or tokens that it takes up.
    pub length: usize,
}

impl<T> Parsed<T> {
    pub fn new(value: T, length: usize) -> Self {
        Self { value, length }
    }
}

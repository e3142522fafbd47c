//! Parses source code into a tree of dictionary, list and tuple literals, by recursive descent.
//!
//! The grammar is loose, so that it fits several languages. Brackets of every kind make a *group*,
//! commas divide a group into *members*, and a `:` or `=` divides a member into a key and a value.
//! `{'A': [1, 2]}` is a group of one member, whose key is the atom `A` and whose value is a group.

use crate::mapfile::import::lexer::{Lexer, Syntax, TokenKind};

/// Bounds the recursion. The dictionary of a real graph is nested far less deeply.
const MAX_DEPTH: usize = 32;

/// A name, a number or the contents of a string.
#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub text: &'a str,
    pub line: usize,
}

/// One piece of a key or a value.
pub enum Item<'a> {
    Atom(Atom<'a>),
    /// The contents of a pair of brackets.
    Group(Vec<Member<'a>>),
}

/// The code between two commas of a group.
#[derive(Default)]
pub struct Member<'a> {
    /// The items before the last `:` or `=`. It is empty if there is neither.
    pub key: Vec<Item<'a>>,
    pub value: Vec<Item<'a>>,
}

/// Parses the whole text as one group without brackets. Returns `None` if it nests too deeply.
pub fn parse(text: &str) -> Option<Vec<Member<'_>>> {
    parse_members(&mut Lexer::new(text, 1, Syntax::GRAPH_DICTIONARY), 0)
}

/// Parses the members after an opening bracket, up to a closing bracket or the end of the text.
fn parse_members<'a>(lexer: &mut Lexer<'a>, depth: usize) -> Option<Vec<Member<'a>>> {
    let mut members = Vec::new();
    let mut member = Member::default();
    while let Some(token) = lexer.next() {
        let atom = |text| Item::Atom(Atom { text, line: token.line });
        match token.kind {
            TokenKind::Word => member.value.push(atom(token.text)),
            TokenKind::Quoted(contents) => member.value.push(atom(contents)),
            TokenKind::Char('{' | '[' | '(') if depth == MAX_DEPTH => return None,
            TokenKind::Char('{' | '[' | '(') => {
                member.value.push(Item::Group(parse_members(lexer, depth + 1)?));
            }
            TokenKind::Char('}' | ']' | ')') if depth > 0 => break,
            TokenKind::Char(',') => members.push(std::mem::take(&mut member)),
            TokenKind::Char(':' | '=') => member.key.append(&mut member.value),
            TokenKind::Char(_) | TokenKind::UnclosedQuote | TokenKind::Comment => {}
        }
    }

    if !member.value.is_empty() {
        members.push(member);
    }
    Some(members)
}

/// The single name or number that these items spell. Python's `float('inf')`, `math.inf` and
/// `np.inf` all give `inf`.
pub fn as_atom<'a>(items: &[Item<'a>]) -> Option<Atom<'a>> {
    match items {
        [Item::Atom(Atom { text: "math.inf" | "np.inf", line })] => {
            Some(Atom { text: "inf", line: *line })
        }
        [Item::Atom(atom)] => Some(*atom),
        [Item::Atom(Atom { text: "float", .. }), Item::Group(arguments)] => {
            as_atom(&arguments.first()?.value)
        }
        _ => None,
    }
}

/// The members, if these items are one pair of brackets or a call of `dict(...)`.
pub fn as_group<'a, 'b>(items: &'b [Item<'a>]) -> Option<&'b [Member<'a>]> {
    match items {
        [Item::Group(members)] | [Item::Atom(Atom { text: "dict", .. }), Item::Group(members)] => {
            Some(members)
        }
        _ => None,
    }
}

/// Appends the groups at every depth below `members`, in the order of their opening brackets.
pub fn collect_groups<'a, 'b>(members: &'b [Member<'a>], groups: &mut Vec<&'b [Member<'a>]>) {
    for member in members {
        for item in member.key.iter().chain(&member.value) {
            if let Item::Group(inner) = item {
                groups.push(inner);
                collect_groups(inner, groups);
            }
        }
    }
}

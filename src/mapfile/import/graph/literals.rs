//! Parses JSON or source code into a tree of literals.
//!
//! Valid JSON goes to `json`. Anything else is parsed here by recursive descent, with a grammar that
//! is loose enough to fit several languages.

use std::borrow::Cow;

use super::json;
use super::literal_tree::{Group, Item, MAX_DEPTH, Member};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::import::lexer::{Lexer, Syntax, TokenKind};
use crate::mapfile::{Fault, ReadError};

/// Parses the whole text as one group without brackets.
pub fn parse(text: &str) -> Result<Group<'_>, ReadError> {
    let members = match json::parse(text) {
        Some(item) => vec![Member { key: Vec::new(), value: vec![item?] }],
        None => parse_members(&mut Lexer::new(text, 1, Syntax::GRAPH_DICTIONARY), 0)?,
    };
    Ok(Group { name: None, members, line: 1 })
}

/// Refuses JSON that ends too early. The loose grammar would read the part that is there.
pub fn check_is_whole(text: &str) -> Result<(), ReadError> {
    match json::syntax_error(text) {
        Some(error) if matches!(error.fault, Fault::Graph(GraphError::CutShort)) => Err(error),
        _ => Ok(()),
    }
}

/// Parses the members after an opening bracket, up to a closing bracket or the end of the text.
fn parse_members<'a>(lexer: &mut Lexer<'a>, depth: usize) -> Result<Vec<Member<'a>>, ReadError> {
    let mut members = Vec::new();
    let mut member = Member::default();
    let mut name = None;
    let mut colon_line = None;
    while let Some(token) = lexer.next() {
        let line = token.line;
        match token.kind {
            TokenKind::Word => member.value.push(Item::Atom(token.text.into(), line)),
            TokenKind::Quoted(contents) => member.value.push(Item::Atom(unescape(contents), line)),
            TokenKind::Char('{' | '[' | '(') if depth == MAX_DEPTH => {
                return Err(Fault::Graph(GraphError::TooDeep).at(line));
            }
            TokenKind::Char('{' | '[' | '(') => {
                let name = if is_start_of_value(&member) { name.clone() } else { None };
                let members = parse_members(lexer, depth + 1)?;
                member.value.push(Item::Group(Box::new(Group { name, members, line })));
            }
            TokenKind::Char('}' | ']' | ')') if depth > 0 => break,
            TokenKind::Char(',') => members.push(std::mem::take(&mut member)),
            TokenKind::Char(separator @ (':' | '=')) => {
                // In `h: dict = {...}`, the name is before the colon.
                if separator == ':' || colon_line != Some(line) {
                    name = last_atom(&member.value);
                }
                colon_line = (separator == ':').then_some(line);
                member.key.append(&mut member.value);
            }
            TokenKind::Char(_) | TokenKind::UnclosedQuote | TokenKind::Comment => {}
        }
    }

    if !member.value.is_empty() {
        members.push(member);
    }
    Ok(members)
}

/// Whether a bracket here would begin the value that follows a `:` or an `=`.
fn is_start_of_value(member: &Member) -> bool {
    match &member.value[..] {
        [] => !member.key.is_empty(),
        [Item::Atom(function, _)] => function == "dict",
        _ => false,
    }
}

fn last_atom<'a>(items: &[Item<'a>]) -> Option<Cow<'a, str>> {
    // In `int h[] = {...}`, empty brackets follow the name.
    items.iter().rev().take(3).find_map(|item| match item {
        Item::Atom(text, _) => Some(text.clone()),
        Item::Group(_) => None,
    })
}

/// Replaces escapes such as `\u5317`, which Python and JavaScript write as JSON does.
fn unescape(contents: &str) -> Cow<'_, str> {
    if !contents.contains('\\') {
        return Cow::Borrowed(contents);
    }
    serde_json::from_str(&format!("\"{contents}\"")).map_or(Cow::Borrowed(contents), Cow::Owned)
}

//! A dictionary of edges in source code, with one of H.

use std::collections::HashSet;

use super::fields;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphError, GraphNotice};
use crate::mapfile::import::lexer::{Lexer, Syntax, TokenKind};

/// Far deeper than any graph's dictionary lies.
const MAX_DEPTH: usize = 32;
/// A value in brackets, or one that has none, with its line.
enum Item<'a> {
    Atom(&'a str, usize),
    /// What stands between its commas.
    Group(Vec<Member<'a>>),
}

/// The items before a colon, if there is one, and those after it.
#[derive(Default)]
struct Member<'a> {
    key: Vec<Item<'a>>,
    value: Vec<Item<'a>>,
}

/// Parses the members after an opening bracket, up to a closing bracket or the end of the text.
fn parse_members<'a>(lexer: &mut Lexer<'a>, depth: usize) -> Option<Vec<Member<'a>>> {
    let mut members = Vec::new();
    let mut member = Member::default();
    while let Some(token) = lexer.next() {
        match token.kind {
            TokenKind::Word => member.value.push(Item::Atom(token.text, token.line)),
            TokenKind::Quoted(text) => member.value.push(Item::Atom(text, token.line)),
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

/// A name or a number. It may be a call, as in `float('inf')`, or a constant, as in `math.inf`.
fn atom<'a>(items: &[Item<'a>]) -> Option<(&'a str, usize)> {
    match items {
        [Item::Atom("math.inf" | "np.inf", line)] => Some(("inf", *line)),
        [Item::Atom(text, line)] => Some((text, *line)),
        [Item::Atom("float", _), Item::Group(inner)] => atom(&inner.first()?.value),
        _ => None,
    }
}

/// What is in brackets, or in a call such as `dict(...)`.
fn group<'a, 'b>(items: &'b [Item<'a>]) -> Option<&'b [Member<'a>]> {
    if let [Item::Group(members)] | [Item::Atom("dict", _), Item::Group(members)] = items {
        Some(members)
    } else {
        None
    }
}

/// An edge's head, its cost and its line.
type ParsedEdge<'a> = (&'a str, Option<&'a str>, usize);
/// `'B': 5`, `('B', 5)`, `(5, 'B')` or `'B'`
fn exit<'a>(member: &Member<'a>) -> Option<ParsedEdge<'a>> {
    let ((to, line), (cost, _)) = match (atom(&member.key), group(&member.value)) {
        (Some(to), _) => (to, atom(&member.value)?),
        (_, Some([first, second])) if first.key.is_empty() => {
            (atom(&first.value)?, atom(&second.value)?)
        }
        _ => {
            return atom(&member.value)
                .filter(|_| member.key.is_empty())
                .map(|(to, line)| (to, None, line));
        }
    };
    if fields::is_number(cost) {
        Some((to, Some(cost), line))
    } else {
        fields::is_number(to).then_some((cost, Some(to), line))
    }
}

/// Each member's name and line with its edges, or else the line of one that is not so.
type ParsedEdges<'a> = Vec<((&'a str, usize), Option<Vec<ParsedEdge<'a>>>)>;

fn exits<'a>(members: &[Member<'a>]) -> Option<ParsedEdges<'a>> {
    let of = |member: &Member<'a>| match atom(&member.value) {
        Some(("None" | "null", _)) => Some(Vec::new()),
        _ => group(&member.value)?.iter().map(exit).collect(),
    };
    let all: ParsedEdges = members
        .iter()
        .map(|member| Some((atom(&member.key)?, of(member))))
        .collect::<Option<_>>()?;
    // A table of places has pairs of numbers, which name no other member.
    let names: HashSet<&str> = all.iter().map(|((name, _), _)| *name).collect();
    let heads = || all.iter().flat_map(|(_, exits)| exits.iter().flatten()).map(|(to, ..)| to);
    let is_mostly_read = 2 * all.iter().filter(|(_, exits)| exits.is_some()).count() > all.len();
    (is_mostly_read
        && heads().any(|to| names.contains(to) || (names.len() == 1 && !fields::is_number(to))))
    .then_some(all)
}

fn all_groups<'a, 'b>(members: &'b [Member<'a>], found: &mut Vec<&'b [Member<'a>]>) {
    for item in members.iter().flat_map(|member| member.key.iter().chain(&member.value)) {
        if let Item::Group(inner) = item {
            found.push(inner);
            all_groups(inner, found);
        }
    }
}

/// `None` if the text has no dictionary of edges. Of several, it takes the one with the most.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let top = parse_members(&mut Lexer::new(text, 1, Syntax::GRAPH_DICTIONARY), 0)?;
    let mut groups = Vec::new();
    all_groups(&top, &mut groups);
    let graphs: Vec<ParsedEdges> = groups.iter().filter_map(|members| exits(members)).collect();
    let weight = |graph: &&ParsedEdges| {
        let edges = || graph.iter().flat_map(|(_, exits)| exits.iter().flatten());
        (edges().any(|(_, cost, _)| cost.is_some()), edges().count())
    };
    let graph = graphs.iter().rev().max_by_key(weight)?;
    let heads = graph.iter().flat_map(|(_, exits)| exits.iter().flatten()).map(|(to, ..)| *to);
    let names: HashSet<&str> = graph.iter().map(|((name, _), _)| *name).chain(heads).collect();
    // A node's own edges may look like a table of H, but they lie inside the graph's dictionary.
    let head_texts: HashSet<*const u8> = graph
        .iter()
        .flat_map(|(_, exits)| exits.iter().flatten())
        .map(|(to, ..)| to.as_ptr())
        .collect();
    let tables = groups.iter().filter_map(|members| {
        let table: Vec<ParsedEdge> = members
            .iter()
            .map(|member| exit(member).filter(|_| !member.key.is_empty()))
            .collect::<Option<_>>()?;
        let known = table
            .iter()
            .filter(|(name, ..)| names.contains(name) && !head_texts.contains(&name.as_ptr()))
            .count();
        (2 * known > names.len().max(table.len())).then_some(table)
    });
    let tables: Vec<Vec<ParsedEdge>> = tables.collect();
    if graphs.len() > 1 || tables.len() > 1 {
        let first_h = tables.first().and_then(|table| table.first()).map(|&(.., line)| line);
        builder.remark(GraphNotice::OneOfSeveral(graph[0].0.1, first_h));
    }
    Some(fill(graph, tables.first().map_or(&[], Vec::as_slice), builder))
}

fn fill(
    graph: &ParsedEdges,
    table: &[ParsedEdge],
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    for &((from, line), ref exits) in graph {
        builder.line = line;
        builder.node(from)?;
        for &(to, cost, line) in
            exits.as_ref().ok_or_else(|| builder.error(GraphError::UnknownForm))?
        {
            builder.line = line;
            builder.edge(from, to, cost)?;
        }
    }
    table.iter().try_for_each(|&(name, h, line)| {
        builder.line = line;
        builder.h(name, h.unwrap_or_default())
    })
}

//! A table's row, rewritten with each column's name before its field, so that it reads as prose does.

use super::header::{Column, DELIMITERS, Header, split_at, split_at_gaps};
use crate::grading::answer::fold::arithmetic;
use crate::grading::answer::fold::grid_cells;
use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Notation, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// The labeled row, if some way of splitting it puts the right kind of thing in each column.
pub fn row(heading: &Header, tokens: &[Token]) -> Option<Vec<Token>> {
    let count = heading.columns.len();
    let delimited = DELIMITERS
        .iter()
        .map(|&delimiter| split_at(tokens, delimiter))
        .filter(|fields| fields.len() > 1);
    let mut placed = delimited.chain(aligned(heading, tokens));
    placed.find_map(|fields| labeled(heading, &fields)).or_else(|| {
        // Spaces leave no trace of an empty field, so only a last list or remark may be missing.
        let is_complete = |fields: &Vec<&[Token]>| {
            fields.len() >= count
                || (fields.len() + 1 == count && holds_many(&heading.columns[count - 1]))
        };
        let spaced = [split_at_gaps(tokens), split_at_spaces(heading, tokens)];
        spaced.into_iter().filter(is_complete).find_map(|fields| labeled(heading, &fields))
    })
}

fn holds_many(column: &Column) -> bool {
    matches!(column, Column::Other | Column::Cells(_)) && *column != Column::Cells(ListRole::Pick)
}

/// The fields of a row whose columns begin exactly under their names.
fn aligned<'a>(heading: &Header, mut tokens: &'a [Token]) -> Option<Vec<&'a [Token]>> {
    let ends = heading.edges.iter().skip(1).chain([&u32::MAX]);
    let field = |(&edge, &end): (&u32, &u32)| {
        let field = tokens.split_off(..tokens.partition_point(|token| token.column < end))?;
        field
            .first()
            .is_none_or(|first| first.column == edge && (first.spaces_before > 0 || edge == 0))
            .then_some(field)
    };
    heading.edges.iter().zip(ends).map(field).collect()
}

/// One field for each run with no space in it, but a list goes on as far as a wider gap.
fn split_at_spaces<'a>(heading: &Header, tokens: &'a [Token]) -> Vec<&'a [Token]> {
    let (mut depth, mut index) = (0, 0);
    let same_field = |before: &Token, token: &Token| {
        depth += before.depth_change();
        let is_list = heading.columns.get(index).is_some_and(holds_many);
        let is_joined = token.spaces_before < 1 + u8::from(is_list)
            || before.is_symbol(",+=/")
            || token.is_symbol(",+=/");
        index += usize::from(depth <= 0 && !is_joined);
        depth > 0 || is_joined
    };
    tokens.chunk_by(same_field).collect()
}

fn labeled(heading: &Header, fields: &[&[Token]]) -> Option<Vec<Token>> {
    let (mut row, mut halves) = (Vec::new(), (None, None));
    let last = heading.columns.last()?;
    // Prose names the round, then the pick, then what is said of it.
    let names_pick = heading
        .columns
        .iter()
        .any(|column| matches!(column, Column::X | Column::Cells(ListRole::Pick)));
    let mut fields: Vec<_> = fields.iter().enumerate().collect();
    fields.sort_by_key(|&(index, _)| match heading.columns.get(index).unwrap_or(last) {
        Column::Round => 0,
        Column::X | Column::Y | Column::Cells(ListRole::Pick) => 1,
        Column::Other if !names_pick => 2,
        Column::Figures(_) | Column::Parent => 3,
        Column::Other => 4,
        Column::Cells(_) => 5,
    });
    for (index, field) in fields {
        let Some(&first) = field.first() else { continue };
        // Only a list in the last column can be split by its own commas.
        let column = heading.columns.get(index).or(holds_many(last).then_some(last))?;
        let said: Vec<Token> =
            field.iter().copied().filter(|token| !token.is_symbol("\"'*`$\\")).collect();
        if said.iter().all(|token| token.is_symbol("-/_")) {
            continue;
        }
        let mut put = |kinds: &[TokenKind]| {
            row.extend(kinds.iter().map(|&kind| Token { kind, named_node: None, ..first }))
        };
        match column {
            Column::Round => put(&[TokenKind::Round(round(&said)?)]),
            Column::X => halves.0 = Some(only(&said)?.integer()?),
            Column::Y => halves.1 = Some(only(&said)?.integer()?),
            Column::Figures(figures) if figures.len() == 1 => {
                put(&[TokenKind::LabeledValue(figures[0], value(&said)?)])
            }
            Column::Figures(figures) => {
                let parts: Vec<&[Token]> = said
                    .split(|token| token.is_symbol("/,()"))
                    .filter(|part| !part.is_empty())
                    .collect();
                for (&figure, part) in
                    figures.iter().zip(Some(&parts).filter(|parts| parts.len() == figures.len())?)
                {
                    put(&[TokenKind::LabeledValue(figure, value(part)?)]);
                }
            }
            Column::Parent
                if said.iter().all(|token| {
                    matches!(
                        token.kind,
                        TokenKind::Word(
                            Word::Empty
                                | Word::No
                                | Word::Role(ListRole::Start)
                                | Word::Qualifier
                                | Word::Filler
                        ) | TokenKind::Symbol(_)
                    )
                }) => {}
            Column::Parent => put(&[TokenKind::Word(Word::Parent), one_cell(&said)?]),
            Column::Cells(ListRole::Pick) => {
                put(&[TokenKind::Word(Word::Role(ListRole::Pick)), one_cell(&said)?])
            }
            Column::Cells(role) => {
                if index < heading.columns.len() {
                    put(&[TokenKind::Word(Word::Role(*role))]);
                }
                row.extend(list(field)?);
            }
            Column::Other => row.extend(list(field)?),
        }
        if let (Some(x), Some(y)) = halves {
            let kinds = [
                TokenKind::Word(Word::Role(ListRole::Pick)),
                TokenKind::cell(x, y, Notation::Labeled)?,
            ];
            row.extend(kinds.map(|kind| Token { kind, ..first }));
            halves = (None, None);
        }
        // Numbers in different fields are never one cell, and a label ends with its field.
        row.push(Token { kind: TokenKind::Symbol('\n'), named_node: None, ..first });
    }
    (halves == (None, None) && !row.is_empty()).then_some(row)
}

/// A field as it is, unless it is a line of its own such as `Path: ...`.
fn list(field: &[Token]) -> Option<Vec<Token>> {
    let is_result = field.first()?.is_word(&[Word::Role(ListRole::Path), Word::Cost]);
    (!is_result).then(|| field.to_vec())
}

fn only(field: &[Token]) -> Option<&Token> {
    if let [only] = field { Some(only) } else { None }
}

fn round(field: &[Token]) -> Option<u32> {
    let said =
        field.iter().filter(|token| !token.is_symbol(".):#(") && !token.is_word(&[Word::Round]));
    match only(&said.copied().collect::<Vec<_>>())?.kind {
        TokenKind::Integer(round) | TokenKind::Round(round) => Some(round),
        _ => None,
    }
}

fn value(field: &[Token]) -> Option<crate::grading::answer::model::Value> {
    let parsed =
        arithmetic::parse_decimal_comma(field).or_else(|| arithmetic::parse_value(field))?;
    (parsed.length == field.len()).then_some(parsed.value)
}

fn one_cell(field: &[Token]) -> Option<TokenKind> {
    if let [Token { named_node: Some(id), .. }] = *field {
        return Some(TokenKind::Node(id, Notation::Labeled));
    }
    let mut said = grid_cells::fold_unbracketed(&grid_cells::fold_explicit(field));
    said.retain(|token| {
        !token.is_symbol("()")
            && !token.is_word(&[Word::Role(ListRole::Start), Word::Role(ListRole::Goal)])
    });
    match only(&said)?.kind {
        entry @ TokenKind::Node(_, Notation::Entry(_)) => Some(entry),
        TokenKind::Node(id, _) => Some(TokenKind::Node(id, Notation::Labeled)),
        _ => None,
    }
}

//! Rewrites a table row with each column's label before its field, so that it reads like prose.
//!
//! A row need not be separated in the same way as its header. Several ways to split it are tried,
//! and the first one that puts the right kind of content in every column is taken.

use super::fields::{self, DELIMITERS, Field, MIN_GAP_SPACES};
use super::header::{Column, TableHeader};
use crate::grading::answer::fold::{arithmetic, grid_cells};
use crate::grading::answer::model::{ListRole, WrittenValue};
use crate::grading::answer::tokenize::token::{Notation, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::search::NodeValue;

const PICK_LABEL: TokenKind = TokenKind::Word(Word::Role(ListRole::Pick));

/// The quotes and the Markdown or LaTeX markup that may surround the content of a field.
const MARKUP_SYMBOLS: &str = "\"'*`$\\";

/// A field that has only these symbols is empty.
const PLACEHOLDER_SYMBOLS: &str = "-/_";

/// Returns the labeled tokens, or `None` if the line does not fit the header.
pub fn label(header: &TableHeader, tokens: &[Token]) -> Option<Vec<Token>> {
    for delimiter in DELIMITERS {
        let fields = fields::split_at_delimiter(tokens, delimiter);
        if fields.len() > 1
            && let Some(row) = label_fields(header, &fields)
        {
            return Some(row);
        }
    }

    if let Some(fields) = split_by_alignment(header, tokens)
        && let Some(row) = label_fields(header, &fields)
    {
        return Some(row);
    }

    [fields::split_at_gaps(tokens), split_at_spaces(header, tokens)]
        .into_iter()
        .filter(|fields| has_enough_fields(header, fields.len()))
        .find_map(|fields| label_fields(header, &fields))
}

/// In a row that is split at spaces, an empty field shifts all later ones into the wrong columns.
/// So the only field that may be missing is a list or a comment at the end.
fn has_enough_fields(header: &TableHeader, field_count: usize) -> bool {
    let column_count = header.columns.len();
    field_count >= column_count
        || (field_count + 1 == column_count && header.columns[field_count].can_hold_list())
}

/// Splits a row in which every field begins exactly below the name of its column.
fn split_by_alignment<'a>(header: &TableHeader, tokens: &'a [Token]) -> Option<Vec<Field<'a>>> {
    let mut fields = Vec::new();
    let mut rest = tokens;
    for (index, &start) in header.column_starts.iter().enumerate() {
        let end = header.column_starts.get(index + 1).copied().unwrap_or(u32::MAX);
        let (field, after) = rest.split_at(rest.partition_point(|token| token.column < end));

        let is_aligned = field
            .first()
            .is_none_or(|first| first.column == start && (first.spaces_before > 0 || start == 0));
        if !is_aligned {
            return None;
        }
        fields.push(field);
        rest = after;
    }
    Some(fields)
}

/// Splits at single spaces, except that a list goes on until a wider gap.
fn split_at_spaces<'a>(header: &TableHeader, tokens: &'a [Token]) -> Vec<Field<'a>> {
    const JOINING_SYMBOLS: &str = ",+=/";

    let mut depth = 0;
    let mut column_index = 0;
    let is_same_field = |previous: &Token, token: &Token| {
        depth += previous.depth_change();
        let is_list = header.columns.get(column_index).is_some_and(Column::can_hold_list);
        let separating_spaces = if is_list { MIN_GAP_SPACES } else { 1 };
        let is_joined = depth > 0
            || token.spaces_before < separating_spaces
            || previous.is_symbol(JOINING_SYMBOLS)
            || token.is_symbol(JOINING_SYMBOLS);
        if !is_joined {
            column_index += 1;
        }
        is_joined
    };
    tokens.chunk_by(is_same_field).collect()
}

/// Labels each field. Returns `None` if some field does not fit its column.
fn label_fields(header: &TableHeader, fields: &[Field]) -> Option<Vec<Token>> {
    let last_column = header.columns.last()?;
    let column_at = |index: usize| header.columns.get(index).unwrap_or(last_column);
    let has_pick_column = header
        .columns
        .iter()
        .any(|column| matches!(column, Column::X | Column::Nodes(ListRole::Pick)));

    let mut indices: Vec<usize> = (0..fields.len()).collect();
    indices.sort_by_key(|&index| prose_order(column_at(index), has_pick_column));

    let mut row = RowBuilder::default();
    for index in indices {
        let field = fields[index];
        if field.is_empty() {
            continue;
        }
        // Extra fields are allowed only if a list in the last column was split at its own commas.
        let is_extra = index >= header.columns.len();
        if is_extra && !last_column.can_hold_list() {
            return None;
        }
        row.add_field(column_at(index), field, is_extra)?;
    }
    row.finish()
}

/// A sort key for the order that prose has: the round, the pick, its details, and then the lists.
fn prose_order(column: &Column, has_pick_column: bool) -> u8 {
    match column {
        Column::Round => 0,
        Column::X | Column::Y | Column::Nodes(ListRole::Pick) => 1,
        // The pick may be in this column.
        Column::Other if !has_pick_column => 2,
        Column::Values(_) | Column::Parent => 3,
        Column::Other => 4,
        Column::Nodes(_) => 5,
    }
}

/// Collects the labeled tokens of one row.
#[derive(Default)]
struct RowBuilder {
    tokens: Vec<Token>,
    /// A coordinate of the pick is held here until the other one has been read.
    x: Option<u32>,
    y: Option<u32>,
}

impl RowBuilder {
    /// Adds a field that is not empty. Returns `None` if it does not fit the column.
    fn add_field(&mut self, column: &Column, field: Field, continues_list: bool) -> Option<()> {
        let first = *field.first()?;
        let content: Vec<Token> =
            field.iter().copied().filter(|token| !token.is_symbol(MARKUP_SYMBOLS)).collect();
        if content.iter().all(|token| token.is_symbol(PLACEHOLDER_SYMBOLS)) {
            return Some(());
        }

        // A new token takes its position from the first token of the field.
        let new_token = |kind| Token { kind, named_node: None, ..first };
        match column {
            Column::Round => self.tokens.push(new_token(TokenKind::Round(parse_round(&content)?))),
            Column::X => self.x = Some(single_token(&content)?.integer()?),
            Column::Y => self.y = Some(single_token(&content)?.integer()?),
            Column::Values(names) => {
                self.tokens.extend(parse_values(names, &content)?.into_iter().map(new_token));
            }
            Column::Parent if means_no_parent(&content) => {}
            Column::Parent => {
                self.tokens.push(new_token(TokenKind::Word(Word::Parent)));
                self.tokens.push(new_token(parse_node(&content)?));
            }
            Column::Nodes(ListRole::Pick) => {
                self.tokens.push(new_token(PICK_LABEL));
                if let Some(node) = parse_node(&content) {
                    self.tokens.push(new_token(node));
                } else {
                    let (name, rest) = split_after_name(&content)?;
                    self.tokens.push(new_token(name));
                    self.tokens.extend_from_slice(rest);
                }
            }
            // `Path: ...` or `Cost: ...` below the table is not one of its rows.
            Column::Nodes(_) | Column::Other
                if first.is_word(&[Word::Role(ListRole::Path), Word::Cost]) =>
            {
                return None;
            }
            Column::Nodes(role) => {
                if !continues_list {
                    self.tokens.push(new_token(TokenKind::Word(Word::Role(*role))));
                }
                self.tokens.extend_from_slice(field);
            }
            Column::Other => self.tokens.extend_from_slice(field),
        }

        if let (Some(x), Some(y)) = (self.x, self.y) {
            self.tokens.push(Token { kind: PICK_LABEL, ..first });
            self.tokens.push(Token { kind: TokenKind::cell(x, y, Notation::Labeled)?, ..first });
            self.x = None;
            self.y = None;
        }

        // This marker ends the scope of a label, and keeps numbers of two fields from forming a cell.
        self.tokens.push(new_token(TokenKind::Symbol('\n')));
        Some(())
    }

    /// Returns `None` if the row is empty, or has only one of the two coordinates.
    fn finish(self) -> Option<Vec<Token>> {
        let is_complete = self.x.is_none() && self.y.is_none() && !self.tokens.is_empty();
        is_complete.then_some(self.tokens)
    }
}

fn single_token(tokens: &[Token]) -> Option<&Token> {
    if let [token] = tokens { Some(token) } else { None }
}

/// Whether a field says something like `none` or `start` in place of a parent.
fn means_no_parent(field: Field) -> bool {
    let words = [Word::Empty, Word::No, Word::Role(ListRole::Start), Word::Qualifier, Word::Filler];
    field.iter().all(|token| token.is_any_symbol() || token.is_word(&words))
}

/// Parses `3`, `3.`, `#3` or `round 3`.
fn parse_round(field: Field) -> Option<u32> {
    let mut content = field.to_vec();
    content.retain(|token| !token.is_symbol(".):#(") && !token.is_word(&[Word::Round]));
    match single_token(&content)?.kind {
        TokenKind::Integer(round) | TokenKind::Round(round) => Some(round),
        _ => None,
    }
}

/// Parses one value for each name, such as `6/0/6` in a column `F/G/H`.
fn parse_values(names: &[NodeValue], field: Field) -> Option<Vec<TokenKind>> {
    let parts: Vec<&[Token]> = if names.len() == 1 {
        vec![field]
    } else {
        field.split(|token| token.is_symbol("/,()")).filter(|part| !part.is_empty()).collect()
    };
    if parts.len() != names.len() {
        return None;
    }

    let mut values = Vec::new();
    for (&name, part) in names.iter().zip(parts) {
        values.push(TokenKind::LabeledValue(name, parse_whole_value(part)?));
    }
    Some(values)
}

/// Parses a value that takes up all the tokens.
fn parse_whole_value(tokens: &[Token]) -> Option<WrittenValue> {
    let parsed =
        arithmetic::parse_decimal_comma(tokens).or_else(|| arithmetic::parse_value(tokens))?;
    (parsed.length == tokens.len()).then_some(parsed.value)
}

/// Splits a pick that has more than a graph node's name: a value as in `A (f=4)`, or the rest of a
/// route as in `S-A`.
fn split_after_name(field: Field<'_>) -> Option<(TokenKind, Field<'_>)> {
    let (first, rest) = field.split_first()?;
    let name = match first.named_node {
        Some(id) => TokenKind::Node(id, Notation::Labeled),
        None => first.is_node().then_some(first.kind)?,
    };
    let is_extra_node = |pair: &[Token]| pair[1].is_node() && !pair[0].is_symbol("-→");
    let is_annotation =
        rest.first()?.is_symbol("-→([:=") || first.named_node.is_none() || first.is_value_name();
    (is_annotation && !field.windows(2).any(is_extra_node)).then_some((name, rest))
}

/// Parses a field that holds exactly one node, perhaps with a note such as `(start)`.
fn parse_node(field: Field) -> Option<TokenKind> {
    if let [Token { named_node: Some(id), .. }] = *field {
        return Some(TokenKind::Node(id, Notation::Labeled));
    }

    let mut content = grid_cells::fold_unbracketed(&grid_cells::fold_explicit(field));
    content.retain(|token| {
        !token.is_symbol("()")
            && !token.is_word(&[Word::Role(ListRole::Start), Word::Role(ListRole::Goal)])
    });
    match single_token(&content)?.kind {
        entry @ TokenKind::Node(_, Notation::Entry(_)) => Some(entry),
        // The column makes it certain that a node is meant, however it is written.
        TokenKind::Node(id, _) => Some(TokenKind::Node(id, Notation::Labeled)),
        _ => None,
    }
}

//! Splits the tokens of a table's header or row into fields.

use crate::grading::answer::tokenize::token::{Token, TokenKind};

/// The tokens of one column in one line.
pub type Field<'a> = &'a [Token];

/// The symbols that can separate fields, in order of preference. LaTeX uses `&`.
pub const DELIMITERS: [char; 5] = ['\t', '|', '&', ';', ','];

/// This many spaces in a row make a *gap*, which separates fields. A single space may not.
pub const MIN_GAP_SPACES: u8 = 2;

/// Splits at each delimiter that is outside brackets and quotes. Empty fields at the end are dropped.
pub fn split_at_delimiter(tokens: &[Token], delimiter: char) -> Vec<Field<'_>> {
    // Markdown begins each row with a bar.
    let tokens = match tokens {
        [bar, rest @ ..] if delimiter == '|' && bar.is_symbol("|") => rest,
        _ => tokens,
    };

    let mut depth = 0;
    let mut is_quoted = false;
    let is_boundary = |token: &Token| {
        depth = (depth + token.depth_change()).max(0);
        if token.is_symbol("\"") {
            is_quoted = !is_quoted;
        }
        token.kind == TokenKind::Symbol(delimiter) && depth == 0 && !is_quoted
    };
    let mut fields: Vec<Field> = tokens.split(is_boundary).collect();

    while fields.len() > 1 && fields.last().is_some_and(|last| last.is_empty()) {
        fields.pop();
    }
    fields
}

/// Splits at each gap of several spaces.
pub fn split_at_gaps(tokens: &[Token]) -> Vec<Field<'_>> {
    tokens.chunk_by(|_, token| token.spaces_before < MIN_GAP_SPACES).collect()
}

/// Whether any token is one of the `DELIMITERS`.
pub fn has_delimiter(tokens: &[Token]) -> bool {
    tokens.iter().any(
        |token| matches!(token.kind, TokenKind::Symbol(symbol) if DELIMITERS.contains(&symbol)),
    )
}

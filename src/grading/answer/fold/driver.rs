//! The left-to-right loop that applies one folding rule to a line.

use crate::grading::answer::tokenize::token::{Parsed, Token, TokenKind};

/// Replaces each run of tokens that `rule` recognizes with one token, and copies the others.
///
/// The rule receives the output so far and the remaining input, which is never empty. The new
/// token takes its position from the first token of the run.
pub fn fold(
    tokens: &[Token],
    mut rule: impl FnMut(&[Token], &[Token]) -> Option<Parsed<TokenKind>>,
) -> Vec<Token> {
    let mut folded = Vec::new();
    let mut rest = tokens;
    while let Some(&first) = rest.first() {
        let run = rule(&folded, rest).unwrap_or(Parsed::new(first.kind, 1));
        // A token that has been given another meaning is no longer a possible node name.
        let named_node = if run.value == first.kind { first.named_node } else { None };
        folded.push(Token { kind: run.value, named_node, ..first });
        rest = &rest[run.length..];
    }
    folded
}

//! The loop that applies a folding rule to a line.

use crate::grading::answer::tokenize::token::{Token, TokenKind};

/// Replaces each run of tokens that `rule` knows. It is given the tokens done and those to come,
/// and returns what the run is and its length.
pub fn fold(
    tokens: &[Token],
    mut rule: impl FnMut(&[Token], &[Token]) -> Option<(TokenKind, usize)>,
) -> Vec<Token> {
    let (mut done, mut rest) = (Vec::new(), tokens);
    while let Some(&first) = rest.first() {
        let (kind, length) = rule(&done, rest).unwrap_or((first.kind, 1));
        done.push(Token {
            kind,
            named_node: first.named_node.filter(|_| kind == first.kind),
            ..first
        });
        rest = &rest[length..];
    }
    done
}

//! Folds round numbers into `Round` tokens: `Round 3`, or the `3.` at the beginning of a line.

use super::driver::fold;
use crate::grading::answer::tokenize::token::{Parsed, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// How many tokens after the word `round` are searched for its number.
const ROUND_NUMBER_LOOKAHEAD: usize = 3;

/// The index of the integer that a line begins with, after any bullet or bracket.
pub fn leading_integer_index(tokens: &[Token]) -> Option<usize> {
    let index = tokens.iter().position(|token| !token.is_any_symbol())?;
    tokens[index].integer().map(|_| index)
}

/// `has_line_numbers` says that the answer numbers its lines, so that `3,4,1` is round 3.
pub fn fold_rounds(tokens: &[Token], has_line_numbers: bool) -> Vec<Token> {
    let leading_round = leading_integer_index(tokens)
        .filter(|&index| is_round_number(tokens, index, has_line_numbers));
    let leading_marker = leading_round
        .and_then(|index| tokens.get(index + 1))
        .filter(|marker| marker.is_symbol(".):"));

    let mut previous_round = None;
    fold(tokens, |earlier, rest| {
        let index = tokens.len() - rest.len();
        let is_operand = earlier.last().is_some_and(|previous| previous.is_symbol("+=*"));
        let round = match rest {
            [number, ..] if leading_round == Some(index) => Parsed::new(number.integer()?, 1),
            // In `1. (4,1) 2. (4,2)`, later rounds count up and are marked like the first.
            [number, marker, _, ..]
                if !is_operand && leading_marker.is_some_and(|first| first.kind == marker.kind) =>
            {
                let number = number.integer()?;
                if previous_round != Some(number.wrapping_sub(1)) {
                    return None;
                }
                Parsed::new(number, 1)
            }
            [word, after @ ..] if word.is_word(&[Word::Round]) => {
                let mut nearby = after.iter().take(ROUND_NUMBER_LOOKAHEAD);
                let skipped = nearby.position(|token| !token.is_symbol("#:=\"'"))?;
                Parsed::new(after[skipped].integer()?, skipped + 2)
            }
            _ => return None,
        };
        previous_round = Some(round.value);
        Some(Parsed::new(TokenKind::Round(round.value), round.length))
    })
}

/// Whether the line's leading integer, at `index`, is a round rather than a coordinate or a count.
fn is_round_number(tokens: &[Token], index: usize, has_line_numbers: bool) -> bool {
    let after = &tokens[index + 1..];
    let is_marked = after.first().is_some_and(|next| next.is_symbol(".):]"))
        || tokens[..index].iter().any(|token| token.is_symbol("#"));
    let has_node = after.iter().any(Token::is_node);

    match after.iter().find(|token| !token.is_any_symbol()) {
        // `3轮 (4,1)` numbers a round, but `3 rounds` counts them.
        Some(next) if next.is_word(&[Word::Rounds]) => has_node && next.spaces_before == 0,
        Some(next) if next.number().is_some() => {
            // If no node has been found yet, two numbers must remain for its coordinates.
            let numbers_needed = if has_node { 1 } else { 2 };
            let has_enough_numbers =
                after.iter().filter_map(Token::number).count() >= numbers_needed;
            let precedes_bracket = after.iter().take(2).any(|token| token.is_symbol("("));
            is_marked || (has_line_numbers && has_enough_numbers) || (precedes_bracket && has_node)
        }
        Some(_) => true,
        None => is_marked,
    }
}

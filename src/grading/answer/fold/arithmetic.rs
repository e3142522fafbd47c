//! Evaluates the arithmetic that students write for a value, by recursive descent.
//!
//! Examples are `6`, `1+5 = 6`, `2+3√2` and `|4-0| + |1-3|`. Each function parses as much as it
//! can from the beginning of its tokens, following this grammar:
//!
//! ```text
//! value   = sum { ("=" | "→") sum }
//! sum     = product { ("+" | "-") product }     "-" only inside brackets
//! product = atom { "*" atom | "√" atom }
//! atom    = number | "√" atom | "(" sum ")" | "|" sum "|"
//! ```

use crate::grading::answer::model::WrittenValue;
use crate::grading::answer::tokenize::token::{Parsed, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// The limit on nested brackets and roots. No calculation by hand goes this deep.
const MAX_DEPTH: u8 = 4;

/// Parses a number, a calculation, or a chain of them.
pub fn parse_value(tokens: &[Token]) -> Option<Parsed<WrittenValue>> {
    let Parsed { mut value, mut length } = parse_side(tokens)?;
    while let [link, rest @ ..] = &tokens[length..]
        && link.is_symbol("=→")
        && let Some(next) = parse_side(rest)
    {
        if link.is_symbol("=") {
            value = equate(value, next.value);
        } else if continues_as_cell(&rest[next.length..]) {
            // In `6 → 4,2`, the arrow leads to the next cell.
            break;
        } else {
            // `34 → 28` gives the old value and then the new one.
            value = next.value;
        }
        length += 1 + next.length;
    }
    Some(Parsed::new(value, length))
}

/// Parses a number with a decimal comma, such as `2,41`, as much of the world writes it.
pub fn parse_decimal_comma(tokens: &[Token]) -> Option<Parsed<WrittenValue>> {
    let [integer_part, comma, decimals, ..] = tokens else { return None };
    if !comma.is_symbol(",") || comma.spaces_before > 0 || decimals.spaces_before > 0 {
        return None;
    }
    let fraction = f64::from(decimals.integer()?) / 10f64.powi(decimals.length.into());
    let number = f64::from(integer_part.integer()?) + fraction;
    Some(Parsed::new(number.into(), 3))
}

/// Combines the two sides of an `=`. Both extremes are kept, so that marking notices a wrong side.
fn equate(left: WrittenValue, right: WrittenValue) -> WrittenValue {
    let [left_min, left_max] = left.extremes;
    let [right_min, right_max] = right.extremes;
    WrittenValue {
        extremes: [left_min.min(right_min), left_max.max(right_max)],
        terms: left.terms.or(right.terms),
    }
}

/// Whether a comma and an integer follow, so that the number before them is a cell's x.
fn continues_as_cell(tokens: &[Token]) -> bool {
    matches!(tokens, [comma, y, ..] if comma.is_symbol(",") && y.integer().is_some())
}

/// Parses one side of an equation, and keeps its terms if it is a plain sum of two numbers.
fn parse_side(tokens: &[Token]) -> Option<Parsed<WrittenValue>> {
    let sum = parse_sum(tokens, 0)?;
    let mut value = WrittenValue::from(sum.value);
    if let [left, plus, right] = &tokens[..sum.length]
        && plus.is_symbol("+")
        && let (Some(left), Some(right)) = (left.number(), right.number())
    {
        value.terms = Some([left, right]);
    }
    Some(Parsed::new(value, sum.length))
}

fn parse_sum(tokens: &[Token], depth: u8) -> Option<Parsed<f64>> {
    // Outside brackets, `-` is a dash between two things rather than a minus.
    let operators = if depth > 0 { "+-" } else { "+" };
    let mut sum = parse_product(tokens, depth)?;
    while let [operator, rest @ ..] = &tokens[sum.length..]
        && operator.is_symbol(operators)
        && let Some(term) = parse_product(rest, depth)
    {
        sum.value += if operator.is_symbol("+") { term.value } else { -term.value };
        sum.length += 1 + term.length;
    }
    Some(sum)
}

fn parse_product(tokens: &[Token], depth: u8) -> Option<Parsed<f64>> {
    let mut product = parse_atom(tokens, depth)?;
    while let Some(next) = tokens.get(product.length) {
        let factor_start = if next.is_symbol("*×·") {
            product.length + 1
        } else if next.is_word(&[Word::SquareRoot]) && next.spaces_before == 0 {
            // `3√2` multiplies without an operator.
            product.length
        } else {
            break;
        };
        let Some(factor) = parse_atom(&tokens[factor_start..], depth) else { break };
        product.value *= factor.value;
        product.length = factor_start + factor.length;
    }
    Some(product)
}

fn parse_atom(tokens: &[Token], depth: u8) -> Option<Parsed<f64>> {
    if depth >= MAX_DEPTH {
        return None;
    }
    let (first, rest) = tokens.split_first()?;
    let parse_until = |closer: &str| {
        let inner = parse_sum(rest, depth + 1)?;
        let is_closed = rest.get(inner.length)?.is_symbol(closer);
        is_closed.then_some(Parsed::new(inner.value, inner.length + 2))
    };
    match first.kind {
        TokenKind::Word(Word::SquareRoot) => {
            let inner = parse_atom(rest, depth + 1)?;
            Some(Parsed::new(inner.value.sqrt(), inner.length + 1))
        }
        TokenKind::Symbol('(') => parse_until(")"),
        TokenKind::Symbol('|') => {
            let inner = parse_until("|")?;
            Some(Parsed::new(inner.value.abs(), inner.length))
        }
        _ => Some(Parsed::new(first.number()?, 1)),
    }
}

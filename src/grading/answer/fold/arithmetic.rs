//! The working that students write for a figure: `6`, `1+5 = 6`, `2+3√2`, `|4-0| + |1-3|`.

use crate::grading::answer::model::Value;
use crate::grading::answer::tokenize::token::{Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// No working by hand has more brackets around it.
const MAX_DEPTH: u8 = 4;

/// A number, and how many tokens it took.
type Worked = Option<(f64, usize)>;

/// The value that these tokens begin with, and its length.
pub fn value(tokens: &[Token]) -> Option<(Value, usize)> {
    let (mut value, mut length) = side(tokens)?;
    while let [link, rest @ ..] = &tokens[length..]
        && link.is_symbol("=→")
        && let Some((next, more)) = side(rest)
    {
        let is_cell = matches!(&rest[more..], [comma, y, ..] if comma.is_symbol(",") && y.integer().is_some());
        value = match link.kind {
            TokenKind::Symbol('=') => Value {
                sides: [value.sides[0].min(next.sides[0]), value.sides[1].max(next.sides[1])],
                terms: value.terms.or(next.terms),
            },
            _ if is_cell => break,
            // `34 → 28` gives the old figure, and then the new.
            _ => next,
        };
        length += 1 + more;
    }
    Some((value, length))
}

fn side(tokens: &[Token]) -> Option<(Value, usize)> {
    let (total, length) = sum(tokens, 0)?;
    let terms = match &tokens[..length] {
        [a, plus, b] if plus.is_symbol("+") => a.number().zip(b.number()).map(<[f64; 2]>::from),
        _ => None,
    };
    Some((Value { terms, ..total.into() }, length))
}

/// Outside brackets, a minus is a dash between two things.
fn sum(tokens: &[Token], depth: u8) -> Worked {
    let (mut total, mut length) = product(tokens, depth)?;
    while let [sign, rest @ ..] = &tokens[length..]
        && sign.is_symbol(if depth > 0 { "+-" } else { "+" })
        && let Some((term, more)) = product(rest, depth)
    {
        total += if sign.is_symbol("+") { term } else { -term };
        length += 1 + more;
    }
    Some((total, length))
}

fn product(tokens: &[Token], depth: u8) -> Worked {
    let (mut total, mut length) = atom(tokens, depth)?;
    while let Some(next) = tokens.get(length)
        && let sign = usize::from(next.is_symbol("*×·"))
        && (sign == 1 || (next.is_word(&[Word::SquareRoot]) && next.spaces_before == 0))
        && let Some((factor, more)) = atom(&tokens[length + sign..], depth)
    {
        total *= factor;
        length += sign + more;
    }
    Some((total, length))
}

fn atom(tokens: &[Token], depth: u8) -> Worked {
    let (first, rest) = tokens.split_first().filter(|_| depth < MAX_DEPTH)?;
    let closed_by = |sign| {
        let (inner, length) = sum(rest, depth + 1)?;
        rest.get(length)?.is_symbol(sign).then_some((inner, length + 2))
    };
    match first.kind {
        TokenKind::Word(Word::SquareRoot) => {
            atom(rest, depth + 1).map(|(inner, length)| (inner.sqrt(), length + 1))
        }
        TokenKind::Symbol('(') => closed_by(")"),
        TokenKind::Symbol('|') => closed_by("|").map(|(inner, length)| (inner.abs(), length)),
        _ => Some((first.number()?, 1)),
    }
}

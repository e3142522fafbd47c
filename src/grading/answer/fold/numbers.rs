//! Finding the numbers that are rounds, figures and costs.

use super::arithmetic;
use super::driver::fold;
use crate::grading::answer::model::Value;
use crate::grading::answer::tokenize::token::{Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::search::NodeValue;

/// How many tokens may stand between a label and its number.
const REACH: usize = 8;

/// The place of the number that a line begins with, after any bullet or bracket.
pub fn leading(tokens: &[Token]) -> Option<usize> {
    let at = tokens.iter().position(|token| !matches!(token.kind, TokenKind::Symbol(_)))?;
    tokens[at].integer().map(|_| at)
}

/// Folds `Round 3`, and `3.` at the head of a line. `is_numbered` is for `3,4,1`.
pub fn rounds(tokens: &[Token], is_numbered: bool) -> Vec<Token> {
    let is_said = |token: &&Token| !matches!(token.kind, TokenKind::Symbol(_));
    let lead = leading(tokens).filter(|&at| {
        let (after, next) = (&tokens[at + 1..], tokens[at + 1..].iter().find(is_said));
        let is_marked = after.first().is_some_and(|sign| sign.is_symbol(".):]"))
            || tokens[..at].iter().any(|sign| sign.is_symbol("#"));
        let has_cell = after.iter().any(|token| token.node().is_some());
        let is_bracketed = after.iter().take(2).any(|sign| sign.is_symbol("("));
        match next {
            Some(next) if next.is_word(&[Word::Rounds]) => has_cell && next.spaces_before == 0,
            Some(next) if next.number().is_some() => {
                is_marked
                    || (is_numbered
                        && after
                            .iter()
                            .filter_map(Token::number)
                            .nth(usize::from(!has_cell))
                            .is_some())
                    || (is_bracketed && has_cell)
            }
            Some(_) => true,
            None => is_marked,
        }
    });
    let ends_lead = lead.and_then(|at| tokens.get(at + 1)).filter(|sign| sign.is_symbol(".):"));
    let mut last = None;
    fold(tokens, |done, rest| {
        let is_term = done.last().is_some_and(|sign| sign.is_symbol("+=*"));
        let (round, length) = match rest {
            [number, ..] if lead == Some(tokens.len() - rest.len()) => (number.integer()?, 1),
            // The later rounds of a line are marked as its first is.
            [number, sign, _, ..]
                if !is_term && ends_lead.is_some_and(|first| first.kind == sign.kind) =>
            {
                (number.integer().filter(|&number| Some(number.wrapping_sub(1)) == last)?, 1)
            }
            [word, after @ ..] if word.is_word(&[Word::Round]) => {
                let at = after.iter().take(3).position(|token| !token.is_symbol("#:=\"'"))?;
                (after[at].integer()?, at + 2)
            }
            _ => return None,
        };
        last = Some(round);
        Some((TokenKind::Round(round), length))
    })
}

/// Drops the `(n)` of `f(n)`, and makes `G + H` a name for F.
pub fn figure_names(tokens: &[Token]) -> Vec<Token> {
    let is_name = |token: &Token| matches!(token.kind, TokenKind::Word(Word::ValueName(_)));
    let short = fold(tokens, |_, rest| match rest {
        [name, open, n, close, ..]
            if is_name(name)
                && open.is_symbol("(")
                && n.is_word(&[Word::Qualifier, Word::X, Word::S])
                && close.is_symbol(")") =>
        {
            Some((name.kind, 4))
        }
        [name, dash, cost, ..]
            if is_name(name)
                && dash.is_symbol("-")
                && cost.is_word(&[Word::Cost, Word::Qualifier]) =>
        {
            Some((name.kind, 3))
        }
        [term, open, name, close, ..]
            if term.number().is_some()
                && open.is_symbol("(")
                && is_name(name)
                && close.is_symbol(")") =>
        {
            Some((term.kind, 4))
        }
        _ => None,
    });
    fold(&short, |done, rest| match rest {
        [g, plus, h, ..] if is_name(g) && plus.is_symbol("+") && is_name(h) => {
            Some((TokenKind::Word(Word::ValueName(NodeValue::F)), 3))
        }
        // It only names a term of a longer sum.
        [name, ..] if is_name(name) && done.last()?.is_symbol("+") => {
            Some((TokenKind::Word(Word::Filler), 1))
        }
        _ => None,
    })
}

/// Folds each number that has a label: `F=6`, `f(4,1)=6`, `F/G/H 6/0/6`, `cost 8`, `12 rounds`.
/// With `has_fractions`, `2,41` after a label is one number.
pub fn labeled(tokens: &[Token], has_fractions: bool) -> Vec<Token> {
    let (mut done, mut at) = (Vec::new(), 0);
    while let Some(&first) = tokens.get(at) {
        let rest = &tokens[at..];
        let (kinds, length) = figures(rest, has_fractions)
            .or_else(|| result(rest, has_fractions).map(|(kind, length)| (vec![kind], length)))
            .unwrap_or_else(|| (vec![first.kind], 1));
        done.extend(kinds.into_iter().map(|kind| Token { kind, ..first }));
        at += length;
    }
    done
}

/// Folds each number that is left.
pub fn bare(tokens: &[Token]) -> Vec<Token> {
    fold(tokens, |_, rest| {
        let (value, length) = arithmetic::value(rest).filter(|_| !rest[0].is_symbol("|"))?;
        Some((TokenKind::UnlabeledValue(value), length))
    })
}

fn figures(tokens: &[Token], has_fractions: bool) -> Option<(Vec<TokenKind>, usize)> {
    let name = |at: usize| {
        if let TokenKind::Word(Word::ValueName(figure)) = tokens.get(at)?.kind {
            Some(figure)
        } else {
            None
        }
    };
    let (mut names, mut at) = (vec![name(0)?], 1);
    while names.len() < 3
        && let next = at + usize::from(tokens.get(at)?.is_symbol(",/"))
        && let Some(figure) = name(next)
    {
        names.push(figure);
        at = next + 1;
    }
    let mut kinds = Vec::new();
    if let [cell, equals, ..] = &tokens[at..]
        && cell.node().is_some()
        && equals.is_symbol("=:")
    {
        kinds.push(cell.kind);
        at += 1;
    }
    for (index, &figure) in names.iter().enumerate() {
        let between = match (index, names.len()) {
            (0, 1) => "=:)]*\"'\t",
            (0, _) => "=:()[]\t",
            _ => ",/\t",
        };
        let (value, length) =
            value_after(&tokens[at..], between, has_fractions && names.len() == 1)?;
        kinds.push(TokenKind::LabeledValue(figure, value));
        at += length;
    }
    Some((kinds, at))
}

fn result(tokens: &[Token], has_fractions: bool) -> Option<(TokenKind, usize)> {
    let is_count =
        |at: usize| tokens.get(at).is_some_and(|word| word.is_word(&[Word::Rounds, Word::Node]));
    let (label, rest) = tokens.split_first()?;
    if let Some(count) = label.integer() {
        let more = rest.first()?.is_word(&[Word::More]).then_some(TokenKind::Word(Word::More));
        return Some((more.or(is_count(1).then_some(TokenKind::Count(count)))?, 2));
    }
    let TokenKind::Word(word @ (Word::Cost | Word::Rounds | Word::More)) = label.kind else {
        return None;
    };
    let (value, length) = value_after(rest, "=:,;|*\"'\t", has_fractions)?;
    let is_cell = matches!(&rest[length..], [comma, y, ..] if comma.is_symbol(",") && y.spaces_before == 0 && y.integer().is_some());
    let kind = match word {
        _ if is_cell || is_count(length + 1) && rest[length].is_word(&[Word::Rounds]) => {
            return None;
        }
        Word::More => label.kind,
        Word::Rounds if value.sides[1].fract() == 0.0 => TokenKind::Count(value.sides[1] as u32),
        _ => TokenKind::Cost(value),
    };
    Some((kind, length + 1))
}

/// The value after a label, past small words and these signs.
fn value_after(tokens: &[Token], between: &str, has_fractions: bool) -> Option<(Value, usize)> {
    let is_between = |token: &Token| {
        token.is_symbol(between) || token.is_stop_word() || token.is_word(&[Word::Cost])
    };
    let from = tokens.iter().take(REACH).position(|token| !is_between(token))?;
    if let Some(number) = decimal_comma(&tokens[from..]).filter(|_| has_fractions) {
        return Some((number.into(), from + 3));
    }
    arithmetic::value(&tokens[from..]).map(|(value, length)| (value, from + length))
}

/// `2,41`, as much of the world writes it.
pub fn decimal_comma(tokens: &[Token]) -> Option<f64> {
    let [whole, comma, decimals, ..] = tokens else { return None };
    let fraction = f64::from(decimals.integer()?) / 10f64.powi(decimals.length.into());
    (comma.is_symbol(",") && comma.spaces_before == 0 && decimals.spaces_before == 0)
        .then_some(f64::from(whole.integer()?) + fraction)
}

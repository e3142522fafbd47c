//! Folds numbers into values: F, G and H (`F=6`), costs (`cost 8`) and counts (`12 rounds`).
//!
//! Numbers that are still left after every other pass become unlabeled values.

use super::arithmetic::{parse_decimal_comma, parse_value};
use super::driver::fold;
use crate::grading::answer::model::WrittenValue;
use crate::grading::answer::tokenize::token::{Parsed, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::search::NodeValue;

/// How many tokens after a label are searched for its number.
const VALUE_LOOKAHEAD: usize = 8;

/// A combined label such as `F/G/H` has at most this many names.
const MAX_NAMES: usize = 3;

/// Reduces each way of naming F, G or H to one token: `f(n)`, `f-cost` and `G + H` all become `F`.
pub fn simplify_value_names(tokens: &[Token]) -> Vec<Token> {
    let simplified = drop_formulas(fold(tokens, |_, rest| drop_suffix(rest)));
    fold(&simplified, |earlier, rest| match rest {
        [g, plus, h, ..] if g.is_value_name() && plus.is_symbol("+") && h.is_value_name() => {
            Some(Parsed::new(TokenKind::Word(Word::ValueName(NodeValue::F)), 3))
        }
        // After a plus, the name only describes a term of a longer sum.
        [name, ..] if name.is_value_name() && earlier.last()?.is_symbol("+") => {
            Some(Parsed::new(TokenKind::Word(Word::Filler), 1))
        }
        _ => None,
    })
}

/// Reduces `g(A) + h(A)`, and `f(A) = g(A) + h(A)`, to `f(A)`.
fn drop_formulas(tokens: Vec<Token>) -> Vec<Token> {
    if !tokens.iter().any(|token| token.is_symbol("+")) {
        return tokens;
    }
    let mut simplified: Vec<Token> = Vec::new();
    let mut rest = &tokens[..];
    while let Some((&first, after_first)) = rest.split_first() {
        if let [left, node, plus, right, same_node, after @ ..] = rest
            && let (Some(NodeValue::G), Some(NodeValue::H))
            | (Some(NodeValue::H), Some(NodeValue::G)) = (left.value_name(), right.value_name())
            && plus.is_symbol("+")
            && node.is_node()
            && node.node() == same_node.node()
        {
            let follows_f = matches!(&simplified[..], [.., f, earlier_node, equals]
                if f.is_value_name() && earlier_node.node() == node.node() && equals.is_symbol("="));
            if follows_f {
                simplified.pop();
            } else {
                let kind = TokenKind::Word(Word::ValueName(NodeValue::F));
                simplified.extend([Token { kind, ..first }, *node]);
            }
            rest = after;
        } else {
            simplified.push(first);
            rest = after_first;
        }
    }
    simplified
}

/// Drops the suffix from `f(n)`, `f-cost` or `5(h)`.
fn drop_suffix(tokens: &[Token]) -> Option<Parsed<TokenKind>> {
    match tokens {
        [first, open, inner, close, ..] if open.is_symbol("(") && close.is_symbol(")") => {
            let is_function_call =
                first.is_value_name() && inner.is_word(&[Word::Qualifier, Word::X, Word::S]);
            let is_annotated_number = first.number().is_some() && inner.is_value_name();
            (is_function_call || is_annotated_number).then_some(Parsed::new(first.kind, 4))
        }
        [name, dash, suffix, ..]
            if name.is_value_name()
                && dash.is_symbol("-")
                && suffix.is_word(&[Word::Cost, Word::Qualifier]) =>
        {
            Some(Parsed::new(name.kind, 3))
        }
        _ => None,
    }
}

/// Folds each number that has a label: `F=6`, `f(4,1)=6`, `F/G/H 6/0/6`, `cost 8`, `12 rounds`.
/// With `allows_decimal_comma`, `2,41` after a label is one number.
pub fn fold_labeled(tokens: &[Token], allows_decimal_comma: bool) -> Vec<Token> {
    // `fold` does not fit here, because a run such as `F/G/H 6/0/6` becomes several tokens.
    let mut folded = Vec::new();
    let mut rest = tokens;
    while let Some(&first) = rest.first() {
        let length = if let Some(values) = parse_node_values(rest, allows_decimal_comma) {
            folded.extend(values.value.into_iter().map(|kind| Token { kind, ..first }));
            values.length
        } else if let Some(result) = parse_cost_or_count(rest, allows_decimal_comma) {
            folded.push(Token { kind: result.value, ..first });
            result.length
        } else {
            folded.push(first);
            1
        };
        rest = &rest[length..];
    }
    folded
}

/// Folds every remaining number or calculation.
pub fn fold_unlabeled(tokens: &[Token]) -> Vec<Token> {
    fold(tokens, |_, rest| {
        // Without a label, a bar is a table's border rather than an absolute value.
        if rest[0].is_symbol("|") {
            return None;
        }
        let Parsed { value, length } = parse_value(rest)?;
        Some(Parsed::new(TokenKind::UnlabeledValue(value), length))
    })
}

/// Parses one or more names and then as many values. For `f(4,1)=6`, the node comes out first.
fn parse_node_values(
    tokens: &[Token],
    allows_decimal_comma: bool,
) -> Option<Parsed<Vec<TokenKind>>> {
    let Parsed { value: names, mut length } = parse_value_names(tokens)?;

    let mut kinds = Vec::new();
    if let [node, equals, ..] = &tokens[length..]
        && node.is_node()
        && equals.is_symbol("=:")
    {
        kinds.push(node.kind);
        length += 1;
    }

    // With several names, a comma separates their values and cannot be a decimal comma.
    let has_one_name = names.len() == 1;
    for (index, &name) in names.iter().enumerate() {
        let separators = match index {
            0 if has_one_name => "=:)]*\"'\t",
            0 => "=:()[]\t",
            _ => ",/\t",
        };
        let parsed =
            parse_after_label(&tokens[length..], separators, allows_decimal_comma && has_one_name)?;
        kinds.push(TokenKind::LabeledValue(name, parsed.value));
        length += parsed.length;
    }
    Some(Parsed::new(kinds, length))
}

/// Parses `F`, `F G` or `F/G/H`. Fails if the line ends with them, since no value can follow.
fn parse_value_names(tokens: &[Token]) -> Option<Parsed<Vec<NodeValue>>> {
    let mut names = vec![tokens.first()?.value_name()?];
    let mut length = 1;
    while names.len() < MAX_NAMES {
        let next = if tokens.get(length)?.is_symbol(",/") { length + 1 } else { length };
        let Some(name) = tokens.get(next).and_then(Token::value_name) else { break };
        names.push(name);
        length = next + 1;
    }
    Some(Parsed::new(names, length))
}

/// Parses a cost or a count, whose number may come before or after its word. The number in
/// `3 more` is dropped.
fn parse_cost_or_count(tokens: &[Token], allows_decimal_comma: bool) -> Option<Parsed<TokenKind>> {
    let (first, rest) = tokens.split_first()?;
    match first.kind {
        TokenKind::Integer(count) => match rest.first()?.kind {
            TokenKind::Word(Word::More) => Some(Parsed::new(TokenKind::Word(Word::More), 2)),
            TokenKind::Word(Word::Rounds | Word::Node) => {
                Some(Parsed::new(TokenKind::Count(count), 2))
            }
            _ => None,
        },
        TokenKind::Word(label @ (Word::Cost | Word::Rounds | Word::More)) => {
            let Parsed { value, length } =
                parse_after_label(rest, "=:,;|*\"'\t", allows_decimal_comma)?;
            if claims_previous_number(&rest[length..]) {
                return None;
            }
            let [_, max] = value.extremes;
            let kind = match label {
                Word::More => first.kind,
                Word::Rounds if max.fract() == 0.0 => TokenKind::Count(max as u32),
                _ => TokenKind::Cost(value),
            };
            Some(Parsed::new(kind, length + 1))
        }
        _ => None,
    }
}

/// Whether the number before these tokens belongs to them, as the 4 does in `4,1` and `4 rounds`.
fn claims_previous_number(tokens: &[Token]) -> bool {
    match tokens {
        [comma, y, ..] if comma.is_symbol(",") => y.spaces_before == 0 && y.integer().is_some(),
        [word, ..] => word.is_word(&[Word::Rounds]),
        [] => false,
    }
}

/// Parses the value after a label, skipping stop words, the word `cost` and the `separators`.
fn parse_after_label(
    tokens: &[Token],
    separators: &str,
    allows_decimal_comma: bool,
) -> Option<Parsed<WrittenValue>> {
    let is_skipped = |token: &Token| {
        token.is_symbol(separators) || token.is_stop_word() || token.is_word(&[Word::Cost])
    };
    let skipped = tokens.iter().take(VALUE_LOOKAHEAD).position(|token| !is_skipped(token))?;

    let rest = &tokens[skipped..];
    let parsed = if allows_decimal_comma {
        parse_decimal_comma(rest).or_else(|| parse_value(rest))?
    } else {
        parse_value(rest)?
    };
    Some(Parsed::new(parsed.value, skipped + parsed.length))
}

//! Folds pairs of numbers into grid cells, in two passes.
//!
//! The first pass takes the cells that are certain: `(4,1)` and `x=4, y=1`. The second takes cells
//! without brackets, such as `4,1 4,2` or `4 1; 4 2`. It tries each possible separator on the whole
//! line, and chooses the one that leaves the fewest numbers outside a pair.

use super::driver::fold;
use crate::grading::answer::tokenize::token::{Notation, Parsed, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// How many tokens may stand between the parts of `x=4, y=1`.
const MAX_SKIPPED_TOKENS: usize = 4;

/// A run of this many numbers is too long for one cell with its values, so it is a list of cells.
const MIN_CELL_LIST_LENGTH: usize = 8;

/// Folds the cells that have brackets or labeled coordinates.
pub fn fold_explicit(tokens: &[Token]) -> Vec<Token> {
    fold(tokens, |earlier, rest| {
        parse_bracketed(earlier.last(), rest).or_else(|| parse_labeled(rest))
    })
}

/// Parses `(4,1)`, `[4 1]` and the like.
fn parse_bracketed(previous: Option<&Token>, tokens: &[Token]) -> Option<Parsed<TokenKind>> {
    let TokenKind::Symbol(bracket @ ('(' | '[' | '{' | '<')) = tokens.first()?.kind else {
        return None;
    };
    let y_index = if tokens.get(2)?.is_symbol(",;|/") { 3 } else { 2 };
    let x = tokens[1].integer()?;
    let y = tokens.get(y_index)?.integer()?;
    if !tokens.get(y_index + 1)?.is_symbol(")]}>") {
        return None;
    }

    let kind = match previous.map(|token| token.kind) {
        // In `(4,1) [0,6]`, the different brackets hold something other than a cell.
        Some(TokenKind::Node(_, Notation::Bracketed(other))) if other != bracket => {
            TokenKind::NumberPair(x, y)
        }
        _ => TokenKind::cell(x, y, Notation::Bracketed(bracket))?,
    };
    Some(Parsed::new(kind, y_index + 2))
}

/// One labeled coordinate.
enum Coordinate {
    X(u32),
    Y(u32),
}

/// Parses `x=4, y=1`, `row 1 col 4` or `1行4列`.
fn parse_labeled(tokens: &[Token]) -> Option<Parsed<TokenKind>> {
    let first = parse_coordinate(tokens)?;
    let second_start = first.length + count_skipped(&tokens[first.length..], ",;\t\"'");
    let second = parse_coordinate(&tokens[second_start..])?;

    match (first.value, second.value) {
        (Coordinate::X(x), Coordinate::Y(y)) | (Coordinate::Y(y), Coordinate::X(x)) => {
            let cell = TokenKind::cell(x, y, Notation::Labeled)?;
            Some(Parsed::new(cell, second_start + second.length))
        }
        _ => None,
    }
}

/// Parses `x=4`, or `4列` with the axis directly after the number.
fn parse_coordinate(tokens: &[Token]) -> Option<Parsed<Coordinate>> {
    let on_axis = |axis: &Token, number: u32| match axis.kind {
        TokenKind::Word(Word::X) => Some(Coordinate::X(number)),
        TokenKind::Word(Word::Y | Word::Row) => Some(Coordinate::Y(number)),
        _ => None,
    };

    let (first, rest) = tokens.split_first()?;
    if let Some(number) = first.integer() {
        let axis = rest.first().filter(|axis| axis.spaces_before == 0)?;
        Some(Parsed::new(on_axis(axis, number)?, 2))
    } else {
        let skipped = count_skipped(rest, "=:\"'");
        let number = rest.get(skipped)?.integer()?;
        Some(Parsed::new(on_axis(first, number)?, skipped + 2))
    }
}

/// Counts the leading tokens that are among `symbols` or are words such as `coordinate` and `is`.
fn count_skipped(tokens: &[Token], symbols: &str) -> usize {
    tokens
        .iter()
        .take(MAX_SKIPPED_TOKENS)
        .take_while(|token| token.is_symbol(symbols) || token.is_word(&[Word::Node, Word::Filler]))
        .count()
}

/// What stands between the two numbers of a cell that has no brackets.
#[derive(Clone, Copy, PartialEq)]
enum Separator {
    /// A symbol with no spaces around it.
    Tight(char),
    /// A symbol with or without spaces around it.
    Padded(char),
    Space,
}

/// The likeliest comes first, and wins a tie.
const SEPARATORS: [Separator; 8] = [
    Separator::Tight(','),
    Separator::Padded(','),
    Separator::Tight('/'),
    Separator::Tight('-'),
    Separator::Space,
    Separator::Padded('\t'),
    Separator::Padded(';'),
    Separator::Padded('|'),
];

/// The token indices of consecutive integers that one separator joins.
type Run = Vec<usize>;

impl Separator {
    fn is_comma(self) -> bool {
        matches!(self, Self::Tight(',') | Self::Padded(','))
    }

    /// The index of the integer that this separator joins to the one at `index`.
    fn next_integer(self, tokens: &[Token], index: usize) -> Option<usize> {
        let next = match (self, &tokens[index + 1..]) {
            (Self::Space, _) => index + 1,
            (Self::Tight(symbol), [separator, number, ..])
                if separator.kind == TokenKind::Symbol(symbol)
                    && separator.spaces_before == 0
                    && number.spaces_before == 0 =>
            {
                index + 2
            }
            (Self::Padded(symbol), [separator, ..])
                if separator.kind == TokenKind::Symbol(symbol) =>
            {
                index + 2
            }
            _ => return None,
        };
        tokens.get(next)?.integer().map(|_| next)
    }

    /// Groups all the integers of a line into runs. An integer by itself is a run of one.
    fn runs(self, tokens: &[Token]) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut index = 0;
        while index < tokens.len() {
            if tokens[index].integer().is_some() {
                let mut run = vec![index];
                while let Some(next) = self.next_integer(tokens, index) {
                    run.push(next);
                    index = next;
                }
                runs.push(run);
            }
            index += 1;
        }
        runs
    }
}

/// Two integers that may be a cell.
#[derive(Clone, Copy)]
struct IntegerPair {
    /// How many tokens after the x the y is.
    y_offset: usize,
    notation: Notation,
}

/// Folds the cells that have no brackets.
pub fn fold_unbracketed(tokens: &[Token]) -> Vec<Token> {
    let Some((separator, runs)) = best_separator(tokens) else { return tokens.to_vec() };
    let candidates = find_candidates(tokens.len(), separator, &runs);

    // Numbers after a cell from the first pass are its values, until a label or a round begins.
    let mut follows_cell = false;
    fold(tokens, |_, rest| {
        match rest[0].kind {
            TokenKind::Node(..) => follows_cell = true,
            TokenKind::Word(Word::Role(_) | Word::Parent) | TokenKind::Round(_) => {
                follows_cell = false
            }
            _ => {}
        }

        let IntegerPair { y_offset, notation } = candidates[tokens.len() - rest.len()]?;
        let x = rest[0].integer()?;
        let y = rest[y_offset].integer()?;
        let kind = match notation {
            Notation::Guessed if follows_cell => return None,
            _ if follows_cell => TokenKind::NumberPair(x, y),
            _ => TokenKind::cell(x, y, notation)?,
        };
        Some(Parsed::new(kind, y_offset + 1))
    })
}

/// The separator that best divides the line's integers into pairs, with the runs that it forms.
fn best_separator(tokens: &[Token]) -> Option<(Separator, Vec<Run>)> {
    // On a line that already has a cell, only a comma is enough evidence of another.
    let has_cells = tokens.iter().any(Token::is_node);
    SEPARATORS
        .into_iter()
        .filter(|separator| !has_cells || separator.is_comma())
        .map(|separator| (separator, separator.runs(tokens)))
        .filter(|(_, runs)| runs.iter().any(|run| run.len() > 1))
        .min_by_key(|(separator, runs)| {
            // One pair in the usual form `4,1` outweighs any number of leftovers.
            let has_usual_pair =
                *separator == Separator::Tight(',') && runs.iter().any(|run| run.len() == 2);
            let leftovers: usize = runs.iter().map(Vec::len).filter(|&length| length != 2).sum();
            (!has_usual_pair, leftovers)
        })
}

/// For each token of the line, the possible cell that begins there.
fn find_candidates(
    token_count: usize,
    separator: Separator,
    runs: &[Run],
) -> Vec<Option<IntegerPair>> {
    let notation = if separator.is_comma() { Notation::Comma } else { Notation::OtherSeparator };
    let mut candidates = vec![None; token_count];
    for run in runs.iter().filter(|run| run.len() > 1) {
        let is_cell_list = run.len() >= MIN_CELL_LIST_LENGTH && run.len().is_multiple_of(2);
        if run.len() == 2 || is_cell_list {
            for pair in run.chunks(2) {
                candidates[pair[0]] = Some(IntegerPair { y_offset: pair[1] - pair[0], notation });
            }
        } else {
            // This is probably a cell followed by its values.
            candidates[run[0]] =
                Some(IntegerPair { y_offset: run[1] - run[0], notation: Notation::Guessed });
        }
    }
    candidates
}

//! A hand-written lexer that turns one line of text into tokens.
//!
//! `Pick (4,1) -> F=6` becomes the word `Pick`, then `(`, `4`, `,`, `1`, `)`, `→`, the word `F`,
//! `=` and `6`. Full-width characters count as their ASCII forms. Spaces are not tokens, but each
//! token records how many came before it. Any input is accepted.

use unicode_width::UnicodeWidthChar;

use super::node_names::NodeNames;
use super::token::{Notation, Parsed, Token, TokenKind};
use super::vocabulary::{self, MAX_CHINESE_WORD_LENGTH, Word};
use crate::graph::NodeId;
use crate::grid::to_halfwidth;

/// The screen width assumed for a tab or another control character.
const TAB_WIDTH: usize = 4;

/// A token before its place in the line has been added.
struct Lexeme {
    kind: TokenKind,
    length: usize,
    named_node: Option<NodeId>,
}

/// Splits a line into tokens. `names` is `None` unless the problem is a graph.
pub fn tokenize(line: &str, names: Option<&NodeNames>) -> Vec<Token> {
    let chars: Vec<char> = line.chars().map(to_halfwidth).collect();
    let mut widths = line.chars().map(|character| character.width().unwrap_or(TAB_WIDTH) as u32);
    let has_dotted_rounds = starts_with_dotted_round(&chars[count_spaces(&chars)..]);

    let mut tokens = Vec::new();
    let mut position = 0;
    let mut column = 0;
    let mut spaces_before: u8 = 0;
    while position < chars.len() {
        let basic = read_basic_token(&chars[position..], has_dotted_rounds);
        let named = names.and_then(|names| read_node_name(&chars, position, names, basic));
        let Lexeme { kind, length, named_node } =
            named.unwrap_or(Lexeme { kind: basic.value, length: basic.length, named_node: None });

        if kind == TokenKind::Symbol(' ') {
            spaces_before = spaces_before.saturating_add(1);
        } else {
            let length = length.try_into().unwrap_or(u8::MAX);
            tokens.push(Token { kind, column, spaces_before, length, named_node });
            spaces_before = 0;
        }
        column += widths.by_ref().take(length).sum::<u32>();
        position += length;
    }
    tokens
}

/// Reads the number, word or symbol at the beginning of `chars`, which must not be empty.
fn read_basic_token(chars: &[char], has_dotted_rounds: bool) -> Parsed<TokenKind> {
    match chars[0] {
        '0'..='9' if has_dotted_rounds && starts_with_dotted_round(chars) => {
            read_number(chars, Fraction::Forbidden)
        }
        '0'..='9' => read_number(chars, Fraction::Allowed),
        circled @ '①'..='⑳' => {
            Parsed::new(TokenKind::Round(circled as u32 - '①' as u32 + 1), 1)
        }
        letter if letter.is_alphabetic() => {
            read_chinese_round(chars).unwrap_or_else(|| read_word(chars))
        }
        _ => read_symbol(chars),
    }
}

/// Reads a node's name at `position`, unless the `basic` token there is longer.
fn read_node_name(
    line: &[char],
    position: usize,
    names: &NodeNames,
    basic: Parsed<TokenKind>,
) -> Option<Lexeme> {
    let Parsed { value: id, length } = names.longest_match(line, position)?;

    if names.is_tree_search
        && let ['#', after_hash @ ..] = &line[position + length..]
        && let Some(entry) = read_integer(after_hash)
    {
        let kind = TokenKind::Node(id, Notation::Entry(entry.value));
        return Some(Lexeme { kind, length: length + 1 + entry.length, named_node: None });
    }

    let has_other_meaning = matches!(
        basic.value,
        TokenKind::Integer(_) | TokenKind::Decimal(_) | TokenKind::Word(Word::ValueName(_))
    );
    if length == basic.length && has_other_meaning {
        Some(Lexeme { kind: basic.value, length, named_node: Some(id) })
    } else if length >= basic.length {
        Some(Lexeme { kind: TokenKind::Node(id, Notation::Labeled), length, named_node: None })
    } else {
        None
    }
}

fn count_digits(chars: &[char]) -> usize {
    chars.iter().take_while(|character| character.is_ascii_digit()).count()
}

fn count_spaces(chars: &[char]) -> usize {
    chars.iter().take_while(|&&character| character == ' ').count()
}

/// What follows the leading digits, or `None` if there are no digits.
fn skip_digits(chars: &[char]) -> Option<&[char]> {
    let count = count_digits(chars);
    if count > 0 { Some(&chars[count..]) } else { None }
}

/// Whether the text begins like `1.4,1`, where the point ends a round's number and the cell 4,1
/// follows. In `1.0,4.0` the points are decimal points.
fn starts_with_dotted_round(chars: &[char]) -> bool {
    let Some(['.', x @ ..]) = skip_digits(chars) else { return false };
    let Some([',', y @ ..]) = skip_digits(x) else { return false };
    let y = y.strip_prefix(&[' ']).unwrap_or(y);
    let Some(rest) = skip_digits(y) else { return false };
    !matches!(rest, ['.' | ',', '0'..='9', ..])
}

/// Whether a number may continue past a decimal point.
#[derive(Clone, Copy, PartialEq)]
enum Fraction {
    Allowed,
    Forbidden,
}

/// Reads a number such as `4`, `2.41` or `1e+3`.
fn read_number(chars: &[char], fraction: Fraction) -> Parsed<TokenKind> {
    let mut length = count_digits(chars);
    if fraction == Fraction::Allowed
        && let ['.', decimals @ ..] = &chars[length..]
        && count_digits(decimals) > 0
    {
        length += 1 + count_digits(decimals);
    }
    if length > 0
        && let ['e' | 'E', '+' | '-', exponent @ ..] = &chars[length..]
        && count_digits(exponent) > 0
    {
        length += 2 + count_digits(exponent);
    }

    let value: f64 = String::from_iter(&chars[..length]).parse().unwrap_or(f64::INFINITY);
    // The value decides the kind, because spreadsheets write 4 as 4.0.
    let integer = value as u32;
    let is_integer = f64::from(integer) == value;
    let kind = if is_integer { TokenKind::Integer(integer) } else { TokenKind::Decimal(value) };
    Parsed::new(kind, length)
}

fn read_integer(chars: &[char]) -> Option<Parsed<u32>> {
    let number = read_number(chars, Fraction::Forbidden);
    match number.value {
        TokenKind::Integer(integer) if number.length > 0 => {
            Some(Parsed::new(integer, number.length))
        }
        _ => None,
    }
}

/// Reads `第 3 轮`, which means "round 3". Without the 第, `3 轮` is a count of rounds.
fn read_chinese_round(chars: &[char]) -> Option<Parsed<TokenKind>> {
    if chars.first() != Some(&'第') {
        return None;
    }
    let mut position = 1 + count_spaces(&chars[1..]);
    let round = read_integer(&chars[position..])?;
    position += round.length;
    position += count_spaces(&chars[position..]);

    match chars.get(position) {
        Some('轮' | '步' | '次') => {
            Some(Parsed::new(TokenKind::Round(round.value), position + 1))
        }
        _ => None,
    }
}

fn read_word(chars: &[char]) -> Parsed<TokenKind> {
    let look_up = |length: usize| {
        let spelling = String::from_iter(chars.get(..length)?).to_lowercase();
        Some(Parsed::new(TokenKind::Word(vocabulary::meaning(&spelling)?), length))
    };
    let unknown = |length: usize| Parsed::new(TokenKind::Word(Word::Unknown), length);

    if has_case(chars[0]) {
        let length = cased_word_length(chars);
        look_up(length).unwrap_or(unknown(length))
    } else {
        // Chinese has no spaces between words, so the longest known word is taken.
        (1..=MAX_CHINESE_WORD_LENGTH).rev().find_map(look_up).unwrap_or(unknown(1))
    }
}

/// Whether the character is a letter of an alphabet with case, unlike a Chinese character.
fn has_case(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase()
}

/// A capital after a lowercase letter begins a new word, so `openList` is two words.
fn cased_word_length(chars: &[char]) -> usize {
    let continues_word = |previous: char, next: char| {
        has_case(next) && !(previous.is_lowercase() && next.is_uppercase())
    };
    1 + chars.windows(2).take_while(|pair| continues_word(pair[0], pair[1])).count()
}

/// Reads a symbol in one standard form: every right arrow is `→`, every dash is `-`, and so on.
fn read_symbol(chars: &[char]) -> Parsed<TokenKind> {
    let symbol = |symbol, length| Parsed::new(TokenKind::Symbol(symbol), length);
    let word = |word, length| Parsed::new(TokenKind::Word(word), length);
    match chars {
        ['-' | '=', '-' | '=', '>', ..] => symbol('→', 3),
        ['-' | '=' | '—', '>', ..] => symbol('→', 2),
        ['<', '-', ..] => symbol('←', 2),
        ['⇒' | '⟶' | '➔' | '➜', ..] => symbol('→', 1),
        ['—' | '–' | '−', ..] => symbol('-', 1),
        ['│' | '┃', ..] => symbol('|', 1),
        ['≈', ..] => symbol('=', 1),
        ['.', '.', '.', ..] => word(Word::More, 3),
        ['…', ..] => word(Word::More, 1),
        ['∅', ..] => word(Word::Empty, 1),
        ['∞', ..] => word(Word::Infinity, 1),
        ['√', ..] => word(Word::SquareRoot, 1),
        // A tab stays a symbol, because it may separate the fields of a table.
        [space, ..] if space.is_whitespace() && *space != '\t' => symbol(' ', 1),
        _ => symbol(chars[0], 1),
    }
}

//! A line as numbers, words and signs. Later stages fold these into cells, rounds and figures.

use unicode_width::UnicodeWidthChar;

use super::node_names::NodeNames;
use super::vocabulary;
use super::vocabulary::Word;
use crate::grading::answer::model::Value;
use crate::graph::NodeId;
use crate::grid::{Pos, to_halfwidth};
use crate::search::NodeValue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Integer(u32),
    Decimal(f64),
    Word(Word),
    Symbol(char),
    // The rest are folded from those above.
    Round(u32),
    Node(NodeId, Notation),
    /// Two numbers beside a cell, which could be another cell.
    NumberPair(u32, u32),
    LabeledValue(NodeValue, Value),
    Cost(Value),
    Count(u32),
    UnlabeledValue(Value),
}

/// How plainly two numbers are a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// In this kind of bracket.
    Bracketed(char),
    /// `x=4 y=1`, or in a table's column.
    Labeled,
    /// `Sibiu#2`, for an entry of a tree.
    Entry(u32),
    /// `4,1`
    Comma,
    /// `4 1`, `4/1` or `4-1`, as a date or a class may be written too.
    OtherSeparator,
    /// The head of a longer run of numbers.
    Guessed,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Where it begins on screen.
    pub column: u32,
    /// How many spaces come before it.
    pub gap: u8,
    /// How many characters it was written with.
    pub length: u8,
    /// The node of a graph that it spells, where it could also be a figure's letter or a number.
    pub name: Option<NodeId>,
}

impl Token {
    pub fn is_symbol(&self, signs: &str) -> bool {
        matches!(self.kind, TokenKind::Symbol(sign) if signs.contains(sign))
    }

    pub fn is_word(&self, words: &[Word]) -> bool {
        matches!(self.kind, TokenKind::Word(word) if words.contains(&word))
    }

    /// Whether it is a word that only holds a phrase together.
    pub fn is_stop_word(&self) -> bool {
        self.is_word(&[Word::Qualifier, Word::Filler, Word::Of, Word::And, Word::Already])
    }

    pub fn integer(&self) -> Option<u32> {
        if let TokenKind::Integer(number) = self.kind { Some(number) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if self.is_word(&[Word::Infinity]) {
            return Some(f64::INFINITY);
        }
        if let TokenKind::Decimal(number) = self.kind {
            Some(number)
        } else {
            self.integer().map(f64::from)
        }
    }

    pub fn node(&self) -> Option<NodeId> {
        if let TokenKind::Node(id, _) = self.kind { Some(id) } else { None }
    }
}

pub fn cell(x: u32, y: u32, spelling: Notation) -> Option<TokenKind> {
    Some(TokenKind::Node(Pos::new(x.try_into().ok()?, y.try_into().ok()?).into(), spelling))
}

/// Replaces each run of tokens that `rule` knows. It is given the tokens done and those to come,
/// and returns what the run is and its length.
pub fn fold(
    tokens: &[Token],
    mut rule: impl FnMut(&[Token], &[Token]) -> Option<(TokenKind, usize)>,
) -> Vec<Token> {
    let (mut done, mut rest) = (Vec::new(), tokens);
    while let Some(&first) = rest.first() {
        let (kind, length) = rule(&done, rest).unwrap_or((first.kind, 1));
        done.push(Token { kind, name: first.name.filter(|_| kind == first.kind), ..first });
        rest = &rest[length..];
    }
    done
}

pub fn split(line: &str, names: Option<&NodeNames>) -> Vec<Token> {
    let chars: Vec<char> = line.chars().map(to_halfwidth).collect();
    let mut widths = line.chars().map(|c| c.width().unwrap_or(4) as u32);
    let (mut tokens, mut rest, mut column, mut gap) = (Vec::<Token>::new(), &chars[..], 0, 0u8);
    // In `1.4,1` the point ends a round's number.
    let is_dotted = is_numbered_cell(&chars[chars.iter().take_while(|&&c| c == ' ').count()..]);
    while let Some(&first) = rest.first() {
        let named = names.and_then(|names| names.at(&chars, chars.len() - rest.len()));
        let (kind, length) = match first {
            '0'..='9' => number(rest, is_dotted && is_numbered_cell(rest)),
            '①'..='⑳' => (TokenKind::Round(first as u32 - '①' as u32 + 1), 1),
            _ if first.is_alphabetic() => word(rest),
            _ => sign(rest),
        };
        let could_be_other = matches!(
            kind,
            TokenKind::Integer(_) | TokenKind::Decimal(_) | TokenKind::Word(Word::ValueName(_))
        );
        let numbered = named.and_then(|(id, spelled)| {
            let after = rest[spelled..]
                .strip_prefix(&['#'])
                .filter(|_| names.is_some_and(|names| names.has_entries))?;
            let (TokenKind::Integer(entry), length @ 1..) = number(after, true) else {
                return None;
            };
            Some((TokenKind::Node(id, Notation::Entry(entry)), spelled + 1 + length, None))
        });
        let (kind, length, name) = numbered.unwrap_or(match named {
            Some((id, spelled)) if spelled == length && could_be_other => (kind, length, Some(id)),
            Some((id, spelled)) if spelled >= length => {
                (TokenKind::Node(id, Notation::Labeled), spelled, None)
            }
            _ => (kind, length, None),
        });
        if kind == TokenKind::Symbol(' ') {
            gap = gap.saturating_add(1);
        } else {
            let length = length.try_into().unwrap_or(u8::MAX);
            tokens.push(Token { kind, column, gap: std::mem::take(&mut gap), length, name });
        }
        column += widths.by_ref().take(length).sum::<u32>();
        rest = &rest[length..];
    }
    tokens
}

fn digits(chars: &[char]) -> usize {
    chars.iter().take_while(|c| c.is_ascii_digit()).count()
}

/// Whether it begins as `1.4,1` does, and not as `1.0,4.0`.
fn is_numbered_cell(chars: &[char]) -> bool {
    fn after_number<'a>(chars: &'a [char], then: &[char]) -> Option<&'a [char]> {
        chars[Some(digits(chars)).filter(|&count| count > 0)?..].strip_prefix(then)
    }
    let y = after_number(chars, &['.']).and_then(|x| after_number(x, &[',']));
    let y = y.map(|y| y.strip_prefix(&[' ']).unwrap_or(y));
    y.and_then(|y| after_number(y, &[]))
        .is_some_and(|rest| !matches!(rest, ['.' | ',', '0'..='9', ..]))
}

fn number(chars: &[char], is_whole: bool) -> (TokenKind, usize) {
    let mut length = digits(chars);
    if let ['.', decimals @ ..] = &chars[length..]
        && !is_whole
        && digits(decimals) > 0
    {
        length += 1 + digits(decimals);
    }
    if let ['e' | 'E', '+' | '-', exponent @ ..] = &chars[length..]
        && length > 0
        && digits(exponent) > 0
    {
        length += 2 + digits(exponent);
    }
    let value: f64 = String::from_iter(&chars[..length]).parse().unwrap_or(f64::INFINITY);
    // Spreadsheets write 4 as 4.0.
    let whole = Some(value as u32).filter(|&whole| f64::from(whole) == value);
    (whole.map_or(TokenKind::Decimal(value), TokenKind::Integer), length)
}

fn word(chars: &[char]) -> (TokenKind, usize) {
    let is_spelled = |c: &char| c.is_lowercase() || c.is_uppercase();
    let meaning = |length: usize| {
        vocabulary::meaning(&String::from_iter(chars.get(..length)?).to_lowercase())
            .map(|word| (word, length))
    };
    let (word, length) = if is_spelled(&chars[0]) {
        // A capital after a small letter begins the next word, as in `openList`.
        let goes_on = |pair: &&[char]| {
            is_spelled(&pair[1]) && !(pair[0].is_lowercase() && pair[1].is_uppercase())
        };
        let length = 1 + chars.windows(2).take_while(goes_on).count();
        meaning(length).unwrap_or((Word::Unknown, length))
    } else {
        (1..=vocabulary::LONGEST_CHINESE).rev().find_map(meaning).unwrap_or((Word::Unknown, 1))
    };
    // 第 3 轮 is a round, where 3 轮 is a count of them.
    if let ['第', rest @ ..] = chars {
        let from = rest.iter().take_while(|&&c| c == ' ').count();
        if let (TokenKind::Integer(round), length @ 1..) = number(&rest[from..], true) {
            let to =
                from + length + rest[from + length..].iter().take_while(|&&c| c == ' ').count();
            if let Some('轮' | '步' | '次') = rest.get(to) {
                return (TokenKind::Round(round), to + 2);
            }
        }
    }
    (TokenKind::Word(word), length)
}

fn sign(chars: &[char]) -> (TokenKind, usize) {
    let (sign, length) = match chars {
        ['-' | '=', '-' | '=', '>', ..] => ('→', 3),
        ['-' | '=' | '—', '>', ..] => ('→', 2),
        ['<', '-', ..] => ('←', 2),
        ['⇒' | '⟶' | '➔' | '➜', ..] => ('→', 1),
        ['—' | '–' | '−', ..] => ('-', 1),
        ['│' | '┃', ..] => ('|', 1),
        ['≈', ..] => ('=', 1),
        ['.', '.', '.', ..] => return (TokenKind::Word(Word::More), 3),
        ['…', ..] => return (TokenKind::Word(Word::More), 1),
        ['∅', ..] => return (TokenKind::Word(Word::Empty), 1),
        ['∞', ..] => return (TokenKind::Word(Word::Infinity), 1),
        ['√', ..] => return (TokenKind::Word(Word::SquareRoot), 1),
        [space, ..] if space.is_whitespace() && *space != '\t' => (' ', 1),
        _ => (chars[0], 1),
    };
    (TokenKind::Symbol(sign), length)
}

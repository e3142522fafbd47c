//! Finding the pairs of numbers that are cells.

use super::driver::fold;
use crate::grading::answer::tokenize::token::{Notation, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;

/// Folds the cells that brackets or labels leave in no doubt.
pub fn plain(tokens: &[Token]) -> Vec<Token> {
    fold(tokens, |done, rest| {
        let Some((x, y, bracket, length)) = bracketed(rest) else { return labeled(rest) };
        let spelling = Notation::Bracketed(bracket);
        // In `(4,1) [0,6]`, the other brackets hold something else.
        let is_aside = done.last().is_some_and(|last| {
            matches!(last.kind, TokenKind::Node(_, other @ Notation::Bracketed(_)) if other != spelling)
        });
        Some((
            if is_aside { TokenKind::NumberPair(x, y) } else { TokenKind::cell(x, y, spelling)? },
            length,
        ))
    })
}

fn bracketed(tokens: &[Token]) -> Option<(u32, u32, char, usize)> {
    let TokenKind::Symbol(bracket @ ('(' | '[' | '{' | '<')) = tokens.first()?.kind else {
        return None;
    };
    let y_at = 2 + usize::from(tokens.get(2)?.is_symbol(",;|/"));
    let (x, y) = (tokens[1].integer()?, tokens.get(y_at)?.integer()?);
    tokens.get(y_at + 1)?.is_symbol(")]}>").then_some((x, y, bracket, y_at + 2))
}

/// `x=4, y=1`, `row 1 col 4` or `1行4列`.
fn labeled(tokens: &[Token]) -> Option<(TokenKind, usize)> {
    let signs = |from: usize, signs| {
        from + tokens
            .iter()
            .skip(from)
            .take(4)
            .take_while(|token| {
                token.is_symbol(signs) || token.is_word(&[Word::Node, Word::Filler])
            })
            .count()
    };
    let is_axis = |token: &&Token| token.is_word(&[Word::X, Word::Y, Word::Row]);
    let half = |from: usize| {
        let (axis, number, end) = if let Some(number) = tokens.get(from)?.integer() {
            (
                tokens.get(from + 1).filter(|axis| is_axis(axis) && axis.spaces_before == 0)?,
                number,
                from + 2,
            )
        } else {
            let at = signs(from + 1, "=:\"'");
            (tokens.get(from).filter(is_axis)?, tokens.get(at)?.integer()?, at + 1)
        };
        Some((axis.is_word(&[Word::X]), number, end))
    };
    let (is_x, first, end) = half(0)?;
    let (_, second, end) = half(signs(end, ",;\t\"'")).filter(|&(also_x, ..)| also_x != is_x)?;
    let (x, y) = if is_x { (first, second) } else { (second, first) };
    Some((TokenKind::cell(x, y, Notation::Labeled)?, end))
}

/// What stands between the two numbers of a cell with no brackets.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    Tight(char),
    Spaced(char),
    Space,
}

/// The likeliest first.
const JOINTS: [Joint; 8] = {
    use Joint::{Space, Spaced, Tight};
    [Tight(','), Spaced(','), Tight('/'), Tight('-'), Space, Spaced('\t'), Spaced(';'), Spaced('|')]
};

impl Joint {
    /// How many tokens it takes to join one more number to the one before these.
    fn link(self, tokens: &[Token]) -> Option<usize> {
        let length = match (self, tokens) {
            (Self::Space, _) => 1,
            (Self::Tight(joint), [sign, next, ..])
                if sign.kind == TokenKind::Symbol(joint)
                    && sign.spaces_before == 0
                    && next.spaces_before == 0 =>
            {
                2
            }
            (Self::Spaced(joint), [sign, ..]) if sign.kind == TokenKind::Symbol(joint) => 2,
            _ => return None,
        };
        tokens.get(length - 1)?.integer().map(|_| length)
    }

    /// Each run of whole numbers that it joins, as their places.
    fn runs(self, tokens: &[Token]) -> Vec<Vec<usize>> {
        let (mut runs, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            if tokens[at].integer().is_some() {
                let next = |&at: &usize| Some(at + self.link(&tokens[at + 1..])?);
                let run: Vec<usize> = std::iter::successors(Some(at), next).collect();
                at = run[run.len() - 1];
                runs.push(run);
            }
            at += 1;
        }
        runs
    }
}

/// Folds the cells with no brackets, by the joint that leaves the fewest numbers over.
pub fn bare(tokens: &[Token]) -> Vec<Token> {
    let has_cells = tokens.iter().any(|token| token.node().is_some());
    let joints = JOINTS.iter().take(if has_cells { 2 } else { JOINTS.len() });
    let candidates = joints.map(|&joint| (joint, joint.runs(tokens)));
    let best = candidates.filter(|(_, runs)| runs.iter().any(|run| run.len() > 1)).min_by_key(
        |(joint, runs)| {
            let over: usize = runs.iter().map(Vec::len).filter(|&length| length != 2).sum();
            (*joint != Joint::Tight(',') || runs.iter().all(|run| run.len() != 2), over)
        },
    );
    let Some((joint, runs)) = best else { return tokens.to_vec() };
    let spelling = if matches!(joint, Joint::Tight(',') | Joint::Spaced(',')) {
        Notation::Comma
    } else {
        Notation::OtherSeparator
    };

    // For each token that begins a cell: where its second number is, and its spelling.
    let mut pairs = vec![None; tokens.len()];
    for run in runs.iter().filter(|run| run.len() > 1) {
        let (count, spelling) = match run.len() {
            2 => (2, spelling),
            // A round has too few figures to be this long.
            count @ 8.. if count % 2 == 0 => (count, spelling),
            _ => (2, Notation::Guessed),
        };
        run[..count]
            .chunks(2)
            .for_each(|pair| pairs[pair[0]] = Some((pair[1] - pair[0], spelling)));
    }
    let mut follows_cell = false;
    fold(tokens, |_, rest| {
        follows_cell = match rest[0].kind {
            TokenKind::Node(..) => true,
            TokenKind::Word(Word::Role(_) | Word::Parent) | TokenKind::Round(_) => false,
            _ => follows_cell,
        };
        let (to_y, spelling) = pairs[tokens.len() - rest.len()]?;
        let (x, y) = (rest[0].integer()?, rest[to_y].integer()?);
        match spelling {
            Notation::Guessed if follows_cell => None,
            _ if follows_cell => Some((TokenKind::NumberPair(x, y), to_y + 1)),
            _ => Some((TokenKind::cell(x, y, spelling)?, to_y + 1)),
        }
    })
}

//! Telling a node that is called G, or 7, from the figure G and the number 7.

use super::driver::fold;
use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Notation, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;

pub fn fold_names(tokens: &[Token], goal: NodeId) -> Vec<Token> {
    fold(tokens, |done, rest| {
        // The brackets of `f(A)` go, as a cell's do.
        if let (
            [.., Token { kind: TokenKind::Word(Word::ValueName(_)), .. }],
            [open, node, close, ..],
        ) = (done, rest)
            && open.is_symbol("(")
            && close.is_symbol(")")
            && let Some(id) = node.node().or(node.named_node)
        {
            return Some((TokenKind::Node(id, Notation::Labeled), 3));
        }
        let is_other = match rest[0].kind {
            TokenKind::Word(Word::ValueName(_)) => {
                is_label(done, rest) && !ends_path(done, rest, goal)
            }
            _ => is_number(done, rest),
        };
        Some((TokenKind::Node(rest[0].named_node.filter(|_| !is_other)?, Notation::Labeled), 1))
    })
}

/// In `S-B-G = 25`, G is the goal, which is joined on as the nodes before it are.
fn ends_path(done: &[Token], rest: &[Token], goal: NodeId) -> bool {
    let is_letter = |token: &Token| token.is_value_name();
    if rest[0].named_node != Some(goal)
        || done.iter().any(|token| is_letter(token) || token.node() == Some(goal))
        || rest[1..].iter().any(is_letter)
    {
        return false;
    }
    let first_said = done.iter().find(|token| token.node().is_some() || token.is_role_label());
    let is_path = first_said.is_some_and(|word| word.is_word(&[Word::Role(ListRole::Path)]));
    match done {
        [.., joint, node, last]
            if node.node().is_some()
                && (joint.kind, joint.spaces_before) == (last.kind, last.spaces_before) =>
        {
            last.is_symbol("→-") || (is_path && last.is_symbol(","))
        }
        [.., node, last] => {
            is_path && node.node().is_some() && (last.is_symbol("→-") || last.node().is_some())
        }
        _ => false,
    }
}

fn is_label(done: &[Token], rest: &[Token]) -> bool {
    let is_letter = |token: &Token| token.is_value_name();
    let has_value = |tokens: &[Token]| {
        tokens
            .iter()
            .take(2)
            .find(|token| !token.is_symbol("=:"))
            .is_some_and(|value| value.number().is_some())
    };
    let is_call = matches!(rest, [_, open, _, close, equals, ..] if open.is_symbol("(") && close.is_symbol(")") && equals.is_symbol("="));
    let is_term = done.last().is_some_and(|sign| sign.is_symbol("+"))
        || rest.get(1).is_some_and(|sign| sign.is_symbol("+"));
    // What has been said since the last word that gives a role.
    let phrase = done.rsplit(|token| token.is_role_label()).next().unwrap_or_default();
    let role = done.get(done.len().wrapping_sub(phrase.len() + 1)).map(|word| word.kind);
    let is_in_list = matches!(
        role,
        Some(TokenKind::Word(Word::Role(
            ListRole::Open | ListRole::Closed | ListRole::Neighbors | ListRole::Path
        )))
    );
    let follows_node = phrase.iter().any(|token| token.node().is_some());
    // `A=5, G=7` gives each node a number, where `A G=7` gives a figure.
    let assigns = phrase.windows(2).any(|pair| pair[0].node().is_some() && pair[1].is_symbol("="));
    // In `S:0 A:5 G:7`, the nodes before it are followed by their numbers as it is.
    let is_like_others =
        phrase.windows(2).any(|pair| pair[0].node().is_some() && pair[1].is_symbol(":"))
            && !rest[1..].iter().take(4).any(is_letter);
    let is_bracketed = phrase.iter().map(Token::depth_change).sum::<i32>()
        > i32::from(phrase.iter().take(2).any(|open| open.is_symbol("[{")));
    let is_said = match rest.get(1) {
        Some(sign) if sign.is_symbol("=") => {
            !(is_in_list && (assigns || !follows_node))
                && (has_value(&rest[1..]) || rest.get(2).is_some_and(is_letter))
        }
        _ => {
            follows_node
                && has_value(&rest[1..])
                && (is_bracketed
                    || (!is_in_list
                        && !is_like_others
                        && (phrase.iter().any(is_letter)
                            || phrase.iter().filter_map(Token::node).count() == 1)))
        }
    };
    is_call || is_term || is_said
}

fn is_number(done: &[Token], rest: &[Token]) -> bool {
    let is_label = |token: &Token| {
        matches!(
            token.kind,
            TokenKind::Word(Word::ValueName(_) | Word::Round | Word::Rounds | Word::Cost)
        )
    };
    let leads =
        done.iter().all(|token| token.is_symbol("#")) && rest.len() > 2 && rest[1].is_symbol(".):");
    let counts = rest
        .get(1)
        .is_some_and(|next| next.is_symbol("+") || next.is_word(&[Word::Rounds, Word::More]));
    leads
        || counts
        || match done {
            [.., sign] if sign.is_symbol("=+") => true,
            _ if done.iter().rfind(|token| !token.is_stop_word()).is_some_and(is_label) => true,
            [.., last, sign] => sign.is_symbol(":(") && (is_label(last) || last.node().is_some()),
            _ => false,
        }
}

/// Whether a line that could be a table's heading is more than a row of names, as `F, G, H` is not.
/// `first` is the pick that must come next, if the trace has not begun.
pub fn could_head_a_table(tokens: &[Token], first: Option<NodeId>) -> bool {
    let is_above_trace = first.is_some() && tokens.iter().all(|token| token.named_node != first);
    let is_term = |token: &&Token| {
        matches!(
            token.kind,
            TokenKind::Word(Word::Role(_) | Word::Round | Word::Node | Word::Parent)
        )
    };
    let count = tokens.iter().filter(is_term).count();
    !tokens.iter().take_while(|token| !token.is_symbol("(")).any(|token| token.is_symbol(":"))
        && (is_above_trace
            || count > 1
            || tokens.iter().any(|token| token.is_word(&[Word::Node, Word::Round])))
}

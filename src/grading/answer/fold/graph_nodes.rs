//! Decides whether an ambiguous token is the name of a graph node.
//!
//! A graph may have a node called G or 7. In `A, G, B` the G is a node, but in `A G=7` it is the
//! name of A's value and the 7 is a number. The lexer marks such tokens with `named_node`, and this
//! pass turns each into a node unless its surroundings suggest the other meaning.
//!
//! Throughout, `earlier` is the line before the token and `later` is the line after it.

use super::driver::fold;
use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Notation, Parsed, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;

/// How many tokens after one value's name are searched for the next, as in `G:7, H:2`.
const NEXT_NAME_LOOKAHEAD: usize = 4;

/// Turns the ambiguous tokens that are node names into `Node` tokens.
pub fn fold_names(tokens: &[Token], goal: NodeId) -> Vec<Token> {
    fold(tokens, |earlier, rest| {
        if let Some(argument) = parse_function_argument(earlier, rest) {
            return Some(argument);
        }

        let (token, later) = rest.split_first()?;
        let id = token.named_node?;
        let is_node = if token.is_value_name() {
            !is_value_label(earlier, later) || (id == goal && ends_path(earlier, later, goal))
        } else {
            !is_plain_number(earlier, later)
        };
        is_node.then_some(Parsed::new(TokenKind::Node(id, Notation::Labeled), 1))
    })
}

/// Parses the `(A)` of `f(A)`. The brackets become part of the node, as those of a cell do.
fn parse_function_argument(earlier: &[Token], rest: &[Token]) -> Option<Parsed<TokenKind>> {
    let [open, argument, close, ..] = rest else { return None };
    if !(earlier.last()?.is_value_name() && open.is_symbol("(") && close.is_symbol(")")) {
        return None;
    }
    let id = argument.node().or(argument.named_node)?;
    Some(Parsed::new(TokenKind::Node(id, Notation::Labeled), 3))
}

/// Whether the goal's name ends a path. In `S-B-G = 25`, G looks like the label of 25, but it is
/// joined to the path in the same way as the nodes before it.
fn ends_path(earlier: &[Token], later: &[Token], goal: NodeId) -> bool {
    if earlier.iter().any(|token| token.is_value_name() || token.node() == Some(goal))
        || later.iter().any(Token::is_value_name)
    {
        return false;
    }

    let has_path_label = earlier
        .iter()
        .find(|token| token.is_node() || token.is_role_label())
        .is_some_and(|first| first.is_word(&[Word::Role(ListRole::Path)]));
    match earlier {
        [.., previous_link, node, link]
            if node.is_node()
                && previous_link.kind == link.kind
                && previous_link.spaces_before == link.spaces_before =>
        {
            link.is_symbol("→-") || (has_path_label && link.is_symbol(","))
        }
        [.., node, last] => {
            has_path_label && node.is_node() && (last.is_symbol("→-") || last.is_node())
        }
        _ => false,
    }
}

/// Whether the letter F, G or H is used as the name of a value.
fn is_value_label(earlier: &[Token], later: &[Token]) -> bool {
    // `g(A) = 3`
    let is_function_call = matches!(later, [open, argument, close, next, ..]
        if open.is_symbol("(") && close.is_symbol(")")
            && (next.is_symbol("=") || (next.is_symbol("+") && argument.number().is_none())));
    // `G + H`
    let is_term = earlier.last().is_some_and(|previous| previous.is_symbol("+"))
        || later.first().is_some_and(|next| next.is_symbol("+"));
    if is_function_call || is_term {
        return true;
    }
    if ends_route(earlier, later) || begins_neighbors(earlier, later) {
        return false;
    }

    let phrase = Phrase::at_end_of(earlier);
    if later.first().is_some_and(|next| next.is_symbol("=")) {
        is_label_with_equals(&phrase, later)
    } else {
        is_label_without_equals(&phrase, later)
    }
}

/// Whether the letter is joined to a node without spaces, as in `S-G 5`.
fn ends_route(earlier: &[Token], later: &[Token]) -> bool {
    matches!(earlier, [.., node, link] if node.is_node() && link.is_symbol("-→") && link.spaces_before == 0)
        && !later.iter().take(NEXT_NAME_LOOKAHEAD).any(Token::is_value_name)
        && !later.first().is_some_and(|next| next.is_symbol("="))
}

/// Whether the letter is the first neighbor after a pick, as in `B(5): G 7` and `B: G 5=5+0`.
fn begins_neighbors(earlier: &[Token], later: &[Token]) -> bool {
    let [.., before_colon, colon] = earlier else { return false };
    let has_equation =
        matches!(later, [number, equals, ..] if number.number().is_some() && equals.is_symbol("="));
    colon.is_symbol(":")
        && starts_with_number(later)
        && !later[0].is_symbol("=:")
        && !later.iter().take(NEXT_NAME_LOOKAHEAD).any(Token::is_value_name)
        && (before_colon.is_symbol(")") || (before_colon.is_node() && has_equation))
}

/// `A G=7` gives A's value, but the list `open: A=5, G=7` gives each node a number.
fn is_label_with_equals(phrase: &Phrase, later: &[Token]) -> bool {
    let is_list_item = phrase.is_list && (phrase.has_node_before("=") || !phrase.has_node());
    !is_list_item && (starts_with_number(later) || later.get(1).is_some_and(Token::is_value_name))
}

/// `A G:7` and `A (G 7)` give A's value, but `S:0 A:5 G:7` gives each node a number.
fn is_label_without_equals(phrase: &Phrase, later: &[Token]) -> bool {
    if !phrase.has_node() || !starts_with_number(later) {
        return false;
    }
    if phrase.has_unclosed_bracket() {
        return true;
    }

    let is_like_earlier_nodes = phrase.has_node_before(":")
        && !later.iter().take(NEXT_NAME_LOOKAHEAD).any(Token::is_value_name);
    let has_value_name = phrase.tokens.iter().any(Token::is_value_name);
    let has_one_node = phrase.tokens.iter().filter(|token| token.is_node()).count() == 1;
    !phrase.is_list && !is_like_earlier_nodes && (has_value_name || has_one_node)
}

/// Whether a number comes first, perhaps after one `=` or `:`.
fn starts_with_number(tokens: &[Token]) -> bool {
    let first = tokens.iter().take(2).find(|token| !token.is_symbol("=:"));
    first.is_some_and(|token| token.number().is_some())
}

/// The tokens since the last role label, or since the beginning of the line.
struct Phrase<'a> {
    tokens: &'a [Token],
    /// Whether that label introduces a list of nodes.
    is_list: bool,
}

impl<'a> Phrase<'a> {
    fn at_end_of(tokens: &'a [Token]) -> Self {
        let Some(label_index) = tokens.iter().rposition(Token::is_role_label) else {
            return Self { tokens, is_list: false };
        };
        let list_labels =
            [ListRole::Open, ListRole::Closed, ListRole::Neighbors, ListRole::Path].map(Word::Role);
        Self {
            tokens: &tokens[label_index + 1..],
            is_list: tokens[label_index].is_word(&list_labels),
        }
    }

    fn has_node(&self) -> bool {
        self.tokens.iter().any(Token::is_node)
    }

    /// Whether some node is directly followed by the symbol.
    fn has_node_before(&self, symbol: &str) -> bool {
        self.tokens.windows(2).any(|pair| pair[0].is_node() && pair[1].is_symbol(symbol))
    }

    /// A bracket around the whole list, as in `open: [A, B`, does not count.
    fn has_unclosed_bracket(&self) -> bool {
        let depth: i32 = self.tokens.iter().map(Token::depth_change).sum();
        let is_list_bracketed = self.tokens.iter().take(2).any(|token| token.is_symbol("[{"));
        if is_list_bracketed { depth > 1 } else { depth > 0 }
    }
}

/// Whether a number that is also a node's name is used as a number.
fn is_plain_number(earlier: &[Token], later: &[Token]) -> bool {
    // The 1 of `1. A`
    let is_round_number = earlier.iter().all(|token| token.is_symbol("#"))
        && matches!(later, [marker, _, ..] if marker.is_symbol(".):"));
    // The 3 of `3 + 4`, `3 rounds` or `3 more`
    let is_term_or_count = later
        .first()
        .is_some_and(|next| next.is_symbol("+") || next.is_word(&[Word::Rounds, Word::More]));
    is_round_number || is_term_or_count || expects_number(earlier)
}

/// Whether the tokens end like `=`, `cost is`, `cost:` or `A (`, which a number would follow.
fn expects_number(tokens: &[Token]) -> bool {
    let is_label = |token: &Token| {
        token.is_value_name() || token.is_word(&[Word::Round, Word::Rounds, Word::Cost])
    };
    match tokens {
        [.., operator] if operator.is_symbol("=+") => true,
        _ if tokens.iter().rfind(|token| !token.is_stop_word()).is_some_and(is_label) => true,
        [.., owner, symbol] => symbol.is_symbol(":(") && (is_label(owner) || owner.is_node()),
        _ => false,
    }
}

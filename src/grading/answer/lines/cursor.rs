//! A position in a line of tokens, with questions about what comes before and after it.
//!
//! A *content* token is one that is neither a symbol nor a stop word. The `follows_` and
//! `precedes_` methods look at the nearest content token, so in `path: the (4,1)` the node follows
//! the path label. The `previous_` and `next_` methods look at the adjacent token.

use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;

/// The symbols that link nodes into a chain.
pub const ARROWS: &str = "→←";

/// How many tokens are searched for the nearest content token.
const MAX_CONTENT_DISTANCE: usize = 8;

const PATH_LABEL: TokenKind = TokenKind::Word(Word::Role(ListRole::Path));

/// One token and its surroundings.
pub struct Cursor<'a> {
    pub token: Token,
    pub earlier: &'a [Token],
    pub later: &'a [Token],
    /// The nearest content token to the left.
    pub content_before: Option<TokenKind>,
    /// The nearest content token to the right.
    pub content_after: Option<TokenKind>,
}

/// The first content token, if it is near the beginning.
pub fn first_content<'a>(tokens: impl Iterator<Item = &'a Token>) -> Option<TokenKind> {
    tokens
        .take(MAX_CONTENT_DISTANCE)
        .find(|token| !token.is_any_symbol() && !token.is_stop_word())
        .map(|token| token.kind)
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token], index: usize) -> Self {
        let earlier = &tokens[..index];
        let later = &tokens[index + 1..];
        Self {
            token: tokens[index],
            earlier,
            later,
            content_before: first_content(earlier.iter().rev()),
            content_after: first_content(later.iter()),
        }
    }

    pub fn previous_is_symbol(&self, symbols: &str) -> bool {
        self.earlier.last().is_some_and(|previous| previous.is_symbol(symbols))
    }

    pub fn next_is_symbol(&self, symbols: &str) -> bool {
        self.later.first().is_some_and(|next| next.is_symbol(symbols))
    }

    pub fn follows_node(&self, node: NodeId) -> bool {
        matches!(self.content_before, Some(TokenKind::Node(id, _)) if id == node)
    }

    pub fn precedes_node(&self, node: NodeId) -> bool {
        matches!(self.content_after, Some(TokenKind::Node(id, _)) if id == node)
    }

    pub fn follows_node_other_than(&self, node: NodeId) -> bool {
        matches!(self.content_before, Some(TokenKind::Node(id, _)) if id != node)
    }

    pub fn precedes_node_other_than(&self, node: NodeId) -> bool {
        matches!(self.content_after, Some(TokenKind::Node(id, _)) if id != node)
    }

    pub fn follows_path_label(&self) -> bool {
        self.content_before == Some(PATH_LABEL)
    }

    pub fn follows_neighbors_label(&self) -> bool {
        self.content_before == Some(TokenKind::Word(Word::Role(ListRole::Neighbors)))
    }

    /// Whether the next tokens are a node and a colon.
    pub fn precedes_node_and_colon(&self) -> bool {
        matches!(self.later, [node, colon, ..] if node.is_node() && colon.is_symbol(":"))
    }

    pub fn precedes_path_label(&self) -> bool {
        self.content_after == Some(PATH_LABEL)
    }

    /// Whether there is no other content nearby, except perhaps a round number before the token.
    pub fn is_alone(&self) -> bool {
        matches!(self.content_before, None | Some(TokenKind::Round(_)))
            && self.content_after.is_none()
    }

    pub fn is_single_letter(&self) -> bool {
        self.token.length == 1
    }

    /// Whether this word is written as a node would be: as one letter, or next to an arrow.
    pub fn could_stand_for_node(&self) -> bool {
        self.previous_is_symbol(ARROWS) || self.next_is_symbol(ARROWS) || self.is_single_letter()
    }

    /// Whether this word is defined as the given node, as in `S = (4,1)` or `G: (0,3)`.
    pub fn is_assigned(&self, node: NodeId) -> bool {
        self.precedes_node(node) && self.next_is_symbol("=:")
    }
}

//! Recognizes a table's header, such as `round | node | F | open`, and classifies its columns.

use super::fields::{self, DELIMITERS, Field};
use crate::grading::answer::fold::values;
use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;
use crate::search::NodeValue;

/// No real table of rounds has more columns.
const MAX_COLUMNS: usize = 32;

/// What a column holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Round,
    /// The round's pick, or a list of nodes.
    Nodes(ListRole),
    Parent,
    /// The x coordinate of the pick.
    X,
    /// The y coordinate of the pick.
    Y,
    /// One of the pick's values, or several as in `F/G/H`.
    Values(Vec<NodeValue>),
    /// Anything else. Its fields are passed on without a label.
    Other,
}

impl Column {
    /// Whether a field of this column can have several items, with spaces or commas between them.
    pub fn can_hold_list(&self) -> bool {
        match self {
            Self::Other => true,
            Self::Nodes(role) => *role != ListRole::Pick,
            Self::Round | Self::Parent | Self::X | Self::Y | Self::Values(_) => false,
        }
    }

    /// Classifies a column by the words of its name. The first rule that fits decides.
    fn from_name(name: Field) -> Self {
        let has = |word: Word| name.iter().any(|token| token.is_word(&[word]));
        let has_pick = has(Word::Role(ListRole::Pick));
        let has_x = has(Word::X);
        let has_y = has(Word::Y) || has(Word::Row);
        let value_names = distinct_value_names(name);

        let list_roles = [ListRole::Ties, ListRole::Neighbors, ListRole::Open, ListRole::Closed];
        if let Some(role) = list_roles.into_iter().find(|&role| has(Word::Role(role))) {
            // `picked from open` names the pick. The word `from` counts as a word for the parent.
            let is_pick_from_open = role == ListRole::Open && has_pick && has(Word::Parent);
            Self::Nodes(if is_pick_from_open { ListRole::Pick } else { role })
        } else if has(Word::Parent) {
            // `parent's G` and `parent x` hold something other than a whole node.
            if value_names.is_empty() && has_x == has_y { Self::Parent } else { Self::Other }
        } else if !value_names.is_empty() {
            // `node (F)` holds a node together with its value.
            if has(Word::Node) { Self::Other } else { Self::Values(value_names) }
        } else if has(Word::Cost) {
            Self::Other
        } else if has(Word::Role(ListRole::Path)) {
            Self::Nodes(ListRole::Path)
        } else if has_x && !has_y {
            Self::X
        } else if has_y && !has_x {
            Self::Y
        } else if (has_x && has_y) || has_pick || has(Word::Node) {
            Self::Nodes(ListRole::Pick)
        } else if name.iter().any(names_round_column) {
            Self::Round
        } else {
            Self::Other
        }
    }
}

/// Whether this is `round`, `steps`, `No.` or `#`.
fn names_round_column(token: &Token) -> bool {
    token.is_word(&[Word::Round, Word::Rounds, Word::No]) || token.is_symbol("#")
}

fn distinct_value_names(tokens: &[Token]) -> Vec<NodeValue> {
    let mut names = Vec::new();
    for name in tokens.iter().filter_map(Token::value_name) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The line that names a table's columns. It has at least two.
pub struct TableHeader {
    pub columns: Vec<Column>,
    /// The screen position at which each column's name begins.
    pub column_starts: Vec<u32>,
}

impl TableHeader {
    /// Returns `None` if the line is not a header.
    pub fn parse(tokens: &[Token]) -> Option<Self> {
        // Numbers, nodes and words such as `none` are data.
        let can_be_in_name = |token: &Token| {
            matches!(token.kind, TokenKind::Word(_) | TokenKind::Symbol(_))
                && !token.is_word(&[Word::Empty])
        };
        if !tokens.iter().all(can_be_in_name) {
            return None;
        }

        let tokens = values::simplify_value_names(tokens);
        let names = split_into_names(&tokens)?;
        if names.len() > MAX_COLUMNS {
            return None;
        }

        let mut columns: Vec<Column> = names.iter().map(|name| Column::from_name(name)).collect();
        let pick_column_count = count_pick_columns(&columns);
        if first_column_counts_rounds(&columns) {
            columns[0] = Column::Round;
        }

        let known_column_count = columns.len() - count(&columns, &Column::Other);
        // Two known words are not enough, because `No path` is also two known words.
        let can_give_picks = pick_column_count > 0
            || columns.len() > 2
            || columns.contains(&Column::Nodes(ListRole::Closed));
        if known_column_count < 2 || !can_give_picks {
            return None;
        }

        let column_starts =
            names.iter().map(|name| name.first().map_or(0, |first| first.column)).collect();
        Some(Self { columns, column_starts })
    }
}

fn count(columns: &[Column], kind: &Column) -> usize {
    columns.iter().filter(|&column| column == kind).count()
}

/// The number of columns that could give the pick. A pair of x and y columns counts as one.
fn count_pick_columns(columns: &[Column]) -> usize {
    let node_columns = count(columns, &Column::Nodes(ListRole::Pick));
    if count(columns, &Column::X) == 1 { node_columns + 1 } else { node_columns }
}

/// Whether the first column numbers the rounds although its name suggests something else, as in
/// `row | x | y` and `order | cell`.
fn first_column_counts_rounds(columns: &[Column]) -> bool {
    match columns.first() {
        Some(Column::Y) => count(columns, &Column::X) != 1 || count(columns, &Column::Y) > 1,
        Some(Column::Nodes(ListRole::Pick)) => count_pick_columns(columns) > 1,
        _ => false,
    }
}

/// Splits a header at a delimiter, or else at gaps, or else at single spaces.
fn split_into_names(tokens: &[Token]) -> Option<Vec<Field<'_>>> {
    let separated = DELIMITERS
        .iter()
        .map(|&delimiter| fields::split_at_delimiter(tokens, delimiter))
        .chain([fields::split_at_gaps(tokens)])
        .find(|names| names.len() > 1);

    // In `round  node F G`, the gap is only padding and single spaces separate the names.
    let is_one_name = |field: &Field| split_at_spaces(field).is_none_or(|names| names.len() < 2);
    match separated {
        Some(names) if fields::has_delimiter(tokens) || names.iter().all(is_one_name) => {
            Some(names)
        }
        _ => split_at_spaces(tokens),
    }
}

/// Splits at single spaces, but keeps names such as `open list` and `parent node` together. Returns
/// `None` if the tokens are a sentence.
fn split_at_spaces(tokens: &[Token]) -> Option<Vec<Field<'_>>> {
    if tokens.iter().any(|token| token.is_word(&[Word::Filler, Word::To, Word::Of, Word::And])) {
        return None;
    }

    let mut depth = 0;
    let is_same_name = |previous: &Token, token: &Token| {
        depth += previous.depth_change();
        let completes_name = token.is_word(&[Word::Qualifier, Word::Cost])
            || (token.is_word(&[Word::Node])
                && (previous.is_role_label() || previous.is_word(&[Word::Parent])));
        depth > 0
            || token.spaces_before == 0
            || completes_name
            || token.is_symbol("(=/")
            || previous.is_symbol("=/")
    };
    Some(tokens.chunk_by(is_same_name).collect())
}

/// A stricter test for graphs, where a line such as `F, G, H` may be a list of nodes.
///
/// `expected_first_pick` is the start node if the trace has not begun yet.
pub fn could_be_header_on_graph(tokens: &[Token], expected_first_pick: Option<NodeId>) -> bool {
    // A colon, as in `open: F, G`, introduces a list.
    let mut before_bracket = tokens.iter().take_while(|token| !token.is_symbol("("));
    if before_bracket.any(|token| token.is_symbol(":")) {
        return false;
    }

    let is_above_trace = expected_first_pick
        .is_some_and(|start| tokens.iter().all(|token| token.named_node != Some(start)));
    let has_node_or_round = tokens.iter().any(|token| token.is_word(&[Word::Node, Word::Round]));
    let label_count = tokens
        .iter()
        .filter(|token| token.is_role_label() || token.is_word(&[Word::Parent]))
        .count();
    is_above_trace || has_node_or_round || label_count > 1
}

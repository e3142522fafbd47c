//! A table's heading, and the ways in which a line splits into fields.

use crate::grading::answer::fold::values;
use crate::grading::answer::model::ListRole;
use crate::grading::answer::tokenize::token::{Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;
use crate::search::NodeValue;

/// No table of rounds is wider.
const MAX_COLUMNS: usize = 32;

pub const DELIMITERS: [char; 5] = ['\t', '|', '&', ';', ','];

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Round,
    Cells(ListRole),
    Parent,
    X,
    Y,
    /// One figure, or several as in `F/G/H`.
    Figures(Vec<NodeValue>),
    /// What it holds must speak for itself.
    Other,
}

pub struct Header {
    pub columns: Vec<Column>,
    /// Where each column begins on screen.
    pub edges: Vec<u32>,
}

impl Header {
    pub fn read(tokens: &[Token]) -> Option<Self> {
        if tokens.iter().any(|token| {
            token.is_word(&[Word::Empty])
                || !matches!(token.kind, TokenKind::Word(_) | TokenKind::Symbol(_))
        }) {
            return None;
        }
        let tokens = values::simplify_value_names(tokens);
        let delimited = DELIMITERS.iter().map(|&delimiter| split_at(&tokens, delimiter));
        let fields = delimited.chain([split_at_gaps(&tokens)]).find(|fields| fields.len() > 1);
        // Gaps may be only padding in a heading that single spaces split.
        let is_one_name = |field: &&[Token]| {
            names(field).is_none_or(|names| {
                names.len() < 2 || tokens.iter().any(|sign| sign.is_symbol("\t|&;,"))
            })
        };
        let fields =
            fields.filter(|fields| fields.iter().all(is_one_name)).or_else(|| names(&tokens))?;

        let mut columns: Vec<Column> = fields.iter().map(|field| column(field)).collect();
        let count = |columns: &[Column], wanted: &Column| {
            columns.iter().filter(|&column| column == wanted).count()
        };
        let has_x = count(&columns, &Column::X) == 1;
        if fields.len() > MAX_COLUMNS {
            return None;
        }
        // `row` beside `y`, and `order` beside `cell`, count the rounds.
        let picks = count(&columns, &Column::Cells(ListRole::Pick)) + usize::from(has_x);
        match columns[..] {
            [Column::Y, ..] if !has_x || count(&columns, &Column::Y) > 1 => {
                columns[0] = Column::Round
            }
            [Column::Cells(ListRole::Pick), ..] if picks > 1 => columns[0] = Column::Round,
            _ => {}
        }
        let edges =
            fields.iter().map(|field| field.first().map_or(0, |first| first.column)).collect();
        let is_named = columns.len() - count(&columns, &Column::Other) > 1;
        // `No path` is two names too.
        let has_picks =
            picks > 0 || columns.len() > 2 || columns.contains(&Column::Cells(ListRole::Closed));
        (is_named && has_picks).then_some(Self { columns, edges })
    }
}

fn column(field: &[Token]) -> Column {
    let has = |word: Word| field.iter().any(|token| token.is_word(&[word]));
    let mut figures: Vec<NodeValue> = Vec::new();
    for token in field {
        if let TokenKind::Word(Word::ValueName(figure)) = token.kind
            && !figures.contains(&figure)
        {
            figures.push(figure);
        }
    }
    let lists = [ListRole::Ties, ListRole::Neighbors, ListRole::Open, ListRole::Closed];
    let list = lists.into_iter().find(|&role| has(Word::Role(role)));
    let (has_x, has_y) = (has(Word::X), has(Word::Y) || has(Word::Row));
    match list {
        Some(ListRole::Open) if has(Word::Role(ListRole::Pick)) && has(Word::Parent) => {
            Column::Cells(ListRole::Pick)
        }
        Some(role) => Column::Cells(role),
        _ if has(Word::Parent) && figures.is_empty() && has_x == has_y => Column::Parent,
        _ if has(Word::Parent) => Column::Other,
        _ if has(Word::Node) && !figures.is_empty() => Column::Other,
        _ if !figures.is_empty() => Column::Figures(figures),
        _ if has(Word::Cost) => Column::Other,
        _ if has(Word::Role(ListRole::Path)) => Column::Cells(ListRole::Path),
        _ if has_x != has_y => {
            if has_x {
                Column::X
            } else {
                Column::Y
            }
        }
        _ if has_x || has(Word::Role(ListRole::Pick)) || has(Word::Node) => {
            Column::Cells(ListRole::Pick)
        }
        _ if has(Word::Round) || has(Word::Rounds) || has(Word::No) => Column::Round,
        _ if field.iter().any(|token| token.is_symbol("#")) => Column::Round,
        _ => Column::Other,
    }
}

/// The names in a heading that has only spaces between them. A sentence has none.
fn names(tokens: &[Token]) -> Option<Vec<&[Token]>> {
    if tokens.iter().any(|token| token.is_word(&[Word::Filler, Word::To, Word::Of, Word::And])) {
        return None;
    }
    let mut depth = 0;
    let names = tokens.chunk_by(|before, token| {
        depth += before.depth_change();
        let completes = token.is_word(&[Word::Qualifier, Word::Cost])
            || (token.is_word(&[Word::Node])
                && matches!(before.kind, TokenKind::Word(Word::Role(_) | Word::Parent)));
        depth > 0
            || token.spaces_before == 0
            || completes
            || token.is_symbol("(=/")
            || before.is_symbol("=/")
    });
    Some(names.collect())
}

/// The fields between delimiters that are outside brackets and quotes.
pub fn split_at(tokens: &[Token], delimiter: char) -> Vec<&[Token]> {
    // Markdown has a bar at each end of a row.
    let is_bar = |token: &Token| delimiter == '|' && token.is_symbol("|");
    let tokens = &tokens[usize::from(tokens.first().is_some_and(is_bar))..];
    let (mut depth, mut is_quoted) = (0, false);
    let splits = |token: &Token| {
        depth = (depth + token.depth_change()).max(0);
        is_quoted ^= token.is_symbol("\"");
        token.kind == TokenKind::Symbol(delimiter) && depth == 0 && !is_quoted
    };
    let mut fields: Vec<&[Token]> = tokens.split(splits).collect();
    while fields.len() > 1 && fields.pop_if(|last| last.is_empty()).is_some() {}
    fields
}

/// The fields between runs of spaces.
pub fn split_at_gaps(tokens: &[Token]) -> Vec<&[Token]> {
    tokens.chunk_by(|_, token| token.spaces_before < 2).collect()
}

/// Whether a line that could be a table's heading is more than a row of names, as `F, G, H` is not.
/// `first` is the pick that must come next, if the trace has not begun.
pub fn could_be_header_on_graph(tokens: &[Token], first: Option<NodeId>) -> bool {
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

//! Takes each line of a trace through the stages from `tokenize` to `lines`.

use super::context::AnswerContext;
use super::fold::{graph_nodes, grid_cells, line_numbers, rounds, values};
use super::limits::AmountRead;
use super::lines::clause::AnswerLine;
use super::lines::reader;
use super::model::ParseError;
use super::tables::header::{self, TableHeader};
use super::tables::row;
use super::tokenize::lexer;
use super::tokenize::node_names::NodeNames;
use super::tokenize::token::{Token, TokenKind};
use super::trace_table::TraceTable;
use crate::graph::NodeId;
use crate::search::{Problem, ProblemData};

/// The heading that `trace` prints is not looked for below this many tokens.
const MAX_TOKENS_ABOVE_TRACE: usize = 1000;

/// Parses the lines in order, and remembers what earlier lines say about how to read later ones.
pub struct LineParser<'a> {
    context: AnswerContext<'a>,
    syntax: AnswerSyntax,
    table_header: Option<TableHeader>,
    /// Present on a graph, if the table is one that `trace` printed.
    trace_table: Option<TraceTable>,
    /// The number in the last row of the table.
    last_round: u32,
    /// This is the start node until some line may have picked it.
    expected_first_pick: Option<NodeId>,
    amount_read: AmountRead,
}

impl<'a> LineParser<'a> {
    pub fn new(text: &str, context: AnswerContext<'a>) -> Self {
        Self {
            context,
            syntax: AnswerSyntax::detect(text, context.problem),
            table_header: None,
            trace_table: None,
            last_round: 0,
            expected_first_pick: Some(context.start),
            amount_read: AmountRead::default(),
        }
    }

    /// Returns `None` for a line that says nothing about the search, such as a table's header.
    pub fn parse(&mut self, number: usize, text: &str) -> Result<Option<AnswerLine>, ParseError> {
        if text.is_empty() {
            return Ok(None);
        }
        let names = self.syntax.node_names.as_ref();
        if names.is_some()
            && self.expected_first_pick.is_some()
            && self.amount_read.tokens < MAX_TOKENS_ABOVE_TRACE
            && let Some((table, header)) = TraceTable::parse_header(text)
        {
            self.trace_table = Some(table);
            self.table_header = Some(header);
            return Ok(None);
        }

        let tokens = match (self.trace_table, names) {
            (Some(table), Some(names)) => table.tokenize(text, names),
            _ => lexer::tokenize(text, names),
        };
        self.amount_read.tokens += tokens.len();
        if self.amount_read.is_too_much() {
            return Err(ParseError::TooLong);
        }
        if tokens.iter().all(Token::is_any_symbol) || self.is_spare_row(&tokens) {
            return Ok(None);
        }
        if let Some(header) = self.syntax.parse_header(&tokens, self.expected_first_pick) {
            self.table_header = Some(header);
            return Ok(None);
        }

        let labeled_row = self.table_header.as_ref().and_then(|header| row::label(header, &tokens));
        let is_table_row = labeled_row.is_some();
        let tokens = labeled_row.unwrap_or(tokens);
        if let Some(&Token { kind: TokenKind::Round(round), .. }) = tokens.first() {
            self.last_round = round;
        }

        let folded = self.syntax.fold_line(&tokens, is_table_row, self.context.goal);
        let line = reader::read(number, &folded, self.context);
        if line.may_have_picks() {
            self.expected_first_pick = None;
        }
        self.amount_read.items += line.item_count();
        Ok(Some(line))
    }

    /// Whether this is the next row of a table, with nothing in it but its number.
    fn is_spare_row(&mut self, tokens: &[Token]) -> bool {
        let mut content = tokens.iter().filter(|token| !token.is_any_symbol());
        let is_spare = self.last_round > 0
            && self.table_header.is_some()
            && content.next().and_then(Token::integer) == self.last_round.checked_add(1)
            && content.next().is_none();
        if is_spare {
            self.last_round += 1;
        }
        is_spare
    }
}

/// The rules for reading tokens that depend on the kind of problem.
#[derive(Default)]
struct AnswerSyntax {
    /// The names of a graph's nodes. It is `None` for the other kinds of problem.
    node_names: Option<NodeNames>,
    /// Whether each line begins with its round's number, so that `3,4,1` is round 3 and cell 4,1.
    has_line_numbers: bool,
    /// Whether `F=2,41` means 2.41.
    allows_decimal_comma: bool,
}

impl AnswerSyntax {
    fn detect(text: &str, problem: &Problem) -> Self {
        match problem.data() {
            ProblemData::Grid(_) => Self {
                node_names: None,
                has_line_numbers: line_numbers::has_line_numbers(text, problem.start().pos()),
                allows_decimal_comma: problem.has_fractions(),
            },
            ProblemData::Graph(graph) => Self {
                node_names: Some(NodeNames::new(graph, problem.is_tree(), text)),
                ..Self::default()
            },
            // Marking converts a puzzle to a graph whose nodes are named after its boards.
            ProblemData::Puzzle(_) => Self::default(),
        }
    }

    fn parse_header(
        &self,
        tokens: &[Token],
        expected_first_pick: Option<NodeId>,
    ) -> Option<TableHeader> {
        let table_header = TableHeader::parse(tokens)?;
        let is_plausible = self.node_names.is_none()
            || header::could_be_header_on_graph(tokens, expected_first_pick);
        is_plausible.then_some(table_header)
    }

    /// Runs the folding passes, from the most certain reading of a number to the least certain.
    fn fold_line(&self, tokens: &[Token], is_table_row: bool, goal: NodeId) -> Vec<Token> {
        let has_node_names = self.node_names.is_some();
        let mut tokens = if has_node_names {
            graph_nodes::fold_names(tokens, goal)
        } else {
            grid_cells::fold_explicit(tokens)
        };

        // A table row gets its round from the column of rounds.
        if !is_table_row {
            tokens = rounds::fold_rounds(&tokens, self.has_line_numbers);
        }
        tokens = values::simplify_value_names(&tokens);
        tokens = values::fold_labeled(&tokens, self.allows_decimal_comma);
        if !has_node_names {
            tokens = grid_cells::fold_unbracketed(&tokens);
        }
        values::fold_unlabeled(&tokens)
    }
}

//! Parses the text of a student's hand trace into an `Answer`.
//!
//! There is no fixed format. A trace may be a list, a table or prose, in English or Chinese:
//!
//! ```text
//! 1. pick (4,1) F=6, open: (4,2) (5,1)
//! 2. pick (4,2) F=6
//! path: (4,1) -> (4,2)
//! ```
//!
//! Every node and number must be given a role, and a line where that fails is reported. The text
//! goes through six stages, of which the caller runs the first and `parse` runs the others:
//!
//! 1. `preprocess` removes the lines that are not part of the trace, and expands shorthand.
//! 2. `tokenize` splits each line into numbers, words and symbols.
//! 3. `tables` labels each field of a table row with the name of its column.
//! 4. `fold` combines tokens into nodes, round numbers and values.
//! 5. `lines` groups the nodes of a line into clauses, such as `open: (4,2) (5,1)`.
//! 6. `assemble` combines the clauses of all lines into picks and lists.

mod assemble;
pub mod context;
mod fold;
mod lines;
pub mod model;
mod preprocess;
mod tables;
mod tokenize;

pub use preprocess::{boards, form, shorthand};

use assemble::assembler;
use context::AnswerContext;
use fold::{arithmetic, graph_nodes, grid_cells, line_numbers, rounds, values};
use lines::reader;
use model::{Answer, UnclearLine, WrittenValue};
use tables::header::{self, TableHeader};
use tables::row;
use tokenize::lexer;
use tokenize::node_names::NodeNames;
use tokenize::token::Token;

use crate::graph::NodeId;
use crate::search::{Problem, ProblemData};

/// The size limit of an answer file. It is far more than any trace that is made by hand.
pub const MAX_BYTES: u64 = 8 << 20;

/// Parses a preprocessed trace of a search of `problem`. Fails at the first line that is unclear.
pub fn parse(text: &str, problem: &Problem) -> Result<Answer, UnclearLine> {
    let context = AnswerContext::new(problem);
    let syntax = AnswerSyntax::detect(text, problem);

    let mut table_header = None;
    let mut lines = Vec::new();
    // This is the start node until some line may have picked it.
    let mut expected_first_pick = Some(context.start);
    for (number, line_text) in (1..).zip(text.lines()) {
        let tokens = lexer::tokenize(line_text, syntax.node_names.as_ref());
        if tokens.iter().all(Token::is_any_symbol) {
            continue;
        }
        if let Some(new_header) = syntax.parse_header(&tokens, expected_first_pick) {
            table_header = Some(new_header);
            continue;
        }

        let labeled_row = table_header.as_ref().and_then(|header| row::label(header, &tokens));
        let is_table_row = labeled_row.is_some();
        let folded = syntax.fold_line(&labeled_row.unwrap_or(tokens), is_table_row, context.goal);

        let line = reader::read(number, &folded, context);
        if line.may_have_picks() {
            expected_first_pick = None;
        }
        lines.push(line);
    }
    assembler::assemble(lines, context)
}

/// Parses a text that is one number or calculation and nothing else, such as `2,41` or `6+14=20`.
pub fn parse_number(text: &str) -> Option<WrittenValue> {
    let tokens = lexer::tokenize(text, None);
    let readings = [arithmetic::parse_value(&tokens), arithmetic::parse_decimal_comma(&tokens)];
    let whole = readings.into_iter().flatten().find(|parsed| parsed.length == tokens.len())?;
    // The square root of a negative number is not a number.
    if whole.value.extremes.iter().any(|side| side.is_nan()) { None } else { Some(whole.value) }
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
                node_names: Some(NodeNames::new(graph, problem.is_tree())),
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

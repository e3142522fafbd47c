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
//!
//! `line_parser` runs stages 2 to 5. `trace_table` and `json_trace` help it to read what our own
//! `trace` command prints, whatever the nodes are called.

mod assemble;
pub mod context;
mod fold;
mod json_trace;
pub mod limits;
mod line_parser;
mod lines;
pub mod model;
mod preprocess;
mod tables;
mod tokenize;
mod trace_table;

pub use preprocess::{boards, form, shorthand};

use assemble::assembler;
use context::AnswerContext;
use fold::arithmetic;
use line_parser::LineParser;
use model::{Answer, ParseError, WrittenValue};
use tokenize::lexer;

use crate::search::Problem;

/// Parses a preprocessed trace of a search of `problem`. Fails at the first line that is unclear.
pub fn parse(text: &str, problem: &Problem) -> Result<Answer, ParseError> {
    if let Some(result) = json_trace::parse(text, problem) {
        return Ok(result?);
    }
    let context = AnswerContext::new(problem);
    let mut parser = LineParser::new(text, context);
    let lines =
        (1..).zip(text.lines()).filter_map(|(number, line)| parser.parse(number, line).transpose());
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

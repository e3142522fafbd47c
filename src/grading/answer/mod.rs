//! Reading a student's hand trace, however it was typed, so that nothing in it goes unaccounted for.
//!
//! Each line is split into `tokens`. A `table` row gets its columns' names, the `cells` and the
//! `numbers` are folded, and the `line` falls into clauses. The `trace` puts those together.

mod assemble;
pub mod context;
mod fold;
mod lines;
pub mod model;
mod preprocess;
mod tables;
mod tokenize;

pub use context as setting;
pub use preprocess::{boards, form, shorthand};

use assemble::assembler;
use context::AnswerContext;
use fold::{graph_nodes, grid_cells, rounds, values};
use lines::reader;
use model::{Answer, Unclear};
use tables::header::Header;
use tables::row;
use tokenize::lexer;
use tokenize::node_names::NodeNames;
use tokenize::token::{self, Token};

use crate::search::Problem;

/// Far more than the trace of any search that is done by hand.
pub const MAX_BYTES: u64 = 8 << 20;

pub fn parse(text: &str, problem: &Problem) -> Result<Answer, Unclear> {
    let (context, is_numbered) =
        (AnswerContext::new(problem), problem.grid().is_some() && counts_its_lines(text, problem));
    let names = problem.graph().map(|graph| NodeNames::new(graph, problem.is_tree()));
    let (mut heading, mut lines, mut first) = (None, Vec::new(), Some(context.start));
    for (number, text) in (1..).zip(text.lines()) {
        let tokens = lexer::tokenize(text, names.as_ref());
        if tokens.iter().all(|token| matches!(token.kind, token::TokenKind::Symbol(_))) {
            continue;
        }
        if let Some(new) = Header::read(&tokens)
            .filter(|_| names.is_none() || tables::header::could_be_header_on_graph(&tokens, first))
        {
            heading = Some(new);
            continue;
        }
        let row = heading.as_ref().and_then(|heading| row::row(heading, &tokens));
        let is_row = row.is_some();
        let tokens = row.unwrap_or(tokens);
        let tokens = if names.is_some() {
            graph_nodes::fold_names(&tokens, context.goal)
        } else {
            grid_cells::fold_explicit(&tokens)
        };
        let tokens = if is_row { tokens } else { rounds::fold_rounds(&tokens, is_numbered) };
        let tokens = values::fold_labeled(
            &values::simplify_value_names(&tokens),
            problem.grid().is_some() && problem.has_fractions(),
        );
        let tokens = if names.is_some() { tokens } else { grid_cells::fold_unbracketed(&tokens) };
        let line = reader::read(number, &values::fold_unlabeled(&tokens), context);
        first = first.filter(|_| !line.may_have_picks());
        lines.push(line);
    }
    assembler::assemble(lines, context)
}

/// Whether lines such as `1,4,1` begin with a number that counts them.
fn counts_its_lines(text: &str, problem: &Problem) -> bool {
    let first_three = |line: &str| {
        let tokens = lexer::tokenize(line, None);
        let mut numbers =
            tokens[rounds::leading_integer_index(&tokens)?..].iter().filter_map(Token::integer);
        Some([numbers.next()?, numbers.next()?, numbers.next()?])
    };
    let rows: Vec<[u32; 3]> = text.lines().filter_map(first_three).collect();
    let start = [problem.start().pos().x, problem.start().pos().y].map(u32::from);
    // Along a straight line, the x of `x,y,F` counts too.
    let begins_with_cell = rows.first().is_some_and(|row| row[..2] == start && row[1..] != start);
    let steps =
        rows.windows(2).filter(|pair| pair[0][0].checked_add(1) == Some(pair[1][0])).count();
    !begins_with_cell && (2 * steps >= rows.len().max(1) || matches!(rows[..], [[0 | 1, ..]]))
}

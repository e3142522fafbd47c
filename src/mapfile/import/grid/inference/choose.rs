//! Chooses the interpretations of a table's symbols that are used or offered to the user.
//!
//! A symbol's meaning comes from the legend, or else from convention. If that covers every symbol,
//! the result is the *conventional* interpretation, and at most one alternative is offered beside
//! it. If it does not, the best few interpretations from `ranking` are offered.

use std::cmp::Reverse;

use super::evidence::{Evidence, GivenEndpoints};
use super::guesser::Guesser;
use super::ranking::Ranker;
use super::unsupported;
use crate::grid::truncate_for_message;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::import::grid::conventions::{Dialect, native_meaning};
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, Form, Legend, ReadError};

/// The outcome of `choose`.
pub struct Choice {
    /// The best comes first. The list can be empty only if there is an unknown symbol.
    pub interpretations: Vec<Vec<Meaning>>,
    /// The index of the first symbol that has no conventional meaning. If there is one, none of the
    /// interpretations is certain.
    pub unknown_symbol: Option<usize>,
}

/// `text` is what the table was split from. It is used to explain why a file is not a map.
pub fn choose(
    text: &str,
    table: &CellTable,
    dialect: Dialect,
    legend: &Legend,
    endpoints: GivenEndpoints,
) -> Result<Choice, ReadError> {
    let guesser = Guesser::new(table, dialect, legend);
    let mut meanings = Vec::new();
    let mut unknown_indices = Vec::new();
    for (index, symbol) in table.symbols.iter().enumerate() {
        match legend.get(symbol).or_else(|| guesser.guess(&symbol.to_uppercase())) {
            Some(meaning) => meanings.push(meaning),
            None => unknown_indices.push(index),
        }
    }

    if let Some(&first_unknown) = unknown_indices.first() {
        if let Some(fault) = unsupported::recognize(text, table, &unknown_indices) {
            return Err(fault.at(first_occurrence(table, first_unknown).line));
        }
        let interpretations = match table.check_size() {
            Ok(()) => Ranker::new(table, legend, endpoints).most_likely(),
            Err(_) => Vec::new(),
        };
        return Ok(Choice { interpretations, unknown_symbol: Some(first_unknown) });
    }

    table.check_size()?;
    let is_legend_complete = table.symbols.iter().all(|symbol| legend.get(symbol).is_some());
    let is_certain =
        is_legend_complete || dialect != Dialect::Unknown || is_native(table, &meanings);
    let interpretations = if is_certain {
        vec![meanings]
    } else {
        with_alternative(meanings, &Ranker::new(table, legend, endpoints))
    };
    Ok(Choice { interpretations, unknown_symbol: None })
}

/// The conventional interpretation and any alternative to it, with the better one first.
fn with_alternative(meanings: Vec<Meaning>, ranker: &Ranker) -> Vec<Vec<Meaning>> {
    let conventional = ranker.evaluate(meanings);
    match ranker.best_alternative(&conventional) {
        None => vec![conventional.meanings],
        Some(alternative) if overrides_convention(alternative.evidence, conventional.evidence) => {
            vec![alternative.meanings, conventional.meanings]
        }
        Some(alternative) => vec![conventional.meanings, alternative.meanings],
    }
}

/// An alternative wins if it gives the maze both an outer wall and a path, and convention gives it
/// neither.
fn overrides_convention(alternative: Evidence, conventional: Evidence) -> bool {
    alternative.has_outer_wall
        && alternative.has_path == Some(true)
        && !conventional.has_outer_wall
        && conventional.has_path == Some(false)
}

/// Whether the rows are written as in the native format, and each symbol has its native meaning.
pub fn is_native(table: &CellTable, meanings: &[Meaning]) -> bool {
    let mut pairs = table.symbols.iter().zip(meanings);
    table.form == Form::Packed
        && pairs.all(|(symbol, &meaning)| native_meaning(symbol) == Some(meaning))
}

/// A place in the file. The column counts cells, from 1.
#[derive(Default)]
struct Location {
    line: usize,
    column: usize,
}

fn first_occurrence(table: &CellTable, symbol_index: usize) -> Location {
    for row in &table.rows {
        if let Some(x) = row.cells.iter().position(|&id| usize::from(id) == symbol_index) {
            return Location { line: row.line, column: x + 1 };
        }
    }
    Location::default()
}

/// The error for a symbol with no meaning. It lists all symbols and suggests the `legends`.
pub fn unknown_symbol_error(
    table: &CellTable,
    symbol_index: usize,
    legends: Vec<String>,
) -> ReadError {
    let mut symbols: Vec<(String, usize)> =
        table.symbols.iter().map(|symbol| printable(symbol)).zip(table.symbol_counts()).collect();
    symbols.sort_by_key(|&(_, count)| Reverse(count));

    let symbol = printable(&table.symbols[symbol_index]);
    let Location { line, column } = first_occurrence(table, symbol_index);
    Fault::UnknownSymbol { column, symbol, symbols, legends }.at(line)
}

/// A symbol as a message shows it. A control character would be invisible, so it is escaped.
fn printable(symbol: &str) -> String {
    let shortened = truncate_for_message(if symbol.is_empty() { " " } else { symbol });
    let mut text = String::new();
    for character in shortened.chars() {
        if character.is_control() {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}

//! Giving symbols their meaning: by the legend, by convention, or by asking.

use super::ranking::SymbolReader;
use super::unsupported;
use crate::grid::{Pos, truncate_for_message};
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::import::grid::conventions::{Dialect, Guesser, native};
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, Form, Legend, ReadError};

/// The readings of a table's symbols that are worth showing, with the one to take first.
pub struct ReadingChoice {
    pub readings: Vec<Vec<Meaning>>,
    /// The first symbol that convention gives no meaning. If there is one, no reading is certain.
    pub unknown: Option<usize>,
}

pub fn choose(
    text: &str,
    table: &Table,
    dialect: Dialect,
    legend: &Legend,
    ends: [Option<Pos>; 2],
) -> Result<ReadingChoice, ReadError> {
    let guesser = Guesser::new(table, dialect, legend);
    let meaning =
        |symbol: &String| legend.get(symbol).or_else(|| guesser.guess(&symbol.to_uppercase()));
    let usual: Vec<Option<Meaning>> = table.symbols.iter().map(meaning).collect();
    let unknown: Vec<&String> =
        table.symbols.iter().filter(|symbol| meaning(symbol).is_none()).collect();
    if !unknown.is_empty()
        && let Some(fault) = unsupported::recognize(text, table, &unknown)
    {
        return Err(
            fault.at(place_of(table, usual.iter().position(Option::is_none).unwrap_or(0)).0)
        );
    }

    let reader = SymbolReader::new(table, legend, ends);
    let Some(meanings) = usual.iter().copied().collect::<Option<Vec<Meaning>>>() else {
        let readings = if table.check_size().is_ok() { reader.likeliest() } else { Vec::new() };
        let readings = readings.into_iter().map(|reading| reading.meanings).collect();
        return Ok(ReadingChoice { readings, unknown: usual.iter().position(Option::is_none) });
    };
    table.check_size()?;
    let is_told = table.symbols.iter().all(|symbol| legend.get(symbol).is_some());
    if is_told || dialect != Dialect::Unknown || is_ours(table, &meanings) {
        return Ok(ReadingChoice { readings: vec![meanings], unknown: None });
    }
    let usual = reader.weigh(meanings);
    let mut readings: Vec<_> =
        [Some(usual.clone()), reader.rival(&usual)].into_iter().flatten().collect();
    // A maze that is walled in and has a path beats a convention that gives it neither.
    if let [usual, other] = &readings[..]
        && (other.evidence.is_walled_in, other.evidence.is_joined) == (true, Some(true))
        && (usual.evidence.is_walled_in, usual.evidence.is_joined) == (false, Some(false))
    {
        readings.reverse();
    }
    Ok(ReadingChoice {
        readings: readings.into_iter().map(|reading| reading.meanings).collect(),
        unknown: None,
    })
}

/// Whether each symbol means what it does in our format, and the rows are written as ours are.
pub fn is_ours(table: &Table, meanings: &[Meaning]) -> bool {
    let is_native = |(symbol, meaning): (&String, &Meaning)| native(symbol) == Some(*meaning);
    table.form == Form::Packed && table.symbols.iter().zip(meanings).all(is_native)
}

/// The line and the column where a symbol first occurs.
fn place_of(table: &Table, id: usize) -> (usize, usize) {
    let place = table.rows.iter().find_map(|row| {
        Some((row.line, 1 + row.cells.iter().position(|&cell| usize::from(cell) == id)?))
    });
    place.unwrap_or_default()
}

/// The error for a symbol with no meaning, with these legends to try.
pub fn unknown(table: &Table, id: usize, legends: Vec<String>) -> ReadError {
    // A control character could not be seen in the message, so it is spelled out.
    let visible = |symbol: &String| {
        let shown =
            |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
        truncate_for_message(if symbol.is_empty() { " " } else { symbol })
            .chars()
            .map(shown)
            .collect::<String>()
    };
    let mut symbols: Vec<(String, usize)> =
        table.symbols.iter().map(visible).zip(table.counts()).collect();
    symbols.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let (line, column) = place_of(table, id);
    Fault::UnknownSymbol { column, symbol: visible(&table.symbols[id]), symbols, legends }.at(line)
}

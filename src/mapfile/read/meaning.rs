//! Giving symbols their meaning, and building the grid.

use super::convention::{Dialect, Guesser, native};
use super::table::Table;
use crate::grid::{Cell, Grid, Pos};
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, Form, Legend, MapFile, Notice, ReadError};

/// Puts the table's cells, start and goal into the file.
pub(super) fn fill(
    file: &mut MapFile,
    table: &Table,
    dialect: Dialect,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<(), ReadError> {
    let guesser = Guesser::new(table, dialect, legend);
    let meaning = |id: usize| {
        let symbol = &table.symbols[id];
        legend
            .get(symbol)
            .or_else(|| guesser.guess(&symbol.to_uppercase()))
            .ok_or_else(|| unknown(table, id))
    };
    let meanings = (0..table.symbols.len()).map(meaning).collect::<Result<Vec<_>, _>>()?;
    let first_line = table.rows.first().ok_or(Fault::NoGrid)?.line;
    table.check_width(table.width())?;
    file.grid = Grid::new(table.width(), table.rows.len())
        .map_err(|error| Fault::Size(error).at(first_line))?;

    for (y, row) in (0..).zip(&table.rows) {
        let meanings = row.cells.iter().map(|&id| meanings[usize::from(id)]);
        let cell = |meaning| if let Meaning::Cell(cell) = meaning { cell } else { Cell::FLOOR };
        file.grid.set_row(y, meanings.clone().map(cell));
        for (x, meaning) in (0..).zip(meanings) {
            let Meaning::End(end) = meaning else { continue };
            let second = Pos::new(x, y);
            if let Some(first) = file.endpoint(end).replace(second).filter(|&first| first != second)
            {
                return Err(Fault::TwoEnds { end, first, second }.at(row.line));
            }
        }
    }

    let is_ours = |(symbol, meaning): (&String, &Meaning)| native(symbol) == Some(*meaning);
    if table.form != Form::Packed || !table.symbols.iter().zip(&meanings).all(is_ours) {
        let size = (file.grid.width(), file.grid.height());
        notices.insert(
            0,
            Notice::Foreign { form: table.form, size, legend: describe(table, &meanings) },
        );
    }
    Ok(())
}

/// The error for a symbol with no meaning, at the first place where it occurs.
fn unknown(table: &Table, id: usize) -> ReadError {
    let has_any =
        |set: &str| table.symbols.iter().any(|symbol| symbol.contains(|c| set.contains(c)));
    let is_thin = has_any("|│┃║") && has_any("+_─━═");
    let place = table.rows.iter().find_map(|row| {
        Some((row.line, row.cells.iter().position(|&cell| usize::from(cell) == id)?))
    });
    let (line, index) = place.unwrap_or_default();
    // A control character could not be seen in the message, so it is spelled out.
    let visible =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    let symbol = table.symbols[id].chars().take(20).map(visible).collect();
    if is_thin { Fault::ThinWalls } else { Fault::UnknownSymbol { column: index + 1, symbol } }
        .at(line)
}

/// The meanings in the words of `--legend`.
fn describe(table: &Table, meanings: &[Meaning]) -> String {
    let blank = if table.form == Form::Sheet { "empty" } else { "space" };
    let parts = ["wall", "floor", "terrain", "start", "goal"].into_iter().filter_map(|name| {
        let symbols =
            table.symbols.iter().zip(meanings).filter(|(_, meaning)| meaning.name() == name);
        let mut symbols: Vec<&str> =
            symbols.map(|(symbol, _)| if symbol.is_empty() { blank } else { symbol }).collect();
        symbols.sort_unstable();
        (!symbols.is_empty()).then(|| format!("{name}={}", symbols.join(",")))
    });
    parts.collect::<Vec<_>>().join(" ")
}

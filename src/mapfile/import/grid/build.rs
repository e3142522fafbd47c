//! Builds the grid, the start and the goal from a table of symbols and a meaning for each symbol.

use super::cell_table::{CellTable, SymbolId};
use crate::grid::{Cell, Endpoint, Grid, Pos};
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, MapFile, Notice, ReadError};

/// Puts the table's cells, start and goal into `file`, which already holds what its header gave.
pub(super) fn fill(
    file: &mut MapFile,
    table: &CellTable,
    meanings: &[Meaning],
    hints: &Hints,
    notices: &mut Vec<Notice>,
) -> Result<(), ReadError> {
    let cell_of = |&id: &SymbolId| match meanings[usize::from(id)] {
        Meaning::Cell(cell) => cell,
        Meaning::Endpoint(_) => Cell::FLOOR,
    };
    file.grid = Grid::new(table.width(), table.rows.len()).map_err(Fault::Size)?;
    for (y, row) in (0..).zip(&table.rows) {
        file.grid.set_row(y, row.cells.iter().map(cell_of));
    }

    for endpoint in [Endpoint::Start, Endpoint::Goal] {
        // This test saves a pass over all the cells.
        if meanings.contains(&Meaning::Endpoint(endpoint)) {
            let marks = find_marks(table, meanings, endpoint);
            place_endpoint(file, endpoint, marks, hints, notices)?;
        }
    }
    Ok(())
}

/// A cell whose symbol marks it as the start or the goal.
struct EndpointCell {
    pos: Pos,
    line: usize,
}

/// The cells that are marked as this endpoint, in reading order.
fn find_marks(
    table: &CellTable,
    meanings: &[Meaning],
    endpoint: Endpoint,
) -> impl Iterator<Item = EndpointCell> {
    (0..).zip(&table.rows).flat_map(move |(y, row)| {
        (0..)
            .zip(&row.cells)
            .filter(move |&(_, &id)| meanings[usize::from(id)] == Meaning::Endpoint(endpoint))
            .map(move |(x, _)| EndpointCell { pos: Pos::new(x, y), line: row.line })
    })
}

/// Sets the endpoint if the header and all marks agree on it. If they do not, that is an error,
/// unless the user has given the endpoint or can be asked for it.
fn place_endpoint(
    file: &mut MapFile,
    endpoint: Endpoint,
    mut marks: impl Iterator<Item = EndpointCell>,
    hints: &Hints,
    notices: &mut Vec<Notice>,
) -> Result<(), ReadError> {
    let from_header = *file.endpoint_mut(endpoint);
    let Some(first) = from_header.or_else(|| marks.next().map(|mark| mark.pos)) else {
        return Ok(());
    };

    let can_user_decide = hints.can_ask || hints.endpoints[endpoint as usize].is_some();
    *file.endpoint_mut(endpoint) = match marks.find(|mark| mark.pos != first) {
        None => Some(first),
        Some(_) if can_user_decide => {
            notices.push(Notice::SeveralEnds(endpoint));
            None
        }
        Some(EndpointCell { pos: second, line }) => {
            return Err(Fault::TwoEnds { end: endpoint, first, second }.at(line));
        }
    };
    Ok(())
}

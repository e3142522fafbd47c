//! Building the grid from a table whose symbols have their meanings.

use super::cell_table::Table;
use crate::grid::{Cell, Endpoint, Grid, Pos};
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, MapFile, Notice, ReadError};

/// Puts the table's cells, start and goal into the file.
pub(super) fn fill(
    file: &mut MapFile,
    table: &Table,
    meanings: &[Meaning],
    hints: &Hints,
    notices: &mut Vec<Notice>,
) -> Result<(), ReadError> {
    file.grid = Grid::new(table.width(), table.rows.len()).map_err(Fault::Size)?;
    let cell = |meaning| if let Meaning::Cell(cell) = meaning { cell } else { Cell::FLOOR };
    for (y, row) in (0..).zip(&table.rows) {
        file.grid.set_row(y, row.cells.iter().map(|&id| cell(meanings[usize::from(id)])));
    }
    for end in [Endpoint::Start, Endpoint::Goal]
        .into_iter()
        .filter(|&end| meanings.contains(&Meaning::End(end)))
    {
        let mut marked = (0..).zip(&table.rows).flat_map(|(y, row)| {
            let cells = (0..)
                .zip(&row.cells)
                .filter(move |&(_, &id)| meanings[usize::from(id)] == Meaning::End(end));
            cells.map(move |(x, _)| (Pos::new(x, y), row.line))
        });
        let Some(first) = file.endpoint(end).or_else(|| marked.next().map(|(pos, _)| pos)) else {
            continue;
        };
        *file.endpoint(end) = match marked.find(|&(pos, _)| pos != first) {
            None => Some(first),
            Some(_) if hints.can_ask || hints.ends[end as usize].is_some() => {
                notices.push(Notice::SeveralEnds(end));
                None
            }
            Some((second, line)) => return Err(Fault::TwoEnds { end, first, second }.at(line)),
        };
    }
    Ok(())
}

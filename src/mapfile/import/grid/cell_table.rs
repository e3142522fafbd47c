//! Rows of symbols that have no meaning yet.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::grid::Grid;
use crate::mapfile::{Fault, Form, ReadError};

/// A symbol's place in `Table::symbols`.
pub type SymbolId = u8;

#[derive(Debug)]
pub struct TableRow {
    pub line: usize,
    pub cells: Vec<SymbolId>,
}

#[derive(Debug)]
pub struct Table {
    pub form: Form,
    /// Each symbol once, in the order met. A space or an empty cell is the empty symbol.
    pub symbols: Vec<String>,
    pub rows: Vec<TableRow>,
    /// A shortcut past the search of `symbols`, which the largest maps need.
    ascii: [Option<SymbolId>; 128],
}

impl Table {
    pub fn new(form: Form) -> Self {
        Self { form, symbols: Vec::new(), rows: Vec::new(), ascii: [None; 128] }
    }

    pub fn in_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn push_cells<'a>(&mut self, line: usize, cells: impl IntoIterator<Item = &'a str>) {
        let cells = cells.into_iter().map(|cell| self.id(cell)).collect();
        self.rows.push(TableRow { line, cells });
    }

    pub fn push_chars(&mut self, line: usize, chars: impl IntoIterator<Item = char>) {
        let cells = chars.into_iter().map(|c| self.id(c.encode_utf8(&mut [0; 4]))).collect();
        self.rows.push(TableRow { line, cells });
    }

    #[inline]
    fn id(&mut self, cell: &str) -> SymbolId {
        let &[byte] = cell.as_bytes() else { return self.find_or_add(cell) };
        let id = self.ascii[usize::from(byte)].unwrap_or_else(|| self.find_or_add(cell));
        self.ascii[usize::from(byte)] = Some(id);
        id
    }

    fn find_or_add(&mut self, cell: &str) -> SymbolId {
        let symbol = plain(cell.trim_matches(' '));
        // No map has this many symbols, so one of those before is reported as unknown.
        if self.symbols.len() > usize::from(SymbolId::MAX) {
            return SymbolId::MAX;
        }
        let id = self.symbols.iter().position(|known| *known == symbol).unwrap_or_else(|| {
            self.symbols.push(symbol.into_owned());
            self.symbols.len() - 1
        });
        id as SymbolId
    }

    /// How often each symbol occurs.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.rows.iter().flat_map(|row| &row.cells).for_each(|&id| counts[usize::from(id)] += 1);
        counts
    }

    /// The width that most rows have.
    pub fn width(&self) -> usize {
        let mut rows_of_width = HashMap::new();
        self.rows.iter().for_each(|row| *rows_of_width.entry(row.cells.len()).or_insert(0) += 1);
        rows_of_width
            .into_iter()
            .max_by_key(|&(width, rows)| (rows, width))
            .map_or(0, |(width, _)| width)
    }

    /// Whether it is a rectangle that a grid can be.
    pub fn check_size(&self) -> Result<(), ReadError> {
        let first_line = self.rows.first().ok_or(Fault::NoGrid)?.line;
        self.check_width(self.width())?;
        let grid = Grid::new(self.width(), self.rows.len());
        grid.map(drop).map_err(|error| Fault::Size(error).at(first_line))
    }

    pub fn check_width(&self, expected: usize) -> Result<(), ReadError> {
        match self.rows.iter().enumerate().find(|(_, row)| row.cells.len() != expected) {
            Some((index, row)) => {
                Err(Fault::Ragged { row: index + 1, found: row.cells.len(), expected }.at(row.line))
            }
            None => Ok(()),
        }
    }
}

/// A whole number without the `.0` or `e+00` that spreadsheets and NumPy put after it.
fn plain(cell: &str) -> Cow<'_, str> {
    let is_decorated =
        cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(['.', ',', '+']);
    let number = is_decorated.then(|| cell.replace(',', ".").parse::<f64>().ok()).flatten();
    number
        .filter(|number| number.fract() == 0.0)
        .map_or(cell.into(), |whole| whole.to_string().into())
}

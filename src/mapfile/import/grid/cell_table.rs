//! A grid as rows of symbols, before it is known what the symbols mean.
//!
//! A *symbol* is the text of one cell, such as `#`, `0` or `wall`. Symbols are interned: each
//! distinct one is stored once, and a cell holds only its one-byte index.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::grid::Grid;
use crate::mapfile::{Fault, Form, ReadError};

/// An index into `CellTable::symbols`.
pub type SymbolId = u8;

const ASCII_COUNT: usize = 128;

/// The cells of one row.
#[derive(Debug)]
pub struct TableRow {
    /// The row's line number in the file.
    pub line: usize,
    pub cells: Vec<SymbolId>,
}

/// Rows of symbols. They may differ in length until `check_size` has passed.
#[derive(Debug)]
pub struct CellTable {
    /// How the rows were written.
    pub form: Form,
    /// The distinct symbols, in order of first appearance. A space or an empty cell is `""`.
    pub symbols: Vec<String>,
    pub rows: Vec<TableRow>,
    /// Caches the ids of single ASCII characters. Searching `symbols` for every cell would be too
    /// slow on the largest maps.
    ascii_ids: [Option<SymbolId>; ASCII_COUNT],
}

impl CellTable {
    pub fn new(form: Form) -> Self {
        Self { form, symbols: Vec::new(), rows: Vec::new(), ascii_ids: [None; ASCII_COUNT] }
    }

    /// Adds a row in which each string is one cell.
    pub fn push_cells<'a>(&mut self, line: usize, cells: impl IntoIterator<Item = &'a str>) {
        let cells = cells.into_iter().map(|cell| self.intern(cell)).collect();
        self.rows.push(TableRow { line, cells });
    }

    /// Adds a row in which each character is one cell.
    pub fn push_chars(&mut self, line: usize, chars: impl IntoIterator<Item = char>) {
        let mut buffer = [0; 4];
        let cells =
            chars.into_iter().map(|cell| self.intern(cell.encode_utf8(&mut buffer))).collect();
        self.rows.push(TableRow { line, cells });
    }

    #[inline]
    fn intern(&mut self, cell: &str) -> SymbolId {
        // A string of one byte is always an ASCII character.
        let &[byte] = cell.as_bytes() else { return self.find_or_add(cell) };
        let id = self.ascii_ids[usize::from(byte)].unwrap_or_else(|| self.find_or_add(cell));
        self.ascii_ids[usize::from(byte)] = Some(id);
        id
    }

    fn find_or_add(&mut self, cell: &str) -> SymbolId {
        // When the ids run out, all further cells share the last one. No real map has this many
        // symbols, so an earlier one will be reported as unknown.
        if self.symbols.len() > usize::from(SymbolId::MAX) {
            return SymbolId::MAX;
        }

        let symbol = simplify_whole_number(cell.trim_matches(' '));
        let index = self.symbol_index(&symbol).unwrap_or_else(|| {
            self.symbols.push(symbol.into_owned());
            self.symbols.len() - 1
        });
        index as SymbolId
    }

    /// The position of a symbol in `symbols`, if the table has it.
    pub fn symbol_index(&self, symbol: &str) -> Option<usize> {
        self.symbols.iter().position(|other| other == symbol)
    }

    /// How often each symbol occurs, in the order of `symbols`.
    pub fn symbol_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        for row in &self.rows {
            for &id in &row.cells {
                counts[usize::from(id)] += 1;
            }
        }
        counts
    }

    /// The most common length of a row. A tie goes to the longer one.
    pub fn width(&self) -> usize {
        let mut row_count_by_width = HashMap::new();
        for row in &self.rows {
            *row_count_by_width.entry(row.cells.len()).or_insert(0) += 1;
        }
        row_count_by_width
            .into_iter()
            .max_by_key(|&(width, row_count)| (row_count, width))
            .map_or(0, |(width, _)| width)
    }

    /// Checks that the table is a rectangle of a size that a grid can have.
    pub fn check_size(&self) -> Result<(), ReadError> {
        let first_line = self.rows.first().ok_or(Fault::NoGrid)?.line;
        let width = self.width();
        self.check_width(width)?;
        Grid::new(width, self.rows.len()).map_err(|error| Fault::Size(error).at(first_line))?;
        Ok(())
    }

    /// Checks that every row has the `expected` number of cells.
    pub fn check_width(&self, expected: usize) -> Result<(), ReadError> {
        for (index, row) in self.rows.iter().enumerate() {
            let found = row.cells.len();
            if found != expected {
                return Err(Fault::Ragged { row: index + 1, found, expected }.at(row.line));
            }
        }
        Ok(())
    }
}

/// Turns `1.0`, `1,0` and `1.000e+00`, as spreadsheets and NumPy write them, into `1`.
fn simplify_whole_number(cell: &str) -> Cow<'_, str> {
    if cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.contains(['.', ',', '+'])
        && let Ok(number) = cell.replace(',', ".").parse::<f64>()
        && number.fract() == 0.0
    {
        Cow::Owned(number.to_string())
    } else {
        Cow::Borrowed(cell)
    }
}

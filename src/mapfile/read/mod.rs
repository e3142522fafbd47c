//! The reader: decode the bytes, split the text into rows of symbols, give the symbols meaning.

mod convention;
pub(super) mod decode;
mod header_lines;
mod listing;
mod literal;
mod long_string;
mod meaning;
mod moving_ai;
mod numbering;
mod preamble;
mod rows;
mod sheet;
mod spaces;
mod table;
mod title;

use std::io::Read;
use std::str::FromStr;

use super::{Fault, Legend, MapFile, Notice, ReadError};
use crate::grid::{Endpoint, Grid};
use convention::Dialect;
use decode::Text;

/// One line of a file.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    /// Empty, but for white space and a spreadsheet's separators.
    fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn lines(text: &str, first: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    (first..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

impl MapFile {
    /// Reads a map in any form that `docs/map-files.md` lists, going by its content.
    ///
    /// The notices say what the reader decided for itself. Show them to the user.
    pub fn read(source: impl Read, legend: &Legend) -> Result<(Self, Vec<Notice>), ReadError> {
        Self::from_text(&decode::read_text(source, decode::MAX_BYTES)?, legend)
    }

    pub(crate) fn from_text(
        Text { text, guessed }: &Text,
        legend: &Legend,
    ) -> Result<(Self, Vec<Notice>), ReadError> {
        let mut notices = Vec::from_iter(guessed.map(Notice::Encoding));
        // The header is read into a file whose grid comes later.
        let mut file = Self::new(Grid::new(1, 1).map_err(Fault::Size)?);
        let header = header_lines::read(text, &mut file, &mut notices)?;
        let body = decode::narrowed(header.rest);
        let first = header.next_line;

        let (table, dialect) = if let Some(table) = moving_ai::read(&body, first, &mut notices)? {
            file.rules.base.get_or_insert(crate::search::RuleSet::Benchmark);
            (table, Dialect::MovingAi)
        } else if header.has_version {
            (rows::split(&rows::collect(&body, first)?, legend, &mut notices)?, Dialect::Ours)
        } else if let Some(table) = literal::read(&body, first, legend, &mut notices)? {
            (table, Dialect::Unknown)
        } else {
            (
                preamble::split_below(&rows::collect(&body, first)?, legend, &mut notices)?,
                Dialect::Unknown,
            )
        };
        meaning::fill(&mut file, &table, dialect, legend, &mut notices)?;

        for (end, line) in [Endpoint::Start, Endpoint::Goal].into_iter().zip(header.end_lines) {
            if let Some(pos) = *file.endpoint(end) {
                file.grid
                    .check(end, pos)
                    .map_err(|error| ReadError { line, ..ReadError::of_end(error, &file.grid) })?;
            }
        }
        Ok((file, notices))
    }
}

impl FromStr for MapFile {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &Legend::default()).map(|(file, _)| file)
    }
}

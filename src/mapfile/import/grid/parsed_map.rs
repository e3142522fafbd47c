//! A file that is split into symbols, which have no meaning yet.

use std::borrow::Cow;

use super::build;
use super::cell_table::Table;
use super::conventions::Dialect;
use super::header;
use super::inference::choose;
use super::moving_ai;
use super::plain_text::rows;
use super::plain_text::surrounding_text;
use super::source_code::arrays;
use crate::grid::{Grid, Pos, truncate_for_message};
use crate::mapfile::decode::DecodedText;
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, Form, Legend, MapFile, Notice, ReadError, decode, legend};

#[derive(Debug)]
pub(super) struct Source {
    /// The header, in a file whose grid comes later.
    pub file: MapFile,
    has_version: bool,
    end_lines: [Option<usize>; 2],
    pub table: Table,
    notices: Vec<Notice>,
    pub hints: Hints,
}

impl Source {
    /// Also returns the text below the header, and whose symbols it uses.
    pub fn split<'a>(
        DecodedText { text, guessed }: &'a DecodedText,
        hints: &Hints,
    ) -> Result<(Self, Cow<'a, str>, Dialect), ReadError> {
        let (legend, mut notices) = (&hints.legend, Vec::from_iter(guessed.map(Notice::Encoding)));
        let mut file = MapFile::new(Grid::new(1, 1).map_err(Fault::Size)?);
        let header = header::read(text, &mut file, &mut notices)?;
        let (body, first) = (decode::narrowed(header.rest), header.next_line);

        let (table, dialect) = if let Some(table) = moving_ai::read(&body, first, &mut notices)? {
            file.rules.base.get_or_insert(crate::search::RuleSet::Benchmark);
            (table, Dialect::MovingAi)
        } else if header.has_version {
            (rows::split(&rows::collect(&body, first)?, legend, &mut notices)?, Dialect::Ours)
        } else if let Some(table) = arrays::read(&body, first, legend, &mut notices)? {
            (table, Dialect::Unknown)
        } else {
            let lines = rows::collect(&body, first)?;
            (surrounding_text::split_below(&lines, legend, &mut notices)?, Dialect::Unknown)
        };
        Ok((
            Self {
                file,
                has_version: header.has_version,
                end_lines: header.end_lines,
                table,
                notices,
                hints: hints.clone(),
            },
            body,
            dialect,
        ))
    }

    pub fn build(&self, meanings: &[Meaning]) -> Result<(MapFile, Vec<Notice>), ReadError> {
        let (mut file, mut notices, table) = (self.file.clone(), self.notices.clone(), &self.table);
        build::fill(&mut file, table, meanings, &self.hints, &mut notices)?;
        for ((end, pos), line) in file.draft().ends().into_iter().zip(self.end_lines) {
            let checked = pos.map_or(Ok(()), |pos| file.grid.check(end, pos));
            checked.map_err(|error| ReadError { line, ..ReadError::of_end(error, &file.grid) })?;
        }
        if !self.has_version && table.form == Form::Packed && has_paired_columns(&file.grid) {
            notices.push(Notice::PairedColumns);
        }
        let has_costs_only = table.symbols.iter().any(|symbol| Meaning::terrain(symbol).is_some())
            && !meanings.contains(&Meaning::FLOOR);
        if !choose::is_ours(table, meanings) || (has_costs_only && !self.has_version) {
            let blank = if table.form == Form::Sheet { "empty" } else { "space" };
            let legend = Legend::of(&table.symbols, meanings).text(|symbol| {
                truncate_for_message(if symbol.is_empty() { blank } else { symbol })
            });
            notices.insert(
                0,
                Notice::Foreign {
                    form: table.form,
                    size: (file.grid.width(), file.grid.height()),
                    legend,
                },
            );
        }
        Ok((file, notices))
    }

    /// The legend for these meanings, if it gives this very map when it is typed as it is printed.
    pub fn offer(&self, text: &DecodedText, meanings: &[Meaning]) -> Option<String> {
        let typed = Legend::of(&self.table.symbols, meanings).text(legend::spelled);
        let is_safe = !typed.contains(|c: char| c.is_control() || "\"%!$`\\".contains(c))
            && typed.len() < 200;
        let hints = Hints { legend: typed.parse().ok().filter(|_| is_safe)?, ..self.hints.clone() };
        let (again, ..) = Self::split(text, &hints).ok()?;
        let meant: Option<Vec<Meaning>> =
            again.table.symbols.iter().map(|symbol| hints.legend.get(symbol)).collect();
        again.table.check_size().ok()?;
        (again.build(&meant?).ok()?.0 == self.build(meanings).ok()?.0).then_some(typed)
    }
}

fn has_paired_columns(grid: &Grid) -> bool {
    /// Fewer pairs than this come about by chance.
    const MIN_WALLS: usize = 8;
    let is_paired = |pos: Pos| grid.is_free(pos) == grid.is_free(Pos::new(pos.x ^ 1, pos.y));
    grid.width().is_multiple_of(2)
        && grid.positions().all(is_paired)
        && grid.positions().filter(|&pos| !grid.is_free(pos)).count() >= MIN_WALLS
}

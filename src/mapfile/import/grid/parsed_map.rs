//! A grid file that has been split into its header and a table of symbols.
//!
//! Parsing does not decide what the symbols mean. The same `ParsedMap` can therefore be built into
//! a `MapFile` several times, with different meanings.

use std::borrow::Cow;

use super::cell_table::CellTable;
use super::conventions::Dialect;
use super::header::{self, Header};
use super::inference::choose;
use super::inference::evidence::GivenEndpoints;
use super::plain_text::{rows, surrounding_text};
use super::source_code::arrays;
use super::{build, moving_ai};
use crate::grid::{Grid, Pos, truncate_for_message};
use crate::mapfile::decode::DecodedText;
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, Form, Legend, MapFile, Notice, ReadError, decode, legend};
use crate::search::RuleSet;

/// A legend of this many bytes is too long to suggest that the user type it.
const LONG_LEGEND_BYTES: usize = 200;

/// The characters that some shell treats specially even between double quotes.
const SHELL_CHARACTERS: &str = "\"%!$`\\";

/// Everything that is known about a file before its symbols have meanings.
#[derive(Debug)]
pub(super) struct ParsedMap {
    /// The values from the header, with a placeholder for the grid.
    template: MapFile,
    header: Header,
    pub table: CellTable,
    pub dialect: Dialect,
    /// The notices from parsing, which hold whatever the symbols mean.
    notices: Vec<Notice>,
    pub hints: Hints,
}

impl ParsedMap {
    /// Also returns the text below the header, with full-width characters converted to ASCII.
    pub fn parse<'a>(
        DecodedText { text, guessed_encoding: guessed }: &'a DecodedText,
        hints: &Hints,
    ) -> Result<(Self, Cow<'a, str>), ReadError> {
        let mut notices = Vec::new();
        if let Some(encoding) = *guessed {
            notices.push(Notice::Encoding(encoding));
        }

        let mut template = MapFile::new(Grid::new(1, 1).map_err(Fault::Size)?);
        let header = header::read(text, &mut template, &mut notices)?;
        let body = decode::to_halfwidth_text(header.body(text));

        let (table, dialect) = parse_body(&body, &header, &hints.legend, &mut notices)?;
        if dialect == Dialect::MovingAi {
            template.rules.base.get_or_insert(RuleSet::Benchmark);
        }
        Ok((Self { template, header, table, dialect, notices, hints: hints.clone() }, body))
    }

    /// The start and the goal from the command line, or else from the header.
    pub fn given_endpoints(&self) -> GivenEndpoints {
        let [start, goal] = self.hints.endpoints;
        GivenEndpoints { start: start.or(self.template.start), goal: goal.or(self.template.goal) }
    }

    /// Builds the map with one meaning for each symbol of the table.
    pub fn build(&self, meanings: &[Meaning]) -> Result<(MapFile, Vec<Notice>), ReadError> {
        let mut file = self.template.clone();
        let mut notices = self.notices.clone();
        build::fill(&mut file, &self.table, meanings, &self.hints, &mut notices)?;
        self.check_endpoints(&file)?;

        if !self.header.has_version
            && self.table.form == Form::Packed
            && has_paired_columns(&file.grid)
        {
            notices.push(Notice::PairedColumns);
        }
        if self.is_foreign(meanings) {
            notices.insert(0, self.foreign_notice(&file.grid, meanings));
        }
        Ok((file, notices))
    }

    /// Checks that the start and the goal are on free cells.
    fn check_endpoints(&self, file: &MapFile) -> Result<(), ReadError> {
        for (endpoint, pos) in file.draft().endpoints() {
            if let Some(pos) = pos
                && let Err(error) = file.grid.check_endpoint(endpoint, pos)
            {
                let line = self.header.line_of(endpoint);
                return Err(ReadError { line, ..ReadError::invalid_endpoint(error, &file.grid) });
            }
        }
        Ok(())
    }

    /// Whether the user should be told how the symbols were read.
    fn is_foreign(&self, meanings: &[Meaning]) -> bool {
        // Digits without any floor are valid in the native format, but may have been meant as codes.
        let has_only_terrain =
            self.table.symbols.iter().any(|symbol| Meaning::terrain(symbol).is_some())
                && !meanings.contains(&Meaning::FLOOR);
        !choose::is_native(&self.table, meanings) || (has_only_terrain && !self.header.has_version)
    }

    fn foreign_notice(&self, grid: &Grid, meanings: &[Meaning]) -> Notice {
        let blank_name = if self.table.form == Form::Sheet { "empty" } else { "space" };
        let legend = Legend::from_symbols(&self.table.symbols, meanings).to_flag_syntax(|symbol| {
            truncate_for_message(if symbol.is_empty() { blank_name } else { symbol })
        });
        Notice::Foreign { form: self.table.form, size: (grid.width(), grid.height()), legend }
    }

    /// The value of `--legend` for these meanings, if it is safe to suggest: it can be pasted into
    /// a shell, and it then gives exactly this map.
    pub fn suggest_legend(&self, text: &DecodedText, meanings: &[Meaning]) -> Option<String> {
        let suggestion = Legend::from_symbols(&self.table.symbols, meanings)
            .to_flag_syntax(legend::shell_safe_symbol);
        let needs_escaping =
            |character: char| character.is_control() || SHELL_CHARACTERS.contains(character);
        if suggestion.len() >= LONG_LEGEND_BYTES || suggestion.contains(needs_escaping) {
            return None;
        }

        // A legend can change how the rows are split, so the file is parsed again with it.
        let hints = Hints { legend: suggestion.parse().ok()?, ..self.hints.clone() };
        let (reparsed, _) = Self::parse(text, &hints).ok()?;
        let symbols = reparsed.table.symbols.iter();
        let legend_meanings: Vec<Meaning> =
            symbols.map(|symbol| hints.legend.get(symbol)).collect::<Option<_>>()?;
        reparsed.table.check_size().ok()?;

        let (with_legend, _) = reparsed.build(&legend_meanings).ok()?;
        let (intended, _) = self.build(meanings).ok()?;
        (with_legend == intended).then_some(suggestion)
    }
}

/// Detects the format of the text below the header, and splits it into cells.
fn parse_body(
    body: &str,
    header: &Header,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<(CellTable, Dialect), ReadError> {
    let first_line = header.first_body_line;
    if let Some(table) = moving_ai::read(body, first_line, notices)? {
        Ok((table, Dialect::MovingAi))
    } else if header.has_version {
        let lines = rows::collect_lines(body, first_line)?;
        Ok((rows::split(&lines, legend, notices)?, Dialect::Native))
    } else if let Some(table) = arrays::read(body, first_line, legend, notices)? {
        Ok((table, Dialect::Unknown))
    } else {
        let lines = rows::collect_lines(body, first_line)?;
        Ok((surrounding_text::extract_grid(&lines, legend, notices)?, Dialect::Unknown))
    }
}

/// Whether columns 0 and 1 have the same walls, as do 2 and 3, and so on. That suggests that each
/// cell was drawn two characters wide.
fn has_paired_columns(grid: &Grid) -> bool {
    /// Fewer walls than this can be paired by chance.
    const MIN_WALLS: usize = 8;

    // Flipping the lowest bit of x gives the other column of the pair.
    let matches_partner = |pos: Pos| grid.is_free(pos) == grid.is_free(Pos::new(pos.x ^ 1, pos.y));
    grid.width().is_multiple_of(2)
        && grid.positions().all(matches_partner)
        && grid.positions().filter(|&pos| !grid.is_free(pos)).count() >= MIN_WALLS
}

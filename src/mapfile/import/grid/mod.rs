//! Reads a grid map, in the native format or in any of the other formats that people write.
//!
//! Decoded text goes in, and a `MapFile` comes out with notices about what was guessed. There are
//! three steps:
//!
//! 1. `parsed_map` reads the `header` and splits the rest into a `cell_table` of symbols. Depending
//!    on the format, it uses `moving_ai`, `source_code` or `plain_text`.
//! 2. `inference` decides what each symbol means, starting from the `conventions`.
//! 3. `build` turns the symbols into cells, a start and a goal.
//!
//! If step 2 has no clear answer, an `AmbiguousMap` lets the user choose.

mod ambiguous_map;
mod build;
mod cell_table;
mod conventions;
mod header;
mod inference;
mod moving_ai;
mod parsed_map;
mod plain_text;
mod source_code;

use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use ambiguous_map::AmbiguousMap;
use inference::choose::{self, Choice};
use parsed_map::ParsedMap;

use crate::mapfile::decode::{self, DecodedText};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::native::graph_reader;
use crate::mapfile::{Fault, Hints, Legend, MapFile, Notice, ReadError};

/// Reads a grid with the most likely meanings for its symbols.
///
/// An `AmbiguousMap` is also returned if the meanings are uncertain and the user can be asked. If
/// the user cannot be asked, a symbol with no conventional meaning is an error.
pub(crate) fn load(
    text: &DecodedText,
    hints: &Hints,
) -> Result<(MapFile, Vec<Notice>, Option<AmbiguousMap>), ReadError> {
    if graph_reader::declares_non_grid_kind(&text.text) {
        return Err(Fault::Graph(GraphError::NotAGrid).into());
    }

    let (map, body) = ParsedMap::parse(text, hints)?;
    let Choice { interpretations, unknown_symbol } =
        choose::choose(&body, &map.table, map.dialect, &hints.legend, map.given_endpoints())?;

    let suggest_legend = |meanings: &Vec<_>| map.suggest_legend(text, meanings);
    if let Some(symbol_id) = unknown_symbol
        && (!hints.can_ask || interpretations.is_empty())
    {
        let legends = interpretations.iter().filter_map(suggest_legend).collect();
        return Err(choose::unknown_symbol_error(&map.table, symbol_id, legends));
    }

    let (file, mut notices) = map.build(&interpretations[0])?;
    if let Some(legend) = interpretations[1..].iter().find_map(suggest_legend) {
        notices.push(Notice::OtherReading(legend));
    }

    let is_uncertain = unknown_symbol.is_some() || interpretations.len() > 1;
    let ambiguity = (is_uncertain && hints.can_ask).then(|| AmbiguousMap {
        symbol_counts: map.table.symbol_counts(),
        parsed: Arc::new(map),
        interpretations,
    });
    Ok((file, notices, ambiguity))
}

impl MapFile {
    /// Reads a map in any format that `docs/map-files.md` lists. The format is detected from the
    /// content.
    ///
    /// The notices say what the reader had to guess. Show them to the user.
    pub fn read(source: impl Read, legend: &Legend) -> Result<(Self, Vec<Notice>), ReadError> {
        let hints = Hints { legend: legend.clone(), ..Hints::default() };
        let text = decode::read_text(source, decode::MAX_BYTES, hints.encoding)?;
        let (file, notices, _) = load(&text, &hints)?;
        Ok((file, notices))
    }
}

impl FromStr for MapFile {
    type Err = ReadError;

    /// Like [`MapFile::read`] with an empty legend, but discards the notices.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &Legend::default()).map(|(file, _)| file)
    }
}

//! The reader: decode the bytes, split the text into rows of symbols, give the symbols meaning.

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
use inference::choose::{self, ReadingChoice};
use parsed_map::Source;

use crate::mapfile::decode::{self, DecodedText};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::native::graph_reader;
use crate::mapfile::{Fault, Hints, Legend, MapFile, Notice, ReadError};

pub(crate) fn load(
    text: &DecodedText,
    hints: &Hints,
) -> Result<(MapFile, Vec<Notice>, Option<AmbiguousMap>), ReadError> {
    if graph_reader::is_declared(&text.text) {
        return Err(Fault::Graph(GraphError::NotAGrid).into());
    }
    let (source, body, dialect) = Source::split(text, hints)?;
    let ends = [hints.ends[0].or(source.file.start), hints.ends[1].or(source.file.goal)];
    let ReadingChoice { readings, unknown } =
        choose::choose(&body, &source.table, dialect, &hints.legend, ends)?;
    let offers =
        |skipped| readings.iter().skip(skipped).filter_map(|meanings| source.offer(text, meanings));
    if let Some(id) = unknown.filter(|_| !hints.can_ask || readings.is_empty()) {
        return Err(choose::unknown(&source.table, id, offers(0).collect()));
    }
    let (file, mut notices) = source.build(&readings[0])?;
    notices.extend(offers(1).take(1).map(Notice::OtherReading));
    let is_in_doubt = hints.can_ask && (unknown.is_some() || readings.len() > 1);
    let doubt = is_in_doubt.then(|| AmbiguousMap {
        counts: source.table.counts(),
        source: Arc::new(source),
        readings,
    });
    Ok((file, notices, doubt))
}

impl MapFile {
    /// Reads a map in any form that `docs/map-files.md` lists, going by its content.
    ///
    /// The notices say what the reader decided for itself. Show them to the user.
    pub fn read(source: impl Read, legend: &Legend) -> Result<(Self, Vec<Notice>), ReadError> {
        let hints = Hints { legend: legend.clone(), ..Hints::default() };
        let (file, notices, _) = load(&decode::read_text(source, decode::MAX_BYTES)?, &hints)?;
        Ok((file, notices))
    }
}

impl FromStr for MapFile {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &Legend::default()).map(|(file, _)| file)
    }
}

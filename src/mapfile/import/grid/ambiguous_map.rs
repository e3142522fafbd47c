//! A file whose symbols could be meant in more than one way, kept so that the user can choose.

use std::sync::Arc;

use super::parsed_map::Source;
use crate::grid::Endpoint;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Legend, MapFile, ReadError, legend};

#[derive(Clone, Debug)]
pub(crate) struct AmbiguousMap {
    pub(super) source: Arc<Source>,
    pub counts: Vec<usize>,
    /// The likeliest meanings for the symbols. The first is the one that was taken.
    pub readings: Vec<Vec<Meaning>>,
}

impl AmbiguousMap {
    pub fn symbols(&self) -> &[String] {
        &self.source.table.symbols
    }

    /// The file as these meanings make it, with the flags' ends where they can stand.
    pub fn read(&self, meanings: &[Meaning]) -> Result<MapFile, ReadError> {
        let (mut file, _) = self.source.build(meanings)?;
        for (end, pos) in [Endpoint::Start, Endpoint::Goal].into_iter().zip(self.source.hints.ends)
        {
            if let Some(pos) = pos.filter(|&pos| file.grid.is_free(pos)) {
                *file.endpoint(end) = Some(pos);
            }
        }
        Ok(file)
    }

    /// What to type for these meanings.
    pub fn legend(&self, meanings: &[Meaning]) -> String {
        Legend::of(self.symbols(), meanings).text(legend::spelled)
    }
}

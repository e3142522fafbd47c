//! A map whose symbols have several plausible meanings, kept so that the user can choose among them.

use std::sync::Arc;

use super::parsed_map::ParsedMap;
use crate::grid::Endpoint;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Legend, MapFile, ReadError, legend};

/// A parsed map that can be built again with other meanings. Every list of meanings or counts is in
/// the order of `symbols`.
#[derive(Clone, Debug)]
pub(crate) struct AmbiguousMap {
    pub(super) parsed: Arc<ParsedMap>,
    /// How often each symbol occurs.
    pub symbol_counts: Vec<usize>,
    /// The most likely interpretations. The first is the one with which the map was opened.
    pub interpretations: Vec<Vec<Meaning>>,
}

impl AmbiguousMap {
    /// Each distinct symbol of the file.
    pub fn symbols(&self) -> &[String] {
        &self.parsed.table.symbols
    }

    /// Builds the map with these meanings. A start or goal from the command line is applied too,
    /// if its cell is free.
    pub fn build(&self, meanings: &[Meaning]) -> Result<MapFile, ReadError> {
        let (mut file, _) = self.parsed.build(meanings)?;
        for endpoint in [Endpoint::Start, Endpoint::Goal] {
            if let Some(pos) = self.parsed.hints.endpoints[endpoint as usize]
                && file.grid.is_free(pos)
            {
                *file.endpoint_mut(endpoint) = Some(pos);
            }
        }
        Ok(file)
    }

    /// The value of `--legend` that selects these meanings.
    pub fn legend_text(&self, meanings: &[Meaning]) -> String {
        Legend::from_symbols(self.symbols(), meanings).to_flag_syntax(legend::shell_safe_symbol)
    }
}

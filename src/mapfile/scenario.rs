//! Moving AI scenarios: lists of problems, each with its published length.

use std::path::{Path, PathBuf};

use super::{Fault, ReadError};
use crate::grid::Pos;

/// No system has a longer file name.
const MAX_NAME: usize = 1024;

/// One line of a scenario.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScenarioProblem {
    pub line: usize,
    /// The map's file name, without its folders.
    pub map: String,
    pub size: (u16, u16),
    pub start: Pos,
    pub goal: Pos,
    pub length: f64,
}

impl ScenarioProblem {
    /// Where the map should be: beside the scenario.
    pub fn map_path(&self, scenario: &Path) -> PathBuf {
        scenario.with_file_name(&self.map)
    }

    fn parse(line: usize, text: &str) -> Option<Self> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        // The numbers are counted from the end, because a map's name may hold spaces.
        let [_bucket, ref name @ .., width, height, x1, y1, x2, y2, length] = fields[..] else {
            return None;
        };
        Some(Self {
            line,
            map: name
                .join(" ")
                .rsplit(['/', '\\'])
                .next()
                .filter(|name| (1..=MAX_NAME).contains(&name.len()))?
                .to_owned(),
            size: (width.parse().ok()?, height.parse().ok()?),
            start: Pos::new(x1.parse().ok()?, y1.parse().ok()?),
            goal: Pos::new(x2.parse().ok()?, y2.parse().ok()?),
            length: length.parse().ok().filter(|length: &f64| length.is_finite())?,
        })
    }
}

/// Whether a text begins as a scenario does.
pub(crate) fn is_scenario(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    matches!(first.split_whitespace().take(3).collect::<Vec<_>>()[..], ["version", "1" | "1.0"])
}

pub(crate) fn parse(text: &str) -> Result<Vec<ScenarioProblem>, ReadError> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (first, _) = lines.next().ok_or(Fault::Empty)?;
    if !is_scenario(text) {
        return Err(Fault::ScenarioHeader.at(first));
    }
    lines
        .map(|(line, text)| ScenarioProblem::parse(line, text).ok_or(Fault::ScenarioLine.at(line)))
        .collect()
}

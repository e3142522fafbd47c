//! Parses the scenario files of the Moving AI pathfinding benchmarks.
//!
//! A scenario lists problems, one per line. The fields are a bucket (which is ignored), the map's
//! file, its width and height, the start, the goal, and the published length of the shortest path:
//!
//! ```text
//! version 1
//! 0  maps/arena.map  49 49  1 11  1 12  1.00000000
//! ```

use std::path::{Path, PathBuf};

use super::line::{Line, trimmed_lines};
use super::{Fault, ReadError};
use crate::grid::Pos;

/// No file system allows a longer file name.
const MAX_FILE_NAME_BYTES: usize = 1024;

/// One line of a scenario.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScenarioProblem {
    /// The line number in the scenario file.
    pub line: usize,
    /// The map's file name, without its folders.
    pub map_name: String,
    /// The map's width and height.
    pub size: (u16, u16),
    pub start: Pos,
    pub goal: Pos,
    /// The published length of the shortest path.
    pub length: f64,
}

impl ScenarioProblem {
    /// Returns where the map is expected to be: in the same folder as the scenario.
    pub fn map_path(&self, scenario_path: &Path) -> PathBuf {
        scenario_path.with_file_name(&self.map_name)
    }

    fn parse(line: Line) -> Option<Self> {
        let fields: Vec<&str> = line.text.split_whitespace().collect();
        // The numbers are matched from the end, because the map's path may contain spaces.
        let [_bucket, path_words @ .., width, height, start_x, start_y, goal_x, goal_y, length] =
            fields.as_slice()
        else {
            return None;
        };

        let path = path_words.join(" ");
        let file_name = path.rsplit(['/', '\\']).next()?;
        if file_name.is_empty() || file_name.len() > MAX_FILE_NAME_BYTES {
            return None;
        }
        let length: f64 = length.parse().ok()?;
        if !length.is_finite() {
            return None;
        }

        Some(Self {
            line: line.number,
            map_name: file_name.to_owned(),
            size: (width.parse().ok()?, height.parse().ok()?),
            start: Pos::new(start_x.parse().ok()?, start_y.parse().ok()?),
            goal: Pos::new(goal_x.parse().ok()?, goal_y.parse().ok()?),
            length,
        })
    }
}

/// Whether the text begins with a scenario's version line.
pub(crate) fn is_scenario(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let mut words = first_line.split_whitespace();
    words.next() == Some("version")
        && matches!(words.next(), Some("1" | "1.0"))
        && words.next().is_none()
}

/// Parses a whole scenario file. It fails on the first invalid line.
pub(crate) fn parse(text: &str) -> Result<Vec<ScenarioProblem>, ReadError> {
    let mut lines = trimmed_lines(text);
    let version_line = lines.next().ok_or(Fault::Empty)?;
    if !is_scenario(text) {
        return Err(Fault::ScenarioHeader.at(version_line.number));
    }
    lines
        .map(|line| ScenarioProblem::parse(line).ok_or(Fault::ScenarioLine.at(line.number)))
        .collect()
}

//! Writes a grid as text, in the native format or in the format of the Moving AI benchmarks.

use std::fmt;

use super::header;
use crate::grid::{Cell, Pos};
use crate::mapfile::MapFile;
use crate::search::{RuleSet, Rules};

/// Writes the native format: the header, a blank line, and the rows of the grid.
impl fmt::Display for MapFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        header::write(f, &self.about, &self.rules)?;

        // The start and the goal are drawn in the grid as letters. Where a letter would hide the
        // terrain or the other letter, the position goes in the header instead.
        let mut letters = Vec::new();
        for (name, letter, pos) in [("start", 'S', self.start), ("goal", 'G', self.goal)] {
            match pos {
                Some(pos) if self.grid.get(pos) == Some(Cell::FLOOR) && self.start != self.goal => {
                    letters.push((pos, letter));
                }
                Some(Pos { x, y }) => writeln!(f, "{name}: {x},{y}")?,
                None => {}
            }
        }
        writeln!(f)?;

        for y in 0..self.grid.height() {
            let mut row: Vec<char> = self.grid.row(y).map(Cell::symbol).collect();
            for &(pos, letter) in &letters {
                if pos.y == y {
                    row[usize::from(pos.x)] = letter;
                }
            }
            writeln!(f, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}

/// A part of a file that the Moving AI format cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The start and the goal.
    Endpoints,
    /// Terrain costs. Those cells are written as floor.
    Terrain,
    /// Rules other than those of the benchmarks.
    Rules,
    /// The title, the notes and other metadata.
    Header,
}

/// Returns the map in the Moving AI format, and what had to be left out.
pub(crate) fn to_moving_ai(file: &MapFile) -> (String, Vec<Loss>) {
    let grid = &file.grid;
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
    for y in 0..grid.height() {
        text.extend(grid.row(y).map(|cell| if cell == Cell::WALL { '@' } else { '.' }));
        text.push('\n');
    }
    (text, moving_ai_losses(file))
}

fn moving_ai_losses(file: &MapFile) -> Vec<Loss> {
    let mut losses = Vec::new();
    if file.start.is_some() || file.goal.is_some() {
        losses.push(Loss::Endpoints);
    }
    if file.grid.has_terrain() {
        losses.push(Loss::Terrain);
    }
    let has_other_rules = !file.rules.differences(&Rules::named(RuleSet::Benchmark)).is_empty();
    if has_other_rules || !file.rules.picks.is_empty() {
        losses.push(Loss::Rules);
    }
    // Under the default rules, every line after the version line is metadata.
    if file.about.header_lines(&Rules::default()).len() > 1 {
        losses.push(Loss::Header);
    }
    losses
}

//! Maps as text, in our format and in Moving AI's.

use std::fmt;

use super::{graph_writer, puzzle_file};
use crate::grid::{Cell, Pos};
use crate::mapfile::{AnyFile, DraftInstance, MapFile};
use crate::search::{RuleSet, Rules};

impl fmt::Display for MapFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.about.header(&self.rules) {
            writeln!(f, "{}", format!("{name}: {value}").trim_end())?;
        }
        let mut letters = Vec::new();
        for (name, letter, pos) in [("start", 'S', self.start), ("goal", 'G', self.goal)] {
            match pos {
                Some(pos) if self.grid.get(pos) == Some(Cell::FLOOR) && self.start != self.goal => {
                    letters.push((pos, letter));
                }
                // A letter would hide the terrain, or the other letter.
                Some(Pos { x, y }) => writeln!(f, "{name}: {x},{y}")?,
                None => {}
            }
        }
        writeln!(f)?;
        for y in 0..self.grid.height() {
            let mut row: Vec<char> = self.grid.row(y).map(Cell::symbol).collect();
            for &(pos, letter) in letters.iter().filter(|(pos, _)| pos.y == y) {
                row[usize::from(pos.x)] = letter;
            }
            writeln!(f, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}

impl fmt::Display for AnyFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.instance {
            DraftInstance::Grid(_) => self.to_map_file().map_or(Ok(()), |file| file.fmt(f)),
            DraftInstance::Graph(graph) => graph_writer::ours(f, graph, &self.rules, &self.about),
            &DraftInstance::Puzzle(puzzle) => {
                puzzle_file::write(f, puzzle, &self.rules, &self.about)
            }
        }
    }
}

/// Something that Moving AI's format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    Ends,
    Terrain,
    Rules,
    Header,
}

/// The map in Moving AI's format, with what had to be left out.
pub(crate) fn moving_ai(file: &MapFile) -> (String, Vec<Loss>) {
    let grid = &file.grid;
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
    for y in 0..grid.height() {
        text.extend(grid.row(y).map(|cell| if cell == Cell::WALL { '@' } else { '.' }));
        text.push('\n');
    }
    let other_rules = !file.rules.differences(&Rules::named(RuleSet::Benchmark)).is_empty();
    let words = file.about.header(&Rules::default()).len() > 1;
    let losses = [
        (Loss::Ends, file.start.is_some() || file.goal.is_some()),
        (Loss::Terrain, grid.has_terrain()),
        (Loss::Rules, other_rules || !file.rules.picks.is_empty()),
        (Loss::Header, words),
    ];
    (text, losses.into_iter().filter_map(|(loss, applies)| applies.then_some(loss)).collect())
}

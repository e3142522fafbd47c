//! The size of a node's tile, which depends on its name, its numbers and the level of detail.

use std::collections::HashMap;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::area::Size;
use crate::graph::Graph;
use crate::search::NodeValues;

/// The maximum width of a name in the picture, in columns. The narration shows names in full.
pub const MAX_NAME_WIDTH: usize = 16;
/// How many columns of a shortened name come after the ellipsis.
const NAME_SUFFIX_WIDTH: usize = 4;
/// The minimum number of columns for the text of a tile that has several rows.
const MIN_TEXT_WIDTH: u16 = 5;

/// How much a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileDetail {
    /// Three rows: F, then the name, then G and H.
    Spacious,
    /// Two rows: F and the name, then G and H.
    Full,
    /// One row: the name and F.
    Brief,
}

/// What every tile must have room for, besides its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRequirements {
    /// The widths of F, G and H, in columns.
    pub value_widths: NodeValues<u16>,
    /// Whether a node's state is shown by a symbol in place of a color.
    pub has_marks: bool,
    /// Whether names may be cut short to fit the window. A student must be able to type those on a
    /// worksheet.
    pub may_shorten_names: bool,
}

/// What the tiles of one layout show.
#[derive(Clone)]
pub(super) struct TileContents {
    pub detail: TileDetail,
    /// The name in each node's tile.
    pub names: Vec<String>,
}

impl TileContents {
    pub fn with_full_names(graph: &Graph, detail: TileDetail) -> Self {
        Self { detail, names: graph.nodes().iter().map(|node| tile_name(&node.name)).collect() }
    }

    /// Cuts each name to this many characters, unless another name begins in the same way.
    pub fn with_short_names(graph: &Graph, detail: TileDetail, length: usize) -> Self {
        let prefix =
            |name: &str| name.chars().take(length).collect::<String>().trim_end().to_owned();
        let mut counts: HashMap<String, usize> = HashMap::new();
        for node in graph.nodes() {
            *counts.entry(prefix(&node.name)).or_default() += 1;
        }

        let mut names = Vec::new();
        for node in graph.nodes() {
            let short_name = prefix(&node.name);
            names.push(if counts[&short_name] == 1 { short_name } else { tile_name(&node.name) });
        }
        Self { detail, names }
    }
}

impl TileRequirements {
    /// The size of the tile for a node that shows this name.
    pub(super) fn tile_size(self, name: &str, detail: TileDetail) -> Size {
        let NodeValues { f: f_width, g: g_width, h: h_width } = self.value_widths;
        let name_width = name.width() as u16;
        let mark_width = if self.has_marks { 1 } else { 0 };
        let g_and_h_width = g_width + 1 + h_width;

        match detail {
            TileDetail::Spacious => {
                let text_width = g_and_h_width.max(f_width).max(name_width).max(MIN_TEXT_WIDTH);
                // There is a margin of one column on each side, which also has room for a mark.
                (text_width + 2, 3)
            }
            TileDetail::Full => {
                let text_width = g_and_h_width.max(f_width + 1 + name_width).max(MIN_TEXT_WIDTH);
                (text_width + mark_width, 2)
            }
            TileDetail::Brief => {
                let number_width = f_width.max(g_width).max(h_width);
                (name_width + 1 + number_width + 2 * mark_width, 1)
            }
        }
    }
}

/// A name as its tile shows it.
///
/// A long name loses its middle, because the end is often what distinguishes it from other names.
pub fn tile_name(name: &str) -> String {
    if name.width() <= MAX_NAME_WIDTH {
        return name.to_owned();
    }

    let prefix = take_columns(name.chars(), MAX_NAME_WIDTH - 1 - NAME_SUFFIX_WIDTH);
    let reversed_suffix = take_columns(name.chars().rev(), NAME_SUFFIX_WIDTH);
    let suffix: String = reversed_suffix.chars().rev().collect();
    format!("{prefix}…{suffix}")
}

/// Takes characters for as long as they fit in `max_width` columns.
fn take_columns(characters: impl Iterator<Item = char>, max_width: usize) -> String {
    let mut text = String::new();
    let mut width = 0;
    for character in characters {
        width += character.width().unwrap_or(0);
        if width > max_width {
            break;
        }
        text.push(character);
    }
    text
}

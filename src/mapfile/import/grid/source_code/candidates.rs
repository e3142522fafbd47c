//! Finds the lists in parsed source code that have the shape of a grid.
//!
//! A grid may be a list of lists, as in `[[0, 1], [1, 0]]`, a list of strings, as in `["S#", ".G"]`,
//! or one flat list with a row on each line.

use super::nested_lists::{Item, List};
use crate::mapfile::line::Line;

/// One row of an array. Each piece of text comes with its line number.
pub enum Row<'a> {
    /// One string, with a character for each cell.
    Text(Line<'a>),
    /// A list of at least one cell.
    Cells(Vec<Line<'a>>),
}

/// A list that could be the grid. It has at least one row.
pub struct Array<'a> {
    /// The line of the opening bracket.
    pub line: usize,
    pub rows: Vec<Row<'a>>,
    /// Whether it has its closing bracket, and holds nothing but its rows.
    pub is_complete: bool,
}

/// All arrays in the code, in the order in which they begin.
pub fn find_all<'a>(code: &List<'a>) -> Vec<Array<'a>> {
    let mut arrays = Vec::new();
    // Rows may be pasted without the outer brackets.
    if let Some(array) = Array::from_nested_list(code)
        && array.is_complete
        && array.rows.len() > 1
    {
        arrays.push(array);
    }
    collect_inside(code, &mut arrays);
    arrays
}

/// Searches the tree depth first. The lists inside a complete array are its rows, and are skipped.
fn collect_inside<'a>(outer: &List<'a>, arrays: &mut Vec<Array<'a>>) {
    for item in &outer.items {
        let Item::List(list) = item else { continue };
        let mut is_complete = false;
        if let Some(array) = Array::from_list(list) {
            is_complete = array.is_complete;
            arrays.push(array);
        }
        if !is_complete {
            collect_inside(list, arrays);
        }
    }
}

impl<'a> Row<'a> {
    fn from_item(item: &Item<'a>) -> Option<Self> {
        // A string of one character is a cell.
        let is_row = |string: &Line| string.text.chars().nth(1).is_some();
        match item {
            Item::Quoted(string) if is_row(string) => Some(Self::Text(*string)),
            Item::Quoted(_) | Item::Word(_) => None,
            Item::List(list) => match &list.items[..] {
                [] => None,
                // A row such as `list("S.#")`.
                [Item::Quoted(string)] if is_row(string) => Some(Self::Text(*string)),
                _ => flat_items(list).map(Self::Cells),
            },
        }
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        match self {
            Self::Text(line) => line.text.chars().count(),
            Self::Cells(cells) => cells.len(),
        }
    }

    pub fn as_text(&self) -> Option<Line<'a>> {
        match self {
            Self::Text(line) => Some(*line),
            Self::Cells(_) => None,
        }
    }
}

impl<'a> Array<'a> {
    fn from_list(list: &List<'a>) -> Option<Self> {
        Self::from_nested_list(list).or_else(|| Self::from_flat_list(list))
    }

    /// Reads a list in which at least half of the items are rows.
    fn from_nested_list(list: &List<'a>) -> Option<Self> {
        // A call such as `array([...])` is only a wrapper around the list that matters.
        if let [Item::List(only_item)] = &list.items[..]
            && Self::from_list(only_item).is_some_and(|inner| inner.rows.len() > 1)
        {
            return None;
        }

        let rows: Vec<Row> = list.items.iter().filter_map(Row::from_item).collect();
        if rows.is_empty() || 2 * rows.len() < list.items.len() {
            return None;
        }
        let is_complete = list.is_closed && rows.len() == list.items.len();
        Some(Self { line: list.line, rows, is_complete })
    }

    /// Reads a flat list that has one row on each line, as C allows for a two-dimensional array.
    fn from_flat_list(list: &List<'a>) -> Option<Self> {
        let rows: Vec<Row> = flat_items(list)?
            .chunk_by(|left, right| left.number == right.number)
            .map(|cells| Row::Cells(cells.to_vec()))
            .collect();
        if rows.len() < 2 || rows[0].len() < 2 {
            return None;
        }
        Some(Self { line: list.line, rows, is_complete: list.is_closed })
    }
}

/// The items of a list, or `None` if one of them is another list.
fn flat_items<'a>(list: &List<'a>) -> Option<Vec<Line<'a>>> {
    list.items
        .iter()
        .map(|item| match item {
            Item::Word(text) | Item::Quoted(text) => Some(*text),
            Item::List(_) => None,
        })
        .collect()
}

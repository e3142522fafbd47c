//! Finding the grid in source code, as pasted from Python, Java, C or JavaScript.

use super::multiline_string;
use super::nested_lists;
use super::nested_lists::{Item, List};
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::import::grid::plain_text::rows;
use crate::mapfile::import::grid::plain_text::undelimited;
use crate::mapfile::line::Line;
use crate::mapfile::{Fault, Form, Legend, Notice, ReadError};

enum LiteralRow<'a> {
    /// One string, with a character for each cell.
    Text(Line<'a>),
    Cells(Vec<Line<'a>>),
}

/// A list that could be the grid.
struct Array<'a> {
    line: usize,
    rows: Vec<LiteralRow<'a>>,
    /// Whether it is closed, and holds nothing but its rows.
    is_whole: bool,
}

/// The rows of the likeliest array in the text, or `None` if it holds no array.
pub fn read(
    text: &str,
    first: usize,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Option<Table>, ReadError> {
    let table = match multiline_string::find(text, first, legend) {
        Some(lines) => rows::split(&lines?, legend, notices)?,
        None => match best_array(text, first, legend, notices)? {
            Some(array) => array.table(legend),
            None => return Ok(None),
        },
    };
    Ok(Some(table.in_form(Form::Literal)))
}

fn best_array<'a>(
    text: &'a str,
    first: usize,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Option<Array<'a>>, ReadError> {
    if !['[', '{', '('].iter().any(|c| text.contains(*c) && legend.get(&c.to_string()).is_none()) {
        return Ok(None);
    }
    let (code, mut arrays) = (nested_lists::parse(text, first)?, Vec::new());
    // Rows may be pasted without the brackets around them all.
    arrays.extend(Array::of_rows(&code).filter(|array| array.is_whole && array.rows.len() > 1));
    gather(&code, &mut arrays);

    let is_rival = |array: &&Array| {
        array.rows.len() > 1 || array.rows.iter().any(|row| matches!(row, LiteralRow::Cells(_)))
    };
    let rivals = arrays.iter().filter(is_rival).count();
    // A list of moves is two wide, and a table of visited cells comes after its maze.
    let likelihood = |array: &Array| {
        let is_wide = array.rows.iter().any(|row| row.len() > 2);
        // A copy in a docstring is broken by its prompts, so a whole array counts double.
        let size = array.rows.iter().map(LiteralRow::len).sum::<usize>()
            * (1 + usize::from(array.is_whole));
        (array.rows.len() > 1 && array.holds_symbols(legend), array.rows.len() > 1, is_wide, size)
    };
    let Some(best) = arrays.into_iter().rev().max_by_key(likelihood) else { return Ok(None) };
    if !best.is_whole || (best.rows.len() == 1 && rivals > 1) {
        return Err(if best.holds_symbols(legend) {
            Fault::BrokenArray.at(best.line)
        } else {
            Fault::NoArray.into()
        });
    }
    notices.extend((rivals > 1).then_some(Notice::OneOfSeveral(best.line)));
    Ok(Some(best))
}

fn gather<'a>(outer: &List<'a>, arrays: &mut Vec<Array<'a>>) {
    for item in &outer.items {
        let Item::List(list) = item else { continue };
        match Array::of(list) {
            Some(array) if array.is_whole => arrays.push(array),
            array => {
                arrays.extend(array);
                gather(list, arrays);
            }
        }
    }
}

impl<'a> LiteralRow<'a> {
    fn of(item: &Item<'a>) -> Option<Self> {
        // A string of one character is a cell.
        let is_row = |string: &Line| string.text.chars().nth(1).is_some();
        match item {
            Item::Quoted(text) if is_row(text) => Some(Self::Text(*text)),
            Item::List(list) => match &list.items[..] {
                [Item::Quoted(text)] if is_row(text) => Some(Self::Text(*text)),
                _ => cells(list).filter(|cells| !cells.is_empty()).map(Self::Cells),
            },
            _ => None,
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::Text(line) => line.text.chars().count(),
            Self::Cells(cells) => cells.len(),
        }
    }
}

/// The items of a list that holds no other list.
fn cells<'a>(list: &List<'a>) -> Option<Vec<Line<'a>>> {
    let cell = |item: &Item<'a>| {
        if let Item::Word(cell) | Item::Quoted(cell) = item { Some(*cell) } else { None }
    };
    list.items.iter().map(cell).collect()
}

impl<'a> Array<'a> {
    fn of(list: &List<'a>) -> Option<Self> {
        Self::of_rows(list).or_else(|| Self::of_lines(list))
    }

    /// A list that is at least half rows.
    fn of_rows(list: &List<'a>) -> Option<Self> {
        // A call such as `array([...])` is only a wrapper around the list that matters.
        if let [Item::List(only)] = &list.items[..]
            && Self::of(only).is_some_and(|inner| inner.rows.len() > 1)
        {
            return None;
        }
        let rows: Vec<LiteralRow> = list.items.iter().filter_map(LiteralRow::of).collect();
        let is_whole = list.is_closed && rows.len() == list.items.len();
        (!rows.is_empty() && 2 * rows.len() >= list.items.len()).then_some(Self {
            line: list.line,
            rows,
            is_whole,
        })
    }

    /// A flat list whose lines are its rows, as C allows.
    fn of_lines(list: &List<'a>) -> Option<Self> {
        let cells = cells(list)?;
        let rows: Vec<LiteralRow> = cells
            .chunk_by(|a, b| a.number == b.number)
            .map(|row| LiteralRow::Cells(row.to_vec()))
            .collect();
        (rows.len() > 1 && rows[0].len() > 1).then_some(Self {
            line: list.line,
            rows,
            is_whole: list.is_closed,
        })
    }

    /// Whether it is mostly numbers and a map's symbols, and not names or messages.
    fn holds_symbols(&self, legend: &Legend) -> bool {
        let is_symbol = |c: char| !c.is_alphabetic() || conventions::is_symbol(c, legend);
        let is_cell = |cell: &&Line| {
            cell.text.parse::<f64>().is_ok()
                || legend.get(cell.text).is_some()
                || (cell.text.chars().count() == 1 && cell.text.chars().all(is_symbol))
        };
        let fitting = |row: &LiteralRow| match row {
            LiteralRow::Text(line) => line.text.chars().filter(|&c| is_symbol(c)).count(),
            LiteralRow::Cells(cells) => cells.iter().filter(is_cell).count(),
        };
        let rows = || self.rows.iter().take(64);
        rows().map(fitting).sum::<usize>() * 4 >= rows().map(LiteralRow::len).sum::<usize>() * 3
    }

    fn table(self, legend: &Legend) -> Table {
        let text = |row: &LiteralRow<'a>| {
            if let LiteralRow::Text(line) = row { Some(*line) } else { None }
        };
        if let Some(lines) = self.rows.iter().map(text).collect::<Option<Vec<Line>>>() {
            return undelimited::split(&lines, legend, &mut Vec::new());
        }
        let mut table = Table::new(Form::Literal);
        for row in self.rows {
            match row {
                LiteralRow::Text(line) => table.push_chars(line.number, line.text.chars()),
                LiteralRow::Cells(cells) => {
                    table.push_cells(cells[0].number, cells.iter().map(|cell| cell.text))
                }
            }
        }
        table
    }
}

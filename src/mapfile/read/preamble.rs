//! What may stand above somebody else's grid: a title, and a size line.

use std::collections::HashSet;

use super::table::Table;
use super::{Line, is_separator, meaning, rows};
use crate::grid::Grid;
use crate::mapfile::{Fault, Legend, Notice, ReadError};

const MAX_TITLES: usize = 3;

/// Splits the grid below any title and size line.
pub(super) fn split_below(
    mut lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Table, ReadError> {
    for _ in 0..MAX_TITLES {
        match first_filled(lines) {
            Some((first, below)) if is_title(first, below, legend) => {
                notices.push(Notice::Title(
                    first.text.trim_matches(is_separator).chars().take(80).collect(),
                ));
                lines = below;
            }
            _ => break,
        }
    }
    let sized =
        first_filled(lines).and_then(|(first, below)| Some((first, sizes(first.text)?, below)));
    let Some((first, sizes, below)) = sized.filter(|(_, _, below)| first_filled(below).is_some())
    else {
        return rows::split(lines, legend, notices);
    };

    let mut notices_below = vec![Notice::SizeLine(first.number)];
    let mut table = rows::split(below, legend, &mut notices_below)?;
    restore_stripped_columns(&mut table, sizes);
    let (width, height) = (table.width(), table.rows.len());
    let fits = match sizes {
        (n, None) => n == height || (n == width && width > 1),
        (a, Some(b)) => (a, b) == (width, height) || (b, a) == (width, height),
    };
    // Two numbers above a grid two cells wide may as well be its first row.
    let is_all_walls_and_floor = sizes.0 == 1 && sizes.1.is_none_or(|other| other == 1);
    if fits && !is_all_walls_and_floor {
        notices.append(&mut notices_below);
        return Ok(table);
    }
    let whole = rows::split(lines, legend, notices)?;
    if whole.rows.first().is_some_and(|row| row.cells.len() == width) && whole.width() == width {
        return Ok(whole);
    }
    let claimed = first.text.trim_matches(is_separator).to_owned();
    Err(Fault::WrongSize { claimed, width, height }.at(first.number))
}

fn first_filled<'a, 'b>(lines: &'a [Line<'b>]) -> Option<(Line<'b>, &'a [Line<'b>])> {
    let index = lines.iter().position(|line| !line.is_blank())?;
    Some((lines[index], &lines[index + 1..]))
}

/// A line is a title unless it is made of symbols, or is a row with a typo.
fn is_title(line: Line, below: &[Line], legend: &Legend) -> bool {
    let Some((next, _)) = first_filled(below) else { return false };
    let symbols = |line: Line<'_>| {
        line.text.chars().filter(|&c| !is_separator(c)).take(10_000).collect::<Vec<_>>()
    };
    let own = symbols(line);
    let is_legend_word = |word: &str| word.is_empty() || legend.get(word).is_some();
    if own.iter().all(|&c| meaning::is_symbol(c, legend))
        || line.text.split(is_separator).all(is_legend_word)
    {
        return false;
    }
    // The last lines are surely the grid's, even below several titles.
    let in_grid: HashSet<char> = below
        .iter()
        .rev()
        .take(64)
        .filter(|line| !has_word(line.text, legend))
        .flat_map(|&line| symbols(line))
        .collect();
    let fits = |c: &&char| {
        in_grid.contains(c)
            || (meaning::is_symbol(**c, legend) && !c.is_lowercase() && !c.is_ascii_digit())
    };
    let mostly_fits = own.iter().filter(fits).count() * 2 > own.len();
    let as_wide =
        own.len() == symbols(next).len() || line.text.chars().count() == next.text.chars().count();
    !in_grid.is_empty() && !(mostly_fits && (as_wide || !has_word(line.text, legend)))
}

/// Whether it has a run of letters, one of which is no map symbol, that is not one letter repeated.
fn has_word(text: &str, legend: &Legend) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        run.chars().any(|c| !meaning::is_symbol(c, legend))
            && run.chars().any(|c| !run.starts_with(c))
    })
}

/// The one or two numbers of a line that could give the size.
fn sizes(line: &str) -> Option<(usize, Option<usize>)> {
    let mut words =
        line.split(|c| is_separator(c) || "xX×*".contains(c)).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let sizes = (
        number(words.next()?)?,
        words.next().map(number).map_or(Some(None), |second| second.map(Some))?,
    );
    let is_bare = line.trim_matches(is_separator).starts_with(char::is_numeric)
        && line.trim_end_matches(is_separator).ends_with(char::is_numeric);
    (words.next().is_none() && is_bare).then_some(sizes)
}

/// Where spaces are floor, the size line is the only witness to columns that an editor stripped.
fn restore_stripped_columns(table: &mut Table, sizes: (usize, Option<usize>)) {
    let (a, b, height) = (sizes.0, sizes.1.unwrap_or(sizes.0), table.rows.len());
    let width = if b == height {
        a
    } else if a == height {
        b
    } else {
        return;
    };
    let space = table.symbols.iter().position(String::is_empty);
    if let Some(space) = space.filter(|_| table.form == crate::mapfile::Form::Packed)
        && (table.width()..=usize::from(Grid::MAX_SIDE)).contains(&width)
        && sizes.1.is_some()
    {
        table.rows.iter_mut().for_each(|row| row.cells.resize(width, space as u8));
    }
}

//! Splitting lines into cells: by a delimiter, by spaces, or a character at a time.

use csv::StringRecord;

use super::table::Table;
use super::{Line, lines, meaning};
use crate::grid::Grid;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Fault, Form, Legend, Notice, ReadError};

pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The lines of a text, unless there are too many to be a map.
pub(super) fn collect(text: &str, first: usize) -> Result<Vec<Line<'_>>, ReadError> {
    // A maze copied from a handout in Markdown may bring its fence along.
    let all = lines(text, first).filter(|line| !line.text.starts_with("```"));
    let mut all = all.skip_while(|line| line.text.is_empty());
    // This leaves room for a title, and for a blank line after each row.
    let taken = all.by_ref().take(3 * usize::from(Grid::MAX_SIDE)).collect();
    all.find(|line| !line.is_blank())
        .map_or(Ok(taken), |line| Err(Fault::TooManyRows.at(line.number)))
}

pub(super) fn split(
    lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Table, ReadError> {
    if lines.iter().all(Line::is_blank) {
        return Err(Fault::NoGrid.into());
    }
    Ok(split_plain(lines, legend, notices))
}

fn split_plain(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> Table {
    let filled: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let is_delimiter = |&delimiter: &char| {
        let has_it = filled.iter().filter(|line| line.text.contains(delimiter)).count();
        let only_indents = filled.iter().all(|line| !line.text.trim().contains(delimiter))
            && filled.iter().any(|line| line.text.trim().chars().count() > 1);
        has_it * 2 > filled.len()
            && !(delimiter == '\t' && only_indents)
            && legend.get(&delimiter.to_string()).is_none()
    };
    let is_quoted = !filled.is_empty() && filled.iter().all(|line| line.text.starts_with('"'));
    match DELIMITERS.into_iter().find(is_delimiter).or(is_quoted.then_some(',')) {
        Some(delimiter) => split_sheet(lines, delimiter, legend, notices),
        None => split_text(lines, legend, notices),
    }
}

/// The cells of one line of CSV.
pub(super) fn cells(line: &str, delimiter: char) -> StringRecord {
    if !line.contains('"') {
        return line.split(delimiter).collect();
    }
    // A space before an opening quote would hide it from the CSV reader.
    let line =
        line.trim_start_matches(' ').replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter as u8)
        .from_reader(line.as_bytes());
    reader.records().next().and_then(Result::ok).unwrap_or_default()
}

fn split_sheet(
    lines: &[Line],
    delimiter: char,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Table {
    let cells = |line: &Line| cells(line.text, delimiter);
    let is_empty = |cell: &str| cell.trim().is_empty();
    let used =
        |row: &StringRecord| row.len() - row.iter().rev().take_while(|cell| is_empty(cell)).count();
    let mut widths = Vec::new();
    let (mut has_gaps, mut all_padded, mut has_long_cell) = (false, true, false);
    for row in lines.iter().filter(|line| !line.is_blank()).map(cells) {
        let width = used(&row);
        has_gaps |= row.iter().take(width).any(is_empty);
        all_padded &= width < row.len();
        has_long_cell |= row.get(0).is_some_and(|cell| cell.trim().chars().count() > 1);
        widths.push(width);
    }

    if has_long_cell && widths.iter().all(|&width| width == 1) {
        // Each whole row sits in the first column.
        let rows: Vec<StringRecord> = lines.iter().map(cells).collect();
        let unwrapped = lines
            .iter()
            .zip(&rows)
            .map(|(line, row)| Line { text: row.get(0).unwrap_or(""), ..*line });
        let unwrapped: Vec<Line> = unwrapped.collect();
        return split_plain(&unwrapped, legend, notices);
    }

    // Where the only empty cells end every row, they are trailing separators and not floor.
    let same_width = widths.windows(2).all(|pair| pair[0] == pair[1]);
    let has_empty_row = lines.iter().any(|line| line.is_blank() && line.text.contains(delimiter));
    let is_only_padding = if names_floor(lines, legend) {
        same_width || all_padded
    } else {
        same_width && !has_empty_row
    };
    let empty_is_floor = has_gaps || !is_only_padding;
    let is_row =
        |line: &Line| !line.is_blank() || (empty_is_floor && line.text.contains(delimiter));
    let mut table = Table::new(Form::Sheet);
    for line in keep_rows(lines, is_row, notices) {
        let row = cells(line);
        let width = if empty_is_floor { row.len() } else { used(&row) };
        table.push_cells(line.number, row.iter().take(width).map(str::trim));
    }
    table
}

/// Splits lines that have no delimiter, where all turns on what a space means.
pub(super) fn split_text(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> Table {
    let is_filled = |line: &Line| !line.text.trim().is_empty();
    let has = |symbol: char| lines.iter().any(|line| line.text.contains(symbol));
    let is_pacman = has('%') && has('P') && has(' ');
    let is_spaced = lines.iter().any(|line| line.text.trim().contains(char::is_whitespace));
    if legend.get("").is_some() || is_pacman || !names_floor(lines, legend) {
        return split_with_space_as_floor(lines, notices);
    }
    let mut table = Table::new(if is_spaced { Form::Spaced } else { Form::Packed });
    // Only numbers and a legend's words can take several characters.
    let is_one_cell = |word: &&str| {
        word.parse::<f64>().is_ok() || word.chars().count() == 1 || legend.get(word).is_some()
    };
    let mostly_words = || {
        let words = || lines.iter().flat_map(|line| line.text.split_whitespace()).take(10_000);
        let spaced_lines = lines.iter().filter(|line| line.text.trim().contains(' ')).count();
        words().filter(is_one_cell).count() * 2 > words().count()
            && spaced_lines * 2 > lines.iter().filter(|line| is_filled(line)).count()
    };
    let by_words = is_spaced && mostly_words();
    for line in keep_rows(lines, is_filled, notices) {
        if by_words {
            table.push_cells(line.number, line.text.split_whitespace());
        } else {
            table.push_chars(line.number, line.text.chars().filter(|c| !c.is_whitespace()));
        }
    }
    table
}

/// Whether some symbol other than a space stands for floor.
fn names_floor(lines: &[Line], legend: &Legend) -> bool {
    let has =
        |wanted: &dyn Fn(char) -> bool| lines.iter().any(|line| line.text.chars().any(wanted));
    // Terrain may lie among spaces. With no space in sight, it is all the ground there is.
    legend.gives(Meaning::FLOOR)
        || has(&|c| meaning::may_be_floor(c, legend))
        || (has(&|c| c.is_ascii_digit()) && !has(&|c| c == ' '))
}

fn split_with_space_as_floor(lines: &[Line], notices: &mut Vec<Notice>) -> Table {
    let length = |line: &Line| line.text.chars().count();
    let trimmed = |line: &Line| line.text.trim_end().chars().count();
    let filled: Vec<&Line> = lines.iter().filter(|line| trimmed(line) > 0).collect();
    // Editors strip and add trailing spaces, so they count only where all rows agree.
    let agree = filled.windows(2).all(|pair| length(pair[0]) == length(pair[1]));
    let mut width = filled
        .iter()
        .map(|line| if agree { length(line) } else { trimmed(line) })
        .max()
        .unwrap_or(0);

    let is_row = |line: &Line| trimmed(line) > 0 || length(line) >= width;
    let first = lines.iter().position(is_row).unwrap_or(0);
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    let rows = &lines[first..(last + 1).min(lines.len())];
    let double_spaced =
        rows.len() > 3 && rows.iter().skip(1).step_by(2).all(|line| line.text.is_empty());

    let is_gap = |parity| {
        filled.iter().all(|line| line.text.chars().skip(parity).step_by(2).all(char::is_whitespace))
    };
    let gap = [1, 0].into_iter().find(|&parity| width > 2 && is_gap(parity));
    let (skip, step) = gap.map_or((0, 1), |gap| (1 - gap, 2));
    // One past the limit is enough to be refused, and bounds the padding.
    width = width.min(step * (usize::from(Grid::MAX_SIDE) + 1));

    let mut table = Table::new(if gap.is_some() { Form::Spaced } else { Form::Packed });
    notices.extend(double_spaced.then(|| Notice::BlankSkipped(rows[1].number)));
    let rows = rows.iter().step_by(if double_spaced { 2 } else { 1 });
    notices.extend(
        rows.clone().find(|line| trimmed(line) == 0).map(|line| Notice::BlankRow(line.number)),
    );
    for line in rows {
        let padded = line.text.trim_end().chars().chain(std::iter::repeat(' ')).take(width);
        table.push_chars(line.number, padded.skip(skip).step_by(step));
    }
    table
}

/// The lines that are rows. Others around the grid pass in silence, and one inside it does not.
fn keep_rows<'a>(
    lines: &'a [Line],
    is_row: impl Fn(&Line) -> bool,
    notices: &mut Vec<Notice>,
) -> Vec<&'a Line<'a>> {
    let rows: Vec<&Line> = lines.iter().filter(|line| is_row(line)).collect();
    let gap = rows.windows(2).find(|pair| pair[1].number > pair[0].number + 1);
    notices.extend(gap.map(|pair| Notice::BlankSkipped(pair[0].number + 1)));
    rows
}

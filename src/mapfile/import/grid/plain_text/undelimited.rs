//! Rows with no delimiter, where all turns on whether a space is floor or only a gap.

use crate::grid::Grid;
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::legend::Meaning;
use crate::mapfile::line::{Line, keep_rows};
use crate::mapfile::{Form, Legend, Notice};

pub fn split(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> Table {
    let is_filled = |line: &Line| !line.text.trim().is_empty();
    let has = |symbol: char| lines.iter().any(|line| line.text.contains(symbol));
    let is_pacman = has('%') && has('P') && has(' ');
    let is_spaced = lines.iter().any(|line| line.text.trim().contains(char::is_whitespace));
    if legend.get("").is_some()
        || is_pacman
        || !names_floor(lines, legend)
        || is_drawn_in_one_digit(lines, legend)
        || needs_its_spaces(lines)
    {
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

/// Whether the rows are equally long with the spaces inside them, and only so.
fn needs_its_spaces(lines: &[Line]) -> bool {
    let agree = |length: fn(&str) -> usize| {
        let lengths = || lines.iter().filter(|line| !line.is_blank()).map(|line| length(line.text));
        lengths().min() == lengths().max()
    };
    lines.iter().any(|line| line.text.trim().contains("  "))
        && agree(|text| text.trim_end().chars().count())
        && !agree(|text| text.split_whitespace().count())
        && !agree(|text| text.chars().filter(|c| !c.is_whitespace()).count())
}

/// Whether one digit and spaces draw the map, and the spaces do more than part or indent the cells.
fn is_drawn_in_one_digit(lines: &[Line], legend: &Legend) -> bool {
    let any = |wanted: &dyn Fn(&str) -> bool| lines.iter().any(|line| wanted(line.text));
    let Some(digit) = ['0', '1'].into_iter().find(|&digit| any(&|text| text.contains(digit)))
    else {
        return false;
    };
    let is_other =
        |c: char| c != digit && (conventions::may_be_floor(c, legend) || conventions::is_wall(c));
    let mut shapes = lines
        .iter()
        .filter(|line| !line.is_blank())
        .map(|line| line.text.trim_end().match_indices(' ').map(|(at, _)| at).collect::<Vec<_>>());
    let first = shapes.next();
    let words =
        || lines.iter().map(|line| line.text.split_whitespace().count()).filter(|&count| count > 0);
    let is_in_columns = words().min() == words().max() && words().min() > Some(2);
    let is_spaced_out =
        !any(&|text| text.trim().contains("  ") || text.split(' ').any(|word| word.len() > 1));
    !is_spaced_out
        && !is_in_columns
        && !legend.gives(Meaning::FLOOR)
        && !any(&|text| text.contains(is_other))
        && shapes.any(|shape| Some(shape) != first)
}

/// Whether some symbol other than a space stands for floor.
pub fn names_floor(lines: &[Line], legend: &Legend) -> bool {
    let has =
        |wanted: &dyn Fn(char) -> bool| lines.iter().any(|line| line.text.chars().any(wanted));
    // Terrain may lie among spaces. With no space in sight, it is all the ground there is.
    legend.gives(Meaning::FLOOR)
        || has(&|c| conventions::may_be_floor(c, legend))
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

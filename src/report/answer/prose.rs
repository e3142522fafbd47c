//! An answer as free text, with round numbers, arrows and a name among its cells.

use crate::grid::Pos;

/// The cells on one line, after `so_far` cells on earlier lines. `None` if the line is unclear.
pub fn cells_in(line: &str, so_far: usize) -> Option<Vec<Pos>> {
    let cells = all_cells(line, so_far);
    if so_far > 0 || !line.contains(char::is_alphabetic) {
        return cells;
    }
    // A name, a date or the task may stand above the trace, with numbers of its own.
    let lower = line.to_lowercase();
    let says = |wanted: &[&str]| {
        lower.split(|c: char| !c.is_ascii_alphabetic()).any(|word| wanted.contains(&word))
    };
    let is_task =
        (says(&["start"]) && says(&["goal"])) || (line.contains("起点") && line.contains("终点"));
    let is_labeled = says(&["round", "step", "pick"])
        || line.contains(['轮', '步', '(', '['])
        || line.starts_with(char::is_numeric);
    let is_trace = |cells: &Vec<Pos>| {
        let has_year = cells.iter().any(|pos| pos.x.max(pos.y) >= 1900) && !line.contains('(');
        !has_year && if is_task { cells.len() > 2 } else { is_labeled || cells.len() > 1 }
    };
    Some(cells.filter(is_trace).unwrap_or_default())
}

fn all_cells(line: &str, so_far: usize) -> Option<Vec<Pos>> {
    let (mut bracketed, mut bare) = (Vec::new(), Vec::new());
    for piece in line.split_inclusive(['(', ')', '[', ']']) {
        let is_in_brackets = piece.ends_with([')', ']']) && !piece.contains(char::is_alphabetic);
        match numbers(piece)[..] {
            _ if is_in_brackets && piece.contains(['+', '=']) => {}
            [x, y] if is_in_brackets => {
                bracketed.push(cell(x, y).filter(|_| !piece.contains(['-', '.']))?)
            }
            _ => bare_cells(piece, so_far + bracketed.len(), &mut bare)?,
        }
    }
    match (bracketed.is_empty(), bare.is_empty(), &numbers(line)[..]) {
        // Beside cells in brackets, a bare pair could as well be a G and an H.
        (false, false, _) => None,
        (false, true, _) => Some(bracketed),
        (true, false, _) | (true, true, [] | [_]) => Some(bare),
        (true, true, &[x, y]) if line.split_whitespace().eq([x, y]) => Some(vec![cell(x, y)?]),
        (true, true, _) => (so_far == 0 && !line.contains(',')).then_some(bare),
    }
}

/// Adds the cells written as `1,2`. A number by itself is a round's.
fn bare_cells(text: &str, so_far: usize, cells: &mut Vec<Pos>) -> Option<()> {
    let tight = text.split(',').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join(",");
    for run in tight.split(|c: char| !c.is_ascii_digit() && c != ',').map(numbers) {
        let is_numbered =
            run.first().is_some_and(|first| first.parse() == Ok(so_far + cells.len() + 1));
        let pairs = match run.len() {
            0 | 1 => continue,
            3 if is_numbered => &run[1..],
            2 => &run[..],
            // Without spaces between the pairs, this could be a table that lacks its heading.
            count if count % 2 == 0 && text.contains(", ") => &run[..],
            _ => return None,
        };
        for pair in pairs.chunks(2) {
            cells.push(cell(pair[0], pair[1])?);
        }
    }
    Some(())
}

fn cell(x: &str, y: &str) -> Option<Pos> {
    Some(Pos::new(x.parse().ok()?, y.parse().ok()?))
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

//! Reading a student's hand trace: the picked cells in order, however they were typed.

use crate::grid::{Pos, narrow};
use crate::search::Figure;

/// One round of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub pos: Pos,
    /// The numbers that a table gives for it.
    pub figures: Vec<(Figure, f64)>,
}

/// A line that could mean more than one thing, or nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Unclear {
    pub line: usize,
    pub text: String,
}

pub fn parse(text: &str) -> Result<Vec<Entry>, Unclear> {
    let text: String = text.chars().map(narrow).collect();
    let mut entries = Vec::new();
    let mut table: Option<Columns> = None;
    for (number, line) in (1..).zip(text.lines()) {
        let unclear = || Unclear { line: number, text: line.trim().chars().take(60).collect() };
        if let Some(columns) = &table {
            entries.extend(columns.read(line).ok_or_else(unclear)?);
        } else if let Some(columns) = Columns::from_heading(line).filter(|_| entries.is_empty()) {
            table = Some(columns);
        } else {
            let cells = cells_in(line, entries.len()).ok_or_else(unclear)?;
            entries.extend(cells.into_iter().map(|pos| Entry { pos, figures: Vec::new() }));
        }
    }
    Ok(entries)
}

/// Where a table keeps the pick and its numbers.
struct Columns {
    delimiter: u8,
    /// The x and y columns, or the one column that holds both.
    pick: Vec<usize>,
    figures: Vec<(Figure, usize)>,
}

impl Columns {
    fn from_heading(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
            let names = fields(&line.to_lowercase(), delimiter);
            let find =
                |wanted: &[&str]| names.iter().position(|name| wanted.contains(&name.as_str()));
            let apart = find(&["x", "column", "col", "列"])
                .zip(find(&["y", "row", "行"]))
                .map(|(x, y)| vec![x, y]);
            let together = find(&[
                "pick",
                "picked",
                "cell",
                "node",
                "current",
                "当前方格",
                "方格",
                "节点",
                "坐标",
            ]);
            let figures = [
                (Figure::G, ["g", "g(n)", "g值"]),
                (Figure::H, ["h", "h(n)", "h值"]),
                (Figure::F, ["f", "f(n)", "f值"]),
            ];
            let figures = figures
                .into_iter()
                .filter_map(|(figure, names)| Some((figure, find(&names)?)))
                .collect();
            let pick = apart.or(together.map(|column| vec![column])).filter(|_| names.len() > 1)?;
            Some(Self { delimiter, pick, figures })
        })
    }

    /// A row's entry, or no entry for a blank row, a rule or a closing remark.
    fn read(&self, line: &str) -> Option<Option<Entry>> {
        let fields = fields(line, self.delimiter);
        let field = |column: usize| fields.get(column).map_or("", String::as_str);
        let pick: Vec<&str> = self.pick.iter().map(|&column| whole(field(column))).collect();
        let is_remark =
            line.trim_start().starts_with(char::is_alphabetic) && self.delimiter == b'|';
        if is_remark || pick.iter().all(|text| !text.contains(|c: char| c.is_ascii_digit())) {
            return Some(None);
        }
        let given = self.figures.iter().filter(|&&(_, column)| !field(column).is_empty());
        let figures = given
            .map(|&(figure, column)| Some((figure, field(column).replace(',', ".").parse().ok()?)));
        Some(Some(Entry {
            pos: Pos::parse(&pick.join(","))?,
            figures: figures.collect::<Option<_>>()?,
        }))
    }
}

/// A whole number without the zero decimals that a spreadsheet gave it.
fn whole(text: &str) -> &str {
    text.split_once('.')
        .filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'))
        .map_or(text, |(whole, _)| whole)
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let mut fields: Vec<String> = Vec::new();
    for field in record.iter().map(str::trim) {
        match fields.last_mut() {
            // Typed by hand, a cell's own comma is not quoted.
            Some(open) if open.starts_with('(') && !open.contains(')') => {
                *open += &format!(",{field}")
            }
            _ => fields.push(field.to_owned()),
        }
    }
    fields
}

/// The cells on one line of free text, after `so_far` cells on earlier lines.
fn cells_in(line: &str, so_far: usize) -> Option<Vec<Pos>> {
    let has_words = line.contains(char::is_alphabetic);
    let says_round =
        ["round", "step", "轮", "步"].iter().any(|word| line.to_lowercase().contains(word));
    // A name or a date above the trace may hold numbers too.
    let is_heading = so_far == 0 && has_words && !says_round;

    let mut cells = Vec::new();
    for piece in line.split_inclusive(['(', ')', '[', ']']) {
        let is_cell = piece.ends_with([')', ']']) && !piece.contains(char::is_alphabetic);
        match numbers(piece)[..] {
            [x, y] if is_cell && !piece.contains(['-', '.']) => {
                cells.push(Pos::new(x.parse().ok()?, y.parse().ok()?))
            }
            _ if is_heading && (is_cell || piece.contains(", ")) => {}
            [_, _] if is_cell => return None,
            _ => bare_cells(piece, so_far, &mut cells)?,
        }
    }
    match numbers(line)[..] {
        _ if !cells.is_empty() || is_heading => Some(cells),
        [x, y] if !has_words && line.split_whitespace().count() == 2 => {
            Some(vec![Pos::new(x.parse().ok()?, y.parse().ok()?)])
        }
        [] | [_] => Some(cells),
        _ => (so_far == 0 && !line.contains(',')).then_some(cells),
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
            cells.push(Pos::new(pair[0].parse().ok()?, pair[1].parse().ok()?));
        }
    }
    Some(())
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

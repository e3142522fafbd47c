//! An answer as a table with a heading, whose F, G and H are checked too.

use super::Entry;
use crate::grid::Pos;
use crate::mapfile::csv_record;
use crate::search::Figure;

/// Where a table keeps the pick and its numbers.
pub struct Columns {
    delimiter: u8,
    /// The x and y columns, or the one column that holds both.
    pick: Vec<usize>,
    figures: Vec<(Figure, usize)>,
}

impl Columns {
    pub fn from_heading(line: &str) -> Option<Self> {
        if line.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        [b',', b';', b'\t', b'|', b' '].into_iter().find_map(|delimiter| {
            let names = fields(&line.to_lowercase(), delimiter);
            let named = |wanted: &[&str]| {
                wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))
            };
            let apart = named(&["x", "column", "col", "列"])
                .zip(named(&["y", "row", "行"]))
                .map(|(x, y)| vec![x, y]);
            let together =
                names.iter().position(|name| names_the_pick(name)).map(|column| vec![column]);
            let column_of = |(figure, letter)| {
                Some((figure, names.iter().position(|name| names_figure(name, letter))?))
            };
            let figures: Vec<_> = [(Figure::G, "g"), (Figure::H, "h"), (Figure::F, "f")]
                .into_iter()
                .filter_map(column_of)
                .collect();
            // Any sentence has spaces, so those make a table only along with its numbers.
            let is_table = names.len() > 1 && (delimiter != b' ' || !figures.is_empty());
            Some(Self { delimiter, pick: apart.or(together).filter(|_| is_table)?, figures })
        })
    }

    /// A row's entry, or no entry for a blank row, a rule, or the rest of a list that wrapped.
    pub fn read(&self, line: &str) -> Option<Option<Entry>> {
        let fields = fields(line, self.delimiter);
        let field = |column: usize| fields.get(column).map_or("", String::as_str);
        let pick: Vec<&str> = self.pick.iter().map(|&column| whole(field(column))).collect();
        let is_wrapped = self.delimiter == b' ' && line.starts_with(&" ".repeat(12));
        if is_wrapped || pick.iter().all(|text| !text.contains(|c: char| c.is_ascii_digit())) {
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

fn names_the_pick(name: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    has_any(&["pick", "cell", "node", "current", "position", "方格", "节点", "坐标", "位置"])
        && !has_any(&["parent", "open", "close", "父"])
}

/// `g`, `g cost`, `gscore`, `g(n)`, `g值` and the like.
fn names_figure(name: &str, letter: &str) -> bool {
    let first_word = name.split(|c: char| !c.is_ascii_alphabetic()).find(|word| !word.is_empty());
    first_word
        .and_then(|word| word.strip_prefix(letter))
        .is_some_and(|rest| ["", "cost", "score", "value"].contains(&rest))
}

/// A whole number without the zero decimals that a spreadsheet gave it.
fn whole(text: &str) -> &str {
    text.split_once('.')
        .filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'))
        .map_or(text, |(whole, _)| whole)
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let record = csv_record(line, delimiter);
    let mut fields: Vec<String> = Vec::new();
    for field in record.iter().map(str::trim).filter(|field| delimiter != b' ' || !field.is_empty())
    {
        match fields.last_mut() {
            // Typed by hand, a cell's own comma is not quoted.
            Some(open) if open.contains('(') && !open.contains(')') => {
                *open += &format!("{}{field}", char::from(delimiter))
            }
            _ => fields.push(field.to_owned()),
        }
    }
    fields
}

//! Splits a saved sheet into the texts of its fields, and has each of them parsed.

use std::collections::BTreeMap;

use super::fields;
use super::model::{Field, Form, OtherSearch, Row};
use super::nodes::NodeReader;
use crate::grading::answer::form::is_about_student;
use crate::grading::questions::{MAX_ROWS, Questions, algorithm_key, parse_algorithm};
use crate::grid::to_halfwidth;
use crate::search::{Algorithm, Instance, NodeValue, Round};

/// The heading of the table. A saved sheet has all of these columns, even if it asks for fewer.
const HEADING: [&str; 6] = ["round", "pick", "f", "g", "h", "open list"];

/// The text of each field.
#[derive(Default)]
pub struct SavedSheet<'a> {
    /// The cells of each row, after its round's number.
    rows: BTreeMap<Round, Vec<&'a str>>,
    /// The value of each `key: value` line, and the line's number.
    labeled: BTreeMap<String, (usize, &'a str)>,
    /// The lines that are neither a row nor a field, or that repeat one.
    stray_lines: Vec<usize>,
}

/// Whether the text has the table that the Save button writes.
pub fn is_saved_sheet(text: &str) -> bool {
    text.lines().any(is_heading)
}

fn is_heading(line: &str) -> bool {
    line.contains(['|', '｜'])
        && line.split(['|', '｜']).map(|cell| cell.trim().to_lowercase()).eq(HEADING)
}

impl<'a> SavedSheet<'a> {
    pub fn split(text: &'a str) -> Self {
        let mut sheet = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let is_ignored = line.trim().is_empty() || is_heading(line) || is_about_student(line);
            if !is_ignored && !sheet.add_row(line) && !sheet.add_labeled(line, number) {
                sheet.stray_lines.push(number);
            }
        }
        sheet
    }

    /// Returns whether the line is a new row.
    fn add_row(&mut self, line: &'a str) -> bool {
        let mut cells = line.splitn(HEADING.len(), ['|', '｜']);
        let round = match cells.next().map(|number| number.trim().parse()) {
            Some(Ok(number)) if (1..=MAX_ROWS.0).contains(&number) => Round(number),
            _ => return false,
        };
        let cells: Vec<&str> = cells.collect();
        let is_new_row = !cells.is_empty() && !self.rows.contains_key(&round);
        if is_new_row {
            self.rows.insert(round, cells);
        }
        is_new_row
    }

    /// Returns whether the line is a new `key: value`.
    fn add_labeled(&mut self, line: &'a str, number: usize) -> bool {
        let Some((key, value)) = split_labeled(line) else { return false };
        let key = other_search_key(&key).map_or(key, |(_, key)| key);
        let is_new = !self.labeled.contains_key(&key);
        if is_new {
            self.labeled.insert(key, (number, value));
        }
        is_new
    }

    /// Parses the fields that the sheet asks for. Also returns the numbers of the lines that were
    /// not used, since a teacher may want to look at them.
    pub fn into_form(mut self, instance: &Instance, questions: &Questions) -> (Form, Vec<usize>) {
        let nodes = NodeReader::new(instance);
        let mut take = |key: &str| self.labeled.remove(key).map_or("", |(_, value)| value);

        let mut form = Form {
            rows: BTreeMap::new(),
            path: Field::parse(take("path"), |text| nodes.path(text)),
            cost: Field::parse(take("cost"), fields::cost),
            admissible: Field::parse(take("admissible"), fields::yes_or_no),
            consistent: Field::parse(take("consistent"), fields::yes_or_no),
            others: other_searches(&nodes, questions, take),
        };
        for (&round, cells) in &self.rows {
            form.rows.insert(round, parse_row(cells, &nodes, questions));
        }

        let mut unused_lines = self.stray_lines;
        unused_lines.extend(self.labeled.values().map(|&(line, _)| line));
        unused_lines.sort_unstable();
        (form, unused_lines)
    }
}

/// Splits a line such as `Cost: 39` into its key, in lowercase, and its value.
fn split_labeled(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    Some((key.trim().chars().map(to_halfwidth).collect::<String>().to_lowercase(), value))
}

/// The algorithm that a key such as `BFS path` names, and the key as the Save button writes it.
fn other_search_key(key: &str) -> Option<(Algorithm, String)> {
    let (name, question @ ("order" | "path")) = key.split_once(' ')? else { return None };
    let algorithm = parse_algorithm(name)?;
    Some((algorithm, format!("{} {question}", algorithm_key(algorithm))))
}

/// Takes the answers for the algorithms of `--also` out of a typed trace. Their lines are left blank.
pub fn extract_other_searches(
    trace: &str,
    instance: &Instance,
    own_algorithm: Algorithm,
    questions: &Questions,
) -> (String, Vec<OtherSearch>) {
    // Beside `bfs path:`, a student may well call the sheet's own answer `A* path:`.
    let also = &questions.options.also;
    let is_other = |algorithm| algorithm != own_algorithm || also.contains(&algorithm);
    let mut rest = String::new();
    let mut texts = BTreeMap::new();
    for line in trace.lines() {
        if !also.is_empty()
            && let Some((key, value)) = split_labeled(line)
            && let Some((algorithm, key)) = other_search_key(&key)
            && is_other(algorithm)
        {
            texts.entry(key).or_insert(value);
        } else {
            rest += line;
        }
        rest.push('\n');
    }
    let text_of = |key: &str| texts.get(key).copied().unwrap_or_default();
    (rest, other_searches(&NodeReader::new(instance), questions, text_of))
}

/// The answers for the algorithms of `--also`. `text_of` is asked for keys such as `bfs order`.
fn other_searches<'t>(
    nodes: &NodeReader,
    questions: &Questions,
    mut text_of: impl FnMut(&str) -> &'t str,
) -> Vec<OtherSearch> {
    let mut searches = Vec::new();
    for &algorithm in &questions.options.also {
        let key = algorithm_key(algorithm);
        searches.push(OtherSearch {
            algorithm,
            order: Field::parse(text_of(&format!("{key} order")), |text| nodes.order(text)),
            path: Field::parse(text_of(&format!("{key} path")), |text| nodes.path(text)),
        });
    }
    searches
}

/// A column that the sheet does not ask for is left blank.
fn parse_row(cells: &[&str], nodes: &NodeReader, questions: &Questions) -> Row {
    let [pick, f, g, h, open_list] =
        std::array::from_fn(|column| cells.get(column).copied().unwrap_or_default());
    let figure = |which, text| {
        Field::parse(if questions.shown_values.has(which) { text } else { "" }, fields::figure)
    };
    let open_list = if questions.has_open_list { open_list } else { "" };
    Row {
        pick: Field::parse(pick, |text| nodes.pick(text)),
        f: figure(NodeValue::F, f),
        g: figure(NodeValue::G, g),
        h: figure(NodeValue::H, h),
        open_list: Field::parse(open_list, |text| nodes.open_list(text)),
    }
}

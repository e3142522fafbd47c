//! Every round of a search as an aligned table, CSV, Markdown or JSON, for the `trace` command.
//!
//! Each row is written as soon as its round has run, so a long trace is never held in memory.

use std::io::{self, Write};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::json::{cost_json, path_json};
use super::plain_text::path_text;
use super::rounds::{RoundRow, Rounds};
use super::spreadsheet::{csv_line, escape_csv_formula};
use crate::graph::{Decimal, NodeId};
use crate::search::{
    Bound, Problem, ProblemData, ProblemKind, Round, ScoredNode, SearchEnding, ShownValues,
    Timeline,
};
use crate::text::{Lang, name_separator, pad, strip_name_marks};

/// In the aligned table, a list that is wider than this continues on the next line.
const OPEN_LIST_WIDTH: usize = 32;
const CLOSED_LIST_WIDTH: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum TraceFormat {
    Table,
    Csv,
    Markdown,
    Json,
}

/// Runs a search that has not begun to its end, and writes its rounds.
pub fn write(
    out: &mut impl Write,
    timeline: &mut Timeline,
    format: TraceFormat,
    lang: Lang,
) -> io::Result<()> {
    match format {
        TraceFormat::Table => write_table(out, timeline, lang),
        TraceFormat::Csv => write_csv(out, timeline),
        TraceFormat::Markdown => write_markdown(out, timeline, lang),
        TraceFormat::Json => write_json(out, timeline),
    }
}

/// One round as text.
struct TextRow {
    round: String,
    bound: Option<String>,
    pick: String,
    f: String,
    g: String,
    h: String,
    /// The entries of the open list after the round. A last entry may count those left out.
    open: Vec<String>,
    /// The entries of the closed list after the round. A first entry may count those left out.
    closed: Vec<String>,
}

impl TextRow {
    /// `row` must be the latest round of `rounds`.
    fn new(row: &RoundRow, rounds: &Rounds, lang: Lang) -> Self {
        let problem = rounds.problem();
        let left_out_entry = |count| format!("({})", lang.more_items(count));

        let open_excerpt = rounds.open();
        let mut open = Vec::new();
        for node in open_excerpt.nodes {
            open.push(problem.shown_values().list_entry(problem.label(node.id), node));
        }
        if open_excerpt.left_out > 0 {
            open.push(left_out_entry(open_excerpt.left_out));
        }

        let closed_excerpt = rounds.closed();
        let mut closed = Vec::new();
        if closed_excerpt.left_out > 0 {
            closed.push(left_out_entry(closed_excerpt.left_out));
        }
        closed.extend(closed_excerpt.nodes.into_iter().map(|id| problem.label(id)));

        Self {
            round: row.round.to_string(),
            bound: bound_of(problem, row).map(|bound| bound.to_string()),
            pick: problem.label(row.pick.id),
            f: row.pick.f.to_string(),
            g: row.pick.g.to_string(),
            h: row.pick.h.to_string(),
            open,
            closed,
        }
    }

    /// The cells of a table's line, with these texts for the two lists.
    fn cells(&self, problem: &Problem, open: &str, closed: &str) -> Vec<String> {
        let usual = [&self.round, &self.pick, &self.f, &self.g, &self.h, open, closed];
        table_columns(problem, usual.map(str::to_owned), self.bound.clone().unwrap_or_default())
    }
}

fn headings(problem: &Problem, lang: Lang) -> Vec<String> {
    let closed =
        if problem.is_tree() { lang.column_explored() } else { lang.column_closed(problem.kind()) };
    table_columns(problem, lang.round_headings(problem, closed), lang.column_bound())
}

/// Turns the round, the pick, F, G, H and the two lists into the columns of a table for people to
/// read. It has F and H only if the algorithm does, and any bound right after the round.
fn table_columns<T>(problem: &Problem, usual: [T; 7], bound: T) -> Vec<T> {
    let [round, pick, f, g, h, open, closed] = usual;
    let mut columns = vec![round];
    if problem.bound(0).is_some() {
        columns.push(bound);
    }
    columns.push(pick);
    match problem.shown_values() {
        ShownValues::All => columns.extend([f, g, h]),
        ShownValues::OnlyG => columns.push(g),
    }
    columns.extend([open, closed]);
    columns
}

fn write_table(out: &mut impl Write, timeline: &mut Timeline, lang: Lang) -> io::Result<()> {
    let separator = name_separator(timeline.problem());
    let headings = headings(timeline.problem(), lang);
    let mut widths = estimate_column_widths(timeline.problem());
    for (width, heading) in widths.iter_mut().zip(&headings) {
        *width = heading.width().max(*width);
    }
    let mut write_line = |cells: &[String]| {
        let padded: Vec<String> =
            cells.iter().zip(&widths).map(|(cell, &width)| pad(cell, width)).collect();
        writeln!(out, "{}", padded.join(" ").trim_end())
    };

    write_line(&headings)?;
    let mut rounds = Rounds::new(timeline);
    while let Some(row) = rounds.next() {
        let text = TextRow::new(&row, &rounds, lang);
        let open_lines = wrap_entries(&text.open, separator, OPEN_LIST_WIDTH);
        let closed_lines = wrap_entries(&text.closed, separator, CLOSED_LIST_WIDTH);
        for line in 0..open_lines.len().max(closed_lines.len()) {
            let open = open_lines.get(line).map_or("", String::as_str);
            let closed = closed_lines.get(line).map_or("", String::as_str);
            let mut cells = text.cells(rounds.problem(), open, closed);
            if line > 0 {
                // Only the two lists go on below the round's first line.
                let first_list = cells.len() - 2;
                cells[..first_list].fill(String::new());
            }
            write_line(&cells)?;
        }
    }

    writeln!(out, "\n{}", strip_name_marks(&lang.describe_ending(timeline.search())))?;
    if let Some(path) = timeline.ending().and_then(SearchEnding::path) {
        writeln!(out, "{}", lang.path_line(&path_text(timeline.problem(), path)))?;
    }
    Ok(())
}

/// The widths must be chosen before any round has run, so they are estimated from the map.
fn estimate_column_widths(problem: &Problem) -> Vec<usize> {
    let round = problem.node_count().to_string().len();
    let pick = estimate_label_width(problem);

    let f_decimals = problem.decimal_places().f;
    let decimal_point = if problem.has_fractions() { 1 } else { 0 };
    let number = format!("{:.0}", estimate_largest_f(problem)).len() + decimal_point + f_decimals;

    // The last column needs no padding.
    table_columns(problem, [round, pick, number, number, number, OPEN_LIST_WIDTH, 0], number)
}

fn estimate_label_width(problem: &Problem) -> usize {
    match problem.kind() {
        // The last cell has the largest coordinates.
        ProblemKind::Grid => {
            problem.nodes().next_back().map_or(0, |last| problem.label(last).len())
        }
        ProblemKind::Graph | ProblemKind::Puzzle => {
            let longest = problem.nodes().map(|id| problem.label(id).width()).max().unwrap_or(0);
            // Tree search numbers the repeats of a state.
            if problem.is_tree() { longest + "#99".len() } else { longest }
        }
    }
}

fn estimate_largest_f(problem: &Problem) -> f64 {
    match problem.data() {
        ProblemData::Grid(space) => {
            let (_, diagonal_cost) = space.step_costs();
            diagonal_cost.to_f64() * f64::from(space.grid().width() + space.grid().height())
        }
        ProblemData::Graph(graph) => {
            let edges = graph.edges().iter();
            let total_cost: f64 =
                edges.map(|edge| edge.cost.0 as f64 / Decimal::ONE.0 as f64).sum();
            // A two-way edge is counted once in each direction.
            problem.largest_h().to_f64() + total_cost / 2.0
        }
        ProblemData::Puzzle(_) => problem.largest_h().to_f64(),
    }
}

/// Puts as many entries on each line as fit. An entry is never split.
fn wrap_entries(entries: &[String], separator: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + separator.len() + entry.width() < width => {
                line.push_str(separator);
                line.push_str(entry);
            }
            _ => lines.push(entry.clone()),
        }
    }
    lines
}

fn write_markdown(out: &mut impl Write, timeline: &mut Timeline, lang: Lang) -> io::Result<()> {
    let separator = name_separator(timeline.problem());
    let headings = headings(timeline.problem(), lang);
    writeln!(out, "| {} |", headings.join(" | "))?;
    writeln!(out, "|{}", "---|".repeat(headings.len()))?;

    let mut rounds = Rounds::new(timeline);
    while let Some(row) = rounds.next() {
        let text = TextRow::new(&row, &rounds, lang);
        let cells =
            text.cells(rounds.problem(), &text.open.join(separator), &text.closed.join(separator));
        let escaped: Vec<String> = cells.iter().map(|cell| escape_markdown(cell)).collect();
        writeln!(out, "| {} |", escaped.join(" | "))?;
    }

    // Only in tree search can the ending mention the names of nodes.
    let problem = timeline.problem();
    let ending = strip_name_marks(&lang.describe_ending(timeline.search()));
    writeln!(out, "\n{}", if problem.is_tree() { escape_markdown(&ending) } else { ending })?;
    if let Some(path) = timeline.ending().and_then(SearchEnding::path) {
        writeln!(out, "{}", lang.path_line(&escape_markdown(&path_text(problem, path))))?;
    }
    Ok(())
}

/// Puts a backslash before each character that has a meaning in a Markdown table.
pub fn escape_markdown(text: &str) -> String {
    const SPECIAL_CHARACTERS: &str = "\\`*_[]<>|&~$";
    let mut escaped = String::new();
    for character in text.chars() {
        if SPECIAL_CHARACTERS.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// CSV is for other programs to read, so it is always in English.
fn write_csv(out: &mut impl Write, timeline: &mut Timeline) -> io::Result<()> {
    let separator = name_separator(timeline.problem());
    let has_coordinates = match timeline.problem().kind() {
        ProblemKind::Grid => true,
        ProblemKind::Graph | ProblemKind::Puzzle => false,
    };
    let node = if has_coordinates { "x,y" } else { "node" };
    let bound = if timeline.problem().bound(0).is_some() { ",bound" } else { "" };
    writeln!(out, "round,{node},f,g,h,open,closed{bound}")?;

    let mut rounds = Rounds::new(timeline);
    while let Some(row) = rounds.next() {
        let text = TextRow::new(&row, &rounds, Lang::En);
        let mut cells = vec![text.round];
        if has_coordinates {
            let pos = row.pick.id.pos();
            cells.extend([pos.x.to_string(), pos.y.to_string()]);
        } else {
            cells.push(escape_csv_formula(&text.pick));
        }
        cells.extend([text.f, text.g, text.h]);
        cells.push(escape_csv_formula(&text.open.join(separator)));
        cells.push(escape_csv_formula(&text.closed.join(separator)));
        cells.extend(text.bound);
        out.write_all(&csv_line(&cells)?)?;
    }
    Ok(())
}

/// The outer object is written by hand, so that each round can be written as soon as it has run.
fn write_json(out: &mut impl Write, timeline: &mut Timeline) -> io::Result<()> {
    write!(out, "{{\"rounds\":[")?;
    let mut rounds = Rounds::new(timeline);
    while let Some(row) = rounds.next() {
        let comma = if row.round == Round(1) { "" } else { "," };
        write!(out, "{comma}\n{}", round_json(rounds.problem(), &row))?;
    }

    let cost = timeline.ending().and_then(SearchEnding::cost);
    let found = cost.is_some();
    let cost = json!(cost.map(cost_json));
    let path = path_json(timeline.problem(), timeline.ending());
    write!(out, "],\n\"found\":{found},\"cost\":{cost},\"path\":{path}")?;
    // Without this, a search that stopped short would look like one that has no path.
    if let Some(reason) = timeline.ending().and_then(SearchEnding::stop_reason) {
        write!(out, ",\"verdict\":{}", json!(reason.name()))?;
    }
    writeln!(out, "}}")
}

fn round_json(problem: &Problem, row: &RoundRow) -> Value {
    let mut pick = node_object(problem, row.pick.id);
    add_values(&mut pick, row.pick);

    let mut neighbors = Vec::new();
    for neighbor in &row.neighbors {
        let mut object = node_object(problem, neighbor.id);
        object["outcome"] = neighbor.outcome.to_string().into();
        if let Some(offer) = neighbor.shown_offer() {
            add_values(&mut object, offer);
        }
        neighbors.push(object);
    }
    let mut object =
        json!({"round": row.round.0, "pick": pick, "ties": row.ties, "neighbors": neighbors});
    if let Some(bound) = bound_of(problem, row) {
        object["bound"] = bound_json(bound);
    }
    object
}

fn bound_of(problem: &Problem, row: &RoundRow) -> Option<Bound> {
    problem.bound(problem.iteration_at(row.round))
}

fn bound_json(bound: Bound) -> Value {
    match bound {
        Bound::Depth(depth) => depth.into(),
        Bound::F(f) => cost_json(f),
    }
}

/// A JSON object with the fields that identify a node.
fn node_object(problem: &Problem, id: NodeId) -> Value {
    match problem.kind() {
        ProblemKind::Grid => json!({"x": id.pos().x, "y": id.pos().y}),
        ProblemKind::Graph | ProblemKind::Puzzle => match problem.node_ref(id).occurrence {
            Some(occurrence) => json!({"node": problem.state_name(id), "entry": occurrence}),
            None => json!({"node": problem.state_name(id)}),
        },
    }
}

fn add_values(object: &mut Value, node: ScoredNode) {
    object["g"] = cost_json(node.g);
    object["h"] = cost_json(node.h);
    object["f"] = cost_json(node.f);
}

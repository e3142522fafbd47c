//! Every round of a search, written out as it runs.

use std::io::{self, Write};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::rounds::{RoundRow, Rounds};
use super::{cost_json, csv_line, escape_csv_formula, path_json, path_text};
use crate::graph::{Decimal, NodeId};
use crate::grid::Pos;
use crate::search::{
    AnySearch, NodeEnding, NodeNeighbor, Problem, ScoredNode, ShownValues, Timeline,
};
use crate::text::{Lang, pad, separator, strip_name_marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum TraceFormat {
    Table,
    Csv,
    Markdown,
    Json,
}

pub fn write(
    out: &mut impl Write,
    search: &mut AnySearch,
    format: TraceFormat,
    lang: Lang,
) -> io::Result<()> {
    match format {
        TraceFormat::Json => return write_json(out, search),
        TraceFormat::Csv => return write_csv(out, search),
        TraceFormat::Table => write_table(out, search, lang)?,
        TraceFormat::Markdown => write_markdown(out, search, lang)?,
    }
    let (ending, problem) = (search.run().clone(), search.problem());
    writeln!(out, "\n{}", {
        let told = strip_name_marks(&lang.ending(search));
        if format == TraceFormat::Markdown && problem.is_tree() { markdown(&told) } else { told }
    })?;
    let Some(path) = ending.path() else { return Ok(()) };
    let names = path_text(problem, path);
    writeln!(
        out,
        "{}",
        lang.path_is(&if format == TraceFormat::Markdown { markdown(&names) } else { names })
    )
}

/// The entries of the open and the closed list after the latest round.
pub(super) fn lists(rounds: &Rounds, figures: ShownValues, lang: Lang) -> [Vec<String>; 2] {
    let (open, closed) = (rounds.open(), rounds.closed());
    let more = |left_out| (left_out > 0).then(|| format!("({})", lang.more(left_out)));
    let label = |&id: &NodeId| rounds.problem().label(id);
    let entry = |node: &ScoredNode| figures.entry(label(&node.id), *node);
    [
        open.nodes.iter().map(entry).chain(more(open.left_out)).collect(),
        more(closed.left_out).into_iter().chain(closed.nodes.iter().map(label)).collect(),
    ]
}

/// Calls `write` with each round's number, pick, F, G and H, and its two lists.
fn each_row(
    search: &mut AnySearch,
    lang: Lang,
    mut write: impl FnMut(&RoundRow, [String; 5], [Vec<String>; 2]) -> io::Result<()>,
) -> io::Result<()> {
    let figures = search.problem().shown_values();
    Timeline::borrowing(search, |timeline| {
        let mut rounds = Rounds::new(timeline);
        while let Some(row) = rounds.next() {
            let ScoredNode { id, f, g, h, .. } = row.pick;
            let cells = [
                row.round.to_string(),
                rounds.problem().label(id),
                f.to_string(),
                g.to_string(),
                h.to_string(),
            ];
            write(&row, cells, lists(&rounds, figures, lang))?;
        }
        Ok(())
    })
}

fn headings(search: &AnySearch, lang: Lang) -> [String; 7] {
    lang.round_headings(
        search.problem(),
        if search.problem().is_tree() { lang.column_explored() } else { lang.column_closed() },
    )
}

fn write_table(out: &mut impl Write, search: &mut AnySearch, lang: Lang) -> io::Result<()> {
    const LIST_WIDTH: [usize; 2] = [32, 18];
    // The rows stream, so the widths are guessed from the map before any are known.
    let (problem, headings) = (search.problem(), headings(search, lang));
    let (cell, span) = match (problem.grid(), problem.graph()) {
        (Some(space), _) => {
            let last = problem.nodes().next_back().map_or(0, |last| problem.label(last).len());
            (
                last,
                space.step_costs().1.to_f64()
                    * f64::from(space.grid().width() + space.grid().height()),
            )
        }
        (_, graph) => {
            let longest = problem.nodes().map(|id| problem.label(id).width()).max().unwrap_or(0)
                + if problem.is_tree() { 3 } else { 0 };
            let costs = graph
                .into_iter()
                .flat_map(|graph| graph.edges())
                .map(|edge| edge.cost.0 as f64 / Decimal::ONE.0 as f64);
            (longest, problem.largest_h().to_f64() + costs.sum::<f64>() / 2.0)
        }
    };
    let number =
        format!("{span:.0}").len() + problem.decimals()[0] + usize::from(problem.has_fractions());
    let gap = separator(problem);
    let widths =
        [problem.count().to_string().len(), cell, number, number, number, LIST_WIDTH[0], 0];

    let mut write_line = |cells: Vec<&str>| {
        let padded = cells
            .iter()
            .zip(widths)
            .zip(&headings)
            .map(|((cell, width), heading)| pad(cell, width.max(heading.width())));
        writeln!(out, "{}", padded.collect::<Vec<_>>().join(" ").trim_end())
    };
    write_line(headings.iter().map(String::as_str).collect())?;
    each_row(search, lang, |_, cells, lists| {
        let [open, closed] = [0, 1].map(|list| fill_lines(&lists[list], gap, LIST_WIDTH[list]));
        (0..open.len().max(closed.len())).try_for_each(|line| {
            let left = cells.iter().map(|cell| if line == 0 { cell.as_str() } else { "" });
            write_line(
                left.chain([&open, &closed].map(|list| list.get(line).map_or("", String::as_str)))
                    .collect(),
            )
        })
    })
}

/// Whole entries, as many to a line as fit.
fn fill_lines(entries: &[String], gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + gap.len() + entry.width() < width => {
                *line += &format!("{gap}{entry}")
            }
            _ => lines.push(entry.clone()),
        }
    }
    lines
}

fn write_markdown(out: &mut impl Write, search: &mut AnySearch, lang: Lang) -> io::Result<()> {
    writeln!(out, "| {} |\n|{}", headings(search, lang).join(" | "), "---|".repeat(7))?;
    let gap = separator(search.problem());
    each_row(search, lang, |_, cells, lists| {
        let cells = cells.into_iter().chain(lists.map(|list| list.join(gap)));
        writeln!(out, "| {} |", cells.map(|cell| markdown(&cell)).collect::<Vec<_>>().join(" | "))
    })
}
/// Text that stays text in Markdown.
fn markdown(text: &str) -> String {
    text.chars()
        .flat_map(|c| "\\`*_[]<>|&~$".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}

fn write_csv(out: &mut impl Write, search: &mut AnySearch) -> io::Result<()> {
    let (is_grid, gap) = (search.problem().grid().is_some(), separator(search.problem()));
    writeln!(out, "round,{},f,g,h,open,closed", if is_grid { "x,y" } else { "node" })?;
    each_row(search, Lang::En, |row, [round, name, f, g, h], lists| {
        let Pos { x, y } = row.pick.id.pos();
        let node = if is_grid {
            vec![x.to_string(), y.to_string()]
        } else {
            vec![escape_csv_formula(&name)]
        };
        let lists = lists.map(|list| escape_csv_formula(&list.join(gap)));
        out.write_all(&csv_line(&[&[round][..], &node, &[f, g, h], &lists].concat())?)
    })
}

fn write_json(out: &mut impl Write, search: &mut AnySearch) -> io::Result<()> {
    write!(out, "{{\"rounds\":[")?;
    Timeline::borrowing(search, |timeline| {
        let mut rounds = Rounds::new(timeline);
        while let Some(RoundRow { round, pick, ties, neighbors }) = rounds.next() {
            let pick = with_figures(place_json(rounds.problem(), pick.id), Some(pick));
            let neighbors: Value =
                neighbors.iter().map(|next| neighbor_json(rounds.problem(), next)).collect();
            let row = json!({"round": round.0, "pick": pick, "ties": ties, "neighbors": neighbors});
            write!(out, "{}\n{row}", if round.0 == 1 { "" } else { "," })?;
        }
        io::Result::Ok(())
    })?;
    let cost = search.ending().and_then(NodeEnding::cost);
    let (found, cost, path) =
        (cost.is_some(), json!(cost.map(cost_json)), path_json(search.problem(), search.ending()));
    writeln!(out, "],\n\"found\":{found},\"cost\":{cost},\"path\":{path}}}")
}

fn place_json(problem: &Problem, id: NodeId) -> Value {
    match (problem.grid(), problem.node_ref(id).occurrence) {
        (Some(_), _) => json!({"x": id.pos().x, "y": id.pos().y}),
        (_, Some(entry)) => json!({"node": problem.state_name(id), "entry": entry}),
        _ => json!({"node": problem.state_name(id)}),
    }
}

fn neighbor_json(problem: &Problem, neighbor: &NodeNeighbor) -> Value {
    let mut place = place_json(problem, neighbor.id);
    place["outcome"] = neighbor.outcome.to_string().into();
    with_figures(place, neighbor.offer.filter(|_| neighbor.outcome.marks()))
}

fn with_figures(mut object: Value, cell: Option<ScoredNode>) -> Value {
    if let Some(ScoredNode { g, h, f, .. }) = cell {
        [object["g"], object["h"], object["f"]] = [g, h, f].map(cost_json);
    }
    object
}

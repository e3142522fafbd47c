//! Every round of a search, written out as it runs.

use std::io::{self, Write};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::rounds::{Rounds, Row};
use super::{cost_json, csv_line, path_json};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::{AnySearch, Figures, Finish, Reached, Visit};
use crate::text::{Lang, name_list, pad};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Markdown,
    Json,
}

pub fn write(
    out: &mut impl Write,
    search: &mut AnySearch,
    format: Format,
    lang: Lang,
) -> io::Result<()> {
    match format {
        Format::Json => return write_json(out, search),
        Format::Csv => return write_csv(out, search),
        Format::Table => write_table(out, search, lang)?,
        Format::Markdown => write_markdown(out, search, lang)?,
    }
    let (ending, rounds, problem) = (&search.run().clone(), search.rounds(), search.problem());
    writeln!(out, "\n{}", lang.ending(ending, rounds))?;
    ending.path().map_or(Ok(()), |path| {
        writeln!(
            out,
            "{}",
            lang.path_is(&name_list(problem, path.nodes.iter().copied(), usize::MAX))
        )
    })
}

/// The entries of the open and the closed list after the latest round.
pub(super) fn lists(rounds: &Rounds, figures: Figures, lang: Lang) -> [Vec<String>; 2] {
    let (open, closed) = (rounds.open(), rounds.closed());
    let more = |left_out| (left_out > 0).then(|| format!("({})", lang.more(left_out)));
    let label = |&id: &NodeId| rounds.problem().label(id);
    let entry = |node: &Reached| figures.entry(label(&node.id), *node);
    [
        open.cells.iter().map(entry).chain(more(open.left_out)).collect(),
        more(closed.left_out).into_iter().chain(closed.cells.iter().map(label)).collect(),
    ]
}

/// Calls `write` with each round's number, pick, F, G and H, and its two lists.
fn each_row(
    search: &mut AnySearch,
    lang: Lang,
    mut write: impl FnMut(&Row, [String; 5], [Vec<String>; 2]) -> io::Result<()>,
) -> io::Result<()> {
    let figures = search.problem().figures();
    let mut rounds = Rounds::new(search);
    while let Some(row) = rounds.next() {
        let Reached { id, f, g, h, .. } = row.pick;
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
}

fn headings(search: &AnySearch, lang: Lang) -> [String; 7] {
    lang.round_headings(search.problem().figures(), lang.column_closed())
}

fn write_table(out: &mut impl Write, search: &mut AnySearch, lang: Lang) -> io::Result<()> {
    const LIST_WIDTH: [usize; 2] = [32, 18];
    // The rows stream, so the widths are guessed from the map before any are known.
    let (problem, headings) = (search.problem(), headings(search, lang));
    let cell = problem.nodes().next_back().map_or(0, |last| problem.label(last).len());
    let span = problem.grid().map_or(0.0, |space| {
        space.strides().1.to_f64() * f64::from(space.grid().width() + space.grid().height())
    });
    let number = format!("{span:.0}").len() + if problem.has_fractions() { 3 } else { 0 };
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
        let [open, closed] = [0, 1].map(|list| fill_lines(&lists[list], LIST_WIDTH[list]));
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
fn fill_lines(entries: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + entry.width() < width => *line += &format!(" {entry}"),
            _ => lines.push(entry.clone()),
        }
    }
    lines
}

fn write_markdown(out: &mut impl Write, search: &mut AnySearch, lang: Lang) -> io::Result<()> {
    writeln!(out, "| {} |\n|{}", headings(search, lang).join(" | "), "---|".repeat(7))?;
    each_row(search, lang, |_, cells, [open, closed]| {
        writeln!(out, "| {} | {} | {} |", cells.join(" | "), open.join(" "), closed.join(" "))
    })
}

fn write_csv(out: &mut impl Write, search: &mut AnySearch) -> io::Result<()> {
    writeln!(out, "round,x,y,f,g,h,open,closed")?;
    each_row(search, Lang::En, |row, [round, _, f, g, h], [open, closed]| {
        let Pos { x, y } = row.pick.id.pos();
        out.write_all(&csv_line(&[
            round,
            x.to_string(),
            y.to_string(),
            f,
            g,
            h,
            open.join(" "),
            closed.join(" "),
        ])?)
    })
}

fn write_json(out: &mut impl Write, search: &mut AnySearch) -> io::Result<()> {
    write!(out, "{{\"rounds\":[")?;
    for (index, Row { round, pick, ties, neighbors }) in Rounds::new(search).enumerate() {
        let pick = with_figures(json!({"x": pick.id.pos().x, "y": pick.id.pos().y}), Some(pick));
        let neighbors: Value = neighbors.iter().map(neighbor_json).collect();
        let row = json!({"round": round.0, "pick": pick, "ties": ties, "neighbors": neighbors});
        write!(out, "{}\n{row}", if index == 0 { "" } else { "," })?;
    }
    let cost = search.ending().and_then(Finish::cost);
    let (found, cost, path) =
        (cost.is_some(), json!(cost.map(cost_json)), path_json(search.problem(), search.ending()));
    writeln!(out, "],\n\"found\":{found},\"cost\":{cost},\"path\":{path}}}")
}

fn neighbor_json(neighbor: &Visit) -> Value {
    let place = json!({"x": neighbor.id.pos().x, "y": neighbor.id.pos().y, "outcome": neighbor.outcome.to_string()});
    with_figures(place, neighbor.offer.filter(|_| neighbor.outcome.marks()))
}

fn with_figures(mut object: Value, cell: Option<Reached>) -> Value {
    if let Some(Reached { g, h, f, .. }) = cell {
        [object["g"], object["h"], object["f"]] = [g, h, f].map(cost_json);
    }
    object
}

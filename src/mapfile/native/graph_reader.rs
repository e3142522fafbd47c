//! Reading a graph in our own format.

use super::graph_statement::Statement;
use super::header::{Name, VERSION_NAME};
use crate::graph::{BoundingBox, Coordinates, Decimal, Graph};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::{EdgeOptions, GraphBuilder};
use crate::mapfile::graph_error::{GraphError, GraphNotice};
use crate::mapfile::{About, AnyFile, DraftInstance, Fault, ReadError};
use crate::search::{Instance, ProblemKind, Rule, Rules};

pub(crate) const FRAME_NAME: &str = "frame";

fn statements(text: &str) -> impl Iterator<Item = Option<Statement<'_>>> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(Statement::parse)
}

/// The value of a name in the header.
fn header_value<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    statements(text).take(50).find_map(|statement| match statement? {
        Statement::Header(name, value) if name.eq_ignore_ascii_case(wanted) => Some(value),
        _ => None,
    })
}

pub fn version(text: &str) -> Option<&str> {
    header_value(text, VERSION_NAME).map(|version| version.strip_suffix(".0").unwrap_or(version))
}

/// Whether the header says that it is no grid. In version 1, `kind` means nothing.
pub fn is_declared(text: &str) -> bool {
    version(text) == Some("2") && header_value(text, "kind").is_some_and(|kind| kind != "grid")
}

/// Whether a file with no version is meant to be in our format, mistakes and all.
pub fn is_ours(text: &str) -> bool {
    let is_word = |name: &str| {
        name.contains(char::is_alphanumeric)
            && !name.contains("--")
            && !name.contains(['{', '"', '|'])
    };
    let votes = statements(text).take(200).filter_map(|statement| match statement {
        Some(Statement::Header(..)) => None,
        Some(Statement::Edge { from, to, .. }) => {
            Some(if is_word(from) && is_word(to) && !to.ends_with([';', ']']) { 1 } else { -1 })
        }
        Some(Statement::H(..) | Statement::At(..)) => Some(1),
        None => Some(-1),
    });
    let votes: Vec<i32> = votes.collect();
    header_value(text, "kind").is_some_and(|kind| kind.eq_ignore_ascii_case("graph"))
        || (!votes.is_empty() && votes.iter().sum::<i32>() >= 0)
}

pub fn read(text: &str) -> Result<(AnyFile, Vec<GraphNotice>), ReadError> {
    let (mut builder, mut header) = (GraphBuilder::default(), Vec::new());
    let mut about = About::default();
    for (number, line) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    {
        builder.line = number;
        match Statement::parse(line) {
            _ if line.starts_with('#') => about.comments.push(line.to_owned()),
            Some(Statement::Edge { from, to, is_two_way, cost, is_closed }) => {
                let ends_in_number = to
                    .rsplit_once([' ', '\t', '=', ',', ';'])
                    .is_some_and(|(_, last)| Decimal::parse(last).is_ok());
                if cost.is_none() && ends_in_number {
                    builder.remark(GraphNotice::CostInName(number));
                }
                let options = EdgeOptions { is_two_way, is_closed };
                builder.add_edge_with_options(from, to, cost, options)?
            }
            Some(Statement::H(name, h)) => builder.h(name, h)?,
            Some(Statement::At(name, place)) => builder.at(name, place)?,
            Some(Statement::Header(name, value)) => match Name::parse(name) {
                Some(Name::End(end)) => builder.end(end, value)?,
                // What is unknown and has a number is an edge or an H with a slip in it.
                None if Decimal::parse(value).is_ok()
                    && !name.chars().all(|c| c.is_ascii_lowercase()) =>
                {
                    return Err(builder.error(GraphError::Line(truncate_for_message(line))));
                }
                known => header.push((number, known, name, value)),
            },
            None => return Err(builder.error(GraphError::Line(truncate_for_message(line)))),
        }
    }
    let (mut graph, remarks) = builder.finish()?;
    let mut rules = Rules::for_kind(ProblemKind::Graph);
    // It speaks of notes that may come after it.
    header.sort_by_key(|&(_, known, ..)| known == Some(Name::StaleNotes));
    for (line, known, name, value) in header {
        let bad = |example| Fault::BadValue {
            name: truncate_for_message(name),
            value: truncate_for_message(value),
            example,
        };
        let taken = match (known, name.to_lowercase().as_str()) {
            (Some(known), _) => {
                about.set(&mut rules, known, name, value).and_then(|()| check_picks(&graph, &rules))
            }
            (_, "search") => rules.set(Rule::Search, value).map_err(Fault::Rule),
            (_, "kind") => {
                value.eq_ignore_ascii_case("graph").then_some(()).ok_or_else(|| bad("graph"))
            }
            (_, FRAME_NAME) => frame(value)
                .map(|frame| graph.frame = Some(frame))
                .ok_or_else(|| bad("0,0 100,100")),
            _ => {
                about.unknown.push((name.to_owned(), value.to_owned()));
                Ok(())
            }
        };
        taken.map_err(|fault| fault.at(line))?;
    }
    Ok((AnyFile { instance: DraftInstance::Graph(graph), rules, about }, remarks))
}

pub fn check_picks(graph: &Graph, rules: &Rules) -> Result<(), Fault> {
    Instance::Graph(graph.clone()).picks(rules).1.map_or(Ok(()), |name| {
        Err(Fault::Graph(GraphError::NoSuchNode(truncate_for_message(name))))
    })
}

fn frame(text: &str) -> Option<BoundingBox> {
    let (low, high) = text.split_once(' ')?;
    let [low, high] = [Coordinates::parse(low)?, Coordinates::parse(high)?];
    (low.0[0] < high.0[0] && low.0[1] < high.0[1]).then_some(BoundingBox([low, high]))
}

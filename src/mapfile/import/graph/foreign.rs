//! Telling which form somebody else's graph is in.

use std::collections::HashSet;

use super::{aispace, berkeley, dictionary, fields, tabular};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphForm, GraphNotice};
use crate::mapfile::{AnyFile, ReadError};

/// `None` if it is in no form that we know. `is_sure` is for a file that the user has called a graph.
pub fn read(
    text: &str,
    is_sure: bool,
    is_directed: Option<bool>,
) -> Option<Result<(AnyFile, Vec<GraphNotice>), ReadError>> {
    let mut builder = GraphBuilder::default();
    let (form, result) = if let Some(result) = aispace::read(text, &mut builder) {
        (GraphForm::AiSpace, result)
    } else if let Some(result) = berkeley::read(text, &mut builder) {
        (GraphForm::Berkeley, result)
    } else if let Some(result) = dictionary::read(text, &mut builder) {
        (GraphForm::Dictionary, result)
    } else {
        // A first line this long is a large grid's, and splitting those takes long.
        fields::filled(text).next().filter(|(_, line)| {
            is_sure || line.len() < 1000 || line.contains(char::is_alphabetic)
        })?;
        let mut rows = fields::split(text);
        fields::trim(&mut rows)
            .into_iter()
            .for_each(|line| builder.remark(GraphNotice::Title(line)));
        tabular::follow_heading(&mut rows);
        let form = tabular::recognize(&rows, is_sure)?;
        (form, tabular::read(&rows, form, &mut builder))
    };
    builder.direct(form, is_directed);
    Some(result.and_then(|()| builder.finish()).map(|(graph, remarks)| (graph.into(), remarks)))
}

/// Whether a file that cannot be read speaks of a graph, or has lines like edges.
/// `is_wordy` is for one that has too many different fields to be a grid.
pub fn looks_like_graph(text: &str, is_wordy: bool) -> bool {
    let lines: Vec<String> = fields::filled(text)
        .take(200)
        .map(|(_, line)| line.chars().take(200).collect::<String>().to_lowercase())
        .collect();
    let words = |line: &str| {
        line.split(|c: char| !c.is_alphanumeric() && c != '.')
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let has = |names: &[&str]| {
        lines
            .iter()
            .any(|line| words(line).first().is_some_and(|word| names.contains(&word.as_str())))
    };
    let is_edge = |line: &&String| {
        let is_name = |word: &String| word.starts_with(char::is_alphabetic);
        let has_both = || {
            words(line).iter().any(|word| is_name(word) && word.len() > 1)
                && words(line).iter().any(|word| fields::is_number(word))
        };
        (is_wordy && has_both())
            || line.contains("->")
            || matches!(&words(line)[..], [from, to, .., cost] if from != to && is_name(from) && is_name(to) && fields::is_number(cost) && !line.contains('='))
    };
    has(&["edges", "edge", "vertices", "digraph", "graphml", "arcs"])
        || (lines.len() > 1 && 2 * lines.iter().filter(is_edge).count() > lines.len())
}

/// Whether rows of numbers have no loop and no repeat, as a list of edges would not.
pub fn has_plain_edges(text: &str) -> bool {
    let (rows, mut pairs) = (fields::split(text), HashSet::new());
    rows.len() > 1
        && rows.iter().all(|(_, fields)| {
            fields.len() <= 3 && fields.first() != fields.get(1) && pairs.insert(fields.get(..2))
        })
}

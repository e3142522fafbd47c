//! The whole search as one HTML page. Each step holds only the cells that it changes.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::subject::Export;
use super::svg::Drawing;
use super::{cost_json, escape};
use crate::graph::NodeId;
use crate::scene::{NodeDisplayState, NodeRole};
use crate::search::{Moment, Phase, Priority, ScoredNode, View};
use crate::text::{Lang, Symbols, Tone, name, strip_name_marks};

pub fn html(export: &Export, drawing: &dyn Drawing, first: Moment) -> String {
    let (timeline, lang) = (export.timeline, export.lang);

    let after = |&moment: &Moment| (moment != Moment::End).then(|| timeline.after(moment, false));
    let moments: Vec<Moment> = std::iter::successors(Some(Moment::Start), after).collect();

    let mut shown = HashMap::new();
    // The cells that the step before made stand out, and that must now settle down.
    let mut lit = vec![timeline.problem().start()];
    let mut step = |&moment: &Moment| {
        let view = timeline.view(moment);
        let touched = touched(&view);
        let looks = lit.iter().chain(&touched).filter_map(|&id| NodeDisplayState::of(&view, id));
        // The page marks ties for itself, since there can be many in every round.
        let looks = looks.map(|look| {
            if look.role == NodeRole::Tied {
                NodeDisplayState { role: NodeRole::Open, ..look }
            } else {
                look
            }
        });
        let changed = looks.filter(|&look| {
            let state = (look, view.is_closed(look.node.id), view.chosen() == Some(look.node.id));
            shown.insert(look.node.id, state) != Some(state)
        });
        let cells: Value = changed.map(|look| cell_json(drawing, lang, &view, look)).collect();
        lit = touched;
        step_json(export, &view, cells)
    };
    let steps: Value = moments.iter().map(&mut step).collect();
    let first = moments.iter().position(|&moment| moment >= timeline.nearest(first));
    let (end, problem) = (timeline.view(Moment::End), timeline.problem());
    let turns = problem.grid().map_or(4, |space| space.order().len());
    let data = json!({
        "first": first,
        "steps": steps,
        "shorter": drawing.shorter_path(&end),
        "places": drawing.places(),
        "digit": drawing.font_size(),
        "words": {
            "play": lang.page_play(), "pause": lang.page_pause(), "whole": lang.page_whole(), "zoom": lang.page_zoom(),
            "tap": lang.page_tap(problem.kind()), "unreached": lang.page_unreached(), "wall": lang.page_wall(),
        },
    });
    // With no `<` left in it, the data cannot close its own element.
    let data = data.to_string().replace('<', "\\u003c");
    let changed = if problem.reroutes() { NodeRole::Rerouted } else { NodeRole::Improved };
    let roles = [NodeRole::Open, NodeRole::Tied, NodeRole::Added, changed, NodeRole::Closed];
    let mut legend = drawing.legend(&roles, &end, lang);
    let (color, _) = drawing.legend(&[NodeRole::Current], &end, lang)[0];
    legend.insert(
        0,
        (
            color,
            [NodeRole::Current, NodeRole::Path]
                .map(|role| lang.role(problem.kind(), role))
                .join(lang.choose(", ", "、")),
        ),
    );
    let item = |(color, name): &(&str, String)| {
        format!("<span><i style=\"background: {color}\"></i>{name}</span> ")
    };
    let button = |(key, sign, name): (&str, char, String)| {
        format!("<button data-key=\"{key}\" aria-label=\"{name}\" title=\"{name}\">{sign}</button>")
    };
    let buttons = [
        ("Home", '⇤', lang.page_first()),
        ("ArrowLeft", '←', lang.page_back()),
        (" ", '▶', lang.page_play()),
        ("ArrowRight", '→', lang.page_next()),
        ("End", '⇥', lang.page_last()),
    ];

    let Symbols { F, G, H } = Symbols::of(problem.kind());
    let headings = format!(
        "<thead><tr><th>{}</th><th>{F}</th><th>{G}</th><th>{H}</th><th>{}</th></tr></thead>",
        lang.column_cell(problem.kind()),
        lang.column_parent()
    );
    format!(
        include_str!("page.html"),
        language = lang.choose("en", "zh-CN"),
        title = escape(&export.title),
        rules = escape(&lang.rules_summary(timeline.problem().rules())),
        style = include_str!("page.css"),
        grid = drawing.svg("id=\"grid\"", ""),
        open = lang.open_list("<span id=\"open-count\"></span>"),
        closed = lang.picked_list(problem, "<span id=\"closed-count\"></span>"),
        headings = headings,
        legend = legend.iter().map(item).collect::<String>(),
        tile_key = drawing.key(problem, lang),
        lines = turns + 3,
        buttons = buttons.map(button).concat(),
        step = lang.page_step(),
        keys = lang.page_keys(),
        data = data,
        script = include_str!("page.js"),
    )
}

fn touched(view: &View) -> Vec<NodeId> {
    let neighbors =
        view.neighbors().into_iter().filter(|next| next.outcome.marks()).map(|next| next.id);
    let path = view.path().into_iter().flat_map(|path| path.nodes.iter().copied());
    view.current()
        .map(|current| current.id)
        .into_iter()
        .chain(neighbors)
        .chain(path)
        .chain(view.chosen())
        .collect()
}

fn step_json(export: &Export, view: &View, cells: Value) -> Value {
    let note = export.notes.at(view.moment).map(|note| Tone::Note.says(export.lang.of(note)));
    let sentences = export.lang.narrate(view).into_iter().chain(note);
    let problem = view.problem();
    let about = view.current().map_or(
        if view.path().is_some() { view.timeline.goal() } else { problem.start() },
        |cell| cell.id,
    );
    let is_tie = view.moment.phase() == Some(Phase::Pick) && view.problem().algorithm().uses_f();
    json!({
        "caption": export.caption(view.moment),
        "endsRound": view.timeline.after(view.moment, false).phase().is_none_or(|next| next == Phase::Pick),
        "say": sentences.map(|sentence| json!([format!("{:?}", sentence.tone), sentence.text])).collect::<Value>(),
        "about": strip_name_marks(&name(problem, about)),
        "tie": view.current().filter(|_| is_tie).map(|current| cost_json(current.f)),
        "cells": cells,
    })
}

fn cell_json(drawing: &dyn Drawing, lang: Lang, view: &View, look: NodeDisplayState) -> Value {
    let ScoredNode { id, f, parent, .. } = look.node;
    let [f_text, g_text, h_text] = view.problem().shown_values().texts(look.node);
    let label = |id| strip_name_marks(&name(view.problem(), id));
    let rank = view.priority(id).map(Priority::sort_key);
    json!({
        "id": label(id),
        "svg": drawing.cell(look).replace('"', "'"),
        "role": format!("{:?}", look.role),
        "why": lang.origin(view, look.node),
        "row": [label(id), f_text, g_text, h_text, parent.map(label).unwrap_or_default()],
        "f": cost_json(f),
        "open": rank.is_some(),
        "order": rank.map_or_else(|| json!(view.closed_in(id).map(|round| round.0)), Value::from),
    })
}

//! The whole search as one HTML page. Each step holds only the cells that it changes.

mod page;

use std::collections::HashMap;

use serde_json::{Value, json};

use super::cost_json;
use super::subject::Export;
use super::svg::Drawing;
use crate::graph::NodeId;
use crate::scene::{NodeDisplayState, NodeRole};
use crate::search::{Moment, Phase, Priority, ScoredNode, View};
use crate::text::{Lang, Tone, name, strip_name_marks};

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
    page::page(export, drawing, &data)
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

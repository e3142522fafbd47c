//! The steps of a search as the JSON that `page.js` replays.
//!
//! A step holds only the nodes that it changes (delta encoding), so the size of a page grows
//! linearly with the number of rounds.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::export::json::cost_json;
use crate::export::subject::Export;
use crate::export::svg::Drawing;
use crate::graph::NodeId;
use crate::scene::{NodeDisplayState, NodeRole};
use crate::search::{Moment, Phase, Priority, Timeline, View};
use crate::text::{Lang, Tone, node_name, strip_name_marks};

/// The start, each phase of each round, and the end.
pub fn all_moments(timeline: &Timeline) -> Vec<Moment> {
    let mut moment = Moment::Start;
    let mut moments = vec![moment];
    while moment != Moment::End {
        moment = timeline.after(moment, false);
        moments.push(moment);
    }
    moments
}

/// What the page knows about a node. The node is written again whenever any of this changes.
#[derive(Clone, Copy, PartialEq)]
struct WrittenState {
    display_state: NodeDisplayState,
    is_closed: bool,
    /// The teacher's choice for the next round moves to the front of the open list.
    is_chosen: bool,
}

/// An array with one step for each moment.
pub fn steps_json(export: &Export, drawings: &[Vec<&dyn Drawing>], moments: &[Moment]) -> Value {
    let mut steps = Vec::new();
    let mut written: HashMap<NodeId, WrittenState> = HashMap::new();
    let mut previously_highlighted = vec![export.timeline.problem().start()];

    for &moment in moments {
        let view = export.timeline.view(moment);
        let highlighted = highlighted_nodes(&view);

        // A node can change only by gaining a highlight or by losing one.
        let mut changes = Vec::new();
        for &id in previously_highlighted.iter().chain(&highlighted) {
            let Some(mut display_state) = NodeDisplayState::of(&view, id) else { continue };
            // The script finds the ties for itself, since there can be many in every round.
            if display_state.role == NodeRole::Tied {
                display_state.role = NodeRole::Open;
            }
            let id = display_state.node.id;
            let state = WrittenState {
                display_state,
                is_closed: view.is_closed(id),
                is_chosen: view.chosen_tie() == Some(id),
            };
            if written.insert(id, state) != Some(state) {
                changes.push(change_json(
                    &drawings[view.iteration],
                    export.lang,
                    &view,
                    display_state,
                ));
            }
        }

        steps.push(step_json(export, &view, changes));
        previously_highlighted = highlighted;
    }
    Value::Array(steps)
}

/// The current node, the neighbors that it updated or cut, the path, and the teacher's next choice.
fn highlighted_nodes(view: &View) -> Vec<NodeId> {
    let mut nodes = Vec::new();
    if let Some(current) = view.current() {
        nodes.push(current.id);
    }
    for neighbor in view.neighbors() {
        if neighbor.shown_offer().is_some() {
            nodes.push(neighbor.id);
        }
    }
    if let Some(path) = view.path() {
        nodes.extend(&path.nodes);
    }
    if let Some(chosen) = view.chosen_tie() {
        nodes.push(chosen);
    }
    nodes
}

fn step_json(export: &Export, view: &View, changes: Vec<Value>) -> Value {
    let problem = view.problem();

    let mut sentences = export.lang.narrate(view);
    if let Some(note) = export.notes.at(view.moment) {
        sentences.push(Tone::Note.sentence(export.lang.localize(note)));
    }
    // The name of a tone is a class in the style sheet.
    let mut narration = Vec::new();
    for sentence in &sentences {
        let mut entry = vec![format!("{:?}", sentence.tone), sentence.text.clone()];
        // A small screen may have room only for the shortest form.
        entry.extend(sentence.shorter_forms.last().cloned());
        narration.push(entry);
    }

    // The page scrolls to keep this node and its neighbors in sight.
    let focus = match view.current() {
        Some(current) => current.id,
        None if view.path().is_some() => view.timeline.goal(),
        None => view.root(),
    };

    let name = |id| strip_name_marks(&node_name(problem, id));
    let neighbors: Value = view.neighbors().iter().map(|neighbor| name(neighbor.id)).collect();

    let shows_ties = view.moment.phase() == Some(Phase::Pick) && problem.algorithm().picks_by_f();
    let tied_f = if shows_ties { view.current().map(|current| cost_json(current.f)) } else { None };
    let next_phase = view.timeline.after(view.moment, false).phase();

    let step = json!({
        "caption": export.caption(view.moment),
        "endsRound": matches!(next_phase, None | Some(Phase::Pick)),
        "say": narration,
        "about": name(focus),
        "neighbors": neighbors,
        "tie": tied_f,
        "cells": changes,
    });
    with_iteration(step, view)
}

/// Most searches have only iteration 0, which is left out to keep the page small.
fn with_iteration(mut object: Value, view: &View) -> Value {
    if view.iteration > 0 {
        object["iteration"] = view.iteration.into();
    }
    object
}

/// A node's new state: how it is drawn, its row in a list, and its position in that list.
fn change_json(
    drawings: &[&dyn Drawing],
    lang: Lang,
    view: &View,
    state: NodeDisplayState,
) -> Value {
    let node = state.node;
    let label = |id| strip_name_marks(&node_name(view.problem(), id));
    let [f, g, h] = view.problem().shown_values().column_texts(node);

    // The open list is sorted by priority, and the closed list by the round that closed each node.
    let priority = view.priority(node.id).map(Priority::sort_key);
    let sort_key = match &priority {
        Some(priority) => json!(priority),
        None => json!(view.closed_in(node.id).map(|round| round.0)),
    };

    let list = match priority {
        Some(_) => "open",
        None if view.is_closed(node.id) => "closed",
        None => "neither",
    };

    // Single quotes need no backslash in JSON, which keeps the page smaller.
    let svg_in = |drawing: &&dyn Drawing| drawing.reached_node(state).replace('"', "'");

    let change = json!({
        "id": label(node.id),
        "svg": drawings.iter().map(svg_in).collect::<Value>(),
        "role": format!("{:?}", state.role),
        "why": lang.explain_node_values(view, node),
        "row": [label(node.id), f, g, h, node.parent.map(label).unwrap_or_default()],
        "f": cost_json(node.f),
        "list": list,
        "order": sort_key,
    });
    with_iteration(change, view)
}

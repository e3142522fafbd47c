//! Tests that graphs are drawn legibly: every name and cost is on screen in full, each cost lies
//! on its own edge and on no other, and no edge passes through a node.

use std::io::Write;

use serde_json::Value;

use super::Tui;
use super::screen_checks::words_in;
use crate::graph_layout::{Area, Caption, EdgeRoute, TileDetail};
use crate::grid::Pos;
use crate::lessons::generated::{GeneratorKind, generate};

/// Whether a route enters a node's tile, judged from sample points along each of its segments.
fn passes_through(route: &EdgeRoute, tile: Area) -> bool {
    const SAMPLES: i32 = 100;
    /// Puts a point that is exactly on the border between two characters into the earlier one.
    const NUDGE: f64 = 0.01;

    for segment in route.points.windows(2) {
        let [from_x, from_y] = segment[0];
        let [to_x, to_y] = segment[1];
        for sample in 0..SAMPLES {
            let interpolate = |from: f64, to: f64| {
                (from + (to - from) * f64::from(sample) / f64::from(SAMPLES) - NUDGE) as u16
            };
            if tile.contains(Pos::new(interpolate(from_x, to_x), interpolate(from_y, to_y))) {
                return true;
            }
        }
    }
    false
}

/// Asserts that the graph on screen is legible. `description` identifies it in a failure.
fn assert_is_legible(tui: &mut Tui, description: &str) {
    let placement = tui.graph_placement().unwrap();
    let layout = &placement.layout;
    let buffer = tui.buffer();
    let context = format!("{description}\n{}", tui.screen());
    assert!(layout.detail != TileDetail::Brief, "{context}");
    assert!(layout.labels.len() >= layout.routes.len(), "{context}");

    for (id, &tile) in layout.graph.ids().zip(&layout.tiles) {
        let text = words_in(&buffer, placement.rect(tile).unwrap()).join(" ");
        assert!(text.contains(layout.graph.name(id)), "{context}");

        // The one tile that it touches is itself.
        let touched = layout.tiles.iter().filter(|&&other| tile.touches(other));
        assert_eq!(touched.count(), 1, "{context}");

        for route in &layout.routes {
            let ends_here = route.edge.from == id || route.edge.to == id;
            assert!(ends_here || !passes_through(route, tile), "{context}");
        }
    }

    let caption_words =
        |caption: &Caption| words_in(&buffer, placement.rect(caption.area).unwrap()).concat();
    let captions: Vec<String> = layout.captions.iter().map(caption_words).collect();
    assert!(captions[0].contains("start") && captions[1].contains("goal"), "{context}");

    for label in &layout.labels {
        let text = words_in(&buffer, placement.rect(label.area).unwrap()).concat();
        assert!(text.contains(&label.edge.cost.to_string()), "{context}");

        let routes_under_label: Vec<&EdgeRoute> = layout
            .routes
            .iter()
            .filter(|route| route.segments.iter().any(|segment| label.area.contains(segment.pos)))
            .collect();
        assert_eq!(routes_under_label.len(), 1, "{context}");
        assert!(routes_under_label[0].edges().any(|edge| edge == label.edge), "{context}");
    }
}

/// The textbook examples in `../shared`, or `None` where that folder is absent.
fn published_examples() -> Option<Vec<Value>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/graph-examples.json");
    let Ok(text) = std::fs::read_to_string(path) else {
        assert!(!std::env::var("ASTAR_LAB_REQUIRE").unwrap_or_default().contains("../shared"));
        // The test runner would hide `eprintln!` from a test that passes.
        let notice = "skipped the drawing of published graphs: ../shared is absent";
        writeln!(std::io::stderr(), "{notice}").unwrap();
        return None;
    };
    Some(serde_json::from_str(&text).unwrap())
}

/// Converts a published example to the text of a graph file.
fn graph_text(example: &Value) -> String {
    let answer = &example["answers"][0];
    let mut text = format!("start: {}\ngoal: {}\n", answer["start"], answer["goals"][0]);

    let arrow = if example["directed"] == true { "->" } else { "--" };
    for edge in example["edges"].as_array().unwrap() {
        text += &format!("{} {arrow} {}: {}\n", edge[0], edge[1], edge[2]);
    }
    for (name, h) in example["h"].as_object().unwrap() {
        text += &format!("h({name}) = {h}\n");
    }

    // JSON strings are printed with their quotes.
    text.replace('"', "")
}

#[test]
fn every_published_graph_of_up_to_ten_nodes_is_legible_at_80x24() {
    let Some(examples) = published_examples() else { return };
    let mut drawn = 0;
    for example in examples {
        let mut tui = Tui::from_text(&graph_text(&example));
        if tui.app.file().size() <= 10 {
            for keys in ["Home", "Down Down", "End", "t t"] {
                assert_is_legible(tui.press(keys), &example["name"].to_string());
            }
            drawn += 1;
        }
    }
    assert!(drawn >= 13, "{drawn}");
}

#[test]
fn small_graphs_without_coordinates_get_a_legible_and_repeatable_layout() {
    for seed in 0..20 {
        let node_count = 4 + seed as usize % 6;
        let file = generate(GeneratorKind::Graph, (node_count, 1), seed).unwrap().to_string();
        let without_coordinates: Vec<&str> =
            file.lines().filter(|line| !line.starts_with("at(")).collect();
        let text = without_coordinates.join("\n");

        let mut tui = Tui::from_text(&text);
        assert_is_legible(&mut tui, &text);
        assert!(tui.node_rect("S").x < tui.node_rect("G").x);
        assert_eq!(tui.screen(), Tui::from_text(&text).screen());
    }
}

#[test]
fn romania_shows_the_current_nodes_costs_at_80x24_and_every_cost_at_160x45() {
    let mut tui = Tui::open("romania");
    for _ in 0..8 {
        let placement = tui.press("Down").graph_placement().unwrap();
        let layout = &placement.layout;
        assert_eq!(layout.defect_score, 0);
        assert_eq!(layout.size, (placement.area.width, placement.area.height));

        let scenes = tui.app.scenes();
        let scene = &scenes[0];
        let degree =
            scene.current().map_or(0, |current| scene.problem().out_edges(current).count());
        let labels = tui.app.edge_labels(layout, Some(scene));
        let unambiguous_labels = labels.iter().filter(|label| label.is_unambiguous).count();
        assert!(unambiguous_labels >= degree);
    }
    assert_is_legible(&mut tui.sized(160, 45), "romania");
}

#[test]
fn names_are_shortened_before_a_graph_is_cropped() {
    let mut tui = Tui::open("romania");
    let placement = tui.press("End v").graph_placement().unwrap();
    assert!(placement.layout.tiles.iter().all(|&tile| placement.rect(tile).is_some()));
    for town in ["Ara", "Zer", "Tim", "Ora", "Lug", "Meh", "Dro", "Buc"] {
        assert_eq!(
            tui.screen().matches(town).count(),
            2 + usize::from(["Ara", "Buc"].contains(&town)),
            "{town}"
        );
    }
}

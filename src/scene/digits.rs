//! Measures how many characters F, G and H need, so that pictures can reserve room for them.
//!
//! The widths cover the whole search and not one moment, so the layout holds still during stepping.

use super::{Overlay, Scene};
use crate::graph::{Decimal, Graph};
use crate::search::{Cost, NodeValues, Problem, ProblemData, Timeline};

/// The widths that fit every value that the search has computed so far.
pub fn value_widths(timeline: &Timeline) -> NodeValues<usize> {
    let largest = timeline.largest_values();
    let decimals = timeline.problem().decimal_places();

    // An infinite H makes F infinite too, but never G.
    let infinity_width = if has_infinite_h(timeline.problem()) { "inf".len() } else { 0 };
    NodeValues {
        f: width_up_to(largest.f, decimals.f).max(infinity_width),
        g: width_up_to(largest.g, decimals.g),
        h: width_up_to(largest.h, decimals.h).max(infinity_width),
    }
}

/// The widths that fit the text in a graph's tiles in all of these scenes.
///
/// Tiles show H even for nodes that the search never reaches, so every node's H has to fit.
pub fn tile_value_widths(graph: &Graph, scenes: &[Scene]) -> NodeValues<u16> {
    let mut f_width = 1;
    let mut g_width = 1;
    let mut h_width = graph.ids().map(|id| graph.h(id).to_string().len()).max().unwrap_or(1);

    for scene in scenes {
        let timeline = scene.view.timeline;
        let problem = scene.problem();
        let NodeValues { f, g, h } = value_widths(timeline);
        let h_decimals = problem.decimal_places().h;
        f_width = f_width.max(f);
        g_width = g_width.max(g);
        h_width = h_width.max(h).max(width_up_to(problem.largest_h(), h_decimals));

        // Overlays need room for a round number and for a true distance.
        match scene.options.overlay {
            Some(Overlay::ClosingOrder) => {
                f_width = f_width.max(format!("({})", timeline.rounds()).len());
            }
            Some(Overlay::Heuristic) => g_width = g_width.max(true_distance_width(graph, scene)),
            None => {}
        }
    }
    NodeValues { f: f_width, g: g_width, h: h_width }.map(|width| width as u16)
}

/// A width that fits the H of any node, whether or not the search reaches it.
pub fn max_h_width(problem: &Problem) -> usize {
    // F has at least as many decimal places as H.
    let f_decimals = problem.decimal_places().f;
    width_up_to(problem.largest_h(), f_decimals)
}

fn has_infinite_h(problem: &Problem) -> bool {
    match problem.data() {
        ProblemData::Graph(graph) => {
            graph.nodes().iter().any(|node| node.h == Some(Decimal::INFINITY))
        }
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => false,
    }
}

/// The width of the longest true distance to the goal, or 0 if none is known.
fn true_distance_width(graph: &Graph, scene: &Scene) -> usize {
    let Some(distances) = scene.options.distances else { return 0 };
    let problem = scene.problem();
    graph
        .ids()
        .filter(|&id| problem.contains(id))
        .filter_map(|id| distances.get(problem, id))
        .map(|distance| distance.to_string().len())
        .max()
        .unwrap_or(0)
}

/// The width that fits any cost up to `max` with at most this many decimal places.
fn width_up_to(max: Cost, decimals: usize) -> usize {
    let integer_width = max.to_string().split('.').next().map_or(0, str::len);
    if decimals == 0 { integer_width } else { integer_width + ".".len() + decimals }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::generate::SeededRng;
    use crate::search::tests::random_problem;
    use crate::search::{Moment, NodeEvent};

    #[test]
    fn numbers_fit_their_widths() {
        let mut rng = SeededRng::new(3);
        for _ in 0..600 {
            let (instance, rules) = random_problem(&mut rng);
            let timeline = Timeline::finished(&instance, rules);
            let problem = timeline.problem();
            let view = timeline.view(Moment::End);
            let NodeValues { f: f_width, g: g_width, h: h_width } = value_widths(&timeline);

            for id in problem.nodes() {
                match problem.data() {
                    ProblemData::Grid(_) | ProblemData::Puzzle(_) => {
                        assert!(problem.h(id).to_string().len() <= max_h_width(problem));
                    }
                    // A graph's H may be infinite, and its tiles are measured separately.
                    ProblemData::Graph(_) => {}
                }
                for (_, event) in view.history(id) {
                    let NodeEvent::Updated(_, node) = event else { continue };
                    assert!(node.f.to_string().len() <= f_width, "{node:?}");
                    assert!(node.g.to_string().len() <= g_width, "{node:?}");
                    assert!(node.h.to_string().len() <= h_width, "{node:?}");
                }
            }
        }
    }
}

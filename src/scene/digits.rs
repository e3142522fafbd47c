//! How much room numbers take.

use super::Scene;
use crate::graph::{Decimal, Graph};
use crate::search::{Cost, Problem, Timeline};

/// The most characters that any F, G and H so far takes to print.
pub fn of_figures(timeline: &Timeline) -> [usize; 3] {
    let (largest, decimals) = (timeline.largest(), timeline.problem().decimals());
    let endless = timeline
        .problem()
        .graph()
        .is_some_and(|graph| graph.nodes().iter().any(|node| node.h == Some(Decimal::INFINITY)));
    [0, 1, 2].map(|figure| {
        up_to(largest[figure], decimals[figure]).max(if endless && figure != 1 {
            "inf".len()
        } else {
            0
        })
    })
}
/// The same for the tiles of a graph, which show every H from the beginning.
pub fn of_tiles(graph: &Graph, scenes: &[Scene]) -> [u16; 3] {
    let given = graph.ids().map(|id| graph.h(id).to_string().len()).max().unwrap_or(1);
    let mut digits = [1, 1, given];
    for scene in scenes {
        let (timeline, [f, g, h]) = (scene.view.timeline, of_figures(scene.view.timeline));
        let truths =
            scene.options.distances.filter(|_| scene.options.overlay.is_some()).into_iter();
        let truths = truths.flat_map(|distances| {
            graph
                .ids()
                .filter(|&id| scene.problem().contains(id))
                .filter_map(|id| distances.get(scene.problem(), id))
        });
        let truth = truths.map(|truth| truth.to_string().len()).max().unwrap_or(0);
        let order = scene.options.overlay.map_or(0, |_| timeline.rounds().to_string().len());
        let own = [
            f.max(order),
            g.max(truth),
            h.max(up_to(scene.problem().largest_h(), scene.problem().decimals()[2])),
        ];
        digits = [0, 1, 2].map(|figure| digits[figure].max(own[figure]));
    }
    digits.map(|digits| digits as u16)
}

/// The most characters that H takes to print, for any node.
pub fn of_any_h(problem: &Problem) -> usize {
    up_to(problem.largest_h(), problem.decimals()[0])
}

fn up_to(largest: Cost, decimals: usize) -> usize {
    let whole = largest.to_string().split('.').next().map_or(0, str::len);
    whole + decimals + usize::from(decimals > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::generate::SeededRng;
    use crate::search::tests::random_problem;
    use crate::search::{Moment, NodeEvent};

    #[test]
    fn numbers_fit_their_widths() {
        let mut dice = SeededRng::new(3);
        for _ in 0..600 {
            let (world, rules) = random_problem(&mut dice);
            let timeline = Timeline::finished(&world, rules);
            let (problem, view) = (timeline.problem(), timeline.view(Moment::End));
            for id in problem.nodes() {
                assert!(
                    problem.graph().is_some()
                        || problem.h(id).to_string().len() <= of_any_h(problem)
                );
                for (_, event) in view.history(id) {
                    let NodeEvent::Marked(_, node) = event else { continue };
                    let widths = [node.f, node.g, node.h].map(|cost| cost.to_string().len());
                    let mut limits = widths.iter().zip(of_figures(&timeline));
                    assert!(limits.all(|(&width, most)| width <= most), "{node:?}");
                }
            }
        }
    }
}

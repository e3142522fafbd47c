//! How much room numbers take.

use crate::search::{Cost, Problem, Timeline};

/// The most characters that any F, G and H so far takes to print.
pub fn of_figures(timeline: &Timeline) -> [usize; 3] {
    let (largest, decimals) = (timeline.largest(), timeline.problem().decimals());
    [0, 1, 2].map(|figure| up_to(largest[figure], decimals[figure]))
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
    use crate::grid::generate::Dice;
    use crate::search::tests::{random_map, random_rules};
    use crate::search::{Event, Moment, World};

    #[test]
    fn numbers_fit_their_widths() {
        let mut dice = Dice::new(3);
        for _ in 0..300 {
            let timeline =
                Timeline::finished(&World::Grid(random_map(&mut dice)), random_rules(&mut dice));
            let (problem, view) = (timeline.problem(), timeline.view(Moment::End));
            for id in problem.nodes() {
                assert!(problem.estimate(id).to_string().len() <= of_any_h(problem));
                for (_, event) in view.history(id) {
                    let Event::Marked(_, node) = event else { continue };
                    let widths = [node.f, node.g, node.h].map(|cost| cost.to_string().len());
                    let mut limits = widths.iter().zip(of_figures(&timeline));
                    assert!(limits.all(|(&width, most)| width <= most), "{node:?}");
                }
            }
        }
    }
}

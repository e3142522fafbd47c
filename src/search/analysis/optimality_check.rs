//! Running a timeline's search to its end, and then reaching a verdict on its result.
//!
//! If the rules guarantee a shortest path, the verdict is immediate. Otherwise a second search, the
//! *reference search*, solves the same instance under rules that do, and the costs are compared.

use super::cause::find_cause;
use super::verdict::{SuboptimalCause, Verdict};
use crate::search::instance::Instance;
use crate::search::results::StateId;
use crate::search::{
    AnySearch, Corners, NodePath, OptimalityRisk, Problem, ProblemData, ProblemKind, Rules,
    SearchEnding, Timeline,
};

impl Timeline {
    /// A timeline that has been run to its verdict.
    pub fn finished(instance: &Instance, rules: Rules) -> Self {
        let search = AnySearch::new_with_solvability_check(instance, rules);
        let mut timeline = Self::from_search(search);
        while !timeline.is_done() {
            timeline.work(u32::MAX);
        }
        timeline
    }

    /// Runs the search, and then the reference search, for at most this many rounds each.
    pub fn work(&mut self, rounds: u32) {
        self.search.run_for(rounds);
        if self.is_done() {
            return;
        }
        let Some(ending) = self.search.ending() else { return };

        let unfinished = self.reference_search.take();
        let Some(mut reference) = unfinished.or_else(|| reference_search(self.problem(), ending))
        else {
            let has_path = ending.path().is_some();
            self.verdict = Some(if has_path { Verdict::Shortest } else { Verdict::NoPath });
            return;
        };

        reference.run_for(rounds);
        if reference.ending().is_some() {
            self.verdict = Some(self.compare_with(&reference));
        } else {
            self.reference_search = Some(reference);
        }
    }

    /// The verdict, given a finished reference search.
    fn compare_with(&mut self, reference: &AnySearch) -> Verdict {
        let own_cost = self.ending().and_then(SearchEnding::cost);
        let reference_path = reference.ending().and_then(SearchEnding::path);
        match (own_cost, reference_path) {
            (None, None) => Verdict::NoPath,
            (None, Some(_)) => Verdict::OnlyPastCorners,
            (Some(_), None) => Verdict::Unchecked,
            (Some(own_cost), Some(path)) if path.cost < own_cost => {
                // The two searches may number their nodes differently.
                let states: Vec<StateId> =
                    path.nodes.iter().map(|&id| reference.problem().state(id)).collect();
                let nodes = self.search.engine.nodes_along(&states);
                let better = NodePath { nodes, cost: path.cost };
                let cause = find_cause(self, &better).unwrap_or(SuboptimalCause::IgnoresCost);
                Verdict::Longer { better, cause }
            }
            (Some(_), Some(_)) => match OptimalityRisk::of(self.problem()) {
                Some(risk) => Verdict::Lucky(risk),
                None => Verdict::Shortest,
            },
        }
    }
}

/// The reference search for a search that ended like this, if it needs one.
fn reference_search(problem: &Problem, ending: &SearchEnding) -> Option<AnySearch> {
    match ending {
        SearchEnding::Found(_) => shortest_path_search(problem),
        SearchEnding::NoPath => corner_cutting_search(problem),
        SearchEnding::Inconclusive(_) => None,
    }
}

/// A search that is sure to find a shortest path, unless the problem's own rules are.
fn shortest_path_search(problem: &Problem) -> Option<AnySearch> {
    let is_needed = match problem.kind() {
        ProblemKind::Grid | ProblemKind::Puzzle => OptimalityRisk::of(problem).is_some(),
        // A graph's H is an arbitrary table, so its result is always checked.
        ProblemKind::Graph => true,
    };
    is_needed.then(|| AnySearch::new(&problem.instance(), problem.rules().optimal()))
}

/// A search that shows whether only the corner rule stands between the start and the goal.
fn corner_cutting_search(problem: &Problem) -> Option<AnySearch> {
    let space = match problem.data() {
        ProblemData::Grid(space) => space,
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => return None,
    };
    if !space.has_diagonals() || problem.rules().corners() == Corners::Always {
        return None;
    }
    // A diagonal step past one corner can be made as two straight steps, so only `always` reaches
    // any new cells. Starting from the goal settles at once the usual case, where it is walled in.
    let rules = Rules { corners: Some(Corners::Always), ..problem.rules().optimal() };
    Some(AnySearch::new(&Instance::Grid(space.map().reversed()), rules))
}

//! Sound rules, other than those asked for, that a failed program may be following.

use super::fault::TestCase;
use crate::search::{Costs, Heuristic, Moves, OptimalityRisk, Rules};

/// The flags under which every reply so far is right.
pub fn fitting(cases: &[&TestCase], rules: &Rules) -> Option<String> {
    let costs = [None, Some(Costs::EXACT), Costs::whole(1, 1)];
    let heuristics = [None, Some(Heuristic::Euclidean), Some(Heuristic::Chebyshev)];
    let mut others = Vec::new();
    for moves in [None, Some(Moves::Eight), Some(Moves::Four)] {
        for (costs, heuristic) in costs.into_iter().flat_map(|costs| heuristics.map(|h| (costs, h)))
        {
            let flags = [
                moves.map(|moves| format!("--moves {moves}")),
                costs.map(|costs| format!("--costs {costs}")),
                heuristic.map(|heuristic| format!("--heuristic {heuristic}")),
            ];
            let other = Rules {
                moves: moves.or(rules.moves),
                costs: costs.or(rules.costs),
                heuristic: heuristic.or(rules.heuristic),
                ..rules.clone()
            };
            others.push((Vec::from_iter(flags.into_iter().flatten()), other));
        }
    }
    others.sort_by_key(|(flags, _)| flags.len());
    let is_right = |case: &TestCase, other: &Rules| {
        let again = TestCase::new(case.map.clone(), other, case.run.clone());
        again.fault.is_none()
            && OptimalityRisk::of(again.task.search_with(other.clone()).problem()).is_none()
    };
    let (flags, _) =
        others.into_iter().find(|(_, other)| cases.iter().all(|case| is_right(case, other)))?;
    Some(flags.join(" "))
}

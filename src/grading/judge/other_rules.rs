//! Checks whether a failed program is right under other rules than the ones that it was judged by.
//!
//! A student may have written a correct 8-move search, say, and left out `--moves 8`. The recorded
//! runs are checked again under common alternatives, so the program need not be run again.

use super::test_case::TestCase;
use crate::search::{Costs, Heuristic, Moves, OptimalityRisk, Rules};

/// Other rules, and the command-line flags that select them.
struct Alternative {
    flags: Vec<String>,
    rules: Rules,
}

/// The fewest flags under which the failed case and all of the others are right, if there are any.
pub fn find_flags(failed: &TestCase, others: &[TestCase], rules: &Rules) -> Option<String> {
    let fitting = alternatives(rules).into_iter().find(|alternative| {
        is_right_under(failed, &alternative.rules)
            && others.iter().all(|case| is_right_under(case, &alternative.rules))
    })?;
    Some(fitting.flags.join(" "))
}

/// Every combination of the common settings, those with the fewest flags first. `None` leaves a
/// setting as it is.
fn alternatives(rules: &Rules) -> Vec<Alternative> {
    let mut alternatives = Vec::new();
    for moves in [None, Some(Moves::Eight), Some(Moves::Four)] {
        for costs in [None, Some(Costs::EXACT), Costs::whole(1, 1)] {
            for heuristic in [None, Some(Heuristic::Euclidean), Some(Heuristic::Chebyshev)] {
                let flags = [
                    moves.map(|moves| format!("--moves {moves}")),
                    costs.map(|costs| format!("--costs {costs}")),
                    heuristic.map(|heuristic| format!("--heuristic {heuristic}")),
                ];
                let rules = Rules {
                    moves: moves.or(rules.moves),
                    costs: costs.or(rules.costs),
                    heuristic: heuristic.or(rules.heuristic),
                    ..rules.clone()
                };
                alternatives
                    .push(Alternative { flags: flags.into_iter().flatten().collect(), rules });
            }
        }
    }
    alternatives.sort_by_key(|alternative| alternative.flags.len());
    alternatives
}

/// Rules that may miss the shortest path never count, so that they are not recommended.
fn is_right_under(case: &TestCase, rules: &Rules) -> bool {
    let rechecked = TestCase::new(case.map.clone(), rules, case.run.clone());
    rechecked.fault.is_none()
        && OptimalityRisk::of(rechecked.task.search_with(rules.clone()).problem()).is_none()
}

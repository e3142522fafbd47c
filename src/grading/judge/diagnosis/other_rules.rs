//! Checks whether a failed program is right under other rules than the ones that it was judged by.
//!
//! A student may have written a correct 8-move search, say, and left out `--moves 8`. The recorded
//! runs are checked again under common alternatives, so the program need not be run again.

use crate::grading::judge::assignment::Assignment;
use crate::grading::judge::test_case::TestCase;
use crate::search::{Algorithm, AnySearch, OptimalityRisk, ProblemKind, Rule};

/// Other rules, and the command-line flags that select them.
#[derive(Clone)]
pub struct Alternative {
    pub flags: Vec<String>,
    assignment: Assignment,
}

/// The settings in which programs commonly differ, each with its common values.
fn common_settings(kind: ProblemKind) -> &'static [(Rule, &'static [&'static str])] {
    match kind {
        ProblemKind::Grid => &[
            (Rule::Moves, &["8", "4"]),
            (Rule::Corners, &["always", "one", "never"]),
            (Rule::Costs, &["exact", "1,1", "10,14"]),
            (Rule::Heuristic, &["euclidean", "chebyshev"]),
        ],
        ProblemKind::Graph => &[],
        ProblemKind::Puzzle => &[(Rule::Heuristic, &["misplaced", "manhattan"])],
    }
}

/// Every combination of the common settings, those with the fewest flags first.
pub fn alternatives(assignment: &Assignment) -> Vec<Alternative> {
    let mut alternatives = vec![Alternative { flags: Vec::new(), assignment: assignment.clone() }];
    for &(rule, values) in common_settings(assignment.kind()) {
        for earlier in alternatives.clone() {
            for value in values {
                let mut changed = earlier.clone();
                let rules = &mut changed.assignment.rules;
                let has_effect = rules.set(rule, value).is_ok()
                    && rules.overriding(rule).is_none()
                    && !rules.has_same_value(&earlier.assignment.rules, rule);
                if has_effect {
                    changed.flags.push(format!("--{rule} {value}"));
                    alternatives.push(changed);
                }
            }
        }
    }
    alternatives.remove(0);
    alternatives.sort_by_key(|alternative| alternative.flags.len());
    alternatives
}

impl Alternative {
    /// Rules that may miss the shortest path never count, so that they are not recommended.
    pub fn accepts(&self, case: &TestCase) -> bool {
        let search = AnySearch::new(&case.instance, self.assignment.rules.clone());
        let is_bfs = self.assignment.rules.algorithm() == Algorithm::Bfs;
        (is_bfs || OptimalityRisk::of(search.problem()).is_none())
            && TestCase::new(case.instance.clone(), &self.assignment, case.run.clone())
                .fault
                .is_none()
    }
}

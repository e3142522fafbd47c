//! A program's score. Every group of problems has the same weight.

use std::collections::BTreeMap;

use super::problems::{Group, TestProblem};
use super::test_case::TestCase;

/// What a right path earns if the picks are wrong, or are required and missing.
const CREDIT_FOR_PATH_ALONE: f64 = 0.5;

pub struct Score {
    pub groups: BTreeMap<Group, GroupResult>,
}

#[derive(Default)]
pub struct GroupResult {
    pub passed: usize,
    pub total: usize,
    credit: f64,
}

impl GroupResult {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.credit / self.total as f64
    }
}

impl Score {
    /// `cases` are the runs on the first problems of the suite. The others earn nothing.
    pub fn of(suite: &[TestProblem], cases: &[TestCase]) -> Self {
        // "No path" is no achievement for a program that never finds one.
        let mut runs = suite.iter().zip(cases);
        let finds_paths =
            runs.any(|(problem, case)| problem.group != Group::NoPath && case.is_path_right);

        let mut groups: BTreeMap<Group, GroupResult> = BTreeMap::new();
        for (index, problem) in suite.iter().enumerate() {
            let result = groups.entry(problem.group).or_default();
            result.total += 1;
            match cases.get(index) {
                Some(case) if finds_paths && case.fault.is_none() => {
                    result.passed += 1;
                    result.credit += 1.0;
                }
                Some(case) if finds_paths && case.is_path_right => {
                    result.credit += CREDIT_FOR_PATH_ALONE
                }
                _ => {}
            }
        }
        Self { groups }
    }

    /// From 0 to 1.
    pub fn total(&self) -> f64 {
        self.groups.values().map(GroupResult::share).sum::<f64>() / self.groups.len() as f64
    }
}

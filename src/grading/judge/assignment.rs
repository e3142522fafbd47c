//! What a program was asked to do.

use std::time::Duration;

use crate::search::{ProblemKind, Rules};

#[derive(Clone)]
pub struct Assignment {
    /// The rules of the search, which also say the kind of problem.
    pub rules: Rules,
    /// Whether grids have terrain.
    pub with_terrain: bool,
    /// Whether a program that prints no picks fails.
    pub requires_picks: bool,
    /// Whether the program is run on every problem and gets a score. If not, the first failure ends
    /// the trial.
    pub is_scored: bool,
    /// How long one problem may take.
    pub time_limit: Duration,
}

impl Assignment {
    pub fn kind(&self) -> ProblemKind {
        self.rules.kind
    }
}

//! Asks whether a program with a given mistake could have printed an output.

use super::lists::{Lists, UpdateBug};
use super::program_output::ProgramOutput;
use super::state_space::StateSpace;
use super::tie_policy::{TiePolicy, policies_aiming_at};
use crate::search::{Algorithm, ProblemKind, StateId, Stop};

/// No further way of breaking ties is tried after this many rounds in all.
const MAX_SAMPLED_ROUNDS: usize = 20_000;

/// A program as the judge imagines it. The space has any mistake in the rules, the costs or H.
pub struct Model {
    pub space: StateSpace,
    pub bug: Option<UpdateBug>,
}

/// What a program prints.
pub struct Prediction {
    pub picks: Vec<StateId>,
    pub path: Option<Vec<StateId>>,
}

impl Model {
    pub fn lists<'a>(&'a self, policy: TiePolicy<'a>) -> Lists<'a> {
        Lists::new(&self.space, self.bug, policy)
    }

    pub fn run(&self, policy: TiePolicy) -> Prediction {
        let mut lists = self.lists(policy);
        let mut picks = Vec::new();
        while let Some(pick) = lists.next_pick() {
            picks.push(pick);
            lists.pick(pick);
        }
        Prediction { picks, path: lists.path() }
    }

    /// The picks with which this model gives the output, or a path that is just as good.
    pub fn reproduce(&self, output: &ProgramOutput) -> Option<Vec<StateId>> {
        let path = output.path.as_deref();
        if path.is_some_and(|path| self.space.path_cost(path).is_none()) {
            return None;
        }
        // In depth-first search, the neighbor order can lead to nearly any path.
        if self.space.rules().algorithm() == Algorithm::Dfs && path.is_some() {
            return Some(Vec::new());
        }

        let gives_result = |found: &Prediction| self.space.are_as_good(found.path.as_deref(), path);
        if output.picks.is_empty() {
            self.sample(path.unwrap_or_default()).find(gives_result).map(|found| found.picks)
        } else {
            self.follow(&output.picks).filter(gives_result).map(|found| found.picks)
        }
    }

    /// Runs under many ways of breaking ties. There are too many to try them all.
    pub fn sample(&self, aim: &[StateId]) -> impl Iterator<Item = Prediction> {
        let mut rounds = 0;
        policies_aiming_at(aim).map_while(move |policy| {
            if rounds > MAX_SAMPLED_ROUNDS {
                return None;
            }
            let prediction = self.run(policy);
            rounds += prediction.picks.len();
            Some(prediction)
        })
    }

    /// Makes these picks. Returns `None` unless each is possible, and the search ends with them.
    fn follow(&self, printed_picks: &[StateId]) -> Option<Prediction> {
        let rules = self.space.rules();
        let goal = self.space.goal();
        let mut lists = self.lists(TiePolicy::default());
        let mut picks = Vec::new();
        for &pick in printed_picks {
            // These two are no rounds, but many programs print them.
            let is_old_entry = lists.is_closed(pick);
            let is_opened_goal = rules.stop() == Stop::Open && pick == goal && lists.is_open(goal);
            if is_old_entry || is_opened_goal {
                continue;
            }
            if !lists.can_pick(pick) {
                return None;
            }
            lists.pick(pick);
            picks.push(pick);
        }

        // On a graph, the goal's pick may be left out.
        if rules.kind == ProblemKind::Graph && lists.can_pick(goal) {
            lists.pick(goal);
        }
        lists.next_pick().is_none().then(|| Prediction { picks, path: lists.path() })
    }
}

//! Finds the explanation of a program's failure, by elimination.
//!
//! Every known mistake begins as a suspect. Each run of the program, passed or failed, clears the
//! suspects that could not have given its output. A mistake is named only if it is the last one
//! left, because a false name is worse than none.

mod other_rules;
mod suspect;

use other_rules::{Alternative, alternatives};
use suspect::{Suspect, Versions};

use super::assignment::Assignment;
use super::fault::find_fault;
use super::prediction::Model;
use super::program_output::ProgramOutput;
use super::state_space::StateSpace;
use super::test_case::TestCase;
use super::tie_policy::{TiePolicy, common_policies};
use crate::grading::marking::{COORDINATE_MISTAKES, intended_cell};
use crate::grading::misconception::Misconception;
use crate::search::{Phase, ProblemKind, Round, StateId};

/// A mistake must predict this many failures, besides the one that it was first suspected for.
const MIN_FAILURES: usize = 2;

/// The explanation of a failure. The default is to have none.
#[derive(Default)]
pub struct Diagnosis {
    /// The program's mistake. There are two only if both are about how it writes a cell.
    pub likely: Vec<Misconception>,
    /// The mistakes that all fit, if no run could tell them apart.
    pub undecided: Vec<Misconception>,
    /// Command-line flags under which all of the program's outputs would be right.
    pub other_rules: Option<String>,
    /// The picks with which the likely mistake gives the output of the failed case.
    pub picks: Vec<StateId>,
    /// Where the search with that mistake first differs from the right search.
    pub divergence: Option<(Round, Phase)>,
}

/// The explanations that have not been ruled out.
pub struct Investigation<'a> {
    assignment: &'a Assignment,
    failed: &'a TestCase,
    /// The suspects that fit everything that the program prints.
    by_picks: Vec<Suspect>,
    /// Those that fit its paths. A program may print its picks wrongly, and have a known mistake too.
    by_paths: Vec<Suspect>,
    coordinate_mistakes: Vec<&'static [Misconception]>,
    alternatives: Vec<Alternative>,
    /// The cases on which the paths were compared, other than the failed one.
    small_cases: Vec<TestCase>,
}

impl<'a> Investigation<'a> {
    pub fn new(assignment: &'a Assignment, failed: &'a TestCase) -> Self {
        let mut investigation = Self {
            assignment,
            failed,
            by_picks: Vec::new(),
            by_paths: Vec::new(),
            coordinate_mistakes: Vec::new(),
            alternatives: Vec::new(),
            small_cases: Vec::new(),
        };
        // A crash or a hang leaves nothing to explain.
        let Some(output) = &failed.output else { return investigation };

        investigation.by_paths = Versions::of(&failed.task).suspects();
        if !output.picks.is_empty() {
            investigation.by_picks = investigation.by_paths.clone();
        }
        if assignment.kind() == ProblemKind::Grid {
            investigation.coordinate_mistakes = COORDINATE_MISTAKES.to_vec();
        }
        investigation.alternatives = alternatives(assignment);
        investigation.observe(failed, true);
        investigation.small_cases.clear();
        investigation
    }

    /// Whether further runs could still lead to an explanation.
    pub fn is_open(&self) -> bool {
        !(self.by_picks.is_empty()
            && self.by_paths.is_empty()
            && self.coordinate_mistakes.is_empty()
            && self.alternatives.is_empty())
    }

    /// Rules out whatever cannot explain this case. A large problem has too many ways to break its
    /// ties, so there a path alone rules out no mistake.
    pub fn observe(&mut self, case: &TestCase, is_small: bool) {
        self.alternatives.retain(|alternative| alternative.accepts(case));
        let Some(output) = &case.output else { return };
        self.coordinate_mistakes
            .retain(|mistakes| is_right_once_corrected(self.assignment, case, output, mistakes));

        let versions = Versions::of(&case.task);
        if !output.picks.is_empty() {
            self.by_picks.retain(|suspect| versions.model(suspect).reproduce(output).is_some());
        }
        if is_small {
            let path_alone = output.without_picks();
            self.by_paths
                .retain(|suspect| versions.model(suspect).reproduce(&path_alone).is_some());
            self.small_cases.push(case.clone());
        }
    }

    pub fn conclude(self) -> Diagnosis {
        if let Some(mistakes) = self.coordinate_mistakes.first() {
            return Diagnosis { likely: mistakes.to_vec(), ..Diagnosis::default() };
        }
        let other_rules = self.alternatives.first().map(|alternative| alternative.flags.join(" "));
        let mut diagnosis = Diagnosis { other_rules, ..Diagnosis::default() };

        let mut suspects = self.remaining_suspects();
        if names_of(&suspects).len() > 1 {
            // Several may fit some way of breaking ties on each problem, but only one the same way.
            let mut exact = suspects.clone();
            exact.retain(|suspect| self.predicts_every_path(suspect));
            if !exact.is_empty() {
                suspects = exact;
            }
        }

        match names_of(&suspects)[..] {
            [] => {}
            [misconception] => {
                diagnosis.likely = vec![misconception];
                self.trace_mistake(&suspects, &mut diagnosis);
            }
            _ => diagnosis.undecided = names_of(&suspects),
        }
        diagnosis
    }

    /// The suspects that fit, and that have predicted enough failures. Picks tell more than paths.
    fn remaining_suspects(&self) -> Vec<Suspect> {
        let has_enough = |has_failed: fn(&&TestCase) -> bool| {
            self.small_cases.iter().filter(has_failed).count() >= MIN_FAILURES
        };
        let mut suspects = Vec::new();
        if has_enough(|case| case.fault.is_some()) {
            suspects.clone_from(&self.by_picks);
        }
        if names_of(&suspects).len() != 1
            && has_enough(|case| !case.is_path_right)
            && !self.by_paths.is_empty()
        {
            suspects.clone_from(&self.by_paths);
        }
        suspects
    }

    /// Whether one common way of breaking ties gives the program's very path on every problem.
    fn predicts_every_path(&self, suspect: &Suspect) -> bool {
        let mut policies = common_policies();
        for case in &self.small_cases {
            let model = Versions::of(&case.task).model(suspect);
            let path = case.output.as_ref().and_then(|output| output.path.clone());
            policies.retain(|&policy| model.run(policy).path == path);
        }
        !policies.is_empty()
    }

    /// Finds out how the mistake leads to the failed case's output.
    fn trace_mistake(&self, forms: &[Suspect], diagnosis: &mut Diagnosis) {
        let Some(output) = &self.failed.output else { return };
        let versions = Versions::of(&self.failed.task);
        for model in forms.iter().map(|form| versions.model(form)) {
            if let Some(picks) = model.reproduce(output) {
                let right = Model { space: StateSpace::new(self.failed.task.clone()), bug: None };
                diagnosis.divergence = first_divergence(&right, &model, &picks);
                diagnosis.picks = picks;
                return;
            }
        }
    }
}

fn names_of(suspects: &[Suspect]) -> Vec<Misconception> {
    let mut names: Vec<Misconception> =
        suspects.iter().map(|suspect| suspect.misconception).collect();
    names.sort();
    names.dedup();
    names
}

/// Whether an output is right after these mistakes about coordinates are corrected.
fn is_right_once_corrected(
    assignment: &Assignment,
    case: &TestCase,
    output: &ProgramOutput,
    mistakes: &[Misconception],
) -> bool {
    let corrected = output.map_states(|cell| intended_cell(cell.as_node(), mistakes).into());
    find_fault(&StateSpace::new(case.task.clone()), &assignment.rules, &corrected).is_none()
}

/// The first round in which a pick is wrong, or in which the two give a node different parents.
fn first_divergence(right: &Model, mistaken: &Model, picks: &[StateId]) -> Option<(Round, Phase)> {
    let mut right_lists = right.lists(TiePolicy::default());
    let mut mistaken_lists = mistaken.lists(TiePolicy::default());
    for (round, &pick) in (1..).map(Round).zip(picks) {
        if !right_lists.can_pick(pick) {
            return Some((round, Phase::Pick));
        }
        right_lists.pick(pick);
        mistaken_lists.pick(pick);
        let mut neighbors = mistaken.space.steps(pick).into_iter().map(|step| step.to);
        if neighbors.any(|node| right_lists.parent_of(node) != mistaken_lists.parent_of(node)) {
            return Some((round, Phase::Expand));
        }
    }
    None
}

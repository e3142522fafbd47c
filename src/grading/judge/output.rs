//! A trial's result, for a student and for an autograder.

use serde_json::{Value, json};

use super::fault::TestCase;
use super::maps::rows;
use super::program_output::written;
use super::reproduce::{following, walk};
use super::trial::{Failure, Trial};
use crate::grading::misconception::Misconception;
use crate::graph::NodeId;
use crate::search::{Algorithm, NodeEnding, Phase, Problem, ProblemKind, Round, Rules};
use crate::text::{Lang, strip_control_chars, strip_name_marks};

const STDERR_LINES: usize = 12;
const CELLS_AT_EACH_END: usize = 15;

pub fn text(trial: &Trial, lang: Lang) -> String {
    let Some(failure) = &trial.failure else { return lang.passed_all(trial.total) + "\n" };
    let (case, first) = (&failure.case, &trial.cases[trial.cases.len() - 1]);
    let heading = lang.failed_on(trial.cases.len(), trial.total, case.map != first.map);
    let stderr = stderr_end(case).into_iter().map(|line| format!("\n  {line}")).collect::<String>();
    let parts = [
        Some(heading),
        Some(rows(&case.map).join("\n")),
        Some(lang.of(&failure.fault.reason)),
        Some(comparison(case, lang)),
        failure.advice(lang),
        failure.guessed_round().map(|(round, _)| lang.probably_in_round(round)),
        (!stderr.is_empty() && case.reply.is_none()).then(|| lang.stderr_ends() + &stderr),
    ];
    strip_name_marks(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")) + "\n"
}

pub fn json(trial: &Trial) -> Value {
    let maps = trial.cases.len();
    let Some(Failure { case, fault, diagnosis, .. }) = &trial.failure else {
        return json!({ "passed": true, "maps": maps });
    };
    json!({
        "passed": false,
        "maps": maps,
        "map": rows(&case.map),
        "kind": fault.kind.name(),
        "round": fault.round.map(|round| round.0),
        "reason": strip_name_marks(&fault.reason.en),
        "likely": Vec::from_iter(diagnosis.likely.iter().map(|habit| habit.name())),
        "stderr": stderr_end(case).join("\n"),
    })
}

/// What was passed over or left unchecked.
pub fn notices(trial: &Trial, rules: &Rules, lang: Lang) -> Vec<String> {
    let replies = || trial.cases.iter().filter_map(|case| case.reply.as_ref());
    let has_no_picks = replies().next().is_some() && replies().all(|reply| reply.picks.is_empty());
    let is_dfs = rules.algorithm() == Algorithm::Dfs;
    let notices = [
        replies().find_map(|reply| reply.passed_over.as_deref()).map(|line| lang.passed_over(line)),
        trial.cases.iter().any(|case| case.has_beaten_picks).then(|| lang.beaten_picks()),
        has_no_picks.then(|| if is_dfs { lang.any_path_will_do() } else { lang.paths_only() }),
    ];
    notices.into_iter().flatten().collect()
}

impl Failure {
    pub fn advice(&self, lang: Lang) -> Option<String> {
        if let Some(flags) = &self.other_rules {
            return Some(lang.fits_other_rules(flags));
        }
        let advice = lang.misconception_advice(&self.diagnosis.likely, ProblemKind::Grid)?;
        let may_be_printing = self.diagnosis.likely.first() == Some(&Misconception::EarlyStop);
        Some(if may_be_printing { advice + "\n" + &lang.print_the_goals_pick() } else { advice })
    }

    /// Where the likely mistake first tells, if no pick was seen to be wrong.
    pub fn guessed_round(&self) -> Option<(Round, Phase)> {
        self.diagnosis.parting.filter(|_| self.fault.round.is_none() && self.other_rules.is_none())
    }
}

/// What is right, with the program's own choices among ties, over what came.
fn comparison(case: &TestCase, lang: Lang) -> String {
    let timeline = following(&case.task, &case.picks());
    let (right, came) = match (case.fault.as_ref().and_then(|fault| fault.round), &case.reply) {
        (Some(round), Some(reply)) => {
            let right = round.min(timeline.rounds()).so_far().map(|round| timeline.pick(round));
            let came = reply.picks.iter().copied().take(round.0 as usize);
            (picks(right.collect()), Some(picks(came.collect())))
        }
        (_, reply) => {
            let shown = |path| result(timeline.problem(), path, lang);
            let right = timeline.ending().and_then(NodeEnding::path).map(|path| &path.nodes[..]);
            (shown(right), reply.as_ref().map(|reply| shown(reply.path.as_deref())))
        }
    };
    lang.expected(&right) + &came.map(|came| format!("\n{}", lang.came(&came))).unwrap_or_default()
}

fn picks(cells: Vec<NodeId>) -> String {
    format!("pick {}", listed(&cells))
}

/// As a program prints it, with its cost.
fn result(problem: &Problem, path: Option<&[NodeId]>, lang: Lang) -> String {
    let Some(path) = path else { return "no path".to_owned() };
    let cost = walk(problem, path).map(|cost| lang.at_cost(cost)).unwrap_or_default();
    format!("path: {}{cost}", listed(path))
}

/// A long run loses its middle.
fn listed(cells: &[NodeId]) -> String {
    let mut words: Vec<String> = cells.iter().copied().map(written).collect();
    if words.len() > 2 * CELLS_AT_EACH_END + 1 {
        words.splice(CELLS_AT_EACH_END..words.len() - CELLS_AT_EACH_END, ["...".to_owned()]);
    }
    words.join(" ")
}

fn stderr_end(case: &TestCase) -> Vec<String> {
    let lines: Vec<&str> = case.run.err.trim_end().lines().collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..]
        .iter()
        .map(|line| strip_control_chars(line))
        .collect()
}

//! Writes the result of a trial, as text for a student and as JSON for an autograder.

use serde_json::{Value, json};

use super::maps::rows;
use super::program_output::format_cell;
use super::reproduce::{path_cost, search_following};
use super::test_case::TestCase;
use super::trial::{Failure, Trial};
use crate::grading::misconception::Misconception;
use crate::graph::NodeId;
use crate::search::{Algorithm, Phase, Problem, ProblemKind, Round, Rules, SearchEnding};
use crate::text::{Lang, strip_control_chars, strip_name_marks};

/// How many of the last lines of a program's standard error are reported.
const STDERR_LINES: usize = 12;
/// How many cells are shown at each end of a list that is too long to show in full.
const CELLS_AT_EACH_END: usize = 15;

/// The report for a student. For a failure it has the map, the fault and any advice.
pub fn text(trial: &Trial, lang: Lang) -> String {
    let Some(failure) = &trial.failure else { return lang.passed_all(trial.total) + "\n" };
    let case = &failure.case;
    let original_failure = &trial.cases[trial.cases.len() - 1];
    let is_shrunk = case.map != original_failure.map;

    let mut paragraphs = vec![
        lang.failed_on(trial.cases.len(), trial.total, is_shrunk),
        rows(&case.map).join("\n"),
        lang.localize(&failure.fault.reason),
        expected_and_actual(case, lang),
    ];
    if let Some(advice) = failure.advice(lang) {
        paragraphs.push(advice);
    }
    if let Some((round, _)) = failure.guessed_round() {
        paragraphs.push(lang.probably_in_round(round));
    }

    // Without a readable output, standard error is the best clue to what happened.
    let stderr = stderr_tail(case);
    if case.output.is_none() && !stderr.is_empty() {
        paragraphs.push(format!("{}\n  {}", lang.stderr_ends(), stderr.join("\n  ")));
    }
    strip_name_marks(&paragraphs.join("\n\n")) + "\n"
}

/// The report for an autograder. The reason is always in English.
pub fn json(trial: &Trial) -> Value {
    let maps = trial.cases.len();
    let Some(Failure { case, fault, diagnosis, .. }) = &trial.failure else {
        return json!({ "passed": true, "maps": maps });
    };
    let likely: Vec<&str> =
        diagnosis.likely.iter().map(|misconception| misconception.name()).collect();
    json!({
        "passed": false,
        "maps": maps,
        "map": rows(&case.map),
        "kind": fault.kind.name(),
        "round": fault.round.map(|round| round.0),
        "reason": strip_name_marks(&fault.reason.en),
        "likely": likely,
        "stderr": stderr_tail(case).join("\n"),
    })
}

/// Notices about what the judge ignored or could not check.
pub fn notices(trial: &Trial, rules: &Rules, lang: Lang) -> Vec<String> {
    let outputs: Vec<_> = trial.cases.iter().filter_map(|case| case.output.as_ref()).collect();
    let mut notices = Vec::new();
    if let Some(line) = outputs.iter().find_map(|output| output.first_ignored_line.as_deref()) {
        notices.push(lang.lines_ignored(line));
    }
    if trial.cases.iter().any(|case| case.had_stale_picks) {
        notices.push(lang.stale_picks_ignored());
    }
    if !outputs.is_empty() && outputs.iter().all(|output| output.picks.is_empty()) {
        let is_dfs = rules.algorithm() == Algorithm::Dfs;
        notices.push(if is_dfs { lang.any_path_will_do() } else { lang.paths_only() });
    }
    notices
}

impl Failure {
    /// Suggests other rules if the program is right under them, and otherwise names its likely
    /// misconception.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        if let Some(flags) = &self.other_rules {
            return Some(lang.fits_other_rules(flags));
        }
        let mut advice = lang.misconception_advice(&self.diagnosis.likely, ProblemKind::Grid)?;
        // A right program that does not print the goal's pick looks as if it stopped early.
        if self.diagnosis.likely.first() == Some(&Misconception::EarlyStop) {
            advice.push('\n');
            advice += &lang.print_the_goals_pick();
        }
        Some(advice)
    }

    /// Where the likely misconception first changes the search. There is no need to guess if a
    /// wrong pick was seen, or if other rules explain the failure.
    pub fn guessed_round(&self) -> Option<(Round, Phase)> {
        if self.fault.round.is_some() || self.other_rules.is_some() {
            return None;
        }
        self.diagnosis.divergence
    }
}

/// The "Expected" line, and the "Got" line if there is an output. They show the picks up to a wrong
/// pick, and otherwise the paths. The expected search breaks ties as the program did.
fn expected_and_actual(case: &TestCase, lang: Lang) -> String {
    let timeline = search_following(&case.task, &case.picks());
    let problem = timeline.problem();
    let right_path = timeline.ending().and_then(SearchEnding::path).map(|path| &path.nodes[..]);
    let Some(output) = &case.output else {
        return lang.expected_result(&format_path(problem, right_path, lang));
    };

    let (expected, actual) = match case.fault.as_ref().and_then(|fault| fault.round) {
        Some(wrong_round) => {
            let rounds = wrong_round.min(timeline.rounds()).rounds_through();
            let right_picks = rounds.map(|round| timeline.pick(round));
            let printed_picks = output.picks.iter().copied().take(wrong_round.0 as usize);
            (format_picks(right_picks), format_picks(printed_picks))
        }
        None => (
            format_path(problem, right_path, lang),
            format_path(problem, output.path.as_deref(), lang),
        ),
    };
    format!("{}\n{}", lang.expected_result(&expected), lang.got_result(&actual))
}

fn format_picks(picks: impl Iterator<Item = NodeId>) -> String {
    let cells: Vec<NodeId> = picks.collect();
    format!("pick {}", format_cells(&cells))
}

/// A path as a program prints it, followed by its cost if it is legal.
fn format_path(problem: &Problem, path: Option<&[NodeId]>, lang: Lang) -> String {
    let Some(path) = path else { return "no path".to_owned() };
    let cost = path_cost(problem, path).map(|cost| lang.at_cost(cost)).unwrap_or_default();
    format!("path: {}{cost}", format_cells(path))
}

/// Cells separated by spaces. The middle of a long list is replaced with `...`.
fn format_cells(cells: &[NodeId]) -> String {
    let mut words: Vec<String> = cells.iter().copied().map(format_cell).collect();
    if words.len() > 2 * CELLS_AT_EACH_END + 1 {
        words.splice(CELLS_AT_EACH_END..words.len() - CELLS_AT_EACH_END, ["...".to_owned()]);
    }
    words.join(" ")
}

/// The last lines of the program's standard error, made safe to show on a terminal.
fn stderr_tail(case: &TestCase) -> Vec<String> {
    let lines: Vec<&str> = case.run.stderr.trim_end().lines().collect();
    let first_shown = lines.len().saturating_sub(STDERR_LINES);
    lines[first_shown..].iter().map(|line| strip_control_chars(line)).collect()
}

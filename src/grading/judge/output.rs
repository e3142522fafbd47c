//! Writes the result of a trial, as text for a student and as JSON for an autograder.

use serde_json::{Value, json};

use super::notation::{input_lines, state_name};
use super::reproduce::{found_path, picks_of, search_following};
use super::score::Score;
use super::state_space::{StateSpace, cost_text};
use super::test_case::TestCase;
use super::trial::{Failure, Trial};
use crate::export::align_columns;
use crate::grading::marking::output::{rounded, score_text};
use crate::grading::misconception::Misconception;
use crate::search::{Algorithm, Instance, Phase, Round, Rules, StateId};
use crate::text::{Lang, strip_control_chars, strip_name_marks};

/// How many of the last lines of a program's standard error are reported.
const STDERR_LINES: usize = 12;
/// How many states are shown at each end of a list that is too long to show in full.
const STATES_AT_EACH_END: usize = 15;

/// The report for a student: the score if there is one, and then the pass or the failure.
pub fn text(trial: &Trial, rules: &Rules, lang: Lang) -> String {
    let verdict = verdict(trial, rules, lang);
    let Some(score) = &trial.score else { return verdict };
    let rows: Vec<Vec<String>> = score
        .groups
        .iter()
        .map(|(group, result)| {
            vec![
                group.title(lang),
                lang.passed_of(result.passed, result.total),
                score_text(result.share()),
            ]
        })
        .collect();
    format!(
        "{}{}\n\n{verdict}",
        align_columns(&rows),
        lang.program_score(&score_text(score.total()))
    )
}

/// A pass says what it covers. A failure has the problem, the fault and any advice.
pub fn verdict(trial: &Trial, rules: &Rules, lang: Lang) -> String {
    let Some(failure) = &trial.failure else {
        let coverage = match rules.algorithm() {
            Algorithm::Dfs => lang.any_path_will_do(),
            _ if trial.has_checked_picks() => lang.picks_and_paths_checked(),
            _ => lang.paths_only(trial.kind),
        };
        return format!(
            "{}\n{coverage}\n",
            lang.passed_all(&lang.problems_name(trial.kind), trial.total)
        );
    };
    let case = &failure.case;
    let is_shrunk = case.instance != trial.cases[failure.number - 1].instance;

    let mut paragraphs = vec![
        lang.failed_on(trial.kind, failure.number, trial.total, is_shrunk),
        input_lines(&case.instance).join("\n"),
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
    let checked: &[&str] = if trial.has_checked_picks() { &["picks", "path"] } else { &["path"] };
    let mut report =
        json!({ "passed": trial.failure.is_none(), "maps": trial.cases.len(), "checked": checked });
    if let Some(score) = &trial.score {
        let groups = score.groups.iter().map(|(group, result)| {
            json!({
                "name": group.title(Lang::En),
                "passed": result.passed,
                "total": result.total,
                "score": rounded(result.share()),
            })
        });
        report["score"] = rounded(score.total()).into();
        report["groups"] = groups.collect();
    }
    if let Some(Failure { case, fault, diagnosis, .. }) = &trial.failure {
        report["map"] = input_lines(&case.instance).into();
        report["kind"] = fault.kind.name().into();
        report["round"] = fault.round.map(|round| round.0).into();
        report["reason"] = strip_name_marks(&fault.reason.en).into();
        report["likely"] = diagnosis.likely.iter().map(|mistake| mistake.name()).collect();
        report["stderr"] = stderr_tail(case).join("\n").into();
    }
    report
}

/// Gradescope's results.json, with a test for each group. `points` is what a right program gets.
pub fn gradescope(trial: &Trial, score: &Score, points: f64, rules: &Rules, lang: Lang) -> Value {
    let in_points = |share: f64| (100.0 * points * share).round() / 100.0;
    let group_share = 1.0 / score.groups.len() as f64;
    let tests = score.groups.iter().map(|(group, result)| {
        json!({
            "name": group.title(lang),
            "score": in_points(result.share() * group_share),
            "max_score": in_points(group_share),
            "status": if result.passed == result.total { "passed" } else { "failed" },
            "output": lang.passed_of(result.passed, result.total),
        })
    });
    // The total overrides the sum of the tests, which rounding could leave a little short. The
    // format is text, because the output quotes what the program printed.
    json!({
        "score": in_points(rounded(score.total())),
        "output": verdict(trial, rules, lang),
        "output_format": "text",
        "tests": tests.collect::<Value>(),
    })
}

/// Notices about what the judge ignored.
pub fn notices(trial: &Trial, lang: Lang) -> Vec<String> {
    let outputs: Vec<_> = trial.cases.iter().filter_map(|case| case.output.as_ref()).collect();
    let mut notices = Vec::new();
    if let Some(line) = outputs.iter().find_map(|output| output.first_ignored_line.as_deref()) {
        notices.push(lang.lines_ignored(line));
    }
    if trial.cases.iter().any(|case| case.had_stale_picks) {
        notices.push(lang.stale_picks_ignored(trial.kind));
    }
    if trial.score.is_some() && trial.cases.len() < trial.total {
        notices.push(lang.never_finished());
    }
    notices
}

impl Failure {
    /// Suggests other rules if the program is right under them, and names its likely mistake.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        let kind = self.case.task.rules.kind;
        let diagnosis = &self.diagnosis;
        let mut lines = Vec::new();
        lines.extend(diagnosis.other_rules.as_ref().map(|flags| lang.fits_other_rules(flags)));
        lines.extend(lang.misconception_advice(&diagnosis.likely, kind));
        // A right program that does not print the goal's pick looks as if it stopped early.
        if diagnosis.likely == [Misconception::EarlyStop] && self.fault.round.is_some() {
            lines.push(lang.print_the_goals_pick());
        }
        if !diagnosis.undecided.is_empty() {
            lines.push(lang.several_mistakes_fit());
            for &mistake in &diagnosis.undecided {
                lines.push(format!("- {}", lang.misconception(mistake, kind)));
            }
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Where the likely misconception first changes the search. There is no need to guess if a
    /// wrong pick was seen, or if other rules explain the failure.
    pub fn guessed_round(&self) -> Option<(Round, Phase)> {
        if self.fault.round.is_some() || self.diagnosis.other_rules.is_some() {
            return None;
        }
        self.diagnosis.divergence
    }
}

/// The "Expected" line, and the "Got" line if there is an output. They show the picks up to a wrong
/// pick, and otherwise the paths. The expected search breaks ties as the program did.
fn expected_and_actual(case: &TestCase, lang: Lang) -> String {
    let timeline = search_following(&case.task, &case.picks());
    let space = StateSpace::new(case.task.clone());
    let right_path = format_path(&space, found_path(&timeline).as_deref(), lang);
    let Some(output) = &case.output else { return lang.expected_result(&right_path) };

    let (expected, actual) = match case.fault.as_ref().and_then(|fault| fault.round) {
        Some(wrong_round) => {
            let format_picks = |picks: &[StateId]| {
                let shown = &picks[..picks.len().min(wrong_round.0 as usize)];
                format!("pick {}", format_states(&case.instance, shown))
            };
            let right_picks: Vec<StateId> =
                picks_of(&timeline).iter().map(|pick| pick.state).collect();
            (format_picks(&right_picks), format_picks(&output.picks))
        }
        None => (right_path, format_path(&space, output.path.as_deref(), lang)),
    };
    format!("{}\n{}", lang.expected_result(&expected), lang.got_result(&actual))
}

/// A path as a program prints it, followed by its cost if it is legal.
fn format_path(space: &StateSpace, path: Option<&[StateId]>, lang: Lang) -> String {
    let Some(path) = path else { return "no path".to_owned() };
    let cost = space.path_cost(path).map(|cost| lang.at_cost(&cost_text(cost))).unwrap_or_default();
    format!("path: {}{cost}", format_states(&space.task.instance, path))
}

/// States separated by spaces. The middle of a long list is replaced with `...`.
fn format_states(instance: &Instance, states: &[StateId]) -> String {
    let mut words: Vec<String> = states.iter().map(|&state| state_name(instance, state)).collect();
    if words.len() > 2 * STATES_AT_EACH_END + 1 {
        words.splice(STATES_AT_EACH_END..words.len() - STATES_AT_EACH_END, ["...".to_owned()]);
    }
    words.join(" ")
}

/// The last lines of the program's standard error, made safe to show on a terminal.
fn stderr_tail(case: &TestCase) -> Vec<String> {
    let lines: Vec<&str> = case.run.stderr.trim_end().lines().collect();
    let first_shown = lines.len().saturating_sub(STDERR_LINES);
    lines[first_shown..].iter().map(|line| strip_control_chars(line)).collect()
}

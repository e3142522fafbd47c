//! `astar-lab judge`: runs a student's search program on many problems, and reports a small one that
//! it gets wrong. The testing itself is in `grading/judge/`.

mod args;
mod each;
mod running;
mod starters;

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
pub use args::Args;
use args::Format;
use running::{progress_bar, run_trial, why_not_started};

use super::interactive;
use crate::cli::output::{Status, print, print_json, print_notice, print_notices, write_file};
use crate::grading::judge::{Assignment, Failure, Stage, Trial, notation, output};
use crate::search::{NodeRef, Phase};
use crate::system::disk;
use crate::system::signals::Signals;
use crate::text::{Lang, in_both_languages};
use crate::tui::app::review::Review;

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    if let Some(language) = args.starter {
        print(starters::source(language, args.kind.into()))?;
        return Ok(Status::Success);
    }
    let assignment = args.assignment(lang)?;
    if !args.each.is_empty() {
        return each::run(args, &assignment, lang);
    }

    ensure!(!args.show || io::stdout().is_terminal(), lang.needs_terminal());
    if let Some(path) = &args.output {
        // The saved map must not replace the student's source file.
        let is_in_command =
            args.command.iter().any(|word| disk::is_same_file(path, Path::new(word)));
        ensure!(!is_in_command, lang.map_would_replace(&lang.file_name(path)));
    }

    let signals = Signals::install()?;
    let trial = test_program(args, &assignment, &signals, lang);
    if let Some(signal) = signals.caught() {
        return Ok(Status::ended_by(signal));
    }
    let trial = trial.map_err(|error| anyhow!(why_not_started(&args.command[0], &error, lang)))?;

    let rules = &assignment.rules;
    match (args.format(), &trial.score) {
        (Format::Gradescope, Some(score)) => {
            print_json(&output::gradescope(&trial, score, args.points.into(), rules, lang))?;
        }
        (Format::Text, _) => print(output::text(&trial, rules, lang))?,
        _ => print_json(&output::json(&trial))?,
    }
    print_notices(output::notices(&trial, lang));

    let Some(failure) = &trial.failure else {
        return Ok(Status::Success);
    };
    if let Some(path) = &args.output {
        write_file(path, &notation::file_text(&failure.case.instance, rules), lang)?;
    }
    if args.show {
        return Ok(show(failure, lang)?.or(Status::Failure));
    }
    Ok(Status::Failure)
}

/// Runs the program on the judge's problems, with a progress bar on standard error.
fn test_program(
    args: &Args,
    assignment: &Assignment,
    signals: &Signals,
    lang: Lang,
) -> io::Result<Trial> {
    print_notice(&lang.judged_by(&assignment.rules));
    let progress = progress_bar()?;
    let trial = run_trial(&args.command, assignment, signals, lang, |stage| match stage {
        Stage::Trying { done, total } => {
            progress.set_length(total as u64);
            progress.set_position(done as u64);
            progress.set_message(lang.trying_problem(
                &lang.problem_name(assignment.kind()),
                done + 1,
                total,
            ));
        }
        Stage::Shrinking => progress.set_message(lang.shrinking()),
        Stage::Diagnosing => progress.set_message(lang.diagnosing()),
    });
    progress.finish_and_clear();

    let trial = trial?;
    if let Some(encoding) = trial.cases.iter().find_map(|case| case.run.guessed_encoding) {
        print_notice(&lang.output_decoded_as(encoding));
    }
    Ok(trial)
}

/// Opens the failing map on the interactive screen, at the first wrong round.
fn show(failure: &Failure, lang: Lang) -> Result<Status> {
    // A program that prints no picks is shown with the picks that its likely mistake would make.
    let printed_picks = failure.case.picks();
    let are_picks_guessed = printed_picks.is_empty() && !failure.diagnosis.picks.is_empty();
    let picks = if are_picks_guessed {
        failure.diagnosis.picks.iter().copied().map(NodeRef::from).collect()
    } else {
        printed_picks
    };

    let guessed_step = failure.guessed_round();
    let observed_step = failure.fault.round.map(|round| (round, Phase::Pick));
    let explanation = in_both_languages(|lang| {
        let round = guessed_step.map(|(round, _)| lang.probably_in_round(round));
        let warning = if are_picks_guessed { lang.picks_are_guessed() } else { String::new() };
        lang.join_sentences(&[
            lang.localize(&failure.fault.reason),
            round.unwrap_or_default(),
            warning,
        ])
    });

    let review = Review {
        first_mistake: observed_step.or(guessed_step),
        verdict: explanation,
        advice: in_both_languages(|lang| failure.advice(lang).unwrap_or_default()),
        picks,
    };
    interactive::review(in_both_languages(Lang::failing_map), &failure.case.task, review, lang)
}

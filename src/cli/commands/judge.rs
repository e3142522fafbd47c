//! `astar-lab judge`: runs a student's A* program on many maps, and reports a small one that it
//! gets wrong. The testing itself is in `grading/judge/`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::interactive;
use crate::cli::output::{Status, print, print_json, print_notice, print_notices, write_file};
use crate::cli::rule_flags::RuleFlags;
use crate::grading::judge::{Failure, Stage, Trial, output};
use crate::mapfile::MapFile;
use crate::search::{Phase, Rule, Rules};
use crate::system::signals::Signals;
use crate::system::{disk, program};
use crate::text::{Lang, in_both_languages};
use crate::tui::app::review::Review;

const PROTOCOL: &str = "\
The program reads a grid's rows from standard input: S, G, . and #. It may print \"pick (x,y)\" for \
each round, and then prints \"path: (0,0) (1,0) ...\" or \"no path\". It runs with all of your \
rights: this is no sandbox.

Examples:
  astar-lab judge -- python3 astar.py
  astar-lab judge --moves 8 --terrain --show -- ./astar";

#[derive(clap::Args)]
#[command(after_help = PROTOCOL, override_usage = "astar-lab judge [OPTIONS] -- <COMMAND>...")]
pub struct Args {
    /// The program and its arguments, which go through no shell
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    /// Put digits on the maps too: a step into a cell marked 3 costs three times as much
    #[arg(long)]
    terrain: bool,
    /// Save the map that fails, with the rules
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Open the map that fails on the interactive screen, at the first wrong round
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// How long one map may take
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let rules = rules_to_judge_by(args, lang)?;
    ensure!(!args.show || io::stdout().is_terminal(), lang.needs_terminal());
    if let Some(path) = &args.output {
        // The saved map must not replace the student's source file.
        let is_in_command =
            args.command.iter().any(|word| disk::is_same_file(path, Path::new(word)));
        ensure!(!is_in_command, lang.map_would_replace(&lang.file_name(path)));
    }

    let signals = Signals::install()?;
    let trial = test_program(args, &rules, &signals, lang);
    if let Some(signal) = signals.caught() {
        // By convention, a program that a signal ends exits with 128 plus the signal's number.
        return Ok(Status::Interrupted(128 + signal));
    }
    let trial = trial.map_err(|error| anyhow!(why_not_started(&args.command[0], &error, lang)))?;

    if args.json {
        print_json(&output::json(&trial))?;
    } else {
        print(output::text(&trial, lang))?;
    }
    print_notices(output::notices(&trial, &rules, lang));

    let Some(failure) = &trial.failure else {
        return Ok(Status::Success);
    };
    if let Some(path) = &args.output {
        save_failing_map(path, failure, rules, lang)?;
    }
    if args.show {
        return Ok(show(failure, lang)?.or(Status::Failure));
    }
    Ok(Status::Failure)
}

fn rules_to_judge_by(args: &Args, lang: Lang) -> Result<Rules> {
    let mut rules = Rules::default();
    args.rules.apply(&mut rules, lang)?;
    args.rules.report_ineffective(&rules, lang);

    // A program may break ties and order neighbors as it likes, whatever these flags say.
    for rule in [Rule::Ties, Rule::Order, Rule::Picks] {
        if args.rules.has(rule) && rules.overriding(rule).is_none() {
            print_notice(&lang.any_ties_and_order(rule));
        }
    }
    Ok(rules.without_picks())
}

/// Runs the program on the judge's maps, with a progress bar on standard error.
fn test_program(args: &Args, rules: &Rules, signals: &Signals, lang: Lang) -> io::Result<Trial> {
    print_notice(&lang.judged_by(rules));
    let style = ProgressStyle::with_template("{bar:30} {msg}").map_err(io::Error::other)?;
    let progress = ProgressBar::no_length().with_style(style);

    let timeout = Duration::from_secs(args.timeout);
    let mut guessed_encoding = None;
    let trial = Trial::run(rules, args.terrain, timeout, &mut |input, time_limit, stage| {
        match stage {
            Stage::Trying { done, total } => {
                progress.set_length(total as u64);
                progress.set_position(done as u64);
                progress.set_message(lang.trying_map(done + 1, total));
            }
            Stage::Shrinking { cells } => progress.set_message(lang.shrinking(cells)),
        }
        let run = program::run(&args.command, input, time_limit, signals, lang.encoding_hint())?;
        guessed_encoding = guessed_encoding.or(run.guessed_encoding);
        Ok(run)
    });
    progress.finish_and_clear();
    if let Some(encoding) = guessed_encoding {
        print_notice(&lang.output_decoded_as(encoding));
    }
    trial
}

fn why_not_started(command: &OsString, error: &io::Error, lang: Lang) -> String {
    let path = Path::new(command);
    let name = command.to_string_lossy();
    match error.kind() {
        io::ErrorKind::NotFound if !path.exists() => lang.no_such_command(&name),
        // The file is in the current folder, and has to be given as `./name`.
        io::ErrorKind::NotFound if path.components().count() == 1 => lang.command_is_here(&name),
        _ => lang.cannot_start(&name, &error.to_string()),
    }
}

fn save_failing_map(path: &Path, failure: &Failure, rules: Rules, lang: Lang) -> Result<()> {
    let map = &failure.case.map;
    let mut file = MapFile::new(map.grid().clone());
    file.start = Some(map.start());
    file.goal = Some(map.goal());
    file.rules = rules;
    write_file(path, &file.to_string(), lang)
}

/// Opens the failing map on the interactive screen, at the first wrong round.
fn show(failure: &Failure, lang: Lang) -> Result<Status> {
    // A program that prints no picks is shown with the picks that its likely mistake would make.
    let printed_picks = failure.case.picks();
    let are_picks_guessed = printed_picks.is_empty() && !failure.diagnosis.picks.is_empty();
    let picks = if are_picks_guessed { failure.diagnosis.picks.clone() } else { printed_picks };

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

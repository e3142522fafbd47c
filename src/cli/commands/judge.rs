//! `astar-lab judge`

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::interactive;
use crate::cli::output::{Status, print, print_json, tell, write_file};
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
    /// Open the map that fails in the lesson, at the first wrong round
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
    let rules = rules(args, lang)?;
    ensure!(!args.show || io::stdout().is_terminal(), lang.needs_terminal());
    if let Some(path) = &args.output {
        let is_part = args.command.iter().any(|word| disk::is_same_file(path, Path::new(word)));
        ensure!(!is_part, lang.map_would_replace(&lang.file_name(path)));
    }
    let signals = Signals::watch()?;
    let trial = hold(args, &rules, &signals, lang);
    if let Some(signal) = signals.caught() {
        return Ok(Status::Cut(128 + signal));
    }
    let trial = trial.map_err(|error| anyhow!(why_not_started(&args.command[0], &error, lang)))?;

    if args.json { print_json(&output::json(&trial)) } else { print(output::text(&trial, lang)) }?;
    output::notices(&trial, &rules, lang).iter().for_each(|notice| tell(notice));
    let Some(failure) = &trial.failure else { return Ok(Status::Success) };
    if let Some(path) = &args.output {
        let map = &failure.case.map;
        let mut file = MapFile::new(map.grid().clone());
        (file.start, file.goal, file.rules) = (Some(map.start()), Some(map.goal()), rules);
        write_file(path, &file.to_string(), lang)?;
    }
    Ok(if args.show { show(failure, lang)? } else { Status::Success }.or(Status::Negative))
}

fn rules(args: &Args, lang: Lang) -> Result<Rules> {
    let mut rules = Rules::default();
    args.rules.apply(&mut rules, lang)?;
    args.rules.tell_of_idle(&rules, lang);
    for rule in [Rule::Ties, Rule::Order, Rule::Picks] {
        if args.rules.has(rule) && rules.overriding(rule).is_none() {
            tell(&lang.any_ties_and_order(rule));
        }
    }
    Ok(rules.without_picks())
}

fn hold(args: &Args, rules: &Rules, signals: &Signals, lang: Lang) -> io::Result<Trial> {
    tell(&lang.judged_by(rules));
    let style = ProgressStyle::with_template("{bar:30} {msg}").map_err(io::Error::other)?;
    let progress = ProgressBar::no_length().with_style(style);
    let limit = Duration::from_secs(args.timeout);
    let trial = Trial::hold(rules, args.terrain, limit, &mut |input, limit, stage| {
        match stage {
            Stage::Trying { done, of } => {
                progress.set_length(of as u64);
                progress.set_position(done as u64);
                progress.set_message(lang.trying_map(done + 1, of));
            }
            Stage::Shrinking { cells } => progress.set_message(lang.shrinking(cells)),
        }
        program::run(&args.command, input, limit, signals)
    });
    progress.finish_and_clear();
    trial
}

fn why_not_started(command: &OsString, error: &io::Error, lang: Lang) -> String {
    let (path, name) = (Path::new(command), command.to_string_lossy());
    match error.kind() {
        io::ErrorKind::NotFound if !path.exists() => lang.no_such_command(&name),
        io::ErrorKind::NotFound if path.components().count() == 1 => lang.command_is_here(&name),
        _ => lang.cannot_start(&name, &error.to_string()),
    }
}

/// A program that prints no picks is shown with those of its likely mistake.
fn show(failure: &Failure, lang: Lang) -> Result<Status> {
    let (task, own) = (&failure.case.task, failure.case.picks());
    let is_guess = own.is_empty() && !failure.diagnosis.picks.is_empty();
    let picks = if is_guess { failure.diagnosis.picks.clone() } else { own };
    let guessed = failure.guessed_round();
    let seen = failure.fault.round.map(|round| (round, Phase::Pick));
    let told = |lang: Lang| {
        let round = guessed.map(|(round, _)| lang.probably_in_round(round)).unwrap_or_default();
        let guess = if is_guess { lang.picks_are_guessed() } else { String::new() };
        lang.join(&[lang.of(&failure.fault.reason), round, guess])
    };
    let advice = in_both_languages(|lang| failure.advice(lang).unwrap_or_default());
    let review = Review { wrong: seen.or(guessed), told: in_both_languages(told), advice, picks };
    interactive::review(in_both_languages(Lang::failing_map), task, review, lang)
}

//! The command line: parses the arguments with clap, runs a command, and returns its exit status.
//!
//! Each command has a file in `commands/`. The flags that several commands share are in the
//! `*_flags.rs` files. The doc comments on the argument types are the text of `--help`.

pub mod commands;
mod earlier_sheets;
mod exercise_flags;
mod feedback_folder;
mod input;
mod map_flags;
mod output;
mod rule_flags;
mod rule_help;
mod searching;
mod sheets;
mod submissions;

use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use output::{Status, print_notices};

use crate::system::user;
use crate::text::Lang;

const EXAMPLES: &str = "\
Examples:
  astar-lab                              the first lesson
  astar-lab diagonal --lang zh           another lesson, in Chinese
  astar-lab maze --moves 8               a lesson under other rules
  astar-lab practice                     short questions for a student to answer alone
  astar-lab trace wall                   the table that a student writes by hand
  astar-lab worksheet -o sheets.html --key answers.html --count 30
                                         a different exercise for each student

Exit status: 0 for success; 1 for no path, a wrong answer or a mismatch; 2 for bad usage or input.";

/// Teach and learn A* in the terminal, one step at a time
#[derive(Parser)]
#[command(name = "astar-lab", version, after_help = EXAMPLES, max_term_width = 100, args_override_self = true)]
#[command(override_usage = "astar-lab [MAP] [OPTIONS]\n       astar-lab <COMMAND> [ARGUMENTS]")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    interactive: commands::interactive::Args,
    /// The language of the screen and the results; by default, the locale's
    #[arg(long, global = true, help_heading = "Language")]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in lessons
    Maps(commands::maps::Args),
    /// Answer short questions until you are ready for the exam
    Practice(commands::practice::Args),
    /// Print the path, its cost, and whether it is a shortest path
    Solve(commands::solve::Args),
    /// Print every round of the search
    Trace(commands::trace::Args),
    /// Print the cost and the rounds of each of the five algorithms
    Compare(commands::compare::Args),
    /// Say whether H is admissible and consistent
    Heuristic(commands::heuristic::Args),
    /// Write exercises to print or fill in, and their answer key
    Worksheet(commands::worksheet::Args),
    /// Mark students' hand traces
    Check(commands::check::Args),
    /// Test a student's own A* program, and show a small map that breaks it
    Judge(commands::judge::Args),
    /// Write one round as a picture, or the whole search as a web page
    Export(commands::export::Args),
    /// Print a random grid, graph or puzzle that has a path
    Generate(commands::generate::Args),
    /// Print a map in our format, in Moving AI's, as a graph, or as Graphviz DOT
    Convert(commands::convert::Args),
    /// Check the search against the published lengths in a Moving AI scenario
    Scen(commands::scen::Args),
    /// Print a completion script for a shell
    Completions(commands::shell::Args),
    /// Print the manual page
    Man,
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = match parse() {
        Ok(cli) => cli,
        // clap reports `--help` and `--version` as errors that go to standard output.
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            print_notices(error.render().to_string().lines());
            return Status::BadInput.into();
        }
    };

    let lang = cli.lang.unwrap_or_else(user::language);
    match dispatch(cli, lang) {
        Ok(status) => status.into(),
        // The program that was reading our output, such as `head`, has all that it wants.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_notices(format!("{}{error}", lang.error_prefix()).lines());
            Status::BadInput.into()
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn parse() -> Result<Cli, clap::Error> {
    let cli = Cli::try_parse()?;
    // Flags before a command's name belong to the interactive screen, and would be ignored.
    if cli.command.is_some() && cli.interactive != commands::interactive::Args::default() {
        return Err(Cli::command()
            .error(ErrorKind::ArgumentConflict, "a command's map and flags go after its name"));
    }
    Ok(cli)
}

fn dispatch(cli: Cli, lang: Lang) -> anyhow::Result<Status> {
    match cli.command {
        None => commands::interactive::run(cli.interactive, lang),
        Some(Command::Practice(args)) => commands::practice::run(&args, lang),
        Some(Command::Solve(args)) => commands::solve::run(&args, lang),
        Some(Command::Trace(args)) => commands::trace::run(&args, lang),
        Some(Command::Compare(args)) => commands::compare::run(&args, lang),
        Some(Command::Heuristic(args)) => commands::heuristic::run(&args, lang),
        Some(Command::Maps(args)) => commands::maps::run(&args, lang),
        Some(Command::Generate(args)) => commands::generate::run(&args, lang),
        Some(Command::Convert(args)) => commands::convert::run(&args, lang),
        Some(Command::Scen(args)) => commands::scen::run(&args, lang),
        Some(Command::Export(args)) => commands::export::run(&args, lang),
        Some(Command::Worksheet(args)) => commands::worksheet::run(&args, lang),
        Some(Command::Check(args)) => commands::check::run(&args, lang),
        Some(Command::Judge(args)) => commands::judge::run(&args, lang),
        Some(Command::Completions(args)) => commands::shell::completions(&args, Cli::command()),
        Some(Command::Man) => commands::shell::manual(Cli::command()),
    }
}

//! The flags of `judge`, and the assignment that they describe.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::starters::Language;
use crate::cli::map_flags::FileKind;
use crate::cli::output::print_notice;
use crate::cli::rule_flags::RuleFlags;
use crate::cli::searching::ensure_gradable;
use crate::grading::judge::Assignment;
use crate::search::{Algorithm, ProblemKind, Rule, Rules};
use crate::text::Lang;

const PROTOCOL: &str = "\
The program reads one problem from standard input. It may print \"pick NODE\" for each round, and \
then prints \"path: NODE NODE ...\" or \"no path\". --starter prints a program that does all of this.

THIS IS NO SANDBOX: the program runs with all of your rights.

Examples:
  astar-lab judge --kind graph --starter python > astar.py
  astar-lab judge --kind graph -- python3 astar.py
  astar-lab judge --moves 8 --terrain --show -- ./astar
  astar-lab judge --each submissions/*.py --feedback feedback/ -- python3 {}";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// Gradescope's results.json; implies --score
    Gradescope,
}

#[derive(clap::Args)]
#[command(
    after_help = PROTOCOL,
    override_usage = "astar-lab judge [OPTIONS] -- <COMMAND>...\n       astar-lab judge [--kind <KIND>] --starter <LANGUAGE>"
)]
pub struct Args {
    /// The program and its arguments, which go through no shell
    #[arg(required_unless_present = "starter", trailing_var_arg = true)]
    pub(super) command: Vec<OsString>,
    /// The kind of problem that the program solves
    #[arg(long, default_value = "grid")]
    pub(super) kind: FileKind,
    /// Print a program to begin from, and judge nothing
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, conflicts_with_all = ["command", "each", "output"])]
    pub(super) starter: Option<Language>,
    /// Put digits on the grids too: a step into a cell marked 3 costs three times as much
    #[arg(long)]
    terrain: bool,
    /// Fail a program that prints no picks
    #[arg(long)]
    require_picks: bool,
    /// Run every problem, and give a score from 0 to 1
    #[arg(long)]
    score: bool,
    /// Score each of these files, which takes the place of {} in the command
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["output", "show"])]
    pub(super) each: Vec<PathBuf>,
    /// With --each, also write a page for each student, grades.csv and index.html to this folder
    #[arg(long, value_name = "DIR", requires = "each")]
    pub(super) feedback: Option<PathBuf>,
    /// With --each, a class list in CSV: say who is missing, and give grades.csv its rows and columns
    #[arg(long, value_name = "FILE", requires = "each")]
    pub(super) roster: Option<PathBuf>,
    /// Save the problem that fails, with the rules
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// Open the problem that fails on the interactive screen, at the first wrong round
    #[arg(long, conflicts_with_all = ["json", "format"])]
    pub(super) show: bool,
    /// How long one problem may take
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    /// What a right program gets in Gradescope
    #[arg(long, value_name = "N", default_value_t = 100, requires = "format")]
    pub(super) points: u32,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(super) fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }

    pub(super) fn assignment(&self, lang: Lang) -> Result<Assignment> {
        let kind = ProblemKind::from(self.kind);
        if kind == ProblemKind::Grid
            && let Some(rules) = self.rules.tree_search_on_graph()
        {
            ensure_gradable(&rules, lang)?;
            bail!(lang.judges_graph_search_only());
        }
        let mut rules = Rules::for_kind(kind);
        self.rules.apply(&mut rules, lang)?;
        ensure!(!self.terrain || kind == ProblemKind::Grid, lang.terrain_needs_grids());
        ensure_gradable(&rules, lang)?;
        ensure!(!rules.is_tree(), lang.judges_graph_search_only());
        ensure!(
            kind != ProblemKind::Puzzle || rules.algorithm() != Algorithm::Dfs,
            lang.dfs_on_puzzles()
        );
        ensure!(
            self.each.is_empty() || self.format != Format::Gradescope,
            lang.gradescope_takes_one()
        );
        self.rules.report_ineffective(&rules, lang);

        // A program may break ties and order neighbors as it likes, whatever these flags say.
        for rule in [Rule::Ties, Rule::Order, Rule::Picks] {
            if self.rules.has(rule) && rules.overriding(rule).is_none() {
                print_notice(&lang.any_ties_and_order(rule));
            }
        }
        Ok(Assignment {
            rules: rules.without_picks(),
            with_terrain: self.terrain,
            requires_picks: self.require_picks,
            is_scored: self.score || !self.each.is_empty() || self.format == Format::Gradescope,
            time_limit: Duration::from_secs(self.timeout),
        })
    }
}

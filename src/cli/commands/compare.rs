//! `astar-lab compare`: runs each algorithm on one map, and prints their costs and rounds.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::map_flags::{MAP_HELP, MapFlags};
use crate::cli::output::{Status, print, print_json, print_notice};
use crate::cli::searching::instance_of;
use crate::export::summary;
use crate::export::summary::ComparisonRow;
use crate::mapfile::DraftInstance;
use crate::search::{Algorithm, ProblemKind, Rule, Timeline};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab compare terrain")]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// On a graph or a puzzle, add ids and ida, and the memory that each algorithm needs
    #[arg(long)]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let file = args.flags.load_and_report_format(&args.map, lang)?.file;
    let instance = instance_of(&file, &args.map, lang)?;
    ensure!(!args.all || file.rules.kind != ProblemKind::Grid, lang.not_for_grids("--all"));

    // A flag that has an effect on A* has an effect on the table.
    args.flags.rules.report_ineffective(&file.rules.with_algorithm(Algorithm::AStar), lang);
    if args.flags.rules.has(Rule::Algorithm) {
        print_notice(&lang.algorithm_flag_ignored());
    }
    let unsolvable_reason = match file.instance {
        DraftInstance::Puzzle(puzzle) => lang.explain_unsolvable(puzzle),
        DraftInstance::Grid(_) | DraftInstance::Graph(_) => None,
    };
    if let Some(reason) = unsolvable_reason {
        print_notice(&reason);
    }

    let mut rows = Vec::new();
    for &algorithm in if args.all { Algorithm::FOR_ANY_KIND } else { Algorithm::ALL } {
        let timeline = Timeline::finished(&instance, file.rules.with_plain_algorithm(algorithm));
        rows.push(ComparisonRow::of(&timeline, args.all));
    }

    if args.json {
        print_json(&summary::comparison_json(&rows))?;
    } else {
        print(summary::comparison_text(&rows, file.rules.kind, lang))?;
    }
    Ok(Status::from_success(rows.iter().any(|row| row.cost.is_some())))
}

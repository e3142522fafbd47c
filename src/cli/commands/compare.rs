//! `astar-lab compare`

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::map_flags::{MAP_HELP, MapFlags, instance_of};
use crate::cli::output::{Status, print, print_json, tell};
use crate::export::summary;
use crate::export::summary::ComparisonRow;
use crate::search::{Algorithm, Rule, Timeline};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab compare terrain")]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let file = args.flags.load_for_any_rules(&args.map, lang)?.file;
    let (world, rules) = (instance_of(&file, &args.map, lang)?, file.rules.clone());
    args.flags.rules.tell_of_idle(&rules.with_algorithm(Algorithm::AStar), lang);
    if args.flags.rules.has(Rule::Algorithm) {
        tell(&lang.all_algorithms());
    }
    file.puzzle().and_then(|puzzle| lang.unsolvable(puzzle)).inspect(|why| tell(why));
    let score = |&algorithm| {
        ComparisonRow::of(&Timeline::finished(&world, rules.with_algorithm(algorithm)))
    };
    let scores: Vec<ComparisonRow> = Algorithm::ALL.iter().map(score).collect();
    if args.json {
        print_json(&summary::comparison_json(&scores))
    } else {
        print(summary::comparison_text(&scores, rules.kind, lang))
    }?;
    Ok(Status::of(scores.iter().any(|score| score.cost.is_some())))
}

//! `astar-lab compare`

use std::path::PathBuf;

use anyhow::Result;

use super::options::{MAP_HELP, MapFlags};
use super::output::{Status, print, print_json};
use crate::report::summary::{self, Score};
use crate::search::{Algorithm, Timeline};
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
    let (map, rules) = args.flags.problem(&args.map, lang)?;
    let score = |&algorithm| Score::of(&Timeline::finished(&map, rules.with_algorithm(algorithm)));
    let scores: Vec<Score> = Algorithm::ALL.iter().map(score).collect();
    if args.json {
        print_json(&summary::comparison_json(&scores))
    } else {
        print(summary::comparison_text(&scores, lang))
    }?;
    Ok(Status::of(scores.iter().any(|score| score.cost.is_some())))
}

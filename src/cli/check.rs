//! `astar-lab check`

use std::path::PathBuf;

use anyhow::Result;

use super::options::{MAP_HELP, MapFlags};
use super::output::{Status, print, print_json};
use crate::report::marking::{self, Mark, Marker};
use crate::text::Lang;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab generate exercise --seed 42 | astar-lab check - answers/*.txt"
)]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// Files that each hold one student's picks, in order
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Accept only the tie rule's choice at a tie
    #[arg(long)]
    strict_ties: bool,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to print the marks
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (map, rules) = args.flags.problem(&args.map, lang)?;
    let marker = Marker { map, rules, strict_ties: args.strict_ties };
    let marks: Vec<(String, Mark)> = args
        .answers
        .iter()
        .map(|path| (path.to_string_lossy().into(), marker.mark_file(path)))
        .collect();
    match if args.json { Format::Json } else { args.format } {
        Format::Table => print(marking::text(&marks, lang)),
        Format::Csv => print(marking::csv(&marks, lang)?),
        Format::Json => print_json(&marking::json(&marks)),
    }?;
    if marks.iter().any(|(_, mark)| matches!(mark, Mark::Unreadable(_))) {
        return Ok(Status::BadInput);
    }
    Ok(Status::of(marks.iter().all(|(_, mark)| *mark == Mark::Right)))
}

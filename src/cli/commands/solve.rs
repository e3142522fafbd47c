//! `astar-lab solve`: runs a search to its end, and prints the result.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::map_flags::{MAP_HELP, MapFlags};
use crate::cli::output::{Status, print, print_json};
use crate::cli::searching::{report_early_ending, run_search};
use crate::export::summary;
use crate::search::SearchEnding;
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab solve maze --rules diagonal --json")]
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
    let file = args.flags.load_and_report(&args.map, lang)?.file;
    let timeline = run_search(&file, &args.map, lang)?;

    if args.json {
        report_early_ending(timeline.search(), lang);
        print_json(&summary::solution_json(&timeline))?;
    } else {
        print(summary::solution_text(&timeline, lang))?;
    }
    Ok(Status::from_success(timeline.ending().and_then(SearchEnding::path).is_some()))
}

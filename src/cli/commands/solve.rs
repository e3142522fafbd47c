//! `astar-lab solve`

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::map_flags::{MAP_HELP, MapFlags, finish};
use crate::cli::output::{Status, print, print_json, tell};
use crate::export::summary;
use crate::search::{NodeEnding, ProblemKind};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab solve maze.txt --rules diagonal --json")]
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
    let timeline = finish(&args.flags.load_aloud(&args.map, lang)?.file, &args.map, lang)?;
    // JSON has no place for the reason.
    if args.json
        && (timeline.problem().instance().is_known_unsolvable()
            || timeline.ending() == Some(&NodeEnding::GaveUp))
    {
        // This note says "cells" for every kind of problem.
        tell(&lang.ending_in_terms_of(ProblemKind::Grid, timeline.search()));
    }
    if args.json {
        print_json(&summary::solution_json(&timeline))
    } else {
        print(summary::solution_text(&timeline, lang))
    }?;
    Ok(Status::of(timeline.ending().and_then(NodeEnding::path).is_some()))
}

//! `astar-lab trace`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::map_flags::{MAP_HELP, MapFlags, tell_of_refused_pick};
use crate::cli::output::{Status, tell};
use crate::export::trace;
use crate::export::trace::TraceFormat;
use crate::search::{AnySearch, NodeEnding, ProblemKind};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab trace wall --ties oldest --format csv")]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to print the rounds
    #[arg(long, default_value = "table")]
    format: TraceFormat,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (world, rules) = args.flags.problem(&args.map, lang)?;
    let mut search = AnySearch::new_with_solvability_check(&world, rules);
    let mut out = BufWriter::new(io::stdout().lock());
    trace::write(
        &mut out,
        &mut search,
        if args.json { TraceFormat::Json } else { args.format },
        lang,
    )?;
    out.flush()?;
    tell_of_refused_pick(&search, lang);
    // JSON and CSV have no place for a reason.
    if (args.json || matches!(args.format, TraceFormat::Json | TraceFormat::Csv))
        && (world.is_known_unsolvable() || search.ending() == Some(&NodeEnding::GaveUp))
    {
        // This note says "cells" for every kind of problem.
        tell(&lang.ending_in_terms_of(ProblemKind::Grid, &search));
    }
    Ok(Status::of(search.run().path().is_some()))
}

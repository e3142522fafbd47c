//! `astar-lab trace`: prints every round of a search, as the table that a student writes by hand.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::map_flags::{MAP_HELP, MapFlags};
use crate::cli::output::Status;
use crate::cli::searching::{report_early_ending, report_refused_pick};
use crate::export::trace;
use crate::export::trace::TraceFormat;
use crate::search::{AnySearch, SearchEnding, Timeline};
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
    let (instance, rules) = args.flags.load_problem(&args.map, lang)?;
    let search = AnySearch::new_with_solvability_check(&instance, rules);
    let mut timeline = Timeline::partial(search, 0);
    let format = if args.json { TraceFormat::Json } else { args.format };

    // A trace can be very long, so it is written as the search runs.
    let mut out = BufWriter::new(io::stdout().lock());
    trace::write(&mut out, &mut timeline, format, lang)?;
    out.flush()?;

    report_refused_pick(timeline.search(), lang);
    if matches!(format, TraceFormat::Json | TraceFormat::Csv) {
        report_early_ending(timeline.search(), lang);
    }
    Ok(Status::from_success(timeline.ending().and_then(SearchEnding::path).is_some()))
}

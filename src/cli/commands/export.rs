//! `astar-lab export`: writes one round of a search as an SVG picture, or all of it as a web page.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use crate::cli::map_flags::{LoadedMap, MAP_HELP, MapFlags};
use crate::cli::output::{Status, check_distinct, write_file};
use crate::cli::searching::run_search;
use crate::export::subject::Export;
use crate::lessons::notes::{Notes, SearchComparison};
use crate::scene::ViewOptions;
use crate::search::{Moment, Round};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  astar-lab export wall -o round-2.svg --round 2\n  astar-lab export wall -o wall.html"
)]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// A .svg file for one picture, or a .html file for the whole search
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Show the end of this round; by default a picture shows the result, and a page the beginning
    #[arg(long, value_name = "N")]
    round: Option<u32>,
    /// Draw the search tree, and not the map; a tree search is always drawn as its tree
    #[arg(long)]
    tree: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    check_distinct(&[&args.map, &args.output], lang)?;
    let LoadedMap { opened, file } = args.flags.load_and_report(&args.map, lang)?;
    let timeline = run_search(&file, &args.map, lang)?;
    let (picture_moment, page_moment) = match args.round.map(Round) {
        Some(round) => {
            ensure!(round <= timeline.rounds(), lang.no_such_round(timeline.rounds()));
            (Moment::end_of(round), Moment::end_of(round))
        }
        None => (Moment::End, Moment::Start),
    };

    let export = Export {
        timeline: &timeline,
        lang,
        title: lang.map_title(&file, &opened.origin),
        notes: Notes { file: &file, comparison: &SearchComparison::finished(&opened.file, &file) },
        view_options: ViewOptions::default(),
        wants_tree: args.tree || file.rules.is_tree(),
    };
    let text = export
        .render(&args.output, picture_moment, page_moment)
        .map_err(|message| anyhow!(lang.localize(&message)))?;
    write_file(&args.output, &text, lang)?;
    Ok(Status::Success)
}

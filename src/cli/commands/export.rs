//! `astar-lab export`

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use crate::cli::map_flags::{LoadedMap, MAP_HELP, MapFlags, finish};
use crate::cli::output::{Status, check_distinct, write_file};
use crate::export::subject::Export;
use crate::lessons::notes::{Agreement, Notes};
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
    /// Draw the search tree, and not the map
    #[arg(long)]
    tree: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    check_distinct(&[&args.map, &args.output], lang)?;
    let LoadedMap { opened, file } = args.flags.load_aloud(&args.map, lang)?;
    let timeline = finish(&file, &args.map, lang)?;
    let round = args.round.map(Round);
    ensure!(round <= Some(timeline.rounds()), lang.no_such_round(timeline.rounds()));

    let notes = Notes { file: &file, agreement: &Agreement::settled(&opened.file, &file) };
    let export = Export {
        timeline: &timeline,
        lang,
        title: lang.title(&file, &opened.origin),
        notes,
        view_options: ViewOptions::default(),
        is_tree: args.tree || file.rules.is_tree(),
    };
    let text = export.render(
        &args.output,
        round.map_or(Moment::End, Moment::end_of),
        round.map_or(Moment::Start, Moment::end_of),
    );
    write_file(&args.output, &text.map_err(|why| anyhow!(lang.of(&why)))?, lang)?;
    Ok(Status::Success)
}

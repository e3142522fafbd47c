//! `astar-lab heuristic`: says whether a map's H is admissible and whether it is consistent.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::map_flags::{MAP_HELP, MapFlags};
use crate::cli::output::{Status, print, print_json};
use crate::cli::searching::instance_of;
use crate::export::heuristic_table;
use crate::mapfile::DraftInstance;
use crate::search::{Algorithm, AnySearch, ProblemKind};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab heuristic inconsistent")]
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
    let file = args.flags.load_and_report_format(&args.map, lang)?.file;
    // The check visits every node, and only a small puzzle has few enough.
    match file.instance {
        DraftInstance::Puzzle(puzzle) => {
            ensure!(puzzle.shape.is_small(), lang.too_many_boards(ProblemKind::Puzzle));
        }
        DraftInstance::Grid(_) | DraftInstance::Graph(_) => {}
    }

    // The question is about the H that A* would use, whatever the map's own algorithm is.
    let instance = instance_of(&file, &args.map, lang)?;
    let search = AnySearch::new(&instance, file.rules.with_algorithm(Algorithm::AStar));
    if args.json {
        print_json(&heuristic_table::json(search.problem()))?;
    } else {
        print(heuristic_table::text(search.problem(), lang))?;
    }
    Ok(Status::Success)
}

//! `astar-lab convert`

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::ValueEnum;

use crate::cli::map_flags::{LoadedMap, MAP_HELP, MapFlags, file_error, instance_of};
use crate::cli::output::{Status, print, tell};
use crate::mapfile::native::{graph_writer, grid_writer};
use crate::mapfile::{About, AnyFile, DraftInstance, Fault, grid_to_graph};
use crate::search::{Instance, Ties};
use crate::text::{Lang, strip_control_chars};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Movingai,
    Graph,
    Dot,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab convert maze.csv --start 0,0 --goal 9,9 > maze.txt")]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// Our format; Moving AI's; ours, with a grid turned into a graph; or Graphviz's
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let LoadedMap { opened, mut file } = args.flags.load_aloud(&args.map, lang)?;
    if let (Some(_), Some(format)) = (
        file.puzzle(),
        args.format.to_possible_value().filter(|_| !matches!(args.format, Format::Text)),
    ) {
        bail!(lang.not_for_puzzles(&format!("format {}", format.get_name())));
    }
    if matches!(args.format, Format::Graph | Format::Dot) && file.graph().is_none() {
        file = to_graph(file, &args.map, lang)?;
    }
    let (text, losses) = match args.format {
        Format::Dot => (file.graph().map(graph_writer::dot).unwrap_or_default(), Vec::new()),
        Format::Text | Format::Graph => {
            let hidden = file.mark_stale_notes(&opened.file);
            lang.notes_hidden(&hidden).lines().for_each(tell);
            (file.to_string(), Vec::new())
        }
        Format::Movingai => grid_writer::moving_ai(
            &file.to_map_file().ok_or_else(|| anyhow!(lang.only_for_grids("format movingai")))?,
        ),
    };
    if !losses.is_empty() {
        tell(&lang.losses(&losses));
    }
    let safe: String = text.lines().map(|line| strip_control_chars(line) + "\n").collect();
    if safe != text {
        tell(&lang.controls_dropped());
    }
    print(safe)?;
    Ok(Status::Success)
}

fn to_graph(file: AnyFile, name: &Path, lang: Lang) -> Result<AnyFile> {
    let Instance::Grid(map) = instance_of(&file, name, lang)? else { return Ok(file) };
    let (graph, rules) = grid_to_graph::to_graph(&map, &file.rules)
        .map_err(|flaw| file_error(name, Fault::Graph(flaw), lang))?;
    if graph.edges().iter().any(|edge| edge.cost.decimals() > 0) {
        tell(&lang.root_rounded());
    }
    if file.rules.ties() == Ties::Reading {
        tell(&lang.reading_lost());
    }
    // These mean something else in a graph's header, and the notes speak of cells.
    let unknown =
        file.about.unknown.iter().filter(|(name, _)| {
            !["kind", "search", "frame"].contains(&name.to_lowercase().as_str())
        });
    let about = About {
        seed: None,
        unknown: unknown.cloned().collect(),
        stale_notes: file.about.notes.keys().copied().collect(),
        ..file.about
    };
    Ok(AnyFile { instance: DraftInstance::Graph(graph), rules, about })
}

//! `astar-lab convert`: reads a map in any format that we know, and prints it in another.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::cli::map_flags::{LoadedMap, MAP_HELP, MapFlags};
use crate::cli::output::{Status, print, print_notice, print_notices};
use crate::cli::searching::{file_error, instance_of};
use crate::mapfile::native::{graph_writer, grid_writer};
use crate::mapfile::{About, AnyFile, DraftInstance, Fault, grid_to_graph};
use crate::search::{Instance, Rule, Ties};
use crate::text::{Lang, strip_control_chars};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Our own format, for a grid, a graph or a puzzle
    Text,
    /// The format of the Moving AI benchmarks, for a grid
    Movingai,
    /// Our own format for a graph; a grid becomes a graph with a node for each cell
    Graph,
    /// Graphviz DOT, for a graph or a grid
    Dot,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  astar-lab convert wall --moves 8 > wall-8.txt\n  astar-lab convert romania --format dot"
)]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// The format to print
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let LoadedMap { opened, mut file } = args.flags.load_and_report(&args.map, lang)?;
    match file.instance {
        DraftInstance::Grid(_) if matches!(args.format, Format::Graph | Format::Dot) => {
            file = grid_as_graph(file, &args.map, lang)?;
        }
        DraftInstance::Puzzle(_) if args.format != Format::Text => {
            let format = args.format.to_possible_value().unwrap_or_default();
            bail!(lang.not_for_puzzles(&format!("format {}", format.get_name())));
        }
        DraftInstance::Grid(_) | DraftInstance::Graph(_) | DraftInstance::Puzzle(_) => {}
    }

    let text = match args.format {
        Format::Text | Format::Graph => {
            // The flags may have changed the search, so that some notes are no longer true.
            let stale_notes = file.mark_stale_notes(&opened.file);
            print_notices(lang.notes_hidden(&stale_notes).lines());
            file.to_string()
        }
        Format::Dot => file.graph().map(graph_writer::to_dot).unwrap_or_default(),
        Format::Movingai => {
            let Some(grid_file) = file.to_map_file() else {
                bail!(lang.only_for_grids("format movingai"));
            };
            let (text, losses) = grid_writer::to_moving_ai(&grid_file);
            if !losses.is_empty() {
                print_notice(&lang.conversion_losses(&losses));
            }
            text
        }
    };

    // The text came from a user's file, and it may be going to a terminal.
    let safe_text: String = text.lines().map(|line| strip_control_chars(line) + "\n").collect();
    if safe_text != text {
        print_notice(&lang.control_chars_dropped());
    }
    print(safe_text)?;
    Ok(Status::Success)
}

/// Turns a grid into a graph with a node for each cell, and says what the graph cannot keep.
fn grid_as_graph(file: AnyFile, name: &Path, lang: Lang) -> Result<AnyFile> {
    let Instance::Grid(map) = instance_of(&file, name, lang)? else {
        return Ok(file);
    };
    let (graph, rules) = grid_to_graph::to_graph(&map, &file.rules)
        .map_err(|error| file_error(name, Fault::Graph(error), lang))?;
    if graph.edges().iter().any(|edge| edge.cost.decimals() > 0) {
        print_notice(&lang.sqrt_two_rounded());
    }
    if file.rules.ties() == Ties::Reading {
        print_notice(&lang.reading_order_ties_replaced());
    }

    // The notes speak of cells, so they are marked as out of date.
    let stale_notes = file.about.notes.keys().copied().collect();
    let mut about = About { seed: None, stale_notes, ..file.about };
    about.unknown_headers.retain(|(key, _)| !is_graph_header(&key.to_lowercase()));
    Ok(AnyFile { instance: DraftInstance::Graph(graph), rules, about })
}

/// Whether a header key that a grid ignores would mean something in a graph's header.
fn is_graph_header(key: &str) -> bool {
    key == "kind" || key == "frame" || Rule::from_name(key).is_some()
}

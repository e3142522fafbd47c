//! `astar-lab generate`

use anyhow::{Result, anyhow, bail};

use crate::cli::exercise_flags;
use crate::cli::exercise_flags::ExerciseFlags;
use crate::cli::output::{Status, print, tell};
use crate::grid::Grid;
use crate::lessons::generated;
use crate::lessons::generated::{
    EXERCISE_SIZE, GRAPH_SIZE, GeneratorKind, MAX_MOVES, PUZZLE_MOVES,
};
use crate::system::user;
use crate::text::Lang;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab generate maze --size 41x21 --seed 7 | astar-lab -")]
pub struct Args {
    /// What kind of map
    kind: GeneratorKind,
    /// The width and the height, each from 1 to 4096
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// How many nodes a graph has; by default, 8
    #[arg(long, value_name = "N", conflicts_with = "size", value_parser = clap::value_parser!(u32).range(2..=100_000))]
    nodes: Option<u32>,
    /// How many moves a puzzle's shortest path has; by default, 4 to 6
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "nodes"], value_parser = clap::value_parser!(u8).range(0..=MAX_MOVES as i64))]
    moves: Option<u8>,
    /// The same seed always gives the same map; by default, a new one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    wishes: ExerciseFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let parse = |text: &String| Grid::parse_size(text).ok_or_else(|| anyhow!(lang.bad_size(text)));
    let size = match (args.kind, args.size.as_ref().map(parse).transpose()?) {
        (GeneratorKind::Puzzle, None) if args.nodes.is_none() => {
            args.moves.map_or(PUZZLE_MOVES, |moves| (moves.into(), moves.into()))
        }
        (GeneratorKind::Puzzle, _) => bail!(lang.needs_moves()),
        _ if args.moves.is_some() => bail!(lang.only_for_puzzles("moves")),
        (GeneratorKind::Graph, None) => (args.nodes.map_or(GRAPH_SIZE, |nodes| nodes as usize), 1),
        (GeneratorKind::Graph, Some(_)) => bail!(lang.needs_nodes()),
        _ if args.nodes.is_some() => bail!(lang.needs_size()),
        (GeneratorKind::Exercise | GeneratorKind::Exam, size) => {
            size.filter(|&size| size != EXERCISE_SIZE).inspect(|_| tell(&lang.size_ignored()));
            EXERCISE_SIZE
        }
        (_, Some(size)) => size,
        (_, None) => bail!(lang.needs_size()),
    };
    let make = |seed| {
        generated::generate(args.kind, size, seed).map_err(|error| anyhow!(lang.size_error(&error)))
    };
    let files = exercise_flags::exercises(
        args.wishes.constraints(),
        args.seed.unwrap_or_else(user::fresh_seed),
        1,
        lang,
        make,
    )?;
    files.iter().try_for_each(|file| print(file.to_string()))?;
    Ok(Status::Success)
}

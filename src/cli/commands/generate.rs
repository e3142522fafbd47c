//! `astar-lab generate`: prints a random grid, graph or puzzle that has a path.

use anyhow::{Result, anyhow, ensure};

use crate::cli::exercise_flags::{ExerciseFlags, find_exercises};
use crate::cli::output::{Status, print, print_notice};
use crate::grid::Grid;
use crate::lessons::generated;
use crate::lessons::generated::{
    DEFAULT_NODE_COUNT, DEFAULT_PUZZLE_MOVES, EXERCISE_SIZE, GeneratorKind, MAX_PUZZLE_MOVES,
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
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "nodes"], value_parser = clap::value_parser!(u8).range(0..=MAX_PUZZLE_MOVES as i64))]
    moves: Option<u8>,
    /// The same seed always gives the same map; by default, a new one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    exercise_flags: ExerciseFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let size = generator_size(args, lang)?;
    let generate = |seed| {
        generated::generate(args.kind, size, seed).map_err(|error| anyhow!(lang.size_error(&error)))
    };
    let first_seed = args.seed.unwrap_or_else(user::random_seed);

    let constraints = args.exercise_flags.constraints();
    for file in find_exercises(|file| constraints.is_met_by(file), first_seed, 1, lang, generate)? {
        print(file.to_string())?;
    }
    Ok(Status::Success)
}

/// The size to give the generator, from whichever of `--size`, `--nodes` and `--moves` fits the
/// kind. It is a grid's width and height, a graph's nodes and 1, or a puzzle's range of moves.
fn generator_size(args: &Args, lang: Lang) -> Result<(usize, usize)> {
    let size = match &args.size {
        Some(text) => Some(Grid::parse_size(text).ok_or_else(|| anyhow!(lang.bad_size(text)))?),
        None => None,
    };

    if args.kind == GeneratorKind::Puzzle {
        ensure!(size.is_none() && args.nodes.is_none(), lang.needs_moves());
        return Ok(args.moves.map_or(DEFAULT_PUZZLE_MOVES, |moves| (moves.into(), moves.into())));
    }
    ensure!(args.moves.is_none(), lang.only_for_puzzles("moves"));

    if args.kind == GeneratorKind::Graph {
        ensure!(size.is_none(), lang.needs_nodes());
        return Ok((args.nodes.map_or(DEFAULT_NODE_COUNT, |nodes| nodes as usize), 1));
    }
    ensure!(args.nodes.is_none(), lang.needs_size());

    if matches!(args.kind, GeneratorKind::Exercise | GeneratorKind::Exam) {
        if size.is_some_and(|size| size != EXERCISE_SIZE) {
            print_notice(&lang.size_ignored());
        }
        return Ok(EXERCISE_SIZE);
    }
    size.ok_or_else(|| anyhow!(lang.needs_size()))
}

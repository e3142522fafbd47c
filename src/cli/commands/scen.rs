//! `astar-lab scen`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;
use serde_json::json;

use crate::cli::map_flags::LegendFlag;
use crate::cli::output::{Status, print, print_json, tell};
use crate::cli::rule_flags::RuleFlags;
use crate::grid::{Map, MapError};
use crate::mapfile::opened::FileError;
use crate::mapfile::scenario::ScenarioProblem;
use crate::mapfile::{Hints, ReadError, scenario};
use crate::search::{Cost, RuleSet, Rules, Search};
use crate::system::disk;
use crate::text::Lang;

/// Some scenarios publish their lengths to only two decimals.
const TOLERANCE: f64 = 0.01;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab scen arena.map.scen")]
pub struct Args {
    /// The scenario
    #[arg(value_name = "FILE.scen")]
    scenario: PathBuf,
    /// The map; by default, the one that the scenario names, in the same folder
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// How many problems to solve at once; by default, one for each core
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    legend: LegendFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

/// One problem's result.
struct Solved {
    index: usize,
    cost: Option<Cost>,
    rounds: u64,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let mut rules = Rules::named(RuleSet::Benchmark);
    args.rules.apply(&mut rules, lang)?;
    args.rules.tell_of_idle(&rules, lang);
    let (tasks, maps) = load(args, &Hints { legend: args.legend.parse(lang)?, ..Hints::default() })
        .map_err(|error| anyhow!(lang.file_error(&error)))?;
    let jobs = args.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);

    let began = Instant::now();
    let solved = solve_all(&maps, &rules, jobs.min(256));
    let seconds = began.elapsed().as_secs_f64();

    let is_mismatch = |solved: &&Solved| {
        solved
            .cost
            .is_none_or(|cost| (cost.to_f64() - tasks[solved.index].length).abs() > TOLERANCE)
    };
    let mismatches: Vec<&Solved> = solved.iter().filter(is_mismatch).collect();
    for mismatch in mismatches.iter().take(20) {
        let (task, found) =
            (&tasks[mismatch.index], mismatch.cost.map_or(lang.no_path(), |cost| cost.to_string()));
        tell(&lang.scenario_mismatch(mismatch.index + 1, task.line, task.length, &found));
    }
    let (problems, skipped, mismatches) =
        (tasks.len(), tasks.len() - solved.len(), mismatches.len());
    if skipped > 0 {
        tell(&lang.scenario_skipped(skipped));
    }
    let rounds = solved.iter().map(|solved| solved.rounds).sum();
    if args.json {
        print_json(
            &json!({"problems": problems, "skipped": skipped, "mismatches": mismatches, "rounds": rounds, "seconds": seconds}),
        )?;
    } else {
        print(lang.scenario_summary(problems, skipped, mismatches, rounds, seconds) + "\n")?;
    }
    ensure!(!solved.is_empty(), lang.nothing_checked());
    Ok(Status::of(mismatches == 0))
}

/// The problems, and each one's map, which is `None` where an end is on a wall.
fn load(args: &Args, hints: &Hints) -> Result<(Vec<ScenarioProblem>, Vec<Option<Map>>), FileError> {
    let path = &args.scenario;
    let tasks =
        scenario::parse(&disk::read(path)?.text).map_err(|error| FileError::new(path, error))?;
    let mut maps = Vec::new();
    for group in tasks.chunk_by(|a, b| args.map.is_some() || a.map == b.map) {
        let file =
            disk::open_grid(&args.map.clone().unwrap_or_else(|| group[0].map_path(path)), hints)?;
        for task in group {
            disk::check_size(path, task, &file)?;
            maps.push(match Map::new(file.grid.clone(), task.start, task.goal) {
                Ok(map) => Some(map),
                Err(MapError::OnWall(..)) => None,
                Err(error) => {
                    return Err(FileError::new(
                        path,
                        ReadError::of_end(error, &file.grid).at(task.line),
                    ));
                }
            });
        }
    }
    Ok((tasks, maps))
}

/// Each worker takes the next problem, and solves it in the memory of its last.
fn solve_all(maps: &[Option<Map>], rules: &Rules, jobs: usize) -> Vec<Solved> {
    let (next, progress) = (AtomicUsize::new(0), ProgressBar::new(maps.len() as u64));
    let worker = || {
        let (mut spent, mut solved) = (None::<Search>, Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(map) = maps.get(index) else { return solved };
            progress.inc(1);
            let Some(map) = map else { continue };
            let search = spent.get_or_insert_with(|| Search::new(map, rules.clone()));
            search.restart(map);
            solved.push(Solved {
                index,
                cost: search.run().cost(),
                rounds: search.rounds().0.into(),
            });
        }
    };
    let mut solved: Vec<Solved> = thread::scope(|scope| {
        let helpers: Vec<_> = (1..jobs)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        worker()
            .into_iter()
            .chain(
                helpers
                    .into_iter()
                    .flat_map(|helper| helper.join().expect("a search does not panic")),
            )
            .collect()
    });
    progress.finish_and_clear();
    solved.sort_unstable_by_key(|solved| solved.index);
    solved
}

//! `astar-lab scen`: checks our search against a scenario of the Moving AI benchmarks.
//!
//! A scenario is a list of problems, each with a map, a start, a goal and the published length of
//! its shortest path. They are solved on several threads, and each cost is compared with that
//! length.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;
use serde_json::json;

use crate::cli::input::read_file;
use crate::cli::map_flags::LegendFlag;
use crate::cli::output::{Status, print, print_json, print_notice};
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

const MAX_THREADS: usize = 256;

const MAX_MISMATCHES_LISTED: usize = 20;

#[derive(clap::Args)]
#[command(
    after_help = "The rules default to the `benchmark` set: 8 moves, which cost 1 and the square root of 2.\n\nScenarios are published at https://movingai.com/benchmarks/"
)]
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

/// The result of one problem.
struct Solution {
    /// The problem's index in the scenario.
    index: usize,
    /// The cost of the path found, or `None` if there is no path.
    cost: Option<Cost>,
    rounds: u64,
}

impl Solution {
    fn matches(&self, problem: &ScenarioProblem) -> bool {
        let is_wrong = |cost: Cost| (cost.to_f64() - problem.length).abs() > TOLERANCE;
        self.cost.is_some_and(|cost| !is_wrong(cost))
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let mut rules = Rules::named(RuleSet::Benchmark);
    args.rules.apply(&mut rules, lang)?;
    args.rules.report_ineffective(&rules, lang);

    let hints = Hints {
        legend: args.legend.parse(lang)?,
        encoding: lang.encoding_hint(),
        ..Hints::default()
    };
    let (problems, maps) =
        load(args, &hints, lang).map_err(|error| anyhow!(lang.file_error(&error)))?;
    let threads = args.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);

    let start_time = Instant::now();
    let solutions = solve_all(&maps, &rules, threads.min(MAX_THREADS));
    let seconds = start_time.elapsed().as_secs_f64();

    let mismatches = report_mismatches(&solutions, &problems, lang);
    let skipped = problems.len() - solutions.len();
    if skipped > 0 {
        print_notice(&lang.scenario_skipped(skipped));
    }
    let rounds = solutions.iter().map(|solution| solution.rounds).sum();
    if args.json {
        print_json(&json!({
            "problems": problems.len(),
            "skipped": skipped,
            "mismatches": mismatches,
            "rounds": rounds,
            "seconds": seconds,
        }))?;
    } else {
        print(lang.scenario_summary(problems.len(), skipped, mismatches, rounds, seconds) + "\n")?;
    }

    ensure!(!solutions.is_empty(), lang.nothing_checked());
    Ok(Status::from_success(mismatches == 0))
}

/// Lists the first few solutions that differ from the published length, and counts them all.
fn report_mismatches(solutions: &[Solution], problems: &[ScenarioProblem], lang: Lang) -> usize {
    let mut count = 0;
    for solution in solutions {
        let problem = &problems[solution.index];
        if solution.matches(problem) {
            continue;
        }
        count += 1;
        if count <= MAX_MISMATCHES_LISTED {
            let found = solution.cost.map_or(lang.no_path(), |cost| cost.to_string());
            let number = solution.index + 1;
            print_notice(&lang.scenario_mismatch(number, problem.line, problem.length, &found));
        }
    }
    count
}

/// Reads the problems, and a map for each. The map is `None` if the start or the goal is on a wall.
fn load(
    args: &Args,
    hints: &Hints,
    lang: Lang,
) -> Result<(Vec<ScenarioProblem>, Vec<Option<Map>>), FileError> {
    let path = &args.scenario;
    let problems =
        scenario::parse(&read_file(path, lang)?).map_err(|error| FileError::new(path, error))?;

    // Problems in a row that share a map file have it read only once.
    let mut maps = Vec::new();
    for group in problems.chunk_by(|a, b| args.map.is_some() || a.map_name == b.map_name) {
        let map_path = args.map.clone().unwrap_or_else(|| group[0].map_path(path));
        let (file, guessed_encoding) = disk::open_grid(&map_path, hints)?;
        if let Some(encoding) = guessed_encoding {
            print_notice(&lang.decoded_as(&map_path, encoding));
        }
        for problem in group {
            disk::check_size(path, problem, &file)?;
            match Map::new(file.grid.clone(), problem.start, problem.goal) {
                Ok(map) => maps.push(Some(map)),
                Err(MapError::OnWall(..)) => maps.push(None),
                Err(error) => {
                    let error = ReadError::invalid_endpoint(error, &file.grid).at(problem.line);
                    return Err(FileError::new(path, error));
                }
            }
        }
    }
    Ok((problems, maps))
}

/// Solves every problem that has a map, and returns the solutions in the scenario's order.
fn solve_all(maps: &[Option<Map>], rules: &Rules, threads: usize) -> Vec<Solution> {
    let next_index = AtomicUsize::new(0);
    let progress = ProgressBar::new(maps.len() as u64);
    let worker = || solve_until_none_left(maps, rules, &next_index, &progress);

    let mut solutions = thread::scope(|scope| {
        // This thread works too, so the problems are solved even if no other thread can start.
        let other_threads: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut solutions = worker();
        for thread in other_threads {
            solutions.extend(thread.join().expect("a search does not panic"));
        }
        solutions
    });

    progress.finish_and_clear();
    solutions.sort_unstable_by_key(|solution| solution.index);
    solutions
}

/// One thread's work: it takes the next problem that no thread has taken, again and again.
fn solve_until_none_left(
    maps: &[Option<Map>],
    rules: &Rules,
    next_index: &AtomicUsize,
    progress: &ProgressBar,
) -> Vec<Solution> {
    // One search is restarted for each problem, so that its memory is used again.
    let mut reused_search: Option<Search> = None;
    let mut solutions = Vec::new();
    loop {
        let index = next_index.fetch_add(1, Ordering::Relaxed);
        let Some(map) = maps.get(index) else {
            return solutions;
        };
        progress.inc(1);
        let Some(map) = map else { continue };

        let search = reused_search.get_or_insert_with(|| Search::new(map, rules.clone()));
        search.restart(map);
        let cost = search.run().cost();
        solutions.push(Solution { index, cost, rounds: search.rounds().0.into() });
    }
}

//! `astar-lab worksheet`: writes exercises as web pages, to print or to fill in, and their answer
//! key. The pages are built in `grading/worksheet/`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::cli::earlier_sheets::{keep_file, keep_folder, would_lose_a_sheet};
use crate::cli::exercise_flags::{ExerciseFlags, find_exercises};
use crate::cli::map_flags::{FileKind, MapFlags};
use crate::cli::output::{Status, check_distinct, print_notice, write_file};
use crate::cli::searching::{ensure_gradable, run_search};
use crate::cli::submissions::is_html;
use crate::grading::questions::{
    SheetOptions, algorithm_key, orders_fit_on_a_line, parse_algorithm,
};
use crate::grading::rubric::Weights;
use crate::grading::worksheet;
use crate::grading::worksheet::Sheet;
use crate::lessons::exercises::ExerciseConstraints;
use crate::lessons::generated;
use crate::lessons::generated::{DEFAULT_PUZZLE_MOVES, EXERCISE_SIZE, GeneratorKind};
use crate::mapfile::AnyFile;
use crate::search::{Algorithm, ProblemKind, Rules};
use crate::system::{disk, user};
use crate::text::Lang;

/// What error messages call a generated exercise, which has no file.
const GENERATED_NAME: &str = "exercise";

/// `--kind` is shared with the other commands, but has a second meaning here.
const KIND_HELP: &str =
    "The kind of exercise to generate; by default, a grid. With MAP, what that file holds";

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab worksheet -o sheets.html --key answers.html --count 30",
    mut_arg("kind", |flag| flag.help(KIND_HELP))
)]
pub struct Args {
    /// A file or a lesson's name; by default, a new exercise for each sheet, of the kind that --kind gives
    map: Option<PathBuf>,
    /// The HTML file to print or to fill in; FOLDER/ gets one file for each sheet
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Also write the answers, to this HTML file
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The first sheet's seed; by default, a new one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many sheets, one to a page
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,
    /// On a graph, also ask for the expansion order and the path of these, such as bfs,dfs,ucs,greedy
    #[arg(long, value_name = "ALGORITHMS", value_delimiter = ',', value_parser = other_algorithm)]
    also: Vec<Algorithm>,
    /// Change the score's weights, as in lists=10,path=40; the parts are picks, figures, lists, path, heuristic and others
    #[arg(long, value_name = "PART=WEIGHT,...")]
    weights: Option<Weights>,
    #[command(flatten)]
    exercise_flags: ExerciseFlags,
    #[command(flatten)]
    flags: MapFlags,
}

fn other_algorithm(name: &str) -> Result<Algorithm, String> {
    let names: Vec<&str> = Algorithm::FOR_ANY_KIND.iter().copied().map(algorithm_key).collect();
    parse_algorithm(name).ok_or(format!("the algorithms are {}", names.join(", ")))
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let named_paths: Vec<&Path> = [args.map.as_deref(), Some(&args.output), args.key.as_deref()]
        .into_iter()
        .flatten()
        .collect();
    check_distinct(&named_paths, lang)?;
    let is_folder =
        args.output.is_dir() || args.output.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(is_folder || can_be_page(&args.output), lang.bad_worksheet_extension());
    ensure!(args.key.as_deref().is_none_or(can_be_page), lang.bad_worksheet_extension());

    let (name, files) = match &args.map {
        Some(map) => (map.as_path(), copies_of_map(args, map, lang)?),
        None => (Path::new(GENERATED_NAME), generated_exercises(args, lang)?),
    };
    let options = sheet_options(args, &files[0].rules, lang)?;
    let mut sheets = Vec::new();
    for file in files {
        let timeline = run_search(&file, name, lang)?;
        let sheet = Sheet::new(timeline, &file, options.clone(), lang);
        sheets.push(sheet.map_err(|error| anyhow!(lang.localize(&error)))?);
    }
    check_weights(&options.weights, &sheets, lang)?;

    keep_earlier_set(args, is_folder, &sheets, lang)?;
    if is_folder {
        write_one_file_each(&args.output, &sheets, &named_paths, lang)?;
    } else {
        write_file(&args.output, &worksheet::exercises_html(&sheets, lang), lang)?;
    }
    if let Some(key) = &args.key {
        write_file(key, &worksheet::answer_keys_html(&sheets, lang), lang)?;
    }
    Ok(Status::Success)
}

fn sheet_options(args: &Args, rules: &Rules, lang: Lang) -> Result<SheetOptions> {
    let is_graph = match rules.kind {
        ProblemKind::Graph => true,
        ProblemKind::Grid | ProblemKind::Puzzle => false,
    };
    ensure!(is_graph || args.also.is_empty(), lang.also_needs_graph());

    let mut also = Vec::new();
    for &algorithm in &args.also {
        let lacks_h = algorithm.uses_h() && !rules.algorithm().uses_h();
        ensure!(!lacks_h, lang.also_needs_h(algorithm_key(algorithm)));
        if !also.contains(&algorithm) {
            also.push(algorithm);
        }
    }
    Ok(SheetOptions { weights: args.weights.clone().unwrap_or_default(), also })
}

/// Fails if a sheet could not be scored, and points out a weight that no sheet uses.
fn check_weights(weights: &Weights, sheets: &[Sheet], lang: Lang) -> Result<()> {
    for sheet in sheets {
        let has_weight = sheet.questions.parts().into_iter().any(|part| weights.of(part) > 0);
        ensure!(has_weight, lang.weights_are_zero());
    }
    for part in weights.changed_parts() {
        if !sheets.iter().any(|sheet| sheet.questions.parts().contains(&part)) {
            print_notice(&lang.weight_unused(part.name()));
        }
    }
    Ok(())
}

/// Makes a dated copy of any other set of sheets that is about to be replaced, and of its key.
fn keep_earlier_set(args: &Args, is_folder: bool, sheets: &[Sheet], lang: Lang) -> Result<()> {
    let replaces_a_set = if is_folder {
        sheets.iter().any(|sheet| would_lose_a_sheet(&path_in_folder(&args.output, sheet), sheets))
    } else {
        would_lose_a_sheet(&args.output, sheets)
    };
    if replaces_a_set && is_folder {
        keep_folder(&args.output, lang)?;
    } else if replaces_a_set {
        keep_file(&args.output, lang)?;
    }

    // `--key` may also have been given the name of earlier sheets by mistake.
    if let Some(key) = &args.key
        && key.is_file()
        && (replaces_a_set || would_lose_a_sheet(key, &[]))
    {
        keep_file(key, lang)?;
    }
    Ok(())
}

fn path_in_folder(folder: &Path, sheet: &Sheet) -> PathBuf {
    folder.join(format!("sheet-{}.html", sheet.number()))
}

/// A name such as `sheets.pdf` is refused, because the file would not be what its name says.
fn can_be_page(path: &Path) -> bool {
    path.extension().is_none() || is_html(path)
}

/// The same map for every sheet.
fn copies_of_map(args: &Args, map: &Path, lang: Lang) -> Result<Vec<AnyFile>> {
    if args.seed.is_some() {
        print_notice(&lang.seed_ignored());
    }
    let has_constraints = args.exercise_flags.constraints() != ExerciseConstraints::default();
    ensure!(!has_constraints, lang.constraints_need_no_map());

    let file = args.flags.load_and_report(map, lang)?.file;
    ensure_gradable(&file.rules, lang)?;
    Ok(vec![file; args.count.into()])
}

/// A different exercise for each sheet.
fn generated_exercises(args: &Args, lang: Lang) -> Result<Vec<AnyFile>> {
    let (kind, size) = match args.flags.kind.unwrap_or(FileKind::Grid) {
        FileKind::Grid => (GeneratorKind::Exercise, EXERCISE_SIZE),
        FileKind::Graph => (GeneratorKind::Exam, EXERCISE_SIZE),
        FileKind::Puzzle => (GeneratorKind::Puzzle, DEFAULT_PUZZLE_MOVES),
    };
    if kind == GeneratorKind::Exercise
        && let Some(rules) = args.flags.rules.tree_search_on_graph()
    {
        ensure_gradable(&rules, lang)?;
        bail!(lang.tree_search_needs_kind());
    }
    let constraints = ExerciseConstraints {
        has_no_ties: kind == GeneratorKind::Exam,
        ..args.exercise_flags.constraints()
    };
    let generate = |seed| {
        let file = generated::generate(kind, size, seed)?;
        let file = args.flags.apply(file, Path::new(GENERATED_NAME), lang)?;
        ensure_gradable(&file.rules, lang)?;
        Ok(file)
    };
    let first_seed = args.seed.unwrap_or_else(user::random_seed);

    let is_suitable = |file: &AnyFile| {
        let has_room = |instance| orders_fit_on_a_line(&instance, &file.rules, &args.also);
        constraints.is_met_by(file) && file.to_instance().is_ok_and(has_room)
    };
    let files = find_exercises(is_suitable, first_seed, args.count.into(), lang, generate)?;
    args.flags.rules.report_ineffective(&files[0].rules, lang);
    Ok(files)
}

/// Writes a file for each sheet number. None of them may replace a file in `protected`.
fn write_one_file_each(
    folder: &Path,
    sheets: &[Sheet],
    protected: &[&Path],
    lang: Lang,
) -> Result<()> {
    let write_error = |path, error| anyhow!(lang.write_error(path, &error));
    std::fs::create_dir_all(folder).map_err(|error| write_error(folder, error))?;

    // Copies of one map have the same number, and need only one file.
    let mut distinct: Vec<&Sheet> = sheets.iter().collect();
    distinct.dedup_by_key(|sheet| sheet.number());
    let paths: Vec<PathBuf> = distinct.iter().map(|sheet| path_in_folder(folder, sheet)).collect();
    for path in &paths {
        check_distinct(&[protected, &[path]].concat(), lang)?;
    }

    for (path, sheet) in paths.iter().zip(distinct) {
        let page = worksheet::exercises_html(std::slice::from_ref(sheet), lang);
        disk::save(path, &page).map_err(|error| write_error(path, error))?;
    }
    print_notice(&lang.wrote_sheets(paths.len(), &lang.file_name(folder)));
    Ok(())
}

//! `astar-lab worksheet`

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::cli::exercise_flags;
use crate::cli::exercise_flags::ExerciseFlags;
use crate::cli::map_flags::{FileKind, MapFlags, finish};
use crate::cli::output::{Status, check_distinct, tell, write_file};
use crate::grading::worksheet;
use crate::grading::worksheet::Sheet;
use crate::lessons::exercises::ExerciseConstraints;
use crate::lessons::generated;
use crate::lessons::generated::{EXERCISE_SIZE, GeneratorKind, PUZZLE_MOVES};
use crate::mapfile::AnyFile;
use crate::system::{disk, user};
use crate::text::Lang;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab worksheet -o sheets.html --key answers.html --count 30"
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
    #[command(flatten)]
    wishes: ExerciseFlags,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let paths: Vec<&Path> = [args.map.as_deref(), Some(&args.output), args.key.as_deref()]
        .into_iter()
        .flatten()
        .collect();
    check_distinct(&paths, lang)?;
    let is_html = |path: &PathBuf| {
        path.extension().is_none_or(|end| end.to_string_lossy().to_lowercase().starts_with("htm"))
    };
    let is_folder =
        args.output.is_dir() || args.output.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(
        (is_folder || is_html(&args.output)) && args.key.iter().all(is_html),
        lang.sheet_kind()
    );
    let name = args.map.as_deref().unwrap_or(Path::new("exercise"));
    let files = if args.map.is_some() {
        args.seed.inspect(|_| tell(&lang.seed_ignored()));
        ensure!(
            args.wishes.constraints() == ExerciseConstraints::default(),
            lang.wish_needs_no_map()
        );
        vec![args.flags.load_aloud(name, lang)?.file; args.count.into()]
    } else {
        let (kind, size) = match args.flags.kind {
            Some(FileKind::Graph) => (GeneratorKind::Exam, EXERCISE_SIZE),
            Some(FileKind::Puzzle) => (GeneratorKind::Puzzle, PUZZLE_MOVES),
            _ => (GeneratorKind::Exercise, EXERCISE_SIZE),
        };
        let wish = ExerciseConstraints {
            has_no_ties: kind == GeneratorKind::Exam,
            ..args.wishes.constraints()
        };
        let make = |seed| args.flags.apply(generated::generate(kind, size, seed)?, name, lang);
        let files = exercise_flags::exercises(
            wish,
            args.seed.unwrap_or_else(user::fresh_seed),
            args.count.into(),
            lang,
            make,
        )?;
        args.flags.rules.tell_of_idle(&files[0].rules, lang);
        files
    };

    let sheet = |file: AnyFile| {
        Sheet::new(finish(&file, name, lang)?, &file, lang).map_err(|why| anyhow!(lang.of(&why)))
    };
    let sheets = files.into_iter().map(sheet).collect::<Result<Vec<_>>>()?;
    if is_folder {
        write_each(&args.output, &sheets, &paths, lang)?;
    } else {
        write_file(&args.output, &worksheet::exercises(&sheets, lang), lang)?;
    }
    if let Some(key) = &args.key {
        write_file(key, &worksheet::answers(&sheets, lang), lang)?;
    }
    Ok(Status::Success)
}

/// One file for each number. None may replace the map or the key.
fn write_each(folder: &Path, sheets: &[Sheet], others: &[&Path], lang: Lang) -> Result<()> {
    let failure = |path, error| anyhow!(lang.write_error(path, &error));
    std::fs::create_dir_all(folder).map_err(|error| failure(folder, error))?;
    let distinct: Vec<&[Sheet]> = sheets.chunk_by(|a, b| a.number() == b.number()).collect();
    let paths: Vec<PathBuf> = distinct
        .iter()
        .map(|same| folder.join(format!("sheet-{}.html", same[0].number())))
        .collect();
    paths.iter().try_for_each(|path| check_distinct(&[others, &[path]].concat(), lang))?;
    for (path, same) in paths.iter().zip(distinct) {
        disk::save(path, &worksheet::exercises(&same[..1], lang))
            .map_err(|error| failure(path, error))?;
    }
    tell(&lang.wrote_sheets(paths.len(), &lang.file_name(folder)));
    Ok(())
}

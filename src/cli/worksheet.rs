//! `astar-lab worksheet`

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::options::{FileKind, MapFlags, finish};
use super::output::{Status, check_distinct, tell, write_file};
use crate::mapfile::AnyFile;
use crate::mapfile::generated::{self, EXERCISE_SIZE, GRAPH_SIZE, Kind, PUZZLE_MOVES};
use crate::report::worksheet::{self, Sheet};
use crate::system::user;
use crate::text::Lang;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab worksheet -o sheets.html --key answers.html --count 30"
)]
pub struct Args {
    /// A file or a lesson's name; by default, a new exercise for each sheet, on a graph with --kind graph
    map: Option<PathBuf>,
    /// The HTML file to print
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
    ensure!(is_html(&args.output) && args.key.iter().all(is_html), lang.sheet_kind());
    let name = args.map.as_deref().unwrap_or(Path::new("exercise"));
    let files = if args.map.is_some() {
        args.seed.inspect(|_| tell(&lang.seed_ignored()));
        vec![args.flags.load_aloud(name, lang)?.file; args.count.into()]
    } else {
        let exercises = exercises(
            args.flags.kind,
            args.seed.unwrap_or_else(user::fresh_seed),
            args.count.into(),
        )?;
        let files = exercises.into_iter().map(|file| args.flags.apply(file, name, lang));
        let files: Vec<AnyFile> = files.collect::<Result<_>>()?;
        args.flags.rules.tell_of_idle(&files[0].rules, lang);
        files
    };

    let sheet = |file: AnyFile| {
        let title = Some(lang.of(&file.about.title)).filter(|title| !title.is_empty());
        Sheet::new(finish(&file, name, lang)?, title, file.about.seed, lang)
            .map_err(|why| anyhow!(lang.of(&why)))
    };
    let sheets = files.into_iter().map(sheet).collect::<Result<Vec<_>>>()?;
    write_file(&args.output, &worksheet::exercises(&sheets, lang), lang)?;
    if let Some(key) = &args.key {
        write_file(key, &worksheet::answers(&sheets, lang), lang)?;
    }
    Ok(Status::Success)
}

/// Exercises from one seed after another, leaving out any that repeats an earlier one.
fn exercises(kind: Option<FileKind>, mut seed: u64, count: usize) -> Result<Vec<AnyFile>> {
    let mut files: Vec<AnyFile> = Vec::new();
    while files.len() < count {
        let file = if kind == Some(FileKind::Graph) {
            generated::generate(Kind::Graph, (GRAPH_SIZE, 1), seed)
        } else if kind == Some(FileKind::Puzzle) {
            generated::generate(Kind::Puzzle, (PUZZLE_MOVES + files.len() / 10, 1), seed)
        } else {
            generated::generate(Kind::Exercise, EXERCISE_SIZE, seed)
        }?;
        if !files.iter().any(|earlier| earlier.body == file.body) {
            files.push(file);
        }
        seed = seed.wrapping_add(1);
    }
    Ok(files)
}

//! `astar-lab check`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::options::{MAP_HELP, MapFlags};
use super::output::{Status, check_distinct, print, print_json, tell, write_file};
use crate::report::answer;
use crate::report::marking::{Mark, Task, output};
use crate::search::Rule;
use crate::system::disk;
use crate::text::Lang;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab generate exercise --seed 42 | astar-lab check - answers/*.txt"
)]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// Files that each hold one student's picks, in order
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Also write the marks to this CSV file, in a form that Excel opens
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Accept only the tie rule's choice at a tie
    #[arg(long)]
    strict_ties: bool,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to print the marks
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let answers: Vec<PathBuf> = args.answers.iter().flat_map(|pattern| expand(pattern)).collect();
    if let Some(path) = &args.output {
        ensure!(
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv")),
            lang.marks_kind()
        );
        for input in answers.iter().chain([&args.map]) {
            check_distinct(&[input, path], lang)?;
        }
    }
    let (world, rules) = args.flags.problem(&args.map, lang)?;
    for rule in [Rule::Ties, Rule::Picks] {
        if args.flags.rules.has(rule) && !args.strict_ties && rules.overriding(rule).is_none() {
            tell(&lang.any_ties(rule));
        }
    }
    let task = Task { world, rules, strict_ties: args.strict_ties };
    let marks: Vec<(String, Mark)> = answers
        .iter()
        .map(|path| {
            (
                path.to_string_lossy().into(),
                task.mark_file(path, disk::read_at_most(path, answer::MAX_BYTES)),
            )
        })
        .collect();
    if let Some(path) = &args.output {
        // Without a byte order mark, Excel takes UTF-8 for the system's own encoding.
        write_file(
            path,
            &format!("\u{feff}{}", String::from_utf8(output::csv(&marks, lang)?)?),
            lang,
        )?;
    }
    match if args.json { Format::Json } else { args.format } {
        Format::Table => print(output::text(&marks, task.rules.domain, lang)),
        Format::Csv => print(output::csv(&marks, lang)?),
        Format::Json => print_json(&output::json(&marks)),
    }?;
    if marks.iter().any(|(_, mark)| matches!(mark, Mark::Unreadable(_))) {
        return Ok(Status::BadInput);
    }
    Ok(Status::of(marks.iter().all(|(_, mark)| mark.is_right())))
}

/// The files that `answers/*.txt` stands for, since the shells of Windows leave that to the program.
fn expand(pattern: &Path) -> Vec<PathBuf> {
    let text = pattern.to_str().filter(|text| text.contains(['*', '?']) && !pattern.exists());
    let found = text.and_then(|text| glob::glob(&text.replace('[', "[[]")).ok());
    let files: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
    if files.is_empty() { vec![pattern.to_owned()] } else { files }
}

//! `astar-lab check`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::interactive;
use crate::cli::map_flags::MapFlags;
use crate::cli::output::{Status, check_distinct, print, print_json, tell, write_file};
use crate::cli::submissions;
use crate::cli::submissions::Sheets;
use crate::grading::answer;
use crate::grading::answer::form::SavedForm;
use crate::grading::marking::{Mark, Marked, Marker, MarkingTask, output};
use crate::search::{Phase, Round, Rule};
use crate::system::disk;
use crate::text::{Lang, in_both_languages};
use crate::tui::app::review::Review;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab check --sheets sheets.html answers/ -o marks.csv\n  astar-lab check wall answers/*.txt",
    override_usage = "astar-lab check [OPTIONS] <MAP> <ANSWER>...\n       astar-lab check [OPTIONS] --sheets <SHEETS> <ANSWER>..."
)]
pub struct Args {
    /// The map, unless --sheets is given; then files that each hold one student's trace, or folders of them
    #[arg(required = true, value_name = "ANSWER")]
    names: Vec<PathBuf>,
    /// The file or folder that `worksheet` wrote, where each answer's `sheet:` line finds its map and rules
    #[arg(long, value_name = "SHEETS")]
    sheets: Option<PathBuf>,
    /// Open one answer in the lesson, at its first wrong round
    #[arg(long, conflicts_with_all = ["json", "format", "output"])]
    show: bool,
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

/// Where an answer's map and rules come from.
enum Source {
    Map(Box<Marker>),
    Sheets(Sheets),
}

impl Source {
    /// The mark, and the task that it was given against.
    fn mark(&self, path: &Path) -> (Marked, Option<&MarkingTask>) {
        let text = match disk::read_at_most(path, answer::MAX_BYTES) {
            Ok(file) => file.text,
            Err(error) => {
                return (
                    Marked::unreadable(
                        path,
                        None,
                        in_both_languages(|lang| lang.answer_error(&error)),
                    ),
                    None,
                );
            }
        };
        let form = SavedForm::read(&text);
        let found = match self {
            Self::Map(marker) => {
                Ok((form.sheet.as_ref().and_then(|(_, number)| number.parse().ok()), &**marker))
            }
            Self::Sheets(sheets) => {
                sheets.find(path, &form).map(|(number, marker)| (Some(number), marker))
            }
        };
        match found {
            Ok((sheet, marker)) => {
                (Marked { sheet, ..marker.mark(path, &text, &form) }, Some(&marker.task))
            }
            Err(why) => (Marked::unreadable(path, form.student, why), None),
        }
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (origin, names) = args
        .sheets
        .as_ref()
        .map_or((&args.names[0], &args.names[1..]), |sheets| (sheets, &args.names));
    ensure!(!names.is_empty(), lang.needs_answers());
    let others: Vec<&Path> =
        [origin].into_iter().chain(&args.output).map(PathBuf::as_path).collect();
    let answers = names
        .iter()
        .map(|name| submissions::answers(name, &others, lang))
        .collect::<Result<Vec<_>>>()?
        .concat();
    if let Some(path) = &args.output {
        ensure!(
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv")),
            lang.marks_kind()
        );
        answers
            .iter()
            .chain([origin])
            .try_for_each(|input| check_distinct(&[input, path], lang))?;
    }
    let source = source(args, origin, lang)?;
    if args.show {
        ensure!(answers.len() == 1, lang.show_takes_one());
        return show(source.mark(&answers[0]), lang);
    }
    let marks: Vec<Marked> = answers.iter().map(|path| source.mark(path).0).collect();
    let roll_call = if let Source::Sheets(sheets) = &source {
        sheets.roll_call(&marks, lang)
    } else {
        Vec::new()
    };
    let csv = || output::csv(&marks, args.sheets.is_some(), lang);
    if let Some(path) = &args.output {
        // Without a byte order mark, Excel takes UTF-8 for the system's own encoding.
        write_file(path, &format!("\u{feff}{}", String::from_utf8(csv()?)?), lang)?;
    }
    let summary = roll_call.iter().map(|line| format!("{line}\n")).collect::<String>()
        + &output::commonest(&marks, lang);
    match if args.json { Format::Json } else { args.format } {
        Format::Table => print(output::text(&marks, lang) + &summary)?,
        format => {
            if matches!(format, Format::Csv) {
                print(csv()?)
            } else {
                print_json(&output::json(&marks))
            }?;
            roll_call.iter().for_each(|line| tell(line));
        }
    }
    if marks.iter().any(|marked| matches!(marked.mark, Mark::Unreadable(_))) {
        return Ok(Status::BadInput);
    }
    Ok(Status::of(marks.iter().all(|marked| marked.mark.is_right())))
}

fn source(args: &Args, origin: &Path, lang: Lang) -> Result<Source> {
    if args.sheets.is_some() {
        ensure!(args.flags == MapFlags::default(), lang.sheets_have_rules());
        return Sheets::read(origin, args.strict_ties, lang).map(Source::Sheets);
    }
    let (world, rules) = args.flags.problem(origin, lang)?;
    for rule in [Rule::Ties, Rule::Picks] {
        if args.flags.rules.has(rule) && !args.strict_ties && rules.overriding(rule).is_none() {
            tell(&lang.any_ties(rule));
        }
    }
    Ok(Source::Map(Box::new(Marker::new(MarkingTask::new(world, rules, args.strict_ties)))))
}

fn show((marked, task): (Marked, Option<&MarkingTask>), lang: Lang) -> Result<Status> {
    let (Some(task), Some(_)) = (task, marked.score) else {
        bail!(marked.mark.reason(lang).unwrap_or_default())
    };
    let told = |lang: Lang| {
        lang.join(&[
            lang.this_answer(&marked.verdict(lang)),
            marked.mark.reason(lang).unwrap_or_default(),
        ])
    };
    let review = Review {
        wrong: marked
            .mark
            .round()
            .filter(|_| !matches!(marked.mark, Mark::Wrong { is_in_result: true, .. }))
            .map(|round| (Round(round), Phase::Pick)),
        told: in_both_languages(told),
        advice: in_both_languages(|lang| marked.advice(lang).unwrap_or_default()),
        picks: marked.picks.clone(),
    };
    let name = marked
        .student
        .clone()
        .unwrap_or_else(|| marked.path.file_stem().unwrap_or_default().to_string_lossy().into());
    interactive::review(in_both_languages(|_| name.clone()), task, review, lang)
        .map(|status| status.or(Status::of(marked.mark.is_right())))
}

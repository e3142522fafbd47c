//! `astar-lab check`: marks students' hand traces, and prints a report or opens one answer on the
//! interactive screen. The marking itself is in `grading/marking/`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::interactive;
use crate::cli::map_flags::MapFlags;
use crate::cli::output::{
    Status, check_distinct, print, print_json, print_notice, print_notices, write_file,
};
use crate::cli::sheets;
use crate::cli::sheets::Sheets;
use crate::grading::answer;
use crate::grading::answer::form::AnswerFile;
use crate::grading::marking::{Mark, MarkedAnswer, Marker, MarkingTask, output};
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
    /// Open one answer on the interactive screen, at its first wrong round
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
    /// One map for every answer.
    Map(Box<Marker>),
    /// The worksheet that each answer names.
    Sheets(Sheets),
}

impl Source {
    fn load(args: &Args, path: &Path, lang: Lang) -> Result<Self> {
        if args.sheets.is_some() {
            ensure!(args.flags == MapFlags::default(), lang.sheets_have_rules());
            return Ok(Self::Sheets(Sheets::read(path, args.strict_ties, lang)?));
        }

        let (instance, rules) = args.flags.load_problem(path, lang)?;
        // Without `--strict-ties`, any way to break a tie is accepted, whatever these flags say.
        for rule in [Rule::Ties, Rule::Picks] {
            if args.flags.rules.has(rule) && !args.strict_ties && rules.overriding(rule).is_none() {
                print_notice(&lang.flag_needs_strict_ties(rule));
            }
        }
        let task = MarkingTask::new(instance, rules, args.strict_ties);
        Ok(Self::Map(Box::new(Marker::new(task))))
    }

    /// Marks one answer file. Also returns the task that it was marked against, if one was found.
    fn mark(&self, path: &Path) -> (MarkedAnswer, Option<&MarkingTask>) {
        let text = match disk::read_at_most(path, answer::MAX_BYTES) {
            Ok(file) => file.text,
            Err(error) => {
                let reason = in_both_languages(|lang| lang.answer_error(&error));
                return (MarkedAnswer::unreadable(path, None, reason), None);
            }
        };

        let form = AnswerFile::read(&text);
        let (sheet, marker) = match self {
            Self::Map(marker) => {
                let sheet = form.sheet.as_ref().and_then(|(_, number)| number.parse().ok());
                (sheet, marker.as_ref())
            }
            Self::Sheets(sheets) => match sheets.find(path, &form) {
                Ok((number, marker)) => (Some(number), marker),
                Err(reason) => return (MarkedAnswer::unreadable(path, form.student, reason), None),
            },
        };
        (MarkedAnswer { sheet, ..marker.mark(path, &text, &form) }, Some(&marker.task))
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    // Without `--sheets`, the first name is the map. clap makes sure that there is a first name.
    let (source_path, answer_names) = match &args.sheets {
        Some(sheets) => (sheets, &args.names[..]),
        None => (&args.names[0], &args.names[1..]),
    };
    let answers = find_answers(answer_names, source_path, args.output.as_deref(), lang)?;
    let source = Source::load(args, source_path, lang)?;

    if args.show {
        ensure!(answers.len() == 1, lang.show_takes_one());
        let (marked, task) = source.mark(&answers[0]);
        return show(&marked, task, lang);
    }

    let marks: Vec<MarkedAnswer> = answers.iter().map(|path| source.mark(path).0).collect();
    report(args, &source, &marks, lang)?;

    if marks.iter().any(|marked| matches!(marked.mark, Mark::Unreadable(_))) {
        return Ok(Status::BadInput);
    }
    Ok(Status::from_success(marks.iter().all(|marked| marked.mark.is_right())))
}

/// Lists the answer files, and checks that writing the marks would replace no input.
fn find_answers(
    names: &[PathBuf],
    source_path: &Path,
    output: Option<&Path>,
    lang: Lang,
) -> Result<Vec<PathBuf>> {
    ensure!(!names.is_empty(), lang.needs_answers());
    let excluded: Vec<&Path> = [Some(source_path), output].into_iter().flatten().collect();
    let mut answers = Vec::new();
    for name in names {
        answers.extend(sheets::answer_files(name, &excluded, lang)?);
    }

    if let Some(output) = output {
        let is_csv = output.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        ensure!(is_csv, lang.marks_need_csv());
        for answer in &answers {
            check_distinct(&[answer, output], lang)?;
        }
        check_distinct(&[source_path, output], lang)?;
    }
    Ok(answers)
}

/// Prints the marks, and writes them to the `--output` file if there is one.
fn report(args: &Args, source: &Source, marks: &[MarkedAnswer], lang: Lang) -> Result<()> {
    let csv = || output::csv(marks, args.sheets.is_some(), lang);
    if let Some(path) = &args.output {
        // Without a byte order mark, Excel reads UTF-8 as the system's own encoding.
        write_file(path, &format!("\u{feff}{}", String::from_utf8(csv()?)?), lang)?;
    }

    let notices = match source {
        Source::Sheets(sheets) => sheets.missing_and_duplicate_notices(marks, lang),
        Source::Map(_) => Vec::new(),
    };
    let format = if args.json { Format::Json } else { args.format };
    match format {
        Format::Table => {
            let mut text = output::text(marks, lang);
            for notice in &notices {
                text += &format!("{notice}\n");
            }
            print(text + &output::common_misconceptions(marks, lang))?;
        }
        // CSV and JSON have no place for the notices, so those go to standard error.
        Format::Csv => {
            print(csv()?)?;
            print_notices(&notices);
        }
        Format::Json => {
            print_json(&output::json(marks))?;
            print_notices(&notices);
        }
    }
    Ok(())
}

/// Opens one answer on the interactive screen, at its first wrong round.
fn show(marked: &MarkedAnswer, task: Option<&MarkingTask>, lang: Lang) -> Result<Status> {
    let (Some(task), Some(_)) = (task, marked.score) else {
        bail!(marked.mark.reason(lang).unwrap_or_default())
    };

    // A wrong path or cost belongs to no round, so it is shown at the result.
    let wrong_round = match marked.mark {
        Mark::Wrong { is_in_result: true, .. } => None,
        _ => marked.mark.first_wrong_round(),
    };
    let review = Review {
        first_mistake: wrong_round.map(|round| (Round(round), Phase::Pick)),
        verdict: in_both_languages(|lang| {
            let verdict = lang.this_answer(&marked.verdict(lang));
            lang.join_sentences(&[verdict, marked.mark.reason(lang).unwrap_or_default()])
        }),
        advice: in_both_languages(|lang| marked.advice(lang).unwrap_or_default()),
        picks: marked.picks.clone(),
    };
    let name = match &marked.student {
        Some(student) => student.clone(),
        None => marked.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    };

    let status = interactive::review(in_both_languages(|_| name.clone()), task, review, lang)?;
    Ok(status.or(Status::from_success(marked.mark.is_right())))
}

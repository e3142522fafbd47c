//! `astar-lab check`: marks students' hand traces, and prints a report or opens one answer on the
//! interactive screen. The marking itself is in `grading/marking/`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::interactive;
use crate::cli::feedback_folder::FeedbackFolder;
use crate::cli::map_flags::MapFlags;
use crate::cli::output::{
    Status, check_distinct, print, print_json, print_notice, print_notices, with_byte_order_mark,
    write_file,
};
use crate::cli::searching::ensure_gradable;
use crate::cli::sheets::Sheets;
use crate::cli::submissions::{self, OwnFiles};
use crate::grading::answer::form::{AnswerFile, Student};
use crate::grading::feedback::roll_call::{Handout, call_roll};
use crate::grading::feedback::student_page;
use crate::grading::marking::{Mark, MarkedAnswer, Marker, MarkingTask, output};
use crate::search::{Phase, Round, Rule};
use crate::text::{Lang, in_both_languages, strip_control_chars};
use crate::tui::app::review::Review;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  astar-lab check --sheets sheets.html answers/ --feedback feedback/\n  astar-lab check wall answers/*.txt",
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
    #[arg(long, conflicts_with_all = ["json", "format", "output", "feedback", "roster"])]
    show: bool,
    /// Also write the marks to this CSV file, in a form that Excel opens
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write a page for each student, grades.csv and index.html to this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// A class list in CSV: say who is missing, and give grades.csv its rows and columns
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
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
        ensure_gradable(&rules, lang)?;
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
    fn mark(&self, path: &Path, lang: Lang) -> (MarkedAnswer, Option<&MarkingTask>) {
        let text = match submissions::read_answer(path, lang) {
            Ok(text) => text,
            Err(reason) => {
                return (MarkedAnswer::unreadable(path, Student::default(), reason), None);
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
        (MarkedAnswer { sheet, ..marker.mark(path, &text, form) }, Some(&marker.task))
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    // Without `--sheets`, the first name is the map. clap makes sure that there is a first name.
    let (source_path, answer_names) = match &args.sheets {
        Some(sheets) => (sheets, &args.names[..]),
        None => (&args.names[0], &args.names[1..]),
    };
    let own_files: Vec<&Path> = [Some(source_path), args.output.as_ref(), args.roster.as_ref()]
        .into_iter()
        .flatten()
        .map(PathBuf::as_path)
        .collect();
    let answers = find_answers(args, answer_names, &own_files, lang)?;
    let source = Source::load(args, source_path, lang)?;

    if args.show {
        ensure!(answers.len() == 1, lang.show_takes_one());
        let (marked, task) = source.mark(&answers[0], lang);
        return show(&marked, task, lang);
    }

    let (marks, tasks): (Vec<_>, Vec<_>) =
        answers.iter().map(|path| source.mark(path, lang)).unzip();
    let roster = args
        .roster
        .as_ref()
        .map(|path| submissions::read_roster(path, &marks, lang))
        .transpose()?;
    let roster = roster.as_ref();
    let roll_call = match &source {
        Source::Sheets(sheets) => call_roll(&marks, &sheets.handout, roster, lang),
        Source::Map(_) => call_roll(&marks, &Handout::default(), roster, lang),
    };
    if let Some(folder) = &args.feedback {
        let other_files = &own_files;
        FeedbackFolder { folder, answer_names, other_files, roster, roll_call: &roll_call, lang }
            .write(&marks, |index| student_page(&marks[index], tasks[index], lang))?;
    }
    report(args, &marks, roll_call, lang)?;

    if marks.iter().any(|marked| matches!(marked.mark, Mark::Unreadable(_))) {
        return Ok(Status::BadInput);
    }
    Ok(Status::from_success(marks.iter().all(|marked| marked.mark.is_right())))
}

/// Lists the answer files, and checks that writing the marks would replace no input.
fn find_answers(
    args: &Args,
    names: &[PathBuf],
    own_files: &[&Path],
    lang: Lang,
) -> Result<Vec<PathBuf>> {
    ensure!(!names.is_empty(), lang.needs_answers());
    let excluded = OwnFiles {
        files: own_files,
        sheets_folder: args.sheets.as_deref().filter(|path| path.is_dir()),
        feedback_folder: args.feedback.as_deref(),
    };
    let mut answers = Vec::new();
    for name in names {
        answers.extend(submissions::answer_files(name, &excluded, lang)?);
    }

    if let Some(output) = &args.output {
        let is_csv = output.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        ensure!(is_csv, lang.marks_need_csv());
        for answer in &answers {
            check_distinct(&[answer, output], lang)?;
        }
        check_distinct(own_files, lang)?;
    }
    Ok(answers)
}

/// Prints the marks and the notices, and writes the marks to the `--output` file if there is one.
fn report(args: &Args, marks: &[MarkedAnswer], mut notices: Vec<String>, lang: Lang) -> Result<()> {
    let csv = || output::csv(marks, args.sheets.is_some(), lang);
    if let Some(path) = &args.output {
        write_file(path, &with_byte_order_mark(csv()?)?, lang)?;
    }

    notices.extend(marks.iter().filter_map(|marked| marked.unused_lines_notice(lang)));
    let format = if args.json { Format::Json } else { args.format };
    match format {
        Format::Table => {
            let mut text = output::text(marks, lang);
            for notice in &notices {
                text += &format!("{}\n", strip_control_chars(notice));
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
    let phase = marked.fields.as_ref().map_or(Phase::Pick, |sheet| sheet.first_wrong_phase());
    let review = Review {
        first_mistake: wrong_round.map(|round| (Round(round), phase)),
        verdict: in_both_languages(|lang| {
            let verdict = lang.this_answer(&marked.verdict(lang));
            lang.join_sentences(&[verdict, marked.reason(lang).unwrap_or_default()])
        }),
        advice: in_both_languages(|lang| marked.advice(lang).unwrap_or_default()),
        picks: marked.picks.clone(),
    };
    let name = match &marked.student.name {
        Some(student) => student.clone(),
        None => marked.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    };

    let status = interactive::review(in_both_languages(|_| name.clone()), task, review, lang)?;
    Ok(status.or(Status::from_success(marked.mark.is_right())))
}

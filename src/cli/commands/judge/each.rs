//! `judge --each`: scores the programs of a whole class.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

use super::args::{Args, Format};
use super::running::{progress_bar, run_trial, why_not_started};
use crate::cli::feedback_folder::FeedbackFolder;
use crate::cli::output::{Status, print, print_json, print_notice, print_notices};
use crate::cli::submissions::{self, OwnFiles};
use crate::export::align_columns;
use crate::grading::feedback::roll_call::{Handout, call_roll};
use crate::grading::judge::{Assignment, Trial, class, output};
use crate::grading::marking::MarkedAnswer;
use crate::grading::marking::output::{common_misconceptions, score_text, totals};
use crate::system::disk;
use crate::system::signals::Signals;
use crate::text::{Lang, in_both_languages};

const PLACEHOLDER: &str = "{}";

pub fn run(args: &Args, assignment: &Assignment, lang: Lang) -> Result<Status> {
    let has_placeholder = |word: &OsString| word.to_string_lossy().contains(PLACEHOLDER);
    ensure!(args.command.iter().any(has_placeholder), lang.needs_placeholder());
    let other_files: Vec<&Path> = args.roster.iter().map(PathBuf::as_path).collect();
    let files = find_files(args, &other_files, lang)?;

    // A mistake in the roster is reported now, and not after minutes of judging.
    let mut marks: Vec<MarkedAnswer> = files.iter().map(|file| unmarked(file, lang)).collect();
    let roster = args
        .roster
        .as_ref()
        .map(|path| submissions::read_roster(path, &marks, lang))
        .transpose()?;

    print_notice(&lang.no_sandbox());
    print_notice(&lang.judged_by(&assignment.rules));
    let signals = Signals::install()?;
    let results = judge_all(args, &files, assignment, &signals, lang)?;
    if let Some(signal) = signals.caught() {
        return Ok(Status::ended_by(signal));
    }

    let mut trials = Vec::new();
    for (marked, result) in marks.iter_mut().zip(results) {
        let path = marked.path.clone();
        let student = marked.student.clone();
        *marked = match &result {
            Ok(trial) => class::mark(&path, student, trial),
            // If the file itself is the command, only that student's program cannot be started.
            Err(error) if has_placeholder(&args.command[0]) => {
                let program = &command_for(&args.command, &path)[0];
                MarkedAnswer::unreadable(
                    &path,
                    student,
                    in_both_languages(|lang| why_not_started(program, error, lang)),
                )
            }
            Err(error) => return Err(anyhow!(why_not_started(&args.command[0], error, lang))),
        };
        trials.push(result.ok());
    }

    let mut notices = call_roll(&marks, &Handout::default(), roster.as_ref(), lang);
    if !assignment.requires_picks && do_only_some_print_picks(&trials) {
        notices.push(lang.only_some_print_picks());
    }
    // The scores are printed first, so that a folder that cannot be written does not lose them.
    match args.format() {
        Format::Text => print(table(&marks, &trials, lang))?,
        Format::Json | Format::Gradescope => print_json(&as_json(&marks, &trials))?,
    }
    print_notices(&notices);
    if let Some(folder) = &args.feedback {
        let page = |index: usize| {
            class::program_page(&marks[index], trials[index].as_ref(), &assignment.rules, lang)
        };
        FeedbackFolder {
            folder,
            answer_names: &args.each,
            other_files: &other_files,
            roster: roster.as_ref(),
            roll_call: &notices,
            lang,
        }
        .write(&marks, page)?;
    }

    if trials.iter().any(Option::is_none) {
        return Ok(Status::BadInput);
    }
    Ok(Status::from_success(marks.iter().all(|marked| marked.mark.is_right())))
}

/// A file that does not exist is an error, and not a program that crashes and scores 0.
fn find_files(args: &Args, other_files: &[&Path], lang: Lang) -> Result<Vec<PathBuf>> {
    let own_files = OwnFiles {
        files: other_files,
        sheets_folder: None,
        feedback_folder: args.feedback.as_deref(),
    };
    let mut files = Vec::new();
    for name in &args.each {
        files.extend(submissions::answer_files(name, &own_files, lang)?);
    }
    if let Some(missing) = files.iter().find(|file| !file.exists()) {
        return Err(anyhow!(lang.no_such_program(&lang.file_name(missing))));
    }
    Ok(files)
}

/// A mark that so far says only whose program this is. A compiled program names nobody.
fn unmarked(file: &Path, lang: Lang) -> MarkedAnswer {
    let source =
        disk::read(file, lang.encoding_hint()).map(|decoded| decoded.text).unwrap_or_default();
    MarkedAnswer::unreadable(file, class::author_of(&source), Default::default())
}

fn command_for(command: &[OsString], file: &Path) -> Vec<OsString> {
    // Without `./`, a name could be taken for a flag, or be looked for on the PATH.
    let path = Path::new(".").join(file);
    let fill_in = |word: &OsString| match word.to_str() {
        Some(text) => {
            text.split(PLACEHOLDER).map(OsString::from).collect::<Vec<_>>().join(path.as_os_str())
        }
        None => word.clone(),
    };
    command.iter().map(fill_in).collect()
}

/// Judges one file on each of the processor's cores, so that a program that hangs holds up only one.
fn judge_all(
    args: &Args,
    files: &[PathBuf],
    assignment: &Assignment,
    signals: &Signals,
    lang: Lang,
) -> io::Result<Vec<io::Result<Trial>>> {
    let progress = progress_bar()?;
    progress.set_length(files.len() as u64);
    let show_count =
        || progress.set_message(lang.judging_files(progress.position() as usize, files.len()));
    show_count();

    let results: Vec<OnceLock<io::Result<Trial>>> = files.iter().map(|_| OnceLock::new()).collect();
    let next_index = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(file) = files.get(index) else { return };
            if signals.caught().is_some() {
                return;
            }
            let command = command_for(&args.command, file);
            results[index].get_or_init(|| run_trial(&command, assignment, signals, lang, |_| {}));
            progress.inc(1);
            show_count();
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    progress.finish_and_clear();
    Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
}

fn do_only_some_print_picks(trials: &[Option<Trial>]) -> bool {
    let has_answered = |trial: &&Trial| trial.cases.iter().any(|case| case.output.is_some());
    let answering: Vec<&Trial> = trials.iter().flatten().filter(has_answered).collect();
    let with_picks = answering.iter().filter(|trial| trial.has_checked_picks()).count();
    0 < with_picks && with_picks < answering.len()
}

fn table(marks: &[MarkedAnswer], trials: &[Option<Trial>], lang: Lang) -> String {
    let mut rows = Vec::new();
    for (marked, trial) in marks.iter().zip(trials) {
        let summary = match marked.reason(lang) {
            Some(reason) if marked.misconceptions.is_empty() => reason,
            Some(_) => marked.misconception_names().join(", "),
            None if trial.as_ref().is_some_and(Trial::has_checked_picks) => lang.program_passed(),
            None => lang.program_passed_by_paths(),
        };
        rows.push(vec![
            lang.file_name(&marked.path),
            marked.score.map(score_text).unwrap_or_default(),
            summary,
        ]);
    }
    format!(
        "{}{}\n{}",
        align_columns(&rows),
        totals(marks, lang),
        common_misconceptions(marks, lang)
    )
}

fn as_json(marks: &[MarkedAnswer], trials: &[Option<Trial>]) -> Value {
    let describe = |(marked, trial): (&MarkedAnswer, &Option<Trial>)| {
        let mut report = match trial {
            Some(trial) => output::json(trial),
            None => json!({ "passed": false, "score": null, "reason": marked.reason(Lang::En) }),
        };
        report["file"] = marked.path.to_string_lossy().into();
        report
    };
    marks.iter().zip(trials).map(describe).collect()
}

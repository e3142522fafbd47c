//! Turns a name from the command line or a dialog into an opened problem.
//!
//! The name can be a map file, a built-in lesson, `-` for standard input, or a Moving AI scenario
//! file, which lists benchmark problems. This file does the reading, and `mapfile` the parsing.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::grid::Map;
use crate::lessons::built_in::Lesson;
use crate::mapfile::decode::{DecodedText, EncodingHint, MAX_BYTES, read_text};
use crate::mapfile::load::open_text;
use crate::mapfile::opened::{FileError, Opened, Origin};
use crate::mapfile::scenario::{self, ScenarioProblem};
use crate::mapfile::{Bilingual, Fault, Hints, MapFile, Notice, ReadError};
use crate::search::{ProblemKind, RuleSet, Rules};

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads the text of a file, or of standard input for `-`.
pub fn read(path: &Path, hint: EncodingHint) -> Result<DecodedText, FileError> {
    read_at_most(path, MAX_BYTES, hint)
}

/// Like `read`, with a different limit on the size of the file.
pub fn read_at_most(
    path: &Path,
    max_bytes: u64,
    hint: EncodingHint,
) -> Result<DecodedText, FileError> {
    let text = if is_stdin(path) {
        read_text(io::stdin().lock(), max_bytes, hint)
    } else if path.is_dir() {
        Err(Fault::Folder)
    } else {
        File::open(path).map_err(Fault::from).and_then(|file| read_text(file, max_bytes, hint))
    };
    text.map_err(|fault| FileError::new(path, fault))
}

/// Opens a file, a built-in lesson, standard input, or one problem of a scenario.
///
/// `problem_number` counts from 1. A scenario requires it, and anything else rejects it.
pub fn open(
    name: &Path,
    hints: &Hints,
    problem_number: Option<usize>,
) -> Result<Opened, FileError> {
    // A file takes priority over a lesson with the same name.
    if let Some(lesson) = name.to_str().and_then(Lesson::named)
        && !name.is_file()
    {
        if problem_number.is_some() {
            return Err(FileError::new(name, Fault::NotScenario));
        }
        return Ok(Opened::unsaved(lesson.name, lesson.file()));
    }

    let decoded = read(name, hints.encoding)?;
    if scenario::is_scenario(&decoded.text) {
        return open_scenario_problem(name, &decoded, hints, problem_number);
    }
    if problem_number.is_some() {
        return Err(FileError::new(name, Fault::NotScenario));
    }
    parse_map(name, &decoded, hints)
}

/// Opens a map file. Unlike `open`, it never takes the path for a lesson or a scenario.
pub fn open_map(path: &Path, hints: &Hints) -> Result<Opened, FileError> {
    parse_map(path, &read(path, hints.encoding)?, hints)
}

/// Opens a map file that must hold a grid. Also returns its encoding, if that was a guess.
pub fn open_grid(path: &Path, hints: &Hints) -> Result<(MapFile, Option<&'static str>), FileError> {
    let grid_hints = Hints { kind: Some(ProblemKind::Grid), ..hints.clone() };
    let decoded = read(path, hints.encoding)?;
    let opened = parse_map(path, &decoded, &grid_hints)?;
    let file = opened.file.to_map_file().ok_or_else(|| FileError::new(path, Fault::NoGrid))?;
    Ok((file, decoded.guessed_encoding))
}

/// Parses the text of a map. One that was piped in has no file to be saved to.
fn parse_map(path: &Path, decoded: &DecodedText, hints: &Hints) -> Result<Opened, FileError> {
    let mut opened = open_text(path, decoded, hints)?;

    if is_stdin(path) || !path.is_file() {
        opened.origin = Origin::Unsaved("stdin".to_owned());
    }
    Ok(opened)
}

/// Opens the map that one problem of a scenario names, with that problem's start and goal.
fn open_scenario_problem(
    path: &Path,
    decoded: &DecodedText,
    hints: &Hints,
    problem_number: Option<usize>,
) -> Result<Opened, FileError> {
    let problems =
        scenario::parse(&decoded.text).map_err(|error| FileError::in_text(path, decoded, error))?;
    let number = match problem_number {
        Some(number) if (1..=problems.len()).contains(&number) => number,
        _ => return Err(FileError::new(path, Fault::WhichProblem(problems.len()))),
    };
    let problem = &problems[number - 1];

    let (mut file, map_encoding) = open_grid(&problem.map_path(path), hints)?;
    check_size(path, problem, &file)?;
    if let Err(error) = Map::new(file.grid.clone(), problem.start, problem.goal) {
        return Err(FileError::new(
            path,
            ReadError::invalid_endpoint(error, &file.grid).at(problem.line),
        ));
    }

    file.start = Some(problem.start);
    file.goal = Some(problem.goal);
    file.rules = Rules::named(RuleSet::Benchmark);
    file.about.title =
        Bilingual { en: format!("{} #{number}", problem.map_name), zh: String::new() };
    let name = format!("{}-{number}", problem.map_name.trim_end_matches(".map"));
    let mut opened = Opened::unsaved(name, file);
    opened.notices.extend(decoded.guessed_encoding.or(map_encoding).map(Notice::Encoding));
    Ok(opened)
}

/// Checks that a map has the size that a scenario's problem states. The scenario's path lengths
/// would mean nothing on a map of another size.
pub fn check_size(
    scenario_path: &Path,
    problem: &ScenarioProblem,
    file: &MapFile,
) -> Result<(), FileError> {
    let width = file.grid.width();
    let height = file.grid.height();
    if problem.size == (width, height) {
        return Ok(());
    }

    let (claimed_width, claimed_height) = problem.size;
    let claimed = format!("{claimed_width}x{claimed_height}");
    let fault = Fault::WrongSize { claimed, width: width.into(), height: height.into() };
    Err(FileError::new(scenario_path, fault.at(problem.line)))
}

//! A puzzle as a file: our header, or a board by itself as Princeton's course gives it.

use std::fmt::{self, Write};

use super::header::Name;
use crate::grid::truncate_for_message;
use crate::mapfile::about::About;
use crate::mapfile::any_file::{AnyFile, DraftInstance};
use crate::mapfile::error::{Fault, ReadError};
use crate::puzzle;
use crate::puzzle::{Board, BoardError, Puzzle, Shape};
use crate::search::{Instance, ProblemKind, Rule, Rules};

/// A board, with the line that it begins on.
type Given = (usize, (Shape, Board));

fn header_line(line: &str) -> Option<(&str, &str)> {
    line.split_once([':', '：']).map(|(name, value)| (name.trim(), value.trim()))
}

/// Whether the header calls it a puzzle, or is all there is and starts from a board.
pub fn is_meant(text: &str) -> bool {
    let lines = || {
        text.lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .take(200)
    };
    let value = |wanted| {
        lines()
            .filter_map(header_line)
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|(_, value)| value)
    };
    let is_board = |start: &str| start.contains('/') || puzzle::parse(start).is_ok();
    let is_header = |line| {
        header_line(line)
            .is_some_and(|(name, _)| !name.contains(['-', '→']) || Name::parse(name).is_some())
    };
    value("kind").map_or_else(
        || lines().all(is_header) && value("start").is_some_and(is_board),
        |kind| kind.eq_ignore_ascii_case("puzzle"),
    )
}

pub fn read(text: &str) -> Result<AnyFile, ReadError> {
    let (mut about, mut rules) = (About::default(), Rules::for_kind(ProblemKind::Puzzle));
    let (mut header, mut rows, mut ends) = (Vec::new(), Vec::new(), [None::<Given>; 2]);
    for (number, line) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    {
        match header_line(line) {
            _ if line.starts_with('#') => about.comments.push(line.to_owned()),
            Some((name, value)) => header.push((number, Name::parse(name), name, value)),
            None => rows.push((number, line)),
        }
    }
    ends[0] = bare_board(&rows)?;
    // It speaks of notes that may come after it.
    header.sort_by_key(|&(_, known, ..)| known == Some(Name::StaleNotes));
    for &(line, known, name, value) in &header {
        let taken = match (known, name.to_lowercase().as_str()) {
            (Some(Name::End(end)), _) => {
                puzzle::parse(value).map_err(Fault::Puzzle).and_then(|board| {
                    ends[end as usize]
                        .replace((line, board))
                        .map_or(Ok(()), |_| Err(Fault::Repeated(truncate_for_message(name))))
                })
            }
            (Some(known), _) => about.set(&mut rules, known, name, value),
            (_, "search") => rules.set(Rule::Search, value).map_err(Fault::Rule),
            (_, "kind") if value.eq_ignore_ascii_case("puzzle") => Ok(()),
            (_, "kind") => Err(Fault::BadValue {
                name: truncate_for_message(name),
                value: truncate_for_message(value),
                example: "puzzle",
            }),
            _ => {
                about.unknown.push((name.to_owned(), value.to_owned()));
                Ok(())
            }
        };
        taken.map_err(|fault| fault.at(line))?;
    }
    let (_, (shape, start)) = ends[0].ok_or(Fault::Puzzle(BoardError::NoStart))?;
    let goal = match ends[1] {
        Some((line, (other, _))) if other != shape => {
            return Err(Fault::Puzzle(BoardError::Sizes).at(line));
        }
        goal => goal.map_or(shape.solved(), |(_, (_, goal))| goal),
    };
    let puzzle = Puzzle { shape, start, goal };
    let line = header
        .iter()
        .find(|(_, known, ..)| *known == Some(Name::Rule(Rule::Picks)))
        .map(|&(line, ..)| line);
    check_picks(puzzle, &rules).map_err(|fault| ReadError { line, ..fault.into() })?;
    Ok(AnyFile { instance: DraftInstance::Puzzle(puzzle), rules, about })
}

/// A board on lines of its own, perhaps under its size.
fn bare_board(mut rows: &[(usize, &str)]) -> Result<Option<Given>, ReadError> {
    let size = match rows {
        [(_, size), _, ..] if size.len() == 1 => size.parse::<usize>().ok(),
        _ => None,
    };
    rows = &rows[size.iter().len()..];
    let Some(&(line, _)) = rows.first() else { return Ok(None) };
    let text = rows.iter().take(6).map(|&(_, row)| row).collect::<Vec<_>>().join("\n");
    let is_sized = |&(shape, _): &(Shape, Board)| {
        size.is_none_or(|size| [shape.width, shape.height] == [size; 2])
    };
    let board = puzzle::parse(&text)
        .and_then(|board| Some(board).filter(is_sized).ok_or(BoardError::Shape));
    board.map(|board| Some((line, board))).map_err(|why| Fault::Puzzle(why).at(line))
}

pub fn check_picks(puzzle: Puzzle, rules: &Rules) -> Result<(), Fault> {
    let unknown = Instance::Puzzle(puzzle).picks(rules).1;
    unknown.map_or(Ok(()), |name| {
        Err(Fault::Puzzle(puzzle::parse(name).err().unwrap_or(BoardError::Sizes)))
    })
}

pub fn write(out: &mut impl Write, puzzle: Puzzle, rules: &Rules, about: &About) -> fmt::Result {
    // Picks that were made for a board of another size would not be read.
    let world = Instance::Puzzle(puzzle);
    for (name, value) in about.header(&world.with_picks(rules, &world.picks(rules).0)) {
        writeln!(out, "{}", format!("{name}: {value}").trim_end())?;
    }
    writeln!(
        out,
        "start: {}\ngoal: {}",
        puzzle.shape.spell(puzzle.start),
        puzzle.shape.spell(puzzle.goal)
    )?;
    about.comments.iter().try_for_each(|comment| writeln!(out, "{comment}"))
}

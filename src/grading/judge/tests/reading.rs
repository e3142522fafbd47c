//! Tests of reading what a program prints.

use crate::grading::judge::notation::state_name;
use crate::grading::judge::problems::{self, Group};
use crate::grading::judge::program_output::{ProgramOutput, Unreadable};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::{Instance, ProblemKind, Rules, StateId};

fn any_problem(kind: ProblemKind) -> Instance {
    let mut suite = problems::suite(&super::assignment(Rules::for_kind(kind))).into_iter();
    suite.find(|problem| problem.group == Group::CheaperLater).unwrap().instance
}

fn cell(x: u16, y: u16) -> StateId {
    NodeId::from(Pos::new(x, y)).into()
}

fn read_for_grid(text: &str) -> Result<ProgramOutput, Unreadable> {
    ProgramOutput::read(&any_problem(ProblemKind::Grid), text)
}

/// The picks and then the path, as they are written in messages.
fn states_read(kind: ProblemKind, text: &str) -> Result<String, Unreadable> {
    let instance = any_problem(kind);
    let output = ProgramOutput::read(&instance, text)?;
    let states = output.picks.into_iter().chain(output.path.unwrap());
    Ok(states.map(|state| state_name(&instance, state)).collect::<Vec<_>>().join(" "))
}

#[test]
fn reads_names_as_languages_print_them() {
    for text in [
        "pick A\npath: S A G",
        "pick the next one\nPick: 'A' f=3\npath cost: 8\nPath: ['S', 'A', 'G']",
        "pick a\npath S->A->G",
    ] {
        assert_eq!(states_read(ProblemKind::Graph, text).unwrap(), "A S A G", "{text}");
    }
    assert!(matches!(states_read(ProblemKind::Graph, "path: S X G"), Err(Unreadable::BadLine(..))));
}

#[test]
fn reads_boards_as_languages_print_them() {
    for text in [
        "pick 012345678 7\npath: 102345678",
        "pick 12345678\npath: ['102345678']",
        "pick (0, 1, 2, 3, 4, 5, 6, 7, 8)\npath: [[1, 0, 2], [3, 4, 5], [6, 7, 8]]",
        "pick 012 345 678 f=3\npath: 102 345 678",
    ] {
        assert_eq!(
            states_read(ProblemKind::Puzzle, text).unwrap(),
            "012345678 102345678",
            "{text}"
        );
    }
    for text in ["path: 112345678", "path: 1023456789", "path: 1 0 2", "path: 一二三"] {
        assert!(matches!(states_read(ProblemKind::Puzzle, text), Err(Unreadable::BadLine(..))));
    }
}

#[test]
fn reads_cells_as_languages_print_them() {
    let cells = vec![cell(0, 0), cell(1, 12)];
    let expected =
        ProgramOutput { picks: cells.clone(), path: Some(cells), first_ignored_line: None };
    for text in [
        "pick (0,0)\npick (1,12)\npath: (0,0) (1,12)\n",
        "\u{feff}pick (0, 0)\r\n\r\nPick: (1, 12) F=3\r\nPath: [(0, 0), (1, 12)]",
        "pick 0 0\npick 1,12\npath (0,0) -> (1,12) ",
    ] {
        assert_eq!(read_for_grid(text), Ok(expected.clone()), "{text}");
    }
    assert_eq!(
        state_name(
            &any_problem(ProblemKind::Grid),
            read_for_grid("path: (-1,2)").unwrap().path.unwrap()[0]
        ),
        "(-1,2)"
    );
}

#[test]
fn ignores_other_lines() {
    let output = read_for_grid("picked well\nNo path found.\npath cost: 8\nno pathos").unwrap();
    assert_eq!((output.path, output.first_ignored_line.as_deref()), (None, Some("picked well")));
    assert_eq!(read_for_grid("No path found\nno path").unwrap().path, None);
    assert_eq!(read_for_grid("\x1b[1;32mpath:\x1b[0m (0,1)"), read_for_grid("path: (0,1)"));
    assert_eq!(read_for_grid("path: [(0, 1)]\npath: (0,1)"), read_for_grid("path: (0,1)"));
}

#[test]
fn names_the_line_that_it_cannot_read() {
    for line in ["pick", "pick (1)", "pick 1 2 3 4", "path:", "path: (1,2) (3", "path: (1.5,2)"] {
        let error = Unreadable::BadLine(2, line.to_owned());
        assert_eq!(read_for_grid(&format!("\n{line}\nno path")), Err(error));
    }
    let after_result = Unreadable::AfterResult(2, "no path".to_owned());
    assert_eq!(read_for_grid("path: (0,0)\nno path"), Err(after_result));
    assert_eq!(read_for_grid(""), Err(Unreadable::NoResult(None)));
}

//! The programs that a student begins from. They do the reading and the printing.

use crate::search::ProblemKind;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    Python,
    Cpp,
    Java,
}

macro_rules! starter {
    ($name:literal) => {
        include_str!(concat!("../../../../examples/starters/", $name))
    };
}

pub fn source(language: Language, kind: ProblemKind) -> &'static str {
    match (kind, language) {
        (ProblemKind::Grid, Language::Python) => starter!("grid.py"),
        (ProblemKind::Grid, Language::Cpp) => starter!("grid.cpp"),
        (ProblemKind::Grid, Language::Java) => starter!("grid.java"),
        (ProblemKind::Graph, Language::Python) => starter!("graph.py"),
        (ProblemKind::Graph, Language::Cpp) => starter!("graph.cpp"),
        (ProblemKind::Graph, Language::Java) => starter!("graph.java"),
        (ProblemKind::Puzzle, Language::Python) => starter!("puzzle.py"),
        (ProblemKind::Puzzle, Language::Cpp) => starter!("puzzle.cpp"),
        (ProblemKind::Puzzle, Language::Java) => starter!("puzzle.java"),
    }
}

//! The course in `maps/`, built into the program.

use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::opened::Origin;
use crate::mapfile::{AnyFile, Hints};
use crate::search::ProblemKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub name: &'static str,
    pub domain: ProblemKind,
    text: &'static str,
}

macro_rules! lessons {
    ($($number:literal $name:literal $domain:ident,)+) => {
        &[$(Lesson {
            name: $name,
            domain: ProblemKind::$domain,
            text: include_str!(concat!("../../maps/", $number, "-", $name, ".txt")),
        },)+]
    };
}

/// The lessons, in teaching order.
pub(crate) const LESSONS: &[Lesson] = lessons![
    "01" "wall" Grid,
    "02" "no-path" Grid,
    "03" "dead-end" Grid,
    "04" "dijkstra" Grid,
    "05" "greedy" Grid,
    "06" "ties" Grid,
    "07" "diagonal" Grid,
    "08" "terrain" Grid,
    "09" "overestimate" Grid,
    "10" "early-stop" Grid,
    "11" "maze" Grid,
    "12" "graph" Graph,
    "13" "romania" Graph,
    "14" "inconsistent" Graph,
    "15" "tree" Graph,
    "16" "endless" Graph,
    "17" "puzzle" Puzzle,
    "18" "race" Puzzle,
];

impl Lesson {
    pub fn named(name: &str) -> Option<Self> {
        LESSONS.iter().copied().find(|lesson| lesson.name == name)
    }

    /// The built-in lesson that an open map came from, if any.
    pub fn from_origin(origin: &Origin) -> Option<Self> {
        if let Origin::Unsaved(name) = origin { Self::named(name) } else { None }
    }

    pub fn file(self) -> AnyFile {
        let text = DecodedText { text: self.text.replace('\r', ""), guessed: None };
        load(&text, &Hints::default()).expect("tests/lessons.rs reads every lesson").file
    }
}

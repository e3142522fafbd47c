//! The built-in lessons. Each is a map file in `maps/` that is embedded at compile time.

use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::opened::Origin;
use crate::mapfile::{AnyFile, Hints};
use crate::search::ProblemKind;

/// One built-in lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// The name that the user types to open it.
    pub name: &'static str,
    pub kind: ProblemKind,
    /// The contents of its map file.
    text: &'static str,
}

/// Turns each row, such as `"01" "wall" Grid`, into a `Lesson` that embeds `maps/01-wall.txt`.
macro_rules! lessons {
    ($($number:literal $name:literal $kind:ident,)+) => {
        &[$(Lesson::new(
            $name,
            ProblemKind::$kind,
            include_str!(concat!("../../maps/", $number, "-", $name, ".txt")),
        ),)+]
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
    "19" "uninformed" Graph,
    "20" "deepening" Graph,
    "21" "ida" Puzzle,
];

impl Lesson {
    const fn new(name: &'static str, kind: ProblemKind, text: &'static str) -> Self {
        Self { name, kind, text }
    }

    /// Finds the lesson with this name.
    pub fn named(name: &str) -> Option<Self> {
        LESSONS.iter().copied().find(|lesson| lesson.name == name)
    }

    /// Its place in the teaching order, from 1.
    pub fn number(self) -> usize {
        LESSONS.iter().take_while(|lesson| lesson.name != self.name).count() + 1
    }

    /// Returns the built-in lesson that an open map came from, if any.
    pub fn from_origin(origin: &Origin) -> Option<Self> {
        if let Origin::Unsaved(name) = origin { Self::named(name) } else { None }
    }

    /// Parses the lesson's map file.
    pub fn file(self) -> AnyFile {
        // A checkout on Windows may have given the file `\r\n` line endings.
        let decoded = DecodedText { text: self.text.replace('\r', ""), guessed_encoding: None };
        load(&decoded, &Hints::default()).expect("tests/engine/lessons.rs reads every lesson").file
    }
}

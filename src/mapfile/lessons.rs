//! The course in `maps/`, built into the program.

use super::MapFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! lessons {
    ($($number:literal $name:literal,)+) => {
        &[$(Lesson {
            name: $name,
            text: include_str!(concat!("../../maps/", $number, "-", $name, ".txt")),
        },)+]
    };
}

/// The lessons, in teaching order.
pub(crate) const LESSONS: &[Lesson] = lessons![
    "01" "wall",
    "02" "no-path",
    "03" "dead-end",
    "04" "dijkstra",
    "05" "greedy",
    "06" "ties",
    "07" "diagonal",
    "08" "terrain",
    "09" "overestimate",
    "10" "early-stop",
    "11" "maze",
];

impl Lesson {
    pub fn named(name: &str) -> Option<Self> {
        LESSONS.iter().copied().find(|lesson| lesson.name == name)
    }

    pub fn file(self) -> MapFile {
        self.text.parse().expect("tests/lessons.rs reads every lesson")
    }
}

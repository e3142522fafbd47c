//! Reads and writes the header of a native file, which holds the rules and the metadata.
//!
//! ```text
//! astar-lab: 1
//! title: Around a wall
//! title.zh: 绕过墙
//! moves: 8
//! note 3: This note is shown in round 3.
//! note 4 expand: This one waits until round 4 has expanded its node.
//! ```
//!
//! All three kinds of file share these lines. Each kind reads and writes `start` and `goal` itself.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::{About, Bilingual, Fault, NoteTime, Notice};
use crate::search::{Phase, ProblemKind, Round, Rule, Rules};

/// The name of the header line that gives the format version.
pub(crate) const VERSION_NAME: &str = "astar-lab";
/// Version 1 holds grids, and version 2 adds graphs and puzzles.
const NEWEST_VERSION: u64 = 2;
/// How many unknown names a notice lists.
const MAX_LISTED_NAMES: usize = 5;

/// A recognized name, which is the part of a header line before the colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderName {
    Version,
    Title {
        is_chinese: bool,
    },
    Note {
        time: NoteTime,
        is_chinese: bool,
    },
    /// The list of notes that are hidden because they may no longer be true.
    StaleNotes,
    Seed,
    /// The start or the goal.
    Endpoint(Endpoint),
    Rule(Rule),
}

impl HeaderName {
    /// Parses a name, ignoring case. The suffix `.zh` marks the Chinese text of a title or a note.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let is_chinese = name.ends_with(".zh");
        let stem = name.strip_suffix(".zh").unwrap_or(&name);
        let words: Vec<&str> = stem.split_whitespace().collect();

        match words[..] {
            ["title"] => Some(Self::Title { is_chinese }),
            ["note"] => Some(Self::Note { time: NoteTime::Start, is_chinese }),
            ["note", time] => match NoteTime::parse(time)? {
                // The opening note is written as plain `note`, never as `note start`.
                NoteTime::Start => None,
                time => Some(Self::Note { time, is_chinese }),
            },
            ["note", round, phase] => {
                Some(Self::Note { time: NoteTime::parse(&format!("{round}-{phase}"))?, is_chinese })
            }
            // The language may also come before the time, as in `note.zh 3`.
            ["note.zh", ref time @ ..] if !is_chinese => {
                Self::parse(&format!("note {}.zh", time.join(" ")))
            }
            _ if is_chinese => None,
            [VERSION_NAME] => Some(Self::Version),
            ["stale-notes"] => Some(Self::StaleNotes),
            ["seed"] => Some(Self::Seed),
            ["start"] => Some(Self::Endpoint(Endpoint::Start)),
            ["goal"] => Some(Self::Endpoint(Endpoint::Goal)),
            _ => Rule::ALL.iter().copied().find(|rule| rule.to_string() == stem).map(Self::Rule),
        }
    }
}

/// One header line of a graph or a puzzle.
pub(super) struct HeaderEntry<'a> {
    /// The line number.
    pub line: usize,
    /// The parsed name, if it is one that all kinds of file share.
    pub name: Option<HeaderName>,
    /// The name as the file spells it.
    pub written_name: &'a str,
    pub value: &'a str,
}

impl<'a> HeaderEntry<'a> {
    pub fn new(line: usize, written_name: &'a str, value: &'a str) -> Self {
        Self { line, name: HeaderName::parse(written_name), written_name, value }
    }

    /// Stores the entry in `rules` or `about`. A `kind` line must have the value `expected_kind`.
    pub fn apply(
        &self,
        expected_kind: &'static str,
        rules: &mut Rules,
        about: &mut About,
    ) -> Result<(), Fault> {
        if let Some(name) = self.name {
            return about.apply_header_line(rules, name, self.written_name, self.value);
        }
        // Graphs and puzzles have a `kind`, and more rules than grids do.
        let name = self.written_name.to_lowercase();
        match Rule::from_name(&name) {
            Some(Rule::Search) => rules.set(Rule::Search, self.value).map_err(Fault::Rule),
            // A rule that is newer than the format was an unknown header in older releases. Their
            // files must still open, so a value that the rule cannot take is no error.
            Some(rule) if rules.set(rule, self.value).is_ok() => Ok(()),
            None if name == "kind" && self.value.eq_ignore_ascii_case(expected_kind) => Ok(()),
            None if name == "kind" => Err(self.bad_value(expected_kind)),
            _ => {
                about.unknown_headers.push((self.written_name.to_owned(), self.value.to_owned()));
                Ok(())
            }
        }
    }

    /// Returns the error that rejects this entry's value, with an example of a valid one.
    pub fn bad_value(&self, example: &'static str) -> Fault {
        bad_value(self.written_name, self.value, example)
    }
}

fn bad_value(name: &str, value: &str, example: &'static str) -> Fault {
    Fault::BadValue {
        name: truncate_for_message(name),
        value: truncate_for_message(value),
        example,
    }
}

/// Splits a line into its name and its value at the first colon, which may be full-width.
pub(super) fn split_line(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    Some((name.trim(), value.trim()))
}

/// Moves `stale-notes` to the end, because it may refer to notes that come after it in the file.
///
/// The sort is stable, so the other entries keep their order.
pub(super) fn move_stale_notes_last(entries: &mut [HeaderEntry]) {
    entries.sort_by_key(|entry| entry.name == Some(HeaderName::StaleNotes));
}

/// Writes the header, apart from the start and the goal.
pub(super) fn write(out: &mut impl Write, about: &About, rules: &Rules) -> fmt::Result {
    for (name, value) in about.header_lines(rules) {
        write_line(out, &name, &value)?;
    }
    Ok(())
}

/// Writes `name: value`, with no trailing space if the value is empty.
pub(super) fn write_line(out: &mut impl Write, name: &str, value: &str) -> fmt::Result {
    let line = format!("{name}: {value}");
    writeln!(out, "{}", line.trim_end())
}

/// Checks that this program can read the given format version.
fn check_version(written_name: &str, value: &str) -> Result<(), Fault> {
    match value.strip_suffix(".0").unwrap_or(value).parse() {
        Ok(1..=NEWEST_VERSION) => Ok(()),
        Ok(version) if version > NEWEST_VERSION => Err(Fault::Newer(version)),
        _ => Err(bad_value(written_name, value, "1")),
    }
}

impl About {
    /// Stores the value of one header line in the metadata or in `rules`.
    ///
    /// It ignores the start and the goal. `written_name` is the file's own spelling, for errors.
    pub(crate) fn apply_header_line(
        &mut self,
        rules: &mut Rules,
        name: HeaderName,
        written_name: &str,
        value: &str,
    ) -> Result<(), Fault> {
        let mut is_repeated = false;
        match name {
            HeaderName::Version => check_version(written_name, value)?,
            HeaderName::Title { is_chinese } => self.title.append(is_chinese, value),
            HeaderName::Note { time, is_chinese } => {
                if !value.is_empty() {
                    self.notes.entry(time).or_default().append(is_chinese, value);
                }
            }
            HeaderName::StaleNotes => {
                is_repeated = !self.stale_notes.is_empty();
                self.stale_notes = self
                    .parse_stale_notes(value)
                    .ok_or_else(|| bad_value(written_name, value, "3 end"))?;
            }
            HeaderName::Seed => {
                is_repeated = self.seed.is_some();
                self.seed = Some(value.to_owned());
            }
            HeaderName::Endpoint(_) => {}
            HeaderName::Rule(rule) => {
                is_repeated = rules.explicit_value_text(rule).is_some();
                rules.set(rule, value).map_err(Fault::Rule)?;
            }
        }

        if is_repeated {
            return Err(Fault::Repeated(truncate_for_message(written_name)));
        }
        Ok(())
    }

    /// Returns a notice that lists the first few unrecognized header names, if there are any.
    pub(crate) fn unknown_names_notice(&self) -> Option<Notice> {
        if self.unknown_headers.is_empty() {
            return None;
        }
        let quoted_names: Vec<String> = self
            .unknown_headers
            .iter()
            .take(MAX_LISTED_NAMES)
            .map(|(name, _)| format!("\"{}\"", truncate_for_message(name)))
            .collect();
        Some(Notice::UnknownNames(quoted_names.join(", ")))
    }

    /// Returns the name and the value of each header line, apart from the start and the goal.
    pub(super) fn header_lines(&self, rules: &Rules) -> Vec<(String, String)> {
        let opening_lines: &[(&str, &str)] = match rules.kind {
            ProblemKind::Grid => &[(VERSION_NAME, "1")],
            ProblemKind::Graph => &[(VERSION_NAME, "2"), ("kind", "graph")],
            ProblemKind::Puzzle => &[(VERSION_NAME, "2"), ("kind", "puzzle")],
        };
        let mut lines = Vec::new();
        for &(name, value) in opening_lines {
            lines.push((name.to_owned(), value.to_owned()));
        }

        lines.extend(self.title.header_lines("title"));
        if let Some(seed) = &self.seed {
            lines.push(("seed".to_owned(), seed.clone()));
        }
        for &rule in Rule::all_for(rules.kind) {
            if let Some(value) = rules.explicit_value_text(rule) {
                lines.push((rule.to_string(), value));
            }
        }

        for (time, note) in &self.notes {
            let name = match time {
                NoteTime::Start => "note".to_owned(),
                time => format!("note {}", time.to_word().replace('-', " ")),
            };
            lines.extend(note.header_lines(&name));
        }
        if !self.stale_notes.is_empty() {
            lines.push(("stale-notes".to_owned(), self.format_stale_notes()));
        }

        lines.extend(self.unknown_headers.iter().cloned());
        lines
    }

    /// Parses a list of times such as `3 4-expand end`, or `no`, or `yes` for all but the opening note.
    fn parse_stale_notes(&self, value: &str) -> Option<BTreeSet<NoteTime>> {
        match value {
            "yes" => Some(self.note_times_after_start()),
            "no" => Some(BTreeSet::new()),
            _ => value
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(NoteTime::parse)
                .collect(),
        }
    }

    fn format_stale_notes(&self) -> String {
        if self.stale_notes == self.note_times_after_start() {
            return "yes".to_owned();
        }
        let words: Vec<String> = self.stale_notes.iter().map(|time| time.to_word()).collect();
        words.join(" ")
    }

    fn note_times_after_start(&self) -> BTreeSet<NoteTime> {
        self.notes.keys().copied().filter(|&time| time != NoteTime::Start).collect()
    }
}

impl NoteTime {
    /// Parses `start`, `end`, `try`, or a round from 1 with an optional phase, as in `4-expand`.
    fn parse(word: &str) -> Option<Self> {
        match word {
            "start" => Some(Self::Start),
            "end" => Some(Self::End),
            "try" => Some(Self::Try),
            _ => {
                let (round, phase) = match word.split_once('-') {
                    None => (word, Phase::Pick),
                    Some((round, "pick")) => (round, Phase::Pick),
                    Some((round, "close")) => (round, Phase::Close),
                    Some((round, "expand")) => (round, Phase::Expand),
                    Some(_) => return None,
                };
                let round = round.parse().ok()?;
                (round > 0).then_some(Self::In(Round(round), phase))
            }
        }
    }

    /// The inverse of `parse`.
    fn to_word(self) -> String {
        match self {
            Self::Start => "start".to_owned(),
            Self::In(round, Phase::Pick) => round.to_string(),
            Self::In(round, Phase::Close) => format!("{round}-close"),
            Self::In(round, Phase::Neighbor(_) | Phase::Expand) => format!("{round}-expand"),
            Self::End => "end".to_owned(),
            Self::Try => "try".to_owned(),
        }
    }
}

impl Bilingual {
    /// Adds to one language's text. A long text may be spread over several lines of the same name.
    fn append(&mut self, is_chinese: bool, text: &str) {
        if is_chinese {
            // Chinese has no spaces between words.
            self.zh.push_str(text);
            return;
        }
        if !self.en.is_empty() && !text.is_empty() {
            self.en.push(' ');
        }
        self.en.push_str(text);
    }

    /// Returns the name and the value of a header line for each language that has a text.
    fn header_lines(&self, name: &str) -> Vec<(String, String)> {
        let mut lines = Vec::new();
        if !self.en.is_empty() {
            lines.push((name.to_owned(), self.en.clone()));
        }
        if !self.zh.is_empty() {
            lines.push((format!("{name}.zh"), self.zh.clone()));
        }
        lines
    }
}

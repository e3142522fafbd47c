//! The names in our header, in both directions: from a line to a field, and back.

use std::collections::BTreeSet;

use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::{About, Bilingual, Fault, NoteTime, Notice};
use crate::search::{ProblemKind, Round, Rule, Rules};

pub(crate) const VERSION_NAME: &str = "astar-lab";
/// Version 1 holds grids, and version 2 adds graphs and puzzles.
const NEWEST: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Version,
    Title { zh: bool },
    Note { time: NoteTime, zh: bool },
    StaleNotes,
    Seed,
    End(Endpoint),
    Rule(Rule),
}

impl Name {
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let (stem, zh) =
            name.strip_suffix(".zh").map_or((name.as_str(), false), |stem| (stem, true));
        let note = |time| Self::Note { time, zh };
        Some(match stem.split_whitespace().collect::<Vec<_>>()[..] {
            ["title"] => Self::Title { zh },
            ["note"] => note(NoteTime::Start),
            ["note", time] => note(NoteTime::parse(time).filter(|&time| time != NoteTime::Start)?),
            // The language may also come before the time, as in `note.zh 3`.
            ["note.zh", time] if !zh => return Self::parse(&format!("note {time}.zh")),
            _ if zh => return None,
            [VERSION_NAME] => Self::Version,
            ["stale-notes"] => Self::StaleNotes,
            ["seed"] => Self::Seed,
            ["start"] => Self::End(Endpoint::Start),
            ["goal"] => Self::End(Endpoint::Goal),
            _ => Self::Rule(*Rule::ALL.iter().find(|rule| rule.to_string() == stem)?),
        })
    }
}

impl About {
    /// Takes in one header line, unless it is an end's, which each kind of file reads in its own way.
    pub(crate) fn set(
        &mut self,
        rules: &mut Rules,
        name: Name,
        written: &str,
        value: &str,
    ) -> Result<(), Fault> {
        let bad = |example| Fault::BadValue {
            name: truncate_for_message(written),
            value: truncate_for_message(value),
            example,
        };
        let repeated = match name {
            Name::Version => match value.strip_suffix(".0").unwrap_or(value).parse() {
                Ok(1..=NEWEST) => false,
                Ok(newer) if newer > NEWEST => return Err(Fault::Newer(newer)),
                _ => return Err(bad("1")),
            },
            Name::Title { zh } => {
                self.title.append(zh, value);
                false
            }
            Name::Note { .. } if value.is_empty() => false,
            Name::Note { time, zh } => {
                self.notes.entry(time).or_default().append(zh, value);
                false
            }
            Name::StaleNotes => {
                let times = self.parse_stale_notes(value).ok_or_else(|| bad("3 end"))?;
                !std::mem::replace(&mut self.stale_notes, times).is_empty()
            }
            Name::Seed => self.seed.replace(value.to_owned()).is_some(),
            Name::End(_) => false,
            Name::Rule(rule) => {
                let repeated = rules.setting(rule).is_some();
                rules.set(rule, value).map_err(Fault::Rule)?;
                repeated
            }
        };
        if repeated { Err(Fault::Repeated(truncate_for_message(written))) } else { Ok(()) }
    }

    /// `yes` stands for all the notes on rounds and on the result.
    fn parse_stale_notes(&self, value: &str) -> Option<BTreeSet<NoteTime>> {
        match value {
            "yes" => Some(self.later_notes()),
            "no" => Some(BTreeSet::new()),
            _ => value
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(NoteTime::parse)
                .collect(),
        }
    }

    fn later_notes(&self) -> BTreeSet<NoteTime> {
        self.notes.keys().copied().filter(|&time| time != NoteTime::Start).collect()
    }

    pub(crate) fn unknown_names(&self) -> Option<Notice> {
        let names: Vec<String> = self
            .unknown
            .iter()
            .take(5)
            .map(|(name, _)| format!("\"{}\"", truncate_for_message(name)))
            .collect();
        (!names.is_empty()).then(|| Notice::UnknownNames(names.join(", ")))
    }

    /// The header's names and values, but for the start and the goal.
    pub(crate) fn header(&self, rules: &Rules) -> Vec<(String, String)> {
        let kind: &[_] = match rules.kind {
            ProblemKind::Grid => &[(VERSION_NAME, "1")],
            ProblemKind::Graph => &[(VERSION_NAME, "2"), ("kind", "graph")],
            ProblemKind::Puzzle => &[(VERSION_NAME, "2"), ("kind", "puzzle")],
        };
        let mut lines: Vec<_> =
            kind.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        lines.extend(self.title.lines("title"));
        lines.extend(self.seed.clone().map(|seed| ("seed".to_owned(), seed)));
        lines.extend(
            Rule::all_for(rules.kind)
                .iter()
                .filter_map(|&rule| Some((rule.to_string(), rules.setting(rule)?))),
        );
        for (time, note) in &self.notes {
            lines.extend(note.lines(&match time {
                NoteTime::Start => "note".to_owned(),
                time => format!("note {}", time.word()),
            }));
        }
        let stale = match self.stale_notes.iter().map(|time| time.word()).collect::<Vec<_>>() {
            times if times.is_empty() => None,
            _ if self.stale_notes == self.later_notes() => Some("yes".to_owned()),
            times => Some(times.join(" ")),
        };
        lines.extend(stale.map(|times| ("stale-notes".to_owned(), times)));
        lines.extend(self.unknown.iter().cloned());
        lines
    }
}

impl NoteTime {
    fn parse(word: &str) -> Option<Self> {
        match word {
            "start" => Some(Self::Start),
            "end" => Some(Self::End),
            "try" => Some(Self::Try),
            _ => word.parse().ok().filter(|&round| round > 0).map(|round| Self::In(Round(round))),
        }
    }

    fn word(self) -> String {
        match self {
            Self::Start => "start".to_owned(),
            Self::In(round) => round.to_string(),
            Self::End => "end".to_owned(),
            Self::Try => "try".to_owned(),
        }
    }
}

impl Bilingual {
    /// A long text may be spread over several lines of the same name.
    fn append(&mut self, zh: bool, more: &str) {
        let text = if zh { &mut self.zh } else { &mut self.en };
        if !zh && !text.is_empty() && !more.is_empty() {
            text.push(' ');
        }
        text.push_str(more);
    }

    fn lines(&self, name: &str) -> impl Iterator<Item = (String, String)> + use<> {
        let both = [(name.to_owned(), self.en.clone()), (format!("{name}.zh"), self.zh.clone())];
        both.into_iter().filter(|(_, text)| !text.is_empty())
    }
}

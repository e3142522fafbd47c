//! The names in our header, in both directions: from a line to a field, and back.

use super::{Bilingual, Fault, MapFile, NoteTime};
use crate::grid::{Endpoint, Pos, cut};
use crate::search::{Round, Rule};

pub(super) const VERSION_NAME: &str = "astar-lab";
const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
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
            ["note", "end"] => note(NoteTime::End),
            ["note", round] => note(NoteTime::In(Round(round.parse().ok().filter(|&n| n > 0)?))),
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

impl MapFile {
    /// Takes in one header line.
    pub(super) fn set(&mut self, name: Name, written: &str, value: &str) -> Result<(), Fault> {
        let bad = |example| Fault::BadValue { name: cut(written), value: cut(value), example };
        let repeated = match name {
            Name::Version => match value.strip_suffix(".0").unwrap_or(value).parse() {
                Ok(VERSION) => false,
                Ok(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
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
            Name::StaleNotes if value != "yes" && value != "no" => return Err(bad("yes")),
            Name::StaleNotes => std::mem::replace(&mut self.stale_notes, value == "yes"),
            Name::Seed => self.seed.replace(value.to_owned()).is_some(),
            Name::End(end) => {
                self.endpoint(end).replace(Pos::parse(value).ok_or_else(|| bad("1,2"))?).is_some()
            }
            Name::Rule(rule) => {
                let repeated = self.rules.setting(rule).is_some();
                self.rules.set(rule, value).map_err(Fault::Rule)?;
                repeated
            }
        };
        if repeated { Err(Fault::Repeated(cut(written))) } else { Ok(()) }
    }

    /// The header's names and values, but for the start and the goal.
    pub(super) fn header(&self) -> Vec<(String, String)> {
        let mut lines = vec![(VERSION_NAME.to_owned(), VERSION.to_string())];
        lines.extend(self.title.lines("title"));
        lines.extend(self.seed.clone().map(|seed| ("seed".to_owned(), seed)));
        lines.extend(
            Rule::ALL
                .iter()
                .filter_map(|&rule| Some((rule.to_string(), self.rules.setting(rule)?))),
        );
        for (time, note) in &self.notes {
            lines.extend(note.lines(&match time {
                NoteTime::Start => "note".to_owned(),
                NoteTime::In(round) => format!("note {round}"),
                NoteTime::End => "note end".to_owned(),
            }));
        }
        lines.extend(self.stale_notes.then(|| ("stale-notes".to_owned(), "yes".to_owned())));
        lines.extend(self.unknown.iter().cloned());
        lines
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

//! Marking hand traces, by running the search with the student's own picks.

use std::io;
use std::path::Path;

use serde_json::{Value, json};

use super::answer::{self, Entry};
use super::{columns, csv_line};
use crate::grid::{Map, Pos};
use crate::mapfile::{Bilingual, disk};
use crate::search::{Ending, Figure, Moment, Phase, Round, Rules, Scored, Stop, Timeline};
use crate::text::{Lang, both, clean};

#[derive(Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong { round: Round, reason: Bilingual },
    Unreadable(Bilingual),
}

pub struct Marker {
    pub map: Map,
    pub rules: Rules,
    /// Whether a tie must be broken as the tie rule breaks it.
    pub strict_ties: bool,
}

impl Marker {
    pub fn mark_file(&self, path: &Path) -> Mark {
        let text = match disk::read(path) {
            Ok(text) => text,
            Err(error) => return Mark::Unreadable(both(|lang| lang.file_error(&error))),
        };
        match answer::parse(&text) {
            Ok(entries) if entries.is_empty() => {
                Mark::Unreadable(both(|lang| lang.no_cells_in(&lang.file_name(path))))
            }
            Ok(entries) => self.mark(&entries),
            Err(unclear) => Mark::Unreadable(both(|lang| {
                lang.unclear_line(&lang.file_name(path), unclear.line, &unclear.text)
            })),
        }
    }

    pub fn mark(&self, entries: &[Entry]) -> Mark {
        let Some((round, reason)) = self.first_error(entries) else { return Mark::Right };
        // Another way of writing cells is the likely cause if it gets clearly further.
        let gets_further = |&(swapped, from_one): &(bool, bool)| {
            let reread = |entry: &Entry| {
                let [x, y] = [entry.pos.x, entry.pos.y].map(|n| n.wrapping_sub(from_one.into()));
                Entry {
                    pos: if swapped { Pos::new(y, x) } else { Pos::new(x, y) },
                    figures: Vec::new(),
                }
            };
            let reread: Vec<Entry> = entries.iter().map(reread).collect();
            let is_same =
                reread.iter().zip(entries).take(round.0 as usize).all(|(a, b)| a.pos == b.pos);
            let enough = (round.0 + 2).min(entries.len() as u32);
            !is_same && self.first_error(&reread).is_none_or(|(later, _)| later.0 > enough)
        };
        let (swapped, from_one) = [(true, false), (false, true), (true, true)]
            .into_iter()
            .find(gets_further)
            .unwrap_or_default();
        let reason = both(|lang| {
            let hints =
                [swapped.then(|| lang.looks_swapped()), from_one.then(|| lang.looks_from_one())];
            lang.join(
                &std::iter::once(lang.of(&reason))
                    .chain(hints.into_iter().flatten())
                    .collect::<Vec<_>>(),
            )
        });
        Mark::Wrong { round, reason }
    }

    fn first_error(&self, entries: &[Entry]) -> Option<(Round, Bilingual)> {
        let mut rules = self.rules.clone();
        if !self.strict_ties {
            rules.picks = entries.iter().map(|entry| entry.pos).collect();
        }
        let timeline = Timeline::finished(&self.map, rules);
        let last = timeline.rounds();
        let wrong_round = last.so_far().find_map(|round| {
            Some((round, self.check_round(&timeline, round, entries.get(round.0 as usize - 1))?))
        });
        if wrong_round.is_some() {
            return wrong_round;
        }

        // Under `stop open` the goal is never picked, but many students write it down.
        let mut extra = entries[last.0 as usize..].iter().zip(last.0 + 1..).peekable();
        let found = timeline.ending().and_then(Ending::path).is_some();
        let is_goal = |(entry, _): &(&Entry, u32)| {
            found && self.rules.stop() == Stop::Open && entry.pos == self.map.goal()
        };
        if let Some((entry, round)) = extra.next_if(is_goal)
            && let Some(reason) =
                self.check_figures(timeline.view(Moment::End).score(entry.pos)?, entry)
        {
            return Some((Round(round), reason));
        }
        extra
            .next()
            .map(|(entry, round)| (Round(round), both(|lang| lang.runs_on(last, entry.pos))))
    }

    fn check_round(
        &self,
        timeline: &Timeline,
        round: Round,
        entry: Option<&Entry>,
    ) -> Option<Bilingual> {
        let view = timeline.view(Moment::In(round, Phase::Pick));
        let right = view.current()?;
        if let Some(entry) = entry.filter(|entry| entry.pos == right.pos) {
            return self.check_figures(right, entry);
        }
        let possible = if self.strict_ties { vec![right.pos] } else { view.ties() };
        Some(both(|lang| {
            let why = match entry.map(|entry| (entry.pos, view.judge_pick(entry.pos))) {
                None => lang.stops_early(),
                Some((_, Some(mistake))) => lang.mistake(mistake),
                Some((chosen, None)) => lang.not_the_tie_rule(chosen, right.pos),
            };
            lang.join(&[why, lang.possible_picks(&possible)])
        }))
    }

    fn check_figures(&self, cell: Scored, entry: &Entry) -> Option<Bilingual> {
        let applies = |figure| figure == Figure::G || self.rules.algorithm().uses_f();
        let is_wrong = |&&(figure, given): &&(Figure, f64)| {
            applies(figure) && !figure.of(cell).agrees_with(given)
        };
        entry
            .figures
            .iter()
            .find(is_wrong)
            .map(|&(figure, given)| both(|lang| lang.figure_differs(cell, figure, given)))
    }
}

impl Mark {
    fn round(&self) -> Option<u32> {
        if let Self::Wrong { round, .. } = self { Some(round.0) } else { None }
    }

    fn reason(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Right => None,
            Self::Wrong { reason, .. } | Self::Unreadable(reason) => Some(lang.of(reason)),
        }
    }
}

/// Each answer file's name, with its mark.
pub type Marks = [(String, Mark)];

pub fn text(marks: &Marks, lang: Lang) -> String {
    let row = |(file, mark): &(String, Mark)| {
        let verdict = match mark {
            Mark::Right => lang.trace_right(),
            Mark::Wrong { round, .. } => lang.trace_wrong(*round),
            Mark::Unreadable(_) => lang.trace_unreadable(),
        };
        vec![clean(file), verdict, mark.reason(lang).unwrap_or_default()]
    };
    let right = marks.iter().filter(|(_, mark)| *mark == Mark::Right).count();
    let wrong = marks.iter().filter(|(_, mark)| mark.round().is_some()).count();
    let total = if marks.len() > 1 {
        lang.marked(right, wrong, marks.len() - right - wrong) + "\n"
    } else {
        String::new()
    };
    columns(&marks.iter().map(row).collect::<Vec<_>>()) + &total
}

pub fn json(marks: &Marks) -> Value {
    let entry = |(file, mark): &(String, Mark)| {
        json!({
            "file": file,
            "correct": *mark == Mark::Right,
            "readable": !matches!(mark, Mark::Unreadable(_)),
            "first_wrong_round": mark.round(),
            "reason": mark.reason(Lang::En),
        })
    };
    marks.iter().map(entry).collect()
}

pub fn csv(marks: &Marks, lang: Lang) -> io::Result<Vec<u8>> {
    let mut bytes = b"file,correct,first_wrong_round,reason\n".to_vec();
    for (file, mark) in marks {
        let round = mark.round().map(|round| round.to_string()).unwrap_or_default();
        let reason = mark.reason(lang).unwrap_or_default();
        bytes.extend(csv_line(&[
            inert(file),
            (*mark == Mark::Right).to_string(),
            round,
            inert(&reason),
        ])?);
    }
    Ok(bytes)
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let text = clean(text);
    let is_formula =
        text.trim_start().chars().next().is_some_and(|c| "=+-@".contains(crate::grid::narrow(c)));
    if is_formula { format!("'{text}") } else { text }
}

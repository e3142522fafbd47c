//! Marks as a table, as JSON and as CSV.

use std::io;

use serde_json::{Value, json};

use super::mark::Mark;
use crate::report::{columns, csv_line, inert};
use crate::search::Domain;
use crate::text::{Lang, Part, clean, plain, worded};

impl Mark {
    fn round(&self) -> Option<u32> {
        if let Self::Wrong { round, .. } = self { Some(round.0) } else { None }
    }

    fn checked(&self) -> impl Iterator<Item = Part> {
        let checked = match self {
            Self::Right(checked) | Self::Wrong { checked, .. } => Some(checked),
            Self::Unreadable(_) => None,
        };
        checked.into_iter().flatten().copied()
    }

    fn reason(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Right(_) => None,
            Self::Wrong { reason, .. } | Self::Unreadable(reason) => Some(plain(&lang.of(reason))),
        }
    }
}

/// Each answer file's name, with its mark.
pub type Marks = [(String, Mark)];

pub fn text(marks: &Marks, domain: Domain, lang: Lang) -> String {
    let row = |(file, mark): &(String, Mark)| {
        let verdict = match mark {
            Mark::Right(checked) => worded(domain, lang.trace_right(checked)),
            Mark::Wrong { is_in_result: true, .. } => lang.result_wrong(),
            Mark::Wrong { round, .. } => lang.trace_wrong(*round),
            Mark::Unreadable(_) => lang.trace_unreadable(),
        };
        vec![clean(file), verdict, mark.reason(lang).unwrap_or_default()]
    };
    let right = marks.iter().filter(|(_, mark)| mark.is_right()).count();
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
            "correct": mark.is_right(),
            "readable": !matches!(mark, Mark::Unreadable(_)),
            "first_wrong_round": mark.round(),
            "reason": mark.reason(Lang::En),
            "checked": mark.checked().map(Part::name).collect::<Vec<_>>(),
        })
    };
    marks.iter().map(entry).collect()
}

pub fn csv(marks: &Marks, lang: Lang) -> io::Result<Vec<u8>> {
    let mut bytes = b"file,correct,first_wrong_round,reason\n".to_vec();
    for (file, mark) in marks {
        let round = mark.round().map(|round| round.to_string()).unwrap_or_default();
        let reason = mark.reason(lang).unwrap_or_default();
        bytes.extend(csv_line(&[inert(file), mark.is_right().to_string(), round, inert(&reason)])?);
    }
    Ok(bytes)
}

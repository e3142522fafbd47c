//! Marks as a table, as JSON and as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};

use super::mark::AnswerPart;
use super::mark::Mark;
use super::marker::Marked;
use crate::export::{columns, csv_line, escape_csv_formula};
use crate::grading::misconception::Misconception;
use crate::search::ProblemKind;
use crate::text::Lang;

impl Marked {
    /// To three decimals, but never rounded up to a full mark.
    fn short_score(&self) -> Option<f64> {
        self.score
            .map(|score| if score < 1.0 { (score * 1e3).round().min(999.0) / 1e3 } else { 1.0 })
    }

    pub fn verdict(&self, lang: Lang) -> String {
        match &self.mark {
            Mark::Right(checked) => lang.trace_right(self.domain, checked),
            Mark::Wrong { is_in_result: true, .. } => lang.result_wrong(),
            Mark::Wrong { round, .. } => lang.trace_wrong(*round),
            Mark::Unreadable(_) => lang.trace_unreadable(),
        }
    }

    /// The likeliest mistake, with its lesson.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        let advice = lang.misconception_advice(&self.likely, self.domain)?;
        // The mistake may be all the reason that there is.
        let rest = self.mark.reason(lang).and_then(|reason| advice.strip_prefix(&reason));
        Some(rest.unwrap_or(&advice).trim_start().to_owned())
    }
}

/// A row for each answer, with its likely mistake under it.
pub fn text(marks: &[Marked], lang: Lang) -> String {
    let has_names = marks.iter().any(|marked| marked.student.is_some());
    let row = |marked: &Marked| {
        let score = marked
            .short_score()
            .filter(|&score| score < 1.0)
            .map(|score| lang.score_is(score.min(0.99)) + "  ");
        let name = has_names.then(|| marked.student.clone().unwrap_or_default());
        let told = [
            marked.verdict(lang),
            score.unwrap_or_default() + &marked.mark.reason(lang).unwrap_or_default(),
        ];
        [lang.file_name(&marked.path)].into_iter().chain(name).chain(told).collect()
    };
    let table = columns(&marks.iter().map(row).collect::<Vec<_>>());
    let advised = |(line, marked): (&str, &Marked)| {
        format!(
            "{line}\n{}",
            marked.advice(lang).map(|advice| format!("    {advice}\n")).unwrap_or_default()
        )
    };
    let right = marks.iter().filter(|marked| marked.mark.is_right()).count();
    let wrong = marks.iter().filter(|marked| marked.mark.round().is_some()).count();
    let total = (marks.len() > 1)
        .then(|| lang.mark_totals(right, wrong, marks.len() - right - wrong) + "\n");
    table.lines().zip(marks).map(advised).chain(total).collect()
}

/// Each student counts once, for the likeliest mistake.
pub fn commonest(marks: &[Marked], lang: Lang) -> String {
    let mut counts = BTreeMap::new();
    for marked in marks.iter().filter(|_| marks.len() > 1) {
        marked
            .likely
            .first()
            .inspect(|&&habit| counts.entry(habit).or_insert((0, marked.domain)).0 += 1);
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, (count, _))| Reverse(count));
    let row = |&(habit, (count, domain)): &(Misconception, (usize, ProblemKind))| {
        vec![
            format!("{count:>4}"),
            habit.name().to_owned(),
            lang.misconception_advice(&[habit], domain).unwrap_or_default(),
        ]
    };
    let rows: Vec<_> = counts.iter().map(row).collect();
    if rows.is_empty() {
        String::new()
    } else {
        format!("\n{}\n{}", lang.commonest_mistakes(), columns(&rows))
    }
}

pub fn json(marks: &[Marked]) -> Value {
    let entry = |marked @ Marked { mark, .. }: &Marked| {
        json!({
            "file": marked.path.to_string_lossy(),
            "correct": mark.is_right(),
            "readable": !matches!(mark, Mark::Unreadable(_)),
            "first_wrong_round": mark.round(),
            "reason": mark.reason(Lang::En),
            "checked": mark.checked_parts().into_iter().map(AnswerPart::name).collect::<Vec<_>>(),
            "name": marked.student,
            "sheet": marked.sheet,
            "likely": marked.likely.iter().map(|habit| habit.name()).collect::<Vec<_>>(),
            "score": marked.short_score(),
        })
    };
    marks.iter().map(entry).collect()
}

/// A class's marks also say whose each is, for which sheet, and with what mistake.
pub fn csv(marks: &[Marked], is_class: bool, lang: Lang) -> io::Result<Vec<u8>> {
    let mut bytes = format!(
        "file,correct,first_wrong_round,reason,{}score\n",
        if is_class { "name,sheet,likely," } else { "" }
    )
    .into_bytes();
    for marked @ Marked { mark, .. } in marks {
        let round = mark.round().map(|round| round.to_string());
        let mut cells = vec![
            Some(marked.path.to_string_lossy().into()),
            Some(mark.is_right().to_string()),
            round,
            mark.reason(lang),
        ];
        if is_class {
            let likely =
                marked.likely.iter().map(|habit| habit.name()).collect::<Vec<_>>().join(" ");
            cells.extend([
                marked.student.clone(),
                marked.sheet.map(|sheet| sheet.to_string()),
                Some(likely),
            ]);
        }
        cells.push(marked.short_score().map(|score| score.to_string()));
        bytes.extend(csv_line(
            &cells
                .into_iter()
                .map(|cell| escape_csv_formula(&cell.unwrap_or_default()))
                .collect::<Vec<_>>(),
        )?);
    }
    Ok(bytes)
}

//! Exercises to print, one to a page, and their answers.

use super::drawing::{Drawing, Ink};
use super::escape;
use crate::grid::Pos;
use crate::mapfile::Bilingual;
use crate::search::{Ending, Moment, Phase, Round, Scored, Timeline};
use crate::text::{Lang, both, cell_list};

const MAX_SIDE: u16 = 16;
const MAX_ROUNDS: Round = Round(100);

pub struct Sheet {
    title: Option<String>,
    seed: Option<String>,
    timeline: Timeline,
}

impl Sheet {
    /// A sheet for a finished search, unless it is too much to do by hand.
    pub fn new(
        timeline: Timeline,
        title: Option<String>,
        seed: Option<String>,
    ) -> Result<Self, Bilingual> {
        let grid = timeline.problem().grid();
        if grid.width().max(grid.height()) > MAX_SIDE || timeline.rounds() > MAX_ROUNDS {
            return Err(both(|lang| lang.sheet_too_large(MAX_SIDE, MAX_ROUNDS)));
        }
        Ok(Self { title, seed, timeline })
    }

    fn exercise(&self, lang: Lang) -> String {
        // The number of rows must not give the number of rounds away.
        let rows = (self.timeline.rounds().0 + 1).next_multiple_of(5).max(15);
        let rows: String = (1..=rows).map(|round| row(&[round.to_string()], 6)).collect();
        let problem = self.timeline.problem();
        let rules: String = lang
            .rules_in_words(problem)
            .iter()
            .map(|rule| format!("<li>{}</li>", escape(rule)))
            .collect();
        let task = escape(&lang.sheet_task(problem.map.start(), problem.map.goal()));
        let name = format!("<span class=\"name\">{}</span>", lang.sheet_name());
        format!(
            "{}<p>{task}</p><ul>{rules}</ul>{}{}<p class=\"result\">{}</p>",
            self.header(lang, &name),
            self.drawing(lang, None),
            self.table(lang, None, &rows),
            lang.sheet_result()
        )
    }

    fn answers(&self, lang: Lang) -> String {
        let rows: String =
            self.timeline.rounds().so_far().map(|round| self.answer_row(round)).collect();
        let path = self.timeline.ending().and_then(Ending::path);
        let path =
            path.map(|path| lang.path_is(&cell_list(path.cells.iter().copied(), usize::MAX)));
        let result: Vec<String> =
            lang.result(&self.timeline).into_iter().map(|sentence| sentence.text).collect();
        let ties = self.timeline.problem().algorithm.uses_f().then(|| lang.sheet_other_ties());
        let lines = [path, Some(lang.join(&result)), ties].into_iter().flatten();
        format!(
            "{}{}{}{}",
            self.header(lang, &format!("<strong>{}</strong>", lang.sheet_key())),
            self.drawing(lang, Some(Moment::End)),
            self.table(lang, Some(lang.column_ties()), &rows),
            lines.map(|line| format!("<p>{}</p>", escape(&line))).collect::<String>()
        )
    }

    fn answer_row(&self, round: Round) -> String {
        let (at_pick, after) = (
            self.timeline.view(Moment::In(round, Phase::Pick)),
            self.timeline.view(Moment::end_of(round)),
        );
        let Some(Scored { pos, f, g, h, .. }) = at_pick.current() else { return String::new() };
        let uses_f = self.timeline.problem().algorithm.uses_f();
        let if_used = |text: String| if uses_f { text } else { String::new() };
        let open = after.open_list(usize::MAX).into_iter().filter_map(|pos| after.score(pos));
        let open: Vec<String> =
            open.map(|cell| format!("{}{}", cell.pos, if_used(format!(":{}", cell.f)))).collect();
        let ties: Vec<Pos> = at_pick.ties().into_iter().filter(|&tied| tied != pos).collect();
        let ties = cell_list(ties.into_iter(), usize::MAX);
        row(
            &[
                round.to_string(),
                pos.to_string(),
                if_used(f.to_string()),
                g.to_string(),
                if_used(h.to_string()),
                open.join(" "),
                ties,
            ],
            7,
        )
    }

    fn header(&self, lang: Lang, right: &str) -> String {
        let title = escape(&self.title.clone().unwrap_or_else(|| lang.sheet_title()));
        let rules = lang.rules_summary(&self.timeline.problem().rules);
        let about: Vec<String> =
            self.seed.iter().map(|seed| lang.sheet_seed(seed)).chain([rules]).collect();
        format!(
            "<header><h1>{title}</h1>{right}</header><p class=\"about\">{}</p>",
            escape(&about.join(" · "))
        )
    }

    fn drawing(&self, lang: Lang, moment: Option<Moment>) -> String {
        let drawing = Drawing::new(&self.timeline, lang, Ink::Black);
        let cells = moment.map(|moment| drawing.cells(&self.timeline.view(moment)));
        // A cell of 60 units prints about 16 mm wide, which is room to write in.
        let width = (drawing.size().0 * 27 / 100).min(180);
        drawing.svg(&format!("style=\"width: {width}mm\""), &cells.unwrap_or_default())
    }

    fn table(&self, lang: Lang, ties: Option<String>, rows: &str) -> String {
        let open = if self.timeline.problem().algorithm.uses_f() {
            lang.column_open_with_f()
        } else {
            lang.column_open()
        };
        let headings =
            [lang.column_round(), lang.column_pick(), "F".into(), "G".into(), "H".into(), open];
        let headings: String =
            headings.iter().chain(&ties).map(|heading| format!("<th>{heading}</th>")).collect();
        format!("<table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>")
    }
}

/// A table row, filled out with empty cells.
fn row(cells: &[String], columns: usize) -> String {
    let cell = |column| format!("<td>{}</td>", cells.get(column).map_or("", String::as_str));
    format!("<tr>{}</tr>", (0..columns).map(cell).collect::<String>())
}

pub fn exercises(sheets: &[Sheet], lang: Lang) -> String {
    document(lang, &lang.sheet_title(), sheets.iter().map(|sheet| sheet.exercise(lang)))
}

pub fn answers(sheets: &[Sheet], lang: Lang) -> String {
    document(lang, &lang.sheet_key(), sheets.iter().map(|sheet| sheet.answers(lang)))
}

fn document(lang: Lang, title: &str, pages: impl Iterator<Item = String>) -> String {
    let pages: String = pages.map(|page| format!("<section>{page}</section>\n")).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head><meta charset=\"utf-8\"><title>{title}</title>\n<style>\n{}</style></head>\n<body>\n{pages}</body>\n</html>\n",
        lang.choose("en", "zh-CN"),
        include_str!("worksheet.css")
    )
}

//! Exercises to print, one to a page, or to fill in on screen, and their answers.

pub mod embedded_problem;

use embedded_problem::EmbeddedProblem;

use crate::export::svg::{ColorMode, Drawing, TreeDrawing};
use crate::export::{escape, path_text, svg};
use crate::graph::NodeId;
use crate::mapfile::{AnyFile, Bilingual};
use crate::scene::{Scene, ViewOptions};
use crate::search::{
    Distances, GridSpace, HeuristicCheck, Moment, NodeEnding, Phase, Problem, ProblemKind, Round,
    Timeline,
};
use crate::text::{Lang, in_both_languages, name, name_list, separator, spelled_out};

const MAX_SIDE: u16 = 16;
const MAX_ROUNDS: Round = Round(100);

/// As many as fit under the grid, at a height to write in.
const ROWS_ON_A_PAGE: usize = 20;
/// What a page has for the picture and the table, when the text is in a font as wide as DejaVu Sans.
const PAGE_LESS_TEXT_MM: f64 = 169.0;
const ROW_MM: f64 = 5.7;
const MIN_GRAPH_MM: f64 = 70.0;

pub struct Sheet {
    title: Option<String>,
    has_seed: bool,
    set: EmbeddedProblem,
    timeline: Timeline,
    /// The map to fill in, and the same with its answers.
    drawings: [String; 2],
}

impl Sheet {
    /// A sheet for a finished search, unless it is too much to do by hand.
    pub fn new(timeline: Timeline, file: &AnyFile, lang: Lang) -> Result<Self, Bilingual> {
        let grid = timeline.problem().grid().map(GridSpace::grid);
        if grid.is_some_and(|grid| grid.width().max(grid.height()) > MAX_SIDE)
            || timeline.rounds() > MAX_ROUNDS
        {
            return Err(in_both_languages(|lang| lang.sheet_too_large(MAX_SIDE, MAX_ROUNDS)));
        }
        let (title, set) = (
            Some(lang.of(&file.about.title)).filter(|title| !title.is_empty()),
            EmbeddedProblem::of(file),
        );
        let has_seed = file.about.seed == Some(set.number.to_string());
        Ok(Self { drawings: drawings(&timeline, lang)?, title, has_seed, set, timeline })
    }

    pub fn number(&self) -> u64 {
        self.set.number
    }

    /// A graph's H is only a table, so a sheet asks whether it can be trusted.
    fn asks_about_h(&self) -> bool {
        self.timeline.problem().graph().is_some() && self.timeline.problem().has_h()
    }

    /// The path, its cost, any questions on H, and how to hand it all in.
    fn result(&self, lang: Lang) -> String {
        let choice = |key: &str, question: String| {
            let option = |value, word| {
                format!(
                    "<label><input type=\"radio\" name=\"{key}\" value=\"{value}\">{word}</label>"
                )
            };
            format!(
                "<span>{question} {}{}</span>",
                option("yes", lang.yes()),
                option("no", lang.no())
            )
        };
        let questions = self.asks_about_h().then(|| {
            let kind = self.timeline.problem().kind();
            choice("admissible", lang.is_admissible(kind))
                + &choice("consistent", lang.is_consistent(kind))
        });
        format!(
            "<p class=\"result\">{}{}</p><p class=\"questions\">{}</p><p class=\"hand-in\"><button type=\"button\">{}</button>{}</p>",
            field("path", &lang.sheet_path()),
            field("cost", &lang.sheet_cost()),
            questions.unwrap_or_default(),
            lang.sheet_save(),
            escape(&lang.hand_in(self.number()))
        )
    }

    fn exercise(&self, lang: Lang) -> String {
        let problem = self.timeline.problem();
        // The sheet states the tie rule, so its rows are for that and not only for the file's picks.
        let by_rule = Timeline::finished(&problem.instance(), problem.rules().without_picks());
        // The number of rows must not give the number of rounds away.
        let count = (by_rule.rounds().max(self.timeline.rounds()).min(MAX_ROUNDS).0 + 1)
            .next_multiple_of(5)
            .max(if problem.graph().is_some() { 10 } else { 15 }) as usize;
        // A long search gives up the open list, so that its rounds can stand side by side.
        let columns = if count <= ROWS_ON_A_PAGE { 6 } else { 5 };
        let headings = lang.round_headings(problem, String::new());
        let blank = |round: usize| {
            let input =
                |heading: &String| format!("<td><input aria-label=\"{round} {heading}\"></td>");
            format!(
                "<tr><td>{round}</td>{}</tr>",
                headings[1..columns].iter().map(input).collect::<String>()
            )
        };
        let is_given = |round| round == 1 && self.timeline.rounds() > Round(0);
        let rows: Vec<String> = (1..=count)
            .map(|round| {
                if is_given(round) {
                    row(&self.answer_row(Round(1)), columns)
                } else {
                    blank(round)
                }
            })
            .collect();
        let per_table = count.div_ceil(count.div_ceil(ROWS_ON_A_PAGE).min(3));
        let tables: String = rows
            .chunks(per_table)
            .map(|rows| self.table(lang, columns, "", &rows.concat()))
            .collect();

        let (start, goal) =
            (name(problem, problem.start()), name_list(problem, problem.goals().into_iter(), 8));
        let task = lang.join(&[
            match problem.kind() {
                ProblemKind::Grid => lang.sheet_task(problem.kind(), &start, &goal),
                _ if problem.is_tree() && problem.graph().is_some() => {
                    lang.sheet_task_on_tree(problem.kind(), &start, &goal)
                }
                ProblemKind::Graph => lang.sheet_task_on_graph(problem.kind(), &start, &goal),
                ProblemKind::Puzzle => lang.sheet_task_on_puzzle(),
            },
            if columns == 6 { lang.sheet_open_column(problem.kind()) } else { String::new() },
        ]);
        let rules: String = lang
            .rules_in_words(problem)
            .iter()
            .map(|rule| format!("<li>{}</li>", escape(rule)))
            .collect();
        let blanks: String =
            lang.sheet_blanks().iter().map(|(key, label)| field(key, label)).collect();
        // A graph is only read, so it may shrink a little to keep the sheet on one page.
        let room = PAGE_LESS_TEXT_MM - ROW_MM * (per_table + 1) as f64;
        let shrinks = problem.graph().is_some() && room >= MIN_GRAPH_MM;
        let style = if shrinks { format!(" style=\"--room: {room:.0}mm\"") } else { String::new() };
        let body = format!(
            "<div{style}>{}</div><ul>{rules}</ul><p class=\"task\">{}</p><div class=\"rounds\">{tables}</div>{}",
            self.drawings[0],
            escape(&task),
            self.result(lang)
        );
        self.page(lang, &blanks, &body) + &self.set.html()
    }

    fn answers(&self, lang: Lang) -> String {
        let cells: Vec<Vec<String>> =
            self.timeline.rounds().so_far().map(|round| self.answer_row(round)).collect();
        let rows: String = cells.iter().map(|cells| row(cells, 7)).collect();
        let (problem, path) =
            (self.timeline.problem(), self.timeline.ending().and_then(NodeEnding::path));
        let path = path.map(|path| lang.path_is(&path_text(problem, path)));
        let result: Vec<String> =
            lang.result(&self.timeline).into_iter().map(|sentence| sentence.text).collect();
        let ties = cells
            .iter()
            .any(|cells| cells.last().is_some_and(|ties| !ties.is_empty()))
            .then(|| lang.sheet_other_ties());
        let audit = self.asks_about_h().then(|| {
            let audit = HeuristicCheck::finished(problem, &Distances::finished(problem), 1);
            let sentences = lang.audit(problem, &audit).into_iter().map(|sentence| sentence.text);
            sentences.collect::<Vec<_>>().join(lang.choose(" · ", "；"))
        });
        let lines = [path, Some(spelled_out(problem, &lang.join(&result))), audit, ties]
            .into_iter()
            .flatten();
        let style = format!(" class=\"key\" style=\"font-size: {}pt\"", fitting_size(&cells));
        let body = format!(
            "{}{}{}",
            self.drawings[1],
            lines.map(|line| format!("<p>{}</p>", escape(&line))).collect::<String>(),
            self.table(lang, 7, &style, &rows),
        );
        self.page(lang, &format!("<strong>{}</strong>", lang.sheet_key()), &body)
    }

    /// The round, its pick, F, G and H, the open list after it, and the other ties.
    fn answer_row(&self, round: Round) -> Vec<String> {
        let (at_pick, after) = (
            self.timeline.view(Moment::In(round, Phase::Pick)),
            self.timeline.view(Moment::end_of(round)),
        );
        let Some(pick) = at_pick.current() else { return Vec::new() };
        let (problem, figures) = (at_pick.problem(), at_pick.problem().shown_values());
        let open = after.open_list(usize::MAX).into_iter().filter_map(|id| after.score(id));
        let open: Vec<String> =
            open.map(|cell| figures.entry(by_hand(problem, cell.id), cell)).collect();
        let ties: Vec<NodeId> =
            at_pick.ties().into_iter().filter(|&tied| tied != pick.id).collect();
        let ties = ties
            .into_iter()
            .map(|id| by_hand(problem, id))
            .collect::<Vec<_>>()
            .join(separator(problem));
        let [f, g, h] = figures.texts(pick);
        vec![
            round.to_string(),
            by_hand(problem, pick.id),
            f,
            g,
            h,
            open.join(separator(problem)),
            ties,
        ]
    }

    /// The style sheet repeats the header on every page that the body runs on to.
    fn page(&self, lang: Lang, right: &str, body: &str) -> String {
        let title = escape(&self.title.clone().unwrap_or_else(|| lang.sheet_title()));
        let rules = lang.rules_summary(self.timeline.problem().rules());
        let about = [
            if self.has_seed {
                lang.sheet_seed(self.number())
            } else {
                lang.sheet_number(self.number())
            },
            rules,
        ];
        format!(
            "<header><div><hgroup><h1>{title}</h1><p>{}</p></hgroup>{right}</div></header><main>{body}</main>",
            escape(&about.join(" · "))
        )
    }

    fn table(&self, lang: Lang, columns: usize, attributes: &str, rows: &str) -> String {
        let headings = lang.round_headings(self.timeline.problem(), lang.column_ties());
        let headings: String =
            headings.iter().take(columns).map(|heading| format!("<th>{heading}</th>")).collect();
        format!(
            "<table{attributes}><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>"
        )
    }
}

/// A node as it is quickest to write.
fn by_hand(problem: &Problem, id: NodeId) -> String {
    let is_digits = problem
        .puzzle()
        .is_some_and(|puzzle| puzzle.shape.is_small() && puzzle.shape.width == puzzle.shape.height);
    if is_digits { problem.label(id).replace([' ', '/'], "") } else { problem.label(id) }
}

fn drawings(timeline: &Timeline, lang: Lang) -> Result<[String; 2], Bilingual> {
    let problem = timeline.problem();
    let [start, end] = [Moment::Start, Moment::End]
        .map(|moment| Scene::new(timeline, moment, ViewOptions::default()));
    let tree = |scene| -> Box<dyn Drawing> {
        Box::new(TreeDrawing::new(scene, 40, lang, ColorMode::Black))
    };
    let map = || {
        svg::of_map(timeline, ViewOptions::default(), lang, ColorMode::Black)
            .ok_or_else(|| in_both_languages(Lang::too_large_to_draw))
    };
    let is_puzzle = problem.puzzle().is_some();
    let blank = if is_puzzle { tree(&start) } else { map()? };
    let key = if problem.generates_ids() { tree(&end) } else { map()? };
    // A cell of 60 units prints 14 mm wide, which is room to write in. A key needs less.
    let scales = match problem.kind() {
        ProblemKind::Grid => [23, 19],
        ProblemKind::Graph => [18, 14],
        ProblemKind::Puzzle => [26, 13],
    };
    let cells = [if is_puzzle { blank.scene(&start) } else { String::new() }, key.scene(&end)];
    Ok([(0, blank), (1, key)].map(|(index, drawing)| {
        let width = (drawing.size().0 * scales[index] / 100).min(180);
        let place = if width < 125 { "float: left; margin: 0 4mm 2mm 0" } else { "" };
        drawing.svg(&format!("style=\"width: {width}mm; {place}\""), &cells[index])
    }))
}

/// The largest type, in points, in which a key's rows fit the page under its grid.
fn fitting_size(rows: &[Vec<String>]) -> f64 {
    // All in millimeters, as the style sheet has them.
    const POINT: f64 = 0.353;
    const LIST_WIDTHS: [f64; 2] = [92.0, 38.0];
    const ROOM: f64 = 160.0;
    let height = |size: f64| {
        let lines = |(list, width): (&String, f64)| {
            let entry = (list.len() + 1).div_ceil(list.split(' ').count());
            // A list is mostly brackets and commas, and its characters average half the size.
            let per_line = (width / (entry as f64 * 0.52 * size * POINT)).floor().max(1.0);
            (list.split(' ').count() as f64 / per_line).ceil()
        };
        let row = |cells: &Vec<String>| {
            cells.iter().skip(5).zip(LIST_WIDTHS).map(lines).fold(1.0, f64::max)
                * 1.15
                * size
                * POINT
                + 0.7
        };
        rows.iter().map(row).sum::<f64>()
    };
    // What does not fit even in small type runs on in type that can be read.
    [9.0, 8.0, 7.0, 6.5, 6.0, 5.5, 5.0, 4.5]
        .into_iter()
        .find(|&size| height(size) <= ROOM)
        .unwrap_or(8.0)
}

/// A line to write on, or to type into.
fn field(key: &str, label: &str) -> String {
    format!("<label class=\"blank\">{label}<input name=\"{key}\"></label>")
}

/// A table row, filled out with empty cells.
fn row(cells: &[String], columns: usize) -> String {
    let cell =
        |column| format!("<td>{}</td>", escape(cells.get(column).map_or("", String::as_str)));
    format!("<tr>{}</tr>", (0..columns).map(cell).collect::<String>())
}

pub fn exercises(sheets: &[Sheet], lang: Lang) -> String {
    // Each sheet is a form of its own, so that its radio buttons are too.
    let pages = sheets.iter().map(|sheet| {
        format!(
            "<form autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\">{}</form>",
            sheet.exercise(lang)
        )
    });
    document(
        lang,
        &lang.sheet_title(),
        pages,
        concat!("<script>\n", include_str!("worksheet.js"), "</script>\n"),
    )
}

pub fn answers(sheets: &[Sheet], lang: Lang) -> String {
    document(lang, &lang.sheet_key(), sheets.iter().map(|sheet| sheet.answers(lang)), "")
}

fn document(lang: Lang, title: &str, pages: impl Iterator<Item = String>, script: &str) -> String {
    let pages: String = pages.map(|page| format!("<section>{page}</section>\n")).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><title>{title}</title>\n<style>\n{}</style></head>\n<body>\n{pages}{script}</body>\n</html>\n",
        lang.choose("en", "zh-CN"),
        include_str!("worksheet.css")
    )
}

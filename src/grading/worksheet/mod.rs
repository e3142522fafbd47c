//! Exercises to print, one to a page, or to fill in on screen, and their answers.

pub mod embedded_problem;

use embedded_problem::EmbeddedProblem;
use maud::{Markup, PreEscaped, html};

use crate::export::markup::{document, printable};
use crate::export::svg::{ColorMode, Drawing, TreeDrawing};
use crate::export::{path_text, svg};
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

/// The columns of a table are the round, the pick, F, G and H, then the open list, then the ties.
const COLUMNS_BEFORE_LISTS: usize = 5;
const COLUMNS_WITH_OPEN_LIST: usize = 6;
const ALL_COLUMNS: usize = 7;

/// As many rows as fit under the map, each tall enough to write in.
const MAX_ROWS_PER_TABLE: usize = 20;
const MAX_TABLES_SIDE_BY_SIDE: usize = 3;
/// The number of rows is rounded up to a multiple of this.
const ROW_COUNT_STEP: u32 = 5;
const MAX_GOALS_NAMED: usize = 8;

/// The height that the text leaves for the map and the table, in a font as wide as DejaVu Sans.
const MAP_AND_TABLE_HEIGHT_MM: f64 = 169.0;
const ROW_HEIGHT_MM: f64 = 5.7;
const MIN_GRAPH_HEIGHT_MM: f64 = 70.0;

pub struct Sheet {
    title: Option<String>,
    has_seed: bool,
    set: EmbeddedProblem,
    timeline: Timeline,
    /// The map to fill in, and the same with its answers.
    drawings: [Markup; 2],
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

    /// The header and the body of a sheet or of its key. `beside_title` goes at the top right.
    /// The style sheet repeats the header on every printed page that the body runs on to.
    fn with_header(&self, lang: Lang, beside_title: Markup, body: Markup) -> Markup {
        let title = self.title.clone().unwrap_or_else(|| lang.sheet_title());
        let number = if self.has_seed {
            lang.sheet_seed(self.number())
        } else {
            lang.sheet_number(self.number())
        };
        let rules = lang.rules_summary(self.timeline.problem().rules());
        html! {
            header {
                div {
                    hgroup {
                        h1 { (printable(&title)) }
                        p { (number) " · " (printable(&rules)) }
                    }
                    (beside_title)
                }
            }
            main { (body) }
        }
    }

    /// The head and the body of a table of rounds.
    fn table_contents(&self, lang: Lang, column_count: usize, rows: &[Markup]) -> Markup {
        let headings = lang.round_headings(self.timeline.problem(), lang.column_ties());
        html! {
            thead {
                tr {
                    @for heading in headings.iter().take(column_count) { th { (heading) } }
                }
            }
            tbody {
                @for row in rows { (row) }
            }
        }
    }
}

/// A node as it is quickest to write.
fn by_hand(problem: &Problem, id: NodeId) -> String {
    let is_digits = problem
        .puzzle()
        .is_some_and(|puzzle| puzzle.shape.is_small() && puzzle.shape.width == puzzle.shape.height);
    if is_digits { problem.label(id).replace([' ', '/'], "") } else { problem.label(id) }
}

fn drawings(timeline: &Timeline, lang: Lang) -> Result<[Markup; 2], Bilingual> {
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
        // Safe: a drawing escapes every name that it writes into its SVG.
        PreEscaped(drawing.svg(&format!("style=\"width: {width}mm; {place}\""), &cells[index]))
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

/// A table row with these cells, padded with empty ones.
fn filled_row(cells: &[String], column_count: usize) -> Markup {
    html! {
        tr {
            @for column in 0..column_count {
                td { (printable(cells.get(column).map_or("", String::as_str))) }
            }
        }
    }
}

/// The HTML file with the exercises, one to a printed page.
pub fn exercises(sheets: &[Sheet], lang: Lang) -> String {
    let body = html! {
        body {
            @for sheet in sheets {
                section {
                    // Each sheet is its own form, so that its radio buttons are their own groups.
                    form autocomplete="off" autocapitalize="off" spellcheck="false" {
                        (exercise(sheet, lang))
                        (sheet.set.html())
                    }
                }
                "\n"
            }
            // Safe: the script is our own file, compiled into the program.
            script { (PreEscaped(include_str!("worksheet.js"))) }
        }
    };
    document(lang, &lang.sheet_title(), include_str!("worksheet.css"), body)
}

fn exercise(sheet: &Sheet, lang: Lang) -> Markup {
    let problem = sheet.timeline.problem();

    // A long search leaves out the open list, so that its tables can stand side by side.
    let row_count = row_count(&sheet.timeline);
    let has_open_list = row_count <= MAX_ROWS_PER_TABLE;
    let column_count = if has_open_list { COLUMNS_WITH_OPEN_LIST } else { COLUMNS_BEFORE_LISTS };
    let table_count = row_count.div_ceil(MAX_ROWS_PER_TABLE).min(MAX_TABLES_SIDE_BY_SIDE);
    let rows_per_table = row_count.div_ceil(table_count);
    let rows = rows_to_fill_in(sheet, lang, row_count, column_count);

    let student_details = html! {
        @for (name, label) in lang.sheet_blanks() { (text_field(name, label)) }
    };
    let body = html! {
        div style=[map_height_style(problem, rows_per_table)] { (sheet.drawings[0]) }
        ul {
            @for rule in lang.rules_in_words(problem) { li { (printable(&rule)) } }
        }
        p class="task" { (printable(&task(problem, lang, has_open_list))) }
        div class="rounds" {
            @for table_rows in rows.chunks(rows_per_table) {
                table { (sheet.table_contents(lang, column_count, table_rows)) }
            }
        }
        (final_questions(sheet, lang))
    };
    sheet.with_header(lang, student_details, body)
}

/// How many rows a student gets. There are always spare ones, so that the number of rows does not
/// give the number of rounds away.
fn row_count(timeline: &Timeline) -> usize {
    let problem = timeline.problem();
    let min_rows = match problem.kind() {
        ProblemKind::Graph => 10,
        ProblemKind::Grid | ProblemKind::Puzzle => 15,
    };

    // The sheet states the tie rule, so it needs room for that search as well as the file's picks.
    let by_tie_rule = Timeline::finished(&problem.instance(), problem.rules().without_picks());
    let rounds = by_tie_rule.rounds().max(timeline.rounds()).min(MAX_ROUNDS);
    (rounds.0 + 1).next_multiple_of(ROW_COUNT_STEP).max(min_rows) as usize
}

/// The rows of the exercise. The first is filled in, as an example.
fn rows_to_fill_in(
    sheet: &Sheet,
    lang: Lang,
    row_count: usize,
    column_count: usize,
) -> Vec<Markup> {
    let headings = lang.round_headings(sheet.timeline.problem(), String::new());
    let row = |round: usize| {
        if round == 1 && sheet.timeline.rounds() > Round(0) {
            return filled_row(&sheet.answer_row(Round(1)), column_count);
        }
        html! {
            tr {
                td { (round) }
                @for heading in &headings[1..column_count] {
                    td { input aria-label={ (round) " " (heading) }; }
                }
            }
        }
    };
    (1..=row_count).map(row).collect()
}

/// A limit on the height of the map. Nobody writes on a graph, so it may shrink a little to keep
/// the sheet on one page.
fn map_height_style(problem: &Problem, rows_per_table: usize) -> Option<String> {
    let may_shrink = match problem.kind() {
        ProblemKind::Graph => true,
        ProblemKind::Grid | ProblemKind::Puzzle => false,
    };
    let table_height = ROW_HEIGHT_MM * (rows_per_table + 1) as f64;
    let room = MAP_AND_TABLE_HEIGHT_MM - table_height;
    (may_shrink && room >= MIN_GRAPH_HEIGHT_MM).then(|| format!("--room: {room:.0}mm"))
}

/// What the student is asked to do.
fn task(problem: &Problem, lang: Lang, has_open_list: bool) -> String {
    let kind = problem.kind();
    let start = name(problem, problem.start());
    let goals = name_list(problem, problem.goals().into_iter(), MAX_GOALS_NAMED);
    let search = match kind {
        ProblemKind::Grid => lang.sheet_task(kind, &start, &goals),
        ProblemKind::Graph if problem.is_tree() => lang.sheet_task_on_tree(kind, &start, &goals),
        ProblemKind::Graph => lang.sheet_task_on_graph(kind, &start, &goals),
        ProblemKind::Puzzle => lang.sheet_task_on_puzzle(),
    };
    let open_list = if has_open_list { lang.sheet_open_column(kind) } else { String::new() };
    lang.join(&[search, open_list])
}

/// The fields for the path and its cost, any questions about H, and how to hand the sheet in.
fn final_questions(sheet: &Sheet, lang: Lang) -> Markup {
    let kind = sheet.timeline.problem().kind();
    html! {
        p class="result" {
            (text_field("path", &lang.sheet_path()))
            (text_field("cost", &lang.sheet_cost()))
        }
        p class="questions" {
            @if sheet.asks_about_h() {
                (yes_or_no("admissible", &lang.is_admissible(kind), lang))
                (yes_or_no("consistent", &lang.is_consistent(kind), lang))
            }
        }
        p class="hand-in" {
            button type="button" { (lang.sheet_save()) }
            (printable(&lang.hand_in(sheet.number())))
        }
    }
}

/// A line to write on, or to type into. `name` is its key in the saved answer.
fn text_field(name: &str, label: &str) -> Markup {
    html! { label class="blank" { (label) input name=(name); } }
}

fn yes_or_no(name: &str, question: &str, lang: Lang) -> Markup {
    html! {
        span {
            (question) " "
            label { input type="radio" name=(name) value="yes"; (lang.yes()) }
            label { input type="radio" name=(name) value="no"; (lang.no()) }
        }
    }
}

/// The HTML file with the answer keys, one to a printed page.
pub fn answers(sheets: &[Sheet], lang: Lang) -> String {
    let body = html! {
        body {
            @for sheet in sheets {
                section { (answer_key(sheet, lang)) }
                "\n"
            }
        }
    };
    document(lang, &lang.sheet_key(), include_str!("worksheet.css"), body)
}

fn answer_key(sheet: &Sheet, lang: Lang) -> Markup {
    let rounds = sheet.timeline.rounds().so_far();
    let answers: Vec<Vec<String>> = rounds.map(|round| sheet.answer_row(round)).collect();
    let rows: Vec<Markup> = answers.iter().map(|cells| filled_row(cells, ALL_COLUMNS)).collect();
    let has_ties = answers.iter().any(|cells| cells.last().is_some_and(|ties| !ties.is_empty()));

    let body = html! {
        (sheet.drawings[1])
        @for paragraph in conclusions(sheet, lang) { p { (printable(&paragraph)) } }
        @if has_ties { p { (printable(&lang.sheet_other_ties())) } }
        table class="key" style={ "font-size: " (fitting_size(&answers).to_string()) "pt" } {
            (sheet.table_contents(lang, ALL_COLUMNS, &rows))
        }
    };
    sheet.with_header(lang, html! { strong { (lang.sheet_key()) } }, body)
}

/// The path, the result, and the answers to any questions about H.
fn conclusions(sheet: &Sheet, lang: Lang) -> Vec<String> {
    let problem = sheet.timeline.problem();
    let mut paragraphs = Vec::new();

    if let Some(path) = sheet.timeline.ending().and_then(NodeEnding::path) {
        paragraphs.push(lang.path_is(&path_text(problem, path)));
    }

    let result: Vec<String> =
        lang.result(&sheet.timeline).into_iter().map(|sentence| sentence.text).collect();
    paragraphs.push(spelled_out(problem, &lang.join(&result)));

    if sheet.asks_about_h() {
        // One example of each kind of error is enough.
        let check = HeuristicCheck::finished(problem, &Distances::finished(problem), 1);
        let sentences: Vec<String> =
            lang.audit(problem, &check).into_iter().map(|sentence| sentence.text).collect();
        paragraphs.push(sentences.join(lang.choose(" · ", "；")));
    }
    paragraphs
}

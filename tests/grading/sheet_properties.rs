//! Seeded property tests of how saved sheets are scored, with simulated students on grids, graphs
//! and puzzles under many rules.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::student::{COLUMNS, Exercise, Habit, Paper, number, solve};
use crate::support::{Folder, SeededRng, strings};

const SHEETS_PER_RULE_SET: usize = 8;

/// The arguments of `worksheet`. Dijkstra's algorithm and breadth-first search make a grid's sheet
/// too long for an open-list column, and the lesson `no-path` has no path.
const RULE_SETS: [&str; 21] = [
    "--kind grid",
    "--kind grid --rules diagonal",
    "--kind grid --rules benchmark",
    "--kind grid --rules simple",
    "--kind grid --algorithm dijkstra",
    "--kind grid --algorithm greedy",
    "--kind grid --algorithm bfs",
    "--kind grid --algorithm dfs",
    "no-path",
    "--kind graph",
    "--kind graph --update reopen --h-kind inconsistent",
    "--kind graph --rules simple",
    "--kind graph --algorithm dijkstra",
    "--kind graph --algorithm greedy",
    "--kind graph --algorithm bfs",
    "--kind graph --algorithm dfs",
    "--kind graph --search tree",
    "--kind graph --search acyclic",
    "--kind puzzle",
    "--kind puzzle --rounds 8",
    "--kind puzzle --search tree",
];

const GARBAGE: [&str; 8] =
    ["???", "(5,0", "13 steps", "<b>x</b>", "=1+", "不知道", "12..5", "path: S"];

/// The sheets of one rule set.
struct Homework {
    page: String,
    exercises: Vec<Exercise>,
}

/// A field, as its round (0 below the table) and its name.
type Place = (usize, String);

impl Homework {
    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Homework>> = LazyLock::new(|| RULE_SETS.map(Homework::new).into());
        &ALL
    }

    fn new(flags: &str) -> Self {
        let folder = Folder::new();
        let command = format!("worksheet -o a.html --seed 1 --count {SHEETS_PER_RULE_SET} {flags}");
        let output = folder.run(&command.split(' ').collect::<Vec<_>>());
        assert_eq!(output.status, 0, "{flags}: {}", output.stderr);
        let page = folder.read("a.html");
        Self { exercises: Exercise::all_in(&page, flags), page }
    }

    /// The JSON of `check` for each paper. Its `context` describes the case for a failed assertion.
    fn mark<'a>(&self, papers: impl IntoIterator<Item = &'a Paper>) -> Vec<Value> {
        let texts: Vec<String> = papers.into_iter().map(Paper::text).collect();
        if texts.is_empty() {
            return Vec::new();
        }
        let folder = Folder::new();
        folder.write("a.html", &self.page);
        fs::create_dir(folder.path().join("answers")).unwrap();
        for (index, text) in texts.iter().enumerate() {
            folder.write(&format!("answers/{index:05}.txt"), text);
        }
        let output = folder.run(&["check", "--sheets", "a.html", "answers", "--json"]);
        let mut marks = output.json().as_array().unwrap().clone();
        assert_eq!(marks.len(), texts.len());
        for (mark, text) in marks.iter_mut().zip(texts) {
            mark["context"] = format!("{}\n{text}\n{mark}", self.exercises[0].flags).into();
        }
        marks
    }

    /// Each sheet, solved this many times by a student whose habit `choose_habit` gives.
    fn papers(
        &self,
        copies: usize,
        rng: &mut SeededRng,
        choose_habit: impl Fn(&mut SeededRng) -> Habit,
    ) -> Vec<(&Exercise, Paper)> {
        let mut papers = Vec::new();
        for exercise in &self.exercises {
            for _ in 0..copies {
                papers.push((exercise, solve(exercise, choose_habit(rng), rng)));
            }
        }
        papers
    }

    fn correct_papers(&self, copies: usize, rng: &mut SeededRng) -> Vec<Paper> {
        self.papers(copies, rng, |_| Habit::Careful).into_iter().map(|(_, paper)| paper).collect()
    }
}

fn context(mark: &Value) -> &str {
    mark["context"].as_str().unwrap()
}

fn score(mark: &Value) -> f64 {
    mark["score"].as_f64().unwrap_or_else(|| panic!("no score: {}", context(mark)))
}

fn places(list: &Value) -> BTreeSet<Place> {
    let place = |item: &Value| {
        (item["round"].as_u64().unwrap_or(0) as usize, item["field"].as_str().unwrap().to_owned())
    };
    list.as_array().unwrap().iter().map(place).collect()
}

/// The wrong fields of the table.
fn table_errors(mark: &Value) -> BTreeSet<Place> {
    places(&mark["errors"]).into_iter().filter(|(round, _)| *round > 0).collect()
}

/// Every field that the student has filled in, except the last open list, which is not scored.
fn scored_places(paper: &Paper) -> Vec<Place> {
    let mut places: Vec<Place> = paper.results.keys().map(|key| (0, (*key).to_owned())).collect();
    for (round, row) in (1..).zip(&paper.rows).skip(1) {
        for (name, text) in COLUMNS.into_iter().zip(row) {
            if !text.is_empty() && (name != "open" || round < paper.rows.len()) {
                places.push((round, name.to_owned()));
            }
        }
    }
    places
}

fn field<'a>(paper: &'a mut Paper, (round, name): &Place) -> &'a mut String {
    match COLUMNS.iter().position(|column| column == name) {
        Some(column) => &mut paper.rows[round - 1][column],
        None => paper.results.get_mut(name.as_str()).unwrap(),
    }
}

fn with_field(paper: &Paper, place: &Place, text: &str) -> Paper {
    let mut changed = paper.clone();
    text.clone_into(field(&mut changed, place));
    changed
}

#[test]
fn the_rule_sets_cover_sheets_without_lists_and_without_a_path() {
    let exercises = || Homework::all().iter().flat_map(|homework| &homework.exercises);
    assert!(exercises().filter(|exercise| !exercise.has_open_list).count() >= 8);
    let rng = &mut SeededRng::new(0);
    assert!(
        exercises().any(|exercise| solve(exercise, Habit::Careful, rng).results["path"] == "none")
    );
}

#[test]
fn a_correct_sheet_scores_1_however_its_ties_are_broken() {
    let rng = &mut SeededRng::new(1);
    for homework in Homework::all() {
        for mark in homework.mark(&homework.correct_papers(4, rng)) {
            let is_perfect =
                mark["correct"] == true && mark["complete"] == true && score(&mark) == 1.0;
            assert!(is_perfect && strings(&mark["likely"]).is_empty(), "{}", context(&mark));
        }
    }
}

#[test]
fn an_untouched_sheet_scores_0_and_copying_row_1_earns_little() {
    let rng = &mut SeededRng::new(2);
    for homework in Homework::all() {
        let mut papers = homework.correct_papers(1, rng);
        for paper in &mut papers {
            paper.rows.truncate(1);
            paper.results.clear();
        }
        for mark in homework.mark(&papers) {
            assert!(score(&mark) == 0.0 && mark["correct"] == false, "{}", context(&mark));
            assert!(strings(&mark["checked"]).is_empty(), "{}", context(&mark));
        }

        for paper in &mut papers {
            paper.rows = vec![paper.rows[0].clone(); rng.choose(&[10, 15, 30])];
        }
        for mark in homework.mark(&papers) {
            assert!(score(&mark) < 0.15, "{}", context(&mark));
        }
    }
}

#[test]
fn every_sheet_gets_a_score_whatever_is_in_its_fields() {
    let rng = &mut SeededRng::new(3);
    for homework in Homework::all() {
        let mut papers = homework.correct_papers(3, rng);
        for paper in &mut papers {
            // Texts from other fields can often be parsed, and so lead the marking astray.
            let mut texts: Vec<String> = paper.rows.concat();
            texts.extend(
                GARBAGE
                    .into_iter()
                    .chain(["inf", "(99,99)", "1e+400", "0*inf", "-"])
                    .map(str::to_owned),
            );
            let odds = rng.choose(&[1, 2, 8]);
            for place in scored_places(paper) {
                if rng.one_in(odds) {
                    *field(paper, &place) = rng.choose(&texts);
                }
            }
        }
        for mark in homework.mark(&papers) {
            assert!((0.0..=1.0).contains(&score(&mark)), "{}", context(&mark));
        }
    }
}

#[test]
fn a_garbled_field_costs_what_a_blank_one_does_and_no_other_field() {
    let rng = &mut SeededRng::new(4);
    for homework in Homework::all() {
        let mut cases = Vec::new();
        for paper in homework.correct_papers(6, rng) {
            let place = rng.choose(&scored_places(&paper));
            // Where there is no path, either `none` earns both of its fields.
            if place.0 > 0 || paper.results["path"] != "none" {
                cases.push((
                    with_field(&paper, &place, ""),
                    with_field(&paper, &place, rng.choose(&GARBAGE)),
                    place,
                ));
            }
        }
        let blank_marks = homework.mark(cases.iter().map(|(blank, ..)| blank));
        let garbled_marks = homework.mark(cases.iter().map(|(_, garbled, _)| garbled));

        for ((blank, garbled), (.., place)) in blank_marks.iter().zip(&garbled_marks).zip(cases) {
            let both = format!("{}\n{}", context(blank), context(garbled));
            let only_place = BTreeSet::from([place]);
            assert!(score(blank) < 1.0 && score(blank) == score(garbled), "{both}");
            assert!(blank["correct"] == true && blank["complete"] == false, "{both}");
            assert_eq!(places(&blank["blanks"]), only_place, "{both}");
            assert_eq!(places(&garbled["errors"]), only_place, "{both}");
            assert!(places(&garbled["blanks"]).is_empty(), "{both}");
            assert!(strings(&garbled["likely"]).is_empty(), "{both}");
        }
    }
}

#[test]
fn several_blank_fields_are_never_called_errors() {
    let rng = &mut SeededRng::new(5);
    for homework in Homework::all() {
        let mut papers = homework.correct_papers(3, rng);
        for paper in &mut papers {
            let last_pick = (paper.rows.len(), "pick".to_owned());
            for place in scored_places(paper) {
                if place != last_pick && rng.one_in(4) {
                    field(paper, &place).clear();
                }
            }
        }
        for mark in homework.mark(&papers) {
            assert!(places(&mark["errors"]).is_empty(), "{}", context(&mark));
        }
    }
}

/// A wrong text for a field of the table, which can still be parsed.
fn miswrite(paper: &Paper, (round, name): &Place, rng: &mut SeededRng) -> String {
    let text = field(&mut paper.clone(), &(*round, name.clone())).clone();
    let raised = |value: &str| number(value.parse::<f64>().unwrap() + 1.0);
    match name.as_str() {
        // The start is open again only in tree search.
        "pick" => paper.rows[0][0].clone(),
        "open" => {
            let mut items: Vec<String> = text.split(", ").map(str::to_owned).collect();
            let item = items.remove(rng.below(items.len()));
            if let Some((node, f)) = item.split_once(':')
                && rng.one_in(2)
            {
                items.push(format!("{node}:{}", raised(f)));
            }
            if items.is_empty() { "none".to_owned() } else { items.join(", ") }
        }
        _ => raised(&text),
    }
}

#[test]
fn an_isolated_slip_costs_only_its_own_field() {
    let rng = &mut SeededRng::new(6);
    for homework in Homework::all() {
        let mut cases = Vec::new();
        for paper in homework.correct_papers(8, rng) {
            let place = rng.choose(&scored_places(&paper));
            if place.0 > 0 && (place.1 != "pick" || !homework.exercises[0].has("tree")) {
                cases.push((with_field(&paper, &place, &miswrite(&paper, &place, rng)), place));
            }
        }
        let marks = homework.mark(cases.iter().map(|(paper, _)| paper));
        for (mark, (_, place)) in marks.iter().zip(cases) {
            if place.1 == "pick" {
                assert!(strings(&mark["likely"]).is_empty(), "{}", context(mark));
            }
            assert_eq!(places(&mark["errors"]), BTreeSet::from([place]), "{}", context(mark));
            assert!(places(&mark["blanks"]).is_empty(), "{}", context(mark));
        }
    }
}

#[test]
fn a_slip_that_is_carried_forward_costs_its_field_the_skipped_rounds_and_the_result() {
    let rng = &mut SeededRng::new(7);
    let mut slip_count = 0;
    for homework in Homework::all() {
        for slip in [Habit::WrongSum, Habit::MissedNeighbor, Habit::MiscountedH, Habit::WrongPick] {
            let mut cases = homework.papers(4, rng, |rng| slip(2 + rng.below(4)));
            cases.retain(|(_, paper)| paper.slip_round.is_some() && paper.is_finished);
            let marks = homework.mark(cases.iter().map(|(_, paper)| paper));
            for (mark, (exercise, paper)) in marks.iter().zip(&cases) {
                slip_count += usize::from(check_carried_slip(mark, exercise, paper, slip(0)));
            }
        }
    }
    assert!(slip_count > 1500, "only {slip_count} slips showed");
}

/// Returns whether the slip shows on the sheet at all.
fn check_carried_slip(mark: &Value, exercise: &Exercise, paper: &Paper, slip: Habit) -> bool {
    let slip_round = paper.slip_round.unwrap();
    let mut errors = table_errors(mark);
    let is_shown = !errors.is_empty();
    let message = format!("{slip:?} in round {slip_round}: {}", context(mark));
    assert!(errors.iter().all(|&(round, _)| round >= slip_round), "{message}");

    let lists_numbers = exercise.has_open_list && exercise.uses_f();
    let mut forgive_one = |name: &str| {
        let first = errors.iter().find(|(_, field)| field == name).cloned();
        first.is_some_and(|place| errors.remove(&place))
    };
    match slip {
        // The last list is not scored, and `none` there is taken for a blank.
        Habit::MissedNeighbor(_) if exercise.has_open_list && slip_round == paper.rows.len() => {
            forgive_one("open");
        }
        Habit::WrongPick(_) => assert!(forgive_one("pick"), "{message}"),
        Habit::MissedNeighbor(_) if exercise.has_open_list => {
            assert!(forgive_one("open"), "{message}")
        }
        Habit::WrongSum(_) if lists_numbers && !exercise.has("greedy") => {
            assert!(forgive_one("open"), "{message}")
        }
        Habit::MiscountedH(_) if lists_numbers => {
            assert!(forgive_one("open"), "{message}");
            while forgive_one("h") {}
        }
        // The slip is not written down where it is made. It shows in the node's own row, and may
        // make the student pass over a node.
        _ => {
            forgive_one(if slip == Habit::MiscountedH(0) { "h" } else { "g" });
            if !exercise.has_open_list {
                forgive_one("pick");
            }
        }
    }
    assert!(errors.is_empty(), "{errors:?} after {message}");

    let is_skipped_round = |&(round, _): &Place| round > paper.rows.len();
    assert!(places(&mark["blanks"]).iter().all(is_skipped_round), "{message}");
    is_shown
}

#[test]
fn a_mistake_that_is_made_from_round_2_on_is_named() {
    const MISCONCEPTIONS: [&str; 7] = [
        "h-in-g",
        "last-edge",
        "no-update",
        "early-stop",
        "ignores-g",
        "ignores-h",
        "wrong-heuristic",
    ];
    let rng = &mut SeededRng::new(8);
    for misconception in MISCONCEPTIONS {
        let mut named_count = 0;
        for homework in Homework::all() {
            if homework.exercises[0].has("--algorithm") {
                continue;
            }
            let mut cases = homework.papers(2, rng, |_| Habit::Always(misconception));
            cases.retain(|(_, paper)| paper.is_finished);
            for mark in homework.mark(cases.iter().map(|(_, paper)| paper)) {
                // On some sheets the mistake makes no difference to the table.
                let is_named = strings(&mark["likely"]).contains(&misconception);
                assert_eq!(
                    is_named,
                    !table_errors(&mark).is_empty(),
                    "{misconception}: {}",
                    context(&mark)
                );
                named_count += usize::from(is_named);
            }
        }
        assert!(named_count >= 20, "{misconception} was named only {named_count} times");
    }
}

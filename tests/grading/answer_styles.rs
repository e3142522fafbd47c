//! Tests that `check` understands the many ways in which students write down a search.
//!
//! Each style is a template. It is filled in from the reference A*, once correctly and once with
//! an error in each value that it shows. `check` may refuse an answer as unreadable, but it must
//! never mark a correct answer wrong or a wrong answer correct.

use std::collections::BTreeMap;

use astar_lab::grid::{Map, Pos};
use astar_lab::mapfile::MapFile;
use serde_json::Value;

use crate::support::reference::{RoundRecord, Setup};
use crate::support::{Folder, SeededRng, map_file_text, run, shared_path, strings};

/// A template for an answer. It can contain these placeholders:
///
/// | Placeholder | Meaning |
/// |---|---|
/// | `<n>` | the number of the round |
/// | `<p>`, `<x>`, `<y>` | the picked cell, and its coordinates |
/// | `<f>`, `<g>`, `<h>`, `<from>` | the picked cell's F, G, H and parent |
/// | `<b>`, `<o>` | the open list before the round, and after it |
/// | `<of>`, `<size>` | the open list after the round with each F, and its length |
/// | `<c>` | the closed list |
/// | `<a>` | the cells that the round added or improved |
/// | `<start>`, `<goal>` | the start and the goal |
/// | `<path>`, `<back>`, `<cost>` | the path, the path in reverse, and its cost |
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Style {
    header: &'static str,
    /// Repeated once for each round.
    round: &'static str,
    footer: &'static str,
}

const fn style(header: &'static str, round: &'static str, footer: &'static str) -> Style {
    Style { header, round, footer }
}

/// Styles in which a correct answer must be accepted.
#[rustfmt::skip]
const READABLE_STYLES: &[Style] = &[
    style("", "close <p>\n", ""),
    style("", "after that <p>\n", ""),
    style("", "Grab <x>,<y>\n", ""),
    style("", "<n>. <p> F=<f> G=<g> H=<h>\n", "Path: <path>\nCost: <cost>"),
    style("", "<n>. <p> f(n) = g(n) + h(n) = <g> + <h> = <f>\n", "Result: <path>"),
    style("", "f<p> = <f>\n", "The path is <path>, and it costs <cost>."),
    style("", "F=<f> <p> ", ""),
    style("", "<p>[<f>] → ", ""),
    style("", "<p> <g> <h> <f>\n", "<path>"),
    style("", "<n>\n<p>\n<f>\n<g>\n<h>\n", ""),
    style("", "<n>) <p> (<g>+<h>)\n", "Back: <back>"),
    style("", "<n>: <p> parent <from>\n", "Path:\n<path>"),
    style("", "<n>: <p> <- <from>\n", ""),
    style("", "<p> from <from>, g/h/f = <g>/<h>/<f>\n", ""),
    style("", "Step <n>: row <y>, column <x>\n", ""),
    style("", "<y>行<x>列\n", ""),
    style("[", "{\"x\": <x>, \"y\": <y>, \"f\": <f>},\n", "]"),
    style("{\"picks\": [", "[<x>, <y>], ", "], \"cost\": <cost>}"),
    style("", "Round <n>\nPick: <p>\nF: <f>\nG: <g>\nOpen: <o>\nClosed: <c>\n\n", "Total cost = <cost>"),
    style("", "--- Round <n> ---\nopen = [<b>]\ncurrent = <p>\ncost: <g>\n", ""),
    style("Open: <start>\n", "Pick <p>\nClose <p>\nExpand <p>\nOpen: <of>\n", ""),
    style("", "<n>. open: <b> -> pick <p>\n", ""),
    style("", "<n>. pick <p>, add <a>\n", ""),
    style("", "<n>. take <p> from open and put it in closed\n    neighbors: <a>\n", ""),
    style("", "Expand <p>: <a>\n", ""),
    style("", "OPEN = {<of>}  CLOSED = {<c>}\n", ""),
    style("", "第<n>轮：选出<p>，F=<f>，父节点<from>\nOpenList：<of>\nCloseList：<c>\n", "路径：<path>，代价为<cost>"),
    style("", "第 <n> 步 从开启列表取出 <p> 放入关闭列表\n", ""),
    style("Round,Selected,F,G,H\n", "<n>,<p>,<f>,<g>,<h>\n", "Path,<path>"),
    style("open,H,G,y,x,round\n", "\"<of>\",<h>,<g>,<y>,<x>,<n>\n", ""),
    style("Node\tOpen\tF\tParent\n", "<p>\t<of>\t<f>.0E+00\t<from>\n", ""),
    style("Turn;Winner;Parent;G\n", "<n>;<p>;<from>;<g>\n", ""),
    style("Round Node Parent G H F\n", "<n> <p> <from> <g> <h> <f>\n", "Cost <cost>"),
    style("Step\tOpen\tCurrent\tClosed\n", "<n>\t<b>\t<p>\t<c>\n", ""),
    style("Step\tOpen\tClosed\n", "<n>\t<of>\t<c>\n", ""),
    style("| # | Expanded | Frontier |\n|---|---|---|\n", "| <n> | <p> | <of> |\n", ""),
    style("round & pick & $g$ & $h$ \\\\\n", "<n> & <p> & <g> & <h> \\\\\n", ""),
    style("round,pick,f,open\n", "<n>,<p>,<f>,<o>\n", ""),
    style("轮次 当前节点 父节点 G值 H值 F值\n", "<n> <p> <from> <g> <h> <f>\n", ""),
    style("A* from <start> to <goal>\nEach step costs 1.\n", "<p>\n", "Path from <start> to <goal>: <path>"),
    style("", "<n>. <p>\n", "Order: <c>"),
    style("", "第<n>步：将<p>从open表移入closed表，将<a>加入open表\n", ""),
    style("", "第<n>步：选<p>，将<a>加入open表\n", "从<start>到<goal>的路径：<path>"),
    style("", "第<n>步：从open表取出<p>放入closed表，扩展<a>\n", ""),
    style("", "<n>. Put <p> in closed and <a> in open\n", ""),
    style("", "<n>. <p> is closed. <a> are added to the open list.\n", ""),
    style("", "<n>. Expand <p>, set parent of <a> to <p>\n", ""),
    style("", "<n>. <p>\nNeighbors: <a>\nAlready closed: <from>\n", ""),
    style("Step cost: 1\nIf open is empty, there is no path.\n", "<n>. <p> g-cost <g> h-cost <h>\n", "Total cost = g<goal> = <cost>"),
    style("S=<start>, G=<goal>\n", "<n>. <p> f = <g>(g) + <h>(h) = <f>\n", ""),
    style("", "<n>. <p> g<p>=<g>, h<p>=<h>\n", ""),
    style("", "<n>. <p> (g,h,f)=(<g>,<h>,<f>)\n", ""),
    style("", "<n>. <p> F=<f> (<size> nodes in open)\n", ""),
];

/// Styles that could mean something else. They may be refused.
const AMBIGUOUS_STYLES: &[Style] = &[
    style("", "<p> -> <a>\n", ""),
    style("", "<n>. <c>\n", ""),
    style("", "<from> -> <p>\n", ""),
    style("", "<p> (<g>,<h>)\n", ""),
    style("", "(<f>,<x>,<y>)\n", ""),
    style("", "<x>,<y>,<f>\n", ""),
    style("", "<p> <g> G <h> H <f> F\n", ""),
    style("", "<n>. <p> F = <g> (G) + <h> (H)\n", ""),
    style("", "<n>. <p>\n<a>\n", ""),
    style("Cost = 1\n", "<p>\n", ""),
    style("Homework (9,9)\n", "<p>\n", "I was unsure about (1,1) there"),
];

/// The round in which a wrong answer has its error, unless the error is in the result.
const WRONG_ROUND: usize = 5;

/// The placeholders for which a wrong answer is generated.
const ERROR_PLACEHOLDERS: [&str; 14] = [
    "<p>", "<x>", "<f>", "<g>", "<h>", "<from>", "<b>", "<o>", "<of>", "<c>", "<a>", "<path>",
    "<back>", "<cost>",
];

/// The error that is put into an answer on purpose.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PlantedError {
    None,
    /// This placeholder gets a wrong value.
    In(&'static str),
}

impl Style {
    /// One error for each value that this style shows, and then no error.
    fn possible_errors(&self) -> Vec<PlantedError> {
        let mut errors = Vec::new();
        for placeholder in ERROR_PLACEHOLDERS {
            // A closed list in the footer is always written correctly.
            let is_in_footer = placeholder != "<c>" && self.footer.contains(placeholder);
            if self.round.contains(placeholder) || is_in_footer {
                errors.push(PlantedError::In(placeholder));
            }
        }
        errors.push(PlantedError::None);
        errors
    }
}

struct OpenEntry {
    pos: Pos,
    f: f64,
    parent: Option<Pos>,
}

/// The open and closed lists as a student keeps them on paper. The newest open entry comes first.
struct Lists {
    open: Vec<OpenEntry>,
    closed: Vec<Pos>,
}

/// The correct and the wrong text for one placeholder in one round.
struct Substitution {
    placeholder: &'static str,
    correct: String,
    wrong: &'static str,
}

impl Lists {
    fn open_cells(&self) -> Vec<Pos> {
        self.open.iter().map(|entry| entry.pos).collect()
    }

    /// Updates the lists for one round, and returns the text for each of its placeholders.
    fn play_round(&mut self, number: usize, round: &RoundRecord) -> Vec<Substitution> {
        let pick = round.pick;
        let open_before = self.open_cells();
        let index = self.open.iter().position(|entry| entry.pos == pick.pos).unwrap();
        let parent = self.open.remove(index).parent;
        self.closed.push(pick.pos);

        let mut added = Vec::new();
        for (pos, outcome, offer) in &round.neighbors {
            if outcome == "added" || outcome == "improved" {
                let entry = OpenEntry { pos: *pos, f: offer.unwrap().f, parent: Some(pick.pos) };
                self.open.retain(|old| old.pos != *pos);
                self.open.insert(0, entry);
                added.push(*pos);
            }
        }

        let open_with_f: Vec<String> =
            self.open.iter().map(|entry| format!("{}:{}", entry.pos, entry.f)).collect();
        let substitute = |placeholder, correct, wrong| Substitution { placeholder, correct, wrong };
        vec![
            substitute("<n>", number.to_string(), ""),
            substitute("<p>", pick.pos.to_string(), "(9,8)"),
            substitute("<x>", pick.pos.x.to_string(), "9"),
            substitute("<y>", pick.pos.y.to_string(), "8"),
            substitute("<f>", pick.f.to_string(), "77"),
            substitute("<g>", pick.g.to_string(), "77"),
            substitute("<h>", pick.h.to_string(), "77"),
            substitute("<from>", parent.map_or("-".to_owned(), |pos| pos.to_string()), "(9,8)"),
            substitute("<size>", self.open.len().to_string(), ""),
            substitute("<b>", join_cells(&open_before, ", "), "(9,8)"),
            substitute("<o>", join_cells(&self.open_cells(), ", "), "(9,8)"),
            substitute("<of>", open_with_f.join(" "), "(9,8):4"),
            substitute("<c>", join_cells(&self.closed, ", "), "(9,8)"),
            substitute("<a>", join_cells(&added, ", "), "(9,8)"),
        ]
    }
}

fn join_cells(cells: &[Pos], separator: &str) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(separator)
}

fn textbook_rules() -> Setup {
    let values =
        vec!["astar", "4", "never", "manhattan", "low-h", "closed", "open", "1,1", "1", "right"];
    Setup { values, picks: Vec::new() }
}

/// Writes the search of `map` in this style, with this error.
fn write_answer(style: &Style, map: &Map, setup: &Setup, error: PlantedError) -> String {
    let search = setup.search(map);
    let start = OpenEntry { pos: map.start(), f: search.rounds[0].pick.f, parent: None };
    let mut lists = Lists { open: vec![start], closed: Vec::new() };

    let mut text = style.header.to_owned();
    for (number, round) in (1..).zip(&search.rounds) {
        let mut line = style.round.to_owned();
        for Substitution { placeholder, correct, wrong } in lists.play_round(number, round) {
            let is_wrong = number == WRONG_ROUND && error == PlantedError::In(placeholder);
            line = line.replace(placeholder, if is_wrong { wrong } else { &correct });
        }
        text += &line;
    }
    text += style.footer;

    let (mut path, mut cost) = search.path.unwrap();
    if error == PlantedError::In("<cost>") {
        cost += 1.0;
    }
    if matches!(error, PlantedError::In("<path>" | "<back>")) {
        path.remove(2);
    }
    let reversed_path: Vec<Pos> = path.iter().rev().copied().collect();
    text.replace("<path>", &join_cells(&path, ", "))
        .replace("<back>", &join_cells(&reversed_path, " <- "))
        .replace("<c>", &join_cells(&lists.closed, ", "))
        .replace("<cost>", &cost.to_string())
        .replace("<start>", &map.start().to_string())
        .replace("<goal>", &map.goal().to_string())
}

/// Marks all the answers in one run of `check`, and returns the marks in the same order.
fn mark_all(map: &str, answers: &[String]) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("map.txt", map);
    let names: Vec<String> = (0..answers.len()).map(|index| index.to_string()).collect();

    let mut arguments = vec!["check", "map.txt", "--json"];
    for (name, answer) in names.iter().zip(answers) {
        folder.write(name, answer);
        arguments.push(name);
    }
    folder.run(&arguments).json().as_array().unwrap().clone()
}

fn is_acceptable_mark(mark: &Value, style: &Style, error: PlantedError, last_round: usize) -> bool {
    if mark["readable"] == false {
        return error != PlantedError::None || AMBIGUOUS_STYLES.contains(style);
    }
    match error {
        PlantedError::None => mark["correct"] == true,
        PlantedError::In("<path>" | "<back>" | "<cost>") => mark["first_wrong_round"] == last_round,
        PlantedError::In(_) => mark["first_wrong_round"] == WRONG_ROUND,
    }
}

#[test]
fn no_style_gets_a_false_mark_and_every_written_value_is_checked() {
    let mut rng = SeededRng::new(1);
    let mut failures = BTreeMap::new();
    for seed in 110..122 {
        let file: MapFile =
            run(&["generate", "exercise", "--seed", &seed.to_string()]).stdout.parse().unwrap();
        let map = file.map().unwrap();
        let setup = textbook_rules().with_random_ties(&map, &mut rng);

        let mut cases = Vec::new();
        let mut answers = Vec::new();
        for style in READABLE_STYLES.iter().chain(AMBIGUOUS_STYLES) {
            for error in style.possible_errors() {
                cases.push((style, error));
                answers.push(write_answer(style, &map, &setup, error));
            }
        }

        for ((style, error), mark) in
            cases.into_iter().zip(mark_all(&map_file_text(&map), &answers))
        {
            if !is_acceptable_mark(&mark, style, error, setup.picks.len()) {
                failures.insert(style, format!("{error:?} {mark}"));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// `answers.json` holds one map and a list of styles. Each style has several answers, by name:
/// `right`, `wrong_path`, and others that go wrong in round 5.
#[test]
fn the_shared_styles_get_no_false_mark_and_four_in_five_are_read() {
    let Some(path) = shared_path("answers.json") else { return };
    let examples: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let map = strings(&examples["map"]).join("\n");
    let styles = examples["styles"].as_array().unwrap();
    let cases: Vec<(&String, &Value)> =
        styles.iter().flat_map(|style| style.as_object().unwrap()).collect();
    let answers: Vec<String> =
        cases.iter().map(|(_, text)| text.as_str().unwrap().to_owned()).collect();

    let mut accepted = 0;
    for ((name, text), mark) in cases.iter().zip(mark_all(&map, &answers)) {
        let round = match name.as_str() {
            "right" => Value::Null,
            "wrong_path" => 11.into(),
            _ => 5.into(),
        };
        assert!(mark["readable"] == false || mark["first_wrong_round"] == round, "{mark}\n{text}");
        if mark["correct"] == true {
            accepted += 1;
        }
    }
    assert!(accepted * 5 >= styles.len() * 4, "{accepted} of {}", styles.len());
}

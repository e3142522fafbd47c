//! One search, typed in many styles: no style gets a false mark, and most are read.

use astar_lab::grid::{Map, Pos};
use astar_lab::mapfile::MapFile;
use serde_json::Value;

use crate::support::reference::Setup;
use crate::support::{Folder, SeededRng, run, shared, text_of};

/// What stands above the rounds, each round, and what stands below. `<o>` is the open list after
/// the round, `<b>` before it and `<of>` with each F, `<c>` the closed list, `<a>` the cells added.
#[rustfmt::skip]
const READ: &[[&str; 3]] = &[
    ["", "close <p>\n", ""],
    ["", "after that <p>\n", ""],
    ["", "Grab <x>,<y>\n", ""],
    ["", "<n>. <p> F=<f> G=<g> H=<h>\n", "Path: <path>\nCost: <cost>"],
    ["", "<n>. <p> f(n) = g(n) + h(n) = <g> + <h> = <f>\n", "Result: <path>"],
    ["", "f<p> = <f>\n", "The path is <path>, and it costs <cost>."],
    ["", "F=<f> <p> ", ""],
    ["", "<p>[<f>] → ", ""],
    ["", "<p> <g> <h> <f>\n", "<path>"],
    ["", "<n>\n<p>\n<f>\n<g>\n<h>\n", ""],
    ["", "<n>) <p> (<g>+<h>)\n", "Back: <back>"],
    ["", "<n>: <p> parent <from>\n", "Path:\n<path>"],
    ["", "<n>: <p> <- <from>\n", ""],
    ["", "<p> from <from>, g/h/f = <g>/<h>/<f>\n", ""],
    ["", "Step <n>: row <y>, column <x>\n", ""],
    ["", "<y>行<x>列\n", ""],
    ["[", "{\"x\": <x>, \"y\": <y>, \"f\": <f>},\n", "]"],
    ["{\"picks\": [", "[<x>, <y>], ", "], \"cost\": <cost>}"],
    ["", "Round <n>\nPick: <p>\nF: <f>\nG: <g>\nOpen: <o>\nClosed: <c>\n\n", "Total cost = <cost>"],
    ["", "--- Round <n> ---\nopen = [<b>]\ncurrent = <p>\ncost: <g>\n", ""],
    ["Open: <start>\n", "Pick <p>\nClose <p>\nExpand <p>\nOpen: <of>\n", ""],
    ["", "<n>. open: <b> -> pick <p>\n", ""],
    ["", "<n>. pick <p>, add <a>\n", ""],
    ["", "<n>. take <p> from open and put it in closed\n    neighbors: <a>\n", ""],
    ["", "Expand <p>: <a>\n", ""],
    ["", "OPEN = {<of>}  CLOSED = {<c>}\n", ""],
    ["", "第<n>轮：选出<p>，F=<f>，父节点<from>\nOpenList：<of>\nCloseList：<c>\n", "路径：<path>，代价为<cost>"],
    ["", "第 <n> 步 从开启列表取出 <p> 放入关闭列表\n", ""],
    ["Round,Selected,F,G,H\n", "<n>,<p>,<f>,<g>,<h>\n", "Path,<path>"],
    ["open,H,G,y,x,round\n", "\"<of>\",<h>,<g>,<y>,<x>,<n>\n", ""],
    ["Node\tOpen\tF\tParent\n", "<p>\t<of>\t<f>.0E+00\t<from>\n", ""],
    ["Turn;Winner;Parent;G\n", "<n>;<p>;<from>;<g>\n", ""],
    ["Round Node Parent G H F\n", "<n> <p> <from> <g> <h> <f>\n", "Cost <cost>"],
    ["Step\tOpen\tCurrent\tClosed\n", "<n>\t<b>\t<p>\t<c>\n", ""],
    ["Step\tOpen\tClosed\n", "<n>\t<of>\t<c>\n", ""],
    ["| # | Expanded | Frontier |\n|---|---|---|\n", "| <n> | <p> | <of> |\n", ""],
    ["round & pick & $g$ & $h$ \\\\\n", "<n> & <p> & <g> & <h> \\\\\n", ""],
    ["round,pick,f,open\n", "<n>,<p>,<f>,<o>\n", ""],
    ["轮次 当前节点 父节点 G值 H值 F值\n", "<n> <p> <from> <g> <h> <f>\n", ""],
    ["A* from <start> to <goal>\nEach step costs 1.\n", "<p>\n", "Path from <start> to <goal>: <path>"],
    ["", "<n>. <p>\n", "Order: <c>"],
    ["", "第<n>步：将<p>从open表移入closed表，将<a>加入open表\n", ""],
    ["", "第<n>步：选<p>，将<a>加入open表\n", "从<start>到<goal>的路径：<path>"],
    ["", "第<n>步：从open表取出<p>放入closed表，扩展<a>\n", ""],
    ["", "<n>. Put <p> in closed and <a> in open\n", ""],
    ["", "<n>. <p> is closed. <a> are added to the open list.\n", ""],
    ["", "<n>. Expand <p>, set parent of <a> to <p>\n", ""],
    ["", "<n>. <p>\nNeighbors: <a>\nAlready closed: <from>\n", ""],
    ["Step cost: 1\nIf open is empty, there is no path.\n", "<n>. <p> g-cost <g> h-cost <h>\n", "Total cost = g<goal> = <cost>"],
    ["S=<start>, G=<goal>\n", "<n>. <p> f = <g>(g) + <h>(h) = <f>\n", ""],
    ["", "<n>. <p> g<p>=<g>, h<p>=<h>\n", ""],
    ["", "<n>. <p> (g,h,f)=(<g>,<h>,<f>)\n", ""],
    ["", "<n>. <p> F=<f> (<size> nodes in open)\n", ""],
];

/// Styles that could mean something else. They may be refused.
const DOUBTFUL: &[[&str; 3]] = &[
    ["", "<p> -> <a>\n", ""],
    ["", "<n>. <c>\n", ""],
    ["", "<from> -> <p>\n", ""],
    ["", "<p> (<g>,<h>)\n", ""],
    ["", "(<f>,<x>,<y>)\n", ""],
    ["", "<x>,<y>,<f>\n", ""],
    ["", "<p> <g> G <h> H <f> F\n", ""],
    ["", "<n>. <p> F = <g> (G) + <h> (H)\n", ""],
    ["", "<n>. <p>\n<a>\n", ""],
    ["Cost = 1\n", "<p>\n", ""],
    ["Homework (9,9)\n", "<p>\n", "I was unsure about (1,1) there"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    /// In round 5, whatever this placeholder stands for is wrong.
    In(&'static str),
}

fn textbook() -> Setup {
    let values =
        vec!["astar", "4", "never", "manhattan", "low-h", "closed", "open", "1,1", "1", "right"];
    Setup { values, picks: Vec::new() }
}

fn typed([above, each, below]: [&str; 3], map: &Map, setup: &Setup, fault: Fault) -> String {
    let search = setup.search(map);
    let list = |cells: &mut dyn Iterator<Item = Pos>| {
        cells.map(|pos| pos.to_string()).collect::<Vec<_>>().join(", ")
    };
    let (mut open, mut closed) = (vec![(map.start(), search.rounds[0].pick.f, None)], Vec::new());
    let mut text = above.to_owned();
    for (number, round) in (1..).zip(&search.rounds) {
        let (pick, before) = (round.pick, list(&mut open.iter().map(|cell| cell.0)));
        let (_, _, parent) = open.remove(open.iter().position(|cell| cell.0 == pick.pos).unwrap());
        closed.push(pick.pos);
        let marked =
            round.neighbors.iter().filter(|next| ["added", "improved"].contains(&next.1.as_str()));
        for (pos, _, offer) in marked.clone() {
            open.retain(|cell| cell.0 != *pos);
            open.insert(0, (*pos, offer.unwrap().f, Some(pick.pos)));
        }
        let with_f: Vec<String> = open.iter().map(|(pos, f, _)| format!("{pos}:{f}")).collect();
        let values = [
            ("<n>", number.to_string(), ""),
            ("<p>", pick.pos.to_string(), "(9,8)"),
            ("<x>", pick.pos.x.to_string(), "9"),
            ("<y>", pick.pos.y.to_string(), "8"),
            ("<f>", pick.f.to_string(), "77"),
            ("<g>", pick.g.to_string(), "77"),
            ("<h>", pick.h.to_string(), "77"),
            ("<from>", parent.map_or("-".to_owned(), |pos: Pos| pos.to_string()), "(9,8)"),
            ("<size>", open.len().to_string(), ""),
            ("<b>", before, "(9,8)"),
            ("<o>", list(&mut open.iter().map(|cell| cell.0)), "(9,8)"),
            ("<of>", with_f.join(" "), "(9,8):4"),
            ("<c>", list(&mut closed.iter().copied()), "(9,8)"),
            ("<a>", list(&mut marked.map(|next| next.0)), "(9,8)"),
        ];
        text += &values.iter().fold(each.to_owned(), |line, (name, right, wrong)| {
            line.replace(name, if number == 5 && fault == Fault::In(name) { wrong } else { right })
        });
    }
    let (mut path, mut cost) = search.path.unwrap();
    cost += f64::from(u8::from(fault == Fault::In("<cost>")));
    if [Fault::In("<path>"), Fault::In("<back>")].contains(&fault) {
        path.remove(2);
    }
    (text + below)
        .replace("<path>", &list(&mut path.iter().copied()))
        .replace("<back>", &list(&mut path.iter().rev().copied()).replace(", ", " <- "))
        .replace("<c>", &list(&mut closed.into_iter()))
        .replace("<cost>", &cost.to_string())
        .replace("<start>", &map.start().to_string())
        .replace("<goal>", &map.goal().to_string())
}

fn marks(map: &str, answers: &[String]) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("map.txt", map);
    let names: Vec<String> = (0..answers.len()).map(|index| index.to_string()).collect();
    names.iter().zip(answers).for_each(|(name, answer)| folder.write(name, answer));
    let words = ["check", "map.txt", "--json"].into_iter().chain(names.iter().map(String::as_str));
    folder.run(&words.collect::<Vec<_>>()).json().as_array().unwrap().clone()
}

#[test]
fn no_style_gets_a_false_mark_and_all_that_is_written_is_checked() {
    let faults = [
        "<p>", "<x>", "<f>", "<g>", "<h>", "<from>", "<b>", "<o>", "<of>", "<c>", "<a>", "<path>",
        "<back>", "<cost>",
    ];
    let (mut dice, mut failures) = (SeededRng::new(1), std::collections::BTreeMap::new());
    for seed in 110..122 {
        let file: MapFile =
            run(&["generate", "exercise", "--seed", &seed.to_string()]).out.parse().unwrap();
        let map = file.map().unwrap();
        let setup = textbook().with_random_ties(&map, &mut dice);
        let mut cases = Vec::new();
        for style in READ.iter().chain(DOUBTFUL) {
            let has = |name: &&str| {
                style[1].contains(name) || (*name != "<c>" && style[2].contains(name))
            };
            let faults = faults.into_iter().filter(has).map(Fault::In).chain([Fault::None]);
            cases.extend(faults.map(|fault| (style, fault, typed(*style, &map, &setup, fault))));
        }
        let answers: Vec<String> = cases.iter().map(|(.., text)| text.clone()).collect();
        for ((style, fault, _), mark) in cases.iter().zip(marks(&text_of(&map), &answers)) {
            let is_as_due = match fault {
                _ if mark["readable"] == false => *fault != Fault::None || DOUBTFUL.contains(style),
                Fault::None => mark["correct"] == true,
                Fault::In("<path>" | "<back>" | "<cost>") => {
                    mark["first_wrong_round"] == setup.picks.len()
                }
                Fault::In(_) => mark["first_wrong_round"] == 5,
            };
            if !is_as_due {
                failures.insert(style.concat(), format!("{fault:?} {mark}"));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_shared_styles_get_no_false_mark_and_four_in_five_are_read() {
    let Some(path) = shared("answers.json") else { return };
    let all: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let rows: Vec<&str> =
        all["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let styles = all["styles"].as_array().unwrap();
    let cases: Vec<(&String, &Value)> =
        styles.iter().flat_map(|style| style.as_object().unwrap()).collect();
    let answers: Vec<String> =
        cases.iter().map(|(_, text)| text.as_str().unwrap().to_owned()).collect();
    let mut read = 0;
    for ((kind, text), mark) in cases.iter().zip(marks(&rows.join("\n"), &answers)) {
        let round = match kind.as_str() {
            "right" => Value::Null,
            "wrong_path" => 11.into(),
            _ => 5.into(),
        };
        assert!(mark["readable"] == false || mark["first_wrong_round"] == round, "{mark}\n{text}");
        read += usize::from(mark["correct"] == true);
    }
    assert!(read * 5 >= styles.len() * 4, "{read} of {}", styles.len());
}

//! Tests of the interactive HTML page in headless Chromium: its keys, its lists, and its layout
//! on a phone.

use std::path::Path;

use serde_json::{Value, json};

use super::chromium::{browse, find_chromium, font_styles, script_result};
use super::contents::HOSTILE;
use crate::support::{Folder, run};

/// Presses the keys in `page.html`, and returns what the page shows after each one. In the
/// result, angle brackets become parentheses, which the DOM dump does not escape.
fn states_after_keys(chromium: &Path, folder: &Folder, keys: &[&str]) -> Vec<Value> {
    let script = format!(
        "<script>
        const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
        const seen = {}.map((key) => {{
            document.dispatchEvent(new KeyboardEvent('keydown', {{ key }}));
            const cells = (list) => texts(`#${{list}} td:nth-child(1)`);
            const scores = texts('#open td:nth-child(2)');
            return {{ title: document.title, caption: texts('#caption')[0], say: texts('#say p').join(' '),
                open: cells('open').map((cell, row) => `${{cell}}:${{scores[row]}}`).join(' '), closed: cells('closed').join(' '),
                drawn: texts('.cells rect').length, tied: texts('.tied').length }};
        }});
        document.body.textContent = '@' + '@' + JSON.stringify(seen).replaceAll('<', '(').replaceAll('>', ')') + '@' + '@';
        </script>",
        json!(keys)
    );
    folder.write("driven.html", folder.read("page.html") + &script);
    let dom = browse(chromium, folder, "driven.html", &["--dump-dom"]);
    serde_json::from_str(script_result(&dom)).unwrap()
}

#[test]
fn the_page_steps_with_the_same_keys_as_the_lesson() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    folder.run(&["export", "wall", "-o", "page.html"]);
    let keys =
        ["Home", "ArrowDown", "ArrowDown", "PageDown", "End", "ArrowUp", "ArrowLeft", "Home"];
    let states = states_after_keys(&chromium, &folder, &keys);

    let captions: Vec<&str> =
        states.iter().map(|state| state["caption"].as_str().unwrap()).collect();
    let expected_captions = [
        "Round 1 · expand",
        "Round 2 · expand",
        "Round 3 · pick",
        "Result",
        "Round 12 · expand",
        "Round 12 · close",
    ];
    assert_eq!(captions[1..7], expected_captions);
    assert!(states[2]["say"].as_str().unwrap().contains("(3,2) is a wall"));
    assert_eq!(states[2]["drawn"], 7);
    assert_eq!(states[3]["tied"], 4);
    assert_eq!(states[4]["drawn"], 21);
    assert_eq!(states[7], states[0]);
}

#[test]
fn the_page_shows_one_iteration_at_a_time() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    folder.run(&["export", "romania", "--algorithm", "ida", "-o", "page.html"]);
    let keys = ["Home", "ArrowDown", "ArrowRight", "ArrowLeft", "End"];
    let states = states_after_keys(&chromium, &folder, &keys);

    let summary = |state: &Value| json!([state["caption"], state["open"], state["closed"]]);
    assert_eq!(summary(&states[1]), json!(["Round 1 · expand · bound 366", "", "Arad"]));
    assert_eq!(summary(&states[2]), json!(["Round 2 · pick · bound 393", "Arad:366", ""]));
    assert!(states[1]["drawn"].as_u64() > states[2]["drawn"].as_u64());
    assert_eq!(states[3], states[1]);
    assert_eq!(states[4]["closed"], "Arad Sibiu Fagaras Rimnicu Pitesti Bucharest#2");
}

#[test]
fn the_pages_lists_equal_the_trace_forward_and_back() {
    const OPEN_COLUMN: usize = 6;
    const CLOSED_COLUMN: usize = 7;
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();

    // This search reopens a cell, so stepping back has to return a cell to the closed list.
    let search = [
        &["diagonal", "--moves", "8", "--weight", "2", "--update", "reopen"][..],
        &["--start", "0,0", "--goal", "5,2", "--picks", "0,0 1,1 2,2 3,2 3,1"],
    ]
    .concat();
    assert!(run(&[&["trace", "--json"], &search[..]].concat()).stdout.contains("reopened"));
    folder.run(&[&["export", "-o", "page.html"], &search[..]].concat());
    let trace = run(&[&["trace", "--format", "csv"], &search[..]].concat()).stdout;
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(trace.as_bytes()).records().map(Result::unwrap).collect();

    let keys = [vec!["ArrowDown"; rows.len()], vec!["ArrowUp"; rows.len() - 1]].concat();
    let rows_forward_and_back = rows.iter().chain(rows.iter().rev().skip(1));
    let states = states_after_keys(&chromium, &folder, &keys);
    for (state, row) in states.iter().zip(rows_forward_and_back) {
        assert_eq!(state["open"], &row[OPEN_COLUMN], "round {}", &row[0]);
        assert_eq!(state["closed"], &row[CLOSED_COLUMN], "round {}", &row[0]);
    }
}

#[test]
fn a_hostile_title_and_note_run_nothing() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    folder.write("map.txt", HOSTILE);
    folder.run(&["export", "map.txt", "-o", "page.html"]);
    let state = &states_after_keys(&chromium, &folder, &["Home"])[0];
    assert!(state["title"].as_str().unwrap().starts_with("(/title)(script)"));
    assert!(state["say"].as_str().unwrap().contains("(img src=x"));

    folder.run(&["export", "map.txt", "-o", "picture.svg", "--round", "0"]);
    assert!(!browse(&chromium, &folder, "picture.svg", &["--dump-dom"]).contains("parsererror"));
}

/// Opens `page.html` with this URL fragment on a screen the size of a phone's, runs the script
/// there, and returns its result. The page is put in an iframe, because a headless window cannot
/// be made that small.
fn run_on_phone(chromium: &Path, folder: &Folder, fragment: &str, script: &str) -> Value {
    let helpers = "const one = (selector) => document.querySelector(selector);
        const box = (selector) => one(selector).getBoundingClientRect();
        const isInside = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1;
        const press = (key) => { const button = one(`[data-key='${key}']`); button.focus(); button.click(); };";
    let inner = format!(
        "<script>parent.postMessage(JSON.stringify((() => {{ {helpers} {script} }})()), '*')</script>"
    );
    folder.write("driven.html", folder.read("page.html") + &inner);

    let listener = "onmessage = (event) => document.title = '@' + '@' + event.data + '@' + '@'";
    folder.write("phone.html", format!("<meta charset=utf-8><script>{listener}</script><iframe src='driven.html{fragment}' width=390 height=664></iframe>"));

    let flags = ["--dump-dom", "--virtual-time-budget=300", "--hide-scrollbars"];
    let dom = browse(chromium, folder, "phone.html", &flags);
    serde_json::from_str(script_result(&dom)).unwrap()
}

#[test]
fn on_a_phone_everything_fits_and_the_buttons_never_move() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    // The script steps 60 times. It returns the names of the checks that failed at any step, and
    // how many different layouts the buttons had. `#ffd633` is the color of the current cell.
    let script = "const screen = new DOMRect(0, 0, 390, 664), faults = new Set(), places = new Set();
        for (let step = 0; step < 60; step++) {
            const checks = {
                grid: isInside(box('#view'), new DOMRect(0, 0, 390, box('footer').top)),
                round: isInside(box('#caption'), screen) && isInside(box('nav'), screen),
                width: document.documentElement.scrollWidth <= 390,
                sums: one('#say').scrollHeight <= one('#say').clientHeight && one('#story').scrollHeight <= one('#story').clientHeight,
                digits: box('.cells text').height >= 11,
                current: !one('.cells [fill=\"#ffd633\"]') || one('#caption').textContent.length < 7 || isInside(box('.cells [fill=\"#ffd633\"]'), box('#view')),
                row: [...document.querySelectorAll('tr.Current')].every((row) => isInside(row.getBoundingClientRect(), row.closest('.list').getBoundingClientRect())),
            };
            Object.entries(checks).forEach(([name, holds]) => holds || faults.add(name));
            places.add(JSON.stringify([...document.querySelectorAll('nav button')].map((button) => button.getBoundingClientRect())));
            press('ArrowRight');
        }
        return { faults: [...faults], places: places.size };";

    for (lesson, lang) in [("wall", "zh"), ("diagonal", "zh"), ("diagonal", "en"), ("maze", "en")] {
        folder.run(&["export", lesson, "-o", "page.html", "--lang", lang]);
        let page = folder.read("page.html");
        for font in font_styles(lang) {
            folder.write("page.html", page.replace("</head>", &format!("{font}</head>")));
            assert_eq!(
                run_on_phone(&chromium, &folder, "", script),
                json!({"faults": [], "places": 1}),
                "{lesson} in {lang} {font}"
            );
        }
    }
}

#[test]
fn the_page_labels_its_buttons_keeps_its_step_in_the_url_and_explains_a_tapped_cell() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    folder.run(&["export", "greedy", "-o", "page.html"]);
    let script = "const names = () => [...document.querySelectorAll('nav button')].map((button) => button.ariaLabel).join();
        const seen = [one('#caption').textContent];
        const { x, y } = one('.cells').children[1].getBoundingClientRect();
        one('#grid').dispatchEvent(new MouseEvent('click', { clientX: x + 9, clientY: y + 9 }));
        press('ArrowRight');
        seen.push(one('#why').textContent, location.hash, document.activeElement.ariaLabel);
        press(' ');
        seen.push(names(), !!one('polyline'));
        press('End');
        return [...seen, names(), !!one('polyline'), one('#legend').textContent.includes('shortest: 10')];";

    let explanation =
        "(2,1) is open: G = 0+1 = 1 by way of (1,1), F = H = 7. H = |6-2| + |4-1| = 7.";
    let expected = json!([
        // When the page opens.
        "Round 1 · expand",
        // After a tap on a cell and one step: the explanation, the URL and the focused button.
        explanation,
        "#step=4",
        "Next",
        // While playing: the buttons, and whether a path is drawn.
        "Beginning,Back,Pause,Next,Result",
        false,
        // At the result: the same, and whether the legend gives the shortest cost.
        "Beginning,Back,Play,Next,Result",
        true,
        true,
    ]);
    assert_eq!(run_on_phone(&chromium, &folder, "#step=3", script), expected);
}

#[test]
fn a_graphs_page_has_the_lists_of_its_trace() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    // These names have special meanings in HTML or in JavaScript, or are not one ASCII word.
    folder.write("odd.txt", "start: <i>\ngoal: 北京\n<i> -- New York: 1\n<i> -- 北京: 5\n<i> -> __proto__\nNew York -> 北京: 2\nh(__proto__) = inf\n");
    folder.run(&["export", "odd.txt", "-o", "page.html"]);

    let states = states_after_keys(&chromium, &folder, &["ArrowDown", "ArrowDown", "ArrowUp"]);
    assert_eq!(states[1]["open"], "北京:3 __proto__:inf");
    assert_eq!(states[1]["closed"], "(i) New York");
    assert_eq!(states[1]["tied"], 0);
    let narration = states[1]["say"].as_str().unwrap();
    assert!(narration.contains("北京 gets a new parent: g falls from 5 to 1+2 = 3"));
    assert_eq!(states[2], states[0]);
}

#[test]
fn space_plays_after_a_click_the_slider_pauses_and_keys_inspect_a_node() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    folder.run(&["export", "puzzle", "--heuristic", "misplaced", "-o", "page.html"]);
    let script = "const type = (key) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
        const state = () => one('[data-key=\" \"]').ariaLabel;
        press('ArrowRight');
        const seen = [type(' '), state()];
        one('#bar').value = 7;
        one('#bar').dispatchEvent(new Event('input'));
        seen.push(state(), one('#caption').textContent);
        for (const key of ['i', 'i', 'I', 'Escape']) {
            type(key);
            seen.push(one('#why').textContent.split(' ')[0]);
        }
        for (let step = 0; step < 20 && !one('.tied'); step++) press('ArrowRight');
        const tiedFills = [...document.querySelectorAll('.tied rect')].map((rect) => getComputedStyle(rect).fill);
        return [...seen, new Set(tiedFills).size];";

    // A tied board has its own color, and tiles that count toward H, and tiles that do not.
    let expected = json!([false, "Pause", "Play", "Round 3 · pick", "#6", "#7", "#6", "Tap", 3]);
    assert_eq!(run_on_phone(&chromium, &folder, "", script), expected);
}

#[test]
fn without_scripts_a_page_shows_the_result() {
    let folder = Folder::new();
    folder.run(&["export", "graph", "-o", "page.html"]);
    let page = folder.read("page.html");
    let (_, rest) = page.split_once("<noscript>").unwrap();
    let (fallback, _) = rest.split_once("</noscript>").unwrap();
    assert!(fallback.contains("<svg") && fallback.contains("The path costs 12"), "{fallback}");
}

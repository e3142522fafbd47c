//! The page and the printed sheets in headless Chromium. `CHROMIUM` names it if `PATH` does not.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Folder, run, skip};

fn chromium() -> Option<PathBuf> {
    let folders: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let on_path = ["chromium", "google-chrome"]
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
        .find(|path| path.is_file());
    let found = std::env::var_os("CHROMIUM").map(PathBuf::from).or(on_path);
    if found.is_none() {
        skip("chromium");
    }
    found
}

/// The two usual Chinese fonts on Linux, whose lines differ in height, with their Debian packages.
const CHINESE_FONTS: [(&str, &str); 2] =
    [("Noto Sans CJK SC", "fonts-noto-cjk"), ("WenQuanYi Micro Hei", "fonts-wqy-microhei")];

/// One `<style>` element for each font in which a page must fit. The first is empty, and leaves
/// the choice to the system.
fn font_styles(lang: &str) -> Vec<String> {
    let mut styles = vec![String::new()];
    if lang != "zh" {
        return styles;
    }
    for (family, package) in CHINESE_FONTS {
        let listing = Command::new("fc-list").arg(family).output();
        if listing.is_ok_and(|listing| !listing.stdout.is_empty()) {
            styles.push(format!("<style>* {{ font-family: '{family}' !important }}</style>"));
        } else {
            skip(package);
        }
    }
    styles
}

fn browse(chromium: &PathBuf, folder: &Folder, page: &str, task: &str) -> String {
    browse_with(chromium, folder, page, &[task])
}

fn browse_with(chromium: &PathBuf, folder: &Folder, page: &str, tasks: &[&str]) -> String {
    let mut command = Command::new(chromium);
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    command
        .args(["--disable-component-update", "--disable-sync", "--no-pdf-header-footer"])
        .args(tasks);
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
        command.arg("--no-sandbox");
    }
    command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    let output = command.arg(folder.path().join(page)).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What the page shows after each key.
fn press(chromium: &PathBuf, folder: &Folder, keys: &[&str]) -> Vec<Value> {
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
    serde_json::from_str(
        browse(chromium, folder, "driven.html", "--dump-dom").split("@@").nth(1).unwrap(),
    )
    .unwrap()
}

#[test]
fn the_page_steps_with_the_lessons_keys() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
    folder.run(&["export", "wall", "-o", "page.html"]);
    let seen = press(
        &chromium,
        &folder,
        &["Home", "ArrowDown", "ArrowDown", "PageDown", "End", "ArrowUp", "ArrowLeft", "Home"],
    );
    let captions: Vec<&str> = seen.iter().map(|state| state["caption"].as_str().unwrap()).collect();
    let rounds = [
        "Round 1 · expand",
        "Round 2 · expand",
        "Round 3 · pick",
        "Result",
        "Round 12 · expand",
        "Round 12 · close",
    ];
    assert_eq!(captions[1..7], rounds);
    assert!(seen[2]["say"].as_str().unwrap().contains("(3,2) is a wall"));
    assert_eq!([&seen[2]["drawn"], &seen[3]["tied"], &seen[4]["drawn"]], [7, 4, 21]);
    assert_eq!(seen[7], seen[0]);
}

#[test]
fn the_pages_lists_equal_the_trace_forward_and_back() {
    let Some(chromium) = chromium() else { return };
    let (folder, flags) = (
        Folder::new(),
        [
            "diagonal",
            "--moves",
            "8",
            "--weight",
            "2",
            "--update",
            "reopen",
            "--start",
            "0,0",
            "--goal",
            "5,2",
            "--picks",
            "0,0 1,1 2,2 3,2 3,1",
        ],
    );
    assert!(run(&[&["trace", "--json"], &flags[..]].concat()).out.contains("reopened"));
    folder.run(&[&["export", "-o", "page.html"], &flags[..]].concat());
    let trace = run(&[&["trace", "--format", "csv"], &flags[..]].concat()).out;
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(trace.as_bytes()).records().map(Result::unwrap).collect();
    let seen = press(
        &chromium,
        &folder,
        &[vec!["ArrowDown"; rows.len()], vec!["ArrowUp"; rows.len() - 1]].concat(),
    );
    for (state, row) in seen.iter().zip(rows.iter().chain(rows.iter().rev().skip(1))) {
        assert_eq!([&state["open"], &state["closed"]], [&row[6], &row[7]], "round {}", &row[0]);
    }
}

#[test]
fn a_hostile_title_and_note_run_nothing() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
    folder.write("map.txt", super::contents::HOSTILE);
    folder.run(&["export", "map.txt", "-o", "page.html"]);
    let seen = &press(&chromium, &folder, &["Home"])[0];
    assert!(
        seen["title"].as_str().unwrap().starts_with("(/title)(script)")
            && seen["say"].as_str().unwrap().contains("(img src=x")
    );
    folder.run(&["export", "map.txt", "-o", "picture.svg", "--round", "0"]);
    assert!(!browse(&chromium, &folder, "picture.svg", "--dump-dom").contains("parsererror"));
}

fn printed_pages(chromium: &PathBuf, folder: &Folder, html: &str, paper: &str) -> usize {
    folder.write("print.html", format!("{html}<style>@page {{ size: {paper} }}</style>"));
    browse(chromium, folder, "print.html", "--print-to-pdf=print.pdf");
    let pdf = std::fs::read(folder.path().join("print.pdf")).unwrap();
    String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
}

#[test]
fn every_small_sheet_and_key_prints_on_one_page_of_a4_and_of_letter() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
    let lessons = run(&["maps", "--json"]).json();
    let lessons = lessons.as_array().unwrap().iter().map(|lesson| lesson["name"].as_str().unwrap());
    let longest = [
        "ties --rules benchmark --algorithm dijkstra",
        "ties --rules diagonal --algorithm dijkstra --start 3,2",
        "terrain --rules benchmark --heuristic euclidean --weight 1.25 --corners one --update reopen --ties newest",
        "terrain --moves 8 --algorithm bfs",
    ];
    let tasks: Vec<&str> = lessons
        .filter(|name| !["maze", "endless", "race"].contains(name))
        .chain(longest)
        .chain([
            "--seed 1",
            "--seed 100 --ties oldest",
            "--seed 3 --kind graph",
            "--seed 4 --kind puzzle",
        ])
        .collect();
    for lang in ["en", "zh"] {
        let both = |task: &&str| {
            let made = folder.run(
                &[
                    vec!["worksheet", "-o", "a.html", "--key", "b.html", "--lang", lang],
                    task.split(' ').collect(),
                ]
                .concat(),
            );
            assert_eq!(made.status, 0, "{task}");
            folder.read("a.html") + &folder.read("b.html")
        };
        let all = tasks.iter().map(both).collect::<String>()
            + "<style>section ~ section { break-before: page }</style>";
        for font in font_styles(lang) {
            for paper in ["A4", "letter"] {
                let pages = printed_pages(&chromium, &folder, &format!("{all}{font}"), paper);
                assert_eq!(pages, 2 * tasks.len(), "{lang} on {paper} {font}");
            }
        }
    }
}

/// What a script returns in a frame the size of a phone's screen, which a headless window cannot be.
fn on_a_phone(chromium: &PathBuf, folder: &Folder, address: &str, script: &str) -> Value {
    let helpers = "const one = (selector) => document.querySelector(selector);
        const box = (selector) => one(selector).getBoundingClientRect();
        const isInside = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1;
        const press = (key) => { const button = one(`[data-key='${key}']`); button.focus(); button.click(); };";
    let inner = format!(
        "<script>parent.postMessage(JSON.stringify((() => {{ {helpers} {script} }})()), '*')</script>"
    );
    folder.write("driven.html", folder.read("page.html") + &inner);
    let listener = "onmessage = (event) => document.title = '@' + '@' + event.data + '@' + '@'";
    folder.write("phone.html", format!("<meta charset=utf-8><script>{listener}</script><iframe src='driven.html{address}' width=390 height=664></iframe>"));
    let dom = browse_with(
        chromium,
        folder,
        "phone.html",
        &["--dump-dom", "--virtual-time-budget=300", "--hide-scrollbars"],
    );
    serde_json::from_str(dom.split("@@").nth(1).unwrap()).unwrap()
}

#[test]
fn on_a_phone_the_grid_the_round_and_the_buttons_fit_and_hold_still() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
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
                on_a_phone(&chromium, &folder, "", script),
                json!({"faults": [], "places": 1}),
                "{lesson} in {lang} {font}"
            );
        }
    }
}

#[test]
fn the_page_names_its_buttons_keeps_its_step_and_explains_a_tapped_cell() {
    let Some(chromium) = chromium() else { return };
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
    let why = "(2,1) is open: G = 0+1 = 1 by way of (1,1), F = H = 7. H = |6-2| + |4-1| = 7.";
    let names = ["Pause", "Play"].map(|middle| format!("Beginning,Back,{middle},Next,Result"));
    let expected =
        json!(["Round 1 · expand", why, "#step=4", "Next", names[0], false, names[1], true, true]);
    assert_eq!(on_a_phone(&chromium, &folder, "#step=3", script), expected);
}

#[test]
fn a_second_page_carries_the_name_and_the_seed() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
    folder.write("map.txt", run(&["generate", "random", "--size", "12x12", "--seed", "3"]).out);
    folder.run(&["worksheet", "map.txt", "-o", "a.html"]);
    assert_eq!(printed_pages(&chromium, &folder, &folder.read("a.html"), "letter"), 2);
    let read = Command::new("pdftotext")
        .args(["-f", "2", "print.pdf", "-"])
        .current_dir(folder.path())
        .output();
    let Ok(second) = read.map(|read| String::from_utf8(read.stdout).unwrap()) else {
        return skip("pdftotext");
    };
    assert!(second.contains("Name") && second.contains("Seed 3"), "{second}");
}

#[test]
fn a_graphs_page_has_the_lists_of_its_trace() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
    folder.write("odd.txt", "start: <i>\ngoal: 北京\n<i> -- New York: 1\n<i> -- 北京: 5\n<i> -> __proto__\nNew York -> 北京: 2\nh(__proto__) = inf\n");
    folder.run(&["export", "odd.txt", "-o", "page.html"]);
    let seen = press(&chromium, &folder, &["ArrowDown", "ArrowDown", "ArrowUp"]);
    assert_eq!(
        [&seen[1]["open"], &seen[1]["closed"], &seen[1]["tied"]],
        [&json!("北京:3 __proto__:inf"), &json!("(i) New York"), &json!(0)]
    );
    assert!(
        seen[1]["say"]
            .as_str()
            .unwrap()
            .contains("北京 gets a new parent: G falls from 5 to 1+2 = 3")
    );
    assert_eq!(seen[2], seen[0]);
}

#[test]
fn a_sheet_is_filled_in_kept_through_a_reload_saved_and_marked() {
    let Some(chromium) = chromium() else { return };
    for (lang, kind, generated, name) in [
        ("en", "grid", "exercise", "<b>Ann</b> | (1,2)"),
        ("zh", "graph", "exam", "李雷"),
        ("zh", "puzzle", "puzzle", "=1+1"),
    ] {
        let folder = Folder::new();
        folder.run(&[
            "worksheet",
            "-o",
            "sheets.html",
            "--seed",
            "41",
            "--count",
            "2",
            "--kind",
            kind,
            "--lang",
            lang,
        ]);
        folder.write("map.txt", run(&["generate", generated, "--seed", "42"]).out);
        let [trace, audit] = ["trace", "heuristic"]
            .map(|command| folder.run(&[command, "map.txt", "--json"]).json());
        let script = format!(
            "<script>
            const [form, trace, audit, name] = [document.forms[1], {trace}, {}, {}];
            const type = (input, text) => {{ input.value = text; input.dispatchEvent(new Event('input', {{ bubbles: true }})); }};
            const spell = (node) => Array.isArray(node) ? `（${{node.join('，')}}）` : node.replaceAll(' ', '');
            if (!sessionStorage.reloaded) {{
              type(form.elements.name, name);
              trace.rounds.slice(1).forEach(({{ pick }}, row) => {{
                const inputs = form.querySelectorAll('tbody tr')[row + 1].querySelectorAll('input');
                [spell(pick.node ?? [pick.x, pick.y]), pick.f, pick.g, pick.h].forEach((text, at) => type(inputs[at], text));
              }});
              type(form.elements.path, trace.path.map(spell).join(' '));
              type(form.elements.cost, trace.cost);
              for (const key in audit) form.querySelector(`[name=${{key}}][value=${{audit[key] ? 'yes' : 'no'}}]`)?.click();
              sessionStorage.reloaded = true;
              location.reload();
            }} else {{
              let saved;
              URL.createObjectURL = (blob) => (saved = blob, 'blob:');
              HTMLAnchorElement.prototype.click = function () {{
                saved.text().then((text) => document.body.textContent = ['', JSON.stringify([this.download, [...text].map((c) => c.codePointAt(0))]), ''].join('@' + '@'));
              }};
              form.querySelector('button').click();
            }}
            </script>",
            json!({"admissible": audit["admissible"], "consistent": audit["consistent"]}),
            json!(name).to_string().replace('<', "\\u003c")
        );
        folder.write("driven.html", folder.read("sheets.html") + &script);
        let page = browse_with(
            &chromium,
            &folder,
            "driven.html",
            &["--dump-dom", "--virtual-time-budget=10000"],
        );
        let (file, text): (String, Vec<u32>) =
            serde_json::from_str(page.split("@@").nth(1).expect("nothing was saved")).unwrap();
        let text: String = text.into_iter().filter_map(char::from_u32).collect();
        assert!(file.starts_with("sheet-42-") && text.contains("\nsheet: 42\n"), "{file}: {text}");
        folder.write(&file, &text);
        let mark = &folder
            .run(&["check", "--sheets", "sheets.html", &file, "--json", "--lang", lang])
            .json()[0];
        assert_eq!(
            [&mark["correct"], &mark["name"]],
            [&json!(true), &json!(name.replace(" |", ""))],
            "{text}{mark}"
        );
        assert_eq!(
            mark["checked"].as_array().unwrap().len(),
            if kind == "graph" { 9 } else { 7 },
            "{text}{mark}"
        );
    }
}

//! Tests of worksheets in headless Chromium: printing them, and filling them in on screen.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::chromium::{browse, find_chromium, font_styles, script_result};
use crate::support::{Folder, run, skip};

/// Prints the HTML to `print.pdf` on this size of paper, and returns the number of pages.
fn printed_pages(chromium: &Path, folder: &Folder, html: &str, paper: &str) -> usize {
    folder.write("print.html", format!("{html}<style>@page {{ size: {paper} }}</style>"));
    browse(chromium, folder, "print.html", &["--print-to-pdf=print.pdf"]);
    let pdf = std::fs::read(folder.path().join("print.pdf")).unwrap();
    String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
}

#[test]
fn every_small_sheet_and_key_prints_on_one_page_of_a4_and_of_letter() {
    const LARGE_LESSONS: [&str; 3] = ["maze", "endless", "race"];
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();

    // Each problem is a line of arguments for `worksheet`.
    let lessons = run(&["maps", "--json"]).json();
    let small_lessons = lessons
        .as_array()
        .unwrap()
        .iter()
        .map(|lesson| lesson["name"].as_str().unwrap())
        .filter(|name| !LARGE_LESSONS.contains(name));
    let longest_sheets = [
        "ties --rules benchmark --algorithm dijkstra",
        "ties --rules diagonal --algorithm dijkstra --start 3,2",
        "terrain --rules benchmark --heuristic euclidean --weight 1.25 --corners one --update reopen --ties newest",
        "terrain --moves 8 --algorithm bfs",
    ];
    let generated =
        ["--seed 1", "--seed 100 --ties oldest", "--seed 3 --kind graph", "--seed 4 --kind puzzle"];
    let problems: Vec<&str> = small_lessons.chain(longest_sheets).chain(generated).collect();

    for lang in ["en", "zh"] {
        // All the sheets and keys go into one document, so that Chromium starts less often.
        let mut html = String::new();
        for problem in &problems {
            let mut arguments =
                vec!["worksheet", "-o", "a.html", "--key", "b.html", "--lang", lang];
            arguments.extend(problem.split(' '));
            assert_eq!(folder.run(&arguments).status, 0, "{problem}");
            html += &folder.read("a.html");
            html += &folder.read("b.html");
        }
        html += "<style>section ~ section { break-before: page }</style>";

        for font in font_styles(lang) {
            for paper in ["A4", "letter"] {
                let pages = printed_pages(&chromium, &folder, &format!("{html}{font}"), paper);
                assert_eq!(pages, 2 * problems.len(), "{lang} on {paper} {font}");
            }
        }
    }
}

#[test]
fn a_second_page_carries_the_name_and_the_seed() {
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();
    folder.write("map.txt", run(&["generate", "random", "--size", "12x12", "--seed", "3"]).stdout);
    folder.run(&["worksheet", "map.txt", "-o", "a.html"]);
    assert_eq!(printed_pages(&chromium, &folder, &folder.read("a.html"), "letter"), 2);

    let extracted = Command::new("pdftotext")
        .args(["-f", "2", "print.pdf", "-"])
        .current_dir(folder.path())
        .output();
    let Ok(extracted) = extracted else { return skip("pdftotext") };
    let second_page = String::from_utf8(extracted.stdout).unwrap();
    assert!(second_page.contains("Name") && second_page.contains("Seed 3"), "{second_page}");
}

/// A script that fills in the second sheet with the correct answer, reloads the page, and clicks
/// the save button. It intercepts the download, and reports the file's name and its text. The text
/// is sent as code points, which the DOM dump does not escape.
///
/// `trace` and `heuristic` are the JSON output of the commands with those names.
fn fill_in_script(trace: &Value, heuristic: &Value, student: &str) -> String {
    let claims =
        json!({"admissible": heuristic["admissible"], "consistent": heuristic["consistent"]});
    let name = json!(student).to_string().replace('<', "\\u003c");
    format!(
        "<script>
        const [form, trace, audit, name] = [document.forms[1], {trace}, {claims}, {name}];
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
        </script>"
    )
}

#[test]
fn a_sheet_is_filled_in_kept_through_a_reload_saved_and_marked() {
    let Some(chromium) = find_chromium() else { return };
    for (lang, kind, generator, student) in [
        ("en", "grid", "exercise", "<b>Ann</b> | (1,2)"),
        ("zh", "graph", "exam", "李雷"),
        ("zh", "puzzle", "puzzle", "=1+1"),
    ] {
        let folder = Folder::new();
        let two_sheets = ["worksheet", "-o", "sheets.html", "--seed", "41", "--count", "2"];
        folder.run(&[&two_sheets[..], &["--kind", kind, "--lang", lang]].concat());

        folder.write("map.txt", run(&["generate", generator, "--seed", "42"]).stdout);
        let trace = folder.run(&["trace", "map.txt", "--json"]).json();
        let heuristic = folder.run(&["heuristic", "map.txt", "--json"]).json();
        let script = fill_in_script(&trace, &heuristic, student);
        folder.write("driven.html", folder.read("sheets.html") + &script);

        let flags = ["--dump-dom", "--virtual-time-budget=10000"];
        let dom = browse(&chromium, &folder, "driven.html", &flags);
        let (file, code_points): (String, Vec<u32>) =
            serde_json::from_str(script_result(&dom)).unwrap();
        let text: String = code_points.into_iter().filter_map(char::from_u32).collect();
        assert!(file.starts_with("sheet-42-") && text.contains("\nsheet: 42\n"), "{file}: {text}");

        folder.write(&file, &text);
        let output =
            folder.run(&["check", "--sheets", "sheets.html", &file, "--json", "--lang", lang]);
        let mark = &output.json()[0];
        assert_eq!(mark["correct"], true, "{text}{mark}");
        assert_eq!(mark["name"], student.replace(" |", ""), "{text}{mark}");
        // A graph's sheet also asks whether H is admissible and whether it is consistent.
        let checked_parts = if kind == "graph" { 9 } else { 7 };
        assert_eq!(mark["checked"].as_array().unwrap().len(), checked_parts, "{text}{mark}");
    }
}

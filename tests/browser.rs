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

fn browse(chromium: &PathBuf, folder: &Folder, page: &str, task: &str) -> String {
    let mut command = Command::new(chromium);
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    command.args(["--disable-component-update", "--disable-sync", "--no-pdf-header-footer", task]);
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
            const cells = (list) => texts(`#${{list}} td:nth-child(2)`);
            const scores = texts('#open td:nth-child(3)');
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
            "diagonal", "--moves", "8", "--weight", "2", "--update", "reopen", "--start", "0,0",
            "--goal", "5,2",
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
    folder.write("map.txt", crate::exports::HOSTILE);
    folder.run(&["export", "map.txt", "-o", "page.html"]);
    let seen = &press(&chromium, &folder, &["Home"])[0];
    assert!(
        seen["title"].as_str().unwrap().starts_with("(/title)(script)")
            && seen["say"].as_str().unwrap().contains("(img src=x")
    );
    folder.run(&["export", "map.txt", "-o", "picture.svg", "--round", "0"]);
    assert!(!browse(&chromium, &folder, "picture.svg", "--dump-dom").contains("parsererror"));
}

#[test]
fn sheets_print_one_to_a_page_on_a4_and_letter() {
    let Some(chromium) = chromium() else { return };
    let folder = Folder::new();
    for (lang, paper) in [("en", "A4"), ("en", "letter"), ("zh", "A4"), ("zh", "letter")] {
        folder.run(&[
            "worksheet",
            "-o",
            "sheets.html",
            "--key",
            "key.html",
            "--count",
            "4",
            "--seed",
            "1",
            "--lang",
            lang,
        ]);
        let both = folder.read("sheets.html") + &folder.read("key.html");
        folder.write("print.html", format!("{both}<style>@page {{ size: {paper} }}</style>"));
        browse(&chromium, &folder, "print.html", "--print-to-pdf=print.pdf");
        let pdf = String::from_utf8_lossy(&std::fs::read(folder.path().join("print.pdf")).unwrap())
            .into_owned();
        assert_eq!(pdf.matches("/Type /Page\n").count(), 8, "{lang} on {paper}");
    }
}

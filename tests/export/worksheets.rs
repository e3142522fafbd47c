//! Tests of worksheets in headless Chromium: printing them.

use std::path::Path;
use std::process::Command;

use super::chromium::{browse, find_chromium, font_styles};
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
    const LESSONS_WITH_BOUNDS: [&str; 2] = ["deepening", "ida"];
    let Some(chromium) = find_chromium() else { return };
    let folder = Folder::new();

    // Each problem is a line of arguments for `worksheet`.
    let lessons = run(&["maps", "--json"]).json();
    let small_lessons = lessons
        .as_array()
        .unwrap()
        .iter()
        .map(|lesson| lesson["name"].as_str().unwrap())
        .filter(|name| !LARGE_LESSONS.contains(name) && !LESSONS_WITH_BOUNDS.contains(name));
    let longest_sheets = [
        "ties --rules benchmark --algorithm dijkstra",
        "ties --rules diagonal --algorithm dijkstra --start 3,2",
        "terrain --rules benchmark --heuristic euclidean --weight 1.25 --corners one --update reopen --ties newest",
        "terrain --moves 8 --algorithm bfs",
    ];
    let generated = [
        "--seed 1",
        "--seed 100 --ties oldest",
        "--seed 3 --kind graph",
        "--seed 4 --kind puzzle",
        "--seed 5 --kind graph --also bfs,dfs,ucs,greedy",
        "--seed 6 --kind graph --also bfs,dfs,ids,ida",
    ];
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

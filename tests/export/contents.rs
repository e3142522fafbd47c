//! Pictures, pages and worksheets, as far as they can be checked without a browser.

use std::collections::BTreeSet;

use crate::support::{Folder, run};

pub const HOSTILE: &str = "title: </title><script>document.title='owned'</script>&amp;\x1b\nnote: </script><img src=x onerror=\"document.title='owned'\"><!--\n\nS.G\n";

#[test]
fn a_picture_shows_the_numbers_of_its_round() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["export", "wall", "-o", "2.svg", "--round", "2"]).status, 0);
    let svg = folder.read("2.svg");
    assert_eq!(svg.matches("<rect width=\"60\"").count(), 7);
    assert!(svg.contains("(3,2) is a wall") && svg.contains("Round 2"));
    assert!(svg.matches("<svg").count() == 1 && svg.contains("Microsoft YaHei"));
    assert!(
        [">open<", ">closed<", ">wall<", "Top left: F = G + H"]
            .iter()
            .all(|part| svg.contains(part))
    );
    folder.run(&["export", "wall", "-o", "end.SVG", "--lang", "zh"]);
    assert!(folder.read("end.SVG").contains("代价为 8"));
}

#[test]
fn titles_and_notes_stay_text() {
    let folder = Folder::new();
    folder.write("map.txt", HOSTILE);
    for words in [
        &["export", "-o", "a.svg", "--round", "0"][..],
        &["export", "-o", "a.html"],
        &["worksheet", "-o", "b.html"],
    ] {
        folder.run(&[words, &["map.txt"]].concat());
        let text = folder.read(words[2]);
        assert!(
            text.contains("&lt;script&gt;")
                && !text.contains("<img")
                && !text.contains("<script>doc")
                && !text.contains('\x1b')
        );
    }
}

#[test]
fn a_page_grows_with_the_steps_and_needs_nothing_from_outside() {
    let folder = Folder::new();
    let bytes_a_round = |size: &str| {
        folder.write("map.txt", run(&["generate", "empty", "--size", size]).out);
        folder.run(&["export", "map.txt", "-o", "page.html", "--algorithm", "dijkstra"]);
        let rounds = folder.run(&["solve", "map.txt", "--json", "--algorithm", "dijkstra"]).json()
            ["rounds"]
            .as_u64()
            .unwrap();
        let page = folder.read("page.html");
        assert!(!page.contains("://"));
        page.len() as u64 / rounds
    };
    assert!(bytes_a_round("50x50") < bytes_a_round("15x15") * 5 / 4);
}

#[test]
fn what_cannot_be_exported_is_refused_and_writes_nothing() {
    let folder = Folder::new();
    folder.write("long.txt", run(&["generate", "empty", "--size", "100x100"]).out);
    folder.write("wide.txt", run(&["generate", "empty", "--size", "1025x1"]).out);
    folder
        .run(&["export", "long.txt", "-o", "a.html", "--algorithm", "dijkstra"])
        .assert_refused(&["5000 rounds"]);
    folder.run(&["export", "wide.txt", "-o", "a.svg"]).assert_refused(&["1024 cells"]);
    folder.run(&["export", "wall", "-o", "a.png"]).assert_refused(&[".svg", ".html"]);
    folder
        .run(&["export", "wall", "-o", "a.svg", "--round", "13"])
        .assert_refused(&["the last is 12"]);
    folder
        .run(&["export", "wall", "-o", "nowhere/a.svg"])
        .assert_refused(&["nowhere/a.svg", "folder does not exist"]);
    folder.run(&["worksheet", "-o", "a.pdf"]).assert_refused(&["print it from a browser"]);
    folder.run(&["worksheet", "long.txt", "-o", "a.html"]).assert_refused(&["by hand"]);
    folder
        .run(&["worksheet", "-o", "a.html", "--key", "./a.html"])
        .assert_refused(&["named twice"]);
    folder.run(&["worksheet", "long.txt", "-o", "./long.txt"]).assert_refused(&["named twice"]);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn each_sheet_differs_and_its_seed_gives_its_map_and_its_answers_back() {
    let folder = Folder::new();
    folder.run(&[
        "worksheet",
        "-o",
        "sheets.html",
        "--key",
        "key.html",
        "--seed",
        "7",
        "--count",
        "30",
    ]);
    let (sheets, key, mut drawings) =
        (folder.read("sheets.html"), folder.read("key.html"), BTreeSet::new());
    let between = |text: &str, from: &str, to: &str| {
        text.split_once(from).unwrap().1.split_once(to).unwrap().0.to_owned()
    };
    for (sheet, answers) in sheets.split("<section>").zip(key.split("<section>")).skip(1) {
        folder.write(
            "map.txt",
            run(&["generate", "exercise", "--seed", &between(sheet, "Seed ", " ")]).out,
        );
        folder.run(&["worksheet", "map.txt", "-o", "again.html"]);
        assert!(folder.read("again.html").contains(sheet.split("</section>").next().unwrap()));
        assert!(!sheet.contains("<rect width=\"60\""), "a sheet shows no numbers");
        drawings.insert(between(sheet, "<svg", "</svg>"));

        let rows = between(answers, "<tbody>", "</tbody>")
            .replace("</tr>", "\n")
            .replace("</td>", ";")
            .replace("<td>", "")
            .replace("<tr>", "");
        folder.write("answer.csv", format!("round;pick;f;g;h;open list;ties\n{rows}"));
        assert_eq!(folder.run(&["check", "map.txt", "answer.csv"]).status, 0);
    }
    assert_eq!(drawings.len(), 30);
}

#[test]
fn the_key_cannot_replace_the_sheets_under_another_spelling() {
    let folder = Folder::new();
    let name = folder.path().file_name().unwrap().to_str().unwrap();
    folder
        .run(&["worksheet", "-o", "y.html", "--key", &format!("../{name}/y.html")])
        .assert_refused(&["named twice"]);
}

#[test]
fn the_trace_and_the_key_order_the_open_list_alike_under_picks() {
    let (folder, picks) = (Folder::new(), ["--picks", "1,2 2,2 1,1 0,2"]);
    folder.run(&[&["worksheet", "wall", "-o", "a.html", "--key", "key.html"][..], &picks].concat());
    let trace = run(&[&["trace", "wall", "--format", "csv"][..], &picks].concat()).out;
    let open: Vec<String> = csv::Reader::from_reader(trace.as_bytes())
        .records()
        .map(|row| row.unwrap()[6].to_owned())
        .collect();
    assert!(open[1].starts_with("(1,1):6 (2,3):6"), "{}", open[1]);
    open.iter().for_each(|list| {
        assert!(folder.read("key.html").contains(&format!("<td>{list}</td>")), "{list}")
    });
}

#[test]
fn an_export_leaves_out_what_to_try_and_notes_that_its_rules_make_false() {
    let folder = Folder::new();
    let page = |flags: &[&str]| {
        folder.run(&[&["export", "wall", "-o", "a.html"], flags].concat());
        folder.read("a.html")
    };
    let (own, bfs) = (page(&[]), page(&["--algorithm", "bfs"]));
    assert!(
        own.contains("H guessed 4")
            && own.contains("lowest F, closes it")
            && !own.contains("click (3,4)")
    );
    assert!(!bfs.contains("lowest F") && !bfs.contains("H points"));
}

#[test]
fn a_sheet_states_its_tie_rule_has_the_rows_for_it_and_works_the_first() {
    let folder = Folder::new();
    for (ties, rule) in [("oldest", "take the first in"), ("low-h", "take the lowest H")] {
        folder.run(&[
            "worksheet",
            "-o",
            "a.html",
            "--key",
            "b.html",
            "--seed",
            "100",
            "--count",
            "30",
            "--ties",
            ties,
        ]);
        for (sheet, key) in folder
            .read("a.html")
            .split("<section>")
            .zip(folder.read("b.html").split("<section>"))
            .skip(1)
        {
            assert!(
                [rule, "in this order", "are walls", "its parent"]
                    .iter()
                    .all(|words| sheet.contains(words)),
                "{sheet}"
            );
            assert!(sheet.matches("<tr><td>").count() > key.matches("<tr><td>").count());
            let first_row = sheet.split("<tbody>").nth(1).unwrap().split("</tr>").next().unwrap();
            assert!(key.contains(first_row) && first_row.contains("<td>0</td>"), "{first_row}");
        }
    }
    folder.run(&["worksheet", "-o", "a.html", "--seed", "7", "--lang", "zh"]);
    assert!(["题号 7", "班级", "学号"].iter().all(|words| folder.read("a.html").contains(words)));
}

#[test]
fn the_tree_is_drawn_from_the_top_down_and_a_large_one_is_folded_or_refused() {
    let folder = Folder::new();
    folder.run(&["export", "romania", "--search", "tree", "--round", "4", "-o", "tree.svg"]);
    let svg = folder.read("tree.svg");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let top = |name: &str| {
        let text = picture.descendants().find(|node| node.text() == Some(name)).unwrap();
        let shift = text.parent().unwrap().attribute("transform").unwrap();
        shift.trim_end_matches(')').rsplit(' ').next().unwrap().parse::<f64>().unwrap()
    };
    assert!(
        top("Arad") < top("Sibiu") && top("Sibiu") == top("Zerind") && top("Sibiu") < top("Arad#2")
    );
    assert_eq!(top("646 = 280+366"), top("Arad#2"));
    assert_eq!(folder.run(&["export", "race", "-o", "race.svg"]).status, 0);
    assert!(
        folder.read("race.svg").contains(">26 = 26+0<") && folder.read("race.svg").len() < 200_000
    );
    folder
        .run(&["export", "race", "--heuristic", "manhattan", "-o", "race.html"])
        .assert_refused(&["400 nodes"]);
    assert_eq!(folder.run(&["export", "wall", "--tree", "-o", "wall.html"]).status, 0);
}

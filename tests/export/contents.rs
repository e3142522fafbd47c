//! Tests of exported pictures, pages and worksheets that need no browser. They run `export` and
//! `worksheet`, and look at the text of the files that are written.

use std::collections::BTreeSet;

use crate::support::{Folder, run};

/// A map whose title and note try to inject HTML and a script.
pub const HOSTILE: &str = "title: </title><script>document.title='owned'</script>&amp;\x1b\nnote: </script><img src=x onerror=\"document.title='owned'\"><!--\n\nS.G\n";

/// The SVG that begins the tile of a cell that the search has reached.
const REACHED_CELL: &str = "<rect width=\"60\"";

/// The text between the first `from` and the next `to`.
fn between<'a>(text: &'a str, from: &str, to: &str) -> &'a str {
    let (_, rest) = text.split_once(from).unwrap();
    let (inside, _) = rest.split_once(to).unwrap();
    inside
}

/// The sheets on a page of worksheets, or the keys on a page of keys.
fn sections(page: &str) -> impl Iterator<Item = &str> {
    page.split("<section>").skip(1)
}

#[test]
fn a_picture_shows_the_numbers_of_its_round() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["export", "wall", "-o", "2.svg", "--round", "2"]).status, 0);
    let svg = folder.read("2.svg");
    assert_eq!(svg.matches(REACHED_CELL).count(), 7);
    assert!(svg.contains("(3,2) is a wall") && svg.contains("Round 2"));
    assert!(svg.matches("<svg").count() == 1 && svg.contains("Microsoft YaHei"));
    for legend_entry in [">open<", ">closed<", ">wall<", "Top left: F = G + H"] {
        assert!(svg.contains(legend_entry), "{legend_entry}");
    }

    folder.run(&["export", "wall", "-o", "end.SVG", "--lang", "zh"]);
    assert!(folder.read("end.SVG").contains("代价为 8"));
}

#[test]
fn titles_and_notes_are_escaped() {
    let folder = Folder::new();
    folder.write("map.txt", HOSTILE);
    for (command, file, flags) in [
        ("export", "a.svg", &["--round", "0"][..]),
        ("export", "a.html", &[]),
        ("worksheet", "b.html", &[]),
    ] {
        folder.run(&[&[command, "-o", file], flags, &["map.txt"]].concat());
        let text = folder.read(file);
        assert!(text.contains("&lt;script&gt;"));
        assert!(!text.contains("<img"));
        assert!(!text.contains("<script>doc"));
        assert!(!text.contains('\x1b'));
    }
}

#[test]
fn a_page_grows_linearly_with_the_rounds_and_has_no_external_links() {
    let folder = Folder::new();
    let bytes_per_round = |size: &str| {
        folder.write("map.txt", run(&["generate", "empty", "--size", size]).stdout);
        folder.run(&["export", "map.txt", "-o", "page.html", "--algorithm", "dijkstra"]);
        let result = folder.run(&["solve", "map.txt", "--json", "--algorithm", "dijkstra"]).json();
        let rounds = result["rounds"].as_u64().unwrap();
        let page = folder.read("page.html");
        assert!(!page.contains("://"));
        page.len() as u64 / rounds
    };
    assert!(bytes_per_round("50x50") < bytes_per_round("15x15") * 5 / 4);
}

#[test]
fn what_cannot_be_exported_is_refused_and_writes_nothing() {
    let folder = Folder::new();
    folder.write("long.txt", run(&["generate", "empty", "--size", "100x100"]).stdout);
    folder.write("wide.txt", run(&["generate", "empty", "--size", "1025x1"]).stdout);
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
fn each_sheet_differs_and_its_seed_reproduces_its_map_and_its_key() {
    let folder = Folder::new();
    let files = ["worksheet", "-o", "sheets.html", "--key", "key.html"];
    folder.run(&[&files[..], &["--seed", "7", "--count", "30"]].concat());
    let sheets = folder.read("sheets.html");
    let keys = folder.read("key.html");

    let mut drawings = BTreeSet::new();
    for (sheet, key) in sections(&sheets).zip(sections(&keys)) {
        let seed = between(sheet, "Seed ", " ");
        folder.write("map.txt", run(&["generate", "exercise", "--seed", seed]).stdout);
        folder.run(&["worksheet", "map.txt", "-o", "again.html"]);
        assert!(folder.read("again.html").contains(sheet.split("</section>").next().unwrap()));
        assert!(!sheet.contains(REACHED_CELL), "a sheet shows no numbers");
        drawings.insert(between(sheet, "<svg", "</svg>"));

        // The key's table, turned into CSV, must be a correct answer.
        let rows = between(key, "<tbody>", "</tbody>")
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
    const OPEN_LIST_COLUMN: usize = 6;
    let folder = Folder::new();
    let picks = ["--picks", "1,2 2,2 1,1 0,2"];
    folder.run(&[&["worksheet", "wall", "-o", "a.html", "--key", "key.html"][..], &picks].concat());
    let key = folder.read("key.html");

    let trace = run(&[&["trace", "wall", "--format", "csv"][..], &picks].concat()).stdout;
    let open_lists: Vec<String> = csv::Reader::from_reader(trace.as_bytes())
        .records()
        .map(|row| row.unwrap()[OPEN_LIST_COLUMN].to_owned())
        .collect();
    assert!(open_lists[1].starts_with("(1,1):6 (2,3):6"), "{}", open_lists[1]);
    for list in &open_lists {
        assert!(key.contains(&format!("<td>{list}</td>")), "{list}");
    }
}

#[test]
fn an_export_leaves_out_the_suggestion_and_notes_that_its_rules_make_false() {
    let folder = Folder::new();
    let page = |flags: &[&str]| {
        folder.run(&[&["export", "wall", "-o", "a.html"], flags].concat());
        folder.read("a.html")
    };

    let astar = page(&[]);
    assert!(astar.contains("H guessed 4") && astar.contains("lowest F, closes it"));
    assert!(!astar.contains("click (3,4)"));

    let bfs = page(&["--algorithm", "bfs"]);
    assert!(!bfs.contains("lowest F") && !bfs.contains("H points"));
}

#[test]
fn a_sheet_states_its_tie_rule_has_spare_rows_and_fills_in_the_first_row() {
    let folder = Folder::new();
    for (ties, rule) in [("oldest", "take the first in"), ("low-h", "take the lowest H")] {
        let files = ["worksheet", "-o", "a.html", "--key", "b.html"];
        folder.run(&[&files[..], &["--seed", "100", "--count", "30", "--ties", ties]].concat());
        let sheets = folder.read("a.html");
        let keys = folder.read("b.html");

        for (sheet, key) in sections(&sheets).zip(sections(&keys)) {
            for instruction in [rule, "in this order", "are walls", "its parent"] {
                assert!(sheet.contains(instruction), "{sheet}");
            }
            assert!(sheet.matches("<tr><td>").count() > key.matches("<tr><td>").count());
            let first_row = between(sheet, "<tbody>", "</tr>");
            assert!(key.contains(first_row) && first_row.contains("<td>0</td>"), "{first_row}");
        }
    }

    folder.run(&["worksheet", "-o", "a.html", "--seed", "7", "--lang", "zh"]);
    for label in ["题号 7", "班级", "学号"] {
        assert!(folder.read("a.html").contains(label), "{label}");
    }
}

#[test]
fn the_tree_is_drawn_from_the_top_down_and_a_large_one_is_folded_or_refused() {
    let folder = Folder::new();
    folder.run(&["export", "romania", "--search", "tree", "--round", "4", "-o", "tree.svg"]);
    let svg = folder.read("tree.svg");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    // A node's text is in a group with the attribute `transform="translate(x y)"`.
    let y_of = |name: &str| {
        let text = picture.descendants().find(|node| node.text() == Some(name)).unwrap();
        let transform = text.parent().unwrap().attribute("transform").unwrap();
        transform.trim_end_matches(')').rsplit(' ').next().unwrap().parse::<f64>().unwrap()
    };
    assert!(
        y_of("Arad") < y_of("Sibiu")
            && y_of("Sibiu") == y_of("Zerind")
            && y_of("Sibiu") < y_of("Arad#2")
    );
    assert_eq!(y_of("646 = 280+366"), y_of("Arad#2"));

    assert_eq!(folder.run(&["export", "race", "-o", "race.svg"]).status, 0);
    let race = folder.read("race.svg");
    assert!(race.contains(">26 =<") && race.contains(">26+0<") && race.len() < 200_000);
    folder
        .run(&["export", "race", "--heuristic", "manhattan", "-o", "race.html"])
        .assert_refused(&["400 nodes"]);
    assert_eq!(folder.run(&["export", "wall", "--tree", "-o", "wall.html"]).status, 0);
}

#[test]
fn a_picture_of_a_star_draws_and_narrates_only_some_of_its_leaves() {
    let folder = Folder::new();
    let edges: String = (1..=40_000).map(|leaf| format!("S -> N{leaf}\n")).collect();
    folder.write("star.txt", format!("start: S\ngoal: N7\n{edges}"));
    folder.run(&["export", "star.txt", "--tree", "--round", "1", "-o", "star.svg"]);
    let svg = folder.read("star.svg");
    assert!(svg.contains(">+39992<") && svg.contains("39988 more") && svg.len() < 20_000, "{svg}");
}

//! Where a map could mean something else, the reader says so, and what it offers works.

use std::path::Path;

use serde_json::Value;

use crate::support::{Folder, Output, SeededRng, run, shared, strings};

fn offers(output: &Output) -> Vec<&str> {
    output.err.split("--legend \"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

/// The rows that the file is read as, if it is, and then those that each offered legend gives.
fn readings(path: &Path, flags: &[&str]) -> Vec<String> {
    let convert =
        |more: &[&str]| run(&[&["convert", path.to_str().unwrap()], flags, more].concat());
    let rows = |output: &Output| {
        output
            .out
            .split_once("\n\n")
            .map_or(String::new(), |(_, rows)| rows.trim().replace('\n', "/"))
    };
    let first = convert(&[]);
    assert!(!first.err.is_empty() && offers(&first).len() <= 3, "{path:?}: {}", first.err);
    let offered = offers(&first).into_iter().map(|legend| {
        assert!(
            !legend.contains(['%', '!', '$', '`', '\\', '\'']),
            "a shell would change {legend}"
        );
        let output = convert(&["--legend", legend]);
        assert!(
            output.status == 0 && offers(&output).is_empty(),
            "{path:?} with {legend}: {}",
            output.err
        );
        rows(&output)
    });
    std::iter::once(rows(&first)).chain(offered).collect()
}

fn readings_of(text: &str, flags: &[&str]) -> Vec<String> {
    let folder = Folder::new();
    folder.write("map", text);
    readings(&folder.path().join("map"), flags)
}

#[test]
fn each_shared_kind_is_read_as_it_means_offered_or_refused_as_what_it_is() {
    let Some(folder) = shared("unclear-mazes") else { return };
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in &cases {
        let words = |field: &str| strings(&case[field]);
        let path = folder.join(case["file"].as_str().unwrap());
        let Some(kind) = case["refused_as"].as_str() else {
            let found = readings(&path, &words("flags"));
            assert!(found.contains(&words("means").join("/")), "{path:?}: {found:?}");
            continue;
        };
        let refused = run(&[vec!["solve", path.to_str().unwrap()], words("flags")].concat());
        refused.assert_refused(&[if kind == "too many symbols" { "too many kinds" } else { kind }]);
        assert!(!refused.err.contains("--legend"), "{}", refused.err);
    }
}

#[test]
fn the_evidence_puts_the_likeliest_reading_first() {
    let ends = ["--start", "0,0", "--goal", "2,0"];
    for (text, flags, expected) in [
        (
            "00000\n02110\n00010\n00130\n00000\n",
            &[][..],
            &["...../.S##./...#./..#G./.....", "#####/#S..#/###.#/##.G#/#####"][..],
        ),
        // A closed border and a path beat the convention.
        (
            "000000\n021100\n011110\n001310\n000110\n000000\n",
            &[],
            &["######/#S..##/#....#/##.G.#/###..#/######"],
        ),
        ("203\n101\n111\n", &[], &["S.G/#.#/###", "S#G/.#./..."]),
        ("101\n101\n111\n", &ends, &["", "S#G/.#./..."]),
        ("S.O.\n..O.\n...G\n", &[], &["S.../..../...G", "S.#./..#./...G"]),
        ("S%$\n.%.\n...\n", &[], &["", "S#G/.#./..."]),
        ("@#!\n #\n   \n", &[], &["", "S#G/.#./..."]),
        ("a,rock,b\ngrass,rock,grass\ngrass,grass,grass\n", &[], &["", "S#G/.#./..."]),
        ("S 1 3 0 1\n1 0 5 0 2\n1 1 1 1 G\n", &[], &["", "S.3#./.#5#2/....G"]),
        ("S,1,3,X,1\n1,X,5,X,2\n1,1,1,1,G\n", &[], &["", "S.3#./.#5#2/....G"]),
        ("S 1 999 1\n1 999 1 1\n1 1 1 G\n", &[], &["", "S.#./.#../...G"]),
        (
            "111011\n101011\n101111\n100010\n111111\n",
            &[],
            &["###.##/#.#.##/#.####/#...#./######", "...#../.#.#../.#..../.###.#/......"],
        ),
        ("S.G\n..G\n", &["--goal", "2,1"], &["S../..G"]),
    ] {
        let found = readings_of(text, flags);
        assert_eq!(found[..expected.len().min(found.len())], *expected, "{text}");
    }
    // Where the map speaks for the convention alone, nothing else is offered.
    assert_eq!(readings_of("11111\n12031\n11111\n", &[]).len(), 1);
}

#[test]
fn an_unknown_symbol_lists_them_all_with_their_counts() {
    let refused = crate::support::run_with(&["solve", "-"], "S#T\n.#.\n...\n");
    refused.assert_refused(&[
        "\".\" ×5, \"#\" ×2, \"S\" ×1, \"T\" ×1",
        "\n  --legend \"wall=# floor=. start=S goal=T\"\n",
    ]);
}

#[test]
fn a_maze_with_1_for_floor_is_never_misread_in_silence() {
    let mut dice = SeededRng::new(1);
    for seed in 0..60 {
        let (kind, size) = (
            dice.choose(&["maze", "random"]),
            format!("{}x{}", 4 + dice.below(9), 4 + dice.below(9)),
        );
        let map = run(&["generate", kind, "--size", &size, "--seed", &seed.to_string()]).out;
        let rows = map.split_once("\n\n").unwrap().1;
        let coded = rows.replace('#', "0").replace('.', "1").replace('S', "2").replace('G', "3");
        let found = readings_of(&coded, &[]);
        assert!(found.contains(&rows.trim().replace('\n', "/")), "{coded}{found:?}");
    }
}

#[test]
fn a_maze_drawn_two_characters_to_a_cell_is_not_misread_in_silence() {
    let notice = |rows: &str, lang| {
        let solved = crate::support::run_with(&["solve", "-", "--lang", lang], rows);
        assert_eq!(solved.status, 0, "{rows}{}", solved.err);
        solved.err
    };
    let narrow = "#######\n#S.#..#\n#..#.##\n#....G#\n#######\n";
    for (wall, floor) in [("##", ".."), ("##", "  "), ("██", "  ")] {
        let wide = narrow.replace('#', wall).replace('.', floor);
        let wide = wide.replace('S', &format!("S{}", &floor[1..]));
        let wide = wide.replace('G', &format!("G{}", &floor[1..]));
        assert!(notice(&wide, "en").contains("the walls come in pairs"), "{wide}");
        assert!(notice(&wide, "zh").contains("墙都成对出现"), "{wide}");
    }
    for plain in [narrow, "S.##\n....\n##.G\n", "######\n#S..G#\n######\n"] {
        assert_eq!(notice(plain, "en"), "");
    }
}

//! Tests maps whose symbols could mean more than one thing, such as 0 and 1 for wall and floor.
//!
//! The program must say that it guessed, or refuse the map. Each `--legend` that it suggests must
//! work when a user pastes it into a shell.

use std::path::Path;

use crate::support::{
    Folder, Output, SeededRng, read_json_array, run, run_with_input, shared_path, strings,
};

/// The value of each `--legend "..."` that the program suggested.
fn suggested_legends(output: &Output) -> Vec<&str> {
    output.stderr.split("--legend \"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

/// The grid that `convert` printed, with `/` between its rows. It is empty if the map was refused.
fn converted_rows(output: &Output) -> String {
    match output.stdout.split_once("\n\n") {
        Some((_header, rows)) => rows.trim().replace('\n', "/"),
        None => String::new(),
    }
}

/// Every way in which the program offers to read a file: first its own guess, which is empty if it
/// refuses the file, and then the grid that each suggested legend gives.
fn interpretations(path: &Path, flags: &[&str]) -> Vec<String> {
    let convert = |extra_flags: &[&str]| {
        run(&[&["convert", path.to_str().unwrap()], flags, extra_flags].concat())
    };
    let guess = convert(&[]);
    let legends = suggested_legends(&guess);
    assert!(!guess.stderr.is_empty() && legends.len() <= 3, "{path:?}: {}", guess.stderr);

    let mut grids = vec![converted_rows(&guess)];
    for legend in legends {
        assert!(
            !legend.contains(['%', '!', '$', '`', '\\', '\'']),
            "a shell would change {legend}"
        );
        let output = convert(&["--legend", legend]);
        assert!(
            output.status == 0 && suggested_legends(&output).is_empty(),
            "{path:?} with {legend}: {}",
            output.stderr
        );
        grids.push(converted_rows(&output));
    }
    grids
}

fn interpretations_of_text(text: &str, flags: &[&str]) -> Vec<String> {
    let folder = Folder::new();
    folder.write("map", text);
    interpretations(&folder.path().join("map"), flags)
}

#[test]
fn each_unclear_maze_is_offered_as_intended_or_refused_with_the_reason() {
    let Some(folder) = shared_path("unclear-mazes") else { return };
    let cases = read_json_array(&folder.join("expected.json"));
    assert!(!cases.is_empty());
    for case in &cases {
        let path = folder.join(case["file"].as_str().unwrap());
        let flags = strings(&case["flags"]);
        if let Some(reason) = case["refused_as"].as_str() {
            let phrase = if reason == "too many symbols" { "too many kinds" } else { reason };
            let output = run(&[vec!["solve", path.to_str().unwrap()], flags].concat());
            output.assert_refused(&[phrase]);
            assert!(!output.stderr.contains("--legend"), "{}", output.stderr);
        } else {
            let intended = strings(&case["means"]).join("/");
            let found = interpretations(&path, &flags);
            assert!(found.contains(&intended), "{path:?}: {found:?}");
        }
    }
}

#[test]
fn the_likeliest_interpretation_comes_first() {
    let start_and_goal = ["--start", "0,0", "--goal", "2,0"];
    // An empty first interpretation means that the map is refused until a legend is given.
    for (text, flags, expected) in [
        (
            "00000\n02110\n00010\n00130\n00000\n",
            &[][..],
            &["...../.S##./...#./..#G./.....", "#####/#S..#/###.#/##.G#/#####"][..],
        ),
        // A closed border and a path outweigh the convention that 1 is a wall.
        (
            "000000\n021100\n011110\n001310\n000110\n000000\n",
            &[],
            &["######/#S..##/#....#/##.G.#/###..#/######"],
        ),
        ("203\n101\n111\n", &[], &["S.G/#.#/###", "S#G/.#./..."]),
        ("101\n101\n111\n", &start_and_goal, &["", "S#G/.#./..."]),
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
        let found = interpretations_of_text(text, flags);
        assert_eq!(found[..expected.len().min(found.len())], *expected, "{text}");
    }
    // If all the evidence supports the convention, no other legend is suggested.
    assert_eq!(interpretations_of_text("11111\n12031\n11111\n", &[]).len(), 1);
}

#[test]
fn an_unknown_symbol_lists_them_all_with_their_counts() {
    let refused = run_with_input(&["solve", "-"], "S#T\n.#.\n...\n");
    refused.assert_refused(&[
        "\".\" ×5, \"#\" ×2, \"S\" ×1, \"T\" ×1",
        "\n  --legend \"wall=# floor=. start=S goal=T\"\n",
    ]);
}

#[test]
fn a_maze_with_1_for_floor_is_never_silently_misread() {
    let mut rng = SeededRng::new(1);
    for seed in 0..60 {
        let kind = rng.choose(&["maze", "random"]);
        let size = format!("{}x{}", 4 + rng.below(9), 4 + rng.below(9));
        let map = run(&["generate", kind, "--size", &size, "--seed", &seed.to_string()]).stdout;
        let (_header, rows) = map.split_once("\n\n").unwrap();
        let digits = rows.replace('#', "0").replace('.', "1").replace('S', "2").replace('G', "3");
        let found = interpretations_of_text(&digits, &[]);
        assert!(found.contains(&rows.trim().replace('\n', "/")), "{digits}{found:?}");
    }
}

#[test]
fn a_maze_drawn_two_characters_to_a_cell_is_not_silently_misread() {
    let notice = |rows: &str, lang| {
        let solved = run_with_input(&["solve", "-", "--lang", lang], rows);
        assert_eq!(solved.status, 0, "{rows}{}", solved.stderr);
        solved.stderr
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

//! Tests the `generate` command on grids: every map has a path, and a seed always gives the same
//! map.

use astar_lab::mapfile::MapFile;
use astar_lab::search::Search;

use crate::support::run;

fn generate(kind: &str, size: &str, seed: u64) -> String {
    run(&["generate", kind, "--size", size, "--seed", &seed.to_string()]).stdout
}

/// Printed worksheets depend on these maps, so the fixture must never be updated to suit the code.
#[test]
fn a_seed_gives_the_same_map_in_every_release() {
    let cases = [
        ("empty", "9x3", 1),
        ("random", "12x6", 1),
        ("maze", "12x7", 2),
        ("terrain", "30x8", u64::MAX),
    ];
    let mut maps = String::new();
    for (kind, size, seed) in cases {
        maps += &generate(kind, size, seed);
    }
    for seed in 0..4 {
        maps += &generate("exercise", "7x5", seed);
    }
    assert_eq!(maps, include_str!("../fixtures/generated.txt").replace('\r', ""));
}

#[test]
fn every_kind_has_a_path_at_every_shape() {
    let sizes = ["1x1", "1x2", "2x1", "2x2", "3x3", "4x1", "1x9", "8x8", "9x4", "40x31", "4096x2"];
    for kind in ["empty", "random", "maze", "terrain"] {
        for (seed, size) in (0..).zip(sizes) {
            let file: MapFile = generate(kind, size, seed).parse().unwrap();
            assert_eq!(format!("{}x{}", file.grid.width(), file.grid.height()), size);
            let mut search = Search::new(&file.map().unwrap(), file.rules);
            assert!(search.run().path().is_some(), "{kind} {size}");
        }
    }
}

#[test]
fn an_exercise_is_short_and_needs_a_detour() {
    for seed in 0..40 {
        let file: MapFile = generate("exercise", "7x5", seed).parse().unwrap();
        let map = file.map().unwrap();
        let mut search = Search::new(&map, file.rules);
        let manhattan_distance =
            map.start().x.abs_diff(map.goal().x) + map.start().y.abs_diff(map.goal().y);
        assert!(search.run().cost().unwrap().whole().unwrap() > manhattan_distance.into());
        assert!((11..=13).contains(&search.rounds().0));
    }
}

#[test]
fn a_fresh_seed_is_recorded_and_gives_the_map_again() {
    let map = run(&["generate", "maze", "--size", "15x9"]).stdout;
    let seed = map.lines().find_map(|line| line.strip_prefix("seed: ")).unwrap();
    assert_eq!(generate("maze", "15x9", seed.parse().unwrap()), map);
}

#[test]
fn an_impossible_size_is_refused() {
    run(&["generate", "maze"]).assert_refused(&["--size"]);
    run(&["generate", "maze", "--size", "big"]).assert_refused(&["20x15"]);
    for size in ["0x5", "4097x1", "99999999999x99999999999"] {
        run(&["generate", "empty", "--size", size]).assert_refused(&["1 to 4096"]);
    }
}

//! The sliding puzzle: published boards, the second A*, its files, and hand traces of it.

use std::cell::RefCell;
use std::fs;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use crate::support::reference::{ReferenceProblem, Setup};
use crate::support::{Folder, SeededRng, run, run_with, shared, strings};

#[test]
fn every_published_board_comes_out_or_gives_up() {
    let Some(path) = shared("puzzles.json") else { return };
    for board in serde_json::from_str::<Vec<Value>>(&fs::read_to_string(path).unwrap()).unwrap() {
        let ends = [
            "--start",
            board["start"].as_str().unwrap(),
            "--goal",
            board["goal"].as_str().unwrap(),
        ];
        let solved = run(&[&["solve", "puzzle", "--json"], &ends[..]].concat());
        if board["from"].as_str().unwrap().contains("too large") {
            assert_eq!((&solved.json()["verdict"], solved.status), (&json!("gave-up"), 1));
            assert!(solved.err.contains("Memory is the price of A*"), "{}", solved.err);
            continue;
        }
        assert_eq!(
            [&solved.json()["cost"], &solved.json()["shortest"]],
            [&board["moves"]; 2],
            "{board}"
        );
        for heuristic in
            ["misplaced", "manhattan"].into_iter().filter(|&name| board[name].is_number())
        {
            let trace = run(
                &[&["trace", "puzzle", "--json", "--heuristic", heuristic], &ends[..]].concat()
            )
            .json();
            assert_eq!(
                [&trace["rounds"][0]["pick"]["h"], &trace["cost"]],
                [&board[heuristic], &board["moves"]]
            );
        }
    }
}

/// Boards are numbered as they are met, and a number is a cell of one row.
struct Tiles {
    width: usize,
    boards: RefCell<Vec<Vec<usize>>>,
    goal: Vec<usize>,
}

impl Tiles {
    fn spell(&self, tiles: &[usize]) -> String {
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        tiles.chunks(self.width).map(row).collect::<Vec<_>>().join("/")
    }

    fn board(&self, pos: Pos) -> Vec<usize> {
        self.boards.borrow()[usize::from(pos.x)].clone()
    }
}

impl ReferenceProblem for Tiles {
    fn start(&self) -> Pos {
        Pos::new(0, 0)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.board(pos) == self.goal
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        let term = |(place, tile): (usize, &usize)| {
            let home = self.goal.iter().position(|other| other == tile).unwrap();
            let distance = (place % self.width).abs_diff(home % self.width)
                + (place / self.width).abs_diff(home / self.width);
            match setup.get(Rule::Heuristic) {
                _ if *tile == 0 || !["astar", "greedy"].contains(&setup.get(Rule::Algorithm)) => 0,
                "manhattan" => distance,
                "misplaced" => distance.min(1),
                _ => 0,
            }
        };
        let weight = setup.get(Rule::Weight).parse::<f64>().unwrap() * 100.0;
        self.board(pos).iter().enumerate().map(term).sum::<usize>() as u64 * weight.round() as u64
    }

    fn steps(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        let (board, width) = (self.board(from), self.width);
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let step = |way| {
            let to = match way {
                "right" => Some(blank + 1).filter(|to| to % width > 0),
                "left" => blank.checked_sub(1).filter(|_| blank % width > 0),
                "down" => Some(blank + width).filter(|&to| to < board.len()),
                _ => blank.checked_sub(width),
            };
            let (mut next, mut boards) = (board.clone(), self.boards.borrow_mut());
            next.swap(blank, to?);
            let known = boards.iter().position(|other| *other == next).unwrap_or_else(|| {
                boards.push(next);
                boards.len() - 1
            });
            Some((Pos::new(known as u16, 0), Ok(100)))
        };
        setup.get(Rule::Order).split(',').filter_map(step).collect()
    }

    fn unit(&self, _: &Setup) -> u64 {
        100
    }

    fn is_graph(&self) -> bool {
        true
    }
}

#[test]
fn the_second_a_star_agrees_on_puzzles_under_every_rule() {
    let (mut dice, mut hopeless) = (SeededRng::new(21), 0);
    for _ in 0..160 {
        let (width, height) = dice.choose(&[(2, 2), (3, 2), (2, 3)]);
        let mut shuffled = || {
            let mut tiles: Vec<usize> = (0..width * height).collect();
            (0..tiles.len()).for_each(|at| tiles.swap(at, dice.below(at + 1)));
            tiles
        };
        let tiles = Tiles { width, boards: RefCell::new(vec![shuffled()]), goal: shuffled() };
        let setup = Setup::random(&mut dice)
            .with(Rule::Ties, dice.choose(&["low-h", "oldest", "newest"]))
            .with(Rule::Heuristic, dice.choose(&["manhattan", "misplaced", "zero"]))
            .with(Rule::Order, dice.choose(&["right,down,left,up", "up,down,left,right"]));
        let text = format!(
            "kind: puzzle\nstart: {}\ngoal: {}",
            tiles.spell(&tiles.board(tiles.start())),
            tiles.spell(&tiles.goal)
        );
        let mut flags = setup.flags();
        flags.retain(|flag| {
            !["--moves", "--corners", "--costs"].iter().any(|name| flag.starts_with(name))
        });
        let ask = |command| {
            run_with(
                &[command, "-", "--json"]
                    .into_iter()
                    .chain(flags.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
                &text,
            )
            .json()
        };
        let (expected, trace, solved) = (setup.search(&tiles), ask("trace"), ask("solve"));
        assert_eq!(solved["shortest"].as_f64(), setup.shortest(&tiles), "{flags:?}\n{text}");
        let Some((path, cost)) = expected.path else {
            assert_eq!((&solved["verdict"], &trace["rounds"]), (&json!("no-path"), &json!([])));
            hopeless += 1;
            continue;
        };
        let name = |pos| tiles.spell(&tiles.board(pos));
        let wanted = expected.rounds.iter().zip(&expected.ties).map(|(round, ties)| {
            let neighbors =
                round.neighbors.iter().map(|(pos, outcome, _)| json!([name(*pos), outcome]));
            json!([
                name(round.pick.pos),
                round.pick.g,
                round.pick.h,
                ties.len(),
                neighbors.collect::<Value>()
            ])
        });
        let told = trace["rounds"].as_array().unwrap().iter().map(|round| {
            let neighbors = round["neighbors"]
                .as_array()
                .unwrap()
                .iter()
                .map(|next| json!([next["node"], next["outcome"]]));
            let pick = &round["pick"];
            json!([
                pick["node"],
                pick["g"].as_f64(),
                pick["h"].as_f64(),
                round["ties"],
                neighbors.collect::<Value>()
            ])
        });
        assert_eq!(told.collect::<Value>(), wanted.collect::<Value>(), "{flags:?}\n{text}");
        assert_eq!(
            (&solved["path"], solved["cost"].as_f64()),
            (&path.into_iter().map(name).collect(), Some(cost))
        );
    }
    assert!((50..110).contains(&hopeless), "{hopeless}");
}

#[test]
fn a_board_is_read_however_it_is_typed() {
    for typed in [
        "283164705",
        "2 8 3/1 6 4/7 _ 5",
        "283 164 7_5",
        "283/164/705",
        "2,8,3,1,6,4,7,0,5",
        "[[2, 8, 3], [1, 6, 4], [7, 0, 5]]",
        "２８３１６４７０５",
    ] {
        assert_eq!(
            run(&["solve", "puzzle", "--json", "--start", typed]).json()["path"][0],
            "2 8 3/1 6 4/7 0 5",
            "{typed}"
        );
    }
    assert!(
        run(&["convert", "puzzle", "--start", "1 2/0 3"])
            .out
            .ends_with("start: 1 2/0 3\ngoal: 1 2/3 0\n")
    );
}

#[test]
fn a_bad_board_is_refused_naming_the_tile_and_the_line() {
    for (start, cause) in [
        ("283164755", "tile 5 is there twice, and the blank (0) is missing"),
        ("28316470", "tile 5 is missing"),
        ("2 8 3/1 6/7 0 5", "tile 4 is missing"),
        ("2 9 3/1 6 4/7 0 5", "no tile 9, and tile 8 is missing"),
        ("2 8 3 1/6 4/7 0 5", "each of the same"),
        ("2 8 x/1 6 4/7 0 5", "\"x\" is not a tile"),
        ("1 2 3 4 5/6 7 8 9 0", "2 to 4"),
    ] {
        run_with(&["solve", "-"], format!("astar-lab: 2\nkind: puzzle\nstart: {start}\n"))
            .assert_refused(&["line 3", cause]);
        run(&["solve", "puzzle", "--start", start]).assert_refused(&["--start", cause]);
    }
    run(&["solve", "puzzle", "--goal", "1230"]).assert_refused(&["different sizes"]);
    run(&["solve", "puzzle", "--moves", "8"]).assert_refused(&["does not apply to a puzzle"]);
    run(&["solve", "puzzle", "--start", "283164755", "--lang", "zh"])
        .assert_refused(&["数码 5 出现了两次"]);
}

#[test]
fn a_saved_puzzle_opens_whole_and_a_princeton_file_opens_when_it_is_called_one() {
    let saved = include_str!("../fixtures/version-2-puzzle.txt");
    assert_eq!(run_with(&["convert", "-"], saved).out, saved);
    let princeton = "3\n 0  1  3\n 4  2  5\n 7  8  6\n\n";
    assert_eq!(
        run_with(&["solve", "-", "--kind", "puzzle", "--json"], princeton).json()["cost"],
        4
    );
    for numbers in
        [princeton, "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n", "0 1 3\n4 2 5\n7 8 6\n"]
    {
        assert!(run_with(&["convert", "-"], numbers).err.contains("--kind puzzle"), "{numbers}");
    }
}

#[test]
fn the_wrong_parity_is_said_at_once_with_the_reason() {
    for command in ["solve", "trace", "compare"] {
        let told = run(&[command, "puzzle", "--start", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]);
        assert!(
            told.status == 1
                && (told.out + &told.err)
                    .contains("the goal's (1) plus the blank's rows from its place (0) is odd")
        );
    }
}

#[test]
fn an_exercise_takes_exactly_its_moves_and_a_seed_keeps_its_board() {
    for moves in [0, 1, 7, 20, 31] {
        let exercise =
            run(&["generate", "puzzle", "--moves", &moves.to_string(), "--seed", "3"]).out;
        assert_eq!(run_with(&["solve", "-", "--json"], exercise).json()["cost"], moves);
    }
    assert!(
        run(&["generate", "puzzle", "--moves", "6", "--seed", "42"])
            .out
            .contains("start: 1 2 3/5 6 8/4 7 0\n")
    );
    run(&["generate", "puzzle", "--moves", "32"]).assert_refused(&["31"]);
}

#[test]
fn heuristic_checks_every_board_up_to_3x3() {
    let told = run(&["heuristic", "race"]).out;
    assert!(
        ["181440", "H 8. Its true distance: 26", "admissible and consistent"]
            .iter()
            .all(|words| told.contains(words)),
        "{told}"
    );
    let weighted =
        run(&["heuristic", "puzzle", "--start", "1 2/0 3", "--weight", "2", "--json"]).json();
    assert_eq!(
        [&weighted["admissible"], &weighted["counts"]["overestimates"]],
        [&json!(false), &json!(11)]
    );
    run(&["heuristic", "puzzle", "--start", "1 2 3 4/5 6 7 8/9 10 11 0"]).assert_refused(&["3x3"]);
}

fn mark(answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("answer.txt", answer);
    folder.run(&[&["check", "puzzle", "answer.txt", "--json"], flags].concat()).json()[0].clone()
}

#[test]
fn hand_traces_are_marked_however_their_boards_are_typed() {
    let picks = ["283164705", "283104765", "203184765", "023184765", "123084765", "123804765"];
    let styles: [fn(&str) -> String; 4] = [
        str::to_owned,
        |board| format!("{} {} {}", &board[..3], &board[3..6], &board[6..]).replace('0', "_"),
        |board| board.chars().map(String::from).collect::<Vec<_>>().join(" "),
        |board| {
            format!(
                "{:?}",
                board
                    .bytes()
                    .map(|tile| tile - b'0')
                    .collect::<Vec<_>>()
                    .chunks(3)
                    .collect::<Vec<_>>()
            )
        },
    ];
    for style in styles {
        let lines = picks
            .iter()
            .enumerate()
            .map(|(g, board)| format!("{} {} G={g} H={}\n", g + 1, style(board), 5 - g));
        let answer: String = lines.collect();
        assert_eq!(strings(&mark(&answer, &[])["checked"]), ["picks", "g", "h"], "{answer}");
        assert_eq!(
            [
                &mark(&answer, &[])["correct"],
                &mark(&answer.replace("H=3", "H=4"), &[])["first_wrong_round"]
            ],
            [&json!(true), &json!(3)],
            "{answer}"
        );
    }
    assert_eq!(
        mark("283164705, 283164075", &[])["reason"],
        "2 8 3/1 6 4/0 7 5 has F 7, but 2 8 3/1 0 4/7 6 5 has 5. Possible: 2 8 3/1 0 4/7 6 5."
    );
    for format in ["table", "csv", "markdown"] {
        for flags in [
            ["--lang", "zh"],
            ["--heuristic", "misplaced"],
            ["--search", "tree"],
            ["--algorithm", "bfs"],
        ] {
            let trace = run(&[&["trace", "puzzle", "--format", format], &flags[..]].concat()).out;
            assert_eq!(mark(&trace, &flags)["correct"], true, "{trace}{}", mark(&trace, &flags));
        }
    }
}

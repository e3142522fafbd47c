//! Tests that a file that is not a valid grid, or is too large, is refused with the cause.

use std::io::{self, Read};

use astar_lab::mapfile::{Fault, Legend, MapFile};

use crate::support::{Folder, run, run_with_input};

#[test]
fn an_invalid_map_is_refused_with_the_cause() {
    let folder = Folder::new();
    let cases: [(&[u8], &[&str]); 27] = [
        (b"", &["empty"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["a picture"]),
        (b"NaN,0,1\n0,0,0\n2,0,3\n", &["line 1", "\"NaN\""]),
        (b".TTTT..\n.S.#.G.\n", &["line 1", "\"T\""]),
        (b"0010\n01O0\n0000\n", &["line 2", "column 3", "\"O\""]),
        (b"m = [[0,0,0],\n[0,1,1,\n[0,0,0],\n[0,1,0]]\n", &["line 1", "a bracket is missing"]),
        (b"m = [[0,0,0],\n[0 for _ in range(3)],\n[0,1,0]]\n", &["line 1", "code builds"]),
        (b"m = []\nm.append([0,1,0])\nm.append([0,0,0])\n", &["line 2", "code builds"]),
        (b"about 0,0,1,0\n0,0,0,0\n2,0,0,3\n", &["line 1", "\"about 0\""]),
        (b"S..\n.\x1b.\n..G\n", &["line 2", "\"\\u{1b}\""]),
        (b"title: nothing below\n", &["no grid"]),
        (b"S...\n..\n...G\n", &["line 2", "row 2 has 2 cells", "4 wide"]),
        (b"S..\n....\n...G\n", &["line 1", "row 1 has 3 cells", "4 wide"]),
        (b"S..\n.?.\n..G\n", &["line 2", "column 2", "\"?\"", "--legend"]),
        (b"S.z..\n.....\n....G\n", &["line 1", "column 3", "\"z\""]),
        (b"S.S\n..G\n", &["more than one start", "(0,0)", "(2,0)"]),
        (b"...\n..G\n", &["no start", "--start", "--goal"]),
        (b"start: 1,0\n\n.#G\n", &["line 1", "the start (1,0) is on a wall"]),
        (
            b"title: x\ngoal: 7,0\n\nS#.\n",
            &["line 2", "the goal (7,0) is off the map, which is 3x1"],
        ),
        (b"astar-lab: 3\n\nS.G\n", &["line 1", "version 3", "newer"]),
        (b"moves: 6\n\nS.G\n", &["line 1", "possible values: 4, 8"]),
        (b"moves: 4\nmoves: 8\n\nS.G\n", &["line 2", "twice"]),
        (b"+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n", &["thin walls"]),
        (b"type octile\nheight 999999999\nwidth 999999999\nmap\n..\n", &["1 to 4096"]),
        (b"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", &["2x3", "2x2"]),
        (b"100000 100000\nS..\n..G\n", &["line 1", "100000 100000", "3x2"]),
        (b"0 2 0\n1 3 4\n", &["line 1", "column 2", "--legend"]),
    ];
    for (content, phrases) in cases {
        folder.write("bad.txt", content);
        folder.run(&["solve", "bad.txt"]).assert_refused(&[&["bad.txt"], phrases].concat());
    }
    folder.run(&["solve", "."]).assert_refused(&["folder"]);
    folder
        .run(&["solve", "bad.txt", "--lang", "zh"])
        .assert_refused(&["bad.txt：第 1 行", "不认识符号"]);
    folder.run(&["solve", "wall", "--legend", "door=1"]).assert_refused(&["door=1", "wall="]);
}

/// The reason why an input is refused.
fn fault_of(source: impl Read) -> Fault {
    MapFile::read(source, &Legend::default()).unwrap_err().fault
}

#[test]
fn input_past_the_limits_is_refused() {
    let fault_of_text = |text: String| fault_of(text.as_bytes());
    let huge_count = 1 << 20;

    assert!(matches!(fault_of_text("[0],".repeat(100_000)), Fault::TooManyRows));
    assert!(matches!(fault_of_text("name: x\n".repeat(200_000)), Fault::TooManyRows));
    assert!(matches!(fault_of_text("..\n".repeat(100_000)), Fault::TooManyRows));
    let tall_array = format!("m = [{}]", "0,\n".repeat(huge_count));
    assert!(matches!(fault_of_text(tall_array), Fault::TooManyRows));

    assert!(matches!(fault_of_text("0,".repeat(huge_count)), Fault::TooWide));
    let wide_array = format!("m = [[{}]]", "0,".repeat(huge_count));
    assert!(matches!(fault_of_text(wide_array), Fault::TooWide));

    assert!(matches!(fault_of_text(".".repeat(4097)), Fault::Size(_)));
    assert!(matches!(fault_of_text("..\n".repeat(4097)), Fault::Size(_)));

    assert!(matches!(fault_of(&b"\0\x01\x02\x03\x04"[..]), Fault::Binary));
    assert!(matches!(fault_of(io::repeat(b'.')), Fault::TooLarge));
}

#[test]
fn a_long_value_is_truncated_in_messages() {
    let long = "z".repeat(5000);
    for text in [
        format!("moves: {long}"),
        format!("start: {long}"),
        format!("{long}: 1"),
        format!("A title {long}"),
    ] {
        let message = run_with_input(&["solve", "-"], format!("{text}\n\nS.G\n")).stderr;
        assert!(message.contains("zzz...") && message.len() < 300, "{message}");
    }
}

#[test]
fn a_goal_off_the_map_is_refused_with_the_size_of_the_map() {
    run(&["solve", "wall", "--goal", "7,0"]).assert_refused(&["off the map, which is 7x5"]);
}

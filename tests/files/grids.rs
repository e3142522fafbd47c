//! Our format, real files, files as other programs save them, and files that are broken.

use std::fs;
use std::io::Read;
use std::path::Path;

use astar_lab::grid::Pos;
use astar_lab::mapfile::{Fault, Legend, MapFile};
use astar_lab::search::{Rule, Rules};
use serde_json::{Value, json};

use crate::support::reference::{CHOICES, Setup};
use crate::support::{Folder, ROOT, SeededRng, run, run_with, shared, text_of};

const VERSION_1: &str = include_str!("../fixtures/version-1.txt");

fn read(bytes: &[u8], legend: &str) -> MapFile {
    let read = MapFile::read(bytes, &legend.parse().unwrap());
    read.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes))).0
}

fn own_maps() -> Vec<String> {
    let files = fs::read_dir(Path::new(ROOT).join("maps")).unwrap();
    let texts = files.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    texts
        .filter(|text| text.starts_with("astar-lab: 1"))
        .chain([VERSION_1.to_owned()])
        .map(|text| text.replace('\r', ""))
        .collect()
}

/// A text as Windows, a Chinese editor or a spreadsheet of one column would save it.
fn as_others_save_it(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    let each_line = |change: &dyn Fn(&str) -> String| {
        text.lines().map(|line| change(line) + "\n").collect::<String>().into_bytes()
    };
    let (header, grid) = text.split_at(text.rfind("\n\n").unwrap_or(0));
    let full_width = |c: char| {
        if c == ' ' {
            '\u{3000}'
        } else {
            char::from_u32(c as u32 + 0xFEE0).filter(|_| c > ' ').unwrap_or(c)
        }
    };
    vec![
        crlf.clone().into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{crlf}").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        encoding_rs::GB18030.encode(&format!("第一题的迷宫\r\n{crlf}")).0.into(),
        format!("\n\nMaze for week 3\n\n{text}\n\n\n").into(),
        text.trim_end_matches('\n').into(),
        (header.to_owned() + &grid.chars().map(full_width).collect::<String>()).into(),
        each_line(&|line| {
            if line.is_empty() {
                String::new()
            } else {
                format!("\"{}\"", line.replace('"', "\"\""))
            }
        }),
    ]
}

#[test]
fn real_mazes_give_their_expected_results_however_they_are_saved() {
    let Some(folder) = shared("mazes") else { return };
    let expected: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!expected.is_empty());
    for maze in expected {
        let path = folder.join(maze["file"].as_str().unwrap());
        let (name, legend) =
            (path.to_str().unwrap(), maze["flags"][1].as_str().unwrap_or_default());
        let solved = run(&["solve", name, "--json", "--legend", legend]);
        assert_eq!(solved.json()["cost"], maze["cost"], "{name}");
        assert_eq!(
            solved.err.lines().count(),
            1,
            "{name} is not in our format, so one line says how it was read"
        );
        if maze["without_flags"].is_string() {
            run(&["solve", name]).assert_refused(&["--legend"]);
        }

        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let file = read(text.as_bytes(), legend);
        let pair = |pos: Option<Pos>| json!([pos.unwrap().x, pos.unwrap().y]);
        let found =
            [json!([file.grid.width(), file.grid.height()]), pair(file.start), pair(file.goal)];
        assert_eq!(found, ["size", "start", "goal"].map(|field| maze[field].clone()), "{name}");
        let sheets = [";", "\t", ", "].map(|delimiter| text.replace(',', delimiter).into_bytes());
        for variant in as_others_save_it(&text).into_iter().chain(sheets) {
            assert_eq!(read(&variant, legend), file, "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn our_maps_are_whole_however_they_are_saved() {
    for text in own_maps() {
        // A spreadsheet splits the header at its commas, and pads every line to one width.
        let sheet = |split_rows: bool| {
            let cells = |line: &str| -> Vec<String> {
                if split_rows && !line.contains(':') {
                    line.chars().map(String::from).collect()
                } else {
                    line.split(',').map(String::from).collect()
                }
            };
            let mut writer = csv::Writer::from_writer(Vec::new());
            text.lines().for_each(|line| {
                writer
                    .write_record(
                        cells(line).into_iter().chain(std::iter::repeat(String::new())).take(30),
                    )
                    .unwrap()
            });
            writer.into_inner().unwrap()
        };
        for variant in as_others_save_it(&text).into_iter().chain([sheet(false), sheet(true)]) {
            assert_eq!(
                read(&variant, ""),
                read(text.as_bytes(), ""),
                "{}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
}

#[test]
fn a_version_1_file_opens_whole() {
    let converted = run_with(&["convert", "-"], VERSION_1);
    assert_eq!(converted.out, VERSION_1.replace('\r', ""));
    assert!(converted.err.contains("unknown header \"author\""), "{}", converted.err);
    assert_eq!(run_with(&["solve", "-", "--json"], VERSION_1).json()["cost"], 20);
}

#[test]
fn any_map_is_the_same_after_saving_and_loading() {
    let mut dice = SeededRng::new(1);
    let words = [
        "a",
        "note: 3",
        "#",
        "起点，终点。",
        "\"",
        ",",
        ";",
        "[[0]]",
        "astar-lab: 9",
        "S.G",
        "\\",
        "\x1b[2J",
        "ＡＢ",
    ];
    for _ in 0..1500 {
        let names = [
            "title",
            "title.zh",
            "note",
            "note.zh",
            "note 7",
            "note 12.zh",
            "note end",
            "seed",
            "course",
            "作者",
        ];
        let mut header = String::new();
        for name in names {
            let text = [dice.choose(&words), dice.choose(&words)].join(" ");
            header += &if dice.below(2) == 0 { format!("{name}: {text}\n") } else { String::new() };
        }
        let text = text_of(&dice.map(7)).replacen('\n', &format!("\n{header}"), 1);
        let mut file: MapFile = text.parse().unwrap();
        let setup = Setup::random(&mut dice);
        file.rules = Rules::default();
        file.rules
            .set(Rule::Base, dice.choose(&["simple", "textbook", "diagonal", "benchmark"]))
            .unwrap();
        CHOICES
            .iter()
            .filter(|_| dice.below(2) == 0)
            .for_each(|&(rule, _)| file.rules.set(rule, setup.get(rule)).unwrap());
        file.rules.picks = file.grid.positions().take(dice.below(4)).collect();
        file.start = file.start.filter(|_| dice.below(8) > 0);

        let saved = file.to_string();
        assert_eq!(saved.parse::<MapFile>().unwrap(), file, "{saved}");
        header.lines().for_each(|line| {
            assert!(saved.lines().any(|kept| kept == line), "lost {line:?} from\n{saved}")
        });
    }
}

#[test]
fn mutated_files_are_refused_or_read_as_maps_that_survive_saving() {
    let (mut dice, mut counts) = (SeededRng::new(2), [0, 0]);
    let foreign = super::grid_formats::FORMS.iter().map(|(_, text)| (*text).to_owned());
    let seeds: Vec<String> = own_maps()
        .into_iter()
        .chain(foreign)
        .chain(["type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n".to_owned()])
        .collect();
    let pieces = [
        "\n",
        " ",
        ",",
        "\"",
        "'",
        "[",
        "]",
        "{",
        "/*",
        ":",
        "\t",
        "9999999999",
        "S",
        "起",
        "\0",
        "\r",
        "%P",
        "\n\n",
        "1.0",
        "-",
    ];
    for _ in 0..30_000 {
        let mut bytes = dice.choose(&seeds).into_bytes();
        for _ in 0..=dice.below(4) {
            let from = dice.below(bytes.len() + 1);
            let to = (from + dice.choose(&[0, 0, 1, 3, 20, 2000])).min(bytes.len());
            let (piece, byte) =
                (dice.choose(&pieces).as_bytes().to_vec(), vec![dice.below(256) as u8]);
            bytes.splice(from..to, dice.choose(&[Vec::new(), piece.clone(), piece, byte]));
        }
        let result = MapFile::read(&bytes[..], &Legend::default());
        counts[usize::from(result.is_ok())] += 1;
        if let Ok((file, _)) = result {
            assert_eq!(
                file.to_string().parse::<MapFile>().ok(),
                Some(file),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
    assert!(counts.iter().all(|&count| count > 3000), "{counts:?}");
}

#[test]
fn what_is_no_map_is_refused_with_the_cause() {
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
    for (content, words) in cases {
        folder.write("bad.txt", content);
        folder.run(&["solve", "bad.txt"]).assert_refused(&[&["bad.txt"], words].concat());
    }
    folder.run(&["solve", "."]).assert_refused(&["folder"]);
    folder
        .run(&["solve", "bad.txt", "--lang", "zh"])
        .assert_refused(&["bad.txt：第 1 行", "不认识符号"]);
    folder.run(&["solve", "wall", "--legend", "door=1"]).assert_refused(&["door=1", "wall="]);
}

#[test]
fn input_past_the_limits_is_refused() {
    let fault =
        |source: &mut dyn Read| MapFile::read(source, &Legend::default()).unwrap_err().fault;
    assert!(matches!(fault(&mut "[0],".repeat(100_000).as_bytes()), Fault::TooManyRows));
    assert!(matches!(fault(&mut "name: x\n".repeat(200_000).as_bytes()), Fault::TooManyRows));
    assert!(matches!(
        fault(&mut format!("m = [[{}]]", "0,".repeat(1 << 20)).as_bytes()),
        Fault::TooWide
    ));
    assert!(matches!(fault(&mut "0,".repeat(1 << 20).as_bytes()), Fault::TooWide));
    assert!(matches!(
        fault(&mut format!("m = [{}]", "0,\n".repeat(1 << 20)).as_bytes()),
        Fault::TooManyRows
    ));
    assert!(matches!(fault(&mut &b"\0\x01\x02\x03\x04"[..]), Fault::Binary));
    assert!(matches!(fault(&mut std::io::repeat(b'.')), Fault::TooLarge));
    assert!(matches!(fault(&mut ".".repeat(4097).as_bytes()), Fault::Size(_)));
    assert!(matches!(fault(&mut "..\n".repeat(4097).as_bytes()), Fault::Size(_)));
    assert!(matches!(fault(&mut "..\n".repeat(100_000).as_bytes()), Fault::TooManyRows));
}

#[test]
fn converting_to_moving_ai_says_what_is_lost() {
    let converted = run_with(&["convert", "-", "--format", "movingai"], "title: x\n\nS5\n#G\n");
    assert_eq!(converted.out, "type octile\nheight 2\nwidth 2\nmap\n..\n@.\n");
    ["start and the goal", "terrain", "rules", "title"]
        .iter()
        .for_each(|loss| assert!(converted.err.contains(loss), "{}", converted.err));
    assert_eq!(
        run_with(&["convert", "-"], &converted.out).out,
        "astar-lab: 1\nrules: benchmark\n\n..\n#.\n"
    );
}

#[test]
fn an_old_encoding_is_detected_and_named() {
    use encoding_rs::{BIG5, GB18030, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, title, row) in [
        (WINDOWS_1252, "Höhe der Wüste", "S.G"),
        (WINDOWS_1252, "Détour", "S.G"),
        (WINDOWS_1251, "Первый лабиринт", "S.G"),
        (SHIFT_JIS, "はじめての迷路", "S.G"),
        (GB18030, "迷宫", "S.G"),
        (GB18030, "五", "S.G"),
        (GB18030, "a", "起.终"),
        (BIG5, "a", "起.終"),
    ] {
        let read =
            run_with(&["convert", "-"], encoding.encode(&format!("title: {title}\n\n{row}\n")).0);
        assert_eq!(read.out, format!("astar-lab: 1\ntitle: {title}\n\nS.G\n"));
        assert!(read.err.contains(&format!("decoded as {}", encoding.name())), "{}", read.err);
    }
}

#[test]
fn a_long_value_is_cut_and_an_end_off_the_map_gets_its_size() {
    let long = "z".repeat(5000);
    for text in [
        format!("moves: {long}"),
        format!("start: {long}"),
        format!("{long}: 1"),
        format!("A title {long}"),
    ] {
        let said = run_with(&["solve", "-"], format!("{text}\n\nS.G\n")).err;
        assert!(said.contains("zzz...") && said.len() < 300, "{said}");
    }
    run(&["solve", "wall", "--goal", "7,0"]).assert_refused(&["off the map, which is 7x5"]);
}

//! Tests reading and saving grid files: astar-lab's own format, real mazes, the encodings and line
//! endings of other programs, and randomly damaged files.

use std::fs;
use std::path::Path;

use astar_lab::grid::Pos;
use astar_lab::mapfile::{Legend, MapFile};
use astar_lab::search::{Rule, Rules};
use serde_json::{Value, json};

use super::grid_formats::FORMATS;
use crate::support::reference::{CHOICES, Setup};
use crate::support::{
    ROOT, SeededRng, map_file_text, read_json_array, run, run_with_input, shared_path,
};

const VERSION_1: &str = include_str!("../fixtures/version-1.txt");

/// Reads a map that must be valid, and ignores its notices.
fn read(bytes: &[u8], legend: &str) -> MapFile {
    match MapFile::read(bytes, &legend.parse().unwrap()) {
        Ok((file, _notices)) => file,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(bytes)),
    }
}

/// The texts of the grid lessons and of the version 1 fixture.
fn native_maps() -> Vec<String> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(Path::new(ROOT).join("maps")).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        if text.starts_with("astar-lab: 1") {
            texts.push(text.replace('\r', ""));
        }
    }
    texts.push(VERSION_1.replace('\r', ""));
    texts
}

fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The full-width form of a character, as a Chinese input method types it.
fn to_fullwidth(symbol: char) -> char {
    const IDEOGRAPHIC_SPACE: char = '\u{3000}';
    const FULLWIDTH_OFFSET: u32 = 0xFEE0;

    if symbol == ' ' {
        IDEOGRAPHIC_SPACE
    } else if symbol > ' ' {
        char::from_u32(symbol as u32 + FULLWIDTH_OFFSET).unwrap_or(symbol)
    } else {
        symbol
    }
}

/// Converts the rows of a map to full-width characters, and leaves its header alone.
fn with_fullwidth_grid(text: &str) -> String {
    let (header, grid) = text.split_at(text.rfind("\n\n").unwrap_or(0));
    let grid: String = grid.chars().map(to_fullwidth).collect();
    format!("{header}{grid}")
}

/// Quotes each line that is not empty, as a spreadsheet of one column does.
fn with_quoted_lines(text: &str) -> String {
    let mut quoted = String::new();
    for line in text.lines() {
        if !line.is_empty() {
            quoted += &format!("\"{}\"", line.replace('"', "\"\""));
        }
        quoted.push('\n');
    }
    quoted
}

/// The same text as Windows, a Chinese editor, a spreadsheet and other programs would save it.
fn saved_variants(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let with_byte_order_mark = format!("\u{feff}{crlf}");
    let with_chinese_title = format!("第一题的迷宫\r\n{crlf}");
    let (gb18030, _, _) = encoding_rs::GB18030.encode(&with_chinese_title);
    vec![
        crlf.clone().into(),
        text.replace('\n', "\r").into(),
        with_byte_order_mark.clone().into(),
        encode_utf16(&with_byte_order_mark, u16::to_le_bytes),
        encode_utf16(&with_byte_order_mark, u16::to_be_bytes),
        encode_utf16(&crlf, u16::to_le_bytes),
        gb18030.into(),
        format!("\n\nMaze for week 3\n\n{text}\n\n\n").into(),
        text.trim_end_matches('\n').into(),
        with_fullwidth_grid(text).into(),
        with_quoted_lines(text).into(),
    ]
}

fn pos_to_json(pos: Pos) -> Value {
    json!([pos.x, pos.y])
}

#[test]
fn real_mazes_give_their_expected_results_however_they_are_saved() {
    let Some(folder) = shared_path("mazes") else { return };
    let mazes = read_json_array(&folder.join("expected.json"));
    assert!(!mazes.is_empty());
    for maze in mazes {
        let path = folder.join(maze["file"].as_str().unwrap());
        let name = path.to_str().unwrap();
        // If a maze has flags, they are `--legend` and its value.
        let legend = maze["flags"][1].as_str().unwrap_or_default();

        let solved = run(&["solve", name, "--json", "--legend", legend]);
        assert_eq!(solved.json()["cost"], maze["cost"], "{name}");
        assert_eq!(
            solved.stderr.lines().count(),
            1,
            "{name} is not in our format, so one line says how it was read"
        );
        if maze["without_flags"].is_string() {
            run(&["solve", name]).assert_refused(&["--legend"]);
        }

        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let file = read(text.as_bytes(), legend);
        assert_eq!(json!([file.grid.width(), file.grid.height()]), maze["size"], "{name}");
        assert_eq!(pos_to_json(file.start.unwrap()), maze["start"], "{name}");
        assert_eq!(pos_to_json(file.goal.unwrap()), maze["goal"], "{name}");

        let mut variants = saved_variants(&text);
        for delimiter in [";", "\t", ", "] {
            variants.push(text.replace(',', delimiter).into_bytes());
        }
        for variant in variants {
            assert_eq!(read(&variant, legend), file, "{}", String::from_utf8_lossy(&variant));
        }
    }
}

/// How a spreadsheet holds a row of the grid.
#[derive(Clone, Copy, PartialEq)]
enum RowLayout {
    InOneCell,
    OneSymbolPerCell,
}

/// A map as a spreadsheet saves it: the header is split at its commas, and every line is padded
/// to the same number of columns.
fn as_spreadsheet(text: &str, layout: RowLayout) -> Vec<u8> {
    const COLUMN_COUNT: usize = 30;

    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in text.lines() {
        let is_header = line.contains(':');
        let mut cells: Vec<String> = if layout == RowLayout::OneSymbolPerCell && !is_header {
            line.chars().map(String::from).collect()
        } else {
            line.split(',').map(String::from).collect()
        };
        cells.resize(COLUMN_COUNT, String::new());
        writer.write_record(cells).unwrap();
    }
    writer.into_inner().unwrap()
}

#[test]
fn native_maps_lose_nothing_however_they_are_saved() {
    for text in native_maps() {
        let original = read(text.as_bytes(), "");
        let mut variants = saved_variants(&text);
        variants.push(as_spreadsheet(&text, RowLayout::InOneCell));
        variants.push(as_spreadsheet(&text, RowLayout::OneSymbolPerCell));
        for variant in variants {
            assert_eq!(read(&variant, ""), original, "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn a_version_1_file_loses_nothing() {
    let converted = run_with_input(&["convert", "-"], VERSION_1);
    assert_eq!(converted.stdout, VERSION_1.replace('\r', ""));
    assert!(converted.stderr.contains("unknown header \"author\""), "{}", converted.stderr);
    assert_eq!(run_with_input(&["solve", "-", "--json"], VERSION_1).json()["cost"], 20);
}

/// Names for header lines. The program does not know the last two, but must keep them.
const HEADER_NAMES: &[&str] = &[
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

/// Words for header values, most of which look like some part of a map file's syntax.
const TRICKY_WORDS: &[&str] = &[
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

/// Header lines for about half of the names, each with a value of two words.
fn random_header(rng: &mut SeededRng) -> String {
    let mut header = String::new();
    for name in HEADER_NAMES {
        let value = [rng.choose(TRICKY_WORDS), rng.choose(TRICKY_WORDS)].join(" ");
        if rng.one_in(2) {
            header += &format!("{name}: {value}\n");
        }
    }
    header
}

/// A named rule set, with about half of its rules overridden.
fn random_rules(rng: &mut SeededRng) -> Rules {
    let setup = Setup::random(rng);
    let mut rules = Rules::default();
    rules.set(Rule::Base, rng.choose(&["simple", "textbook", "diagonal", "benchmark"])).unwrap();
    for (rule, _) in CHOICES {
        if rng.one_in(2) {
            rules.set(rule, setup.get(rule)).unwrap();
        }
    }
    rules
}

#[test]
fn any_map_is_the_same_after_saving_and_loading() {
    let mut rng = SeededRng::new(1);
    for _ in 0..1500 {
        // The header goes after the first line, which gives the version.
        let header = random_header(&mut rng);
        let text = map_file_text(&rng.map(7)).replacen('\n', &format!("\n{header}"), 1);
        let mut file: MapFile = text.parse().unwrap();
        file.rules = random_rules(&mut rng);
        file.rules.picks = file.grid.positions().take(rng.below(4)).collect();
        if file.start.is_some() && rng.one_in(8) {
            file.start = None;
        }

        let saved = file.to_string();
        assert_eq!(saved.parse::<MapFile>().unwrap(), file, "{saved}");
        for line in header.lines() {
            let is_kept = saved.lines().any(|saved_line| saved_line == line);
            assert!(is_kept, "lost {line:?} from\n{saved}");
        }
    }
}

/// Text to insert into a file. Each fragment means something to one of the parsers.
const FRAGMENTS: &[&str] = &[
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

/// Replaces a random range, which may be empty, with nothing, a fragment or a random byte.
fn mutate(bytes: &mut Vec<u8>, rng: &mut SeededRng) {
    let start = rng.below(bytes.len() + 1);
    let length = rng.choose(&[0, 0, 1, 3, 20, 2000]);
    let end = (start + length).min(bytes.len());

    let fragment = rng.choose(FRAGMENTS).as_bytes().to_vec();
    let random_byte = vec![rng.below(256) as u8];
    let replacement = rng.choose(&[Vec::new(), fragment.clone(), fragment, random_byte]);
    bytes.splice(start..end, replacement);
}

/// This is mutation-based fuzzing: valid files are damaged at random, and none may cause a panic.
#[test]
fn mutated_files_are_refused_or_read_as_maps_that_survive_saving() {
    let mut valid_files = native_maps();
    valid_files.extend(FORMATS.iter().map(|&(_, text)| text.to_owned()));
    valid_files.push("type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n".to_owned());

    let mut rng = SeededRng::new(2);
    let mut accepted = 0;
    let mut refused = 0;
    for _ in 0..30_000 {
        let mut bytes = rng.choose(&valid_files).into_bytes();
        let mutation_count = 1 + rng.below(4);
        for _ in 0..mutation_count {
            mutate(&mut bytes, &mut rng);
        }

        match MapFile::read(&bytes[..], &Legend::default()) {
            Ok((file, _notices)) => {
                accepted += 1;
                let reloaded = file.to_string().parse::<MapFile>().ok();
                assert_eq!(reloaded, Some(file), "{}", String::from_utf8_lossy(&bytes));
            }
            Err(_) => refused += 1,
        }
    }
    assert!(accepted > 3000 && refused > 3000, "{accepted} accepted, {refused} refused");
}

#[test]
fn converting_to_moving_ai_says_what_is_lost() {
    let converted =
        run_with_input(&["convert", "-", "--format", "movingai"], "title: x\n\nS5\n#G\n");
    assert_eq!(converted.stdout, "type octile\nheight 2\nwidth 2\nmap\n..\n@.\n");
    for loss in ["start and the goal", "terrain", "rules", "title"] {
        assert!(converted.stderr.contains(loss), "{}", converted.stderr);
    }
    assert_eq!(
        run_with_input(&["convert", "-"], &converted.stdout).stdout,
        "astar-lab: 1\nrules: benchmark\n\n..\n#.\n"
    );
}

#[test]
fn a_legacy_encoding_is_detected_and_named() {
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
        let text = format!("title: {title}\n\n{row}\n");
        let (bytes, _, _) = encoding.encode(&text);
        let converted = run_with_input(&["convert", "-"], bytes);
        assert_eq!(converted.stdout, format!("astar-lab: 1\ntitle: {title}\n\nS.G\n"));
        assert!(
            converted.stderr.contains(&format!("decoded as {}", encoding.name())),
            "{}",
            converted.stderr
        );
    }
}

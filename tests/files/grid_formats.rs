//! Tests the import of grids. One small maze is written in every format that other people use, and
//! each version must be read as the same maze, with a notice that says what was guessed.

use astar_lab::mapfile::{Legend, MapFile};

/// The maze in astar-lab's own format.
const MAZE: &str = "S..#\n.#..\n...G\n";

/// The same maze in other formats, as pairs of a description and a text.
pub const FORMATS: &[(&str, &str)] = &[
    ("other symbols", "aoox\noXoo\nOOOb\n"),
    ("Chinese ends", "起__█\n_█__\n___终\n"),
    ("dashes", "S--@\n-@--\n---E\n"),
    ("spaces as floor", "S  #\n #\n   F\n"),
    ("spaces added", "S  #   \n #  \n   G \n"),
    ("spaces between", "S . . #\n. # . .\n. . . G\n"),
    ("spaces between, and as floor", "S     #\n  #\n      G\n"),
    ("indented", "\t S..#\n   .#..  \n ...G\n"),
    ("Pacman", "P  %\n %  \n   .\n"),
    ("packed numbers", "2001\n0100\n0003\n"),
    ("numbers and letters", "S 0 0 1\n0 1 0 0\n0 0 0 E\n"),
    ("codes", "8;0;0;1\n0;1;0;0\n0;0;0;99\n"),
    ("floats", "2.0,0.0,0.0,1.0\n0.0,1.0,0.0,0.0\n0.0,0.0,0.0,3.0\n"),
    ("empty cells", "S,,,#\n,#,,\n,,,G\n"),
    ("pasted cells", "S\t\t\tX\n\tX\t\t\n\t\t\tG\n"),
    ("a title row and quotes", "My maze,,,\n\"S\",\"0\",\"0\",\"1\"\n0,1,0,0\n0,0,0,G\n,,,\n"),
    ("trailing separators", "2,0,0,1,,\n0,1,0,0,,\n0,0,0,3,,\n"),
    ("rows, then columns", "3 4\nS..#\n.#..\n...G\n"),
    ("columns, then rows", "Maze 1\n4,3\n2,0,0,1\n0,1,0,0\n0,0,0,3\n"),
    ("a title with brackets", "Maze (week 3, part 2)\nS..#\n.#..\n...G\n"),
    (
        "Python",
        "# it's 0 for floor\nmoves = [(0, 1), (1, 0)]\nmaze: list[list[int]] = [\n  [2, 0, 0, 1],  # top [row]\n  [0, 1, 0, 0],\n  [0, 0, 0, 3],\n]\n",
    ),
    ("NumPy", "[[2 0 0 1]\n [0 1 0 0]\n [0 0 0 3]]\n"),
    ("rows alone", "[2,0,0,1],\n[0,1,0,0],\n[0,0,0,3]\n"),
    ("Python strings", "MAZE = [\n  \"S  #\",\n  ' #  ',\n  \"   G\",\n]\n"),
    ("Python lists of strings", "maze = [list(\"S..#\"), list(\".#..\"), list(\"...G\")]\n"),
    ("a long string", "maze = \"\"\"\nS..#\n.#..\n...G\n\"\"\"\n"),
    (
        "Java",
        "public static final int[][] MAZE = new int[][] {\n{ 2, 0, 0, 1 }, // start\n{ 0, 1, 0, 0 },\n{ 0, 0, 0, 3 } };\n",
    ),
    (
        "C characters",
        "#define N 4\nchar m[3][N] = { /* {1} */\n{'S',' ',' ','#'},\n{' ','#',' ',' '},\n{' ',' ',' ','G'}};\n",
    ),
    ("flat C", "int m[3][4] = {\n2,0,0,1,\n0,1,0,0,\n0,0,0,3\n};\n"),
    (
        "JavaScript",
        "const maze = [[\"S\",\".\",\".\",\"#\"],[\".\",\"#\",\".\",\".\"],[\".\",\".\",\".\",\"G\"]];",
    ),
    (
        "a table of visited cells below",
        "maze = [[2,0,0,1],[0,1,0,0],[0,0,0,3]]\nseen = [[0,0,0,0],[0,0,0,0],[0,0,0,0]]\nprint(\"No path was found here\")\n",
    ),
    (
        "split strings",
        "const m = [\"S..#\".split(\"\"),\n\".#..\".split(\"\"),\n\"...G\".split(\"\")];",
    ),
    ("bare symbols in brackets", "[[S,.,.,#],\n[.,#,.,.],\n[.,.,.,G]]"),
    ("a call around it", "m = np.array([[2,0,0,1],[0,1,0,0],[0,0,0,3]], dtype=int)"),
    (
        "inside a class",
        "class A {\n void f(int x) { g(x, 1); }\n int[][] m = { new int[]{2,0,0,1}, new int[]{0,1,0,0}, new int[]{0,0,0,3} };\n}",
    ),
    ("a Java text block", "String m = \"\"\"\n    S  #\n     #\n       G\n    \"\"\";"),
    ("coordinates above", "Start (0,0)\nGoal (3,2)\nS..#\n.#..\n...G\n"),
    ("numbered columns", "0,1,2,3\n2,0,0,1\n0,1,0,0\n0,0,0,3\n"),
    ("a decorated title", "# Maze #\nS..#\n.#..\n...G\n"),
    ("a title with digits", "Level 1 0\n2001\n0100\n0003\n"),
    ("a short title", "Ex. 2\nS..#\n.#..\n...G\n"),
    ("a Markdown fence", "```text\nS 0 0 1\n0 1 0 0\n0 0 0 G\n```\n"),
    ("exponents", "2E+00;0;0;1,0\n0;1.000e+00;0;0\n0;0;0;3\n"),
    ("numbered rows and columns", ",0,1,2,3\n0,2,0,0,1\n1,0,1,0,0\n2,0,0,0,3\n"),
    ("numbered rows of symbols", "Room\n1 S..#\n2 .#..\n3 ...G\n"),
    ("numbered rows with spaces as floor", "0|S  #\n1| #\n2|   G\n"),
    ("trailing commas after spaces", "S, , ,#,\n ,#, , ,\n , , ,G,\n"),
    ("a digit among spaces", "S  1\n 1\n   G\n"),
    ("Pacman with ghosts", "P G%\n %G \n   .\n"),
    ("traditional Chinese", "起..#\n.#..\n...終\n"),
    (
        "a copy in a docstring",
        "def f(m):\n  '''\n  >>> f([[2,0,0,1],\n  ...    [0,1,0,0],\n  ...    [0,0,0,3]])\n  '''\nm = [[2,0,0,1],[0,1,0,0],[0,0,0,3]]\n",
    ),
    (
        "larger calls beside it",
        "m = [[2,0,0,1],[0,1,0,0],[0,0,0,3]]\nshow(draw(one, two, three, four, five, six, seven), draw(one, two, three, four, five, six, seven))\n",
    ),
    (
        "a long string of prose beside it",
        "HELP = '''Finds the way\nthrough a maze.'''\nm = [[2,0,0,1],[0,1,0,0],[0,0,0,3]]\n",
    ),
    (
        "a verbatim string",
        "var m = @\"S..#\n          .#..\n          ...G\";\nvar way = new[] { new P(0, 0), new P(1, 0) };\n",
    ),
    ("a key below", "S..#\n.#..\n...G\n\n# = wall\nS is the start.\n"),
    ("Rust", "let m = vec![vec![2,0,0,1], vec![0,1,0,0], vec![0,0,0,3]];"),
    ("a Markdown table", "|S|0|0|1|\n|:-:|:-:|:-:|:-:|\n|0|1|0|0|\n|0|0|0|G|\n"),
    (
        "a numbered Markdown table",
        "|   | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n| 0 | S |   |   | # |\n| 1 |   | # |   |   |\n| 2 |   |   |   | G |\n",
    ),
    ("column letters", ",A,B,C,D\n1,S,0,0,1\n2,0,1,0,0\n3,0,0,0,G\n"),
    ("a template string", "const maze = `S..#\n.#..\n...G`;\n"),
];

/// The result of importing a text.
struct Imported {
    /// The rows of the grid, in astar-lab's own format.
    grid: String,
    /// All the notices, joined into one line.
    notices: String,
}

fn import(text: &str, legend: &str) -> Imported {
    let result = MapFile::read(text.as_bytes(), &legend.parse::<Legend>().unwrap());
    let (file, notices) = result.unwrap_or_else(|error| panic!("{error}\n{text}"));
    let saved = file.to_string();
    let (_header, grid) = saved.split_once("\n\n").unwrap();
    let notices: Vec<String> = notices.iter().map(ToString::to_string).collect();
    Imported { grid: grid.to_owned(), notices: notices.join("; ") }
}

#[test]
fn every_format_is_read_correctly_and_with_a_notice() {
    let native = import(MAZE, "");
    assert_eq!(native.grid, MAZE);
    assert_eq!(native.notices, "");

    for &(name, text) in FORMATS {
        let Imported { grid, notices } = import(text, "");
        assert_eq!(grid, MAZE, "{name}");
        // Only the indented maze can be read without guessing.
        assert_eq!(notices.is_empty(), name == "indented", "{name}: {notices}");
    }
}

#[test]
fn a_notice_names_what_was_guessed() {
    let notices = import("Week 3\n2001\n0100\n0003\n", "").notices;
    for phrase in ["wall=1 floor=0 start=2 goal=3", "--legend", "\"Week 3\""] {
        assert!(notices.contains(phrase), "{notices}");
    }
}

#[test]
fn a_legend_overrides_every_guess() {
    for (text, legend, grid) in [
        ("2110\n1011\n1113\n", "wall=0", MAZE),
        ("3001\n0100\n0002\n", "start=3 goal=2", MAZE),
        ("S##.\n#.##\n###G\n", "wall=. floor=#", MAZE),
        ("@  *\n *  \n   $\n", "wall=* start=@ goal=$", MAZE),
        ("in go go no\ngo no go go\ngo go go out\n", "wall=no floor=go start=in goal=out", MAZE),
        ("S 2 0\n1 3 G\n", "terrain=2,3", "S2.\n#3G\n"),
        ("S0X\n00G\n", "floor=0", "S.#\n..G\n"),
        ("S19\n21G\n", "terrain=2-9", "S.9\n2.G\n"),
    ] {
        assert_eq!(import(text, legend).grid, grid, "{legend}");
    }
}

#[test]
fn borderline_inputs_are_read_correctly() {
    for (text, grid) in [
        // A line of spaces as wide as the grid is a row, and a shorter one is not.
        ("   \nS#G\n \n", "...\nS#G\n"),
        // Equally long rows keep their trailing spaces.
        ("S#  \n G  \n", "S#..\n.G..\n"),
        // Digits among symbols are terrain.
        ("S.5\n9.G\n", "S.5\n9.G\n"),
        // A first row that looks like a number is not taken for the grid's size.
        ("1111\n2003\n1111\n", "####\nS..G\n####\n"),
        ("11\n23\n", "##\nSG\n"),
        // An empty row of a spreadsheet is a row of floor, if empty cells mean floor.
        (",,\nS,,G\n,#,\n", "...\nS.G\n.#.\n"),
        (",,\nS,#,G\n,,\n", "...\nS#G\n...\n"),
        ("S\t\t\n\t#\t\n\t\tG\n", "S..\n.#.\n..G\n"),
        // Terrain does not stop spaces from being floor.
        ("#####\n#S 5#\n#  G#\n", "#####\n#S.5#\n#..G#\n"),
        // If there are many different digits and no 0, the digits are terrain costs.
        ("S123\n2345\n145G\n", "S.23\n2345\n.45G\n"),
        ("SG5\n", "SG5\n"),
        // A first column that happens to read 1, 2, 3 is not taken for row numbers.
        ("1,0,0\n2,0,0\n3,0,1\n", "#..\nS..\nG.#\n"),
        ("  00\n0   \n", "..##\n#...\n"),
        // In a Moving AI map, S is swamp and G is ground.
        ("type octile\nheight 1\nwidth 7\nmap\n.GS@OTW\n", "...####\n"),
    ] {
        assert_eq!(import(text, "").grid, grid, "{text}");
    }
}

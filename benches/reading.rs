//! Times the real program as it reads the largest files that it accepts.

use std::fs;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::pty::PROGRAM;

const NODE_COUNT: usize = 100_000;
const EDGE_COUNT: usize = 1_000_000;
const MAX_ANSWER_BYTES: usize = 8 << 20;

/// Writes one edge, given its source, its target and its cost.
type EdgeWriter = fn(usize, usize, usize) -> String;

/// Each format's name, the text before its edges, one edge, and the text after them.
const FORMATS: [(&str, &str, EdgeWriter, &str); 5] = [
    ("edge list", "", |from, to, cost| format!("{from} {to} {cost}\n"), ""),
    ("DIMACS", "p sp 100000 1000000\n", |from, to, cost| format!("a {from} {to} {cost}\n"), ""),
    ("DOT", "digraph {\n", |from, to, cost| format!("{from} -> {to} [weight={cost}]\n"), "}"),
    (
        "GraphML",
        "<graphml><graph>\n",
        |from, to, cost| format!("<edge source='{from}' target='{to}' cost='{cost}'/>\n"),
        "</graph></graphml>",
    ),
    (
        "node-link JSON",
        "{\"links\": [\n",
        |from, to, cost| format!("{{\"source\":{from},\"target\":{to},\"value\":{cost}}},\n"),
        "]}",
    ),
];

fn seconds_to_run(folder: &TempDir, arguments: &[&str]) -> f64 {
    let started = Instant::now();
    let output = Command::new(PROGRAM).args(arguments).current_dir(folder).output().unwrap();
    assert_ne!(output.status.code(), Some(2), "{output:?}");
    started.elapsed().as_secs_f64()
}

pub fn largest_files() {
    let folder = TempDir::new().unwrap();
    for (name, before, write_edge, after) in FORMATS {
        let mut edges = String::new();
        for index in 0..EDGE_COUNT {
            let from = index % NODE_COUNT;
            let to = (from + 1 + index / NODE_COUNT) % NODE_COUNT;
            edges += &write_edge(from + 1, to + 1, 1 + index % 9);
        }
        let text = [before, edges.trim_end_matches([',', '\n']), after].concat();
        fs::write(folder.path().join("graph"), text).unwrap();
        let seconds = seconds_to_run(&folder, &["solve", "graph", "--start", "1", "--goal", "2"]);
        println!("{name}, a million edges: {seconds:.1} s");
    }

    let puzzle = ["race", "--heuristic", "misplaced"];
    let trace = Command::new(PROGRAM).args(["trace", "--format", "csv"]).args(puzzle).output();
    let mut answer = trace.unwrap().stdout;
    answer.truncate(MAX_ANSWER_BYTES);
    answer.truncate(answer.iter().rposition(|&byte| byte == b'\n').unwrap());
    fs::write(folder.path().join("answer"), answer).unwrap();
    let seconds = seconds_to_run(&folder, &[&["check"], &puzzle[..], &["answer"]].concat());
    println!("an answer of 8 MiB: {seconds:.1} s");
}

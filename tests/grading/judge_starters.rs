//! Tests of the programs that `judge --starter` prints, in each language and for each kind.

use std::fs::File;
use std::process::Command;

use crate::support::programs::python;
use crate::support::{Folder, ROOT, run, skip};

/// A problem of each kind, with the lines that `-o` adds, and what a starter prints for it once its
/// search only reports what it was given.
const PROBLEMS: [(&str, &str, &str); 3] = [
    ("grid", "version: 1\nmoves: 8\n\n.S\nG#\n", "path:(1,0)(0,1)"),
    (
        "graph",
        "version: 2\nkind: graph\nupdate: reopen\nstart: S\ngoal: G\nS -> G: 13\nh(S) = 12\nh(G) = 0\n",
        "pickG,13,12path:SG",
    ),
    (
        "puzzle",
        "version: 2\nkind: puzzle\nheuristic: manhattan\nstart: 283164705\ngoal: 123804765\n",
        "path:283164705123804765",
    ),
];

/// A starter in which `body` has taken the place of the line that asks for the search.
fn filled_in(language: &str, kind: &str, body: &str) -> String {
    let starter = run(&["judge", "--kind", kind, "--starter", language]).stdout;
    let placeholder = starter.lines().find(|line| line.contains("write the search here")).unwrap();
    starter.replace(placeholder.trim(), body)
}

fn compile(folder: &Folder, command: &[&str]) {
    let output =
        Command::new(command[0]).args(&command[1..]).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// `build` writes a starter into the folder, and returns the command that runs it.
fn assert_reads_each_kind(build: impl Fn(&Folder, &str) -> Vec<String>) {
    for (kind, problem, expected) in PROBLEMS {
        let folder = Folder::new();
        folder.write("problem.txt", problem);
        let command = build(&folder, kind);
        let output = Command::new(&command[0])
            .args(&command[1..])
            .current_dir(folder.path())
            .stdin(File::open(folder.path().join("problem.txt")).unwrap())
            .output()
            .unwrap();
        let printed: String =
            String::from_utf8(output.stdout).unwrap().split_whitespace().collect();
        assert_eq!(printed, expected, "{kind}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn the_python_starters_read_each_kind() {
    let Some(python) = python() else { return };
    assert_reads_each_kind(|folder, kind| {
        let report = r#"pick("%s,%d,%d" % (*edges[start][0], h[start])); "#;
        let body = format!("{}return [start, goal]", if kind == "graph" { report } else { "" });
        folder.write("astar.py", filled_in("python", kind, &body));
        vec![python.to_owned(), "astar.py".to_owned()]
    });
}

#[test]
fn the_cpp_starters_read_each_kind() {
    if Command::new("g++").arg("--version").output().is_err() {
        return skip("g++");
    }
    assert_reads_each_kind(|folder, kind| {
        let report = r#"Edge edge = graph.edges[start][0];
            pick(edge.to + "," + std::to_string(edge.cost) + "," + std::to_string(graph.h[start]));"#;
        let body = format!("{}return {{start, goal}};", if kind == "graph" { report } else { "" });
        folder.write("astar.cpp", filled_in("cpp", kind, &body));
        compile(folder, &["g++", "-std=c++11", "astar.cpp", "-o", "astar"]);
        vec![folder.path().join("astar").display().to_string()]
    });
}

#[test]
fn the_java_starters_read_each_kind() {
    // The starters use records, which came with Java 16.
    let compiler = Command::new("javac").args(["--release", "16", "-version"]).output();
    if !compiler.is_ok_and(|output| output.status.success()) {
        return skip("javac");
    }
    assert_reads_each_kind(|folder, kind| {
        let report = r#"Edge edge = edges.get(start).get(0);
            pick(edge.to() + "," + edge.cost() + "," + h.get(start));"#;
        let body =
            format!("{}return List.of(start, goal);", if kind == "graph" { report } else { "" });
        folder.write("Main.java", filled_in("java", kind, &body));
        compile(folder, &["javac", "Main.java"]);
        vec!["java".to_owned(), "Main".to_owned()]
    });
}

#[test]
fn a_starter_leaves_the_search_to_the_student() {
    let Some(python) = python() else { return };
    let starter = format!("{ROOT}/examples/starters/grid.py");
    let json = run(&["judge", "--json", "--timeout", "120", "--", python, &starter]).json();
    assert_eq!(json["kind"], "crash");
    assert!(json["stderr"].as_str().unwrap().ends_with("write the search here"), "{json}");
}

#[test]
fn the_cpp_starter_passes_once_it_is_filled_in() {
    if Command::new("g++").arg("--version").output().is_err() {
        return skip("g++");
    }
    let folder = Folder::new();
    folder.write("astar.cpp", filled_in("cpp", "grid", include_str!("../programs/search.inc")));
    compile(&folder, &["g++", "-std=c++11", "astar.cpp", "-o", "astar"]);
    let output = folder.run(&["judge", "--timeout", "120", "--terrain", "--", "./astar"]);
    assert_eq!(output.status, 0, "{}", output.stdout);
}

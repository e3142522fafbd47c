//! Graphs as files: published examples, other people's forms, our own format, and its errors.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, program, run, run_command, run_with, shared, strings};

fn published(name: &str) -> Option<Vec<Value>> {
    Some(serde_json::from_str(&fs::read_to_string(shared(name)?).unwrap()).unwrap())
}

#[test]
fn every_published_answer_comes_out() {
    let (Some(examples), mut count) = (published("graph-examples.json"), 0) else { return };
    for example in &examples {
        let arrow = if example["directed"] == true { "->" } else { "--" };
        let edges = example["edges"].as_array().unwrap().iter().map(|edge| {
            format!(
                "{} {arrow} {}: {}\n",
                edge[0].as_str().unwrap(),
                edge[1].as_str().unwrap(),
                edge[2]
            )
        });
        let h = example["h"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, h)| format!("h({name}) = {}\n", h.to_string().trim_matches('"')));
        let text: String = edges.chain(h).collect();
        for answer in example["answers"].as_array().unwrap().iter() {
            let rules = answer["rules"]
                .as_object()
                .unwrap()
                .iter()
                .map(|(rule, value)| format!("--{rule}={}", value.as_str().unwrap()));
            let goals = strings(&answer["goals"]).into_iter().map(|goal| format!("--goal={goal}"));
            let flags: Vec<String> = rules.chain(goals).collect();
            let words = ["trace", "-", "--json", "--start", answer["start"].as_str().unwrap()]
                .into_iter()
                .chain(flags.iter().map(String::as_str));
            let trace = run_with(&words.collect::<Vec<_>>(), &text).json();
            let picks: Value = trace["rounds"]
                .as_array()
                .unwrap()
                .iter()
                .map(|round| round["pick"]["node"].clone())
                .collect();
            assert_eq!(
                (&picks, &trace["path"], trace["cost"].as_f64()),
                (&answer["picks"], &answer["path"], answer["cost"].as_f64()),
                "{} {flags:?}",
                example["name"]
            );
            count += 1;
        }
    }
    assert!(count >= 24, "{count}");
}

#[test]
fn real_files_open_or_are_refused_as_expected_and_survive_converting() {
    let (Some(files), Some(folder)) =
        (published("graph-files/expected.json"), shared("graph-files"))
    else {
        return;
    };
    for file in files {
        let ask = |words: &[&str]| {
            run_command(
                program()
                    .current_dir(&folder)
                    .args(words)
                    .arg(file["file"].as_str().unwrap())
                    .args(strings(&file["flags"])),
                "",
            )
        };
        let solved = ask(&["solve", "--json"]);
        if file.get("refused").is_some() {
            solved.assert_refused(&["looks like a graph", "\n  A -- B: 140\n", "h(A) = 220"]);
            continue;
        }
        assert!(
            solved.err.contains("edges that run") && solved.json()["cost"] == file["cost"],
            "{file}: {}",
            solved.err
        );
        assert_eq!(
            ["Giurglu", "Giurgiu", "Hirsova", "Hirsowa"]
                .iter()
                .all(|name| solved.err.contains(name)),
            file.get("notice").is_some()
        );
        assert_eq!(
            run_with(&["trace", "-", "--json"], ask(&["convert"]).out).out,
            ask(&["trace", "--json"]).out
        );
    }
}

/// The lines below the header, once converted, and what was said about the reading.
fn read(text: &str, flags: &[&str]) -> (String, String) {
    let output = run_with(&[&["convert", "-"], flags].concat(), text);
    (output.out.split_once("\n\n").expect(&output.err).1.trim_end().replace('\n', "|"), output.err)
}

#[test]
fn each_form_is_read_and_says_which_way_its_edges_run() {
    let both = "A -- B: 2|B -- C: 3.5";
    for (text, expected, form) in [
        ("A B 2\nB C 3.5\nEND OF INPUT\n", both, "list of edges"),
        ("from\tto\tkm\nA\tB\t2\nB\tC\t3.5\n", both, "list of edges"),
        ("\"A\";\"B\";2;;\n\"B\";\"C\";3.5;;\n", both, "list of edges"),
        (
            "source,target\nNew York,北京\n北京,C\n",
            "New York -- 北京: 1|北京 -- C: 1",
            "list of edges",
        ),
        ("1 2 140\n2 3 75\n", "1 -- 2: 140|2 -- 3: 75", "list of edges"),
        ("sep=;\nRoads;;;;\nkm;;To;From;note\n2;;B;A;x\n3.5;;C;B;y\n", both, "skipped the title"),
        ("A B 2\nB A 3\n", "A -> B: 2|B -> A: 3", "one way"),
        (
            "A 5 B 2\nB 3 C 3.5\nC 0\n",
            "A -- B: 2|B -- C: 3.5|h(A) = 5|h(B) = 3|h(C) = 0",
            "its H and its edges",
        ),
        (",A,B,C\nA,0,2,inf\nB,,-1,3.5\nC,,,\n", both, "matrix"),
        ("  A B C\nA 0 2 0\nB 0 0 3.5\nC 0 0 0\n", both, "matrix"),
        (
            "g = {'A': [('B', 2)], # one\n 'B': [('C', 3.5)], 'C': None}\nh = {'A': float('inf'), 'B': 1, 'C': 0}",
            "A -- B: 2|B -- C: 3.5|h(A) = inf|h(B) = 1|h(C) = 0",
            "dictionary",
        ),
        ("{\"roads\": {\"A\": {\"B\": 2}, \"B\": {\"C\": 3.5}}}", both, "dictionary"),
    ] {
        let (graph, said) = read(text, &[]);
        assert!(graph == expected && said.contains(form), "{text}: {graph} {said}");
    }
    assert_eq!(read("A B 2\nB C 3\n", &["--directed"]).0, "A -> B: 2|B -> C: 3");
    assert_eq!(read("A B 2\nB A 3\n", &["--undirected"]).0, "A -- B: 2");
}

#[test]
fn numbers_that_open_as_a_grid_still_do_with_a_notice() {
    run_with(&["solve", "-"], "1 2 5\n2 3 7\n1 3 9\n").assert_refused(&["add --kind graph"]);
    let text = "1 2 5\n2 3 7\n1 3 9\n3 4 5\n2 4 7\n";
    let (grid, said) = read(text, &[]);
    assert!(grid == ".25|237|.39|345|247" && said.contains("--kind graph"), "{grid} {said}");
    assert_eq!(
        read(text, &["--kind", "graph"]).0,
        "1 -- 2: 5|2 -- 3: 7|1 -- 3: 9|3 -- 4: 5|2 -- 4: 7"
    );
    assert!(!read(text, &["--kind", "grid"]).1.contains("--kind"));
    assert_eq!(
        run_with(&["convert", "-"], "astar-lab: 1\nkind: graph\nsearch: tree\n\nS.G\n").out,
        "astar-lab: 1\nkind: graph\nsearch: tree\n\nS.G\n"
    );
}

/// It stands for users' files, so it is never updated to suit the code.
#[test]
fn a_version_2_file_opens_whole() {
    let text = include_str!("../fixtures/version-2.txt").replace('\r', "");
    assert_eq!(run_with(&["convert", "-"], &text).out, text);
    let solved = run_with(&["solve", "-", "--json"], &text).json();
    assert_eq!(
        [&solved["cost"], &solved["path"]],
        [&json!(239.5), &json!(["Old Town", "#1", "Washington, D.C."])]
    );
}

#[test]
fn what_is_probably_a_slip_gets_a_notice() {
    for (text, notice) in [
        ("A -> B: 1.23456\n", "rounded to four decimals, first on line 1"),
        ("A -- B: 5\nB -> A: 3\n", "line 2 gives B -> A again"),
        ("goal: C\nA -> B\nB -> C\nh(A) = 1\nh(b) = 1\n", "no H for B, so it is 0; no edge at b"),
        ("Arad -> Sibiu\nsibiu -> Iasi\n", "\"Sibiu\" and \"sibiu\" are two nodes"),
        ("A -> B 5\n", "a cost goes after a colon"),
    ] {
        assert!(read(text, &[]).1.contains(notice), "{text}: {}", read(text, &[]).1);
    }
    assert_eq!(
        read("A -- B: 5\nB -> A: 3\nC<->D\nD-->E：２ # two", &[]).0,
        "A -> B: 5|B -> A: 3|C -- D: 1|D -> E: 2"
    );
}

#[test]
fn bad_graphs_are_refused_with_the_line_and_the_cause() {
    let long = format!("A -> B\nB -> {}\n", "x".repeat(61));
    let many: String = (0..=50_000).map(|n| format!("a{n} -> b{n}\n")).collect();
    for (text, words) in [
        (
            "A -> B: 1\nB -> C: -2\n",
            &["line 2", "-2 is negative", "a longer path could cost less"][..],
        ),
        ("A -> B: inf\n", &["line 1", "cannot cost inf"]),
        ("A -> B: 1,5\n", &["line 1", "\"1,5\" is not a number"]),
        ("A -> B: 1e10\n", &["line 1", "limit of 1000000000"]),
        ("A -> B\nA -> B -> C\n", &["line 2", "cannot be a name"]),
        ("A -> B\nB -> \x1b[31m\n", &["line 2", "cannot be a name"]),
        (&long, &["line 2", "1 to 60 characters"]),
        ("A -> B\nB -> C\nB - C: 4\n", &["line 3", "is not an edge"]),
        ("A -> B\nh(A) = 1\nh(A) = 2\n", &["line 3", "h(A) is given twice"]),
        ("A -> B\nat(A) = 1\n", &["line 2", "is not a place"]),
        ("start: X\nA -> B\n", &["line 1", "no node \"X\""]),
        ("picks: A, X\nA -> B\n", &["line 1", "no node \"X\""]),
        ("moves: 8\nA -> B\n", &["line 1", "moves does not apply to a graph"]),
        ("ties: reading\nA -> B\n", &["line 1", "name, low-h, oldest, newest"]),
        ("astar-lab: 2\nkind: graph\n", &["no nodes"]),
        (&many, &["line 50001", "limit of 100000"]),
        ("A -> B\n", &["no start", "--start NAME"]),
        ("A B 1\nB C 2\nC D 3\nD A\n", &["line 4", "write it like this"]),
        (",A,B\nA,0,1\nB,1\n", &["line 3", "1 costs", "2 columns"]),
        ("<SEARCH>\n<NODE><NAME>A</NAME></NODE>", &["AIspace"]),
    ] {
        run_with(&["solve", "-"], text).assert_refused(words);
        run_with(&["solve", "-", "--lang", "zh"], text).assert_refused(&["错误"]);
    }
    for flag in ["--moves=8", "--corners=one", "--costs=2"] {
        run(&["solve", "graph", flag]).assert_refused(&["does not apply to a graph"]);
    }
    run(&["solve", "wall", "--ties", "name"]).assert_refused(&["low-h, oldest, newest, reading"]);
}

#[test]
fn a_typed_name_may_differ_in_case_where_only_one_node_fits() {
    let solve = |flags: &[&str]| {
        run_with(&[&["solve", "-", "--json"], flags].concat(), "ab -> Ab\nAb -> Cd\nAb -> e\n")
    };
    assert_eq!(
        solve(&["--start", "ab", "--goal", "E", "--goal", "cd"]).json()["path"],
        json!(["ab", "Ab", "Cd"])
    );
    solve(&["--start", "AB", "--goal", "e"]).assert_refused(&["no node \"AB\""]);
}

#[test]
fn odd_names_stay_text_everywhere() {
    let folder = Folder::new();
    folder.write("odd.txt", "start: <b>\ngoal: 北京\n<b> -> =1+1: 2\n=1+1 -> New York: 1\nNew York -> </script>|cell\"\\: 1\n</script>|cell\"\\ -> 北京\n");
    let out = |words: &[&str]| folder.run(&[&words[..1], &["odd.txt"], &words[1..]].concat()).out;
    assert!(out(&["solve"]).starts_with("Path: <b>, =1+1, New York, </script>|cell\"\\, 北京\n"));
    assert!(out(&["trace", "--format", "csv"]).contains("\n1,<b>,0,0,0,'=1+1:2,<b>\n2,'=1+1,"));
    assert!(!out(&["trace", "--format", "markdown"]).replace("\\<", "").contains('<'));
    assert!(
        out(&["convert", "--format", "dot"])
            .contains(r#""New York" -> "</script>|cell\"\\" [label="1"]"#)
    );
    out(&["export", "-o", "a.svg"]);
    out(&["export", "-o", "a.html"]);
    out(&["worksheet", "-o", "sheet.html", "--key", "key.html"]);
    for name in ["a.svg", "a.html", "sheet.html", "key.html"] {
        let text = folder.read(name);
        assert!(
            text.contains("&lt;b&gt;")
                && text.contains("|cell")
                && !text.contains("<b>")
                && !text.contains("</script>|"),
            "{name}"
        );
    }
    roxmltree::Document::parse(&folder.read("a.svg")).unwrap();
    folder.write("answer.txt", "<b>, =1+1, New York, </script>|cell\"\\, 北京");
    assert!(out(&["check", "answer.txt"]).contains("right"));
}

/// Printed worksheets depend on this file. It must never be updated to suit the code.
#[test]
fn a_seed_gives_the_same_graph_in_every_release_and_each_has_a_path_and_a_consistent_h() {
    let generate = |nodes: usize, seed: usize| {
        run(&["generate", "graph", "--nodes", &nodes.to_string(), "--seed", &seed.to_string()]).out
    };
    assert_eq!(
        generate(8, 1) + &generate(3, 2),
        include_str!("../fixtures/generated-graphs.txt").replace('\r', "")
    );
    for nodes in (2..40).chain([1000]) {
        let text = generate(nodes, nodes);
        let told = run_with(&["heuristic", "-", "--json"], &text).json();
        assert_eq!(
            (&told["consistent"], told["nodes"].as_array().unwrap().len()),
            (&json!(true), nodes)
        );
        assert_eq!(run_with(&["solve", "-", "--json"], &text).json()["verdict"], "shortest");
    }
}

#[test]
fn heuristic_shows_its_sums_and_lists_only_the_worst_of_a_large_map() {
    let told = run(&["heuristic", "inconsistent"]);
    for line in [
        "B     3  10             3 to 5",
        "A → C: H 7 is above cost + next H = 1+1 = 2",
        "H is admissible, but not consistent.",
    ] {
        assert!(told.out.contains(line) && told.status == 0, "{}", told.out);
    }
    let field = run(&["generate", "empty", "--size", "200x200"]).out;
    let told = run_with(&["heuristic", "-", "--weight", "2"], &field).out;
    assert!(
        told.lines().count() < 55
            && told.contains("too high at 39999 of 40000 cells")
            && told.contains("\n(0,0)"),
        "{told}"
    );
    assert_eq!(run_with(&["heuristic", "-"], &field).out, "H is admissible and consistent.\n");
}

#[test]
fn a_table_of_h_is_read_however_it_is_typed() {
    let folder = Folder::new();
    folder.write("graph.txt", "A -> New York\n");
    for table in [
        "A 3\nNew York 0.5",
        "city,h\n\"A\",\"3\",\nNew York,0.5,",
        "a: 3\nnew york = 0.5",
        "3;A\n0.5;New York",
        "h(A) = 3\nh(New York) = 0.5",
    ] {
        folder.write("h.txt", table);
        assert!(
            folder
                .run(&["convert", "graph.txt", "--h-table", "h.txt"])
                .out
                .ends_with("h(A) = 3\nh(New York) = 0.5\n"),
            "{table}"
        );
    }
    folder.write("h.txt", "A,3\nNew York,0,5\n");
    folder
        .run(&["convert", "graph.txt", "--h-table", "h.txt"])
        .assert_refused(&["h.txt: line 2", "a name and a number"]);
}

#[test]
fn a_slip_in_a_small_matrix_is_named() {
    run_with(&["convert", "-"], ",A,B,C\nA,0,n/a,9\nB,2,0,3\nC,9,3,0\n")
        .assert_refused(&["line 2", "\"n/a\" is not a number"]);
}

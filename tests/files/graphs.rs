//! Tests graph files: published examples, other people's formats, astar-lab's own format, and the
//! messages for bad input.

use serde_json::{Value, json};

use super::converting::{Converted, convert};
use crate::support::{
    Folder, program, read_json_array, run, run_command, run_json, run_with_input, shared_path,
    strings,
};

/// Writes the edges and the H values of a published example as a graph file.
fn example_text(example: &Value) -> String {
    let arrow = if example["directed"] == true { "->" } else { "--" };
    let mut text = String::new();
    for edge in example["edges"].as_array().unwrap() {
        let from = edge[0].as_str().unwrap();
        let to = edge[1].as_str().unwrap();
        let cost = &edge[2];
        text += &format!("{from} {arrow} {to}: {cost}\n");
    }
    for (name, h) in example["h"].as_object().unwrap() {
        // An infinite H is a JSON string, whose quotes must go.
        text += &format!("h({name}) = {}\n", h.to_string().trim_matches('"'));
    }
    text
}

/// The flags for the start, the rules and the goals of a published answer.
fn answer_flags(answer: &Value) -> Vec<String> {
    let mut flags = vec!["--start".to_owned(), answer["start"].as_str().unwrap().to_owned()];
    for (rule, value) in answer["rules"].as_object().unwrap() {
        flags.push(format!("--{rule}={}", value.as_str().unwrap()));
    }
    for goal in strings(&answer["goals"]) {
        flags.push(format!("--goal={goal}"));
    }
    flags
}

#[test]
fn every_published_answer_is_reproduced() {
    let Some(path) = shared_path("graph-examples.json") else { return };
    let mut answer_count = 0;
    for example in read_json_array(&path) {
        let text = example_text(&example);
        for answer in example["answers"].as_array().unwrap() {
            let flags = answer_flags(answer);
            let trace = run_json("trace", &flags, &text);
            let rounds = trace["rounds"].as_array().unwrap();
            let picks: Value = rounds.iter().map(|round| round["pick"]["node"].clone()).collect();

            let context = format!("{} {flags:?}", example["name"]);
            assert_eq!(picks, answer["picks"], "{context}");
            assert_eq!(trace["path"], answer["path"], "{context}");
            assert_eq!(trace["cost"].as_f64(), answer["cost"].as_f64(), "{context}");
            answer_count += 1;
        }
    }
    assert!(answer_count >= 24, "{answer_count}");
}

#[test]
fn real_files_open_or_are_refused_as_expected_and_survive_converting() {
    let Some(index) = shared_path("graph-files/expected.json") else { return };
    let folder = index.parent().unwrap();
    for case in read_json_array(&index) {
        let run_on_file = |arguments: &[&str]| {
            let mut command = program();
            command.current_dir(folder).args(arguments);
            command.arg(case["file"].as_str().unwrap()).args(strings(&case["flags"]));
            run_command(&mut command, "")
        };

        let solved = run_on_file(&["solve", "--json"]);
        if case.get("refused").is_some() {
            solved.assert_refused(&["looks like a graph", " -- ", "\n  h("]);
            continue;
        }
        assert!(solved.stderr.contains("edges that run"), "{case}: {}", solved.stderr);
        assert_eq!(solved.json()["cost"], case["cost"], "{case}: {}", solved.stderr);

        // A file that spells two towns in two ways each gets a notice that names all four.
        let spellings = ["Giurglu", "Giurgiu", "Hirsova", "Hirsowa"];
        let reports_spellings = spellings.iter().all(|name| solved.stderr.contains(name));
        assert_eq!(reports_spellings, case.get("notice").is_some());

        let converted = run_on_file(&["convert"]).stdout;
        let original_trace = run_on_file(&["trace", "--json"]).stdout;
        assert_eq!(run_with_input(&["trace", "-", "--json"], converted).stdout, original_trace);
    }
}

#[test]
fn each_format_is_read_and_says_which_way_its_edges_run() {
    let undirected = "A -- B: 2|B -- C: 3.5";
    for (text, expected, phrase) in [
        ("A B 2\nB C 3.5\nEND OF INPUT\n", undirected, "list of edges"),
        ("from\tto\tkm\nA\tB\t2\nB\tC\t3.5\n", undirected, "list of edges"),
        ("\"A\";\"B\";2;;\n\"B\";\"C\";3.5;;\n", undirected, "list of edges"),
        (
            "source,target\nNew York,北京\n北京,C\n",
            "New York -- 北京: 1|北京 -- C: 1",
            "list of edges",
        ),
        ("1 2 140\n2 3 75\n", "1 -- 2: 140|2 -- 3: 75", "list of edges"),
        (
            "sep=;\nRoads;;;;\nkm;;To;From;note\n2;;B;A;x\n3.5;;C;B;y\n",
            undirected,
            "skipped the title",
        ),
        ("A B 2\nB A 3\n", "A -> B: 2|B -> A: 3", "one way"),
        (
            "A 5 B 2\nB 3 C 3.5\nC 0\n",
            "A -- B: 2|B -- C: 3.5|h(A) = 5|h(B) = 3|h(C) = 0",
            "its h and its edges",
        ),
        (",A,B,C\nA,0,2,inf\nB,,-1,3.5\nC,,,\n", undirected, "matrix"),
        ("  A B C\nA 0 2 0\nB 0 0 3.5\nC 0 0 0\n", undirected, "matrix"),
        (
            "g = {'A': [('B', 2)], # one\n 'B': [('C', 3.5)], 'C': None}\nh = {'A': float('inf'), 'B': 1, 'C': 0}",
            "A -- B: 2|B -- C: 3.5|h(A) = inf|h(B) = 1|h(C) = 0",
            "dictionary",
        ),
        ("{\"roads\": {\"A\": {\"B\": 2}, \"B\": {\"C\": 3.5}}}", undirected, "dictionary"),
    ] {
        let Converted { body, notices } = convert(text, &[]);
        assert_eq!(body, expected, "{text}: {notices}");
        assert!(notices.contains(phrase), "{text}: {notices}");
    }
    assert_eq!(convert("A B 2\nB C 3\n", &["--directed"]).body, "A -> B: 2|B -> C: 3");
    assert_eq!(convert("A B 2\nB A 3\n", &["--undirected"]).body, "A -- B: 2");
}

#[test]
fn a_numeric_edge_list_that_is_also_a_grid_opens_as_a_grid_with_a_notice() {
    run_with_input(&["solve", "-"], "1 2 5\n2 3 7\n1 3 9\n").assert_refused(&["add --kind graph"]);
    let text = "1 2 5\n2 3 7\n1 3 9\n3 4 5\n2 4 7\n";
    let Converted { body, notices } = convert(text, &[]);
    assert_eq!(body, ".25|237|.39|345|247", "{notices}");
    assert!(notices.contains("--kind graph"), "{notices}");
    assert_eq!(
        convert(text, &["--kind", "graph"]).body,
        "1 -- 2: 5|2 -- 3: 7|1 -- 3: 9|3 -- 4: 5|2 -- 4: 7"
    );
    assert!(!convert(text, &["--kind", "grid"]).notices.contains("--kind"));
    assert_eq!(
        run_with_input(&["convert", "-"], "astar-lab: 1\nkind: graph\nsearch: tree\n\nS.G\n")
            .stdout,
        "astar-lab: 1\nkind: graph\nsearch: tree\n\nS.G\n"
    );
}

/// The fixture stands for users' files, so it is never updated to suit the code.
#[test]
fn a_version_2_file_loses_nothing() {
    let text = include_str!("../fixtures/version-2.txt").replace('\r', "");
    assert_eq!(run_with_input(&["convert", "-"], &text).stdout, text);
    let solved = run_with_input(&["solve", "-", "--json"], &text).json();
    assert_eq!(solved["cost"], json!(239.5));
    assert_eq!(solved["path"], json!(["Old Town", "#1", "Washington, D.C."]));
}

#[test]
fn a_probable_mistake_gets_a_notice() {
    for (text, phrase) in [
        ("A -> B: 1.23456\n", "rounded to four decimals, first on line 1"),
        ("A -- B: 5\nB -> A: 3\n", "line 2 gives B -> A again"),
        ("goal: C\nA -> B\nB -> C\nh(A) = 1\nh(b) = 1\n", "no h for B, so it is 0; no edge at b"),
        ("Arad -> Sibiu\nsibiu -> Iasi\n", "\"Sibiu\" and \"sibiu\" are two nodes"),
        ("A -> B 5\n", "a cost goes after a colon"),
    ] {
        let notices = convert(text, &[]).notices;
        assert!(notices.contains(phrase), "{text}: {notices}");
    }
    assert_eq!(
        convert("A -- B: 5\nB -> A: 3\nC<->D\nD-->E：２ # two", &[]).body,
        "A -> B: 5|B -> A: 3|C -- D: 1|D -> E: 2"
    );
}

#[test]
fn bad_graphs_are_refused_with_the_line_and_the_cause() {
    let long_name = format!("A -> B\nB -> {}\n", "x".repeat(61));
    let too_many_nodes: String =
        (0..=50_000).map(|index| format!("a{index} -> b{index}\n")).collect();
    for (text, phrases) in [
        (
            "A -> B: 1\nB -> C: -2\n",
            &["line 2", "-2 is negative", "a longer path could cost less"][..],
        ),
        ("A -> B: inf\n", &["line 1", "cannot cost inf"]),
        ("A -> B: 1,5\n", &["line 1", "\"1,5\" is not a number"]),
        ("A -> B: 1e10\n", &["line 1", "limit of 1000000000"]),
        ("A -> B\nA -> B -> C\n", &["line 2", "cannot be a name"]),
        ("A -> B\nB -> \x1b[31m\n", &["line 2", "cannot be a name"]),
        (&long_name, &["line 2", "1 to 60 characters"]),
        ("A -> B\nB -> C\nB - C: 4\n", &["line 3", "is not an edge"]),
        ("A -> B\nh(A) = 1\nh(A) = 2\n", &["line 3", "h(A) is given twice"]),
        ("A -> B\nat(A) = 1\n", &["line 2", "is not a place"]),
        ("start: X\nA -> B\n", &["line 1", "no node \"X\""]),
        ("picks: A, X\nA -> B\n", &["line 1", "no node \"X\""]),
        ("moves: 8\nA -> B\n", &["line 1", "moves does not apply to a graph"]),
        ("ties: reading\nA -> B\n", &["line 1", "name, low-h, oldest, newest"]),
        ("astar-lab: 2\nkind: graph\n", &["no nodes"]),
        (&too_many_nodes, &["line 50001", "limit of 100000"]),
        ("A -> B\n", &["no start", "--start NAME"]),
        ("A B 1\nB C 2\nC D 3\nD A\n", &["line 4", "write it like this"]),
        (",A,B\nA,0,1\nB,1\n", &["line 3", "1 costs", "2 columns"]),
        ("<SEARCH>\n<NODE><NAME>A</NAME></NODE>", &["AIspace"]),
    ] {
        run_with_input(&["solve", "-"], text).assert_refused(phrases);
        run_with_input(&["solve", "-", "--lang", "zh"], text).assert_refused(&["错误"]);
    }
    for flag in ["--moves=8", "--corners=one", "--costs=2"] {
        run(&["solve", "graph", flag]).assert_refused(&["does not apply to a graph"]);
    }
    run(&["solve", "wall", "--ties", "name"]).assert_refused(&["low-h, oldest, newest, reading"]);
}

#[test]
fn a_typed_name_may_differ_in_case_where_only_one_node_fits() {
    let solve = |flags: &[&str]| {
        run_with_input(
            &[&["solve", "-", "--json"], flags].concat(),
            "ab -> Ab\nAb -> Cd\nAb -> e\n",
        )
    };
    assert_eq!(
        solve(&["--start", "ab", "--goal", "E", "--goal", "cd"]).json()["path"],
        json!(["ab", "Ab", "Cd"])
    );
    solve(&["--start", "AB", "--goal", "e"]).assert_refused(&["no node \"AB\""]);
}

#[test]
fn special_characters_in_names_are_escaped_in_every_output() {
    let folder = Folder::new();
    folder.write("odd.txt", "start: <b>\ngoal: 北京\n<b> -> =1+1: 2\n=1+1 -> New York: 1\nNew York -> </script>|cell\"\\: 1\n</script>|cell\"\\ -> 北京\n");
    let output_of = |subcommand: &str, arguments: &[&str]| {
        folder.run(&[&[subcommand, "odd.txt"], arguments].concat()).stdout
    };

    assert!(
        output_of("solve", &[])
            .starts_with("Path: <b>, =1+1, New York, </script>|cell\"\\, 北京\n")
    );
    assert!(
        output_of("trace", &["--format", "csv"]).contains("\n1,<b>,0,0,0,'=1+1:2,<b>\n2,'=1+1,")
    );
    assert!(!output_of("trace", &["--format", "markdown"]).replace("\\<", "").contains('<'));
    assert!(
        output_of("convert", &["--format", "dot"])
            .contains(r#""New York" -> "</script>|cell\"\\" [label="1"]"#)
    );

    output_of("export", &["-o", "a.svg"]);
    output_of("export", &["-o", "a.html"]);
    output_of("worksheet", &["-o", "sheet.html", "--key", "key.html"]);
    for name in ["a.svg", "a.html", "sheet.html", "key.html"] {
        let text = folder.read(name);
        assert!(text.contains("&lt;b&gt;"), "{name}");
        assert!(text.contains("|cell"), "{name}");
        assert!(!text.contains("<b>"), "{name}");
        assert!(!text.contains("</script>|"), "{name}");
    }
    roxmltree::Document::parse(&folder.read("a.svg")).unwrap();

    folder.write("answer.txt", "<b>, =1+1, New York, </script>|cell\"\\, 北京");
    assert!(output_of("check", &["answer.txt"]).contains("right"));
}

/// Printed worksheets depend on these graphs, so the fixture is never updated to suit the code.
#[test]
fn a_seed_gives_the_same_graph_in_every_release_and_each_has_a_path_and_a_consistent_h() {
    let generate = |nodes: usize, seed: usize| {
        run(&["generate", "graph", "--nodes", &nodes.to_string(), "--seed", &seed.to_string()])
            .stdout
    };
    assert_eq!(
        generate(8, 1) + &generate(3, 2),
        include_str!("../fixtures/generated-graphs.txt").replace('\r', "")
    );
    for nodes in (2..40).chain([1000]) {
        let text = generate(nodes, nodes);
        let report = run_with_input(&["heuristic", "-", "--json"], &text).json();
        assert_eq!(report["consistent"], json!(true));
        assert_eq!(report["nodes"].as_array().unwrap().len(), nodes);
        assert_eq!(run_with_input(&["solve", "-", "--json"], &text).json()["verdict"], "shortest");
    }
}

#[test]
fn heuristic_shows_its_sums_and_lists_only_the_worst_of_a_large_map() {
    let output = run(&["heuristic", "inconsistent"]);
    for line in [
        "B     3  10             3 to 5",
        "A → C: h 7 is above cost + next h = 1+1 = 2",
        "h is admissible, but not consistent.",
    ] {
        assert!(output.stdout.contains(line) && output.status == 0, "{}", output.stdout);
    }

    let empty_grid = run(&["generate", "empty", "--size", "200x200"]).stdout;
    let report = run_with_input(&["heuristic", "-", "--weight", "2"], &empty_grid).stdout;
    assert!(report.lines().count() < 55, "{report}");
    assert!(report.contains("too high at 39999 of 40000 cells"), "{report}");
    assert!(report.contains("\n(0,0)"), "{report}");
    assert_eq!(
        run_with_input(&["heuristic", "-"], &empty_grid).stdout,
        "H is admissible and consistent.\n"
    );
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
        let converted = folder.run(&["convert", "graph.txt", "--h-table", "h.txt"]).stdout;
        assert!(converted.ends_with("h(A) = 3\nh(New York) = 0.5\n"), "{table}");
    }
    folder.write("h.txt", "A,3\nNew York,0,5\n");
    folder
        .run(&["convert", "graph.txt", "--h-table", "h.txt"])
        .assert_refused(&["h.txt: line 2", "a name and a number"]);
}

#[test]
fn a_bad_entry_in_a_small_matrix_is_named() {
    run_with_input(&["convert", "-"], ",A,B,C\nA,0,n/a,9\nB,2,0,3\nC,9,3,0\n")
        .assert_refused(&["line 2", "\"n/a\" is not a number"]);
}

#[test]
fn labels_that_could_be_costs_are_said_to_be_a_guess() {
    let rows = "1,0,4,5\n2,4,0,6\n3,5,6,0\n";
    let guess = "first row and column are taken as node names";
    let with_corner = convert(&format!("0,1,2,3\n{rows}"), &[]);
    let without_corner = convert(&format!(",1,2,3\n{rows}"), &[]);
    assert_eq!(with_corner.body, without_corner.body);
    assert!(with_corner.notices.contains(guess), "{}", with_corner.notices);
    assert!(!without_corner.notices.contains(guess), "{}", without_corner.notices);
}

//! Tests graphs and puzzles in plain tables and in source code. Each file is read correctly, or is
//! refused with its line: none may be misread.

use super::converting::{Converted, assert_reads, assert_refuses, convert};
use crate::support::{
    Folder, SeededRng, program, read_json_array, run_command, run_with_input, shared_path, strings,
};

const AS_GRAPH: &[&str] = &["--kind", "graph"];

#[test]
fn each_unclear_file_gives_the_right_cost_or_a_refusal_that_shows_our_format() {
    let Some(index) = shared_path("unclear-graphs/expected.json") else { return };
    for case in read_json_array(&index) {
        let run_on_file = |arguments: &[&str]| {
            let mut command = program();
            command.current_dir(index.parent().unwrap()).args(arguments);
            command.arg(case["file"].as_str().unwrap()).args(strings(&case["flags"]));
            run_command(&mut command, "")
        };

        let solved = run_on_file(&["solve", "--json"]);
        if solved.status == 2 && case["may_refuse"] == true {
            let is_helpful = solved.stderr.contains(" -- ") || solved.stderr.contains("table of h");
            assert!(is_helpful && !solved.stderr.contains("legend"), "{}", solved.stderr);
            continue;
        }
        assert_eq!(solved.status, 0, "{case}: {}", solved.stderr);
        assert_eq!(solved.json()["cost"].as_f64(), case["cost"].as_f64(), "{case}");
        let converted = run_on_file(&["convert"]).stdout;
        for (name, h) in case["h"].as_object().into_iter().flatten() {
            assert!(converted.contains(&format!("h({name}) = {h}\n")), "{case}: {converted}");
        }
    }
}

#[test]
fn a_line_of_counts_is_no_edge() {
    for (text, expected) in [
        ("3 2\n1 2 5\n2 3 7\n", "1 -- 2: 5|2 -- 3: 7"),
        ("3 3\n1 2 1\n1 3 7\n2 3 3\n", "1 -- 2: 1|1 -- 3: 7|2 -- 3: 3"),
        ("3 2\n0 1\n1 2\n", "0 -- 1: 1|1 -- 2: 1"),
        ("Roads\n3 3\nA,B,5\nB,C,7\nA,C,9\n", "A -- B: 5|B -- C: 7|A -- C: 9"),
        ("3 2\nA B\nB C\n", "A -- B: 1|B -- C: 1"),
        ("4 2\n1 2 5\n2 4 70\n", "1 -- 2: 5|2 -- 4: 70|h(3) = 0"),
        ("3 3\n0 2 9\n2 0 0\n9 0 0\n", "0 -> 1: 2|0 -> 2: 9|1 -> 0: 2|2 -> 0: 9"),
    ] {
        assert_reads(text, AS_GRAPH, expected, "gives the counts");
    }
    assert_reads("4 3\n1 2 2\n1 3 7\n3 4 1\n", &[], "1 -- 2: 2|1 -- 3: 7|3 -- 4: 1", "counts");
    assert_reads("1 2\n2 3\n3 4\n", AS_GRAPH, "1 -- 2: 1|2 -- 3: 1|3 -- 4: 1", "3 edges");
    assert_refuses("4 3\n1 2\n2 3\n3 4\n1 4\n", AS_GRAPH, &["line 1", "4 edges follow"]);
    assert_refuses("3 3\nA B 5\nB C 7\n", &[], &["line 1", "3 edges, but 3 nodes and 2 edges"]);
    assert_refuses("4 3 1\n1 2 2\n2 3 9\n3 4 5\n", AS_GRAPH, &["line 1", "write it like this"]);
}

#[test]
fn any_small_list_of_numbered_edges_is_read_as_it_is() {
    let mut rng = SeededRng::new(1);
    for _ in 0..300 {
        let first = rng.below(2);
        let mut pairs = vec![(0, 1), (0, 2), (1, 2), (2, 3), (1, 3)];
        pairs.truncate(2 + rng.below(4));
        let mut text = format!("4 {}\n", pairs.len()).repeat(rng.below(2));
        let mut expected = Vec::new();
        for (from, to) in pairs {
            let (from, to, cost) = (from + first, to + first, 1 + rng.below(4));
            text += &format!("{from} {to} {cost}\n");
            expected.push(format!("{from} -- {to}: {cost}"));
        }
        let Converted { body, notices } = convert(&text, AS_GRAPH);
        assert!(body.starts_with(&expected.join("|")), "{text}{body}\n{notices}");
    }
}

#[test]
fn a_matrix_without_names_is_numbered_from_0() {
    let expected = "0 -> 1: 1|0 -> 2: 2|1 -> 0: 1|2 -> 1: 30";
    for text in [
        "0 1 2\n1 0 0\n0 30 0\n",
        "3\n0,1,2\n1,0,inf\n-1,30,0\n",
        "0;1,0;2\n1;0;\n;30;0\n",
        "graph = [[0, 1, 2],\n [1, 0, INF],\n [None, 30, 0]]\n",
        "int g[3][3] = {{0, 1, 2}, {1, 0, 0}, {0, 30, 0}};",
    ] {
        assert_reads(text, &["--start", "0"], expected, "numbered from 0");
    }
    assert_reads(
        "m = [[0, 4], [0, 0]]\nh = [3, 0]",
        AS_GRAPH,
        "0 -- 1: 4|h(0) = 3|h(1) = 0",
        "h from h",
    );
    assert_reads("A,B,C\n0,2,0\n0,0,3\n0,0,0\n", AS_GRAPH, "A -- B: 2|B -- C: 3", "a matrix");
    assert_reads(",1,2\n1,0,5\n2,0,0\n", AS_GRAPH, "1 -- 2: 5", "a matrix,");
    assert_refuses("0 7 2 3\n7 0 4 0\n2 4 0\n3 0 0 0\n", AS_GRAPH, &["line 3", "3 costs"]);
    assert_refuses("0 2 9\n2 0 3\n9 3 0\n5 3 0\n", AS_GRAPH, &["line 4"]);

    for text in ["-,3,9\n3,-,4\n9,4,-\n", ",3,9\n3,,4\n9,4,\n", ",2.5,9\n2.5,0,3\n9,3,0\n"] {
        assert!(
            convert(text, AS_GRAPH).notices.contains("numbered from 0, with 3 nodes"),
            "{text}"
        );
    }
    assert_refuses("n/a,2.5,9\n2.5,0,3\n9,3,0\n", AS_GRAPH, &["\"2.5\" would be a node"]);

    let as_grid = convert("0 1 0\n1 0 1\n0 1 0\n", &[]);
    assert!(as_grid.body.contains('#') && as_grid.notices.contains("--kind graph"));
}

#[test]
fn a_table_with_a_heading_may_have_other_columns_and_decimal_commas() {
    let expected = "A -- B: 2.5|B -- C: 3";
    for (text, phrase) in [
        ("from;to;cost\nA;B;2,5\nB;C;3\n", "a comma in a number"),
        ("id,From city,To city,Distance (km)\n1,A,B,2.5\n2,B,C,3\n", "values in id"),
        (
            "Source,Target,km,cost\nA,B,90,2.5\nB,C,80,3\n",
            "costs from cost; did not use the values in km",
        ),
        ("one,other,time,road\nA,B,2.5,E60\nB,C,3,\n", "costs from time"),
    ] {
        assert_reads(text, &[], expected, phrase);
    }
    assert_reads("Source,Target,Type\nA,B,Road\nB,C,Rail\n", &[], "A -- B: 1|B -- C: 1", "costs 1");
    assert_refuses("A;B;2,5\nB;C;1.200\n", &[], &["line 2", "1.200 could mean thousands"]);
    let gephi = "Source,Target,Type,Weight\nA,B,Directed,2\nC,B,Directed,3\n";
    assert_reads(gephi, &[], "A -> B: 2|C -> B: 3", "one way");
    assert_reads("from,to,cost,oneway\nA,B,2,yes\n", &[], "A -- B: 2", "values in oneway");
    assert_reads("0,0;0,1;1,5\n0,1;1,1;2\n", AS_GRAPH, "0,0 -- 0,1: 1.5|0,1 -- 1,1: 2", "a comma");
    assert_refuses(
        "from,to,time,toll\nA,B,1,2\nB,C,3,4\n",
        &[],
        &["line 1", "time, toll", "A -- B"],
    );
}

#[test]
fn a_table_of_h_may_have_other_columns_only_under_a_heading() {
    let folder = Folder::new();
    folder.write("graph.txt", "1 -> 2\n");
    let with_table = |table: &str| {
        folder.write("h.csv", table);
        folder.run(&["convert", "graph.txt", "--h-table", "h.csv"])
    };
    for table in ["node,x,y,h\n1,5,6,0.5\n2,7,8,0", "note;guess;name\nok;0,5;1\n;0;2", "1;0,5\n2;0"]
    {
        let output = with_table(table);
        assert!(output.stdout.ends_with("1\nh(1) = 0.5\nh(2) = 0\n"), "{table}: {}", output.stderr);
    }
    for table in ["1,0.0,0.0,0.7\n2,0.5,0,0", "1 0 0 7\n2 5 0 0", "1,4,checked\n2,0"] {
        with_table(table).assert_refused(&["h.csv: line 1", "a name and a number"]);
    }
    with_table("node,x,y\n1,5,6\n2,7,8").assert_refused(&["line 2", "a name and a number"]);
    with_table("Arad,366\n").assert_refused(&["no node \"Arad\""]);
}

#[test]
fn a_table_named_h_settles_h_and_the_others_are_named() {
    let graph = "g = {'S': [('A', 1)], 'A': [('G', 4)]}\n";
    let expected = "S -- A: 1|A -- G: 4|h(S) = 5|h(A) = 4|h(G) = 0";
    for (code, phrase) in [
        (
            "cost = {'S': 0, 'A': 9, 'G': 9}\nh = {'S': 5, 'A': 4, 'G': 0}",
            "h from h; did not use the values in cost",
        ),
        ("h2 = dict(S=1, A=1, G=0)\nH_dist: dict = dict(S=5, A=4, G=0)", "h from H_dist"),
        (
            "guess = {'S': 5, 'A': 4, 'G': 0}\ng = {'S': 0, 'A': inf, 'G': inf}\nsizes = [3, 3, 5]",
            "h from guess",
        ),
        (
            "pos = {'S': (0, 1), 'A': (2, 3), 'G': (4, 5)}\nf({'S': 5, 'A': 4, 'G': 0})",
            "values in pos",
        ),
    ] {
        assert_reads(&format!("{graph}{code}\nplot(size=(10, 10))"), &[], expected, phrase);
    }
}

#[test]
fn numbers_that_could_change_the_result_are_never_left_unused() {
    let weighted = "g = {'S': [('A', 1)], 'A': [('G', 4)]}\n";
    let unweighted = "g = {'S': ['A'], 'A': ['G']}\n";
    for (graph, code, name) in [
        (weighted, "h1 = {'S': 5, 'A': 4, 'G': 0}; h2 = {'S': 1, 'A': 1, 'G': 0}", "h2"),
        (weighted, "cost = {'S': 0, 'A': 9, 'G': 9}", "cost"),
        (weighted, "h = [5, 4, 0]", "h"),
        (weighted, "h = [('S', 5), ('A', 4)]", "h"),
        (weighted, "guess['S'] = 5; guess['A'] = 4", "guess"),
        (unweighted, "km['S', 'A'] = 2; km['A']['G'] = 3", "km"),
        (unweighted, "add('S', 'A', weight=2); add('A', 'G', weight=3)", "add"),
        (weighted, "other = {'X': {'Y': 1}}", "other"),
        (unweighted, "km = {('S', 'A'): 2, ('A', 'G'): 3}; h = {'S': 1}", "km"),
        (unweighted, "km = {'SA': 2, 'AG': 3}", "km"),
        (unweighted, "km = {'S': [2], 'A': [3]}", "km"),
        (unweighted, "km = [('S', 'A', 2), ('A', 'G', 3)]", "km"),
    ] {
        let phrases = ["line 2", &format!("the numbers in {name} could be")];
        assert_refuses(&format!("{graph}{code}"), &[], &phrases);
    }
}

#[test]
fn things_that_are_not_nodes_are_not_made_into_nodes() {
    for (text, line) in [
        ("A 1.5 2\nB 3.5 2\nA B 4\n", 1),
        ("A 1 2\nB 3 4\nC 5 6\nA B 4\nB C 7\n", 1),
        ("A B 4\nB C 7\nA 1 2\nB 3 4\nC 5 6\n", 3),
        ("1,10,20\n2,30,20\n3,50,40\n1,2,4\n2,3,7\n", 1),
        ("0 0 0\n1 1 0\n2 2 1\n\n0 1 4\n1 2 7\n", 1),
        ("A B 4\nB C 7\nh A 9\nh B 5\nh C 0\n", 3),
        ("A B,2 C,9\nB A,2 C,3\n", 1),
        ("1 7 20 3\n2 5 30 4 40 1\n", 2),
        ("g = {'A': ['B', 5],\n'B': ['C', 2], 'C': ['A', 7]}", 1),
        ("g = {'A': {'B': 1,\n'h': 4}, 'B': {'C': 2, 'h': 1}, 'C': {'h': 0}}", 2),
    ] {
        assert_refuses(
            text,
            AS_GRAPH,
            &[&format!("line {line}:"), "does not look like the others"],
        );
    }
    for text in ["{0: [(2, 1), (9, 2)], 1: [(3, 2)], 2: []}", "{0: [(2, 1), (3, 2)], 1: [(1, 2)]}"]
    {
        assert_refuses(text, AS_GRAPH, &["line 1", "cost first"]);
    }

    for (text, nodes) in [
        ("S 1 5\n1 2 3\n2 G 4\n", 4),
        ("S 1 5\nS 2 3\nG 1 4\nG 2 1\n", 4),
        ("1 4 5\n2 5 3\n3 6 4\n1 2 1\n2 3 1\n", 6),
        ("Hall,101,5\nHall,Lab,2\nLab,Exit,9\n", 4),
        ("0 0,0 1,5\n0 1,1 1,2\n", 3),
        ("{0: [(1, 2), (2, 1)], 1: [(3, 2)], 2: [(3, 1)]}", 4),
        ("e f 1\nf g 2\nf h 2\ng h 3\n", 4),
    ] {
        let notices = convert(text, AS_GRAPH).notices;
        assert!(notices.contains(&format!("with {nodes} nodes")), "{text}: {notices}");
    }
}

#[test]
fn a_graph_never_gets_a_grid_error_and_the_example_has_its_names() {
    for (text, flags, example) in [
        ("road(elm, oak, 2).\nroad(oak, yew, 3).\n", &[][..], "\n  elm -- oak: 2\n"),
        (
            "edges = [('New York', 'Troy', 2), ('Troy', 'Rome', 3)]",
            &[],
            "\n  New York -- Troy: 2\n",
        ),
        ("{'A': {'B': {'weight': 2}}, 'B': {'C': {'weight': 3}}, 'C': {}}", &[], "\n  A -- B: 2\n"),
        ("{'A': {'B': {'weight': 2}}}", AS_GRAPH, " -- "),
        ("Elm: Oak,2 Yew,9\nOak: Yew,3\n", &["--start", "Elm"], "\n  h(Elm) = "),
        ("1 2 3 4 5\n2 3 4 5 6\n", &["--start", "1", "--goal", "6"], "\n  1 -- 6: "),
        ("?\n", AS_GRAPH, "\n  A -- B: 140\n"),
    ] {
        assert_refuses(text, flags, &["looks like a graph", example]);
    }
    assert_refuses("0 0 1 0 0\n1 0 0 0 1\n", &["--start", "3"], &["If it is a grid"]);
    assert_refuses("S.#\n..G\n", &["--start", "3"], &["--start cannot be", "1,2"]);

    let test = "class: \"PacmanSearchTest\"\nalgorithm: \"bfs\"\nlayoutName: \"mediumMaze\"\n";
    assert_refuses(test, &[], &["not a graph test"]);
}

#[test]
fn a_puzzle_may_be_two_boards_or_have_its_highest_number_for_the_blank() {
    let as_puzzle = |text| run_with_input(&["convert", "-", "--kind", "puzzle"], text);
    for text in [
        "1 2 3\n4 0 6\n7 5 8\n\n0 1 2\n3 4 5\n6 7 8\n",
        "3\n1 2 3\n4 9 6\n7 5 8\n9 1 2\n3 4 5\n6 7 8\n",
        "123406758\n012345678\n",
        "Goal state:\n0,1,2,3,4,5,6,7,8\nInitial state\n1,2,3,4,0,6,7,5,8\n",
        "start:\n1 2 3\n4 _ 6\n7 5 8\ngoal:\n_ 1 2\n3 4 5\n6 7 8\n",
    ] {
        let output = as_puzzle(text);
        let boards = "start: 1 2 3/4 0 6/7 5 8\ngoal: 0 1 2/3 4 5/6 7 8\n";
        assert!(output.stdout.ends_with(boards), "{text}: {}", output.stderr);
        assert!(output.stderr.contains("is the goal"), "{}", output.stderr);
    }

    let output = as_puzzle("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 16 14 15\n");
    assert!(output.stdout.contains("13 0 14 15\n") && output.stderr.contains("16 is the blank"));
    as_puzzle("1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 5\n7 8 0\n").assert_refused(&["line 5", "twice"]);
}

#[test]
fn a_board_suggests_a_puzzle_before_any_legend() {
    for text in
        ["2 8 3\n1 6 4\n7 0 5\n", "8 6 7\n2 5 4\n3 _ 1\n", "123\n406\n758\n\n123\n456\n780\n"]
    {
        let message = run_with_input(&["solve", "-"], text).stderr;
        let (before_legend, _) = message.split_once("--legend").unwrap_or((&message, ""));
        assert!(before_legend.contains("--kind puzzle"), "{message}");
    }
}

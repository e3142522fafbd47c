//! Tests the standard graph formats: DOT, GraphML, node-link JSON and DIMACS.

use super::converting::{assert_reads, assert_refuses, convert};
use crate::support::{run, run_with_input};

#[test]
fn dot_is_read_as_graphviz_reads_it() {
    for (text, expected, phrase) in [
        ("graph T {\n1 -- 2;\n2 -- 3;\n}", "1 -- 2: 1|2 -- 3: 1", "no cost, as on line 2, costs 1"),
        ("digraph {\nA -> B\nB -> C\n}", "A -> B: 1|B -> C: 1", "read as DOT"),
        (
            "strict graph \"\" { A -- B -- C [weight=2.5] }",
            "A -- B: 2.5|B -- C: 2.5",
            "from weight",
        ),
        ("DiGraph { 北京->上海 [label=\"12\"] }", "北京 -> 上海: 12", "from label"),
        ("digraph { A -> {B C} [cost=3] }", "A -> B: 3|A -> C: 3", "from cost"),
        (
            "digraph { A -> B [label=4, weight=9] B -> C [label=5] }",
            "A -> B: 4|B -> C: 5",
            "values in weight",
        ),
        (
            "digraph { A -> B [dir=none] B -> C [dir=back] }",
            "A -- B: 1|C -> B: 1",
            "as the file says",
        ),
        (
            "digraph { A:n -> B:p:s [style=dashed] A -> C [style=invis] }",
            "A -> B: 1|h(C) = 0",
            "DOT",
        ),
        (
            "// x\n# 1\ndigraph { /* { */ edge [length=2]\n subgraph s { edge [length=7]; A -> B }\n\
             {rank=same; A B}\n B\n ->\n C\n [color=red] }",
            "A -> B: 7|B -> C: 2",
            "from length",
        ),
        (
            "graph { node [heuristic=0]; A [heuristic=inf pos=\"1,2!\"]; A -- \"B \\\"2\\\"\" }",
            "A -- B \"2\": 1|h(A) = inf|h(B \"2\") = 0|at(A) = 1,-2",
            "h from heuristic",
        ),
        (
            "digraph { A [label=<A<br/>h=3>] B [xlabel=\"h = 0\"] A -> B [label=<<b>4</b>>] }",
            "A -> B: 4|h(A) = 3|h(B) = 0",
            "h from label",
        ),
    ] {
        assert_reads(text, &[], expected, phrase);
    }
    assert_reads("digraph { A -> B }", &["--undirected"], "A -- B: 1", "both ways");
}

/// A file in our format, without what DOT has no place for: the titles, notes, rules and comments.
fn graph_lines(text: &str) -> Vec<&str> {
    let markers = [" -> ", " -- ", ") = "];
    let names = ["start:", "goal:", "frame:"];
    let mut lines: Vec<&str> = text.lines().collect();
    lines.retain(|line| {
        names.iter().any(|name| line.starts_with(name))
            || (markers.iter().any(|marker| line.contains(marker)) && !line.starts_with("note"))
    });
    lines
}

#[test]
fn our_own_dot_comes_back_whole() {
    let odd = "start: a\"b\\n\ngoal: &amp;\ngoal: node\nframe: 0,0 9,9\n\
        a\"b\\n -- &amp;: 0.0001 closed\nnode -> node: 2\nnode -> &amp;: 3\n&amp; -> node: 4\n\
        h(node) = inf\nat(node) = -1.5,0\n";
    let mut files = vec![run_with_input(&["convert", "-"], odd).stdout];
    for lesson in ["graph", "romania", "inconsistent", "tree", "endless"] {
        files.push(run(&["convert", lesson]).stdout);
    }
    for seed in ["1", "2", "3"] {
        files.push(run(&["generate", "graph", "--seed", seed]).stdout);
    }

    for file in files {
        let dot = run_with_input(&["convert", "-", "--format", "dot"], &file).stdout;
        let back = run_with_input(&["convert", "-"], &dot).stdout;
        assert!(graph_lines(&file).len() > 5, "{file}");
        assert_eq!(graph_lines(&back), graph_lines(&file), "{dot}");
    }
}

/// The fixture stands for users' files, so it is never updated to suit the code.
#[test]
fn dot_from_an_earlier_release_has_its_start_goals_h_and_closed_edges() {
    let trace = |text| run_with_input(&["trace", "-", "--format", "csv"], text).stdout;
    let dot = include_str!("../fixtures/released.dot");
    let original = include_str!("../fixtures/version-2.txt");
    let as_textbook = run_with_input(&["convert", "-"], original).stdout;
    assert_eq!(trace(dot.to_owned()), trace(graph_lines(&as_textbook).join("\n")));
    assert!(convert(dot, &[]).body.contains("closed"));
}

#[test]
fn graphml_takes_its_names_defaults_and_directions_from_the_file() {
    let text = r#"<?xml version="1.0"?>
        <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
          <key id="d0" for="edge" attr.name="Weight"><default>7</default></key>
          <key id="d1" for="node" attr.name="h"/> <key id="d2" for="node" attr.name="people"/>
          <graph edgedefault="undirected">
            <node id="A&amp;B"><data key="d1">3.0</data><data key="d2">90</data></node>
            <edge source="A&amp;B" target="C"><data key="d0">2</data></edge>
            <edge source="C" target="D" directed="true"/>
          </graph>
        </graphml>"#;
    let notices = "took the costs from weight; took h from h; did not use the values in people";
    assert_reads(text, &[], "A&B -- C: 2|C -> D: 7|h(A&B) = 3", notices);

    let yed = r#"<graphml xmlns:y="y"><graph edgedefault="directed"><edge source="n0" target="n1">
        <data key="d9"><y:PolyLineEdge><y:EdgeLabel>5</y:EdgeLabel></y:PolyLineEdge></data>
        </edge></graph></graphml>"#;
    assert_reads(yed, &[], "n0 -> n1: 5", "from label");
}

#[test]
fn node_link_json_is_read_as_networkx_and_d3_write_it() {
    for (text, expected, phrase) in [
        (
            r#"{"directed": true, "graph": {}, "nodes": [{"h": 2, "pos": [4, 1], "id": "\u5317\u4eac"},
                {"h": Infinity, "id": 7}], "edges": [{"weight": 1e1, "source": "北京", "target": 7}]}"#,
            "北京 -> 7: 10|h(北京) = 2|h(7) = inf|at(北京) = 4,1",
            "read as node-link JSON",
        ),
        (
            r#"{"nodes": [{"name": "A", "group": 1}, {"name": "B \"2\""}],
                "links": [{"source": 1, "target": 0, "value": 3}]}"#,
            "B \"2\" -- A: 3",
            "from value; did not use the values in group",
        ),
        (
            r#"{"directed": false, "nodes": [{"id": [0, 0]}, {"id": [0, 1]}],
                "links": [{"source": [0, 0], "target": [0, 1]}]}"#,
            "(0,0) -- (0,1): 1",
            "costs 1",
        ),
        (
            r#"{"links": [{"source": {"id": "A", "value": 9}, "target": "B", "cost": 2}], "h": {"A": 1}}"#,
            "A -- B: 2|h(A) = 1",
            "h from h",
        ),
        (r#"{"S\u00e3o": {"\ud83d\ude00": 2}}"#, "São -- 😀: 2", "dictionary"),
    ] {
        assert_reads(text, &[], expected, phrase);
    }
}

#[test]
fn dimacs_is_one_way_and_has_every_node_that_it_announces() {
    let text = "c A graph\nc\np sp 3 1\nc more\na 2 1 20\n";
    assert_reads(text, &[], "2 -> 1: 20|h(3) = 0", "read as DIMACS, with 3 nodes");
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    let graphml = |body: &str| format!("<graphml>\n<graph>\n{body}</graph></graphml>");
    for (text, phrases) in [
        ("digraph {\nA -> B\nB -> [x]\n}", &["line 3", "as DOT", "B -> [ x ]"][..]),
        ("graph {\nA -> B\n}", &["line 2", "as DOT"]),
        ("digraph {\nA -> B\n", &["line 2", "ends before"]),
        ("digraph { A -> B }\ndigraph { C -> D }", &["line 2", "as DOT"]),
        ("digraph {\n\nA -> B [weight=-1]\n}", &["line 3", "negative"]),
        ("digraph {\nA -> B [label=\"140 km\"]\n}", &["line 2", "label=140 km"]),
        ("digraph {\nA -> B [distance=5]\n}", &["line 2", "distance=5", "weight="]),
        (&graphml("<edge source='A'/>"), &["line 3", "target"]),
        (&graphml("<edge source='A' target='B'>"), &["line 3", "as GraphML"]),
        (&graphml("<node id='A'/></graph><graph>"), &["line 3", "cannot be read"]),
        (
            "{\"nodes\": [\"A\"], \"links\": [\n{\"source\": \"A\", \"target\": \"X\"}]}",
            &["line 2", "no node \"X\""],
        ),
        ("{\"links\": [\n{\"source\": \"A\", \"target\": \"B\"},", &["line 2", "ends before"]),
        ("{\"A\": {\"B\": 1},\n\"B\": {\"C\": 2", &["line 2", "ends before"]),
        ("p sp 2 2\na 1 2 5\n", &["line 1", "2 edges, but 2 nodes and 1 edges"]),
        ("p sp 2 1\na 1 3 5\n", &["line 2", "no node \"3\""]),
        ("p sp 2 1\na 1 2\n", &["line 2", "as DIMACS"]),
        ("p sp 99999999999 1\n", &["line 1", "limit of 100000"]),
    ] {
        assert_refuses(text, &[], phrases);
    }
}

#[test]
fn deep_nesting_is_refused() {
    let nest = |before: &str, open: &str, close: &str, after: &str| {
        format!("{before}{}{}{after}", open.repeat(100_000), close.repeat(100_000))
    };
    for text in [
        nest("digraph {", "{", "}", "}"),
        nest("digraph {", "A -> subgraph {", "", ""),
        nest("<graphml>", "<graph>", "</graph>", "</graphml>"),
        nest("<SEARCH>", "<NODE>", "</NODE>", "</SEARCH>"),
        nest("{\"source\": 1, \"links\": ", "[", "]", "}"),
        nest("graph = ", "{'A': ", "", ""),
    ] {
        run_with_input(&["convert", "-"], text).assert_refused(&["nested too deeply"]);
    }
}

//! Tests of `check` on hand traces of graphs.
//!
//! The test graph has nodes named F, G and H, so the parser has to tell a node's name from the
//! name of a value.

use serde_json::Value;

use crate::support::{Folder, run, run_with_input, shared_path, strings};

/// A* expands S, then A (which lowers node H's G value), then H, and then picks the goal G.
const GRAPH: &str = "\
start: S
goal: G
S -> A: 1
S -> H: 4
S -> F: 5
A -> H: 1
H -> G: 3
F -> G: 9
h(S) = 4
h(A) = 3
h(H) = 2
h(F) = 3
";

const TRACE_FORMATS: [&str; 4] = ["table", "csv", "markdown", "json"];

/// Runs `check` on one answer, and returns its mark as JSON.
fn mark_answer(graph: &str, answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("graph.txt", graph);
    folder.write("answer.txt", answer);
    folder.run(&[&["check", "graph.txt", "answer.txt", "--json"], flags].concat()).json()[0].clone()
}

#[test]
fn right_answers_are_right_in_every_style() {
    // Each answer comes with the parts of it that `check` must say it has checked.
    for (answer, checked) in [
        ("S, A, H, G", "picks"),
        ("S-A-H-G", "picks"),
        ("s a h g", "picks"),
        ("\x1b[1mpick F G H\x1b[0m\n\x1b[32mS\x1b[0m 4 0 4\nA 4 1 3\nH 4 2 2", "picks f g h"),
        ("pick F\nS 4\nA 4\nH 4\nG 5", "picks f"),
        ("A* search\nA*算法作业\norder: SAHG\npath: SAHG", "picks path"),
        ("S, A, H, G\nPath: S-A-H-G = 5", "picks path cost"),
        ("S, A, H, G\npath: S, A, H, G = 1+1+3 = 5", "picks path cost"),
        ("S, A, H, G\n路径：S→A→H→G=5", "picks path cost"),
        ("S, A, H, G\nH is admissible and consistent.", "picks admissible consistent"),
        ("S -> A -> H -> G\ncost 5", "picks cost"),
        ("S\nA\nH\n", "picks"),
        ("Order: S, A, H\nPath: S-A-H-G\nCost: 5", "picks path cost"),
        ("扩展顺序：S、A、H、G\n路径：S→A→H→G，代价 5", "picks path cost"),
        ("1. S F=4 G=0 H=4\n2. A F=4 G=1 H=3\n3. H F=4 G=2 H=2\n4. G F=5 G=5 H=0", "picks f g h"),
        ("1. S (g: 0, h: 4)\n2. A (g: 1, h: 3)\n3. H (g: 2, h: 2)", "picks g h"),
        ("pick S, f(S)=4\npick A, f(A)=1+3=4\npick H, f(H)=4\npick G, f(G)=5", "picks f"),
        ("1. S open: A:4 H:6 F:8\n2. A open: H:4 F:8\n3. H open: G:5 F:8\n4. G", "picks f open"),
        ("1. S open: A=4, H=6, F=8\n2. A open: H=4, F=8\n3. H open: G=5, F=8", "picks f open"),
        (
            "1. S open: A(4) H(6) F(8)\n2. A open: H(4) H(6) F(8)\n3. H open: G(5) H(6) F(8)\n4. G",
            "picks f open",
        ),
        ("1. S open: A, H, F\n2. A open: H, H, F\n3. H open: G, H, F\n4. G", "picks open"),
        (
            "round | node | G | H | F\n1 | S | 0 | 4 | 4\n2 | A | 1 | 3 | 4\n3 | H | 2 | 2 | 4\n4 | G | 5 | 0 | 5",
            "picks f g h",
        ),
        (
            "Step|Expanded|Open\n1|S (f=4)|A,H,F\n2|A(4)|H,F\n3|H: 4|G,F\n4|G (g=5, h=0)|F\n5||\n6|-|-",
            "picks f g h open",
        ),
        (
            "1. S: f(S) = g(S) + h(S) = 0 + 4 = 4\n2. A f(n) = g(n) + h(n) = 4\n3. h(H) + g(H) = 2 + 2\n4. G",
            "picks f",
        ),
        ("1. Pop S\n2. Pop A\n   Successors from A:\n   - H: g=2\n3. Pop H", "picks g neighbors"),
        ("a) 扩展 S：A 4=1+3\nb) 扩展 A(4)：H 4=2+2\nc) 扩展 H(4)：G 5=5+0", "picks f neighbors"),
        ("1. S\n2. S-A\n3. S→A→H\n4. SAHG\npath: sahg", "picks g path"),
        (
            "round | pick | open\n1 | S | SA(4), SH(6), SF(8)\n2 | SA | S-A-H(4), S-H(6), S-F(8)\n3 | S-A-H | S-A-H-G(5), S-F(8)",
            "picks f g open",
        ),
        ("round  node  f\n1      S     4\n2      A     4\n3      H     4\n4\n5\n", "picks f"),
    ] {
        let mark = mark_answer(GRAPH, answer, &[]);
        assert_eq!(mark["correct"], true, "{answer}: {mark}");
        assert_eq!(strings(&mark["checked"]).join(" "), checked, "{answer}: {mark}");
    }
}

#[test]
fn wrong_answers_get_their_first_wrong_round() {
    for (answer, round, reason) in [
        ("S, H, G", 2, "H has f 6, but A has 4"),
        ("S, A", 3, "stops here"),
        ("S, A, H, G\nPath: S-A-H-G = 6", 4, "5, not 6"),
        ("S, A, H, G\nadmissible: yes, consistent: no", 4, "consistent"),
        ("S, A, H, G\npath: none", 4, "does have a path"),
        ("S, A, H, G\nThere is no path.", 4, "does have a path"),
        ("S, A, H, G\nPath length: 9", 4, "5, not 9"),
        ("S-A-H-F-G", 4, "F has f 8, but G has 5"),
        ("S, A, H, G, F", 5, "goes on to F"),
        ("1. S F=4 G=0\n2. A F=4 G=1\n3. H F=4 G=4", 3, "H has g 2, not 4"),
        ("1. S open: A:4 H:6 F:8\n2. A open: H:6 F:8\n3. H open: G:5 F:8", 2, "H has f 4, not 6"),
        ("1. S open: A, H, F\n2. A open: S, H, F\n3. H open: G, F", 2, "S is not in the open list"),
        ("1. S open: A, H, F\n2. A open: H, F\n3. H open: G, H", 3, "lacks F"),
        ("Order: S, A, H\nPath: S-H-G", 4, "S is not the parent of H"),
        ("Step|Node\n1|S (f=4)\n2|A (f=5)\n3|H (f=4)", 2, "A has f 4, not 5"),
        ("1. S\n2. A: f(A) = g(A) + h(A) = 1 + 3 = 5\n3. H", 2, "A has f 4, not 5"),
        ("1. S\n2. S-H\n3. S-H-G", 2, "H has f 6, but A has 4"),
        ("1. S\n2. S-A\n3. S-H\n4. S-H-G", 3, "H has g 2, not 4"),
        ("Round,Pick\n1,S\n2,A\n3,\n4,\n", 3, "stops here"),
    ] {
        let mark = mark_answer(GRAPH, answer, &[]);
        assert_eq!(mark["first_wrong_round"], round, "{answer}: {mark}");
        assert!(mark["reason"].as_str().unwrap().contains(reason), "{answer}: {mark}");
    }
}

#[test]
fn the_programs_own_traces_are_right() {
    // Nodes that are named by numbers could be mistaken for values.
    let numbered = GRAPH
        .replace('S', "1")
        .replace('A', "2")
        .replace('H', "3")
        .replace('F', "4")
        .replace('G', "5")
        .replace("h(4) = 3", "h(4) = inf");
    assert_eq!(mark_answer(&numbered, "1, 2, 3, 5", &[])["correct"], true);

    for graph in [
        GRAPH.to_owned(),
        numbered,
        run(&["convert", "romania"]).stdout,
        run(&["convert", "inconsistent"]).stdout,
    ] {
        for format in TRACE_FORMATS {
            for flags in
                [["--lang", "en"], ["--lang", "zh"], ["--update", "reopen"], ["--algorithm", "dfs"]]
            {
                let arguments = [&["trace", "-", "--format", format], &flags[..]].concat();
                let trace = run_with_input(&arguments, &graph).stdout;
                let mark = mark_answer(&graph, &trace, &flags);
                assert_eq!(mark["correct"], true, "{trace}{mark}");
            }
        }
    }
}

#[test]
fn its_own_traces_are_right_whatever_the_nodes_are_called() {
    for [start, middle, other, goal] in [
        ["Open", "Rimnicu_Vilcea", "a|b", "A*"],
        ["open", "round", "node", "closed"],
        ["The", "path", "after", "Path"],
        ["Name", "admissible", "consistent", "Sheet"],
        ["表", "轮", "代价", "路径"],
        ["4,1", "a\"b", "2,2", "=1+1"],
    ] {
        let graph =
            GRAPH.replace('S', "{1}").replace('A', "{2}").replace('H', "{3}").replace('G', goal);
        let graph = graph.replace("{1}", start).replace("{2}", middle).replace("{3}", other);
        for format in TRACE_FORMATS {
            for lang in ["en", "zh"] {
                let arguments = ["trace", "-", "--format", format, "--lang", lang];
                let trace = run_with_input(&arguments, &graph).stdout;
                let mark = mark_answer(&graph, &trace, &[]);
                assert_eq!(mark["correct"], true, "{trace}{mark}");
            }
        }
    }
}

#[test]
fn a_json_trace_is_checked_on_every_kind_of_problem() {
    for lesson in ["diagonal", "tree", "puzzle"] {
        let trace = run(&["trace", lesson, "--json"]).stdout;
        let check = |answer: &str| run_with_input(&["check", lesson, "-"], answer).status;
        assert_eq!(check(&trace), 0, "{lesson}");
        assert_eq!(check(&trace.replacen("\"g\":0", "\"g\":1", 1)), 1, "{lesson}");
    }
}

#[test]
fn the_styles_of_published_solutions_are_read() {
    let Some(path) = shared_path("graph-answers.json") else { return };
    let samples: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    for answer in strings(&samples["right"]) {
        let mark = mark_answer(samples["graph"].as_str().unwrap(), answer, &[]);
        assert_eq!(mark["correct"], true, "{answer}: {mark}");
    }
}

#[test]
fn a_pick_may_be_written_as_any_equally_cheap_route() {
    let graph = "start: S\ngoal: T\nS -> A\nS -> B\nA -> C\nB -> C\nC -> T\n";
    let mark = mark_answer(graph, "1. S\n2. S-A\n3. S-B\n4. S-B-C\n5. S-B-C-T", &[]);
    assert_eq!(mark["correct"], true, "{mark}");
}

#[test]
fn neighbors_without_a_label_are_never_marked_as_wrong_picks() {
    for answer in [
        "Expand S\nf(A) = g(A) + h(A) = 4\nf(H) = 6\nf(F) = 8\nExpand A\nf(H) = 4\nExpand H",
        "1. S\nS→A\nS→H\nS→F\n2. A\n3. H",
        "S\nS-A\nS-H\nS-F\nA\nH",
    ] {
        let mark = mark_answer(GRAPH, answer, &[]);
        assert!(mark["correct"] == true || mark["readable"] == false, "{answer}: {mark}");
    }
}

#[test]
fn a_file_that_is_far_too_long_is_refused_with_the_cause() {
    for answer in ["S\n".repeat(1_000_001), "S, ".repeat(200_000), "S S S S\n".repeat(400_000)] {
        let mark = mark_answer(GRAPH, &answer, &[]);
        assert!(mark["reason"].as_str().unwrap().contains("too long to be a trace"), "{mark}");
    }
    let padded = format!("S, A{}H, G", "\n".repeat(2_000_000));
    assert_eq!(mark_answer(GRAPH, &padded, &[])["correct"], true);
}

#[test]
fn a_line_above_the_trace_is_never_marked_as_wrong_picks() {
    for (answer, is_readable) in [
        ("open: S\npick F G H\nS 4 0 4\nA 4 1 3\nH 4 2 2", true),
        ("start: S\nexpanded F\nS 4\nA 4\nH 4", true),
        ("S to G\nS A H G", false),
        ("S - G\nS A H G", false),
        ("F G\nS 4 0\nA 4 1\nH 4 2", false),
        ("F(n) = G(n) + H(n)\nS A H G", true),
    ] {
        let mark = mark_answer(GRAPH, answer, &[]);
        assert_eq!(mark["readable"], is_readable, "{answer}: {mark}");
        assert_eq!(mark["correct"], is_readable, "{answer}: {mark}");
    }
}

#[test]
fn the_algorithms_name_is_not_taken_for_a_node_called_a() {
    let folder = Folder::new();
    for (answer, checked) in [
        ("A* order: S, B, C, A, T\nA* path: S, B, C, T\nA* cost: 12", "picks path cost"),
        ("A*: S, B, C, A, T", "picks"),
        ("A*：S→B→C→A→T", "picks"),
        ("A*: [S, B, C, A, T]", "picks"),
        ("A* - S, B, C, A, T", "picks"),
        ("A* S B C A T", "picks"),
        ("Order of A*: S B C A T", "picks"),
        ("order: S B C A T\nThe path found by A* is S-B-C-T", "picks path"),
        ("order: S B C A T\nThe path of A* is S-B-C-T", "picks path"),
        ("order: S B C A T\nA* cost = 12", "picks cost"),
        ("order: S B C A T\nA* cost is 12", "picks cost"),
        ("order: S B C A T\ncost of A*: 12", "picks cost"),
        ("The order of A* is S B C A T", "picks"),
        ("For A*, the order is S B C A T", "picks"),
        ("A* pops S, B, C, A, T", "picks"),
        ("A*: S, B, C, A, T  cost=12", "picks"),
        ("A*为 S B C A T", "picks"),
        // Here the star marks the node.
        ("S* cost 0\nB* cost 2\nC* cost 6\nA* cost 3\nT* cost 12", "picks g"),
        ("pick parent f\nS* - 5\nB* S 5\nC* B 7\nA* S 10\nT* C 12", "picks f"),
        ("S, B, C, A*, T", "picks"),
        ("S*\nB*\nC*\nA*\nT*", "picks"),
        ("1. S* f=5\n2. B* f=5\n3. C* f=7\n4. A* f=10\n5. T* f=12", "picks f"),
    ] {
        folder.write("a.txt", answer);
        let mark = folder.run(&["check", "inconsistent", "a.txt", "--json"]).json()[0].clone();
        assert_eq!(mark["correct"], true, "{answer}: {mark}");
        let parts = mark["checked"].as_array().unwrap();
        assert!(checked.split(' ').all(|part| parts.contains(&part.into())), "{answer}: {mark}");
    }
}

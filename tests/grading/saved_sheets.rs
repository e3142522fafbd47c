//! Worked examples of how a worksheet is scored. `sheet_properties.rs` has the general rules.

use serde_json::{Value, json};

use crate::support::{Folder, strings};

/// The lesson `inconsistent`, solved. It has 4 picks, 12 figures and 3 lists that are scored.
const SOLVED: &str = "name: Student A
class: 7B
number: 20260107

round | pick | F | G | H | open list
1 | S | 5 | 0 | 5 | B:5, A:10
2 | B | 5 | 2 | 3 | C:7, A:10
3 | C | 7 | 6 | 1 | A:10, T:12
4 | A | 10 | 3 | 7 | T:12
5 | T | 12 | 12 | 0 |

path: S-B-C-T
cost: 12
admissible: yes
consistent: no
";

/// A folder with `sheet.html`, which `worksheet` has written with these arguments.
fn folder_with_sheet(arguments: &str) -> Folder {
    let folder = Folder::new();
    let command = format!("worksheet -o sheet.html --key key.html {arguments}");
    let output = folder.run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!(output.status, 0, "{}", output.stderr);
    folder
}

fn mark(folder: &Folder, answer: &str) -> Value {
    folder.write("a.txt", answer);
    folder.run(&["check", "--sheets", "sheet.html", "a.txt", "--json"]).json()[0].clone()
}

/// The solved sheet, with one text replaced.
fn changed(old: &str, new: &str) -> String {
    assert!(SOLVED.contains(old), "{old}");
    SOLVED.replacen(old, new, 1)
}

fn wrong_fields(mark: &Value) -> Vec<String> {
    let errors = mark["errors"].as_array().unwrap().iter();
    errors.map(|error| format!("{} {}", error["round"], error["field"].as_str().unwrap())).collect()
}

#[test]
fn the_score_is_the_weighted_mean_of_the_parts() {
    let folder = folder_with_sheet("inconsistent");
    let solved = mark(&folder, SOLVED);
    assert_eq!([&solved["number"], &solved["class"]], ["20260107", "7B"]);
    assert_eq!(solved["score"], 1.0);

    for (old, new, score, error) in [
        ("3 | C | 7", "3 | A | 7", 0.95, "3 pick"),
        ("| 6 | 1 |", "| 6 | 2 |", 0.983, "3 h"),
        ("C:7, A:10", "C:7", 0.9, "2 open"),
        // The cheaper route through A comes too late, since these rules do not reopen C.
        ("| T:12\n5", "| T:12, C:5\n5", 0.9, "4 open"),
        ("cost: 12", "cost: 13 steps", 0.925, "null cost"),
        ("cost: 12", "cost: 9", 0.925, "null cost"),
        ("S-B-C-T", "S-A-C-T", 0.925, "null path"),
        ("consistent: no", "consistent: yes", 0.925, "null consistent"),
        // The two later rows are a fifth pick, which is wrong.
        ("\n\npath", "\n6 | A | 1 | 2 | 3 |\n7 | B\n\npath", 0.96, "6 pick"),
    ] {
        let marked = mark(&folder, &changed(old, new));
        assert_eq!(
            (&marked["score"], wrong_fields(&marked)),
            (&json!(score), vec![error.to_owned()])
        );
    }

    let both_claims_wrong = changed("yes\nconsistent: no", "no\nconsistent: yes");
    let parts = json!({"picks": 1.0, "figures": 1.0, "lists": 1.0, "path": 1.0, "heuristic": 0.0});
    assert_eq!(mark(&folder, &both_claims_wrong)["parts"], parts);
}

#[test]
fn a_sheet_with_only_picks_is_correct_but_is_called_incomplete() {
    let folder = folder_with_sheet("inconsistent");
    let first_row = SOLVED.split("2 | B").next().unwrap();
    let marked = mark(&folder, &format!("{first_row}2 | B |\n3 | C |\n4 | A |\n5 | T |\n"));
    assert_eq!([&marked["correct"], &marked["complete"]], [true, false]);
    assert_eq!(marked["score"], 0.2);
    assert_eq!(strings(&marked["checked"]), ["picks"]);

    let report = folder.run(&["check", "--sheets", "sheet.html", "a.txt"]);
    assert_eq!(report.status, 0);
    assert!(report.stdout.contains("incomplete  score 0.20") && !report.stdout.contains("right"));
}

#[test]
fn fields_are_read_as_students_type_them() {
    let folder = folder_with_sheet("inconsistent");
    for (old, new) in [
        ("S-B-C-T", "sbct"),
        ("S-B-C-T", "S → B → C → T = 12"),
        ("S-B-C-T", "Ｓ，Ｂ，Ｃ，Ｔ。"),
        ("C:7, A:10", "a=10 c=7"),
        ("C:7, A:10", "[C(7); A(10)]"),
        ("4 | A | 10", "4 | a | 3+7=10"),
        ("0 |\n", "0 | -\n6 | - | - | - | - | -\n"),
    ] {
        let marked = mark(&folder, &changed(old, new));
        assert!(marked["score"] == 1.0 && marked["correct"] == true, "{new}: {marked}");
    }
}

#[test]
fn the_sheet_and_not_the_saved_text_says_what_was_asked() {
    let folder = folder_with_sheet("inconsistent");
    let without_lists: Vec<&str> = SOLVED
        .lines()
        .map(|line| {
            if line.starts_with(char::is_numeric) { line.rsplit_once('|').unwrap().0 } else { line }
        })
        .collect();
    assert_eq!(mark(&folder, &without_lists.join("\n"))["score"], 0.7);

    // Breadth-first search has no F and no H, and a graph whose H is all 0 has no questions on it.
    let page = folder_with_sheet("inconsistent --algorithm bfs").read("sheet.html");
    assert!(
        page.contains("name=\"2-g\"")
            && !page.contains("name=\"2-f\"")
            && !page.contains("name=\"2-h\"")
    );
    folder.write("plain.txt", "start: S\ngoal: T\nS -> A: 1\nA -> T: 1\n");
    folder.run(&["worksheet", "plain.txt", "-o", "plain.html"]);
    let page = folder.read("plain.html");
    assert!(page.contains("write none") && !page.contains("name=\"admissible\""));
}

#[test]
fn an_answer_with_another_first_row_belongs_to_another_set() {
    let folder = folder_with_sheet("inconsistent");
    for (old, new) in [("1 | S | 5 | 0 | 5", "1 | S | 6 | 0 | 6"), ("B:5, A:10", "B:5, Q:10")] {
        let marked = mark(&folder, &changed(old, new));
        assert!(marked["reason"].as_str().unwrap().contains("another set"), "{marked}");
        assert_eq!(marked["score"], Value::Null);
    }
}

#[test]
fn a_row_skipped_by_accident_and_a_word_in_the_last_list_cost_nothing() {
    let folder = folder_with_sheet("inconsistent");
    let skipped_row = changed("5 | T", "6 | T").replace("4 | A", "4 | - | - | - | - | -\n5 | A");
    for answer in [skipped_row, changed("12 | 0 |", "12 | 0 | done")] {
        let marked = mark(&folder, &answer);
        assert_eq!([&marked["score"], &marked["correct"]], [&json!(1.0), &json!(true)], "{marked}");
    }
}

#[test]
fn on_a_two_way_graph_a_closed_neighbor_in_the_list_is_wrong() {
    let answer = "round | pick | F | G | H | open list\n2 | A | 10 | 2 | 8 | B:10, C:11, S:13";
    let marked = mark(&folder_with_sheet("graph"), answer);
    assert_eq!(wrong_fields(&marked)[0], "2 open");
}

#[test]
fn the_report_quotes_a_field_that_cannot_be_read() {
    let folder = folder_with_sheet("inconsistent");
    let mark = mark(&folder, &changed("cost: 12", "cost: 13 steps"));
    assert_eq!(mark["reason"], "\"13 steps\": This is not a number.");
}

#[test]
fn a_line_that_is_no_field_is_pointed_out() {
    let folder = folder_with_sheet("inconsistent");
    assert_eq!(mark(&folder, &changed("\npath", "Round 3 was a guess.\npath"))["score"], 1.0);
    let report = folder.run(&["check", "--sheets", "sheet.html", "a.txt"]).stdout;
    assert!(report.contains("were not marked: 11"), "{report}");
}

#[test]
fn weights_are_printed_and_used() {
    let folder = folder_with_sheet("inconsistent --weights lists=10,path=40");
    assert!(
        folder.read("sheet.html").contains("picks 20, figures 20, open lists 10, path and cost 40")
    );
    // Half of the path's 40 is lost, out of 105.
    assert_eq!(mark(&folder, &changed("cost: 12", ""))["score"], 0.81);

    let refusal =
        |weights| folder.run(&["worksheet", "wall", "-o", "b.html", "--weights", weights]);
    refusal("list=10").assert_refused(&["the parts are picks, figures, lists"]);
    refusal("lists=-1").assert_refused(&["whole number"]);
    refusal("picks=0,figures=0,lists=0,path=0").assert_refused(&["weight 0"]);
    assert!(refusal("heuristic=5").stderr.contains("has no effect"));
}

#[test]
fn the_picks_of_all_iterations_are_asked_for_keyed_and_marked() {
    let folder = folder_with_sheet("inconsistent --also ids,ida");
    let ids = "S; S, A, B; S, A, C, B, C; S, A, C, T";
    let ida = "S, B; S, B, C; S, A, C, T";
    let key = folder.read("key.html");
    assert!(key.contains(&format!("IDS order: {ids} · Path: S, A, C, T")), "{key}");
    assert!(key.contains(&format!("IDA* order: {ida} · Path: S, A, C, T")), "{key}");

    let answer = |[ids, ids_path, ida, ida_path]: [&str; 4]| {
        let lines = format!(
            "ids order: {ids}\nids path: {ids_path}\nida order: {ida}\nida path: {ida_path}"
        );
        mark(&folder, &format!("{SOLVED}{lines}"))
    };
    assert_eq!(answer([ids, "S-A-C-T", ida, "T C A S"])["score"], 1.0);
    assert_eq!(answer(["S SAB SACBC SAC", "A C T", "sb sbc sact", "SACT"])["score"], 1.0);
    let wrong = answer(["S A C T", "S B C T", "S B S B C S A C T T", "none"]);
    assert_eq!(wrong["parts"]["others"], 0.0);
    assert_eq!(wrong["errors"][0]["reason"], "Pick 2 is S, and not A.");
}

#[test]
fn a_whole_class_gets_graphs_whose_iterations_fit_on_a_line() {
    let key = folder_with_sheet("--kind graph --also ids,ida --count 60 --seed 1").read("key.html");
    let orders = key.split(" order: ").skip(1).map(|rest| rest.split_once(" · ").unwrap().0);
    let lengths: Vec<usize> = orders.map(|order| order.split(' ').count()).collect();
    assert_eq!(lengths.len(), 120);
    assert!(lengths.iter().all(|&length| length <= 20), "{lengths:?}");
}

#[test]
fn other_algorithms_are_asked_for_keyed_and_marked() {
    let folder = folder_with_sheet("inconsistent --also bfs,dfs,dijkstra,greedy");
    let answers = "bfs order: S A B C T\nbfs path: S-A-C-T\ndfs order: SAC\ndfs path: SACT\n\
                   ucs order: S,B,A,C,T\nucs path: S A C T\ngreedy order: s b c t\ngreedy path: SBCT\n";
    assert!(folder.read("key.html").contains("UCS order: S, B, A, C, T · Path: S, A, C, T"));
    assert!(folder.read("sheet.html").contains("name=\"ucs order\""));

    let solved = format!("{SOLVED}{answers}");
    assert_eq!(mark(&folder, &solved)["score"], 1.0);
    let marked = mark(
        &folder,
        &solved.replace("S A B C T", "S B A C T").replace("ucs path: S A", "ucs path: S B"),
    );
    assert_eq!(wrong_fields(&marked), ["null bfs order", "null ucs path"]);
    assert_eq!(marked["parts"]["others"], 0.75);
    assert_eq!(mark(&folder, SOLVED)["score"], 0.833);

    let typed = mark(&folder, &format!("S, B, C, A, T\n{}", answers.replace("SBCT", "SACT")));
    assert_eq!(wrong_fields(&typed), ["null greedy path"]);
    assert_eq!(typed["correct"], false);

    folder.run(&["worksheet", "-o", "b.html", "--also", "bfs"]).assert_refused(&["--kind graph"]);
    folder
        .run(&["worksheet", "graph", "-o", "b.html", "--algorithm", "bfs", "--also", "greedy"])
        .assert_refused(&["needs h"]);
}

#[test]
fn a_typed_answer_to_a_sheet_is_scored_by_the_sheets_rubric() {
    let folder = folder_with_sheet("inconsistent");
    let result = "path: S B C T\ncost: 12\nadmissible: yes\nconsistent: no\n";
    assert_eq!(mark(&folder, "S, B, C, A, T")["score"], 0.2);

    // Round 1 is printed on the sheet, so it need not be typed again.
    let from_round_2 = mark(&folder, "2. B F=5 G=2 H=3 open: C:7, A:10\n3. C\n4. A\n5. T");
    assert_eq!((&from_round_2["correct"], &from_round_2["score"]), (&json!(true), &json!(0.35)));

    let traced = folder.run(&["trace", "inconsistent"]).stdout;
    assert_eq!(mark(&folder, &traced)["score"], 0.85);

    // These lists show the beginning of each round, and the numbers have no labels.
    let lists_first = "step | open list | pick | f | g | h\n1 | S:5 | S | 5 | 0 | 5\n2 | B:5, A:10 | B | 5 | 2 | 3\n\
                       3 | C:7, A:10 | C | 7 | 6 | 1\n4 | A:10, T:12 | A | 10 | 3 | 7\n5 | T:12 | T | 12 | 12 | 0\n";
    assert_eq!(mark(&folder, &format!("{lists_first}{result}"))["score"], 1.0);
    let slipped =
        mark(&folder, &format!("{}{result}", lists_first.replace("A | 10 | 3", "A | 10 | 4")));
    assert_eq!(
        (wrong_fields(&slipped), &slipped["score"]),
        (vec!["4 g".to_owned()], &json!(0.983))
    );

    // With no sheet, nothing says what was asked.
    folder.write("a.txt", "S, B, C, A, T");
    let marked = folder.run(&["check", "inconsistent", "a.txt", "--json"]).json()[0].clone();
    assert_eq!((&marked["score"], &marked["parts"]), (&json!(1.0), &Value::Null));
}

/// The fixture was written by the first release with worksheets, and must never be updated.
#[test]
fn a_page_and_an_answer_of_the_first_format_are_still_marked() {
    let folder = Folder::new();
    folder.write("sheet.html", include_str!("../fixtures/first-worksheet.html"));
    let marked = mark(&folder, &SOLVED.replace("0 |\n", "0 | \n"));
    assert_eq!((&marked["score"], &marked["complete"]), (&json!(1.0), &json!(true)));
}

#[test]
fn a_typed_answer_may_be_labeled_with_the_sheets_own_algorithm() {
    let folder = folder_with_sheet("inconsistent --also bfs");
    let answer = |label: &str| {
        format!(
            "{label}order: S, B, C, A, T\n{label}path: S, B, C, T\ncost: 12\n\
                 bfs order: S A B C T\nbfs path: S A C T\n"
        )
    };
    let unlabeled = mark(&folder, &answer(""));
    assert_eq!(unlabeled["parts"]["path"], 1.0);
    assert_eq!(mark(&folder, &answer("A* "))["parts"], unlabeled["parts"]);
}

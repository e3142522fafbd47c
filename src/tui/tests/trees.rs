//! Tests of the search tree picture, and of the interface under tree search, where one state can
//! have several nodes (`Sibiu`, `Sibiu#2`).

use super::Tui;
use crate::lessons::generated;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::opened::Opened;

fn romania_under_tree_search() -> Tui {
    let mut tui = Tui::open("romania");
    tui.press("r Down Down Right Esc s");
    tui
}

#[test]
fn the_screens_of_the_tree() {
    insta::assert_snapshot!(
        "romania",
        romania_under_tree_search().press("Down Down Down Down").screen()
    );
    insta::assert_snapshot!(
        "grid",
        Tui::open("wall").press("l s Down Down Down Down Down Right").screen()
    );
}

#[test]
fn a_child_of_a_reopened_node_says_that_its_g_is_old() {
    let lesson = include_str!("../../../maps/14-inconsistent.txt").replace('\r', "");
    let mut tui = Tui::from_text(&lesson.replace("\nstart:", "\nupdate: reopen\nstart:"));
    tui.press("s 3 Enter").lacks("old g");
    tui.press("Down").shows("reopens").shows("old g");
    tui.press("Right Right").shows("old g").press("Right").lacks("old g");
}

#[test]
fn a_tile_names_the_entry_that_it_shows() {
    let mut tui = Tui::open("tree");
    assert_eq!(tui.press("3 Enter").screen().matches("C#2").count(), 3);
}

#[test]
fn a_node_that_takes_a_cheaper_route_is_seen_to_move() {
    let mut tui = Tui::open("graph");
    tui.press("s Down").shows("12=7+5").lacks("moved");
    tui.press("Down").shows("10=5+5").shows("12=7+5").shows("moved");
    tui.press("Right").lacks("moved").lacks("12=7+5").press("s").lacks("10=5+5");
}

#[test]
fn the_tree_follows_the_search_and_folds_distant_branches() {
    let mut tui = Tui::open("maze");
    tui.press("s 60 Enter").shows("↑ parents").lacks("30=0+30");
    let mut tui = romania_under_tree_search();
    let folded = tui.press("4 Enter").shows("Rimnicu").shows(" +3 ").screen();
    assert_eq!(tui.press("S-Down <").screen(), folded);
}

#[test]
fn a_tree_that_is_too_wide_is_an_outline_that_scrolls() {
    let edges: String = (1..=40).map(|leaf| format!("S -> N{leaf}: {leaf}\n")).collect();
    let mut tui = Tui::from_text(&format!("start: S\ngoal: N40\n{edges}"));
    let outline = tui.press("s Down").shows("├ N1 1 = 1 + 0").shows("round 1").screen();
    tui.press("S-Down S-Down S-Down S-Down").shows("↑").shows("f follow");
    assert_eq!(tui.press("f").screen(), outline);
}

#[test]
fn a_tree_search_shows_its_graph_first_and_its_tree_too_where_there_is_room() {
    let mut tui = Tui::open("tree");
    assert!(tui.press("Down Down").lacks("7=2+5").graph_placement().is_some());
    assert!(tui.press("s").shows("7=2+5").graph_placement().is_none());

    let mut tui = Tui::open("tree").sized(160, 45);
    assert!(tui.press("Down Down").shows("7=2+5").graph_placement().is_some());
    tui.click_on("7=4+3").shows("C is open");
}

#[test]
fn the_tree_hides_a_step_and_is_inspected_by_key_and_by_mouse() {
    let mut tui = Tui::open("graph");
    tui.press("s Down Down .").shows("C: step 5, h 4").lacks("11=7+4").press(".").shows("11=7+4");
    tui.press("i")
        .shows("A is closed")
        .press("Down")
        .shows("B is open")
        .press("Right")
        .shows("C is open")
        .press("Up Up")
        .shows("S is closed");
    tui.press("Esc").click_on("11=7+4").shows("inspect C").press("s").shows("C is open");
}

#[test]
fn the_lists_the_quiz_and_ties_tell_entries_apart() {
    let mut tui = romania_under_tree_search();
    tui.press("Down Down Down Down")
        .shows("Sibiu#2 553")
        .shows("Sibiu#3 591")
        .shows("Expanded: 4")
        .lacks("Closed");
    tui.press("a").click_on("Sibiu#2").shows("Sibiu#2 has f 553, but Pitesti has 417");
    tui.press("Up Enter")
        .shows("Right!")
        .shows("what happens to Bucharest#2?")
        .press("418,418,0 Enter")
        .shows("Right!");
    tui.press("Esc s End").shows("Bucharest 418").shows("Sibiu 393");

    let mut tui = Tui::from_text(
        "search: acyclic\nstart: S\ngoal: G\nS -- A\nS -> B\nA -> C\nB -> C\nC -> G\n",
    );
    tui.press("4 Enter Left Left")
        .shows("Pick C:")
        .press("Tab")
        .shows("Pick C#2: it was chosen by hand");
    tui.press("End").shows("Back by parents: G, C#2, B, S");
    tui.press("Home Down a Down Enter 2,2,0 Enter c")
        .shows("Follow the parents first")
        .press("r")
        .shows("Right!");
}

#[test]
fn a_search_that_never_ends_can_be_stepped_and_fixed_by_changing_the_rules() {
    let mut tui = Tui::open("endless");
    tui.press("Down").shows("greedy, tree search");
    tui.press("s End")
        .shows("gave up after 100000 rounds")
        .shows("Home 50000 times")
        .shows("Pier#50000");
    tui.press("r Down Down Right")
        .shows("The path costs 12")
        .press("Esc End")
        .shows("after 5 rounds");
}

#[test]
fn a_graph_too_large_to_draw_shows_its_tree_and_can_be_edited() {
    let mut tui = Tui::from_opened(Opened::unsaved(
        "map",
        generated::generate(GeneratorKind::Graph, (5000, 1), 1).unwrap(),
    ));
    tui.press("Down").shows("=0+").shows("Closed list: 1").shows("Expand S");
    tui.press("e j C-u s->G:1 Enter")
        .shows("The path now costs 1,")
        .press("Esc i Down")
        .shows("is open");
}

#[test]
fn a_side_that_gave_up_says_so() {
    Tui::open("endless").sized(160, 45).press("v End").shows("100000 rounds, gave up");
}

//! Tests of the interface under the searches that have a bound.

use super::Tui;
use crate::search::Outcome;
use crate::tui::app::quiz::Question;

fn romania_under_ida() -> Tui {
    let lesson = include_str!("../../../maps/13-romania.txt").replace('\r', "");
    Tui::from_text(&lesson.replace("\nstart:", "\nalgorithm: ida\nstart:"))
}

#[test]
fn the_screens_of_an_iteration() {
    insta::assert_snapshot!("tree", romania_under_ida().press("s 3 Enter").screen());
    insta::assert_snapshot!("race", Tui::open("ida").press("v End").screen());
}

#[test]
fn one_key_goes_through_the_bounds_and_each_is_explained() {
    let mut tui = romania_under_ida();
    tui.press("s Down").shows("bound 366").shows("393=140+253").shows("cut is 393, at Sibiu");
    tui.press("j").shows("rises from 366 to 393").lacks("Sibiu").lacks("Arad#2");
    tui.press("Left").shows("bound 366").shows("393=140+253").press("Right");
    for bound in [413, 415, 417, 418] {
        tui.press("j").shows(&format!("bound {bound}"));
    }
    tui.press("j").shows("The path costs 418, after 21 rounds").shows("bound 418");
    Tui::open("romania").press("j").shows("Only iterative deepening and IDA*");
}

#[test]
fn a_search_that_is_cut_off_is_not_said_to_have_no_path() {
    let mut tui = Tui::open("uninformed");
    tui.press("r Down Right Down Right Right").shows("limit 1").shows("cuts the search off");
    tui.press("Esc End").lacks("next bound").shows("A path may lie deeper").lacks("no path");
    tui.press("v").shows("cut off").lacks("no path");
}

#[test]
fn the_quiz_gives_the_depth_that_its_answer_needs() {
    Tui::open("deepening").press("7 Enter a Tab").shows("D is at depth 2");
}

#[test]
fn the_quiz_does_not_call_the_road_back_blocked() {
    let mut tui = romania_under_ida();
    tui.press("3 Enter Left Left a Tab").shows("what happens to Arad").shows("Arad: step 140");
}

#[test]
fn a_hidden_step_does_not_give_the_next_bound_away() {
    romania_under_ida().press("Down . Right").shows("bound 366").lacks("bound 393");
}

#[test]
fn the_quiz_asks_what_is_cut_and_what_the_next_bound_is() {
    let mut tui = romania_under_ida();
    tui.press("a Tab r").shows("Compare Sibiu with the bound").press("x x x");
    tui.shows("What is the next bound?").shows("393, 447, 449");
    tui.press("447 Enter").shows("the lowest f that was cut").press("393 Enter");
    tui.shows("bound 393").press("x").shows("within the bound");

    let mut asked_bounds = Vec::new();
    while let Some(question) = tui.app.question() {
        match question {
            Question::Bound(bound) => {
                asked_bounds.push(bound.to_string());
                tui.press(&format!("{bound} Enter"))
            }
            Question::Pick(round) => {
                let timeline = tui.app.main_search().unwrap();
                let name = timeline.problem().label(timeline.pick(round));
                let letters: Vec<String> = name.chars().map(String::from).collect();
                tui.press(&format!("{} Enter", letters.join(" ")))
            }
            Question::Neighbor { neighbor, .. } => match (neighbor.outcome, neighbor.offer) {
                (Outcome::Cut, _) => tui.press("x"),
                (_, Some(node)) => {
                    tui.press(&format!("{} , {} , {} Enter", node.f, node.g, node.h))
                }
                (_, None) => tui.press("r"),
            },
            Question::Path => break,
        }
        .shows("Right");
    }
    assert_eq!(asked_bounds, ["413", "415", "417", "418"]);
}

#[test]
fn the_help_explains_only_the_colors_that_this_search_can_show() {
    Tui::open("romania").sized(160, 45).press("?").shows("tied").shows("lower g").lacks(" cut ");
    Tui::open("deepening").sized(160, 45).press("?").shows(" cut ").lacks("lower g");
    Tui::open("deepening").sized(160, 45).press("?").shows(" expanded ");
    let depth_first = Tui::from_text("algorithm: dfs\nstart: A\ngoal: B\nA -- B");
    depth_first.sized(160, 45).press("?").shows("new route").lacks("lower g");
}

//! Tests of the interface on graphs: snapshots, narration, the quiz and the comparison.

use ratatui::style::Modifier;

use super::screen_checks::{assert_narration_is_complete, assert_uses_textbook_notation, words_in};
use super::{LANGUAGE_KEYS, Tui};
use crate::lessons::built_in::LESSONS;
use crate::search::ProblemKind;

#[test]
fn the_screens_of_the_graph_lessons() {
    insta::assert_snapshot!("graph", Tui::open("graph").press("Down Down").screen());
    insta::assert_snapshot!(
        "romania",
        Tui::open("romania").press("l Down Down Down Down").screen()
    );
    let mut ascii = Tui::open("inconsistent");
    ascii.app.display.ascii = true;
    assert!(ascii.press("End").screen().is_ascii() && ascii.press("o ?").screen().is_ascii());
    insta::assert_snapshot!("inconsistent_ascii", ascii.press("Esc").screen());
}

#[test]
fn text_about_a_graph_never_uses_the_terms_of_grids() {
    let key_sequences = [
        "Right Right Right . . Tab Right . n Right Right End",
        "? PageDown PageDown PageDown Esc",
        "o o o i Right c",
        "r Down Down Down Down Down Down Down Down",
        "a Enter Tab Tab Tab Esc",
        "v Right Right Right Right",
        "e x",
    ];
    let graph = "start: S\ngoal: T\nstop: open\nS -> A\nS -> B\nA -> T\nB -> A\n";
    for keys in key_sequences {
        for language_keys in LANGUAGE_KEYS {
            let mut tui = Tui::from_text(graph).sized(160, 45);
            tui.press(language_keys);
            for key in keys.split(' ') {
                tui.press(key).lacks("cell").lacks("方格").lacks("wall").lacks("墙");
                assert_uses_textbook_notation(&mut tui);
            }
        }
    }
}

#[test]
fn a_nodes_name_in_the_narration_is_underlined_and_shown_literally() {
    let mut tui = Tui::from_text(
        "start: cell\ngoal: G\ncell -> <b>\n<b> -> =1+1\n=1+1 -> New York\nNew York -> 北京\n北京 -> G: 2\n",
    );
    tui.press("End")
        .shows("Back by parents: G, 北京, New York, =1+1, <b>, cell")
        .press("5 Enter")
        .shows("G joins the open list: g = 4+2 = 6");

    // In "G joins the open list: g = ...", only the node is underlined.
    let y = tui.screen().lines().position(|line| line.contains("G joins")).unwrap() as u16;
    let buffer = tui.buffer();
    let node_name = &buffer[(1, y)];
    assert_eq!(node_name.symbol(), "G");
    assert!(node_name.modifier.contains(Modifier::UNDERLINED));
    let value_name = &buffer[(24, y)];
    assert_eq!(value_name.symbol(), "g");
    assert!(!value_name.modifier.contains(Modifier::UNDERLINED));
}

#[test]
fn the_quiz_ties_and_comparison_work_on_a_graph() {
    let mut tui = Tui::from_text(
        "start: S\ngoal: G\nS -> A\nS -> B\nS -> C: 1 closed\nS -> D\nA -> G: 2\nB -> G: 2\nh(D) = inf\n",
    );
    tui.press("Down Right")
        .shows("its name comes first")
        .press("Tab")
        .shows("Pick B: it was chosen by hand");
    assert!(!tui.app.document.is_dirty());
    tui.press("Home a Enter")
        .shows("what happens to A?")
        .press("1,1,1 Enter")
        .shows("h is not 1")
        .press("1,1,0 Enter 1,1,0 Enter");
    tui.press("c").shows("Look at the road to C first").press("b i,1,i Enter").shows("Right!");
    let node_d = tui.node_rect("D").as_position();
    tui.click_at(node_d).shows("D has f inf, but");
    Tui::open("romania").press("v End").shows("6 rounds").shows("13 rounds");
}

#[test]
fn at_80x24_graph_and_puzzle_lessons_show_all_their_narration_and_no_node_moves() {
    let node_areas =
        |tui: &mut Tui| tui.graph_placement().map(|placement| placement.layout.tiles.clone());
    for lesson in LESSONS.iter().filter(|lesson| lesson.kind != ProblemKind::Grid) {
        for language_keys in LANGUAGE_KEYS {
            let mut tui = Tui::open(lesson.name);
            let initial = node_areas(tui.press(language_keys));
            assert_eq!(node_areas(tui.press("r")), initial);
            tui.press("Esc");

            for _ in 0..40 {
                // This hint appears only when the narration does not fit.
                tui.lacks("press /").lacks("按 /");
                assert_narration_is_complete(&mut tui);
                assert_uses_textbook_notation(&mut tui);
                assert_eq!(node_areas(tui.press("Right")), initial);
            }
        }
    }
}

#[test]
fn the_closing_order_does_not_look_like_a_cost() {
    let mut tui = Tui::open("graph");
    let tile = tui.press("End o o").node_rect("A");
    assert_eq!(words_in(&tui.buffer(), tile), ["(2)", "A"]);
}

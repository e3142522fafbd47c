//! Tests of editing a grid and its rules in the middle of a search, and of undoing those edits.

use super::Tui;
use crate::lessons::generated::{GeneratorKind, generate};
use crate::mapfile::opened::Opened;

/// The `wall` lesson's grid before any edit.
const WALL_LESSON: &str = "......./...#.../.S.#.G./...#.../.......";

#[test]
fn an_edit_keeps_the_round_and_says_what_changed() {
    let mut tui = Tui::open("wall");
    tui.press("9 Enter")
        .drag(&[(3, 4)])
        .shows("Round 9")
        .shows("Rounds 1 to 7 are unchanged. The path still costs 8.");
    tui.drag(&[(3, 0)]).shows("Now there is no path.");
    tui.drag(&[(3, 2)])
        .shows("Round 1 is unchanged. Now there is a path, and it costs 4.")
        .shows("Result");
    tui.press("u").shows("Round 9").press("C-r").shows("Result");
    tui.drag(&[(6, 0)]).shows("The search is unchanged.").drag(&[(3, 0)]);
    tui.drag(&[(4, 2)]).shows("The path now costs 8, not 4.");
}

#[test]
fn one_drag_is_one_gapless_wall_and_one_undo() {
    let mut tui = Tui::open("wall");
    tui.drag(&[(0, 0), (2, 2), (0, 2)]);
    assert_eq!(tui.map_text(), "#....../##.#.../#S##.G./...#.../.......");
    assert_eq!(tui.press("u").map_text(), WALL_LESSON);
    tui.press("u").shows("nothing to undo");
    // The first cell of a drag decides whether it draws walls or erases them.
    assert_eq!(tui.drag(&[(3, 1), (3, 4)]).map_text(), "......./......./.S...G./......./.......");
}

#[test]
fn the_start_and_goal_move_by_mouse_and_everything_works_by_keyboard_alone() {
    let mut tui = Tui::open("wall");
    assert_eq!(
        tui.drag(&[(1, 2), (3, 2)]).drag(&[(5, 2), (6, 0)]).map_text(),
        "......G/...#.../..S#.../...#.../......."
    );
    tui.press("u u e Space Up Space Left 7 Up s Down Down Down Right Right Right g");
    assert_eq!(tui.map_text(), "S....../7#.#.../...#.../...G.../.......");
    assert_eq!(tui.press("x z 3x2 Enter").map_text(), "S../7.G");
    assert_eq!(tui.press("z Right Down Enter").map_text(), "S.../7.G./....");
    tui.press("z 0x5 Enter").shows("1 to 4096").press("Esc u u u u u u u");
    assert_eq!(tui.map_text(), WALL_LESSON);
    assert!(!tui.app.document.is_dirty());
}

#[test]
fn terrain_is_painted_like_walls() {
    let mut tui = Tui::open("wall");
    assert_eq!(
        tui.press("e 4").drag(&[(0, 4), (2, 4)]).drag(&[(1, 4)]).map_text(),
        "......./...#.../.S.#.G./...#.../4.4...."
    );
    assert!(tui.press("Esc").drag(&[(6, 4)]).map_text().ends_with("4.4...#"));
}

#[test]
fn a_note_stays_while_the_search_up_to_its_round_is_unchanged() {
    let mut tui = Tui::open("wall");
    tui.drag(&[(6, 0)]).press("End").shows("H guessed 4");
    tui.drag(&[(3, 4)])
        .press("End")
        .lacks("H guessed 4")
        .press("3 Enter")
        .shows("rises from 4 to 6");
    tui.drag(&[(3, 2)])
        .press("2 Enter")
        .lacks("is in the way")
        .press("Home")
        .shows("H ignores walls");
    tui.press("u u End").shows("H guessed 4");
    tui.press("Home r Down Left Esc").lacks("H ignores walls");
}

#[test]
fn manual_picks_survive_a_new_wall_but_not_a_new_tie_rule() {
    let mut tui = Tui::open("wall");
    tui.press("2 Enter Right Tab")
        .drag(&[(6, 0)])
        .shows("Pick (2,1)")
        .press("Tab u")
        .shows("Pick (1,3)");
    tui.drag(&[(1, 3)])
        .shows("The pick (1,3) is not among the ties in round 3")
        .press("u")
        .shows("Pick (1,3)");
    tui.press("r Down Down Down Down Down Down Right Esc").shows("it joined the open list first");
    tui.press("u").shows("Pick (1,3): it was chosen by hand");
}

#[test]
fn the_rules_panel_changes_the_search_live_with_undo() {
    let mut tui = Tui::open("ties");
    tui.press("End r").click_on("ties:").press("Left").shows("take the lowest H").shows("11 / 11");
    tui.press("Up Enter 1.234 Enter")
        .shows("at most two decimals")
        .press("Backspace Enter")
        .shows("weight 1.23");
    tui.press("u u").shows("35 / 35");
}

#[test]
fn two_searches_step_together_share_edits_and_keep_their_own_rules() {
    let mut tui = Tui::open("dead-end");
    tui.press("v 3 Enter").shows("3 rounds").shows("opened 8 ▀▀▀ opened 8");
    tui.press("End")
        .shows("█ █▀█ 16 rounds █▀▀ █▀█ 28 rounds")
        .shows("opened 20, cost 10")
        .shows("opened 28, cost 10");
    tui.drag(&[(4, 2)])
        .shows("7 rounds")
        .shows("opened 13, cost 6")
        .shows("Dijkstra: The path costs 6");
    tui.press("r Tab Down Right Esc")
        .shows("greedy: The path costs 6")
        .shows("A*: The path costs 6");
    tui.press("u").shows("Dijkstra:").press("v").lacks("Dijkstra");
}

#[test]
fn a_map_without_a_start_and_goal_asks_for_them() {
    let mut tui = Tui::from_text("...\n.#.");
    tui.drag(&[(1, 1)])
        .shows("(1,1) is a wall")
        .shows("no start")
        .press("Up Enter")
        .shows("no goal")
        .drag(&[(2, 1)])
        .press("End")
        .shows("The path costs 2");
    tui.press("u").shows("no goal");
}

#[test]
fn the_start_can_be_dragged_when_one_character_covers_several_cells() {
    let mut tui = Tui::from_opened(Opened::unsaved(
        "map",
        generate(GeneratorKind::Empty, (301, 203), 0).unwrap(),
    ));
    tui.drag(&[(31, 101)]);
    assert!(!tui.app.document.is_dirty());
    tui.drag(&[(31, 101), (0, 0)]);
    assert!(tui.map_text().starts_with('S') && !tui.map_text().contains('#'));
}

#[test]
fn undo_skips_changes_to_a_comparison_that_is_turned_off() {
    let mut tui = Tui::open("wall");
    tui.drag(&[(0, 0)]).press("v r Tab Down Right Right Esc v u");
    assert_eq!(tui.map_text(), WALL_LESSON);
    tui.press("u").shows("nothing to undo");
}

#[test]
fn the_rules_panel_uses_plain_words_and_hides_rules_that_have_no_effect() {
    let mut tui = Tui::open("wall");
    tui.press("r").shows("move 4 ways").lacks("corner");
    tui.press("Down Down Right").shows("move 8 ways").shows("never cut a corner");
    tui.press("Up Right").shows("algorithm: Dijkstra").lacks("octile").lacks("multiply");

    // A click on the second line of a rule selects it, and another one changes it.
    tui.click_on("  opened").click_on("  opened").shows("picked");
    assert_eq!(tui.app.file().rules.stop(), crate::search::Stop::Closed);
}

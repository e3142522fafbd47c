//! Changing the map and the rules in the middle of a search.

use super::Class;
use crate::lessons::generated::{GeneratorKind, generate};
use crate::mapfile::opened::Opened;

const WALL: &str = "......./...#.../.S.#.G./...#.../.......";

#[test]
fn an_edit_keeps_the_round_and_says_what_changed() {
    let mut class = Class::open("wall");
    class
        .press("9 Enter")
        .drag(&[(3, 4)])
        .shows("Round 9")
        .shows("Rounds 1 to 7 are unchanged. The path still costs 8.");
    class.drag(&[(3, 0)]).shows("Now there is no path.");
    class
        .drag(&[(3, 2)])
        .shows("Round 1 is unchanged. Now there is a path, and it costs 4.")
        .shows("Result");
    class.press("u").shows("Round 9").press("C-r").shows("Result");
    class.drag(&[(6, 0)]).shows("The search is unchanged.").drag(&[(3, 0)]);
    class.drag(&[(4, 2)]).shows("The path now costs 8, not 4.");
}

#[test]
fn one_drag_is_one_gapless_wall_and_one_undo() {
    let mut class = Class::open("wall");
    class.drag(&[(0, 0), (2, 2), (0, 2)]);
    assert_eq!(class.map(), "#....../##.#.../#S##.G./...#.../.......");
    assert_eq!(class.press("u").map(), WALL);
    class.press("u").shows("nothing to undo");
    // What the drag does is settled at its first cell.
    assert_eq!(class.drag(&[(3, 1), (3, 4)]).map(), "......./......./.S...G./......./.......");
}

#[test]
fn the_ends_move_by_mouse_and_everything_works_by_keyboard_alone() {
    let mut class = Class::open("wall");
    assert_eq!(
        class.drag(&[(1, 2), (3, 2)]).drag(&[(5, 2), (6, 0)]).map(),
        "......G/...#.../..S#.../...#.../......."
    );
    class.press("u u e Space Up Space Left 7 Up s Down Down Down Right Right Right g");
    assert_eq!(class.map(), "S....../7#.#.../...#.../...G.../.......");
    assert_eq!(class.press("x z 3x2 Enter").map(), "S../7.G");
    assert_eq!(class.press("z Right Down Enter").map(), "S.../7.G./....");
    class.press("z 0x5 Enter").shows("1 to 4096").press("Esc u u u u u u u");
    assert_eq!(class.map(), WALL);
    assert!(!class.app.document.is_dirty());
}

#[test]
fn terrain_is_painted_like_walls() {
    let mut class = Class::open("wall");
    assert_eq!(
        class.press("e 4").drag(&[(0, 4), (2, 4)]).drag(&[(1, 4)]).map(),
        "......./...#.../.S.#.G./...#.../4.4...."
    );
    assert!(class.press("Esc").drag(&[(6, 4)]).map().ends_with("4.4...#"));
}

#[test]
fn a_note_stays_while_the_search_up_to_its_round_is_unchanged() {
    let mut class = Class::open("wall");
    class.drag(&[(6, 0)]).press("End").shows("H guessed 4");
    class
        .drag(&[(3, 4)])
        .press("End")
        .lacks("H guessed 4")
        .press("3 Enter")
        .shows("rises from 4 to 6");
    class
        .drag(&[(3, 2)])
        .press("2 Enter")
        .lacks("is in the way")
        .press("Home")
        .shows("H ignores walls");
    class.press("u u End").shows("H guessed 4");
    class.press("Home r Down Left Esc").lacks("H ignores walls");
}

#[test]
fn picks_last_through_a_wall_but_not_through_a_new_tie_rule() {
    let mut class = Class::open("wall");
    class
        .press("2 Enter Right Tab")
        .drag(&[(6, 0)])
        .shows("Pick (2,1)")
        .press("Tab u")
        .shows("Pick (1,3)");
    class
        .drag(&[(1, 3)])
        .shows("The pick (1,3) is not among the ties in round 3")
        .press("u")
        .shows("Pick (1,3)");
    class
        .press("r Down Down Down Down Down Down Down Right Esc")
        .shows("it joined the open list first");
    class.press("u").shows("Pick (1,3): it was chosen by hand");
}

#[test]
fn the_rules_panel_changes_the_search_live_with_undo() {
    let mut class = Class::open("ties");
    class
        .press("End r")
        .click_on("ties ")
        .press("Left")
        .shows("take the lowest H")
        .shows("11 / 11");
    class
        .press("Up Enter 1.234 Enter")
        .shows("at most two decimals")
        .press("Backspace Enter")
        .shows("weight 1.23");
    class.press("u u").shows("35 / 35");
}

#[test]
fn two_searches_step_together_share_edits_and_keep_their_own_rules() {
    let mut class = Class::open("dead-end");
    class.press("v 3 Enter").shows("3 rounds").shows("opened 8 ▀▀▀ opened 8");
    class
        .press("End")
        .shows("█ █▀█ 16 rounds █▀▀ █▀█ 28 rounds")
        .shows("opened 20, cost 10")
        .shows("opened 28, cost 10");
    class
        .drag(&[(4, 2)])
        .shows("7 rounds")
        .shows("opened 13, cost 6")
        .shows("Dijkstra: The path costs 6");
    class
        .press("r Tab Down Right Esc")
        .shows("greedy: The path costs 6")
        .shows("A*: The path costs 6");
    class.press("u").shows("Dijkstra:").press("v").lacks("Dijkstra");
}

#[test]
fn a_map_without_its_ends_asks_for_them() {
    let mut class = Class::of_text("...\n.#.");
    class
        .drag(&[(1, 1)])
        .shows("(1,1) is a wall")
        .shows("no start")
        .press("Up Enter")
        .shows("no goal")
        .drag(&[(2, 1)])
        .press("End")
        .shows("The path costs 2");
    class.press("u").shows("no goal");
}

#[test]
fn an_end_can_be_dragged_where_it_shares_a_character_with_other_cells() {
    let mut class =
        Class::with(Opened::unsaved("map", generate(GeneratorKind::Empty, (301, 203), 0).unwrap()));
    class.drag(&[(31, 101)]);
    assert!(!class.app.document.is_dirty());
    class.drag(&[(31, 101), (0, 0)]);
    assert!(class.map().starts_with('S') && !class.map().contains('#'));
}

#[test]
fn undo_spends_no_step_on_a_comparison_that_is_off() {
    let mut class = Class::open("wall");
    class.drag(&[(0, 0)]).press("v r Tab Down Right Right Esc v u");
    assert_eq!(class.map(), WALL);
    class.press("u").shows("nothing to undo");
}

//! Tests of the interface on the sliding puzzle: its boards, its editor, its quiz and the playback
//! of a solution.

use std::time::Duration;

use ratatui::style::Color;

use super::screen_checks::assert_uses_textbook_notation;
use super::{LANGUAGE_KEYS, Tui};
use crate::lessons::built_in::Lesson;
use crate::mapfile::opened::Opened;
use crate::text::Lang;
use crate::tui::app::App;
use crate::tui::ui::pictures::Picture;

impl Tui {
    /// Drags between two squares of the start board, which are numbered in reading order from 0.
    fn drag_tile(&mut self, from: usize, to: usize) -> &mut Self {
        let Some(Picture::PuzzleEditor(editor)) = self.picture() else { panic!("not editing") };
        let position_of = |square| {
            let (_, area) = editor.slots().nth(square).unwrap();
            area.as_position()
        };
        self.drag_between(position_of(from), position_of(to))
    }

    fn boards_on_screen(&mut self) -> usize {
        let Some(Picture::PuzzleBoards(boards)) = self.picture() else { panic!("no boards") };
        boards.placed.len()
    }
}

#[test]
fn the_screens_of_the_puzzle() {
    insta::assert_snapshot!("round_2", Tui::open("puzzle").press("Down Down").screen());
    let mut ascii = Tui::open("puzzle");
    ascii.app.display.ascii = true;
    for keys in ["Down Down Down", "s", "s e", "Esc End"] {
        assert!(ascii.press(keys).screen().is_ascii(), "{}", ascii.screen());
    }
    insta::assert_snapshot!("result_ascii", ascii.screen());
}

#[test]
fn the_narration_adds_up_the_marked_tiles_and_a_larger_window_shows_more() {
    let mut tui = Tui::open("puzzle");
    tui.shows("Marked tiles 2 8 1 6, by distance from home: h = 1+2+1+1 = 5");

    const MARKED_BACKGROUND: Color = Color::Indexed(231);
    let buffer = tui.buffer();
    let marked = buffer
        .content
        .iter()
        .filter(|cell| cell.bg == MARKED_BACKGROUND)
        .map(|cell| cell.symbol().trim());
    assert_eq!(marked.collect::<String>(), "2816");
    assert_eq!(tui.press("Down Down Down").boards_on_screen(), 1 + 3);
    assert_eq!(tui.sized(160, 45).boards_on_screen(), 1 + 3 + 3 + 3);
}

#[test]
fn boards_in_one_picture_write_their_sums_in_the_same_form() {
    Tui::open("race").press("Down Down").shows("f 9 = 1+8").shows("f 10 = 2+8");
    // Side by side, the longer sum has no room for the letter F, so both leave it out.
    Tui::open("race").press("v Home Down Down").shows("9 = 1+8").shows("10 = 2+8").lacks("f 9");
}

#[test]
fn the_result_plays_the_solution_once_and_can_be_stepped() {
    let mut tui = Tui::open("puzzle");
    tui.press("End").shows("move 0 of 5");
    let mut moves_played = 0;
    for _ in 0..9 {
        if tui.app.tick(Duration::from_secs(1)) {
            moves_played += 1;
        }
    }
    assert_eq!(moves_played, 5);

    tui.shows("move 5 of 5").press("Right Right").shows("move 1 of 5");
    assert!(!tui.app.tick(Duration::from_secs(1)));
    tui.press("Left").shows("Round 6");
}

#[test]
fn tiles_slide_and_swap_in_mid_search_and_an_unsolvable_swap_says_why() {
    let mut tui = Tui::open("puzzle");
    tui.press("Down Down e Space")
        .shows("Slid 6.")
        .shows("The path now costs 4, not 5.")
        .shows("Round 2");
    tui.press("Up Left Space").shows("Only a tile beside the blank");
    tui.press("x Right x").shows(
        "Swapped 2 and 8. There is no path: the count of tile pairs whose order differs from the goal's is odd",
    );
    tui.drag_tile(0, 1).shows("Swapped 8 and 2.").shows("Now there is a path, and it costs 4.");
    tui.drag_tile(3, 3).shows("Slid 1.").press("u u u u");
    assert!(!tui.app.document.is_dirty());
    tui.press("z 3 Enter")
        .shows("The path now costs 3")
        .press("s 1123 Enter")
        .shows("tile 1 is there twice");
    tui.press("C-u 1203 Enter")
        .shows("costs 1")
        .press("Right Right Right Right Down Down Space Esc End")
        .shows("move 0 of");
}

#[test]
fn side_by_side_races_the_two_heuristics() {
    let mut tui = Tui::open("race");
    tui.press("v End").shows("A*, misplaced").shows("A*, manhattan").shows("11 = 3+8 │18 = 0+18");
    tui.press("l").shows("A*，不在位数");
    let rounds: Vec<u32> = tui.app.searches.sides().iter().map(|side| side.rounds().0).collect();
    assert!(rounds[0] > 20 * rounds[1], "{rounds:?}");
}

#[test]
fn the_quiz_asks_for_boards_and_hides_what_h_counts() {
    let mut tui = Tui::open("puzzle");
    tui.press("a Enter").shows("the blank goes right. What happens to #2?").lacks("f 7");
    tui.press("7,1,5 Enter")
        .shows("h is not 5")
        .press("7,1,6 Enter Tab Tab")
        .shows("which board is picked?");
    tui.press("Down Enter").shows("#2 has f 7, but #4 has 5").click_on("#4 283").shows("Right!");
}

#[test]
fn text_about_a_puzzle_never_uses_the_terms_of_grids_or_graphs() {
    let key_sequences = [
        "Right Right Right . . Tab Right . n Right Right End",
        "? PageDown PageDown PageDown Esc",
        "Down o o o i Down c",
        "r Down Down Down Down Down Down Down Down Down",
        "a Enter Tab Tab Tab Esc",
        "v Right Right Right Right",
        "e x",
    ];
    for keys in key_sequences {
        for language_keys in LANGUAGE_KEYS {
            let mut tui = Tui::open("puzzle").sized(160, 45);
            tui.press(language_keys);
            for key in keys.split(' ') {
                assert_uses_textbook_notation(tui.press(key));
                for term in ["cell", "方格", "wall", "墙", "road", "edge"] {
                    tui.lacks(term);
                }
            }
        }
    }
}

#[test]
fn stepping_by_neighbor_spells_out_the_latest_one_where_the_blank_cannot_move_every_way() {
    let mut tui = Tui::open("puzzle");
    tui.press("n Right Right");
    for direction in ["right", "left", "up"] {
        let app = &tui.press("Right").app;
        let sentences = app.narration(&[&app.view_of(app.main_search().unwrap())]);
        let latest = sentences.last().unwrap();
        assert!(latest.text.starts_with(direction) && !latest.is_list_item, "{sentences:?}");
    }
}

#[test]
fn the_progress_of_a_search_that_is_still_running_is_never_cut_off() {
    let file = Lesson::named("race").unwrap().file();
    let mut tui = Tui::open("puzzle");
    tui.app = App::new(Opened::unsaved("race", file), Lang::En);
    tui.app.advance_searches();
    let rounds = tui.app.main_search().unwrap().rounds();
    tui.shows(&format!("0 / {rounds}…"));
    tui.sized(160, 45).shows(&format!("0 / working: round {rounds}"));
}

//! The lesson on the sliding puzzle.

use std::time::Duration;

use crossterm::event::MouseEventKind;
use ratatui::layout::Position;

use super::{Class, LEFT, fit};
use crate::tui::ui::pictures::Picture;

impl Class {
    /// Presses on one place of the start, and lets go on another.
    fn drag_tile(&mut self, from: usize, to: usize) -> &mut Self {
        let Picture::Tiles(editor) =
            fit(&mut self.app, self.area).unwrap().panes.swap_remove(0).picture
        else {
            panic!("not editing")
        };
        let [from, to]: [Position; 2] =
            [from, to].map(|place| editor.slots().nth(place).unwrap().1.as_position());
        self.mouse(MouseEventKind::Down(LEFT), from)
            .mouse(MouseEventKind::Drag(LEFT), to)
            .mouse(MouseEventKind::Up(LEFT), to)
    }

    fn cards(&mut self) -> usize {
        let Picture::Boards(cards) =
            fit(&mut self.app, self.area).unwrap().panes.swap_remove(0).picture
        else {
            panic!("no boards")
        };
        cards.placed.len()
    }
}

#[test]
fn the_screens_of_the_puzzle() {
    insta::assert_snapshot!("round_2", Class::open("puzzle").press("Down Down").screen());
    let mut ascii = Class::open("puzzle");
    ascii.app.display.ascii = true;
    for keys in ["Down Down Down", "s", "s e", "Esc End"] {
        assert!(ascii.press(keys).screen().is_ascii(), "{}", ascii.screen());
    }
    insta::assert_snapshot!("result_ascii", ascii.screen());
}

#[test]
fn the_narration_adds_up_the_marked_tiles_and_a_larger_window_shows_more() {
    let mut class = Class::open("puzzle");
    class.shows("Marked tiles 2 8 1 6, by distance from home: H = 1+2+1+1 = 5");
    let buffer = class.buffer();
    let marked = buffer
        .content
        .iter()
        .filter(|cell| cell.bg == ratatui::style::Color::Indexed(231))
        .map(|cell| cell.symbol().trim());
    assert_eq!(marked.collect::<String>(), "2816");
    assert_eq!(class.press("Down Down Down").cards(), 1 + 3);
    assert_eq!(class.sized(160, 45).cards(), 1 + 3 + 3 + 3);
}

#[test]
fn boards_that_stand_together_write_their_sums_alike() {
    Class::open("race").press("Down Down").shows("F 9 = 1+8").shows("F 10 = 2+8");
    // Side by side, the second of those has no room for its letter.
    Class::open("race").press("v Home Down Down").shows("9 = 1+8").shows("10 = 2+8").lacks("F 9");
}

#[test]
fn the_result_plays_the_solution_once_and_can_be_stepped() {
    let mut class = Class::open("puzzle");
    class.press("End").shows("move 0 of 5");
    assert_eq!((0..9).filter(|_| class.app.tick(Duration::from_secs(1))).count(), 5);
    class.shows("move 5 of 5").press("Right Right").shows("move 1 of 5");
    assert!(!class.app.tick(Duration::from_secs(1)));
    class.press("Left").shows("Round 6");
}

#[test]
fn tiles_slide_and_swap_in_mid_search_and_an_unsolvable_swap_says_why() {
    let mut class = Class::open("puzzle");
    class
        .press("Down Down e Space")
        .shows("Slid 6.")
        .shows("The path now costs 4, not 5.")
        .shows("Round 2");
    class.press("Up Left Space").shows("Only a tile beside the blank");
    class.press("x Right x").shows(
        "Swapped 2 and 8. There is no path: the count of tile pairs whose order differs from the goal's is odd",
    );
    class.drag_tile(0, 1).shows("Swapped 8 and 2.").shows("Now there is a path, and it costs 4.");
    class.drag_tile(3, 3).shows("Slid 1.").press("u u u u");
    assert!(!class.app.document.is_dirty());
    class
        .press("z 3 Enter")
        .shows("The path now costs 3")
        .press("s 1123 Enter")
        .shows("tile 1 is there twice");
    class
        .press("C-u 1203 Enter")
        .shows("costs 1")
        .press("Right Right Right Right Down Down Space Esc End")
        .shows("move 0 of");
}

#[test]
fn side_by_side_races_the_two_heuristics() {
    let mut class = Class::open("race");
    class.press("v End").shows("A*, misplaced").shows("A*, manhattan").shows("11 = 3+8 │18 = 0+18");
    class.press("l").shows("A*，不在位数");
    let rounds: Vec<u32> = class.app.searches.sides().iter().map(|side| side.rounds().0).collect();
    assert!(rounds[0] > 20 * rounds[1], "{rounds:?}");
}

#[test]
fn the_quiz_asks_for_boards_and_hides_what_h_counts() {
    let mut class = Class::open("puzzle");
    class.press("a Enter").shows("the blank goes right. What happens to #2?").lacks("F 7");
    class
        .press("7,1,5 Enter")
        .shows("H is not 5")
        .press("7,1,6 Enter Tab Tab")
        .shows("which board is picked?");
    class.press("Down Enter").shows("#2 has F 7, but #4 has 5").click_on("#4 283").shows("Right!");
}

#[test]
fn a_puzzle_has_boards_and_no_cells_or_roads() {
    let tours = [
        "Right Right Right . . Tab Right . n Right Right End",
        "? PageDown PageDown PageDown Esc",
        "Down o o o i Down c",
        "r Down Down Down Down Down Down Down Down Down",
        "a Enter Tab Tab Tab Esc",
        "v Right Right Right Right",
        "e x",
    ];
    for (tour, language) in tours.into_iter().flat_map(|tour| [(tour, "l l"), (tour, "l")]) {
        let mut class = Class::open("puzzle").sized(160, 45);
        class.press(language);
        for key in tour.split(' ') {
            class.press(key);
            ["cell", "方格", "wall", "墙", "road", "edge"]
                .iter()
                .for_each(|word| _ = class.lacks(word));
        }
    }
}

//! Moving through a search, and asking why.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::layout::Position;

use super::{Class, LEFT};
use crate::search::{Moment, Phase, Round};

#[test]
fn rounds_go_to_the_nearest_end_of_a_round() {
    let mut class = Class::open("no-path");
    let end = |round| Moment::end_of(Round(round));
    for (keys, moment) in [
        ("Right Down", end(1)),
        ("Down", end(2)),
        ("Right Up", end(2)),
        ("Up Up", Moment::Start),
        ("Left Up", Moment::Start),
        ("12 Enter", end(12)),
        ("g 99999999999 Enter", Moment::End),
        ("Up", end(15)),
        ("Down Down Right", Moment::End),
        ("Home PageDown PageDown PageUp", Moment::In(Round(1), Phase::Pick)),
    ] {
        assert_eq!(class.press(keys).app.moment(), moment, "{keys}");
    }
    // The goal's round ends at its close.
    assert_eq!(
        Class::open("dead-end").press("End Up").app.moment(),
        Moment::In(Round(16), Phase::Close)
    );
}

#[test]
fn the_progress_bar_and_the_footer_take_clicks() {
    let mut class = Class::open("wall");
    class.mouse(MouseEventKind::Down(LEFT), Position::new(63, 16)).shows("Round 6");
    class.mouse(MouseEventKind::Drag(LEFT), Position::new(79, 3)).shows("Result");
    class.click_on("←").shows("Round 12").click_on("help").shows("frontier");
}

#[test]
fn playing_follows_the_speed_and_stops_at_the_result() {
    let mut class = Class::open("wall");
    let pass = |class: &mut Class, quarters| {
        (0..quarters).for_each(|_| _ = class.app.tick(Duration::from_millis(250)))
    };
    pass(class.press("Space").shows("Space pause"), 8);
    pass(class.shows("Close (1,2)").press("+ +").shows("4 a second"), 4);
    pass(class.shows("Round 2").shows("[expand]").press("Space"), 40);
    pass(class.shows("Round 2").press("Space"), 40);
    class.shows("Result").shows("Space play");
}

#[test]
fn tab_takes_each_tied_cell_and_the_search_goes_on_from_it() {
    let mut class = Class::open("wall");
    class.press("Right Tab").shows("only at a pick with ties");
    let usual = class.press("2 Enter Right").shows("Tab other tie").screen();
    class.press("Tab Tab").shows("Pick (1,3): it was chosen by hand").shows("rises from 4 to 6");
    class.press("Down").shows("Expand (1,3)").press("End").shows("own picks").lacks("H guessed 4");
    assert!(!class.app.document.is_dirty());
    assert_eq!(class.press("2 Enter Right Tab Tab Tab").screen(), usual);
    class.press("End").shows("H guessed 4");
}

#[test]
fn the_fine_step_takes_one_neighbor_at_a_time() {
    let mut class = Class::open("wall");
    class.press("Down n Right Right Right").shows("(3,2) is a wall").lacks("(2,3)");
    class
        .press("Right")
        .shows("(2,3) joins")
        .lacks("(1,2) is already")
        .press("Right Right Right")
        .shows("Round 3");
}

#[test]
fn hiding_keeps_the_step_back_until_it_is_shown() {
    let mut class = Class::open("wall");
    class.press("Down . Right").shows("Which cell is picked").lacks("Pick").lacks("current");
    let before = Class::open("wall").press("Down Right Right").buffer();
    let hidden = class
        .press("Right Right")
        .lacks("(2,3)")
        .lacks("is a wall")
        .shows("(1,3) 6 1 5 (1,2)")
        .buffer();
    // Between the header and the legend, nothing but question marks is new.
    let mut changed =
        hidden.content[80..16 * 80].iter().zip(&before.content[80..]).filter(|(a, b)| a != b);
    assert!(changed.clone().count() == 4 * 4 && changed.all(|(new, _)| new.symbol() == "?"));
    class.press("。").shows("(2,3) joins").shows("(2,3) 6 2 4 (2,2)");
}

#[test]
fn pointing_at_a_cell_tells_its_story_so_far() {
    let mut class = Class::open("diagonal");
    let at = class.cell_position((3, 4));
    class
        .press("5 Enter")
        .mouse(MouseEventKind::Moved, at)
        .shows("History: opened in round 4 with G 34.");
    class
        .press("End")
        .mouse(MouseEventKind::Moved, at)
        .shows("G = 14+14 = 28 by way of (2,3), F = 28+28 = 56");
    class
        .shows("true distance to the goal is 40")
        .shows("Parents: (2,3) (1,2)")
        .shows("improved to 28 in round 6; closed in round 10");
    class.press("Enter").shows("Round 10 [pick]");
    class.press("i Up Up Up Up Right Right Right Enter").shows("No round picks (6,0)");
}

#[test]
fn a_longer_path_offers_the_shorter() {
    let mut class = Class::open("greedy");
    class
        .lacks("b shortest")
        .press("End")
        .shows("2 more than the shortest, 10")
        .shows("b shortest path")
        .lacks("shortest: 10");
    class.app.display.theme = crate::tui::app::display_options::Theme::Mono;
    let buffer = class.press("b").shows("o shortest: 10 * found: 12").buffer();
    let board = super::fit(&mut class.app, class.area).unwrap().panes[0].picture.board().unwrap();
    // Each path counts up by its own steps, and the grid has no other number.
    let mut costs = [Vec::new(), Vec::new()];
    for row in board.positions().flat_map(|pos| board.rect(pos).unwrap().rows()) {
        let text: String = row.positions().map(|at| buffer[at].symbol()).collect();
        let cost = text.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u32>();
        costs[usize::from(text.starts_with('o'))].extend(cost);
    }
    costs.iter_mut().for_each(|costs| costs.sort());
    assert_eq!(costs, [Vec::from_iter(0..=12), Vec::from_iter(0..=10)]);
}

#[test]
fn exact_costs_are_written_so_that_the_sums_are_true() {
    Class::from_text("rules: benchmark\n\nS....\n.3...\n.....\n....G")
        .press("n Right Right Right Right")
        .shows("G = 0+√2×3 ≈ 4.24, H = 2×√2+1 ≈ 3.83, F = 4.24+3.83 ≈ 8.07");
}

#[test]
fn long_lists_scroll_and_say_how_much_is_hidden() {
    let mut class = Class::open("wall");
    class.press("End").lacks("Open list: 9 ↓").shows("Closed list: 12 ↑9");
    class.press("{ { { { {").shows("Closed list: 12 ↓9").shows("(1,2) 4 0 4");
    let mut class = Class::open("wall").sized(80, 18);
    class.press("End").shows("Open list: 9 ↓4").press("] ]").shows("Open list: 9 ↑4");
    for lesson in &crate::lessons::built_in::LESSONS[..10] {
        let mut class = Class::open(lesson.name).sized(160, 45);
        for _ in 0..36 {
            class.press("Down").shows("Pseudocode").lacks("hidden");
            let words = class.words();
            assert!(
                words.split("list: ").skip(1).all(|rest| !rest
                    .split(' ')
                    .nth(1)
                    .unwrap()
                    .starts_with(['↑', '↓'])),
                "{words}"
            );
        }
    }
}

#[test]
fn input_methods_caps_lock_releases_and_alt_do_no_harm() {
    let mut class = Class::open("wall");
    class.press("？").shows("frontier").press("Esc Esc Esc E").shows("edit (1,2)");
    class.send(Event::Key(KeyEvent::new(KeyCode::Right, KeyModifiers::ALT))).shows("Pick (1,2)");
    class
        .send(Event::Key(KeyEvent::new_with_kind(
            KeyCode::Right,
            KeyModifiers::NONE,
            KeyEventKind::Release,
        )))
        .shows("Pick (1,2)");
    class.press("l").shows("选出 (1,2) 作为当前方格");
    assert_eq!(class.command, None);
}

#[test]
fn a_root_that_is_rounded_down_is_not_said_to_be_near_it() {
    let rounded = |map| Class::from_text(&format!("heuristic: euclidean\n\n{map}"));
    rounded("S..\n...\n..G").shows("sqrt(4+4) = 2.828… → 2.82").lacks("≈ 2.82");
    rounded("S.\n.G").shows("sqrt(1+1) ≈ 1.41");
}

#[test]
fn eight_neighbors_are_told_in_short_and_in_full_under_n_or_with_room() {
    let full = "(3,4) gets a new parent: G falls from 34 to 14+14 = 28, F = 28+28 = 56";
    let mut class = Class::open("diagonal");
    class
        .press("6 Enter")
        .shows("G+H=F")
        .shows("(3,4) 28+28=56, G was 34")
        .shows("(1,3) keeps G 10; 24 is no better");
    class.press("Left n Right Right").shows(full);
    Class::open("diagonal").sized(160, 45).press("6 Enter").shows(full);
}

#[test]
fn a_path_is_cut_only_where_there_is_no_room_for_it() {
    Class::open("terrain").press("End").lacks("...");
    Class::open("maze").sized(160, 45).press("End").lacks("...");
    Class::open("maze").press("End").shows("... (1,1)").lacks("more lines");
}

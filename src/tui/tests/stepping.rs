//! Tests of moving through a search on a grid (by step, by round, by mouse and by playing), and
//! of the explanations that are shown along the way.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::layout::Position;

use super::{LEFT, SMALL_GRID_LESSONS, Tui};
use crate::search::{Moment, Phase, Round};
use crate::tui::app::display_options::Theme;

#[test]
fn moving_by_rounds_stops_at_the_nearest_end_of_a_round() {
    let mut tui = Tui::open("no-path");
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
        assert_eq!(tui.press(keys).app.moment(), moment, "{keys}");
    }
    // The goal's round ends at its close.
    assert_eq!(
        Tui::open("dead-end").press("End Up").app.moment(),
        Moment::In(Round(16), Phase::Close)
    );
}

#[test]
fn the_progress_bar_and_the_footer_take_clicks() {
    let mut tui = Tui::open("wall");
    tui.mouse(MouseEventKind::Down(LEFT), Position::new(63, 16)).shows("Round 6");
    tui.mouse(MouseEventKind::Drag(LEFT), Position::new(79, 3)).shows("Result");
    tui.click_on("←").shows("Round 12").click_on("help").shows("What you see");
}

/// Advances the clock by ticks of a quarter second, the most that playing counts in one tick.
fn simulate_seconds(tui: &mut Tui, seconds: u32) {
    for _ in 0..seconds * 4 {
        tui.app.tick(Duration::from_millis(250));
    }
}

#[test]
fn playing_follows_the_speed_and_stops_at_the_result() {
    let mut tui = Tui::open("wall");
    tui.press("Space").shows("Space pause");
    simulate_seconds(&mut tui, 2);
    tui.shows("Close (1,2)");

    tui.press("+ +").shows("4 a second");
    simulate_seconds(&mut tui, 1);
    tui.shows("Round 2").shows("[expand]");

    // Nothing moves during a pause.
    tui.press("Space");
    simulate_seconds(&mut tui, 10);
    tui.shows("Round 2");

    tui.press("Space");
    simulate_seconds(&mut tui, 10);
    tui.shows("Result").shows("Space play");
}

#[test]
fn tab_takes_each_tied_cell_and_the_search_goes_on_from_it() {
    let mut tui = Tui::open("wall");
    tui.press("Right Tab").shows("only at a pick with ties");
    let usual = tui.press("2 Enter Right").shows("Tab other tie").screen();
    tui.press("Tab Tab").shows("Pick (1,3): it was chosen by hand").shows("rises from 4 to 6");
    tui.press("Down").shows("Expand (1,3)").press("End").shows("own picks").lacks("H guessed 4");
    assert!(!tui.app.document.is_dirty());
    assert_eq!(tui.press("2 Enter Right Tab Tab Tab").screen(), usual);
    tui.press("End").shows("H guessed 4");
}

#[test]
fn the_fine_step_takes_one_neighbor_at_a_time() {
    let mut tui = Tui::open("wall");
    tui.press("Down n Right Right Right").shows("(3,2) is a wall").lacks("(2,3)");
    tui.press("Right")
        .shows("(2,3) joins")
        .lacks("(1,2) is already")
        .press("Right Right Right")
        .shows("Round 3");
}

#[test]
fn a_hidden_step_shows_only_question_marks_until_it_is_revealed() {
    let mut tui = Tui::open("wall");
    tui.press("Down . Right").shows("Which cell is picked").lacks("Pick").lacks("current");
    let before = Tui::open("wall").press("Down Right Right").buffer();
    let hidden = tui
        .press("Right Right")
        .lacks("(2,3)")
        .lacks("is a wall")
        .shows("(1,3) 6 1 5 (1,2)")
        .buffer();

    // Between the header and the legend, nothing but question marks is new.
    const WIDTH: usize = 80;
    const LEGEND_ROW: usize = 16;
    let changed: Vec<&str> = (WIDTH..LEGEND_ROW * WIDTH)
        .filter(|&index| hidden.content[index] != before.content[index])
        .map(|index| hidden.content[index].symbol())
        .collect();
    assert_eq!(changed, ["?"; 4 * 4]);

    // A Chinese input method types this for the `.` key.
    tui.press("。").shows("(2,3) joins").shows("(2,3) 6 2 4 (2,2)");
}

#[test]
fn pointing_at_a_cell_shows_its_history_so_far() {
    let mut tui = Tui::open("diagonal");
    let at = tui.cell_position((3, 4));
    tui.press("5 Enter")
        .mouse(MouseEventKind::Moved, at)
        .shows("History: opened in round 4 with G 34.");
    tui.press("End")
        .mouse(MouseEventKind::Moved, at)
        .shows("G = 14+14 = 28 by way of (2,3), F = 28+28 = 56");
    tui.shows("true distance to the goal is 40")
        .shows("Parents: (2,3) (1,2)")
        .shows("improved to 28 in round 6; closed in round 10");
    tui.press("Enter").shows("Round 10 [pick]");
    tui.press("i Up Up Up Up Right Right Right Enter").shows("No round picks (6,0)");
}

#[test]
fn a_longer_path_offers_the_shorter() {
    let mut tui = Tui::open("greedy");
    tui.lacks("b shortest")
        .press("End")
        .shows("2 more than the shortest, 10")
        .shows("b shortest path")
        .lacks("shortest: 10");
    tui.app.display.theme = Theme::Mono;
    let buffer = tui.press("b").shows("o shortest: 10 * found: 12").buffer();
    let grid = tui.grid_placement();

    // Each path's cells show its cost so far, and the grid has no other number.
    let mut found_costs = Vec::new();
    let mut shortest_costs = Vec::new();
    for row in grid.positions().flat_map(|pos| grid.cell_rect(pos).unwrap().rows()) {
        let text: String = row.positions().map(|at| buffer[at].symbol()).collect();
        let digits = text.trim_matches(|character: char| !character.is_ascii_digit());
        let Ok(cost) = digits.parse::<u32>() else { continue };
        if text.starts_with('o') {
            shortest_costs.push(cost);
        } else {
            found_costs.push(cost);
        }
    }
    found_costs.sort();
    shortest_costs.sort();
    assert_eq!(found_costs, (0..=12).collect::<Vec<_>>());
    assert_eq!(shortest_costs, (0..=10).collect::<Vec<_>>());
}

#[test]
fn exact_costs_are_written_so_that_the_sums_are_true() {
    Tui::from_text("rules: benchmark\n\nS....\n.3...\n.....\n....G")
        .press("n Right Right Right Right")
        .shows("G = 0+√2×3 ≈ 4.24, H = 2×√2+1 ≈ 3.83, F = 4.24+3.83 ≈ 8.07");
}

#[test]
fn long_lists_scroll_and_say_how_much_is_hidden() {
    let mut tui = Tui::open("wall");
    tui.press("End").lacks("Open list: 9 ↓").shows("Closed list: 12 ↑9");
    tui.press("{ { { { {").shows("Closed list: 12 ↓9").shows("(1,2) 4 0 4");
    let mut tui = Tui::open("wall").sized(80, 18);
    tui.press("End").shows("Open list: 9 ↓4").press("] ]").shows("Open list: 9 ↑4");

    // On a large screen, no heading such as "Open list: 9" is followed by a scroll arrow.
    for lesson in SMALL_GRID_LESSONS {
        let mut tui = Tui::open(lesson).sized(160, 45);
        for _ in 0..36 {
            tui.press("Down").shows("Pseudocode").lacks("hidden");
            let words = tui.words();
            for after_heading in words.split("list: ").skip(1) {
                let word_after_count = after_heading.split(' ').nth(1).unwrap();
                assert!(!word_after_count.starts_with(['↑', '↓']), "{words}");
            }
        }
    }
}

#[test]
fn input_methods_caps_lock_releases_and_alt_do_no_harm() {
    let mut tui = Tui::open("wall");
    tui.press("？").shows("What you see").press("Esc Esc Esc E").shows("edit (1,2)");
    tui.send(Event::Key(KeyEvent::new(KeyCode::Right, KeyModifiers::ALT))).shows("Pick (1,2)");
    let release =
        KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, KeyEventKind::Release);
    tui.send(Event::Key(release)).shows("Pick (1,2)");
    tui.press("l").shows("选出 (1,2) 作为当前方格");
    assert_eq!(tui.command, None);
}

#[test]
fn a_truncated_square_root_gets_an_arrow_where_rounding_would_differ() {
    let euclidean = |map| Tui::from_text(&format!("heuristic: euclidean\n\n{map}"));
    euclidean("S..\n...\n..G").shows("sqrt(4+4) = 2.828… → 2.82").lacks("≈ 2.82");
    euclidean("S.\n.G").shows("sqrt(1+1) ≈ 1.41");
}

#[test]
fn eight_neighbors_are_narrated_in_full_only_in_fine_steps_or_on_a_large_screen() {
    let full = "(3,4) gets a new parent: G falls from 34 to 14+14 = 28, F = 28+28 = 56";
    let mut tui = Tui::open("diagonal");
    tui.press("6 Enter")
        .shows("G+H=F")
        .shows("(3,4) 28+28=56, G was 34")
        .shows("(1,3) keeps G 10; 24 is no better");
    tui.press("Left n Right Right").shows(full);
    Tui::open("diagonal").sized(160, 45).press("6 Enter").shows(full);
}

#[test]
fn a_path_is_cut_only_where_there_is_no_room_for_it() {
    Tui::open("terrain").press("End").lacks("...");
    Tui::open("maze").sized(160, 45).press("End").lacks("...");
    Tui::open("maze").press("End").shows("... (1,1)").lacks("more lines");
}

#[test]
fn a_note_lasts_from_its_phase_to_the_next_note_and_is_saved_with_it() {
    let notes = "note 1: First.\nnote 1 expand: Second.\nnote 2 close: Third.\n";
    let stale = "stale-notes: 2-close\n";
    let mut tui = Tui::from_text(&format!("{notes}{stale}\nS..G\n....\n"));
    tui.press("Right").shows("First.").press("Right").shows("First.").lacks("Second.");
    tui.press("Right").shows("Second.").lacks("First.").press("Right").lacks("Second.");
    tui.press("Right").lacks("Third.").press("w b Esc").shows("Third.").press("u");
    assert!(tui.app.file().to_string().contains(&format!("{notes}{stale}")));
}
